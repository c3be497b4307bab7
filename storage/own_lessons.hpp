#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"
#include "storage/hold.hpp"

namespace tric {

// A learner's progress is remembered by its key.
struct OwnLesson {
  Hold hold;
  std::string text;  // as in a lesson's file
  bool discarded = false;

  bool operator==(const OwnLesson&) const = default;
};

std::vector<OwnLesson> own_lessons(Database& db);  // oldest first, and none that is discarded

// Stores the changes that led from `base` to `mine`, and leaves in `mine` what is stored now. True
// if that has changes that others made. A change brings back a lesson that was discarded meanwhile.
// Throws Error if the lesson can't be played.
bool store(Database& db, const OwnLesson& base, OwnLesson& mine);
bool is_current(Database& db, const OwnLesson& lesson);
void restore_own_lesson(Database& db, std::string_view key);

std::string key_of_lesson_file(const std::filesystem::path& file);  // one in the lessons' folder
// Merges what has changed in such a file, since it was last taken in, into its lesson. A file that
// has not changed changes nothing, so a discarded lesson stays so.
void take_in_lesson_file(Database& db, const std::string& key, const std::string& text);

// Adds the lessons of another database. Of one that both have, the later wording stays; if each
// has changed it, both stay.
void add_own_lessons(Database& into, Database& from);

}  // namespace tric
