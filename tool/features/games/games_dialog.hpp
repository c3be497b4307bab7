#pragma once

#include <optional>
#include <string>

#include "tool/features/games/games.hpp"
#include "tool/panels/player_picker.hpp"
#include "tool/panels/read_only.hpp"

namespace tric {

// The Games window, which sets up a new match.
class GamesDialog {
 public:
  explicit GamesDialog(ReadOnly<Games> games) : games_(games) {}

  void open(const NewMatch& choices);
  bool is_open() const { return open_; }
  // Call in every frame. Gives the rules chosen when the user asks to read them.
  std::optional<RuleSet> draw();

 private:
  void draw_games(ui::Flow& flow);
  void draw_description(ui::Flow& flow);
  void draw_table_choices(ui::Flow& flow);
  void draw_seat(ui::Flow& flow, Seat seat);
  void draw_house_rules(ui::Flow& flow);
  void draw_saving(ui::Flow& flow);
  void draw_foot(ui::Flow& flow);
  void choose(const RuleSet& rules);
  void seat_learners_opponents();
  const OwnGame* own_game_chosen() const;
  void accept();

  ReadOnly<Games> games_;
  bool open_ = false;
  bool to_read_ = false;   // the rules
  bool to_start_ = false;  // by its button, or by Enter in a field
  NewMatch choices_;
  PerSeat<PlayerPicker> pickers_{{PlayerPicker(), PlayerPicker(), PlayerPicker()}};
  std::string seed_;
  std::string game_name_;
  Text problem_;
};

}  // namespace tric
