#pragma once

#include <string>
#include <vector>

#include "engine/study/wording.hpp"
#include "tool/i18n/language.hpp"
#include "tool/sheets/html.hpp"

namespace tric {

// Puts words on a sheet, in one language and with one table's names.
class Pen {
 public:
  explicit Pen(Language language, const PerSeat<std::string>& names = {});

  Html operator()(const Text& text) const;
  // An element, or nothing if there are no words.
  Html operator()(Html::Tag tag, const Text& text) const;
  Text own(const Wording& wording) const { return verbatim(wording.in(keyword(language_))); }
  Language language() const { return language_; }

  // The whole file.
  std::string sheet(const Text& title, const Text& subtitle, const Html& body) const;

 private:
  Language language_;
  Voice voice_;
};

// "a · b", without the parts that are empty.
Text dotted(const std::vector<Text>& parts);

}  // namespace tric
