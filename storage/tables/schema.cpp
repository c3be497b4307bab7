#include "storage/tables/schema.hpp"

#include <array>
#include <vector>

#include "storage/audits.hpp"
#include "storage/tables/learner_rows.hpp"
#include "storage/tables/record_rows.hpp"
#include "storage/tables/summary_rows.hpp"

namespace tric::tables {
namespace {

// The comments inside each CREATE are kept by SQLite, and shown by `.schema`.
constexpr const char* version_1 = R"sql(
CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  deleted TEXT,                           -- when; all times are UTC
  finished INTEGER NOT NULL DEFAULT 0,
  words TEXT NOT NULL DEFAULT '',         -- what a search looks in
  created TEXT NOT NULL DEFAULT (datetime('now')),
  played TEXT,                            -- the last move; null for an import
  title TEXT NOT NULL DEFAULT '',
  rounds INTEGER NOT NULL DEFAULT 0,
  rules TEXT NOT NULL DEFAULT '',         -- house rules, as in a record
  aids TEXT NOT NULL DEFAULT '',          -- open-hands hints take-backs
  seed TEXT,
  first_round INTEGER NOT NULL DEFAULT 1,
  first_dealer TEXT NOT NULL DEFAULT 'east',
  position INTEGER NOT NULL DEFAULT 0,    -- 1 if it starts from a position
  round INTEGER NOT NULL DEFAULT 1,       -- how far the main line has come
  steps INTEGER NOT NULL DEFAULT 0,
  reviewed INTEGER,                       -- the steps that the review covers
  fingerprint INTEGER NOT NULL DEFAULT 0, -- of the players and the main line
  revision INTEGER NOT NULL DEFAULT 0     -- counts the changes
);
CREATE INDEX matches_by_fingerprint ON matches (fingerprint);
CREATE INDEX matches_listed ON matches (id, finished) WHERE deleted IS NULL;
CREATE INDEX matches_searched ON matches (id, words, created) WHERE deleted IS NULL;
CREATE INDEX matches_deleted ON matches (id) WHERE deleted IS NOT NULL;
CREATE INDEX matches_to_resume ON matches (played)
  WHERE finished = 0 AND deleted IS NULL AND played IS NOT NULL;

CREATE TABLE players (                    -- a summary of the finished matches
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  seat TEXT NOT NULL,                     -- empty if there is a name
  kind TEXT NOT NULL,
  matches INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  UNIQUE (name, seat, kind)
);
CREATE INDEX players_in_order ON players (kind <> 'human', matches DESC);

CREATE TABLE tallies (                    -- a summary of the finished matches
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  contract TEXT NOT NULL,
  role TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  points INTEGER NOT NULL,
  made INTEGER NOT NULL,                  -- rounds that lost no points
  PRIMARY KEY (player, contract, role)
) WITHOUT ROWID;

CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat TEXT NOT NULL,
  kind TEXT NOT NULL,                     -- human, novice, expert:ms=50...
  name TEXT NOT NULL,
  total INTEGER NOT NULL,
  won INTEGER NOT NULL,
  start_balance INTEGER NOT NULL,         -- the past of a match that begins at a later round
  start_total INTEGER NOT NULL,
  start_used TEXT NOT NULL,
  player INTEGER REFERENCES players,      -- set while the match counts in the statistics
  score INTEGER,                          -- set while it is in the Rankings
  loss REAL,                              -- the review's, in expected points a round
  PRIMARY KEY (match, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, match) WHERE player IS NOT NULL;
CREATE INDEX seats_by_score ON seats (score DESC, match) WHERE score IS NOT NULL;
CREATE INDEX seats_reviewed ON seats (player, match, loss) WHERE loss IS NOT NULL;

CREATE TABLE lines (
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  line INTEGER NOT NULL,                  -- 0 is the main line, the others are branches
  place INTEGER NOT NULL,                 -- in the record
  parent INTEGER NOT NULL,
  fork INTEGER NOT NULL,                  -- the parent's steps that come before its own
  comment TEXT NOT NULL,
  PRIMARY KEY (match, line)
) WITHOUT ROWID;

CREATE TABLE rounds (                     -- a line's own steps in one round
  match INTEGER NOT NULL,
  line INTEGER NOT NULL,
  round INTEGER NOT NULL,
  last_step INTEGER NOT NULL,             -- steps count from 1
  caller TEXT NOT NULL,
  south TEXT, west TEXT, east TEXT,       -- as dealt, the first six first; null if before the fork
  leader TEXT, taken TEXT,                -- only in a position
  contract TEXT,
  exchange TEXT NOT NULL,                 -- give 4S west, return 7C, stop
  discard TEXT NOT NULL,
  plays TEXT NOT NULL,
  south_tricks INTEGER, west_tricks INTEGER, east_tricks INTEGER,  -- null until it is played out
  south_points INTEGER, west_points INTEGER, east_points INTEGER,
  PRIMARY KEY (match, line, round),
  FOREIGN KEY (match, line) REFERENCES lines ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE notes (
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  place INTEGER NOT NULL,
  step INTEGER NOT NULL,                  -- the steps before it
  key TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (match, place)
) WITHOUT ROWID;

CREATE TABLE phrases (                    -- the English patterns that reasoning refers to by id
  id INTEGER PRIMARY KEY,
  pattern TEXT NOT NULL,
  plural TEXT NOT NULL,
  UNIQUE (pattern, plural)
);

CREATE TABLE decisions (
  match INTEGER NOT NULL,
  line INTEGER NOT NULL,
  step INTEGER NOT NULL,
  reasoning TEXT NOT NULL,                -- JSON
  UNIQUE (match, line, step),
  FOREIGN KEY (match, line) REFERENCES lines ON DELETE CASCADE
);

CREATE TABLE grades (                     -- the review
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  step INTEGER NOT NULL,
  round INTEGER NOT NULL,
  seat TEXT NOT NULL,
  move TEXT NOT NULL,
  best TEXT NOT NULL,
  loss REAL NOT NULL,
  margin REAL NOT NULL,
  verdict TEXT NOT NULL,                  -- fine, inaccuracy, mistake, blunder
  open_tricks INTEGER,
  best_open_tricks INTEGER,
  PRIMARY KEY (match, step)
) WITHOUT ROWID;

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE VIEW results AS                    -- each seat in each finished round of a main line
SELECT r.match AS match, r.round AS round, s.seat AS seat, s.name AS name, s.kind AS kind,
  s.player AS player, r.contract AS contract,
  CASE WHEN s.seat = r.caller THEN 'caller'
       WHEN r.caller || s.seat IN ('southwest', 'westeast', 'eastsouth') THEN 'third'
       ELSE 'dealer' END AS role,
  CASE s.seat WHEN 'south' THEN south_tricks WHEN 'west' THEN west_tricks
       ELSE east_tricks END AS tricks,
  CASE s.seat WHEN 'south' THEN south_points WHEN 'west' THEN west_points
       ELSE east_points END AS points
FROM rounds AS r JOIN seats AS s ON s.match = r.match
WHERE r.line = 0 AND r.south_points IS NOT NULL;
)sql";

constexpr const char* version_2 = R"sql(
ALTER TABLE matches ADD quotas TEXT /* from the caller on */ NOT NULL DEFAULT '8 5 3';
ALTER TABLE matches ADD opening /* south's first hand, which leads to the same deals */ TEXT;
ALTER TABLE matches ADD overflow INTEGER /* 1: variants that another match had no room for */
  NOT NULL DEFAULT 0;
UPDATE matches SET opening =
  (SELECT south FROM rounds WHERE match = id AND line = 0 ORDER BY round LIMIT 1);
CREATE INDEX matches_by_opening ON matches (opening) WHERE deleted IS NULL;

ALTER TABLE notes ADD line INTEGER NOT NULL DEFAULT 0;

CREATE TABLE handovers (                  -- who had a seat before its present player
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  place INTEGER NOT NULL,
  step INTEGER NOT NULL,                  -- the main line's steps until they left it
  seat TEXT NOT NULL,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (match, place)
) WITHOUT ROWID;

CREATE TABLE reviews (
  match INTEGER NOT NULL,
  line INTEGER NOT NULL,
  steps INTEGER NOT NULL,                 -- that it covers, from the start of the match
  PRIMARY KEY (match, line),
  FOREIGN KEY (match, line) REFERENCES lines ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO reviews SELECT match, line, reviewed FROM matches JOIN lines ON match = id AND line = 0
  WHERE reviewed IS NOT NULL;
ALTER TABLE matches DROP reviewed;

ALTER TABLE grades RENAME TO old_grades;
CREATE TABLE grades (
  match INTEGER NOT NULL,
  line INTEGER NOT NULL,                  -- the one reviewed
  step INTEGER NOT NULL,
  round INTEGER NOT NULL,
  seat TEXT NOT NULL,
  move TEXT NOT NULL,
  best TEXT NOT NULL,
  loss REAL NOT NULL,
  margin REAL NOT NULL,
  verdict TEXT NOT NULL,                  -- fine, inaccuracy, mistake, blunder
  open_tricks INTEGER,
  best_open_tricks INTEGER,
  idea TEXT,
  why TEXT,                               -- JSON
  PRIMARY KEY (match, line, step),
  FOREIGN KEY (match, line) REFERENCES reviews ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO grades SELECT match, 0, step, round, seat, move, best, loss, margin, verdict,
  open_tricks, best_open_tricks, NULL, NULL FROM old_grades JOIN reviews USING (match);
DROP TABLE old_grades;

CREATE TABLE games (                      -- a summary of the finished matches
  id INTEGER PRIMARY KEY,
  rules TEXT NOT NULL,
  quotas TEXT NOT NULL,
  matches INTEGER NOT NULL,
  UNIQUE (rules, quotas)
);
ALTER TABLE matches ADD game INTEGER /* set while it counts in the statistics */ REFERENCES games;

DROP TABLE players;
CREATE TABLE players (                    -- a summary of the finished matches of one game
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games,
  name TEXT NOT NULL,
  seat TEXT NOT NULL,                     -- empty if there is a name
  kind TEXT NOT NULL,
  matches INTEGER NOT NULL,               -- those in which they made every move of their seat
  wins INTEGER NOT NULL,
  UNIQUE (game, name, seat, kind)
);
CREATE INDEX players_in_order ON players (kind <> 'human', matches DESC);

ALTER TABLE seats ADD created /* the match's, set with `player` */ TEXT;
DROP INDEX seats_by_player;
DROP INDEX seats_by_score;
DROP INDEX seats_reviewed;
CREATE INDEX seats_by_player ON seats (player, created, match) WHERE player IS NOT NULL;
CREATE INDEX seats_by_score ON seats (score DESC, match, player) WHERE score IS NOT NULL;
CREATE INDEX seats_reviewed ON seats (player, created, match, loss) WHERE loss IS NOT NULL;

CREATE TABLE attempts (                   -- at a puzzle
  id INTEGER PRIMARY KEY,
  learner TEXT NOT NULL,                  -- a name, or empty
  puzzle TEXT NOT NULL,
  idea TEXT,
  solved INTEGER NOT NULL,
  made TEXT NOT NULL                      -- when
);
CREATE INDEX attempts_by_learner ON attempts (learner);

CREATE TABLE finished_lessons (
  learner TEXT NOT NULL,
  lesson TEXT NOT NULL,
  PRIMARY KEY (learner, lesson)
) WITHOUT ROWID;
WITH RECURSIVE split (lesson, rest) AS (
  SELECT '', value || char(10) FROM settings WHERE key = 'lessons_done'
  UNION ALL
  SELECT substr(rest, 1, instr(rest, char(10)) - 1), substr(rest, instr(rest, char(10)) + 1)
    FROM split WHERE rest <> '')
INSERT OR IGNORE INTO finished_lessons SELECT '', lesson FROM split WHERE lesson <> '';

CREATE TABLE own_games (                  -- a family's rules, under its own name for them
  key TEXT PRIMARY KEY,                   -- the name without case or accents
  name TEXT NOT NULL,
  rules TEXT NOT NULL,
  quotas TEXT NOT NULL,
  rounds INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE own_cases (                  -- the user's entries in the gallery
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  record TEXT NOT NULL
);

CREATE TABLE stamp (                      -- one row, which shows when the file is copied over
  origin INTEGER NOT NULL,
  writes INTEGER NOT NULL
);
INSERT INTO stamp VALUES (random() | 1, 0);
)sql";

constexpr const char* stand_ins_2 = R"sql(
CREATE TEMP VIEW matches AS SELECT *, '8 5 3' AS quotas FROM main.matches;
CREATE TEMP VIEW notes AS SELECT *, 0 AS line FROM main.notes;
CREATE TEMP TABLE handovers (match, place, step, seat, kind, name);
)sql";

constexpr const char* version_3 = R"sql(
ALTER TABLE matches ADD key /* the same in every database that has the match */ TEXT;
ALTER TABLE matches ADD imported INTEGER /* 1: it may have come as a record */ NOT NULL DEFAULT 1;
ALTER TABLE matches ADD open_hands INTEGER /* 1: its players last chose to see all hands */
  NOT NULL DEFAULT 0;
-- Two copies of one old database must give its matches the same keys. Those of a class, who begin
-- on the same cards at the same moment, must not.
UPDATE matches SET key = printf('%d %s %s %s', id, created, iif(played IS NULL, fingerprint, opening),
  (SELECT group_concat(name) FROM (SELECT name FROM seats WHERE match = id ORDER BY seat)));
CREATE UNIQUE INDEX matches_by_key ON matches (key);
DROP INDEX matches_by_opening;
CREATE INDEX matches_by_opening ON matches (opening);

ALTER TABLE grades ADD maxim /* the one cited */ TEXT;
ALTER TABLE grades ADD exception /* one that preferred the move made */ TEXT;

CREATE TABLE purged (                     -- so that a window that still has one does not store it
  key TEXT PRIMARY KEY
) WITHOUT ROWID;

-- For migrate_learners().
CREATE TEMP TABLE old_attempts AS SELECT * FROM attempts;
CREATE TEMP TABLE old_lessons AS SELECT * FROM finished_lessons;
CREATE TEMP TABLE old_origin AS SELECT origin FROM stamp;
DROP TABLE attempts;
DROP TABLE finished_lessons;
DROP TABLE stamp;

CREATE TABLE learners (
  id INTEGER PRIMARY KEY,                 -- the same in every database
  name TEXT NOT NULL,                     -- may be empty
  caseless TEXT NOT NULL,
  merged_into INTEGER,                    -- the learner who has this one's work now
  deleted TEXT                            -- when
);
CREATE UNIQUE INDEX learners_by_name ON learners (caseless)
  WHERE merged_into IS NULL AND deleted IS NULL;

CREATE TABLE seat_learners (              -- whose a human's seat is
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat TEXT NOT NULL,
  name TEXT NOT NULL,                     -- in the record, which may have several for one seat
  learner INTEGER NOT NULL REFERENCES learners,
  PRIMARY KEY (match, seat, name)
) WITHOUT ROWID;
CREATE INDEX seats_by_learner ON seat_learners (learner);

CREATE TABLE attempts (                   -- at a puzzle
  id INTEGER PRIMARY KEY,
  learner INTEGER NOT NULL REFERENCES learners,
  puzzle TEXT NOT NULL,
  idea TEXT,
  solved INTEGER NOT NULL,
  made TEXT NOT NULL,                     -- when
  UNIQUE (learner, made, puzzle, solved)
);

CREATE TABLE finished_lessons (
  learner INTEGER NOT NULL REFERENCES learners,
  lesson TEXT NOT NULL,
  PRIMARY KEY (learner, lesson)
) WITHOUT ROWID;

CREATE TABLE own_lessons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,               -- the same in every database
  revision INTEGER NOT NULL,
  discarded INTEGER NOT NULL,
  text TEXT NOT NULL,                     -- as in a lesson's file
  file_text TEXT NOT NULL DEFAULT ''      -- of its file in the lessons' folder, as last taken in
);

CREATE TABLE lesson_wordings (            -- every text that it has had, to tell an earlier copy by
  lesson TEXT NOT NULL,
  wording INTEGER NOT NULL,               -- a check sum
  PRIMARY KEY (lesson, wording)
) WITHOUT ROWID;
)sql";

