#include "tool/features/learn/maker_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "engine/notation/limits.hpp"
#include "tool/ui/menu.hpp"

namespace tric {

using namespace ui;

namespace {

using MakerTool = LessonMaker::Tool;

constexpr float table_controls_height = 104;

struct ToolWords {
  const char* id;
  Text name;
  Text prompt;
};

ToolWords tool_words(MakerTool tool) {
  switch (tool) {
    case MakerTool::play:
      return {"play", msg("Plays on"), msg("Make any move, and the page moves on with it.")};
    case MakerTool::right:
      return {"right", narrow() ? msg("Right") : msg("Marks a right move"),
              msg("Make each move that is to count as right.")};
    case MakerTool::wrong:
      return {"wrong", narrow() ? msg("Wrong") : msg("Marks a wrong move"),
              msg("Make a wrong move, and then write the reply to it.")};
    case MakerTool::ring: break;
  }
  return {"ring", msg("Rings a card"),
          msg("Press a card to ring it, and again to take the ring off.")};
}

std::vector<CardTag> task_tags(const DraftPage& page) {
  std::vector<CardTag> tags;
  if (!page.asks_move()) return tags;
  const auto add = [&tags](const Move& move, const char* sign, Colour ink) {
    if (move.cards.size() == 1 && std::ranges::count(tags, move.card(), &CardTag::card) == 0) {
      tags.push_back({move.card(), verbatim(sign), ink});
    }
  };
  for (const Move& move : page.content.best) add(move, "✓", colour::good);
  for (const LessonReply& reply : page.content.replies) add(reply.move, "✗", colour::warning);
  return tags;
}

}  // namespace

Size MakerView::least_size(Size room) {
  return {0, TableAndSide::stacks(room)
                 ? 1200
                 : TablePlan::least_height + panel_gap + table_controls_height};
}

void MakerView::draw(TableAndSide parts) {
  const Naming naming(maker_->page().line->names());
  const Rect controls = parts.stacked ? parts.side.cut_top(table_controls_height, panel_gap)
                                      : parts.table.cut_bottom(table_controls_height, panel_gap);
  Rect side = panel(parts.side).inset(2, 6);
  const Rect buttons = side.cut_bottom(34, 4);
  const Rect status = side.cut_bottom(18, 4);
  draw_title(side.cut_top(32, 10));
  draw_pages(side.cut_top(control_height, 10));
  form_.draw(side);
  text(status,
       maker_->is_saved() ? msg("The lesson is saved among your own.")
                          : msg("Each change is saved among your own lessons."),
       {Font::small, colour::muted, Align::right});
  draw_buttons(buttons);

  draw_table(parts.table);
  Rect rows = panel(controls);
  draw_tools(rows.cut_top(control_height, 6));
  draw_steps(rows.cut_top(control_height, 4));
  const DraftPage& page = maker_->page();
  rows.cut_left(text(rows, msg("step {0} of {1}", page.content.step, page.line->history.length()),
                     {Font::body, colour::muted}),
                10);
  suited_text(rows, maker_->shown().narration);
}

void MakerView::draw_table(Rect area) {
  const DraftPage& page = maker_->page();
  const MakerTool tool = maker_->tool();
  SeenTable table(maker_->shown().match,
                  tool == MakerTool::play ? Viewer::all() : Viewer::of(page.content.seen_as));
  table.bottom = page.content.seen_as.value_or(Seat::south);
  const TableAction action = table_.draw(area, {.table = table,
                                                .prompt = tool_words(tool).prompt,
                                                .pointed = page.content.pointed,
                                                .tags = task_tags(page),
                                                .lights_legal = tool != MakerTool::ring,
                                                .picking = tool == MakerTool::ring});
  if (action.picked) {
    const LessonMaker::Edit ring = [card = *action.picked](DraftPage& changed) {
      changed.content.pointed ^= CardSet::of(card);
    };
    maker_.later(&LessonMaker::edit, ring, std::string());
  }
  if (!action.move || !table.legal.allows(*action.move)) return;
  maker_.later(&LessonMaker::use_tool, *action.move);
  if (tool == MakerTool::wrong) form_.type_reply(*action.move);
}

void MakerView::draw_tools(Rect row) const {
  if (!narrow()) {
    row.cut_left(text(row, msg("A click on the table:"), {Font::body, colour::muted}), 10);
  }
  const std::vector<MakerTool> tools = maker_->tools();
  const float share = (row.w + 4) / static_cast<float>(tools.size()) - 4;
  for (const MakerTool tool : tools) {
    const ToolWords words = tool_words(tool);
    if (button(std::string("maker/tool/") + words.id,
               row.cut_left(std::min(button_width(words.name), share), 4), words.name,
               tool == maker_->tool() ? Look::selected : Look::quiet)) {
      maker_.later(&LessonMaker::take_tool, tool);
    }
  }
}

void MakerView::draw_steps(Rect row) const {
  const Outline& outline = maker_->shown().outline;
  const int step = maker_->page().content.step;
  const bool fixed = maker_->page().asks_move();
  const auto seek = [this](int to) {
    const LessonMaker::Edit go = [to](DraftPage& page) { page.seek(to); };
    maker_.later(&LessonMaker::edit, go, std::string("step"));
  };
  struct Leap {
    const char* id;
    const char* sign;
    Key key;
    Text tip;
    int to;
  };
  for (const Leap& leap :
       std::array<Leap, 4>{{{"maker/trick-back", "«", Key::up, msg("Back a trick (Up)"),
                             outline.trick_stop(step, false)},
                            {"maker/back", "‹", Key::left, msg("Back a step (Left)"), step - 1},
                            {"maker/on", "›", Key::right, msg("On a step (Right)"), step + 1},
                            {"maker/trick-on", "»", Key::down, msg("On a trick (Down)"),
                             outline.trick_stop(step, true)}}}) {
    const bool can = !fixed && std::clamp(leap.to, 1, outline.length) != step;
    if (button(leap.id, row.cut_left(34, 4), leap.sign, can ? Look::plain : Look::disabled,
               fixed ? msg("To move this page, first take its right moves away") : leap.tip) ||
        (can && pressed(leap.key))) {
      seek(leap.to);
    }
  }
  if (outline.length < 2) return;
  const Rect track = row.inset(14, 0);
  const auto last = static_cast<float>(outline.length - 1);
  const auto x_of = [&](int place) {
    return track.x + track.w * static_cast<float>(place - 1) / last;
  };
  fill(track.centred(track.w, 4), colour::control, 2);
  for (const RoundOutline& round : outline.rounds) {
    fill(Rect::around({x_of(round.start), track.centre().y}, 2, 12), colour::faint);
  }
  disc({x_of(step), track.centre().y}, 7, fixed ? colour::faint : colour::accent);
  if (fixed || !target("maker/slider", row, false).held) return;
  keep_drag();
  const float share = std::clamp((pointer().x - track.x) / track.w, 0.0F, 1.0F);
  if (const int to = 1 + static_cast<int>(std::lround(share * last)); to != step) seek(to);
}

void MakerView::draw_title(Rect row) const {
  const Rect undo = row.cut_right(button_width(msg("Undo")), 6);
  std::string title = maker_->draft().title.text;
  if (text_field("maker/title", row, title, msg("Title"), max_name_length).changed) {
    maker_.later(&LessonMaker::set_title, title, std::string());
  }
  if (button("maker/undo", undo, msg("Undo"), maker_->can_undo() ? Look::plain : Look::disabled) ||
      pressed_with_control('z')) {
    maker_.later(&LessonMaker::undo);
  }
}

// As many as fit, around the one shown.
void MakerView::draw_pages(Rect row) {
  const std::size_t count = maker_->draft().pages.size();
  const Words place = msg("Page {0} of {1}", maker_->index() + 1, count);
  const Rect menu_room = row.cut_right(menu_width(place), 6);
  const float width = count > 99 ? 38 : 30;
  const std::size_t shown =
      std::min(count, static_cast<std::size_t>(std::max(row.w / (width + 4) - 1, 3.0F)));
  const std::size_t first =
      std::min(maker_->index() - std::min(maker_->index(), shown / 2), count - shown);
  for (std::size_t index = first; index < first + shown; ++index) {
    const std::string number = std::to_string(index + 1);
    if (button("maker/page/" + number, row.cut_left(width, 4), number,
               index == maker_->index() ? Look::selected : Look::quiet)) {
      maker_.later(&LessonMaker::turn_to, index);
    }
  }
  if (button("maker/add", row.cut_left(30), "+", Look::plain, msg("Add a page after this one"))) {
    maker_.later(&LessonMaker::add_page);
    form_.type_words();
  }
  page_menu().draw("maker/pages", menu_room, place);
}

Menu MakerView::page_menu() const {
  const std::size_t index = maker_->index();
  const std::size_t count = maker_->draft().pages.size();
  Menu menu;
  menu.add("add", msg("Add a page after this one"),
           [this] { maker_.later(&LessonMaker::add_page); });
  menu.add("take", msg("Add the moment shown on the Table tab"),
           [this] { maker_.later(&LessonMaker::add_from_table); });
  if (index > 0) {
    menu.add("try", msg("Try it from this page"),
             [=, this] { course_.later(&Course::try_draft, index); });
    menu.add("earlier", msg("Move this page earlier"),
             [this] { maker_.later(&LessonMaker::move_page, false); });
  }
  if (index + 1 < count) {
    menu.add("later", msg("Move this page later"),
             [this] { maker_.later(&LessonMaker::move_page, true); });
  }
  if (count > 1) {
    menu.add("remove", msg("Delete this page"),
             [this] { maker_.later(&LessonMaker::remove_page); });
  }
  menu.add("discard", msg("Delete the whole lesson"),
           [this] { maker_.later(&LessonMaker::discard); });
  return menu;
}

void MakerView::draw_buttons(Rect row) const {
  if (button_right("maker/try", row, msg("Try it"), Look::primary)) {
    course_.later(&Course::try_draft, std::size_t{0});
  }
  if (button_right("maker/done", row, msg("Done"), Look::plain,
                   msg("Saves it, and goes to the list of lessons"))) {
    maker_.later(&LessonMaker::close);
  }
  if (button_left("maker/export", row, msg("Save to a file…"), Look::plain,
                  msg("A file to pass on, which anyone can open in tric"))) {
    course_.later(&Course::ask_to_export);
  }
}

}  // namespace tric
