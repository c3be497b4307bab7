#include <algorithm>
#include <map>
#include <utility>
#include <variant>

#include "engine/notation/dates.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/rules/games.hpp"
#include "engine/study/step_notes.hpp"
#include "engine/text/error.hpp"
#include "tool/panels/terms.hpp"
#include "tool/sheets/diagrams.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric {
namespace {

// By the number of steps before each.
std::map<int, Grade> mistakes_of(const MatchSheet& sheet, const SheetWork& work) {
  if (!sheet.with_mistakes) return {};
  std::optional<Review> review = sheet.review;
  if (!review || review->steps < sheet.steps) {
    review = review_match(sheet.record.history.prefix(sheet.steps), {.stop = work.stop,
                                                                     .progress = work.progress,
                                                                     .threads = work.threads,
                                                                     .seat = sheet.viewer.seat()});
  }
  if (!review) throw Error(msg("the review was stopped"));
  std::map<int, Grade> mistakes;
  for (const Grade& grade : review->grades) {
    if (grade.verdict != Verdict::fine && grade.step <= sheet.steps &&
        sheet.viewer.sees(grade.seat)) {
      mistakes.emplace(grade.at(), grade);
    }
  }
  return mistakes;
}

Text decision_place(const PartRound& round) {
  switch (round.phase()) {
    case Phase::contract: return msg("Contract");
    case Phase::exchange:
    case Phase::give_back: return msg("Exchange");
    case Phase::discard: return msg("The discard");
    default: return msg("Trick {0}", round.finished_tricks().size() + 1);
  }
}

Text note_place(const PartRound& round) {
  if (!round.trick().empty() || round.finished_tricks().empty()) return decision_place(round);
  return msg("After trick {0}", round.finished_tricks().size());
}

// Up to the end of the round in which it begins.
Text branch_moves(const Line& line) {
  std::vector<Text> moves;
  for (const Step& step : line.steps) {
    const auto* move = std::get_if<Move>(&step);
    moves.push_back(move != nullptr ? label(*move) : verbatim("…"));
    if (move == nullptr) break;
  }
  return joined(moves, ", ");
}

class MatchWriter {
 public:
  MatchWriter(const MatchSheet& sheet, Language language, std::map<int, Grade> mistakes)
      : sheet_(sheet),
        history_(sheet.record.history),
        pen_(language, sheet.record.names()),
        mistakes_(std::move(mistakes)) {
    // As in the window: nobody can tell what words give away.
    for (StepNote& note : step_notes(sheet.record)) {
      if (sheet.viewer.sees_all() || (note.seen_as && sheet.viewer.sees(*note.seen_as))) {
        notes_[note.step] += note_words(note);
      }
    }
    if (sheet.viewer.sees_all()) add_branches();
  }

  std::string write() {
    Match match(history_.setup());
    Html rounds;
    for (int index = 0; index < sheet_.steps; ++index) {
      const Step& step = history_.step(index);
      if (index > 0 && !std::holds_alternative<Move>(step)) rounds += finish_round(match);
      if (mistakes_.contains(index)) add_mistake(match.round(), mistakes_.at(index));
      match.apply(step);
      if (!notes_.contains(index + 1)) continue;
      remarks_ += remark(margin(note_place(match.round()), index + 1), notes_.at(index + 1));
    }
    rounds +=
        sheet_.steps > 0 ? finish_round(match) : pen_("p", msg("No cards have been dealt yet."));
    const std::string& title = sheet_.record.title;
    return pen_.sheet(title.empty() ? players() : verbatim(title), subtitle(),
                      summary(match) + rounds);
  }

 private:
  static Text players() {
    return joined({verbatim(Seat::south), verbatim(Seat::west), verbatim(Seat::east)}, ", ");
  }

  Text subtitle() const {
    const Record& record = sheet_.record;
    const std::optional<Seat> seat = sheet_.viewer.seat();
    constexpr std::size_t day_length = 10;
    return dotted({record.title.empty() ? Text() : players(),
                   record.date ? verbatim(to_string(*record.date).substr(0, day_length)) : Text(),
                   msg("Rules: {0}", label(history_.setup().rules)),
                   sheet_.steps < history_.length() ? msg("up to step {0}", sheet_.steps) : Text(),
                   seat ? msg("only what {0} may know", *seat) : Text()});
  }

  Html summary(const Match& match) const {
    Html summary;
    if (match.phase() == Phase::over) summary += pen_("h3", outcome(match));
    if (match.results().size() > 1) summary += scores(match.results());
    if (sheet_.steps == 0) return summary;
    const bool dealt = !match.round().is_position();
    const bool on_six = dealt && seen_at_call(history_.setup().rules) == first_seen;
    Text marks;
    if (sheet_.with_mistakes) {
      marks = mistakes_.empty() ? msg("The review found no mistake.")
                                : msg("?! marks an inaccuracy, ? a mistake and ?? a blunder.");
    }
    return summary +
           pen_("p class=key", joined({on_six ? msg("The first six cards are underlined.") : Text(),
                                       trick_key(), marks}));
  }

  Html scores(const std::vector<RoundResult>& results) const {
    Html head = pen_("th class=name", msg("Round")) + pen_("th", msg("Caller")) +
                pen_("th", msg("Contract"));
    for (const Seat seat : all_seats) head += Html("th", pen_("b", verbatim(seat)));
    Html rows;
    for (const RoundResult& result : results) {
      Html row = pen_("td class=name", verbatim(result.number)) +
                 pen_("td", verbatim(result.caller)) + pen_("td", contract_label(result.contract));
      for (const Seat seat : all_seats) row += pen_("td", verbatim(Signed{result.points[seat]}));
      rows += Html("tr", row);
    }
    Html totals = pen_("th class=name colspan=3", msg("Total"));
    for (const int total : results.back().totals) totals += pen_("th", verbatim(Signed{total}));
    return {"table class=grid",
            Html("thead", Html("tr", head)) + Html("tbody", rows + Html("tr", totals))};
  }

