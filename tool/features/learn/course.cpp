#include "tool/features/learn/course.hpp"

#include <utility>

#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

// Only letters, digits and hyphens, which any system and any mail program takes.
std::string lesson_file_name(std::string_view title) {
  const std::string plain = folded(shortened(title, 50));
  std::string name;
  for (std::string_view rest = plain; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_letter(character) || (character >= '0' && character <= '9')) {
      append_character(name, character);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "lesson" : name) + ".358";
}

}  // namespace

Course::Course(Workspace& workspace)
    : learners(workspace.database, workspace.settings, workspace.notices),
      shelf_(workspace.database, learners, data_folder() / "lessons"),
      practice(workspace, learners),
      deals(workspace, learners),
      maker(workspace, shelf_),
      workspace_(workspace),
      table_names_(workspace.database) {}

void Course::update() {
  const std::optional<Practise> wish = workspace_.take<Practise>();
  if (wish) learners.choose(wish->learner);
  if (std::exchange(tab_, workspace_.tab) != Tab::learn && tab_ == Tab::learn)
    learners.read_again();
  learners.update(workspace_.tab == Tab::learn || !learners.is_read() || workspace_.next_step);
  if (wish && learners.turns() != turns_) {
    workspace_.notices.post({learner().name.empty() ? msg("You now practise without a name.")
                                                    : msg("Learner: {0}", learner().name),
                             Notice::Tone::offer,
                             {},
                             "learner"});
  }
  follow_learner();
  fit_the_table();
  name_the_table();
  if (book_ && book_->rules != workspace_.session.place.setup().rules) open_book();
  if (workspace_.tab == Tab::learn) follow_shelf();
  if (wish) practise(wish->idea);
  take_requests();
  // A class is shown the lesson, and not the writing of it.
  const bool begins = !std::exchange(was_presenting_, workspace_.presenting);
  if (workspace_.presenting && workspace_.tab == Tab::learn && making()) {
    begins ? try_draft(0) : workspace_.present(false);
  }

  maker.update();
  coach_.update(ui::now());
  practice.update();
  deals.update();
  if (run_) pace_lesson();
  report_work();
  if (workspace_.tab == Tab::learn) grant_wish();
  workspace_.next_step = next_step();
}

void Course::take_requests() {
  if (const std::optional<Link> sent = workspace_.take<Link>()) open(*sent);
  if (const std::optional<LessonWish> made = workspace_.take<LessonWish>()) {
    maker.make(*made);
    stop();
  }
  if (const std::optional<Agenda> set = workspace_.take<Agenda>()) {
    close_maker();
    close_book();
    show_agenda(*set);
  }
  if (const std::optional<PlayDeal> wanted = workspace_.take<PlayDeal>()) {
    list_deals();
    deals.begin_named(wanted->id);
  }
  if (workspace_.take<NextStep>()) take_next_step();
}

void Course::follow_shelf() {
  shelf_.update(ui::now());
  tell(shelf_.take_remarks());
  if (!shelf_.find(running_.id)) leave();
}

void Course::follow_learner() {
  const bool another = std::exchange(turns_, learners.turns()) != learners.turns();
  const Learner before = std::exchange(followed_, learner());
  if (another) {
    leave();
    counting.leave();
    agendas.close();
    item_.reset();
    wish_ = Wish::none;
  }
  if (another || before.name != learner().name) seat_learner(before, another);
}

// South is the learner's seat. A match under way stays with the one who began it.
void Course::seat_learner(const Learner& before, bool another) {
  NewMatch usual = remembered_match(workspace_.settings);
  std::string& south = usual.names[Seat::south];
  if (another || south == before.name) {
    south = learner().name;
    if (usual.players[Seat::south].kind == PlayerSpec::Kind::human) {
      remember_match(workspace_.settings, usual);
    }
  }
  const Place& place = workspace_.session.place;
  const std::string seated = place.names()[Seat::south];
  if (!place.players()[Seat::south].is_human() || seated == learner().name) return;
  const bool untouched = !place.came_as_record() && !place.match_id() && place.length() == 1;
  const bool others = another && seated == before.name && place.match_id() && !place.finished() &&
                      human_seats(place.players()).size() == 1;
  if (!others && !(untouched && (another || seated == before.name))) return;
  if (others) workspace_.notices.news(msg("Match {0} was left unfinished.", *place.match_id()));
  usual.players[Seat::south] = PlayerSpec{PlayerSpec::Kind::human};
  south = learner().name;
  workspace_.session.start(usual.learners_table ? learners_match(usual, {}) : usual, false);
}

