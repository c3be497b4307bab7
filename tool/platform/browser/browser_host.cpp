#include "tool/platform/browser/browser_host.hpp"

#include <spawn.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "engine/solver/parallel.hpp"
#include "tool/platform/browser/page.hpp"
#include "tool/platform/files.hpp"

namespace tric::browser {

namespace fs = std::filesystem;

// Emscripten has none, and a page can start no program.
extern "C" int posix_spawnp(pid_t*, const char*, const posix_spawn_file_actions_t*,
                            const posix_spawnattr_t*, char* const*, char* const*) {
  return ENOSYS;
}

BrowserHost::BrowserHost()
    : address_(page()["address"].as<std::string>()), threads_(page()["threads"].as<int>() > 0) {
  share_processor(std::max(page()["threads"].as<int>(), 1), threads_ ? nullptr : end_long_turn);
  fs::create_directories("/files");
  fs::current_path("/files");
  // The lessons of version 1.1, where the database takes them in.
  for (const emscripten::val& kept : page()["oldFiles"]) {
    const fs::path file = data_folder() / kept["name"].as<std::string>();
    fs::create_directories(file.parent_path());
    write_file(file, kept["bytes"].as<std::string>());
  }
  if (!page()["store"].isNull()) store.emplace(database());
  set_host(this);
}

void BrowserHost::run_later(const std::function<void()>& work, std::chrono::milliseconds delay) {
  start_task(work, delay);
}

void BrowserHost::pick_file(const UseFile& use) {
  use_picked_ = use;
  page().call<void>("pickFile");
}

void BrowserHost::picked(const fs::path& file) {
  if (const UseFile use = std::exchange(use_picked_, {})) use(file);
}

void BrowserHost::file_changed(const fs::path& file) {
  if (file.has_parent_path()) return;
  on_main_thread([file] { page().call<void>("download", file.string()); });
}

bool BrowserHost::fetch_clipboard() {
  if (std::exchange(pasted_, false)) return true;
  page().call<void>("readClipboard");
  return false;
}

}  // namespace tric::browser
