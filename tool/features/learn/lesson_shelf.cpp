#include "tool/features/learn/lesson_shelf.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "engine/notation/encoding.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "storage/learners.hpp"
#include "tool/platform/files.hpp"
#include "tool/resources/resources.hpp"

namespace tric {
namespace {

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

// Named after the time, so that the files are listed in the order in which they were made, and so
// that no lesson inherits the progress made with one that is deleted.
std::filesystem::path unused_lesson_file(const std::filesystem::path& folder) {
  for (std::time_t number = std::time(nullptr);; ++number) {
    std::filesystem::path file = folder / ("lesson-" + std::to_string(number) + ".358");
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return file;
  }
}

}  // namespace

LessonShelf::LessonShelf(DatabaseWorker& database, const std::filesystem::path& folder)
    : database_(database), folder_(folder) {
  for (const Resource& file : resources_in("lessons/")) {
    Lesson lesson = read_lesson(file.bytes, file.name);
    const LessonGroup group = lesson.group();
    entries_.push_back({std::string(file.name), std::move(lesson), group, std::string(file.bytes)});
  }
  const auto remark = [this](const Text& text) { remarks_.push_back(text); };
  for (const std::filesystem::path& file : lesson_files(folder)) {
    try {
      add_file(file, {.remark = remark});
    } catch (const Error& error) {
      remark(error.text());
    }
  }
}

std::size_t LessonShelf::add_file(const std::filesystem::path& file, const ReadOptions& options) {
  const std::string bytes = read_file(file, max_record_bytes);
  return add({.id = printable(file.string()),
              .lesson = read_lesson(bytes, file.string(), options),
              .text = decode_text(bytes, options.encoding),
              .kept_in = file.parent_path() == folder_ ? std::optional(file) : std::nullopt});
}

std::size_t LessonShelf::add_text(const std::string& text, std::string_view source) {
  const auto same = std::ranges::find(entries_, text, &Entry::text);
  if (same != entries_.end()) return static_cast<std::size_t>(same - entries_.begin());
  Entry entry{.lesson = read_lesson(text, source), .text = text};
  entry.id = std::string(source) + ':' + entry.lesson.title.text;
  return add(std::move(entry));
}

std::size_t LessonShelf::keep(const std::string& text, std::optional<std::filesystem::path> file) {
  if (!file) file = unused_lesson_file(folder_);
  Entry entry{printable(file->string()), read_lesson(text, file->string()), {}, text, file};
  std::error_code told_by_the_write;
  std::filesystem::create_directories(folder_, told_by_the_write);
  write_file(*file, text);
  const auto opened = std::ranges::find_if(entries_, [&text](const Entry& other) {
    return !other.group && !other.kept_in && other.text == text;
  });
  if (opened != entries_.end() && std::ranges::count(entries_, entry.id, &Entry::id) == 0) {
    opened->id = entry.id;
  }
  return add(std::move(entry));
}

void LessonShelf::remove(const std::filesystem::path& file) {
  remove_file(file);
  std::erase_if(entries_, [&file](const Entry& entry) { return entry.kept_in == file; });
}

std::size_t LessonShelf::add(Entry entry) {
  auto place = std::find_if(entries_.begin(), entries_.end(),
                            [&](const Entry& other) { return other.id == entry.id; });
  if (place == entries_.end()) place = entries_.emplace(place);
  *place = std::move(entry);
  return static_cast<std::size_t>(place - entries_.begin());
}

void LessonShelf::follow(const std::string& learner) {
  learner_ = learner;
  done_.clear();
  database_.read([learner](Database& db) { return finished_lessons(db, learner); },
                 [this, learner](std::set<std::string> stored) {
                   if (learner == learner_) done_.merge(stored);
                 },
                 [](const Text&) {});
}

void LessonShelf::mark_done(std::size_t index) {
  const std::string& id = entries_.at(index).id;
  if (!done_.insert(id).second) return;
  database_.write([learner = learner_, id](Database& db) { finish_lesson(db, learner, id); }, [] {},
                  [](const Text&) {});
}

std::optional<std::size_t> LessonShelf::first_to_do() const {
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (!done(index) && entries_[index].group != LessonGroup::games) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> LessonShelf::after(std::size_t index) const {
  if (index + 1 == entries_.size()) return std::nullopt;
  const std::optional<LessonGroup> group = entries_[index + 1].group;
  const bool goes_on = group == entries_[index].group || group == LessonGroup::strategy;
  return goes_on ? std::optional(index + 1) : std::nullopt;
}

}  // namespace tric
