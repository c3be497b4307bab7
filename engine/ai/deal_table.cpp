#include "engine/ai/deal_table.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ai/belief/sampler.hpp"
#include "engine/ai/expert.hpp"
#include "engine/ai/policy_player.hpp"
#include "engine/ai/search/search.hpp"
#include "engine/ai/turn.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

PlayerView seeded_by(const Decision& decision, PlayerView view) {
  view.seed = decision.seed;
  return view;
}

// A card to play, and those that are equal to it. None for any other move.
CardSet run_played(const ai::ImaginedRound& round, const Move& move) {
  if (move.kind != Move::Kind::play) return {};
  const ai::Pickable options(round);
  const CardSet not_above = CardSet::below(move.card()) | move.cards;
  return options.equal_to((options.distinct() & not_above).last());
}

// Of equal cards the search plays only the lowest, and its result stands for them all.
Move tried_for(const Move& move, CardSet run) { return run.any() ? Move::play(run.first()) : move; }

// False on a stop.
bool goes_on(const Labour& labour, std::size_t done, std::size_t all) {
  constexpr std::size_t between_reports = 1024;
  give_way();
  if (labour.progress && done > 0 && done % between_reports == 0) labour.progress(done, all);
  return !labour.stop.stop_requested();
}

}  // namespace

bool has_deals(const Decision& decision) {
  const bool searched =
      decision.player.starts_with("expert") || decision.player.starts_with("club");
  return searched && decision.deals > 0 && !made_by_another_version(decision);
}

DealPlan plan_of(const Decision& decision, std::shared_ptr<const ai::Model> model) {
  // Only here can the version of a player's own weights be checked.
  if (!has_deals(decision) || (!parse_player(decision.player).weights.empty() &&
                               (!model || decision.version != version_with(*model)))) {
    throw Error(msg("the deals of this decision can't be drawn again: other weights made it"));
  }
  const auto deals = static_cast<std::size_t>(decision.deals);
  return {deals, {}, deals, inferences_of(parse_player(decision.player)), std::move(model)};
}

struct DealTable::Source {
  Source(PlayerView seen, const DealPlan& plan, const Labour& labour)
      : own_model(plan.model),
        model(own_model ? *own_model : ai::fitted_model()),
        view(std::move(seen)),
        sampler(model, view, plan.inferences) {
    const std::size_t searched = plan.wishes.empty() ? plan.count : plan.searched;
    for (std::size_t number = 0;
         number < searched && deals.size() < plan.count && goes_on(labour, number, searched);
         ++number) {
      const SampledDeal deal = sampler.next();
      if (all_met(plan.wishes, deal.hands)) keep(deal, number);
    }
    if (!plan.wishes.empty() && deals.size() < plan.count) deal_to_wishes(plan, labour);
  }

  void deal_to_wishes(const DealPlan& plan, const Labour& labour) {
    try {
      ai::Sampler wishful(model, view, plan.inferences, plan.wishes);
      for (std::size_t number = plan.searched;
           deals.size() < plan.count && goes_on(labour, deals.size(), plan.count); ++number) {
        keep(wishful.next(), number);
      }
    } catch (const Error&) {
      throw Error(
          msg("no deal fits both what {0} knows and this: {1}", view.seat, words_of(plan.wishes)));
    }
  }

  void keep(const SampledDeal& deal, std::size_t number) {
    deals.push_back(deal);
    numbers.push_back(number);
  }

  ai::PlayOut play_out_of(std::size_t row, const Move& move) const {
    const ai::ImaginedRound round = sampler.table_with(deals.at(row));
    return {round, ai::noise_for(view, numbers[row]), tried_for(move, run_played(round, move))};
  }
  Cell cell_of(const ai::PlayOut& over) const {
    return {static_cast<std::int8_t>(over.table.points_of(view.seat)),
            static_cast<std::int8_t>(over.table.play.taken[view.seat])};
  }

  std::shared_ptr<const ai::Model> own_model;
  const ai::Model& model;
  PlayerView view;
  ai::Sampler sampler;
  std::vector<SampledDeal> deals;
  std::vector<std::size_t> numbers;  // in the search's stream
};

DealTable::DealTable(const PlayerView& view, const DealPlan& plan, const Labour& labour) {
  require_turn(view);
  source_ = std::make_shared<const Source>(view, plan, labour);
}

DealTable::DealTable(const PlayerView& view, const Decision& decision,
                     std::shared_ptr<const ai::Model> own_model, const Labour& labour)
    : DealTable(seeded_by(decision, view), plan_of(decision, std::move(own_model)), labour) {
  std::vector<Move> moves;
  for (const Candidate& candidate : decision.candidates) {
    require_legal(view, candidate.move);
    moves.push_back(candidate.move);
  }
  const ai::ImaginedRound& now = source_->sampler.knowledge().now;
  const std::vector<ai::Entrant> entrants = entrants_for(model(), view, now, moves);
  std::vector<std::size_t> due;
  for (const Candidate& candidate : decision.candidates) {
    const auto entrant = std::ranges::find(entrants, candidate.move, &ai::Entrant::move);
    if (entrant == entrants.end()) continue;
    columns_.push_back({entrant->move, entrant->equals, entrant->later,
                        policy_score(model(), now, entrant->move).chance});
    due.push_back(std::min(static_cast<std::size_t>(candidate.deals), deals().size()));
  }
  play(due, labour);
  if (!labour.stop.stop_requested()) find_anchor(decision);
}

