// Two closed matches that differ only in cards unseen by the viewer are put through the same random
// clicks, keys and restarts. While the viewer's views have been equal, all that is drawn, spoken,
// copied and exported must be the same in both, or else an aid must have been marked.
#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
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
  std::uint64_t given = 0;  // the picture, the labels, the title, the clipboard and the files
  bool marked = false;
  int steps = 0;
};

std::uint64_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

std::vector<KeyPress> every_key() {
  std::vector<KeyPress> keys;
  for (int key = static_cast<int>(Key::left); key <= static_cast<int>(Key::f5); ++key) {
    for (const bool shift : {false, true}) keys.push_back({static_cast<Key>(key), 0, false, shift});
  }
  for (char32_t character = ' '; character <= '~'; ++character) {
    if (character >= 'A' && character <= 'Z') continue;
    keys.push_back({Key::character, character});
    if (std::isalnum(static_cast<int>(character)) == 0 && character != '+' && character != '-')
      continue;
    for (const bool shift : {false, true}) keys.push_back({Key::character, character, true, shift});
  }
  return keys;
}

struct SittingPlan {
  std::uint64_t seed = 0;
  int actions = 0;
  bool each_key = false;     // in turn, at the table, in place of random actions
  bool among_deals = false;  // with a hint, and then only among its sampled deals
};

// One person at the window, who tries everything.
class Sitter {
 public:
  Sitter(const TwinDeals& twins, std::size_t which, const SittingPlan& plan,
         std::filesystem::path folder)
      : twins_(twins),
        plan_(plan),
        rng_(plan.seed),
        folder_(std::move(folder)),
        db_(folder_ / "m.db") {
    repeat_seeds(plan.seed);
    create_match(db_, twins.records.at(which));
    restart();
  }

  Observation act() {
    // The mark is the price of one look. Without it the match is closed again, and the test goes
    // on.
    const bool pardon = !last_.aids.empty() || (!plan_.each_key && rng_.below(25) == 0);
    Observation seen{plan_.among_deals ? action_among_deals()
                     : plan_.each_key  ? next_key(pardon)
                     : pardon          ? restart()
                                       : any_action()};
    last_ = load_match(db_, 1).record;
    seen.marked = plan_.among_deals ? last_.aids.contains(Aid::open_hands) : !last_.aids.empty();
    seen.steps = last_.history.length();
    for (const Seat seat : all_seats) {
      if (!twins_.humans.contains(seat)) continue;
      seen.views = mix_seed(seen.views, hash_of(view_to_json(view_of(last_.history.end(), seat))));
    }
    std::string given = window_->app().title() + ui::clipboard() + window_->spoken();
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
    ui::focus("");
    rng_.below(3) == 0 ? window_->workspace().show(1) : window_->workspace().resume(1);
    window_->resize(pick(window_sizes));
    return "restart";
  }

  template <typename Things>
  typename Things::value_type pick(const Things& from) {
    return from[static_cast<std::size_t>(rng_.below(static_cast<int>(from.size())))];
  }

  std::string next_key(bool pardon) {
    // A field would swallow all the keys that follow.
    const bool swallowed = std::ranges::any_of(ui::last_tree().nodes, [](const ui::Node& node) {
      return node.focused && (node.role == ui::NodeRole::field || node.role == ui::NodeRole::lines);
    });
    if (pardon || swallowed || window_->workspace().tab != Tab::table || !Headless::has("tab/1"))
      restart();
    return press(keys_.at(keys_pressed_++));
  }

  std::string action_among_deals() {
    if (!Headless::has("deals/close") && !Headless::has("replay/close")) {
      window_->workspace().session.play.resume();
      window_->workspace().settings.turn(Setting::learners_table, false);
      while (!window_->workspace().session.play.humans_turn()) {
        window_->frame({}, 2);
        window_->settle();
      }
      for (const char32_t letter : {U'i', U'i', U'o'}) window_->press({Key::character, letter});
      return Headless::has("deals/where") ? "deals" : "no deals";
    }
    // Each kind of control as often, though most are cells.
    std::map<std::string, std::vector<std::string>> kinds;
    for (const ui::Node& node : ui::last_tree().nodes) {
      const std::string kind = node.id.substr(0, node.id.find('/'));
      const bool stays =
          node.id != "replay/open" && node.id != "deals/close" && node.role != ui::NodeRole::menu;
      if (node.is_control() && stays &&
          (kind == "cell" || kind == "belief" || kind == "deals" || kind == "replay")) {
        kinds[kind].push_back(node.id);
      }
    }
    if (kinds.contains("replay") && rng_.below(3) == 0) kinds["replay"] = {"replay/close"};
    std::string id =
        pick(std::next(kinds.begin(), rng_.below(static_cast<int>(kinds.size())))->second);
    window_->use(id);
    return id;
  }

