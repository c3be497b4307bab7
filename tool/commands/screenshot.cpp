#include "tool/commands/window_options.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

class ScreenshotCommand : public Command {
 public:
  About about() const override {
    return {msg("Draws the real window into a PNG file, once its analysis is done."),
            "tric screenshot samples/short-match.358 --at 12 --size 1280x720 -o table.png"};
  }
  void declare(Options& options) override {
    window_.declare(options);
    options.text("-o,--output", "FILE", file_, msg("The picture to write")).required();
  }
  void run(const Console& console) override {
    // A picture of a record's table needs no database, so it makes none.
    const bool stored = window_.source.match || window_.tab.value_or(Tab::table) != Tab::table;
    App app(stored ? console.database() : "", console.language());
    window_.open_in(app, console);
    write_file(file_, take_picture(app, window_.shape));
    if (console.json) console.print_json({{"file", file_}});
  }

 private:
  WindowOptions window_;
  std::string file_;
};

}  // namespace

std::unique_ptr<Command> make_screenshot_command() { return std::make_unique<ScreenshotCommand>(); }

}  // namespace tric
