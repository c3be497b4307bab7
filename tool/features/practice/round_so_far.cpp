#include "tool/features/practice/round_so_far.hpp"

#include <vector>

#include "engine/study/narration.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr int tricks_in_band = hand_size / 2;

// The seats are the rows, with the viewer's first.
void draw_played_trick(Rect column, const Trick& trick, const PlayerView& view) {
  for (int row = 0; row < seat_count; ++row) {
    for (int place = 0; place < trick.size; ++place) {
      if (left_of(trick.leader, place) != left_of(view.seat, row)) continue;
      const Rect cell = column.row(row, seat_count, 1);
      const bool won = trick.complete() && place == trick.best_place(*view.contract);
      fill(cell, won ? colour::control : colour::window.faded(0.5F), 3);
      suited_text(cell, verbatim(trick[place]),
                  {won ? Font::small_bold : Font::small, colour::text, Align::centre});
      if (place == 0) disc({cell.x + 4, cell.centre().y}, 2, colour::accent);
    }
  }
}

void draw_played_tricks(Rect area, const PlayerView& view) {
  Rect head = area.cut_top(22, 4);
  head.cut_left(text(head, msg("Tricks so far"), {Font::heading}), 10);
  if (view.plays.empty()) return paragraph(area, msg("None yet."), {Font::body, colour::muted});
  text(head, msg("dot: led · bold: won"), {Font::small, colour::muted, Align::right});
  const std::vector<Trick> tricks = view.tricks();
  Rect band;
  for (int index = 0; index < std::ssize(tricks); ++index) {
    const Trick& trick = tricks[static_cast<std::size_t>(index)];
    if (trick.empty()) break;
    if (index % tricks_in_band == 0) {
      band = area.cut_top(62, 8);
      const Rect names = band.cut_left(area.w < 360 ? 44 : 64, 2);
      for (int row = 0; row < seat_count; ++row) {
        text(names.row(row, seat_count, 1), verbatim(left_of(view.seat, row)),
             {Font::small, colour::muted});
      }
    }
    draw_played_trick(band.column(index % tricks_in_band, tricks_in_band, 2), trick, view);
  }
}

void draw_before_play(Rect area, const PlayerView& view) {
  text(area.cut_top(22, 6), msg("So far"), {Font::heading});
  std::vector<Text> lines;
  for (int place = 0; place < seat_count; ++place) {
    const Seat seat = left_of(view.seat, place);
    const int points = view.balance[seat];
    if (points > 0) lines.push_back(msg("{0} finished the last round {1} up.", seat, points));
    if (points < 0) lines.push_back(msg("{0} finished the last round {1} down.", seat, -points));
  }
  if (lines.empty()) lines.push_back(msg("Nobody is up or down."));
  for (const Exchange& exchange : view.exchanges) lines.push_back(describe(exchange, view.seat));
  const Words story = joined(lines, "\n");
  const Scroll scroll("puzzle/so-far", area, paragraph_height(area.w - 12, story));
  Rect content = scroll.content();
  paragraph(content, story);
}

}  // namespace

void draw_round_so_far(Rect area, const PlayerView& view) {
  Rect inside = panel(area).inset(6, 2);
  if (view.phase != Phase::play) return draw_before_play(inside, view);
  draw_counting_aid(inside.cut_top(counting_aid_height, 2), view);
  draw_played_tricks(inside, view);
}

}  // namespace tric
