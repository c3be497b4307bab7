// The two sheets that need no cards.
#include "engine/rules/games.hpp"
#include "engine/study/rule_book.hpp"
#include "tool/panels/terms.hpp"
#include "tool/sheets/pen.hpp"
#include "tool/sheets/sheets.hpp"
#include "tool/words/labels.hpp"

namespace tric {
namespace {

bool has_no_tricks(const RuleSet& rules) { return !rules.contains(HouseRule::suits_only); }

Html quota_table(const Pen& pen, const RuleSet& rules) {
  Html roles("th class=wide", {});
  Html quotas = pen("th class=wide", msg("Quota"));
  Html limits = pen("th class=wide", msg("Limit in No tricks"));
  for (const Role role : all_roles) {
    roles += pen("th", labels::role(role, rules));
    quotas += pen("td", verbatim(quota(role, Contract::spades, rules)));
    limits += pen("td", verbatim(quota(role, Contract::no_tricks, rules)));
  }
  return {"table class=grid", Html("tr", roles) + Html("tr", quotas) +
                                  (has_no_tricks(rules) ? Html("tr", limits) : Html())};
}

Html score_head(const Pen& pen) {
  Html names =
      Html("th class=number rowspan=2", {}) + pen("th class=contract rowspan=2", msg("Contract"));
  Html columns;
  for (int player = 0; player < seat_count; ++player) {
    names += pen("th class=first colspan=4", msg("Name"));
    columns += pen("th class=first", msg("column|quota")) + pen("th", msg("tricks")) +
               pen("th", msg("points")) + pen("th", msg("total"));
  }
  return {"thead", Html("tr class=names", names) + Html("tr class=columns", columns)};
}

Html score_row(const Pen& pen, const RuleSet& rules, int round) {
  Html row = pen("td", verbatim(round)) + Html("td", {});
  for (const Seat seat : all_seats) {
    const Role role = role_of(seat, left_of(Seat::south, (round - 1) % seat_count));
    const int needed = quota(role, Contract::spades, rules);
    const Text cell =
        has_no_tricks(rules)
            ? make_text("{0} (≤{1})", "", {needed, quota(role, Contract::no_tricks, rules)})
            : verbatim(needed);
    row += role == Role::caller ? pen("td class='first calls'", cell) : pen("td class=first", cell);
    for (int blank = 0; blank < 3; ++blank) row += Html("td", {});
  }
  return {"tr", row};
}

Html contract_boxes(const Pen& pen, const RuleSet& rules) {
  Html boxes;
  for (const Contract contract : all_contracts) {
    if (!open_contracts({}, rules).contains(contract)) continue;
    boxes += Html("span class=open", Html("span class=box", {}) + pen(short_label(contract)));
  }
  Html row("td colspan=2", pen("small", msg("Contracts used")));
  for (int player = 0; player < seat_count; ++player) {
    row += Html("td class=first colspan=4", Html("p", boxes));
  }
  return {"tr", row};
}

}  // namespace

std::string rules_sheet(const RuleSet& rules, Language language) {
  const Pen pen(language);
  Html sections;
  for (const RuleSection& section : rule_book(rules)) {
    Html sentences;
    for (const Text& sentence : section.sentences) sentences += pen("li", sentence);
    sections +=
        Html("section", pen("h2", make_text("{0}. {1}", "", {section.number, section.title})) +
                            Html("ul", sentences));
  }
  return pen.sheet(msg("The rules of 3-5-8"), label(rules),
                   quota_table(pen, rules) + Html("div class=rules", sections));
}

std::string blank_score_sheet(const RuleSet& rules, int rounds, Language language) {
  const Pen pen(language);
  Html rows;
  for (int round = 1; round <= rounds; ++round) rows += score_row(pen, rules, round);
  if (!rules.contains(HouseRule::repeat_contracts)) rows += contract_boxes(pen, rules);
  const Text key = joined(
      {msg("Write the names in playing order, from the first to call. Grey marks the caller."),
       has_no_tricks(rules) ? msg("In brackets is the limit in No tricks.") : Text(),
       joined(rule_book(rules).back().sentences)});
  return pen.sheet(
      msg("Score sheet"), dotted({label(rules), msg_n("{0} round", "{0} rounds", rounds)}),
      Html("div class=blanks", pen("p", msg("Date")) + Html("span style='flex: 2'", {})) +
          Html("table class='grid score'", score_head(pen) + Html("tbody", rows)) +
          pen("p class=key", key));
}

}  // namespace tric
