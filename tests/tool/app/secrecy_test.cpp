// Two closed matches that differ only in cards unseen by the viewer are put through the same random
// clicks, keys and restarts. While the viewer's views have been equal, all that is drawn, copied
// and exported must be the same in both, or else an aid must have been marked.
#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "engine/notation/json_forms.hpp"
#include "engine/rules/games.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tests/tool/app/headless.hpp"
#include "tests/tool/app/twin_deals.hpp"
#include "tool/platform/files.hpp"

using namespace tric;
using namespace tric::test;

namespace {

// After one action.
struct Observation {
  std::string action;
  std::uint64_t views = 0;  // the humans', and so all that may be known
  std::uint64_t given = 0;  // the picture, the title, the clipboard and the files
  bool marked = false;
  int steps = 0;
};

std::uint64_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

// One person at the window, who tries everything.
class Sitter {
 public:
  Sitter(const TwinDeals& twins, std::size_t which, std::uint64_t seed,
         std::filesystem::path folder)
      : twins_(twins), rng_(seed), folder_(std::move(folder)), db_(folder_ / "m.db") {
    repeat_seeds(seed);
    create_match(db_, twins.records.at(which));
    restart();
  }

  Observation act() {
    // The mark is the price of one look. Without it the match is closed again, and the test goes
    // on.
    const bool pardon = !last_.aids.empty() || rng_.below(25) == 0;
    Observation seen{pardon ? restart() : any_action()};
    last_ = load_match(db_, 1).record;
    seen.marked = !last_.aids.empty();
    seen.steps = last_.history.length();
    for (const Seat seat : all_seats) {
      if (!twins_.humans.contains(seat)) continue;
      seen.views = mix_seed(seen.views, hash_of(view_to_json(view_of(last_.history.end(), seat))));
    }
    std::string given = window_->app().title() + ui::clipboard();
    for (const auto& [name, bytes] : folder_contents(folder_ / "files")) given += name + bytes;
    seen.given = mix_seed(Headless::picture(), hash_of(given));
    return seen;
  }

 private:
  std::string restart() {
    window_.reset();
    const WholeMatch marked = load_whole(db_, 1);
    WholeMatch match = marked;
    match.record.aids = {};
    match.open_hands = false;
    store(db_, marked, match);
    std::filesystem::remove_all(folder_ / "files");
    std::filesystem::remove_all(data_folder());
    std::filesystem::create_directory(folder_ / "files");
    std::filesystem::current_path(folder_ / "files");
    window_.emplace(folder_ / "m.db", twins_.opponents());
    ui::set_clipboard("");
    rng_.below(3) == 0 ? window_->workspace().show(1) : window_->workspace().resume(1);
    window_->settle();
    return "restart";
  }

  std::string any_action() {
    const int roll = rng_.below(100);
    if (roll < 25) return any_key();
    std::vector<std::string> ids;
    std::vector<std::string> moves;
    for (const ui::Target& target : ui::last_targets()) {
      if (!is_allowed(target.id)) continue;
      ids.push_back(target.id);
      if (is_move(target.id)) moves.push_back(target.id);
    }
    if (roll < 35 || ids.empty()) {
      const ui::Point point{static_cast<float>(rng_.below(1280)),
                            static_cast<float>(rng_.below(720))};
      window_->point_at(point);
      window_->settle();
      return "hover";
    }
    // Or the match would hardly ever go on.
    const bool on_table = window_->workspace().tab == Tab::table;
    if (roll < 50 && !on_table && Headless::find("tab/1")) moves = {"tab/1"};
    if (ui::focused_id() == "discard" && Headless::find("discard")) moves = {"discard"};
    const std::vector<std::string>& from = roll < 70 && !moves.empty() ? moves : ids;
    std::string id = from.at(static_cast<std::size_t>(rng_.below(static_cast<int>(from.size()))));
    window_->click(id);
    return id;
  }

  // A file outside the test's folder must not be read or written, and the match must stay.
  static bool is_allowed(const std::string& id) {
    return !id.starts_with("file/entry/") && id != "matches/delete" && !id.starts_with("language");
  }