// Nothing has been done at the table, and nothing of it is stored or on its way to be.
bool Course::only_dealt() const {
  const Place& place = workspace_.session.place;
  return !place.match_id() && place.length() == 1 && workspace_.database.owed() == 0;
}

// A slice is dealt at the start, and for each new learner, before their level has been read.
void Course::fit_the_table() {
  if (!learners.is_read() || workspace_.database.owed() > 0 ||
      std::exchange(fitted_turns_, turns_) == turns_) {
    return;
  }
  const Place& place = workspace_.session.place;
  const Form& form = learners.form();
  const bool is_slice = place.setup().last_round != 0 && !place.came_as_record();
  if (!is_slice || !only_dealt() || (!form.level && form.slices == 0)) return;
  workspace_.session.start(
      learners_match({.rules = place.setup().rules, .names = place.names()}, form), false);
}

void Course::name_the_table() {
  Place& place = workspace_.session.place;
  const std::pair shown(place.opening(), place.match_id());
  if (std::exchange(named_, shown) != shown && shown.second) {
    table_names_.ask([id = *shown.second](Database& db) { return present_names(db, id); });
  }
  if (shown.second && table_names_.refresh() && table_names_.current() && !table_names_.fault()) {
    place.call_players(*table_names_);
  }
}

RuleSet Course::rules() const {
  if (run_) return run_->match().setup().rules;
  if (deals.run() != nullptr) return deals.run()->match().setup().rules;
  if (making()) return maker.shown().match.setup().rules;
  if (practice.state() == Practice::State::idle) return book_ ? book_->rules : RuleSet();
  return practice.exercise().puzzle.history.setup().rules;
}

std::optional<Link> Course::link() const {
  if (!run_ && !making()) return practice.link();
  if (making()) {
    maker.draft().require_whole();
    return Link{.kind = Link::Kind::lesson, .text = maker.text(), .step = 0};
  }
  LessonDraft::of(run_->lesson()).require_whole();
  return Link{.kind = Link::Kind::lesson,
              .text = running_.text,
              .step = static_cast<int>(run_->page_index())};
}

void Course::open(const Link& link) {
  close_maker();
  close_book();
  stop();
  if (link.kind == Link::Kind::puzzle) {
    practice.open(link);
  } else {
    begin(shelf_.add_text(link.text, link_name));
    run_->jump_to(static_cast<std::size_t>(link.step));
  }
  from_link_ = true;
}

// The other cards are played at a pace that can be followed.
void Course::pace_lesson() {
  constexpr double seconds_a_card = 0.8;
  if (next_card_at_ && ui::now() >= *next_card_at_) {
    run_->advance();
    next_card_at_.reset();
  }
  if (run_->state() == LessonRun::State::playing) {
    if (!next_card_at_) next_card_at_ = ui::now() + seconds_a_card;
    ui::redraw_in(*next_card_at_ - ui::now());
  } else {
    next_card_at_.reset();
  }
  if (run_->state() != LessonRun::State::finished || trying_draft()) return;
  learners.finish(running_.id);
  std::vector<FirstTry> tries;
  for (const auto& [page, first] : tries_) tries.push_back(first);
  report(Item::Kind::lesson, running_.id, tries);
}

void Course::tell(const std::vector<Text>& remarks) {
  if (remarks.empty()) return;
  workspace_.notices.post({joined(remarks, "\n"), Notice::Tone::offer, {}, "remark"});
}

void Course::close_maker() {
  if (maker.is_open()) maker.close();
}

void Course::begin(std::size_t index) {
  const LessonShelf::Entry entry = shelf_.entries().at(index);
  if (entry.own && LessonDraft::of(entry.lesson).gap()) {
    change(index);
    maker.require_whole();
  }
  close_maker();
  stop();
  start(shelf_.find(entry.id).value());
}

