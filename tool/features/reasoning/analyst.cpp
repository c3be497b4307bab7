#include "tool/features/reasoning/analyst.hpp"

#include <algorithm>

#include "engine/ai/deal_table.hpp"
#include "engine/review/open_tricks.hpp"

namespace tric {
namespace {

bool lacks_open_tricks(const Decision& decision) {
  return std::any_of(decision.candidates.begin(), decision.candidates.end(),
                     [](const Candidate& candidate) {
                       return !candidate.open_tricks && candidate.move.phase() >= Phase::discard;
                     });
}

// The open-card values do not depend on who weighs the moves, or for how long.
void copy_open_tricks(const Decision& from, Decision& to) {
  for (const Candidate& solved : from.candidates) {
    const auto same = std::ranges::find(to.candidates, solved.move, &Candidate::move);
    if (solved.open_tricks && same != to.candidates.end()) same->open_tricks = solved.open_tricks;
  }
}

// The move made and, of the many discards, another player's favourites.
std::vector<Move> moves_to_weigh(const PlayerView& view, std::optional<Move> made,
                                 const std::optional<Decision>& stored) {
  constexpr std::size_t most_discards = 6;
  std::vector<Move> moves;
  if (made) moves.push_back(*made);
  if (!stored || view.phase != Phase::discard || has_deals(*stored)) return moves;
  for (const Candidate& candidate : stored->candidates) {
    if (moves.size() < most_discards && candidate.move != made && view.legal.allows(candidate.move))
      moves.push_back(candidate.move);
  }
  return moves;
}

}  // namespace

bool by_the_built_in_search(const Decision& decision) {
  return has_deals(decision) && decision.player.find("weights=") == std::string::npos;
}

bool Analyst::computer_is_deciding() const {
  return session_.play.running() && session_.place.step() == session_.place.length() &&
         !session_.play.humans_turn();
}

void Analyst::update() {
  if (!current() || (waiting_ && !computer_is_deciding())) restart();
  beliefs_.poll();
  line_.poll();
  const bool was_busy = figures_.busy();
  const bool fresh = figures_.poll();
  const bool done = was_busy && !figures_.busy();
  if ((fresh || done) && figures_.latest()) take_figures(done);
  spreads_.poll();
  if (!figures_.busy() && std::exchange(spreads_due_, false)) start_spreads();
}

// A decision keeps no play-outs, so they are played again; of a long search, only the first.
void Analyst::start_spreads() {
  constexpr int most_deals = 5000;
  if (decision() == nullptr || !by_the_built_in_search(*decision())) return;
  Decision shortened = *decision();
  shortened.deals = std::min(shortened.deals, most_deals);
  spreads_.start(
      [view = *session_.gate.own_view(), shortened](const std::stop_token& stop, const auto& post) {
        const DealTable table(view, shortened, nullptr, {stop});
        if (stop.stop_requested()) return;
        const Rows rows = rows_where(table, {});
        Spreads spreads;
        for (const Candidate& candidate : shortened.candidates) {
          if (const std::optional<std::size_t> column = table.column_of(candidate.move))
            spreads.emplace_back(candidate.move, figures_of(table, rows, *column));
        }
        post(std::move(spreads));
      });
}

void Analyst::take_figures(bool done) {
  expert_ = figures_.latest();
  if (!stored_) return;
  copy_open_tricks(*expert_, *stored_);
  const Decision* kept = session_.gate.stored_decision();
  if (done && kept != nullptr && *kept != *stored_) session_.amend_decision(*stored_);
}

void Analyst::restart() {
  const Gate& gate = session_.gate;
  stamp_ = gate.stamp();
  figures_.cancel();
  spreads_.cancel();
  spreads_due_ = false;
  beliefs_.cancel();
  pick({});
  stored_.reset();
  expert_.reset();
  priors_.clear();
  effort_ = default_effort;
  const std::optional<Seat> turn = gate.table().turn;
  waiting_ = turn && computer_is_deciding();
  const std::optional<PlayerView> own = gate.own_view();
  if (!own) return;

  beliefs_.start([view = *own](const std::stop_token&, const auto& post) {
    post(Beliefs{view.seat, belief_map(view), std::make_shared<BeliefJudge>(view)});
  });
  if (waiting_ || !gate.advises()) return;
  priors_ = policy_scores(*own);
  if (const Decision* stored = gate.stored_decision()) {
    stored_ = *stored;
    if (has_deals(*stored)) expert_ = stored_;
    if (!stored->log.empty()) log_met_in_ = session_.place.opening();
  }
  start_figures();
}

void Analyst::start_figures() {
  spreads_.cancel();
  spreads_due_ = true;
  const Gate& gate = session_.gate;
  const PlayerView view = *gate.view(*gate.table().turn);
  const bool longer = effort_ > default_effort;
  const AnalysisRequest request{effort_, moves_to_weigh(view, gate.move_made(), stored_), longer};
  const auto open = gate.open_match() != nullptr ? std::optional(*gate.open_match()) : std::nullopt;
  const bool known = expert_ && !longer;
  if (known && !(open && lacks_open_tricks(*expert_))) return;
  figures_.start([=, solver = solver_, earlier = expert_ ? *expert_ : stored_.value_or(Decision{})](
                     const std::stop_token& stop, const auto& post) {
    const auto refined = [&](Decision decision) {
      copy_open_tricks(earlier, decision);
      post(decision);
      return decision;
    };
    Decision decision =
        known ? earlier
              : refined(analyse(view, request,
                                {stop, [&](const Decision& so_far) { refined(so_far); }}));
    // One at a time, as each can take a second in No tricks, and the move made first.
    for (const bool asked_for : {true, false}) {
      for (Candidate& candidate : decision.candidates) {
        const bool included = std::ranges::count(request.include, candidate.move) > 0;
        if (!open || candidate.open_tricks || included != asked_for) continue;
        fill_open_tricks(*open, {&candidate, 1}, *solver, {.stop = stop});
        if (candidate.open_tricks) post(decision);
      }
    }
  });
}

const Decision* Analyst::decision() const { return is_stored() ? &*stored_ : expert(); }

const Decision* Analyst::expert() const {
  if (is_stored() && has_deals(*stored_)) return &*stored_;
  return current() && expert_ ? &*expert_ : nullptr;
}

const Beliefs* Analyst::beliefs() const {
  return current() && beliefs_.latest() ? &*beliefs_.latest() : nullptr;
}

void Analyst::think_longer() {
  if (!current() || !session_.gate.advises()) return;
  effort_ = std::min(std::max(effort_, 300) * 10, max_effort);
  if (stored_ && has_deals(*stored_)) stored_.reset();
  start_figures();
}

void Analyst::pick(const std::optional<Move>& candidate) {
  picked_ = candidate;
  line_.cancel();
  if (!candidate || !current() || !session_.gate.advises()) return;
  const auto seed = expert() != nullptr ? std::optional(expert()->seed) : std::nullopt;
  line_.start([view = *session_.gate.view(*session_.gate.table().turn, seed), move = *candidate](
                  const std::stop_token&, const auto& post) { post(likely_line(view, move)); });
}

const LikelyLine* Analyst::line() const {
  return current() && line_.latest() ? &*line_.latest() : nullptr;
}

std::optional<double> Analyst::prior(const Move& move) const {
  const auto found = std::ranges::find(priors_, move, &PolicyScore::move);
  return current() && found != priors_.end() ? std::optional(found->chance) : std::nullopt;
}

const MoveFigures* Analyst::spread(const Move& move) const {
  if (!current() || !spreads_.latest()) return nullptr;
  const Spreads& spreads = *spreads_.latest();
  const auto found = std::ranges::find(spreads, move, &Spreads::value_type::first);
  return found != spreads.end() ? &found->second : nullptr;
}

}  // namespace tric
