#pragma once

#include <optional>
#include <string>

#include "tool/platform/browser/page_store.hpp"
#include "tool/platform/host.hpp"

namespace tric::browser {

// Files lie in memory. Those that the user picks, drops or is handed have bare names, in the
// current folder. The database, and the other files of the data folder, are kept in the browser.
class BrowserHost final : public Host {
 public:
  // Becomes the host, and sets up the folders and the user's languages.
  BrowserHost();

  std::string address() const override { return address_; }
  bool runs_programs() const override { return false; }
  bool has_threads() const override { return threads_; }
  void run_later(const std::function<void()>& work) override;
  bool picks_files() const override { return true; }
  void pick_file(const UseFile& use) override;
  void file_changed(const std::filesystem::path& file) override;
  bool fetch_clipboard() override;
  bool keeps_database() const override { return true; }
  void replace_database(const std::filesystem::path& file) override;

  // If not, the database lasts only as long as the page.
  bool remembers() const { return mounted_.has_value(); }
  void picked(const std::filesystem::path& file);
  void note_paste() { pasted_ = true; }
  PageStore store;

 private:
  std::string address_;
  bool threads_;
  std::optional<MountedDatabase> mounted_;
  UseFile use_picked_;
  bool pasted_ = false;
};

}  // namespace tric::browser
