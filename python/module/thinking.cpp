#include <mutex>

#include "engine/ai/analysis.hpp"
#include "engine/ai/player_spec.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/words.hpp"
#include "engine/review/grade_json.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/review/whole_round.hpp"
#include "engine/solver/solver.hpp"
#include "engine/text/error.hpp"
#include "python/module/dealing_match.hpp"
#include "python/module/long_call.hpp"
#include "python/module/values.hpp"

namespace tric::python {
namespace {

using namespace py::literals;

// An engine object serves one thread at a time, so each call borrows one that is idle.
template <typename Thing>
class Pool {
 public:
  template <typename Make, typename Use>
  void lend(const Make& make, const Use& use) {
    std::unique_ptr<Thing> thing;
    if (const std::lock_guard lock(mutex_); !idle_.empty()) {
      thing = std::move(idle_.back());
      idle_.pop_back();
    }
    if (!thing) thing = make();
    use(*thing);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(thing));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Thing>> idle_;
};

class SharedPlayer {
 public:
  explicit SharedPlayer(const std::string& name) : spec_(parse_player(name)) {
    if (!spec_.weights.empty()) {
      const py::object path = py::module_::import("pathlib").attr("Path")(spec_.weights);
      weights_ = path.attr("read_bytes")().cast<std::string>();
    }
    run([](Player&, const auto&) {});  // refuses a human, a `cmd:` and unsound weights at once
  }

  std::string name() const { return to_string(spec_); }
  void run(const std::function<void(Player&, const std::stop_token&)>& work) {
    const auto make = [this] {
      return spec_.weights.empty() ? make_player(spec_) : make_player(spec_, weights_);
    };
    const auto call = spec_.kind == PlayerSpec::Kind::expert ? interruptibly : unlocked;
    call([&](const std::stop_token& stop) {
      players_.lend(make, [&](Player& player) { work(player, stop); });
    });
  }

