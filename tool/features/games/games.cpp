#include "tool/features/games/games.hpp"

#include <utility>

namespace tric {

Games::Games(Workspace& workspace) : workspace_(workspace) { own_.ask(own_games); }

void Games::update(bool shown) {
  if (shown) {
    own_.refresh();
  } else {
    fault_ = {};
  }
}

void Games::write(std::function<void(Database&)> work) {
  workspace_.database.keep(
      std::move(work), [this] { fault_ = {}; }, [this](const Text& cause) { fault_ = cause; });
}

void Games::save(const OwnGame& game) {
  write([game](Database& db) { save_own_game(db, game); });
}

void Games::remove(const std::string& name) {
  write([name](Database& db) { delete_own_game(db, name); });
}

void Games::start(const NewMatch& choices) {
  NewMatch remembered = choices;
  remembered.real_table = false;  // so that the computer's players are kept
  remember_match(workspace_.settings, remembered);
  workspace_.start(choices);
}

}  // namespace tric
