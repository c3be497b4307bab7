#include "engine/solver/ordering.hpp"

#include <memory>
#include <string_view>

namespace tric::solving {
namespace {

// A weight is a character counted from '#', leaving out the backslash and the question mark.
constexpr std::string_view weight_digits =
    "#$%&'()*+,-./0123456789:;<=>@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}";
static_assert(weight_digits.size() == 2 * max_weight + 1);

constexpr std::array<std::string_view, std::tuple_size_v<Ordering>> written_networks{
#include "engine/solver/ordering_weights.inc"
};

std::unique_ptr<Ordering> read_networks() {
  std::array<std::int16_t, 128> values{};
  for (std::size_t i = 0; i < weight_digits.size(); ++i) {
    values[static_cast<unsigned char>(weight_digits[i])] =
        static_cast<std::int16_t>(static_cast<int>(i) - max_weight);
  }
  auto ordering = std::make_unique<Ordering>();
  for (std::size_t network = 0; network < ordering->size(); ++network) {
    const std::string_view text = written_networks[network];
    for (std::size_t i = 0; i < text.size(); ++i) {
      (*ordering)[network]
          .at(i / hidden_units)
          .set(i % hidden_units, values[static_cast<unsigned char>(text[i])]);
    }
  }
  return ordering;
}

}  // namespace

const Ordering& fitted_ordering() {
  static const std::unique_ptr<Ordering> ordering = read_networks();
  return *ordering;
}

std::string to_source(const Ordering& ordering) {
  constexpr std::size_t rows_a_line = 6;
  constexpr std::array<std::size_t, all_kinds.size()> rows_used{
      feature::end, feature::trump_lengths, feature::suit_bottoms + 27};
  std::string source =
      "// Written by `tric bench --fit-ordering`; see ordering.hpp. Do not edit.\n";
  for (std::size_t network = 0; network < ordering.size(); ++network) {
    const std::size_t rows = rows_used[network / networks_a_kind];
    source += '"';
    for (std::size_t row = 0; row < rows; ++row) {
      if (row > 0 && row % rows_a_line == 0) source += "\"\n\"";
      for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        const int digit = ordering[network][row].at(unit) + max_weight;
        source += weight_digits.at(static_cast<std::size_t>(digit));
      }
    }
    source += "\",\n";
  }
  return source;
}

}  // namespace tric::solving
