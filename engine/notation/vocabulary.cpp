#include "engine/notation/vocabulary.hpp"

#include <charconv>
#include <limits>
#include <map>
#include <string>

#include "engine/notation/statement.hpp"
#include "engine/notation/word_list.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using Vocabulary = std::map<std::string, Term>;

// A phrase is written as one word. A test holds these names to the catalogs' own.
Vocabulary make_vocabulary() {
  Vocabulary words;
  Term::Kind kind = Term::Kind::small;
  const auto add = [&](auto value, std::string_view list) {
    for (const auto word : split_words(list))
      words[squeezed(word)] = {kind, static_cast<int>(value)};
  };
  add(0, "must yes allowed short nr noof a an the of is are was were on in by to and with we our");
  add(0, "only first house match number play plays played playing long o y yr yn n ar ac gyda efo");
  add(0, "ty nifer z ze na i w do liczba mecz gramy domowa domowe 3/5/8 8/5/3");

  kind = Term::Kind::statement;
  add(Keyword::rounds, "rounds deals hands length rowndiau hyd rozdania rozdan rozdaniach rundy");
  add(Keyword::rounds, "rund dlugosc");
  add(Keyword::round, "round rownd rozdanie runda");
  add(Keyword::rule, "rule rules houserule houserules variant rheol rheolau rheolty rheolauty");
  add(Keyword::rule, "amrywiad zasada zasady zasadadomowa zasadydomowe regula reguly wariant");
  add(Keyword::game, "game gem gra");
  add(Keyword::quotas, "quotas quota targets cwota cwotau norma normy");
  add(Keyword::seed, "seed hedyn ziarno");
  add(Keyword::date, "dyddiad data");
  add(Keyword::position, "sefyllfa pozycja");
  add(Keyword::dealer, "dealer dealt rhannwr rhannu deliwr rozdajacy rozdaje");
  add(Keyword::hand, "llaw reka");
  add(Keyword::kitty, "citi musik");
  add(Keyword::caller, "caller calls declarer galwr galw rozgrywajacy rozgrywa");
  add(Keyword::leader, "leader lead leads arwain arweinydd wychodzi wyjscie wist");
  add(Keyword::taken, "taken tricks trickstaken triciau triciauagafwyd lewy wzietelewy");
  add(Keyword::contract, "contract trump trumps trumpsare trumpsuit trwmp trympiau kontrakt atu");
  add(Keyword::give, "gives rhoi daj daje");
  add(Keyword::give_back, "returns rhoinol oddaj oddaje oddaniekarty");
  add(Keyword::stop, "stopio stopiocyfnewid zakonczwymiane");
  add(Keyword::discard,
      "discards heibio rhoiheibio odloz odklada odkladanie odlozone odlozonekarty");
  add(Keyword::play, "chwarae rozgrywka");

  kind = Term::Kind::house_rule;
  for (const HouseRule rule : all_house_rules) add(rule, keyword(rule));
  add(HouseRule::free_trumping, "trympiorhydd dowolneprzebijanie");
  add(HouseRule::overtrump, "overtrumping trympionuwch nadbijanie nadbijaniem nadbijania");
  add(HouseRule::gift_counts, "yrhoddyncyfrif danakartasieliczy");
  add(HouseRule::trump_returns_highest, "trwmpyndodaruchaf zaatunajstarszeatu");
  add(HouseRule::hidden_kitty, "citicudd ukrytymusik");
  add(HouseRule::discard_first, "rhoiheibiongyntaf najpierwodloz");
  add(HouseRule::dealer_calls, "yrhannwryngalw rhannwryngalw rozdajacywybiera");
  add(HouseRule::call_on_sixteen, "galwarundegchwech wyborzszesnastukart");
  add(HouseRule::exchange_first, "cyfnewidyngyntaf najpierwwymiana");
  add(HouseRule::no_exchange, "dimcyfnewid bezwymiany");
  add(HouseRule::suits_only, "siwtiauynunig tylkokolory");
  add(HouseRule::repeat_contracts, "ailadroddcontractau powtarzaniekontraktow");
  add(HouseRule::twelve_wins, "deuddegynennill dwanasciewygrywa");

  kind = Term::Kind::game;
  add(Game::polish, "polish pwylaidd bwylaidd polska polskie polski");
  add(Game::sergeant_major, "sergeantmajor sargentmajor sarjantmejor uwchringyll sierzant");
  add(Game::nine_five_two, "9/5/2 ninefivetwo nawpumpdau dziewiecpiecdwa");

  kind = Term::Kind::seat;
  add(Seat::south, "south de dde poludnie poludnia");
  add(Seat::west, "west gorllewin orllewin zachod zachodu");
  add(Seat::east, "east dwyrain ddwyrain wschod wschodu");

  kind = Term::Kind::contract;
  add(Contract::spades, "spades spade rhawiau rhaw piki pik pikow");
  add(Contract::hearts, "hearts heart calonnau calon kiery kier kierow");
  add(Contract::diamonds, "diamonds diamond diemwntau diemwnt karo kara kar");
  add(Contract::clubs, "clubs club clybiau clwb trefle trefl trefli");
  add(Contract::no_trump, "notrump notrumps dimtrwmp dimtrympiau bezatu");
  add(Contract::no_tricks, "notricks notrick dimtriciau bezlew");

  kind = Term::Kind::rank;
  add('A', "ace as");
  add('K', "king brenin frenin krol");
  add('Q', "queen brenhines frenhines dama");
  add('J', "jack knave jac walet");
  add('T', "ten deg dziesiatka");
  char digit = '2';
  for (const char* name :
       {"dwojka", "trojka", "czworka", "piatka", "szostka", "siodemka", "osemka", "dziewiatka"})
    add(digit++, name);

  kind = Term::Kind::number;
  add(3, "three tri tair trzy trzech");
  add(6, "six chwe chwech szesc szesciu");
  add(9, "nine naw dziewiec dziewieciu");
  add(12, "twelve deuddeg dwanascie dwunastu");
  add(15, "fifteen pymtheg pietnascie pietnastu");
  add(18, "eighteen deunaw osiemnascie osiemnastu");
  return words;
}