constexpr const char* version_4 = R"sql(
CREATE TABLE agendas (                    -- a day's work, or homework
  id INTEGER PRIMARY KEY,
  learner INTEGER NOT NULL REFERENCES learners,
  key TEXT NOT NULL,
  title TEXT NOT NULL,
  UNIQUE (learner, key)
);

CREATE TABLE agenda_items (
  agenda INTEGER NOT NULL REFERENCES agendas,
  place INTEGER NOT NULL,
  kind TEXT NOT NULL,                     -- lesson puzzle mistake drill deal round
  subject TEXT NOT NULL,
  text TEXT NOT NULL,
  done INTEGER NOT NULL,
  skipped INTEGER NOT NULL,
  PRIMARY KEY (agenda, place)
) WITHOUT ROWID;

CREATE TABLE agenda_tries (               -- the first answer to each question of an item
  agenda INTEGER NOT NULL REFERENCES agendas,
  place INTEGER NOT NULL,
  number INTEGER NOT NULL,
  move TEXT NOT NULL,
  maxim TEXT NOT NULL,
  solved INTEGER NOT NULL,
  PRIMARY KEY (agenda, place, number)
) WITHOUT ROWID;

CREATE TABLE slices (                     -- a learner's few rounds of a longer match
  match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  last_round INTEGER NOT NULL
);

