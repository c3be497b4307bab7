#include <algorithm>

#include "engine/ai/turn.hpp"
#include "engine/ideas/maxim.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/source.hpp"

namespace tric {
namespace {

// The output grows with the square of their number.
constexpr std::size_t most_named_moves = 100;

class MaximsCommand : public Command {
 public:
  About about() const override {
    return {msg("Lists the maxims, or says what they advise at a moment of a record."),
            "tric maxims samples/short-match.358 --at 12"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options
        .add("--move", "MOVE", msg("Compare only the moves named (default: all the legal ones)"),
             [this](const std::string& words) { name(parse_move(words)); })
        .repeatable();
  }

  void run(const Console& console) override {
    if (source_.given()) return advise(console);
    if (source_.at || !moves_.empty()) throw UsageError(msg("name a record to give advice on"));
    const RuleSet rules = source_.rules.applied_to({});
    if (const std::vector<Text> found = problems(rules); !found.empty()) {
      throw UsageError(found.front());
    }
    list(console, rules);
  }

 private:
  void name(const Move& move) {
    if (std::ranges::count(moves_, move) == 0) moves_.push_back(move);
    if (moves_.size() > most_named_moves)
      throw Error(msg("name at most {0} moves", most_named_moves));
  }

  static void list(const Console& console, const RuleSet& rules) {
    const Voice voice = console.voice();
    Json listed = Json::array();
    std::optional<Occasion> heading;
    for (const Maxim& maxim : all_maxims()) {
      const std::optional<double> share = reliability(maxim, rules);
      if (!share) continue;
      listed.push_back({{"maxim", maxim.keyword},
                        {"idea", keyword(maxim.idea)},
                        {"text", voice(maxim.text)},
                        {"reliability", *share},
                        {"worth", worth(maxim)},
                        {"occasion", keyword(maxim.precept.occasion)},
                        {"conditions", maxim.precept.size()}});
      if (console.json) continue;
      if (heading != maxim.precept.occasion) {
        if (heading) console.print("");
        heading = maxim.precept.occasion;
        console.print(title(*heading));
      }
      console.print("  " + voice(msg("{0} (right {1}, worth {2}): {3}", maxim.keyword,
                                     Percent{*share}, figure(voice, worth(maxim)), maxim.text)));
    }
    if (console.json) console.print_json(Json{{"maxims", listed}});
  }

  void advise(const Console& console) {
    const Record record = source_.load(console);
    const Match match = record.history.at(source_.steps(record));
    const PlayerView view = view_of(match, seat_to_move(match));
    for (const Move& move : moves_) {
      if (const auto refused = match.refusal(move)) throw Error(refused->text);
      require_legal(view, move);
    }
    if (moves_.empty() && view.phase == Phase::discard) {
      throw UsageError(msg("name the discards to compare, each with --move"));
    }
    if (moves_.empty()) moves_ = view.legal.list();
    const std::vector<Preference> found = preferences(view, moves_);
    if (!console.json) return print(console, console.voice(record.names()), found);
    Json prefers = Json::array();
    for (const Preference& each : found) {
      prefers.push_back({{"maxim", each.maxim->keyword},
                         {"move", to_string(each.move)},
                         {"over", to_string(each.over)}});
    }
    console.print_json(Json{{"prefers", prefers}});
  }

  // For each maxim, the moves that it puts first.
  void print(const Console& console, const Voice& voice,
             const std::vector<Preference>& found) const {
    if (found.empty()) return console.print(msg("No maxim prefers one of these moves to another."));
    for (const Maxim& maxim : all_maxims()) {
      std::vector<Text> first;
      for (const Move& move : moves_) {
        const auto is_against = [&](const Preference& each) {
          return each.maxim == &maxim && each.over == move;
        };
        if (std::ranges::none_of(found, is_against)) first.push_back(label(move));
      }
      if (first.size() == moves_.size()) continue;
      console.print(std::string(maxim.keyword) + ": " + voice(maxim.text));
      console.print("  " + voice(msg("It prefers {0}.", joined(first, ", "))));
    }
  }

  Source source_;
  std::vector<Move> moves_;
};

}  // namespace

std::unique_ptr<Command> make_maxims_command() { return std::make_unique<MaximsCommand>(); }

}  // namespace tric
