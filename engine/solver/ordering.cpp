#include "engine/solver/ordering.hpp"

#include <memory>

#include "engine/weights/weights_file.hpp"

namespace tric::solving {
namespace {

std::unique_ptr<Ordering> read_networks(std::string_view bytes) {
  auto ordering = std::make_unique<Ordering>();
  for (Network& network : *ordering) {
    for (Row& row : network) {
      for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        row.set(unit, static_cast<std::int8_t>(take_number(bytes, 1)));
      }
    }
  }
  return ordering;
}

}  // namespace

const Ordering& fitted_ordering() {
  static const std::unique_ptr<Ordering> ordering = read_networks(built_in_weights().ordering);
  return *ordering;
}

std::string weights_with(const Ordering& ordering) {
  std::string bytes;
  for (const Network& network : ordering) {
    for (const Row& row : network) {
      for (std::size_t unit = 0; unit < hidden_units; ++unit)
        bytes += static_cast<char>(row.at(unit));
    }
  }
  WeightsFile file = built_in_weights();
  file.ordering = bytes;
  return write_weights(file);
}

}  // namespace tric::solving