// A decision does not name the two, but only they give its highest value. The anchor is its move
// or, where that was chosen to win the match, the next.
void DealTable::find_anchor(const Decision& decision) {
  double highest = -HUGE_VAL;
  for (const Candidate& each : decision.candidates) {
    highest = std::max(highest, each.value.value_or(highest));
  }
  const auto points_in = [](const Column& column) {
    return [&column](std::size_t row) { return column.cells[row].points; };
  };
  constexpr double stored_precision = 1e-4;
  double nearest = HUGE_VAL;
  for (std::size_t anchor = 0; anchor < std::min<std::size_t>(columns_.size(), 2); ++anchor) {
    for (std::size_t leader = 0; leader < columns_.size() && nearest > stored_precision; ++leader) {
      const Column& own = columns_[anchor];
      if (own.cells.empty() || columns_[leader].cells.size() < deals().size()) continue;
      const ideas::Estimate value = ai::by_the_leader(
          [this](std::size_t row) { return deals()[row].weight; }, own.cells.size(), points_in(own),
          deals().size(), points_in(columns_[leader]));
      const double off = std::abs(value.mean + own.later - highest);
      if (off >= nearest) continue;
      nearest = off;
      anchor_ = anchor;
      leader_ = leader;
    }
  }
}

std::size_t DealTable::add(const Move& move, const Labour& labour) {
  require_legal(view(), move);
  const auto index =
      static_cast<std::size_t>(std::ranges::find(columns_, move, &Column::move) - columns_.begin());
  if (index == columns_.size()) {
    for (Column& column : columns_) std::erase(column.equals, move);
    columns_.push_back(
        {.move = move,
         .later = entrants_of(model(), view(), {&move, 1}).front().later,
         .prior = policy_score(model(), source_->sampler.knowledge().now, move).chance});
  }
  std::vector<std::size_t> due(columns_.size());
  due[index] = deals().size();
  play(due, labour);
  return index;
}

void DealTable::fill(const Labour& labour) {
  play(std::vector(columns_.size(), deals().size()), labour);
}

// A few deals at a time, so that a stop leaves the columns alike.
void DealTable::play(const std::vector<std::size_t>& due, const Labour& labour) {
  const std::size_t all = deals().size();
  std::vector<ai::PlayOut> batch;
  for (std::size_t first = 0; first < all && goes_on(labour, first, all); first += ai::batch_size) {
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      Column& column = columns_[index];
      batch.clear();
      for (std::size_t row = column.cells.size();
           row < std::min(first + ai::batch_size, due[index]); ++row) {
        batch.push_back(source_->play_out_of(row, column.move));
      }
      play_out(model(), batch);
      for (const ai::PlayOut& over : batch) column.cells.push_back(source_->cell_of(over));
    }
  }
}

std::size_t DealTable::skipped() const {
  std::size_t count = 0;
  for (const Column& column : columns_) count += deals().size() - column.cells.size();
  return count;
}

const PlayerView& DealTable::view() const { return source_->view; }
const ai::Model& DealTable::model() const { return source_->model; }
const std::vector<SampledDeal>& DealTable::deals() const { return source_->deals; }

std::optional<std::size_t> DealTable::column_of(const Move& move) const {
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    const Column& column = columns_[index];
    if (column.move == move || std::ranges::count(column.equals, move) > 0) return index;
  }
  return std::nullopt;
}

ai::ImaginedRound DealTable::start(std::size_t row) const {
  return source_->sampler.table_with(deals().at(row));
}

DealTable::Cell DealTable::cell(std::size_t row, const Move& move) const {
  return source_->cell_of(play_out_one(model(), source_->play_out_of(row, move)));
}

std::vector<std::vector<LineStep>> DealTable::lines(std::size_t first, std::size_t count,
                                                    const Move& move) const {
  std::vector<std::vector<LineStep>> found(count);
  std::vector<ai::PlayOut> batch;
  for (std::size_t index = 0; index < count; ++index) {
    batch.push_back(source_->play_out_of(first + index, move));
    batch.back().steps = &found[index];
  }
  play_out(model(), batch);
  // The cards of the run that are kept take each other's places, in their order.
  const CardSet run = run_played(source_->sampler.knowledge().now, move);
  for (std::vector<LineStep>& line : found) {
    for (LineStep& step : line) {
      if ((step.move.cards & run).empty()) continue;
      const int below = (run & CardSet::below(step.move.card())).size();
      step.move = below == 0 ? move : Move::play((run - move.cards).nth(below - 1));
    }
  }
  return found;
}

std::vector<LineStep> DealTable::steps(std::size_t row, const Move& move) const {
  return std::move(lines(row, 1, move).front());
}

}  // namespace tric