CREATE TABLE first_attempts (             -- what a human chose first, whatever was played
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  round INTEGER NOT NULL,
  seat TEXT NOT NULL,
  phase TEXT NOT NULL,
  place INTEGER NOT NULL,                 -- the exchanges or the tricks before it
  step INTEGER NOT NULL,
  move TEXT,                              -- null if help came first
  position TEXT,                          -- the round so far, as a record, unless the move is fine
  best TEXT, loss REAL, margin REAL, verdict TEXT,  -- as in grades; null until it is graded
  idea TEXT, why TEXT, maxim TEXT, exception TEXT,
  UNIQUE (match, round, seat, phase, place)
);
DROP INDEX seats_reviewed;
ALTER TABLE seats DROP loss;
ALTER TABLE matches ADD open_round INTEGER /* the last in which a human saw another's cards */
  NOT NULL DEFAULT 0;

CREATE TABLE leagues (                    -- of computer players
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  created TEXT NOT NULL,
  rules TEXT NOT NULL,
  quotas TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  matches INTEGER NOT NULL,               -- planned
  seed TEXT NOT NULL
);

CREATE TABLE league_players (
  league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  place INTEGER NOT NULL,                 -- from 0
  player TEXT NOT NULL,
  PRIMARY KEY (league, place)
) WITHOUT ROWID;