  std::string any_action() {
    const int roll = rng_.below(100);
    if (roll < 25) return any_key();
    std::vector<std::string> ids;
    std::vector<std::string> moves;
    for (const ui::Node& node : ui::last_tree().nodes) {
      if (!node.is_control() || !is_allowed(node.id)) continue;
      ids.push_back(node.id);
      if (is_move(node.id)) moves.push_back(node.id);
    }
    if (roll < 28) {
      window_->resize(pick(window_sizes));
      return "resize";
    }
    if (roll < 35 || ids.empty()) {
      const auto along = [this](float length) {
        return static_cast<float>(rng_.below(static_cast<int>(length)));
      };
      window_->point_at({along(ui::window_rect().w), along(ui::window_rect().h)});
      window_->settle();
      return "hover";
    }
    // Or the match would hardly ever go on.
    const bool on_table = window_->workspace().tab == Tab::table;
    if (roll < 50 && !on_table && Headless::find("tab/1")) moves = {"tab/1"};
    if (ui::focused_id() == "discard" && Headless::find("discard")) moves = {"discard"};
    const std::vector<std::string>& from = roll < 70 && !moves.empty() ? moves : ids;
    std::string id = pick(from);
    Headless::find(id) ? window_->click(id) : window_->use(id);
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
    KeyPress key{pick(keys)};
    const int kind = rng_.below(5);
    if (kind == 4) key = pick(keys_);
    if (kind < 2) {
      const char letter = kind == 0 ? pick(letters) : pick(with_control);
      key = {Key::character, static_cast<char32_t>(std::tolower(letter)), kind == 1, letter == 'C'};
    }
    return press(key);
  }

  // Nor may a key name a file or a program, or delete the match.
  std::string press(const KeyPress& key) {
    for (const ui::Node& node : ui::last_tree().nodes) {
      const bool names = node.id == "file/name" || node.id.ends_with("/command");
      if (node.focused && names && key.key == Key::character) return "nothing";
      if (node.focused && key.key == Key::enter && !is_allowed(node.id)) return "nothing";
    }
    if (key.key == Key::del && window_->workspace().tab == Tab::matches) return "nothing";
    window_->press(key);
    return "key:" + std::to_string(static_cast<int>(key.key)) + (key.control ? "^" : "") +
           std::to_string(key.character);
  }

  const TwinDeals& twins_;
  SittingPlan plan_;
  std::vector<KeyPress> keys_ = every_key();
  std::size_t keys_pressed_ = 0;
  Rng rng_;
  std::filesystem::path folder_;
  Database db_;
  Record last_;
  std::optional<Headless> window_;
};

// Each sitting has a process of its own, so that neither inherits the other's fonts or focus.
std::vector<Observation> observe(const TwinDeals& twins, std::size_t which, const SittingPlan& plan,
                                 const TempDir& folder) {
  std::filesystem::remove_all(folder / "sitting");
  std::filesystem::create_directory(folder / "sitting");
  const pid_t child = fork();
  if (child == 0) {
    try {
      std::ofstream trace(folder / "trace");
      Sitter sitter(twins, which, plan, folder / "sitting");
      for (int action = 0; action < plan.actions; ++action) {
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
  REQUIRE(std::ssize(trace) == plan.actions);
  return trace;
}

struct TwinTally {
  int compared = 0;
  int paid_for = 0;
  int moves = 0;
  int cells = 0;

  void compare(const TwinDeals& twins, const SittingPlan& plan) {
    const TempDir folder;
    const ScopedVariable data("XDG_DATA_HOME", (folder / "data").c_str());
    const std::vector<Observation> one = observe(twins, 0, plan, folder);
    const std::vector<Observation> other = observe(twins, 1, plan, folder);
    std::string so_far;
    for (std::size_t i = 0; i < one.size() && one[i].views == other[i].views; ++i) {
      so_far += one[i].action + ' ';
      INFO("pair ", plan.seed, ": ", so_far);
      REQUIRE(one[i].marked == other[i].marked);
      const bool same = one[i].given == other[i].given;
      REQUIRE((same || one[i].marked));
      compared += static_cast<int>(!one[i].marked);
      cells += static_cast<int>(one[i].action.starts_with("cell/"));
      paid_for += static_cast<int>(!same);
      moves += static_cast<int>(i > 0 && one[i].steps > one[i - 1].steps);
    }
  }
};

}  // namespace

// TRIC_TWINS=200 makes a long run of this.
TEST_CASE("the window gives away nothing of a closed match unless it marks an aid") {
  constexpr int actions = 40;
  const char* asked = std::getenv("TRIC_TWINS");
  const int pairs = asked != nullptr ? std::stoi(asked) : 6;
  TwinTally tally;
  for (int pair = 1; pair <= pairs; ++pair) {
    const auto seed = static_cast<std::uint64_t>(pair);
    const TwinDeals twins(seed, rules_of(pair % 4 == 2 ? Game::nine_five_two : Game::standard),
                          pair % 3 == 0);
    tally.compare(twins, {seed, actions});
    if (asked != nullptr)
      MESSAGE("after pair ", pair, ": ", tally.compared, " compared, ", tally.paid_for,
              " differed and were marked");
  }
  CHECK(tally.compared > pairs * actions / 4);
  CHECK(tally.moves >= pairs);
  CHECK(tally.paid_for > 0);  // so the comparison can tell the two apart
}

TEST_CASE("the window gives away nothing of a closed match for any key") {
  const auto keys = static_cast<int>(every_key().size());
  TwinTally tally;
  tally.compare(TwinDeals(1, rules_of(Game::standard), false), {1, keys, true});
  CHECK(tally.compared > keys - 20);
  CHECK(tally.paid_for > 0);
}

TEST_CASE("the sampled deals behind a hint owe nothing to the real cards") {
  constexpr int actions = 24;
  TwinTally tally;
  tally.compare(TwinDeals(1, rules_of(Game::standard), false), {1, actions, false, true});
  CHECK(tally.compared == actions);
  CHECK(tally.cells > 1);
}
