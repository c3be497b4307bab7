#include "tests/support/paths.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tric::test {

std::filesystem::path source_dir() { return TRIC_SOURCE_DIR; }

std::filesystem::path tric_binary() { return std::filesystem::path(TRIC_BINARY_DIR) / "tric"; }

std::string file_contents(const std::filesystem::path& file) {
  std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("can't read " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

void put_file(const std::filesystem::path& file, std::string_view bytes) {
  std::ofstream out(file, std::ios::binary);
  if (!(out << bytes)) throw std::runtime_error("can't write " + file.string());
}

TempDir::TempDir() {
  std::string name = (std::filesystem::temp_directory_path() / "tric-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("can't make " + name);
  path_ = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace tric::test
