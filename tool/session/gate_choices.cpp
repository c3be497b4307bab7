#include <algorithm>

#include "engine/notation/record_reader.hpp"
#include "engine/review/grading.hpp"
#include "tool/session/gate.hpp"

namespace tric {

Gate::PastChoices Gate::own_choices(Seat seat, int round) const {
  PastChoices past;
  const auto played = std::ranges::find(place_.outline().rounds, round, &RoundOutline::number);
  if (!viewer_.sees(seat) || place_.line() != main_line || question_posed() ||
      played == place_.outline().rounds.end() || !played->result) {
    return past;
  }
  const auto add = [&](const Match& before, const Move& move) -> OwnChoice& {
    past.tables.emplace_back(before, Viewer::of(seat));
    return past.choices.emplace_back(OwnChoice{view_of(before, seat), move});
  };

  const History& history = place_.history();
  const FirstAttempts& attempts = (*place_.match_)->attempts;
  std::vector<int> steps;  // that the moves made
  for (Match match = history.at(played->start); match.turn();
       match.apply(history.step(match.steps()))) {
    const Move& move = std::get<Move>(history.step(match.steps()));
    if (match.turn() != seat || !can_grade(match, move)) continue;
    add(match, move).first = !attempts.has_round(round, seat);
    steps.push_back(match.steps() + 1);
  }

  for (const auto& [juncture, attempt] : attempts.made) {
    if (juncture.round != round || juncture.seat != seat || !attempt.move) continue;
    // Only a fine move has lost its position. If that was taken back, it is left out.
    std::optional<Match> before;
    if (!attempt.position.empty()) before = read_record(attempt.position).history.end();
    const auto index =
        static_cast<std::size_t>(std::ranges::find(steps, attempt.step) - steps.begin());
    OwnChoice* choice = index < steps.size() ? &past.choices[index] : nullptr;
    if (choice == nullptr || choice->move != attempt.move ||
        (before && view_of(*before, seat) != choice->view)) {
      if (!before) continue;
      choice = &add(*before, *attempt.move);
      choice->made = false;
    }
    choice->first = true;
    choice->grade = attempt.grade;
  }
  return past;
}

}  // namespace tric
