#include "tool/features/lab/lab_cards.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float tallest_card = 100;

Seat shortest_hand(const LabDraft& draft) {
  return std::ranges::min(all_seats, {}, [&](Seat seat) { return draft.hand(seat).size(); });
}

// Why the mover may not play this card.
std::optional<Refusal> bar_to(Card card, const std::optional<Replay>& replay) {
  if (!replay || replay->match.phase() != Phase::play) return std::nullopt;
  const Match& match = replay->match;
  return match.whole_round().hand(*match.turn()).contains(card) ? match.refusal(Move::play(card))
                                                                : std::nullopt;
}

}  // namespace

void LabCards::draw_hand(Flow& flow, Seat seat, CardSet lifted) {
  const std::optional<Replay>& replay = lab_->replay();
  const Pile rest{Pile::Kind::hand, seat};
  const float tallest = std::clamp(flow.width() / 7, 56.0F, tallest_card);
  flow.canvas({56, tallest}, [&](Rect area) {
    const Group hand(NodeRole::panel, area, verbatim(seat));
    if (replay && replay->moves() > 0)
      return draw_row(area, replay->match.whole_round().hand(seat), rest, lifted);
    if (lab_->draft().is_position()) return draw_well(area, rest, {});
    // So that the cards of both parts overlap alike.
    const float card = std::min(area.h, tallest_card) * card_aspect;
    const Rect six = area.cut_left(card + (area.w - 2 * card - 12) * 5 / 14, 12);
    draw_well(six, {Pile::Kind::first_six, seat}, msg("the first six"));
    draw_well(area, rest, msg("the other ten"));
  });
}

void LabCards::draw_kitty(Flow& flow) {
  flow.row([this](Row& row) {
    row.text(msg("Kitty"), {Font::small, colour::felt_text});
    draw_field(row, std::nullopt);
  });
  flow.canvas({56, 90}, [this](Rect area) { draw_well(area, {Pile::Kind::kitty}, {}); });
}

void LabCards::draw_spare(Flow& flow) {
  flow.canvas({120, 140}, [this](Rect area) {
    fill(area, colour::panel, 10);
    if (dragging() && area.contains(pointer())) {
      pile_under_pointer_ = Pile();
      outline(area, colour::white, 10, 2);
    }
    Rect inside = area.inset(12, 8);
    text(inside.cut_top(16, 4), msg("Cards in no hand"), {Font::small, colour::muted});
    card_grid(inside, lab_->draft().cards_in({}), [this](Card card, Rect cell) {
      const Touch touch = target("lab/card/" + to_string(card), cell,
                                 {.label = verbatim(card), .takes_focus = false});
      hold(card, touch);
      fill(cell, colour::paper.faded(touch.hovered ? 1 : 0.88F), 4);
      cell_rank(cell, card, colour::on_paper(card.suit()));
    });
  });
}

void LabCards::draw_well(Rect area, Pile pile, const Text& name) {
  const CardSet cards = lab_->draft().cards_in(pile);
  if (!lab_->replay()) fill(area, colour::black.faded(0.18F), 6);
  if (cards.empty()) text(area, name, {Font::small, colour::felt_text, Align::centre});
  draw_row(area, cards, pile);
}

void LabCards::draw_row(Rect row, CardSet cards, Pile pile, CardSet lifted) {
  if (dragging() && row.inset(-4).contains(pointer())) {
    pile_under_pointer_ = pile;
    outline(row.inset(-4), colour::white, 8, 2);
  }
  const std::optional<Replay>& replay = lab_->replay();
  const bool in_hand = pile.kind != Pile::Kind::kitty;
  const CardSet movable = replay && in_hand ? replay->match.legal().cards : CardSet();
  const CardSet by_chance = lab_->draft().by_chance();
  const float side_by_side = (row.w / kitty_size - 3) / card_aspect;
  const float height = std::min(row.h, in_hand ? tallest_card : side_by_side);
  Rect place{row.x, row.bottom() - height, height * card_aspect, height};
  const float gaps = std::max(static_cast<float>(cards.size()) - 1, 1.0F);
  const float step = std::min(place.w + 4, (row.w - place.w) / gaps);
  int left = cards.size();
  for (const Card card : sorted(cards)) {
    const Rect rect = place.moved(0, lifted.contains(card) ? -7 : 0);
    place.x += step;
    const Rect strip{rect.x, rect.y, --left == 0 ? rect.w : std::min(step, rect.w), rect.h};
    const Touch touch = target((in_hand ? "lab/card/" : "lab/kitty/") + to_string(card), strip,
                               {.label = verbatim(card),
                                .selected = lifted.contains(card),
                                .takes_focus = movable.contains(card)});
    hold(card, touch);
    if (strip.contains(pointer())) card_under_pointer_ = card;
    const std::optional<Refusal> barred = bar_to(card, replay);
    card_front(rect, card, barred || (dragging() && drag_->card == card), strip.w / rect.w);
    if (touch.focused) card_ring(rect, CardRing::focus, strip.w / rect.w);
    if (lifted.contains(card)) card_ring(rect, CardRing::hint, strip.w / rect.w);
    if (by_chance.any() && !by_chance.contains(card)) {
      disc({strip.x + std::min(step, rect.w) / 2, row.bottom() + 3.5F}, 2, colour::accent);
    }
    if (barred && touch.hovered && !drag_)
      tooltip(rect, rule_reference(barred->rule, barred->text));
  }
}

