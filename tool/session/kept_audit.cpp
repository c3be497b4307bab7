#include "tool/session/kept_audit.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/text/unicode.hpp"
#include "tool/bots/kept_play.hpp"
#include "tool/session/gate.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {
namespace {

// A reason that the player never gave may only have been reworded, so its cost is not nothing.
// Among differences, it is.
bool can_price(const AuditFigures& figures, const AuditGroup& group) {
  const auto why = std::ranges::find(group.traits, Trait::Kind::why, &Trait::kind);
  return group.has_price() && (why == group.traits.end() || !figures.versus.empty() ||
                               figures.price_of({*why}).decisions > 0);
}

}  // namespace

bool AuditGroup::has_price() const {
  return !traits.empty() && traits.front().kind < Trait::Kind::impossible_beliefs;
}

bool AuditGroup::has_errors() const { return std::ranges::any_of(findings, &Finding::is_error); }

KeptAudit::KeptAudit(Database& db, AuditId id) {
  const StoredAudit stored = load_audit(db, id);
  head = stored.head;
  figures = figures_from_json(stored.figures);
  for (const Finding& finding : stored.findings) {
    if (groups.empty() || groups.back().findings.back().group != finding.group) {
      AuditGroup& group = groups.emplace_back(AuditGroup{head, verbatim(finding.group)});
      if (figures) group.traits = traits_from_json(finding.group).value_or(std::vector<Trait>());
      if (!group.traits.empty()) group.name = name_of(group.traits);
      if (finding.group.empty()) group.name = msg("Other errors");
    }
    groups.back().findings.push_back(finding);
  }
}

Text title(const AuditHead& audit) {
  if (audit.player.empty()) return msg("Audit {0}", audit.id);
  return msg("Audit {0}: {1}", audit.id, printable(shortened(audit.player, 40)));
}

Text summary(const KeptAudit& audit) {
  if (!audit.figures) return {};
  const AuditFigures& figures = *audit.figures;
  const Text cost = finely(figures.price_of({}).cost);
  return joined({msg("{0} UTC. Rounds: {1}. Seed: {2}.", audit.head.created, figures.rounds,
                     std::to_string(figures.seed)),
                 figures.versus.empty() ? msg("In all it loses {0} points a round.", cost)
                                        : msg("In all it loses {0} points a round more than {1}.",
                                              cost, printable(shortened(figures.versus, 40)))});
}

Text summary(const BeliefTally& beliefs) {
  if (beliefs.decisions == 0) return {};
  // Over fewer cards, or by less, a sound sampler of twenty deals may be worse by chance.
  const BeliefScore& score = beliefs.score;
  const bool poor = score.cards >= 1000 && score.bot > 1.15 * score.rules;
  return joined({msg("Decisions with beliefs: {0}. With one that can't be true: {1}.",
                     beliefs.decisions, beliefs.impossible),
                 score_words(score, 3),
                 poor ? msg("So its deals are biased, or too few of them differ.") : Text()});
}

int PricedGroup::decisions() const {
  if (price) return price->decisions;
  return before ? 0 : static_cast<int>(group.findings.size());
}

Text PricedGroup::change() const {
  if (!price || !before) return {};
  return make_text(
      "{0} ±{1}", "",
      {finely(price->cost - before->cost, 2, true), finely(ci95_between(*price, *before))});
}

bool PricedGroup::has_clearly_changed() const {
  return price && before && std::abs(price->cost - before->cost) > ci95_between(*price, *before);
}

std::vector<PricedGroup> priced_groups(const KeptAudit& audit, const KeptAudit* earlier) {
  std::vector<PricedGroup> rows;
  const auto add = [&](const AuditGroup& group) {
    const auto price_in = [&group](const KeptAudit* one) {
      const bool priced = one != nullptr && one->figures && can_price(*one->figures, group);
      return priced ? std::optional(one->figures->price_of(group.traits)) : std::nullopt;
    };
    rows.push_back({group, price_in(&audit), price_in(earlier)});
  };
  for (const AuditGroup& group : audit.groups) add(group);
  if (earlier == nullptr) return rows;
  for (const AuditGroup& group : earlier->groups) {
    const auto same = [&group](const AuditGroup& own) { return own.traits == group.traits; };
    if (group.has_price() && std::ranges::none_of(audit.groups, same)) add(group);
  }
  std::stable_partition(rows.begin(), rows.end(),
                        [](const PricedGroup& row) { return row.group.has_price(); });
  return rows;
}

Text overall_change(const KeptAudit& audit, const KeptAudit& earlier) {
  if (!audit.figures || !earlier.figures) return {};
  const PricedGroup all{{}, audit.figures->price_of({}), earlier.figures->price_of({})};
  return msg("Its loss has changed by {0} points a round.", all.change());
}

Text caveat(const KeptAudit& audit, const KeptAudit& earlier) {
  if (!audit.figures || !earlier.figures || audit.figures->comparable(*earlier.figures)) return {};
  return msg(
      "The two audits differ in their rules, their field or --versus, which moves the costs.");
}

std::vector<Suspect> suspects_of(Database& db, const AuditGroup& group, const Voice& voice) {
  std::vector<Suspect> suspects;
  std::map<MatchId, Record> matches;
  for (const Finding& finding : group.findings) {
    if (!finding.is_error || suspects.size() == most_suite_tests) continue;
    if (!matches.contains(finding.match))
      matches.emplace(finding.match, load_match(db, finding.match).record);
    const Record& record = matches.at(finding.match);
    // Someone may have taken a seat in it since, and moves back.
    if (Gate::keeps_secrets(record) || finding.at >= record.history.length() ||
        record.history.step(finding.at) != Step(finding.move))
      continue;
    suspects.push_back({round_alone(record, finding.at), finding.move});
    suspects.back().record.title = voice(msg("From match {0}, at {1}", finding.match, finding.at));
  }
  return suspects;
}

Text suite_news(int added, std::size_t tests, const std::filesystem::path& suite) {
  return msg("Tests: {0}. New in {1}: {2}. tric check puts them to a player.", tests,
             printable(suite.filename().string()), added);
}

}  // namespace tric
