#include <algorithm>
#include <limits>

#include "engine/game/idea.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/review/grade_json.hpp"
#include "engine/review/level.hpp"
#include "engine/review/reviewer.hpp"
#include "engine/review/summary.hpp"
#include "storage/match_keeping.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/source.hpp"
#include "tool/panels/terms.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

using ReviewRows = std::vector<std::vector<std::string>>;
using Levels = PerSeat<std::optional<Level>>;

std::string open_cell(std::optional<int> tricks, const char* unknown) {
  return tricks ? std::to_string(*tricks) : unknown;
}

// Skill and luck come from the losses of all three seats, so they need the `whole` table.
Json summary_json(const PlayerSummary& summary, const std::optional<Level>& level, bool whole) {
  Json json{{"loss", rounded(summary.all.loss, 3)}};
  for (std::size_t i = 0; i < graded_phases.size(); ++i) {
    json["loss_by_phase"][keyword(graded_phases[i])] = rounded(summary.by_phase[i].loss, 3);
  }
  json["worst"] = Json::array();
  for (const Grade& grade : summary.worst) json["worst"].push_back(grade.step);
  json["points"] = summary.points;
  json["level"] = level ? Json(rounded(level->points, 2)) : Json();
  json["level_range"] = level ? Json(rounded(level->range, 2)) : Json();
  if (!whole) return json;
  json.update({{"skill", rounded(summary.skill, 3)},
               {"luck", rounded(summary.luck, 3)},
               {"rounds", Json::array()}});
  for (const RoundSplit& split : summary.rounds) {
    json["rounds"].push_back({{"round", split.round},
                              {"points", split.points},
                              {"skill", rounded(split.skill, 3)},
                              {"luck", rounded(split.luck, 3)}});
  }
  return json;
}

Json review_json(const Review& review, const PerSeat<PlayerSummary>& summaries,
                 const Levels& levels, const std::vector<Seat>& seats, const Voice& voice) {
  Json json{{"decisions", Json::array()}};
  for (const Grade& grade : review.grades) json["decisions"].push_back(grade_json(grade, voice));
  for (const Seat seat : seats) {
    json["players"][keyword(seat)] =
        summary_json(summaries[seat], levels[seat], seats.size() == seat_count);
  }
  return json;
}

void print_grades(const Console& console, const Voice& voice, const std::vector<Grade>& grades) {
  ReviewRows rows{{voice(msg("column|At")), voice(msg("Round")), voice(msg("Seat")),
                   voice(msg("Move")), voice(msg("Best")), voice(msg("Loss")),
                   voice(msg("Open cards")), ""}};
  for (const Grade& grade : grades) {
    const bool open = grade.open_tricks || grade.best_open_tricks;
    rows.push_back(
        {std::to_string(grade.at()), std::to_string(grade.round), voice(verbatim(grade.seat)),
         to_string(grade.move), to_string(grade.best),
         loss_figure(voice, grade.loss) + " ±" + figure(voice, grade.margin),
         open ? open_cell(grade.open_tricks, "?") + " / " + open_cell(grade.best_open_tricks, "?")
              : "",
         grade.verdict == Verdict::fine ? "" : voice(verdict_name(grade.verdict))});
  }
  console.print_table(rows, "rrlllrrl");
  for (const Grade& grade : grades) {
    if (grade.why.empty()) continue;
    console.print("");
    console.print(voice(msg("At {0}, {1}: {2}", grade.at(), grade.seat, grade.why)));
  }
}

void print_summaries(const Console& console, const Voice& voice,
                     const PerSeat<PlayerSummary>& summaries, const std::vector<Seat>& seats) {
  ReviewRows rows{{""}};
  for (const Seat seat : seats) rows[0].push_back(voice(verbatim(seat)));
  const auto add_row = [&](const Text& name, const auto& cell) {
    auto& row = rows.emplace_back(1, voice(name));
    for (const Seat seat : seats) row.push_back(cell(summaries[seat]));
  };
  using Of = const PlayerSummary&;
  add_row(msg("Decisions"), [](Of s) { return std::to_string(s.all.decisions); });
  for (const Verdict verdict : {Verdict::inaccuracy, Verdict::mistake, Verdict::blunder}) {
    add_row(verdict_name(verdict),
            [&](Of s) { return std::to_string(s.verdicts[static_cast<std::size_t>(verdict)]); });
  }
  add_row(msg("Loss"), [&](Of s) { return figure(voice, s.all.loss); });
  for (std::size_t i = 0; i < graded_phases.size(); ++i) {
    add_row(verbatim("  " + voice(phase_name(graded_phases[i]))),
            [&](Of s) { return figure(voice, s.by_phase[i].loss); });
  }
  add_row(msg("Points"), [&](Of s) { return voice(verbatim(Signed{s.points})); });
  if (seats.size() == seat_count) {
    add_row(msg("Skill"), [&](Of s) { return figure(voice, s.skill, true); });
    add_row(msg("Luck"), [&](Of s) { return figure(voice, s.luck, true); });
  }
  console.print_table(rows, "lrrr");
}

