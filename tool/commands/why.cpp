#include "engine/ai/analysis.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/ideas/maxim.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/example.hpp"
#include "engine/review/explain.hpp"
#include "tool/commands/figures.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

Json why_json(const Grade& grade, const Explanation& told, const std::optional<Record>& example,
              const Voice& voice) {
  Json json{{"at", grade.at()},
            {"seat", keyword(grade.seat)},
            {"best", to_string(told.best)},
            {"move", to_string(told.move)},
            {"loss", told.loss},
            {"margin", told.margin},
            {"verdict", keyword(grade.verdict)},
            {"deals", told.deals},
            {"idea", keyword_or_null(told.idea)},
            {"maxim", told.maxim != nullptr ? Json(told.maxim->keyword) : Json()},
            {"exception", told.exception != nullptr ? Json(told.exception->keyword) : Json()},
            {"why", voice(told.why())},
            {"plain", voice(told.plain_why())},
            {"cards", Json::array()},
            {"wins", nullptr},
            {"example", nullptr}};
  for (const Card card : sorted(told.named)) json["cards"].push_back(to_string(card));
  for (const LedgerLine& line : told.ledger) {
    json["wins"][to_string(line.card)] = {line.after_best, line.after_move};
  }
  if (example) json["example"] = write_record(*example);
  return json;
}

void print_explanation(const Console& console, const Voice& voice, const Grade& grade,
                       const Explanation& told) {
  console.print(voice(
      msg("At {0}, {1} is to move. Best: {2}", grade.at(), grade.seat, to_string(told.best))));
  if (told.move != told.best) {
    console.print(voice(msg("{0} loses {1} ±{2} points.", to_string(told.move),
                            loss_figure(voice, told.loss), figure(voice, told.margin))));
  }
  console.print("");
  console.print(voice(told.why()));
  if (told.ledger.empty() || told.move == told.best) return;
  console.print("");
  console.print(msg("Each card's chance of taking a trick:"));
  std::vector<std::vector<std::string>> rows{
      {"", voice(msg("after {0}", label(told.best))), voice(msg("after {0}", label(told.move)))}};
  for (const LedgerLine& line : told.ledger) {
    rows.push_back({to_string(line.card), voice(verbatim(Percent{line.after_best})),
                    voice(verbatim(Percent{line.after_move}))});
  }
  console.print_table(rows, "lrr");
}

class WhyCommand : public Command {
 public:
  About about() const override {
    return {msg("Says why the best move beats another, in a card player's words."),
            "tric why samples/short-match.358 --at 12"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.rules(source_.rules);
    options.add("--move", "MOVE",
                msg("The other move, such as \"play 9C\" (default: the record's next move or, if "
                    "that is the best, the runner-up)"),
                [this](const std::string& words) { move_ = parse_move(words); });
    options.flag("--example", example_,
                 msg("Print only a record of an imagined deal that shows the difference"));
    options.number("--effort", effort_, 1, max_effort,
                   msg("The work for each search (default: {0})", default_review_effort));
    options.seed(seed_, msg("The seed in the view (default: a fixed one)"));
  }

  void run(const Console& console) override {
    const Record record = source_.load(console);
    const int count = source_.steps(record);
    const Match match = record.history.at(count);
    const PlayerView view = view_of(match, seat_to_move(match), seed_);
    if (move_) {
      if (const auto refused = match.refusal(*move_)) throw Error(refused->text);
    }
    std::optional<Move> next;
    if (count < record.history.length()) next = std::get<Move>(record.history.step(count));
    if (next && !next->is_known()) next.reset();
    const Explanation told = explained(view, next);

    const Voice voice = console.voice(record.names());
    const Grade grade = grade_of(match, told);
    if (!console.json && !example_) return print_explanation(console, voice, grade, told);
    std::optional<Record> example =
        example_of(view, told, interrupt_token(), match.round().deal().first_six[view.seat]);
    if (interrupt_token().stop_requested()) throw Error(msg("the search was stopped"));
    if (example) {
      example->title = voice(msg("An imagined deal"));
      example->players = record.players;
    }
    if (console.json) return console.print_json(why_json(grade, told, example, voice));
    if (!example) {
      throw Error(msg("there is an example only for a card that does better than the other"));
    }
    console.write(write_record(*example));
  }

 private:
  Explanation explained(const PlayerView& view, const std::optional<Move>& next) const {
    const ExplainOptions options{interrupt_token(), effort_};
    std::optional<Explanation> told;
    if (const std::optional<Move> move = move_ ? move_ : next) {
      told = explain_move(view, *move, options);
    }
    if (!told || told->best == told->move) {
      told = move_ ? explain_pair(view, *move_, *move_, options) : explain_best(view, options);
    }
    if (!told) throw Error(msg("the search was stopped"));
    return *told;
  }

  Source source_;
  std::optional<Move> move_;
  bool example_ = false;
  int effort_ = default_review_effort;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace tric
