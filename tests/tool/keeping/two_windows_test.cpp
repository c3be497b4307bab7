// Two windows on one database do anything, in any order, with restarts and failed writes between.

#include <cstdlib>
#include <regex>

#include "engine/text/unicode.hpp"
#include "storage/backup.hpp"
#include "storage/match_list.hpp"
#include "tests/storage/stored_support.hpp"
#include "tests/support/true_entries.hpp"
#include "tests/tool/features/study_desk.hpp"
#include "tests/tool/keeping/promised.hpp"
#include "tool/features/backups/backups.hpp"
#include "tool/features/matches/match_shelf.hpp"

namespace tric::test {
namespace {

struct Sitter : StudyDesk {
  using StudyDesk::StudyDesk;

  const Record& shown() const { return session.rescue(); }
  void finish_work() {
    for (calm(); backups.busy(); calm()) backups.update();
    study.follower.update();
  }

  MatchShelf shelf{workspace};
  Backups backups{workspace};
  bool from_record = false;
  std::set<std::string> attempts;  // made here, and perhaps still owed
};

class Evening {
 public:
  explicit Evening(std::uint64_t seed) : rng_(seed) {
    repeat_seeds(seed);
    for (std::optional<Sitter>& window : windows_) window.emplace(file_).finish_work();
    db_.emplace(file_);
    Record won = record_won_by({Seat::south}, seed);
    won.players[Seat::east].kind = "novice";
    const Record ending = read_record(plain_ending);
    for (Record record : {won, first_steps(won, won.history.length() - 7), ending}) {
      record.players[Seat::west].name = word("West");
      records_.push_back(std::move(record));
    }
  }

  void act() {
    const auto side = static_cast<std::size_t>(rng_.below(2));
    if (rng_.below(failing_[side] ? 4 : 12) == 0) failing_[side] = !failing_[side];
    if (rng_.below(25) == 0) windows_[side].emplace(file_).finish_work();
    Sitter& window = *windows_[side];
    const Action& action = pick(actions);
    INFO(std::string(action.name), " in window ", side,
         std::string(failing_[side] ? ", which can't write" : ""));
    {
      std::optional<FileSizeLimit> full;
      if (failing_[side]) full.emplace(0);
      // Half of the time it acts on what it knew before.
      if (rng_.below(2) == 0) hear(window);
      window.notices.attempt([&] { (this->*action.run)(window); });
      window.finish_work();
    }
    note_promises(window);
    promised_.check(*db_);
  }

  // With room on the disk, all that was owed is stored, and the windows agree with the database.
  void end() {
    for (int round = 0; round < 2; ++round) {
      for (std::optional<Sitter>& window : windows_) {
        window->workspace.database.retry();
        hear(*window);
        REQUIRE(window->workspace.database.owed() == 0);
        note_promises(*window);
        if (window->session.place.match_id()) REQUIRE(window->stored() == undated(window->shown()));
      }
    }
    promised_.check(*db_);
    const std::filesystem::path last = folder_ / "last.db";
    save_backup(file_, last);
    Database elsewhere(folder_ / "elsewhere.db");
    load_backup(elsewhere, last);
    CHECK(load_backup(elsewhere, last).matches == 0);
    promised_.check(elsewhere);
  }

 private:
  struct Action {
    const char* name;
    void (Evening::*run)(Sitter&);
  };

  template <typename List>
  auto pick(const List& list) -> decltype(list[0]) {
    return list[static_cast<std::size_t>(rng_.below(static_cast<int>(std::size(list))))];
  }
  std::string word(const std::string& start) { return start + std::to_string(++words_) + 'x'; }
  void helped(Sitter& window, Aid aid) { promised_.of(window.shown()).help.add(aid); }
  static bool is_real(const Sitter& window) {
    return window.shown().history.end().round().is_from_real_table();
  }
  static bool has_game(const Sitter& window) {
    return window.shown().players[Seat::west].name.starts_with("West");
  }
  std::optional<MatchSummary> some_match(MatchQuery::Show show = MatchQuery::Show::all) {
    const std::vector<MatchSummary> matches = list_matches(*db_, {.show = show, .limit = 3});
    return matches.empty() ? std::nullopt : std::optional(pick(matches));
  }

  // A write that is done makes the worker look at what others have stored.
  static void hear(Sitter& window) {
    window.workspace.database.write([](Database&) {}, [] {}, [](const Text&) {});
    window.finish_work();
  }

