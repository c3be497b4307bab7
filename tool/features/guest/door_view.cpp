#include "tool/features/guest/door_view.hpp"

#include <utility>

#include "engine/text/unicode.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr std::size_t longest_typed_at_door = 40;

void draw_knocking(Flow& flow, ReadOnly<Guest> guest) {
  flow.title(msg("Joining…"));
  if (guest->standing().unsaved)
    flow.prose(msg("The host can't save, so the table waits."), colour::warning);
  if (guest->unreachable()) {
    const Text advice =
        msg("The host does not answer. Check that tric runs there, and that both are on the same "
            "network. This page keeps trying.");
    flow.prose(advice, colour::warning);
    announce("door", advice);
  }
  flow.row([guest](Row& row) {
    if (row.button("door/cancel", msg("Cancel"))) guest.later(&Guest::leave);
  });
}

void draw_replaced(Flow& flow, ReadOnly<Guest> guest) {
  const Text news = msg("Your seat is now open in another tab.");
  flow.title(news);
  announce("door", news);
  flow.row([guest](Row& row) {
    if (row.button("door/back", msg("Play here"), Look::primary)) guest.later(&Guest::come_back);
  });
}

void draw_waiting_room(Flow& flow, const Guest& guest) {
  const Guest::Standing& standing = guest.standing();
  flow.title(msg("Welcome, {0}", guest.name()));
  const Text wait = standing.table
                        ? msg("You are at table {0}, which has not started yet.", *standing.table)
                        : msg("The host will give you a table.");
  flow.prose(wait);
  announce("door", wait);
  if (!standing.table) return;
  const Naming directions({});
  List list{.columns = {{}, {.wide = true}}};
  for (const Seat seat : all_seats) {
    const std::optional<Guest::Neighbour>& player = standing.players[seat];
    Text who = msg("Nobody yet");
    if (player) who = player->human ? verbatim(player->name) : msg("The computer");
    list.lines.push_back({.cells = {{verbatim(seat), Font::body, colour::muted},
                                    {who, Font::bold, player ? colour::text : colour::muted}},
                          .selected = seat == guest.seat()});
  }
  flow.list(list);
}

}  // namespace

void DoorView::draw(Rect area, ReadOnly<Guest> guest, const Flow::Body& status) {
  const Guest::Stage stage = guest->stage();
  if (std::exchange(stage_, stage) != stage && stage == Guest::Stage::outside) {
    if (!guest->code().empty()) code_ = guest->code();
    name_ = guest->name();
    focus(guest->code().empty() ? "door/code" : "door/name");
  }
  const auto body = [&](Flow& flow) {
    switch (stage) {
      case Guest::Stage::at_home: return flow.title(msg("Nobody hosts a table here."));
      case Guest::Stage::outside: return draw_form(flow, guest);
      case Guest::Stage::knocking: return draw_knocking(flow, guest);
      case Guest::Stage::replaced: return draw_replaced(flow, guest);
      case Guest::Stage::inside: break;
    }
    draw_waiting_room(flow, *guest);
    status(flow);
  };
  const float width = std::min(area.w, 480.0F);
  const float height = Flow::measure(body, width - 40, Type::large).height.wanted + 40;
  arrange({area.centre().x - width / 2, area.y, width, std::min(area.h, height)},
          {{.id = "door",
            .name = msg("Room"),
            .body = body,
            .spot = Spot::main,
            .need = Need::needed}});
}

void DoorView::draw_form(Flow& flow, ReadOnly<Guest> guest) {
  flow.title(msg("Join a table"));
  flow.text(guest->refusal(), {Font::bold, colour::warning});
  announce("door", guest->refusal());
  const Words code = msg("Code");
  const Words name = msg("Your name");
  const float labels = std::max(width_of(code), width_of(name)) + 4;
  bool entered = false;
  if (guest->code().empty()) {
    flow.row([&](Row& row) {
      row.label(code, labels);
      if (row.field("door/code", code_, msg("On the host's screen"), longest_typed_at_door)
              .entered) {
        entered = true;
        focus("door/name");
      }
    });
  }
  flow.row([&](Row& row) {
    row.label(name, labels);
    entered |= row.field("door/name", name_, "", longest_typed_at_door).entered;
  });
  flow.row([&](Row& row) {
    const bool whole = !trimmed(code_).empty() && !trimmed(name_).empty() && !typing_overflows();
    row.justify();
    entered |= row.button("door/join", msg("Join"), whole ? Look::primary : Look::disabled);
    if (whole && entered) guest.later(&Guest::join, code_, name_);
  });
}

}  // namespace tric
