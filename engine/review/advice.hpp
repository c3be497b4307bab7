#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/review/explain.hpp"

// What the coach says at one decision, from the view alone: at this table, or to a guest.
namespace tric {

struct Advice {
  enum class Kind : std::uint8_t {
    none,     // the move may be made, and there is nothing to say
    hint,     // no move was offered
    warning,  // the move is a mistake or worse, and should not be made yet
    praise,   // the move is fine, and the novice's would have been an error
  };

  Kind kind = Kind::none;
  Move move;      // the one offered
  Text question;  // the nudge, in a hint and wherever the move is an error
  // In a hint, the best move against the first that would be an error. In praise, `move` against
  // the novice's. Otherwise as `judged`.
  Explanation told;
  Explanation judged;  // of `move` against the best, as the review grades it

  // Of `move`.
  double loss() const { return kind == Kind::hint || kind == Kind::praise ? 0 : told.loss; }
  Verdict verdict() const { return verdict_for(loss(), told.margin); }
  bool operator==(const Advice&) const = default;
};

// Without a move, a hint. It stops and throws as the functions of explain.hpp do.
std::optional<Advice> advise(const PlayerView& view, const std::optional<Move>& move = {},
                             const ExplainOptions& options = {});

// `move` against the novice's, if it is clearly better.
std::optional<Explanation> lead_over_novice(const PlayerView& view, const Move& move,
                                            const ExplainOptions& options = {});

// All that is shown. A nudge holds nothing of the answer.
struct CoachWords {
  Advice::Kind kind = Advice::Kind::none;
  Text headline;
  Text title;  // of the idea
  Text body;
  std::optional<Move> best;  // to ring
  bool more = false;         // a nudge: asking again brings the answer

  bool operator==(const CoachWords&) const = default;
};

// The nudge, or once `answered` the answer. Praise has only one form.
CoachWords words_of(const Advice& advice, bool answered);

// One line of JSON, whose words are in no language yet. Unpacking throws Error if it is damaged.
std::string pack(const CoachWords& words);
CoachWords unpack_coach_words(std::string_view packed);

}  // namespace tric
