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
  struct Asked {
    bool to_read = false;   // the rules
    bool to_start = false;  // by Enter in a field
  };
  Asked draw_in_columns(ui::Rect area, ui::Rect& buttons);
  Asked draw_in_one_column(ui::Rect area);
  void draw_real_choice(ui::Rect rect);
  void draw_list(ui::Rect area);
  bool draw_rules(ui::Rect area);
  void draw_saving(ui::Rect row);
  // These two give true when Enter was pressed in a field.
  bool draw_seats(ui::Rect area);
  bool draw_table_choices(ui::Rect area);
  void draw_real_seat(ui::Rect row, Seat seat);
  void choose(const RuleSet& rules);
  void seat_learners_opponents();
  const OwnGame* own_game_chosen() const;
  void accept();

  ReadOnly<Games> games_;
  bool open_ = false;
  NewMatch choices_;
  PerSeat<PlayerPicker> pickers_{{PlayerPicker(), PlayerPicker(), PlayerPicker()}};
  std::string seed_;
  std::string game_name_;
  Text problem_;
};

}  // namespace tric
