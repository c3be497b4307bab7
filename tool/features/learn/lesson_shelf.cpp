#include "tool/features/learn/lesson_shelf.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/notation/encoding.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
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

LessonShelf::Entry entry_of_file(const std::filesystem::path& file, std::string id,
                                 const ReadOptions& options) {
  const std::string bytes = read_file(file, max_record_bytes);
  return {.id = std::move(id),
          .lesson = read_lesson(bytes, file.string(), options),
          .text = decode_text(bytes, options.encoding)};
}

// "guards.358" for "lessons/22-guards.358", whatever its number. Empty if `id` is not built in.
std::string_view lasting_name(std::string_view id) {
  if (!id.starts_with("lessons/")) return {};
  const std::string_view name = id.substr(id.find('-') + 1);
  const bool merged = name == "draw-trumps.358" || name == "force-ruff.358";
  return merged ? "keep-control.358" : name;
}

}  // namespace

LessonShelf::LessonShelf(DatabaseWorker& database, const Learners& learners,
                         std::filesystem::path folder)
    : database_(database), learners_(learners), folder_(std::move(folder)) {
  for (const Resource& file : resources_in("lessons/")) {
    Lesson lesson = read_lesson(file.bytes, file.name);
    const LessonGroup group = lesson.group();
    entries_.push_back({std::string(file.name), std::move(lesson), group, std::string(file.bytes)});
  }
  stored_.ask(own_lessons);
  read_folder();
}

void LessonShelf::update(double now) {
  if (!folder_read_at_ || now - *folder_read_at_ >= 1) {
    folder_read_at_ = now;
    read_folder();
  }
  if (!stored_.refresh()) return;
  std::erase_if(added_, [this](const Entry& entry) {
    return std::ranges::any_of(*stored_, [&](const OwnLesson& lesson) {
      return lesson.hold.key == entry.id && (lesson.text == entry.text || database_.owed() == 0);
    });
  });
  arrange();
}

void LessonShelf::read_folder() {
  const auto remark = [this](const Text& text) { remarks_.push_back(text); };
  for (const std::filesystem::path& file : lesson_files(folder_)) {
    std::error_code told_by_the_read;
    const auto written = std::filesystem::last_write_time(file, told_by_the_read);
    const auto [read, first] = files_read_.try_emplace(file, written);
    if (std::exchange(read->second, written) == written && !first) continue;
    try {
      const Entry entry = entry_of_file(file, key_of_lesson_file(file), {.remark = remark});
      // The file is safe where it is, so without a database it is only put on offer.
      database_.write(
          [id = entry.id, text = entry.text](Database& db) { take_in_lesson_file(db, id, text); },
          [] {}, [this, entry](const Text&) { add(entry); });
    } catch (const Error& error) {
      remark(error.text());
    }
  }
}

// A lesson is read again only if its text has changed.
void LessonShelf::arrange() {
  std::map<std::string, Lesson> known;
  for (Entry& entry : entries_) {
    if (!entry.group) known.emplace(std::move(entry.text), std::move(entry.lesson));
  }
  std::erase_if(entries_, [](const Entry& entry) { return !entry.group; });
  for (const OwnLesson& own : *stored_) {
    try {
      auto same = known.extract(own.text);
      entries_.push_back({.id = own.hold.key,
                          .lesson = same ? std::move(same.mapped()) : read_lesson(own.text, ""),
                          .text = own.text,
                          .own = own.hold});
    } catch (const Error& error) {
      remarks_.push_back(error.text());
    }
  }
  for (const Entry& entry : added_) {
    const std::optional<std::size_t> place = find(entry.id);
    (place ? entries_[*place] : entries_.emplace_back()) = entry;
  }
}

std::optional<std::size_t> LessonShelf::find(std::string_view id) const {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  if (found == entries_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - entries_.begin());
}

std::size_t LessonShelf::add_file(const std::filesystem::path& file, const ReadOptions& options) {
  const std::string id =
      file.parent_path() == folder_ ? key_of_lesson_file(file) : printable(file.string());
  return add(entry_of_file(file, id, options));
}

std::size_t LessonShelf::add_text(const std::string& text, std::string_view source) {
  const auto same = std::ranges::find(entries_, text, &Entry::text);
  if (same != entries_.end()) return static_cast<std::size_t>(same - entries_.begin());
  Entry entry{.lesson = read_lesson(text, source), .text = text};
  entry.id = std::string(source) + ':' + entry.lesson.title.text;
  return add(std::move(entry));
}

std::size_t LessonShelf::add_own(const OwnLesson& lesson) {
  return add({lesson.hold.key, read_lesson(lesson.text, ""), {}, lesson.text, lesson.hold});
}

std::size_t LessonShelf::add(Entry entry) {
  const std::string id = entry.id;
  std::erase_if(added_, [&id](const Entry& other) { return other.id == id; });
  const std::optional<std::size_t> place = find(id);
  if (place && entries_[*place].own && entries_[*place].text == entry.text &&
      database_.owed() == 0) {
    return *place;
  }
  added_.push_back(std::move(entry));
  arrange();
  return find(id).value();
}

void LessonShelf::withdraw(const std::string& id) {
  std::erase_if(added_, [&id](const Entry& entry) { return entry.id == id; });
  arrange();
}

bool LessonShelf::done(std::size_t index) const {
  const Entry& entry = entries_.at(index);
  const std::set<std::string>& finished = learners_.finished();
  return entry.group ? std::ranges::count(finished, lasting_name(entry.id), lasting_name) > 0
                     : finished.contains(entry.id);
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
