#include "tool/commands/kept_output.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "engine/notation/json_forms.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/stored_output.hpp"

namespace tric {
namespace {

std::string shell_word(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '_' || c == '-';
  };
  if (std::ranges::all_of(word, plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + '\'';
}

}  // namespace

MatchId store_play(Database& db, const KeptPlay& play, std::string title) {
  Record record = play.record;
  record.title = std::move(title);
  MatchId id = 0;
  db.atomically([&] {
    id = import_match(db, record).id;
    // For a match that was there already too: an edited bot may give new reasons for old moves.
    for (const auto& [index, decision] : play.decisions) {
      save_decision(db, id, main_line, index, decision);
    }
  });
  return id;
}

std::string window_command(const Console& console, const std::string& arguments) {
  std::string command = "tric " + arguments;
  if (console.database_option) command += " --db " + shell_word(console.database().string());
  return command;
}

std::string opening_command(const Console& console, MatchId match, int at) {
  return window_command(console,
                        "--match " + std::to_string(match) + " --at " + std::to_string(at));
}

void FaultPlace::print(const Console& console) const {
  console.print(msg("The view that the bot gave no move for:"));
  console.print(view);
  if (!match) return;
  console.print(msg("Its match is stored up to that step: {0}",
                    opening_command(console, *match, at) + " --as " + std::string(keyword(seat))));
}

Json FaultPlace::json() const {
  return {
      {"match", or_null(match)}, {"at", at}, {"seat", keyword(seat)}, {"view", Json::parse(view)}};
}

FaultPlace store_fault(const Console& console, const BotFault& fault) {
  const Record& record = fault.play.record;
  const Match& end = record.history.end();
  FaultPlace place{{}, end.steps(), *end.turn(), view_to_json(view_of(end, *end.turn()))};
  try {
    Database db(console.database());
    const Text title = msg("A bot gave no move for {0}", place.seat);
    place.match = store_play(db, fault.play, console.voice()(title));
  } catch (const Error& error) {
    console.warn(error.text());  // and go on, since the bot's fault is the news
  }
  return place;
}

}  // namespace tric
