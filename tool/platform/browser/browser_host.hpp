#pragma once

#include <optional>
#include <string>

#include "tool/platform/browser/page_store.hpp"
#include "tool/platform/host.hpp"

namespace tric::browser {

// Files lie in memory. Those that the user picks, drops or is handed have bare names, in the
// current folder. Only the database is kept in the browser.
class BrowserHost final : public Host {
 public:
  // Becomes the host, and sets up the folders.
  BrowserHost();

  std::string address() const override { return address_; }
  bool runs_programs() const override { return false; }
  bool has_threads() const override { return threads_; }
  void run_later(const std::function<void()>& work, std::chrono::milliseconds delay) override;
  bool picks_files() const override { return true; }
  void pick_file(const UseFile& use) override;
  void file_changed(const std::filesystem::path& file) override;
  bool fetch_clipboard() override;

  std::filesystem::path database() const { return "/browser/matches.db"; }
  void picked(const std::filesystem::path& file);
  void note_paste() { pasted_ = true; }
  // Without one, the database lasts only as long as the page.
  std::optional<PageStore> store;

 private:
  std::string address_;
  bool threads_;
  UseFile use_picked_;
  bool pasted_ = false;
};

}  // namespace tric::browser
