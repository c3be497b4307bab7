// How the course works through an agenda, and what it points to as the next step.
#include <utility>

#include "storage/match_keeping.hpp"
#include "tool/features/learn/course.hpp"

namespace tric {

void Course::begin_today() {
  stop();
  practice.read_mistakes_again();
  wish_ = Wish::today;
}

void Course::show_agenda(const Agenda& agenda) {
  stop();
  agendas.open(agenda);
}

void Course::go_on() {
  leave_item();
  wish_ = Wish::next_item;
}

void Course::take_up(std::size_t place) {
  if (agendas.shown() != nullptr && practice.mistakes() != nullptr) start_item(place);
}

void Course::know_the_rules() {
  if (const Agenda* begun = agendas.today()) agendas.open(*begun);
  for (const CourseLesson& each : planner_.lessons()) {
    if (!each.teaches_a_rule() || each.done) continue;
    learners.finish(each.id);
    if (agendas.shown() == nullptr) continue;
    if (const auto place = agendas.shown()->find(Item::Kind::lesson, each.id)) agendas.skip(*place);
  }
}

void Course::count() {
  stop();
  counting.begin({drill_stage(learners.attempts()), fresh_seed()});
}

void Course::stop() {
  leave_item();
  agendas.close();
}

void Course::leave_item() {
  leave();
  practice.leave();
  counting.leave();
  deals.leave();
  item_.reset();
  wish_ = Wish::none;
  from_link_ = false;
}

// After a reload the page comes back by a link, which does not say what the work was part of.
void Course::rejoin_agenda() {
  const auto is_at_hand = [this](const Item& item) {
    if (item.kind == Item::Kind::lesson) {
      return run_ && (item.subject == running_.id || item.text == running_.text);
    }
    if (item.kind != Item::Kind::puzzle && item.kind != Item::Kind::mistake) return false;
    if (practice.state() == Practice::State::idle) return false;
    const std::string key =
        item.text.empty() ? item.subject : read_puzzles(item.text, link_name).at(0).key();
    return key == practice.exercise().key;
  };
  std::vector<const Agenda*> under_way = agendas.set_work();
  if (const Agenda* day = agendas.today(); day != nullptr && !day->done()) under_way.push_back(day);
  for (const Agenda* agenda : under_way) {
    const auto item = std::ranges::find_if(agenda->items, is_at_hand);
    if (item == agenda->items.end()) continue;
    agendas.open(*agenda);
    item_ = *item;
    if (!run_) practice.pose(*item);
    return;
  }
}

// Once all that a plan is made of has been read.
void Course::grant_wish() {
  const std::vector<Exercise>* mistakes = practice.mistakes();
  if (!learners.is_read() || mistakes == nullptr) return;
  planner_.update(*mistakes);
  if (std::exchange(from_link_, false)) rejoin_agenda();
  if (wish_ == Wish::today) agendas.open(planner_.plan());
  if (std::exchange(wish_, Wish::none) == Wish::none) return;
  // What is no longer there, such as a mistake in a deleted match, is left out.
  while (agendas.shown() != nullptr && !agendas.shown()->done()) {
    const std::size_t place = *agendas.shown()->next();
    if (start_item(place)) return;
    agendas.skip(place);
  }
}

bool Course::start_item(std::size_t place) {
  const Item item = agendas.shown()->items.at(place);
  leave_item();
  close_maker();
  close_book();
  switch (item.kind) {
    case Item::Kind::lesson: {
      const std::optional<std::size_t> index =
          item.text.empty() ? shelf_.find(item.subject) : shelf_.add_text(item.text, link_name);
      if (!index) return false;
      start(*index);
      break;
    }
    case Item::Kind::puzzle:
    case Item::Kind::mistake:
      if (!practice.pose(item)) return false;
      break;
    case Item::Kind::drill: {
      const std::optional<DrillName> name = DrillName::parse(item.subject);
      if (!name) return false;
      counting.begin(*name);
      break;
    }
    case Item::Kind::deal: {
      const SetDeal* built_in = deal_named(item.subject);
      if (built_in == nullptr && item.text.empty()) return false;
      deals.begin(built_in != nullptr ? *built_in : read_set_deal(item.text));
      break;
    }
    case Item::Kind::round: start_round(place, item); break;
  }
  item_ = item;
  return true;
}

void Course::start_round(std::size_t place, const Item& item) {
  Session& session = workspace_.session;
  if (item.text.empty()) {
    NewMatch choices;
    choices.names[Seat::south] = learner().name;
    workspace_.start(learners_match(choices, learners.form(), 1));
    round_key_ = session.place.match_key();
    return agendas.note_match(place, round_key_);
  }
  workspace_.settings.turn(Setting::learners_table, true);
  if (session.place.match_key() == item.text) {
    if (session.play.can_resume()) session.play.resume();
    return workspace_.go_to(Tab::table);
  }
  workspace_.database.read(
      [key = item.text](Database& db) { return find_match(db, key); },
      [this, place, key = agendas.shown()->key](const std::optional<Hold>& hold) {
        if (hold && !hold->deleted) return workspace_.resume(hold->id);
        if (agendas.shown() != nullptr && agendas.shown()->key == key) {
          agendas.skip(place);
        }
      });
}

void Course::report(Item::Kind kind, const std::string& subject,
                    const std::vector<FirstTry>& tries) {
  agendas.report(kind, subject, tries);
  // One that came with its own text is known by another subject.
  if (item_ && item_->kind == kind) agendas.report(kind, item_->subject, tries);
}

void Course::report_work() {
  if (const std::optional<FirstTry> first = practice.take_first_try()) {
    const Exercise& exercise = practice.exercise();
    report(exercise.match ? Item::Kind::mistake : Item::Kind::puzzle, exercise.key, {*first});
  }
  const bool counted = counting.state() != Counting::State::idle &&
                       counting.tries().size() == counting.drill().questions.size();
  if (counted) report(Item::Kind::drill, counting.name().text(), counting.tries());
  if (const DealRun* run = deals.run(); run != nullptr && !run->keeps_to_line()) {
    report(Item::Kind::deal, run->deal().id, deals.first_tries());
  }

  const Place& place = workspace_.session.place;
  if (!place.finished()) return;
  agendas.report_match(place.match_key());
  // Two windows may each have dealt the round at the same moment.
  if (place.match_key() == round_key_ && item_ && item_->kind == Item::Kind::round) {
    agendas.report(item_->kind, item_->subject, {});
  }
}

Text Course::name_of(const Agenda& agenda, std::size_t place) const {
  const Item& item = agenda.items.at(place);
  switch (item.kind) {
    case Item::Kind::mistake: return msg("Your own mistakes");
    case Item::Kind::drill: return msg("Counting drill");
    case Item::Kind::deal: return msg("A deal to play");
    case Item::Kind::round: return msg("A round with the coach");
    case Item::Kind::puzzle: break;
    case Item::Kind::lesson: {
      for (const LessonShelf::Entry& entry : shelf_.entries()) {
        if (item.text.empty() ? entry.id != item.subject : entry.text != item.text) continue;
        return msg("Lesson: {0}", in_own_language(entry.lesson.title));
      }
      return msg("A lesson");
    }
  }
  if (!is_days_work(agenda)) return msg("Puzzles");
  while (place > 0 && agenda.items[place].kind == Item::Kind::puzzle) --place;
  const Item& before = agenda.items[place];
  const std::optional<std::size_t> lesson = shelf_.find(before.subject);
  return lesson && shelf_.entries()[*lesson].lesson.idea ? msg("Puzzles on the lesson")
                                                         : msg("Maxims to go over");
}

const Agenda* Course::agenda_at_hand() const {
  if (agendas.shown() != nullptr) return agendas.shown();
  const std::vector<const Agenda*> set = agendas.set_work();
  return set.empty() ? agendas.today() : set.back();
}

// Those who only study or debug are left alone, and so is a match that is under way.
std::optional<NextStep> Course::next_step() const {
  const Session& session = workspace_.session;
  const bool calm = workspace_.settings.on(Setting::learners_table);
  const bool learning =
      !learners.agendas().empty() || !learners.finished().empty() || !learners.attempts().empty();
  if (!learners.is_read() || workspace_.presenting || !(learning || calm)) return std::nullopt;
  if (workspace_.tab == Tab::learn && (!book_ || practice.state() != Practice::State::idle)) {
    return std::nullopt;
  }
  const bool at_table = workspace_.tab == Tab::table;
  const bool under_way = (session.play.live() || calm) && !only_dealt();
  if (at_table && under_way && !session.place.finished()) return std::nullopt;

  const Agenda* agenda = agenda_at_hand();
  if (agenda == nullptr) return NextStep{msg("Today's work is waiting."), msg("Start")};
  if (const std::optional<std::size_t> place = agenda->next()) {
    return NextStep{msg("Next: {0}", name_of(*agenda, *place)), msg("Go on")};
  }
  if (agenda == agendas.shown()) return NextStep{msg("All done."), msg("See how it went")};
  if (at_table && !calm) return std::nullopt;
  return NextStep{msg("Done for today"), msg("Play a match")};
}

void Course::take_next_step() {
  const Agenda* agenda = agenda_at_hand();
  if (agenda != nullptr && agenda->done() && agenda != agendas.shown()) return play();
  workspace_.go_to(Tab::learn);
  close_book();
  if (agenda == nullptr) return begin_today();
  agendas.open(*agenda);
  go_on();
}

}  // namespace tric
