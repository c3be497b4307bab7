#include <mutex>

#include "python/module/dealing_match.hpp"
#include "python/module/encoding.hpp"
#include "python/module/long_call.hpp"
#include "python/module/values.hpp"

namespace tric::python {
namespace {

using namespace py::literals;

struct BatchArrays {
  explicit BatchArrays(std::size_t size)
      : observations({size, observation_size}),
        masks({size, action_count}),
        seats({size}),
        rewards({size, seat_count}),
        done({size}) {
    std::fill_n(rewards.items, size * seat_count, 0.0F);
    std::fill_n(done.items, size, false);
  }
  py::dict dict() const {
    return py::dict("observations"_a = observations.object, "masks"_a = masks.object,
                    "seats"_a = seats.object, "rewards"_a = rewards.object, "done"_a = done.object);
  }

  Array<std::int8_t> observations;
  Array<bool> masks;
  Array<std::int8_t> seats;
  Array<float> rewards;
  Array<bool> done;
};

// Many matches that step together. One that ends gives its place to a new one.
class Batch {
 public:
  Batch(int size, const Setup& setup, std::uint64_t seed) : setup_(setup), rng_(mix_seed(seed, 0)) {
    tables_.reserve(static_cast<std::size_t>(size));
    for (int index = 0; index < size; ++index) {
      tables_.push_back({ActedMatch(setup), seed++, {}});
      deal(tables_.back());
    }
  }

  std::size_t size() const { return tables_.size(); }

  py::dict observe() {
    const BatchArrays arrays(size());
    alone([&] {
      for (std::size_t index = 0; index < size(); ++index) observe(index, arrays);
    });
    return arrays.dict();
  }

  py::dict step(const py::object& given) {
    const std::vector<std::int64_t> actions = actions_in(given);
    const BatchArrays arrays(size());
    alone([&] {
      for (std::size_t index = 0; index < size(); ++index) {
        if (tables_[index].acted.allows(actions[index])) continue;
        throw py::value_error("action " + std::to_string(actions[index]) +
                              " is not legal in match " + std::to_string(index) + " of the batch");
      }
      for (std::size_t index = 0; index < size(); ++index) {
        act(index, static_cast<int>(actions[index]), arrays);
        observe(index, arrays);
      }
    });
    return arrays.dict();
  }

  py::object random_actions() {
    const Array<std::int64_t> actions({size()});
    alone([&] {
      for (std::size_t index = 0; index < size(); ++index) {
        actions.items[index] = tables_[index].acted.random_action(rng_);
      }
    });
    return actions.object;
  }

  DealingMatch match(std::size_t index) {
    std::optional<DealingMatch> found;
    alone([&] {
      const Table& table = tables_.at(index);
      found.emplace(Record{.seed = table.seed, .history = History(setup_)});
      for (const Move& move : table.moves) found->apply(move);
    });
    return std::move(*found);
  }

 private:
  struct Table {
    ActedMatch acted;
    std::uint64_t seed;
    std::vector<Move> moves;
  };

  void alone(const std::function<void()>& work) {
    unlocked([&](const auto&) {
      const std::lock_guard lock(mutex_);
      work();
    });
  }

  std::vector<std::int64_t> actions_in(const py::object& given) const {
    const py::object array = py::module_::import("numpy").attr("asarray")(given);
    const std::string kind = py::str(array.attr("dtype").attr("kind"));
    if ((kind != "i" && kind != "u") ||
        !py::make_tuple(size()).equal(py::tuple(array.attr("shape")))) {
      throw py::value_error(
          py::str("the batch needs {} whole numbers, one a match, not {} of shape {}")
              .format(size(), array.attr("dtype"), array.attr("shape")));
    }
    const py::buffer_info plain = py::buffer(array.attr("astype")("int64", "C")).request();
    const auto* const first = static_cast<const std::int64_t*>(plain.ptr);
    return {first, first + size()};
  }

  static void deal(Table& table) {
    table.acted.apply(seeded_deal(table.seed, table.acted.match().next_round_number()));
  }

  void act(std::size_t index, int action, const BatchArrays& arrays) {
    Table& table = tables_[index];
    if (const std::optional<Move> move = table.acted.act(action)) table.moves.push_back(*move);
    const Match& now = table.acted.match();
    if (now.turn()) return;
    std::ranges::copy(now.results().back().points, arrays.rewards.items + index * seat_count);
    if (now.phase() == Phase::over) {
      arrays.done.items[index] = true;
      table.acted = ActedMatch(setup_);
      table.seed += size();
      table.moves.clear();
    }
    deal(table);
  }

  void observe(std::size_t index, const BatchArrays& arrays) const {
    const ActedMatch& acted = tables_[index].acted;
    acted.observe(arrays.observations.items + index * observation_size,
                  arrays.masks.items + index * action_count);
    arrays.seats.items[index] = static_cast<std::int8_t>(*acted.match().turn());
  }

  const Setup setup_;
  std::mutex mutex_;  // guards the rest, and is taken only without the interpreter's lock
  Rng rng_;
  std::vector<Table> tables_;
};

void add_layout(py::module_& module) {
  std::vector<std::string> cards;
  for (const Card card : CardSet::pack()) cards.push_back(to_string(card));
  std::vector<std::string> actions = cards;
  for (const char* side : {" left", " right"}) {
    for (const std::string& card : cards) actions.push_back("give " + card + side);
  }
  actions.push_back(to_string(Move::stop()));
  for (const Contract contract : all_contracts) actions.push_back(to_string(Move::call(contract)));
  py::dict slices;
  py::ssize_t start = 0;
  for (const Feature& feature : features) {
    slices[py::cast(feature.name)] = py::slice(start, start + feature.size, 1);
    start += feature.size;
  }
  module.attr("SEATS") =
      py::make_tuple(keyword(Seat::south), keyword(Seat::west), keyword(Seat::east));
  module.attr("CARDS") = py::tuple(py::cast(cards));
  module.attr("ACTIONS") = py::tuple(py::cast(actions));
  module.attr("FEATURES") = slices;
}

}  // namespace

void bind_batch(py::module_& module) {
  add_layout(module);
  py::class_<Batch>(module, "Batch", "Many matches that step in one call, as NumPy arrays.")
      .def(py::init([](std::int64_t size, int rounds, const std::string& game,
                       const std::vector<std::string>& rules,
                       const std::optional<std::vector<int>>& quotas, const py::object& seed) {
             return std::make_unique<Batch>(within("size", size, 1, 1'000'000),
                                            setup_in(rounds, game, rules, quotas),
                                            seed_or_any(seed));
           }),
           "size"_a, "rounds"_a = Setup().rounds, "game"_a = "standard", py::kw_only(),
           "rules"_a = py::tuple(), "quotas"_a = py::none(), "seed"_a = py::none())
      .def("__len__", &Batch::size)
      .def("observe", [](Batch& self) { return self.observe(); })
      .def("step", &Batch::step, "actions"_a)
      .def("random_actions", &Batch::random_actions)
      .def(
          "match",
          [](Batch& self, std::int64_t index) {
            const int last = static_cast<int>(self.size()) - 1;
            return self.match(static_cast<std::size_t>(within("index", index, 0, last)));
          },
          "index"_a);
}

}  // namespace tric::python
