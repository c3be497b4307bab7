#include <algorithm>
#include <limits>

#include "engine/text/unicode.hpp"
#include "tool/commands/stored_output.hpp"
#include "tool/words/labels.hpp"

namespace tric {
namespace {

Json summary_to_json(const MatchSummary& match) {
  Json players;
  for (const Seat seat : all_seats) {
    const PlayerInfo& player = match.players[seat];
    players[keyword(seat)] = {{"kind", player.kind}, {"name", player.name}};
  }
  const bool has_time = match.created.find(' ') != std::string::npos;
  std::string created = match.created + (has_time ? "Z" : "T00:00:00Z");
  std::ranges::replace(created, ' ', 'T');
  return {{"id", match.id},
          {"title", match.title},
          {"created", created},
          {"players", players},
          {"totals", match.totals},
          {"winners", keyword_list(match.winners, all_seats)},
          {"rounds", match.rounds},
          {"round", match.round},
          {"first_round", match.first_round},
          {"steps", match.steps},
          {"branches", match.branches},
          {"rules", keyword_list(match.rules.house, all_house_rules)},
          {"quotas", match.rules.quotas},
          {"aids", keyword_list(match.aids, all_aids)},
          {"position", match.position},
          {"finished", match.finished},
          {"reviewed", match.reviewed}};
}

std::vector<std::string> summary_to_row(const MatchSummary& match, const Voice& voice) {
  std::vector<std::string> row{std::to_string(match.id), match.local,
                               voice(labels::progress(match))};
  for (const Seat seat : all_seats) {
    const PlayerInfo& player = match.players[seat];
    std::string cell =
        shortened(player.name.empty() ? voice(labels::kind(player)) : player.name, 24);
    cell.append(cell.empty() ? "" : " ").append(voice(verbatim(Signed{match.totals[seat]})));
    row.push_back(match.crowned().contains(seat) ? cell + " *" : cell);
  }
  row.push_back(shortened(match.title, 60));
  return row;
}

class ListCommand : public Command {
 public:
  About about() const override {
    return {msg("Lists the stored matches, newest first."), "tric list --search gwen --limit 10"};
  }

  void declare(Options& options) override {
    constexpr int most = std::numeric_limits<int>::max();
    options.text(
        "--search", "WORDS", query_.search,
        msg("Only those with all these words in a title, name, player, house rule or date"));
    options.flag("--unfinished", unfinished_, msg("Only the unfinished matches"));
    options.flag("--deleted", deleted_, msg("Only the deleted matches"));
    options.number("--limit", limit_, 1, most, msg("At most this many (default: 50; all in JSON)"));
    options.number("--offset", query_.offset, 0, most, msg("Skip this many first"));
  }

  void run(const Console& console) override {
    if (unfinished_ && deleted_) throw UsageError(msg("give either --unfinished or --deleted"));
    if (unfinished_) query_.show = MatchQuery::Show::unfinished;
    if (deleted_) query_.show = MatchQuery::Show::deleted;
    Database db(console.database(), Database::Access::read);
    console.json ? print_json(console, db) : print_page(console, db);
  }

 private:
  void print_json(const Console& console, Database& db) const {
    JsonStream json(console);
    json.enclose([&] {
      MatchQuery query = query_;
      for (int left = limit_.value_or(std::numeric_limits<int>::max()); left > 0;
           left -= query.limit) {
        query.limit = std::min(left, 1000);
        const std::vector<MatchSummary> page = list_matches(db, query);
        if (page.empty()) return;
        for (const MatchSummary& match : page) json.add(summary_to_json(match));
        query.offset = 0;
        query.before = page.back().id;
      }
    });
  }

  void print_page(const Console& console, Database& db) {
    query_.limit = limit_.value_or(query_.limit);
    const std::vector<MatchSummary> page = list_matches(db, query_);
    if (page.empty())
      return console.print(msg("No matches found in {0}", console.database().string()));

    const Voice voice = console.voice();
    std::vector<std::vector<std::string>> rows{{"ID", voice(msg("Date")), voice(msg("Rounds"))}};
    for (const Seat seat : all_seats) rows[0].push_back(voice(verbatim(seat)));
    rows[0].push_back(voice(msg("Title")));
    for (const MatchSummary& match : page) rows.push_back(summary_to_row(match, voice));
    console.print_table(rows, "r");

    const int last = query_.offset + static_cast<int>(page.size());
    const int all = count_matches(db, query_);
    if (last < all) {
      console.print(
          msg("{0}–{1} of {2}; --offset {1} shows the next", query_.offset + 1, last, all));
    }
  }

  MatchQuery query_;
  std::optional<int> limit_;
  bool unfinished_ = false;
  bool deleted_ = false;
};

}  // namespace

std::unique_ptr<Command> make_list_command() { return std::make_unique<ListCommand>(); }

}  // namespace tric
