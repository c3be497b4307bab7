#include "tool/panels/legal_panel.hpp"

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

std::string hexadecimal(std::uint64_t bits, int digits) {
  std::string words = "0x";
  while (digits-- > 0) {
    words += "0123456789abcdef"[(bits >> (4 * digits)) & 15U];
    if (digits > 0 && digits % 4 == 0) words += ' ';
  }
  return words;
}

void draw_mask_cell(Rect cell, bool allowed, bool held, const Words& words) {
  if (allowed || held) fill(cell, allowed ? colour::good : colour::control, 4);
  const Colour ink = held ? colour::text : colour::faint;
  text(cell, words, {Font::small_bold, allowed ? colour::ink : ink, Align::centre});
  if (held && !allowed) {
    line({cell.x + 4, cell.bottom() - 3}, {cell.right() - 4, cell.y + 3}, colour::muted, 1.2F);
  }
}

void explain_on_hover(Rect cell, const SeenTable& table, const Move& move) {
  if (!hovering(cell)) return;
  if (const auto refused = table.refusal(move)) {
    tooltip(cell, rule_reference(refused->rule, refused->text));
  }
}

}  // namespace

void LegalPanel::draw(Rect area, const SeenTable& table) {
  const bool visible = table.sees_mover();
  const LegalMoves& legal = table.legal;
  const bool calling = legal.phase == Phase::contract;
  const CardSet mask = legal.cards;
  const CardSet hand = visible ? table.seats[*table.turn].hand.faces : CardSet();
  const MaskReason& reason = table.reason;

  Text count;
  if (visible) count = msg("cards: {0} of {1}", mask.size(), hand.size());
  if (calling) count = msg("contracts: {0} of 6", legal.contracts.size());
  Rect inside = panel(area, msg("Legal moves"));
  Rect head{inside.x, inside.y - 25, inside.w, 21};
  head.cut_left(width_of(msg("Legal moves"), Font::heading), 10);
  if (button("bits", head.cut_right(34, 8), "01", bits_ ? Look::selected : Look::quiet,
             msg("Show the mask's bits"))) {
    bits_ = !bits_;
  }
  text(head, joined({count, msg("rule {0}", reason.rule)}, " · "),
       {Font::small, colour::muted, Align::right});

  Rect words = inside.cut_bottom(38, 4);
  Rect contracts = calling ? inside.cut_right(132, 8) : Rect{};
  card_grid(inside, bits_ && visible ? CardSet::pack() : hand, [&](Card card, Rect cell) {
    const bool allowed = mask.contains(card);
    const bool barred = hand.contains(card) && !calling;
    if (calling && hand.contains(card)) fill(cell, colour::control, 4);
    if (calling && !bits_) return cell_rank(cell, card, colour::text);
    draw_mask_cell(cell, allowed, barred, bits_ ? (allowed ? "1" : "0") : rank_label(card.rank()));
    if (barred && !allowed) explain_on_hover(cell, table, Move::play(card));
  });
  if (calling) {
    for (const Contract contract : all_contracts) {
      const int index = static_cast<int>(contract);
      const Rect cell = has_trumps(contract) ? contracts.row(0, 3, 3).column(index, 4, 3)
                                             : contracts.row(index - 3, 3, 3);
      draw_mask_cell(cell, legal.contracts.contains(contract), true, short_label(contract));
      explain_on_hover(cell, table, Move::call(contract));
    }
  }

  Text more = reason.more;
  if (bits_ && visible) {
    more =
        verbatim(calling ? hexadecimal(legal.contracts.bits(), 2) : hexadecimal(mask.bits(), 16));
  }
  if (width_of(reason.main) <= words.w && width_of(more, Font::small) <= words.w) {
    text(words.cut_top(20), reason.main);
    text(words, more, {Font::small, colour::muted});
  } else {
    paragraph(words,
              joined(bits_ ? std::vector{more, reason.main} : std::vector{reason.main, more}),
              {Font::small});
  }
}

}  // namespace tric
