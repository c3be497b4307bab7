#include <algorithm>

#include "engine/ideas/equal_moves.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/notation/wish_words.hpp"
#include "engine/review/played_out.hpp"
#include "storage/match_store.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/words/deal_words.hpp"

namespace tric {
namespace {

constexpr int most_deals_asked = 200'000;
constexpr std::size_t fewest_deals_unasked = 100;

using PrintedRows = std::vector<std::vector<std::string>>;

// An earlier move that comes to the same.
std::optional<Move> earlier_equal(const DealTable& table, std::size_t column) {
  for (const DealTable::Column& earlier : std::span(table.columns()).first(column)) {
    if (are_equal(table.view(), earlier.move, table.columns()[column].move)) return earlier.move;
  }
  return std::nullopt;
}

// The first few that differ.
std::vector<std::size_t> columns_abreast(const DealTable& table) {
  const std::size_t most = table.view().phase == Phase::discard ? 2 : 6;
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < table.columns().size() && columns.size() < most; ++column) {
    if (!earlier_equal(table, column)) columns.push_back(column);
  }
  return columns;
}

std::optional<MovePair> leading_pair(const DealTable& table) {
  const std::vector<std::size_t> columns = columns_abreast(table);
  return columns.size() > 1 ? std::optional(MovePair{columns[0], columns[1]}) : std::nullopt;
}

Json card_list(CardSet cards) {
  Json json = Json::array();
  for (const Card card : sorted(cards)) json.push_back(to_string(card));
  return json;
}

Json deals_json(const DealTable& table) {
  const Rows rows = rows_where(table, {});
  Json json{{"seat", keyword(table.view().seat)},
            {"seed", table.view().seed},
            {"deals", Json::array()},
            {"depends", Json::array()}};
  std::vector<std::string> moves;
  for (const DealTable::Column& column : table.columns()) {
    const MoveFigures figures = figures_of(table, rows, moves.size());
    const std::string& move = moves.emplace_back(to_string(column.move));
    json["values"][move] = figures.points->mean;
    json["margins"][move] = figures.points->margin;
    json["later"][move] = column.later;
    json["priors"][move] = column.prior;
    json["tricks"][move] = figures.tricks;
  }
  for (const std::size_t row : rows) {
    const SampledDeal& deal = table.deals()[row];
    Json each;
    for (const Seat seat : all_seats) each["hands"][keyword(seat)] = card_list(deal.hands[seat]);
    each["weight"] = deal.weight;
    for (std::size_t column = 0; column < moves.size(); ++column) {
      each["points"][moves[column]] = int{table.columns()[column].cells[row].points};
    }
    json["deals"].push_back(std::move(each));
  }
  if (const std::optional<MovePair> pair = leading_pair(table)) {
    json["pair"] = Json::array({moves[pair->one], moves[pair->other]});
    for (const TellingCard& card : telling_cards(table, rows, *pair)) {
      json["depends"].push_back({{"seat", keyword(card.holder)},
                                 {"card", to_string(card.card)},
                                 {"chance", card.share},
                                 {"gap", card.gap_if_held},
                                 {"otherwise", card.gap_otherwise}});
    }
  }
  return json;
}

void print_move_figures(const Console& console, const Voice& voice, const DealTable& table,
                        const Rows& rows) {
  const bool calls = table.view().phase == Phase::contract;
  PrintedRows printed{{voice(msg("move")), voice(msg("this round")), voice(msg("prior")),
                       voice(msg("tricks")), calls ? voice(msg("later calls")) : ""}};
  for (const DealTable::Column& column : table.columns()) {
    const MoveFigures figures = figures_of(table, rows, printed.size() - 1);
    const std::optional<Move> equal = earlier_equal(table, printed.size() - 1);
    printed.push_back(
        {to_string(column.move),
         figure(voice, figures.points->mean, true) + " ±" + figure(voice, figures.points->margin),
         voice(verbatim(Percent{column.prior})), voice(labels::usual_tricks(figures)),
         calls ? figure(voice, column.later, true) : "",
         equal ? voice(msg("the same as {0}", label(*equal))) : ""});
  }
  console.print_table(printed, "lrrrr");
}

void print_value_course(const Console& console, const Voice& voice, const DealTable& table,
                        const Rows& rows) {
  constexpr std::size_t looks_apart = 8;
  const std::vector<std::size_t> columns = columns_abreast(table);
  const ValueCourse course = course_of(table, rows, columns);
  if (course.deals.size() <= looks_apart) return;
  PrintedRows printed{{voice(msg("deals"))}};
  for (const std::size_t column : columns) {
    printed[0].push_back(voice(label(table.columns()[column].move)));
  }
  for (std::size_t look = (course.deals.size() - 1) % looks_apart; look < course.deals.size();
       look += looks_apart) {
    auto& row = printed.emplace_back(1, std::to_string(course.deals[look]));
    for (const std::vector<double>& points : course.points) {
      row.push_back(figure(voice, points[look], true));
    }
  }
  console.print("");
  console.print(msg("As the deals came in:"));
  console.print_table(printed, std::string(printed[0].size(), 'r'));
}

// Half of them from each end, by the gap.
void print_some_deals(const Console& console, const Voice& voice, const DealTable& table, Rows rows,
                      std::size_t count) {
  const std::optional<MovePair> pair = leading_pair(table);
  if (pair) sort_by_gap(table, *pair, rows);
  if (count < rows.size()) {
    const auto from_the_end = static_cast<std::ptrdiff_t>(pair ? count / 2 : 0);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(count) - from_the_end,
               rows.end() - from_the_end);
  }
  if (rows.empty()) return;
  const std::vector<std::size_t> columns = columns_abreast(table);
  const Seat seat = table.view().seat;
  PrintedRows printed{{voice(msg("deal")), voice(msg("weight"))}};
  for (const std::size_t column : columns) {
    printed[0].push_back(voice(label(table.columns()[column].move)));
  }
  const std::string align(printed[0].size(), 'r');
  for (const Seat other : {left_of(seat), right_of(seat)}) {
    printed[0].push_back(voice(verbatim(other)));
  }
  for (const std::size_t row : rows) {
    const SampledDeal& deal = table.deals()[row];
    auto& cells = printed.emplace_back(1, std::to_string(row + 1));
    cells.push_back(figure(voice, deal.weight));
    for (const std::size_t column : columns) {
      cells.push_back(voice(verbatim(Signed{table.columns()[column].cells[row].points})));
    }
    for (const Seat other : {left_of(seat), right_of(seat)}) {
      cells.push_back(to_string(deal.hands[other]));
    }
  }
  console.print("");
  console.print_table(printed, align);
}

