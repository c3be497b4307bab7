#include <algorithm>
#include <cmath>

#include "engine/notation/json_forms.hpp"
#include "engine/text/unicode.hpp"
#include "storage/match_store.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/score_json.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {
namespace {

// One column of the answers that are set side by side.
struct Opinion {
  std::string key;  // in JSON; empty for the main one
  Text name;
  Decision decision;
  std::vector<ImpossibleBelief> impossible;
  std::optional<BeliefScore> score;  // where the true hands are known
};

void check_beliefs(Opinion& opinion, const Match& match, const PlayerView& view) {
  const std::vector<Guess>& beliefs = opinion.decision.beliefs;
  opinion.impossible = impossible_beliefs(view, beliefs);
  const std::optional<CardPlay> open = match.round().open_play();
  if (open && !beliefs.empty()) opinion.score = BeliefJudge(view).score(beliefs, open->hands);
}

void print_thinking(const Console& console, const Voice& voice, const Opinion& opinion) {
  const auto print = [&](const Text& text) {
    if (!text.empty()) console.print("  " + voice(text));
  };
  print(opinion.decision.why);
  std::vector<Text> line;
  for (const Move& move : opinion.decision.line) line.push_back(label(move));
  if (!line.empty()) print(msg("Its line: {0}", joined(line, ", ")));
  if (opinion.score) print(score_words(*opinion.score));
  for (const ImpossibleBelief& belief : opinion.impossible) print(belief.why);
}

const Candidate* candidate_for(const Decision& decision, const Move& move) {
  const auto found = std::find_if(decision.candidates.begin(), decision.candidates.end(),
                                  [&move](const Candidate& each) { return each.move == move; });
  return found == decision.candidates.end() ? nullptr : &*found;
}

// The same move for the same figures, to the precision that storage keeps.
bool repeats(const Decision& again, const Decision& stored) {
  return again.move == stored.move &&
         std::equal(again.candidates.begin(), again.candidates.end(), stored.candidates.begin(),
                    stored.candidates.end(), [](const Candidate& a, const Candidate& b) {
                      return a.move == b.move &&
                             std::abs(a.value.value_or(0) - b.value.value_or(0)) < 1e-4;
                    });
}

std::string candidate_cell(const Voice& voice, const Candidate* candidate) {
  if (candidate == nullptr) return {};
  if (!candidate->value) return voice(candidate->note);
  std::string cell = figure(voice, *candidate->value, true);
  if (candidate->margin) cell += " ±" + figure(voice, *candidate->margin);
  if (candidate->makes) cell += "  " + voice(msg("quota {0}", Percent{*candidate->makes}));
  if (candidate->deals > 0) cell += "  " + voice(msg_n("{0} deal", "{0} deals", candidate->deals));
  return cell;
}

void print_opinions(const Console& console, const Voice& voice,
                    const std::vector<Opinion>& opinions) {
  std::vector<std::vector<std::string>> rows{{voice(msg("Move"))}};
  std::vector<Move> moves;
  for (const Opinion& opinion : opinions) {
    console.print(printable(voice(opinion.name)) + ": " + to_string(opinion.decision.move));
    print_thinking(console, voice, opinion);
    rows[0].push_back(shortened(voice(opinion.name), 40));
    const auto add = [&moves](const Move& move) {
      if (std::ranges::count(moves, move) == 0) moves.push_back(move);
    };
    for (const Candidate& candidate : opinion.decision.candidates) add(candidate.move);
    for (const BotColumn& column : opinion.decision.columns) {
      rows[0].push_back(column.name);
      for (const auto& cell : column.cells) add(cell.first);
    }
  }
  for (const Move& move : moves) {
    auto& row = rows.emplace_back(1, to_string(move));
    for (const Opinion& opinion : opinions) {
      row.push_back((opinion.decision.move == move ? "* " : "  ") +
                    candidate_cell(voice, candidate_for(opinion.decision, move)));
      for (const BotColumn& column : opinion.decision.columns)
        row.push_back(voice(cell_words(column, move)));
    }
  }
  if (moves.empty()) return;
  console.print("");
  console.print_table(rows);
}

class ThinkCommand : public Command {
 public:
  About about() const override {
    return {msg("Says what a player would do at a step, and why."),
            "tric think samples/short-match.358 --at 12 --bot expert --versus novice"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options.player("--bot", bot_, msg("The player to ask (default: expert)"));
    options.player("--versus", versus_,
                   msg("A second player, whose answer stands beside the first"));
    options.flag("--again", again_,
                 msg("With --match: run the stored decision again, or put it to --bot"));
    options.seed(seed_, msg("The seed in the view (default: a fixed one)"));
  }

  void run(const Console& console) override {
    if (again_ && !source_.match) throw UsageError(msg("--again needs --match ID"));
    const Record record = source_.load(console);
    const int count = source_.steps(record);
    const Match match = record.history.at(count);
    const Seat seat = seat_to_move(match);
    const std::optional<Decision> stored =
        again_ ? std::optional(stored_decision(console, count)) : std::nullopt;
    if (stored && !seed_) seed_ = stored->seed;
    const PlayerView view = view_of(match, seat, seed_);

    const bool rerun = stored && !given(bot_);
    if (!given(bot_)) bot_ = stored ? repeating_player(*stored) : PlayerSpec{};
    std::vector<Opinion> opinions{ask(console, "", bot_, view)};
    if (given(versus_)) opinions.push_back(ask(console, "versus", versus_, view));
    if (stored) opinions.push_back({"stored", msg("{0} (stored)", stored->player), *stored});
    for (Opinion& opinion : opinions) check_beliefs(opinion, match, view);
    const bool repeated = rerun && repeats(opinions[0].decision, *stored);

    if (console.json) {
      Json json = json_of(opinions, console.voice());
      if (rerun) json["repeated"] = repeated;
      if (rerun && made_by_another_version(*stored)) json["another_version"] = true;
      return console.print_json(json);
    }
    print_opinions(console, console.voice(record.names()), opinions);
    if (!rerun) return;
    if (!repeated && made_by_another_version(*stored)) {
      return console.print(
          msg("Another version of tric made the stored decision, so this run need not repeat it."));
    }
    console.print(repeated ? msg("The run repeats the stored decision.")
                           : msg("The run differs from the stored decision."));
  }

 private:
  // No option can name a human, so that stands for one that was not given.
  static bool given(const PlayerSpec& spec) { return spec.kind != PlayerSpec::Kind::human; }

  Decision stored_decision(const Console& console, int count) const {
    Database db(console.database(), Database::Access::read);
    const Decisions decisions = load_decisions(db, *source_.match);
    const auto found = decisions.find({main_line, count});
    if (found != decisions.end() && !found->second.player.empty()) return found->second;
    throw Error(msg("no computer's decision is stored for the move after step {0}", count));
  }

  static PlayerSpec repeating_player(const Decision& stored) {
    PlayerSpec spec = repeating(stored);
    if (spec.kind != PlayerSpec::Kind::outside) return spec;
    throw Error(msg("a stored command is never run; to run {0}, name it with --bot",
                    printable(stored.player)));
  }

  static Opinion ask(const Console& console, const char* key, const PlayerSpec& spec,
                     const PlayerView& view) {
    Decision decision = start_player(spec)->decide(view, {.stop = interrupt_token()});
    if (!decision.log.empty()) console.warn_of_log(decision.log);
    if (!decision.left_out.empty()) console.warn(decision.left_out);
    return {key, verbatim(to_string(spec)), std::move(decision)};
  }

  static Json json_of(const std::vector<Opinion>& opinions, const Voice& voice) {
    Json json;
    for (const Opinion& opinion : opinions) {
      Json& own = opinion.key.empty() ? json : json[opinion.key];
      own = Json::parse(reply_to_json(opinion.decision, voice));
      if (opinion.score) own["belief_score"] = score_json(*opinion.score);
      for (const ImpossibleBelief& belief : opinion.impossible)
        own["impossible"][to_string(belief.card)] = voice(belief.why);
    }
    return json;
  }

  Source source_;
  PlayerSpec bot_{.kind = PlayerSpec::Kind::human};
  PlayerSpec versus_{.kind = PlayerSpec::Kind::human};
  bool again_ = false;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_think_command() { return std::make_unique<ThinkCommand>(); }

}  // namespace tric
