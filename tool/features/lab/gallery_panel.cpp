#include "tool/features/lab/gallery_panel.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/rules/games.hpp"
#include "tool/panels/screen.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

void GalleryPanel::draw(Rect area) {
  const bool stacked = stacks_panels(area.w);
  const float spare = std::max(area.w - 1260, 0.0F);
  draw_list(panel(area.cut_left(226 + spare * 0.15F, panel_gap)).inset(-8, 0));
  Rect side =
      stacked ? area.cut_bottom(500, panel_gap) : area.cut_right(294 + spare * 0.2F, panel_gap);
  draw_table(area);
  Rect inside = panel(side).inset(0, 4);
  draw_question(inside);
  if (gallery_->shown().detector != nullptr) draw_finder(inside);
}

void GalleryPanel::draw_list(Rect area) {
  constexpr float row_height = 28;
  const std::vector<Gallery::Entry>& entries = gallery_->entries();
  const std::size_t count = entries.size();
  const std::size_t shown = gallery_->index();
  const bool down = pressed(Key::down);
  if (down || pressed(Key::up)) {
    gallery_.later(&Gallery::select, (shown + (down ? 1 : count - 1)) % count);
    focus("case/reveal");
    show_focus();
  }
  const std::size_t captions = entries.front().own ? 2 : 0;
  const Scroll scroll("case/list", area, row_height * static_cast<float>(count + captions));
  Rect rest = scroll.content();
  for (std::size_t index = 0; index < count; ++index) {
    const bool own = entries[index].own.has_value();
    if (index == 0 ? own : own != entries[index - 1].own.has_value()) {
      text(rest.cut_top(row_height).inset(8, 0), own ? msg("My own") : msg("Built in"),
           {Font::small_bold, colour::muted});
    }
    const Rect row = rest.cut_top(row_height);
    if (list_row("case/" + std::to_string(index + 1), row, index == shown).pressed) {
      gallery_.later(&Gallery::select, index);
      focus("case/reveal");
    }
    if (index == shown && std::exchange(scrolled_to_, shown) != shown) {
      scroll.reveal(row.inset(0, -row_height));
    }
    text(row.inset(8, 0), gallery_->words(entries[index].edge_case.title),
         {index == shown ? Font::bold : Font::body});
  }
}

void GalleryPanel::draw_table(Rect area) {
  const EdgeCase& shown = gallery_->shown();
  const History& history = shown.record.history;
  const int step = gallery_->revealed() ? history.length() : shown.step;
  const Naming naming(shown.record.names());
  const SeenTable seen(history.at(step), Viewer::all());
  TableScene scene{.table = seen, .movable = false};
  if (step > 0) scene.prompt = narrate(history.at(step - 1), history.step(step - 1));
  // Until then they would give the answer away.
  scene.lights_legal = gallery_->revealed() || shown.answer.empty();
  table_.draw(area, scene);
}

void GalleryPanel::draw_question(Rect& area) const {
  const EdgeCase& shown = gallery_->shown();
  const bool revealed = gallery_->revealed();
  paragraph(area, gallery_->words(shown.title), {Font::heading}, 2);
  paragraph(area, label(lab_->rules()), {Font::small, colour::muted}, 8);
  paragraph(area, gallery_->words(shown.question), {}, 10);
  if (!shown.answer.empty() && button("case/reveal", area.cut_top(30, 10),
                                      revealed ? msg("Hide the answer") : msg("Show the answer"),
                                      revealed ? Look::plain : Look::primary)) {
    gallery_.later(&Gallery::toggle_answer);
  }
  if (revealed) {
    const std::string& answer = gallery_->words(shown.answer);
    const Rect box = area.cut_top(paragraph_height(area.w - 24, answer) + 18, 10);
    fill(box, colour::well, 6);
    fill({box.x, box.y, 4, box.h}, colour::good, 2);
    Rect inside = box.inset(12, 8);
    paragraph(inside, answer);
  }

  Rect links = area.cut_top(20, 12);
  if (link("case/open", links, msg("Open on the table"))) gallery_.later(&Gallery::open_on_table);
  if (link("case/edit", links, msg("Edit the set-up"))) lab_.later(&Lab::take_from_gallery);
  if (!gallery_->entries()[gallery_->index()].own) return;
  Rect row = area.cut_top(control_height, 10);
  if (button_left("case/delete", row, msg("Delete"))) gallery_.later(&Gallery::delete_shown);
}

void GalleryPanel::draw_finder(Rect area) const {
  fill(area.cut_top(1, 12), colour::control);
  const CaseFinder& finder = gallery_->finder();
  if (button("case/find", area.cut_top(30, 8),
             finder.busy() ? msg("Stop searching") : msg("Find it in my matches"))) {
    gallery_.later(&Gallery::toggle_search);
  }
  if (finder.failure()) paragraph(area, *finder.failure(), {Font::small, colour::bad}, 6);
  if (!finder.found()) return;
  const CaseFinder::Found& found = *finder.found();
  paragraph(area,
            found.full()
                ? msg("The newest {0} are listed.", found.hits.size())
                : msg("Matches searched: {0}. Found: {1}.", found.matches, found.hits.size()),
            {Font::small, colour::muted}, 4);
  draw_hits(area.inset(-8, 0), found);
}

void GalleryPanel::draw_hits(Rect area, const CaseFinder::Found& found) const {
  constexpr float row_height = 42;
  const Scroll scroll("case/hits", area, row_height * static_cast<float>(found.hits.size()));
  Rect rest = scroll.content();
  int number = 0;
  for (const CaseFinder::Hit& hit : found.hits) {
    const Rect row = rest.cut_top(row_height);
    ++number;
    if (!scroll.near(row)) continue;
    if (list_row("hit/" + std::to_string(number), row, false).pressed) {
      workspace_.later(
          [id = hit.match, step = hit.where.step](Workspace& changed) { changed.show(id, step); });
    }
    const Naming naming(hit.names);
    const Rect inside = row.inset(8, 3);
    text(inside.row(0, 2), msg("Match {0}, round {1}", hit.match, hit.where.round),
         {Font::small_bold, colour::link});
    text(inside.row(1, 2), hit.where.what, {Font::small, colour::muted});
  }
}

}  // namespace tric
