#include "tool/bots/audit.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/ideas/loss.hpp"
#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/kept_output.hpp"
#include "tool/commands/score_json.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/session/kept_audit.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {
namespace {

// Beyond those of the examples, no more are stored for the sake of a group's other decisions.
constexpr std::size_t most_stored_matches = 200;
constexpr std::size_t examples_of_beliefs = 3;

// An audit's result, once the matches that it points at are stored.
class AuditReport {
 public:
  AuditReport(const Console& console, const AuditPlan& plan, const AuditResult& result)
      : console_(console), plan_(plan), result_(result) {}

  void store(Database& db) {
    if (result_.graded == 0 && result_.matches == 0) return;
    for (const std::optional<std::size_t> group : headings()) {
      for (const AuditExample& example : result_.examples) {
        if (example.group == group) store_match(db, example, true);
      }
    }
    StoredAudit audit{{.player = to_string(plan_.player)}, figures_to_json(result_.figures)};
    const std::vector<Finding> beliefs = belief_findings(db);
    for (const std::optional<std::size_t> group : headings())
      add_findings(db, group, audit.findings);
    audit.findings.insert(audit.findings.end(), beliefs.begin(), beliefs.end());
    id_ = save_audit(db, audit);
  }

  Json json() const {
    Json worst = Json::array();
    for (const AuditExample& example : result_.examples) worst.push_back(example_json(example));
    Json groups = Json::array();
    for (const LossGroup& group : result_.groups) groups.push_back(group_json(group));
    Json untested = Json::array();
    for (const Phase phase : result_.untested) untested.push_back(keyword(phase));
    return {{"worst", worst},
            {"groups", groups},
            {"untested", untested},
            {"decisions", result_.decisions},
            {"graded", result_.graded},
            {"loss", rounded(result_.loss, 3)},
            {"usual", rounded(result_.usual, 3)},
            {"player", to_string(plan_.player)},
            {"rounds", plan_.setup.rounds},
            {"matches", result_.matches},
            {"seed", plan_.seed},
            {"audit", or_null(id_)},
            {"cost", four_decimals(result_.figures.price_of({}).cost)},
            {"beliefs", beliefs_json()},
            {"left_out", result_.left_out}};
  }

  void print() const {
    print_summary();
    int rank = 0;
    for (const std::optional<std::size_t> group : headings()) {
      const std::vector<std::vector<std::string>> rows = example_rows(group);
      if (!group && rows.empty()) continue;
      console_.print("");
      group ? print_group(++rank, result_.groups[*group]) : console_.print(msg("Other errors"));
      console_.print_table(rows, "lr");
    }
    print_beliefs();
    if (!result_.examples.empty() || !result_.beliefs.empty()) {
      console_.print("");
      console_.print(
          msg("Each command opens its example, and the window steps on through the rest."));
    } else if (result_.graded > 0) {
      console_.print(msg("No clear error was found."));
    }
    if (id_) console_.print(msg("It is kept: \"tric audits {0}\" shows its groups.", *id_));
    std::vector<Text> untested;
    for (const Phase phase : result_.untested) untested.push_back(verbatim(keyword(phase)));
    if (untested.empty()) return;
    console_.print(msg("Phases that it never met: {0}.", joined(untested, ", ")));
  }

 private:
  // The leading groups, and then none, for the examples that are in none of them.
  std::vector<std::optional<std::size_t>> headings() const {
    std::vector<std::optional<std::size_t>> all(result_.leading.begin(), result_.leading.end());
    all.emplace_back();
    return all;
  }

  // False if it is not `needed`, and there is no room.
  bool store_match(Database& db, const AuditPlace& place, bool needed) {
    if (ids_.contains(place.match)) return true;
    if (!needed && ids_.size() >= most_stored_matches) return false;
    const Text title = msg("Audit: {0} as {1}, match {2}", shortened(to_string(plan_.player), 60),
                           place.seat, place.match + 1);
    ids_[place.match] = store_play(db, *place.play, voice_(title));
    return true;
  }

  // The examples, and then the rest of the group.
  void add_findings(Database& db, std::optional<std::size_t> group,
                    std::vector<Finding>& findings) {
    const std::string shared = group ? traits_to_json(result_.groups[*group].traits) : "";
    std::set<std::pair<int, int>> added;
    for (const AuditExample& example : result_.examples) {
      if (example.group != group) continue;
      const Explanation& grade = example.grade;
      added.emplace(example.match, example.at);
      findings.push_back({ids_.at(example.match), example.at, grade.move, grade.best, grade.loss,
                          true, true, shared});
    }
    if (!group) return;
    for (const std::size_t member : result_.groups[*group].members) {
      const AuditedMove& made = result_.moves[member];
      if (added.contains({made.match, made.at}) || !store_match(db, made, false)) continue;
      findings.push_back({ids_.at(made.match), made.at, made.move, made.best, made.loss,
                          made.is_error, false, shared});
    }
  }

