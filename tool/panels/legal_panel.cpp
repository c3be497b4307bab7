#include "tool/panels/legal_panel.hpp"

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"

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
  text(cell.inset(-2, 0), words, {Font::small_bold, allowed ? colour::ink : ink, Align::centre});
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

Text mask_in_words(const LegalMoves& legal) {
  std::vector<Text> moves;
  for (const Card card : sorted(legal.cards)) moves.push_back(verbatim(card));
  for (const Contract contract : all_contracts) {
    if (legal.contracts.contains(contract)) moves.push_back(label(Move::call(contract)));
  }
  return joined(moves, ", ");
}

void draw_mask(Rect area, const SeenTable& table, CardSet hand, bool bits) {
  const LegalMoves& legal = table.legal;
  const bool calling = legal.phase == Phase::contract;
  const Group group(NodeRole::picture, area, mask_in_words(legal));
  const Rect contracts = calling ? area.cut_right(area.w < 380 ? 104 : 132, 8) : Rect{};
  card_grid(area, bits && table.sees_mover() ? CardSet::pack() : hand, [&](Card card, Rect cell) {
    const bool allowed = legal.cards.contains(card);
    const bool barred = hand.contains(card) && !calling;
    if (calling && hand.contains(card)) fill(cell, colour::control, 4);
    if (calling && !bits) return cell_rank(cell, card, colour::text);
    draw_mask_cell(cell, allowed, barred, bits ? (allowed ? "1" : "0") : rank_label(card.rank()));
    if (barred && !allowed) explain_on_hover(cell, table, Move::play(card));
  });
  if (!calling) return;
  for (const Contract contract : all_contracts) {
    const int index = static_cast<int>(contract);
    const Rect cell = has_trumps(contract) ? contracts.row(0, 3, 3).column(index, 4, 3)
                                           : contracts.row(index - 3, 3, 3);
    draw_mask_cell(cell, legal.contracts.contains(contract), true, short_label(contract));
    explain_on_hover(cell, table, Move::call(contract));
  }
}

}  // namespace

void LegalPanel::draw(Flow& flow, const SeenTable& table) {
  const bool visible = table.sees_mover();
  const LegalMoves& legal = table.legal;
  const bool calling = legal.phase == Phase::contract;
  const CardSet hand = visible ? table.seats[*table.turn].hand.faces : CardSet();
  const MaskReason& reason = table.reason;

  Text count;
  if (visible) count = msg("cards: {0} of {1}", legal.cards.size(), hand.size());
  if (calling) count = msg("contracts: {0} of 6", legal.contracts.size());
  flow.row([&](Row& row) {
    row.text(msg("Legal moves"), {Font::heading});
    row.spring();
    row.text(joined({count, msg("rule {0}", reason.rule)}, " · "), {Font::small, colour::muted});
    name_next(msg("Show the mask's bits"));
    if (button("bits", row.take(34, 21), "01", bits_ ? Look::selected : Look::quiet,
               msg("Show the mask's bits"))) {
      bits_ = !bits_;
    }
  });
  flow.canvas({76, 84, 124}, [&](Rect area) { draw_mask(area, table, hand, bits_); });

  Text more = reason.more;
  if (bits_ && visible) {
    more = verbatim(calling ? hexadecimal(legal.contracts.bits(), 2)
                            : hexadecimal(legal.cards.bits(), 16));
  }
  const Words words = joined({reason.main, more});
  flow.text(words, {width_of(words) <= flow.width() ? Font::body : Font::small});
}

}  // namespace tric
