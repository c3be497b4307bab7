#include "tool/bots/players.hpp"

#include <cstdlib>

#include "engine/notation/limits.hpp"
#include "engine/notation/words.hpp"
#include "engine/weights/weights_file.hpp"
#include "tool/bots/outside_player.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

// A bot that is stopped in a debugger needs longer.
std::chrono::seconds reply_time() {
  const char* chosen = std::getenv("TRIC_BOT_SECONDS");
  if (chosen == nullptr || *chosen == '\0') return std::chrono::seconds(max_reply_seconds);
  try {
    return std::chrono::seconds(parse_number(chosen, 1, 86'400));
  } catch (const Error& error) {
    throw Error(msg("\"{0}\" is wrong: {1}", "TRIC_BOT_SECONDS", error.text()));
  }
}

}  // namespace

std::unique_ptr<Player> start_player(const PlayerSpec& spec) {
  if (spec.kind == PlayerSpec::Kind::outside) {
    return std::make_unique<OutsidePlayer>(spec, reply_time());
  }
  if (spec.weights.empty()) return make_player(spec);
  const std::string weights = read_file(spec.weights, max_weights_bytes);
  try {
    return make_player(spec, weights);
  } catch (const Error& error) {
    throw Error(msg("\"{0}\" is wrong: {1}", spec.weights, error.text()));
  }
}

std::shared_ptr<const ai::Model> model_behind(const Decision& decision) {
  const std::string file = parse_player(decision.player).weights;
  if (file.empty()) return nullptr;
  return std::make_shared<const ai::Model>(
      ai::read_model(read_weights(read_file(file, max_weights_bytes))));
}

}  // namespace tric
