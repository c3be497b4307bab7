#include "tool/features/lab/lab_screen.hpp"

#include <array>

#include "engine/notation/record_writer.hpp"
#include "tool/features/lab/lab_values.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

LabScreen::LabScreen(Workspace& workspace) : workspace_(workspace), gallery_(workspace) {}

void LabScreen::draw(Rect area) {
  Rect row = area.cut_top(control_height, panel_gap);
  if (const auto picked =
          choice("lab/part", row, {msg("Position"), msg("Edge cases")}, in_gallery_ ? 1 : 0)) {
    in_gallery_ = picked == 1;
  }
  if (!in_gallery_) {
    draw_toolbar(row);
    draw_position(area);
  } else if (const std::optional<PositionDraft> to_edit = gallery_.draw(area)) {
    lab_.edit([&](PositionDraft& draft) { draft = *to_edit; });
    in_gallery_ = false;
  }
}

void LabScreen::draw_toolbar(Rect row) {
  const Look needs_position = lab_.match() ? Look::plain : Look::disabled;
  Rect right = row.cut_right(button_width(msg("Copy position")) +
                             button_width(msg("Open on the table")) + 6);
  row.cut_left(20);

  constexpr std::array sizes{2, 3, 5, 8, 12, 16};
  std::vector<Words> items;
  items.reserve(sizes.size());
  for (const int size : sizes) items.emplace_back(msg_n("{0} card each", "{0} cards each", size));
  const Text deal = msg("Random hands");
  if (const auto picked = menu("lab/deal", row.cut_left(button_width(deal) + 12, 6), deal, items)) {
    Rng rng(fresh_seed());
    lab_.edit(
        [&](PositionDraft& draft) { draft.deal(sizes[static_cast<std::size_t>(*picked)], rng); });
  }
  Gate& gate = workspace_.session.gate;
  if (button_left("lab/take", row, msg("Take from the table"),
                  gate.table().phase == Phase::play ? Look::plain : Look::disabled,
                  msg("The cards on the Table tab, while a round is in play"))) {
    lab_.edit([&](PositionDraft& draft) { draft = PositionDraft::of(gate.hand_out_table()); });
  }
  if (button_left("lab/clear", row, msg("Clear"))) lab_.edit(&PositionDraft::clear);
  if (button_left("lab/undo", row, msg("Undo"), lab_.can_undo() ? Look::plain : Look::disabled) ||
      pressed_with_control('z')) {
    lab_.undo();
  }

  const std::optional<Record> record = lab_.draft().record();
  if (button_left("lab/copy", right, msg("Copy position"), needs_position) && record) {
    set_clipboard(write_record(*record));
    workspace_.notices.news(msg("The position is on the clipboard."));
  }
  if (button_left("lab/open", right, msg("Open on the table"), needs_position) && record) {
    workspace_.show(*record);
  }
}

void LabScreen::draw_position(Rect area) {
  Rect side = area.cut_right(std::clamp(area.w * 0.33F, 420.0F, 500.0F), panel_gap);
  editor_.draw(area, lab_);
  const float spare = std::max(side.h - 620, 0.0F) / 3;
  const Rect mask = side.cut_top(180 + spare, panel_gap);
  if (lab_.match()) {
    legal_.draw(mask, SeenTable(*lab_.match(), Viewer::all()));
  } else {
    Rect inside = panel(mask, msg("Legal moves"));
    paragraph(inside, msg("Mend the position first."), {Font::body, colour::muted});
  }
  const Rect rules = side.cut_bottom(204 + spare, panel_gap);
  draw_lab_values(side, lab_);
  draw_house_rules(rules);
}

void LabScreen::draw_house_rules(Rect area) {
  Rect inside = panel(area, msg("House rules"));
  const Rect boxes = inside.cut_top(78, 6);
  std::optional<HouseRule> noticed;
  for (const HouseRule rule : all_house_rules) {
    const int index = static_cast<int>(rule);
    bool on = lab_.draft().rules().contains(rule);
    const std::string id = "lab/rule/" + std::string(keyword(rule));
    const Rect box = boxes.row(index / 2, 3).column(index % 2, 2, 8);
    if (checkbox(id, box, title(rule), on)) lab_.toggle(rule);
    if (using_keyboard() ? focused_id() == id : hovering(box)) noticed = rule;
  }
  const std::optional<HouseRule> rule = lab_.toggled();
  // Not a tooltip, which would cover the values that the rule changes.
  if (!rule || (noticed && noticed != rule)) {
    paragraph(
        inside,
        noticed ? description(*noticed) : msg("Switch a rule on or off to see what it changes."),
        {Font::body, colour::muted});
    return;
  }
  Rect head = inside.cut_top(20, 2);
  const Text example = msg("Example");
  Rect end = head.cut_right(width_of(say(example) + " ›", Font::small) + 1, 8);
  if (link("lab/example", end, example)) {
    gallery_.select(detector_named(keyword(*rule)));
    in_gallery_ = true;
  }
  text(head,
       lab_.draft().rules().contains(*rule) ? msg("Switched on: {0}", title(*rule))
                                            : msg("Switched off: {0}", title(*rule)),
       {Font::bold, colour::accent});
  for (const Text& effect : toggle_effects(lab_)) paragraph(inside, effect);
}

}  // namespace tric
