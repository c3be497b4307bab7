#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/study/lesson.hpp"
#include "storage/own_lessons.hpp"
#include "tool/session/learners.hpp"

namespace tric {

// The lessons on offer: the built-in ones, the user's own, and those that were only opened.
class LessonShelf {
 public:
  struct Entry {
    std::string id;  // what progress is remembered by
    Lesson lesson;
    std::optional<LessonGroup> group;  // only for a built-in one
    std::string text;                  // of its file, in UTF-8
    std::optional<Hold> own;           // if it is one of the user's own, stored or about to be
  };

  // The *.358 files in `folder`, which need not exist, are taken into the database.
  LessonShelf(DatabaseWorker& database, const Learners& learners, std::filesystem::path folder);
  // Follows the database and the folder. An entry's place may change.
  void update(double now);

  const std::vector<Entry>& entries() const { return entries_; }
  std::optional<std::size_t> find(std::string_view id) const;
  // Why some files in the folder were left out, and what the reader had to assume of others.
  std::vector<Text> take_remarks() { return std::exchange(remarks_, {}); }

  // Each gives the lesson's place, or throws Error and changes nothing. A file is read anew.
  std::size_t add_file(const std::filesystem::path& file, const ReadOptions& options = {});
  // One that is on offer already keeps its place.
  std::size_t add_text(const std::string& text, std::string_view source);
  // One of the user's own that is on its way to the database.
  std::size_t add_own(const OwnLesson& lesson);
  // Drops what those three have added.
  void withdraw(const std::string& id);

  // A built-in lesson stays done when it is renumbered, or takes another's place.
  bool done(std::size_t index) const;
  // The other games are for those who want them: neither of these leads to them from the rest.
  std::optional<std::size_t> first_to_do() const;
  std::optional<std::size_t> after(std::size_t index) const;

 private:
  void read_folder();
  std::size_t add(Entry entry);
  void arrange();

  DatabaseWorker& database_;
  const Learners& learners_;
  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::filesystem::file_time_type> files_read_;
  std::optional<double> folder_read_at_;
  Watched<std::vector<OwnLesson>> stored_{database_};
  std::vector<Entry> added_;
  std::vector<Entry> entries_;
  std::vector<Text> remarks_;
};

}  // namespace tric
