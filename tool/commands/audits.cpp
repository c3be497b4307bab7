#include "engine/ideas/loss.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/kept_output.hpp"
#include "tool/commands/score_json.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/session/kept_audit.hpp"

namespace tric {
namespace {

Json kept_audit_json(const KeptAudit& audit) {
  Json json{
      {"audit", audit.head.id}, {"created", audit.head.created}, {"player", audit.head.player}};
  if (!audit.figures) return json;
  const AuditFigures& figures = *audit.figures;
  json.update({{"versus", figures.versus.empty() ? Json() : Json(figures.versus)},
               {"matches", figures.matches},
               {"seed", figures.seed},
               {"cost", four_decimals(figures.price_of({}).cost)},
               {"beliefs", tally_json(figures.beliefs)}});
  return json;
}

Json priced_json(const PricedGroup& row, const Voice& voice) {
  Json json{{"name", voice(row.group.name)},
            {"audit", row.group.audit.id},
            {"decisions", row.decisions()},
            {"cost", row.price ? Json(four_decimals(row.price->cost)) : Json()}};
  if (row.before) json["before"] = four_decimals(row.before->cost);
  if (row.price && row.before) json["ci95"] = four_decimals(ci95_between(*row.price, *row.before));
  json.update(Json::parse(traits_to_json(row.group.traits)));
  return json;
}

void list_kept_audits(const Console& console, Database& db) {
  const Voice voice = console.voice();
  Json json = Json::array();
  std::vector<std::vector<std::string>> rows;
  for (const AuditHead& head : list_audits(db)) {
    const KeptAudit audit(db, head.id);
    json.push_back(kept_audit_json(audit));
    rows.push_back({voice(title(head)), voice(summary(audit))});
  }
  if (console.json) return console.print_json({{"audits", json}});
  if (rows.empty()) return console.print(msg("No audit is kept. \"tric audit\" makes one."));
  console.print_table(rows);
}

void print_priced(const Console& console, const KeptAudit& audit, const KeptAudit* earlier) {
  const Voice voice = console.voice();
  const std::vector<PricedGroup> groups = priced_groups(audit, earlier);
  if (console.json) {
    Json json = kept_audit_json(audit);
    if (earlier != nullptr) json["before"] = kept_audit_json(*earlier);
    json["groups"] = Json::array();
    for (const PricedGroup& row : groups) json["groups"].push_back(priced_json(row, voice));
    return console.print_json(json);
  }
  for (const KeptAudit* one : {earlier, &audit}) {
    if (one == nullptr) continue;
    console.print(title(one->head));
    for (const Text& line : {summary(*one), one->figures ? summary(one->figures->beliefs) : Text()})
      if (!line.empty()) console.print("  " + voice(line));
  }
  std::vector<std::vector<std::string>> rows{
      {"", voice(msg("decisions")), voice(msg("points a round")), voice(msg("group"))}};
  if (earlier != nullptr)
    rows[0].insert(rows[0].end() - 1, {voice(msg("before")), voice(msg("change"))});
  for (const PricedGroup& row : groups) {
    const auto cost = [&voice](const std::optional<Price>& price) {
      return price ? figure(voice, price->cost) : "";
    };
    rows.push_back({std::to_string(rows.size()) + '.', std::to_string(row.decisions()),
                    cost(row.price), voice(row.group.name)});
    if (earlier != nullptr)
      rows.back().insert(rows.back().end() - 1, {cost(row.before), voice(row.change())});
  }
  if (earlier != nullptr) console.print(overall_change(audit, *earlier));
  console.print("");
  if (groups.empty()) return console.print(msg("No clear error was found."));
  console.print_table(rows, earlier != nullptr ? "rrrrr" : "rrr");
}

void print_findings(const Console& console, const AuditGroup& group) {
  const Voice voice = console.voice();
  Json json = Json::array();
  std::vector<std::vector<std::string>> rows;
  for (const Finding& one : group.findings) {
    json.push_back({{"match", one.match},
                    {"at", one.at},
                    {"move", to_string(one.move)},
                    {"best", to_string(one.best)},
                    {"loss", rounded_loss(one.loss, 3)},
                    {"error", one.is_error}});
    const bool lost = one.move != one.best;
    rows.push_back({lost ? loss_figure(voice, one.loss) : "", to_string(one.move),
                    lost ? voice(msg("best: {0}", to_string(one.best))) : "",
                    opening_command(console, one.match, one.at)});
  }
  if (console.json) return console.print_json({{"name", voice(group.name)}, {"decisions", json}});
  console.print(group.name);
  console.print_table(rows, "r");
}

void write_suite(const Console& console, Database& db, const AuditGroup& group,
                 const std::filesystem::path& suite) {
  const std::vector<Record> tests =
      tests_against(suspects_of(db, group, console.voice()), interrupt_token());
  if (interrupt_token().stop_requested()) throw Error(msg("stopped before the end"));
  if (tests.empty()) throw Error(msg("none of this group's decisions is a clear error"));
  const int added = add_to_suite(suite, tests);
  if (console.json) return console.print_json({{"tests", tests.size()}, {"added", added}});
  console.print(suite_news(added, tests.size(), suite));
}

class AuditsCommand : public Command {
 public:
  About about() const override {
    return {msg("Lists the audits that are kept, shows one, or compares two."), "tric audits"};
  }

  void declare(Options& options) override {
    const auto take = [this](const std::string& word) {
      ids_.push_back(parse_number(word, 1, INT64_MAX));
    };
    options.add("AUDIT", "", msg("An audit's number; or two, the earlier first"), take)
        .repeatable();
    options.number("--group", group_, 1, 1000, msg("List all the decisions of its Nth group"));
    options.text("--suite", "FILE", suite_, msg("Add that group's errors to this file of tests"));
    options.flag("--delete", delete_, msg("Delete the audit, but not its matches"));
  }

  void run(const Console& console) override {
    if (ids_.size() > 2) throw UsageError(msg("at most two audits can be compared"));
    if (!suite_.empty() && !group_) throw UsageError(msg("--suite needs --group N"));
    if ((group_ && ids_.empty()) || (delete_ && (ids_.size() != 1 || group_)))
      throw UsageError(msg("give one audit's number, and either --group or --delete"));
    Database db(console.database(), delete_ ? Database::Access::write : Database::Access::read);
    if (ids_.empty()) return list_kept_audits(console, db);
    if (delete_) {
      delete_audit(db, ids_.front());
      if (console.json) return console.print_json({{"audit", ids_.front()}});
      return console.print(msg("Audit {0} is deleted.", ids_.front()));
    }
    const KeptAudit audit(db, ids_.back());
    std::optional<KeptAudit> earlier;
    if (ids_.size() == 2) earlier.emplace(db, ids_.front());
    const KeptAudit* other = earlier ? &*earlier : nullptr;
    if (earlier && !caveat(audit, *earlier).empty()) console.warn(caveat(audit, *earlier));
    if (!group_) return print_priced(console, audit, other);
    const std::vector<PricedGroup> groups = priced_groups(audit, other);
    if (*group_ > std::ssize(groups))
      throw Error(msg("there is no group {0}; the last is {1}", *group_, groups.size()));
    const AuditGroup& group = groups[static_cast<std::size_t>(*group_ - 1)].group;
    suite_.empty() ? print_findings(console, group) : write_suite(console, db, group, suite_);
  }

 private:
  std::vector<AuditId> ids_;
  std::optional<int> group_;
  std::string suite_;
  bool delete_ = false;
};

}  // namespace

std::unique_ptr<Command> make_audits_command() { return std::make_unique<AuditsCommand>(); }

}  // namespace tric
