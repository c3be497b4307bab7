// The only file that includes Boost, which is slow to compile.
#include "tool/server/web_server.hpp"

#include <fcntl.h>
#include <netinet/tcp.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <future>
#include <map>
#include <mutex>

#include "tool/hosting/limits.hpp"
#include "tool/hosting/room.hpp"
#include "tool/platform/files.hpp"
#include "tool/server/host_lock.hpp"
#include "tool/server/site.hpp"

namespace tric {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using Tcp = asio::ip::tcp;
using Fault = beast::error_code;

// So much a second, of which two seconds' worth can be saved up.
class Ration {
 public:
  explicit Ration(double rate) : rate_(rate), left_(2 * rate) {}

  bool take(double amount) {
    const double now = steady_seconds();
    left_ = std::min(2 * rate_, left_ + rate_ * (now - std::exchange(counted_at_, now))) - amount;
    return left_ >= 0;
  }

 private:
  double rate_;
  double left_;
  double counted_at_ = steady_seconds();
};

class Visitor;

class WebServer : public Server {
 public:
  WebServer(const Listening& where, const std::filesystem::path& database);
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer() override;  // NOLINT(bugprone-exception-escape): only for want of memory

  int port() const override { return port_; }
  std::vector<Event> take_events() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(events_, {});
  }

 private:
  friend Visitor;
  void accept();
  void make_room();
  void report(Event event);

  HostLock lock_;
  Site site_;
  int port_ = 0;
  std::mutex mutex_;
  std::vector<Event> events_;
  asio::io_context io_{1};
  Tcp::acceptor acceptor_{io_};
  asio::steady_timer rest_{io_};
  std::map<std::int64_t, std::shared_ptr<Visitor>> visitors_;  // the oldest first
  std::int64_t last_visitor_ = 0;
  std::future<void> thread_;
};

// One connection: requests for files, and perhaps then a WebSocket.
class Visitor : public std::enable_shared_from_this<Visitor> {
 public:
  Visitor(WebServer& server, std::int64_t id, Tcp::socket socket, std::string from)
      : server_(server), id_(id), from_(std::move(from)), stream_(std::move(socket)) {}

  const std::string& from() const { return from_; }
  bool is_guest() const { return joined_ && !closing_; }

  void read_request() {
    constexpr std::uint32_t longest_header = 8192;
    request_.emplace().header_limit(longest_header);
    allow(10s);
    http::async_read(socket(), buffer_, *request_, then(&Visitor::answer));
  }

  // After all that is waiting to be sent.
  void close() {
    if (!open_) return drop();
    if (std::exchange(closing_, true)) return;
    allow(2s);
    if (outbox_.empty()) write();
  }

  void drop() {
    const std::shared_ptr<Visitor> self = shared_from_this();
    if (server_.visitors_.erase(id_) == 0) return;
    Fault ignored;
    socket().close(ignored);
    deadline_.cancel();
    if (std::exchange(open_, false)) server_.report({Server::Event::Kind::closed, id_});
  }

 private:
  using Handler = std::function<void(Fault, std::size_t)>;

  Tcp::socket& socket() { return stream_.next_layer(); }

  // Any fault ends the connection.
  Handler then(void (Visitor::*next)()) {
    return [self = shared_from_this(), next](Fault fault, std::size_t) {
      fault || !self->socket().is_open() ? self->drop() : std::invoke(next, self);
    };
  }
  std::function<void(Fault)> after(void (Visitor::*next)()) {
    return [handler = then(next)](Fault fault) { handler(fault, 0); };
  }

