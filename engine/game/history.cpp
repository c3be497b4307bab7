#include "engine/game/history.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/game/deduction.hpp"
#include "engine/game/settling.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

void check_room(std::size_t lines, int depth) {
  if (lines > max_branches) throw Error(msg("a match can have at most {0} branches", max_branches));
  if (depth > max_branch_depth) {
    throw Error(msg("branches can be nested at most {0} deep", max_branch_depth));
  }
}

void check_count(int count, int length) {
  if (count < 0 || count > length) {
    throw Error(msg("there is no step {0}: the steps go from 0 to {1}", count, length));
  }
}

void check_settled(const Match& match) {
  if (!match.round().is_settled()) throw Error(unknown_hands());
}

}  // namespace

History::History(const Setup& setup) : lines_(1), end_(setup), growing_end_(setup) {}

std::size_t History::index_of(LineId id) const {
  if (lines_.back().id == id) return lines_.size() - 1;  // the one being read or played
  const auto found = std::ranges::find(lines_, id, &Line::id);
  if (found == lines_.end()) throw Error(msg("there is no branch {0}", id));
  return static_cast<std::size_t>(found - lines_.begin());
}

const Line& History::line(LineId id) const { return lines_[index_of(id)]; }

bool History::has_line(LineId id) const {
  return std::ranges::find(lines_, id, &Line::id) != lines_.end();
}

int History::depth(LineId id) const { return id == main_line ? 0 : 1 + depth(line(id).parent); }

LineId History::unused_id() const {
  const LineId highest = std::ranges::max_element(lines_, {}, &Line::id)->id;
  if (highest < std::numeric_limits<LineId>::max()) return highest + 1;
  LineId id = 1;
  while (has_line(id)) ++id;
  return id;
}

LineId History::owner(int index, LineId id) const {
  while (id != main_line && index < line(id).fork) id = line(id).parent;
  return id;
}

const Step& History::step(int index, LineId id) const {
  const Line& own = line(owner(index, id));
  return own.steps.at(static_cast<std::size_t>(index - own.fork));
}

std::vector<Step> History::path(LineId id) const {
  const Line& own = line(id);
  if (id == main_line) return own.steps;
  std::vector<Step> steps = path(own.parent);
  steps.resize(static_cast<std::size_t>(own.fork));
  steps.insert(steps.end(), own.steps.begin(), own.steps.end());
  return steps;
}

Match History::at(int count, LineId id) const {
  check_count(count, length(id));
  const Line& own = line(owner(count - 1, id));
  Match match = own.id == main_line ? Match(setup()) : at(own.fork, own.parent);
  for (std::size_t i = 0; match.steps() < count; ++i) match.apply(own.steps[i], Deduce::no);
  return match;
}

History History::prefix(int count, LineId id) const {
  History start(setup());
  start.end_ = at(count, id);
  start.lines_.front().steps = path(id);
  start.lines_.front().steps.resize(static_cast<std::size_t>(count));
  return start;
}

Match& History::end_of(LineId id) {
  if (id != main_line && id != growing_) {
    growing_end_ = at(length(id), id);
    growing_ = id;
  }
  return id == main_line ? end_ : growing_end_;
}

void History::append(const Step& step, LineId id, Deduce deduce) {
  Match& end = end_of(id);
  const auto* move = std::get_if<Move>(&step);
  if (move == nullptr || move->kind != Move::Kind::play) deduce = Deduce::yes;
  if (move != nullptr && end.round().deal().unseen) {
    const PartRound& round = end.round();
    const bool last_card =
        round.trick().size + 1 == seat_count && round.finished_tricks().size() + 1 == hand_size;
    if (!move->is_known() || (last_card && !round.whole())) {
      const bool own_deal = round_start(length(id), id) >= line(id).fork;
      if (!own_deal && !move->is_known()) throw Error(msg("this move must name its card"));
      if (own_deal && last_card && !end.refusal(*move, deduce))
        return settle_with(*move, round, id);
    }
  }
  end.apply(step, deduce);
  lines_[index_of(id)].steps.push_back(step);
}

void History::confirm(LineId id) {
  const PartRound& round = end_of(id).round();
  if (round.phase() == Phase::play && !round.whole()) Deduction(round).require_possible();
}

void History::settle_with(const Move& last_card, PartRound round, LineId id) {
  const int start = round_start(length(id), id);
  const Line& own = line(id);
  std::vector<Move> moves;
  for (const Step& step :
       std::span(own.steps).last(static_cast<std::size_t>(own.length() - start - 1))) {
    moves.push_back(std::get<Move>(step));
  }
  moves.push_back(last_card);
  round.apply(last_card);
  replace_steps(start, settled_round(round, moves), id, Deduce::no);
}