  std::vector<Trait> belief_traits() const {
    return {{result_.figures.beliefs.impossible > 0 ? Trait::Kind::impossible_beliefs
                                                    : Trait::Kind::poor_beliefs}};
  }

  std::span<const AuditedBeliefs> belief_examples() const {
    return std::span(result_.beliefs).first(std::min(result_.beliefs.size(), examples_of_beliefs));
  }

  std::vector<Finding> belief_findings(Database& db) {
    std::vector<Finding> findings;
    for (const AuditedBeliefs& one : result_.beliefs) {
      const bool example = findings.size() < examples_of_beliefs;
      if (!store_match(db, one, example)) continue;
      findings.push_back({ids_.at(one.match), one.at, one.move, one.move, 0, false, example,
                          traits_to_json(belief_traits())});
    }
    return findings;
  }

  Json beliefs_json() const {
    Json json = tally_json(result_.figures.beliefs);
    for (const AuditedBeliefs& one : id_ ? belief_examples() : std::span<const AuditedBeliefs>()) {
      Json item{{"match", ids_.at(one.match)}, {"at", one.at}, {"why", voice_(one.flaw)}};
      item.update(score_json(one.score));
      json["worst"].push_back(std::move(item));
    }
    return json;
  }

  void print_beliefs() const {
    if (result_.beliefs.empty() || !id_) return;
    console_.print("");
    console_.print(name_of(belief_traits()));
    console_.print("   " + voice_(summary(result_.figures.beliefs)));
    for (const AuditedBeliefs& one : belief_examples()) {
      console_.print("   " + opening_command(console_, ids_.at(one.match), one.at));
      console_.print("      " + voice_(one.flaw.empty() ? score_words(one.score) : one.flaw));
    }
  }

  Json example_json(const AuditExample& example) const {
    const Explanation& grade = example.grade;
    Json json{{"match", ids_.at(example.match)},      {"at", example.at},
              {"move", to_string(grade.move)},        {"best", to_string(grade.best)},
              {"loss", rounded_loss(grade.loss, 3)},  {"idea", keyword_or_null(grade.idea)},
              {"margin", rounded(grade.margin, 3)},   {"seat", keyword(example.seat)},
              {"phase", keyword(grade.move.phase())}, {"why", voice_(grade.why())},
              {"group", or_null(example.group)}};
    if (example.other) json["versus"] = to_string(*example.other);
    return json;
  }

  Json group_json(const LossGroup& group) const {
    Json json{{"name", voice_(group.name())},   {"decisions", group.members.size()},
              {"loss", rounded(group.loss, 3)}, {"usual", rounded(group.usual, 3)},
              {"stands_out", group.stands_out}, {"idea", keyword_or_null(group.idea)}};
    json["cost"] = four_decimals(result_.figures.price_of(group.traits).cost);
    json.update(Json::parse(traits_to_json(group.traits)));
    return json;
  }

  void print_summary() const {
    const std::string player = printable(to_string(plan_.player));
    const std::string seed = std::to_string(plan_.seed);
    console_.print(plan_.field ? msg("{0} against two of {1}. Matches: {2}. Seed: {3}.", player,
                                     printable(to_string(*plan_.field)), result_.matches, seed)
                               : msg("{0} against a novice and a club. Matches: {1}. Seed: {2}.",
                                     player, result_.matches, seed));
    if (game_of(plan_.setup.rules) != Game::standard) console_.print(label(plan_.setup.rules));
    const std::string loss = figure(voice_, result_.loss);
    if (!plan_.versus) {
      return console_.print(msg("Decisions graded: {0}. Its usual loss is {1} points a decision.",
                                result_.graded, loss));
    }
    console_.print(msg("Decisions that {0} would make otherwise: {1} of {2}.",
                       printable(to_string(*plan_.versus)), result_.graded, result_.decisions));
    if (result_.graded == 0) return;
    console_.print(msg("There {0} loses {1} points a decision, and the other {2}.", player, loss,
                       figure(voice_, result_.usual)));
  }

