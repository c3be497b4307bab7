#include "tool/features/learn/sending_back.hpp"

#include "engine/text/unicode.hpp"
#include "storage/played_rounds.hpp"
#include "tool/session/homework.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

void SendingBack::draw_button(Row& row, std::string_view id, Look look) {
  if (!row.button(id, msg("Send it back"), look)) return;
  press_only_once();
  if (course_->learner().name.empty()) {
    name_ = "";
  } else {
    send();
  }
}

void SendingBack::draw() {
  if (!name_) return;
  bool go = false;
  bool closed = false;
  const auto body = [&](Flow& flow) {
    flow.row([&](Row& row) {
      row.label(msg("Name"));
      go |= row.field("sending/name", *name_, "", max_name_length).entered;
    });
    flow.foot();
    flow.row([&](Row& row) {
      row.spring();
      closed |= row.button("sending/cancel", msg("Cancel"));
      go |= row.button("sending/go", msg("Go on"), Look::primary);
    });
  };
  closed |= dialog({"sending", msg("Whose homework is it?"), 480, "sending/name"}, body);
  if (go && !trimmed(*name_).empty()) {
    course_.part(&Course::learners).later(&Learners::take_name, *name_);
    send();
    closed = true;
  }
  if (closed) name_.reset();
}

void SendingBack::send() const {
  workspace_.later([course = course_, work = *course_->agendas.shown()](Workspace& workspace) {
    const auto offer = [&workspace](const Link& link) {
      workspace.visiting ? open_link(workspace, link) : workspace.ask(CopyLink{link});
    };
    // Only the database knows the id and the level of a learner who has just been named.
    workspace.database.read(
        [learner = course->learner(), work](Database& db) {
          return results_link({learner_now(db, learner), form_of(db, learner).level, work});
        },
        offer);
  });
}

}  // namespace tric
