#include "tool/features/share/link_dialog.hpp"

#include <utility>

#include "tool/features/share/sharing.hpp"
#include "tool/platform/host.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void LinkDialog::open(std::optional<Link> shown) {
  open_ = true;
  shown_ = std::move(shown);
  as_position_ = false;
  site_ = host().address().empty() ? workspace_->settings[Setting::site] : host().address();
  problem_ = {};
}

Text LinkDialog::destination() const {
  if (shown_) {
    switch (shown_->kind) {
      case Link::Kind::lesson: return msg("It opens this lesson at page {0}.", shown_->step + 1);
      case Link::Kind::puzzle: return msg("It opens this puzzle.");
      case Link::Kind::match: return msg("It opens these cards on the Table.");
    }
  }
  const Session& session = workspace_->session;
  const std::optional<Seat> seat = session.gate.viewer().seat();
  return joined({as_position_ ? msg("It opens the cards that are left, from the start of this "
                                    "trick, without names or notes.")
                              : msg("It opens this match at step {0}, with its names, notes and "
                                    "branches.",
                                    session.place.step()),
                 seat ? msg("See as: {0}.", *seat) : Text()});
}

// It goes by the viewer alone, since to look for hidden cards would tell of them.
Text LinkDialog::warning() const {
  if (shown_) {
    if (shown_->kind == Link::Kind::match) return {};
    return msg("The link holds every hand and the answers. Whoever has it can get at them.");
  }
  const Session& session = workspace_->session;
  if (session.gate.viewer().sees_all()) return {};
  return joined(
      {msg("The link holds the hidden cards too. Whoever opens it can look at every hand."),
       marking_warning(session)});
}

void LinkDialog::draw() {
  if (!open_) return;
  constexpr float width = 620;
  constexpr float inner = width - 48;
  const Naming names(workspace_->session.place.names());
  const bool offers_position = !shown_ && workspace_->session.gate.table().phase == Phase::play;
  as_position_ = as_position_ && offers_position;
  const bool asks_site = host().address().empty();
  const Words caution = warning();
  const Words about_site =
      msg("tric has no site of its own. If you host its browser version, give that address, and "
          "the link opens in any browser. Without one, it starts with \"tric:\" and is for the "
          "desktop program.");
  const float caution_height =
      caution.utf8.empty() ? 0 : paragraph_height(inner, caution, Font::bold) + 12;
  const float site_height = asks_site ? paragraph_height(inner, about_site, Font::small) + 68 : 0;
  const Dialog dialog("link", msg("Copy a link"), width,
                      184 + (offers_position ? 44.0F : 0.0F) + caution_height + site_height);
  if (dialog.just_opened()) focus("link/copy");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(34, 8);
  if (offers_position) {
    Rect row = area.cut_top(control_height, 12);
    if (const auto picked = choice("link/of", row, {msg("The match"), msg("This position alone")},
                                   as_position_ ? 1 : 0)) {
      as_position_ = picked == 1;
    }
  }
  Rect words = area.cut_top(2 * line_height() + 6, 8);
  paragraph(words, destination());
  if (!caution.utf8.empty()) paragraph(area, caution, {Font::bold, colour::warning}, 12);
  bool go = false;
  if (asks_site) {
    text(area.cut_top(20, 4), msg("Site address"), {Font::bold});
    go = text_field("link/site", area.cut_top(32, 6), site_, "https://…").entered;
    paragraph(area, about_site, {Font::small, colour::muted});
  }
  go |= button_right("link/copy", buttons, msg("Copy the link"), Look::primary);
  if (button_right("link/cancel", buttons, msg("Cancel")) || dialog.dismissed()) open_ = false;
  paragraph(buttons, problem_, {Font::small, colour::warning});
  if (go) copy();
}

void LinkDialog::copy() {
  std::string site;
  try {
    site = site_address(site_);
  } catch (const Error& error) {
    problem_ = error.text();
    return;
  }
  open_ = false;
  if (host().address().empty()) {
    workspace_.part(&Workspace::settings).later(&Settings::set, Setting::site, site_);
  }
  if (shown_) {
    workspace_.later(copy_link, *shown_, site);
  } else {
    workspace_.later(copy_table_link, as_position_, site);
  }
}

}  // namespace tric