  void allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](Fault cancelled) {
      if (!cancelled) self->drop();
    });
  }

  void answer() {
    const http::request<http::empty_body>& request = request_->get();
    const std::string_view target = request.target();
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      return respond({.status = 405});
    }
    if (!websocket::is_upgrade(request)) return respond(server_.site_.answer(target));
    if (target.substr(0, target.find('?')) != "/table") return respond({});
    std::optional<std::string_view> origin;
    if (request.count(http::field::origin) > 0) origin = request[http::field::origin];
    if (!is_own_origin(origin, request[http::field::host])) return respond({.status = 403});
    stream_.read_message_max(max_guest_message);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "tric"); }));
    stream_.async_accept(request, after(&Visitor::open));
  }

  void respond(const SiteAnswer& answer) {
    const http::request<http::empty_body>& request = request_->get();
    http::response_header<> head;
    head.version(request.version());
    head.result(static_cast<unsigned>(answer.status));
    head.set(http::field::content_type, answer.type);
    head.set(http::field::cache_control, answer.caching);
    if (!answer.location.empty()) head.set(http::field::location, answer.location);
    if (!answer.tag.empty()) head.set(http::field::etag, answer.tag);
    // The first two give the page threads, where it is secure.
    head.set("Cross-Origin-Opener-Policy", "same-origin");
    head.set("Cross-Origin-Embedder-Policy", "require-corp");
    head.set("Cross-Origin-Resource-Policy", "same-origin");
    head.set("Content-Security-Policy", "frame-ancestors 'self'");
    head.set("X-Content-Type-Options", "nosniff");
    if (answer.file.empty()) {
      return send_response(http::response<http::string_body>(std::move(head), answer.text));
    }
    if (request[http::field::if_none_match] == answer.tag) {
      head.result(http::status::not_modified);
      return send_response(http::response<http::string_body>(std::move(head)));
    }
    http::response<http::file_body> response(std::move(head));
    Fault fault;
    response.body().open(answer.file.c_str(), beast::file_mode::scan, fault);
    fault ? respond({}) : send_response(std::move(response));
  }

  template <typename Body>
  void send_response(http::response<Body> response) {
    response.keep_alive(request_->get().keep_alive());
    if (response.result() != http::status::not_modified) response.prepare_payload();
    const Handler next = then(response.keep_alive() ? &Visitor::read_request : &Visitor::drop);
    allow(300s);
    if (request_->get().method() == http::verb::head) {
      http::response<http::string_body> bare(std::move(response.base()));
      return beast::async_write(socket(), http::message_generator(std::move(bare)), next);
    }
    beast::async_write(socket(), http::message_generator(std::move(response)), next);
  }

  // The room calls these from its own thread, and perhaps after the connection has ended.
  template <typename... Args>
  std::function<void(Args...)> remote(void (Visitor::*act)(Args...)) {
    return [weak = weak_from_this(), &io = server_.io_, act](Args... args) {
      asio::post(io, [weak, act, ... args = std::move(args)]() mutable {
        const std::shared_ptr<Visitor> self = weak.lock();
        if (self && self->open_) std::invoke(act, self, std::move(args)...);
      });
    };
  }

  void open() {
    open_ = true;
    deadline_.cancel();
    request_.reset();
    buffer_.clear();
    stream_.control_callback([this](websocket::frame_type kind, std::string_view payload) {
      if (!messages_.take(1)) return drop();
      if (kind != websocket::frame_type::pong || payload != std::to_string(fences_)) return;
      for (; fences_passed_ < fences_; ++fences_passed_) {
        server_.report({Server::Event::Kind::fenced, id_});
      }
    });
    server_.report({.socket = id_,
                    .wire = {remote(&Visitor::send), remote(&Visitor::close),
                             remote(&Visitor::fence), from_, remote(&Visitor::admit)}});
    read_message();
  }

  void admit() { joined_ = true; }

  void read_message() { stream_.async_read(buffer_, then(&Visitor::take_message)); }

  void take_message() {
    if (!messages_.take(1) || !bytes_.take(static_cast<double>(buffer_.size()))) {
      send(error_message(Cause::rate, msg("Too many messages have come too quickly.")));
      close();
    }
    if (closing_) return;
    server_.report({Server::Event::Kind::message, id_, beast::buffers_to_string(buffer_.data())});
    buffer_.clear();
    read_message();
  }

  // An empty message stands for a ping.
  void fence() { send(""); }

  void send(std::string message) {
    if (closing_) return;
    unread_ += message.size();
    if (unread_ > max_unread_bytes) return drop();
    outbox_.push_back(std::move(message));
    if (outbox_.size() == 1) write();
  }

  void write() {
    if (outbox_.empty()) {
      if (closing_) stream_.async_close(websocket::close_code::normal, after(&Visitor::drop));
    } else if (outbox_.front().empty()) {
      stream_.async_ping(std::to_string(++fences_).c_str(), after(&Visitor::written));
    } else {
      stream_.async_write(asio::buffer(outbox_.front()), then(&Visitor::written));
    }
  }

  void written() {
    unread_ -= outbox_.front().size();
    outbox_.pop_front();
    write();
  }

  WebServer& server_;
  std::int64_t id_;
  std::string from_;
  websocket::stream<Tcp::socket, false> stream_;
  asio::steady_timer deadline_{server_.io_};
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> request_;
  bool open_ = false;  // as a WebSocket
  bool joined_ = false;
  bool closing_ = false;
  Ration messages_{guest_messages_a_second};
  Ration bytes_{guest_bytes_a_second};
  std::deque<std::string> outbox_;  // the first is being written
  std::size_t unread_ = 0;
  int fences_ = 0;
  int fences_passed_ = 0;
};

