#include "tool/bots/outside_player.hpp"

#include <utility>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/text/unicode.hpp"
#include "tool/bots/players.hpp"

namespace tric {

OutsidePlayer::OutsidePlayer(PlayerSpec spec, std::chrono::seconds patience)
    : spec_(std::move(spec)), patience_(patience) {}

Decision OutsidePlayer::decide(const PlayerView& view, const Thinking& thinking) {
  if (!view.legal.any()) throw Error(msg("it is not the turn of {0}", view.seat));
  try {
    const std::string reply = ask(view, thinking.stop);
    Decision decision;
    try {
      decision = reply_from_json(reply, view);
    } catch (const Error& error) {
      throw Error(msg("its reply can't be used: {0}", error.text()));
    }
    decision.player = to_string(spec_);
    decision.log = take_log();
    return decision;
  } catch (const Error& error) {
    if (process_) process_->finish();
    std::string log = take_log();
    process_.reset();
    throw BotError(msg("the bot {0} gave no move for {1}: {2}",
                       printable(shortened(to_string(spec_), 100)), view.seat, error.text()),
                   std::move(log));
  }
}

std::string OutsidePlayer::ask(const PlayerView& view, const std::stop_token& stop) {
  if (!process_) {
    process_.emplace(spec_.command);
  } else if (const std::string extra = process_->take_unasked(); !trimmed(extra).empty()) {
    // Taken as the next reply, it would put the bot one view behind for the rest of the match.
    throw Error(msg("it wrote \"{0}\" after its last reply; other output belongs on standard error",
                    excerpt(trimmed(extra))));
  }
  ChildProcess::Answer answer =
      process_->ask(view_to_json(view) + '\n', {patience_, max_message_bytes}, stop);
  switch (answer.outcome) {
    case ChildProcess::Outcome::line: return std::move(answer.line);
    case ChildProcess::Outcome::ended:
      throw Error(msg("it ended without a reply ({0})", process_->finish()));
    case ChildProcess::Outcome::timed_out:
      throw Error(
          msg("no reply came within {0} s; each reply must end in a line feed and be flushed",
              patience_.count()));
    case ChildProcess::Outcome::too_long:
      throw Error(msg("its reply is too long: the limit is {0} bytes", max_message_bytes));
    case ChildProcess::Outcome::cancelled: break;
  }
  throw Error(msg("it was stopped before it replied"));
}

std::string OutsidePlayer::take_log() {
  if (!process_) return {};
  std::string log = process_->take_errors();
  std::erase(log, '\r');
  return printable_lines(log);
}

}  // namespace tric
