#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "tool/panels/file_dialog.hpp"
#include "tool/panels/screen.hpp"
#include "tool/session/background.hpp"

namespace tric {

// The Matches screen's imports and exports. Large ones run in the background.
class MatchesFiles {
 public:
  explicit MatchesFiles(Workspace& workspace) : workspace_(workspace) {}

  void ask_to_import();
  void ask_to_export(MatchId id);
  void ask_to_export_all();
  // Draws the dialog, and posts a finished job's notice.
  void draw();

  bool busy() const { return job_.busy(); }
  int done() const { return job_.latest() ? job_.latest()->done : 0; }  // matches so far
  void cancel() { job_.cancel(); }

 private:
  struct Progress {
    int done = 0;
    Text outcome;  // only at the end
  };
  using Work = std::function<Text(Database&, const std::stop_token&, const std::function<void()>&)>;

  void import_file(const std::filesystem::path& file);
  void export_all(const std::filesystem::path& file);
  void start(Work work, Database::Access access, bool large);

  Workspace& workspace_;
  FileDialog dialog_;
  Background<Progress> job_;
};

}  // namespace tric
