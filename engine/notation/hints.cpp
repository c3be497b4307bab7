#include "engine/notation/hints.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "engine/notation/spelling.hpp"
#include "engine/notation/vocabulary.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using Kind = Meaning::Kind;

// Without these the game is the same, and a title often has them.
bool only_describes(Keyword word) {
  return word == Keyword::title || word == Keyword::date || word == Keyword::player ||
         word == Keyword::note || word == Keyword::comment;
}

class HintFinder {
 public:
  explicit HintFinder(std::string_view line) : line_(trimmed(line)), terms_(meanings_in(line)) {}
  std::vector<Hint> find() &&;

 private:
  bool is(std::size_t at, Kind kind) const { return at < terms_.size() && terms_[at].kind == kind; }
  bool names(std::size_t at, Keyword word) const {
    return is(at, Kind::statement) && terms_[at].word == word;
  }
  bool has(Kind kind) const { return std::ranges::count(terms_, kind, &Meaning::kind) > 0; }
  bool has_colon() const { return line_.find_first_of(":=") != std::string_view::npos; }
  void take_quotas();
  void add_named(std::size_t at);
  void add_labelled();

  std::string_view line_;
  std::vector<Meaning> terms_;
  std::vector<Hint> hints_;
};

// Also takes out the "3-5-8" of the game's name, so that it is not read as a length.
void HintFinder::take_quotas() {
  for (std::size_t at = 0; at + 2 < terms_.size(); ++at) {
    if (!is(at, Kind::number) || !is(at + 1, Kind::number) || !is(at + 2, Kind::number)) continue;
    Quotas quotas{terms_[at].number, terms_[at + 1].number, terms_[at + 2].number};
    std::ranges::sort(quotas, std::greater());
    // Other numbers with no label are likelier to be a date or a result.
    const bool labelled = at > 0 && names(at - 1, Keyword::quotas);
    const bool of_a_game = std::ranges::any_of(
        all_games, [&quotas](Game game) { return rules_of(game).quotas == quotas; });
    if (!of_a_game && !(labelled && problems(quotas).empty())) continue;
    if (labelled || quotas != standard_quotas)
      hints_.push_back({Keyword::quotas, to_string(quotas)});
    const auto first = terms_.begin() + static_cast<std::ptrdiff_t>(at);
    terms_.erase(first, first + seat_count);
    return;
  }
}

// What the term at `at` states, wherever in the line it stands.
void HintFinder::add_named(std::size_t at) {
  const Meaning& term = terms_[at];
  const auto add_number = [this](Keyword word, std::size_t place) {
    if (!is(place, Kind::number) || terms_[place].number > max_rounds) return false;
    hints_.push_back({word, std::to_string(terms_[place].number)});
    return true;
  };
  if (term.kind == Kind::value) {
    hints_.push_back({term.word, std::string(term.value)});
  } else if (names(at, Keyword::round)) {
    // Welsh counts with the singular: "3 rownd".
    if (!add_number(Keyword::round, at + 1) && at > 0) add_number(Keyword::rounds, at - 1);
  } else if (names(at, Keyword::rounds)) {
    if (at == 0 || !add_number(Keyword::rounds, at - 1)) add_number(Keyword::rounds, at + 1);
  } else if (names(at, Keyword::dealer) || names(at, Keyword::caller) ||
             names(at, Keyword::leader)) {
    if (has(Kind::seat)) hints_.push_back({term.word});
  }
}

// A line that starts with a statement's name, and goes on as that statement might.
void HintFinder::add_labelled() {
  if (is(0, Kind::seat) && has_colon()) hints_.push_back({Keyword::player});
  if (!is(0, Kind::statement) || terms_.size() < 2 || is(1, Kind::nothing)) return;
  const Keyword word = terms_[0].word;
  const bool numbered = is(1, Kind::number);
  const bool labelled = has_colon() || line_.starts_with(std::string(keyword(word)) + ' ');
  bool goes_on = labelled || is(1, Kind::seat) || is(1, Kind::contract);
  switch (word) {
    case Keyword::round: goes_on = false; break;
    case Keyword::game: goes_on = labelled && !numbered; break;
    case Keyword::title: goes_on = true; break;
    case Keyword::date: goes_on = numbered; break;
    case Keyword::quotas:
    case Keyword::seed: goes_on = goes_on || numbered; break;
    default: break;
  }
  if (goes_on) hints_.push_back({word});
}

std::vector<Hint> HintFinder::find() && {
  take_quotas();
  for (std::size_t at = 0; at < terms_.size(); ++at) add_named(at);
  const bool is_label = !hints_.empty() && has_colon() && names(0, hints_.front().word);
  if (hints_.empty()) add_labelled();
  if (hints_.empty() && is_row_of_scores(line_)) return {{Keyword::totals}};
  const bool says_no_more = !has(Kind::other) && !has(Kind::nothing);
  for (Hint& hint : hints_) hint.firm = (says_no_more || is_label) && !only_describes(hint.word);
  return std::move(hints_);
}

}  // namespace

std::string Hint::statement() const {
  return value.empty() ? std::string(example_of(word)) : std::string(keyword(word)) + ' ' + value;
}

std::vector<Hint> hints_in(std::string_view line) { return HintFinder(line).find(); }

bool is_row_of_scores(std::string_view line) {
  int numbers = 0;
  bool has_sign = false;
  for (const std::string_view word : split_words(line)) {
    if (find_card(word)) return false;
    const std::optional<std::int64_t> number = find_number(word);
    if (!number) continue;
    if (*number >= 1000 || *number <= -1000) return false;  // a year
    ++numbers;
    has_sign = has_sign || *number < 0 || word.starts_with('+');
  }
  return has_sign || numbers > seat_count;
}

}  // namespace tric
