#include "tool/features/lab/lab_editor.hpp"

#include <algorithm>
#include <string>

#include "tool/panels/pickers.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Style felt_caption{Font::small, colour::felt_text};

// Gives the room for a control after its caption.
Rect captioned(Rect& row, const Text& caption, float width) {
  row.cut_left(text(row, caption, felt_caption), 6);
  return row.cut_left(width, 14);
}

}  // namespace

bool LabEditor::draw(Rect area) {
  moves_.follow();
  fill(area, colour::felt, 12);
  Rect rest = area.inset(14, 12);
  const Rect terms = rest.cut_top(control_height, 10);
  bool wants_past = false;
  if (lab_->draft().is_position()) {
    draw_position_terms(terms);
  } else {
    wants_past = draw_round_terms(terms);
  }
  const Rect foot = rest.cut_bottom(std::clamp(rest.h * 0.29F, 168.0F, 210.0F), 10);
  for (const Seat seat : all_seats)
    draw_seat(rest.row(static_cast<int>(seat), seat_count, 8), seat);
  draw_foot(foot);
  if (const std::optional<Card> card = cards_.finish()) moves_.click(*card);
  return wants_past;
}

bool LabEditor::draw_round_terms(Rect row) const {
  const Setup& setup = lab_->draft().setup();
  if (const auto step = stepper("lab/round", captioned(row, msg("term|Round"), stepper_width),
                                verbatim(setup.first_round))) {
    edit(&LabDraft::set_round, setup.first_round + *step);
  }
  if (const auto rounds =
          length_menu("lab/rounds", captioned(row, msg("round|of"), 58), setup.rounds)) {
    edit(&LabDraft::set_rounds, *rounds);
  }
  if (const auto seat =
          seat_menu("lab/dealer", captioned(row, msg("term|Dealer"), 108), setup.first_dealer)) {
    edit(&LabDraft::set_dealer, *seat);
  }
  return button_right("lab/past", row, msg("The match so far…"));
}

void LabEditor::draw_position_terms(Rect row) const {
  const Position& position = lab_->draft().position();
  if (const auto contract = value_menu("lab/contract", captioned(row, msg("Contract"), 140),
                                       std::vector(all_contracts.begin(), all_contracts.end()),
                                       position.contract, contract_label)) {
    edit(&LabDraft::set_contract, *contract);
  }
  if (const auto seat =
          seat_menu("lab/caller", captioned(row, msg("Caller"), 108), position.caller)) {
    edit(&LabDraft::set_caller, *seat);
  }
  if (const auto seat =
          seat_menu("lab/leader", captioned(row, msg("Leader"), 108), position.leader)) {
    edit(&LabDraft::set_leader, *seat);
  }
}

void LabEditor::draw_seat(Rect area, Seat seat) {
  fill(area, colour::felt_dark, 10);
  if (lab_->replay() && lab_->replay()->match.turn() == seat) outline(area, colour::accent, 10, 2);
  Rect inside = area.inset(12, 9);
  draw_plate(inside.cut_left(132, 10), seat);
  cards_.draw_hand(inside, seat, moves_.lifted());
}

void LabEditor::draw_plate(Rect area, Seat seat) const {
  const LabDraft& draft = lab_->draft();
  const bool position = draft.is_position();
  const Seat caller =
      position ? draft.position().caller : caller_for(draft.setup().first_dealer, draft.rules());
  Rect name = area.cut_top(22);
  seat_mark(name.cut_left(10, 8).centre(), seat);
  text(name, verbatim(seat), {Font::heading});
  const int cards =
      (lab_->replay() ? lab_->replay()->match.round().hand(seat) : draft.hand(seat)).size();
  text(area.cut_top(16), labels::role(role_of(seat, caller), draft.rules()), felt_caption);
  text(area.cut_top(16), msg_n("{0} card", "{0} cards", cards), felt_caption);

  const Rect control = area.cut_bottom(26, 1).cut_left(stepper_width);
  text(area.cut_bottom(16), position ? msg("tricks taken") : msg("last round's points"),
       felt_caption);
  const int number = position ? draft.position().taken[seat] : draft.setup().balance[seat];
  if (const auto step =
          stepper((position ? "lab/taken/" : "lab/balance/") + std::string(keyword(seat)), control,
                  position ? verbatim(number) : verbatim(Signed{number}))) {
    edit(position ? &LabDraft::set_taken : &LabDraft::set_balance, seat, number + *step);
  }
}

void LabEditor::draw_foot(Rect area) {
  const LabDraft& draft = lab_->draft();
  const std::optional<Replay>& replay = lab_->replay();
  const Rect strip = area.cut_bottom(26, 8);
  Rect corner = area.cut_right(std::min(area.w * 0.32F, 280.0F), 14);
  if (replay && !draft.is_position() && !cards_.dragging()) {
    moves_.draw_controls(area);
  } else {
    cards_.draw_spare(area);
  }
  if (replay && replay->match.phase() >= Phase::play) {
    moves_.draw_trick(corner);
  } else if (!draft.is_position()) {
    text(corner.cut_top(16, 6), msg("Kitty"), felt_caption);
    cards_.draw_kitty(corner);
  }

  std::vector<Text> faults = cards_.faults();
  if (!replay) faults.push_back(draft.problems().front());
  if (faults.empty()) return moves_.draw_strip(strip);
  text(strip, msg("To mend: {0}", joined(faults, "; ")), {Font::bold, Colour{0xffb3ae}});
}

}  // namespace tric
