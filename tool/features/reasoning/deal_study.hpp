#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/ai/deal_figures.hpp"
#include "tool/features/reasoning/cell_replay.hpp"
#include "tool/session/session.hpp"

namespace tric {

// What the user wants of a decision's deals.
struct DealQuestion {
  std::vector<Wish> wishes;
  std::optional<Move> one;  // the two that are compared; by default the best, and the next
  std::optional<Move> other;
  bool sorted = false;  // by their gap
  bool every_cell = false;
  std::vector<Move> added;

  bool operator==(const DealQuestion&) const = default;
};

// All that is drawn of them, so that a frame has nothing to add up.
struct DealAnswer {
  std::string player;
  DealTable table;
  DealQuestion question;
  std::size_t skipped = 0;
  Rows rows;  // that meet the wishes, as they are listed
  double share = 1;
  MovePair pair;  // the same twice, if there is only one move
  std::vector<MoveFigures> figures;
  std::vector<TellingCard> telling;
  std::vector<CardBelief> beliefs;
  std::vector<std::size_t> charted;
  ValueCourse course;
};

// The deals behind the decision that is shown. It works only while it is open, only from the
// mover's view, and closes when the gate's stamp changes.
class DealStudy {
 public:
  explicit DealStudy(Session& session) : session_(session) {}

  // Call in each frame, with the search's decision at the place shown if that is known yet.
  void update(const Decision* decision);

  bool is_open() const { return stamp_ == session_.gate.stamp(); }
  // Changes each time that it is opened.
  int opening() const { return opening_; }
  // `other` is set against the best move.
  void open(const std::optional<Move>& other);
  void close();

  // Null until the first. It stays while the next is worked out.
  const DealAnswer* answer() const { return is_open() ? answer_.get() : nullptr; }
  std::optional<double> progress() const;
  const std::optional<Text>& failure() const { return work_.failure(); }

  const DealQuestion& question() const { return question_; }
  void compare(const Move& one, const Move& other, bool sorted);
  void play_skipped(bool all) { question_.every_cell = all; }
  void add_move(const Move& move);
  // It takes the place of any wish that it contradicts.
  void wish(const Wish& wish);
  void drop(const Wish& wish) { std::erase(question_.wishes, wish); }
  // In turn: the opponent on the left holds it, the one on the right does, and no wish. One
  // who can't hold it is passed over.
  void cycle(Card card);

  // One that was skipped has a result once it has been opened, but counts in no figure.
  std::optional<DealTable::Cell> cell(std::size_t row, std::size_t column) const;
  const CellReplay* replay() const { return is_open() && replay_ ? &*replay_ : nullptr; }
  void open_cell(std::size_t row, std::size_t column);
  void seek(int step);
  void close_cell() { replay_.reset(); }
  // Puts the play-out on the table as a match of its own.
  void open_as_match();

 private:
  struct Report {
    std::shared_ptr<const DealAnswer> answer;
    double done = 0;
  };

  void start();

  Session& session_;
  std::optional<std::int64_t> stamp_;
  int opening_ = 0;
  std::optional<Decision> decision_;
  bool redraws_ = false;  // the answer is of an earlier decision
  DealQuestion question_;
  DealQuestion asked_;
  std::shared_ptr<const DealAnswer> answer_;
  std::map<std::pair<std::size_t, std::size_t>, DealTable::Cell> opened_;
  std::optional<CellReplay> replay_;
  Background<Report> work_;
};

}  // namespace tric
