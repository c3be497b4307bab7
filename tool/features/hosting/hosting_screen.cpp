#include "tool/features/hosting/hosting_screen.hpp"

#include "engine/text/unicode.hpp"
#include "tool/features/hosting/results_page.hpp"

namespace tric {

using namespace ui;

namespace {

Text progress_of(const TableInfo& table) {
  if (table.sitting == 0) return msg("not started");
  if (table.phase == Phase::over) return msg("finished");
  return joined({msg("round {0} of {1}", table.round, table.rounds),
                 table.contract ? verbatim(*table.contract) : Text()},
                " · ");
}

std::optional<Card> card_played(const Trick& trick, Seat seat) {
  const int place = places_between(trick.leader, seat);
  if (place >= trick.end() - trick.begin()) return std::nullopt;
  return *(trick.begin() + place);
}

}  // namespace

void HostingScreen::draw(Rect area) {
  if (classroom_->hosting.room() == nullptr) {
    const auto form = [this](Flow& flow) { opening_.draw(flow, workspace_, classroom_); };
    return arrange(
        area.centred(std::min(area.w, 720.0F), area.h),
        {{.id = "host/opening", .name = msg("Host a table"), .body = form, .spot = Spot::main}});
  }
  if (classroom_->asking.question() != nullptr) return asking_.draw(area);
  const auto controls = [this](Flow& flow) { draw_controls(flow); };
  const Flow::Needs needs = Flow::measure(controls, area.w);
  Flow::draw("host/controls", controls, area.cut_top(needs.height.wanted, panel_gap), needs);
  arrange(area, panels());
  if (terms_ && terms_->draw(classroom_)) terms_.reset();
  if (pupil_ && pupil_->draw(classroom_)) pupil_.reset();
  closing_ = closing_ && !draw_closing_dialog(classroom_);
}

std::vector<Panel> HostingScreen::panels() {
  const auto invitation = [this](bool large) {
    return Panel{.id = large ? "host/large" : "host/invitation",
                 .name = msg("To join"),
                 .body = [this, large](Flow& flow) { draw_invitation(flow, *classroom_, large); },
                 .spot = large ? Spot::main : Spot::side,
                 .need = large ? Need::usual : Need::spare,
                 .wish = {large ? 0.0F : 280.0F}};
  };
  if (page_ == Page::results) {
    return {{.id = "host/points",
             .name = msg("Results"),
             .body = [this](Flow& flow) { draw_class_results(flow, classroom_); },
             .spot = Spot::main},
            {.id = "host/partings",
             .name = msg("Where the tables parted"),
             .body = [this](Flow& flow) { draw_partings(flow, classroom_); },
             .wish = {520}}};
  }
  if (page_ == Page::invitation || (classroom_->guests().empty() && classroom_->tables().empty())) {
    return {invitation(true)};
  }
  const Panel tables{.id = "host/tables",
                     .name = msg("Tables"),
                     .body = [this](Flow& flow) { draw_tables(flow); },
                     .spot = Spot::main,
                     .ground = no_ground};
  // A whole class at play needs the whole window to be seen at a glance.
  constexpr int most_beside_invitation = 6;
  if (std::ranges::count_if(classroom_->tables(), &TableInfo::playing) > most_beside_invitation) {
    return {tables};
  }
  return {tables, invitation(false)};
}

void HostingScreen::draw_controls(Flow& flow) {
  const Room& room = *classroom_->hosting.room();
  const auto is_idle = [](const TableInfo& table) {
    return !table.playing() && std::ranges::any_of(table.players, [](const auto& sitter) {
      return sitter && sitter->guest != 0;
    });
  };
  const bool idle = std::ranges::any_of(classroom_->tables(), is_idle);
  const bool playing = std::ranges::any_of(classroom_->tables(), &TableInfo::playing);
  flow.row([&](Row& row) {
    if (const auto page = row.choice("host/page", {msg("Tables"), msg("To join"), msg("Results")},
                                     static_cast<int>(page_))) {
      page_ = static_cast<Page>(*page);
    }
    row.spring();
    if (!workspace_->visiting && row.button("host/take-seat", msg("Take a seat"), Look::quiet)) {
      classroom_.later(&Classroom::take_seat);
    }
    if (idle) {
      row.checkbox("host/same", msg("Same deals"), same_deals_,
                   msg("Every table that starts now gets the same cards."));
      if (row.button("host/start", msg("Start"), Look::primary)) {
        order(classroom_, &Room::start, same_deals_);
        page_ = Page::tables;
      }
    }
    if ((playing || room.paused()) &&
        row.button("host/pause", room.paused() ? msg("Let all go on") : msg("Pause all"),
                   room.paused() ? Look::primary : Look::plain)) {
      order(classroom_, &Room::pause, !room.paused());
    }
    if (!classroom_->guests().empty()) asking_.draw_menu(row);
    row.menu("host/more", msg("More"), more_menu());
  });
}

Menu HostingScreen::more_menu() {
  const bool locked = classroom_->hosting.room()->locked();
  const bool coached = classroom_->options().coach;
  Menu more;
  more.add("terms", msg("Rules and computers…"), [this] { terms_.emplace(classroom_->options()); });
  more.add("chance", msg("Seat by chance"), [this] { order(classroom_, &Room::seat_by_chance); });
  more.add("coach", msg("The coach for everyone"),
           [this, coached] { classroom_.later(&Classroom::coach_all, !coached); })
      .ticked = coached;
  more.add("lock", msg("Lock the room"),
           [this, locked] { order(classroom_, &Room::lock, !locked); })
      .ticked = locked;
  if (workspace_->visiting) {
    more.add("take-seat", msg("Take a seat"), [this] { classroom_.later(&Classroom::take_seat); });
  }
  more.add("stop", msg("Stop hosting for now"),
           [this] { classroom_.later(&Classroom::stop, false); });
  more.add("close", msg("Close the room…"), [this] { closing_ = true; });
  return more;
}

void HostingScreen::draw_tables(Flow& flow) {
  draw_unseated(flow);
  std::vector<Flow::Body> cards;
  for (const TableInfo& table : classroom_->tables()) {
    cards.emplace_back([this, &table](Flow& card) { draw_table(card, table); });
  }
  flow.columns(230, cards, colour::panel);
}

void HostingScreen::draw_unseated(Flow& flow) {
  if (std::ranges::all_of(classroom_->guests(),
                          [](const auto& one) { return one.chair.has_value(); }))
    return;
  flow.row([this](Row& row) {
    row.text(msg("Without a seat:"), {Font::body, colour::muted});
    for (const GuestInfo& guest : classroom_->guests()) {
      if (!guest.chair &&
          row.button("host/guest/" + std::to_string(guest.id), shortened(guest.name, 16))) {
        pupil_.emplace(guest);
      }
    }
  });
}

void HostingScreen::draw_table(Flow& flow, const TableInfo& table) {
  const int number = table.number;
  const std::string id = "host/table/" + std::to_string(number);
  const Text name = msg("Table {0}", number);
  flow.row([&](Row& row) {
    row.text(name, {Font::bold});
    row.spring();
    if (!table.match) return row.text(progress_of(table), {Font::small, colour::muted});
    const auto look = [this, number](Classroom::Look how) {
      return [=, this] { classroom_.later(&Classroom::look_at, number, how, std::nullopt); };
    };
    Menu menu;
    menu.add("watch", msg("Watch, with closed hands"), look(Classroom::Look::closed));
    menu.add("open", msg("Open all hands and the reasoning"), look(Classroom::Look::open));
    menu.add("projector",
             table.tells_on_others && !table.watched
                 ? msg("Show on the projector, though others hold these cards")
                 : msg("Show on the projector"),
             look(Classroom::Look::projector));
    if (table.can_take_back) {
      menu.add("take-back", msg("Take back"),
               [this, number] { order(classroom_, &Room::take_back, number); });
    }
    if (table.playing()) {
      menu.add("stop", msg("Stop this match"),
               [this, number] { order(classroom_, &Room::stop_table, number); });
    }
    name_next(name);
    row.menu(id, msg("Open"), menu, Look::quiet);
  });
  if (table.match) {
    flow.text(joined({progress_of(table), table.watched ? msg("open hands") : Text()}, " · "),
              {Font::small, table.watched ? colour::warning : colour::muted});
  }
  flow.canvas({3 * 26}, [&](Rect lines) {
    for (const Seat seat : all_seats) {
      draw_sitter(lines.row(static_cast<int>(seat), seat_count), table, seat);
    }
  });
}

// Who it is, whether it is their turn, their card in the trick, their tricks and their total.
void HostingScreen::draw_sitter(Rect line, const TableInfo& table, Seat seat) {
  const std::optional<Sitter>& sitter = table.players[seat];
  const auto guest =
      std::ranges::find(classroom_->guests(), sitter ? sitter->guest : 0, &GuestInfo::id);
  const bool is_guest = guest != classroom_->guests().end();
  const std::optional<Card> card = table.playing() ? card_played(table.trick, seat) : std::nullopt;
  const Words name = sitter_name(sitter.value_or(Sitter()), line.w);
  Text state = is_guest && guest->coach ? msg("coach") : Text();
  if (is_guest && !sitter->here) state = msg("away");
  if (is_guest && !sitter->human) state = msg("Computer");

  const bool started = table.sitting != 0;
  const Text told = joined(
      {verbatim(seat), verbatim(name.utf8), state, table.turn == seat ? msg("to move") : Text(),
       card ? verbatim(*card) : Text(),
       table.playing() ? msg("tricks: {0}/{1}", table.taken[seat], table.quotas[seat]) : Text(),
       started ? msg("total {0}", Signed{table.totals[seat]}) : Text()},
      ", ");
  std::optional<Group> group;
  if (!is_guest) {
    group.emplace(NodeRole::picture, line, told);
  } else if (list_row("host/guest/" + std::to_string(guest->id), line, false,
                      {.role = NodeRole::button, .label = told})
                 .pressed) {
    pupil_.emplace(*guest);
  }
  const Point mark = line.cut_left(16, 2).centre();
  if (table.turn == seat) {
    triangle(mark + Point{-5, -7}, mark + Point{7, 0}, mark + Point{-5, 7}, colour::text);
  } else {
    seat_mark(mark, seat, 4);
  }
  if (started) {
    text(line.cut_right(30, 2), verbatim(Signed{table.totals[seat]}),
         {Font::bold, colour::text, Align::right});
  }
  if (table.playing()) {
    text(line.cut_right(34, 2),
         std::to_string(table.taken[seat]) + '/' + std::to_string(table.quotas[seat]),
         {Font::small, colour::muted, Align::right});
    const Rect slot = line.cut_right(32, 4);
    if (card) suited_text(slot, verbatim(*card), {Font::body, colour::text, Align::right});
  }
  const float aside = width_of(state, Font::small);
  if (!state.empty() && (width_of(name) + aside + 4 <= line.w || !sitter->here)) {
    text(line.cut_right(aside, 4), state,
         {Font::small, sitter->here ? colour::muted : colour::warning});
  }
  text(line, sitter_name(sitter.value_or(Sitter()), line.w),
       {Font::body, is_guest && sitter->here ? colour::text : colour::muted});
}

}  // namespace tric
