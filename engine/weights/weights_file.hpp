#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/text/error.hpp"

// The one file that holds all that was fitted. It is the line "tric weights 1", then each part
// behind four bytes that give its length, and last a check sum of eight. The lowest byte of a
// number comes first. Whoever uses a part says what its bytes mean.
namespace tric {

inline constexpr std::size_t max_weights_bytes = std::size_t{8} << 20U;

struct WeightsFile {
  std::string_view ordering;  // of the solver's moves
  std::string_view figures;   // the expert's small tables
  std::string_view policy;
};

// The parts are views into `bytes`. Throws Error if those are no sound weights file.
WeightsFile read_weights(std::string_view bytes);
std::string write_weights(const WeightsFile& file);
// The cause of an Error about a part that has the wrong size.
Text weights_of_another_version();

// Of tric.weights, which is built into the library.
const WeightsFile& built_in_weights();
std::string_view built_in_weights_bytes();

std::uint64_t check_sum(std::string_view bytes);
void append_number(std::string& bytes, std::uint64_t number, std::size_t size);
// These two take from the front of `bytes`, and throw Error if there are too few.
std::string_view take_bytes(std::string_view& bytes, std::size_t size);
std::uint64_t take_number(std::string_view& bytes, std::size_t size);

}  // namespace tric