// A phone that has left the network says no goodbye. The system finds that out in half a minute.
void set_up_socket(int descriptor) {
  const auto set = [descriptor](int level, int option, int value) {
    setsockopt(descriptor, level, option, &value, sizeof value);
  };
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, 15);
  set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
  set(IPPROTO_TCP, TCP_KEEPCNT, 3);
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

WebServer::WebServer(const Listening& where, const std::filesystem::path& database)
    : lock_(database), site_(where.site, database) {
  Fault fault;
  const Tcp::endpoint endpoint(asio::ip::make_address(where.address, fault),
                               static_cast<std::uint16_t>(where.port));
  if (fault) throw Error(msg("{0} is no address: write one such as 192.168.1.5", where.address));
  acceptor_.open(endpoint.protocol(), fault);
  if (!fault) acceptor_.set_option(Tcp::acceptor::reuse_address(true), fault);
  if (!fault) acceptor_.bind(endpoint, fault);
  if (!fault) acceptor_.listen(Tcp::acceptor::max_listen_connections, fault);
  if (fault) {
    throw Error(msg("can't listen on {0}, port {1}: {2}", where.address, where.port,
                    system_cause(fault.value())));
  }
  fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
  port_ = acceptor_.local_endpoint().port();
  accept();
  thread_ = std::async(std::launch::async, [this] { io_.run(); });
}

// Last words get a moment to leave.
WebServer::~WebServer() {  // NOLINT(bugprone-exception-escape)
  asio::post(io_, [this] {
    Fault ignored;
    acceptor_.close(ignored);
    for (const auto& entry : std::map(visitors_)) entry.second->close();
  });
  thread_.wait_for(300ms);
  io_.stop();
  thread_.wait();
}

void WebServer::accept() {
  acceptor_.async_accept([this](Fault fault, Tcp::socket socket) {
    if (!acceptor_.is_open()) return;
    if (fault) {
      rest_.expires_after(50ms);
      return rest_.async_wait([this](Fault) { accept(); });
    }
    set_up_socket(socket.native_handle());
    std::string from = socket.remote_endpoint(fault).address().to_string();
    const auto visitor =
        std::make_shared<Visitor>(*this, ++last_visitor_, std::move(socket), std::move(from));
    visitors_.emplace(last_visitor_, visitor);
    visitor->read_request();
    if (visitors_.size() > max_connections) make_room();
    accept();
  });
}

// Of those that are no guest's, the oldest goes from the address that has the most. So nobody can
// fill the room with idle connections.
void WebServer::make_room() {
  std::map<std::string_view, std::vector<Visitor*>> strangers;
  for (const auto& entry : visitors_) {
    if (!entry.second->is_guest()) strangers[entry.second->from()].push_back(entry.second.get());
  }
  const auto most = std::ranges::max_element(strangers, {},
                                             [](const auto& entry) { return entry.second.size(); });
  most->second.front()->drop();
}

void WebServer::report(Event event) {
  {
    const std::lock_guard lock(mutex_);
    events_.push_back(std::move(event));
  }
  wake_window();
}

}  // namespace

std::unique_ptr<Server> start_web_server(const Listening& where,
                                         const std::filesystem::path& database) {
  return std::make_unique<WebServer>(where, database);
}

}  // namespace tric
