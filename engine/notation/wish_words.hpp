#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game/wish.hpp"

namespace tric {

// "west has 2H", "east lacks spades", or several with commas between them. A seat may go by its
// player's name. Throws Error, which names the word at fault.
std::vector<Wish> parse_wishes(std::string_view text, const PerSeat<std::string>& names = {});

}  // namespace tric