class ReviewCommand : public Command {
 public:
  About about() const override {
    return {msg("Grades every unforced decision by the points that it was expected to lose."),
            "tric review samples/short-match.358"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    options.rules(source_.rules);
    options.flag("--all", all_, msg("List every decision, and not only each player's worst three"));
    options.seat("--seat", options_.seat, msg("Grade only this seat's decisions"));
    options.number("--branch", options_.line, 1, std::numeric_limits<LineId>::max(),
                   msg("Grade this branch, from the start of the record"));
    options.number("--effort", options_.effort, 1, 10'000,
                   msg("The work for each search (default: {0})", default_review_effort));
  }

  void run(const Console& console) override {
    const Record record = source_.load(console);
    options_.stop = interrupt_token();
    options_.threads = core_count();
    options_.progress = [&](int done, int total) {
      console.progress(msg("decisions graded: {0} of {1}", done, total));
    };
    const std::optional<Review> review = review_match(record.history, options_);
    console.progress({});
    if (!review) throw Error(msg("the review was stopped"));
    if (source_.match && options_.line == main_line) grade_first_attempts(console, *review);
    print(console, record, *review);
    if (!source_.match || options_.seat) return;
    Database db(console.database());
    save_review(db, *source_.match, *review, options_.line);
    if (attempts_.made.empty()) return;
    const WholeMatch before = load_whole(db, *source_.match);
    WholeMatch after = before;
    after.attempts.absorb(attempts_);
    store(db, before, after);
  }

 private:
  void grade_first_attempts(const Console& console, const Review& review) {
    Database db(console.database(), Database::Access::read);
    attempts_ = load_whole(db, source_.match.value()).attempts;
    std::erase_if(attempts_.made, [this](const auto& entry) {
      return options_.seat.value_or(entry.first.seat) != entry.first.seat;
    });
    if (!attempts_.grade(review, options_.stop)) throw Error(msg("the review was stopped"));
  }

  Levels levels_in(const Record& record, const Review& review,
                   const std::vector<Seat>& seats) const {
    Levels levels;
    const Match end = record.history.at(review.steps, options_.line);
    for (const Seat seat : seats) {
      const auto by_a_human = [&](const Grade& grade) {
        return record.player_at(seat, grade.step - 1).is_human();
      };
      std::vector<GradedRound> rounds;
      for (const RoundResult& result : end.results()) {
        GradedRound round = attempts_.graded(result.number, seat, review, review.steps).first;
        round.contract = result.contract;
        // Only first attempts say which moves the aids helped.
        const bool doubtful = !record.aids.empty() && !attempts_.has_round(result.number, seat) &&
                              std::ranges::any_of(round.grades, by_a_human);
        if (!doubtful) rounds.push_back(std::move(round));
      }
      levels[seat] = level_of(rounds);
    }
    return levels;
  }

  void print(const Console& console, const Record& record, const Review& review) const {
    const PerSeat<PlayerSummary> summaries = summarise(record.history, review, options_.line);
    const Voice voice = console.voice(record.names());
    std::vector<Seat> seats(all_seats.begin(), all_seats.end());
    if (options_.seat) seats = {*options_.seat};
    const Levels levels = levels_in(record, review, seats);
    if (console.json)
      return console.print_json(review_json(review, summaries, levels, seats, voice));
    print_summaries(console, voice, summaries, seats);
    console.print("");
    for (const Seat seat : seats) {
      if (levels[seat]) console.print(voice(joined({verbatim(seat), tell(*levels[seat])}, " · ")));
    }
    std::vector<Grade> worst;
    for (const PlayerSummary& summary : summaries) {
      worst.insert(worst.end(), summary.worst.begin(), summary.worst.end());
    }
    const std::vector<Grade>& listed = all_ ? review.grades : worst;
    if (listed.empty()) return;
    console.print("");
    if (!all_) console.print(msg("Each player's worst moves:"));
    print_grades(console, voice, listed);
    console.print("");
    console.print(msg("Loss is in expected points, given what the player could know."));
    console.print(msg("Open cards: the exact tricks after the move, and after the best move."));
    console.print(msg("At: the number for --at that shows the table before the move."));
  }

  Source source_;
  bool all_ = false;
  ReviewOptions options_;
  FirstAttempts attempts_;  // of a stored match
};

}  // namespace

std::unique_ptr<Command> make_review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace tric
