#include "tool/features/learn/lesson_maker.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/lesson_sources.hpp"
#include "tool/ui/words.hpp"

namespace tric {

void LessonMaker::update() {
  if (const bool asked = coach_.busy(); coach_.poll()) {
    take(*coach_.latest());
  } else if (asked && coach_.failure()) {
    throw Error(*coach_.failure());
  }
  if (kept_ && kept_->follow()) follow_others();
}

// To undo would now take the others' changes away too.
void LessonMaker::follow_others() {
  earlier_.clear();
  if ((*kept_)->discarded) {
    workspace_.notices.news(msg("“{0}” is deleted.", draft().title.text));
    shelf_.withdraw(key());
    return put_away();
  }
  state_->draft = LessonDraft::of(read_lesson(text(), ""));
  turn_to(index());
}

void LessonMaker::make(const LessonWish& wish) {
  Session& session = workspace_.session;
  const LessonDraft made = wish.mistake_at ? lesson_of_mistake(session, *wish.mistake_at)
                           : wish.record   ? lesson_of_set_up(*wish.record)
                                           : lesson_of_notes(session);
  begin(made, {.text = made.text()});
  kept_->save();
  if (wish.mistake_at) consult_coach(false);
}

void LessonMaker::open(std::size_t entry) {
  const LessonShelf::Entry& opened = shelf_.entries().at(entry);
  begin(LessonDraft::of(opened.lesson), {opened.own.value_or(Hold()), opened.text});
}

void LessonMaker::begin(LessonDraft draft, OwnLesson lesson) {
  if (is_open() && !kept_->is_saved()) save();
  state_ = State{std::move(draft)};
  kept_.emplace(workspace_.database, std::move(lesson));
  earlier_.clear();
  coach_.cancel();
  turn_to(0);
}

std::vector<LessonMaker::Tool> LessonMaker::tools() const {
  if (page().asks_move()) return {Tool::right, Tool::wrong, Tool::ring};
  if (page().task == DraftPage::Task::move) return {Tool::right, Tool::ring, Tool::play};
  return {Tool::ring, Tool::play};
}

void LessonMaker::turn_to(std::size_t index) {
  state_->index = std::min(index, draft().pages.size() - 1);
  topic_.clear();
  tool_ = tools().front();
  refresh();
}

void LessonMaker::refresh() {
  const History& history = page().line->history;
  const int step = page().content.step;
  shown_ = {history.at(step - 1), Outline(history, main_line)};
  shown_.narration = narrate(shown_.match, history.step(step - 1), page().content.seen_as);
  shown_.match.apply(history.step(step - 1));
  if (index() > 0 && page().can_follow(draft().pages[index() - 1])) {
    shown_.moves_between = step - draft().pages[index() - 1].following().content.step;
  }
  const std::vector<Tool> offered = tools();
  if (std::ranges::find(offered, tool_) == offered.end()) tool_ = offered.front();
}

void LessonMaker::enter(State state, const std::string& topic) {
  constexpr std::size_t most_undos = 200;
  workspace_.notices.withdraw("fault");
  if (state.draft == draft()) return;
  std::string text = state.draft.text();
  if (std::exchange(topic_, topic) != topic || topic.empty()) {
    if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back(*state_);
  }
  state_ = std::move(state);
  changed(std::move(text));
}

void LessonMaker::changed(std::string text) {
  kept_->change([&text](OwnLesson& lesson) { lesson.text = std::move(text); });
  refresh();
}

void LessonMaker::undo() {
  if (earlier_.empty()) return;
  state_ = std::move(earlier_.back());
  earlier_.pop_back();
  topic_.clear();
  changed(draft().text());
}

void LessonMaker::edit(const Edit& change, const std::string& topic) {
  State next = *state_;
  change(next.draft.pages[index()]);
  enter(std::move(next), topic);
}

void LessonMaker::set_title(const std::string& title, const std::string& translation) {
  State next = *state_;
  Wording& wording = next.draft.title;
  translation.empty() ? wording.reword(title) : wording.translate(translation, title);
  enter(std::move(next), "title" + std::string(translation_language(translation)));
}

void LessonMaker::set_task(DraftPage::Task task) {
  const auto set = [task](DraftPage& page) {
    page.set_task(task);
    const Wording usual{ui::say(msg("Find the best move.")), {}};
    if (task == DraftPage::Task::move && page.content.task.empty()) page.content.task = usual;
    if (task == DraftPage::Task::options && page.content.task == usual) page.content.task = {};
  };
  edit(set, {});
  tool_ = tools().front();
}

void LessonMaker::use_tool(const Move& move) {
  const auto use = [&](DraftPage& page) {
    if (tool_ == Tool::play) page.make(move);
    if (tool_ == Tool::right) page.toggle_right(move);
    if (tool_ == Tool::wrong) page.add_reply(move);
  };
  edit(use, {});
}

void LessonMaker::consult_coach(bool reported) {
  if (!page().asks_move()) return;
  const PlayerView view = view_of(shown_.match, shown_.match.turn().value());
  coach_.start([reported, asked = page(), view](const std::stop_token& stop, const auto& post) {
    post({asked, moves_as_good(view, asked.content.move_task.best.front(), stop), reported});
  });
}

// The page may have been moved or changed since. A move with a reply is wrong, whatever it is
// worth.
void LessonMaker::take(const Advice& advice) {
  State next = *state_;
  int added = 0;
  for (DraftPage& page : next.draft.pages) {
    if (page.line != advice.page.line || page.content.step != advice.page.content.step ||
        !page.asks_move() ||
        page.content.move_task.best.front() != advice.page.content.move_task.best.front()) {
      continue;
    }
    for (const Move& move : advice.moves) {
      DraftPage wider = page;
      if (!page.is_right(move)) wider.toggle_right(move);
      if (wider == page || wider.content.replies != page.content.replies) continue;
      page = std::move(wider);
      ++added;
    }
  }
  enter(std::move(next));
  if (!advice.reported) return;
  workspace_.notices.news(
      added == 0 ? msg("The coach finds no other move as good.")
                 : msg("Moves that the coach finds as good, and has added: {0}", added));
}

void LessonMaker::insert(const std::vector<DraftPage>& pages) {
  State next = *state_;
  next.draft.pages.insert(next.draft.pages.begin() + static_cast<std::ptrdiff_t>(++next.index),
                          pages.begin(), pages.end());
  enter(std::move(next));
  tool_ = tools().front();
}

void LessonMaker::add_page() { insert({page().following()}); }

void LessonMaker::add_from_table() {
  Session& session = workspace_.session;
  const std::optional<Grade> grade = session.gate.grade_here();
  std::vector<DraftPage> pages = grade && grade->verdict != Verdict::fine
                                     ? lesson_of_mistake(session, grade->at()).pages
                                     : lesson_of_moment(session).pages;
  pages.front().plays_on = false;
  insert(pages);
  consult_coach(false);
}

void LessonMaker::move_page(bool later) {
  State next = *state_;
  next.index = later ? index() + 1 : index() - 1;
  std::swap(next.draft.pages.at(next.index), next.draft.pages[index()]);
  enter(std::move(next));
}

void LessonMaker::remove_page() {
  if (draft().pages.size() == 1) return;
  State next = *state_;
  next.draft.pages.erase(next.draft.pages.begin() + static_cast<std::ptrdiff_t>(index()));
  next.index = std::min(index(), next.draft.pages.size() - 1);
  enter(std::move(next));
}

void LessonMaker::require_whole() {
  if (const std::optional<LessonDraft::Gap> gap = draft().gap()) turn_to(gap->page);
  draft().require_whole();
}

std::size_t LessonMaker::save() {
  if (!is_saved()) kept_->save();
  return shelf_.add_own(**kept_);
}

void LessonMaker::close() {
  if (kept_->is_stored() || !kept_->is_saved()) save();
  if (is_saved()) workspace_.notices.news(msg("The lesson is saved among your own."));
  put_away();
}

void LessonMaker::discard() {
  if (kept_->is_stored() || !kept_->is_saved()) {
    kept_->change([](OwnLesson& lesson) { lesson.discarded = true; });
    const auto undo = [&database = workspace_.database, key = key()] {
      database.keep([key](Database& db) { restore_own_lesson(db, key); }, [] {});
    };
    workspace_.notices.post({msg("“{0}” is deleted.", draft().title.text),
                             Notice::Tone::offer,
                             {{msg("Undo"), undo}},
                             "deleted-lesson"});
  }
  shelf_.withdraw(key());
  put_away();
}

void LessonMaker::put_away() {
  coach_.cancel();
  state_.reset();
  kept_.reset();
}

}  // namespace tric
