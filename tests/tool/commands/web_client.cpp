#include "tests/tool/commands/web_client.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include "tests/support/paths.hpp"

namespace tric::test {

HostProcess::HostProcess(const std::filesystem::path& database,
                         const std::vector<std::string>& options) {
  std::vector<std::string> words{tric_binary(), "host", "--json", "--lang", "en", "--db", database};
  if (std::ranges::count(options, "--port") == 0) words.insert(words.end(), {"--port", "0"});
  words.insert(words.end(), options.begin(), options.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int fault = posix_spawn(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  std::string line;
  for (char c = 0; read(ends[0], &c, 1) == 1 && c != '\n';) line += c;
  close(ends[0]);
  if (fault != 0 || line.empty()) throw std::runtime_error("the host has not started");
  const Json told = Json::parse(line);
  port = told["port"];
  code = told["code"];
  url = told["url"];
}

HostProcess::~HostProcess() {
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

int HostProcess::peak_megabytes() const {
  std::ifstream status("/proc/" + std::to_string(id_) + "/status");
  int kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes / 1024;
}

double HostProcess::processor_seconds() const {
  clockid_t clock{};
  timespec spent{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &spent) != 0) {
    throw std::runtime_error("the host has ended");
  }
  return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) / 1e9;
}

WebClient::WebClient(int port)
    : port_(port), descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("can't connect");
  }
}

WebClient::~WebClient() { close(descriptor_); }

void WebClient::write(std::string_view bytes) const {
  ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool WebClient::fill(int milliseconds) {
  pollfd wanted{descriptor_, POLLIN, 0};
  if (closed_ || poll(&wanted, 1, milliseconds) != 1) return false;
  std::array<char, 8192> bytes{};
  const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
  closed_ = count <= 0;
  if (!closed_) unread_.append(bytes.data(), static_cast<std::size_t>(count));
  return !closed_;
}

std::string WebClient::request(std::string_view line, std::string_view headers) {
  write(std::string(line) + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port_) +
        "\r\nConnection: close\r\n" + std::string(headers) + "\r\n");
  while (fill(30'000)) {
  }
  return std::exchange(unread_, {});
}

int WebClient::upgrade(std::string_view headers) {
  write("GET /table HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port_) +
        "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: dHJpYyB0ZXN0cyBoZXJlLg==\r\n" +
        std::string(headers) + "\r\n");
  while (unread_.find("\r\n\r\n") == std::string::npos) {
    if (!fill(30'000)) return 0;
  }
  const int status = std::stoi(unread_.substr(unread_.find(' ')));
  unread_.erase(0, unread_.find("\r\n\r\n") + 4);
  return status;
}

// The mask is all zeros.
void WebClient::send_frame(int kind, std::string_view payload) const {
  const std::uint64_t size = payload.size();
  const int extra = size < 126 ? 0 : size < 65'536 ? 2 : 8;
  std::string frame{static_cast<char>(128 + kind), static_cast<char>(128 + (extra == 0   ? size
                                                                            : extra == 2 ? 126
                                                                                         : 127))};
  for (int byte = extra - 1; byte >= 0; --byte) frame += static_cast<char>(size >> (8 * byte));
  write(frame.append(4, '\0').append(payload));
}

std::optional<Json> WebClient::receive(int milliseconds) {
  const auto byte = [this](std::size_t at) -> std::size_t {
    return at < unread_.size() ? static_cast<unsigned char>(unread_[at]) : 0;
  };
  while (true) {
    const std::size_t head = byte(1) < 126 ? 2 : byte(1) == 126 ? 4 : 10;
    std::size_t size = head == 2 ? byte(1) : 0;
    for (std::size_t at = 2; at < head; ++at) size = size * 256 + byte(at);
    if (unread_.size() < head + size) {
      if (!fill(milliseconds)) return std::nullopt;
      continue;
    }
    const std::size_t kind = byte(0) % 16;
    const std::string payload = unread_.substr(head, size);
    unread_.erase(0, head + size);
    if (kind == 1) return Json::parse(payload);
    if (kind == 8) closed_ = true;
    if (kind == 9) send_frame(10, payload);
  }
}

Json WebClient::await(const char* key) {
  while (const std::optional<Json> message = receive()) {
    if (message->contains(key)) return *message;
  }
  throw std::runtime_error(std::string("no message has come with ") + key);
}

std::string first_move(const Json& view) {
  if (view["phase"] != "discard") return view["legal"][0];
  std::string move = "discard";
  for (std::size_t at = 0; at < 4; ++at) move += ' ' + view["hand"][at].get<std::string>();
  return move;
}

}  // namespace tric::test