class DealsCommand : public Command {
 public:
  About about() const override {
    return {msg("Plays the moves out on the expert's sampled deals, and shows each result."),
            "tric deals samples/short-match.358 --at 12 --where \"east lacks spades\""};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options.number("--count", count_, 1, most_deals_asked,
                   msg("How many deals (default: those behind the expert's decision)"));
    options.seed(seed_,
                 msg("The seed in the view (default: the stored decision's, or a fixed one)"));
    options
        .add("--move", "MOVE", msg("A move to play out (default: all the candidates)"),
             [this](const std::string& words) { moves_.push_back(parse_move(words)); })
        .repeatable();
    options.texts("--where", "WISH", wishes_,
                  msg("Only deals such as \"{0}\" or \"{1}\"", "west has 2H", "east lacks spades"));
    options.number("--show", shown_, 0, most_deals_asked,
                   msg("How many deals to list, from both ends by the gap (default: {0})", shown_));
    options.number("--deal", deal_, 1, most_deals_asked,
                   msg("Print only the record of one --move's play-out on this deal"));
  }

  void run(const Console& console) override {
    if (deal_ && moves_.size() != 1) throw UsageError(msg("--deal needs exactly one --move"));
    if (deal_ && count_ && *deal_ > *count_) {
      throw UsageError(msg("there is no deal {0} among {1}", *deal_, *count_));
    }
    const Record record = source_.load(console);
    const std::vector<Wish> wishes = wishes_for(record);
    const int steps = source_.steps(record);
    const Match match = record.history.at(steps);
    PlayerView view = view_of(match, seat_to_move(match), seed_);
    for (const Move& move : moves_) {
      if (const auto refused = match.refusal(move)) throw Error(refused->text);
    }
    const Decision decision = decision_at(console, view, steps);
    view.seed = decision.seed;
    const Labour labour{interrupt_token(), [&console](std::size_t done, std::size_t all) {
                          console.progress(msg("Deal {0} of {1}", done, all));
                        }};
    const DealTable table = table_for(view, decision, wishes, labour);
    console.progress({});
    if (labour.stop.stop_requested()) throw Error(msg("the search was stopped"));

    const Voice voice = console.voice(record.names());
    if (deal_) {
      const auto row = static_cast<std::size_t>(*deal_ - 1);
      Record played{.history = played_out(table, row, moves_.front(),
                                          match.round().deal().first_six[view.seat])};
      played.title = voice(msg("An imagined deal"));
      played.players = record.players;
      const std::string text = write_record(played);
      return console.json ? console.print_json({{"record", text}}) : console.write(text);
    }
    console.json ? console.print_json(deals_json(table)) : print(console, voice, table, wishes);
  }

