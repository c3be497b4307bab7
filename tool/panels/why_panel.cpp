#include "tool/panels/why_panel.hpp"

#include <algorithm>

#include "engine/ideas/loss.hpp"

namespace tric {

using namespace ui;

namespace {

void draw_ledger_key(Flow& flow, const Explanation& told) {
  flow.text(msg("Each card's chance of taking a trick:"), {Font::small, colour::muted});
  flow.row([&](Row& row) {
    const auto entry = [&row](Colour ink, const Words& words) {
      Rect rect = row.take(width_of(words, Font::small) + 28, 18);
      fill(rect.cut_left(16, 5).centred(16, 6), ink, 2);
      suited_text(rect, words, {Font::small});
    };
    if (told.best == told.move) return entry(ledger_best, msg("after {0}", label(told.best)));
    entry(ledger_best, msg("upper: after {0}", label(told.best)));
    entry(ledger_other, msg("lower: after {0}", label(told.move)));
  });
}

// What lies one click deeper.
void draw_detail(Flow& flow, const Why& why, Figures figures) {
  const Explanation& told = *why.explanation();
  if (!told.ledger.empty()) {
    draw_ledger_key(flow, told);
  } else if (told.idea) {
    flow.text(description(*told.idea), {Font::small, colour::felt_text});
  }
  if (why.found_no_deal()) {
    flow.text(msg("No deal was found that shows so small a difference."),
              {Font::small, colour::warning});
  } else if (figures == Figures::shown && told.deals > 0 && told.best != told.move) {
    flow.text(msg_n("{1} points, to within {2}, on {0} sampled deal",
                    "{1} points, to within {2}, on {0} sampled deals", told.deals,
                    shown_loss(told.loss), Decimal{std::max(told.margin, 0.1)}),
              {Font::small, colour::muted});
  }
}

void draw_demonstration(Flow& flow, ReadOnly<Why> why) {
  const Demonstration& shown = *why->demonstration();
  flow.prose(
      msg("An imagined deal that fits all that {0} knows. It is played twice.", why->seat()));
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 30};
  for (const bool better : {false, true}) {
    const Text move = label(shown.move(better));
    list.lines.push_back({better ? "why/better" : "why/worse",
                          {{shown.on_better() == better ? "▶" : "", Font::small},
                           {better ? msg("Better: {0}", move) : msg("Worse: {0}", move)},
                           {msg_n("{0} trick", "{0} tricks", shown.tricks(better)), Font::bold,
                            better ? ledger_best : ledger_other}},
                          shown.on_better() == better});
  }
  if (const std::optional<std::size_t> line = flow.list(list)) {
    why.later(&Why::steer, [better = line == 1U](Demonstration& deal) { deal.play(better); });
  }
}

void draw_steps(Row& row, ReadOnly<Why> why) {
  const bool playing = why->demonstration()->playing();
  const auto step = [why](int by) {
    why.later(&Why::steer, [by](Demonstration& deal) { deal.step(by); });
  };
  if (row.button("why/back", "‹", Look::plain, msg("Back a step (Left)")) || pressed(Key::left))
    step(-1);
  if (row.button("why/on", "›", Look::plain, msg("On a step (Right)")) || pressed(Key::right))
    step(1);
  if (row.button("why/pause", playing ? msg("Pause") : msg("Play on")) || pressed(' ')) {
    why.later(&Why::steer, [playing](Demonstration& deal) { deal.set_playing(!playing); });
  }
}

}  // namespace

void draw_why_buttons(Row& row, ReadOnly<Why> why) {
  if (why->failure() || why->working() || why->explanation() == nullptr || why->demonstration())
    return;
  if (row.button("why/open", msg("Why?"), why->opened() ? Look::selected : Look::plain) ||
      pressed('w')) {
    why.later(&Why::open, !why->opened());
  }
  if (why->can_show() &&
      (row.button("why/show", msg("Show me"), why->finding_deal() ? Look::disabled : Look::plain,
                  msg("Plays both moves out on one imagined deal")) ||
       pressed('m'))) {
    why.later(&Why::show);
  }
}

void draw_why(Flow& flow, ReadOnly<Why> why, Figures figures, bool with_buttons) {
  if (why->failure()) return flow.text(*why->failure(), {Font::body, colour::warning});
  if (why->working()) return flow.text(msg("Thinking…"), {Font::body, colour::muted});
  const Explanation* told = why->explanation();
  if (told == nullptr) return;
  if (told->idea)
    flow.text(title(*told->idea), {flow.roomy() ? Font::heading : Font::bold, colour::accent});
  if (why->demonstration()) return draw_demonstration(flow, why);

  const Words reason = figures == Figures::shown ? told->reason : told->plain_reason;
  const auto words = [&reason](Flow& part) { part.prose(reason); };
  // Once it has been read, it may give way to the detail.
  why->opened() ? flow.scroll("why/reason", 54, words) : words(flow);
  announce("why", reason);
  if (with_buttons) flow.row([why](Row& row) { draw_why_buttons(row, why); });
  if (why->opened()) draw_detail(flow, *why, figures);
}

TableAction draw_explained(TableView& view, Flow& flow, const TableScene& scene, ReadOnly<Why> why,
                           Figures figures) {
  const Explanation* told = why->explanation();
  if (const std::optional<Demonstration>& shown = why->demonstration()) {
    const bool parting = shown->narration().empty();
    const Move move = shown->move(shown->on_better());
    const auto close = [why](Row& row) {
      if (row.button("why/close", msg("Close"), Look::primary) || pressed(Key::escape)) {
        why.later(&Why::stop_showing);
      }
    };
    view.draw(flow,
              {.table = shown->table(),
               .movable = false,
               .prompt = parting ? msg("What happens after {0}?", label(move)) : shown->narration(),
               .pointed = parting ? move.cards : told->gainers,
               .lights_legal = false,
               .imagined = true,
               .left_corner = [why](Row& row) { draw_steps(row, why); },
               .right_corner = close});
    return {};
  }
  if (told == nullptr || !why->opened()) return view.draw(flow, scene);

  SeenTable turned = scene.table;
  turned.bottom = why->seat();
  return view.draw(flow, {.table = turned,
                          .movable = scene.movable,
                          .prompt = scene.prompt,
                          .pointed = told->named,
                          .suggested = scene.suggested,
                          .ledger = told->ledger,
                          .ledger_figures = figures == Figures::shown,
                          .turnable = scene.turnable,
                          .picking = scene.picking,
                          .left_corner = scene.left_corner,
                          .right_corner = scene.right_corner});
}

}  // namespace tric
