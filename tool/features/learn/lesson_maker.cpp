#include "tool/features/learn/lesson_maker.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/lesson_sources.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

LessonMaker::~LessonMaker() {
  if (unsaved_) workspace_.notices.attempt([this] { save(); });
}

void LessonMaker::update() {
  if (const bool asked = coach_.busy(); coach_.poll()) {
    take(*coach_.latest());
  } else if (asked && coach_.failure()) {
    throw Error(*coach_.failure());
  }
  if (!save_at_) return;
  if (ui::now() < *save_at_) return ui::redraw_in(*save_at_ - ui::now());
  save();
}

void LessonMaker::make(const LessonWish& wish) {
  Session& session = workspace_.session;
  if (wish.mistake_at) {
    begin(lesson_of_mistake(session, *wish.mistake_at), {});
    consult_coach(false);
  } else {
    begin(wish.record ? lesson_of_set_up(*wish.record) : lesson_of_notes(session), {});
  }
  is_new_ = true;
}

void LessonMaker::open(std::size_t entry) {
  if (unsaved_) save();
  const LessonShelf::Entry& opened = shelf_.entries().at(entry);
  LessonDraft read = LessonDraft::of(opened.lesson);
  const bool ours = read.text() == opened.text;
  begin(std::move(read), ours ? opened.kept_in : std::nullopt);
}

void LessonMaker::begin(LessonDraft draft, std::optional<std::filesystem::path> file) {
  if (unsaved_) save();
  text_ = draft.text();
  state_ = State{std::move(draft)};
  file_ = std::move(file);
  is_new_ = false;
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
  text_ = state.draft.text();
  if (std::exchange(topic_, topic) != topic || topic.empty()) {
    if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back(*state_);
  }
  state_ = std::move(state);
  changed();
}

void LessonMaker::changed() {
  unsaved_ = true;
  if (!save_at_) save_at_ = ui::now() + 1;
  refresh();
}

void LessonMaker::undo() {
  if (earlier_.empty()) return;
  state_ = std::move(earlier_.back());
  earlier_.pop_back();
  topic_.clear();
  text_ = draft().text();
  changed();
}

void LessonMaker::edit(const Edit& change, const std::string& topic) {
  State next = *state_;
  change(next.draft.pages[index()]);
  enter(std::move(next), topic);
}

void LessonMaker::set_title(const std::string& title) {
  State next = *state_;
  next.draft.title.set(keyword(workspace_.language), title);
  enter(std::move(next), "title");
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
  if (!view.is_known()) throw Error(msg("No advice can be given: {0}.", unknown_view(view.seat)));
  coach_.start([reported, asked = page(), view](const std::stop_token& stop, const auto& post) {
    post({asked, moves_as_good(view, asked.content.best.front(), stop), reported});
  });
}

// The page may have been moved or changed since. A move with a reply is wrong, whatever it is
// worth.
void LessonMaker::take(const Advice& advice) {
  State next = *state_;
  int added = 0;
  for (DraftPage& page : next.draft.pages) {
    if (page.line != advice.page.line || page.content.step != advice.page.content.step ||
        !page.asks_move() || page.content.best.front() != advice.page.content.best.front()) {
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
  const std::optional<LessonDraft::Gap> gap = draft().gap();
  if (!gap) return;
  turn_to(gap->page);
  throw Error(msg("page {0} is not finished: {1}", gap->page + 1, gap->what));
}

std::size_t LessonMaker::save() {
  save_at_.reset();
  const std::size_t entry = shelf_.keep(text_, file_);
  file_ = shelf_.entries()[entry].kept_in;
  unsaved_ = is_new_ = false;
  return entry;
}

void LessonMaker::close() {
  if (unsaved_ || is_new_) save();
  if (file_) workspace_.notices.news(msg("The lesson is saved among your own."));
  coach_.cancel();
  state_.reset();
}

void LessonMaker::discard() {
  if (file_) shelf_.remove(*file_);
  if (file_ || unsaved_) {
    workspace_.notices.post({msg("“{0}” is deleted.", draft().title.text),
                             Notice::Tone::offer,
                             {{msg("Undo"), [this, text = text_] { shelf_.keep(text); }}},
                             "deleted-lesson"});
  }
  save_at_.reset();
  file_.reset();
  unsaved_ = is_new_ = false;
  close();
}

}  // namespace tric
