#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tool/hosting/wire.hpp"

// The seam between hosting and the sockets, which only a desktop has: see tool/server.
namespace tric {

inline constexpr int default_port = 3580;

struct Listening {
  std::string address = "127.0.0.1";
  int port = default_port;     // 0: any that is free
  std::filesystem::path site;  // empty: no page is served
};

// It works on a thread of its own, and wakes the window when it has news.
class Server {
 public:
  struct Event {
    enum class Kind : std::uint8_t { opened, message, fenced, closed };

    Kind kind = Kind::opened;
    std::int64_t socket = 0;
    std::string text;  // of a message
    Wire wire;         // of a socket that has opened
  };

  virtual ~Server() = default;
  virtual int port() const = 0;
  virtual std::vector<Event> take_events() = 0;
};

struct Network {
  // Throws Error if it can't listen there, or if another program hosts from the database.
  std::function<std::unique_ptr<Server>(const Listening&, const std::filesystem::path& database)>
      serve;
  // This computer's, with loopback last.
  std::function<std::vector<std::string>()> addresses;
  // Rows of modules, true where dark. None in a build that has no library for it.
  std::function<std::vector<std::vector<bool>>(const std::string&)> qr_code;
  std::filesystem::path site;  // that came with the program, if one did
};

}  // namespace tric
