#include "tool/hosting/hosting.hpp"

namespace tric {

void Hosting::start(const Listening& where, const RoomOptions& options, Which which) {
  stop();
  server_ = network->serve(where, database_.file());
  // One that listens everywhere must still name an address that leads here.
  const bool everywhere = where.address == "0.0.0.0" || where.address == "::";
  address_ = everywhere ? network->addresses().front() : where.address;
  database_.read(
      [which](Database& db) {
        return which == Which::stored ? load_room(db) : StoredRoom{{.code = fresh_code()}};
      },
      [this, options, start = starts_](StoredRoom stored) {
        if (start != starts_) return;
        stored.roll.port = port();
        room_ = std::make_unique<Room>(database_, notices_, std::move(stored), options, tools);
      },
      [this, start = starts_](const Text& cause) {
        if (start == starts_) stop();
        notices_.fault(cause);
      });
}

void Hosting::stop() {
  ++starts_;
  open_ = false;
  callers_.clear();
  room_.reset();
  server_.reset();
}

void Hosting::end() {
  if (room_) room_->end();
  stop();
}

std::optional<double> Hosting::update() {
  open_ = room_ && (open_ || room_->is_saved());
  if (!open_) return std::nullopt;
  for (Server::Event& event : server_->take_events()) {
    Caller& caller = callers_[event.socket];
    switch (event.kind) {
      case Server::Event::Kind::opened: caller = room_->connect(std::move(event.wire)); break;
      case Server::Event::Kind::message: room_->receive(caller, event.text); break;
      case Server::Event::Kind::fenced: room_->fenced(caller); break;
      case Server::Event::Kind::closed:
        room_->disconnect(caller);
        callers_.erase(event.socket);
        break;
    }
  }
  return room_->update();
}

std::string Hosting::authority() const {
  const bool has_colons = address_.find(':') != std::string::npos;
  return (has_colons ? '[' + address_ + ']' : address_) + ':' + std::to_string(port());
}

std::string Hosting::url() const { return "http://" + authority() + "/#join=" + room_->code(); }

std::string Hosting::short_address() const {
  const std::string& code = room_->code();
  return authority() + '/' + code.substr(0, code.size() / 2) + '-' + code.substr(code.size() / 2);
}

}  // namespace tric
