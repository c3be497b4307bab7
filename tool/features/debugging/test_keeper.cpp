#include "tool/features/debugging/test_keeper.hpp"

#include <algorithm>

#include "engine/ai/analysis.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "tool/bots/kept_play.hpp"
#include "tool/bots/suite.hpp"
#include "tool/ui/words.hpp"

namespace tric {

namespace {

std::vector<TestKeeper::Option> weigh_options(const PlayerView& view, std::optional<Move> made,
                                              const std::stop_token& stop) {
  AnalysisRequest request{.effort = 3 * default_effort, .thorough = true};
  if (made && made->is_known()) request.include = {*made};
  const std::vector<Candidate> candidates = analyse(view, request, {.stop = stop}).candidates;
  std::vector<TestKeeper::Option> options;
  for (const Candidate& candidate : candidates) {
    const double loss = candidates.front().value.value_or(0) - candidate.value.value_or(0);
    const auto equal = std::ranges::find_if(options, [&](const TestKeeper::Option& earlier) {
      return are_equal(view, earlier.move, candidate.move);
    });
    const bool erred =
        equal != options.end() ? equal->avoid : is_error(loss, candidate.gap_margin.value_or(0));
    options.push_back({candidate.move, std::max(loss, 0.0), !erred, erred});
  }
  return options;
}

}  // namespace

void TestKeeper::begin() {
  Gate& gate = workspace_.session.gate;
  workspace_.session.play.pause_for_dialog();
  gate.ask_for_advice();
  if (!gate.advises()) return;
  choosing_ = true;
  stamp_ = gate.stamp();
  options_.clear();
  // Only a few of the discards are weighed, and others may be as good as the best of those.
  avoids_ = gate.table().phase == Phase::discard;
  weighing_.start([view = *gate.view(*gate.table().turn), made = gate.move_made()](
                      const std::stop_token& stop, const auto& post) {
    post(weigh_options(view, made, stop));
  });
}

void TestKeeper::update() {
  if (!choosing()) return weighing_.cancel();
  if (weighing_.poll()) options_ = *weighing_.latest();
  if (!weighing_.failure()) return;
  end();
  throw Error(*weighing_.failure());
}

void TestKeeper::toggle(const Move& move) {
  for (Option& option : options_) {
    bool& ticked = avoids_ ? option.avoid : option.best;
    if (option.move == move) ticked = !ticked;
  }
}

Task TestKeeper::test() const {
  Task test;
  for (const Option& option : options_) {
    if (avoids_ && option.avoid) test.avoid.push_back(option.move);
    if (!avoids_ && option.best) test.best.push_back(option.move);
  }
  return test;
}

Text TestKeeper::flaw() const {
  const Task stated = test();
  const std::size_t ticked = stated.best.size() + stated.avoid.size();
  if (ticked == 0) return msg("Tick at least one move.");
  const bool all = ticked == workspace_.session.gate.table().legal.list().size();
  return all ? msg("Every legal move is ticked, so this would test nothing.") : Text{};
}

void TestKeeper::ask_for_suite() {
  end();
  workspace_.files.ask_to_add(msg("Add the test to a suite"), suite_name_,
                              [this](const std::filesystem::path& suite) { add_to(suite); });
}

void TestKeeper::add_to(const std::filesystem::path& suite) {
  Session& session = workspace_.session;
  const Place& place = session.place;
  if (stamp_ != session.gate.stamp()) throw Error(msg("the table has moved on from that decision"));
  Record record = round_alone(session.gate.hand_out_record(), place.step(), place.line());
  if (const std::optional<MatchId> id = place.match_id()) {
    record.title = ui::say(msg("From match {0}, at {1}", *id, place.step()));
  }
  record.notes = notes_of(MoveTest{.at = record.history.length(), .task = test()});
  const std::string name = suite.filename().string();
  workspace_.notices.news(add_to_suite(suite, {record}) > 0
                              ? msg("Added to {0}. tric check puts its tests to a player.", name)
                              : msg("{0} has this test already.", name));
  suite_name_ = name;
}

}  // namespace tric
