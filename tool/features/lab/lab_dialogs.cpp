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

void draw_past_of(Flow& flow, Seat seat, ReadOnly<Lab> lab) {
  const Setup& setup = lab->draft().setup();
  const std::string id = "past/" + std::string(keyword(seat));
  flow.row([&](Row& row) {
    row.seat(seat);
    row.spring();
    row.label(msg("Total"));
    const int total = setup.totals[seat];
    if (const auto step = stepper(row, id, verbatim(Signed{total}))) {
      lab.later(&Lab::edit, [=](LabDraft& draft) { draft.set_total(seat, total + *step); });
    }
  });
  flow.text(msg("Contracts used"), dialog_caption);
  flow.row([&](Row& row) {
    for (const Contract contract : all_contracts) {
      bool used = setup.used[seat].contains(contract);
      if (row.checkbox(id + '/' + std::string(keyword(contract)), contract_label(contract), used)) {
        lab.later(&Lab::edit, [=](LabDraft& draft) { draft.toggle_used(seat, contract); });
      }
    }
  });
}

void draw_wishes(Flow& flow, ReadOnly<Lab> lab) {
  const std::vector<Wish>& wishes = lab->draft().wishes();
  if (wishes.empty()) flow.text(msg("No wishes yet"), {Font::body, colour::muted, Align::centre});
  int number = 0;
  for (const Wish& wish : wishes) {
    const std::string id = "wish/remove/" + std::to_string(++number);
    flow.row([&](Row& row) {
      row.text(wish.words());
      row.spring();
      if (row.button(id, msg("Delete"), Look::quiet)) {
        lab.later(&Lab::edit, [wish](LabDraft& draft) { draft.remove_wish(wish); });
      }
    });
  }
}

}  // namespace

bool draw_past_dialog(ReadOnly<Lab> lab) {
  const Setup& setup = lab->draft().setup();
  bool closed = false;
  const auto body = [&](Flow& flow) {
    for (const Seat seat : all_seats) {
      flow.box(colour::well, [&](Flow& box) { draw_past_of(box, seat, lab); });
    }
    flow.foot();
    flow.row([&](Row& row) {
      const Text faults = joined(problems(setup), "; ");
      if (!faults.empty()) row.text(msg("To mend: {0}", faults), {Font::small, colour::warning});
      row.spring();
      closed = row.button("past/close", msg("Close"));
    });
  };
  return !(dialog({"past", msg("The match before round {0}", setup.first_round), 820, "past/close"},
                  body) ||
           closed);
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

void WishesDialog::draw_builder(Row& row) {
  using enum Form;
  seat_ = seat_menu(row, "wish/seat", seat_).value_or(seat_);
  form_ = value_menu(row, "wish/form", std::vector{none, at_least, at_most, exactly, holds, lacks},
                     form_, words)
              .value_or(form_);
  if (form_ == holds || form_ == lacks) {
    std::vector<int> ranks;
    for (int rank = ace; rank >= 0; --rank) ranks.push_back(rank);
    rank_ = value_menu(row, "wish/rank", ranks, rank_, rank_label).value_or(rank_);
  } else if (form_ != none) {
    name_next(words(form_));
    count_ += stepper(row, "wish/count", verbatim(count_)).value_or(0);
    count_ = std::clamp(count_, 1, rank_count);
  }
  const auto name = [](Suit suit) { return contract_label(contract_in(suit)); };
  suit_ = value_menu(row, "wish/suit", std::vector(all_suits.begin(), all_suits.end()), suit_, name)
              .value_or(suit_);
}

bool WishesDialog::draw(ReadOnly<Lab> lab) {
  bool closed = false;
  const auto body = [&](Flow& flow) {
    flow.text(
        msg("The cards that you placed stay, and have a dot under them. The rest are dealt at "
            "random, among all the deals that meet these wishes."),
        {Font::body, colour::muted});
    flow.row([&](Row& row) {
      draw_builder(row);
      row.spring();
      if (row.button("wish/add", msg("Add"))) {
        lab.later(&Lab::edit, [added = wish()](LabDraft& draft) { draft.add_wish(added); });
      }
    });
    flow.box(colour::window, [&](Flow& box) { draw_wishes(box, lab); });
    flow.foot();
    flow.row([&](Row& row) {
      row.spring();
      closed = row.button("wish/close", msg("Close"));
      if (!row.button("wish/deal", msg("Deal the rest"), Look::primary)) return;
      lab.later(&Lab::deal_the_rest);
      closed = true;
    });
  };
  return !(dialog({"wishes", msg("Wishes for the deal"), 720, "wish/seat", 420}, body) || closed);
}

bool OwnCaseDialog::draw(ReadOnly<Lab> lab) {
  bool saved = false;
  bool cancelled = false;
  const auto body = [&](Flow& flow) {
    const auto field = [&](const char* id, const Text& caption, std::string& value,
                           const Text& hint, std::size_t most) {
      flow.row([&](Row& row) {
        row.label(caption, 90);
        saved |= row.field(id, value, hint, most).entered;
      });
    };
    constexpr std::size_t most_length = 400;
    field("own-case/title", msg("Title"), title_, {}, max_name_length);
    field("own-case/question", msg("Question"), question_, msg("Optional"), most_length);
    field("own-case/answer", msg("Answer"), answer_, msg("Optional"), most_length);
    flow.foot();
    const bool whole = !trimmed(title_).empty() && !typing_overflows();
    flow.row([&](Row& row) {
      row.spring();
      cancelled = row.button("own-case/cancel", msg("Cancel"));
      saved |= row.button("own-case/save", msg("Save"), whole ? Look::primary : Look::disabled);
    });
    saved &= whole;
  };
  cancelled =
      dialog({"own-case", msg("Add to the gallery"), 720, "own-case/title"}, body) || cancelled;
  if (!saved) return !cancelled;
  lab.later(&Lab::add_to_gallery, title_, question_, answer_);
  *this = {};
  return false;
}

}  // namespace tric
