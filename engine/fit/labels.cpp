#include "engine/fit/labels.hpp"

#include <algorithm>
#include <sstream>

#include "engine/ai/analysis.hpp"
#include "engine/ai/novice.hpp"
#include "engine/ai/pupil/pupil.hpp"
#include "engine/game/match.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/grading.hpp"
#include "engine/text/error.hpp"

namespace tric::ai {
namespace {

double labelled_share(Phase phase) {
  if (phase == Phase::contract) return 1;
  return phase == Phase::play ? 0.4 : 0.6;
}

// Enough for margins of about 0.2 points.
int labelling_effort(const PlayerView& view) {
  if (view.phase == Phase::play) return 1 + view.hand.size() * (view.legal.cards.size() + 1) / 10;
  return view.phase == Phase::discard ? 50 : 20;
}

Label labelled(const PlayerView& view, const Move& made, bool by_novice) {
  const int effort = view.legal.forced() ? 1 : labelling_effort(view);
  const Decision decision = analyse(view, {.effort = effort, .include = {made}, .thorough = true});
  Label label{view, by_novice, 0, decision.candidates.front().value.value()};
  for (const Candidate& candidate : decision.candidates) {
    if (candidate.move == made) label.made = label.options.size();
    const double loss = label.best_value - candidate.value.value();
    label.options.push_back({candidate.move, static_cast<float>(loss),
                             static_cast<float>(candidate.gap_margin.value())});
  }
  return label;
}

bool leaves_a_choice(const PlayerView& view, const Move& made) {
  return view.phase == Phase::discard || equal_moves(view, made).size() < view.legal.list().size();
}

}  // namespace

double Label::stands_for() const { return 1 / labelled_share(view.phase); }

std::vector<std::size_t> Label::clearly_worse() const {
  constexpr std::size_t most = 12;
  std::vector<std::size_t> places;
  for (std::size_t place = 1; place < options.size() && places.size() < most; ++place) {
    const Option& option = options[place];
    if (option.loss >= 0.3 && option.loss > option.margin) places.push_back(place);
  }
  return places;
}

bool Label::is_novices_mistake() const {
  return by_novice && verdict_for(options[made].loss, options[made].margin) >= Verdict::mistake;
}

std::vector<Facts> Label::facts() const {
  const Situation now(view);
  std::vector<Facts> found;
  found.reserve(options.size());
  for (const Option& option : options) found.push_back(now.facts_of(option.move));
  return found;
}

std::vector<Label> label_match(const RuleSet& rules, std::uint64_t seed) {
  constexpr std::array lengths{3, 3, 3, 3, 6, 9, 18};
  Rng rng(mix_seed(seed, 0));
  const int rounds = lengths[static_cast<std::size_t>(rng.below(lengths.size()))];
  const Seat novices_seat = left_of(Seat::south, rng.below(seat_count));
  Match match(Setup{.rounds = std::min(rounds, allowed_lengths(rules).back()), .rules = rules});
  std::vector<Label> labels;
  while (match.phase() != Phase::over) {
    const std::optional<Seat> seat = match.turn();
    if (!seat) {
      match.apply(seeded_deal(seed, match.next_round_number()));
      continue;
    }
    const PlayerView view = view_of(match, *seat);
    const bool by_novice = *seat == novices_seat;
    const Move move = (by_novice ? Novice().decide(view, {}) : Pupil().decide(view, {})).move;
    if (view.phase == Phase::contract ||
        (rng.unit() < labelled_share(view.phase) && leaves_a_choice(view, move))) {
      labels.push_back(labelled(view, move, by_novice));
    }
    match.apply(move);
  }
  return labels;
}

int rounds_in(const std::vector<Label>& labels) {
  return static_cast<int>(std::ranges::count(labels, Phase::contract,
                                             [](const Label& label) { return label.view.phase; }));
}

std::string to_line(const Label& label) {
  std::ostringstream line;
  line.precision(3);
  line << view_to_json(label.view) << '\t' << label.by_novice << ' ' << label.made << ' '
       << label.best_value;
  for (const Label::Option& option : label.options) {
    line << ' ' << option.loss << ' ' << option.margin << ' ' << to_string(option.move) << ';';
  }
  return line.str();
}

Label label_from_line(std::string_view line) {
  const std::size_t tab = std::min(line.find('\t'), line.size());
  Label label{view_from_json(line.substr(0, tab))};
  std::istringstream rest{std::string(line.substr(tab))};
  rest >> label.by_novice >> label.made >> label.best_value;
  std::string move;
  for (Label::Option option; std::getline(rest >> option.loss >> option.margin, move, ';');) {
    option.move = parse_move(move);
    label.options.push_back(option);
  }
  if (label.made >= label.options.size()) throw Error(verbatim("a label is cut short"));
  return label;
}

}  // namespace tric::ai
