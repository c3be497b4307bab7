#include "tool/features/learn/learn_screen.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/learn_lists.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

struct Banner {
  Rect head;  // what the title leaves of its row
  Rect buttons;
  std::optional<Rect> share;  // in a narrow one, the progress has a row of its own
};

bool in_one_column(float width) { return width < 880; }
float banner_height(float width) { return width < 560 ? 232 : 152; }
constexpr float practice_banner_height = 152;

Banner draw_banner(Rect area, const Text& heading, const Text& words) {
  fill(area, colour::felt, 12);
  Rect inside = area.inset(narrow() ? 14 : 20, 14);
  Banner banner{inside.cut_top(30, 4), inside.cut_bottom(32, 2)};
  banner.head.cut_left(text(banner.head, heading, {Font::large}), 16);
  if (area.h > practice_banner_height) banner.share = inside.cut_bottom(26, 2);
  const bool fits = paragraph_height(inside.w, words) <= inside.h + 2;
  paragraph(inside, words, {fits ? Font::body : Font::small, colour::felt_text});
  return banner;
}

const char* start_id(std::size_t lesson) { return lesson == 0 ? "learn/start" : "learn/continue"; }

void draw_share(Rect row, const Text& words, std::size_t part, std::size_t whole) {
  const float width = std::clamp(row.w - width_of(words) - 12, 0.0F, 140.0F);
  progress_bar(row.cut_right(width, 12).centred(width, 6),
               static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1)));
  text(row, words, {Font::body, colour::felt_text, Align::right});
}

}  // namespace

LearnScreen::Page LearnScreen::page_wanted() const {
  if (course_->run() != nullptr) return Page::lesson;
  if (course_->making()) return Page::maker;
  if (course_->practice.state() != Practice::State::idle) return Page::puzzle;
  return listing_ideas_ ? Page::ideas : Page::lessons;
}

std::string LearnScreen::subject() const {
  const Page page = page_wanted();
  if (page == Page::lesson) return "lesson/" + std::to_string(course_->index());
  if (page == Page::puzzle) return "puzzle/" + std::to_string(course_->practice.posed());
  return page == Page::maker ? "maker" : "lists";
}

Size LearnScreen::least_size(Size room) const {
  const Page page = page_wanted();
  if (page == Page::lesson || page == Page::puzzle) return TableAndSide::least_size(room, 440);
  if (page == Page::maker) return MakerView::least_size(room);
  // A scroll bar may take some of the width.
  if (!in_one_column(room.w - 12)) return {0, 500};
  const float lists = page == Page::ideas
                          ? idea_column_height(course_)
                          : practice_banner_height + panel_gap + lesson_column_height(course_);
  return {0, banner_height(room.w - 12) + panel_gap + lists};
}

void LearnScreen::draw(Rect area) {
  const Page page = page_wanted();
  const bool turned = std::exchange(page_, page) != page;
  // A lesson and a puzzle each lead back to their own list.
  listing_ideas_ = page == Page::ideas || page == Page::puzzle;
  if (page != Page::lesson) lesson_.hide();
  if (page == Page::maker) {
    if (turned) focus("");
    return maker_.draw({area, std::clamp(area.w * 0.36F, 440.0F, 560.0F)});
  }
  if (page == Page::lesson || page == Page::puzzle) {
    const TableAndSide parts(area, std::clamp(area.w * 0.34F, 420.0F, 500.0F));
    return page == Page::lesson ? lesson_.draw(parts) : puzzle_.draw(parts);
  }

  if (turned || focused_id().empty()) {
    const bool lessons_first = page == Page::lessons && course_->shelf().first_to_do();
    focus(lessons_first ? start_id(*course_->shelf().first_to_do()) : "practice/start");
  }
  area = area.centred(std::min(area.w, 1420.0F), area.h);
  const bool one_column = in_one_column(area.w);
  Rect top = area.cut_top(banner_height(area.w), panel_gap);
  if (page == Page::ideas) {
    draw_ideas_banner(top);
    draw_idea_lists(area, course_, one_column);
  } else {
    const Rect right = one_column ? area.cut_top(practice_banner_height, panel_gap)
                                  : top.cut_right(top.column(2, 3, panel_gap).w, panel_gap);
    draw_lessons_banner(top);
    draw_practice_banner(right);
    draw_lesson_lists(area, course_, keyword(workspace_->language), one_column);
  }
  learner_.draw();
}

