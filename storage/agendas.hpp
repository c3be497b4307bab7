#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/learners.hpp"

// Work that a learner is set, in order and with an end: a day's, or homework.
namespace tric {

// The first answer to one question.
struct FirstTry {
  std::string move;   // as in a record, or an option's number from 1; empty if they gave up
  std::string maxim;  // the keyword of the one that the question is about, if any
  bool right = false;

  bool operator==(const FirstTry&) const = default;
};

struct Score {
  int right = 0;
  int asked = 0;

  bool operator==(const Score&) const = default;
};

struct Item {
  enum class Kind : std::uint8_t { lesson, puzzle, mistake, drill, deal, round };

  Kind kind = Kind::lesson;
  // A lesson's or a deal's id, a puzzle's key, a drill's name. No agenda has an item twice.
  std::string subject;
  // The record of a lesson or a puzzle that is not built in. For a round that has been begun, the
  // key of its match.
  std::string text;
  std::optional<std::vector<FirstTry>> tries;  // once it is done
  bool skipped = false;

  bool is_open() const { return !tries && !skipped; }
  Score score() const;
  bool operator==(const Item&) const = default;
};

std::string_view keyword(Item::Kind kind);
std::optional<Item::Kind> item_kind_named(std::string_view word);

struct Agenda {
  std::string key;
  std::string title;  // a day's work has none
  std::vector<Item> items;

  std::optional<std::size_t> find(Item::Kind kind, std::string_view subject) const;
  std::optional<std::size_t> next() const;  // the first item that is open
  bool done() const { return !next(); }
  // Takes in what has been done in another copy. Where both have done an item, this one's stands.
  void absorb(const Agenda& other);
  bool operator==(const Agenda&) const = default;
};

// If the learner has one with that key, theirs absorbs it.
void keep_agenda(Database& db, const Learner& learner, const Agenda& agenda);
std::vector<Agenda> agendas_of(Database& db, const Learner& learner);  // the earliest first
// Those of another database, once its learners have been added.
void add_agendas(Database& into, Database& from);

}  // namespace tric