// Takes the next run of letters, or of digits.
std::string_view take_run(std::string_view& text) {
  const auto sort_of = [](char32_t c) {
    const bool is_accent = c >= 0x300 && c < 0x370;
    return c >= '0' && c <= '9' ? 1 : is_letter(c) || is_accent ? 2 : 0;
  };
  const char* start = text.data();
  int sort = 0;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const int next = sort_of(take_character(rest));
    if (sort != 0 && next != sort) break;
    sort = next;
    if (sort == 0) start = rest.data();
  }
  return {start, text.data()};
}

}  // namespace

std::optional<Term> take_term(std::string_view& text) {
  static const Vocabulary vocabulary = make_vocabulary();
  std::string_view run = take_run(text);
  if (run.empty()) return std::nullopt;
  Term longest;
  const bool in_digits = run.front() >= '0' && run.front() <= '9';
  if (in_digits) longest = {Term::Kind::number, std::numeric_limits<int>::max()};
  // A number with a zero in front is part of a date or a time.
  if (run == "0" || run.front() != '0') std::from_chars(run.data(), text.data(), longest.value);
  std::string phrase;
  for (std::string_view rest = text; !run.empty(); run = take_run(rest)) {
    if (in_digits && !phrase.empty()) phrase += '/';
    const auto found = vocabulary.lower_bound(phrase += folded(run));
    if (found == vocabulary.end() || !found->first.starts_with(phrase)) break;
    if (found->first != phrase) continue;
    longest = found->second;
    text = rest;
  }
  return longest;
}

}  // namespace tric
