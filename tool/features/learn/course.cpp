#include "tool/features/learn/course.hpp"

#include <set>
#include <utility>

#include "engine/text/unicode.hpp"
#include "storage/learners.hpp"
#include "storage/statistics.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

std::vector<std::string> names_in(Database& db) {
  std::set<std::string> names;
  for (std::string& name : learners(db)) names.insert(std::move(name));
  for (const PlayerStatistics& player : player_statistics(db)) {
    if (player.who.info.is_human()) names.insert(player.who.info.name);
  }
  names.erase("");
  return {names.begin(), names.end()};
}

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
    : shelf_(workspace.database, data_folder() / "lessons"),
      practice(workspace),
      maker(workspace, shelf_),
      workspace_(workspace),
      known_names_(workspace.database) {
  known_names_.ask(names_in);
  follow(workspace.settings[Setting::learner]);
}

void Course::update() {
  const std::optional<Practise> wish = std::exchange(workspace_.practise, std::nullopt);
  if (wish) workspace_.settings.set(Setting::learner, wish->learner);
  const std::string& chosen = workspace_.settings[Setting::learner];
  if (chosen != learner()) follow(chosen);
  if (wish) practise(wish->idea);
  if (const std::optional<Link> sent = std::exchange(workspace_.to_learn, {})) open(*sent);
  if (const std::optional<LessonWish> made = std::exchange(workspace_.lesson_wish, {})) {
    maker.make(*made);
    practice.leave();
    leave();
  }
  // A class is shown the lesson, and not the writing of it.
  const bool begins = !std::exchange(was_presenting_, workspace_.presenting);
  if (workspace_.presenting && workspace_.tab == Tab::learn && making()) {
    begins ? try_draft(0) : workspace_.present(false);
  }

  maker.update();
  coach_.update(ui::now());
  practice.update();
  if (run_) pace_lesson();
  if (workspace_.tab != Tab::learn) return;
  if (!std::exchange(remarks_told_, true)) tell(shelf_.remarks());
  if (!run_ && practice.state() == Practice::State::idle) known_names_.refresh();
}

RuleSet Course::rules() const {
  if (run_) return run_->match().setup().rules;
  if (making()) return maker.shown().match.setup().rules;
  if (practice.state() == Practice::State::idle) return {};
  return practice.exercise().puzzle.history.setup().rules;
}

std::optional<Link> Course::link() const {
  if (making()) return Link{.kind = Link::Kind::lesson, .text = maker.text(), .step = 0};
  if (!run_) return practice.link();
  return Link{.kind = Link::Kind::lesson,
              .text = shelf_.entries()[index_].text,
              .step = static_cast<int>(run_->page_index())};
}

void Course::open(const Link& link) {
  close_maker();
  leave();
  if (link.kind == Link::Kind::puzzle) return practice.open(link);
  begin(shelf_.add_text(link.text, link_name));
  run_->jump_to(static_cast<std::size_t>(link.step));
}

void Course::follow(const std::string& learner) {
  leave();
  shelf_.follow(learner);
  practice.follow(learner);
}

void Course::choose_learner(const std::string& name, bool keep_progress) {
  if (keep_progress) {
    workspace_.database.write(
        [from = learner(), name](Database& db) { rename_learner(db, from, name); }, [] {});
  }
  workspace_.settings.set(Setting::learner, name);
  // Their mistakes are found by the name that they play under.
  NewMatch usual = remembered_match(workspace_.settings);
  if (usual.players[Seat::south].kind == PlayerSpec::Kind::human) {
    usual.names[Seat::south] = name;
    remember_match(workspace_.settings, usual);
  }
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
  if (run_->state() == LessonRun::State::finished && !trying_draft()) shelf_.mark_done(index_);
}

void Course::tell(const std::vector<Text>& remarks) {
  if (remarks.empty()) return;
  workspace_.notices.post({joined(remarks, "\n"), Notice::Tone::offer, {}, "remark"});
}

void Course::close_maker() {
  if (maker.is_open()) maker.close();
}

void Course::begin(std::size_t index) {
  close_maker();
  start(index);
}

void Course::start(std::size_t index) {
  practice.leave();
  index_ = index;
  run_.emplace(shelf_.entries()[index].lesson);
  next_card_at_.reset();
}

void Course::ask_for_file() {
  workspace_.files.ask_to_read(
      msg("Open a lesson file…"), [this](const std::filesystem::path& file) {
        std::vector<Text> remarks;
        const auto remark = [&remarks](const Text& text) { remarks.push_back(text); };
        begin(shelf_.add_file(file, {.remark = remark}));
        tell(remarks);
      });
}

void Course::attempt(const Move& move) {
  if (run_->attempt(move) || !run_->correction() || !run_->correction()->unanswered) return;
  const Match& match = run_->match();
  const PlayerView view = view_of(match, match.turn().value());
  view.is_known() ? coach_.compare(view, run_->asked_move(), move) : coach_.clear();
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
  leave();
}

void Course::try_draft(std::size_t page) {
  maker.require_whole();
  start(maker.save());
  run_->jump_to(page);
}

void Course::keep() {
  index_ = shelf_.keep(std::string(shelf_.entries()[index_].text));
  workspace_.notices.news(msg("The lesson is saved among your own."));
}

void Course::ask_to_export() {
  if (making()) maker.require_whole();
  const Wording& title = run_ ? run_->lesson().title : maker.draft().title;
  workspace_.files.ask_to_write(
      msg("Save the lesson to a file"), lesson_file_name(title.in(keyword(workspace_.language))),
      [this, text = run_ ? shelf_.entries()[index_].text
                         : maker.text()](const std::filesystem::path& file) {
        write_file(file, text);
        workspace_.notices.news(msg("Exported to {0}", file.string()));
      });
}

void Course::next() {
  if (run_->state() != LessonRun::State::finished) return run_->next();
  if (trying_draft()) return leave();
  const std::optional<std::size_t> following = shelf_.after(index_);
  following ? begin(*following) : play();
}

void Course::practise(std::optional<Idea> idea) {
  close_maker();
  leave();
  practice.start(idea);
}

void Course::play() {
  NewMatch choices;
  choices.rules = rules();
  choices.names[Seat::south] = learner();
  leave();
  workspace_.start_learners_table(choices);
}

}  // namespace tric
