#include "engine/review/advice.hpp"

#include <nlohmann/json.hpp>

#include "engine/ai/novice.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/packed.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric {
namespace {

// Praise is worth more for being rare, so the novice's move must be more than barely wrong.
constexpr double least_praised = 0.3;
constexpr std::array<std::string_view, 4> advice_kinds{"none", "hint", "warning", "praise"};

Text open_question(const PlayerView& view) {
  if (view.phase == Phase::contract) {
    return msg("What is each contract worth now, and what would it be worth later?");
  }
  if (view.phase == Phase::exchange) return msg("What could each gift bring back?");
  if (view.contract == Contract::no_tricks) {
    return msg("Which of your cards could be made to take a trick, and how can you prevent it?");
  }
  return msg("Which of your cards may take a trick, and what does each need for that?");
}

Text question_for(const PlayerView& view, const Explanation& told) {
  if (told.maxim != nullptr) return told.maxim->question;
  if (!is_error(told.loss, told.margin)) {
    return joined({msg("Little hangs on this one."), open_question(view)});
  }
  // The question of a maxim that misleads would lead to the wrong move.
  return joined({told.exception != nullptr ? msg("The usual advice misleads here.")
                                           : msg("Rules of thumb won't settle this one."),
                 open_question(view)});
}

}  // namespace

std::optional<Explanation> lead_over_novice(const PlayerView& view, const Move& move,
                                            const ExplainOptions& options) {
  const Move usual = Novice().decide(view, {}).move;
  if (are_equal(view, usual, move)) return std::nullopt;
  std::optional<Explanation> told = explain_pair(view, move, usual, options);
  const bool leads =
      told && told->best == move && told->loss >= least_praised && told->loss > told->margin;
  return leads ? told : std::nullopt;
}

std::optional<Advice> advise(const PlayerView& view, const std::optional<Move>& move,
                             const ExplainOptions& options) {
  const std::optional<Explanation> told =
      move ? explain_move(view, *move, options) : explain_hint(view, options);
  if (!told) return std::nullopt;
  Advice advice{
      move ? Advice::Kind::none : Advice::Kind::hint, move.value_or(Move()), {}, *told, *told};
  if (!move || advice.verdict() != Verdict::fine) {
    advice.question = question_for(view, *told);
    if (advice.verdict() >= Verdict::mistake) advice.kind = Advice::Kind::warning;
  } else if (const std::optional<Explanation> lead = lead_over_novice(view, *move, options)) {
    advice = {Advice::Kind::praise, *move, {}, *lead, *told};
  }
  return options.stop.stop_requested() ? std::nullopt : std::optional(advice);
}

CoachWords words_of(const Advice& advice, bool answered) {
  const Explanation& told = advice.told;
  const Text idea = told.idea ? title(*told.idea) : Text();
  const bool hints = advice.kind == Advice::Kind::hint;
  if (advice.kind == Advice::Kind::none) return {};
  if (advice.kind == Advice::Kind::praise) {
    return {advice.kind, msg("Well found: {0}", label(advice.move)), idea,
            msg("A novice would have chosen {0}.", label(told.move))};
  }
  if (!answered) {
    return {.kind = advice.kind,
            .headline = hints ? msg("Ask yourself")
                              : msg("Wait: think again about {0}", label(advice.move)),
            .body = advice.question,
            .more = true};
  }
  return {advice.kind,
          hints ? msg("Hint: {0}", label(told.best))
                : msg("Wait: {0} is better than {1}", label(told.best), label(advice.move)),
          idea, told.plain_reason, told.best};
}

std::string pack(const CoachWords& words) {
  const auto packed = [](const Text& text) { return nlohmann::json::parse(pack(text)); };
  nlohmann::json json{{"kind", advice_kinds[static_cast<std::size_t>(words.kind)]},
                      {"headline", packed(words.headline)},
                      {"title", packed(words.title)},
                      {"body", packed(words.body)},
                      {"more", words.more}};
  json["best"] = words.best ? nlohmann::json(to_string(*words.best)) : nlohmann::json();
  return json.dump();
}

CoachWords unpack_coach_words(std::string_view packed) {
  try {
    const nlohmann::json json = nlohmann::json::parse(packed);
    const auto text = [&json](const char* key) { return unpack_text(json.at(key).dump()); };
    const auto kind = std::ranges::find(advice_kinds, json.at("kind").get<std::string>());
    if (kind != advice_kinds.end()) {
      return {static_cast<Advice::Kind>(kind - advice_kinds.begin()),
              text("headline"),
              text("title"),
              text("body"),
              !json.at("best").is_null()
                  ? std::optional(parse_move(json.at("best").get<std::string>()))
                  : std::nullopt,
              json.at("more").get<bool>()};
    }
  } catch (const nlohmann::json::exception& error) {
    throw Error(msg("the coach's words are damaged: {0}", error.what()));
  }
  throw Error(msg("the coach's words are damaged: {0}", "kind"));
}

}  // namespace tric
