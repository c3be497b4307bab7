#include "tool/features/reasoning/analyst.hpp"

#include <algorithm>

#include "engine/notation/rule_choice.hpp"
#include "engine/review/open_tricks.hpp"

namespace tric {
namespace {

constexpr int deals_to_browse = 100;

bool lacks_open_tricks(const Decision& decision) {
  return std::any_of(decision.candidates.begin(), decision.candidates.end(),
                     [](const Candidate& candidate) {
                       return !candidate.open_tricks && candidate.move.phase() >= Phase::discard;
                     });
}

}  // namespace

bool Analyst::computer_is_deciding() const {
  return session_.play.running() && session_.place.step() == session_.place.length() &&
         !session_.play.humans_turn();
}

void Analyst::update() {
  if (!current() || (waiting_ && !computer_is_deciding())) restart();
  beliefs_.poll();
  line_.poll();
  const bool was_busy = figures_.busy();
  if (figures_.poll()) decision_ = figures_.latest();
  if (from_store_ && was_busy && !figures_.busy() && figures_.latest())
    session_.amend_decision(*decision_);
}

void Analyst::restart() {
  const Gate& gate = session_.gate;
  stamp_ = gate.stamp();
  figures_.cancel();
  beliefs_.cancel();
  pick({});
  decision_.reset();
  imagined_.reset();
  effort_ = default_effort;
  const std::optional<Seat> turn = gate.table().turn;
  waiting_ = turn && computer_is_deciding();
  const std::optional<PlayerView> own = gate.own_view();
  if (!own) return;

  beliefs_.start([view = *own](const std::stop_token& stop, const auto& post) {
    Beliefs beliefs{view.seat, belief_map(view), {}};
    if (!stop.stop_requested()) beliefs.deals = sampled_deals(view, deals_to_browse);
    post(std::move(beliefs));
  });
  if (waiting_ || !gate.advises()) return;
  if (const Decision* stored = gate.stored_decision()) decision_ = *stored;
  start_figures(decision_);
}

void Analyst::start_figures(std::optional<Decision> stored) {
  const Gate& gate = session_.gate;
  from_store_ = stored.has_value();
  AnalysisRequest request{.effort = effort_, .thorough = effort_ > default_effort};
  if (const std::optional<Move> made = gate.move_made()) request.include = {*made};
  const auto open = gate.open_match() != nullptr ? std::optional(*gate.open_match()) : std::nullopt;
  if (stored && !(open && lacks_open_tricks(*stored))) return;
  figures_.start(
      [solver = solver_, view = *gate.view(*gate.table().turn), stored = std::move(stored), request,
       open,
       earlier = decision_.value_or(Decision{})](const std::stop_token& stop, const auto& post) {
        // The open-card values do not depend on the effort, so they stay while the rest is refined.
        const auto refined = [&](Decision decision) {
          for (Candidate& candidate : decision.candidates) {
            for (const Candidate& old : earlier.candidates) {
              if (old.move == candidate.move) candidate.open_tricks = old.open_tricks;
            }
          }
          post(decision);
          return decision;
        };
        Decision decision =
            stored ? *stored
                   : refined(analyse(view, request,
                                     {stop, [&](const Decision& so_far) { refined(so_far); }}));
        // One at a time, as each can take a second in No tricks.
        for (Candidate& candidate : decision.candidates) {
          if (!open || candidate.open_tricks) continue;
          fill_open_tricks(*open, {&candidate, 1}, *solver, {.stop = stop});
          if (candidate.open_tricks) post(decision);
        }
      });
}

const Decision* Analyst::decision() const { return current() && decision_ ? &*decision_ : nullptr; }

const Beliefs* Analyst::beliefs() const {
  return current() && beliefs_.latest() ? &*beliefs_.latest() : nullptr;
}

void Analyst::think_longer() {
  if (!current() || !session_.gate.advises()) return;
  effort_ = std::min(std::max(effort_, 300) * 10, max_effort);
  start_figures({});
}

void Analyst::pick(const std::optional<Move>& candidate) {
  picked_ = candidate;
  line_.cancel();
  if (!candidate || !current() || !session_.gate.advises()) return;
  line_.start([view = *session_.gate.view(*session_.gate.table().turn), move = *candidate](
                  const std::stop_token&, const auto& post) { post(likely_line(view, move)); });
}

const LikelyLine* Analyst::line() const {
  return current() && line_.latest() ? &*line_.latest() : nullptr;
}

const SampledDeal* Analyst::imagined() const {
  const auto index = static_cast<std::size_t>(imagined_index().value_or(-1));
  return beliefs() != nullptr && index < beliefs()->deals.size() ? &beliefs()->deals[index]
                                                                 : nullptr;
}

void Analyst::open_imagined() {
  if (imagined() == nullptr) return;
  const PlayerView view = *session_.gate.view(beliefs()->seat);
  const std::optional<Position> position = position_of(view, *imagined());
  if (!position) return;
  Record record;
  for (const Seat seat : all_seats) record.players[seat].name = session_.place.names()[seat];
  record.history = History(position_setup(view.rules));
  record.history.append(*position);
  for (const Card card : session_.gate.table().trick) record.history.append(Move::play(card));
  session_.open(std::move(record));
}

}  // namespace tric
