#include "tool/features/learn/round_so_far.hpp"

#include <span>
#include <vector>

#include "engine/study/narration.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/words/labels.hpp"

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
      suited_text(cell.inset(-1, 0), verbatim(trick[place]),
                  {won ? Font::small_bold : Font::small, colour::text, Align::centre});
      if (place == 0) disc({cell.x + 4, cell.centre().y}, 2, colour::accent);
    }
  }
}

void draw_band(Rect band, std::span<const Trick> tricks, const PlayerView& view) {
  std::vector<Text> spoken;
  spoken.reserve(tricks.size());
  for (const Trick& trick : tricks) {
    spoken.push_back(labels::cards_played(trick));
  }
  const Group group(NodeRole::picture, band, joined(spoken, "; "));
  const Rect names = band.cut_left(std::clamp(band.w - 8 * 35, 40.0F, 76.0F), 2);
  for (int row = 0; row < seat_count; ++row) {
    std::string name = say(verbatim(left_of(view.seat, row)));
    if (width_of(name, Font::small) > names.w) name = shortened(name, 4);
    text(names.row(row, seat_count, 1), name, {Font::small, colour::muted});
  }
  int column = 0;
  for (const Trick& trick : tricks)
    draw_played_trick(band.column(column++, tricks_in_band, 2), trick, view);
}

void draw_played_tricks(Flow& flow, const PlayerView& view) {
  flow.heading(msg("Tricks so far"), view.plays.empty() ? Text() : msg("dot: led · bold: won"));
  if (view.plays.empty()) return flow.text(msg("None yet."), {Font::body, colour::muted});
  std::vector<Trick> tricks = view.tricks();
  std::erase_if(tricks, [](const Trick& trick) { return trick.empty(); });
  for (std::span<const Trick> rest = tricks; !rest.empty();) {
    const std::span band = rest.first(std::min<std::size_t>(rest.size(), tricks_in_band));
    flow.canvas({62}, [&](Rect area) { draw_band(area, band, view); });
    rest = rest.subspan(band.size());
  }
}

void draw_before_play(Flow& flow, const PlayerView& view) {
  flow.heading(msg("So far"));
  std::vector<Text> lines;
  for (int place = 0; place < seat_count; ++place) {
    const Seat seat = left_of(view.seat, place);
    const int points = view.balance[seat];
    if (points > 0) lines.push_back(msg("{0} finished the last round {1} up.", seat, points));
    if (points < 0) lines.push_back(msg("{0} finished the last round {1} down.", seat, -points));
  }
  if (lines.empty()) lines.push_back(msg("Nobody is up or down."));
  for (const Exchange& exchange : view.exchanges) lines.push_back(describe(exchange, view.seat));
  flow.text(joined(lines, "\n"));
}

}  // namespace

void draw_round_so_far(Flow& flow, const PlayerView& view) {
  if (view.phase != Phase::play) return draw_before_play(flow, view);
  flow.columns(320, {[&](Flow& part) { draw_counting_aid(part, view); },
                     [&](Flow& part) { draw_played_tricks(part, view); }});
}

}  // namespace tric
