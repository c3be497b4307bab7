#pragma once

#include <map>
#include <memory>
#include <vector>

#include "engine/cards/rng.hpp"
#include "tests/tool/commands/web_client.hpp"

namespace tric::test {

// `tric host` and three guests at each of its tables, who remember every view that they are shown.
class Crowd {
 public:
  // Each table makes a move every `pace` seconds. It returns once all have their first view.
  Crowd(std::filesystem::path database, int tables, double pace);

  void play(double seconds);
  // Of a guest chosen by chance, who then comes back.
  void drop_a_connection();
  void kill_and_restart();
  // Views that the database does not bear out, guests who came back to an earlier step or another
  // seat, and steps that a connected guest was not sent. Call it last.
  int count_losses();

  int peak_megabytes() const { return host_->peak_megabytes(); }
  double processor_seconds() const { return host_->processor_seconds(); }
  // For each move, the seconds from its sending until the last of its table had the step.
  std::vector<double> delays;
  int views = 0;

 private:
  struct Guest {
    std::unique_ptr<WebClient> line;
    std::string key;
    std::string seat;
    int table = 0;
    int step = 0;
    bool returning = true;
    std::string move;                  // that it is waiting to make
    std::map<int, std::size_t> shown;  // by step, a hash of the view
  };
  struct Table {
    double due = 0;
    double sent = 0;
    int awaited = 0;  // the step
    int heard = 0;
  };

  void start_host(int port);
  void connect(Guest& guest);
  void await_returns();
  void listen(Guest& guest, const Json& message);

  std::filesystem::path database_;
  double pace_;
  std::unique_ptr<HostProcess> host_;
  std::vector<Guest> guests_;
  std::map<int, Table> tables_;
  Rng rng_{1};
  int losses_ = 0;
};

}  // namespace tric::test
