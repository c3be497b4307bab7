#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "tool/hosting/network.hpp"
#include "tool/hosting/room.hpp"

namespace tric {

// A room and the server that leads to it: the same for `tric host` and for the window.
class Hosting {
 public:
  enum class Which : std::uint8_t { stored, afresh };

  Hosting(DatabaseWorker& database, Notices& notices) : database_(database), notices_(notices) {}

  std::optional<Network> network;  // none in a page
  RoomTools tools;

  // Throws Error if it can't listen. The room comes once the database has answered.
  void start(const Listening& where, const RoomOptions& options, Which which = Which::stored);
  // The guests can come back after the next start.
  void stop();
  // They can't.
  void end();
  // Call after the database's update. Gives the seconds until it has more to do, if it is hosting.
  std::optional<double> update();

  bool listening() const { return server_ != nullptr; }
  // Null until its code is stored.
  Room* room() { return open_ ? room_.get() : nullptr; }
  const Room* room() const { return open_ ? room_.get() : nullptr; }
  // These four need a room.
  int port() const { return server_->port(); }
  const std::string& address() const { return address_; }
  std::string url() const;            // with the code, for a QR code
  std::string short_address() const;  // to type

 private:
  std::string authority() const;

  DatabaseWorker& database_;
  Notices& notices_;
  std::string address_;
  std::unique_ptr<Server> server_;
  std::unique_ptr<Room> room_;
  bool open_ = false;
  int starts_ = 0;
  std::map<std::int64_t, Caller> callers_;  // by socket
};

}  // namespace tric
