#include "tool/features/timeline/timeline_strips.hpp"

#include <cmath>

#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

// A run of places, drawn as one cell. A place lies at the left of the move that is made from it.
struct StripCell {
  Rect rect;
  int first = 0;
  int count = 0;

  float x_of(int place) const {
    return rect.x +
           rect.w * static_cast<float>(place - first) / static_cast<float>(std::max(count, 1));
  }
  int place_at(float x) const {
    const float share = std::clamp((x - rect.x) / rect.w, 0.0F, 1.0F);
    return first + static_cast<int>(std::lround(share * static_cast<float>(count)));
  }
};

float x_in(const std::vector<StripCell>& cells, int place) {
  for (const StripCell& cell : cells) {
    if (place < cell.first + cell.count) return cell.x_of(std::max(place, cell.first));
  }
  return cells.back().rect.right();
}

const StripCell& cell_at(const std::vector<StripCell>& cells, float x) {
  for (const StripCell& cell : cells) {
    if (x < cell.rect.right() + 1) return cell;
  }
  return cells.back();
}

void draw_playhead(float x, Rect strip) {
  fill({x - 1, strip.y - 2, 2, strip.h + 4}, colour::white);
}

// The last place of a round, or about where it will be.
int expected_end(const RoundOutline& round) {
  return round.play.value_or(round.end + 2) + round.tricks * seat_count;
}

// The branches that leave the line shown.
std::vector<const Line*> forks_of(const Session& session) {
  const History& history = session.history();
  std::vector<const Line*> forks;
  for (const Line& line : history.lines()) {
    if (line.id != main_line && line.fork <= session.length() &&
        history.owner(line.fork - 1, session.line()) == line.parent) {
      forks.push_back(&line);
    }
  }
  return forks;
}

void draw_scores(Rect area, const Session& session, int slots) {
  const std::vector<RoundOutline>& rounds = session.outline().rounds;
  std::vector<PerSeat<int>> totals{session.history().setup().totals};
  for (const RoundOutline& round : rounds) {
    if (round.result) totals.push_back(round.result->totals);
  }
  int low = -2;
  int high = 2;
  for (const PerSeat<int>& after : totals) {
    low = std::min(low, *std::min_element(after.begin(), after.end()));
    high = std::max(high, *std::max_element(after.begin(), after.end()));
  }
  const auto y_of = [&](int total) {
    return area.bottom() -
           area.h * static_cast<float>(total - low) / static_cast<float>(high - low);
  };
  for (const Seat seat : all_seats) {
    std::vector<Point> points;
    points.reserve(totals.size());
    for (const PerSeat<int>& after : totals) {
      points.push_back({area.column(static_cast<int>(points.size()), slots).x, y_of(after[seat])});
    }
    if (points.size() < 2) return;
    polyline(points, colour::of(seat), 1.8F);
    for (std::size_t i = 1; i < points.size(); ++i) seat_mark(points[i], seat, 3.2F);
  }
}

std::string contract_within(float width, Contract contract) {
  std::string name = say(short_label(contract));
  if (has_trumps(contract) || width_of(name, Font::small) <= width) return name;
  return contract == Contract::no_trump ? say(msg("short for No trump|NT")) : "Ø";
}

Text round_summary(const RoundOutline& round) {
  if (!round.contract) return {};
  Text called = msg("Round {0}: {1} called {2}", round.number, round.caller, *round.contract);
  if (!round.result) return called;
  return joined({called, points_line(round.result->points),
                 msg("Totals: {0}", points_line(round.result->totals))},
                "\n");
}

std::vector<StripCell> draw_round_cells(Rect strip, const RoundOutline& round, int place) {
  std::vector<StripCell> cells;
  const auto add = [&](Rect rect, int first, int count, const Words& name) {
    const bool reached = count > 0 && first <= round.end;
    const bool here = place >= first && place < first + count;
    fill(rect, here ? colour::control : colour::raised.faded(reached ? 1 : 0.4F), 4);
    text(rect.inset(2, 0), name,
         {Font::small, reached ? colour::text : colour::faint, Align::centre});
    cells.push_back({rect, first, count});
  };
  const int discard = round.discard.value_or(round.end + 1);
  const int play = round.play.value_or(std::max(discard, round.end) + 1);
  if (round.play != round.start) {
    const auto phase = [&](Phase which, int first, int end) {
      const Words name = phase_name(which);
      add(strip.cut_left(width_of(name, Font::small) + 14, 3), first, std::max(end - first, 0),
          name);
    };
    phase(Phase::contract, round.start, round.start + 1);
    phase(Phase::exchange, round.start + 1, round.contract ? discard : 0);
    phase(Phase::discard, discard, play);
  }
  for (int trick = 0; trick < round.tricks; ++trick) {
    const Rect rect = strip.column(trick, round.tricks, 3);
    add(rect, play + trick * seat_count, seat_count, std::to_string(trick + 1));
    if (trick >= static_cast<int>(round.trick_winners.size())) continue;
    const Seat winner = round.trick_winners[static_cast<std::size_t>(trick)];
    fill({rect.x, rect.bottom() - 2, rect.w, 2}, colour::of(winner));
    seat_mark({rect.right() - 5, rect.y + 5}, winner, 2.8F);
  }
  return cells;
}

}  // namespace

