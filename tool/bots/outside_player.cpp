#include "tool/bots/outside_player.hpp"

#include <utility>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/text/unicode.hpp"
#include "tool/bots/players.hpp"

namespace tric {
namespace {

Text extra_output(std::string_view output) {
  output = trimmed(output);
  return msg("it wrote \"{0}\" as well as its one reply; other output belongs on standard error",
             excerpt(trimmed(output.substr(0, output.find('\n')))));
}

}  // namespace

OutsidePlayer::OutsidePlayer(PlayerSpec spec, std::chrono::seconds patience)
    : spec_(std::move(spec)), patience_(patience) {}

Decision OutsidePlayer::decide(const PlayerView& view, const Thinking& thinking) {
  if (!view.legal.any()) throw Error(msg("it is not the turn of {0}", view.seat));
  try {
    Decision decision = read_reply(ask(view, thinking.stop), view, thinking.stop);
    decision.player = to_string(spec_);
    decision.log = take_log();
    return decision;
  } catch (const Error& error) {
    const bool started = process_.has_value();
    if (started) process_->finish();
    std::string log = take_log();
    process_.reset();
    throw BotError(msg("the bot {0} gave no move for {1}: {2}",
                       printable(shortened(to_string(spec_), 100)), view.seat, error.text()),
                   std::move(log), started);
  }
}

std::string OutsidePlayer::ask(const PlayerView& view, const std::stop_token& stop) {
  if (!process_) {
    process_.emplace(spec_.command);
  } else if (const std::string extra = process_->take_unasked(); !trimmed(extra).empty()) {
    // Taken as the next reply, it would put the bot one view behind for the rest of the match.
    throw Error(extra_output(extra));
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

Decision OutsidePlayer::read_reply(const std::string& line, const PlayerView& view,
                                   const std::stop_token& stop) {
  const bool repeated = line == std::exchange(last_reply_, line);
  try {
    return reply_from_json(line, view);
  } catch (const Error& error) {
    if (trimmed(line) == "{")
      throw Error(msg("its reply must be on one line, without indentation"));
    // Whether extra output comes before the next view is sent, or after, is a race. Only what
    // follows tells it from a bad reply. A repeat is so likely to be extra that it is worth a wait.
    const auto time = repeated ? patience_ : std::min(patience_, std::chrono::seconds(2));
    if (true_reply_follows(view, time, stop)) throw Error(extra_output(line));
    throw Error(msg("its reply can't be used: {0}", error.text()));
  }
}

bool OutsidePlayer::true_reply_follows(const PlayerView& view, std::chrono::seconds time,
                                       const std::stop_token& stop) {
  constexpr int most_lines = 1000;
  process_->close_input();  // so that a bot with nothing more to say ends at once
  const auto deadline = std::chrono::steady_clock::now() + time;
  for (int lines = 0; lines < most_lines; ++lines) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    const ChildProcess::Answer next = process_->ask("", {left, max_message_bytes}, stop);
    if (next.outcome != ChildProcess::Outcome::line) break;
    try {
      reply_from_json(next.line, view);
      return true;
    } catch (const Error&) {
      continue;
    }
  }
  return false;
}

std::string OutsidePlayer::take_log() {
  if (!process_) return {};
  std::string log = process_->take_errors();
  std::erase(log, '\r');
  return printable_lines(log);
}

}  // namespace tric
