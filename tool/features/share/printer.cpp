#include "tool/features/share/printer.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "tool/platform/files.hpp"
#include "tool/session/exercise.hpp"

namespace tric {
namespace {

// Chosen at random, and put from easy to hard.
std::string some_puzzles(std::optional<Idea> idea, int count, std::uint64_t seed) {
  std::vector<const Puzzle*> puzzles;
  for (const Exercise& exercise : built_in_exercises()) {
    if (!idea || exercise.puzzle.idea == idea) puzzles.push_back(&exercise.puzzle);
  }
  std::ranges::shuffle(puzzles, std::mt19937_64(seed));
  puzzles.resize(std::min(puzzles.size(), static_cast<std::size_t>(count)));
  std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
  std::string text;
  for (const Puzzle* puzzle : puzzles) text += write_puzzle(*puzzle);
  return text;
}

const char* sheet_file_name(const SheetOrder& order) {
  switch (order.kind) {
    case SheetOrder::Kind::puzzles: return "puzzles.html";
    case SheetOrder::Kind::rules: return "rules.html";
    case SheetOrder::Kind::score: return "score.html";
    case SheetOrder::Kind::strategy: return "strategy.html";
    case SheetOrder::Kind::shown: break;
  }
  return order.shown && order.shown->kind != Link::Kind::match ? "worksheet.html" : "match.html";
}

}  // namespace

void Printer::print(const SheetOrder& order) {
  workspace_.files.ask_to_write(
      msg("Save the sheet"), sheet_file_name(order),
      [this, order](const std::filesystem::path& file) {
        file_ = file;
        job_.start([write = writing(order)](const std::stop_token& stop, const auto& post) {
          const auto tell = [&post](int done, int total) {
            post({static_cast<double>(done) / std::max(total, 1), {}});
          };
          post({1, write({stop, tell})});
        });
      });
}

MatchSheet Printer::table_sheet(const SheetOrder& order) {
  Session& session = workspace_.session;
  const Place& place = session.place;
  const Record& record = session.gate.hand_out_record();
  MatchSheet sheet{
      .record = place.line() == main_line ? record : record.prefix(place.length(), place.line()),
      .steps = order.up_to_here ? place.step() : place.length(),
      .viewer = order.viewer,
      .with_mistakes = order.with_mistakes};
  if (order.with_mistakes) sheet.review = session.gate.hand_out_review();
  return sheet;
}

Printer::Writing Printer::writing(const SheetOrder& order) {
  if (order.kind == SheetOrder::Kind::shown && !order.shown) {
    return [sheet = table_sheet(order), language = order.language](const SheetWork& work) {
      return match_sheet(sheet, language, work);
    };
  }
  return [order, seed = fresh_seed()](const SheetWork& work) {
    const Language language = order.language;
    const auto puzzles = [&](const std::string& text) {
      return puzzle_sheet(read_move_tests(text, link_name), {}, language, work);
    };
    switch (order.kind) {
      case SheetOrder::Kind::rules: return rules_sheet(order.rules, language);
      case SheetOrder::Kind::score: return blank_score_sheet(order.rules, order.rounds, language);
      case SheetOrder::Kind::strategy: return strategy_sheet(order.rules, language);
      case SheetOrder::Kind::puzzles: return puzzles(some_puzzles(order.idea, order.count, seed));
      case SheetOrder::Kind::shown: break;
    }
    const Link& shown = order.shown.value();
    if (shown.kind == Link::Kind::puzzle) return puzzles(shown.text);
    if (shown.kind == Link::Kind::lesson) {
      return lesson_sheet(read_lesson(shown.text, link_name), {}, language);
    }
    const Record record = record_of(shown);
    const int steps = order.up_to_here ? shown.step : record.history.length();
    return match_sheet({record, steps, order.viewer, order.with_mistakes, {}}, language, work);
  };
}

void Printer::update() {
  if (!job_.busy()) return;
  job_.poll();
  if (job_.busy()) return;
  if (job_.failure()) throw Error(*job_.failure());
  write_file(file_, job_.latest().value().page);
  workspace_.notices.news(
      msg("The sheet is saved as {0}. Open it in a browser to print it.", file_.string()));
}

std::optional<double> Printer::progress() const {
  if (!job_.busy()) return std::nullopt;
  return job_.latest() ? job_.latest()->done : 0;
}

}  // namespace tric
