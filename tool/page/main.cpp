// The program in a page. Its scripts drive it through the class Program: see tric.d.ts.
#include <emscripten/bind.h>

#include <atomic>
#include <memory>
#include <optional>
#include <thread>

#include "tool/app/painter.hpp"
#include "tool/features/share/sharing.hpp"
#include "tool/page/bookmark.hpp"
#include "tool/page/mirror.hpp"
#include "tool/page/safekeeping.hpp"
#include "tool/platform/browser/browser_host.hpp"
#include "tool/platform/browser/canvas.hpp"
#include "tool/platform/browser/page.hpp"
#include "tool/platform/browser/socket_uplink.hpp"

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

Language browsers_language() {
  for (const val& tag : page()["languages"]) {
    if (const std::optional<Language> known = parse_language(tag.as<std::string>())) return *known;
  }
  return Language::en;
}

class Program {
 public:
  // An App begins by waiting for its database, which here is served by the main thread.
  void start() {
    const auto make_app = [this] {
      app_.emplace(host_.database(), std::nullopt);
      safekeeping_.emplace(app_->workspace(), host_);
      on_main_thread([this] { begin(); });
    };
    host_.has_threads() ? std::thread(make_app).detach() : start_task(make_app);
  }

  val frame(int width, int height, float density) {
    canvas_.resize({width, height}, density);
    // Dear ImGui needs a second frame to settle after input.
    const bool acted = !canvas_.events.empty();
    const std::optional<double> wait = painter_->frame();
    const bool follows = !link_to_follow_.empty() && !app_->workspace().database.busy();
    if (follows) follow(std::exchange(link_to_follow_, {}));
    const bool again = safekeeping_->update(*app_) || acted || follows;
    const Place& place = app_->workspace().session.place;
    val state = val::object();
    state.set("wait", again ? val(0) : wait ? val(*wait) : val::null());
    state.set("typing", Canvas::typing());
    state.set("overText", Canvas::over_text());
    state.set("unsaved", app_->workspace().database.unsaved().has_value());
    state.set("opening", place.opening());
    state.set("stored", place.match_id().has_value());
    state.set("language", std::string(keyword(app_->workspace().language)));
    state.set("tree", mirror_.news(wait == 0, Canvas::scale()));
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
  void act(const std::string& kind, const std::string& id, const std::string& value) {
    Mirror::act(kind, id, value);
  }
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
  void restore_graphics() { Canvas::restore(); }
  val bookmark() { return bookmark_of(*app_); }
  void return_to_bookmark(const val& bookmark, const std::string& fragment) {
    link_to_follow_ = return_to(app_->workspace(), bookmark, fragment);
  }

  void enter_room(const std::string& code, bool shown) {
    Workspace& workspace = app_->workspace();
    workspace.ask(JoinRoom{line_, code});
    if (shown) workspace.go_to(Tab::guest);
    // The computers of a room think on its host.
    workspace.notices.withdraw("freezing");
  }
  void heard(const std::string& kind, std::string text) {
    using Kind = Uplink::Event::Kind;
    line_->tell({kind == "opened"   ? Kind::opened
                 : kind == "closed" ? Kind::closed
                                    : Kind::message,
                 std::move(text)});
  }

  void take_stored(const val& change, bool replaced) {
    host_.store->apply(change, replaced);
    if (painter_) app_->workspace().database.look_again();
  }
  void backup_is_due() { safekeeping_->backup_is_due(); }
  void started_afresh() { safekeeping_->started_afresh(); }

  void refused(const std::string& what) {
    Text text = msg("This browser did not let the page store the last change.");
    if (what == "paste")
      text = msg("This browser keeps the clipboard from the page. Press Ctrl+V.");
    if (what == "copy") text = msg("This browser did not let the page copy that. Try again.");
    if (what == "file") text = msg("This browser could not read that file, or it is too large.");
    app_->workspace().notices.fault(text);
  }

 private:
  void begin() {
    Workspace& workspace = app_->workspace();
    if (workspace.settings[Setting::language].empty()) workspace.language = browsers_language();
    app_->welcome();
    warn_of_limits(workspace.notices);
    painter_.emplace(*app_, canvas_, wake_page, page()["still"].as<bool>());
    page().call<void>("ready");
  }

  void warn_of_limits(Notices& notices) const {
    if (!host_.store) {
      notices.post({msg("This browser does not let the page store anything, so matches are lost "
                        "when it closes. Export those that you want to keep."),
                    Notice::Tone::fault,
                    {},
                    "forgetting"});
    }
    if (page()["freezes"].as<bool>()) {
      notices.post({msg("Here this browser pauses the page while the computer thinks. A newer "
                        "browser does not."),
                    Notice::Tone::offer,
                    {},
                    "freezing"});
    }
  }

  BrowserHost host_;
  Canvas canvas_;
  std::shared_ptr<Uplink> line_ = std::make_shared<SocketUplink>();
  std::optional<App> app_;
  std::optional<Safekeeping> safekeeping_;
  std::optional<Painter> painter_;
  Mirror mirror_;
  std::string link_to_follow_;
};

EMSCRIPTEN_BINDINGS(tric) {
  emscripten::class_<Program>("Program")
      .constructor()
      .function("start", &Program::start)
      .function("frame", &Program::frame)
      .function("probe", &Program::probe)
      .function("busy", &Program::busy)
      .function("behind", &Program::behind)
      .function("move", &Program::move)
      .function("button", &Program::button)
      .function("wheel", &Program::wheel)
      .function("press", &Program::press)
      .function("type", &Program::type)
      .function("act", &Program::act)
      .function("paste", &Program::paste)
      .function("drop", &Program::drop)
      .function("picked", &Program::picked)
      .function("follow", &Program::follow)
      .function("stopPresenting", &Program::stop_presenting)
      .function("restoreGraphics", &Program::restore_graphics)
      .function("bookmark", &Program::bookmark)
      .function("returnTo", &Program::return_to_bookmark)
      .function("enterRoom", &Program::enter_room)
      .function("heard", &Program::heard)
      .function("takeStored", &Program::take_stored)
      .function("backupIsDue", &Program::backup_is_due)
      .function("startedAfresh", &Program::started_afresh)
      .function("refused", &Program::refused);
}

}  // namespace
}  // namespace tric::browser