void LearnScreen::offer(Menu& file) const {
  if (course_->run() == nullptr && !course_->making()) return;
  file.add("export-lesson", msg("Save the lesson to a file…"),
           [this] { course_.later(&Course::ask_to_export); });
  if (course_->maker.is_open()) return;
  const LessonShelf::Entry& entry = course_->shelf().entries()[course_->index()];
  if (!entry.group && !entry.own) {
    file.add("keep-lesson", msg("Keep it among my own lessons"),
             [this] { course_.later(&Course::keep); });
  }
  file.add("change-lesson", msg("Change this lesson"),
           [this] { course_.later(&Course::change, course_->index()); });
}

void LearnScreen::draw_learner(Rect& row) {
  const Words label = course_->learner().name.empty()
                          ? msg("Who is learning?")
                          : msg("Learner: {0}", course_->learner().name);
  if (button("learn/learner", row.cut_right(std::min({button_width(label), row.w, 280.0F}), 6),
             label)) {
    learner_.open();
  }
}

void LearnScreen::draw_lessons_banner(Rect area) {
  const LessonShelf& shelf = course_->shelf();
  const std::optional<std::size_t> next = shelf.first_to_do();
  Banner banner = draw_banner(
      area, msg("Learn 3-5-8"),
      next ? msg("Each lesson takes a minute or two, and is played on the real table. Nothing you "
                 "try can go wrong.")
           : msg("You have finished the lessons. Practice makes their ideas stick, and a match "
                 "with the coach puts them to use."));
  const std::size_t count = shelf.entries().size();
  std::size_t done = 0;
  for (std::size_t index = 0; index < count; ++index) done += shelf.done(index) ? 1 : 0;
  if (next) {
    const Wording& title = shelf.entries()[*next].lesson.title;
    const Words label = done == 0 ? msg("Start the first lesson")
                                  : msg("Continue: {0}", title.in(keyword(workspace_->language)));
    const float most = std::min(banner.buttons.w * 0.6F, 380.0F);
    if (button(start_id(*next), banner.buttons.cut_left(std::min(button_width(label), most), 6),
               label, Look::primary)) {
      course_.later(&Course::begin, *next);
    }
  }
  if (button_left("learn/play", banner.buttons, msg("Play a match"), Look::plain,
                  msg("At the learner's table, with the coach"))) {
    course_.later(&Course::play);
  }
  draw_share(banner.share.value_or(banner.buttons), msg("done: {0} of {1}", done, count), done,
             count);
  draw_learner(banner.head);
}

void LearnScreen::draw_practice_banner(Rect area) {
  const Practice& practice = course_->practice;
  Banner banner =
      draw_banner(area, msg("Practice"),
                  msg("After the lessons: puzzles from easy to hard, and your own mistakes."));
  if (const IdeaProgress all = practice.overall(); all.tries > 0) {
    text(banner.head, msg("right: {0} of {1}", all.solved, all.tries),
         {Font::body, colour::felt_text, Align::right});
  }
  if (button_left("practice/start", banner.buttons, msg("Start practice"),
                  course_->shelf().first_to_do() ? Look::plain : Look::primary)) {
    course_.later(&Course::practise, std::optional<Idea>());
  }
  if (button_left("practice/ideas", banner.buttons, msg("Choose an idea"))) listing_ideas_ = true;
}

void LearnScreen::draw_ideas_banner(Rect area) {
  const Practice& practice = course_->practice;
  const std::size_t own = practice.own_mistakes();
  const Text mistakes = own == 0
                            ? msg("Review a match of yours, and your mistakes join the puzzles.")
                            : msg("Your own mistakes among the puzzles: {0}.", own);
  Banner banner = draw_banner(
      area, msg("Practice"),
      joined({msg("Press an idea to practise it alone. Each right answer in a row fills a dot. An "
                  "idea that you miss is marked ✗, and comes back sooner."),
              mistakes},
             "\n"));
  if (button_left("practice/start", banner.buttons, msg("Practise all ideas"), Look::primary)) {
    course_.later(&Course::practise, std::optional<Idea>());
  }
  if (button_left("practice/lessons", banner.buttons, msg("All lessons")) || pressed(Key::escape)) {
    listing_ideas_ = false;
  }
  std::size_t known = 0;
  std::size_t count = 0;
  for (const Idea idea : all_ideas()) {
    if (practice.offered(idea).empty()) continue;
    ++count;
    known += practice.progress(idea).run >= known_run ? 1 : 0;
  }
  draw_share(banner.share.value_or(banner.buttons), msg("ideas known: {0} of {1}", known, count),
             known, count);
  draw_learner(banner.head);
}

}  // namespace tric