Text branch_name(const Session& session, const Line& line) {
  const Match before = session.history().at(line.fork, line.id);
  return msg("Branch {0}: {1}", line.id, narrate(before, line.steps.front(), session.seen_as()));
}

void draw_match_strip(Rect area, Session& session, const std::vector<Grade>& grades) {
  const Outline& outline = session.outline();
  if (outline.rounds.empty()) return;
  const Setup& setup = session.history().setup();
  const bool position = outline.rounds.front().play == outline.rounds.front().start;
  const int slots = position ? 1 : setup.rounds - setup.first_round + 1;
  // The same for every round, so that a contract has one name all along the strip.
  const float name_room = area.column(0, slots, 2).w - 8 - width_of("18 ", Font::small);
  std::vector<StripCell> cells;
  for (int slot = 0; slot < slots; ++slot) {
    const Rect rect = area.column(slot, slots, 2);
    const auto index = static_cast<std::size_t>(slot);
    const RoundOutline* round = index < outline.rounds.size() ? &outline.rounds[index] : nullptr;
    const bool here = round != nullptr && round == outline.round_at(session.place());
    fill(rect, here ? colour::raised : colour::well.faded(round != nullptr ? 1 : 0.5F), 3);
    std::string name = position ? "" : std::to_string(setup.first_round + slot) + ' ';
    if (round != nullptr && round->contract) name += contract_within(name_room, *round->contract);
    text({rect.x + 5, rect.y + (area.h > 60 ? 2.0F : -1.0F), rect.w - 6, 16}, name,
         {Font::small, here ? colour::text : colour::muted});
    if (round == nullptr) continue;
    cells.push_back({rect, round->start, expected_end(*round) - round->start});
    if (hovering(rect)) tooltip(rect, round_summary(*round));
  }
  const float headroom = area.h > 60 ? 20 : 16;
  draw_scores({area.x, area.y + headroom, area.w - 3, area.h - headroom - 3}, session, slots);
  const auto x_of = [&](int place) {
    const RoundOutline* round = outline.round_at(place);
    const StripCell& cell = cells[static_cast<std::size_t>(round - outline.rounds.data())];
    return cell.x_of(std::max(place, cell.first));
  };
  for (const Grade& grade : grades) {
    if (grade.verdict < Verdict::mistake) continue;
    const float height = grade.verdict == Verdict::blunder ? 9 : 5;
    fill({x_of(grade.step - 1) - 1, area.bottom() - height, 2, height},
         verdict_colour(grade.verdict));
  }
  for (const Line* line : forks_of(session)) disc({x_of(line->fork), area.y}, 3, colour::link);
  draw_playhead(x_of(session.place()), area);
  if (target("timeline/match", area, false).held) {
    session.seek(cell_at(cells, pointer().x).place_at(pointer().x));
  }
}

void draw_round_strip(Rect area, Session& session, const std::vector<Grade>& grades) {
  const RoundOutline* found = session.outline().round_at(session.place());
  if (found == nullptr) return;
  const RoundOutline round = *found;
  const Rect marks = area.cut_top(16);
  const std::vector<StripCell> cells = draw_round_cells(area, round, session.place());
  draw_playhead(x_in(cells, session.place()), area);
  const auto spot = [&](int place) {
    return Rect::around({std::max(x_in(cells, place), area.x + 8), marks.centre().y}, 18, 16);
  };

  std::optional<int> sought;
  for (const Grade& grade : grades) {
    if (grade.verdict == Verdict::fine || grade.round != round.number) continue;
    const Rect rect = spot(grade.step - 1);
    text(rect, verdict_mark(grade.verdict),
         {Font::small_bold, verdict_colour(grade.verdict), Align::centre});
    const Touch touch = target("mark/" + std::to_string(grade.step), rect, false);
    if (touch.hovered) tooltip(rect, grade_words(grade));
    if (touch.pressed) sought = grade.step - 1;
  }
  std::optional<LineId> entered;
  int last_fork = -1;
  float shift = 0;
  for (const Line* branch : forks_of(session)) {
    if (branch->fork < round.start || branch->fork > round.end) continue;
    shift = std::exchange(last_fork, branch->fork) == branch->fork ? shift + 12 : 12;
    const Rect rect = spot(branch->fork).moved(shift, 0).inset(3, 0);
    const Point tip = rect.centre() + Point{1, -2};
    const Colour ink = branch->id == session.line() ? colour::accent : colour::link;
    line({rect.x - shift + 6, marks.bottom()}, tip, ink, 1.5F);
    disc(tip, 4, ink);
    const Touch touch = target("branch/" + std::to_string(branch->id), rect, false);
    if (touch.hovered) {
      tooltip(rect, joined({branch_name(session, *branch), verbatim(branch->comment)}, "\n"));
    }
    if (touch.pressed) entered = branch->id;
  }
  if (target("timeline/round", area, false).held) {
    const StripCell& cell = cell_at(cells, pointer().x);
    // The phases before play are mostly one move wide, and a click there means that move.
    sought = std::min(cell.count == 1 ? cell.first : cell.place_at(pointer().x), round.end);
  }
  if (sought) session.seek(*sought);
  if (entered) session.show_line(*entered);
}

}  // namespace tric
