#pragma once

#include <string>
#include <string_view>

#include "engine/game/deal.hpp"

// What a deal from a real table has beyond the known cards of its hands, as a list such as
// "unseen, unordered west, kitty 2C 3C 4C 5C, answer 0 KH".
namespace tric::tables {

std::string unseen_column(const Deal& deal);
// `deal` has its hands, each with the six cards written first as its first six.
void read_unseen_column(std::string_view text, Deal& deal);

}  // namespace tric::tables
