#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "engine/study/lesson.hpp"
#include "tool/session/database_worker.hpp"

namespace tric {

// The lessons on offer, and which of them the user has finished.
class LessonShelf {
 public:
  struct Entry {
    std::string id;  // what progress is remembered by
    Lesson lesson;
    bool built_in = false;
  };

  // The built-in lessons, and then the *.358 files in `folder`, which need not exist.
  LessonShelf(DatabaseWorker& database, const std::filesystem::path& folder);

  const std::vector<Entry>& entries() const { return entries_; }
  // Why some files in the folder were left out.
  const std::vector<Text>& faults() const { return faults_; }
  // Adds a file, or reads it again, and gives its place. Throws Error, and changes nothing.
  std::size_t add_file(const std::filesystem::path& file);

  bool done(std::size_t index) const { return done_.contains(entries_.at(index).id); }
  void mark_done(std::size_t index);
  std::optional<std::size_t> first_to_do() const;

 private:
  DatabaseWorker& database_;
  std::vector<Entry> entries_;
  std::vector<Text> faults_;
  std::set<std::string> done_;
};

}  // namespace tric
