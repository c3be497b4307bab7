#include "tool/features/timeline/timeline_strips.hpp"

#include <cmath>
#include <cstdlib>
#include <map>

#include "engine/text/unicode.hpp"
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

// The branches that leave the line shown, by the step at which they do.
std::map<int, std::vector<LineId>> forks_of(const Place& place) {
  std::map<int, std::vector<LineId>> forks;
  for (const Place::Fork& fork : place.branches()) {
    if (fork.leaves_line_shown) forks[fork.step].push_back(fork.id);
  }
  return forks;
}

Text fork_tip(const Gate& gate, const std::vector<LineId>& branches, LineId next) {
  const Text opening = gate.branch_opening(next);
  const std::string comment = gate.comment(next);
  return joined(
      {branches.size() > 1 ? msg_n("{0} branch", "{0} branches", static_cast<int>(branches.size()))
                           : Text{},
       opening.empty() ? msg("Branch {0}", next) : msg("Branch {0}: {1}", next, opening),
       comment.empty() ? Text{} : verbatim(comment)},
      "\n");
}

// One dot for all the branches that leave at a step. Each press enters the next of them.
void draw_fork(Rect rect, const std::vector<LineId>& branches, ReadOnly<Session> session) {
  auto next = std::ranges::find(branches, session->place.line());
  const Colour ink = next != branches.end() ? colour::accent : colour::link;
  next = next == branches.end() || next + 1 == branches.end() ? branches.begin() : next + 1;
  const Point tip = rect.centre() + Point{1, -2};
  line({rect.x - 6, rect.bottom()}, tip, ink, 1.5F);
  disc(tip, branches.size() > 1 ? 5.5F : 4, ink);
  if (branches.size() > 1) disc(tip, 2.2F, colour::panel);
  const Words tip_words = fork_tip(session->gate, branches, *next);
  const Touch touch = target("branch/" + std::to_string(branches.front()), rect,
                             {.label = tip_words, .takes_focus = false});
  if (touch.hovered) tooltip(rect, tip_words);
  if (touch.pressed) session.part(&Session::place).later(&Place::show_line, *next, std::nullopt);
}

void seek_later(ReadOnly<Session> session, int step) {
  if (step != session->place.step()) session.part(&Session::place).later(&Place::seek, step);
}

// True while the pointer drags along it.
bool offer_seeking(const char* id, Rect strip, const Text& name, ReadOnly<Session> session) {
  const Touch touch = target(id, strip,
                             {.role = NodeRole::slider,
                              .label = name,
                              .value = std::to_string(session->place.step()),
                              .most = session->place.length(),
                              .takes_focus = false});
  if (touch.set) seek_later(session, std::max(std::atoi(touch.set->c_str()), 1));
  return touch.held;
}

bool mark_pressed(const std::string& id, Rect rect, const TimelineMark& mark) {
  const Touch touch = target(id, rect, {.label = mark.tip, .takes_focus = false});
  if (touch.hovered) tooltip(rect, mark.tip);
  return touch.pressed;
}

// The first that fits, or else none.
std::string name_within(float width, std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    if (width_of(name, Font::small) <= width) return name;
  }
  return {};
}

void draw_scores(Rect area, const Place& shown, int slots) {
  const std::vector<RoundOutline>& rounds = shown.outline().rounds;
  std::vector<PerSeat<int>> totals{shown.setup().totals};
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
    text(rect, name, {Font::small, reached ? colour::text : colour::faint, Align::centre});
    cells.push_back({rect, first, count});
  };
  const int discard = round.discard.value_or(round.end + 1);
  const int play = round.play.value_or(std::max(discard, round.end) + 1);
  const bool brief = strip.w < 560;
  if (round.play != round.start) {
    const auto phase = [&](Phase which, int first, int end) {
      std::string name = say(phase_name(which));
      if (brief) name = shortened(name, 2);
      add(strip.cut_left(width_of(name, Font::small) + (brief ? 4.0F : 14.0F), 3), first,
          std::max(end - first, 0), name);
    };
    phase(Phase::contract, round.start, round.start + 1);
    phase(Phase::exchange, round.start + 1, round.contract ? discard : 0);
    phase(Phase::discard, discard, play);
  }
  for (int trick = 0; trick < round.tricks; ++trick) {
    const Rect rect = strip.column(trick, round.tricks, brief ? 1 : 3);
    const bool numbered = width_of(std::to_string(round.tricks), Font::small) <= rect.w - 4;
    add(rect, play + trick * seat_count, seat_count, numbered ? std::to_string(trick + 1) : "");
    if (trick >= static_cast<int>(round.trick_winners.size())) continue;
    const Seat winner = round.trick_winners[static_cast<std::size_t>(trick)];
    fill({rect.x, rect.bottom() - 2, rect.w, 2}, colour::of(winner));
    seat_mark({rect.right() - 5, rect.y + 5}, winner, 2.8F);
  }
  return cells;
}

}  // namespace

