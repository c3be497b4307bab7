#include "tool/features/timeline/timeline_panel.hpp"

#include <array>

#include "engine/notation/limits.hpp"
#include "tool/features/timeline/timeline_strips.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

// From this width, the narration fits between the buttons.
constexpr float one_row_width = 1380;

// One or two arrowheads, or one against a bar.
void draw_arrows(Point centre, float direction, int kind) {
  const auto head = [&](float x) {
    const Point tip = centre + Point{(x + 4) * direction, 0};
    triangle(tip, tip + Point{-8 * direction, -5}, tip + Point{-8 * direction, 5}, colour::text);
  };
  if (kind == 1) {
    head(-4);
    head(4);
    return;
  }
  head(kind == 0 ? 0 : -1);
  if (kind == 2) fill(Rect::around(centre + Point{5 * direction, 0}, 2, 11), colour::text);
}

void toggle_autoplay(Session& session) {
  if (session.can_resume() && session.at_present()) return session.resume();
  if (session.place() == session.length() && !session.state().turn() && !session.live()) {
    session.seek(1);
  }
  session.set_running(!session.running());
}

}  // namespace

float TimelinePanel::height(float width, bool low_window) const {
  const bool branches = bench_.session.history().lines().size() > 1;
  return (low_window ? 140.0F : 188.0F) + (width < one_row_width ? 22.0F : 0.0F) +
         (branches ? (low_window ? 22.0F : 32.0F) : 0.0F);
}

void TimelinePanel::draw(Rect area, const std::function<void(Rect&)>& own_buttons) {
  Session& session = bench_.session;
  Rect inside = panel(area);
  inside.cut_top(2);
  inside.cut_bottom(2);
  Rect row = inside.cut_top(control_height, 5);
  draw_transport(row);
  own_buttons(row);
  Rect story = area.w < one_row_width ? inside.cut_top(20, 3) : row.inset(6, 0);
  story.cut_left(text(story, msg("step {0} of {1}", session.place(), session.length()),
                      {Font::body, colour::muted}),
                 10);
  text(story, session.narration());
  if (session.history().lines().size() > 1) draw_branch_row(inside.cut_top(26, 5));

  const std::vector<Grade> grades =
      bench_.coach.trying() ? std::vector<Grade>() : bench_.reviewer.grades();
  const Rect round = inside.cut_bottom(inside.h > 110 ? 44 : 40);
  inside.cut_top(2);
  draw_match_strip(inside, session, grades);
  draw_round_strip(round, session, grades);
  read_keys(area);
}

void TimelinePanel::draw_transport(Rect& row) {
  Session& session = bench_.session;
  const Outline& outline = session.outline();
  const int place = session.place();
  struct Leap {
    const char* id;
    Text tip;
    int to;
  };
  const std::array<Leap, 6> leaps{
      {{"go/start", msg("To the start (Home)"), 1},
       {"go/trick-back", msg("Back a trick (Up)"), outline.trick_stop(place, false)},
       {"go/back", msg("Back a step (Left)"), std::max(place - 1, 1)},
       {"go/on", msg("On a step (Right)"), place + 1},
       {"go/trick-on", msg("On a trick (Down)"), outline.trick_stop(place, true)},
       {"go/end", msg("To the present (End)"), -1}}};
  for (int i = 0; i < 6; ++i) {
    const Leap& leap = leaps[static_cast<std::size_t>(i)];
    const Rect rect = row.cut_left(34, 4);
    if (button(leap.id, rect, "", Look::plain, leap.tip)) {
      leap.to < 0 ? session.return_to_present() : session.seek(leap.to);
    }
    draw_arrows(rect.centre(), i < 3 ? -1 : 1, i < 3 ? 2 - i : i - 3);
  }
  row.cut_left(4);
  const Words go = msg("Autoplay");
  const Words pause = msg("Pause");
  if (button("autoplay", row.cut_left(std::max(button_width(go), button_width(pause)), 6),
             session.running() ? pause : go, session.running() ? Look::plain : Look::primary)) {
    toggle_autoplay(session);
  }
}

