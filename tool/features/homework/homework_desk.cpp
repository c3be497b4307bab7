#include "tool/features/homework/homework_desk.hpp"

#include <algorithm>
#include <utility>

#include "engine/study/lesson_draft.hpp"
#include "engine/text/unicode.hpp"
#include "storage/own_lessons.hpp"
#include "tool/resources/resources.hpp"
#include "tool/session/exercise.hpp"
#include "tool/session/set_deals.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

std::vector<HomeworkDesk::LessonOnOffer> lessons_on_offer(Database& db) {
  static const std::vector<HomeworkDesk::LessonOnOffer> built_in = [] {
    std::vector<HomeworkDesk::LessonOnOffer> all;
    for (const Resource& file : resources_in("lessons/")) {
      const Lesson lesson = read_lesson(file.bytes, file.name);
      all.push_back({{Item::Kind::lesson, std::string(file.name)}, lesson.title, lesson.group()});
    }
    return all;
  }();
  std::vector<HomeworkDesk::LessonOnOffer> all = built_in;
  for (const OwnLesson& own : own_lessons(db)) {
    const Lesson lesson = read_lesson(own.text, link_name);
    if (LessonDraft::of(lesson).gap()) continue;
    // Its key may be a file's name, which is the teacher's own affair.
    const std::string subject = "own/" + std::to_string(std::hash<std::string>()(own.text));
    all.push_back({{Item::Kind::lesson, subject, own.text}, lesson.title});
  }
  return all;
}

}  // namespace

HomeworkDesk::HomeworkDesk(Workspace& workspace) : workspace_(workspace) {
  stored_.ask([](Database& db) { return Stored{read_roster(db), lessons_on_offer(db)}; });
}

void HomeworkDesk::update() {
  if (workspace_.tab != Tab::homework) return;
  while (const std::optional<HandIn> results = workspace_.take<HandIn>()) {
    workspace_.database.keep([text = results->links](Database& db) { return hand_in(db, text); },
                             [this](const Text& news) { workspace_.notices.news(news); });
  }
  stored_.refresh();
  const std::string& remembered = workspace_.settings[Setting::homework_draft];
  if (!std::exchange(draft_recalled_, true) && !remembered.empty()) {
    draft_ = read_homework(remembered);
  }
}

Text HomeworkDesk::name_of(const Item& item) const {
  if (item.kind == Item::Kind::round) return msg("A round with the coach");
  if (item.kind == Item::Kind::deal) {
    const SetDeal* const deal = deal_named(item.subject);
    return deal != nullptr ? title(*deal) : msg("A deal to play");
  }
  const std::string_view language = keyword(workspace_.language);
  if (item.text.empty()) {
    for (const LessonOnOffer& lesson : lessons()) {
      if (lesson.group && lesson.item.subject == item.subject) {
        return msg("Lesson: {0}", lesson.title.in(language));
      }
    }
    return item.kind == Item::Kind::lesson ? msg("A lesson") : msg("A puzzle");
  }
  Text& name = names_[std::string(language) + item.text];
  if (!name.empty()) return name;
  if (item.kind == Item::Kind::lesson) {
    return name = msg("Lesson: {0}", read_lesson(item.text, link_name).title.in(language));
  }
  const Maxim* const maxim = read_puzzles(item.text, link_name).at(0).maxim;
  return name = maxim != nullptr ? msg("Puzzle: {0}", maxim->text) : msg("A puzzle");
}

std::string_view HomeworkDesk::picked_key() const {
  return picked_set() != nullptr ? std::string_view(picked_set_) : std::string_view();
}

const Roster::Pupil* HomeworkDesk::picked_pupil() const {
  const auto found = std::ranges::find(roster().pupils, picked_pupil_, &Roster::Pupil::id);
  return found == roster().pupils.end() ? nullptr : &*found;
}

void HomeworkDesk::share() {
  if (picked_set() == nullptr || !picked_set()->paper) return;
  workspace_.ask(CopyLink{homework_link(picked_set()->homework)});
}

void HomeworkDesk::remove_set() {
  const Roster::SetWork* const set = picked_set();
  if (set == nullptr) return;
  Papers gone;
  if (set->paper) gone.emplace_back(Paper::homework, *set->paper);
  for (const Roster::Pupil& pupil : roster().pupils) {
    for (const auto& [key, paper] : pupil.papers) {
      if (key == picked_set_) gone.emplace_back(Paper::results, paper);
    }
  }
  remove(gone, msg("\"{0}\" and its results are removed.", set->homework.title));
}

