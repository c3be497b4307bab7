#include "tool/i18n/mo_catalog.hpp"

#include <cstring>

namespace tric {
namespace {

// msgfmt runs in the build, so the file has this machine's byte order.
std::size_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  const std::string_view part = bytes.substr(offset, sizeof word);
  std::memcpy(&word, part.data(), part.size());
  return word;
}

std::string_view table_entry(std::string_view bytes, std::size_t table, std::size_t index) {
  return bytes.substr(word_at(bytes, table + 8 * index + 4), word_at(bytes, table + 8 * index));
}

std::string_view first_form(std::string_view forms) { return forms.substr(0, forms.find('\0')); }

}  // namespace

int plural_form(Language language, std::int64_t count) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t n = count < 0 ? 0 - bits : bits;
  switch (language) {
    case Language::cy:
      if (n <= 3) return static_cast<int>(n);
      return n == 6 ? 4 : 5;
    case Language::pl:
      if (n == 1) return 0;
      return n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2;
    case Language::en: break;
  }
  return n == 1 ? 0 : 1;
}

MoCatalog::MoCatalog(Language language, std::string_view bytes) : language_(language) {
  if (bytes.empty()) return;
  const std::size_t originals = word_at(bytes, 12);
  const std::size_t translations = word_at(bytes, 16);
  for (std::size_t index = 0; index < word_at(bytes, 8); ++index) {
    const std::string_view pattern = first_form(table_entry(bytes, originals, index));
    if (!pattern.empty()) forms_.emplace(pattern, table_entry(bytes, translations, index));
  }
}

std::string_view MoCatalog::find(std::string_view pattern) const { return form(pattern, 0); }

std::string_view MoCatalog::find_plural(std::string_view pattern, std::int64_t count) const {
  return form(pattern, plural_form(language_, count));
}

std::string_view MoCatalog::form(std::string_view pattern, int index) const {
  const auto found = forms_.find(pattern);
  if (found == forms_.end()) return {};
  std::string_view forms = found->second;
  for (; index > 0; --index) {
    const std::size_t end = forms.find('\0');
    if (end == std::string_view::npos) return {};
    forms.remove_prefix(end + 1);
  }
  return first_form(forms);
}

}  // namespace tric
