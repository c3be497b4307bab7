#include <doctest/doctest.h>

#include "engine/notation/words.hpp"
#include "storage/match_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/tool/app/layout_check.hpp"
#include "tests/tool/hosting/party.hpp"
#include "tests/tool/session/desk.hpp"

namespace tric::test {
namespace {

// A window that hosts, with phones in place of sockets.
struct ClassNight {
  struct Switchboard : Server {
    Switchboard(std::vector<Event>& source, int wanted) : events(source), number(wanted) {}
    int port() const override { return number; }
    std::vector<Event> take_events() override { return std::exchange(events, {}); }
    std::vector<Event>& events;
    int number;
  };

  explicit ClassNight(const std::filesystem::path& database = {})
      : window(database.empty() ? folder / "m.db" : database) {
    window.workspace().network = {
        [this](const Listening& wanted, const auto&) {
          address = wanted.address;
          return std::make_unique<Switchboard>(events, wanted.port);
        },
        [] {
          return std::vector<std::string>{"192.168.100.123", "127.0.0.1"};
        },
        [this](const std::string& url) {
          code = url.substr(url.find('=') + 1);
          return std::vector(
              33,
              std::vector{true, false, true, true, false, false, true, false, true, true, false,
                          true, false, true, true, false, false, true, false, true, true, false,
                          true, false, true, true, false, false, true, false, true, true, true});
        },
        "site"};
    window.workspace().go_to(Tab::host);
    window.settle();
  }
  void use(std::initializer_list<std::string> ids) {
    for (const std::string& id : ids) window.use(id);
  }
  void open() {
    use({"host/on/192.168.100.123", "host/more", "host/more/terms"});
    use({"terms/bot/kind", "terms/bot/kind/1", "terms/save"});
  }
  void say(const Phone& phone, const Json& message) {
    events.push_back({Server::Event::Kind::message, phone.caller, message.dump()});
  }
  Phone& join(const std::string& name) {
    Phone& phone = phones.emplace_back(Phone{std::ssize(phones) + 1});
    events.push_back({.socket = phone.caller, .wire = phone.wire()});
    say(phone, {{"join", code}, {"name", name}});
    return phone;
  }
  // One move at each table, where a guest is to make it. The first table's differ.
  bool move_on() {
    bool moved = false;
    for (const Phone& phone : phones) {
      if (!phone.is_to_move()) continue;
      const Json view = phone.view();
      Json move = phone.move();
      const int table = phone.standing()["table"];
      if (view["phase"] == "play" && std::ssize(view["plays"]) >= 3 * table)
        move["move"] = view["legal"].back();
      say(phone, move);
      moved = true;
    }
    window.settle();
    return moved;
  }
  // The room looks twice a second, by a clock of its own, for what a window has stored.
  bool all_are_told_of_watching() {
    const auto told = [](const Phone& phone) { return phone.standing()["watched"] == true; };
    for (int waits = 0; waits < 100 && !std::ranges::all_of(phones, told); ++waits) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      window.settle();
    }
    return std::ranges::all_of(phones, told);
  }
  const Session& session() { return window.workspace().session; }