  void note_promises(Sitter& window) {
    const Place& place = window.session.place;
    if (has_game(window) && window.from_record) promised_.of(window.shown()).deleted = false;
    if (has_game(window) && place.match_id() && !place.unsaved() &&
        find_match(*db_, place.match_key()).value_or(Hold()).id != 0) {
      promised_.show(window.shown());
    }
    if (window.workspace.database.owed() == 0) promised_.attempts.merge(window.attempts);
    const LessonMaker& maker = window.course.maker;
    if (!maker.is_open() || !maker.is_saved()) return;
    static const std::regex page("page[0-9]+x");
    const std::string& text = maker.text();
    for (std::sregex_iterator found(text.begin(), text.end(), page), last; found != last; ++found) {
      promised_.pages.insert(found->str());
    }
  }

  void start(Sitter& window) {
    NewMatch choices = against_novices(rng_.next());
    choices.names[Seat::west] = word("West");
    choices.open_hands = rng_.below(3) == 0;
    choices.real_table = rng_.below(3) == 0;
    if (choices.open_hands) promised_.games[choices.names[Seat::west]].help.add(Aid::open_hands);
    window.from_record = false;
    window.session.start(choices);
  }

  void open_record(Sitter& window) {
    window.from_record = true;
    window.session.open(pick(records_));
  }

  void resume(Sitter& window) {
    if (const auto match = some_match()) window.resume(match->id);
  }

  void play(Sitter& window) {
    LivePlay& play = window.session.play;
    if (!has_game(window) || window.session.place.finished()) return;
    play.resume();
    for (int moves = 1 + rng_.below(4); moves > 0; --moves) {
      is_real(window) ? enter(window) : move(window);
      window.settle();
    }
  }

  void move(Sitter& window) {
    LivePlay& play = window.session.play;
    window.until([&] {
      return !play.storing() &&
             (!play.live() || !play.running() || play.own_move() ||
              (window.session.place.at_present() && !window.session.gate.table().turn));
    });
    if (!has_game(window) || !play.live()) return;
    play.own_move() ? play.make(window.any_move()) : play.next_round();
  }

  void enter(Sitter& window) {
    Follower& follower = window.study.follower;
    follower.update();
    const RealRound* round = follower.round();
    if (round != nullptr && round->entries().size() < 40)
      follower.enter(true_entry(*round, truth_));
  }

  void take_back(Sitter& window) {
    if (!window.session.play.can_take_back()) return;
    helped(window, Aid::take_backs);
    window.session.play.take_back();
  }

  void ask_for_hint(Sitter& window) {
    helped(window, Aid::hints);
    window.session.gate.ask_for_advice();
  }

  void try_another_move(Sitter& window) {
    if (!has_game(window) || is_real(window)) return;
    helped(window, Aid::open_hands);
    helped(window, Aid::hints);
    window.session.gate.see_as(Viewer::all());
    window.session.place.seek(1 + rng_.below(window.session.place.length()));
    if (window.session.gate.table().turn) window.session.play.make(window.any_move());
  }

  void write_note(Sitter& window) {
    Gate& gate = window.session.gate;
    if (!has_game(window)) return;
    const std::vector<StepNote> notes = gate.notes();
    const bool anew = notes.empty() || rng_.below(2) == 0;
    const StepNote before = anew ? gate.begin_note() : pick(notes);
    StepNote after = before;
    after.words.text = anew || rng_.below(2) == 0 ? word("note") : "";
    promised_.of(window.shown()).withdrawn.insert(before.words.text);
    gate.replace_note(before, after, {});
  }

  // What a deletion or an undoing takes from this window's own record may go.
  void withdraw(Sitter& window, const std::function<void()>& change) {
    Record before;
    before = window.shown();  // a copy, since the change is made to it
    change();
    Promised::Game& game = promised_.of(before);
    const std::set<std::string> left = words_of_notes(window.shown());
    for (const std::string& note : words_of_notes(before)) {
      if (!left.contains(note)) game.withdrawn.insert(note);
    }
    for (const Line& line : before.history.lines()) {
      std::vector<Step> path = before.history.path(line.id);
      const int standing = nearest_line(window.shown().history, path).steps;
      if (standing == line.length()) continue;
      path.resize(static_cast<std::size_t>(standing) + 1);
      game.cut.push_back(path);
    }
  }

  void delete_branch(Sitter& window) {
    Place& place = window.session.place;
    if (place.branches().empty()) return;
    helped(window, Aid::open_hands);
    place.show_line(pick(place.branches()).id);
    withdraw(window, [&] { place.delete_branch(); });
  }

  void undo(Sitter& window) {
    Place& place = window.session.place;
    if (place.can_undo()) withdraw(window, [&] { place.undo(); });
  }

  void review(Sitter& window) {
    Reviewer& reviewer = window.session.reviewer;
    if (!has_game(window) || !window.shown().history.end().round().is_position()) return;
    helped(window, Aid::hints);
    reviewer.start();
    window.until([&] { return !reviewer.progress(); });
  }

