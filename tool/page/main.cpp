// The program in a page. Its scripts drive it through the class Program: see tric.d.ts.
#include <emscripten/bind.h>

#include <atomic>
#include <memory>
#include <optional>
#include <thread>

#include "tool/app/painter.hpp"
#include "tool/features/share/sharing.hpp"
#include "tool/platform/browser/browser_host.hpp"
#include "tool/platform/browser/canvas.hpp"
#include "tool/platform/browser/page.hpp"
#include "tool/platform/files.hpp"

namespace tric::browser {
namespace {

using emscripten::val;

void wake_page() {
  static std::atomic<bool> on_its_way = false;
  if (on_its_way.exchange(true)) return;
  on_main_thread([] {
    on_its_way = false;
    page().call<void>("wake");
  });
}

class Program {
 public:
  // An App begins by waiting for its database, which here is served by the main thread.
  Program() {
    const auto make_app = [this] {
      app_.emplace(default_database(), std::nullopt);
      on_main_thread([this] { begin(); });
    };
    host_.has_threads() ? std::thread(make_app).detach() : make_app();
  }

  val frame(int width, int height, float density) {
    canvas_.resize({width, height}, density);
    // Dear ImGui needs a second frame to settle after input.
    const bool acted = !canvas_.events.empty();
    const std::optional<double> wait = painter_->frame();
    const Place& place = app_->workspace().session.place;
    val state = val::object();
    state.set("wait", acted ? val(0) : wait ? val(*wait) : val::null());
    state.set("typing", Canvas::typing());
    state.set("overText", Canvas::over_text());
    state.set("unsaved", place.unsaved().has_value());
    state.set("opening", place.opening());
    return state;
  }
  std::string probe() const { return painter_->probe(); }
  bool busy() const { return app_->busy(); }
  bool behind() const { return !canvas_.events.empty(); }

  void move(double x, double y, bool finger) {
    canvas_.events.push(EventQueue::Motion{x, y, finger});
  }
  void button(bool down, bool shift) { canvas_.events.push(EventQueue::Button{down, shift}); }
  void wheel(double x, double y) { canvas_.events.push(EventQueue::Wheel{x, y}); }
  bool press(const std::string& key, bool control, bool shift) {
    return canvas_.press(key, control, shift);
  }
  void type(unsigned character) { canvas_.events.push(EventQueue::Typed{character}); }
  void paste(std::string text) {
    if (!Canvas::typing()) host_.note_paste();
    canvas_.paste(std::move(text));
  }
  void drop(const val& files) {
    canvas_.events.push(EventQueue::Dropped{emscripten::vecFromJSArray<std::string>(files)});
  }
  void picked(const std::string& file) { host_.picked(file); }
  void follow(const std::string& fragment) {
    Workspace& workspace = app_->workspace();
    workspace.notices.attempt([&] { open_link(workspace, fragment); });
  }
  void stop_presenting() { app_->workspace().present(false); }
  void note_news() { host_.store.note_news(); }

  void refused(const std::string& what) {
    Text text = msg("This browser did not let the page keep a file. Save a copy of it.");
    if (what == "paste")
      text = msg("This browser keeps the clipboard from the page. Press Ctrl+V.");
    if (what == "copy") text = msg("This browser did not let the page copy that. Try again.");
    if (what == "file") text = msg("This browser could not read that file, or it is too large.");
    app_->workspace().notices.fault(text);
  }

 private:
  void begin() {
    app_->welcome();
    if (!host_.remembers()) warn_of_forgetting();
    painter_.emplace(*app_, canvas_, wake_page, page()["still"].as<bool>());
    page().call<void>("ready");
  }

  void warn_of_forgetting() {
    std::vector<Text> parts{
        msg("This browser does not let the page store anything, so matches are lost when it "
            "closes. Export those that you want to keep.")};
    if (!host_.has_threads())
      parts.push_back(msg("The page also pauses while the computer thinks."));
    app_->workspace().notices.post({joined(parts), Notice::Tone::fault, {}, "forgetting"});
  }

  BrowserHost host_;
  Canvas canvas_;
  std::optional<App> app_;
  std::optional<Painter> painter_;
};

EMSCRIPTEN_BINDINGS(tric) {
  emscripten::constant("maxFileBytes", max_file_bytes);
  emscripten::class_<Program>("Program")
      .constructor()
      .function("frame", &Program::frame)
      .function("probe", &Program::probe)
      .function("busy", &Program::busy)
      .function("behind", &Program::behind)
      .function("move", &Program::move)
      .function("button", &Program::button)
      .function("wheel", &Program::wheel)
      .function("press", &Program::press)
      .function("type", &Program::type)
      .function("paste", &Program::paste)
      .function("drop", &Program::drop)
      .function("picked", &Program::picked)
      .function("follow", &Program::follow)
      .function("stopPresenting", &Program::stop_presenting)
      .function("noteNews", &Program::note_news)
      .function("refused", &Program::refused);
}

}  // namespace
}  // namespace tric::browser
