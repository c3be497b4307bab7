#include <cstdio>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/text/unicode.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/command.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

// None at the end of the input. A line that is too long is cut just past the limit.
std::optional<std::string> next_view_line() {
  std::string line;
  for (int c = std::getchar(); c != '\n' && line.size() <= max_message_bytes; c = std::getchar()) {
    if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
    line += static_cast<char>(c);
  }
  return line;
}

class BotCommand : public Command {
 public:
  About about() const override {
    return {msg("Serves a player over the bot protocol: a view in, a reply out."),
            "tric show samples/position.358 --as west --json | tric bot expert"};
  }

  void declare(Options& options) override {
    options.player("P", spec_, msg("The player")).required();
  }

  void run(const Console& console) override {
    const std::unique_ptr<Player> player = start_player(spec_);
    const Voice voice = console.voice();
    int number = 0;
    while (const std::optional<std::string> line = next_view_line()) {
      ++number;
      if (line->size() <= max_message_bytes && trimmed(*line).empty()) continue;
      Decision decision;
      try {
        decision = player->decide(view_from_json(*line), {});
      } catch (const BotError&) {
        throw;
      } catch (const Error& error) {
        throw Error(located(standard_input_name, number, error.text()));
      }
      if (!decision.log.empty()) console.warn_of_log(decision.log);
      console.print(reply_to_json(decision, voice));
    }
  }

 private:
  PlayerSpec spec_;
};

}  // namespace

std::unique_ptr<Command> make_bot_command() { return std::make_unique<BotCommand>(); }

}  // namespace tric
