#include "engine/study/lesson_draft.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/notation/record_writer.hpp"
#include "engine/study/puzzle.hpp"
#include "engine/study/step_notes.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

using DraftTask = DraftPage::Task;

std::shared_ptr<const Record> bare_line(const Record& record, int count, LineId line) {
  return std::make_shared<const Record>(
      Record{.players = record.players, .history = record.history.prefix(count, line)});
}

// The page as the learner leaves it: after its right move, if it asks for one.
DraftPage left_page(DraftPage page) {
  if (std::exchange(page.task, DraftTask::none) == DraftTask::move &&
      !page.content.move_task.best.empty()) {
    page.make(Move(page.content.move_task.best.front()));
  }
  return page;
}

void require_legal_on(const DraftPage& page, const Move& move) { page.match().apply(move); }

// A learner can't make a move with cards that are hidden.
void turn_to_mover(DraftPage& page) {
  if (page.task == DraftTask::move && page.content.seen_as)
    page.content.seen_as = page.match().turn();
}

bool is_blank(const Wording& wording) { return trimmed(wording.text).empty(); }

// Stands for a title or a task that has no words yet.
constexpr const char* no_words_yet = "?";

class NoteList {
 public:
  NoteList(std::vector<Note>& notes, int step) : notes_(notes), step_(step) {}

  void add(const char* key, std::string_view text) {
    notes_.push_back({step_, key, std::string(text)});
  }
  // A note that the lesson can't do without gets `stand_in` for no words.
  void add_words(const char* key, const Wording& wording, const char* stand_in = nullptr) {
    if (is_blank(wording) && stand_in == nullptr) return;
    for (Note& note : notes_of(is_blank(wording) ? Wording{stand_in, {}} : wording, key, step_)) {
      note.text = std::string(trimmed(note.text));
      notes_.push_back(std::move(note));
    }
  }

 private:
  std::vector<Note>& notes_;
  int step_;
};

void write_move_task(NoteList& notes, const LessonPage& page) {
  if (page.move_task.accepted.any()) notes.add("accept", to_string(page.move_task.accepted));
  for (const Move& move : page.move_task.best) {
    if (page.move_task.best.size() > 1) notes.add("best", to_string(move));
  }
  for (const Move& move : page.move_task.avoid) notes.add("avoid", to_string(move));
  for (const LessonReply& reply : page.replies) {
    notes.add("try", to_string(reply.move));
    notes.add_words("reply", reply.words);
  }
}

void write_page(NoteList notes, const DraftPage& draft) {
  const LessonPage& page = draft.content;
  notes.add_words("say", page.say, "");
  if (page.seen_as) notes.add("see", keyword(*page.seen_as));
  if (page.pointed.any()) notes.add("point", to_string(page.pointed));
  if (page.idea) notes.add("idea", keyword(*page.idea));
  if (page.maxim != nullptr) notes.add(page.exception ? "exception" : "maxim", page.maxim->keyword);
  if (!draft.asks_move() && draft.task != DraftTask::options) return;
  notes.add_words("task", page.task, no_words_yet);
  if (draft.asks_move()) {
    write_move_task(notes, page);
  } else {
    const bool answered = std::ranges::any_of(page.options, &LessonOption::right);
    if (!answered) notes.add("answer", "");
    for (const LessonOption& option : page.options) {
      notes.add_words(option.right ? "answer" : "option", option.words, "");
      notes.add_words("reply", option.reply);
    }
  }
  notes.add_words("wrong", page.wrong);
}

// How many of `pages`, from the first, make one scene.
std::size_t scene_size(std::span<const DraftPage> pages) {
  std::optional<int> last_step;  // a move that takes `accept` must end its record
  for (std::size_t count = 1; count < pages.size(); ++count) {
    const DraftPage& before = pages[count - 1];
    const DraftPage& page = pages[count];
    if (before.asks_move() && before.content.move_task.accepted.any())
      last_step = before.content.step + 1;
    if (!page.plays_on || !page.can_follow(before)) return count;
    if (last_step && (page.content.step > last_step || page.asks_move())) return count;
  }
  return pages.size();
}