  void delete_or_restore(Sitter& window) {
    const bool restores = rng_.below(2) == 0;
    const auto match = some_match(restores ? MatchQuery::Show::deleted : MatchQuery::Show::all);
    if (!match) return;
    restores ? window.shelf.restore(match->id) : window.shelf.remove(match->id);
    window.settle();
    const WholeMatch now = load_whole(*db_, match->id);
    // A window that has it from a record, and has not stored it yet, may bring it back.
    const bool in_records = std::ranges::any_of(
        records_, [&](const Record& record) { return record.players == now.record.players; });
    promised_.of(now.record).deleted = now.hold.deleted && !in_records;
  }

  void choose_learner(Sitter& window) {
    static const std::array<std::string, 4> names{"Ann", "ANN", "Bob", "Bob Two"};
    const Learner& current = window.learners.current();
    if (current.name.empty() || rng_.below(4) > 0) return window.learners.choose(pick(names));
    window.learners.rename(current, word(current.name.substr(0, 3)));
  }

  void practise(Sitter& window) {
    const std::string puzzle = word(folded(window.learners.current().name + '-').substr(0, 1));
    window.learners.log({.puzzle = puzzle, .solved = true, .when = words_});
    window.attempts.insert(puzzle);
  }

  void write_lesson(Sitter& window) {
    LessonMaker& maker = window.course.maker;
    const std::size_t last = window.course.shelf().entries().size() - 1;
    if (!maker.is_open() || rng_.below(5) == 0) {
      const bool has_own = window.course.shelf().entries()[last].own.has_value();
      has_own&& rng_.below(4) > 0 ? maker.open(last) : maker.make({.record = records_.back()});
    }
    maker.turn_to(
        static_cast<std::size_t>(rng_.below(static_cast<int>(maker.draft().pages.size()))));
    if (rng_.below(2) == 0) maker.add_page();
    maker.edit([more = word(" page")](
                   DraftPage& page) { page.content.say.reword(page.content.say.text + more); },
               "");
  }

  void back_up(Sitter& window) {
    const bool quiet =
        windows_[0]->workspace.database.owed() + windows_[1]->workspace.database.owed() == 0;
    const std::int64_t stamp = db_->change_stamp();
    window.backups.save(folder_ / "backup.db");
    while (window.backups.busy()) {
      std::this_thread::yield();
      window.backups.update();
    }
    if (quiet) CHECK(db_->change_stamp() == stamp);
  }

  void load(Sitter& window) {
    for (auto& entry : promised_.games) entry.second.deleted = false;
    window.backups.load(folder_ / "backup.db");
  }

  static constexpr std::array<Action, 22> actions{
      {{"start", &Evening::start},
       {"open a record", &Evening::open_record},
       {"open a record", &Evening::open_record},
       {"resume", &Evening::resume},
       {"resume", &Evening::resume},
       {"play", &Evening::play},
       {"play", &Evening::play},
       {"play", &Evening::play},
       {"take back", &Evening::take_back},
       {"hint", &Evening::ask_for_hint},
       {"branch", &Evening::try_another_move},
       {"note", &Evening::write_note},
       {"note", &Evening::write_note},
       {"delete a branch", &Evening::delete_branch},
       {"undo", &Evening::undo},
       {"review", &Evening::review},
       {"delete or restore", &Evening::delete_or_restore},
       {"learner", &Evening::choose_learner},
       {"practise", &Evening::practise},
       {"lesson", &Evening::write_lesson},
       {"back up", &Evening::back_up},
       {"load", &Evening::load}}};

  Rng rng_;
  TempDir folder_;
  ScopedVariable data_{"XDG_DATA_HOME", (folder_ / "data").c_str()};
  std::filesystem::path file_ = folder_ / "m.db";
  std::array<std::optional<Sitter>, 2> windows_;
  std::array<bool, 2> failing_{};
  std::optional<Database> db_;
  std::vector<Record> records_;
  History truth_ = random_history(5);
  Promised promised_;
  int words_ = 0;
};

}  // namespace

// TRIC_EVENINGS asks for a long run, and TRIC_FIRST_EVENING says where it begins.
TEST_CASE("two windows lose nothing and count nothing twice, whatever is done in them") {
  const auto number = [](const char* name, unsigned usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? static_cast<unsigned>(std::stoul(given)) : usual;
  };
  const unsigned first = number("TRIC_FIRST_EVENING", 0);
  for (unsigned seed = first; seed < first + number("TRIC_EVENINGS", 4); ++seed) {
    CAPTURE(seed);
    Evening evening(seed);
    for (int turn = 0; turn < 100; ++turn) {
      CAPTURE(turn);
      evening.act();
    }
    evening.end();
  }
}

}  // namespace tric::test
