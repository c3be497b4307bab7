#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/study/edge_case.hpp"
#include "tests/engine/game/facts.hpp"
#include "tests/engine/study/samples.hpp"
#include "tests/support/random_match.hpp"

namespace tric::test {
namespace {

const std::map<std::string, EdgeCase>& gallery() {
  static const std::map<std::string, EdgeCase> cases = [] {
    std::map<std::string, EdgeCase> read;
    for (const Sample& sample : samples_in("gallery")) {
      read.emplace(sample.name, read_edge_case(sample.bytes, sample.name));
    }
    return read;
  }();
  return cases;
}

int times_found(const char* detector, const char* sample) {
  return static_cast<int>(
      find_case(detector_named(detector), gallery().at(sample).record.history).size());
}

}  // namespace

TEST_CASE("the engine agrees with the answer of every edge case") {
  CHECK(gallery().size() >= 20);
  for (const auto& entry : gallery()) {
    const Record& record = entry.second.record;
    int checked = 0;
    for (const Note& note : record.notes) {
      if (note.key != "expect") continue;
      INFO(entry.first, ": ", note.text);
      const std::size_t equals = note.text.find(" = ");
      REQUIRE(equals != std::string::npos);
      CHECK(fact(record.history.at(note.step), note.text.substr(0, equals)) ==
            note.text.substr(equals + 3));
      ++checked;
    }
    CHECK_MESSAGE(checked > 0, entry.first);
  }
}

TEST_CASE("every edge case is in Welsh and Polish") {
  for (const auto& entry : gallery()) {
    check_translated(entry.second.title);
    check_translated(entry.second.question);
    check_translated(entry.second.answer);
  }
}

TEST_CASE("every detector has an edge case, in which it fires once") {
  std::set<const Detector*> shown;
  for (const auto& entry : gallery()) {
    INFO(entry.first);
    REQUIRE(entry.second.detector != nullptr);
    CHECK(find_case(*entry.second.detector, entry.second.record.history).size() == 1);
    shown.insert(entry.second.detector);
  }
  CHECK(shown.size() == all_detectors().size());
}

TEST_CASE("a detector does not fire on a near miss") {
  CHECK(times_found("forced-undertrump", "15-chosen-undertrump.358") == 0);
  CHECK(times_found("chosen-undertrump", "14-forced-undertrump.358") == 0);
  CHECK(times_found("follow-after-trump", "14-forced-undertrump.358") == 0);
  CHECK(times_found("two-up", "04-two-down.358") == 0);
  CHECK(times_found("two-down", "05-two-up.358") == 0);
  CHECK(times_found("onlooker", "04-two-down.358") == 0);
  CHECK(times_found("gift-comes-back", "07-lower-answer.358") == 0);
  CHECK(times_found("gift-comes-back", "09-trump-handed-back.358") == 0);
  CHECK(times_found("lower-answer", "08-gift-comes-back.358") == 0);
  CHECK(times_found("given-on", "11-gift-regained.358") == 0);
  CHECK(times_found("gift-regained", "10-given-on.358") == 0);
  CHECK(times_found("exchanges-lapse", "02-up-after-no-tricks.358") == 0);
  CHECK(times_found("up-after-no-tricks", "03-exchanges-lapse.358") == 0);
  CHECK(times_found("trump-discarded", "12-who-knows-what.358") == 0);
  CHECK(times_found("exchanges-lapse", "30-exchange-first.358") == 0);
  CHECK(times_found("exchanges-lapse", "31-no-exchange.358") == 0);
  CHECK(times_found("other-first-dealer", "28-dealer-calls.358") == 0);
  CHECK(times_found("equal-quotas", "05-two-up.358") == 0);
  CHECK(times_found("free-trumping", "23-free-and-overtrump.358") == 0);
}

TEST_CASE("detectors work on whole matches, and a house rule's only under that rule") {
  const History standard = random_history(1, 18);
  for (const HouseRule rule : all_house_rules) {
    INFO(keyword(rule));
    const Detector& detector = detector_named(keyword(rule));
    CHECK(find_case(detector, standard).empty());
    bool found = false;
    for (std::uint64_t seed = 0; seed < 20 && !found; ++seed) {
      found = !find_case(detector, random_history(seed, 12, {rule})).empty();
    }
    CHECK(found);
  }
  const std::vector<Occurrence> last = find_case(detector_named("last-contract"), standard);
  REQUIRE(last.size() == 3);
  CHECK(last.front().round == 16);
  CHECK(standard.at(last.front().step - 1).legal().contracts.size() == 1);
  CHECK(Voice{}(last.front().what).starts_with("south calls "));
}

TEST_CASE("an edge case with a flaw is refused with its cause") {
  const std::string start = "round 1\ndealer east\n" + hands + "note title T\nnote question Q\n";
  CHECK_THROWS_WITH(read_edge_case(start, "f"), "f:1: this record needs a note answer");
  CHECK_THROWS_WITH(read_edge_case(start + "note case tied-wn\n", "f"),
                    doctest::Contains("tied-win"));
  CHECK_THROWS_WITH(read_edge_case(start + "note case tied-wn\n", "f"), doctest::Contains("f:8: "));
  CHECK(read_edge_case(start + "note answer A\n", "f").detector == nullptr);
}

}  // namespace tric::test
