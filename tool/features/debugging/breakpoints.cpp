#include "tool/features/debugging/breakpoints.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "engine/ai/belief_check.hpp"
#include "engine/review/grading.hpp"
#include "engine/study/narration.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

constexpr std::string_view breakpoints_setting = "breakpoints";

bool needs_judgement(const Clause& condition) {
  using Kind = Clause::Kind;
  return condition.kind == Kind::idea || condition.kind == Kind::loss ||
         condition.kind == Kind::disagreement;
}

// As they stand, or as an audit words them, with "…" for each card or number.
bool has_words(const std::string& said, const std::string& wanted) {
  return folded(said).find(wanted) != std::string::npos ||
         folded(gist_of(said)).find(wanted) != std::string::npos;
}

Text phase_begins(Phase phase, Seat seat) {
  switch (phase) {
    case Phase::contract: return msg("{0} is to call.", seat);
    case Phase::exchange: return msg("{0} is to give a card.", seat);
    case Phase::give_back: return msg("{0} is to return a card.", seat);
    case Phase::discard: return msg("{0} is to discard.", seat);
    default: return msg("{0} is to play to the first trick.", seat);
  }
}

}  // namespace

struct Breakpoints::Juncture {
  const Match& before;
  const Step* step;  // null at the end of the line
  const Match& after;
  bool opens;  // its seat has its first move in this phase of the round

  const Move* move() const { return std::get_if<Move>(step); }
};

Breakpoints::Breakpoints(Workspace& workspace, const SecondOpinion& opinion)
    : workspace_(workspace), session_(workspace.session), opinion_(opinion) {
  workspace_.database.read(
      [](Database& db) {
        return breakpoints_from_json(db.setting(breakpoints_setting).value_or("[]"));
      },
      [this](std::vector<Breakpoint> stored) {
        if (!edited_) all_ = std::move(stored);
        changed_ = true;
      },
      [](const Text&) {});
}

void Breakpoints::set(std::vector<Breakpoint> breakpoints) {
  all_ = std::move(breakpoints);
  changed_ = edited_ = true;
  workspace_.database.keep([json = breakpoints_to_json(all_)](
                               Database& db) { db.set_setting(breakpoints_setting, json); },
                           [] {});
}

void Breakpoints::add(const Breakpoint& breakpoint) {
  if (std::ranges::count(all_, breakpoint) > 0) return;
  if (all_.size() >= most) throw Error(msg("there can be {0} breakpoints; remove one first", most));
  std::vector<Breakpoint> more = all_;
  more.push_back(breakpoint);
  set(std::move(more));
}

bool Breakpoints::has(Clause::Kind kind) const {
  return std::ranges::any_of(all_, [kind](const Breakpoint& one) { return one.has(kind); });
}

void Breakpoints::run() {
  if (all_.empty() || asleep()) return;
  Place& place = session_.place;
  if (place.finished() && place.at_present()) place.seek(1);
  session_.play.hurry();
}

void Breakpoints::run_to_disagreement() {
  if (!has(Clause::Kind::disagreement)) add({{{Clause::Kind::disagreement}}});
  run();
}

void Breakpoints::update() {
  if (std::exchange(askings_, opinion_.askings()) != opinion_.askings()) {
    judging_.cancel();
    second_.reset();
    for (auto& [step, judgement] : judgements_) judgement.second.reset();
    changed_ = true;
  }
  if (judging_.poll()) {
    for (const auto& [step, judgement] : *judging_.latest()) judgements_[step] = judgement;
    changed_ = true;
  }
  if (const std::optional<Text> failure = judging_.failure()) {
    // It would fail again in each frame. Those stored stay.
    judging_.cancel();
    all_.clear();
    changed_ = true;
    session_.play.set_running(false);
    throw Error(*failure);
  }
  if (std::exchange(stamp_, session_.gate.stamp()) != session_.gate.stamp()) changed_ = true;
  if (std::exchange(changed_, false)) {
    follow_line();
    find_stops();
  }
  stop_autoplay();
  if (!judging_.busy() && !questions_.empty()) judge_next();
}

