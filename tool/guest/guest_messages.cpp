// What a guest is told.
#include "engine/notation/json_forms.hpp"
#include "engine/notation/json_support.hpp"
#include "engine/notation/packed.hpp"
#include "engine/notation/words.hpp"
#include "tool/guest/guest.hpp"

namespace tric {
namespace {

// More than any room holds.
constexpr int most_votes = 1000;

bool is_given(const nlohmann::json& object, const char* key) {
  return object.contains(key) && !object.at(key).is_null();
}

std::optional<Seat> seat_at(const nlohmann::json& object, const char* key) {
  if (!is_given(object, key)) return std::nullopt;
  return parse_seat(object.at(key).get<std::string>());
}

}  // namespace

void Guest::hear(const Message& message) {
  if (message.contains("error")) return hear_error(message);
  if (message.contains("key")) return hear_seat(message);
  if (message.contains("room")) return hear_room(message.at("room"));
  if (message.contains("view")) return hear_step(message);
  if (message.contains("coach")) return hear_coach(message.at("coach"));
  if (message.contains("question")) return hear_question(message.at("question"));
  if (message.contains("record")) record_ = message.at("record").get<std::string>();
  if (message.contains("handed_in")) notices_.news(unpack_text(message.at("handed_in").dump()));
}

void Guest::hear_seat(const Message& message) {
  const std::optional<Seat> given = seat_at(message, "seat");
  // On a new connection the table stays in sight, as it is most likely the same.
  if (admitted_ || given != seat_) forget_table();
  seat_ = given;
  key_ = message.at("key").get<std::string>();
  remember();
  stage_ = Stage::inside;
  // The room tells of a question again if it is still open, but not of its end.
  if (!std::exchange(admitted_, true)) question_.reset();
}

void Guest::hear_room(const Message& room) {
  Standing told{.sitting = is_given(room, "sitting") ? room.at("sitting").get<std::int64_t>() : 0,
                .coach = room.value("coach", false),
                .paused = room.value("paused", false),
                .watched = room.value("watched", false),
                .unsaved = room.value("unsaved", false)};
  if (is_given(room, "table")) told.table = room.at("table").get<int>();
  for (const Seat each : all_seats) {
    const std::string word(keyword(each));
    if (!is_given(room.at("players"), word.c_str())) continue;
    const Message& player = room.at("players").at(word);
    told.players[each] = {player.value("name", ""), player.value("human", false),
                          player.value("here", false), player.value("ready", false)};
  }
  if (told.sitting != standing_.sitting || !room.value("started", true)) forget_table();
  standing_ = std::move(told);
  name_ = room.value("name", name_);
  remember();
}

void Guest::hear_step(const Message& message) {
  const Message& view = message.at("view");
  const int step = message.at("step").get<int>();
  const std::int64_t epoch = message.value("epoch", epoch_);
  const bool same_line = std::exchange(epoch_, epoch) == epoch;
  const SeenStep* latest = pacer_.latest();
  // On a new connection, whatever had no answer was lost.
  moved_ = hint_asked_ = false;
  if (latest != nullptr && same_line && step == latest->table.step) {
    if (ready_) send({{"ready", true}});
    return;
  }
  SeenStep next(view_from_json(view.dump()), seat_at(view, "turn"), step,
                is_given(message, "said") ? unpack_text(message.at("said").dump()) : Text());
  if (latest != nullptr && step < latest->table.step) {
    notices_.news(msg("The host has taken a move back."));
  }
  if (latest == nullptr || !same_line || step != latest->table.step + 1) forget_table();
  advice_.reset();
  ready_ = false;
  pacer_.add(std::move(next));
}

void Guest::hear_error(const Message& message) {
  const std::string cause = message.value("cause", "");
  const Text words = is_given(message, "words") ? unpack_text(message.at("words").dump())
                                                : verbatim(message.value("error", ""));
  if (cause == "replaced") {
    go_outside({});
    stage_ = Stage::replaced;
  } else if (cause == "code" || cause == "key" || cause == "removed") {
    // That an earlier evening's room is gone is no news.
    const bool stale = code_recalled_ && stage_ == Stage::knocking;
    if (cause == "code") code_.clear();
    if (!std::exchange(key_, "").empty()) remember();
    go_outside(stale ? Text() : words);
  } else if (!admitted_ && key_.empty()) {
    go_outside(words);
  } else if (!admitted_) {
    notices_.news(words);  // such as too many connections, so it tries again
  } else {
    moved_ = hint_asked_ = false;
    notices_.fault(words);
  }
}

void Guest::hear_coach(const Message& coach) {
  if (pacer_.latest() == nullptr || coach.at("step") != pacer_.latest()->table.step ||
      coach.value("epoch", epoch_) != epoch_) {
    return;
  }
  Counsel told{.nudge = unpack_coach_words(coach.at("nudge").dump()),
               .answer = unpack_coach_words(coach.at("answer").dump())};
  if (is_given(coach, "move")) told.move = parse_move(coach.at("move").get<std::string>());
  hint_asked_ = false;
  if (told.nudge.kind == Advice::Kind::warning) moved_ = false;
  if (told.nudge.kind == Advice::Kind::praise) {
    praise_ = told.answer;
  } else {
    advice_ = std::move(told);
  }
}

void Guest::hear_question(const Message& question) {
  if (question.is_null()) return question_.reset();
  const PlayerView view = view_from_json(question.at("view").dump());
  const int id = question.at("id").get<int>();
  Question told{id, SeenStep(view, view.seat, 1)};
  if (is_given(question, "vote")) told.vote = parse_move(question.at("vote").get<std::string>());
  if (is_given(question, "votes")) {
    std::vector<Move>& votes = told.votes.emplace();
    for (const auto& item : question.at("votes").items()) {
      const int count = std::clamp(item.value().get<int>(), 0, most_votes);
      votes.insert(votes.end(), static_cast<std::size_t>(count), parse_move(item.key()));
    }
  }
  if (is_given(question, "answer")) {
    const Message& answer = question.at("answer");
    told.answer = {parse_move(answer.at("best").get<std::string>()),
                   unpack_text(answer.at("why").dump())};
  }
  question_ = std::move(told);
}

}  // namespace tric
