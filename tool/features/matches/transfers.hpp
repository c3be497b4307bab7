#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "tool/panels/workspace.hpp"

namespace tric {

// Records into and out of the database: files, and the clipboard. What may take long has a
// connection and a thread of its own.
class Transfers {
 public:
  explicit Transfers(Workspace& workspace) : workspace_(workspace) {}

  void ask_to_import();
  void ask_to_export(MatchId id);
  void ask_to_export_all();
  // It is a backup, and so marks no aid.
  void export_all(const std::filesystem::path& file);
  void copy(MatchId id);
  // Starts on the files that wait, and posts a finished job's notices.
  void update();

  bool busy() const { return job_.busy(); }
  int done() const { return job_.latest() ? job_.latest()->done : 0; }  // matches so far
  void cancel() { job_.cancel(); }

 private:
  struct Progress {
    int done = 0;
    Text outcome;  // these only at the end
    std::vector<Text> faults;
    std::vector<Text> remarks;
    std::vector<std::pair<std::filesystem::path, EncodingError>> undecoded;
  };
  using Post = Background<Progress>::Post;

  // Through the gate.
  void with_record(MatchId id, const std::function<void(const std::string&)>& use);
  void import_files();
  void ask_for_encoding(const std::filesystem::path& file, const EncodingError& fault);

  Workspace& workspace_;
  std::vector<std::pair<std::filesystem::path, std::string>> waiting_;  // each with its encoding
  Background<Progress> job_;
};

}  // namespace tric
