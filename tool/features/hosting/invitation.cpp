#include "tool/features/hosting/invitation.hpp"

#include <cmath>
#include <utility>

namespace tric {

using namespace ui;

namespace {

// On whole pixels, with the clear margin that a camera needs.
void paint_qr_code(Rect room, const std::vector<std::vector<bool>>& rows, const std::string& url) {
  constexpr float margin = 4;
  const auto snapped = [](float length) { return std::floor(length / pixel()) * pixel(); };
  const float modules = static_cast<float>(rows.size()) + 2 * margin;
  const float side = snapped(std::min(room.w, room.h) / modules);
  Rect sheet = room.centred(side * modules, side * modules);
  sheet = {snapped(sheet.x), snapped(sheet.y), sheet.w, sheet.h};
  const Group group(NodeRole::picture, sheet, msg("A QR code of {0}", url), "host/qr-code");
  fill(sheet, colour::white, 4);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows.size(); ++x) {
      if (!rows[y][x]) continue;
      fill({sheet.x + side * (margin + static_cast<float>(x)),
            sheet.y + side * (margin + static_cast<float>(y)), side, side},
           colour::black);
    }
  }
}

void warn_of_no_site(Flow& flow, const Network& network) {
  if (!network.site.empty()) return;
  flow.text(msg("Phones can't join, since this tric came without its page. Start it with "
                "\"./run host\"."),
            {Font::body, colour::warning});
}

}  // namespace

void OpeningForm::draw(Flow& flow, ReadOnly<Workspace> workspace, ReadOnly<Classroom> classroom) {
  flow.title(msg("Host a table"));
  if (!workspace->network) return flow.prose(msg("Only the desktop program can host."));
  flow.prose(
      msg("Each guest plays on their own phone, in its browser. They need only be on the same "
          "network as this computer."));
  warn_of_no_site(flow, *workspace->network);
  const bool stored = classroom->stored_room().has_value();
  if (stored) {
    const int port = classroom->stored_room()->port;
    if (std::exchange(last_port_, port) != port) port_ = std::to_string(port);
    flow.text(msg_n("The last room goes on, with its code and its {0} guest.",
                    "The last room goes on, with its code and its {0} guests.",
                    std::ssize(classroom->stored_room()->guests)),
              {Font::body, afresh_ ? colour::muted : colour::text});
    flow.row([this](Row& row) { row.checkbox("host/afresh", msg("Open a new room"), afresh_); });
  }
  flow.row([this](Row& row) {
    row.label(msg("Port"));
    text_field("host/port", row.take(90), port_, "", 5);
  });
  flow.space();
  flow.heading(msg("Where guests come from"));
  if (classroom->addresses().size() == 1) {
    flow.text(msg("This computer is on no network."), {Font::body, colour::warning});
  }
  flow.row([&](Row& row) {
    for (const std::string& address : classroom->addresses()) {
      const bool alone = address == Listening().address;
      if (row.button("host/on/" + address,
                     alone ? msg("This computer alone") : msg("The network of {0}", address),
                     alone ? Look::plain : Look::primary)) {
        classroom.later(
            &Classroom::open, address, port_,
            std::exchange(afresh_, false) ? Hosting::Which::afresh : Hosting::Which::stored);
      }
    }
  });
  flow.text(msg("Anyone on that network who has the code can join."), {Font::small, colour::muted});
}

void draw_invitation(Flow& flow, const Classroom& classroom, bool large) {
  const Hosting& hosting = classroom.hosting;
  const bool locked = hosting.room()->locked();
  if (!large) flow.heading(msg("To join"));
  if (!classroom.qr_code().empty()) {
    flow.canvas({130, 240, flow.width()},
                [&](Rect room) { paint_qr_code(room, classroom.qr_code(), hosting.url()); });
  }
  Font font = Font::small_bold;
  for (const Font larger : {Font::bold, Font::heading, Font::large, Font::display}) {
    if (width_of(hosting.short_address(), larger) <= flow.width()) font = larger;
  }
  flow.text(hosting.short_address(), {font, colour::accent, Align::centre});
  flow.text(joined({msg_n("{0} guest", "{0} guests", std::ssize(classroom.guests())),
                    locked ? msg("The room is locked.") : Text()},
                   " · "),
            {Font::body, locked ? colour::warning : colour::muted, Align::centre});
  if (hosting.address() == Listening().address) {
    flow.text(msg("Only this computer can open it."), {Font::small, colour::muted, Align::centre});
  }
  warn_of_no_site(flow, *hosting.network);
}

}  // namespace tric
