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

void LabMoves::draw_controls(Flow& flow) {
  const Match& match = lab_->replay()->match;
  flow.text(prompt(match), {Font::bold});
  if (match.phase() != Phase::contract) {
    flow.text(msg("Click a card to use it. Drag it onto another to swap them in the deal."),
              {Font::small, colour::felt_text});
  }
  flow.row([&](Row& row) { draw_buttons(row, match); });
}

void LabMoves::draw_buttons(Row& row, const Match& match) {
  const LegalMoves legal = match.legal();
  if (legal.phase == Phase::contract) {
    row.justify();
    for (const Contract contract : all_contracts) {
      const std::optional<Refusal> refused = match.refusal(Move::call(contract));
      if (row.button(call_id(contract), contract_label(contract),
                     refused ? Look::disabled : Look::plain,
                     refused ? rule_reference(refused->rule, refused->text) : Text())) {
        make(Move::call(contract));
      }
    }
  }
  for (const Seat seat : all_seats) {
    if (legal.receivers.size() > 1 && legal.receivers.contains(seat) &&
        row.button("lab/receiver/" + std::string(keyword(seat)), verbatim(seat),
                   seat == receiver_ ? Look::selected : Look::quiet, msg("Give to: {0}", seat))) {
      receiver_ = seat;
    }
  }
  if (legal.phase == Phase::exchange && row.button("lab/stop", msg("Stop exchanging")))
    make(Move::stop());
  if (legal.phase == Phase::discard &&
      row.button("lab/discard", msg("Discard"),
                 lifted_.size() == kitty_size ? Look::primary : Look::disabled)) {
    make(Move::discard(lifted_));
  }
}

// The trick being played or, between tricks, the one just finished.
void LabMoves::draw_trick(Flow& flow) const {
  const PartRound& round = lab_->replay()->match.round();
  const bool last = round.trick().empty() && !round.finished_tricks().empty();
  const Trick trick = last ? round.finished_tricks().back() : round.trick();
  flow.text(last ? msg("Last trick") : msg("This trick"),
            {Font::small, colour::felt_text, Align::centre});
  flow.canvas({80, 116}, [&](Rect area) {
    const Rect names = area.cut_bottom(16, 4);
    for (int place = 0; place < seat_count; ++place) {
      const Rect rect = area.column(place, seat_count).centred(area.h * card_aspect, area.h);
      if (place < trick.size) {
        const Group card(NodeRole::picture, rect, verbatim(trick[place]));
        card_front(rect, trick[place]);
        if (trick.best_place(*round.contract()) == place) card_ring(rect, CardRing::winner);
      } else {
        card_space(rect);
      }
      text(names.column(place, seat_count), verbatim(left_of(trick.leader, place)),
           {Font::small, colour::felt_text, Align::centre});
    }
  });
}

void LabMoves::keep(int count) const {
  lab_.later(&Lab::edit, [count](LabDraft& draft) { draft.keep_moves(count); });
}

void LabMoves::draw_strip(Row& row) const {
  const Replay& replay = *lab_->replay();
  const int made = replay.moves();
  const Look look = lab_->draft().moves().empty() ? Look::disabled : Look::plain;
  row.text(msg("Moves: {0}", made), {Font::small, colour::felt_text});
  draw_chips(row.take_between(100, 2000));
  name_next(msg("Take all moves back"));
  if (row.button("lab/rewind", "|◀", look, msg("Take all moves back"))) keep(0);
  if (row.button("lab/take-back", msg("Take back"), look)) keep(replay.breach ? made : made - 1);
}

void LabMoves::draw_chips(Rect room) const {
  const std::vector<Move>& moves = lab_->draft().moves();
  const Replay& replay = *lab_->replay();
  const int made = replay.moves();
  for (int index = first_shown(moves, made, room.w); index < std::ssize(moves); ++index) {
    const Move& move = moves[static_cast<std::size_t>(index)];
    if (chip_width(move) > room.w) break;
    const Rect chip = room.cut_left(chip_width(move), 3);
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
