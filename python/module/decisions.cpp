#include <atomic>
#include <cmath>
#include <limits>

#include "engine/ai/analysis.hpp"
#include "engine/review/grading.hpp"
#include "engine/solver/parallel.hpp"
#include "python/module/dealing_match.hpp"
#include "python/module/encoding.hpp"
#include "python/module/long_call.hpp"
#include "python/module/values.hpp"

namespace tric::python {
namespace {

using namespace py::literals;

constexpr float not_known = std::numeric_limits<float>::quiet_NaN();

// An unforced decision, which is one row or, in the discard, four.
struct Exported {
  std::size_t match = 0;
  int at = 0;
  std::size_t row = 0;
};

struct DecisionArrays {
  explicit DecisionArrays(std::size_t rows)
      : observations({rows, observation_size}),
        masks({rows, action_count}),
        actions({rows}),
        values({rows, action_count}),
        points({rows}),
        totals({rows}),
        seats({rows}),
        matches({rows}),
        at({rows}) {}

  Array<std::int8_t> observations;
  Array<bool> masks;
  Array<std::int64_t> actions;
  Array<float> values;
  Array<float> points;
  Array<float> totals;
  Array<std::int8_t> seats;
  Array<std::int64_t> matches;
  Array<std::int64_t> at;
};

std::size_t rows_for(const Move& move) { return move.kind == Move::Kind::discard ? kitty_size : 1; }

// A card of a discard is worth what the best discard is that has it and those already picked.
void write_values(const ActedMatch& acted, const Decision& decision, float* values) {
  std::fill_n(values, action_count, not_known);
  for (const Candidate& candidate : decision.candidates) {
    const auto note = [&](int action) {
      values[action] = std::fmax(values[action], static_cast<float>(candidate.value.value()));
    };
    if (candidate.move.kind != Move::Kind::discard) {
      note(acted.action_for(candidate.move));
    } else if (candidate.move.cards.contains(acted.picked())) {
      for (const Card card : candidate.move.cards - acted.picked()) note(number_of(card));
    }
  }
}

class DecisionExport {
 public:
  DecisionExport(std::vector<History> histories, int effort)
      : histories_(std::move(histories)), effort_(effort) {}

  std::size_t count_rows(const std::stop_token& stop) {
    std::size_t rows = 0;
    for (std::size_t index = 0; index < histories_.size() && !stop.stop_requested(); ++index) {
      Match match(histories_[index].setup());
      for (const Step& step : histories_[index].line(main_line).steps) {
        if (const auto* move = std::get_if<Move>(&step); move && can_grade(match, *move)) {
          decisions_.push_back({index, match.steps(), rows});
          rows += rows_for(*move);
        }
        match.apply(step);
      }
    }
    return rows;
  }

  // Any number of threads may run this at once. Each replays a match only forwards.
  void fill(const DecisionArrays& arrays, const std::stop_token& stop) {
    std::optional<ActedMatch> acted;
    std::size_t replayed = 0;
    for (std::size_t job = next_++; job < decisions_.size() && !stop.stop_requested();
         job = next_++) {
      const Exported& decision = decisions_[job];
      const History& history = histories_[decision.match];
      if (!acted || replayed != decision.match) acted.emplace(history.setup());
      replayed = decision.match;
      while (acted->match().steps() < decision.at) {
        acted->apply(history.step(acted->match().steps()));
      }
      write(decision, *acted, arrays, stop);
    }
  }

 private:
  void write(const Exported& decision, ActedMatch& acted, const DecisionArrays& arrays,
             const std::stop_token& stop) const {
    const History& history = histories_[decision.match];
    const Match& end = history.end();
    const Move move = std::get<Move>(history.step(decision.at));
    const Seat seat = *acted.match().turn();
    const auto round =
        static_cast<std::size_t>(acted.match().round_number() - end.setup().first_round);
    const Decision valued =
        effort_ == 0 ? Decision()
                     : analyse(view_of(acted.match(), seat), {effort_, {move}}, {.stop = stop});
    for (std::size_t row = decision.row; row < decision.row + rows_for(move); ++row) {
      acted.observe(arrays.observations.items + row * observation_size,
                    arrays.masks.items + row * action_count);
      write_values(acted, valued, arrays.values.items + row * action_count);
      arrays.points.items[row] = round < end.results().size()
                                     ? static_cast<float>(end.results()[round].points[seat])
                                     : not_known;
      arrays.totals.items[row] =
          end.phase() == Phase::over ? static_cast<float>(end.totals()[seat]) : not_known;
      arrays.seats.items[row] = static_cast<std::int8_t>(seat);
      arrays.matches.items[row] = static_cast<std::int64_t>(decision.match);
      arrays.at.items[row] = decision.at;
      const int action = acted.action_for(move);
      arrays.actions.items[row] = action;
      acted.act(action);
    }
  }

  std::vector<History> histories_;
  int effort_;
  std::vector<Exported> decisions_;
  std::atomic<std::size_t> next_ = 0;
};

py::dict decisions(const py::iterable& matches, std::int64_t effort, std::int64_t threads) {
  const int workers = thread_count(within("threads", threads, 0, 256));
  const int work = within("effort", effort, 0, max_effort);
  std::vector<History> histories;
  for (const py::handle match : matches) {
    if (!py::isinstance<DealingMatch>(match)) {
      throw py::type_error("each of the matches must be a tric.Match; see Match.from_record");
    }
    histories.push_back(match.cast<const DealingMatch&>().record().history);
  }
  DecisionExport job(std::move(histories), work);
  std::size_t rows = 0;
  interruptibly([&](const std::stop_token& stop) { rows = job.count_rows(stop); });
  const DecisionArrays arrays(rows);
  interruptibly(
      [&](const std::stop_token& stop) { on_threads(workers, [&] { job.fill(arrays, stop); }); });
  return py::dict("observations"_a = arrays.observations.object, "masks"_a = arrays.masks.object,
                  "actions"_a = arrays.actions.object, "values"_a = arrays.values.object,
                  "points"_a = arrays.points.object, "totals"_a = arrays.totals.object,
                  "seats"_a = arrays.seats.object, "matches"_a = arrays.matches.object,
                  "at"_a = arrays.at.object);
}

}  // namespace

void bind_decisions(py::module_& module) {
  module.def("decisions", decisions, "matches"_a, py::kw_only(), "effort"_a = 10, "threads"_a = 0);
}

}  // namespace tric::python
