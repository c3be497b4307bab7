#include "tool/session/library.hpp"

namespace tric {
namespace {

Database open_or_stand_in(const std::filesystem::path& file, std::optional<Text>& fault) {
  if (file.empty()) return Database::in_memory();
  for (const Database::Access access : {Database::Access::write, Database::Access::read}) {
    try {
      return Database(file, access);
    } catch (const Error& error) {
      if (!fault) fault = error.text();
    }
  }
  return Database::in_memory();
}

}  // namespace

Library::Library(const std::filesystem::path& file) : db_(open_or_stand_in(file, fault_)) {}

std::string Library::setting(std::string_view key) {
  try {
    return db_.setting(key).value_or("");
  } catch (const Error&) {
    return {};
  }
}

void Library::set_setting(std::string_view key, std::string_view value) {
  try {
    db_.set_setting(key, value);
  } catch (const Error&) {
    return;
  }
}

}  // namespace tric
