#include "tool/panels/terms.hpp"
#include "tool/session/strategy_book.hpp"
#include "tool/sheets/diagrams.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric {
namespace {

Html maxim_words(const Pen& pen, const BookEntry& entry, const Html& heading) {
  return Html("h3", heading) + pen("p", entry.maxim->text) +
         pen("p class=key", joined({how_often(entry.reliability), entry.worth_words()}));
}

Html first_page(const Pen& pen, const StrategyBook& book) {
  Html best;
  for (const BookEntry& entry : book.best()) {
    const Html words = maxim_words(pen, entry,
                                   pen(title(entry.maxim->idea)) + Html(" ") +
                                       pen("small", title(entry.maxim->precept.occasion)));
    best += Html("li", pen("b class=rank", verbatim(entry.rank)) + Html("div", words));
  }
  Html terms;
  for (const GlossaryEntry& term : book.terms()) {
    terms += Html("p", pen("b", term.word) + Html("\u2002") + pen(term.meaning));
  }
  return Html("ol class=best", best) + Html("section class=terms", terms);
}

// "♠ A 10 4  ♥ –  ..."
Html hand_in_a_line(const Pen& pen, CardSet hand, CardSet rings) {
  Html line;
  for (const Suit suit : all_suits) {
    Html cards = pen(verbatim(symbol(suit)));
    for (const Card card : sorted(hand.in(suit))) {
      const Html rank(rank_label(card.rank()));
      cards += Html(" ") + (rings.contains(card) ? Html("span class=ring", rank) : rank);
    }
    line += Html("span class=holding", hand.in(suit).any() ? cards : cards + Html(" –"));
  }
  return {"p class=cards", line};
}

Html small_example(const Pen& pen, const BookEntry& entry) {
  if (!entry.example) return {};
  const MaximExample& example = *entry.example;
  const PlayerView view = example.exercise->puzzle.view();
  const Trick trick = Situation(view).trick;
  std::vector<Text> scene{msg("You are {0}", view.seat)};
  if (view.contract) scene.push_back(contract_label(*view.contract));
  for (int place = 0; place < trick.size; ++place) {
    scene.push_back(make_text("{0} {1}", "", {left_of(trick.leader, place), trick[place]}));
  }
  const Text verdict = msg("{0} is better than {1}", label(example.best()), label(example.rival));
  return {"div class=example",
          pen("p", dotted(scene)) + hand_in_a_line(pen, view.hand, example.best().cards) +
              Html("p", pen("b", verdict) + Html(". ") + pen(entry.example_facts()))};
}

Html chapter_of(const Pen& pen, const StrategyBook& book, Occasion occasion) {
  Html rows;
  for (const BookEntry& entry : book.on(occasion)) {
    const Html rank = entry.is_among_best() ? pen("b class=rank", verbatim(entry.rank)) : Html();
    const Html words = maxim_words(pen, entry, rank + pen(title(entry.maxim->idea)));
    rows += Html("div class=maxim", Html("div", words) + small_example(pen, entry));
  }
  return rows.empty() ? rows : pen("h2", title(occasion)) + rows;
}

}  // namespace

std::string strategy_sheet(const RuleSet& rules, Language language) {
  const StrategyBook book(rules);
  const Pen pen(language);
  Html chapters("header", pen("h1", msg("All the maxims")) +
                              pen("p", msg("Where two maxims disagree, follow the earlier one.")));
  for (const Occasion occasion : all_occasions) chapters += chapter_of(pen, book, occasion);
  return pen.sheet(dotted({msg("The strategy book"), msg("The best twelve")}), book.caveat(),
                   first_page(pen, book) + Html("section class=chapters", chapters));
}

}  // namespace tric
