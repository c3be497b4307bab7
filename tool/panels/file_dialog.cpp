#include "tool/panels/file_dialog.hpp"

#include <cstdlib>

#include "engine/text/error.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/platform/host.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;
namespace fs = std::filesystem;

void FileDialog::ask_to_read(const Text& title, Use use, const std::string& ending) {
  if (!host().picks_files()) return ask(Purpose::read, title, '*' + ending, std::move(use));
  host().pick_file(
      [use = std::move(use)](const fs::path& file) { put_off([use, file] { use(file); }); });
}

void FileDialog::ask_to_write(const Text& title, const std::string& name, Use use) {
  ask(Purpose::write, title, name, std::move(use));
}

void FileDialog::ask_to_add(const Text& title, const std::string& name, Use use) {
  ask(Purpose::add, title, name, std::move(use));
}

void FileDialog::with_encoding(const fs::path& file, const EncodingDialog::Read& read) {
  try {
    read("");
  } catch (const EncodingError& fault) {
    if (!encodings.ask(file, fault, read)) throw;
  }
}

void FileDialog::ask(Purpose purpose, const Text& title, const std::string& name, Use use) {
  if (host().picks_files()) {
    const fs::path file = fs::path(name).filename();
    // What was picked or handed over under that name is the user's by now, and only in the way.
    std::error_code absent;
    if (purpose == Purpose::write) fs::remove(file, absent);
    return put_off([use = std::move(use), file] { use(file); });
  }
  purpose_ = purpose;
  title_ = title;
  use_ = std::move(use);
  ending_ = fs::path(name).extension();
  name_ = purpose == Purpose::read ? "" : name;
  std::error_code ignored;
  enter(folder_.empty() ? fs::current_path(ignored) : folder_);
}

void FileDialog::enter(const fs::path& folder) {
  folder_ = folder.lexically_normal();
  problem_ = {};
  warned_of_.clear();
  entries_ = {};
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code ignored;
    if (name.starts_with('.')) continue;
    if (entry->is_directory(ignored)) {
      entries_.push_back(name + '/');
    } else if (entry->path().extension() == ending_ ||
               (ending_ == ".358" && name.ends_with(".txt"))) {
      entries_.push_back(name);
    }
  }
  std::sort(entries_.begin(), entries_.end(), [](const std::string& a, const std::string& b) {
    return a.ends_with('/') != b.ends_with('/') ? a.ends_with('/') : a < b;
  });
  entries_.insert(entries_.begin(), "../");
}

void FileDialog::accept() {
  const char* home = std::getenv("HOME");
  const fs::path file = name_.starts_with("~/") && home != nullptr
                            ? fs::path(home) / name_.substr(2)
                            : folder_ / name_;
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) {
    name_.clear();
    return enter(file);
  }
  if (purpose_ == Purpose::write && fs::exists(file, ignored) && warned_of_ != file) {
    warned_of_ = file;
    problem_ = msg("That file exists. Press Save again to replace it.");
    return;
  }
  try {
    if (use_) use_(file);
    use_ = {};
  } catch (const Error& error) {
    problem_ = error.text();
  }
}

void FileDialog::draw() {
  if (!use_) return encodings.draw();
  const bool reading = purpose_ == Purpose::read;
  List list{.id = "file/list", .columns = {{.wide = true}}, .least_lines = 2};
  for (const std::string& entry : entries_) {
    list.lines.push_back({"file/entry/" + entry,
                          {{entry, Font::body, entry.ends_with('/') ? colour::link : colour::text}},
                          entry == name_,
                          entry == "../" ? msg("The folder above") : Text()});
  }
  bool accepted = false;
  bool cancelled = false;
  std::string picked;
  cancelled |= dialog({"file", title_, 640, "file/name", 520}, [&](Flow& flow) {
    flow.text(folder_.string(), {Font::small, colour::muted});
    flow.row([&](Row& row) {
      accepted = row.field("file/name", name_, msg("File name"), 4000).entered;
    });
    if (const std::optional<std::size_t> line = flow.list(list)) picked = entries_[*line];
    flow.foot();
    flow.text(problem_, {Font::body, colour::warning});
    flow.row([&](Row& row) {
      row.spring();
      cancelled = row.button("file/cancel", msg("Cancel"));
      accepted |= row.button("file/accept", reading ? msg("Open") : msg("Save"), Look::primary);
    });
  });
  if (picked.ends_with('/')) {
    enter(folder_ / picked);
  } else if (!picked.empty()) {
    name_ = picked;
    accepted = reading;
  }
  if (accepted) put_off([this] { accept(); });
  if (cancelled) use_ = {};
}

}  // namespace tric