void draw_match_strip(Rect area, ReadOnly<Session> session,
                      const std::vector<TimelineMark>& marks) {
  const Place& shown = session->place;
  const Outline& outline = shown.outline();
  if (outline.rounds.empty()) return;
  const Setup& setup = shown.setup();
  const bool position = outline.rounds.front().play == outline.rounds.front().start;
  const int slots = position ? 1 : setup.final_round() - setup.first_round + 1;
  // The same for every round, so that a contract has one name all along the strip.
  const float name_room = area.column(0, slots, 2).w - 8 - width_of("18 ", Font::small);
  std::vector<StripCell> cells;
  for (int slot = 0; slot < slots; ++slot) {
    const Rect rect = area.column(slot, slots, 2);
    const auto index = static_cast<std::size_t>(slot);
    const RoundOutline* round = index < outline.rounds.size() ? &outline.rounds[index] : nullptr;
    const bool here = round != nullptr && round == outline.round_at(shown.step());
    fill(rect, here ? colour::raised : colour::well.faded(round != nullptr ? 1 : 0.5F), 3);
    const std::string number = position ? "" : std::to_string(setup.first_round + slot);
    const std::string called =
        round != nullptr && round->contract ? contract_within(name_room, *round->contract) : "";
    const Rect line = Rect{rect.x, rect.y + (area.h > 72 ? 2.0F : -1.0F), rect.w, 16}.inset(
        rect.w < 30 ? 0 : 4, 0);
    text(line,
         name_within(line.w, {(number + ' ').append(called), called.empty() ? number : called}),
         {Font::small, here ? colour::text : colour::muted});
    if (round == nullptr) continue;
    cells.push_back({rect, round->start, expected_end(*round) - round->start});
    if (hovering(rect)) tooltip(rect, round_summary(*round));
  }
  const float headroom = area.h > 72 ? 20 : 16;
  draw_scores({area.x, area.y + headroom, area.w - 3, area.h - headroom - 3}, shown, slots);
  const auto x_of = [&](int place) {
    const RoundOutline* round = outline.round_at(place);
    const StripCell& cell = cells[static_cast<std::size_t>(round - outline.rounds.data())];
    return cell.x_of(std::max(place, cell.first));
  };
  for (const TimelineMark& mark : marks) {
    if (!mark.on_match_strip || mark.step > outline.length) continue;
    const Point centre{std::max(x_of(mark.step), area.x + 3), area.bottom() - 4};
    draw_mark(centre, mark, true);
    if (mark_pressed("match/" + mark.id, Rect::around(centre, 8, 10), mark))
      seek_later(session, mark.step);
  }
  for (const auto& fork : forks_of(shown)) disc({x_of(fork.first), area.y}, 3, colour::link);
  draw_playhead(x_of(shown.step()), area);
  if (offer_seeking("timeline/match", area, msg("The match"), session)) {
    seek_later(session, cell_at(cells, pointer().x).place_at(pointer().x));
  }
}

void draw_round_strip(Rect area, ReadOnly<Session> session,
                      const std::vector<TimelineMark>& marks) {
  const Place& shown = session->place;
  const RoundOutline* found = shown.outline().round_at(shown.step());
  if (found == nullptr) return;
  const RoundOutline round = *found;
  const Rect above = area.cut_top(16);
  const std::vector<StripCell> cells = draw_round_cells(area, round, shown.step());
  draw_playhead(x_in(cells, shown.step()), area);
  const auto spot = [&](int place) {
    return Rect::around({std::max(x_in(cells, place), area.x + 8), above.centre().y}, 18, 16);
  };

  std::optional<int> sought;
  std::vector<const TimelineMark*> here;
  for (const TimelineMark& mark : marks) {
    if (mark.step >= round.start && mark.step <= round.end) here.push_back(&mark);
  }
  std::ranges::stable_sort(here, {}, &TimelineMark::step);
  // Marks that would meet stand side by side.
  constexpr float pitch = 16;
  float free_from = area.x - 1;
  auto to_come = static_cast<float>(here.size());
  for (const TimelineMark* mark : here) {
    Rect rect = spot(mark->step).inset(1, 0);
    rect.x = std::max(std::min(rect.x, area.right() - pitch * to_come--), free_from);
    if (rect.right() > area.right() + 1) break;
    free_from = rect.x + pitch;
    draw_mark(rect.centre(), *mark, false);
    if (mark_pressed(mark->id, rect, *mark)) sought = mark->step;
  }
  for (const auto& [step, branches] : forks_of(shown)) {
    if (step < round.start || step > round.end) continue;
    Rect rect = spot(step).moved(12, 0).inset(3, 0);
    rect.x = std::min(rect.x, area.right() - rect.w);
    draw_fork(rect, branches, session);
  }
  if (offer_seeking("timeline/round", area, msg("Round {0}", round.number), session)) {
    const StripCell& cell = cell_at(cells, pointer().x);
    // The phases before play are mostly one move wide, and a click there means that move.
    sought = std::min(cell.count == 1 ? cell.first : cell.place_at(pointer().x), round.end);
  }
  if (sought) seek_later(session, *sought);
}

}  // namespace tric
