#include "tool/features/timeline/timeline_panel.hpp"

#include <array>

#include "engine/notation/limits.hpp"
#include "tool/features/timeline/timeline_strips.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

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

Panel TimelinePanel::panel(bool folded, Row::Body own_buttons, std::vector<TimelineMark> marks,
                           Row::Body own_links) {
  mark_grades(marks, session_->gate.grades());
  const bool branches = !place_->branches().empty();
  const auto body = [=, this](Flow& flow) {
    flow.row([&](Row& row) {
      draw_transport(row);
      row.spring();
      own_buttons(row);
    });
    flow.row([&](Row& row) {
      row.text(msg("step {0} of {1}", place_->step(), place_->length()),
               {Font::body, colour::muted});
      row.text(session_->gate.narration());
      row.spring();
      own_links(row);
    });
    if (folded) return;
    if (branches) flow.row([this](Row& row) { draw_branch_row(row); });
    if (const std::string comment = session_->gate.comment(place_->line()); !comment.empty()) {
      flow.scroll("branch/words", 18, [&](Flow& part) {
        part.text(comment, {Font::small, colour::muted});
      });
    }
    flow.canvas({80, 80, 130}, [&](Rect area) { draw_strips(area, marks); });
  };
  return {.id = "timeline",
          .name = msg("Timeline"),
          .body = body,
          .spot = Spot::under,
          .wish = {0, folded     ? 0
                      : branches ? 208.0F
                                 : 184.0F},
          .folded = folded};
}

void TimelinePanel::draw_strips(Rect area, const std::vector<TimelineMark>& marks) {
  wheel_ -= wheel_over(area);
  const int notches = static_cast<int>(wheel_);
  wheel_ -= static_cast<float>(notches);
  if (notches != 0) place_.later(&Place::seek, std::max(place_->step() + notches, 1));
  const Group group(NodeRole::picture, area, "");
  const Rect round = area.cut_bottom(40);
  draw_match_strip(area, session_, marks);
  draw_round_strip(round, session_, marks);
}

void TimelinePanel::draw_transport(Row& row) {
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
    const Rect rect = row.take(32);
    if (button(leap.id, rect, "", Look::plain, leap.tip)) {
      leap.to < 0 ? session_.later(go_to_present) : place_.later(&Place::seek, leap.to);
    }
    draw_arrows(rect.centre(), i < 3 ? -1 : 1, i < 3 ? 2 - i : i - 3);
  }
  const Words go = msg("Autoplay");
  const Words pause = msg("Pause");
  if (button("autoplay", row.take(std::max(button_width(go), button_width(pause))),
             session_->play.running() ? pause : go,
             session_->play.running() ? Look::plain : Look::primary)) {
    session_.later(toggle_autoplay);
  }
}

void TimelinePanel::read_keys() {
  const Outline& outline = place_->outline();
  const int place = place_->step();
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

void TimelinePanel::draw_branch_menu(Row& row) {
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
  if (const auto picked = row.menu("branches", name(place_->line()), items, chosen)) {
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

void TimelinePanel::draw_branch_row(Row& row) {
  draw_branch_menu(row);
  const LineId line = place_->line();
  if (line == main_line) {
    const auto count = static_cast<int>(place_->branches().size());
    row.text(msg_n("{0} branch", "{0} branches", count), {Font::small, colour::muted});
    return;
  }
  row.text(branch_result(), {Font::small});
  row.spring();
  if (row.button("branch/comment", msg("Comment"))) comment_ = session_->gate.comment(line);
  if (row.button("branch/delete", msg("Delete"))) place_.later(&Place::delete_branch);
}

void TimelinePanel::draw_dialog() {
  if (!comment_) return;
  bool closed = place_->line() == main_line;
  const auto body = [&](Flow& flow) {
    flow.text_area("comment/text", *comment_, msg("Comment"), max_comment_length, 5, 10);
    flow.foot();
    flow.row([&](Row& row) {
      row.spring();
      closed |= row.button("comment/cancel", msg("Cancel"));
      if (!row.button("comment/save", msg("Save"), Look::primary)) return;
      place_.later(&Place::set_comment, *comment_);
      closed = true;
    });
  };
  if (dialog({"comment", msg("Branch {0}", place_->line()), 620, "comment/text"}, body) || closed) {
    comment_.reset();
  }
}

}  // namespace tric
