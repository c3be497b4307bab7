#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/notation/statement.hpp"

namespace tric {

// What a word or a phrase of English, Welsh or Polish has to do with the head of a record.
struct Meaning {
  enum class Kind : std::uint8_t {
    statement,  // the name of one: "rheol"
    value,      // a house rule or a game: "ukryty musik"
    number,
    seat,
    contract,
    nothing,  // "none", "usual"
    other,
  };

  Kind kind = Kind::other;
  Keyword word = Keyword::title;  // of a statement, or the one that takes the value
  std::string_view value;         // as in a record
  int number = 0;
};

// In the order written. Words such as "the" and "played" are left out.
std::vector<Meaning> meanings_in(std::string_view line);

}  // namespace tric
