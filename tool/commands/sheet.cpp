#include <algorithm>
#include <array>
#include <filesystem>

#include "storage/match_store.hpp"
#include "tool/commands/source.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/sheets/sheets.hpp"

namespace tric {
namespace {

class SheetCommand : public Command {
 public:
  About about() const override {
    return {msg("Writes a page to print: a match, a worksheet, the rules, the maxims or a score "
                "sheet."),
            "tric sheet samples/short-match.358 --as west -o match.html"};
  }

  void declare(Options& options) override {
    source_.declare(options);
    source_.declare_at(options);
    options.seat("--as", source_.seen_as, msg("Only what this seat may know"));
    options.flag("--no-review", no_review_, msg("Leave the mistakes out, which is much quicker"));
    options.flag("--rules", rules_, msg("The rules, in place of SOURCE"));
    options.flag("--strategy", strategy_, msg("The strategy book, in place of SOURCE"));
    options.flag("--score", score_, msg("A blank score sheet, in place of SOURCE"));
    options.rules(source_.rules);
    options.number("--rounds", rounds_, 1, max_rounds, msg("The rounds on a score sheet"));
    options.text("-o,--output", "FILE", file_, msg("The page to write, as HTML")).required();
    options.after_all([this] { check_call(); });
  }

  void run(const Console& console) override {
    // First, so that a file that can't be written is found out before a long review.
    AtomicFile file(file_);
    file.write(page(console));
    file.commit();
    console.progress({});
    if (console.json) console.print_json({{"file", file_}});
  }

 private:
  RuleSet game() const { return source_.rules.applied_to({}); }

  void check_call() const {
    if (std::ranges::count(std::array{source_.given(), rules_, strategy_, score_}, true) != 1) {
      throw Error(msg("give one of these: a record, --rules, --strategy or --score"));
    }
    if (!source_.given() && (source_.at || source_.seen_as)) {
      throw Error(msg("--at and --as need a record"));
    }
    if (!rounds_) return;
    if (!score_) throw Error(msg("--rounds is only for --score"));
    const std::vector<Text> found = problems(game(), *rounds_);
    if (!found.empty()) throw Error(make_text("{0}: {1}", "", {"--rounds", found.front()}));
  }

  std::string page(const Console& console) {
    const Language language = console.language();
    if (rules_) return rules_sheet(game(), language);
    if (strategy_) return strategy_sheet(game(), language);
    if (score_) {
      return blank_score_sheet(game(), rounds_.value_or(position_setup(game()).rounds), language);
    }
    const SheetWork work{
        interrupt_token(),
        [&](int done, int total) { console.progress(msg("done: {0} of {1}", done, total)); },
        core_count()};
    if (std::optional<std::string> page = worksheet(console, work)) return *page;
    MatchSheet sheet{.record = source_.load(console), .with_mistakes = !no_review_};
    sheet.steps = source_.steps(sheet.record);
    sheet.viewer = Viewer::of(source_.seen_as);
    if (source_.match && source_.rules.empty()) {
      Database db(console.database(), Database::Access::read);
      sheet.review = load_review(db, *source_.match);
    }
    return match_sheet(sheet, language, work);
  }

  // A step or other rules ask for the cards of one record, whatever its notes are for.
  std::optional<std::string> worksheet(const Console& console, const SheetWork& work) {
    const auto& [bytes, name, link] = source_.text();
    if (source_.match || source_.at || !source_.rules.empty() ||
        (link && link->kind == Link::Kind::match)) {
      return std::nullopt;
    }
    // The records are read once more below, and remarks are made then.
    const ReadOptions quiet{.encoding = source_.reading.encoding};
    const ReadOptions options = source_.reading.options(console);
    const std::vector<TestedRecord> records = read_move_tests(bytes, name, quiet);
    if (is_lesson(records.at(0).record) || (link && link->kind == Link::Kind::lesson)) {
      return lesson_sheet(read_lesson(bytes, name, options), source_.seen_as, console.language());
    }
    if (!are_puzzles(records)) return std::nullopt;
    return puzzle_sheet(read_move_tests(bytes, name, options), source_.seen_as, console.language(),
                        work);
  }

  Source source_;
  bool no_review_ = false;
  bool rules_ = false;
  bool strategy_ = false;
  bool score_ = false;
  std::optional<int> rounds_;
  std::string file_;
};

}  // namespace

std::unique_ptr<Command> make_sheet_command() { return std::make_unique<SheetCommand>(); }

}  // namespace tric
