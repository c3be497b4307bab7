#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tool/panels/encoding_dialog.hpp"

namespace tric {

// Asks for a file to read or to write, by typing its name or browsing. Where the host picks files,
// it draws nothing: the host's picker opens, or the file is written under the name proposed.
class FileDialog {
 public:
  // If it throws Error, the dialog stays open and shows the cause.
  using Use = std::function<void(const std::filesystem::path&)>;

  // Where it lists files, it lists those with that ending.
  void ask_to_read(const Text& title, Use use, const std::string& ending = ".358");
  // It asks before replacing a file.
  void ask_to_write(const Text& title, const std::string& name, Use use);
  // The same, for a file that is added to and so needs no warning.
  void ask_to_add(const Text& title, const std::string& name, Use use);
  // Calls `read` with no encoding and, if the file proves not to be UTF-8, again with the one that
  // the user then chooses.
  void with_encoding(const std::filesystem::path& file, const EncodingDialog::Read& read);
  // Call in every frame; it draws nothing unless asked.
  void draw();

  EncodingDialog encodings;

 private:
  enum class Purpose : std::uint8_t { read, write, add };

  void ask(Purpose purpose, const Text& title, const std::string& name, Use use);
  void enter(const std::filesystem::path& folder);
  void accept();

  Text title_;
  Use use_;
  Purpose purpose_ = Purpose::read;
  std::filesystem::path ending_;  // of the files that are listed
  std::filesystem::path folder_;
  std::vector<std::string> entries_;  // a folder ends in a slash
  std::string name_;
  std::filesystem::path warned_of_;
  Text problem_;
};

}  // namespace tric
