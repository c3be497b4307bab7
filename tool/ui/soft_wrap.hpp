#pragma once

#include <functional>
#include <string>
#include <string_view>

// Dear ImGui's text fields do not wrap. So a field is given its text with a line feed in place of
// the space at each wrap, which leaves the cursor where it is.
namespace tric::ui {

std::string soft_wrapped(std::string text, float width,
                         const std::function<float(std::string_view)>& measure);
// `text` after the one edit that has made `shown` of its wrapped form, and has left the cursor so
// many bytes from the start.
std::string after_edit(std::string_view text, std::string_view shown, std::size_t cursor);

}  // namespace tric::ui
