#include "engine/review/summary.hpp"

#include <algorithm>

namespace tric {
namespace {

constexpr std::size_t worst_shown = 3;

void count_grade(const Grade& grade, PlayerSummary& summary) {
  const Phase phase = grade.move.phase() == Phase::give_back ? Phase::exchange : grade.move.phase();
  const auto row = std::ranges::find(graded_phases, phase) - graded_phases.begin();
  for (PhaseLoss* sum : {&summary.all, &summary.by_phase.at(static_cast<std::size_t>(row))}) {
    ++sum->decisions;
    sum->loss += grade.loss;
  }
  ++summary.verdicts.at(static_cast<std::size_t>(grade.verdict));
  if (grade.verdict != Verdict::fine) summary.worst.push_back(grade);
}

RoundSplit split_of(const RoundResult& result, Seat seat, const Review& review) {
  double skill = 0;
  for (const Grade& grade : review.grades) {
    if (grade.round == result.number) skill += grade.seat == seat ? -grade.loss : grade.loss / 2;
  }
  return {result.number, result.points[seat], skill, result.points[seat] - skill};
}

}  // namespace

PerSeat<PlayerSummary> summarise(const History& history, const Review& review, LineId line) {
  PerSeat<PlayerSummary> summaries;
  for (const Grade& grade : review.grades) count_grade(grade, summaries[grade.seat]);
  const Match reviewed = history.at(std::min(review.steps, history.length(line)), line);
  for (const Seat seat : all_seats) {
    PlayerSummary& summary = summaries[seat];
    std::ranges::stable_sort(summary.worst, std::ranges::greater(), &Grade::loss);
    summary.worst.resize(std::min(summary.worst.size(), worst_shown));
    for (const RoundResult& result : reviewed.results()) {
      const RoundSplit& split = summary.rounds.emplace_back(split_of(result, seat, review));
      summary.points += split.points;
      summary.skill += split.skill;
      summary.luck += split.luck;
    }
  }
  return summaries;
}

}  // namespace tric
