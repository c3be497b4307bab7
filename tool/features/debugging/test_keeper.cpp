#include "tool/features/debugging/test_keeper.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "engine/ai/analysis.hpp"
#include "engine/ideas/equal_moves.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/record_writer.hpp"
#include "tool/bots/kept_play.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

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

// False if the file has that test already.
bool add_record(const std::filesystem::path& suite, const Record& record) {
  std::error_code unknown;
  std::string bytes = std::filesystem::exists(suite, unknown) ? read_file(suite) : "";
  const std::string name = suite.filename().string();
  if (bytes.find('\0') != std::string::npos) {
    throw Error(msg("{0} is not UTF-8 text, so a test can't be added to it", name));
  }
  if (!bytes.empty()) bytes += bytes.ends_with('\n') ? "\n" : "\n\n";
  bytes += write_record(record);
  const std::vector<TestedRecord> all = read_move_tests(bytes, name);
  const auto same = [&](const TestedRecord& other) {
    return other.record.history == record.history && other.tests == all.back().tests;
  };
  if (std::ranges::count_if(all, same) > 1) return false;
  write_file(suite, bytes);
  return true;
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

MoveTest TestKeeper::test() const {
  MoveTest test;
  for (const Option& option : options_) {
    if (avoids_ && option.avoid) test.avoid.push_back(option.move);
    if (!avoids_ && option.best) test.best.push_back(option.move);
  }
  return test;
}

Text TestKeeper::flaw() const {
  const MoveTest stated = test();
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
    record.title = say(msg("From match {0}, at {1}", *id, place.step()));
  }
  MoveTest stated = test();
  stated.at = record.history.length();
  record.notes = notes_of(stated);
  const std::string name = suite.filename().string();
  workspace_.notices.news(add_record(suite, record)
                              ? msg("Added to {0}. tric check puts its tests to a player.", name)
                              : msg("{0} has this test already.", name));
  suite_name_ = name;
}

void draw_test_dialog(ReadOnly<TestKeeper> keeper, const Gate& gate) {
  if (!keeper->choosing()) return;
  const std::vector<TestKeeper::Option>& options = keeper->options();
  const Phase phase = gate.table().phase;
  const int columns = phase == Phase::play || phase == Phase::give_back ? 3 : 2;
  const auto rows_for = [columns](std::size_t moves) {
    return (static_cast<int>(moves) + columns - 1) / columns;
  };
  // Its size is set before the options come, so that the buttons keep still.
  const int room = phase == Phase::discard ? 9 : rows_for(gate.table().legal.list().size());
  const Dialog dialog("keep", msg("Keep as a test"), 720,
                      196 + 28 * static_cast<float>(std::min(room, 9)));
  if (dialog.just_opened()) focus("keep/add");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 12);
  Rect mode = area.cut_top(30, 10);
  mode.cut_left(text(mode, msg("To pass, a player must choose:")), 12);
  if (const auto picked = choice("keep/mode", mode, {msg("one of these"), msg("none of these")},
                                 keeper->avoids() ? 1 : 0)) {
    keeper.later(&TestKeeper::set_avoids, picked == 1);
  }
  text(area.cut_bottom(18, 6),
       options.empty() ? msg("Thinking…")
                       : msg("Beside each move is what the expert thinks it loses."),
       {Font::small, colour::muted});
  {
    const int rows = rows_for(options.size());
    const Scroll list("keep/list", area, static_cast<float>(rows) * 28);
    int index = 0;
    for (const TestKeeper::Option& option : options) {
      Rect cell = list.content().column(index / rows, columns, 12);
      cell = cell.cut_top(28).moved(0, static_cast<float>(index++ % rows) * 28);
      bool ticked = keeper->avoids() ? option.avoid : option.best;
      const Words name = label(option.move);
      const Rect box =
          cell.cut_left(std::max(width_of(name) + 30, columns == 3 ? 64.0F : 170.0F), 4);
      if (checkbox("keep/" + to_string(option.move), box, name, ticked)) {
        keeper.later(&TestKeeper::toggle, option.move);
      }
      const Text made = option.move == gate.move_made() ? msg("the move made") : Text{};
      text(cell, joined({verbatim(shown_loss(option.loss)), made}, " · "),
           {Font::small, made.empty() ? colour::muted : colour::accent});
    }
  }
  const Text flaw = keeper->flaw();
  if (button_right("keep/add", buttons, msg("Add to a suite…"),
                   flaw.empty() ? Look::primary : Look::disabled)) {
    keeper.later(&TestKeeper::ask_for_suite);
  }
  if (button_right("keep/cancel", buttons, msg("Cancel")) || dialog.dismissed()) {
    keeper.later(&TestKeeper::end);
  }
  if (!options.empty()) text(buttons, flaw, {Font::small, colour::warning});
}

}  // namespace tric
