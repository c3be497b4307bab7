#include "tool/features/lab/lab_editor.hpp"

#include <cmath>

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Style felt_caption{Font::small, colour::felt_text};

std::string lab_id(const char* what, Seat seat) {
  return std::string("lab/").append(what).append("/").append(keyword(seat));
}

// A captioned menu of the three seats.
std::optional<Seat> seat_menu(const char* id, Rect& row, const Text& caption, Seat chosen) {
  row.cut_left(text(row, caption, felt_caption), 6);
  std::vector<Words> names;
  names.reserve(all_seats.size());
  for (const Seat seat : all_seats) names.emplace_back(verbatim(seat));
  const std::optional<int> picked =
      menu(id, row.cut_left(104, 14), verbatim(chosen), names, static_cast<int>(chosen));
  return picked ? std::optional(static_cast<Seat>(*picked)) : std::nullopt;
}

void draw_taken(Rect row, Seat seat, PositionLab& lab) {
  const int taken = lab.draft().position().taken[seat];
  Rect stepper = row.cut_right(78, 4);
  text(row, msg("tricks taken"), felt_caption);
  const bool fewer = button(lab_id("fewer", seat), stepper.cut_left(26), "−");
  const bool more = button(lab_id("more", seat), stepper.cut_right(26), "+");
  text(stepper, std::to_string(taken), {Font::bold, colour::text, Align::centre});
  if (fewer || more) {
    lab.edit([&](PositionDraft& draft) { draft.set_taken(seat, taken + (more ? 1 : -1)); });
  }
}

// The trick being played or, between tricks, the one just finished.
void draw_tried(Rect area, PositionLab& lab) {
  const bool any = !lab.draft().plays().empty();
  Rect head = area.cut_top(24, 6);
  if (button_right("lab/unplay", head, msg("Take back"), any ? Look::plain : Look::disabled)) {
    lab.edit(&PositionDraft::take_back);
  }
  if (!lab.match()) return;
  const Round& round = lab.match()->round();
  const bool last = round.trick().empty() && any;
  const Trick trick = last ? round.finished_tricks().back() : round.trick();
  text(head, last ? msg("Last trick") : msg("This trick"), felt_caption);
  const Rect names = area.cut_bottom(16, 4);
  for (int place = 0; place < seat_count; ++place) {
    const Rect rect = area.column(place, seat_count).centred(area.h * card_aspect, area.h);
    if (place < trick.size) {
      card_front(rect, trick[place]);
      if (trick.best_place(*round.contract()) == place) {
        outline(rect.inset(-2), colour::good, card_rounding(rect) + 2, 3);
      }
    } else {
      card_space(rect);
    }
    text(names.column(place, seat_count), verbatim(left_of(trick.leader, place)),
         {Font::small, colour::felt_text, Align::centre});
  }
}

Seat shortest_hand(const Position& position) {
  Seat shortest = Seat::south;
  for (const Seat seat : all_seats) {
    if (position.hands[seat].size() < position.hands[shortest].size()) shortest = seat;
  }
  return shortest;
}

}  // namespace

void LabEditor::draw(Rect area, PositionLab& lab) {
  held_ = false;
  clicked_.reset();
  fill(area, colour::felt, 12);
  Rect rest = area.inset(14, 12);
  draw_settings(rest.cut_top(control_height, 10), lab);
  draw_status(rest.cut_bottom(22, 8), lab);
  Rect bottom = rest.cut_bottom(std::clamp(rest.h * 0.26F, 134.0F, 180.0F), 10);
  for (const Seat seat : all_seats) {
    seat_zones_[seat] = rest.row(static_cast<int>(seat), seat_count, 8);
    draw_seat(seat_zones_[seat], seat, lab);
  }
  draw_tried(bottom.cut_right(250, 18), lab);
  spare_zone_ = bottom;
  draw_spare(bottom, lab);
  finish_drag(lab);
}

void LabEditor::draw_settings(Rect row, PositionLab& lab) {
  const Position position = lab.draft().position();
  row.cut_left(text(row, msg("Contract"), felt_caption), 6);
  std::vector<Words> contracts;
  contracts.reserve(all_contracts.size());
  for (const Contract contract : all_contracts) contracts.emplace_back(contract_label(contract));
  if (const auto picked =
          menu("lab/contract", row.cut_left(140, 14), contract_label(position.contract), contracts,
               static_cast<int>(position.contract))) {
    lab.edit([&](PositionDraft& draft) { draft.set_contract(static_cast<Contract>(*picked)); });
  }
  if (const auto seat = seat_menu("lab/caller", row, msg("Caller"), position.caller)) {
    lab.edit([&](PositionDraft& draft) { draft.set_caller(*seat); });
  }
  if (const auto seat = seat_menu("lab/leader", row, msg("Leader"), position.leader)) {
    lab.edit([&](PositionDraft& draft) { draft.set_leader(*seat); });
  }
}

