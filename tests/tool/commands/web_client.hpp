#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/json_support.hpp"

// A host and its guests on loopback. They share no code with the server. A fault throws.
namespace tric::test {

// `tric host`, until this goes.
class HostProcess {
 public:
  HostProcess(const std::filesystem::path& database, const std::vector<std::string>& options);
  HostProcess(const HostProcess&) = delete;
  HostProcess& operator=(const HostProcess&) = delete;
  ~HostProcess();  // kills it with no warning

  int peak_megabytes() const;
  double processor_seconds() const;

  int port = 0;
  std::string code;
  std::string url;

 private:
  int id_ = 0;
};

class WebClient {
 public:
  explicit WebClient(int port);
  WebClient(const WebClient&) = delete;
  WebClient& operator=(const WebClient&) = delete;
  ~WebClient();

  // The whole response. `headers` end in "\r\n".
  std::string request(std::string_view line, std::string_view headers = "");
  // Gives the status.
  int upgrade(std::string_view headers = "");

  void send_text(std::string_view text) { send_frame(1, text); }
  void send(const Json& message) { send_text(message.dump()); }
  // None once it has been closed, or if nothing comes in time.
  std::optional<Json> receive(int milliseconds = 30'000);
  // The next message that has `key`.
  Json await(const char* key);
  bool closed() const { return closed_; }
  int descriptor() const { return descriptor_; }

 private:
  void write(std::string_view bytes) const;
  bool fill(int milliseconds);
  void send_frame(int kind, std::string_view payload) const;

  int port_;
  int descriptor_;
  bool closed_ = false;
  std::string unread_;
};

// The first that a view allows.
std::string first_move(const Json& view);

}  // namespace tric::test
