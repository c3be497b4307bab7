// What a guest does. guest_messages.cpp has what it is told.
#include "tool/guest/guest.hpp"

#include <algorithm>

#include "engine/notation/json_support.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// Empty where the note has none.
std::string noted(const Uplink& line, const char* key) {
  const nlohmann::json note = nlohmann::json::parse(line.recalled(), nullptr, false);
  const auto found = note.find(key);
  return found != note.end() && found->is_string() ? found->get<std::string>() : "";
}

bool is_same_code(std::string_view one, std::string_view other) {
  const auto plain = [](std::string_view code) {
    std::string letters = folded(code);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-'; });
    return letters;
  };
  return plain(one) == plain(other);
}

}  // namespace

void Guest::visit(std::shared_ptr<Uplink> line, const std::string& code) {
  go_outside({});
  code_recalled_ = code.empty();
  code_ = code_recalled_ ? noted(*line, "code") : code;
  name_ = noted(*line, "name");
  key_ = is_same_code(code_, noted(*line, "code")) ? noted(*line, "key") : "";
  redial_.use(std::move(line));
  if (!key_.empty()) come_back();
}

void Guest::join(const std::string& code, const std::string& name) {
  if (stage_ != Stage::outside) return;
  const Uplink& line = redial_.line();
  code_ = trimmed(code);
  code_recalled_ = false;
  name_ = trimmed(name);
  // Another tab may have joined meanwhile.
  const bool known = is_same_code(code_, noted(line, "code")) && name_ == noted(line, "name");
  key_ = known ? noted(line, "key") : "";
  come_back();
}

void Guest::come_back() {
  stage_ = Stage::knocking;
  refusal_ = {};
  redial_.dial();
}

void Guest::knock() {
  admitted_ = false;
  Message message{{"join", code_}, {"paced", true}};
  message[key_.empty() ? "name" : "key"] = key_.empty() ? name_ : key_;
  send(message);
}

void Guest::leave() {
  if (stage_ == Stage::inside) {
    need_line();
    send({{"leave", true}});
    key_.clear();
    remember();
  }
  go_outside({});
}

void Guest::go_outside(Text refusal) {
  redial_.hang_up();
  stage_ = Stage::outside;
  refusal_ = std::move(refusal);
  seat_.reset();
  standing_ = {};
  question_.reset();
  forget_table();
}

void Guest::forget_table() {
  pacer_.clear();
  advice_.reset();
  praise_.reset();
  moved_ = hint_asked_ = ready_ = false;
}

void Guest::remember() const {
  redial_.line().remember(
      dumped({{"code", key_.empty() ? "" : code_}, {"name", name_}, {"key", key_}}));
}

void Guest::send(const Message& message) { redial_.send(dumped(message)); }

void Guest::need_line() const {
  if (!connected()) throw Error(msg("the host is out of reach: try again when it is back"));
}

std::optional<double> Guest::update(double now, double pace) {
  for (const Uplink::Event& event : redial_.update(now)) {
    if (stage_ == Stage::outside || stage_ == Stage::replaced) break;
    if (event.kind == Uplink::Event::Kind::opened) {
      knock();
      continue;
    }
    try {
      hear(parse_json(event.text));
    } catch (const Error& error) {
      notices_.fault(msg("The host sent something that can't be read: {0}", error.text()));
    } catch (const nlohmann::json::exception& error) {
      notices_.fault(msg("The host sent something that can't be read: {0}", error.what()));
    }
  }
  pacer_.update(now, pace);
  if (shown() != nullptr && !shown()->table.turn) praise_.reset();
  std::optional<double> due = redial_.due();
  if (const std::optional<double> next = pacer_.due(pace))
    due = std::min(due.value_or(*next), *next);
  return due ? std::optional(std::max(*due - now, 0.0)) : std::nullopt;
}

PerSeat<std::string> Guest::names() const {
  PerSeat<std::string> names;
  for (const Seat each : all_seats)
    names[each] = standing_.players[each].value_or(Neighbour()).name;
  return names;
}

bool Guest::on_turn() const {
  return connected() && pacer_.caught_up() && shown()->table.sees_mover() && !moved_ &&
         !standing_.paused;
}

void Guest::make(const Move& move) {
  if (!on_turn() || !shown()->view.legal.allows(move)) return;
  advice_.reset();
  praise_.reset();
  moved_ = true;
  send({{"step", shown()->table.step}, {"move", to_string(move)}, {"epoch", epoch_}});
}

void Guest::make_anyway() {
  if (advice_ && advice_->move) make(Move(*advice_->move));
}

void Guest::hint() {
  if (!on_turn() || !standing_.coach) return;
  if (advice_) {
    advice_->answered = true;
  } else if (!std::exchange(hint_asked_, true)) {
    send({{"hint", true}, {"step", shown()->table.step}});
  }
}

const CoachWords* Guest::coach_words() const {
  if (!advice_) return nullptr;
  return advice_->answered ? &advice_->answer : &advice_->nudge;
}

void Guest::get_ready() {
  if (shown() == nullptr || shown()->table.phase != Phase::deal) return;
  pacer_.hurry();
  if (!pacer_.caught_up()) return;
  ready_ = true;
  if (connected()) send({{"ready", true}});
}

void Guest::play_again() {
  need_line();
  send({{"again", true}});
}

void Guest::vote(const Move& move) {
  if (!question_ || question_->answer || !question_->seen.view.legal.allows(move)) return;
  need_line();
  question_->vote = move;
  send({{"question", question_->id}, {"vote", to_string(move)}});
}

bool Guest::has_finished_a_round() const {
  return shown() != nullptr && (shown()->table.result || shown()->table.round > 1);
}

void Guest::ask_for_record() {
  need_line();
  send({{"record", true}});
}

void Guest::hand_in(const std::string& link) {
  need_line();
  send({{"homework", link}});
}

}  // namespace tric
