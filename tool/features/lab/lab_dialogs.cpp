#include "tool/features/lab/lab_dialogs.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/pickers.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr Style dialog_caption{Font::small_bold, colour::muted};

void draw_past_of(Rect row, Seat seat, ReadOnly<Lab> lab) {
  const Setup& setup = lab->draft().setup();
  const std::string id = "past/" + std::string(keyword(seat));
  seat_mark(row.cut_left(10, 8).centre(), seat);
  text(row.cut_left(92), verbatim(seat), {Font::bold});
  const int total = setup.totals[seat];
  if (const auto step = stepper(id, row.cut_left(stepper_width, 34), verbatim(Signed{total}))) {
    lab.later(&Lab::edit, [=](LabDraft& draft) { draft.set_total(seat, total + *step); });
  }
  for (const Contract contract : all_contracts) {
    const Words name = contract_label(contract);
    bool used = setup.used[seat].contains(contract);
    if (checkbox(id + '/' + std::string(keyword(contract)), row.cut_left(width_of(name) + 30, 10),
                 name, used)) {
      lab.later(&Lab::edit, [=](LabDraft& draft) { draft.toggle_used(seat, contract); });
    }
  }
}

void draw_wishes(Rect area, ReadOnly<Lab> lab) {
  constexpr float row_height = 30;
  const std::vector<Wish>& wishes = lab->draft().wishes();
  fill(area, colour::window, 8);
  if (wishes.empty()) text(area, msg("No wishes yet"), {Font::body, colour::faint, Align::centre});
  const Scroll scroll("wish/list", area.inset(6), row_height * static_cast<float>(wishes.size()));
  Rect rest = scroll.content();
  int number = 0;
  for (const Wish& wish : wishes) {
    Rect row = rest.cut_top(row_height).inset(6, 2);
    if (button_right("wish/remove/" + std::to_string(++number), row, msg("Delete"), Look::quiet)) {
      lab.later(&Lab::edit, [wish](LabDraft& draft) { draft.remove_wish(wish); });
    }
    suited_text(row, wish.words());
  }
}

}  // namespace

bool draw_past_dialog(ReadOnly<Lab> lab) {
  const Setup& setup = lab->draft().setup();
  const Dialog dialog("past", msg("The match before round {0}", setup.first_round), 1000, 300);
  if (dialog.just_opened()) focus("past/close");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 6);
  Rect head = area.cut_top(18, 6);
  head.cut_left(110);
  text(head.cut_left(stepper_width, 34), msg("Total"), dialog_caption);
  text(head, msg("Contracts used"), dialog_caption);
  for (const Seat seat : all_seats) draw_past_of(area.cut_top(control_height, 10), seat, lab);
  const Text faults = joined(problems(setup), "; ");
  if (!faults.empty()) paragraph(area, msg("To mend: {0}", faults), {Font::body, colour::warning});
  return !(button_right("past/close", buttons, msg("Close")) || dialog.dismissed());
}

Text WishesDialog::words(Form form) {
  switch (form) {
    case Form::none: return msg("wish|has no");
    case Form::at_least: return msg("wish|has at least");
    case Form::at_most: return msg("wish|has at most");
    case Form::exactly: return msg("wish|has exactly");
    case Form::holds: return msg("wish|holds the card");
    case Form::lacks: break;
  }
  return msg("wish|lacks the card");
}

Wish WishesDialog::wish() const {
  switch (form_) {
    case Form::none: return Wish::length(seat_, suit_, 0, 0);
    case Form::at_least: return Wish::length(seat_, suit_, count_, rank_count);
    case Form::at_most: return Wish::length(seat_, suit_, 0, count_);
    case Form::exactly: return Wish::length(seat_, suit_, count_, count_);
    case Form::holds: return Wish::holds(seat_, Card(suit_, rank_));
    case Form::lacks: break;
  }
  return Wish::lacks(seat_, Card(suit_, rank_));
}

void WishesDialog::draw_builder(Rect row) {
  using enum Form;
  seat_ = seat_menu("wish/seat", row.cut_left(108, 8), seat_).value_or(seat_);
  form_ = value_menu("wish/form", row.cut_left(170, 8),
                     std::vector{none, at_least, at_most, exactly, holds, lacks}, form_, words)
              .value_or(form_);
  if (form_ == holds || form_ == lacks) {
    std::vector<int> ranks;
    for (int rank = ace; rank >= 0; --rank) ranks.push_back(rank);
    rank_ = value_menu("wish/rank", row.cut_left(stepper_width, 8), ranks, rank_, rank_label)
                .value_or(rank_);
  } else if (form_ != none) {
    count_ += stepper("wish/count", row.cut_left(stepper_width, 8), verbatim(count_)).value_or(0);
    count_ = std::clamp(count_, 1, rank_count);
  }
  const auto name = [](Suit suit) { return contract_label(contract_in(suit)); };
  suit_ = value_menu("wish/suit", row.cut_left(140),
                     std::vector(all_suits.begin(), all_suits.end()), suit_, name)
              .value_or(suit_);
}

bool WishesDialog::draw(ReadOnly<Lab> lab) {
  const Dialog dialog("wishes", msg("Wishes for the deal"), 720, 420);
  if (dialog.just_opened()) focus("wish/seat");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 14);
  paragraph(area,
            msg("The cards that you placed stay, and have a dot under them. The rest are dealt at "
                "random, among all the deals that meet these wishes."),
            {Font::body, colour::muted}, 12);
  Rect row = area.cut_top(control_height, 12);
  const Rect add = row.cut_right(button_width(msg("Add")) + 8, 8);
  draw_builder(row);
  if (button("wish/add", add, msg("Add"))) {
    lab.later(&Lab::edit, [added = wish()](LabDraft& draft) { draft.add_wish(added); });
  }
  draw_wishes(area, lab);
  const bool deal = button_right("wish/deal", buttons, msg("Deal the rest"), Look::primary);
  if (deal) lab.later(&Lab::deal_the_rest);
  return !(button_right("wish/close", buttons, msg("Close")) || deal || dialog.dismissed());
}

bool OwnCaseDialog::draw(ReadOnly<Lab> lab) {
  const Dialog dialog("own-case", msg("Add to the gallery"), 720, 330);
  if (dialog.just_opened()) focus("own-case/title");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32);
  const auto field = [&area](const char* id, const Text& caption, std::string& value,
                             const Text& hint, std::size_t most) {
    text(area.cut_top(18, 4), caption, dialog_caption);
    return text_field(id, area.cut_top(control_height, 12), value, hint, most).entered;
  };
  constexpr std::size_t most_length = 400;  // what the gallery has room to show
  bool entered = field("own-case/title", msg("Title"), title_, {}, max_name_length);
  entered |= field("own-case/question", msg("Question"), question_, msg("Optional"), most_length);
  entered |= field("own-case/answer", msg("Answer"), answer_, msg("Optional"), most_length);
  const bool titled = !trimmed(title_).empty();
  if (button_right("own-case/save", buttons, msg("Save"),
                   titled ? Look::primary : Look::disabled) ||
      (entered && titled)) {
    lab.later(&Lab::add_to_gallery, title_, question_, answer_);
    *this = {};
    return false;
  }
  return !(button_right("own-case/cancel", buttons, msg("Cancel")) || dialog.dismissed());
}

}  // namespace tric
