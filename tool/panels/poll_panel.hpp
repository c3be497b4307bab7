#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/game/player_view.hpp"
#include "tool/panels/table_scene.hpp"
#include "tool/ui/arrange.hpp"

// A question to the class, as it looks both on the teacher's screen and on each phone.
namespace tric {

struct Poll {
  const PlayerView& view;
  const SeenTable& table;
  std::optional<Move> own_vote;
  std::optional<std::span<const Move>> votes;   // one for each voter, once they are shown
  std::optional<std::pair<Move, Text>> answer;  // the best move, and why
};

// The seat that is asked about sits South, whichever it is.
PerSeat<std::string> poll_names(Seat asked);
// With the votes and the answer on its cards. Nobody can move on it yet.
TableScene poll_scene(const Poll& poll);
// The question, the votes and the reason, as far as they are shown.
void draw_poll(ui::Flow& flow, const Poll& poll);
// The table, the question's page, and what has happened in the round.
void arrange_poll(ui::Rect area, int question, const Poll& poll, const ui::Flow::Body& cards,
                  const ui::Flow::Body& page);

// The moves that were voted for, the most votes first.
std::vector<std::pair<Move, int>> tally(std::span<const Move> votes);

}  // namespace tric
