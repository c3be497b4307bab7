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
  Place& place = session.place;
  LivePlay& play = session.play;
  if (play.can_resume() && place.at_present()) return play.resume();
  if (place.step() == place.length() && !session.gate.table().turn && !play.live()) place.seek(1);
  play.set_running(!play.running());
}

void go_to_present(Session& session) { session.play.return_to_present(); }

// Before the others, so that each lies at its own place.
void mark_grades(std::vector<TimelineMark>& marks, const std::vector<Grade>& grades) {
  std::vector<TimelineMark> own;
  for (const Grade& grade : grades) {
    if (grade.verdict == Verdict::fine) continue;
    own.push_back({.step = grade.at(),
                   .id = "mark/" + std::to_string(grade.step),
                   .word = verdict_mark(grade.verdict),
                   .colour = verdict_colour(grade.verdict),
                   .tip = grade_words(grade),
                   .on_match_strip = grade.verdict >= Verdict::mistake});
  }
  marks.insert(marks.begin(), own.begin(), own.end());
}

std::string on_one_line(std::string comment) {
  std::ranges::replace(comment, '\n', ' ');
  return comment;
}

}  // namespace

float TimelinePanel::height(float width, bool low_window) const {
  const bool branches = !place_->branches().empty();
  return (low_window ? 162.0F : 188.0F) + (width < one_row_width ? 22.0F : 0.0F) +
         (branches ? (low_window ? 14.0F : 32.0F) : 0.0F);
}

void TimelinePanel::draw(Rect area, const Buttons& own_buttons, std::vector<TimelineMark> marks,
                         const Buttons& own_links) {
  Rect inside = panel(area);
  inside.cut_top(2);
  inside.cut_bottom(2);
  Rect row = inside.cut_top(control_height, 5);
  draw_transport(row);
  own_buttons(row);
  Rect story = area.w < one_row_width ? inside.cut_top(20, 3) : row.inset(6, 0);
  if (own_links) own_links(story);
  story.cut_left(text(story, msg("step {0} of {1}", place_->step(), place_->length()),
                      {Font::body, colour::muted}),
                 10);
  text(story, session_->gate.narration());
  if (!place_->branches().empty()) draw_branch_row(inside.cut_top(26, 5));

  mark_grades(marks, session_->gate.grades());
  const Rect round = inside.cut_bottom(inside.h > 110 ? 44 : 40);
  inside.cut_top(2);
  draw_match_strip(inside, session_, marks);
  draw_round_strip(round, session_, marks);
  read_keys(area);
  if (comment_) draw_comment_dialog();
}

void TimelinePanel::draw_transport(Rect& row) {
  const Outline& outline = place_->outline();
  const int place = place_->step();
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
      leap.to < 0 ? session_.later(go_to_present) : place_.later(&Place::seek, leap.to);
    }
    draw_arrows(rect.centre(), i < 3 ? -1 : 1, i < 3 ? 2 - i : i - 3);
  }
  row.cut_left(4);
  const Words go = msg("Autoplay");
  const Words pause = msg("Pause");
  if (button("autoplay", row.cut_left(std::max(button_width(go), button_width(pause)), 6),
             session_->play.running() ? pause : go,
             session_->play.running() ? Look::plain : Look::primary)) {
    session_.later(toggle_autoplay);
  }
}

void TimelinePanel::read_keys(Rect area) {
  const Outline& outline = place_->outline();
  const int place = place_->step();
  wheel_ -= wheel_over(area);
  const int notches = static_cast<int>(wheel_);
  wheel_ -= static_cast<float>(notches);
  if (notches != 0) place_.later(&Place::seek, std::max(place + notches, 1));
  if (pressed(Key::left)) place_.later(&Place::seek, std::max(place - 1, 1));
  if (pressed(Key::right)) place_.later(&Place::seek, place + 1);
  if (pressed(Key::up)) place_.later(&Place::seek, outline.trick_stop(place, false));
  if (pressed(Key::down)) place_.later(&Place::seek, outline.trick_stop(place, true));
  if (pressed(Key::page_up)) place_.later(&Place::seek, outline.round_stop(place, false));
  if (pressed(Key::page_down)) place_.later(&Place::seek, outline.round_stop(place, true));
  if (pressed(Key::home)) place_.later(&Place::seek, 1);
  if (pressed(Key::end)) session_.later(go_to_present);
  if (pressed(' ')) session_.later(toggle_autoplay);
}

