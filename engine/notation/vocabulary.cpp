#include "engine/notation/vocabulary.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "engine/notation/spelling.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"

// The lists are folded, and a phrase is written in them as one word.
namespace tric {
namespace {

constexpr std::pair<Keyword, std::string_view> statement_names[] = {
    {Keyword::rounds,
     "rounds deals hands length rowndiau hyd rozdania rozdan rozdaniach rundy rund dlugosc"},
    {Keyword::round, "round rownd rozdanie runda"},
    {Keyword::rule,
     "rule rules houserule houserules variant rheol rheolau amrywiad zasada zasady regula reguly "
     "wariant"},
    {Keyword::game, "game gem gra"},
    {Keyword::quotas, "quotas quota targets cwota cwotau norma normy"},
    {Keyword::dealer, "dealer dealt rhannwr rhannu deliwr rozdajacy rozdaje"},
    {Keyword::caller, "caller calls declarer galwr galw rozgrywajacy rozgrywa"},
    {Keyword::leader, "leader lead leads arwain arweinydd wychodzi wist"},
    {Keyword::contract, "contract trump trumps trwmp kontrakt atu"},
    {Keyword::balance, "balance bilans saldo"},
    {Keyword::totals, "totals total score scores points cyfanswm sgor pwyntiau suma wynik punkty"},
    {Keyword::taken, "taken tricks triciau lewy"},
    {Keyword::used, "used defnyddiwyd wykorzystane"},
    {Keyword::player, "player players chwaraewr chwaraewyr gracz gracze"},
    {Keyword::seed, "seed hedyn ziarno"},
    {Keyword::aids, "aids cymorth pomoc"},
    {Keyword::title, "title teitl tytul"},
    {Keyword::date, "date dyddiad data"},
    {Keyword::note, "note nodyn notatka"},
    {Keyword::comment, "comment sylw komentarz"},
};

// Beside their keywords. A test keeps the titles here in step with the catalogs.
constexpr std::pair<HouseRule, std::string_view> house_rule_names[] = {
    {HouseRule::free_trumping, "trympiorhydd dowolneprzebijanie"},
    {HouseRule::overtrump, "overtrumping trympionuwch nadbijanie nadbijaniem nadbijania"},
    {HouseRule::gift_counts, "yrhoddyncyfrif danakartasieliczy"},
    {HouseRule::trump_returns_highest, "trwmpyndodaruchaf zaatunajstarszeatu"},
    {HouseRule::hidden_kitty, "citicudd ukrytymusik"},
    {HouseRule::discard_first, "rhoiheibiongyntaf najpierwodloz"},
    {HouseRule::dealer_calls, "rhannwryngalw rozdajacywybiera"},
    {HouseRule::call_on_sixteen, "galwarundegchwech wyborzszesnastukart"},
    {HouseRule::exchange_first, "cyfnewidyngyntaf najpierwwymiana"},
    {HouseRule::no_exchange, "dimcyfnewid bezwymiany"},
    {HouseRule::suits_only, "siwtiauynunig tylkokolory"},
    {HouseRule::repeat_contracts, "ailadroddcontractau powtarzaniekontraktow"},
    {HouseRule::twelve_wins, "deuddegynennill dwanasciewygrywa"},
};

constexpr std::pair<Game, std::string_view> game_names[] = {
    {Game::polish, "pwylaidd bwylaidd polska polskie polski"},
    {Game::sergeant_major, "sarjantmejor uwchringyll sierzant"},
    {Game::nine_five_two, "nawpumpdau dziewiecpiecdwa"},
};

constexpr std::pair<int, std::string_view> number_names[] = {
    {3, "three tri tair trzy trzech"},
    {6, "six chwe chwech szesc szesciu"},
    {9, "nine naw dziewiec dziewieciu"},
    {12, "twelve deuddeg dwanascie dwunastu"},
    {15, "fifteen pymtheg pietnascie pietnastu"},
    {18, "eighteen deunaw osiemnascie osiemnastu"},
};

constexpr std::pair<Meaning::Kind, std::string_view> other_names[] = {
    {Meaning::Kind::seat, "south west east de gorllewin dwyrain poludnie zachod wschod"},
    {Meaning::Kind::contract,
     "spades hearts diamonds clubs notrump notrumps notricks rhawiau calonnau diemwntau clybiau "
     "dimtrwmp dimtriciau piki kiery karo trefle bezatu bezlew"},
    {Meaning::Kind::nothing,
     "no none without standard usual dim heb safonol brak bez standardowe standardowa"},
};

constexpr std::string_view small_words =
    "must yes allowed short nr noof a an the of is are was on in by to and with we our only first "
    "house match number play plays "
    "played playing long o y yr yn n ar ac gyda efo ty nifer chwarae z ze na i w do liczba mecz "
    "gramy domowa domowe";

// None for a small word.
using Vocabulary = std::map<std::string, std::optional<Meaning>, std::less<>>;

Meaning value_of(Keyword word, std::string_view value) {
  return {Meaning::Kind::value, word, value};
}

Vocabulary make_vocabulary() {
  Vocabulary words;
  const auto add = [&words](std::string_view list, const std::optional<Meaning>& meaning) {
    for (const std::string_view word : split_words(list)) words[squeezed(word)] = meaning;
  };
  add(small_words, std::nullopt);
  for (const HouseRule rule : all_house_rules)
    add(keyword(rule), value_of(Keyword::rule, keyword(rule)));
  for (const auto& [rule, list] : house_rule_names)
    add(list, value_of(Keyword::rule, keyword(rule)));
  for (const auto& [game, list] : game_names) {
    add(keyword(game), value_of(Keyword::game, keyword(game)));
    add(list, value_of(Keyword::game, keyword(game)));
  }
  for (const auto& [word, list] : statement_names)
    add(list, Meaning{Meaning::Kind::statement, word});
  for (const auto& [n, list] : number_names)
    add(list, Meaning{.kind = Meaning::Kind::number, .number = n});
  for (const auto& [kind, list] : other_names) add(list, Meaning{kind});
  return words;
}

// The runs of letters and the runs of digits, folded.
std::vector<std::string> runs_in(std::string_view line) {
  std::vector<std::string> runs;
  const std::string plain = folded(line);
  bool in_letters = false;
  bool in_digits = false;
  for (std::string_view rest = plain; !rest.empty();) {
    const char32_t c = take_character(rest);
    const bool letter = is_letter(c);
    const bool digit = c >= '0' && c <= '9';
    if ((letter && !in_letters) || (digit && !in_digits)) runs.emplace_back();
    if (letter || digit) append_character(runs.back(), c);
    in_letters = letter;
    in_digits = digit;
  }
  return runs;
}

// The house rule or the game of whose keyword `phrase` is a misspelling.
std::optional<Meaning> misspelt_value(const std::string& phrase) {
  constexpr std::size_t fewest_letters = 8;  // a shorter word is near too many others
  if (phrase.size() < fewest_letters) return std::nullopt;
  for (const HouseRule rule : all_house_rules) {
    if (is_near(phrase, keyword(rule))) return value_of(Keyword::rule, keyword(rule));
  }
  for (const Game game : {Game::sergeant_major, Game::nine_five_two}) {
    if (is_near(phrase, keyword(game))) return value_of(Keyword::game, keyword(game));
  }
  return std::nullopt;
}

// The longest phrase that `runs` start with, and how many of them it takes.
std::pair<std::optional<Meaning>, std::size_t> first_meaning(std::span<const std::string> runs) {
  static const Vocabulary vocabulary = make_vocabulary();
  constexpr std::size_t most_words = 6;
  const std::string& first = runs.front();
  if (first.front() >= '0' && first.front() <= '9') {
    Meaning number{.kind = Meaning::Kind::number, .number = std::numeric_limits<int>::max()};
    // One with a zero in front is part of a date or a time.
    if (first.front() != '0')
      std::from_chars(first.data(), first.data() + first.size(), number.number);
    return {number, 1};
  }
  std::pair<std::optional<Meaning>, std::size_t> longest{Meaning(), 1};
  std::string phrase;
  for (std::size_t count = 1; count <= std::min(runs.size(), most_words); ++count) {
    phrase += runs[count - 1];
    const auto found = vocabulary.lower_bound(phrase);
    if (found == vocabulary.end() || !found->first.starts_with(phrase)) break;
    if (found->first == phrase) longest = {found->second, count};
  }
  // Only at the end of a line, so that a long text takes no longer for it.
  if (longest.first && longest.first->kind == Meaning::Kind::other && runs.size() <= 2) {
    const std::string last = runs.size() == 1 ? first : first + '-' + runs.back();
    if (const auto meant = misspelt_value(last)) return {meant, runs.size()};
  }
  return longest;
}

}  // namespace

std::vector<Meaning> meanings_in(std::string_view line) {
  const std::vector<std::string> runs = runs_in(line);
  std::vector<Meaning> meanings;
  for (std::span rest(runs); !rest.empty();) {
    const auto [meaning, count] = first_meaning(rest);
    if (meaning) meanings.push_back(*meaning);
    rest = rest.subspan(count);
  }
  return meanings;
}

}  // namespace tric
