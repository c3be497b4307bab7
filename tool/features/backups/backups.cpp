#include "tool/features/backups/backups.hpp"

#include <utility>

#include "storage/backup.hpp"
#include "tool/platform/host.hpp"

namespace tric {

void Backups::ask_to_save() {
  workspace_.files.ask_to_write(msg("Save the database"), "matches.db",
                                [this](const std::filesystem::path& file) { save(file); });
}

void Backups::ask_to_load() {
  workspace_.files.ask_to_read(
      msg("Load a database"), [this](const std::filesystem::path& file) { load(file); }, ".db");
}

void Backups::save(const std::filesystem::path& file) {
  start([file, database = workspace_.database.file(), owed = workspace_.database.rescuer()](
            const std::stop_token&, const auto& post) {
    const std::optional<Text> fault = save_backup(database, file, owed);
    host().file_changed(file);
    if (fault) throw Error(partly_saved(file, *fault));
    post(msg("Exported to {0}", file.string()));
  });
}

void Backups::load(const std::filesystem::path& file) {
  start([file, connect = workspace_.database.connector()](const std::stop_token& stop,
                                                          const auto& post) {
    Database db = connect(Database::Access::write);
    post(tell(load_backup(db, file, stop)));
  });
}

void Backups::start(Background<Text>::Job job) {
  if (busy()) throw Error(msg("A database is still being saved or loaded."));
  job_.start(std::move(job));
}

void Backups::update() {
  if (!job_.busy()) return;
  job_.poll();
  if (job_.busy()) return;
  if (job_.failure()) return workspace_.notices.fault(*job_.failure());
  if (job_.latest()) workspace_.notices.post({*job_.latest(), Notice::Tone::offer, {}, "backup"});
}

}  // namespace tric
