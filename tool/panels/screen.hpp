#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "tool/i18n/language.hpp"
#include "tool/session/session.hpp"
#include "tool/ui/geometry.hpp"

namespace tric {

enum class Tab : std::uint8_t { table, learn, matches, lab, rankings };

// What a screen can ask of the window around it.
enum class Request : std::uint8_t { none, new_match, open_file, paste, export_match };

// What the screens share.
struct Workspace {
  explicit Workspace(const std::filesystem::path& database) : library(database) {}

  Library library;
  Notices notices;
  Session session{library, notices};
  Language language = Language::en;
  Tab tab = Tab::table;  // set it to go to another screen
  Request request = Request::none;
};

// What is under one tab. It is made when it is first shown.
class Screen {
 public:
  virtual ~Screen() = default;
  // An Error that it throws becomes a notice.
  virtual void draw(ui::Rect area) = 0;
};

}  // namespace tric
