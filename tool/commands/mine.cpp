#include <algorithm>
#include <filesystem>
#include <random>

#include "engine/ai/analysis.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/study/deal_mining.hpp"
#include "engine/text/unicode.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

constexpr int default_puzzle_count = 20;

Phase phase_named(const std::string& word) {
  for (const Phase phase :
       {Phase::contract, Phase::exchange, Phase::give_back, Phase::discard, Phase::play}) {
    if (keyword(phase) == word) return phase;
  }
  throw Error(msg("a phase is contract, exchange, return, discard or play"));
}

class MineCommand : public Command {
 public:
  About about() const override {
    return {msg("Finds puzzles in computer matches, or checks puzzles again."),
            "tric mine --count 10 --seed 7 -o puzzles.358"};
  }

  void declare(Options& options) override {
    options.text("-o,--output", "FILE", output_, msg("The file to write the puzzles to"));
    options.number("--count", count_, 1, max_records_at_once,
                   msg("How many to find (default: {0})", default_puzzle_count));
    options.seed(seed_, msg("Gives the matches and the sampled deals (default: a new one)"));
    options.number("--effort", mining_.effort, 1, max_effort,
                   msg("The work for each search (default: {0})", default_mining_effort));
    options.add("--phase", "NAME",
                msg("Only in this phase: contract, exchange, return, discard or play"),
                [this](const std::string& word) { mining_.phase = phase_named(word); });
    options.flag("--easy", mining_.easy, msg("Only puzzles that the novice solves"));
    options.flag("--deals", deals_,
                 msg("Find whole rounds to play, each with two to four puzzles for South"));
    options.rules(rules_);
    options.texts("--recheck", "FILE", rechecked_,
                  msg("Find none, but check this file's puzzles again; -o gets those that hold"));
    reading_.declare(options);
  }

  void run(const Console& console) override {
    if (output_.empty() && rechecked_.empty()) throw UsageError(msg("name a file with -o"));
    if (!rechecked_.empty() && !rules_.empty())
      throw UsageError(msg("a puzzle is checked again under its own rules"));
    if (deals_ && (mining_.phase || !rechecked_.empty()))
      throw UsageError(msg("--deals goes with neither --phase nor --recheck"));
    if (mining_.easy && (deals_ || !rechecked_.empty()))
      throw UsageError(msg("--easy goes with neither --deals nor --recheck"));
    mining_.seed = seed_ ? *seed_ : std::random_device()();
    mining_.stop = interrupt_token();
    // A fault shows before the long work, and what is there stays untouched.
    if (can_rewrite()) const AtomicFile writable(output_);
    if (rechecked_.empty()) {
      mine(console);
    } else {
      recheck(console);
    }
    console.progress({});
    // A second look that was cut short has not seen all that holds.
    const bool cut_short = mining_.stop.stop_requested() && !rechecked_.empty();
    if (!output_.empty() && kept_ > 0 && !cut_short) write_file(output_, records_);
    report(console);
    if (mining_.stop.stop_requested()) throw Error(msg("the search was stopped"));
    if (failed_ == 0) return;
    throw Error(msg_n("{0} puzzle does not hold", "{0} puzzles do not hold", failed_));
  }

 private:
  // A pipe or a device can be written only once.
  bool can_rewrite() const {
    std::error_code unknown;
    return !output_.empty() && !std::filesystem::is_other(output_, unknown);
  }

  void keep(const std::string& record) { records_ += (records_.empty() ? "" : "\n") + record; }

  void count(const Puzzle& puzzle) {
    ++kept_;
    ++by_difficulty_[static_cast<std::size_t>(puzzle.difficulty)];
  }

  // The file is whole after each puzzle, so a stop loses none.
  void mine(const Console& console) {
    const RuleSet rules = rules_.applied_to({});
    if (const std::vector<Text> found = problems(rules); !found.empty())
      throw UsageError(found.front());
    if (deals_) return mine_whole_rounds(rules, console);
    mine_puzzles(count_, rules, mining_, [&](const Puzzle& puzzle) {
      keep(write_puzzle(puzzle));
      count(puzzle);
      if (can_rewrite()) write_file(output_, records_);
      console.progress(msg("puzzles found: {0} of {1}", kept_, count_));
    });
  }

  void mine_whole_rounds(const RuleSet& rules, const Console& console) {
    int deals = 0;
    mine_deals(count_, rules, mining_, [&](const Record& deal, const std::vector<Puzzle>& puzzles) {
      keep(write_record(deal));
      for (const Puzzle& puzzle : puzzles) count(puzzle);
      if (can_rewrite()) write_file(output_, records_);
      console.progress(msg("deals found: {0} of {1}", ++deals, count_));
    });
  }

  void recheck(const Console& console) {
    std::vector<std::pair<std::string, std::vector<TestedRecord>>> files;
    for (const std::string& file : rechecked_) {
      const std::string name = input_name(file);
      files.emplace_back(name, read_move_tests(read_input(file), name, reading_.options(console)));
      std::size_t puzzles = 0;
      for (TestedRecord& tested : files.back().second) {
        std::erase_if(tested.tests, [](const MoveTest& test) { return test.task.best.empty(); });
        puzzles += tested.tests.size();
      }
      if (puzzles == 0) throw Error(msg("{0} holds no test", printable(name)));
    }
    for (auto& [name, records] : files) {
      int place = 0;
      for (TestedRecord& tested : records) {
        const int kept_before = kept_;
        for (const MoveTest& test : tested.tests) {
          console.progress(msg("puzzles checked: {0}", kept_ + failed_));
          const bool holds = look_again(tested.record, test);
          if (mining_.stop.stop_requested()) return;
          ++place;
          if (holds) continue;
          ++failed_;
          console.warn(msg("{0}: in puzzle {1}, {2} is not clearly best, or no idea explains it",
                           printable(name), place, to_string(test.task.best.front())));
        }
        if (kept_ > kept_before || tested.tests.empty()) keep(write_record(tested.record));
      }
    }
  }

  bool look_again(Record& record, const MoveTest& test) {
    const std::optional<Puzzle> again =
        proven_puzzle(round_before(record.history, test.at, test.line), mining_, test.task.avoid);
    const auto is_right = [&](const Move& move) { return again->is_right(move); };
    if (!again || !std::ranges::all_of(test.task.best, is_right)) {
      withdraw(record, test);
      return false;
    }
    restate(record, test, *again);
    count(*again);
    return true;
  }

  void report(const Console& console) const {
    if (!console.json) {
      return console.print(msg("Puzzles: {0} (easy {1}, medium {2}, hard {3}), with the seed {4}.",
                               kept_, by_difficulty_[0], by_difficulty_[1], by_difficulty_[2],
                               std::to_string(mining_.seed)));
    }
    Json json{{"puzzles", kept_}, {"failed", failed_}, {"seed", mining_.seed}};
    for (const Difficulty difficulty : all_difficulties) {
      json[keyword(difficulty)] = by_difficulty_[static_cast<std::size_t>(difficulty)];
    }
    console.print_json(json);
  }

  std::string output_;
  int count_ = default_puzzle_count;
  bool deals_ = false;
  std::optional<std::uint64_t> seed_;
  MiningOptions mining_;
  RuleChoice rules_;
  std::vector<std::string> rechecked_;
  Reading reading_;

  std::string records_;
  int kept_ = 0;
  int failed_ = 0;
  std::array<int, all_difficulties.size()> by_difficulty_{};
};

}  // namespace

std::unique_ptr<Command> make_mine_command() { return std::make_unique<MineCommand>(); }

}  // namespace tric
