#include "tool/bots/audit.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "tests/tool/bots/planted_bugs.hpp"

namespace tric::test {
namespace {

AuditPlan quick_audit(PlantedBug bug) {
  AuditPlan plan = audit_of(bug);
  plan.field = parse_player("novice");
  plan.effort = 1;
  plan.worst = 2;
  return plan;
}

Trait saying(const char* words) { return {Trait::Kind::why, 0, words}; }

std::vector<std::string> standing_out(const std::vector<GradedChoice>& choices, Audited audited) {
  std::vector<std::string> names;
  for (const LossGroup& group : group_losses(choices, audited)) {
    if (group.stands_out) names.push_back(Voice()(group.name()));
  }
  return names;
}

}  // namespace

TEST_CASE("audit: one rule's reasons have one gist") {
  CHECK(gist_of("East has 1 trump left; draw it with KH.") ==
        "… has … trump left; draw it with ….");
  CHECK(gist_of("discard 2C, 10♥ QS: -0.25\nmore") == "discard …: …");
  CHECK(gist_of(" A low heart, AT last ") == "A low …, AT last");
  CHECK(gist_of("").empty());
  CHECK(gist_of(std::string(10'000, 'x')).size() < 130);
}

TEST_CASE("audit: a rare habit outranks a large group and a single blunder, and is told once") {
  const Trait lead{Trait::Kind::place, 0};
  const Trait third{Trait::Kind::place, 2};
  std::vector<GradedChoice> choices(1000, {{third, saying("sound")}, 0.05, 0.1});
  choices.resize(1400, {{lead, saying("loose")}, 0.2, 0.1, true});
  choices.resize(1408, {{third, saying("bug")}, 1.5, 0.1, true});
  choices.push_back({{lead, saying("fluke")}, 4, 0.1, true});
  CHECK(standing_out(choices, Audited::all) ==
        std::vector<std::string>{"third to the trick, says \"bug\"", "the lead"});
  CHECK(group_losses(choices, Audited::all).front().loss == doctest::Approx(1.5));
  CHECK(group_losses({}, Audited::all).empty());
}

TEST_CASE("audit: a reason that is given for every move names no group") {
  std::vector<GradedChoice> choices(100, {{{Trait::Kind::place, 2}, saying("best")}, 0, 0.1});
  choices.resize(110, {{{Trait::Kind::place, 0}, saying("best")}, 1.1, 0.1, true});
  CHECK(standing_out(choices, Audited::all) == std::vector<std::string>{"the lead"});
}

TEST_CASE("audit: where two versions differ, each changed rule has a group, however rare") {
  const Trait play{Trait::Kind::phase, static_cast<int>(Phase::play)};
  std::vector<GradedChoice> choices(65, {{play, saying("ruff")}, 0.3, 0, true});
  choices.resize(75, {{play, saying("duck")}, 1, 0, true});
  choices.push_back({{play, saying("rare")}, 1, 0, true});
  CHECK(standing_out(choices, Audited::differences) ==
        std::vector<std::string>{"the play, says \"ruff\"", "the play, says \"duck\"",
                                 "the play, says \"rare\""});
}

TEST_CASE("audit: of differences, no group of one error is shown while a costlier error is not") {
  Rng rng(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<GradedChoice> choices(static_cast<std::size_t>(2 + rng.below(40)));
    const int rules = rng.below(9);
    for (GradedChoice& choice : choices) {
      choice.traits = {{Trait::Kind::contract, rng.below(6)}, {Trait::Kind::place, rng.below(3)}};
      if (rules > 0) choice.traits.push_back(saying(std::to_string(rng.below(rules)).c_str()));
      (rng.below(4) == 0 ? choice.usual : choice.loss) = 3 * rng.unit() * rng.unit();
      choice.is_error = choice.loss > 0.2;
      if (choice.is_error && rng.below(2) == 0) choice.idea = static_cast<Idea>(rng.below(4));
    }
    const std::vector<LossGroup> groups = group_losses(choices, Audited::differences);
    std::vector<GradedChoice> untold = choices;
    double last = 1e9;
    double least_single = 1e9;
    for (const std::size_t at : leading_groups(groups, choices, Audited::differences)) {
      double cost = 0;
      for (const std::size_t index : groups[at].members) {
        cost += choices[index].cost(Audited::differences);
        untold[index].loss = 0;
      }
      REQUIRE(cost <= last + 1e-9);
      last = cost;
      if (groups[at].members.size() == 1) least_single = cost;
    }
    for (const GradedChoice& choice : untold) REQUIRE(choice.loss <= least_single + 1e-9);
  }
}

TEST_CASE("audit: the errors of one rule stay together, though some contract has the worst") {
  const auto in = [](int contract) {
    return std::vector<Trait>{{Trait::Kind::contract, contract}, saying("bug")};
  };
  std::vector<GradedChoice> choices(30, {in(0), 0, 0});
  choices.resize(32, {in(1), 3, 0, true});
  choices.push_back({in(0), 2, 0, true});
  choices.resize(90, {{{Trait::Kind::contract, 1}, saying("sound")}, 0, 0.2});
  CHECK(standing_out(choices, Audited::differences) == std::vector<std::string>{"says \"bug\""});
}

TEST_CASE("audit: a group is priced in points a round, also from what is stored") {
  const Trait lead{Trait::Kind::place, 0};
  const std::vector<GradedChoice> choices{{{lead, saying("a")}, 3, 1, true, Idea::draw_trumps},
                                          {{lead, saying("b")}, 1, 0},
                                          {{saying("a")}, 0, 2}};
  for (const Audited audited : {Audited::all, Audited::differences}) {
    AuditFigures counted{.rounds = 10};
    counted.count(choices, audited);
    const AuditFigures figures = figures_from_json(figures_to_json(counted)).value();
    const bool all = audited == Audited::all;
    CHECK(figures.price_of({lead}).cost == doctest::Approx(all ? 0.4 : 0.3));
    CHECK(figures.price_of({saying("a")}).cost == doctest::Approx(all ? 0.3 : 0));
    CHECK(figures.price_of({{Trait::Kind::idea, static_cast<int>(Idea::draw_trumps)}}).decisions ==
          1);
    CHECK(figures.price_of({}).decisions == 3);
  }
}

TEST_CASE("audit: a planted bug comes first, and the clean player has no such group") {
  const auto returns_come_first = [](const AuditResult& result) {
    REQUIRE(!result.leading.empty());
    const Trait returning{Trait::Kind::phase, static_cast<int>(Phase::give_back)};
    return std::ranges::count(result.groups[result.leading.front()].traits, returning) == 1;
  };
  AuditPlan plan = quick_audit(planted_bugs[2]);
  plan.field.reset();
  plan.matches = 3;
  const AuditResult faulty = run_audit(plan);
  CHECK(returns_come_first(faulty));
  const auto example =
      std::ranges::find(faulty.examples, faulty.leading.front(), &AuditExample::group);
  REQUIRE(example != faulty.examples.end());
  CHECK(FaultyNovice(planted_bugs[2]).is_bitten(*example));
  plan.player = parse_player("novice");
  plan.matches = 1;
  CHECK_FALSE(returns_come_first(run_audit(plan)));
}

TEST_CASE("audit: versus looks only at a rare bug, alike on any number of threads") {
  AuditPlan plan = quick_audit(planted_bugs[4]);
  plan.versus = parse_player("novice");
  plan.matches = 6;
  const AuditResult result = run_audit(plan);
  CHECK(result.graded * 50 < result.decisions);
  CHECK(result.loss > result.usual);
  REQUIRE(!result.examples.empty());
  for (const AuditExample& example : result.examples) {
    CHECK(FaultyNovice(planted_bugs[4]).is_bitten(example));
    CHECK(example.play->decisions.at(example.at).move == example.grade.move);
  }
  plan.threads = 3;
  const AuditResult again = run_audit(plan);
  CHECK(again.loss == result.loss);
  CHECK(std::ranges::equal(again.examples, result.examples, {}, &AuditExample::grade,
                           &AuditExample::grade));
}

TEST_CASE("audit: the usual field reaches every phase") {
  const AuditPlan plan{.player = parse_player("novice"), .versus = parse_player("novice")};
  const AuditResult result = run_audit(plan);
  CHECK(result.untested.empty());
  CHECK(result.graded == 0);
}

TEST_CASE("audit: a stop keeps what was graded") {
  AuditPlan plan = quick_audit(planted_bugs[0]);
  plan.threads = 2;
  const std::stop_source stop;
  const auto stop_at_twenty = [&stop](int /*matches*/, int graded) {
    if (graded == 20) stop.request_stop();
  };
  const AuditResult result = run_audit(plan, stop_at_twenty, stop.get_token());
  CHECK(result.graded >= 20);
  CHECK(result.graded <= 22);
  CHECK(!result.groups.empty());
}

}  // namespace tric::test
