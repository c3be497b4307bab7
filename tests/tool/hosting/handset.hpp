#pragma once

#include <memory>
#include <string>

#include "tests/tool/hosting/party.hpp"
#include "tool/platform/uplink.hpp"

namespace tric::test {

// A guest's way into a Party's room, which can fail as a phone's network does.
struct Handset final : Uplink {
  explicit Handset(Party& given,
                   std::shared_ptr<std::string> shared = std::make_shared<std::string>())
      : party(given), storage(std::move(shared)) {}

  void open() override {
    close();
    ++openings;
    if (!reachable) return tell({Event::Kind::closed});
    tell({Event::Kind::opened});
    const auto pass = [this, alive = socket = std::make_shared<bool>(true)](Event event) {
      if (*alive) tell(std::move(event));
    };
    caller = party.room->connect({[pass](std::string text) {
                                    pass({Event::Kind::message, std::move(text)});
                                  },
                                  [pass] { pass({Event::Kind::closed}); }});
  }
  void close() override {
    if (std::exchange(*socket, false)) party.room->disconnect(caller);
  }
  void send(const std::string& message) override {
    if (*socket) party.room->receive(caller, message);
  }
  std::string recalled() const override { return *storage; }
  void remember(const std::string& note) override { *storage = note; }
  bool is_at_host() const override { return false; }

  // Nothing passes any more, and neither end is told.
  void die() { *socket = false; }

  Party& party;
  std::shared_ptr<std::string> storage;  // the browser's, which its tabs share
  std::shared_ptr<bool> socket = std::make_shared<bool>(false);
  Caller caller = 0;
  bool reachable = true;
  int openings = 0;
};

}  // namespace tric::test
