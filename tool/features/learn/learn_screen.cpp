#include "tool/features/learn/learn_screen.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/learn_lists.hpp"

namespace tric {

using namespace ui;

namespace {

const char* start_id(std::size_t lesson) { return lesson == 0 ? "learn/start" : "learn/continue"; }

void draw_share(Row& row, const Text& words, std::size_t part, std::size_t whole) {
  row.spring();
  Rect rect = row.take_between(width_of(words) + 60, width_of(words) + 150);
  rect.cut_left(text(rect, words, {Font::body, colour::felt_text}), 12);
  progress_bar(rect.centred(rect.w, 6),
               static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1)));
}

}  // namespace

LearnScreen::Page LearnScreen::page_wanted() const {
  if (course_->run() != nullptr) return Page::lesson;
  if (course_->making()) return Page::maker;
  if (course_->practice.state() != Practice::State::idle) return Page::puzzle;
  if (course_->book() != nullptr) return Page::book;
  return listing_ideas_ ? Page::ideas : Page::lessons;
}

std::string LearnScreen::subject() const {
  const Page page = page_wanted();
  if (page == Page::lesson) return "lesson/" + std::to_string(course_->index());
  const Practice& practice = course_->practice;
  if (practice.awaits_puzzle()) return "puzzle/" + std::to_string(practice.posed() + 1);
  if (page == Page::puzzle) return "puzzle/" + std::to_string(practice.posed());
  return page == Page::maker ? "maker" : "lists";
}

void LearnScreen::draw(Rect area) {
  const Page page = page_wanted();
  const bool turned = std::exchange(page_, page) != page;
  // A lesson and a puzzle each lead back to their own list.
  listing_ideas_ = page == Page::ideas || page == Page::puzzle;
  if (page != Page::lesson) lesson_.hide();
  if (page == Page::maker) {
    if (turned) focus("");
    return maker_.draw(area);
  }
  if (page == Page::lesson) return lesson_.draw(area);
  if (page == Page::puzzle) return puzzle_.draw(area);
  if (page == Page::book) return book_.draw(area, turned);

  if (turned || focused_id().empty()) {
    const bool lessons_first = page == Page::lessons && course_->shelf().first_to_do();
    focus(lessons_first ? start_id(*course_->shelf().first_to_do()) : "practice/start");
  }
  arrange(area.centred(std::min(area.w, 1420.0F), area.h),
          {{.id = page == Page::ideas ? "ideas" : "lessons",
            .name = msg("Learn"),
            .body = [&](Flow& flow) { draw_lists(flow, page); },
            .spot = Spot::main,
            .ground = no_ground}});
  learner_.draw();
}

void LearnScreen::draw_lists(Flow& flow, Page page) {
  if (page == Page::ideas) {
    flow.columns(0, {[this](Flow& card) { draw_ideas_banner(card); }}, colour::felt);
    return draw_idea_lists(flow, course_);
  }
  flow.columns(430,
               {[this](Flow& card) { draw_lessons_banner(card); },
                [this](Flow& card) { draw_practice_banner(card); }},
               colour::felt);
  draw_lesson_lists(flow, course_, keyword(workspace_->language));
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

void LearnScreen::draw_banner_head(Flow& flow, const Text& title) {
  const std::string& name = course_->learner().name;
  flow.row([&](Row& row) {
    row.text(title, {Font::large});
    row.spring();
    if (row.button("learn/learner",
                   name.empty() ? msg("Who is learning?") : msg("Learner: {0}", name))) {
      learner_.open();
    }
  });
}

void LearnScreen::draw_lessons_banner(Flow& flow) {
  const LessonShelf& shelf = course_->shelf();
  const std::optional<std::size_t> next = shelf.first_to_do();
  const std::size_t count = shelf.entries().size();
  std::size_t done = 0;
  for (std::size_t index = 0; index < count; ++index) done += shelf.done(index) ? 1 : 0;
  draw_banner_head(flow, msg("Learn 3-5-8"));
  flow.text(
      next ? msg("Each lesson takes a minute or two, and is played on the real table. Nothing you "
                 "try can go wrong.")
           : msg("You have finished the lessons. Practice makes their ideas stick, and a match "
                 "with the coach puts them to use."),
      {Font::body, colour::felt_text});
  flow.foot();
  flow.row([&](Row& row) {
    if (next) {
      const Wording& title = shelf.entries()[*next].lesson.title;
      const Text label = done == 0 ? msg("Start the first lesson")
                                   : msg("Continue: {0}", title.in(keyword(workspace_->language)));
      if (row.button(start_id(*next), label, Look::primary)) course_.later(&Course::begin, *next);
    }
    if (row.button("learn/play", msg("Play a match"), Look::plain,
                   msg("At the learner's table, with the coach"))) {
      course_.later(&Course::play);
    }
    draw_share(row, msg("done: {0} of {1}", done, count), done, count);
  });
}

void LearnScreen::draw_practice_banner(Flow& flow) {
  const IdeaProgress all = course_->practice.overall();
  flow.row([&](Row& row) {
    row.text(msg("Practice"), {Font::large});
    row.spring();
    if (all.tries > 0)
      row.text(msg("right: {0} of {1}", all.solved, all.tries), {Font::body, colour::felt_text});
  });
  flow.text(msg("After the lessons: puzzles from easy to hard, and your own mistakes."),
            {Font::body, colour::felt_text});
  flow.foot();
  flow.row([this](Row& row) {
    if (row.button("practice/start", msg("Start practice"),
                   course_->shelf().first_to_do() ? Look::plain : Look::primary)) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
    if (row.button("practice/ideas", msg("Choose an idea"))) listing_ideas_ = true;
    if (row.button("learn/book", msg("The strategy book"), Look::plain,
                   msg("Every maxim, with how often it is right and an example"))) {
      course_.later(&Course::open_book);
    }
  });
}

void LearnScreen::draw_ideas_banner(Flow& flow) {
  const Practice& practice = course_->practice;
  const std::size_t own = practice.own_mistakes();
  std::size_t known = 0;
  std::size_t count = 0;
  for (const Idea idea : all_ideas()) {
    if (practice.offered(idea).empty()) continue;
    ++count;
    known += practice.progress(idea).run >= known_run ? 1 : 0;
  }
  draw_banner_head(flow, msg("Practice"));
  flow.text(
      joined({msg("Press an idea to practise it alone. Each right answer in a row fills a dot. An "
                  "idea that you miss is marked ✗, and comes back sooner."),
              own == 0 ? msg("Review a match of yours, and your mistakes join the puzzles.")
                       : msg("Your own mistakes among the puzzles: {0}.", own)},
             "\n"),
      {Font::body, colour::felt_text});
  flow.foot();
  flow.row([&](Row& row) {
    if (row.button("practice/start", msg("Practise all ideas"), Look::primary)) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
    if (row.button("practice/lessons", msg("All lessons")) || pressed(Key::escape))
      listing_ideas_ = false;
    draw_share(row, msg("ideas known: {0} of {1}", known, count), known, count);
  });
}

}  // namespace tric
