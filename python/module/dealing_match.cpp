#include "python/module/dealing_match.hpp"

#include "engine/notation/json_forms.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/words.hpp"
#include "python/module/long_call.hpp"
#include "python/module/values.hpp"

namespace tric::python {
namespace {

using namespace py::literals;

py::dict by_seat(const PerSeat<int>& numbers) {
  py::dict dict;
  for (const Seat seat : all_seats) dict[py::cast(keyword(seat))] = numbers[seat];
  return dict;
}

DealingMatch match_from_record(const std::string& text, std::optional<std::int64_t> at,
                               const py::object& seed) {
  Record record;
  unlocked([&](const auto&) { record = read_record(text); });
  if (at) {
    const History& history = record.history;
    int count = within("at", *at, 0, history.length());
    if (count < history.length() && !std::holds_alternative<Move>(history.step(count))) ++count;
    const std::optional<std::uint64_t> own_seed = record.seed;
    record = record.prefix(count);
    record.seed = own_seed;
  }
  if (!record.seed || !seed.is_none()) record.seed = seed_or_any(seed);
  return DealingMatch(std::move(record));
}

py::list results_of(const DealingMatch& match) {
  // Making a dict may run a finaliser, and so let another thread move.
  const std::vector<RoundResult> results = match.now().results();
  py::list list;
  for (const RoundResult& result : results) {
    list.append(py::dict("round"_a = result.number, "caller"_a = keyword(result.caller),
                         "contract"_a = keyword(result.contract), "taken"_a = by_seat(result.taken),
                         "points"_a = by_seat(result.points), "totals"_a = by_seat(result.totals)));
  }
  return list;
}

std::vector<std::string_view> winners_of(const DealingMatch& match) {
  std::vector<std::string_view> seats;
  for (const Seat seat : all_seats) {
    if (match.now().winners().contains(seat)) seats.push_back(keyword(seat));
  }
  return seats;
}

}  // namespace

void bind_match(py::module_& module) {
  using Self = const DealingMatch&;
  const auto copy = [](Self self) { return self; };
  const auto record = [](Self self) { return write_record(self.record()); };
  py::class_<DealingMatch>(module, "Match", "A match with all cards known, which deals by itself.")
      .def(py::init([](int rounds, const std::string& game, const std::vector<std::string>& rules,
                       const std::optional<std::vector<int>>& quotas, const py::object& seed) {
             return DealingMatch({.seed = seed_or_any(seed),
                                  .history = History(setup_in(rounds, game, rules, quotas))});
           }),
           "rounds"_a = Setup().rounds, "game"_a = "standard", py::kw_only(),
           "rules"_a = py::tuple(), "quotas"_a = py::none(), "seed"_a = py::none())
      .def_static("from_record", match_from_record, "text"_a, py::kw_only(), "at"_a = py::none(),
                  "seed"_a = py::none())
      .def_property_readonly("over", [](Self self) { return self.now().phase() == Phase::over; })
      .def_property_readonly("turn",
                             [](Self self) {
                               const std::optional<Seat> seat = self.now().turn();
                               return seat ? std::optional(keyword(*seat)) : std::nullopt;
                             })
      .def_property_readonly("phase", [](Self self) { return keyword(self.now().phase()); })
      .def_property_readonly("round", [](Self self) { return self.now().round_number(); })
      .def_property_readonly("steps", [](Self self) { return self.now().steps(); })
      .def_property_readonly("totals", [](Self self) { return by_seat(self.now().totals()); })
      .def_property_readonly("results", results_of)
      .def_property_readonly("winners", winners_of)
      .def("legal_moves", [](Self self) { return lines_of(self.now().legal()); })
      .def(
          "apply", [](DealingMatch& self, const py::str& move) { self.apply(move_in(move)); },
          "move"_a)
      .def(
          "view",
          [](Self self, std::string_view seat) {
            return loaded(view_to_json(part_view(self.now(), parse_seat(seat))));
          },
          "seat"_a)
      .def("table",
           [](Self self) { return loaded(table_to_json(self.record(), self.now().steps())); })
      .def("record", record)
      .def("clone", copy)
      .def("__copy__", copy)
      .def(
          "__deepcopy__", [](Self self, const py::object&) { return self; }, "memo"_a)
      .def(py::pickle(
          record, [](const std::string& text) { return match_from_record(text, {}, py::none()); }))
      .def("__repr__", [](Self self) {
        const Match& now = self.now();
        return "<tric.Match: round " + std::to_string(now.round_number()) + " of " +
               std::to_string(now.setup().rounds) + ", " + std::string(keyword(now.phase())) + '>';
      });
}

}  // namespace tric::python
