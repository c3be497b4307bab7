#include "tool/bots/audit.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <numeric>
#include <set>
#include <utility>

#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/review/explain.hpp"
#include "engine/rules/games.hpp"
#include "engine/solver/parallel.hpp"
#include "tool/bots/match_loop.hpp"

namespace tric {
namespace {

constexpr std::size_t poorest_beliefs = 20;
constexpr std::size_t examples_of_a_group = 3;

// Sound players hardly ever give a trump, and only that brings a return.
class TrumpGiver : public Player {
 public:
  TrumpGiver(const PlayerSpec& spec, Seat receiver)
      : own_(make_player(spec)), receiver_(receiver) {}

  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    const CardSet held = view.hand & trumps(view.contract.value_or(Contract::no_trump));
    const bool gave = std::ranges::any_of(view.exchanges, [&](const Exchange& exchange) {
      return exchange.from == view.seat && exchange.to == receiver_;
    });
    if (view.phase == Phase::exchange && held.any() && !gave) {
      const Move gift = Move::give(held.first(), receiver_);
      if (view.legal.allows(gift)) return {.move = gift};
    }
    return own_->decide(view, thinking);
  }

 private:
  std::unique_ptr<Player> own_;
  Seat receiver_;
};

// The audited player, whose every answer is shown to `watch` before it is played.
class WatchedPlayer : public Player {
 public:
  using Watch = std::function<void(const PlayerView&, const Decision&)>;
  WatchedPlayer(Player& player, Watch watch) : player_(player), watch_(std::move(watch)) {}

  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    Decision decision = player_.decide(view, thinking);
    if (!thinking.stop.stop_requested()) watch_(view, decision);
    return decision;
  }

 private:
  Player& player_;
  Watch watch_;
};

// One thread's players.
struct AuditTable {
  explicit AuditTable(const AuditPlan& plan) : player(plan.maker(plan.player)) {
    if (plan.versus) versus = plan.maker(*plan.versus);
    for (auto& one : field) one = plan.field ? plan.maker(*plan.field) : nullptr;
  }

  std::unique_ptr<Player> player;
  std::unique_ptr<Player> versus;
  std::array<std::unique_ptr<Player>, 2> field;
};

struct AuditedChoice {
  AuditedMove made;
  std::optional<Move> other;
  PlayerView view;  // until it is graded
  GradedChoice graded;
};

std::pair<int, int> order_of(const AuditPlace& place) { return {place.match, place.at}; }

AuditedBeliefs judged_beliefs(const AuditPlace& place, const PlayerView& view,
                              const Decision& decision) {
  const PerSeat<CardSet> hands = place.play->record.history.end().whole_round().card_play().hands;
  const std::vector<ImpossibleBelief> impossible = impossible_beliefs(view, decision.beliefs);
  return {place, decision.move, BeliefJudge(view).score(decision.beliefs, hands), impossible.size(),
          impossible.empty() ? Text() : impossible.front().why};
}

void add_beliefs(std::vector<AuditedBeliefs> all, AuditResult& result) {
  std::ranges::sort(all, {}, order_of);
  BeliefTally& tally = result.figures.beliefs;
  for (const AuditedBeliefs& one : all) {
    ++tally.decisions;
    tally.impossible += one.impossible > 0 ? 1 : 0;
    tally.score += one.score;
  }
  std::ranges::stable_sort(all, std::greater{}, [](const AuditedBeliefs& one) {
    return std::pair(one.impossible, one.score.bot - one.score.rules);
  });
  all.resize(tally.impossible > 0 ? static_cast<std::size_t>(tally.impossible)
                                  : std::min(all.size(), poorest_beliefs));
  result.beliefs = std::move(all);
}

class AuditRun {
 public:
  AuditRun(const AuditPlan& plan, const AuditProgress& progress)
      : plan_(plan), progress_(progress) {}

  void work();
  void stop() { stop_.request_stop(); }
  AuditResult result();

 private:
  void play(int match, const AuditTable& table);
  void note(const AuditPlace& place, const PlayerView& view, const Decision& decision,
            Player* versus);
  bool grade(AuditedChoice& choice) const;
  // With `to_the_end`, it also waits for those of the matches that other threads are playing.
  void grade_waiting(bool to_the_end);
  std::vector<AuditExample> examples_for(const AuditResult& result) const;

  const AuditPlan& plan_;
  const AuditProgress& progress_;
  std::stop_source stop_;
  std::atomic<int> next_ = 0;

