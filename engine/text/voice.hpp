#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/text/text.hpp"

namespace tric {

// One language's translations. Each lookup gives an empty view where it has none.
class Catalog {
 public:
  virtual ~Catalog() = default;
  virtual std::string_view find(std::string_view pattern) const = 0;
  virtual std::string_view find_plural(std::string_view pattern, std::int64_t count) const = 0;
  virtual char decimal_mark() const = 0;
};

// How a Text is put into words. The default is English in the record's own terms: "west", "TH".
//
// A placeholder may name a form: {0:of} is a suit as in "has no hearts", which some languages
// inflect, and {0:symbol} is its symbol. A suit or a contract gets a capital as {0:title}, and at
// the start of a text that ends in a full stop. In "context|words" only the words are shown.
struct Voice {
  const Catalog* catalog = nullptr;  // English if null
  PerSeat<std::string> names;        // a seat without one is called by its direction
  bool symbols = false;  // "10♥", "West" and a true minus, rather than "TH", "west", "-"

  std::string operator()(const Text& text) const;
};

}  // namespace tric
