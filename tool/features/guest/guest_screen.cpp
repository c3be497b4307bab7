#include "tool/features/guest/guest_screen.hpp"

#include <utility>

#include "tool/panels/advice_panel.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/poll_panel.hpp"

namespace tric {

using namespace ui;

namespace {

std::vector<Text> warnings_for(const Guest& guest) {
  std::vector<Text> warnings;
  if (!guest.connected()) warnings.push_back(msg("The host is out of reach. Trying again…"));
  if (guest.standing().unsaved) warnings.push_back(msg("The host can't save, so the table waits."));
  if (guest.standing().watched) warnings.push_back(msg("Someone can see your cards."));
  return warnings;
}

}  // namespace

void GuestScreen::draw(Rect area) {
  const std::optional<Guest::Question>& question = guest_->question();
  if (question && std::exchange(asked_, question->id) != question->id) {
    asked_table_ = {};
    // Whoever asks does not vote.
    set_aside_ = guest_->is_at_host();
  }
  if (question && !(set_aside_ && guest_->shown() != nullptr)) {
    draw_question(area);
  } else if (guest_->shown() != nullptr) {
    draw_table(area);
  } else {
    door_.draw(area, guest_, [this](Flow& flow) {
      draw_status(flow);
      flow.row([this](Row& row) {
        row.spring();
        row.menu("guest/more", msg("More"), more_menu(), Look::quiet);
      });
    });
  }
  draw_leaving();
  draw_handing_in();
}

void GuestScreen::draw_table(Rect area) {
  const Naming names(guest_->names());
  const SeenStep& seen = *guest_->shown();
  announce("story", seen.narration);
  const auto cards = [&](Flow& flow) {
    const TableAction action = table_.draw(flow, scene());
    if (action.move) guest_.later(&Guest::make, *action.move);
    if (action.sheet_button && seen.table.phase == Phase::deal) guest_.later(&Guest::get_ready);
    if (action.sheet_button && seen.table.phase == Phase::over) visit_.later(&Visit::keep, true);
  };
  const auto count = [&](Flow& flow) {
    if (seen.view.phase != Phase::play) return;
    draw_counting_aid(flow, seen.view, workspace_.part(&Workspace::settings));
  };
  std::vector<Panel> panels{
      table_panel(cards),
      {.id = "count", .name = msg("Cards out"), .body = count, .need = Need::spare}};
  if (const CoachWords* words = guest_->coach_words()) {
    panels.push_back(advice_panel(*words, [guest = guest_](AdviceAction action) {
      if (action == AdviceAction::answer) guest.later(&Guest::hint);
      if (action == AdviceAction::anyway) guest.later(&Guest::make_anyway);
      if (action == AdviceAction::close) guest.later(&Guest::dismiss_coach);
    }));
  } else {
    const auto guidance = [this](Flow& flow) {
      draw_guidance(flow);
      flow.foot();
      flow.row([&](Row& row) {
        if (guest_->shown()->table.phase == Phase::over &&
            row.button("guest/again", msg("Play again"))) {
          guest_.later(&Guest::play_again);
        }
        row.spring();
        row.menu("guest/more", msg("More"), measuring() ? Menu() : more_menu(), Look::quiet);
      });
    };
    panels.push_back({.id = "guidance",
                      .name = msg("The coach"),
                      .body = guidance,
                      .need = Need::needed,
                      .wish = {0, 120}});
  }
  panels.push_back({.id = "status",
                    .name = msg("Room"),
                    .body = [this](Flow& flow) { draw_status(flow); },
                    .need = Need::needed,
                    .edge = colour::warning});
  arrange(area, panels);
  if (pressed('i')) guest_.later(&Guest::hint);
}

TableScene GuestScreen::scene() const {
  const SeenTable& table = guest_->shown()->table;
  const CoachWords* words = guest_->coach_words();
  TableScene scene{.table = table,
                   .movable = guest_->on_turn(),
                   .prompt = prompt(),
                   .suggested = words != nullptr ? words->best : std::nullopt};
  if (table.phase == Phase::deal && !guest_->ready()) scene.sheet_button = msg("Ready");
  if (table.phase == Phase::over) scene.sheet_button = msg("Review the match");
  if (guest_->on_turn() && guest_->standing().coach) {
    scene.right_corner = [guest = guest_](Row& row) {
      if (row.button("hint", msg("Hint"),
                     guest->waits_for_coach() ? Look::disabled : Look::plain)) {
        guest.later(&Guest::hint);
      }
    };
  }
  return scene;
}

Text GuestScreen::prompt() const {
  const SeenTable& table = guest_->shown()->table;
  const CoachWords* words = guest_->coach_words();
  if (!table.turn) return {};
  if (guest_->standing().paused) return msg("Paused.");
  if (words != nullptr && words->kind == Advice::Kind::warning) {
    return msg("Nothing has been done yet. Choose again.");
  }
  if (table.sees_mover()) return guest_->on_turn() ? table.prompt : msg("One moment…");
  const std::optional<Guest::Neighbour>& mover = guest_->standing().players[*table.turn];
  return mover && mover->human && !mover->here
             ? msg("{0} is to move, but is not connected.", *table.turn)
             : table.prompt;
}

void GuestScreen::draw_status(Flow& flow) {
  std::vector<Text> warnings = warnings_for(*guest_);
  if (guest_->standing().paused) warnings.push_back(msg("The host has paused the game."));
  flow.text(joined(warnings), {flow.roomy() ? Font::bold : Font::small_bold, colour::warning});
  announce("room", joined(warnings));
  if (!guest_->question() || guest_->is_at_host()) return;
  flow.row([this](Row& row) {
    if (row.link("poll/back", msg("Back to the question"))) set_aside_ = false;
  });
}

void GuestScreen::draw_guidance(Flow& flow) const {
  const SeenStep& seen = *guest_->shown();
  flow.prose(seen.narration);
  if (guest_->praise()) {
    draw_advice(flow, *guest_->praise());
  } else if (guest_->on_turn()) {
    flow.text(joined({seen.table.reason.main, seen.table.reason.more}),
              {flow.spacious() ? Font::body : Font::small, colour::muted});
  }
  if (!guest_->ready()) return;
  std::vector<Text> slow;
  for (const Seat seat : all_seats) {
    const Guest::Neighbour player = guest_->standing().players[seat].value_or(Guest::Neighbour());
    if (seat != guest_->seat() && player.human && !player.ready) slow.push_back(verbatim(seat));
  }
  const Text waiting = slow.empty() ? Text() : msg("Not ready yet: {0}", joined(slow, ", "));
  flow.text(waiting, {Font::bold, colour::accent});
  announce("ready", waiting);
}

void GuestScreen::draw_question(Rect area) {
  const Guest::Question& question = *guest_->question();
  const PlayerView& view = question.seen.view;
  const Naming names(poll_names(view.seat), view.seat);
  const Poll poll{view, question.seen.table, question.vote, question.votes, question.answer};
  const auto cards = [&](Flow& flow) {
    TableScene scene = poll_scene(poll);
    scene.movable = !question.answer;
    scene.prompt = question.answer ? Text() : question.seen.table.prompt;
    if (question.vote) scene.prompt = msg("Your vote: {0}", label(*question.vote));
    if (const std::optional<Move> vote = asked_table_.draw(flow, scene).move) {
      guest_.later(&Guest::vote, *vote);
    }
  };
  const auto page = [&](Flow& flow) {
    flow.text(joined(warnings_for(*guest_)), {Font::small_bold, colour::warning});
    draw_poll(flow, poll);
    if (!question.votes) {
      flow.text(question.vote ? msg("You can change your vote until the answer is shown.")
                              : msg("The whole class is asked. Make the move to vote for it."),
                {Font::body, colour::muted});
    }
    if (guest_->shown() == nullptr) return;
    flow.foot();
    flow.row([this](Row& row) {
      if (row.link("poll/aside", msg("Back to my table"))) set_aside_ = true;
    });
  };
  arrange_poll(area, question.id, poll, cards, page);
}

Menu GuestScreen::more_menu() {
  Menu more;
  // At the host they are part of a match that is stored already, with the cards of its present.
  if (guest_->has_finished_a_round() && !guest_->is_at_host()) {
    more.add("keep", msg("Keep the finished rounds"),
             [this] { visit_.later(&Visit::keep, false); });
  }
  const ReadOnly<Settings> settings = workspace_.part(&Workspace::settings);
  const bool quick = (*settings)[Setting::pace] == "quick";
  more.add("pace", quick ? msg("Play at the usual pace") : msg("Play faster"),
           [=] { settings.later(&Settings::set, Setting::pace, quick ? "usual" : "quick"); });
  if (!guest_->is_at_host())
    more.add("homework", msg("Hand in homework…"), [this] { results_ = ""; });
  more.add("leave", msg("Leave the room…"), [this] { leaving_ = true; });
  return more;
}

// A pupil did it on another site, whose storage this page can't read.
void GuestScreen::draw_handing_in() {
  if (!results_) return;
  bool closed = false;
  const auto body = [&](Flow& flow) {
    flow.text(msg("Open your homework, press Send it back, and paste the link here."));
    flow.row([&](Row& row) {
      name_next(msg("Link"));
      bool go = row.field("hand-in/link", *results_, "https://…", max_results_bytes).entered;
      go |= row.button("hand-in/go", msg("Hand it in"), Look::primary);
      if (go) workspace_.later(&Workspace::ask, HandIn{*results_});
      closed |= row.button("hand-in/cancel", msg("Cancel")) || go;
    });
  };
  if (dialog({"hand-in", msg("Hand in homework"), 560, "hand-in/link"}, body) || closed)
    results_.reset();
}

void GuestScreen::draw_leaving() {
  leaving_ = leaving_ && guest_->stage() == Guest::Stage::inside;
  if (!leaving_) return;
  const auto body = [this](Flow& flow) {
    flow.text(msg("The computer then takes over your seat, and you can't return to it."));
    flow.foot();
    flow.row([this](Row& row) {
      row.spring();
      if (row.button("leave/cancel", msg("Cancel"))) leaving_ = false;
      if (!row.button("leave/accept", msg("Leave the room"), Look::primary)) return;
      guest_.later(&Guest::leave);
      leaving_ = false;
    });
  };
  if (dialog({"leave", msg("Leave the room?"), 420, "leave/cancel"}, body)) leaving_ = false;
}

}  // namespace tric
