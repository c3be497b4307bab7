#include "engine/study/rule_book.hpp"

#include <doctest/doctest.h>

#include <set>
#include <string>

#include "engine/rules/games.hpp"
#include "engine/study/glossary.hpp"
#include "engine/text/voice.hpp"

namespace tric::test {
namespace {

std::string book_words(const RuleSet& rules) {
  std::string words = Voice{}(joined(differences(rules)));
  for (const RuleSection& section : rule_book(rules)) {
    words += Voice{}(joined(section.sentences)) + '\n';
  }
  for (const GlossaryEntry& term : glossary(rules))
    words += Voice{}(joined({term.word, term.meaning}, ": "));
  return words;
}

bool book_says(const RuleSet& rules, const char* words) {
  return book_words(rules).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("every house rule changes the rule book, and has its own contrast") {
  std::set<std::string> books{book_words({})};
  std::set<std::string> contrasts;
  for (const HouseRule rule : all_house_rules) {
    CHECK(books.insert(book_words({rule})).second);
    CHECK(contrasts.insert(Voice{}(standard_instead(rule))).second);
    CHECK(differences({rule}) == std::vector{description(rule)});
  }
  CHECK(differences({}).empty());
  CHECK(Voice{}(differences(rules_of(Game::nine_five_two)).front())
            .starts_with("The quotas are 9, 5 and 2"));
}

TEST_CASE("the rule book speaks only of what its rules have") {
  using enum HouseRule;
  for (unsigned bits = 0; bits < 1U << all_house_rules.size(); bits += 37) {
    const RuleSet rules = {HouseRules::from_bits(bits), standard_quotas};
    if (!problems(rules).empty()) continue;
    INFO(book_words(rules));
    const std::string words = book_words(rules);
    const auto says = [&](const char* phrase) { return words.find(phrase) != std::string::npos; };
    const auto has = [&](HouseRule rule) { return rules.contains(rule); };
    CHECK(says("No tricks") == !has(suits_only));
    CHECK(says("first six") == !(has(call_on_sixteen) || has(exchange_first)));
    CHECK(says("gift") == !has(no_exchange));
    CHECK_FALSE((says("trump given") && (has(no_exchange) || has(exchange_first))));
    CHECK(says("any card that they like") ==
          !(has(no_exchange) || has(exchange_first) || has(trump_returns_highest)));
    CHECK(says("nor an exchange") == !(has(no_exchange) || has(exchange_first) || has(suits_only)));
    CHECK(says("20 cards") == !has(discard_first));
    CHECK(says("must play a trump") == !has(free_trumping));
    CHECK(says("The caller leads") == !has(dealer_calls));
    CHECK(says("at most once") == !has(repeat_contracts));
    CHECK(says("shown to everyone") == !has(hidden_kitty));
    CHECK(says("12 tricks") == has(twelve_wins));
  }
}

TEST_CASE("the rule book has the numbers of its rules") {
  CHECK(book_says({}, "8 for the caller, 5 for the third player, and 3 for the dealer"));
  CHECK(book_says(RuleSet(HouseRules(), {7, 7, 2}),
                  "limits are 2 for the caller, 7 for the player on the caller's left"));
  CHECK(book_says(RuleSet(HouseRules(), {7, 7, 2}), "equal quotas"));
  CHECK_FALSE(book_says({}, "equal quotas"));
  CHECK(book_says({HouseRule::suits_only}, "up to 12"));
  CHECK(book_says(rules_of(Game::sergeant_major), "exchange → contract → discard → kitty → play"));
}

}  // namespace tric::test
