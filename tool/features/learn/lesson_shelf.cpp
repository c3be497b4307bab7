#include "tool/features/learn/lesson_shelf.hpp"

#include <algorithm>
#include <sstream>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/platform/files.hpp"
#include "tool/resources/resources.hpp"

namespace tric {
namespace {

constexpr std::string_view progress_setting = "lessons_done";  // ids, one a line

std::set<std::filesystem::path> lesson_files(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().extension() == ".358" && entry->is_regular_file(ignored)) {
      files.insert(entry->path());
    }
  }
  return files;
}

}  // namespace

LessonShelf::LessonShelf(Library& library, const std::filesystem::path& folder)
    : library_(library) {
  for (const Resource& file : resources_in("lessons/")) {
    entries_.push_back({std::string(file.name), read_lesson(file.bytes, file.name), true});
  }
  for (const std::filesystem::path& file : lesson_files(folder)) {
    try {
      add_file(file);
    } catch (const Error& error) {
      faults_.push_back(error.text());
    }
  }
  read_progress();
}

std::size_t LessonShelf::add_file(const std::filesystem::path& file) {
  Entry entry{printable(file.string()),
              read_lesson(read_file(file, max_record_bytes), file.string())};
  auto place = std::find_if(entries_.begin(), entries_.end(),
                            [&](const Entry& other) { return other.id == entry.id; });
  if (place == entries_.end()) place = entries_.emplace(place);
  *place = std::move(entry);
  return static_cast<std::size_t>(place - entries_.begin());
}

void LessonShelf::read_progress() {
  std::istringstream ids(library_.setting(progress_setting));
  for (std::string id; std::getline(ids, id);) done_.insert(id);
}

void LessonShelf::mark_done(std::size_t index) {
  if (!done_.insert(entries_.at(index).id).second) return;
  read_progress();  // another window may have added to it
  std::string ids;
  for (const std::string& id : done_) ids.append(id).append("\n");
  library_.set_setting(progress_setting, ids);
}

std::optional<std::size_t> LessonShelf::first_to_do() const {
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (!done(index)) return index;
  }
  return std::nullopt;
}

}  // namespace tric
