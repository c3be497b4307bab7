#include "engine/weights/weights_file.hpp"

namespace tric {
namespace {

constexpr std::string_view weights_name = "tric weights ";
// Raise it when a feature of the policy or of the ordering changes its meaning.
constexpr std::string_view weights_version = "1\n";
constexpr std::size_t length_bytes = 4;
constexpr std::size_t check_bytes = 8;

}  // namespace

WeightsFile read_weights(std::string_view bytes) {
  if (!bytes.starts_with(weights_name)) {
    throw Error(msg("it is no weights file; \"tric fit\" writes one"));
  }
  std::string_view rest = bytes;
  bytes = take_bytes(rest, bytes.size() - check_bytes);
  if (take_number(rest, check_bytes) != check_sum(bytes)) {
    throw Error(msg("the weights are damaged, or cut short"));
  }
  take_bytes(bytes, weights_name.size());
  if (take_bytes(bytes, weights_version.size()) != weights_version) {
    throw Error(weights_of_another_version());
  }
  WeightsFile file;
  for (std::string_view* part : {&file.ordering, &file.figures, &file.policy}) {
    *part = take_bytes(bytes, take_number(bytes, length_bytes));
  }
  return file;
}

std::string write_weights(const WeightsFile& file) {
  std::string bytes(weights_name);
  bytes += weights_version;
  for (const std::string_view part : {file.ordering, file.figures, file.policy}) {
    append_number(bytes, part.size(), length_bytes);
    bytes += part;
  }
  append_number(bytes, check_sum(bytes), check_bytes);
  return bytes;
}

Text weights_of_another_version() { return msg("the weights are for another version of tric"); }

const WeightsFile& built_in_weights() {
  static const WeightsFile file = read_weights(built_in_weights_bytes());
  return file;
}

// FNV-1a.
std::uint64_t check_sum(std::string_view bytes) {
  std::uint64_t sum = 0xcbf2'9ce4'8422'2325;
  for (const char byte : bytes) sum = (sum ^ static_cast<std::uint8_t>(byte)) * 0x100'0000'01b3;
  return sum;
}

void append_number(std::string& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t place = 0; place < size; ++place)
    bytes += static_cast<char>(number >> 8 * place);
}

std::string_view take_bytes(std::string_view& bytes, std::size_t size) {
  if (size > bytes.size()) throw Error(weights_of_another_version());
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

std::uint64_t take_number(std::string_view& bytes, std::size_t size) {
  std::uint64_t number = 0;
  const std::string_view taken = take_bytes(bytes, size);
  for (std::size_t place = 0; place < size; ++place) {
    number |= std::uint64_t{static_cast<std::uint8_t>(taken[place])} << 8 * place;
  }
  return number;
}

}  // namespace tric
