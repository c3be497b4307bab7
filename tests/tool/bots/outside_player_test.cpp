#include <doctest/doctest.h>

#include <thread>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/record_reader.hpp"
#include "tests/engine/notation/example_records.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/refusal_of.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tool/bots/match_loop.hpp"
#include "tool/bots/players.hpp"

namespace tric::test {
namespace {

// A bot that is a shell script, run in its own folder, and asked for west's lead of KS or 3D.
struct ScriptBot {
  explicit ScriptBot(const std::string& script) {
    put_file(folder / "bot", "cd \"$(dirname \"$0\")\"\n" + script);
    player = start_player(parse_player("cmd:sh '" + (folder / "bot").string() + "'"));
  }
  Decision decide(const std::stop_token& stop = {}) const { return player->decide(view, {stop}); }
  std::string fault() const {
    const std::string message = refusal_of([this] { decide(); });
    const std::string start = " gave no move for " + std::string(keyword(view.seat)) + ": ";
    return message.substr(std::min(message.size(), message.find(start) + start.size()));
  }

  TempDir folder;
  std::unique_ptr<Player> player;
  PlayerView view = view_of(read_record(example_position).history.at(1), Seat::west);
};

}  // namespace

TEST_CASE("an outside bot gets the view, and its reasons and log are kept") {
  const ScriptBot bot(R"(while read -r view; do
      printf '%s' "$view" >view; printf 'hm\033\r\n' >&2
      echo '{"move": "play 3D", "why": "Low.", "values": {"play 3D": 1, "play KS": 2}}'
    done)");
  bot.decide();
  const Decision decision = bot.decide();
  CHECK(file_contents(bot.folder / "view") == view_to_json(bot.view));
  CHECK(reply_to_json(decision) ==
        R"({"move":"play 3D","why":"Low.","values":{"play KS":2.0,"play 3D":1.0}})");
  CHECK(decision.log == "hm�\n");
  CHECK(decision.player.starts_with("cmd:sh "));
}

TEST_CASE("each way in which a bot fails has its own message") {
  CHECK(ScriptBot("exit 3").fault() == "it ended without a reply (exit status 3)");
  CHECK(ScriptBot("kill -KILL $$").fault().starts_with("it ended without a reply (signal 9"));
  CHECK(ScriptBot("exec sleep 600 >&-").fault().ends_with("(it closed its output)"));
  CHECK(ScriptBot("yes").fault() == "its reply can't be used: \"y\" is not valid JSON");
  CHECK(ScriptBot("cat /dev/zero").fault().starts_with("its reply is too long"));
  CHECK(ScriptBot(R"(echo '{"move": "play AH"}')").fault().ends_with("are: play KS, play 3D"));
  CHECK(ScriptBot(R"(printf '{\n  "move": "play KS"\n}\n')")
            .fault()
            .starts_with("its reply must be on one line"));
  CHECK(ScriptBot(R"(echo '{"move": "play AH"}'; cat >/dev/null; echo bye)")
            .fault()
            .ends_with("are: play KS, play 3D"));

  const ScopedVariable patience("TRIC_BOT_SECONDS", "1");
  CHECK(ScriptBot("sleep 600").fault().starts_with("no reply came within 1 s"));
}

TEST_CASE("extra output is named as such, whenever it comes") {
  const std::string advice = "\" as well as its one reply; other output belongs on standard error";
  const std::string start = R"(reply() { echo "{\"move\":\"play $1\"}"; }; read -r view; )";
  CHECK(ScriptBot(start + "echo hello; echo there; reply KS").fault() ==
        "it wrote \"hello" + advice);
  // Before the next view is sent, and after.
  for (const std::string extra : {"done", R"({"move":"play KS"})"}) {
    const std::string fault = ("it wrote \"" + extra).append(advice);
    const std::string say_both = R"(printf '%s\n' '{"move":"play KS"}' ')" + extra + "'; ";
    for (const std::string& script : {say_both + "read -r view; reply 9H",
                                      "reply KS; read -r view; echo '" + extra + "'; reply 9H"}) {
      ScriptBot bot(start + script);
      bot.decide();
      bot.view = view_of(read_record(example_position).history.at(2), Seat::east);
      CHECK(bot.fault() == fault);
    }
  }
}

TEST_CASE("a bot that failed gives its log, and starts again") {
  const ScriptBot bot(R"([ -e ran ] || { touch ran; echo Traceback >&2; exit 1; }
                         echo '{"move": "play KS"}')");
  std::string log;
  try {
    bot.decide();
  } catch (const BotError& error) {
    log = error.log();
  }
  CHECK(log == "Traceback\n");
  CHECK(to_string(bot.decide().move) == "play KS");
}

TEST_CASE("a match stops without a fault while its bot hangs") {
  const ScriptBot bot("touch asked; sleep 600");
  const std::stop_source stop;
  const std::jthread stopper([&] {
    comes_true([&] { return std::filesystem::exists(bot.folder / "asked"); });
    stop.request_stop();
  });
  History history;
  Player* player = bot.player.get();
  CHECK(!play_match(history, {{player, player, player}}, 1, {}, stop.get_token()));
  CHECK(history.length() == 1);
}

}  // namespace tric::test