// What is known of a move holds for as long as the line up to it stays the same.
void Breakpoints::follow_line() {
  const Place& place = session_.place;
  const bool reopened = std::exchange(opening_, place.opening()) != place.opening();
  if (reopened) left_from_.reset();
  const Record* record = all_.empty() ? nullptr : session_.gate.open_record();
  const std::vector<Step> before = line_->path();
  const std::vector<Step> now =
      record != nullptr ? record->history.path(place.line()) : std::vector<Step>();
  if (!reopened && now == before) return;
  const int kept =
      reopened ? 0 : static_cast<int>(std::ranges::mismatch(before, now).in1 - before.begin());
  if (kept < line_->length()) judging_.cancel();
  judgements_.erase(judgements_.lower_bound(kept), judgements_.end());
  line_ = std::make_shared<History>(
      record != nullptr ? record->history.prefix(place.length(), place.line()) : History());
}

void Breakpoints::find_stops() {
  stops_.clear();
  questions_.clear();
  const Gate& gate = session_.gate;
  if (line_->length() == 0 || gate.question_posed()) return;
  for (const Grade& grade : gate.grades()) {
    judgements_[grade.at()].grading = {grade.loss, grade.best, grade.verdict != Verdict::fine,
                                       grade.idea};
  }
  std::vector<std::set<Phase>> met(all_.size());  // by each breakpoint's seat, in this round
  for (Match match(line_->setup());;) {
    const Step* step = match.steps() < line_->length() ? &line_->step(match.steps()) : nullptr;
    const Match before = match;
    if (step != nullptr) match.apply(*step);
    if (!before.turn()) met.assign(met.size(), {});
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (all_[i].seat && all_[i].seat != before.turn()) continue;
      // A return is one move, and a round may have several.
      const bool opens = met[i].insert(before.phase()).second || before.phase() == Phase::give_back;
      try_at(all_[i], {before, step, match, opens});
    }
    if (step == nullptr) return;
  }
}

// A move is judged only if all else holds. An edge case stops after its step, and the rest before.
void Breakpoints::try_at(const Breakpoint& breakpoint, const Juncture& here) {
  std::vector<Text> causes;
  for (const bool judged : {false, true}) {
    for (const Clause& condition : breakpoint.conditions) {
      if (needs_judgement(condition) != judged) continue;
      const Met met = judged ? by_judgement(condition, here) : plainly(condition, here);
      if (!met) return;
      if (!met->empty() && std::ranges::count(causes, *met) == 0) causes.push_back(*met);
    }
  }
  const Text cause = causes.empty() ? msg("{0} is to move.", *here.before.turn()) : joined(causes);
  std::vector<Text>& told =
      stops_[(breakpoint.has(Clause::Kind::edge_case) ? here.after : here.before).steps()];
  if (std::ranges::count(told, cause) == 0) told.push_back(cause);
}

Breakpoints::Met Breakpoints::plainly(const Clause& condition, const Juncture& here) {
  using Kind = Clause::Kind;
  const Viewer viewer = session_.gate.viewer();
  const PartRound& round = here.before.round();
  const auto when = [](bool holds, const Text& words = {}) { return holds ? Met(words) : Met(); };
  if (condition.kind == Kind::edge_case) {
    const std::optional<Round> whole = round.whole();
    if (here.step == nullptr || !viewer.sees_all() || !whole || !here.after.round().whole() ||
        !condition.edge_case->fires({here.after, *whole, *here.step}))
      return {};
    return msg("Edge case: {0}", narrate(here.before, *here.step));
  }
  if (!here.before.turn()) return {};
  const Seat seat = *here.before.turn();
  const Move* move = here.move();
  const Phase phase = here.before.phase();
  switch (condition.kind) {
    case Kind::turn: return Text();
    case Kind::phase_begins:
      return when(here.opens && phase == condition.phase, phase_begins(phase, seat));
    case Kind::phase: return when(phase == condition.phase);
    case Kind::place: return when(phase == Phase::play && round.trick().size == condition.place);
    case Kind::contract: {
      const bool calls = move != nullptr && move->kind == Move::Kind::call;
      const std::optional<Contract> contract = calls ? move->contract : round.contract();
      return when(condition.contract ? contract == condition.contract
                                     : contract && has_trumps(*contract));
    }
    case Kind::cant_follow:
      return when(move != nullptr && phase == Phase::play && !round.trick().empty() &&
                  move->card().suit() != round.trick().led());
    case Kind::card:
      return when(move != nullptr && (phase == Phase::play || viewer.sees(seat)) &&
                      move->cards.contains(condition.card),
                  msg("{0} is about to part with {1}.", seat, condition.card));
    case Kind::player:
      return when(session_.gate.open_record()->player_at(seat, here.before.steps()).kind ==
                  trimmed(condition.words));
    default: return viewer.sees(seat) ? by_its_words(condition, here) : Met();
  }
}

