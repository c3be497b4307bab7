#pragma once

#include <array>
#include <cstdint>

#include "engine/cards/enum_set.hpp"

namespace tric::ai {

// The choices of the other players that make some deals likelier than others.
enum class Inference : std::uint8_t { call, exchange, discard, plays };
inline constexpr std::array all_inferences{Inference::call, Inference::exchange, Inference::discard,
                                           Inference::plays};
using Inferences = EnumSet<Inference>;
inline constexpr Inferences every_inference{Inference::call, Inference::exchange,
                                            Inference::discard, Inference::plays};

}  // namespace tric::ai
