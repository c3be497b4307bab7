#include "tool/features/hosting/class_dialogs.hpp"

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/features/hosting/results_page.hpp"
#include "tool/panels/pickers.hpp"

namespace tric {

using namespace ui;

bool TermsDialog::draw(ReadOnly<Classroom> classroom) {
  bool done = false;
  const auto body = [&](Flow& flow) {
    flow.row([this](Row& row) {
      row.label(msg("Rounds"));
      setup_.rounds = length_menu(row, "terms/rounds", setup_.rounds).value_or(setup_.rounds);
    });
    flow.row([this](Row& row) {
      row.label(msg("Guests at a table"));
      humans_ = row.choice("terms/humans", {"1", "2", "3"}, humans_ - 1).value_or(humans_ - 1) + 1;
    });
    flow.row([this](Row& row) {
      row.label(msg("Computer"));
      bot_.draw("terms/bot", row, false);
    });
    flow.row([this](Row& row) {
      for (const Game game : all_games) {
        if (row.button("terms/" + std::string(keyword(game)), title(game),
                       rules_of(game) == setup_.rules ? Look::selected : Look::quiet)) {
          setup_.rules = rules_of(game);
        }
      }
    });
    flow.row([this](Row& row) {
      row.label(msg("Quotas"));
      setup_.rules = quotas_menu(row, "terms/quotas", setup_.rules).value_or(setup_.rules);
    });
    setup_.rules = house_rule_boxes(flow, "terms/rule", setup_.rules).value_or(setup_.rules);
    setup_.first_dealer = opening_dealer(setup_.rules);
    flow.foot();
    const std::vector<Text> faults = problems(setup_);
    if (!faults.empty()) flow.text(faults.front(), {Font::body, colour::warning});
    flow.row([&](Row& row) {
      row.spring();
      done = row.button("terms/cancel", msg("Cancel"), Look::quiet);
      if (!row.button("terms/save", msg("Save"), faults.empty() ? Look::primary : Look::disabled)) {
        return;
      }
      done = true;
      classroom.later([terms = *this](Classroom& model) {
        model.set_terms(terms.setup_, terms.bot_.player(), terms.humans_);
      });
    });
  };
  return dialog({"terms", msg("The matches to come"), 640}, body) || done;
}

bool PupilDialog::draw_seats(Flow& flow, ReadOnly<Classroom> classroom, const GuestInfo& guest) {
  const std::vector<TableInfo>& tables = classroom->tables();
  std::vector<int> numbers{classroom->hosting.room()->free_table()};
  for (const TableInfo& table : tables) numbers.push_back(table.number);
  std::ranges::sort(numbers);
  const auto shown = std::ranges::find(tables, table_, &TableInfo::number);
  bool moved = false;
  flow.row([&](Row& row) {
    row.label(msg("Move to"));
    const auto words = [](int number) { return msg("Table {0}", number); };
    table_ = value_menu(row, "pupil/table", numbers, table_, words).value_or(table_);
  });
  flow.row([&](Row& row) {
    for (const Seat seat : all_seats) {
      const Chair chair{table_, seat};
      const bool taken = shown != tables.end() && shown->players[seat];
      const std::string words =
          say(verbatim(seat)) + (taken ? ": " + sitter_name(*shown->players[seat]).utf8 : "");
      if (row.button("pupil/" + std::string(keyword(seat)), words,
                     guest.chair == chair ? Look::selected : Look::plain)) {
        order(classroom, &Room::seat, guest_, chair);
        moved = true;
      }
    }
    if (guest.chair && row.button("pupil/unseat", msg("No seat"), Look::quiet)) {
      order(classroom, &Room::seat, guest_, std::nullopt);
      moved = true;
    }
  });
  flow.text(msg("Two guests change places. A computer takes a seat that is left."),
            {Font::small, colour::muted});
  return moved;
}

bool PupilDialog::draw(ReadOnly<Classroom> classroom) {
  const auto guest = std::ranges::find(classroom->guests(), guest_, &GuestInfo::id);
  if (guest == classroom->guests().end()) return true;
  bool done = false;
  const auto body = [&](Flow& flow) {
    flow.row([&](Row& row) {
      bool coach = guest->coach;
      if (row.checkbox("pupil/coach", msg("Has the coach"), coach)) {
        order(classroom, &Room::set_coach, guest_, coach);
      }
    });
    done = draw_seats(flow, classroom, *guest);
    flow.row([&](Row& row) {
      if (!guest->here && guest->chair &&
          row.button("pupil/stand-in", msg("Let a computer play meanwhile"))) {
        order(classroom, &Room::stand_in, guest_);
        done = true;
      }
    });
    flow.foot();
    flow.row([&](Row& row) {
      if (row.button("pupil/remove", msg("Remove from the room"), Look::quiet)) {
        order(classroom, &Room::remove, guest_);
      }
      row.spring();
      done = row.button("pupil/close", msg("Close"), Look::primary) || done;
    });
  };
  return dialog({"pupil", shortened(guest->name, 24), 520}, body) || done;
}

bool draw_closing_dialog(ReadOnly<Classroom> classroom) {
  bool done = false;
  const auto body = [&](Flow& flow) {
    flow.prose(
        msg("Everyone is sent away, and the code stops working. The matches stay under "
            "Matches, but guests can't go on with them."));
    flow.foot();
    flow.row([&](Row& row) {
      row.spring();
      done = row.button("closing/cancel", msg("Cancel"), Look::quiet);
      if (row.button("closing/close", msg("Close the room"), Look::primary)) {
        classroom.later(&Classroom::stop, true);
        done = true;
      }
    });
  };
  return dialog({"closing", msg("Close the room"), 460, "closing/cancel"}, body) || done;
}

}  // namespace tric