  bool is_move(const std::string& id) {
    const SeenTable& table = window_->workspace().session.gate.table();
    for (const Card card : table.legal.cards) {
      if (id == "card/" + to_string(card)) return true;
    }
    return id.starts_with("contract/") || id == "discard" || id == "hand-over" || id == "resume" ||
           id == "present" || id == "file/accept";
  }

  std::string any_key() {
    constexpr std::string_view letters = "irnbypvw ";
    constexpr std::string_view with_control = "cCszv";
    constexpr std::array keys{Key::left, Key::right,  Key::up,  Key::down, Key::home,
                              Key::end,  Key::escape, Key::tab, Key::f5};
    const auto pick = [this](const auto& from) {
      return from[static_cast<std::size_t>(rng_.below(static_cast<int>(from.size())))];
    };
    KeyPress key{pick(keys)};
    const int kind = rng_.below(4);
    if (kind < 2) {
      const char letter = kind == 0 ? pick(letters) : pick(with_control);
      key = {Key::character, static_cast<char32_t>(std::tolower(letter)), kind == 1, letter == 'C'};
    }
    window_->press(key);
    return "key:" + std::to_string(static_cast<int>(key.key)) + (key.control ? "^" : "") +
           std::to_string(key.character);
  }

  const TwinDeals& twins_;
  Rng rng_;
  std::filesystem::path folder_;
  Database db_;
  Record last_;
  std::optional<Headless> window_;
};

// Each sitting has a process of its own, so that neither inherits the other's fonts or focus.
std::vector<Observation> observe(const TwinDeals& twins, std::size_t which, std::uint64_t seed,
                                 int actions, const TempDir& folder) {
  std::filesystem::remove_all(folder / "sitting");
  std::filesystem::create_directory(folder / "sitting");
  const pid_t child = fork();
  if (child == 0) {
    try {
      std::ofstream trace(folder / "trace");
      Sitter sitter(twins, which, seed, folder / "sitting");
      for (int action = 0; action < actions; ++action) {
        const Observation seen = sitter.act();
        trace << seen.views << ' ' << seen.given << ' ' << seen.marked << ' ' << seen.steps << ' '
              << seen.action << std::endl;
      }
    } catch (const std::exception& error) {
      std::cerr << error.what() << '\n';
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  std::vector<Observation> trace;
  std::istringstream lines(file_contents(folder / "trace"));
  for (Observation seen;
       std::getline(lines >> seen.views >> seen.given >> seen.marked >> seen.steps >> std::ws,
                    seen.action);) {
    trace.push_back(seen);
  }
  REQUIRE(std::ssize(trace) == actions);
  return trace;
}

}  // namespace

// TRIC_TWINS=200 makes a long run of this.
TEST_CASE("the window gives away nothing of a closed match unless it marks an aid") {
  constexpr int actions = 40;
  const char* asked = std::getenv("TRIC_TWINS");
  const int pairs = asked != nullptr ? std::stoi(asked) : 6;
  const TempDir folder;
  const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
  int compared = 0;
  int paid_for = 0;
  int moves = 0;
  for (int pair = 1; pair <= pairs; ++pair) {
    const auto seed = static_cast<std::uint64_t>(pair);
    const TwinDeals twins(seed, rules_of(pair % 4 == 2 ? Game::nine_five_two : Game::standard),
                          pair % 3 == 0);
    const std::vector<Observation> one = observe(twins, 0, seed, actions, folder);
    const std::vector<Observation> other = observe(twins, 1, seed, actions, folder);
    std::string so_far;
    for (std::size_t i = 0; i < one.size() && one[i].views == other[i].views; ++i) {
      so_far += one[i].action + ' ';
      INFO("pair ", pair, ": ", so_far);
      REQUIRE(one[i].marked == other[i].marked);
      const bool same = one[i].given == other[i].given;
      REQUIRE((same || one[i].marked));
      compared += static_cast<int>(!one[i].marked);
      paid_for += static_cast<int>(!same);
      moves += static_cast<int>(i > 0 && one[i].steps > one[i - 1].steps);
    }
    if (asked != nullptr)
      MESSAGE("after pair ", pair, ": ", compared, " compared, ", paid_for,
              " differed and were marked");
  }
  CHECK(compared > pairs * actions / 4);
  CHECK(moves >= pairs);
  CHECK(paid_for > 0);  // so the comparison can tell the two apart
}
