#pragma once

#include <string>
#include <string_view>

#include "engine/notation/record_reader.hpp"
#include "tool/panels/workspace.hpp"

namespace tric {

// Goes to the Learn tab with a lesson's file. Throws Error unless it can be played.
void start_lesson(Workspace& workspace, std::string_view bytes, const std::string& name,
                  const ReadOptions& options = {});
// Whether a file is a lesson of several records, which the table can't hold.
bool is_long_lesson(std::string_view bytes, const ReadOptions& options = {});

// For a file that is opened as a match, with `first` its first record: if it is meant as a lesson,
// a notice offers to start that.
void offer_lesson(Workspace& workspace, const Record& first, std::string_view bytes,
                  const std::string& name, const ReadOptions& options = {});

}  // namespace tric
