#include "storage/tables/schema.hpp"

#include <array>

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

constexpr std::array all_versions{version_1};

}  // namespace

sql::Migrations migrations() { return all_versions; }

}  // namespace tric::tables
