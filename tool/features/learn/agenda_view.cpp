#include "tool/features/learn/agenda_view.hpp"

#include <algorithm>

#include "tool/features/learn/day_close.hpp"
#include "tool/session/homework.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

bool comes_in_runs(Item::Kind kind) {
  return kind == Item::Kind::puzzle || kind == Item::Kind::mistake;
}

// The items from `first` up to `end`, which are puzzles of one kind if there are several.
List::Line agenda_line(const Course& course, const Agenda& agenda, std::size_t first,
                       std::size_t end) {
  const std::span<const Item> items = std::span(agenda.items).subspan(first, end - first);
  Score score;
  for (const Item& item : items) {
    score.right += item.score().right;
    score.asked += item.score().asked;
  }
  const bool open = std::ranges::any_of(items, &Item::is_open);
  const bool skipped = std::ranges::all_of(items, &Item::skipped);
  const bool undone = std::ranges::any_of(items, [](const Item& item) { return !item.tries; });
  Text record = score.asked > 0 ? msg("right: {0} of {1}", score.right, score.asked) : Text();
  if (skipped) record = msg("skipped");
  Text name = course.name_of(agenda, first);
  if (items.size() > 1) name = make_text("{0} ({1})", "", {name, items.size()});
  return {undone ? "agenda/item/" + std::to_string(first) : "",
          {{.words = open || skipped ? "" : "✓",
            .font = Font::bold,
            .colour = colour::good,
            .width = 14},
           {name},
           {record, Font::small, colour::muted}},
          agenda.next() >= first && agenda.next() < end};
}

void draw_agenda_items(Flow& flow, ReadOnly<Course> course, const Agenda& agenda) {
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 36};
  std::vector<std::size_t> firsts;
  for (std::size_t first = 0, end = 1; first < agenda.items.size(); first = end++) {
    const Item::Kind kind = agenda.items[first].kind;
    while (comes_in_runs(kind) && end < agenda.items.size() && agenda.items[end].kind == kind)
      ++end;
    list.lines.push_back(agenda_line(*course, agenda, first, end));
    while (first + 1 < end && agenda.items[first].tries) ++first;
    firsts.push_back(first);
  }
  if (const std::optional<std::size_t> line = flow.list(list)) {
    course.later(&Course::take_up, firsts[*line]);
  }
}

// The main buttons, once all is done.
void draw_ending(Row& row, ReadOnly<Course> course, SendingBack& sending) {
  const bool sends = is_homework(*course->agendas.shown());
  row.spring();
  if (row.button(sends ? "agenda/close" : "agenda/go", msg("Close"),
                 sends ? Look::plain : Look::primary) ||
      pressed(Key::escape)) {
    course.later(&Course::stop);
  }
  if (sends) sending.draw_button(row, "agenda/go", Look::primary);
}

void draw_agenda_buttons(Row& row, ReadOnly<Course> course, const Agenda& agenda) {
  if (row.link("agenda/leave", msg("All lessons")) || pressed(Key::escape)) {
    course.later(&Course::stop);
  }
  row.spring();
  const std::size_t next = agenda.next().value();
  if (row.button("agenda/skip", msg("Skip"), Look::plain,
                 msg("Leaves out: {0}", course->name_of(agenda, next)))) {
    press_only_once();
    course.part(&Course::agendas).later(&Agendas::skip, next);
  }
  draw_go_on(row, course, "agenda/go");
}

}  // namespace

void draw_agenda(Rect area, ReadOnly<Course> course, SendingBack& sending, bool turned) {
  const Agenda& agenda = *course->agendas.shown();
  if (turned || focused_id().empty()) focus("agenda/go");
  const bool closing = agenda.done() && is_days_work(agenda);
  const auto body = [&](Flow& flow) {
    const Text heading = closing ? msg("Done for today") : title(agenda);
    flow.text(heading, {Font::large, closing ? colour::good : colour::text});
    announce("agenda", heading);
    if (closing) {
      draw_day_close(flow, *course, agenda);
    } else {
      flow.text(agenda.done() ? msg("All done.") : time_left(*course, agenda),
                {Font::body, colour::muted});
      draw_agenda_items(flow, course, agenda);
    }
    if (is_homework(agenda) && !agenda.done() &&
        !std::ranges::all_of(agenda.items, &Item::is_open)) {
      flow.row([&](Row& row) { sending.draw_button(row, "agenda/send", Look::plain); });
    }
    flow.foot();
    flow.row([&](Row& row) {
      agenda.done() ? draw_ending(row, course, sending) : draw_agenda_buttons(row, course, agenda);
    });
  };
  arrange(area.centred(std::min(area.w, 720.0F), area.h),
          {{.id = "agenda/" + agenda.key + (closing ? "/close" : ""),
            .name = title(agenda),
            .body = body,
            .spot = Spot::main}});
  sending.draw();
}

Text time_left(const Course& course, const Agenda& agenda) {
  return msg_n("About {0} minute.", "About {0} minutes.", course.planner().minutes_left(agenda));
}

Text contents_of(const Agenda& agenda) {
  const auto count = [&agenda](Item::Kind kind) {
    return static_cast<int>(std::ranges::count_if(
        agenda.items, [kind](const Item& item) { return item.kind == kind && item.is_open(); }));
  };
  std::vector<Text> parts;
  if (const int lessons = count(Item::Kind::lesson)) {
    parts.push_back(msg_n("{0} lesson", "{0} lessons", lessons));
  }
  if (const int puzzles = count(Item::Kind::puzzle)) {
    parts.push_back(msg_n("{0} puzzle", "{0} puzzles", puzzles));
  }
  if (count(Item::Kind::drill) > 0) parts.push_back(msg("a counting drill"));
  if (const int mistakes = count(Item::Kind::mistake)) {
    parts.push_back(msg_n("{0} mistake of your own", "{0} mistakes of your own", mistakes));
  }
  if (const int deals = count(Item::Kind::deal)) {
    parts.push_back(msg_n("{0} deal to play", "{0} deals to play", deals));
  }
  if (count(Item::Kind::round) > 0) parts.push_back(msg("a round"));
  return joined(parts, ", ");
}

Text place_in_agenda(const Course& course) {
  if (!course.in_agenda()) return {};
  const Agenda& agenda = *course.agendas.shown();
  const Item& item = *course.item();
  return msg("{0}, {1} of {2}", title(agenda), agenda.find(item.kind, item.subject).value_or(0) + 1,
             agenda.items.size());
}

void draw_go_on(Row& row, ReadOnly<Course> course, std::string_view id) {
  if (row.button(id, msg("Go on"), Look::primary) || pressed(Key::right) || pressed(Key::enter)) {
    press_only_once();
    course.later(&Course::go_on);
  }
}

void draw_way_out(Row& row, ReadOnly<Course> course, std::string_view id, const Text& usual) {
  if (row.link(id, course->in_agenda() ? msg("Take a break") : usual) || pressed(Key::escape)) {
    course.later(&Course::stop);
  }
}

}  // namespace tric
