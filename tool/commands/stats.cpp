#include <limits>

#include "engine/rules/games.hpp"
#include "engine/text/unicode.hpp"
#include "storage/played_rounds.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/words/labels.hpp"

namespace tric {
namespace {

using StatsRows = std::vector<std::vector<std::string>>;

Json tally_to_json(const RoundTally& tally) {
  return {{"rounds", tally.rounds}, {"points", tally.points}, {"made", tally.made}};
}

Json ranking_to_json(const Ranking& entry) {
  return {{"name", entry.name.empty() ? keyword(entry.seat) : entry.name},
          {"score", entry.score},
          {"match", entry.match},
          {"seat", keyword(entry.seat)},
          {"rounds", entry.rounds},
          {"date", entry.date},
          {"tied", entry.tied},
          {"aids", keyword_list(entry.aids, all_aids)},
          {"rules", keyword_list(entry.rules.house, all_house_rules)},
          {"quotas", entry.rules.quotas}};
}

Json idea_to_json(const IdeaLoss& lost) {
  Json over_time = Json::array();
  for (const double loss : lost.over_time) over_time.push_back(rounded(loss, 3));
  return {{"idea", keyword_or_null(lost.idea)},
          {"moves", lost.moves},
          {"loss", rounded(lost.loss, 3)},
          {"losses", over_time}};
}

Json player_to_json(Database& db, const PlayerStatistics& player) {
  Json contracts;
  for (const Contract contract : all_contracts) {
    contracts[keyword(contract)] = tally_to_json(player.tally(contract));
  }
  const Json roles{{"caller", tally_to_json(player.tally(Role::caller))},
                   {"third", tally_to_json(player.tally(Role::third))},
                   {"dealer", tally_to_json(player.tally(Role::dealer))}};
  const Form form = form_of(rounds_of(db, player));
  Json losses = Json::array();
  for (const MatchLoss& one : form.losses) {
    losses.push_back({{"match", one.match}, {"date", one.date}, {"loss", rounded(one.loss, 3)}});
  }
  Json ideas = Json::array();
  for (const IdeaLoss& lost : form.weaknesses) ideas.push_back(idea_to_json(lost));
  return {{"name", player.who.seat ? keyword(*player.who.seat) : player.who.info.name},
          {"kind", player.who.info.kind},
          {"matches", player.matches},
          {"wins", player.wins},
          {"rounds", player.tally().rounds},
          {"points", player.tally().points},
          {"level", form.level ? Json(rounded(form.level->points, 2)) : Json()},
          {"level_range", form.level ? Json(rounded(form.level->range, 2)) : Json()},
          {"contracts", contracts},
          {"roles", roles},
          {"losses", losses},
          {"ideas", ideas},
          {"rules", keyword_list(player.rules.house, all_house_rules)},
          {"quotas", player.rules.quotas}};
}

std::string mean_cell(const Voice& voice, const RoundTally& tally) {
  return tally.rounds == 0 ? "" : voice(verbatim(Points{tally.mean()}));
}

StatsRows points_table(const Voice& voice, const PlayerStatistics& player) {
  StatsRows rows{{voice(msg("Points a round"))}};
  for (const Contract contract : all_contracts) rows[0].push_back(voice(verbatim(contract)));
  rows[0].push_back(voice(msg("All")));
  for (const Role role : all_roles) {
    rows.push_back({voice(labels::role(role, player.rules))});
    for (const Contract contract : all_contracts) {
      rows.back().push_back(mean_cell(voice, player.tally(contract, role)));
    }
    rows.back().push_back(mean_cell(voice, player.tally(role)));
  }
  rows.push_back({voice(msg("All"))});
  for (const Contract contract : all_contracts) {
    rows.back().push_back(mean_cell(voice, player.tally(contract)));
  }
  rows.back().push_back(mean_cell(voice, player.tally()));
  return rows;
}

void print_form(const Console& console, Database& db, const PlayerStatistics& player) {
  constexpr int reviews_shown = 10;
  const Voice voice = console.voice();
  const Form form = form_of(rounds_of(db, player), reviews_shown);
  if (form.level) console.print(tell(*form.level));
  std::vector<Text> losses;
  for (const MatchLoss& one : form.losses) {
    losses.push_back(verbatim(Decimal{one.loss}));
  }
  if (losses.empty()) return;
  console.print(
      msg("Points lost a round in the latest reviews, oldest first: {0}", joined(losses)));

  StatsRows rows{{voice(msg("By idea")), voice(msg("Moves")), voice(msg("Points lost")),
                  voice(msg("A round, in each review"))}};
  for (const IdeaLoss& lost : form.weaknesses) {
    std::vector<Text> over_time;
    over_time.reserve(lost.over_time.size());
    for (const double loss : lost.over_time) over_time.push_back(verbatim(Decimal{loss}));
    rows.push_back({voice(labels::idea(lost)), std::to_string(lost.moves),
                    voice(verbatim(Decimal{lost.loss})), voice(joined(over_time))});
  }
  if (rows.size() > 1) console.print_table(rows, "lrr");
}

class StatsCommand : public Command {
 public:
  About about() const override {
    return {msg("Shows the Rankings and each player's statistics."), "tric stats --limit 5"};
  }

