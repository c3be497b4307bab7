#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "storage/database.hpp"

// The homework that a teacher has set and the results that came back, each as its link holds it.
// None is ever changed, so one that comes twice is there once.
namespace tric {

enum class Paper : std::uint8_t { homework, results };

// One that was removed comes back. False if it was there already.
bool keep_paper(Database& db, Paper kind, const std::string& text);
void remove_paper(Database& db, const std::string& text);
std::vector<std::string> papers(Database& db, Paper kind);  // the earliest first
void add_papers(Database& into, Database& from);

}  // namespace tric