 private:
  std::vector<Wish> wishes_for(const Record& record) const {
    std::vector<Wish> wishes;
    for (const std::string& words : wishes_) {
      try {
        for (const Wish& wish : parse_wishes(words, record.names())) wishes.push_back(wish);
      } catch (const Error& error) {
        throw UsageError(error.text());
      }
    }
    return wishes;
  }

  Decision decision_at(const Console& console, const PlayerView& view, int steps) const {
    if (source_.match) {
      Database db(console.database(), Database::Access::read);
      const Decisions decisions = load_decisions(db, *source_.match);
      const auto found = decisions.find({main_line, steps});
      if (found != decisions.end() && has_deals(found->second) &&
          seed_.value_or(found->second.seed) == found->second.seed) {
        return found->second;
      }
    }
    return analyse(view, {}, {interrupt_token()});
  }

  DealTable table_for(const PlayerView& view, const Decision& decision,
                      const std::vector<Wish>& wishes, const Labour& labour) const {
    DealPlan plan = plan_of(decision, model_behind(decision));
    if (const std::optional<int> count = deal_ ? deal_ : count_) {
      plan.count = static_cast<std::size_t>(*count);
    } else if (!wishes.empty()) {
      plan.count =
          std::max(rows_where(DealTable(view, plan, labour), wishes).size(), fewest_deals_unasked);
    }
    plan.wishes = wishes;
    DealTable table(view, plan, labour);
    if (deal_) return table;
    for (const Move& move : moves_) table.add(move, labour);
    if (!moves_.empty()) return table;
    for (const Candidate& candidate : decision.candidates) table.add(candidate.move, labour);
    return table;
  }

  void print(const Console& console, const Voice& voice, const DealTable& table,
             const std::vector<Wish>& wishes) const {
    const Rows rows = rows_where(table, {});
    console.print(voice(msg("{0} is to move. Deals: {1}. Seed: {2}.", table.view().seat,
                            rows.size(), std::to_string(table.view().seed))));
    if (!wishes.empty()) console.print(voice(words_of(wishes)));
    console.print("");
    print_move_figures(console, voice, table, rows);
    if (const std::optional<MovePair> pair = leading_pair(table)) {
      console.print("");
      console.print(voice(labels::telling_title(table.columns()[pair->one].move,
                                                table.columns()[pair->other].move)));
      const std::vector<TellingCard> cards = telling_cards(table, rows, *pair);
      for (const TellingCard& card : cards) console.print("  " + voice(labels::telling(card)));
      if (cards.empty()) console.print("  " + voice(labels::nothing_telling()));
    }
    print_value_course(console, voice, table, rows);
    print_some_deals(console, voice, table, rows, static_cast<std::size_t>(shown_));
  }

  Source source_;
  std::optional<int> count_;
  std::optional<std::uint64_t> seed_;
  std::vector<Move> moves_;
  std::vector<std::string> wishes_;
  int shown_ = 10;
  std::optional<int> deal_;
};

}  // namespace

std::unique_ptr<Command> make_deals_command() { return std::make_unique<DealsCommand>(); }

}  // namespace tric
