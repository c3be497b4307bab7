#include "tool/features/lab/lab_gallery.hpp"

#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

LabGallery::LabGallery(Workspace& workspace) : workspace_(workspace), cases_(built_in_gallery()) {}

const std::string& LabGallery::words(const Wording& wording) const {
  return wording.in(keyword(workspace_.language));
}

void LabGallery::select(std::size_t index) {
  index_ = index;
  revealed_ = false;
  scroll_to_shown_ = true;
  finder_.cancel();
}

void LabGallery::select(const Detector& detector) {
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    if (cases_[index].detector == &detector) return select(index);
  }
}

std::optional<PositionDraft> LabGallery::draw(Rect area) {
  finder_.poll();
  const float spare = std::max(area.w - 1260, 0.0F);
  draw_list(panel(area.cut_left(226 + spare * 0.15F, panel_gap)).inset(-8, 0));
  Rect side = area.cut_right(294 + spare * 0.2F, panel_gap);
  draw_table(area);
  Rect inside = panel(side).inset(0, 4);
  std::optional<PositionDraft> to_edit = draw_question(inside);
  if (shown().detector != nullptr) draw_finder(inside);
  return to_edit;
}

void LabGallery::draw_list(Rect area) {
  constexpr float row_height = 28;
  const std::size_t count = cases_.size();
  const bool down = pressed(Key::down);
  if (down || pressed(Key::up)) {
    select((index_ + (down ? 1 : count - 1)) % count);
    focus("case/reveal");
    show_focus();
  }
  const Scroll scroll("case/list", area, row_height * static_cast<float>(count));
  Rect rest = scroll.content();
  for (std::size_t index = 0; index < count; ++index) {
    const Rect row = rest.cut_top(row_height);
    if (list_row("case/" + std::to_string(index + 1), row, index == index_).pressed) {
      select(index);
      focus("case/reveal");
    }
    if (index == index_ && std::exchange(scroll_to_shown_, false)) scroll.reveal(row);
    text(row.inset(8, 0), words(cases_[index].title), {index == index_ ? Font::bold : Font::body});
  }
}

void LabGallery::draw_table(Rect area) {
  const History& history = shown().record.history;
  const int step = revealed_ ? history.length() : shown().step;
  const Match match = history.at(step);
  const Naming naming(shown().record.names());
  const SeenTable seen(match, Viewer::all());
  TableScene scene{.table = seen, .movable = false};
  if (step > 0) scene.prompt = narrate(history.at(step - 1), history.step(step - 1));
  scene.lights_legal = revealed_;  // or else they would give the answer away
  table_.draw(area, scene);
}

std::optional<PositionDraft> LabGallery::draw_question(Rect& area) {
  paragraph(area, words(shown().title), {Font::heading}, 8);
  paragraph(area, words(shown().question), {}, 10);
  if (button("case/reveal", area.cut_top(30, 10),
             revealed_ ? msg("Hide the answer") : msg("Show the answer"),
             revealed_ ? Look::plain : Look::primary)) {
    revealed_ = !revealed_;
  }
  if (revealed_) {
    const std::string& answer = words(shown().answer);
    const Rect box = area.cut_top(paragraph_height(area.w - 24, answer) + 18, 10);
    fill(box, colour::well, 6);
    fill({box.x, box.y, 4, box.h}, colour::good, 2);
    Rect inside = box.inset(12, 8);
    paragraph(inside, answer);
  }

  Rect links = area.cut_top(20, 12);
  if (link("case/open", links, msg("Open on the table"))) {
    Record record = shown().record;
    record.title = words(shown().title);
    record.notes.clear();
    // A made-up match must not enter the Rankings.
    for (const Seat seat : all_seats) record.players[seat].kind.clear();
    workspace_.show(std::move(record), shown().step);
  }
  const Match asked = shown().record.history.at(shown().step);
  if (asked.phase() == Phase::play && link("case/edit", links, msg("Edit the position"))) {
    return PositionDraft::of(asked);
  }
  return std::nullopt;
}

void LabGallery::draw_finder(Rect area) {
  fill(area.cut_top(1, 12), colour::control);
  const bool busy = finder_.busy();
  if (button("case/find", area.cut_top(30, 8),
             busy ? msg("Stop searching") : msg("Find it in my matches"))) {
    if (busy) {
      finder_.cancel();
    } else {
      finder_.start(workspace_.database, *shown().detector);
    }
  }
  if (finder_.failure()) paragraph(area, *finder_.failure(), {Font::small, colour::bad}, 6);
  if (!finder_.found()) return;
  const CaseFinder::Found& found = *finder_.found();
  paragraph(area,
            found.full()
                ? msg("The newest {0} are listed.", found.hits.size())
                : msg("Matches searched: {0}. Found: {1}.", found.matches, found.hits.size()),
            {Font::small, colour::muted}, 4);
  draw_hits(area.inset(-8, 0), found);
}

void LabGallery::draw_hits(Rect area, const CaseFinder::Found& found) {
  constexpr float row_height = 42;
  const Scroll scroll("case/hits", area, row_height * static_cast<float>(found.hits.size()));
  Rect rest = scroll.content();
  int number = 0;
  for (const CaseFinder::Hit& hit : found.hits) {
    const Rect row = rest.cut_top(row_height);
    ++number;
    if (!scroll.near(row)) continue;
    if (list_row("hit/" + std::to_string(number), row, false).pressed) {
      workspace_.show(hit.match, hit.where.step);
    }
    const Naming naming(hit.names);
    const Rect inside = row.inset(8, 3);
    text(inside.row(0, 2), msg("Match {0}, round {1}", hit.match, hit.where.round),
         {Font::small_bold, colour::link});
    text(inside.row(1, 2), hit.where.what, {Font::small, colour::muted});
  }
}

}  // namespace tric
