#include "engine/ai/player_spec.hpp"

#include <doctest/doctest.h>

#include "engine/text/error.hpp"

namespace tric {
namespace {

std::string spec_refusal(std::string_view text) {
  try {
    parse_player(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("a player's name reads back as it was written") {
  for (const char* name :
       {"human", "random", "novice", "policy", "club", "expert", "expert:ms=50", "expert:effort=7",
        "expert:ignore=call", "cmd:./Bot --depth=3, x:y", "expert:ms=5,ignore=discard,ignore=plays",
        "expert:effort=3,goal=points,weights=My Own.weights", "pupil",
        "pupil:without=counting,without=duck,without=finesse"}) {
    CHECK(to_string(parse_player(name)) == name);
  }
  CHECK(parse_player(" Expert: MS = 50 ") == PlayerSpec{.ms = 50});
}

TEST_CASE("a bad player's name is refused with its cause") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "is no player"},
      {"expret", "\"expret\" is no player"},
      {"club:ms=5", "club takes no options"},
      {"pupil:ms=5", "\"ms=5\" is no option of pupil"},
      {"pupil:without=bluff", "not \"bluff\""},
      {"expert:without=duck", "is no option of expert"},
      {"cmd: ", "needs a program"},
      {"expert:", "is no option"},
      {"expert:ms=5,", "is no option"},
      {"expert:depth=3", "\"depth=3\" is no option"},
      {"expert:ms=0", "from 1 to 600000"},
      {"expert:ms=5s", "not \"5s\""},
      {"expert:effort=99999999999", "from 1 to 600000"},
      {"expert:ms=5,effort=5", "one limit"},
      {"expert:goal=fame", "not \"fame\""},
      {"expert:weights=", "is no option"},
      {"expert:ignore=luck", "not \"luck\""}};
  for (const auto& each : cases) {
    const std::string refusal = spec_refusal(each.first);
    CHECK_MESSAGE(refusal.find(each.second) != std::string::npos, refusal);
  }
  CHECK_THROWS_AS(make_player(parse_player("human")), Error);
  CHECK_THROWS_AS(make_player(parse_player("cmd:true")), Error);
}

}  // namespace
}  // namespace tric
