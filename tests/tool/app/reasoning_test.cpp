#include <doctest/doctest.h>

#include <algorithm>

#include "engine/ai/novice.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/app/headless.hpp"
#include "tool/ui/tree.hpp"

namespace tric::test {
namespace {

struct TalkativeBot final : Player {
  Decision decide(const PlayerView& view, const Thinking& thinking) override {
    Decision decision = Novice().decide(view, thinking);
    decision.why = verbatim("It felt right.");
    decision.log = "weighing 100% of it";
    return decision;
  }
};

std::ptrdiff_t times_shown(std::string_view words) {
  return std::ranges::count_if(ui::spoken_tree().nodes, [words](const auto& node) {
    return node.label.find(words) != std::string::npos;
  });
}

}  // namespace

TEST_CASE("the Reasoning panel shows a bot's standard error, and Why? gives the bot's own reason") {
  const TempDir folder;
  Headless window(folder / "m.db",
                  [](const PlayerSpec&) { return std::make_unique<TalkativeBot>(); });
  Record record{.seed = 1, .history = History(Setup{.rounds = 3})};
  for (const Seat seat : all_seats) record.players[seat].kind = "novice";
  record.history.append(seeded_deal(1, 1));
  Session& session = window.workspace().session;
  window.workspace().show(record, 1);
  window.settle();
  session.play.resume();
  while (session.place.length() < 2) {
    window.frame({}, 2);
    window.settle();
  }
  session.play.pause_for_dialog();
  session.place.seek(1);
  window.settle();
  CHECK(times_shown("weighing 100% of it") == 1);
  window.use("reasoning/why");
  // The coach has taken the panel's place.
  CHECK_FALSE(window.has("reasoning/why"));
  CHECK(times_shown("It felt right.") == 1);
  CHECK(window.has("why/open"));
}

}  // namespace tric::test
