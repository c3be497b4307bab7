#include "tool/bots/league.hpp"

#include <chrono>

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "tool/bots/league_results.hpp"
#include "tool/bots/seatings.hpp"
#include "tool/commands/command.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/kept_output.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

// Stores the plays as they come. Quick players would spend their time waiting for the disk, so
// those of a fifth of a second go together.
class LeagueKeeper {
 public:
  LeagueKeeper(Database& db, std::string key) : db_(db), key_(std::move(key)) {}

  void add(LeaguePlay play) {
    waiting_.push_back(std::move(play));
    if (Clock::now() - stored_ >= std::chrono::milliseconds(200)) store();
  }
  void store() {
    if (waiting_.empty()) return;
    add_league_plays(db_, key_, waiting_);
    waiting_.clear();
    stored_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Database& db_;
  std::string key_;
  std::vector<LeaguePlay> waiting_;
  Clock::time_point stored_;
};

class LeagueCommand : public Command {
 public:
  About about() const override {
    return {msg("Rates three or more players: every three meet in every order, on the same deals."),
            "tric league pupil novice random club --rounds 6 --matches 10"};
  }

  void declare(Options& options) override {
    Options::Option& player = options.player("P", named_, msg("The players"));
    player.take = [this, read = player.take](const std::string& word) {
      read(word);
      players_.push_back(named_);
      terms_.players.push_back(to_string(named_));
    };
    player.required().repeatable();
    options.setup(terms_.setup);
    options
        .number("--matches", terms_.matches, 1, 1'000'000,
                msg("Matches, each played in every seating (default: {0})", terms_.matches))
        .value = "K";
    options.seed(seed_, msg("Chooses the deals (default: {0})", terms_.seed));
    options.number("--threads", threads_, 1, 256, msg("Threads (default: one a core)"));
    options.flag("--afresh", afresh_, msg("Begin a new league, even if this one is stored"));
    options.after_all([this] {
      if (players_.size() >= seat_count && players_.size() <= max_league_players) return;
      throw Error(msg("a league takes 3 to {0} players, not {1}; \"tric arena\" compares two",
                      max_league_players, players_.size()));
    });
  }

  void run(const Console& console) override {
    terms_.seed = seed_.value_or(terms_.seed);
    Database db(console.database());
    const std::optional<League> stored = afresh_ ? std::nullopt : stored_league(console, db);
    const League league = stored ? *stored : begin_league(db, terms_);
    std::optional<BotFault> fault;
    try {
      fault = play_the_rest(console, db, league);
    } catch (const Error&) {
      if (league_scores(db, league.key).empty()) delete_league(db, league.key);
      throw;
    }
    const std::vector<LeaguePlay> plays = league_scores(db, league.key);
    if (plays.empty()) delete_league(db, league.key);
    const LeagueResults results(terms_, plays);
    std::optional<FaultPlace> place;
    if (fault) place = store_fault(console, *fault);
    if (console.json) {
      Json json = json_of(results);
      json.update({{"seatings", plays.size()}, {"resumed", league.played}});
      if (place) json["fault"] = place->json();
      console.print_json(json);
    } else {
      print(console, results);
      if (place) place->print(console);
    }
    if (fault) throw BotError(fault->error);
    if (results.matches() < terms_.matches) {
      throw Error(
          msg("interrupted; seatings played: {0} of {1}. The same command goes on from here",
              plays.size(), terms_.seatings()));
    }
  }

 private:
  // The latest with these terms, unless its results may not be those of today's players.
  std::optional<League> stored_league(const Console& console, Database& db) const {
    const std::vector<League> all = leagues(db);
    const auto league = std::ranges::find(all, terms_, &League::terms);
    if (league == all.end()) return std::nullopt;
    const bool built_in = std::ranges::all_of(players_, [](const PlayerSpec& player) {
      return is_repeatable(player) && player.weights.empty();
    });
    if (league->finished() && !built_in) return std::nullopt;
    const std::vector<LeaguePlay> plays = league_scores(db, league->key);
    for (std::size_t player = 0; player < players_.size(); ++player) {
      if (!has_changed(db, league->key, plays, player)) continue;
      console.warn(msg("{0} plays otherwise than it did in the stored league, so a new one begins.",
                       terms_.players[player]));
      return std::nullopt;
    }
    if (!league->finished() && league->played > 0) {
      console.warn(msg("Going on with the stored league. Played: {0} of {1}", league->played,
                       terms_.seatings()));
    }
    return *league;
  }

  bool has_changed(Database& db, const std::string& key, const std::vector<LeaguePlay>& plays,
                   std::size_t player) const {
    for (LeaguePlay play : plays) {
      for (const Seat seat : all_seats) {
        if (play.players[seat] != static_cast<int>(player)) continue;
        play.moves = league_moves(db, key, play);
        return plays_otherwise(players_[player], league_record(terms_, play), seat,
                               interrupt_token());
      }
    }
    return false;
  }

  std::optional<BotFault> play_the_rest(const Console& console, Database& db,
                                        const League& league) const {
    const std::vector<LeaguePlay> before = league_scores(db, league.key);
    std::size_t played = before.size();
    const auto progress = [&] {
      console.progress(msg("Played: {0} of {1}", played, terms_.seatings()));
    };
    LeagueKeeper keeper(db, league.key);
    const auto done = [&](LeaguePlay play) {
      keeper.add(std::move(play));
      ++played;
      progress();
    };
    progress();
    auto fault = play_league(terms_, players_, before, threads_, done, interrupt_token());
    keeper.store();
    console.progress({});
    return fault;
  }

  const std::string& name_of(const Rating& rating) const {
    return terms_.players[static_cast<std::size_t>(rating.player)];
  }

  Json json_of(const LeagueResults& results) const {
    Json ratings = Json::array();
    for (const Rating& rating : results.ratings()) {
      ratings.push_back({{"player", name_of(rating)},
                         {"points", rounded(rating.points, 6)},
                         {"ci95", rating.ci95 ? Json(rounded(*rating.ci95, 6)) : Json()}});
    }
    return {{"ratings", ratings},
            {"rounds", terms_.setup.rounds},
            {"matches", results.matches()},
            {"seed", terms_.seed}};
  }

  void print(const Console& console, const LeagueResults& results) const {
    const Voice voice = console.voice();
    console.print(msg("Matches: {0}, each in all {1} seatings. Seed: {2}.", results.matches(),
                      terms_.seatings_a_match(), std::to_string(terms_.seed)));
    if (game_of(terms_.setup.rules) != Game::standard) console.print(label(terms_.setup.rules));
    if (results.matches() == 0) return;
    std::vector<std::vector<std::string>> rows{{"", voice(msg("Points a round")), "95%"}};
    for (const Rating& rating : results.ratings()) {
      rows.push_back({printable(name_of(rating)), figure(voice, rating.points, true),
                      rating.ci95 ? "±" + figure(voice, *rating.ci95) : ""});
    }
    console.print_table(rows, "lrr");
    console.print(
        msg("The deals on which they parted: {0}", window_command(console, "--tab league")));
  }

  PlayerSpec named_;
  std::vector<PlayerSpec> players_;
  LeagueTerms terms_{.matches = 20, .seed = 1};
  std::optional<std::uint64_t> seed_;
  int threads_ = core_count();
  bool afresh_ = false;
};

}  // namespace

std::unique_ptr<Command> make_league_command() { return std::make_unique<LeagueCommand>(); }

}  // namespace tric
