#pragma once

#include <string>

namespace tric {

// The texts of three lessons, of which two were made of `base`. The result has the changes of both.
// Where they clash on a page, it has that page twice, and a page that one changed stays though the
// other deleted it.
std::string merged_lessons(const std::string& base, const std::string& mine,
                           const std::string& theirs);

}  // namespace tric
