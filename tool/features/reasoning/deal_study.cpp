#include "tool/features/reasoning/deal_study.hpp"

#include <algorithm>

#include "engine/ai/belief/knowledge.hpp"
#include "tool/bots/players.hpp"

namespace tric {
namespace {

MovePair pair_asked(const DealTable& table, const DealQuestion& question) {
  const auto column_of = [&](const std::optional<Move>& move) {
    return move ? table.column_of(*move) : std::nullopt;
  };
  const std::size_t one = column_of(question.one).value_or(0);
  const std::size_t other = column_of(question.other).value_or(one);
  if (other != one || table.columns().size() == 1) return {one, other};
  return {one, one == 0 ? 1U : 0U};
}

std::shared_ptr<const DealAnswer> answer_to(const DealQuestion& question, const Decision& decision,
                                            const DealTable& table) {
  constexpr std::size_t most_charted = 4;
  DealAnswer found{decision.player, table, question, table.skipped(),
                   rows_where(table, question.wishes)};
  found.share = share_of(table, found.rows);
  found.pair = pair_asked(table, question);
  for (std::size_t column = 0; column < table.columns().size(); ++column) {
    found.figures.push_back(figures_of(table, found.rows, column));
  }
  found.telling = telling_cards(table, found.rows, found.pair);
  found.beliefs = beliefs_among(table, found.rows);
  for (const std::size_t column :
       std::vector<std::size_t>{found.pair.one, found.pair.other, 0, 1, 2, 3}) {
    if (column < found.figures.size() && found.figures[column].points &&
        found.charted.size() < most_charted && std::ranges::count(found.charted, column) == 0) {
      found.charted.push_back(column);
    }
  }
  found.course = course_of(table, found.rows, found.charted);
  if (question.sorted) sort_by_gap(table, found.pair, found.rows);
  return std::make_shared<const DealAnswer>(std::move(found));
}

// The exact values, which come in later, change nothing here.
bool same_search(const Decision& one, const Decision& other) {
  return one.seed == other.seed && one.player == other.player &&
         std::ranges::equal(one.candidates, other.candidates,
                            [](const Candidate& a, const Candidate& b) {
                              return a.move == b.move && a.deals == b.deals;
                            });
}

}  // namespace

void DealStudy::update(const Decision* decision) {
  if (!is_open()) {
    if (stamp_) close();
    return;
  }
  if (work_.poll() && work_.latest()->answer) {
    answer_ = work_.latest()->answer;
    if (std::exchange(redraws_, false)) opened_.clear();
  }
  // A search that is still going on is caught up with whenever there is nothing else to do.
  if (decision != nullptr && !work_.busy() && !replay_ &&
      !(decision_ && same_search(*decision, *decision_))) {
    decision_ = *decision;
    redraws_ = true;
    start();
  } else if (decision_ && question_ != asked_) {
    start();
  }
}

void DealStudy::start() {
  asked_ = question_;
  work_.start([view = *session_.gate.own_view(), decision = *decision_, question = question_,
               earlier = redraws_ ? nullptr : answer_](const std::stop_token& stop,
                                                       const auto& post) {
    const auto report = [&](std::size_t done, std::size_t all) {
      post(Report{nullptr, static_cast<double>(done) / static_cast<double>(all)});
    };
    DealTable table = earlier ? earlier->table
                              : DealTable(view, decision, model_behind(decision), {stop, report});
    if (stop.stop_requested()) return;
    for (const Move& move : question.added) table.add(move, {stop, report});
    if (question.every_cell) {
      constexpr std::size_t looks = 12;
      std::size_t next_look = 0;
      table.fill({stop, [&](std::size_t done, std::size_t all) {
                    if (done < next_look) return;
                    next_look = done + all / looks;
                    post(Report{answer_to(question, decision, table),
                                static_cast<double>(done) / static_cast<double>(all)});
                  }});
    }
    if (!stop.stop_requested()) post(Report{answer_to(question, decision, table), 1});
  });
}

std::optional<double> DealStudy::progress() const {
  if (!work_.busy()) return std::nullopt;
  return work_.latest() ? work_.latest()->done : 0;
}

void DealStudy::open(const std::optional<Move>& other) {
  if (is_open() || !session_.gate.advises()) return;
  close();
  stamp_ = session_.gate.stamp();
  ++opening_;
  question_.other = other;
}

void DealStudy::close() {
  work_.cancel();
  stamp_.reset();
  decision_.reset();
  question_ = {};
  answer_.reset();
  opened_.clear();
  replay_.reset();
}

void DealStudy::compare(const Move& one, const Move& other, bool sorted) {
  question_.one = one;
  question_.other = other;
  question_.sorted = sorted;
}

void DealStudy::add_move(const Move& move) {
  if (std::ranges::count(question_.added, move) == 0) question_.added.push_back(move);
  question_.other = move;
}

void DealStudy::wish(const Wish& wish) {
  const auto claims_card = [](const Wish& each) {
    return each.cards().size() == 1 && !each.allows(0);
  };
  std::erase_if(question_.wishes, [&](const Wish& old) {
    return old.cards() == wish.cards() &&
           (old.seat() == wish.seat() || (claims_card(old) && claims_card(wish)));
  });
  question_.wishes.push_back(wish);
}

void DealStudy::cycle(Card card) {
  if (!is_open()) return;
  const ai::Knowledge known(*session_.gate.own_view());
  std::size_t next = 0;
  for (std::size_t place = 0; place < ai::aside; ++place) {
    if (std::ranges::count(question_.wishes, Wish::holds(known.opponent(place), card)) > 0) {
      next = place + 1;
    }
  }
  std::erase_if(question_.wishes, [card](const Wish& old) { return old.cards() == CardSet{card}; });
  while (next < ai::aside && known.barred[next].contains(card)) ++next;
  if (next < ai::aside) wish(Wish::holds(known.opponent(next), card));
}

std::optional<DealTable::Cell> DealStudy::cell(std::size_t row, std::size_t column) const {
  const std::vector<DealTable::Cell>& cells = answer_->table.columns()[column].cells;
  if (row < cells.size()) return cells[row];
  const auto found = opened_.find({row, column});
  return found != opened_.end() ? std::optional(found->second) : std::nullopt;
}

void DealStudy::open_cell(std::size_t row, std::size_t column) {
  if (answer() == nullptr) return;
  const DealTable& table = answer_->table;
  if (row >= table.deals().size() || column >= table.columns().size()) return;
  replay_ = CellReplay(table, row, table.columns()[column].move);
  opened_[{row, column}] = replay_->result();
}

void DealStudy::seek(int step) {
  if (replay_) replay_->seek(step);
}

void DealStudy::open_as_match() {
  if (replay() == nullptr) return;
  Record record{.history = replay_->history()};
  for (const Seat seat : all_seats) record.players[seat].name = session_.place.names()[seat];
  session_.open(std::move(record), replay_->table().step);
}

}  // namespace tric
