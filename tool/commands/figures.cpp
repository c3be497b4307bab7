#include "tool/commands/figures.hpp"

#include "engine/ideas/loss.hpp"

namespace tric {

std::string loss_figure(const Voice& voice, double loss) {
  return figure(voice, rounded_loss(loss, 2));
}

}  // namespace tric