  TempDir folder;
  std::vector<Server::Event> events;
  std::deque<Phone> phones;
  std::string address;
  std::string code;
  Headless window;
};

TEST_CASE("layout: a class of thirty is hosted, on the same deals") {
  ClassNight evening;
  Headless& window = evening.window;
  look_in_every_shape(window, "host-opening");
  CHECK(evening.address.empty());
  evening.open();
  CHECK(evening.address == "192.168.100.123");
  look_in_every_shape(window, "host-invitation");
  const std::array<std::string, 4> names{"Siân", "Łucja", "Gwenllïan Angharad Wynne-Pritchard",
                                         "Bo"};
  for (std::size_t pupil = 0; pupil < 30; ++pupil) evening.join(names.at(pupil % names.size()));
  window.settle();
  evening.use({"host/guest/3", "pupil/coach"});
  look_in_every_shape(window, "host-pupil");
  evening.use({"pupil/coach", "pupil/close", "host/more", "host/more/terms"});
  look_in_every_shape(window, "host-terms");
  evening.use({"terms/cancel", "host/more", "host/more/chance", "host/same", "host/start"});
  for (int moves = 0; moves < 13; ++moves) evening.move_on();
  look_in_every_shape(window, "host-tables");
  while (evening.move_on()) {
  }
  window.use("host/page/2");
  look_in_every_shape(window, "host-results");

  const auto parting = std::ranges::find_if(ui::last_tree().nodes, [](const ui::Node& node) {
    return node.id.starts_with("host/parting/");
  });
  REQUIRE(parting != ui::last_tree().nodes.end());
  const std::string id = parting->id;
  window.use(id);
  CHECK(evening.session().place.step() == std::stoi(id.substr(id.rfind('/') + 1)));
  CHECK(evening.all_are_told_of_watching());
  window.workspace().go_to(Tab::host);
  window.settle();
  evening.use({"host/more", "host/more/close"});
  look_in_every_shape(window, "host-closing");
  window.use("closing/close");
  CHECK(evening.phones.front().closed);
}

TEST_CASE("the host's window shows a guest's hand only with the guest told, and moves for nobody") {
  ClassNight evening;
  Headless& window = evening.window;
  evening.open();
  const Phone& phone = evening.join("Gwen");
  window.settle();
  window.use("host/start");
  Database db(evening.folder / "m.db");
  CHECK_FALSE(match_to_resume(db));

  evening.use({"host/table/1", "host/table/1/watch"});
  const Session& session = evening.session();
  CHECK(session.gate.viewer() == Viewer::nobody());
  CHECK_FALSE(session.gate.waiting_human());
  CHECK_FALSE(session.play.can_resume());
  evening.move_on();
  CHECK(session.place.step() == 2);
  window.workspace().resume(*session.place.match_id());
  window.settle();
  CHECK_FALSE(session.play.own_move());
  CHECK(session.gate.table().seats[Seat::south].hand.faces.empty());
  CHECK(session.place.aids().empty());
  CHECK(phone.standing()["watched"] == false);

  window.use("see-as/1");
  CHECK(session.gate.table().seats[Seat::south].hand.faces.size() == hand_size + kitty_size);
  CHECK(evening.all_are_told_of_watching());
  window.use("see-as/0");
  window.workspace().go_to(Tab::host);
  window.settle();
  evening.use({"host/table/1", "host/table/1/take-back"});
  CHECK(phone.last("step")["step"] == 1);
  evening.use({"host/table/1", "host/table/1/projector"});
  CHECK(window.workspace().presenting);
  CHECK(session.gate.viewer() == Viewer::nobody());
  look_in_every_shape(window, "host-projector");
}

TEST_CASE("no card of a table is shown to another with the same deals, unless that one is told") {
  ClassNight evening;
  evening.open();
  for (int pupil = 0; pupil < 4; ++pupil) evening.join("Pupil");
  evening.window.settle();
  bool same = true;
  SUBCASE("with the same deals") { evening.window.use("host/same"); }
  SUBCASE("with others") { same = false; }
  evening.window.use("host/start");
  for (int moves = 0; moves < 3; ++moves) evening.move_on();
  const std::string led = evening.phones.front().view()["plays"].at(0);
  const Card card = parse_move("play " + led).cards.first();
  const bool shown = evening.window.spoken().find(ui::say(verbatim(card))) != std::string::npos;
  CHECK(shown != same);
  evening.use({"host/table/1", "host/table/1/watch"});
  CHECK(evening.phones.back().standing()["watched"] == false);
  evening.window.workspace().present(true);
  evening.window.settle();
  CHECK(evening.phones.back().standing()["watched"] == same);
}

TEST_CASE("the next window offers the port at which the phones will look for the room") {
  const TempDir folder;
  {
    ClassNight first(folder / "m.db");
    ui::act({ui::Act::Kind::set, "host/port", "4321"});
    first.window.settle();
    first.open();
  }
  ClassNight next(folder / "m.db");
  next.open();
  CHECK(next.window.spoken().find("192.168.100.123:4321/") != std::string::npos);
}

TEST_CASE("the host's own user takes a seat, and has it again after a stop") {
  ClassNight evening;
  Headless& window = evening.window;
  evening.open();
  window.use("host/take-seat");
  ui::act({ui::Act::Kind::set, "door/name", "Mam"});
  window.settle();
  window.use("door/join");
  const Phone& phone = evening.join("Huw");
  window.workspace().go_to(Tab::host);
  window.settle();
  evening.use({"host/start", "host/more", "host/more/stop"});
  CHECK_FALSE(Headless::has("host/more"));
  evening.use({"host/on/127.0.0.1", "host/more", "host/more/take-seat"});
  window.use("contract/hearts");
  Database db(evening.folder / "m.db");
  const Record record = load_match(db, 1).record;
  CHECK(record.players[Seat::south] == PlayerInfo{"human", "Mam"});
  CHECK(record.history.end().round().contract() == Contract::hearts);
  CHECK(record.aids.empty());
  CHECK(phone.standing()["watched"] == false);
}

TEST_CASE("layout: the class is asked a puzzle, and then the position on the table") {
  ClassNight evening;
  Headless& window = evening.window;
  evening.open();
  for (int pupil = 0; pupil < 9; ++pupil) evening.join("Pupil");
  window.settle();
  const auto asked = [&] { return evening.phones.back().last("question")["question"]; };
  const auto vote = [&] {
    const Json legal = asked()["view"]["legal"];
    for (std::size_t pupil = 0; pupil < 8; ++pupil) {
      evening.say(evening.phones[pupil],
                  {{"question", asked()["id"]}, {"vote", legal[pupil % 3 % legal.size()]}});
    }
    window.settle();
  };
  evening.use({"ask", "ask/0"});
  CHECK(!asked()["view"]["hand"].empty());
  evening.use({"ask/votes", "ask/answer"});
  const Json first = asked();
  CHECK(first["answer"].contains("best"));
  window.use("ask/next");
  CHECK(asked()["view"] != first["view"]);
  window.use("ask/end");
  CHECK(asked().is_null());

  window.workspace().show(read_record(plain_ending, "ending"));
  window.workspace().go_to(Tab::host);
  window.settle();
  evening.use({"ask", "ask/table"});
  CHECK(asked()["view"]["hand"] == Json{"AS", "KS", "2H"});
  vote();
  CHECK(!asked().contains("votes"));
  CHECK(window.spoken().find("Votes so far: 8 of 9") != std::string::npos);
  look_in_every_shape(window, "ask-voting");
  window.use("ask/votes");
  CHECK(asked()["votes"] == Json{{"play 2H", 2}, {"play AS", 3}, {"play KS", 3}});
  CHECK(!asked().contains("answer"));
  window.use("ask/answer");
  CHECK(asked()["answer"]["best"] != "play 2H");
  look_in_every_shape(window, "ask-answer");
}

TEST_CASE("the class is not asked about a hand that is still being played") {
  ClassNight evening;
  evening.open();
  const Phone& phone = evening.join("Gwen");
  evening.window.settle();
  evening.use({"host/start", "host/table/1", "host/table/1/open"});
  evening.window.workspace().go_to(Tab::host);
  evening.window.settle();
  evening.use({"ask", "ask/table"});
  CHECK(evening.window.spoken().find("must stay hidden") != std::string::npos);
  CHECK(phone.last("question").is_null());
}

}  // namespace
}  // namespace tric::test
