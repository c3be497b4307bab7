#pragma once

#include "tool/app/app.hpp"
#include "tool/features/backups/backups.hpp"
#include "tool/platform/browser/browser_host.hpp"

namespace tric::browser {

// What a database in a browser needs, and a file does not: protection from being cleared, a backup
// where there is none, and a way out of damage that needs no command.
class Safekeeping {
 public:
  // Looks at the database, and so is not for use in a frame.
  Safekeeping(Workspace& workspace, const BrowserHost& host);

  // Call after each frame. True if there is something new to show.
  bool update(const App& app);
  void backup_is_due() { backup_due_ = true; }
  void started_afresh();

 private:
  void offer_damaged_file();
  void offer_fresh_start();
  void offer_backup();

  Workspace& workspace_;
  const BrowserHost& host_;
  Backups backups_{workspace_};
  Watched<bool> anything_to_lose_{workspace_.database};
  bool protecting_ = false;
  bool backup_due_ = false;
};

}  // namespace tric::browser
