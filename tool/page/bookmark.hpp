#pragma once

#include <emscripten/val.h>

#include <string>

#include "tool/app/app.hpp"

namespace tric::browser {

// Where the user is, for after a reload: the tab, the place on the table, and a lesson's page.
emscripten::val bookmark_of(App& app);
// `fragment` is that of the address, then and now. What is no longer there is passed over.
// Gives the link to a lesson or a puzzle, if there is one, for when the lessons have been read.
std::string return_to(Workspace& workspace, const emscripten::val& bookmark,
                      const std::string& fragment);

}  // namespace tric::browser
