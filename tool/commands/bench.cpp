#include <atomic>
#include <chrono>

#include "engine/fit/fit_ordering.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/solver/solver.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

constexpr std::uint64_t bench_seed = 853;

template <typename Work>
double ms_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

CardPlay bench_deal(Contract contract, int number) {
  return {.hands = seeded_deal(bench_seed, number).hands, .contract = contract};
}

double play_outs_a_second() {
  constexpr int deals = 600;
  constexpr int each = 1000;
  Rng rng(bench_seed);
  const double ms = ms_for([&] {
    for (int deal = 0; deal < deals; ++deal) {
      const CardPlay play =
          bench_deal(all_contracts[static_cast<std::size_t>(deal) % all_contracts.size()], deal);
      for (int i = 0; i < each; ++i) random_play_out(play, rng);
    }
  });
  return deals * each * 1000 / ms;
}

// The slowest step of a whole match. Each is the best of three, to leave out the system's hiccups.
double worst_seek_ms() {
  History history;
  const std::unique_ptr<Player> player = make_player({PlayerSpec::Kind::random});
  play_match(history, {{player.get(), player.get(), player.get()}}, bench_seed);
  double worst = 0;
  for (int step = 0; step <= history.length(); ++step) {
    const auto seek = [&] { return ms_for([&] { history.at(step); }); };
    worst = std::max(worst, std::min({seek(), seek(), seek()}));
  }
  return worst;
}

struct SolverRun {
  Contract contract;
  int deals = 0;
  std::uint64_t nodes = 0;
  double mean_ms = 0;
  double median_ms = 0;

  std::string_view key() const { return has_trumps(contract) ? "trumps" : keyword(contract); }
};

// One seat of each whole deal, each with a new solver.
SolverRun run_solver(Contract contract, int deals) {
  SolverRun run{contract, deals};
  std::vector<double> times;
  for (int deal = 0; deal < deals; ++deal) {
    times.push_back(ms_for([&] {
      Solver solver;
      solver.tricks(bench_deal(contract, deal), static_cast<Seat>(deal % seat_count));
      run.nodes += solver.nodes();
    }));
    run.mean_ms += times.back() / deals;
  }
  std::ranges::sort(times);
  run.median_ms = (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
  return run;
}

struct BenchFigures {
  std::int64_t play_outs = 0;
  double seek_ms = 0;
  std::vector<SolverRun> runs;
  std::uint64_t signature = 0;
};

Json bench_json(const BenchFigures& figures) {
  Json runs = Json::object();
  for (const SolverRun& run : figures.runs) {
    runs[run.key()] = {{"deals", run.deals},
                       {"nodes", run.nodes},
                       {"mean_ms", rounded(run.mean_ms, 3)},
                       {"median_ms", rounded(run.median_ms, 3)}};
  }
  return {{"play_outs_per_second", figures.play_outs},
          {"worst_seek_ms", rounded(figures.seek_ms, 4)},
          {"solver", runs},
          {"signature", figures.signature}};
}

void print_bench(const Console& console, const BenchFigures& figures) {
  const Voice voice = console.voice();
  console.print(msg("Random play-outs a second, on one core: {0}", figures.play_outs));
  console.print(msg("Slowest seek in an 18-round match: {0} µs", Decimal{figures.seek_ms * 1000}));
  console.print("");
  std::vector<std::vector<std::string>> rows{{voice(msg("Solver")), voice(msg("Deals")),
                                              voice(msg("Nodes")), voice(msg("Mean ms")),
                                              voice(msg("Median ms"))}};
  for (const SolverRun& run : figures.runs) {
    rows.push_back({voice(has_trumps(run.contract) ? msg("Trumps") : verbatim(run.contract)),
                    std::to_string(run.deals), std::to_string(run.nodes),
                    figure(voice, run.mean_ms), figure(voice, run.median_ms)});
  }
  console.print_table(rows, "lrrrr");
  console.print("");
  console.print(msg("Signature: {0}", figures.signature));
}

void write_ordering(const std::string& path) {
  AtomicFile file(path);
  const auto ordering = std::make_unique<solving::Ordering>();
  std::atomic<std::size_t> next = 0;
  on_threads(std::min(core_count(), static_cast<int>(solving::all_kinds.size())), [&] {
    for (std::size_t i = next++; i < solving::all_kinds.size(); i = next++) {
      solving::fit_ordering(solving::all_kinds[i], {}, *ordering);
    }
  });
  file.write(solving::weights_with(*ordering));
  file.commit();
}

class BenchCommand : public Command {
 public:
  About about() const override {
    return {msg("Measures the speed of play-outs, of seeking and of the solver."),
            "tric bench --deals 100"};
  }

  void declare(Options& options) override {
    options.number(
        "--deals", deals_, 1, 100'000,
        msg("Deals to solve in each kind of contract; in No tricks, a fifth (default: 10)"));
    options.text("--fit-ordering", "FILE", ordering_file_,
                 msg("Instead, fit the solver's move order again, which takes minutes"));
  }

  void run(const Console& console) override {
    if (!ordering_file_.empty()) return write_ordering(ordering_file_);
    const BenchFigures figures = measure();
    if (console.json) return console.print_json(bench_json(figures));
    print_bench(console, figures);
  }

 private:
  BenchFigures measure() const {
    BenchFigures figures{
        static_cast<std::int64_t>(play_outs_a_second()),
        worst_seek_ms(),
        {run_solver(Contract::spades, deals_), run_solver(Contract::no_trump, deals_),
         run_solver(Contract::no_tricks, (deals_ + 4) / 5)}};
    for (const SolverRun& run : figures.runs) figures.signature += run.nodes;
    return figures;
  }

  int deals_ = 10;
  std::string ordering_file_;
};

}  // namespace

std::unique_ptr<Command> make_bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace tric
