#include "tool/platform/browser/browser_host.hpp"

#include <spawn.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <utility>

#include "engine/text/error.hpp"
#include "tool/platform/browser/page.hpp"
#include "tool/platform/files.hpp"

namespace tric::browser {
namespace {

namespace fs = std::filesystem;

int usable_cores = 1;

}  // namespace

// In place of Emscripten's own, so that no thread is asked for where there can be none.
extern "C" int emscripten_num_logical_cores() { return usable_cores; }

// Emscripten has none, and a page can start no program.
extern "C" int posix_spawnp(pid_t*, const char*, const posix_spawn_file_actions_t*,
                            const posix_spawnattr_t*, char* const*, char* const*) {
  return ENOSYS;
}

BrowserHost::BrowserHost()
    : address_(page()["address"].as<std::string>()), threads_(page()["cores"].as<int>() > 0) {
  // Each thread has a search of its own, and a tablet has little memory.
  usable_cores = std::clamp(page()["cores"].as<int>(), 1, 4);
  setenv("LANG", "en", 1);
  setenv("LANGUAGE", page()["languages"].as<std::string>().c_str(), 1);
  setenv("XDG_DATA_HOME", "/browser", 1);  // as messages name it
  fs::create_directories("/files");
  fs::current_path("/files");
  for (const emscripten::val& kept : page()["keptFiles"]) {
    const fs::path file = data_folder() / kept["name"].as<std::string>();
    fs::create_directories(file.parent_path());
    write_file(file, kept["bytes"].as<std::string>());
  }
  if (threads_ && !page()["store"].isNull()) mounted_.emplace(default_database(), store);
  set_host(this);
}

void BrowserHost::run_later(const std::function<void()>& work) { on_main_thread(work); }

void BrowserHost::pick_file(const UseFile& use) {
  use_picked_ = use;
  page().call<void>("pickFile");
}

void BrowserHost::picked(const fs::path& file) {
  if (const UseFile use = std::exchange(use_picked_, {})) use(file);
}

void BrowserHost::file_changed(const fs::path& file) {
  on_main_thread([file] {
    if (!file.has_parent_path()) return page().call<void>("download", file.string());
    page().call<void>("keepFile", file.lexically_relative(data_folder()).string(), file.string());
  });
}

bool BrowserHost::fetch_clipboard() {
  if (std::exchange(pasted_, false)) return true;
  page().call<void>("readClipboard");
  return false;
}

void BrowserHost::replace_database(const fs::path& file) {
  const Text refusal = msg("this browser does not let the page store anything");
  if (!mounted_) throw Error(refusal);
  prepare_for_store(file);
  const BlockStore::Outcome outcome = store.replace(read_file(file));
  if (outcome == BlockStore::Outcome::done) return;
  throw Error(outcome == BlockStore::Outcome::full ? system_cause(ENOSPC) : refusal);
}

}  // namespace tric::browser
