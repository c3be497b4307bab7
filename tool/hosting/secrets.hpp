#pragma once

#include <string>
#include <string_view>

#include "engine/game/deal.hpp"

// What no guest may be able to guess comes straight from the system's randomness. A seed of 64 bits
// would be all but fixed by one hand.
namespace tric {

Deal random_deal();

// Ten letters and digits, of which no two look alike: 49 bits.
std::string fresh_code();
// In capitals, without spaces and hyphens.
std::string plain_code(std::string_view typed);
bool is_like_a_code(std::string_view plain);
// In a time that does not tell where they differ.
bool same_secret(std::string_view one, std::string_view other);

}  // namespace tric
