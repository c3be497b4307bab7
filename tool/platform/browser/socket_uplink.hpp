#pragma once

#include <string>

#include "tool/platform/browser/page.hpp"
#include "tool/platform/uplink.hpp"

namespace tric::browser {

// The WebSocket of tool/page/room.js. Only for the main thread.
class SocketUplink final : public Uplink {
 public:
  void open() override { page()["socket"].call<void>("open"); }
  void close() override { page()["socket"].call<void>("close"); }
  void send(const std::string& message) override { page()["socket"].call<void>("send", message); }
  std::string recalled() const override { return page().call<std::string>("lastVisit"); }
  void remember(const std::string& note) override { page().call<void>("lastVisit", note); }
  bool is_at_host() const override { return false; }
};

}  // namespace tric::browser
