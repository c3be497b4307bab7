#include "tool/panels/terms.hpp"

#include <array>

#include "engine/ideas/loss.hpp"

namespace tric {

Text phase_name(Phase phase) {
  switch (phase) {
    case Phase::contract: return msg("contract");
    case Phase::exchange:
    case Phase::give_back: return msg("exchange");
    case Phase::discard: return msg("discard");
    default: return msg("play");
  }
}

Text contract_label(Contract contract) {
  if (!has_trumps(contract)) return label(Move::call(contract));
  return make_text("{0:symbol} {1:title}", "", {trump_suit(contract), contract});
}

Text short_label(Contract contract) {
  return has_trumps(contract) ? verbatim(symbol(trump_suit(contract))) : contract_label(contract);
}

Text rule_reference(int rule, const Text& text) { return msg("Rule {0}: {1}", rule, text); }

Text verdict_name(Verdict verdict) {
  switch (verdict) {
    case Verdict::inaccuracy: return msg("Inaccuracy");
    case Verdict::mistake: return msg("Mistake");
    case Verdict::blunder: return msg("Blunder");
    default: return msg("Fine");
  }
}

const char* verdict_mark(Verdict verdict) {
  return std::array{"", "?!", "?", "??"}[static_cast<std::size_t>(verdict)];
}

ui::Colour verdict_colour(Verdict verdict) {
  using namespace ui::colour;
  return std::array{good, muted, warning, bad}[static_cast<std::size_t>(verdict)];
}

Text grade_words(const Grade& grade) {
  const Text cost = msg("{0}: {1} cost {2} points. Best: {3}.", verdict_name(grade.verdict),
                        label(grade.move), shown_loss(grade.loss), label(grade.best));
  return joined({cost, grade.why}, "\n");
}

Text question_of(const PlayerView& view) {
  switch (view.phase) {
    case Phase::contract: return msg("What would you call?");
    case Phase::exchange: return msg("What would you give, if anything?");
    case Phase::give_back: return msg("What would you hand back?");
    case Phase::discard: return msg("What would you discard?");
    default:
      return view.tricks().back().empty() ? msg("What would you lead?")
                                          : msg("What would you play?");
  }
}

Text points_line(const PerSeat<int>& points) {
  std::vector<Text> parts;
  parts.reserve(all_seats.size());
  for (const Seat seat : all_seats) {
    parts.push_back(make_text("{0} {1}", "", {seat, Signed{points[seat]}}));
  }
  return joined(parts, " · ");
}

}  // namespace tric