  void declare(Options& options) override {
    options.number("--limit", limit_, 1, std::numeric_limits<int>::max(),
                   msg("At most this many places and players (default: 10; all in JSON)"));
    options.rules(choice_);
  }

  void run(const Console& console) override {
    if (!choice_.empty()) game_ = choice_.applied_to({});
    Database db(console.database(), Database::Access::read);
    if (console.json) return print_json(console, db);
    std::vector<RuleSet> games;
    for (const PlayedGame& played : played_games(db)) games.push_back(played.rules);
    if (game_ || games.empty()) games = {game_.value_or(RuleSet())};
    for (const RuleSet& rules : games) {
      if (&rules != games.data()) console.print("");
      const bool is_usual = games.size() == 1 && game_of(rules) == Game::standard;
      console.print(is_usual ? msg("Rankings") : joined({label(rules), msg("Rankings")}, " · "));
      print_rankings(console, db, rules);
      print_players(console, db, rules);
    }
  }

 private:
  void print_json(const Console& console, Database& db) const {
    Json entries = Json::array();
    for (const Ranking& entry : rankings(db, limit_.value_or(-1), game_)) {
      entries.push_back(ranking_to_json(entry));
    }
    Json players = Json::array();
    for (const PlayerStatistics& player : player_statistics(db, limit_.value_or(-1), game_)) {
      players.push_back(player_to_json(db, player));
    }
    console.print_json({{"rankings", entries}, {"players", players}});
  }

  void print_rankings(const Console& console, Database& db, const RuleSet& rules) const {
    const std::vector<Ranking> entries = rankings(db, limit_.value_or(10), rules);
    if (entries.empty()) {
      return console.print(msg("Each match that a human wins enters here, with its total × 10."));
    }
    const Voice voice = console.voice();
    StatsRows rows{{"", voice(msg("Name")), voice(msg("Score")), voice(msg("Match")),
                    voice(msg("Rounds")), voice(msg("Date")), ""}};
    for (const Ranking& entry : entries) {
      rows.push_back({std::to_string(entry.place),
                      shortened(voice(labels::player({.name = entry.name}, entry.seat)), 40),
                      std::to_string(entry.score), std::to_string(entry.match),
                      std::to_string(entry.rounds), entry.date, voice(labels::marks(entry))});
    }
    console.print_table(rows, "rlrrr");
    say_if_more(console, entries.size(), count_rankings(db, rules));
  }

  void print_players(const Console& console, Database& db, const RuleSet& rules) const {
    const Voice voice = console.voice();
    const std::vector<PlayerStatistics> players = player_statistics(db, limit_.value_or(10), rules);
    for (const PlayerStatistics& player : players) {
      console.print("");
      console.print(
          joined({labels::player(player.who), msg_n("{0} match", "{0} matches", player.matches),
                  msg_n("{0} win", "{0} wins", player.wins)},
                 " · "));
      console.print_table(points_table(voice, player), "lrrrrrrr");
      print_form(console, db, player);
    }
    say_if_more(console, players.size(), count_players(db, rules));
  }

  static void say_if_more(const Console& console, std::size_t shown, int all) {
    if (static_cast<int>(shown) < all)
      console.print(msg("{0} of {1}; --limit shows more", shown, all));
  }

  RuleChoice choice_;
  GameFilter game_;
  std::optional<int> limit_;
};

}  // namespace

std::unique_ptr<Command> make_stats_command() { return std::make_unique<StatsCommand>(); }

}  // namespace tric