void LabCards::draw_field(Row& row, std::optional<Seat> seat) {
  Field& field = seat ? hand_fields_[*seat] : kitty_field_;
  const std::string id = "lab/typed/" + std::string(seat ? keyword(*seat) : "kitty");
  const auto tidy_in = [seat](const LabDraft& draft) {
    return seat ? draft.typed_hand(*seat) : to_string(draft.cards_in({Pile::Kind::kitty}));
  };
  const std::string tidy = tidy_in(lab_->draft());
  if (tidy != field.tidy || (focused_id() != id && field.fault.empty())) field = {tidy, tidy, {}};
  const Text hint = seat ? msg("Type cards, such as AS 10h Q♦") : msg("Type cards");
  name_next(seat ? verbatim(*seat) : msg("Kitty"));
  if (!row.field(id, field.typed, hint, 400).changed) return;
  const auto type = [seat, typed = field.typed](LabDraft& draft) {
    seat ? draft.type_hand(*seat, typed) : draft.type_kitty(typed);
  };
  // Half a card is no fault to raise a notice for, so the edit is tried on a copy first.
  try {
    LabDraft tried = lab_->draft();
    type(tried);
    field.tidy = tidy_in(tried);
    field.fault = {};
    lab_.later(&Lab::edit, type);
  } catch (const Error& error) {
    field.fault = make_text("{0}: {1}", "", {seat ? verbatim(*seat) : msg("Kitty"), error.text()});
  }
}

std::vector<Text> LabCards::faults() const {
  std::vector<Text> found;
  for (const Field& field : hand_fields_) found.push_back(field.fault);
  if (focused_id() == "lab/typed/kitty") found.push_back(kitty_field_.fault);
  std::erase(found, Text());
  return found;
}

void LabCards::hold(Card card, const Touch& touch) {
  if (touch.pressed) clicked_ = card;
  if (!touch.held) return;
  held_ = true;
  keep_drag();
  if (!drag_) drag_ = {card, pointer()};
}

// On another card it changes places with that one, unless a round's pile has room for both.
void LabCards::drop(Card card) const {
  if (!pile_under_pointer_) return;
  lab_.later(&Lab::edit, [card, pile = *pile_under_pointer_,
                          other = card_under_pointer_](LabDraft& draft) {
    const bool full = pile.kind == Pile::Kind::kitty ? draft.cards_in(pile).size() == kitty_size
                                                     : draft.hand(pile.seat).size() >= hand_size;
    if (other && (full || (draft.is_position() && draft.problems().empty()))) {
      return draft.swap_cards(card, *other);
    }
    draft.place(card, pile);
  });
}

std::optional<Card> LabCards::finish() {
  constexpr float click_reach = 6;
  if (drag_) {
    const Point travel = pointer() - drag_->from;
    drag_->moved = drag_->moved || std::hypot(travel.x, travel.y) > click_reach;
  }
  std::optional<Card> clicked = std::exchange(clicked_, std::nullopt);
  if (std::exchange(held_, false)) {
    if (dragging()) card_front(Rect::around(pointer(), 64 * card_aspect, 64), drag_->card);
  } else {
    if (dragging()) {
      drop(drag_->card);
      clicked.reset();
      redraw_in(0);
    }
    drag_.reset();
  }
  pile_under_pointer_.reset();
  card_under_pointer_.reset();
  if (!clicked || lab_->draft().pile_of(*clicked) != Pile()) return clicked;
  lab_.later(&Lab::edit, [card = *clicked](LabDraft& draft) {
    draft.place(card, {Pile::Kind::hand, shortest_hand(draft)});
  });
  return std::nullopt;
}

}  // namespace tric
