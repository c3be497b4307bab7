#include "tool/features/share/sharing.hpp"

#include <utility>

#include "engine/notation/record_writer.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

void copy_link(Workspace& workspace, const Link& link, const std::string& site) {
  // Where many chat programs end a message.
  constexpr std::size_t long_link = 2000;
  const std::string written = write_link(link, site);
  ui::set_clipboard(written);
  workspace.notices.news(
      written.size() <= long_link
          ? msg("The link is on the clipboard.")
          : msg("The link is on the clipboard. Its length is {0}, which may be too much for a "
                "chat program.",
                written.size()));
}

void copy_table_link(Workspace& workspace, bool as_position, const std::string& site) {
  Gate& gate = workspace.session.gate;
  const Place& place = workspace.session.place;
  Link link{.line = place.line(), .step = place.step(), .viewer = gate.viewer()};
  if (as_position) {
    link.line = main_line;
    link.step = 1 + gate.table().trick.size;
    link.text = write_position(gate.hand_out_table());
  } else {
    link.text = write_record(gate.hand_out_record());
  }
  copy_link(workspace, link, site);
}

Text marking_warning(const Session& session) {
  if (!session.gate.handing_out_marks()) return {};
  return msg("The Rankings will mark this match as played with open hands.");
}

}  // namespace tric