CREATE TABLE league_plays (               -- one seating of one match, played to its end
  league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  match INTEGER NOT NULL,                 -- from 0; with the seed it gives the deals
  south INTEGER NOT NULL,                 -- these three are places in league_players
  west INTEGER NOT NULL,
  east INTEGER NOT NULL,
  points TEXT NOT NULL,                   -- South's, West's and East's in each round
  moves TEXT NOT NULL,                    -- record lines between commas, without the word play
  UNIQUE (league, match, south, west, east)
);

CREATE TABLE audits (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  created TEXT NOT NULL DEFAULT (datetime('now')),
  player TEXT NOT NULL,
  figures TEXT NOT NULL                   -- JSON: what was played, and each kind of decision's cost
);

CREATE TABLE findings (                   -- the decisions of an audit's groups
  audit INTEGER NOT NULL REFERENCES audits ON DELETE CASCADE,
  place INTEGER NOT NULL,
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  at INTEGER NOT NULL,                    -- the steps before the move
  move TEXT NOT NULL,
  best TEXT NOT NULL,
  loss REAL NOT NULL,
  error INTEGER NOT NULL,
  example INTEGER NOT NULL,               -- 1 if the audit printed it
  shared TEXT NOT NULL,                   -- JSON: what its group's decisions have in common
  PRIMARY KEY (audit, place)
) WITHOUT ROWID;
CREATE INDEX findings_by_match ON findings (match, at);

CREATE TABLE papers (                     -- homework that was set, and results that came back
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  text TEXT NOT NULL UNIQUE,              -- JSON, as in its link
  removed INTEGER NOT NULL
);
)sql";

constexpr const char* stand_ins_4 = "CREATE TEMP TABLE slices (match, last_round)";

constexpr std::array all_versions{sql::Migration{version_1}, sql::Migration{version_2, stand_ins_2},
                                  sql::Migration{version_3},
                                  sql::Migration{version_4, stand_ins_4}};

// No match is replayed here, so a damaged one does not keep the others from opening.
void derive(sql::Connection& db) {
  if (db.value("SELECT 1 FROM temp.sqlite_schema WHERE name = 'old_attempts'"))
    migrate_learners(db);
  migrate_audit(db);
  std::vector<MatchId> ids;
  for (sql::Query row(db, "SELECT id FROM matches ORDER BY id"); row.next();) {
    ids.push_back(row.wide(0));
  }
  clear_summaries(db);
  for (const MatchId id : ids) {
    write_words(db, id);
    count_in(db, id);
  }
}

}  // namespace

sql::Schema schema() { return {all_versions, derive}; }

}  // namespace tric::tables
