#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace tric {

// A guest's way to a room: a page's WebSocket, or a call into the room of this very program.
class Uplink {
 public:
  struct Event {
    enum class Kind : std::uint8_t { opened, message, closed };

    Kind kind = Kind::message;
    std::string text;
  };

  virtual ~Uplink() = default;

  // Each ends the connection that there was, of which nothing more is then told.
  virtual void open() = 0;
  virtual void close() = 0;
  // It may be lost, with or without `closed`.
  virtual void send(const std::string& message) = 0;

  // A note for the next visit, and for other tabs.
  virtual std::string recalled() const = 0;
  virtual void remember(const std::string& note) = 0;
  // Whether the room stores its matches in this program's database.
  virtual bool is_at_host() const = 0;

  void tell(Event event) { events_.push_back(std::move(event)); }
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

 private:
  std::vector<Event> events_;
};

}  // namespace tric