  std::mutex mutex_;  // guards the rest
  std::condition_variable_any changed_;
  std::deque<AuditedChoice> waiting_;
  std::vector<AuditedChoice> graded_;
  std::vector<AuditedBeliefs> beliefs_;
  std::map<std::pair<int, int>, Text> left_out_;  // by match and step
  std::set<std::pair<int, int>> rounds_;
  std::set<Phase> met_;
  int decisions_ = 0;
  int finished_ = 0;
  std::optional<BotFault> fault_;
};

void AuditRun::work() {
  try {
    const AuditTable table(plan_);
    for (int match = next_++; match < plan_.matches && !stop_.stop_requested(); match = next_++) {
      play(match, table);
    }
    grade_waiting(true);
  } catch (...) {
    stop();
    throw;
  }
}

void AuditRun::play(int match, const AuditTable& table) {
  const std::uint64_t seed = mix_seed(plan_.seed, static_cast<std::uint64_t>(match));
  const auto kept =
      std::make_shared<KeptPlay>(KeptPlay{{.seed = seed, .history = History(plan_.setup)}});
  History& history = kept->record.history;
  const Seat seat = left_of(Seat::south, match % seat_count);
  WatchedPlayer watched(*table.player, [&](const PlayerView& view, const Decision& decision) {
    note({kept, match, history.length(), seat}, view, decision, table.versus.get());
  });
  PerSeat<Player*> players;
  players[seat] = &watched;
  kept->record.players[seat].kind = to_string(plan_.player);
  std::array<std::optional<TrumpGiver>, 2> mixed;
  for (std::size_t side = 0; side < 2; ++side) {
    const Seat other = left_of(seat, static_cast<int>(side) + 1);
    const bool club = (match / seat_count + static_cast<int>(side)) % 2 == 1;
    const PlayerSpec usual{club ? PlayerSpec::Kind::club : PlayerSpec::Kind::novice};
    players[other] = plan_.field ? table.field[side].get() : &mixed[side].emplace(usual, seat);
    kept->record.players[other].kind = to_string(plan_.field.value_or(usual));
  }
  const auto made = [&](const StepMade& step) {
    if (step.decision != nullptr && step.seat == seat) {
      kept->decisions[history.length() - 1] = *step.decision;
    }
    if (!history.end().turn()) grade_waiting(false);
  };
  try {
    if (!play_match(history, players, seed, made, stop_.get_token())) return;
  } catch (const BotError& error) {
    if (!error.started()) throw;
    const std::lock_guard lock(mutex_);
    if (!fault_) fault_ = {error, *kept};
    stop();
    return;
  }
  const std::lock_guard lock(mutex_);
  if (!stop_.stop_requested()) ++finished_;
  changed_.notify_all();
  if (progress_) progress_(finished_, static_cast<int>(graded_.size()));
}

void AuditRun::note(const AuditPlace& place, const PlayerView& view, const Decision& decision,
                    Player* versus) {
  const bool forced = view.legal.forced();
  std::optional<Move> other;
  if (versus != nullptr && !forced) other = versus->decide(view, {.stop = stop_.get_token()}).move;
  const bool agreed = other && are_equal(view, *other, decision.move);
  std::optional<AuditedBeliefs> beliefs;
  if (!decision.beliefs.empty()) beliefs = judged_beliefs(place, view, decision);
  const std::lock_guard lock(mutex_);
  met_.insert(view.phase);
  rounds_.emplace(place.match, view.round);
  if (beliefs) beliefs_.push_back(std::move(*beliefs));
  if (!decision.left_out.empty()) left_out_[order_of(place)] = decision.left_out;
  if (forced) return;
  ++decisions_;
  if (agreed) return;
  const AuditedMove made{place, decision.move};
  const GradedChoice graded{traits_of(view, decision.move, plan_.voice(decision.why))};
  waiting_.push_back({made, other, view, graded});
  changed_.notify_one();
}

bool AuditRun::grade(AuditedChoice& choice) const {
  const ExplainOptions options{stop_.get_token(), plan_.effort};
  const PlayerView view = std::exchange(choice.view, {});
  const std::optional<Explanation> own = explain_move(view, choice.made.move, options);
  if (!own) return false;
  GradedChoice& graded = choice.graded;
  graded.loss = choice.made.loss = own->loss;
  choice.made.best = own->best;
  if (choice.other) {
    const std::optional<Explanation> other = explain_move(view, *choice.other, options);
    if (!other) return false;
    graded.usual = other->loss;
  }
  graded.is_error = is_error(own->loss, own->margin) && graded.loss > graded.usual;
  choice.made.is_error = graded.is_error;
  if (graded.is_error) graded.idea = own->idea;
  return true;
}

