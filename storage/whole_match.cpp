#include "storage/whole_match.hpp"

#include <algorithm>

#include "engine/game/real_round.hpp"
#include "storage/variants.hpp"

namespace tric {
namespace {

// Gives `into` the decisions and reviews of `from` for the steps that it has too.
void carry_over(WholeMatch& into, const WholeMatch& from) {
  const History& history = into.record.history;
  for (const Line& line : from.record.history.lines()) {
    auto decision = from.decisions.lower_bound({line.id, 0});
    const auto last = from.decisions.upper_bound({line.id, line.length()});
    const auto review = from.reviews.find(line.id);
    if (decision == last && review == from.reviews.end()) continue;

    const std::vector<Step> path = from.record.history.path(line.id);
    const Reach heir = nearest_line(history, path, line.id);
    for (; decision != last && decision->first.second < heir.steps; ++decision) {
      const int index = decision->first.second;
      into.decisions.try_emplace({history.owner(index, heir.line), index}, decision->second);
    }

    const Reach reviewed =
        line.id == main_line ? Reach{main_line, shared_steps(path, history.path())} : heir;
    if (review == from.reviews.end() || reviewed.steps <= line.fork) continue;
    Review standing = review->second;
    shorten(standing, reviewed.steps);
    const auto [own, added] = into.reviews.try_emplace(reviewed.line, standing);
    if (!added && standing.steps > own->second.steps) own->second = std::move(standing);
  }
}

bool has_other_main_line(const Record& one, const Record& other) {
  return one.history.line(main_line).steps != other.history.line(main_line).steps;
}

bool is_over(const Record& record) { return record.history.end().phase() == Phase::over; }

// A real game's round is told anew with each entry, so its steps don't show which state is later.
bool has_all_entries(const Record& one, const Record& other) {
  if (!one.is_from_real_table()) return false;
  const int start = other.history.round_start(other.history.length());
  if (shared_steps(one.history.path(), other.history.path()) < start) return false;
  if (one.history.round_start(one.history.length()) > start) return true;
  const std::optional<RealRound> later = RealRound::of(one.history);
  const std::optional<RealRound> earlier = RealRound::of(other.history);
  return later && earlier && later->start() == start &&
         std::ranges::mismatch(earlier->entries(), later->entries()).in1 ==
             earlier->entries().end();
}

// Help that comes to light later can't change a result that already stands.
AidSet aids_of_both(const Record& stored, const Record& offered) {
  AidSet aids = stored.aids;
  if (is_over(stored)) return aids;
  for (const Aid aid : all_aids) {
    if (offered.aids.contains(aid)) aids.add(aid);
  }
  return aids;
}

bool absorb_lines(WholeMatch& kept, const WholeMatch& offered, LineMap placed) {
  kept.record.aids = aids_of_both(kept.record, offered.record);
  if (!merge_into(kept.record, offered.record, std::move(placed))) return false;
  if (!kept.record.seed) kept.record.seed = offered.record.seed;
  carry_over(kept, offered);
  kept.attempts.absorb(offered.attempts);
  return true;
}

// As absorb(), but for the main line.
bool absorb_words(WholeMatch& kept, const WholeMatch& offered) {
  const LineId line = nearest_line(kept.record.history, offered.record.history.path()).line;
  return absorb_lines(kept, offered, {{main_line, line}});
}

bool has_main_line_of(const Record& one, const Record& other) {
  return nearest_line(one.history, other.history.path()).steps == other.history.length();
}

bool has_gone_further(const WholeMatch& one, const WholeMatch& other) {
  const Record& a = one.record;
  const Record& b = other.record;
  if (!has_other_main_line(a, b) || has_all_entries(b, a)) return false;
  if (is_over(a) != is_over(b)) return is_over(a);
  if (has_all_entries(a, b)) return true;
  // Two tellings of one real game: the later has been corrected.
  if (b.is_from_real_table()) return one.hold.revision > other.hold.revision;
  return !is_over(b) && has_main_line_of(a, b) && !has_main_line_of(b, a);
}

void drop_withdrawn(WholeMatch& match, const Record& base, const Record& other) {
  Record rest = match.record;
  drop_withdrawn(rest, base, other);
  match.revise(std::move(rest));
}

}  // namespace

void shorten(Review& review, int steps) {
  review.steps = std::min(review.steps, steps);
  std::erase_if(review.grades, [steps](const Grade& grade) { return grade.step > steps; });
}

void WholeMatch::revise(Record changed) {
  std::erase_if(changed.notes,
                [&](const Note& note) { return !changed.history.has_line(note.line); });
  const WholeMatch before{hold, std::exchange(record, std::move(changed)),
                          std::exchange(decisions, {}), std::exchange(reviews, {})};
  carry_over(*this, before);
}

bool absorb(WholeMatch& kept, const WholeMatch& offered) { return absorb_lines(kept, offered, {}); }

bool reconcile(WholeMatch& own, WholeMatch& other) {
  const AidSet aids = aids_of_both(own.record, other.record);
  const std::string title = (own.record.title.empty() ? other : own).record.title;
  if (has_gone_further(other, own)) {
    std::swap(own.record, other.record);
    std::swap(own.record.date, other.record.date);
    std::swap(own.decisions, other.decisions);
    std::swap(own.reviews, other.reviews);
    other.hold.revision = own.hold.revision;
  }
  WholeMatch both = own;
  const bool fits =
      has_all_entries(own.record, other.record) ? absorb_words(both, other) : absorb(both, other);
  if (fits) own = std::move(both);
  own.record.title = title;
  own.record.aids = aids;
  return fits;
}

std::optional<WholeMatch> merge_changes(const WholeMatch& base, WholeMatch mine,
                                        WholeMatch theirs) {
  const std::string title = (mine.record.title != base.record.title ? mine : theirs).record.title;
  const bool open_hands = (mine.open_hands != base.open_hands ? mine : theirs).open_hands;
  const AidSet aids = aids_of_both(theirs.record, mine.record);
  const Record as_stored = theirs.record;
  // Those that were stored first came first.
  theirs.attempts.absorb(mine.attempts);
  mine.attempts = theirs.attempts;
  drop_withdrawn(theirs, base.record, mine.record);
  drop_withdrawn(mine, base.record, as_stored);
  mine.hold = theirs.hold;
  mine.imported = theirs.imported;
  const bool i_moved = has_other_main_line(mine.record, base.record);
  const bool both_moved = i_moved && has_other_main_line(as_stored, base.record);
  const bool mine_leads = both_moved ? has_all_entries(mine.record, as_stored) ||
                                           (is_over(mine.record) && !is_over(as_stored))
                                     : i_moved;
  WholeMatch& kept = mine_leads ? mine : theirs;
  const WholeMatch& offered = mine_leads ? theirs : mine;
  // A main line that the other side has taken back or corrected must not come back.
  const bool parted = both_moved && !has_all_entries(kept.record, offered.record);
  if (!(parted ? absorb(kept, offered) : absorb_words(kept, offered))) return std::nullopt;
  for (const Seat seat : all_seats) {
    if (offered.record.players[seat] == base.record.players[seat]) continue;
    kept.record.hand_over(seat, offered.record.players[seat]);
  }

  kept.open_hands = open_hands;
  kept.record.title = title;
  kept.record.aids = aids;
  kept.record.date = as_stored.date;
  return std::move(kept);
}

}  // namespace tric
