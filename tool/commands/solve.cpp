#include <chrono>

#include "engine/solver/solve_all.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

std::string range_cell(TrickRange range) {
  return range.exact() ? std::to_string(range.least)
                       : std::to_string(range.least) + ".." + std::to_string(range.most);
}

Json range_json(TrickRange range) {
  return range.exact() ? Json(range.least) : Json::array({range.least, range.most});
}

// What was asked for, and what is known of it.
struct SolveReport {
  std::vector<Seat> seats;
  Solution solution;
  double ms = 0;

  bool exact() const {
    return std::ranges::all_of(seats, [&](Seat seat) { return solution.tricks[seat].exact(); }) &&
           std::ranges::all_of(solution.cards, &TrickRange::exact, &CardValue::tricks);
  }
};

Json solution_json(const SolveReport& report) {
  Json tricks;
  for (const Seat seat : report.seats)
    tricks[keyword(seat)] = range_json(report.solution.tricks[seat]);
  Json moves = Json::object();
  for (const CardValue& value : report.solution.cards)
    moves[to_string(value.card)] = range_json(value.tricks);
  return {{"tricks", tricks},
          {"moves", moves},
          {"exact", report.exact()},
          {"nodes", report.solution.nodes},
          {"ms", rounded(report.ms, 3)}};
}

// The cards of each value on one row, the best first.
std::vector<std::vector<std::string>> card_rows(const Voice& voice, const PartRound& round,
                                                std::vector<CardValue> cards) {
  const int sign = round.contract() == Contract::no_tricks ? 1 : -1;
  std::ranges::stable_sort(cards, {}, [sign](const CardValue& value) {
    return std::pair(sign * value.tricks.least, sign * value.tricks.most);
  });
  std::vector<std::vector<std::string>> rows{{voice(msg("Tricks")), voice(msg("Cards"))}};
  CardSet alike;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    alike.add(cards[i].card);
    if (i + 1 < cards.size() && cards[i + 1].tricks == cards[i].tricks) continue;
    rows.push_back({range_cell(cards[i].tricks), to_string(std::exchange(alike, {}))});
  }
  return rows;
}

void print_solution(const Console& console, const Voice& voice, const PartRound& round,
                    const SolveReport& report) {
  console.print(
      msg("With all cards open, and the other two playing against it, each seat ends with:"));
  std::vector<std::vector<std::string>> rows{
      {voice(msg("Seat")), voice(msg("Tricks")),
       voice(round.contract() == Contract::no_tricks ? msg("Limit") : msg("Quota"))}};
  for (const Seat seat : report.seats) {
    rows.push_back({voice(verbatim(seat)), range_cell(report.solution.tricks[seat]),
                    std::to_string(round.quota(seat))});
  }
  console.print_table(rows, "lrr");
  if (!report.solution.cards.empty()) {
    console.print("");
    console.print(voice(msg("{0} is to play, and after each card ends with:", *round.turn())));
    console.print_table(card_rows(voice, round, report.solution.cards), "rl");
  }
  console.print("");
  console.print(msg("Nodes: {0}. Time: {1} ms.", report.solution.nodes, Decimal{report.ms}));
}

class SolveCommand : public Command {
 public:
  About about() const override {
    return {msg("Finds the exact tricks of each seat and each card, with all cards open."),
            "tric solve samples/short-match.358 --at 12"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options.seat("--seat", seat_, msg("Solve only for this seat, on one thread"));
    options.number("--memory", megabytes_, 1, 16384,
                   msg("The most memory to use, in MB (default: 256)"));
  }

  void run(const Console& console) override {
    const Record record = source_.load(console);
    const int count = source_.steps(record);
    const Match match = record.history.at(count);
    if (match.phase() != Phase::play) {
      throw Error(
          msg("no card is to be played after step {0}; choose another step with --at", count));
    }
    const std::optional<CardPlay> play = match.round().open_play();
    if (!play) throw Error(unknown_hands());
    const Voice voice = console.voice(record.names());
    const auto start = std::chrono::steady_clock::now();
    SolveReport report = solve(console, voice, *play);
    report.ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    console.progress({});
    if (console.json) {
      console.print_json(solution_json(report));
    } else {
      print_solution(console, voice, match.round(), report);
    }
    if (!report.exact()) throw Error(msg("the search was stopped, so some values are only ranges"));
  }

 private:
  SolveReport solve(const Console& console, const Voice& voice, const CardPlay& play) const {
    SolveReport report{{all_seats.begin(), all_seats.end()}};
    if (seat_) report.seats = {*seat_};
    const auto show = [&](const Solution& so_far) {
      std::vector<Text> parts;
      for (const Seat seat : report.seats) {
        parts.push_back(verbatim(voice(verbatim(seat)) + ' ' + range_cell(so_far.tricks[seat])));
      }
      if (!so_far.cards.empty()) {
        const auto done =
            std::ranges::count_if(so_far.cards, &TrickRange::exact, &CardValue::tricks);
        parts.push_back(msg("cards solved: {0} of {1}", done, so_far.cards.size()));
      }
      console.progress(joined(parts, ", "));
    };
    const std::size_t bytes = std::min<std::size_t>(megabytes_, SIZE_MAX >> 20U) << 20U;
    Solution& solution = report.solution;
    if (!seat_) {
      solution = solve_all(play, {interrupt_token(), bytes, core_count(), show});
      return report;
    }
    TrickRange& tricks = solution.tricks[*seat_];
    Solver solver(bytes);
    tricks = solver.solve(play, *seat_, {interrupt_token()}, [&](TrickRange range) {
      tricks = range;
      show(solution);
    });
    solution.nodes = solver.nodes();
    return report;
  }

  Source source_;
  std::optional<Seat> seat_;
  int megabytes_ = static_cast<int>(default_solver_bytes >> 20U);
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace tric