void HomeworkDesk::remove_pupil() {
  const Roster::Pupil* const pupil = picked_pupil();
  if (pupil == nullptr) return;
  Papers gone;
  for (const auto& [key, paper] : pupil->papers) {
    if (picked_key().empty() || key == picked_key()) gone.emplace_back(Paper::results, paper);
  }
  picked_pupil_.reset();
  remove(gone, msg("Results removed: {0}", pupil->name));
}

void HomeworkDesk::remove(const Papers& gone, const Text& news) {
  const auto undo = [this, gone] {
    workspace_.database.keep(
        [gone](Database& db) {
          for (const auto& [kind, paper] : gone) keep_paper(db, kind, paper);
        },
        [] {});
  };
  workspace_.database.keep(
      [gone](Database& db) {
        for (const auto& [kind, paper] : gone) remove_paper(db, paper);
      },
      [this, news, undo] {
        workspace_.notices.post({news, Notice::Tone::offer, {{msg("Undo"), undo}}, "deleted"});
      });
}

void HomeworkDesk::begin() {
  if (draft_) return;
  draft_ = new_homework();
  draft_->title = ui::say(msg("Homework {0}", roster().sets.size() + 1));
  add_round();
}

void HomeworkDesk::begin_on_misses() {
  if (draft_) return;
  begin();
  std::vector<Roster::Miss> misses = roster().misses(picked_key());
  misses.resize(std::min<std::size_t>(misses.size(), 3));
  for (int each = 0; each < 2; ++each) {
    for (const Roster::Miss& miss : misses) {
      workspace_.notices.attempt([&] { add_puzzle(miss.maxim); });
    }
  }
}

void HomeworkDesk::retitle(const std::string& title) {
  if (!draft_) return;
  draft_->title = shortened(title, max_name_length);
  remember_draft();
}

void HomeworkDesk::add(const Item& item) {
  if (!draft_ || draft_->find(item.kind, item.subject)) return;
  if (draft_->items.size() == max_homework_items) {
    throw Error(msg("homework can have at most {0} items", max_homework_items));
  }
  // Lessons come before puzzles, and rounds last.
  draft_->items.insert(std::ranges::upper_bound(draft_->items, item.kind, {}, &Item::kind), item);
  remember_draft();
}

void HomeworkDesk::add_freshest(const std::vector<Item>& items) {
  if (!draft_) return;
  const auto times_set = [this](const Item& item) {
    if (draft_->find(item.kind, item.subject)) return std::ssize(roster().sets) + 1;
    return std::ranges::count_if(roster().sets, [&](const Roster::SetWork& set) {
      return set.homework.find(item.kind, item.subject).has_value();
    });
  };
  const auto freshest = std::ranges::min_element(items, {}, times_set);
  if (freshest == items.end() || draft_->find(freshest->kind, freshest->subject)) {
    throw Error(msg("the homework has all of those already"));
  }
  add(*freshest);
}

void HomeworkDesk::add_puzzle(const Maxim* maxim) {
  std::vector<Item> items;
  for (const Exercise& exercise : built_in_exercises()) {
    if (exercise.puzzle.maxim != maxim) continue;
    items.push_back({Item::Kind::puzzle, exercise.key, write_puzzle(exercise.puzzle)});
  }
  add_freshest(items);
}

void HomeworkDesk::add_deal(int level) {
  std::vector<Item> items;
  for (const SetDeal& deal : built_in_deals()) {
    if (deal.level == level) items.push_back({Item::Kind::deal, deal.id, write_set_deal(deal)});
  }
  add_freshest(items);
}

void HomeworkDesk::add_round() {
  if (draft_) add({Item::Kind::round, fresh_key().substr(0, 6)});
}

void HomeworkDesk::drop(const Item& item) {
  if (!draft_) return;
  std::erase(draft_->items, item);
  remember_draft();
}

void HomeworkDesk::discard() {
  draft_.reset();
  remember_draft();
}

void HomeworkDesk::set() {
  if (!draft_) return;
  draft_->title = printable(trimmed(draft_->title));
  if (draft_->title.empty()) throw Error(msg("give the homework a title"));
  if (draft_->items.empty()) throw Error(msg("add something to the homework first"));
  // Another window may go on with the same draft.
  Agenda homework = new_homework();
  homework.title = draft_->title;
  homework.items = draft_->items;
  const Link link = homework_link(homework);
  write_link(link);  // refuses one that is too large
  workspace_.database.keep([link](Database& db) { keep_paper(db, Paper::homework, link.text); },
                           [] {});
  picked_set_ = homework.key;
  discard();
  workspace_.ask(CopyLink{link});
}

void HomeworkDesk::remember_draft() {
  workspace_.settings.set(Setting::homework_draft, draft_ ? homework_link(*draft_).text : "");
}

}  // namespace tric