 private:
  PlayerSpec spec_;
  std::string weights_;
  Pool<Player> players_;
};

py::object decide(SharedPlayer& shared, const py::object& dict) {
  const PlayerView view = view_in(dict);
  std::string reply;
  shared.run([&](Player& player, const std::stop_token& stop) {
    reply = reply_to_json(player.decide(view, {.stop = stop}));
  });
  return loaded(reply);
}

py::object play_out(SharedPlayer& shared, const DealingMatch& start,
                    const std::optional<py::str>& first) {
  Match match = start.now();
  Json moves = Json::array();
  const auto make = [&](const Move& move) {
    match.apply(move);
    moves.push_back(to_string(move));
  };
  if (first) make(move_in(*first));
  shared.run([&](Player& player, const std::stop_token& stop) {
    while (match.turn() && !stop.stop_requested()) {
      const LegalMoves legal = match.legal();
      make(legal.forced() ? legal.list().front()
                          : player.decide(view_of(match, *match.turn()), {.stop = stop}).move);
    }
  });
  const PartRound& round = match.round();
  return loaded(dumped({{"moves", moves}, {"taken", round.taken()}, {"points", round.points()}}));
}

std::vector<DealingMatch> samples(const py::object& dict, std::int64_t count,
                                  const py::object& seed, bool infer) {
  PlayerView view = view_in(dict);
  view.seed = seed_in(seed).value_or(view.seed);
  const int wanted = within("count", count, 0, 100'000);
  std::vector<DealingMatch> worlds;
  unlocked([&](const auto&) {
    Rng later_deals(view.seed);
    for (History& round :
         sampled_rounds(view, wanted, infer ? ai::every_inference : ai::Inferences())) {
      worlds.emplace_back(Record{.seed = later_deals.next() >> 11U, .history = std::move(round)});
    }
  });
  return worlds;
}

py::object beliefs(const py::object& dict) {
  const PlayerView view = view_in(dict);
  Json chances = Json::object();
  unlocked([&](const auto&) {
    for (const CardBelief& belief : belief_map(view)) chances[to_string(belief.card)] = belief.held;
  });
  return loaded(dumped(chances));
}

CardPlay open_cards(const DealingMatch& match) {
  if (match.now().phase() != Phase::play) {
    throw py::value_error("the solver needs a round in the play phase, not in \"" +
                          std::string(keyword(match.now().phase())) + '"');
  }
  if (const auto play = match.now().round().open_play()) return *play;
  throw Error(unknown_hands());
}

void with_solver(Pool<Solver>& solvers,
                 const std::function<void(Solver&, const SolveLimits&)>& work) {
  interruptibly([&](const std::stop_token& stop) {
    solvers.lend([] { return std::make_unique<Solver>(); },
                 [&](Solver& solver) { work(solver, {.stop = stop}); });
  });
}

int solved_tricks(Pool<Solver>& solvers, const DealingMatch& match, std::string_view name) {
  const CardPlay play = open_cards(match);
  const Seat seat = parse_seat(name);
  int tricks = 0;
  with_solver(solvers, [&](Solver& solver, const SolveLimits& limits) {
    tricks = solver.solve(play, seat, limits).least;
  });
  return tricks;
}

py::dict solved_moves(Pool<Solver>& solvers, const DealingMatch& match) {
  const CardPlay play = open_cards(match);
  std::vector<CardValue> values;
  with_solver(solvers, [&](Solver& solver, const SolveLimits& limits) {
    values = solver.solve_cards(play, limits);
  });
  py::dict moves;
  for (const CardValue& value : values) {
    moves[py::str(to_string(Move::play(value.card)))] = value.tricks.least;
  }
  return moves;
}

py::object grade(const DealingMatch& match, const py::str& line, std::int64_t effort) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): another thread may move meanwhile
  const Match before = match.now();
  const Move move = move_in(line);
  if (const auto refused = before.refusal(move)) throw Error(refused->text);
  const int work = within("effort", effort, 1, max_effort);
  std::optional<Grade> found;
  interruptibly([&](const std::stop_token& stop) { found = grade_move(before, move, stop, work); });
  return found ? loaded(dumped(grade_json(*found, {}))) : py::none();
}

py::object review(const DealingMatch& match, std::int64_t effort, std::int64_t threads) {
  const History history = match.record().history;
  ReviewOptions options{.threads = within("threads", threads, 0, 256),
                        .effort = within("effort", effort, 1, max_effort)};
  Json grades = Json::array();
  interruptibly([&](const std::stop_token& stop) {
    options.stop = stop;
    const Review found = review_match(history, options).value_or(Review());
    for (const Grade& each : found.grades) grades.push_back(grade_json(each, {}));
  });
  return loaded(dumped(grades));
}

}  // namespace

void bind_thinking(py::module_& module) {
  py::class_<SharedPlayer>(module, "Player", "A built-in player, named as on the command line.")
      .def(py::init<const std::string&>(), "name"_a)
      .def_property_readonly("name", &SharedPlayer::name)
      .def("decide", decide, "view"_a)
      .def("play_out", play_out, "match"_a, "move"_a = py::none())
      .def(py::pickle([](const SharedPlayer& self) { return self.name(); },
                      [](const std::string& name) { return std::make_unique<SharedPlayer>(name); }))
      .def("__repr__",
           [](const SharedPlayer& self) { return "<tric.Player: " + self.name() + '>'; });
  py::class_<Pool<Solver>>(module, "Solver", "Exact tricks with all cards open.")
      .def(py::init<>())
      .def("tricks", solved_tricks, "match"_a, "seat"_a)
      .def("moves", solved_moves, "match"_a);
  module.def("samples", samples, "view"_a, "count"_a, "seed"_a = py::none(), py::kw_only(),
             "infer"_a = false);
  module.def(
      "sample",
      [](const py::object& view, const py::object& seed, bool infer) {
        return samples(view, 1, seed, infer).front();
      },
      "view"_a, "seed"_a = py::none(), py::kw_only(), "infer"_a = false);
  module.def("beliefs", beliefs, "view"_a);
  module.def("grade", grade, "match"_a, "move"_a, py::kw_only(),
             "effort"_a = default_review_effort);
  module.def("review", review, "match"_a, py::kw_only(), "effort"_a = default_review_effort,
             "threads"_a = 0);
}

}  // namespace tric::python
