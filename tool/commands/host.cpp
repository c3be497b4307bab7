#include <condition_variable>
#include <mutex>

#include "tool/commands/command.hpp"
#include "tool/hosting/hosting.hpp"
#include "tool/platform/terminal.hpp"
#include "tool/server/desktop_network.hpp"

namespace tric {
namespace {

// Stands in for the window that other threads wake.
class Alarm {
 public:
  static Alarm& one() {
    static Alarm alarm;
    return alarm;
  }
  void ring() {
    const std::lock_guard lock(mutex_);
    rung_ = true;
    changed_.notify_one();
  }
  void wait(double seconds, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, std::chrono::duration<double>(seconds), [this] { return rung_; });
    rung_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool rung_ = false;
};

class HostCommand : public Command {
 public:
  About about() const override {
    return {msg("Hosts tables for guests, who each join with a browser."),
            "tric host --address 192.168.1.5 --humans 2"};
  }

  void declare(Options& options) override {
    options.text("--address", "A", where_.address,
                 msg("The address to listen on (default: 127.0.0.1, for this computer alone)"));
    options.number("--port", where_.port, 0, 65'535,
                   msg("The port; 0 takes any that is free (default: {0})", default_port));
    options.text("--site", "DIR", site_,
                 msg("The page's files (default: those that came with tric)"));
    options.number("--tables", room_.tables, 1, max_tables,
                   msg("How many can play at a time (default: 1)"));
    options.number("--humans", room_.humans, 1, seat_count, msg("Guests at a table (default: 3)"));
    options.player("--bot", room_.bot, msg("Who plays the other seats (default: expert)"));
    options.setup(room_.setup);
    options.flag("--coach", room_.coach, msg("Give each new guest the coach"));
    options.number(
        "--wait", wait_, 1, 1'000'000,
        msg("Seconds until a computer plays for a guest who is away (default: {0})", wait_));
    options.flag("--afresh", afresh_, msg("Open a new room, with a new code"));
  }

  void run(const Console& console) override {
    start_player(room_.bot);  // so that unsound weights are refused now
    room_.patience = wait_;
    const std::stop_token stop = interrupt_token();
    set_waker([] { Alarm::one().ring(); });
    Notices notices;
    DatabaseWorker database(console.database(), notices);
    database.settle();
    if (database.fault()) throw Error(*database.fault());
    Hosting hosting(database, notices);
    hosting.network = desktop_network();
    where_.site = site_.empty() ? hosting.network->site : std::filesystem::path(site_);
    hosting.start(where_, room_, afresh_ ? Hosting::Which::afresh : Hosting::Which::stored);

    bool announced = false;
    std::optional<Text> unsaved;
    while (!stop.stop_requested()) {
      database.update();
      const std::optional<double> wait = hosting.update();
      if (!hosting.listening()) throw Error(notices.all().back().text);
      if (!announced && database.unsaved()) throw Error(*database.unsaved());
      if (hosting.room() != nullptr && !std::exchange(announced, true)) announce(console, hosting);
      for (; !notices.all().empty(); notices.answer(0, -1))
        console.warn(notices.all().front().text);
      if (std::exchange(unsaved, database.unsaved()) != unsaved && unsaved) {
        console.warn(msg("The tables wait, since nothing can be stored: {0}", *unsaved));
      }
      Alarm::one().wait(wait.value_or(1), stop);
    }
    database.stop_waiting();
    database.settle();
  }

 private:
  void announce(const Console& console, const Hosting& hosting) const {
    if (where_.site.empty()) {
      console.warn(
          msg("No page is served, since none came with tric: build it with \"./run web "
              "--build\", or give --site."));
    }
    if (hosting.room()->locked()) console.warn(msg("The room is locked."));
    if (console.json) {
      return console.print_json(
          {{"url", hosting.url()}, {"port", hosting.port()}, {"code", hosting.room()->code()}});
    }
    console.print(msg("Guests open {0}, or type {1}. Ctrl+C stops the host.", hosting.url(),
                      hosting.short_address()));
  }

  Listening where_;
  std::string site_;
  RoomOptions room_;
  int wait_ = 180;
  bool afresh_ = false;
};

}  // namespace

std::unique_ptr<Command> make_host_command() { return std::make_unique<HostCommand>(); }

}  // namespace tric