void LabEditor::draw_seat(Rect area, Seat seat, PositionLab& lab) {
  fill(area, colour::felt_dark, 10);
  if (drag_ && drag_->moved && area.contains(pointer())) {
    outline(area, colour::white, 10, 2);
  } else if (lab.match() && lab.match()->turn() == seat) {
    outline(area, colour::accent, 10, 2);
  }
  Rect inside = area.inset(12, 8);
  Rect left = inside.cut_left(204, 12);
  const Position& position = lab.draft().position();
  Rect name = left.cut_top(24, 2);
  seat_mark(name.cut_left(10, 8).centre(), seat);
  name.cut_left(text(name, verbatim(seat), {Font::heading}), 8);
  text(name, labels::role(role_of(seat, position.caller)), felt_caption);
  text(left.cut_top(18), msg_n("{0} card", "{0} cards", position.hands[seat].size()), felt_caption);
  draw_taken(left.cut_bottom(26), seat, lab);
  draw_field(inside.cut_bottom(26, 6), seat, lab);
  draw_hand(inside, seat, lab);
}

void LabEditor::draw_hand(Rect row, Seat seat, const PositionLab& lab) {
  const std::vector<Card> cards = sorted(lab.draft().position().hands[seat]);
  const std::optional<Match>& match = lab.match();
  const float width = row.h * card_aspect;
  const float step =
      std::min(width + 4, (row.w - width) / std::max(static_cast<float>(cards.size()) - 1, 1.0F));
  Rect place{row.x, row.y, width, row.h};
  for (const Card card : cards) {
    const Rect strip{place.x, place.y, card == cards.back() ? width : std::min(step, width), row.h};
    const Touch touch = target("lab/card/" + to_string(card), strip, false);
    hold(card, touch);
    const bool played = match && !match->round().hand(seat).contains(card);
    const bool barred = match && match->turn() == seat && !match->legal().cards.contains(card);
    if (played || (drag_ && drag_->moved && drag_->card == card)) {
      fill(place, colour::felt_dark, card_rounding(place));
      card_space(place);
      text(strip, label(card), {Font::small, colour::felt_text, Align::centre});
    } else {
      card_front(place, card, barred);
      if (barred && touch.hovered && !drag_) {
        const Refusal refused = *match->refusal(Move::play(card));
        tooltip(place, rule_reference(refused.rule, refused.text));
      }
    }
    place.x += step;
  }
}

void LabEditor::draw_field(Rect row, Seat seat, PositionLab& lab) {
  Field& field = fields_[seat];
  const std::string id = lab_id("hand", seat);
  const CardSet hand = lab.draft().position().hands[seat];
  if (hand != field.hand || (focused_id() != id && field.fault.empty())) {
    field = {to_string(hand), hand, {}};
  }
  if (!text_field(id, row, field.typed, msg("Type cards, such as AS 10h Q♦"), 400).changed) return;
  try {
    lab.edit([&](PositionDraft& draft) { draft.type_hand(seat, field.typed); });
    field.hand = lab.draft().position().hands[seat];
    field.fault = {};
  } catch (const Error& error) {
    field.fault = make_text("{0}: {1}", "", {seat, error.text()});
  }
}

void LabEditor::draw_spare(Rect area, const PositionLab& lab) {
  fill(area, colour::panel, 10);
  if (drag_ && drag_->moved && area.contains(pointer())) outline(area, colour::white, 10, 2);
  Rect inside = area.inset(12, 8);
  text(inside.cut_top(16, 4), msg("Cards in no hand"), {Font::small, colour::muted});
  card_grid(inside, lab.draft().spare(), [this](Card card, Rect cell) {
    const Touch touch = target("lab/card/" + to_string(card), cell, false);
    hold(card, touch);
    fill(cell, colour::paper.faded(touch.hovered ? 1 : 0.88F), 4);
    cell_rank(cell, card, colour::on_paper(card.suit()));
  });
}

void LabEditor::draw_status(Rect row, const PositionLab& lab) const {
  std::vector<Text> faults;
  for (const Field& field : fields_) {
    if (!field.fault.empty()) faults.push_back(field.fault);
  }
  if (faults.empty()) faults = lab.draft().problems();
  if (faults.empty()) {
    text(row, msg("Drag or type cards to change the hands. Click a card to play it."),
         {Font::body, colour::felt_text});
  } else {
    text(row, msg("To mend: {0}", joined(faults, "; ")), {Font::bold, Colour{0xffb3ae}});
  }
}

void LabEditor::hold(Card card, const Touch& touch) {
  if (touch.pressed) clicked_ = card;
  if (!touch.held) return;
  held_ = true;
  if (!drag_) drag_ = {card, pointer()};
}

void LabEditor::finish_drag(PositionLab& lab) {
  constexpr float click_reach = 6;
  if (drag_) {
    const Point travel = pointer() - drag_->from;
    drag_->moved = drag_->moved || std::hypot(travel.x, travel.y) > click_reach;
  }
  if (held_) {
    if (drag_->moved) card_front(Rect::around(pointer(), 64 * card_aspect, 64), drag_->card);
    return;
  }
  const std::optional<Drag> dropped = std::exchange(drag_, std::nullopt);
  if (!dropped && !clicked_) return;
  redraw_in(0);
  lab.edit([&](PositionDraft& draft) {
    if (dropped && dropped->moved) {
      if (spare_zone_.contains(pointer())) draft.move_card(dropped->card, std::nullopt);
      for (const Seat seat : all_seats) {
        if (seat_zones_[seat].contains(pointer())) draft.move_card(dropped->card, seat);
      }
    } else if (clicked_ && !draft.holder(*clicked_)) {
      draft.move_card(*clicked_, shortest_hand(draft.position()));
    } else if (clicked_ && lab.match() && lab.match()->legal().cards.contains(*clicked_)) {
      draft.play(*clicked_);
    }
  });
}

}  // namespace tric
