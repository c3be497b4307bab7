#include "tool/hosting/host_message.hpp"

#include <array>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/notation/packed.hpp"

namespace tric {
namespace {

Json words_json(const Text& text) { return Json::parse(pack(text)); }

Json view_json(const PlayerView& view, std::optional<Seat> turn) {
  Json json = Json::parse(view_to_json(view));
  json["turn"] = keyword_or_null(turn);
  return json;
}

Json coach_json(const CoachWords& words) { return Json::parse(pack(words)); }

}  // namespace

std::string error_message(Cause cause, const Text& text) {
  constexpr std::array causes{"code",     "key",  "name", "locked", "full", "removed",
                              "replaced", "rate", "move", "coach",  "other"};
  return dumped({{"error", Voice{}(text)},
                 {"words", words_json(text)},
                 {"cause", causes.at(static_cast<std::size_t>(cause))}});
}

std::string seat_message(std::optional<Seat> seat, const std::string& key) {
  return dumped({{"seat", keyword_or_null(seat)}, {"key", key}});
}

std::string room_message(const Standing& standing) {
  Json players = Json::object();
  for (const Seat seat : all_seats) {
    if (!standing.table) break;
    Json& player = players[keyword(seat)];
    if (const std::optional<Sitter>& sitter = standing.players[seat]) {
      player = {{"name", sitter->name},
                {"human", sitter->human},
                {"here", sitter->here},
                {"ready", sitter->ready}};
    }
  }
  return dumped({{"room",
                  {{"name", standing.name},
                   {"table", or_null(standing.table)},
                   {"started", standing.sitting != 0},
                   {"sitting", standing.sitting},
                   {"players", std::move(players)},
                   {"coach", standing.coach},
                   {"paused", standing.paused},
                   {"watched", standing.watched},
                   {"unsaved", standing.unsaved}}}});
}

std::string step_message(const HostedMatch& match, Seat seat) {
  const Match& shown = match.shown();
  return dumped({{"step", shown.steps()},
                 {"epoch", match.moment().epoch},
                 {"view", view_json(view_of(shown, seat), shown.turn())},
                 {"said", words_json(match.narration(seat))}});
}

std::string over_message(const HostedMatch& match) {
  return dumped({{"over", true},
                 {"totals", match.shown().totals()},
                 {"match", or_null(match.kept().id())},
                 {"winners", keyword_list(match.shown().winners(), all_seats)}});
}

std::string coach_message(Instant moment, const Advice& advice) {
  const bool hint = advice.kind == Advice::Kind::hint;
  const char* kind = advice.kind == Advice::Kind::warning ? "warning" : "praise";
  Json coach{{"step", moment.step}, {"epoch", moment.epoch}, {"kind", hint ? "hint" : kind}};
  if (!hint) coach["move"] = to_string(advice.move);
  coach["nudge"] = coach_json(words_of(advice, false));
  coach["answer"] = coach_json(words_of(advice, true));
  return dumped({{"coach", std::move(coach)}});
}

std::string question_message(const std::optional<ClassQuestion>& question, GuestId guest) {
  if (!question) return dumped({{"question", nullptr}});
  const auto own = question->votes.find(guest);
  Json json{{"id", question->id},
            {"view", view_json(question->view, question->view.seat)},
            {"vote", own == question->votes.end() ? Json() : Json(to_string(own->second))}};
  if (question->votes_shown) {
    std::map<std::string, int> counts;
    for (const auto& vote : question->votes) ++counts[to_string(vote.second)];
    json["votes"] = counts;
  }
  if (const std::optional<ClassQuestion::Solution>& answer = question->answer) {
    json["answer"] = {{"best", to_string(answer->best)}, {"why", words_json(answer->why)}};
  }
  return dumped({{"question", std::move(json)}});
}

std::string record_message(const std::string& record) { return dumped({{"record", record}}); }

std::string handed_in_message(const Text& receipt) {
  return dumped({{"handed_in", words_json(receipt)}});
}

std::string pong_message(std::int64_t number) { return dumped({{"pong", number}}); }

}  // namespace tric
