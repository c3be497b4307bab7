#include "storage/played_rounds.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "storage/tables/columns.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/review_rows.hpp"

namespace tric {
namespace {

// Reading goes back until it has both.
constexpr int matches_read = 50;
constexpr std::size_t rounds_read = 200;

// A seat in a match, and the name and kind under which someone had it.
struct Sitting {
  MatchId match = 0;
  Seat seat = Seat::south;
  PlayerInfo player;
  std::string date;
  bool fragment = false;
  bool aided = false;
};

// Whether they had the seat when a step was made.
std::function<bool(int)> tenure_of(sql::Connection& db, const Sitting& sitting) {
  std::vector<std::pair<int, bool>> spells;
  for (sql::Query row(db,
                      "SELECT step, kind = ?3 AND name = ?4, place FROM handovers"
                      " WHERE match = ?1 AND seat = ?2 UNION ALL"
                      " SELECT 1e9, kind = ?3 AND name = ?4, 1e9 FROM seats"
                      " WHERE match = ?1 AND seat = ?2 ORDER BY 3",
                      sitting.match, tables::column(sitting.seat), sitting.player.kind,
                      sitting.player.name);
       row.next();) {
    spells.emplace_back(row.number(0), row.flag(1));
  }
  return [spells](int step) {
    const auto spell = std::ranges::find_if(spells, [step](auto one) { return one.first >= step; });
    return spell != spells.end() && spell->second;
  };
}

// The latest first.
void add_rounds(sql::Connection& db, const Sitting& sitting, std::vector<PlayedRound>& rounds) {
  const Review review = tables::read_losses(db, sitting.match, sitting.seat);
  const FirstAttempts attempts = tables::read_first_attempts(db, sitting.match);
  const std::function<bool(int)> had_seat = tenure_of(db, sitting);
  for (sql::Query row(db,
                      "SELECT round, last_step, south_points IS NOT NULL, contract FROM rounds"
                      " WHERE match = ? AND line = 0 ORDER BY round DESC",
                      sitting.match);
       row.next();) {
    const int number = row.number(0);
    auto [graded, whole] = attempts.graded(number, sitting.seat, review, row.number(1));
    const std::size_t others = std::erase_if(graded.grades, [&, &all = graded](const Grade& grade) {
      if (!had_seat(grade.step)) all.unseen.push_back(grade.move.phase());
      return !had_seat(grade.step);
    });
    const bool nothing_told = others > 0 || !graded.unseen.empty() || !whole;
    if (graded.grades.empty() && (nothing_told || !had_seat(row.number(1)))) continue;
    if (row.flag(2)) graded.contract = tables::one_of(row.text(3), all_contracts);
    rounds.push_back(
        {sitting.match, sitting.date, number, std::move(graded),
         whole && row.flag(2) && !sitting.fragment,
         sitting.aided && sitting.player.is_human() && !attempts.has_round(number, sitting.seat)});
  }
}

// `seats` is SQL that names `own`, with the columns match, seat, kind and name.
template <typename... Values>
std::vector<PlayedRound> rounds_in(Database& db, const std::string& seats,
                                   const Values&... values) {
  std::vector<PlayedRound> rounds;
  db.connection().read([&] {
    sql::Query row(db.connection(),
                   seats + " SELECT id, seat, kind, name, " + tables::local_day + R"sql(,
  position OR overflow OR (first_round > 1 AND id NOT IN (SELECT match FROM slices)), aids <> ''
FROM own CROSS JOIN matches ON id = own.match
WHERE deleted IS NULL AND (EXISTS (SELECT 1 FROM reviews WHERE match = id AND line = 0)
  OR EXISTS (SELECT 1 FROM first_attempts WHERE match = id))
ORDER BY created DESC, id DESC)sql",
                   values...);
    for (int matches = 0; (matches < matches_read || rounds.size() < rounds_read) && row.next();) {
      const Sitting sitting{row.wide(0),
                            tables::one_of(row.text(1), all_seats),
                            {row.text(2), row.text(3)},
                            row.text(4),
                            row.flag(5),
                            row.flag(6)};
      const std::size_t before = rounds.size();
      add_rounds(db.connection(), sitting, rounds);
      if (rounds.size() > before && !sitting.fragment) ++matches;
    }
  });
  std::ranges::reverse(rounds);
  return rounds;
}

void add_weaknesses(Form& form, std::span<const std::vector<const PlayedRound*>> matches) {
  std::map<std::optional<Idea>, IdeaLoss> by_idea;
  for (const std::vector<const PlayedRound*>& match : matches) {
    MatchLoss& all = form.losses.emplace_back(MatchLoss{match[0]->match, match[0]->date});
    const auto rounds = static_cast<double>(match.size());
    for (const PlayedRound* round : match) {
      for (const Grade& grade : round->graded.grades) {
        all.loss += grade.loss / rounds;
        if (grade.verdict == Verdict::fine) continue;
        IdeaLoss& sum = by_idea[grade.idea];
        sum.idea = grade.idea;
        ++sum.moves;
        sum.loss += grade.loss;
        sum.over_time.resize(matches.size());
        sum.over_time[form.losses.size() - 1] += grade.loss / rounds;
      }
    }
  }
  for (auto& entry : by_idea) form.weaknesses.push_back(std::move(entry.second));
  std::ranges::stable_sort(form.weaknesses, std::greater(), [](const IdeaLoss& lost) {
    return std::pair(lost.idea.has_value(), lost.loss);
  });
}

}  // namespace

