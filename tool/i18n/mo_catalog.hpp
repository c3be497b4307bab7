#pragma once

#include <string_view>
#include <unordered_map>

#include "tool/i18n/language.hpp"

namespace tric {

// Which of a language's plural forms a count takes, as in the header of its .po file.
int plural_form(Language language, std::int64_t count);

// The translations in a file made by msgfmt. libintl is of no use here: it reads only files on
// disk, and needs the locale to be installed.
class MoCatalog : public Catalog {
 public:
  // `bytes` must outlive it. If they are empty, it has no translations.
  MoCatalog(Language language, std::string_view bytes);

  std::string_view find(std::string_view pattern) const override;
  std::string_view find_plural(std::string_view pattern, std::int64_t count) const override;
  char decimal_mark() const override { return language_ == Language::pl ? ',' : '.'; }

 private:
  std::string_view form(std::string_view pattern, int index) const;

  Language language_;
  std::unordered_map<std::string_view, std::string_view> forms_;  // with a zero byte between them
};

}  // namespace tric
