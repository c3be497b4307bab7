// The promise to users of a release: its databases and records open whole, and each command's JSON
// keeps the keys and the numbers that the release printed. tests/fixtures/make made the inputs.

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "engine/notation/record_reader.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/tool/commands/run_tric.hpp"

namespace tric::test {
namespace {

using Answer = nlohmann::json;

// The releases that have a folder in tests/fixtures.
const std::vector<std::string> releases{"1.0", "1.1"};

// What a better search, or better words, may change. These need only keep their type.
std::set<std::string> free_to_change(const std::string& command) {
  if (command == "think") return {"why", "idea"};
  if (command == "solve") return {"nodes", "ms"};
  if (command != "review") return {};
  return {"best", "loss",  "margin", "verdict",     "loss_by_phase",
          "luck", "skill", "worst",  "open_tricks", "best_open_tricks"};
}

void check_keeps(const Answer& old, const Answer& now, const std::set<std::string>& loose,
                 const std::string& where) {
  INFO(where);
  if (old.is_array()) {
    REQUIRE(now.is_array());
    REQUIRE(now.size() == old.size());
    for (std::size_t at = 0; at < old.size(); ++at) {
      check_keeps(old[at], now[at], loose, where + '/' + std::to_string(at));
    }
  } else if (!old.is_object()) {
    CHECK(now == old);
  }
  for (auto member = old.begin(); old.is_object() && member != old.end(); ++member) {
    const std::string& key = member.key();
    CAPTURE(key);
    // Only a move that a review does not find fine has these.
    if (loose.contains("verdict") && (key == "idea" || key == "why")) continue;
    REQUIRE(now.contains(key));
    if (key == "record") {
      CHECK(undated(now[key].get<std::string>()) == undated(member->get<std::string>()));
    } else if (!loose.contains(key)) {
      check_keeps(*member, now[key], loose, std::string(where).append("/").append(key));
    } else if (!member->is_null() && !now[key].is_null()) {
      CHECK(std::string(now[key].type_name()) == member->type_name());
    }
  }
}

struct ReleasedData {
  explicit ReleasedData(const std::string& release)
      : folder(source_dir() / "tests/fixtures" / release) {
    put_file(database, file_contents(folder / "matches.db"));
  }

  std::filesystem::path folder;
  TempDir scratch;
  std::filesystem::path database = scratch / "matches.db";
};

}  // namespace

TEST_CASE("the commands print all that a release printed of its own database") {
  for (const std::string& release : releases) {
    const ReleasedData data(release);
    int asked = 0;
    std::istringstream lines(file_contents(data.folder / "answers.jsonl"));
    for (std::string line; std::getline(lines, line); ++asked) {
      const Answer old = Answer::parse(line);
      std::vector<std::string> call = old.at("call");
      if (call[0] == "import") call[1] = (data.folder / call[1]).string();
      call.insert(call.end(), {"--json", "--db", data.database.string()});
      const Run run = run_tric(call, "", {"TZ=UTC"});
      REQUIRE_MESSAGE(run.status == 0, run.err);
      check_keeps(old.at("answer"), Answer::parse(run.out), free_to_change(call[0]),
                  release + ' ' + old.at("call").dump());
    }
    CHECK(asked > 30);
  }
}

TEST_CASE("a release's database opens with its records, its reasoning and its reviews") {
  for (const std::string& release : releases) {
    CAPTURE(release);
    const ReleasedData data(release);
    Database db(data.database);
    for (Record& record : read_records(file_contents(data.folder / "matches.358"))) {
      const Imported imported = import_match(db, record);
      REQUIRE(imported.outcome == Imported::Outcome::duplicate);
      const Record stored = load_match(db, imported.id).record;
      if (!record.date) record.date = stored.date;
      CHECK(stored == record);
    }

    const History played = load_match(db, 1).record.history;
    const Decisions decisions = load_decisions(db, 1);
    CHECK(std::ssize(decisions) == played.length() - played.setup().rounds);
    for (const auto& entry : decisions) {
      CHECK(Step(entry.second.move) == played.step(entry.first.second));
      CHECK_FALSE(entry.second.why.empty());
    }
    const Review review = load_review(db, 1).value_or(Review{});
    CHECK(review.steps == played.length());
    CHECK(review.grades.size() > 50);
    restore_match(db, 5);
    CHECK(load_match(db, 5).record.players[Seat::south].name == "Gone");
  }
}

}  // namespace tric::test
