#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <variant>

#include "engine/game/idea.hpp"
#include "engine/notation/record_reader.hpp"
#include "engine/study/wording.hpp"

// The one place where the text of a `note` is given a meaning. See docs/formats.md.
namespace tric {

// clang-format off
enum class NoteKey : std::uint8_t {
  title, rule, tip, idea, say, point, see, task, option, answer, accept, wrong, tried, reply,
  best, avoid, difficulty, maxim, exception, edge_case, question, expect,
  other,
};
// clang-format on
std::string_view keyword(NoteKey key);

enum class Difficulty : std::uint8_t { easy, medium, hard };
inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium,
                                             Difficulty::hard};
std::string_view keyword(Difficulty difficulty);

// A note KEY together with the notes KEY.cy, KEY.pl... that follow it.
struct TypedNote {
  NoteKey key = NoteKey::other;
  std::string written;  // the key as the record has it, less any language
  int step = 0;
  LineId line = main_line;
  Wording words;
  std::variant<std::monostate, int, Idea, CardSet, Seat, Move, Difficulty> value;
  Text fault;                        // why it makes no sense, which not every reader minds
  std::vector<std::size_t> indices;  // in Record::notes

  NoteError error(const Text& cause) const { return {indices.front(), cause}; }
  // Throws NoteError if it has a fault.
  template <typename Value>
  const Value& as() const {
    if (!fault.empty()) throw error(fault);
    return std::get<Value>(value);
  }
};

// In the record's order, without those that wait for a card that was undone.
std::vector<TypedNote> typed_notes(const Record& record);
// Throws NoteError for the first note that has a fault, or is none of `keys`.
void require_only(std::span<const TypedNote> notes, std::initializer_list<NoteKey> keys);

}  // namespace tric