// As a branch, from the step `from` of `whole`. None can start where cards are still unknown.
void keep_rest_of_round(History& scene, const History& whole, int from) {
  const auto move_at = [&whole](int index) {
    return index < whole.length() ? std::get_if<Move>(&whole.step(index)) : nullptr;
  };
  const Move* first = move_at(from);
  if (first == nullptr || !first->is_known() || !scene.end().round().is_settled()) return;
  const LineId rest = scene.branch(main_line, scene.length(), *first);
  for (int index = from + 1; move_at(index) != nullptr; ++index)
    scene.append(*move_at(index), rest);
}

// `notes` are those above its first deal.
Record scene_of(std::span<const DraftPage> pages, std::vector<Note> notes) {
  const DraftPage last = left_page(pages.back());
  const History& whole = last.line->history;
  const int first = pages.front().content.step;
  Record scene{.players = last.line->players,
               .notes = std::move(notes),
               .history = round_before(whole, first)};
  const int left_out = first - scene.history.length();
  const bool accepts = std::ranges::any_of(pages, [](const DraftPage& page) {
    return page.asks_move() && page.content.move_task.accepted.any();
  });
  const int end =
      std::min(last.content.step + (accepts ? 0 : pages.back().moves_after), whole.length());
  for (int index = first; index < end; ++index) scene.history.append(whole.step(index));
  keep_rest_of_round(scene.history, whole, end);
  for (const DraftPage& page : pages) {
    write_page(NoteList(scene.notes, page.content.step - left_out), page);
  }
  return scene;
}

// The main line, with the rest of its round if a branch has kept that.
std::shared_ptr<const Record> line_of_scene(const Record& scene) {
  const History& history = scene.history;
  const auto rest = std::ranges::find_if(history.lines(), [&](const Line& line) {
    return line.id != main_line && line.parent == main_line && line.fork == history.length();
  });
  const LineId line = rest == history.lines().end() ? main_line : rest->id;
  return bare_line(scene, history.length(line), line);
}

Text gap_of(const DraftPage& draft) {
  const LessonPage& page = draft.content;
  if (draft.task == DraftTask::none) return {};
  if (draft.task == DraftTask::move && !draft.asks_move()) return msg("it has no right move yet");
  if (is_blank(page.task) || page.task.text == no_words_yet) {
    return msg("its task has no words yet");
  }
  if (draft.task == DraftTask::move) return {};
  if (std::ranges::any_of(page.options, is_blank, &LessonOption::words)) {
    return msg("one of its answers has no words yet");
  }
  return std::ranges::any_of(page.options, &LessonOption::right)
             ? Text()
             : msg("none of its answers is marked as right");
}

}  // namespace

DraftPage DraftPage::at(const Record& record, int step, LineId line) {
  if (step < 1) throw Error(msg("a lesson can begin only after the cards are dealt"));
  return {bare_line(record, record.history.length(line), line), {.step = step}};
}

std::optional<Move> DraftPage::next_move() const {
  if (content.step == line->history.length()) return std::nullopt;
  const auto* move = std::get_if<Move>(&line->history.step(content.step));
  return move != nullptr ? std::optional(*move) : std::nullopt;
}

bool DraftPage::is_right(const Move& move) const {
  if (!asks_move()) return false;
  const Match now = match();
  const PlayerView view = part_view(now, now.turn().value()).entered;
  tric::Task written = content.move_task;
  if (written.best.size() == 1) written.best.clear();
  written.allow(view, content.move_task.best.front());
  return written.is_right(view, move);
}

bool DraftPage::can_follow(const DraftPage& before) const {
  const DraftPage left = left_page(before);
  const History& own = line->history;
  const History& other = left.line->history;
  if (content.step < left.content.step || line->players != left.line->players ||
      own.setup() != other.setup()) {
    return false;
  }
  const auto start = own.line(main_line).steps.begin();
  return std::equal(start, start + left.content.step, other.line(main_line).steps.begin());
}

void DraftPage::seek(int step) {
  if (asks_move()) throw Error(msg("a page that asks for a move stays at that move"));
  content.step = std::clamp(step, 1, line->history.length());
  content.move_task = {};
  content.replies.clear();
  moves_after = 0;
  content.idea.reset();
  content.maxim = nullptr;
  content.exception = false;
  if (task == Task::move && !match().turn()) task = Task::none;
  turn_to_mover(*this);
}

void DraftPage::make(const Move& move) {
  DraftPage moved = *this;
  if (next_move() != move) {
    Record changed{.players = line->players, .history = line->history.prefix(content.step)};
    changed.history.append(move);
    moved.line = std::make_shared<const Record>(std::move(changed));
  }
  moved.seek(content.step + 1);
  *this = std::move(moved);
}

