#include "tool/features/lab/gallery_panel.hpp"

#include <string>

#include "engine/rules/games.hpp"

namespace tric {

using namespace ui;

void GalleryPanel::draw(Rect area, const Row::Body& head) {
  const std::size_t count = gallery_->entries().size();
  if (const bool down = pressed(Key::down); down || pressed(Key::up)) {
    gallery_.later(&Gallery::select, (gallery_->index() + (down ? 1 : count - 1)) % count);
    focus("case/reveal");
    show_focus();
  }
  const EdgeCase& shown = gallery_->shown();
  const History& history = shown.record.history;
  const int step = gallery_->revealed() ? history.length() : shown.step;
  const Naming naming(shown.record.names());
  const SeenTable seen(history.at(step), Viewer::all());
  TableScene scene{.table = seen, .movable = false};
  if (step > 0) scene.prompt = narrate(history.at(step - 1), history.step(step - 1));
  // Until then they would give the answer away.
  scene.lights_legal = gallery_->revealed() || shown.answer.empty();
  arrange(area,
          {table_panel([&](Flow& flow) {
             flow.row(head);
             table_.draw(flow, scene);
           }),
           {.id = "case/list",
            .name = msg("Edge cases"),
            .body = [this](Flow& flow) { draw_list(flow); }},
           {.id = "case/question/" + std::to_string(gallery_->index()),
            .name = msg("Question"),
            .body = [this](Flow& flow) { draw_question(flow); },
            .need = Need::needed},
           {.id = "case/finder", .name = msg("Find it in my matches"), .body = [this](Flow& flow) {
              draw_finder(flow);
            }}});
}

void GalleryPanel::draw_list(Flow& flow) const {
  List list{
      .id = "case/list", .columns = {{.wide = true}, {.align = Align::right}}, .least_lines = 4};
  for (const Gallery::Entry& entry : gallery_->entries()) {
    const bool shown = list.lines.size() == gallery_->index();
    list.lines.push_back(
        {"case/" + std::to_string(list.lines.size() + 1),
         {{gallery_->words(entry.edge_case.title), shown ? Font::bold : Font::body},
          {entry.own ? msg("My own") : Text(), Font::small, colour::muted}},
         shown});
  }
  if (const std::optional<std::size_t> picked = flow.list(list)) {
    gallery_.later(&Gallery::select, *picked);
    focus("case/reveal");
  }
}

void GalleryPanel::draw_question(Flow& flow) const {
  const EdgeCase& shown = gallery_->shown();
  const bool revealed = gallery_->revealed();
  flow.heading(gallery_->words(shown.title), label(lab_->rules()));
  flow.prose(gallery_->words(shown.question));
  if (revealed) {
    flow.box(
        colour::well, [&](Flow& box) { box.prose(gallery_->words(shown.answer)); }, colour::good);
  }
  flow.foot();
  flow.row([&](Row& row) {
    if (!shown.answer.empty() &&
        row.button("case/reveal", revealed ? msg("Hide the answer") : msg("Show the answer"),
                   revealed ? Look::plain : Look::primary)) {
      gallery_.later(&Gallery::toggle_answer);
    }
    if (row.link("case/open", msg("Open on the table"))) gallery_.later(&Gallery::open_on_table);
    if (row.link("case/edit", msg("Edit the set-up"))) lab_.later(&Lab::take_from_gallery);
    if (gallery_->entries()[gallery_->index()].own && row.button("case/delete", msg("Delete"))) {
      gallery_.later(&Gallery::delete_shown);
    }
  });
}

void GalleryPanel::draw_finder(Flow& flow) const {
  if (gallery_->shown().detector == nullptr) return;
  const CaseFinder& finder = gallery_->finder();
  flow.row([&](Row& row) {
    if (row.button("case/find",
                   finder.busy() ? msg("Stop searching") : msg("Find it in my matches"))) {
      gallery_.later(&Gallery::toggle_search);
    }
  });
  if (finder.failure()) flow.text(*finder.failure(), {Font::small, colour::bad});
  if (!finder.found()) return;
  const CaseFinder::Found& found = *finder.found();
  flow.text(found.full()
                ? msg("The newest {0} are listed.", found.hits.size())
                : msg("Matches searched: {0}. Found: {1}.", found.matches, found.hits.size()),
            {Font::small, colour::muted});
  List list{.id = "case/hits", .columns = {{}, {.wide = true}}, .least_lines = 3};
  for (const CaseFinder::Hit& hit : found.hits) {
    const Naming naming(hit.names);
    list.lines.push_back(
        {"hit/" + std::to_string(list.lines.size() + 1),
         {{msg("Match {0}, round {1}", hit.match, hit.where.round), Font::small_bold, colour::link},
          {hit.where.what, Font::small, colour::muted}}});
  }
  if (const std::optional<std::size_t> picked = flow.list(list)) {
    workspace_.later([hit = found.hits[*picked]](Workspace& changed) {
      changed.show(hit.match, hit.where.step);
    });
  }
}

}  // namespace tric
