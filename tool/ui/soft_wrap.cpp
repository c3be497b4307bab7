#include "tool/ui/soft_wrap.hpp"

#include <algorithm>

namespace tric::ui {

std::string soft_wrapped(std::string text, float width,
                         const std::function<float(std::string_view)>& measure) {
  const float space = measure(" ");
  float used = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
    const float word = measure(std::string_view(text).substr(start, end - start));
    const bool wraps = used > 0 && used + word > width;
    if (wraps) text[start - 1] = '\n';
    used = end < text.size() && text[end] == '\n' ? 0 : (wraps ? 0 : used) + word + space;
    start = end + 1;
  }
  return text;
}

std::string after_edit(std::string_view text, std::string_view shown, std::size_t cursor) {
  const auto same = [](char own, char seen) { return own == seen || (own == ' ' && seen == '\n'); };
  // What was typed ends at the cursor, which tells a new line feed from a wrap beside it.
  const std::string_view after = shown.substr(std::min(cursor, shown.size()));
  const auto tail = static_cast<std::size_t>(
      std::mismatch(text.rbegin(), text.rend(), after.rbegin(), after.rend(), same).first -
      text.rbegin());
  const std::string_view ending = text.substr(text.size() - tail);
  text.remove_suffix(tail);
  shown.remove_suffix(tail);
  const auto head = static_cast<std::size_t>(
      std::mismatch(text.begin(), text.end(), shown.begin(), shown.end(), same).first -
      text.begin());
  return std::string(text.substr(0, head)).append(shown.substr(head)).append(ending);
}

}  // namespace tric::ui
