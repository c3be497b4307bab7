#include <doctest/doctest.h>

#include "tests/support/refusal_of.hpp"
#include "tests/tool/hosting/guest_reader_check.hpp"
#include "tests/tool/hosting/party.hpp"

namespace tric::test {
namespace {

TEST_CASE("a guest's message past a limit or of the wrong shape is refused with its cause") {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { read_guest_message(text); });
  };
  CHECK(refusal(std::string(70'000, ' ')) == "a message can have at most 65536 bytes");
  CHECK(refusal(std::string(1000, '[')) == "the JSON is nested more than 64 deep");
  CHECK(refusal("[]") == "a message must be a JSON object");
  CHECK(refusal(R"({"step":1.5,"move":"stop"})").starts_with("\"step\" is wrong"));
  CHECK(refusal(R"({"join":7})").starts_with("\"join\" is wrong"));
  CHECK(read_guest_message(R"({"something":"new"})").index() == 0);
}

TEST_CASE("a guest's mutated messages are refused or understood, and harm no room") {
  Party party({.humans = 2});
  Phone& honest = party.join("Gwen");
  Phone& noisy = party.join("Huw");
  const std::vector<std::string> good = good_guest_messages();
  Rng rng(3);
  const auto below = [&](std::size_t bound) {
    return static_cast<std::size_t>(rng.below(static_cast<int>(bound)));
  };
  int understood = 0;
  constexpr int tries = 3000;
  for (int done = 0; done < tries; ++done) {
    std::string text = good[below(good.size())];
    const std::string& donor = good[below(good.size())];
    text.replace(below(text.size()), below(4),
                 below(2) == 0 ? donor.substr(below(donor.size()), below(8))
                               : std::string(1, static_cast<char>(below(256))));
    understood += check_guest_reader(text) ? 1 : 0;
    party.room->receive(noisy.caller, text);
  }
  CHECK(understood > tries / 20);
  CHECK(understood < tries);
  party.say(honest, honest.move());
  CHECK(noisy.last("step")["step"] == 2);
}

}  // namespace
}  // namespace tric::test
