#include <algorithm>

#include "engine/study/move_test.hpp"
#include "engine/text/unicode.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

// One test, and what the player made of it.
struct TestRun {
  std::string file;
  int record = 0;  // its place in the file, from 1
  int line = 0;    // where that begins
  MoveTest test;
  PlayerView view;
  Move move;

  bool ok() const { return test.task.is_right(view, move); }
};

Text complaint_about(const TestRun& run) {
  std::vector<Text> wanted;
  for (const Move& move : run.test.task.best) wanted.push_back(verbatim(to_string(move)));
  const std::string made = to_string(run.move);
  return located(run.file, run.line,
                 wanted.empty() ? msg("record {0}, at {1}: {2} is to be avoided", run.record,
                                      run.test.at, made)
                                : msg("record {0}, at {1}: {2}, but the best is {3}", run.record,
                                      run.test.at, made, joined(wanted, " / ")));
}

Json check_json(const std::vector<TestRun>& runs, std::size_t passed) {
  Json json{{"passed", passed}, {"failed", runs.size() - passed}};
  for (const TestRun& run : runs) {
    Json& test = json["tests"].emplace_back(Json{{"file", run.file},
                                                 {"record", run.record},
                                                 {"at", run.test.at},
                                                 {"move", to_string(run.move)},
                                                 {"ok", run.ok()},
                                                 {"idea", keyword_or_null(run.test.idea)}});
    if (run.test.line != main_line) test["branch"] = run.test.line;
  }
  return json;
}

class CheckCommand : public Command {
 public:
  About about() const override {
    return {msg("Puts the tests and puzzles in some records to a player."),
            "tric check samples/puzzles/*.358 --bot novice"};
  }

  void declare(Options& options) override {
    options.texts("FILE", "", files_, msg("Files of one or more records, or - for standard input"))
        .required();
    options.player("--bot", bot_, msg("The player to ask (default: expert)"));
    reading_.declare(options);
  }

  void run(const Console& console) override {
    std::vector<TestRun> runs = all_tests(console);
    bot_.for_the_match = false;  // a test is judged by points
    const std::unique_ptr<Player> player = start_player(bot_);
    std::size_t done = 0;
    for (TestRun& run : runs) {
      console.progress(msg("tests run: {0} of {1}", done++, runs.size()));
      run.move = player->decide(run.view, {.stop = interrupt_token()}).move;
      if (interrupt_token().stop_requested()) throw Error(msg("the search was stopped"));
    }
    console.progress({});
    const auto passed = static_cast<std::size_t>(std::ranges::count_if(runs, &TestRun::ok));
    if (console.json) {
      console.print_json(check_json(runs, passed));
    } else {
      for (const TestRun& run : runs) {
        if (!run.ok()) console.print(complaint_about(run));
      }
      console.print(msg("Passed: {0}. Failed: {1}.", passed, runs.size() - passed));
    }
    if (passed < runs.size()) {
      throw Error(msg_n("{0} test failed", "{0} tests failed",
                        static_cast<std::int64_t>(runs.size() - passed)));
    }
  }

 private:
  // Every file is read before the first test is run, so that a fault shows at once.
  std::vector<TestRun> all_tests(const Console& console) const {
    std::vector<TestRun> runs;
    for (const std::string& file : files_) {
      const std::size_t before = runs.size();
      const std::string name = input_name(file);
      int place = 0;
      for (const TestedRecord& tested :
           read_move_tests(read_input(file), name, reading_.options(console))) {
        ++place;
        for (const MoveTest& test : tested.tests) {
          const Match match = tested.record.history.at(test.at, test.line);
          const std::optional<PlayerView> view = part_view(match, match.turn().value()).whole();
          if (!view) throw Error(located(name, tested.line, unknown_view(*match.turn())));
          runs.push_back({name, place, tested.line, test, *view});
        }
      }
      if (runs.size() == before) console.warn(msg("{0} holds no test", printable(name)));
    }
    if (runs.empty()) throw Error(msg("a test is a line such as \"note best play 9C\""));
    return runs;
  }

  std::vector<std::string> files_;
  PlayerSpec bot_;
  Reading reading_;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace tric