void TimelinePanel::read_keys(Rect area) {
  Session& session = bench_.session;
  const Outline& outline = session.outline();
  const int place = session.place();
  wheel_ -= wheel_over(area);
  const int notches = static_cast<int>(wheel_);
  wheel_ -= static_cast<float>(notches);
  if (notches != 0) session.seek(std::max(place + notches, 1));
  if (pressed(Key::left)) session.seek(std::max(place - 1, 1));
  if (pressed(Key::right)) session.seek(place + 1);
  if (pressed(Key::up)) session.seek(outline.trick_stop(place, false));
  if (pressed(Key::down)) session.seek(outline.trick_stop(place, true));
  if (pressed(Key::page_up)) session.seek(outline.round_stop(place, false));
  if (pressed(Key::page_down)) session.seek(outline.round_stop(place, true));
  if (pressed(Key::home)) session.seek(1);
  if (pressed(Key::end)) session.return_to_present();
  if (pressed(' ')) toggle_autoplay(session);
}

void TimelinePanel::draw_branch_menu(Rect& row) {
  Session& session = bench_.session;
  const auto name = [](LineId id) {
    return id == main_line ? msg("Main line") : msg("Branch {0}", id);
  };
  // A menu holds only so many: those nearest to the place shown.
  std::vector<const Line*> lines;
  for (const Line& line : session.history().lines()) lines.push_back(&line);
  std::stable_sort(lines.begin() + 1, lines.end(), [&session](const Line* a, const Line* b) {
    return std::abs(a->fork - session.place()) < std::abs(b->fork - session.place());
  });
  lines.resize(std::min<std::size_t>(lines.size(), 16));
  std::sort(lines.begin(), lines.end(), [](const Line* a, const Line* b) { return a->id < b->id; });
  std::vector<Words> items;
  int chosen = -1;
  for (const Line* line : lines) {
    if (line->id == session.line()) chosen = static_cast<int>(items.size());
    const Text from = line->id == main_line ? Text{} : msg("from step {0}", line->fork);
    items.emplace_back(joined(
        {name(line->id), from, line->comment.empty() ? Text{} : verbatim(line->comment)}, " · "));
  }
  const Words label = name(session.line());
  if (const auto picked =
          menu("branches", row.cut_left(button_width(label) + 14, 8), label, items, chosen)) {
    session.show_line(lines[static_cast<std::size_t>(*picked)]->id);
  }
}

Text TimelinePanel::branch_result() const {
  const Session& session = bench_.session;
  const RoundOutline& round = session.outline().rounds.back();
  if (!round.result) return msg("Play on by hand, or let Autoplay finish the round.");
  for (const RoundResult& real : session.history().end().results()) {
    if (real.number != round.number) continue;
    std::vector<Text> pairs;
    pairs.reserve(all_seats.size());
    for (const Seat seat : all_seats) {
      pairs.push_back(
          make_text("{0} {1} / {2}", "",
                    {seat, Signed{round.result->points[seat]}, Signed{real.points[seat]}}));
    }
    return msg("Here / really: {0}", joined(pairs, " · "));
  }
  return msg("Here: {0}.", points_line(round.result->points));
}

void TimelinePanel::draw_branch_row(Rect row) {
  Session& session = bench_.session;
  draw_branch_menu(row);
  const LineId line = session.line();
  if (line == main_line) {
    const auto count = static_cast<int>(session.history().lines().size()) - 1;
    text(row, msg_n("{0} branch", "{0} branches", count), {Font::small, colour::muted});
    return;
  }
  const Words result = branch_result();
  Rect end = row.cut_right(std::max(row.w - width_of(result, Font::small) - 10, 200.0F));
  text(row, result, {Font::small});
  const Rect remove = end.cut_right(button_width(msg("Delete")), 6);
  if (commented_ != std::pair(session.opening(), line)) {
    commented_ = {session.opening(), line};
    comment_ = session.history().line(line).comment;
  }
  if (text_field("branch/comment", end, comment_, msg("Comment"), max_comment_length).changed) {
    session.match().set_comment(line, comment_);
  }
  if (button("branch/delete", remove, msg("Delete"))) {
    session.delete_branch();
    commented_ = {-1, 0};
  }
}

}  // namespace tric