  Html margin(const Text& place, int step) const {
    return pen_(place) + pen_("small", msg("step {0}", step));
  }

  Html note_words(const StepNote& note) const {
    const Html words = pen_("p", verbatim(note.in(keyword(pen_.language()))));
    return note.rings.empty() ? words : words + Html("p", card_row(pen_, note.rings, note.rings));
  }

  // Each stands where it leaves the main line, itself or through its parents.
  void add_branches() {
    std::map<LineId, int> leaves;
    for (const Line& line : history_.lines()) {
      Html words = pen_("p", verbatim(line.comment));
      if (line.id == main_line) {
        if (!words.empty()) notes_[1] = words + notes_[1];
        continue;
      }
      const int step = line.parent == main_line ? std::max(line.fork, 1) : leaves.at(line.parent);
      leaves[line.id] = step;
      if (step >= sheet_.steps && sheet_.steps < history_.length()) continue;
      for (const StepNote& note : step_notes(sheet_.record, line.id)) {
        if (note.line == line.id) words += note_words(note);
      }
      const Text start = line.parent == main_line
                             ? Text()
                             : dotted({msg("Branch {0}", line.parent), msg("step {0}", line.fork)});
      const Text name = joined({start, msg("Branch {0}", line.id)}, " → ");
      notes_[step] += Html("p", pen_("b", name) + Html(" ") + pen_(branch_moves(line))) + words;
    }
  }

  void add_mistake(const PartRound& before, const Grade& grade) {
    if (grade.move.kind == Move::Kind::play) verdicts_[grade.move.card().index()] = grade.verdict;
    const Html held = pen_("b", verbatim(grade.seat)) + Html("\u2003") +
                      card_row(pen_, before.known_seen_hand(grade.seat).cards);
    remarks_ += Html("div class='remark mistake'",
                     Html("div", margin(decision_place(before), grade.at())) +
                         Html("div", Html("p", held) + pen_("p", grade_words(grade))));
  }

  Html dealt_hand(const PartRound& round, const SeenTable& table, Seat seat) const {
    const Deal& deal = round.deal();
    const int size = round.is_position() ? deal.hands[seat].size() : hand_size;
    const bool on_six = !round.is_position() && seen_at_call(round.rules()) == first_seen;
    HandBox box{.seat = seat, .cards = {.backs = size}};
    const SeenSeat& seen = table.seats[seat];
    box.about =
        dotted({seen.role, table.contract == Contract::no_tricks ? msg("limit {0}", seen.quota)
                                                                 : msg("quota {0}", seen.quota)});
    if (round.is_position()) {
      const auto won = std::ranges::count(round.finished_tricks(), seat, [&](const Trick& trick) {
        return trick.winner(*table.contract);
      });
      box.about = progress_of(table, seat, static_cast<int>(won));
    }
    if (sheet_.viewer.sees(seat)) {
      const bool only_six = on_six && !table.contract && !sheet_.viewer.sees_all();
      const CardSet faces = only_six ? deal.first_six[seat] : deal.hands[seat];
      box.cards = {faces, size - faces.size(), (only_six ? first_seen : size) - faces.size()};
      if (on_six) box.underlined = deal.first_six[seat];
    }
    return hand_box(pen_, box);
  }

  Html result_line(const Text& name, const std::function<TextArg(Seat)>& value) const {
    std::vector<Text> parts;
    parts.reserve(seat_count);
    for (const Seat seat : all_seats) {
      parts.push_back(make_text("{0} {1}", "", {seat, value(seat)}));
    }
    return pen_("b", name) + Html(" ") + pen_(joined(parts, ", ")) + Html("\u2003");
  }

  Html finish_round(const Match& match) {
    const PartRound& round = match.round();
    const SeenTable table(match, sheet_.viewer);
    Html hands;
    for (const Seat seat : all_seats) hands += dealt_hand(round, table, seat);
    Html top = pen_("h2", round_heading(table)) + Html("div class=hands", hands) +
               before_play(pen_, table);
    if (table.contract) {
      top += trick_grid(pen_, round.finished_tricks(), table.trick, *table.contract,
                        {.verdicts = verdicts_});
    }
    if (table.result) {
      const RoundResult& result = *table.result;
      top += Html("p", result_line(msg("Tricks"), [&](Seat seat) { return result.taken[seat]; }) +
                           result_line(msg("Points"),
                                       [&](Seat seat) { return Signed{result.points[seat]}; }));
    }
    Html all = Html("div class=whole", top) + std::exchange(remarks_, {});
    verdicts_.clear();
    if (table.turn) {
      const bool moved = std::holds_alternative<Move>(history_.step(match.steps() - 1));
      all += Html("div class='round whole'", pen_("h3", msg("{0} is to move.", *table.turn)) +
                                                 (moved ? hands_now(pen_, table) : Html()));
    }
    return {"section class=round", all};
  }

  const MatchSheet& sheet_;
  const History& history_;
  Pen pen_;
  std::map<int, Grade> mistakes_;
  std::map<int, Html> notes_;        // by their step
  Html remarks_;                     // these two are of the round being written
  std::map<int, Verdict> verdicts_;  // by the index of a card
};

}  // namespace

std::string match_sheet(const MatchSheet& sheet, Language language, const SheetWork& work) {
  return MatchWriter(sheet, language, mistakes_of(sheet, work)).write();
}

}  // namespace tric