void AuditRun::grade_waiting(bool to_the_end) {
  std::unique_lock lock(mutex_);
  const auto ready = [&] { return !waiting_.empty() || !to_the_end || finished_ == plan_.matches; };
  while (changed_.wait(lock, stop_.get_token(), ready) && !waiting_.empty()) {
    AuditedChoice choice = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    if (stop_.stop_requested() || !grade(choice)) return;
    lock.lock();
    graded_.push_back(std::move(choice));
    if (progress_) progress_(finished_, static_cast<int>(graded_.size()));
  }
}

// The worst of many quick grades are partly luck, so each is graded again with care.
std::vector<AuditExample> AuditRun::examples_for(const AuditResult& result) const {
  std::set<std::size_t> chosen;
  const auto choose = [&](const std::vector<std::size_t>& from, std::size_t count) {
    for (const std::size_t index : from) {
      if (count > 0 && graded_[index].graded.is_error && chosen.insert(index).second) --count;
    }
  };
  std::vector<std::size_t> all(graded_.size());
  std::iota(all.begin(), all.end(), 0);
  // Without `versus` the usual loss is still nothing here.
  std::ranges::stable_sort(all, std::greater{}, [this](std::size_t index) {
    return graded_[index].graded.cost(Audited::differences);
  });
  for (const std::size_t group : result.leading) {
    choose(result.groups[group].members, examples_of_a_group);
  }
  all.resize(std::min(all.size(), static_cast<std::size_t>(plan_.worst)));
  choose(all, all.size());

  const std::vector<std::size_t> indices(chosen.begin(), chosen.end());
  std::vector<AuditExample> examples(indices.size());
  std::atomic<std::size_t> next = 0;
  on_threads(plan_.threads, [&] {
    for (std::size_t at = next++; at < indices.size(); at = next++) {
      const AuditedChoice& choice = graded_[indices[at]];
      AuditExample& example = examples[at] = {choice.made, {}, choice.other};
      const Match before = example.play->record.history.at(example.at);
      example.grade = explain_move(view_of(before, example.seat), choice.made.move,
                                   {.effort = plan_.effort * example_effort_factor})
                          .value();
      const auto group = std::ranges::find_if(result.leading, [&](std::size_t leading) {
        return std::ranges::count(result.groups[leading].members, indices[at]) > 0;
      });
      if (group != result.leading.end()) example.group = *group;
    }
  });
  std::erase_if(examples, [](const AuditExample& example) {
    return !is_error(example.grade.loss, example.grade.margin);
  });
  std::ranges::stable_sort(examples, std::greater{},
                           [](const AuditExample& example) { return example.grade.loss; });
  return examples;
}

AuditResult AuditRun::result() {
  std::ranges::sort(graded_, {}, [](const AuditedChoice& choice) { return order_of(choice.made); });
  AuditResult result{finished_, decisions_, static_cast<int>(graded_.size())};
  std::vector<GradedChoice> choices;
  choices.reserve(graded_.size());
  for (const AuditedChoice& choice : graded_) {
    choices.push_back(choice.graded);
    result.moves.push_back(choice.made);
    result.loss += choice.graded.loss / result.graded;
    result.usual += choice.graded.usual / result.graded;
  }
  if (!plan_.versus) {
    result.usual = result.loss;
    for (GradedChoice& choice : choices) choice.usual = result.usual;
  }
  const Audited audited = plan_.versus ? Audited::differences : Audited::all;
  result.groups = group_losses(choices, audited);
  result.leading = leading_groups(result.groups, choices, audited);
  result.examples = examples_for(result);
  result.figures = {plan_.versus ? to_string(*plan_.versus) : "",
                    plan_.field ? to_string(*plan_.field) : "",
                    label(plan_.setup.rules),
                    plan_.seed,
                    finished_,
                    static_cast<int>(rounds_.size())};
  result.figures.count(choices, audited);
  add_beliefs(std::move(beliefs_), result);
  result.left_out = static_cast<int>(left_out_.size());
  if (!left_out_.empty()) result.left_out_cause = left_out_.begin()->second;
  for (const Phase phase : phases_with_moves) {
    if (!met_.contains(phase)) result.untested.push_back(phase);
  }
  result.fault = std::move(fault_);
  return result;
}

}  // namespace

AuditResult run_audit(const AuditPlan& plan, const AuditProgress& progress,
                      const std::stop_token& stop) {
  AuditRun run(plan, progress);
  const std::stop_callback on_stop(stop, [&run] { run.stop(); });
  on_threads(plan.threads, [&run] { run.work(); });
  return run.result();
}

}  // namespace tric
