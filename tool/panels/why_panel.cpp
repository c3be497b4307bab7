#include "tool/panels/why_panel.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_ledger_key(Rect& area, const Explanation& told) {
  text(area.cut_top(17), msg("Each card's chance of taking a trick:"),
       {Font::small, colour::muted});
  Rect row = area.cut_top(18, 6);
  const auto entry = [&row](Colour ink, const Text& words) {
    fill(row.cut_left(16, 5).centred(16, 6), ink, 2);
    row.cut_left(suited_text(row, words, {Font::small}), 14);
  };
  if (told.best == told.move) return entry(ledger_best, msg("after {0}", label(told.best)));
  entry(ledger_best, msg("upper: after {0}", label(told.best)));
  entry(ledger_other, msg("lower: after {0}", label(told.move)));
}

// What lies one click deeper.
void draw_detail(Rect& area, const Why& why, Figures figures) {
  const Explanation& told = *why.explanation();
  if (!told.ledger.empty()) {
    draw_ledger_key(area, told);
  } else if (told.idea) {
    paragraph(area, description(*told.idea), {Font::small, colour::felt_text}, 6);
  }
  if (why.found_no_deal()) {
    paragraph(area, msg("No deal was found that shows so small a difference."),
              {Font::small, colour::warning}, 4);
  } else if (figures == Figures::shown && told.deals > 0 && told.best != told.move) {
    text(area.cut_top(17, 4),
         msg_n("{1} points, to within {2}, on {0} sampled deal",
               "{1} points, to within {2}, on {0} sampled deals", told.deals, shown_loss(told.loss),
               Decimal{std::max(told.margin, 0.1)}),
         {Font::small, colour::muted});
  }
}

void draw_demonstration(Rect& area, ReadOnly<Why> why) {
  const Demonstration& shown = *why->demonstration();
  paragraph(area,
            msg("An imagined deal that fits all that {0} knows. It is played twice.", why->seat()),
            {Font::body, colour::text}, 8);
  for (const bool better : {false, true}) {
    Rect row = area.cut_top(30, 4);
    const Touch touch =
        list_row(better ? "why/better" : "why/worse", row, shown.on_better() == better);
    if (touch.pressed) why.later(&Why::steer, [better](Demonstration& deal) { deal.play(better); });
    row = row.inset(8, 0);
    const Point arrow = row.cut_left(10, 6).centre();
    if (shown.on_better() == better) {
      triangle(arrow + Point{-4, -5}, arrow + Point{4, 0}, arrow + Point{-4, 5}, colour::text);
    }
    text(row, msg_n("{0} trick", "{0} tricks", shown.tricks(better)),
         {Font::bold, better ? ledger_best : ledger_other, Align::right});
    suited_text(row, better ? msg("Better: {0}", label(shown.move(true)))
                            : msg("Worse: {0}", label(shown.move(false))));
  }
  area.cut_top(4);
}

void draw_demonstration_controls(const TableView& view, ReadOnly<Why> why) {
  Rect left = view.left_corner();
  Rect right = view.right_corner();
  const bool playing = why->demonstration()->playing();
  const auto step = [why](int by) {
    why.later(&Why::steer, [by](Demonstration& deal) { deal.step(by); });
  };
  if (button("why/back", left.cut_left(32, 4), "‹") || pressed(Key::left)) step(-1);
  if (button("why/on", left.cut_left(32, 4), "›") || pressed(Key::right)) step(1);
  if (button_left("why/pause", left, playing ? msg("Pause") : msg("Play on")) || pressed(' ')) {
    why.later(&Why::steer, [playing](Demonstration& deal) { deal.set_playing(!playing); });
  }
  if (button_right("why/close", right, msg("Close"), Look::primary) || pressed(Key::escape)) {
    why.later(&Why::stop_showing);
  }
}

}  // namespace

void draw_why(Rect& area, ReadOnly<Why> why, Figures figures) {
  if (why->failure()) return paragraph(area, *why->failure(), {Font::body, colour::warning}, 8);
  if (why->working()) return paragraph(area, msg("Thinking…"), {Font::body, colour::muted}, 8);
  const Explanation* told = why->explanation();
  if (told == nullptr) return;
  if (told->idea) paragraph(area, title(*told->idea), {Font::heading, colour::accent}, 3);
  if (why->demonstration()) return draw_demonstration(area, why);

  const Words reason = figures == Figures::shown ? told->reason : told->plain_reason;
  const float below = control_height + (why->opened() ? 74.0F : 8.0F);
  Rect room = area;
  room.h = std::max(room.h - below, line_height(Font::small));
  Font font = paragraph_height(room.w, reason) <= room.h ? Font::body : Font::small;
  if (paragraph_height(room.w, reason, Font::reading) <= area.h - 150) font = Font::reading;
  paragraph(room, reason, {font}, 8);
  area.cut_top(room.y - area.y);

  Rect row = area.cut_top(control_height, 8);
  if (button_left("why/open", row, msg("Why?"), why->opened() ? Look::selected : Look::plain) ||
      pressed('w')) {
    why.later(&Why::open, !why->opened());
  }
  if (why->can_show() && (button_left("why/show", row, msg("Show me"),
                                      why->finding_deal() ? Look::disabled : Look::plain,
                                      msg("Plays both moves out on one imagined deal")) ||
                          pressed('m'))) {
    why.later(&Why::show);
  }
  if (why->opened()) draw_detail(area, *why, figures);
}

TableAction draw_explained(TableView& view, Rect area, const TableScene& scene, ReadOnly<Why> why,
                           Figures figures) {
  const Explanation* told = why->explanation();
  if (const std::optional<Demonstration>& shown = why->demonstration()) {
    const bool parting = shown->narration().empty();
    const Move move = shown->move(shown->on_better());
    view.draw(area,
              {.table = shown->table(),
               .movable = false,
               .prompt = parting ? msg("What happens after {0}?", label(move)) : shown->narration(),
               .pointed = parting ? move.cards : told->gainers,
               .lights_legal = false,
               .imagined = true});
    draw_demonstration_controls(view, why);
    return {};
  }
  if (told == nullptr || !why->opened()) return view.draw(area, scene);

  SeenTable turned = scene.table;
  turned.bottom = why->seat();
  return view.draw(area, {.table = turned,
                          .movable = scene.movable,
                          .prompt = scene.prompt,
                          .pointed = told->named,
                          .suggested = scene.suggested,
                          .ledger = told->ledger,
                          .ledger_figures = figures == Figures::shown,
                          .turnable = scene.turnable,
                          .picking = scene.picking});
}

}  // namespace tric
