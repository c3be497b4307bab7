#include "tool/bots/suite.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "engine/ai/analysis.hpp"
#include "engine/ideas/loss.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/review/grading.hpp"
#include "engine/study/move_test.hpp"
#include "tool/platform/files.hpp"

namespace tric {

std::vector<Record> tests_against(std::vector<Suspect> suspects, const std::stop_token& stop) {
  std::vector<Record> tests;
  for (Suspect& suspect : suspects) {
    const Match& match = suspect.record.history.end();
    const std::vector<Candidate> weighed =
        analyse(view_of(match, *match.turn()), {default_review_effort, {suspect.move}}, {stop})
            .candidates;
    if (stop.stop_requested()) break;
    const auto loss = [&weighed](const Candidate& candidate) {
      return weighed.front().value.value_or(0) - candidate.value.value_or(0);
    };
    const auto errs = [&loss](const Candidate& candidate) {
      return is_error(loss(candidate), candidate.gap_margin.value_or(0));
    };
    const auto made = std::ranges::find(weighed, suspect.move, &Candidate::move);
    if (made == weighed.end() || !errs(*made)) continue;
    Task task;
    for (const Candidate& candidate : weighed) {
      if (errs(candidate) && loss(candidate) >= loss(*made)) task.avoid.push_back(candidate.move);
    }
    suspect.record.notes = notes_of(MoveTest{.at = match.steps(), .task = std::move(task)});
    tests.push_back(std::move(suspect.record));
  }
  return tests;
}

int add_to_suite(const std::filesystem::path& suite, const std::vector<Record>& tests) {
  std::error_code unknown;
  std::string bytes = std::filesystem::exists(suite, unknown) ? read_file(suite) : "";
  const std::string name = suite.filename().string();
  if (bytes.find('\0') != std::string::npos) {
    throw Error(msg("{0} is not UTF-8 text, so a test can't be added to it", name));
  }
  const auto append = [](std::string& text, const Record& record) {
    if (!text.empty()) text += text.ends_with('\n') ? "\n" : "\n\n";
    text += write_record(record);
  };
  // A file of comments alone can be read only once it has a record.
  std::string with_all = bytes;
  for (const Record& test : tests) append(with_all, test);
  const std::vector<TestedRecord> all = read_move_tests(with_all, name);
  int added = 0;
  auto own = all.end() - std::ssize(tests);
  for (const Record& test : tests) {
    const auto same = [&own](const TestedRecord& other) {
      return other.record.history == own->record.history && other.tests == own->tests;
    };
    if (std::none_of(all.begin(), own, same)) {
      append(bytes, test);
      ++added;
    }
    ++own;
  }
  if (added > 0) write_file(suite, bytes);
  return added;
}

}  // namespace tric
