#include "tool/features/lab/lab_editor.hpp"

#include <string>

#include "tool/panels/pickers.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Style felt_caption{Font::small, colour::felt_text};

}  // namespace

bool LabEditor::draw(Flow& flow) {
  bool wants_past = false;
  flow.row([&](Row& row) {
    if (lab_->draft().is_position()) return draw_position_terms(row);
    wants_past = draw_round_terms(row);
  });
  for (const Seat seat : all_seats) {
    const auto body = [&](Flow& hand) {
      hand.row([&](Row& row) { draw_plate(row, seat); });
      cards_.draw_hand(hand, seat, moves_.lifted());
    };
    const bool to_move = lab_->replay() && lab_->replay()->match.turn() == seat;
    flow.box(colour::felt_dark, body, to_move ? colour::accent : no_ground);
  }
  draw_foot(flow);
  return wants_past;
}

void LabEditor::finish() {
  if (const std::optional<Card> card = cards_.finish()) moves_.click(*card);
}

bool LabEditor::draw_round_terms(Row& row) const {
  const Setup& setup = lab_->draft().setup();
  row.label(msg("term|Round"));
  if (const auto step = stepper(row, "lab/round", verbatim(setup.first_round))) {
    edit(&LabDraft::set_round, setup.first_round + *step);
  }
  row.label(msg("round|of"));
  if (const auto rounds = length_menu(row, "lab/rounds", setup.rounds))
    edit(&LabDraft::set_rounds, *rounds);
  row.label(msg("term|Dealer"));
  if (const auto seat = seat_menu(row, "lab/dealer", setup.first_dealer))
    edit(&LabDraft::set_dealer, *seat);
  row.spring();
  return row.button("lab/past", msg("The match so far…"));
}

void LabEditor::draw_position_terms(Row& row) const {
  const Position& position = lab_->draft().position();
  row.label(msg("Contract"));
  if (const auto contract =
          value_menu(row, "lab/contract", std::vector(all_contracts.begin(), all_contracts.end()),
                     position.contract, contract_label)) {
    edit(&LabDraft::set_contract, *contract);
  }
  row.label(msg("Caller"));
  if (const auto seat = seat_menu(row, "lab/caller", position.caller))
    edit(&LabDraft::set_caller, *seat);
  row.label(msg("Leader"));
  if (const auto seat = seat_menu(row, "lab/leader", position.leader))
    edit(&LabDraft::set_leader, *seat);
}

void LabEditor::draw_plate(Row& row, Seat seat) {
  const LabDraft& draft = lab_->draft();
  const bool position = draft.is_position();
  const Seat caller =
      position ? draft.position().caller : caller_for(draft.setup().first_dealer, draft.rules());
  const int cards =
      (lab_->replay() ? lab_->replay()->match.whole_round().hand(seat) : draft.hand(seat)).size();
  row.seat(seat);
  row.text(joined({labels::role(role_of(seat, caller), draft.rules()),
                   msg_n("{0} card", "{0} cards", cards)},
                  " · "),
           felt_caption);
  cards_.draw_field(row, seat);
  const Text caption = position ? msg("tricks taken") : msg("last round's points");
  row.text(caption, felt_caption);
  name_next(joined({verbatim(seat), caption}, ": "));
  const int number = position ? draft.position().taken[seat] : draft.setup().balance[seat];
  if (const auto step =
          stepper(row, (position ? "lab/taken/" : "lab/balance/") + std::string(keyword(seat)),
                  position ? verbatim(number) : verbatim(Signed{number}))) {
    edit(position ? &LabDraft::set_taken : &LabDraft::set_balance, seat, number + *step);
  }
}

void LabEditor::draw_foot(Flow& flow) {
  const LabDraft& draft = lab_->draft();
  const std::optional<Replay>& replay = lab_->replay();
  std::vector<Flow::Body> parts{[&](Flow& part) {
    replay && !draft.is_position() && !cards_.dragging() ? moves_.draw_controls(part)
                                                         : cards_.draw_spare(part);
  }};
  if (replay && replay->match.phase() >= Phase::play) {
    parts.emplace_back([this](Flow& part) { moves_.draw_trick(part); });
  } else if (!draft.is_position()) {
    parts.emplace_back([this](Flow& part) { cards_.draw_kitty(part); });
  }
  // Of one height whatever it holds, so that no hand moves under a drag.
  flow.canvas({flow.width() < 2 * 280 ? 290.0F : 140.0F}, [&](Rect rect) {
    flow_in("lab/foot", rect, [&](Flow& foot) { foot.columns(270, parts); });
  });

  std::vector<Text> faults = cards_.faults();
  if (!replay) faults.push_back(draft.problems().front());
  flow.row([&](Row& row) {
    if (faults.empty()) return moves_.draw_strip(row);
    row.text(msg("To mend: {0}", joined(faults, "; ")), {Font::bold, Colour{0xffb3ae}});
    row.take(1);
  });
}

}  // namespace tric
