#include "tool/sheets/html.hpp"

#include "engine/text/unicode.hpp"

namespace tric {

Html::Html(std::string_view words) {
  for (const char byte : printable_lines(words)) {
    switch (byte) {
      case '&': text_ += "&amp;"; break;
      case '<': text_ += "&lt;"; break;
      case '>': text_ += "&gt;"; break;
      default: text_ += byte;
    }
  }
}

Html::Html(Tag tag, const Html& inside) {
  const std::string_view name = tag.opening.substr(0, tag.opening.find(' '));
  text_.append("<").append(tag.opening).append(">").append(inside.text_);
  text_.append("</").append(name).append(">");
}

Html Html::markup(Tag literal) {
  Html html;
  html.text_ = literal.opening;
  return html;
}

Html& Html::operator+=(const Html& more) {
  text_ += more.text_;
  return *this;
}

}  // namespace tric
