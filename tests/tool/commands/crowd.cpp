#include "tests/tool/commands/crowd.hpp"

#include <poll.h>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/words.hpp"
#include "tool/hosting/room.hpp"

namespace tric::test {
namespace {

std::size_t hash_of_view(Json view) {
  view.erase("turn");
  return std::hash<std::string>()(view.dump());
}

}  // namespace

Crowd::Crowd(std::filesystem::path database, int tables, double pace)
    : database_(std::move(database)), pace_(pace), guests_(3 * static_cast<std::size_t>(tables)) {
  start_host(0);
  for (Guest& guest : guests_) connect(guest);
  await_returns();
  for (auto& entry : tables_) entry.second.due = steady_seconds() + pace_ * rng_.unit();
}

void Crowd::start_host(int port) {
  host_.reset();
  host_ = std::make_unique<HostProcess>(
      database_, std::vector<std::string>{"--port", std::to_string(port), "--tables",
                                          std::to_string(guests_.size() / 3), "--rounds", "18",
                                          "--site", database_.parent_path()});
}

void Crowd::connect(Guest& guest) {
  guest.line = std::make_unique<WebClient>(host_->port);
  guest.line->upgrade();
  guest.returning = true;
  guest.move.clear();
  guest.line->send(guest.key.empty() ? Json{{"join", host_->code}, {"name", "Siân"}}
                                     : Json{{"join", host_->code}, {"key", guest.key}});
}

void Crowd::await_returns() {
  for (Guest& guest : guests_) {
    while (guest.returning) listen(guest, guest.line->receive().value());
  }
}

void Crowd::listen(Guest& guest, const Json& message) {
  if (message.contains("key")) {
    if (!guest.key.empty() && (guest.key != message["key"] || guest.seat != message["seat"])) {
      ++losses_;
    }
    guest.key = message["key"];
    guest.seat = message["seat"];
  }
  if (message.contains("room")) guest.table = message["room"]["table"];
  if (!message.contains("view")) return;
  const int step = message["step"];
  const Json& view = message["view"];
  if (std::exchange(guest.returning, false) ? step < guest.step : step != guest.step + 1) ++losses_;
  guest.step = step;
  ++views;
  const std::size_t hash = hash_of_view(view);
  if (guest.shown.emplace(step, hash).first->second != hash) ++losses_;
  Table& table = tables_[guest.table];
  if (step == table.awaited && ++table.heard == 3) delays.push_back(steady_seconds() - table.sent);
  guest.move = view["turn"] == guest.seat ? first_move(view) : "";
  if (view["phase"] == "deal") guest.line->send({{"ready", true}});
}

void Crowd::play(double seconds) {
  std::vector<pollfd> lines;
  lines.reserve(guests_.size());
  for (const Guest& guest : guests_) lines.push_back({guest.line->descriptor(), POLLIN, 0});
  for (const double end = steady_seconds() + seconds; steady_seconds() < end;) {
    double next = end;
    for (Guest& guest : guests_) {
      Table& table = tables_[guest.table];
      if (guest.move.empty()) continue;
      next = std::min(next, table.due);
      if (steady_seconds() < table.due) continue;
      table = {table.due + pace_, steady_seconds(), guest.step + 1};
      guest.line->send({{"step", guest.step}, {"move", std::exchange(guest.move, "")}});
    }
    poll(lines.data(), lines.size(),
         std::max(0, static_cast<int>((next - steady_seconds()) * 1000) + 1));
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (lines[at].revents == 0) continue;
      while (const std::optional<Json> message = guests_[at].line->receive(0)) {
        listen(guests_[at], *message);
      }
      if (guests_[at].line->closed()) throw std::runtime_error("the host has dropped a guest");
    }
  }
}

void Crowd::drop_a_connection() {
  Guest& guest = guests_[static_cast<std::size_t>(rng_.below(static_cast<int>(guests_.size())))];
  connect(guest);
  await_returns();
}

void Crowd::kill_and_restart() {
  const std::string code = host_->code;
  start_host(host_->port);
  if (host_->code != code) ++losses_;
  for (Guest& guest : guests_) {
    // What the old host had sent was seen too.
    while (const std::optional<Json> message = guest.line->receive(0)) listen(guest, *message);
    connect(guest);
  }
  await_returns();
}

// The room forgets no table at which a guest still sits.
int Crowd::count_losses() {
  host_.reset();
  Database db(database_);
  const StoredRoom room = load_room(db);
  for (const Guest& guest : guests_) {
    const History& history = room.matches.at(guest.table).record.history;
    Match match(history.setup());
    for (const auto& [step, hash] : guest.shown) {
      while (match.steps() < std::min(step, history.length()))
        match.apply(history.step(match.steps()));
      const std::string stored = view_to_json(view_of(match, parse_seat(guest.seat)));
      if (match.steps() != step || hash_of_view(Json::parse(stored)) != hash) ++losses_;
    }
  }
  return losses_;
}

}  // namespace tric::test