std::vector<PlayedRound> rounds_of(Database& db, const Learner& learner) {
  return rounds_in(db,
                   tables::learner_parts +
                       ", own AS (SELECT match, seat, 'human' AS kind, name FROM seat_learners"
                       " WHERE learner IN parts)",
                   learner_now(db, learner).id);
}

std::vector<PlayedRound> rounds_of(Database& db, const PlayerStatistics& player) {
  const PlayerInfo& who = player.who.info;
  std::optional<Learner> learner;
  if (who.is_human()) learner = tables::learner_called(db.connection(), who.name);
  // Besides their whole matches: all that a learner has played, and the slices of one who is none.
  return rounds_in(db, tables::learner_parts + R"sql(,
more AS (SELECT match, seat, 'human' AS kind, name FROM seat_learners WHERE learner IN parts
  UNION SELECT match, seat, kind, name FROM slices CROSS JOIN seats USING (match)
    WHERE ?1 = 0 AND kind = 'human' AND kind = ?3 AND name = ?4),
own AS (SELECT match, seat, kind, name FROM seats WHERE player = ?2
  UNION SELECT more.* FROM more CROSS JOIN matches ON id = match
    WHERE ?5 IN ('', seat) AND rules = ?6 AND quotas = ?7))sql",
                   learner.value_or(Learner()).id, player.id, who.kind, who.name,
                   player.who.seat ? tables::column(*player.who.seat) : std::string_view(""),
                   tables::rules_column(player.rules), to_string(player.rules.quotas));
}

Form form_of(std::span<const PlayedRound> rounds, int matches) {
  std::vector<std::vector<const PlayedRound*>> by_match;
  for (const PlayedRound& round : rounds) {
    if (!round.counts) continue;
    if (by_match.empty() || by_match.back()[0]->match != round.match) by_match.emplace_back();
    by_match.back().push_back(&round);
  }
  const std::size_t first = by_match.size() - std::min<std::size_t>(by_match.size(), matches);
  Form form;
  std::vector<GradedRound> so_far;
  for (std::size_t at = 0; at < by_match.size(); ++at) {
    const std::size_t before = so_far.size();
    for (const PlayedRound* round : by_match[at]) {
      if (!round->doubtful) so_far.push_back(round->graded);
    }
    if (at < first || so_far.size() == before) continue;
    if (const auto level = level_of(so_far))
      form.history.push_back({by_match[at][0]->date, *level});
  }
  form.level = level_of(so_far);
  add_weaknesses(form, std::span(by_match).subspan(first));
  return form;
}

Form form_of(Database& db, const Learner& learner) {
  Form form = form_of(rounds_of(db, learner));
  form.slices = static_cast<int>(
      db.connection()
          .value(tables::learner_parts +
                     "SELECT count(*) FROM seat_learners JOIN slices USING (match)"
                     " JOIN matches AS m ON m.id = match WHERE learner IN parts AND finished",
                 learner_now(db, learner).id)
          .value());
  return form;
}

}  // namespace tric
