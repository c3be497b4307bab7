#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/own_cases.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/session/case_finder.hpp"

namespace tric {

// The edge cases, first the user's own and then the built-in ones, and the one that is shown.
class Gallery {
 public:
  struct Entry {
    EdgeCase edge_case;
    std::optional<OwnCaseId> own;
  };

  explicit Gallery(Workspace& workspace);
  void update();

  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t index() const { return index_; }
  const EdgeCase& shown() const { return entries_[index_].edge_case; }
  bool revealed() const { return revealed_; }
  const CaseFinder& finder() const { return finder_; }
  const std::string& words(const Wording& wording) const;

  void select(std::size_t index);
  void select_example(HouseRule rule);
  void toggle_answer() { revealed_ = !revealed_; }
  void toggle_search();
  void open_on_table();

  // It is shown once it is stored.
  void add(const Record& record);
  void delete_shown();

 private:
  Workspace& workspace_;
  Watched<std::vector<Entry>> own_{workspace_.database};
  std::vector<Entry> entries_;
  std::size_t index_ = 0;
  std::optional<OwnCaseId> added_;  // to be shown when it has been read back
  bool revealed_ = false;
  CaseFinder finder_;
};

}  // namespace tric
