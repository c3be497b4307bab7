#include "tool/features/learn/learn_screen.hpp"

#include <algorithm>
#include <utility>

#include "tool/features/learn/agenda_view.hpp"
#include "tool/features/learn/day_close.hpp"
#include "tool/features/learn/learn_lists.hpp"
#include "tool/panels/level_panel.hpp"

namespace tric {

using namespace ui;

namespace {

const char* start_id(const Course& course) {
  return course.learners.finished().empty() ? "learn/start" : "learn/continue";
}

const Agenda& days_work(const Course& course) {
  return course.agendas.today() != nullptr ? *course.agendas.today() : course.planner().plan();
}

bool day_is_done(const Course& course) {
  return course.agendas.today() != nullptr && course.agendas.today()->done();
}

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
  if (course_->counting.state() != Counting::State::idle) return Page::drill;
  if (course_->deals.active()) return Page::deals;
  if (course_->book() != nullptr) return Page::book;
  if (course_->agendas.shown() != nullptr) return Page::agenda;
  return listing_ideas_ ? Page::ideas : Page::lessons;
}

std::string LearnScreen::subject() const {
  const Page page = page_wanted();
  if (page == Page::lesson) return "lesson/" + std::to_string(course_->index());
  const Practice& practice = course_->practice;
  if (practice.awaits_puzzle()) return "puzzle/" + std::to_string(practice.posed() + 1);
  if (page == Page::puzzle) return "puzzle/" + std::to_string(practice.posed());
  if (page == Page::drill) return "drill/" + course_->counting.name().text();
  if (page == Page::deals) return "deal/" + std::to_string(course_->deals.begun());
  return page == Page::maker ? "maker" : "lists";
}

void LearnScreen::draw(Rect area) {
  const Page page = page_wanted();
  const bool turned = std::exchange(page_, page) != page;
  // A lesson and a puzzle each lead back to their own list.
  listing_ideas_ = page == Page::ideas || (page == Page::puzzle && !course_->in_agenda());
  if (page != Page::lesson) lesson_.hide();
  if (page == Page::maker) {
    if (turned) focus("");
    return maker_.draw(area);
  }
  if (page == Page::lesson) return lesson_.draw(area);
  if (page == Page::puzzle) return puzzle_.draw(area);
  if (page == Page::book) return book_.draw(area, turned);
  if (page == Page::drill) return drill_.draw(area);
  if (page == Page::deals) return deals_.draw(area, turned);
  if (page == Page::agenda) return draw_agenda(area, course_, sending_, turned);

  if (turned || focused_id().empty()) {
    const char* const first = day_is_done(*course_) ? "learn/play" : start_id(*course_);
    focus(page == Page::lessons ? first : "practice/start");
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
    const Form& form = course_->learners.form();
    flow.columns(430,
                 {[this](Flow& card) { draw_ideas_banner(card); },
                  [&form](Flow& card) { draw_level(card, form.level, form.history); }},
                 colour::felt);
    return draw_idea_lists(flow, course_);
  }
  flow.columns(430,
               {[this](Flow& card) { draw_today_banner(card); },
                [this](Flow& card) { draw_practice_banner(card); }},
               colour::felt);
  draw_set_work(flow);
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

void LearnScreen::draw_today_banner(Flow& flow) {
  const Agenda& day = days_work(*course_);
  Text words;
  if (day_is_done(*course_)) {
    words = tomorrows_work(*course_);
  } else if (course_->learners.finished().empty() && course_->agendas.today() == nullptr) {
    words =
        msg("Learn 3-5-8 in a quarter of an hour a day. Today: the rules, on the real table, "
            "and your first round.");
  } else if (!day.items.empty()) {
    words = joined({msg("To do: {0}.", contents_of(day)), time_left(*course_, day)});
  }
  draw_banner_head(flow, day_is_done(*course_) ? msg("Done for today") : msg("Today"));
  flow.text(words, {Font::body, colour::felt_text});
  flow.foot();
  flow.row([&](Row& row) { draw_today_buttons(row, day); });
}

void LearnScreen::draw_today_buttons(Row& row, const Agenda& day) {
  const bool begun = course_->agendas.today() != nullptr;
  const bool done = day_is_done(*course_);
  if (!done && row.button(start_id(*course_), begun ? msg("Go on") : msg("Start"), Look::primary)) {
    course_.later(&Course::begin_today);
  }
  if (row.button("learn/play", msg("Play a match"), done ? Look::primary : Look::plain)) {
    course_.later(&Course::play);
  }
  const std::vector<CourseLesson> lessons = course_->planner().lessons();
  const auto new_rule = [](const CourseLesson& each) {
    return each.teaches_a_rule() && !each.done;
  };
  if (begun && row.link("learn/agenda", done ? msg("See how it went") : msg("See the list"))) {
    course_.later(&Course::show_agenda, day);
  }
  if (std::ranges::any_of(lessons, new_rule) &&
      row.link("learn/know-rules", msg("I know the rules"))) {
    course_.later(&Course::know_the_rules);
  }
}

void LearnScreen::draw_set_work(Flow& flow) {
  int number = 0;
  for (const Agenda* agenda : course_->agendas.set_work()) {
    const std::string id = "learn/set/" + std::to_string(number++);
    const auto line = [&](Row& row) {
      row.text(joined({title(*agenda), contents_of(*agenda)}, ": "));
      row.spring();
      if (row.button(id, msg("Go on"))) course_.later(&Course::show_agenda, *agenda);
    };
    flow.box(
        colour::panel, [&](Flow& box) { box.row(line); }, colour::accent);
  }
}

void LearnScreen::draw_practice_banner(Flow& flow) {
  draw_level(flow, course_->learners.form().level);
  flow.foot();
  flow.row([this](Row& row) {
    if (row.button("practice/start", msg("Five puzzles"))) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
    if (row.button("learn/deals", msg("Deals to play"), Look::plain,
                   msg("Whole rounds, judged by the decisions that matter"))) {
      course_.later(&Course::list_deals);
    }
    if (row.button("learn/count", msg("Counting drill"))) course_.later(&Course::count);
    if (row.button("practice/ideas", msg("Your progress"))) listing_ideas_ = true;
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
  const LearnerRating& rating = course_->planner().rating();
  draw_banner_head(flow, msg("Your progress"));
  flow.text(
      joined(
          {msg("Press an idea to practise it alone. Each right answer in a row fills a dot. An "
               "idea that you miss is marked ✗, and comes back sooner."),
           own == 0 ? msg("Review a match of yours, and your mistakes join the puzzles.")
                    : msg("Your own mistakes among the puzzles: {0}.", own),
           rating.attempts < Practice::set_size ? Text()
                                                : msg("Your puzzles are chosen so that you solve "
                                                      "about three in four. Your rating at "
                                                      "them: {0}.",
                                                      static_cast<int>(rating.value))},
          "\n"),
      {Font::body, colour::felt_text});
  flow.foot();
  flow.row([&](Row& row) {
    if (row.button("practice/start", msg("Five puzzles"), Look::primary)) {
      course_.later(&Course::practise, std::optional<Idea>());
    }
    if (row.button("practice/lessons", msg("All lessons")) || pressed(Key::escape))
      listing_ideas_ = false;
    draw_share(row, msg("ideas known: {0} of {1}", known, count), known, count);
  });
}

}  // namespace tric
