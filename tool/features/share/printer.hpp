#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "tool/panels/workspace.hpp"
#include "tool/session/background.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric {

struct SheetOrder {
  enum class Kind : std::uint8_t { shown, puzzles, rules, score, strategy };

  Kind kind = Kind::shown;
  Language language = Language::en;
  std::optional<Link> shown;  // none for the match on the table
  Viewer viewer;              // these three are for a match
  bool up_to_here = false;
  bool with_mistakes = true;
  std::optional<Idea> idea;  // these two for puzzles
  int count = 6;
  RuleSet rules;  // and these for the rest
  int rounds = 18;
};

// Writes sheets for the window, in the background.
class Printer {
 public:
  explicit Printer(Workspace& workspace) : workspace_(workspace) {}
  void update();

  // Asks for a file first.
  void print(const SheetOrder& order);
  void cancel() { job_.cancel(); }
  std::optional<double> progress() const;  // from 0 to 1, while a sheet is being made

 private:
  using Writing = std::function<std::string(const SheetWork&)>;
  struct Report {
    double done = 0;
    std::string page;
  };

  Writing writing(const SheetOrder& order);
  MatchSheet table_sheet(const SheetOrder& order);

  Workspace& workspace_;
  Background<Report> job_;
  std::filesystem::path file_;
};

}  // namespace tric
