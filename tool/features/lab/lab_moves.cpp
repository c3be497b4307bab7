#include "tool/features/lab/lab_moves.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/study/guidance.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

std::string call_id(Contract contract) { return "lab/call/" + std::string(keyword(contract)); }

float chip_width(const Move& move) { return width_of(label(move), Font::small) + 14; }

// The first move of the strip, so that it ends with the moves around `made`.
int first_shown(const std::vector<Move>& moves, int made, float width) {
  int first = std::min(made + 2, static_cast<int>(moves.size()));
  for (; first > 0; --first) {
    width -= chip_width(moves[static_cast<std::size_t>(first - 1)]) + 3;
    if (width < 0) break;
  }
  return first;
}

}  // namespace

void LabMoves::follow() {
  const LegalMoves legal = lab_->replay() ? lab_->replay()->match.legal() : LegalMoves();
  lifted_ &= legal.phase == Phase::discard ? legal.cards : CardSet();
  if (!legal.receivers.empty() && !legal.receivers.contains(receiver_)) {
    receiver_ = legal.receivers.first();
  }
  if (!std::exchange(moved_by_key_, false)) return;
  if (legal.cards.any()) return focus("lab/card/" + to_string(sorted(legal.cards).front()));
  focus(legal.contracts.empty() ? "lab/take-back" : call_id(legal.contracts.first()));
}

void LabMoves::make(const Move& move) {
  moved_by_key_ = using_keyboard();
  lab_.later(&Lab::edit, [move](LabDraft& draft) { draft.make(move); });
}

void LabMoves::click(Card card) {
  if (!lab_->replay()) return;
  const LegalMoves legal = lab_->replay()->match.legal();
  if (!legal.cards.contains(card)) return;
  switch (legal.phase) {
    case Phase::exchange: return make(Move::give(card, receiver_));
    case Phase::give_back: return make(Move::give_back(card));
    case Phase::discard:
      if (lifted_.contains(card) || lifted_.size() < kitty_size) lifted_ ^= CardSet{card};
      if (lifted_.size() == kitty_size) focus("lab/discard");
      return;
    default: return make(Move::play(card));
  }
}

void LabMoves::draw_controls(Rect area) {
  const Match& match = lab_->replay()->match;
  const LegalMoves legal = match.legal();
  fill(area, colour::felt_dark, 10);
  Rect inside = area.inset(12, 10);
  if (legal.phase == Phase::contract) {
    const Rect grid = inside.cut_bottom(2 * control_height + 6, 4);
    for (const Contract contract : all_contracts) {
      const int index = static_cast<int>(contract);
      const std::optional<Refusal> refused = match.refusal(Move::call(contract));
      if (button(call_id(contract), grid.row(index / 3, 2, 6).column(index % 3, 3, 6),
                 contract_label(contract), refused ? Look::disabled : Look::plain,
                 refused ? rule_reference(refused->rule, refused->text) : Text())) {
        make(Move::call(contract));
      }
    }
  } else if (legal.phase == Phase::exchange) {
    draw_exchange(inside.cut_bottom(control_height, 4), legal);
  } else if (legal.phase == Phase::discard) {
    Rect row = inside.cut_bottom(control_height, 4);
    if (button_left("lab/discard", row, msg("Discard"),
                    lifted_.size() == kitty_size ? Look::primary : Look::disabled)) {
      make(Move::discard(lifted_));
    }
  }
  paragraph(inside, prompt(match), {Font::bold}, 4);
  if (legal.phase != Phase::contract) {
    paragraph(inside, msg("Click a card to use it. Drag it onto another to swap them in the deal."),
              {Font::small, colour::felt_text});
  }
}

void LabMoves::draw_exchange(Rect row, const LegalMoves& legal) {
  for (const Seat seat : all_seats) {
    if (legal.receivers.size() > 1 && legal.receivers.contains(seat) &&
        button_left("lab/receiver/" + std::string(keyword(seat)), row, verbatim(seat),
                    seat == receiver_ ? Look::selected : Look::quiet, msg("Give to: {0}", seat))) {
      receiver_ = seat;
    }
  }
  if (button_right("lab/stop", row, msg("Stop exchanging"))) make(Move::stop());
}

// The trick being played or, between tricks, the one just finished.
void LabMoves::draw_trick(Rect area) const {
  const Round& round = lab_->replay()->match.round();
  const bool last = round.trick().empty() && !round.finished_tricks().empty();
  const Trick trick = last ? round.finished_tricks().back() : round.trick();
  text(area.cut_top(16, 6), last ? msg("Last trick") : msg("This trick"),
       {Font::small, colour::felt_text});
  const float width = std::min((area.h - 20) * card_aspect, area.w / seat_count - 10);
  const Rect cards = area.cut_top(width / card_aspect, 4);
  const Rect names = area.cut_top(16);
  for (int place = 0; place < seat_count; ++place) {
    const Rect rect = cards.column(place, seat_count).centred(width, cards.h);
    if (place < trick.size) {
      card_front(rect, trick[place]);
      if (trick.best_place(*round.contract()) == place) card_ring(rect, CardRing::winner);
    } else {
      card_space(rect);
    }
    text(names.column(place, seat_count), verbatim(left_of(trick.leader, place)),
         {Font::small, colour::felt_text, Align::centre});
  }
}

void LabMoves::draw_strip(Rect row) const {
  const std::vector<Move>& moves = lab_->draft().moves();
  const Replay& replay = *lab_->replay();
  const int made = replay.moves();
  const auto keep = [this](int count) {
    lab_.later(&Lab::edit, [count](LabDraft& draft) { draft.keep_moves(count); });
  };
  const Look look = moves.empty() ? Look::disabled : Look::plain;
  if (button_right("lab/take-back", row, msg("Take back"), look))
    keep(replay.breach ? made : made - 1);
  if (button("lab/rewind", row.cut_right(34, 8), "|◀", look, msg("Take all moves back"))) keep(0);
  row.cut_left(text(row, msg("Moves: {0}", made), {Font::small, colour::felt_text}), 8);
  for (int index = first_shown(moves, made, row.w); index < std::ssize(moves); ++index) {
    const Move& move = moves[static_cast<std::size_t>(index)];
    if (chip_width(move) > row.w) break;
    const Rect chip = row.cut_left(chip_width(move), 3);
    fill(chip, colour::felt_dark, 5);
    const Touch touch = list_row("lab/move/" + std::to_string(index + 1), chip, false);
    if (touch.pressed) keep(index);
    const Colour ink = colour::text.faded(index < made ? 1 : 0.55F);
    suited_text(chip, label(move), {Font::small, ink, Align::centre});
    if (index == made) {
      outline(chip, colour::bad, 5, 1.5F);
      line({chip.x + 4, chip.centre().y}, {chip.right() - 4, chip.centre().y}, colour::bad, 1.2F);
    }
    if (!touch.noticed()) continue;
    tooltip(chip, index == made
                      ? rule_reference(replay.breach->refusal.rule, replay.breach->refusal.text)
                      : msg("Take back this move and those after it"));
  }
}

}  // namespace tric
