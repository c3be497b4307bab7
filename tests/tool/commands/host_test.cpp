#include <doctest/doctest.h>

#include <deque>

#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/commands/crowd.hpp"
#include "tests/tool/commands/run_tric.hpp"
#include "tool/hosting/room.hpp"

namespace tric::test {
namespace {

struct Hosted {
  explicit Hosted(std::vector<std::string> options = {"--humans", "1"}) {
    std::filesystem::create_directories(folder / "site/0123456789ab");
    put_file(folder / "site/index.html", "<p>the page");
    put_file(folder / "site/0123456789ab/tric.js", "run()");
    options.insert(options.end(), {"--bot", "novice", "--site", folder / "site"});
    host.emplace(database, options);
  }
  std::string get(const std::string& target, std::string_view headers = "") const {
    return WebClient(host->port).request("GET " + target, headers);
  }
  std::unique_ptr<WebClient> join() const {
    auto guest = std::make_unique<WebClient>(host->port);
    REQUIRE(guest->upgrade() == 101);
    guest->send({{"join", host->code}, {"name", "Gwen"}});
    return guest;
  }

  TempDir folder;
  std::filesystem::path database = folder / "site/matches.db";
  std::optional<HostProcess> host;
};

bool holds_text(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("host: a guest plays a match to its end, which is stored with no seed") {
  const Hosted hosted;
  CHECK(hosted.host->url ==
        "http://127.0.0.1:" + std::to_string(hosted.host->port) + "/#join=" + hosted.host->code);
  const auto guest = hosted.join();
  CHECK(guest->await("key")["seat"] == "south");
  Json message;
  for (int step = 1; (message = guest->await("view"))["view"]["phase"] != "over"; ++step) {
    REQUIRE(message["step"] == step);
    const Json& view = message["view"];
    if (view["turn"] == "south") guest->send({{"step", step}, {"move", first_move(view)}});
    if (view["phase"] == "deal") guest->send({{"ready", true}});
  }
  const Json over = guest->await("over");
  Database db(hosted.database);
  const Record record = load_match(db, over["match"]).record;
  CHECK(record.history.length() == message["step"]);
  CHECK(Json(record.history.end().totals()) == over["totals"]);
  CHECK(record.players[Seat::south] == PlayerInfo{"human", "Gwen"});
  CHECK(record.aids.empty());
  CHECK_FALSE(record.seed);

  const Run second = run_tric({"host", "--port", "0", "--db", hosted.database});
  CHECK(second.status == 1);
  CHECK(holds_text(second.err, "another program is hosting"));
}

TEST_CASE("host: only the site's files are served, and only its own pages get a socket") {
  const Hosted hosted;
  const std::string page = hosted.get("/?lang=cy");
  CHECK(page.starts_with("HTTP/1.1 200"));
  CHECK(page.ends_with("\r\n\r\n<p>the page"));
  CHECK(holds_text(page, "Cross-Origin-Embedder-Policy: require-corp"));
  CHECK(holds_text(hosted.get("/0123456789ab/tric.js"), "text/javascript"));
  CHECK(holds_text(hosted.get("/0123456789ab/tric.js"), "immutable"));
  CHECK(WebClient(hosted.host->port).request("HEAD /").ends_with("Content-Length: 11\r\n\r\n"));
  const std::size_t tag = page.find("ETag: ") + 6;
  CHECK(hosted.get("/", "If-None-Match: " + page.substr(tag, page.find('\n', tag) + 1 - tag))
            .starts_with("HTTP/1.1 304"));
  CHECK(hosted.get("/table").ends_with(R"({"hosting":true})"));
  CHECK(holds_text(hosted.get("/abcde-23456"), "Location: ./#join=ABCDE23456"));
  CHECK(WebClient(hosted.host->port).request("PUT /index.html").starts_with("HTTP/1.1 405"));

  const std::filesystem::path outside = hosted.folder / "site-private.txt";
  put_file(outside, "private");
  put_file(hosted.folder / "site/.hidden", "private");
  std::filesystem::create_symlink(outside, hosted.folder / "site/link.txt");
  std::filesystem::create_hard_link(hosted.database, hosted.folder / "site/copy.bin");
  for (const std::string& target : std::vector<std::string>{
           "/../site-private.txt", "/%2e%2e/site-private.txt", "/..%2fsite-private.txt",
           "/0123456789ab/../../site-private.txt", "/" + outside.string(), "-private.txt",
           "/link.txt", "/.hidden", "/matches.db", "/matches.db-host", "/copy.bin",
           "/index.html%00", "/0123456789ab", "/%"}) {
    CAPTURE(target);
    CHECK(hosted.get(target).starts_with("HTTP/1.1 4"));
  }

  const std::string own = "127.0.0.1:" + std::to_string(hosted.host->port);
  for (const auto& [origin, status] : std::map<std::string, int>{{"http://" + own, 101},
                                                                 {"http://127.0.0.1", 403},
                                                                 {"http://" + own + "0", 403},
                                                                 {"null", 403},
                                                                 {"http://other.example", 403}}) {
    CHECK(WebClient(hosted.host->port).upgrade("Origin: " + origin + "\r\n") == status);
  }
}

TEST_CASE("host: a guest past a limit is cut off, and the others play on") {
  const Hosted hosted({"--humans", "1", "--tables", "4"});
  const auto calm = hosted.join();
  const Json view = calm->await("view")["view"];
  const auto is_cut_off = [](WebClient& guest) {
    while (guest.receive()) {
    }
    return guest.closed();
  };

  const auto wordy = hosted.join();
  wordy->send_text(std::string(max_guest_message + 1, ' '));
  CHECK(is_cut_off(*wordy));

  const auto hasty = hosted.join();
  hasty->await("view");
  for (int sent = 0; sent < guest_messages_a_second; ++sent) {
    hasty->send({{"step", 9}, {"move", "stop"}});
  }
  hasty->send({{"ping", 1}});
  CHECK(hasty->await("pong")["pong"] == 1);
  for (int sent = 0; sent < 5000; ++sent) hasty->send_text("{}");
  CHECK(is_cut_off(*hasty));

  std::deque<WebClient> idle;
  while (idle.size() < max_connections + 10) idle.emplace_back(hosted.host->port);
  idle.front().receive(5000);
  CHECK(idle.front().closed());
  CHECK(hosted.join()->await("view")["step"] == 1);

  calm->send({{"step", 1}, {"move", first_move(view)}});
  CHECK(calm->await("view")["step"] == 2);
}

TEST_CASE("host: dropped guests and a killed host lose no step that was seen") {
  const TempDir folder;
  Crowd crowd(folder / "host.db", 2, 0.01);
  for (int kills = 0; kills < 3; ++kills) {
    for (const std::size_t wanted = crowd.delays.size() + 8; crowd.delays.size() < wanted;) {
      crowd.drop_a_connection();
      crowd.play(0.03);
    }
    crowd.kill_and_restart();
  }
  CHECK(crowd.count_losses() == 0);
}

}  // namespace
}  // namespace tric::test
