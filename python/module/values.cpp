#include "python/module/values.hpp"

#include <cstring>
#include <random>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"

namespace tric::python {
namespace {

// The record line of every move but the discards, made once. They last as long as the process.
class MoveLines {
 public:
  MoveLines() {
    for (const Contract contract : all_contracts) add(Move::call(contract));
    add(Move::stop());
    for (const Card card : CardSet::pack()) {
      add(Move::play(card));
      add(Move::give_back(card));
      for (const Seat seat : all_seats) add(Move::give(card, seat));
    }
  }

  const py::object& line(const Move& move) const { return lines_[slot(move)]; }
  std::optional<Move> find(const py::str& line) const {
    PyObject* const found = PyDict_GetItem(slots_.ptr(), line.ptr());
    return found == nullptr ? std::nullopt : std::optional(moves_[PyLong_AsSize_t(found)]);
  }

 private:
  static constexpr std::size_t kinds = 6;
  static constexpr std::size_t slots = kinds * seat_count * 64;

  static std::size_t slot(const Move& move) {
    const int what = move.cards.any() ? move.card().index() : static_cast<int>(move.contract);
    const int sort = static_cast<int>(move.kind) * seat_count + static_cast<int>(move.receiver);
    return static_cast<std::size_t>(sort) * 64 + static_cast<std::size_t>(what);
  }
  void add(const Move& move) {
    moves_[slot(move)] = move;
    lines_[slot(move)] = py::str(to_string(move));
    slots_[line(move)] = slot(move);
  }

  std::array<Move, slots> moves_;
  std::array<py::object, slots> lines_;
  py::dict slots_;
};

const MoveLines& move_lines() {
  static const auto* const lines = new MoveLines;
  return *lines;
}

// Most of a random match's time goes here, so each line is the one before with a card changed.
py::list discard_lines(CardSet hand) {
  const std::vector<Card> cards = sorted(hand);
  const std::size_t size = cards.size();
  const std::string names = to_string(hand);
  std::string line = to_string(Move::discard({cards[0], cards[1], cards[2], cards[3]}));
  constexpr std::size_t width = 3;  // of a card and its space
  const auto put = [&](std::size_t place, std::size_t card) {
    std::memcpy(&line[line.size() + 1 - (kitty_size - place) * width], &names[card * width], 2);
  };
  py::list lines(size * (size - 1) * (size - 2) * (size - 3) / 24);
  Py_ssize_t count = 0;
  for (std::size_t a = 0; a < size; ++a) {
    put(0, a);
    for (std::size_t b = a + 1; b < size; ++b) {
      put(1, b);
      for (std::size_t c = b + 1; c < size; ++c) {
        put(2, c);
        for (std::size_t d = c + 1; d < size; ++d) {
          put(3, d);
          PyObject* const text = PyUnicode_New(std::ssize(line), 127);
          if (text == nullptr) throw py::error_already_set();
          std::memcpy(PyUnicode_1BYTE_DATA(text), line.data(), line.size());
          PyList_SET_ITEM(lines.ptr(), count++, text);
        }
      }
    }
  }
  return lines;
}

template <typename Read>
auto argument(const char* name, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(msg("\"{0}\" is wrong: {1}", name, error.text()));
  }
}

}  // namespace

py::object loaded(const std::string& json) {
  return py::module_::import("json").attr("loads")(json);
}

PlayerView view_in(const py::object& view) {
  return view_from_json(py::module_::import("json").attr("dumps")(view).cast<std::string>());
}

void prepare_move_lines() { move_lines(); }

Move move_in(const py::str& line) {
  if (const std::optional<Move> known = move_lines().find(line)) return *known;
  return parse_move(std::string(line));
}

py::list lines_of(const LegalMoves& legal) {
  if (legal.phase == Phase::discard && legal.any()) return discard_lines(legal.cards);
  const std::vector<Move> moves = legal.list();
  py::list lines(moves.size());
  Py_ssize_t count = 0;
  for (const Move& move : moves) {
    PyList_SET_ITEM(lines.ptr(), count++, move_lines().line(move).inc_ref().ptr());
  }
  return lines;
}

std::optional<std::uint64_t> seed_in(const py::object& seed) {
  if (seed.is_none()) return std::nullopt;
  const std::string digits = py::str(py::module_::import("operator").attr("index")(seed));
  return argument("seed", [&] { return parse_seed(digits); });
}

std::uint64_t seed_or_any(const py::object& seed) {
  return seed.is_none() ? std::random_device()() : *seed_in(seed);
}

int within(const char* name, std::int64_t number, int least, int most) {
  return static_cast<int>(
      argument(name, [&] { return parse_number(std::to_string(number), least, most); }));
}

Setup setup_in(int rounds, const std::string& game, const std::vector<std::string>& rules,
               const std::optional<std::vector<int>>& quotas) {
  RuleChoice choice{.game = parse_game(game)};
  for (const std::string& rule : rules) choice.added.add(parse_house_rule(rule));
  if (quotas) {
    std::string words;
    for (const int quota : *quotas) words += std::to_string(quota) + ' ';
    choice.quotas = argument("quotas", [&] { return parse_quotas(words); });
  }
  const Setup setup{.rounds = rounds, .rules = choice.applied_to({})};
  if (const std::vector<Text> found = problems(setup); !found.empty()) throw Error(found.front());
  return setup;
}

}  // namespace tric::python