Breakpoints::Met Breakpoints::by_its_words(const Clause& condition, const Juncture& here) {
  const Seat seat = *here.before.turn();
  const Decision* own = session_.gate.open_decision(here.before.steps());
  if (own == nullptr) return {};
  if (condition.kind == Clause::Kind::impossible_beliefs) {
    const std::optional<PlayerView> view = part_view(here.before, seat).whole();
    if (!view) return {};
    const std::vector<ImpossibleBelief> found = impossible_beliefs(*view, own->beliefs);
    return found.empty() ? Met() : found.front().why;
  }
  const std::string wanted = folded(trimmed(condition.words));
  const Voice reader{.catalog = catalog_of(workspace_.language)};
  if (own->why.empty() && own->log.empty()) return {};
  const auto [known, fresh] = judgements_[here.before.steps()].says.try_emplace(wanted);
  if (fresh) {
    known->second = has_words(Voice()(own->why), wanted) || has_words(reader(own->why), wanted) ||
                    has_words(own->log, wanted);
  }
  if (!known->second) return {};
  return msg("{0} says \"{1}\".", seat, shortened(trimmed(condition.words), 60));
}

Breakpoints::Met Breakpoints::by_judgement(const Clause& condition, const Juncture& here) {
  const Gate& gate = session_.gate;
  const Move* move = here.move();
  const int step = here.before.steps();
  if (move == nullptr || !gate.viewer().sees(*here.before.turn()) ||
      !can_grade(here.before, *move) ||
      (condition.kind == Clause::Kind::disagreement && !opinion_.player()))
    return {};
  const Seat seat = *here.before.turn();
  const Decision* own = gate.open_decision(step);
  if (condition.kind == Clause::Kind::idea && own != nullptr && own->idea == condition.idea)
    return msg("{0} names an idea: {1}", seat, title(condition.idea));
  const Judgement& known = judgements_[step];
  if (!known.answers(condition.kind)) {
    questions_[step].insert(condition.kind);
    return {};
  }
  const Text cause = known.cause(condition, seat, *move);
  return cause.empty() ? Met() : cause;
}

// A few at a time, from the place shown on, so that a leap elsewhere is soon followed.
void Breakpoints::judge_next() {
  constexpr std::size_t most_at_once = 64;
  constexpr std::chrono::milliseconds time_at_once(150);
  auto next = questions_.lower_bound(session_.place.step());
  if (next == questions_.end()) next = questions_.begin();
  std::map<int, std::set<Clause::Kind>> asked;
  Judgements known;
  for (; next != questions_.end() && asked.size() < most_at_once; ++next) {
    asked.insert(*next);
    known[next->first] = judgements_[next->first];
  }
  if (!second_ && opinion_.player() && has(Clause::Kind::disagreement)) {
    second_ = start_player(*opinion_.player());
  }
  judging_.start(
      [=, line = line_, second = second_](const std::stop_token& stop, const auto& post) {
        const auto deadline = std::chrono::steady_clock::now() + time_at_once;
        Judgements found;
        for (const auto& [step, kinds] : asked) {
          const Match match = line->at(step);
          const PlayerView view = view_of(match, *match.turn());
          Judgement& judgement = found[step] = known.at(step);
          for (const Clause::Kind kind : kinds) {
            judgement.complete(kind, view, std::get<Move>(line->step(step)), second.get(), stop);
          }
          if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) break;
        }
        post(std::move(found));
      });
}

void Breakpoints::stop_autoplay() {
  LivePlay& play = session_.play;
  const Place& place = session_.place;
  if (play.hurrying() && !play.storing()) {
    const int from = place.step() + (left_from_ == place.step() ? 1 : 0);
    int to = place.length();
    if (const auto stop = stops_.lower_bound(from); stop != stops_.end()) to = stop->first;
    if (const auto open = questions_.lower_bound(from); open != questions_.end()) {
      to = std::min(to, open->first);
    }
    if (to > place.step()) play.skip_to(to);
  }
  if (left_from_ != place.step()) left_from_.reset();
  if (play.running() && !left_from_ && stops_.contains(place.step())) play.set_running(false);
  if (!play.running()) left_from_ = place.step();
}

bool Breakpoints::hold_autoplay() const {
  return !left_from_ && questions_.contains(session_.place.step());
}

}  // namespace tric
