#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tric::test {

std::filesystem::path source_dir();
std::filesystem::path tric_binary();
std::string file_contents(const std::filesystem::path& file);
void put_file(const std::filesystem::path& file, std::string_view bytes);

// A new folder, removed with all that is in it when this goes.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace tric::test
