#pragma once

#include <deque>
#include <thread>

#include "engine/notation/json_support.hpp"
#include "tool/hosting/room.hpp"

namespace tric::test {

// The far end of a connection to a room.
struct Phone {
  Caller caller = 0;
  std::vector<std::string> heard;
  bool closed = false;
  int fences = 0;

  // The latest message that has `key`, or null.
  Json last(const char* key) const {
    for (auto text = heard.rbegin(); text != heard.rend(); ++text) {
      if (text->starts_with(std::string("{\"") + key + '"')) return Json::parse(*text);
    }
    return {};
  }
  Json view() const { return last("step")["view"]; }
  Json standing() const { return last("room")["room"]; }
  std::string key() const { return last("seat")["key"]; }

  // Without parsing, which is slow in a test.
  bool is_to_move() const {
    const auto step = std::find_if(heard.rbegin(), heard.rend(), [](const std::string& text) {
      return text.starts_with(R"({"step")");
    });
    const auto word_after = [&](const std::string& key) {
      return step->substr(step->find(key) + key.size(), 5);
    };
    return step != heard.rend() && word_after(R"("turn":)") == word_after(R"("seat":)");
  }

  Wire wire() {
    return {[this](std::string text) { heard.push_back(std::move(text)); },
            [this] { closed = true; }, [this] { ++fences; }, "one address"};
  }
  // The first move that it may make, as a message.
  Json move() const {
    const Json seen = view();
    std::string line = seen["phase"] == "discard" ? "discard" : seen["legal"][0].get<std::string>();
    for (std::size_t at = 0; at < 4 && seen["phase"] == "discard"; ++at) {
      line += ' ' + seen["hand"][at].get<std::string>();
    }
    return {{"step", last("step")["step"]}, {"move", line}};
  }
};

// A room with a clock of its own and seeded deals.
struct Party {
  explicit Party(RoomOptions chosen = {}, const std::filesystem::path& file = {},
                 std::function<Deal()> deal = {}, PlayerMaker maker = start_player)
      : database(file, notices), options(std::move(chosen)) {
    options.bot = {PlayerSpec::Kind::novice};
    if (!deal) deal = [this] { return shuffled_deal(rng); };
    tools = {[this] { return now; }, std::move(deal), std::move(maker)};
    reopen();
  }

  void reopen() {
    room.reset();
    database.read(load_room, [this](StoredRoom stored) {
      room.emplace(database, notices, std::move(stored), options, tools);
    });
    database.settle();
    settle();
  }
  void settle() {
    for (int calm = 0; calm < 3;) {
      database.settle();
      const bool thinking = any_work_running();
      room->update();
      calm = thinking || any_work_running() || database.busy() ? 0 : calm + 1;
      if (thinking) std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
  }
  void wait(double seconds) {
    now += seconds;
    settle();
  }
  void say(const Phone& phone, const Json& message) {
    room->receive(phone.caller, message.dump());
    settle();
  }
  Phone& dial(const Json& first) {
    Phone& phone = phones.emplace_back();
    phone.caller = room->connect(phone.wire());
    say(phone, first);
    return phone;
  }
  Phone& join(const std::string& name) { return dial({{"join", room->code()}, {"name", name}}); }
  Phone& rejoin(const Phone& old) { return dial({{"join", room->code()}, {"key", old.key()}}); }
  // Lets whoever is to move make a move. False if nobody is.
  bool move_on() {
    for (const Phone& phone : phones) {
      if (phone.closed || !phone.is_to_move()) continue;
      say(phone, phone.move());
      return true;
    }
    return false;
  }
  Record stored(int table = 1) {
    Record record;
    database.read([id = room->tables().at(static_cast<std::size_t>(table - 1)).match.value()](
                      Database& db) { return load_match(db, id).record; },
                  [&](Record found) { record = std::move(found); });
    database.settle();
    return record;
  }

  double now = 1000;
  Rng rng{5};
  Notices notices;
  DatabaseWorker database;
  RoomOptions options;
  RoomTools tools;
  std::deque<Phone> phones;
  std::optional<Room> room;
};

}  // namespace tric::test
