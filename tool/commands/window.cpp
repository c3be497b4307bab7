#include "tool/commands/window_options.hpp"

namespace tric {
namespace {

class WindowCommand : public Command {
 public:
  About about() const override {
    return {msg("Opens the window, with a record on the table if one is given."),
            "tric samples/short-match.358 --at 12"};
  }
  void declare(Options& options) override { window_.declare(options); }
  void run(const Console& console) override {
    App app(console.database(), console.language_option);
    // Whoever opened the file from a file manager would not see a refusal.
    app.workspace().files.with_encoding(window_.source.file, [&](const std::string& encoding) {
      if (!encoding.empty()) window_.source.reading.encoding = encoding;
      window_.open_in(app, console);
    });
    if (!window_.size_given) window_.shape.restore(app.workspace().settings[Setting::window_size]);
    run_window(app, window_.shape);
  }

 private:
  WindowOptions window_;
};

}  // namespace

std::unique_ptr<Command> make_window_command() { return std::make_unique<WindowCommand>(); }

}  // namespace tric