void History::replace_steps(int index, const std::vector<Step>& steps, LineId id, Deduce deduce) {
  // A replay of the earlier rounds would make a match cost as the square of its length.
  const bool deals_again = !steps.empty() && std::holds_alternative<Deal>(steps.front()) &&
                           index < length(id) && index == round_start(length(id), id) &&
                           std::holds_alternative<Deal>(step(index, id));
  Match match = deals_again ? end_of(id) : at(index, id);
  if (deals_again) match.deal_again(std::get<Deal>(steps.front()), length(id) - index - 1);
  for (const Step& step : std::span(steps).subspan(deals_again ? 1 : 0)) match.apply(step, deduce);
  Line& own = lines_[index_of(id)];
  own.steps.resize(static_cast<std::size_t>(index - own.fork));
  own.steps.insert(own.steps.end(), steps.begin(), steps.end());
  (id == main_line ? end_ : growing_end_) = std::move(match);
  growing_ = id;
}

void History::retell(int index, const std::vector<Step>& steps, LineId id) {
  check_count(index, length(id));
  if (index < line(id).fork || (id != main_line && index == line(id).fork && steps.empty())) {
    throw Error(msg("a branch can't change the steps that it shares"));
  }
  for (const Line& other : lines_) {
    if (other.id == main_line || other.parent != id || other.fork <= index) continue;
    throw Error(
        msg("branch {0} leaves this round: delete it before the round is changed", other.id));
  }
  replace_steps(index, steps, id, Deduce::yes);
}

int History::round_start(int count, LineId id) const {
  const Line& own = line(owner(count - 1, id));
  for (int index = count - 1; index >= own.fork; --index) {
    if (!std::holds_alternative<Move>(own.steps.at(static_cast<std::size_t>(index - own.fork)))) {
      return index;
    }
  }
  return own.id == main_line ? 0 : round_start(own.fork, own.parent);
}

void History::advance(const Step& step) {
  const int fork = length();
  append(step);
  for (Line& overtaken : lines_) {
    if (overtaken.id == main_line || overtaken.parent != main_line || overtaken.fork != fork ||
        overtaken.steps.front() != step ||
        (overtaken.steps.size() == 1 && !overtaken.comment.empty())) {
      continue;
    }
    overtaken.steps.erase(overtaken.steps.begin());
    ++overtaken.fork;
    for (Line& child : lines_) {
      if (child.parent == overtaken.id && child.fork == overtaken.fork) child.parent = main_line;
    }
  }
  std::erase_if(lines_, [](const Line& l) { return l.steps.empty(); });
  growing_ = main_line;
}

LineId History::branch(LineId from, int fork, const Step& first, std::optional<LineId> wanted) {
  Match match = at(fork, from);
  check_settled(match);
  if (const auto* move = std::get_if<Move>(&first); move != nullptr && !move->is_known()) {
    throw Error(msg("this move must name its card"));
  }
  match.apply(first);
  const LineId parent = owner(fork - 1, from);
  check_room(lines_.size(), depth(parent) + 1);
  const LineId id = wanted.value_or(unused_id());
  if (id < 0 || has_line(id)) throw Error(msg("the branch number {0} is already in use", id));
  lines_.push_back({id, parent, fork, {first}, {}});
  growing_ = id;
  growing_end_ = std::move(match);
  return id;
}

void History::set_comment(LineId id, std::string comment) {
  lines_[index_of(id)].comment = std::move(comment);
}

void History::remove(LineId id) {
  if (index_of(id) == 0) throw Error(msg("the main line can't be deleted"));
  std::vector<LineId> gone{id};
  for (const Line& other : lines_) {
    if (std::ranges::find(gone, other.parent) != gone.end()) gone.push_back(other.id);
  }
  std::erase_if(lines_, [&](const Line& l) { return std::ranges::find(gone, l.id) != gone.end(); });
  growing_ = main_line;
}

LineId History::take_back(int count) {
  check_count(count, length() - 1);
  check_settled(at(count));
  const auto moves_over = [&](const Line& l) { return l.parent == main_line && l.fork > count; };
  int deepest = 1;
  for (const Line& other : lines_) {
    // The line that owns step `count` of this one tells whether it leaves the main line later.
    if (other.id != main_line && owner(count, other.id) == main_line) {
      deepest = std::max(deepest, depth(other.id) + 1);
    }
  }
  check_room(lines_.size(), deepest);

  const LineId id = unused_id();
  end_ = at(count);
  for (Line& other : lines_) {
    if (moves_over(other)) other.parent = id;
  }
  std::vector<Step>& kept = lines_.front().steps;
  Line withdrawn{id, main_line, count, {kept.begin() + count, kept.end()}, {}};
  kept.resize(static_cast<std::size_t>(count));
  lines_.insert(lines_.begin() + 1, std::move(withdrawn));
  return id;
}

}  // namespace tric
