#pragma once

#include <string>
#include <string_view>

namespace tric {

// A piece of a page. Markup gets into it only from string literals, and all else is escaped on the
// way in, so a user's words stay text.
class Html {
 public:
  // An element's name and any attributes: "td class=won".
  struct Tag {
    // NOLINTNEXTLINE(google-explicit-constructor)
    consteval Tag(const char* literal) : opening(literal) {}
    std::string_view opening;
  };

  Html() = default;
  explicit Html(std::string_view words);
  Html(Tag tag, const Html& inside);
  static Html markup(Tag literal);

  bool empty() const { return text_.empty(); }
  const std::string& text() const { return text_; }

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }

 private:
  std::string text_;
};

}  // namespace tric
