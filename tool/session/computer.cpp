#include "tool/session/computer.hpp"

namespace tric {

void Computer::ask(const PlayerSpec& player, const PlayerView& view) {
  work_.start([make = maker_, players = players_, player, view](const std::stop_token& stop,
                                                                const auto& post) {
    try {
      constexpr std::size_t most_kept = 6;
      const std::pair key(to_string(player), view.seat);
      if (!players->contains(key) && players->size() == most_kept) players->clear();
      std::unique_ptr<Player>& seated = (*players)[key];
      if (!seated) seated = make(player);
      post({seated->decide(view, {.stop = stop})});
    } catch (const BotError& error) {
      post({std::nullopt, error.text(), error.log()});
    } catch (const Error& error) {
      post({std::nullopt, error.text()});
    }
  });
}

}  // namespace tric
