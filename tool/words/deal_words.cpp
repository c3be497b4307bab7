#include "tool/words/deal_words.hpp"

namespace tric::labels {

Text usual_tricks(const MoveFigures& figures) {
  if (figures.deals == 0) return {};
  const int few = figures.tricks_at(0.1);
  const int many = figures.tricks_at(0.9);
  return few == many ? verbatim(few) : make_text("{0}–{1}", "", {few, many});
}

Text telling_title(const Move& one, const Move& other) {
  return msg("What {0} gains over {1} depends most on:", label(one), label(other));
}

Text telling(const TellingCard& card) {
  return msg("{0} ({1}): {2}, and otherwise {3}", card.wish().words(), Percent{card.share},
             Points{card.gap_if_held}, Points{card.gap_otherwise});
}

Text nothing_telling() { return msg("No one card, as far as these deals can tell."); }

}  // namespace tric::labels
