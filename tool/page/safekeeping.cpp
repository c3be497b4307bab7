#include "tool/page/safekeeping.hpp"

#include <fstream>

#include "storage/backup.hpp"
#include "tool/platform/browser/page.hpp"

namespace tric::browser {
namespace {

const std::filesystem::path damaged_copy = "damaged.db";

bool is_damaged(const std::filesystem::path& file) {
  try {
    const Database checked(file, Database::Access::read);
    return false;
  } catch (const StorageFault& fault) {
    return fault.cause() == StorageFault::Cause::damaged;
  }
}

bool is_between_things(Workspace& workspace, const App& app) {
  const Place& place = workspace.session.place;
  if (workspace.presenting || workspace.tab == Tab::guest) return false;
  if (workspace.tab == Tab::table) return !place.match_id() || place.finished();
  bool in_a_lesson = true;
  Notices().attempt([&] { in_a_lesson = workspace.tab == Tab::learn && app.link(); });
  return !in_a_lesson;
}

}  // namespace

Safekeeping::Safekeeping(Workspace& workspace, const BrowserHost& host)
    : workspace_(workspace), host_(host) {
  if (!host.store) return;
  anything_to_lose_.ask(holds_anything_made);
  if (workspace.database.fault() && is_damaged(host.database())) offer_damaged_file();
}

bool Safekeeping::update(const App& app) {
  Notices& notices = workspace_.notices;
  const std::size_t shown = notices.all().size();
  backups_.update();
  if (!protecting_ && anything_to_lose_.refresh() && *anything_to_lose_) {
    protecting_ = true;
    page().call<void>("protectStore");
  }
  if (backup_due_ && shown == 0 && is_between_things(workspace_, app)) offer_backup();
  return notices.all().size() != shown;
}

void Safekeeping::offer_backup() {
  backup_due_ = false;
  workspace_.notices.post(
      {msg("This browser may clear your matches and progress without asking. Keep a copy of them."),
       Notice::Tone::offer,
       {{msg("Save the database"), [this] { backups_.ask_to_save(); }}},
       "unprotected"});
}

void Safekeeping::offer_damaged_file() {
  const auto save = [this] {
    const BlockStore::Snapshot stored = host_.store->latest();
    std::string bytes(stored->size(), '\0');
    stored->read(0, bytes);
    std::ofstream(damaged_copy, std::ios::binary) << bytes;
    page().call<void>("download", damaged_copy.string());
    offer_fresh_start();
  };
  workspace_.notices.withdraw("unsaved");
  workspace_.notices.post(
      {msg("The database in this browser is damaged, so nothing can be saved. To mend it, first "
           "save it as it is."),
       Notice::Tone::fault,
       {{msg("Save the damaged file"), save}},
       "damage"});
}

void Safekeeping::offer_fresh_start() {
  workspace_.notices.post(
      {msg("Keep that file. A new database can now be made from all that can be read of it."),
       Notice::Tone::fault,
       {{msg("Make a new database"), [] { page().call<void>("startAfresh"); }}},
       "damage"});
}

// After a write has opened the new database.
void Safekeeping::started_afresh() {
  workspace_.database.write([](Database&) {}, [this] { backups_.load(damaged_copy); });
}

}  // namespace tric::browser
