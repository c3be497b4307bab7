#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/review/level.hpp"
#include "storage/agendas.hpp"
#include "tool/session/link.hpp"

// Homework is an agenda that travels in a link, and its results come back in another. See
// docs/formats.md.
namespace tric {

inline constexpr std::size_t max_homework_items = 40;

Agenda new_homework();
bool is_homework(const Agenda& agenda);
// Without what has been done of it.
Link homework_link(const Agenda& homework);
// These two throw Error.
Agenda read_homework(std::string_view text);
void require_playable(const Agenda& homework);

// What one pupil has done of one homework.
struct Results {
  Learner pupil;
  std::optional<Level> level;
  Agenda work;  // its items have no text
};
Link results_link(const Results& results);
// Throws Error.
Results read_results(std::string_view text);

// Stores the results in the links of `text`, and tells whose they were. Throws Error, and stores
// none, if it has no link or another kind.
Text hand_in(Database& db, std::string_view text);

}  // namespace tric
