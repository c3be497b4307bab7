#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/study/lesson.hpp"
#include "tool/session/database_worker.hpp"

namespace tric {

// The lessons on offer, and which of them one learner has finished.
class LessonShelf {
 public:
  struct Entry {
    std::string id;  // what progress is remembered by
    Lesson lesson;
    std::optional<LessonGroup> group;              // none for the user's own
    std::string text;                              // of its file, in UTF-8
    std::optional<std::filesystem::path> kept_in;  // its file, if that is in the folder
  };

  // The built-in lessons, and then the *.358 files in `folder`, which need not exist.
  LessonShelf(DatabaseWorker& database, const std::filesystem::path& folder);

  const std::vector<Entry>& entries() const { return entries_; }
  // Why some files in the folder were left out, and what the reader had to assume of others.
  const std::vector<Text>& remarks() const { return remarks_; }
  // Adds a file, or reads it again, and gives its place. Throws Error, and changes nothing.
  std::size_t add_file(const std::filesystem::path& file, const ReadOptions& options = {});
  // The same for a lesson that came in no file. One that is on offer already keeps its place.
  std::size_t add_text(const std::string& text, std::string_view source);
  // Writes a lesson to `file`, or else to a new file in the folder, and gives its place. It takes
  // the place of one with the same text that was only opened.
  std::size_t keep(const std::string& text, std::optional<std::filesystem::path> file = {});
  void remove(const std::filesystem::path& file);

  void follow(const std::string& learner);
  bool done(std::size_t index) const { return done_.contains(entries_.at(index).id); }
  void mark_done(std::size_t index);
  // The other games are for those who want them: neither of these leads to them from the rest.
  std::optional<std::size_t> first_to_do() const;
  std::optional<std::size_t> after(std::size_t index) const;

 private:
  std::size_t add(Entry entry);

  DatabaseWorker& database_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::vector<Text> remarks_;
  std::string learner_;
  std::set<std::string> done_;
};

}  // namespace tric
