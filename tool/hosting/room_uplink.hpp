#pragma once

#include <memory>
#include <string>

#include "tool/hosting/hosting.hpp"
#include "tool/platform/uplink.hpp"
#include "tool/session/settings.hpp"

namespace tric {

// For the host's own user, who is a guest like any other but needs no socket.
class RoomUplink final : public Uplink, public std::enable_shared_from_this<RoomUplink> {
 public:
  RoomUplink(Hosting& hosting, Settings& settings) : hosting_(hosting), settings_(settings) {}

  void open() override;
  void close() override;
  void send(const std::string& message) override;
  std::string recalled() const override { return settings_[Setting::visit]; }
  void remember(const std::string& note) override { settings_.set(Setting::visit, note); }
  bool is_at_host() const override { return true; }

 private:
  // Lives in the room's Wire, and so for just as long as the connection.
  struct FarEnd;

  Hosting& hosting_;
  Settings& settings_;
  std::weak_ptr<FarEnd> far_end_;
  Caller caller_ = 0;
};

}  // namespace tric