void TimelinePanel::draw_branch_menu(Rect& row) {
  const auto name = [](LineId id) {
    return id == main_line ? msg("Main line") : msg("Branch {0}", id);
  };
  // A menu holds only so many: those nearest to the place shown.
  std::vector<Place::Fork> lines = place_->branches();
  std::ranges::stable_sort(lines, {}, [this](const Place::Fork& fork) {
    return fork.id == place_->line() ? -1 : std::abs(fork.step - place_->step());
  });
  lines.resize(std::min<std::size_t>(lines.size(), 15));
  lines.emplace_back();
  std::ranges::sort(lines, {}, &Place::Fork::id);
  std::vector<Words> items;
  int chosen = -1;
  for (const Place::Fork& line : lines) {
    if (line.id == place_->line()) chosen = static_cast<int>(items.size());
    const Text from = line.id == main_line ? Text{} : msg("from step {0}", line.step);
    const std::string comment = on_one_line(session_->gate.comment(line.id));
    items.emplace_back(
        joined({name(line.id), from, comment.empty() ? Text{} : verbatim(comment)}, " · "));
  }
  const Words label = name(place_->line());
  if (const auto picked =
          menu("branches", row.cut_left(button_width(label) + 14, 8), label, items, chosen)) {
    place_.later(&Place::show_line, lines[static_cast<std::size_t>(*picked)].id, std::nullopt);
  }
}

Text TimelinePanel::branch_result() const {
  const RoundOutline& round = place_->outline().rounds.back();
  if (!round.result) return msg("Play on by hand, or let Autoplay finish the round.");
  for (const RoundResult& real : place_->main_results()) {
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
  draw_branch_menu(row);
  const LineId line = place_->line();
  if (line == main_line) {
    const auto count = static_cast<int>(place_->branches().size());
    text(row, msg_n("{0} branch", "{0} branches", count), {Font::small, colour::muted});
    return;
  }
  const Words result = branch_result();
  Rect end = row.cut_right(std::max(row.w - width_of(result, Font::small) - 10, 200.0F));
  text(row, result, {Font::small});
  const Rect remove = end.cut_right(button_width(msg("Delete")), 6);
  const std::string comment = session_->gate.comment(line);
  const Touch touch = target("branch/comment", end);
  fill(end, colour::window, 6);
  outline(end, touch.hovered ? colour::muted : colour::control, 6);
  focus_ring(end, touch);
  text(end.inset(9, 0), comment.empty() ? say(msg("Comment")) : on_one_line(comment),
       {Font::small, comment.empty() ? colour::faint : colour::text});
  if (touch.noticed()) tooltip(end, comment);
  if (touch.pressed) comment_ = comment;
  if (button("branch/delete", remove, msg("Delete"))) place_.later(&Place::delete_branch);
}

void TimelinePanel::draw_comment_dialog() {
  const Dialog dialog("comment", msg("Branch {0}", place_->line()), 620, 330);
  if (dialog.just_opened()) focus("comment/text");
  Rect area = dialog.content();
  Rect buttons = area.cut_bottom(32, 12);
  // Asked first, as the field would keep Escape for itself.
  bool closed = dialog.dismissed() || place_->line() == main_line;
  text_area("comment/text", area, *comment_, msg("Comment"), max_comment_length);
  if (button_right("comment/save", buttons, msg("Save"), Look::primary)) {
    place_.later(&Place::set_comment, *comment_);
    closed = true;
  }
  if (button_right("comment/cancel", buttons, msg("Cancel")) || closed) comment_.reset();
}

}  // namespace tric