void DraftPage::set_task(Task kind) {
  if (kind == Task::move && !match().turn()) throw Error(msg("nobody is to move on this page"));
  if (kind == Task::options && content.options.empty()) content.options = {{.right = true}, {}};
  task = kind;
  turn_to_mover(*this);
}

void DraftPage::toggle_right(const Move& move) {
  require_legal_on(*this, move);
  content.move_task.accepted = {};
  content.move_task.avoid.clear();
  if (std::erase(content.move_task.best, move) > 0) return;
  content.move_task.best.push_back(move);
  std::erase_if(content.replies, [this](const LessonReply& reply) { return is_right(reply.move); });
}

std::size_t DraftPage::add_reply(const Move& move) {
  require_legal_on(*this, move);
  if (is_right(move)) {
    throw Error(msg("{0} is a right move, or is equal to one, so it needs no reply", label(move)));
  }
  auto reply = std::ranges::find(content.replies, move, &LessonReply::move);
  if (reply == content.replies.end()) reply = content.replies.insert(reply, {move, {}});
  return static_cast<std::size_t>(reply - content.replies.begin());
}

DraftPage DraftPage::following() const {
  const DraftPage left = left_page(*this);
  return {left.line, {.step = left.content.step, .seen_as = content.seen_as}};
}

LessonDraft LessonDraft::of(const Lesson& lesson) {
  LessonDraft draft{lesson.title, lesson.rule, lesson.tip, lesson.idea, {}};
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    const LessonPage& read = lesson.pages[index];
    const Record& scene = lesson.scenes[read.scene];
    const bool first = index == 0 || lesson.pages[index - 1].scene != read.scene;
    DraftPage page{first ? line_of_scene(scene) : draft.pages.back().line, read};
    page.plays_on = index == 0 || !first;
    page.content.scene = 0;
    std::vector<Move>& right = page.content.move_task.best;
    if (!read.asks_move() || !right.empty()) page.content.move_task.avoid.clear();
    if (read.asks_move()) {
      page.task = DraftTask::move;
      std::erase(right, page.next_move().value());
      right.insert(right.begin(), page.next_move().value());
    } else {
      page.task = read.options.empty() ? DraftTask::none : DraftTask::options;
      right.clear();
    }
    if (index + 1 == lesson.pages.size() || lesson.pages[index + 1].scene != read.scene) {
      page.moves_after = scene.history.length() - read.step - (read.asks_move() ? 1 : 0);
    }
    draft.pages.push_back(std::move(page));
  }
  return draft;
}

std::optional<LessonDraft::Gap> LessonDraft::gap() const {
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (Text what = gap_of(pages[index]); !what.empty()) return Gap{index, std::move(what)};
  }
  return std::nullopt;
}

void LessonDraft::require_whole() const {
  if (const std::optional<Gap> first = gap()) {
    throw Error(msg("page {0} is not finished: {1}", first->page + 1, first->what));
  }
}

std::string LessonDraft::text() const {
  std::vector<Note> head;
  NoteList notes(head, 0);
  notes.add_words("title", title, no_words_yet);
  if (rule > 0) notes.add("rule", std::to_string(rule));
  if (!tip.empty()) notes.add("tip", tip);
  if (idea) notes.add("idea", keyword(*idea));
  std::string file;
  for (std::span<const DraftPage> rest = pages; !rest.empty();) {
    const std::size_t size = scene_size(rest);
    if (!file.empty()) file += '\n';
    file += write_record(scene_of(rest.first(size), std::exchange(head, {})));
    rest = rest.subspan(size);
  }
  return file;
}

std::vector<DraftPage> pages_of_notes(const Record& record, LineId line) {
  std::vector<DraftPage> pages;
  for (const StepNote& note : step_notes(record, line)) {
    if (note.words.empty() && note.rings.empty()) continue;
    DraftPage page = pages.empty() ? DraftPage::at(record, note.step, line) : pages.back();
    // Nobody wants to watch whole rounds go by.
    page.plays_on = true;
    for (int index = page.content.step; index < note.step; ++index) {
      page.plays_on &= std::holds_alternative<Move>(page.line->history.step(index));
    }
    page.content = {
        .step = note.step, .say = note.words, .pointed = note.rings, .seen_as = note.seen_as};
    pages.push_back(std::move(page));
  }
  return pages;
}

}  // namespace tric
