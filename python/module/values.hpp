#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/match.hpp"
#include "engine/game/player_view.hpp"

// What passes between Python and the engine. Dicts go by way of the engine's JSON, so that they are
// the forms of the bot protocol and the commands, and are checked alike.
namespace tric::python {

namespace py = pybind11;

py::object loaded(const std::string& json);
PlayerView view_in(const py::object& view);
// Call it once, on import.
void prepare_move_lines();
Move move_in(const py::str& line);
py::list lines_of(const LegalMoves& legal);

// None gives none.
std::optional<std::uint64_t> seed_in(const py::object& seed);
std::uint64_t seed_or_any(const py::object& seed);
// Throws Error, which names it, unless the number is within its limits.
int within(const char* name, std::int64_t number, int least, int most);
Setup setup_in(int rounds, const std::string& game, const std::vector<std::string>& rules,
               const std::optional<std::vector<int>>& quotas);

// A new NumPy array. It is made by a call to NumPy and filled as a buffer, so one build of the
// module suits every NumPy, and needs none until then.
template <typename Item>
struct Array {
  explicit Array(const std::vector<std::size_t>& shape)
      : object(py::module_::import("numpy").attr("empty")(shape,
                                                          py::format_descriptor<Item>::format())),
        items(static_cast<Item*>(py::buffer(object).request(true).ptr)) {}

  py::object object;
  Item* items;
};

void bind_match(py::module_& module);
void bind_thinking(py::module_& module);
void bind_batch(py::module_& module);
void bind_decisions(py::module_& module);

}  // namespace tric::python
