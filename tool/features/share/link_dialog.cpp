#include "tool/features/share/link_dialog.hpp"

#include <utility>

#include "tool/features/share/sharing.hpp"
#include "tool/platform/host.hpp"
#include "tool/ui/arrange.hpp"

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
      case Link::Kind::homework: return msg("It opens this homework. Send it to your pupils.");
      case Link::Kind::results:
        return msg(
            "It holds your name, your level and your first attempts. Send it to your teacher, or "
            "hand it in at the next class.");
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
    if (shown_->kind == Link::Kind::match || shown_->kind == Link::Kind::results) return {};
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
  const Naming names(workspace_->session.place.names());
  const bool offers_position = !shown_ && workspace_->session.gate.table().phase == Phase::play;
  as_position_ = as_position_ && offers_position;
  bool go = false;
  const auto body = [&](Flow& flow) {
    flow.row([&](Row& row) {
      if (!offers_position) return;
      if (const auto picked = row.choice("link/of", {msg("The match"), msg("This position alone")},
                                         as_position_ ? 1 : 0)) {
        as_position_ = picked == 1;
      }
    });
    flow.text(destination());
    flow.text(warning(), {Font::bold, colour::warning});
    if (host().address().empty()) {
      flow.space();
      flow.row([&](Row& row) {
        row.label(msg("Site address"));
        go |= row.field("link/site", site_, "https://…").entered;
      });
      flow.text(msg("tric has no site of its own. If you host its browser version, give that "
                    "address, and the link opens in any browser. Without one, it starts with "
                    "\"tric:\" and is for the desktop program."),
                {Font::small, colour::muted});
    }
    flow.foot();
    flow.text(problem_, {Font::body, colour::warning});
    announce("link", problem_);
    flow.space();
    flow.row([&](Row& row) {
      row.spring();
      if (row.button("link/cancel", msg("Cancel"))) open_ = false;
      go |= row.button("link/copy", msg("Copy the link"), Look::primary);
    });
  };
  if (dialog({"link", msg("Copy a link"), 620, "link/copy"}, body)) open_ = false;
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