void Course::start(std::size_t index) {
  close_book();
  practice.leave();
  running_ = shelf_.entries()[index];
  run_.emplace(running_.lesson);
  tries_.clear();
  next_card_at_.reset();
}

void Course::ask_for_file() {
  workspace_.files.ask_to_read(
      msg("Open a lesson file…"), [this](const std::filesystem::path& file) {
        if (open_link(workspace_, read_file(file, max_record_bytes))) return;
        workspace_.files.with_encoding(file, [this, file](const std::string& encoding) {
          std::vector<Text> remarks;
          const auto remark = [&remarks](const Text& text) { remarks.push_back(text); };
          begin(shelf_.add_file(file, {.encoding = encoding, .remark = remark}));
          tell(remarks);
        });
      });
}

void Course::note_try(std::size_t page, const std::string& answer, bool right) {
  const Maxim* maxim = run_->lesson().pages.at(page).maxim;
  tries_.try_emplace(page,
                     FirstTry{answer, std::string(maxim != nullptr ? maxim->keyword : ""), right});
}

void Course::choose(std::size_t option) {
  if (run_->state() != LessonRun::State::choosing) return;
  const std::size_t page = run_->page_index();
  note_try(page, std::to_string(option + 1), run_->choose(option));
}

void Course::attempt(const Move& move) {
  if (run_->state() != LessonRun::State::moving) return;
  const std::size_t page = run_->page_index();
  const bool right = run_->attempt(move);
  note_try(page, to_string(move), right);
  if (right || !run_->correction() || !run_->correction()->unanswered) return;
  const Match& match = run_->match();
  const std::optional<PlayerView> view = part_view(match, match.turn().value()).whole();
  view ? coach_.compare(*view, run_->asked_move(), move) : coach_.clear();
}

Text Course::correction() const {
  const std::optional<Correction>& correction = run_->correction();
  if (!correction) return {};
  const Explanation* told = coach_.explanation();
  if (correction->unanswered && coach_.working()) return msg("The coach is thinking…");
  if (!correction->unanswered || told == nullptr)
    return correction->text(keyword(workspace_.language));
  if (told->move == correction->unanswered && told->loss > told->margin) return told->plain_why();
  return msg(
      "From what {0} can know, the coach finds no fault with {1}. But the lesson asks for another "
      "move.",
      coach_.seat(), label(*correction->unanswered));
}

void Course::change(std::size_t index) {
  maker.open(index);
  stop();
}

void Course::try_draft(std::size_t page) {
  maker.require_whole();
  start(maker.save());
  run_->jump_to(page);
}

void Course::keep() {
  const OwnLesson lesson{.text = running_.text};
  workspace_.database.keep(
      [lesson](Database& db) {
        OwnLesson stored = lesson;
        store(db, lesson, stored);
      },
      [this] { workspace_.notices.news(msg("The lesson is saved among your own.")); });
  if (learners.finished().contains(running_.id)) learners.finish(lesson.hold.key);
  shelf_.withdraw(running_.id);
  running_ = shelf_.entries()[shelf_.add_own(lesson)];
}

void Course::ask_to_export() {
  if (making()) maker.require_whole();
  const Wording& title = run_ ? run_->lesson().title : maker.draft().title;
  workspace_.files.ask_to_write(
      msg("Save the lesson to a file"), lesson_file_name(title.in(keyword(workspace_.language))),
      [this, text = link().value().text](const std::filesystem::path& file) {
        write_file(file, text);
        workspace_.notices.news(msg("Exported to {0}", file.string()));
      });
}

void Course::next() {
  if (run_->state() != LessonRun::State::finished) return run_->next();
  if (trying_draft()) return leave();
  if (in_agenda()) return go_on();
  const std::optional<std::size_t> following = shelf_.after(index());
  following ? begin(*following) : play();
}

void Course::practise(std::optional<Idea> idea) {
  close_maker();
  close_book();
  stop();
  practice.start(idea);
}

void Course::list_deals() {
  close_maker();
  close_book();
  stop();
  deals.open_list();
}

void Course::play() {
  NewMatch choices;
  choices.rules = rules();
  choices.names[Seat::south] = learner().name;
  stop();
  workspace_.start(learners_match(choices, learners.form()));
}

}  // namespace tric