  void print_group(int rank, const LossGroup& group) const {
    console_.print(make_text("{0}. {1}", "", {rank, group.name()}));
    const bool of_errors = group.traits.front().kind == Trait::Kind::idea;
    const auto count = std::ssize(group.members);
    const std::string loss = figure(voice_, group.loss);
    const std::string usual = figure(voice_, group.usual);
    Text figures =
        msg("Decisions: {0}. Mean loss: {1}, against the usual {2}.", count, loss, usual);
    if (of_errors) {
      figures =
          msg("Errors: {0}. Mean loss: {1}, against {2} for its usual error.", count, loss, usual);
    } else if (plan_.versus) {
      figures = msg("Decisions: {0}. Mean loss: {1}, against the other's {2}.", count, loss, usual);
    }
    const Text cost =
        msg("It costs {0} points a round.", finely(result_.figures.price_of(group.traits).cost, 3));
    const Text idea =
        group.idea && !of_errors ? msg("Mostly it misses {0}.", keyword(*group.idea)) : Text{};
    console_.print("   " + voice_(joined({cost, figures, idea})));
  }

  std::vector<std::vector<std::string>> example_rows(std::optional<std::size_t> group) const {
    std::vector<std::vector<std::string>> rows;
    for (const AuditExample& example : result_.examples) {
      if (example.group != group) continue;
      const Explanation& grade = example.grade;
      rows.push_back({" ", loss_figure(voice_, grade.loss), to_string(grade.move),
                      voice_(msg("best: {0}", to_string(grade.best)))});
      if (example.other)
        rows.back().push_back(voice_(msg("other: {0}", to_string(*example.other))));
      rows.back().push_back(opening_command(console_, ids_.at(example.match), example.at));
    }
    return rows;
  }

  const Console& console_;
  const AuditPlan& plan_;
  const AuditResult& result_;
  Voice voice_ = console_.voice();
  std::map<int, MatchId> ids_;  // by the audit's own numbers
  std::optional<AuditId> id_;   // none if it ended before it had anything to say
};

class AuditCommand : public Command {
 public:
  About about() const override {
    return {msg("Grades a player's decisions over many matches, and finds where it loses most."),
            "tric audit novice --matches 3"};
  }

  void declare(Options& options) override {
    options.player("P", plan_.player, msg("The player")).required();
    options.player("--field", field_,
                   msg("The player in the other two seats (default: a novice and a club)"));
    options.player("--versus", versus_, msg("Look only where this player would choose otherwise"));
    options.setup(plan_.setup);
    options
        .number("--matches", plan_.matches, 1, 10'000, msg("Matches (default: {0})", plan_.matches))
        .value = "K";
    options.seed(seed_, msg("Chooses the deals (default: {0})", plan_.seed));
    options.number(
        "--worst", plan_.worst, 0, 1000,
        msg("List the N worst errors, beside those of the groups (default: {0})", plan_.worst));
    options.number("--effort", plan_.effort, 1, 2000,
                   msg("The work for each search (default: {0})", plan_.effort));
    options.number("--threads", plan_.threads, 1, 256, msg("Threads (default: one a core)"));
  }

  void run(const Console& console) override {
    plan_.seed = seed_.value_or(plan_.seed);
    plan_.voice = console.voice();
    if (field_.kind != PlayerSpec::Kind::human) plan_.field = field_;
    plan_.player.for_the_match = versus_.for_the_match = false;  // grades are in points
    if (versus_.kind != PlayerSpec::Kind::human) plan_.versus = versus_;
    // Tried first, so that a database that can't be used does not waste a long run.
    std::optional<Database> db(console.database());
    const auto progress = [&](int matches, int graded) {
      console.progress(
          msg("Matches: {0} of {1}. Decisions graded: {2}", matches, plan_.matches, graded));
    };
    progress(0, 0);
    const AuditResult result = run_audit(plan_, progress, interrupt_token());
    console.progress({});

    AuditReport report(console, plan_, result);
    report.store(db.emplace(console.database()));  // it may have been moved since
    std::optional<FaultPlace> fault;
    if (result.fault) fault = store_fault(console, *result.fault);
    if (console.json) {
      Json json = report.json();
      if (fault) json["fault"] = fault->json();
      console.print_json(json);
    } else {
      report.print();
      if (fault) fault->print(console);
    }
    if (result.left_out > 0) {
      console.warn(msg("replies with a part that can't be used: {0}. {1}", result.left_out,
                       result.left_out_cause));
    }
    if (result.fault) throw BotError(result.fault->error);
    if (result.matches < plan_.matches) {
      throw Error(msg("interrupted; matches finished: {0} of {1}", result.matches, plan_.matches));
    }
  }

 private:
  AuditPlan plan_{.matches = 12, .seed = 1, .threads = core_count()};
  // No option can name a human, so that stands for one that was not given.
  PlayerSpec field_{.kind = PlayerSpec::Kind::human};
  PlayerSpec versus_{.kind = PlayerSpec::Kind::human};
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_audit_command() { return std::make_unique<AuditCommand>(); }

}  // namespace tric
