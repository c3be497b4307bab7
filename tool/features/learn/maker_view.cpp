#include "tool/features/learn/maker_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "engine/notation/limits.hpp"
#include "tool/ui/menu.hpp"

namespace tric {

using namespace ui;

namespace {

using MakerTool = LessonMaker::Tool;

struct ToolWords {
  const char* id;
  Text name;
  Text prompt;
};

ToolWords tool_words(MakerTool tool, bool brief = false) {
  switch (tool) {
    case MakerTool::play:
      return {"play", msg("Plays on"), msg("Make any move, and the page moves on with it.")};
    case MakerTool::right:
      return {"right", brief ? msg("Right") : msg("Marks a right move"),
              msg("Make each move that is to count as right.")};
    case MakerTool::wrong:
      return {"wrong", brief ? msg("Wrong") : msg("Marks a wrong move"),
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
  for (const Move& move : page.content.move_task.best) add(move, "✓", colour::good);
  for (const LessonReply& reply : page.content.replies) add(reply.move, "✗", colour::warning);
  return tags;
}

}  // namespace

void MakerView::draw(Rect area) {
  const DraftPage& page = maker_->page();
  const Naming naming(page.line->names());
  SeenTable table(maker_->shown().match, maker_->tool() == MakerTool::play
                                             ? Viewer::all()
                                             : Viewer::of(page.content.seen_as));
  table.bottom = page.content.seen_as.value_or(Seat::south);
  form_.move_focus();
  arrange(area, {table_panel([&](Flow& flow) { draw_table(flow, table); }),
                 {.id = "maker/controls",
                  .name = msg("The table"),
                  .body = [this](Flow& flow) { draw_controls(flow); },
                  .spot = Spot::under,
                  .need = Need::needed},
                 {.id = "maker/lesson",
                  .name = maker_->draft().title.text,
                  .body = [this](Flow& flow) { draw_lesson(flow); },
                  .wish = {440}}});
}

void MakerView::draw_table(Flow& flow, const SeenTable& table) {
  const DraftPage& page = maker_->page();
  const MakerTool tool = maker_->tool();
  const TableAction action = table_.draw(flow, {.table = table,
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

void MakerView::draw_controls(Flow& flow) const {
  const bool brief = flow.width() < 700;
  flow.row([&](Row& row) {
    brief ? row.justify() : row.text(msg("A click on the table:"), {Font::body, colour::muted});
    for (const MakerTool tool : maker_->tools()) {
      const ToolWords words = tool_words(tool, brief);
      if (row.button(std::string("maker/tool/") + words.id, words.name,
                     tool == maker_->tool() ? Look::selected : Look::quiet)) {
        maker_.later(&LessonMaker::take_tool, tool);
      }
    }
  });
  flow.row([this](Row& row) { draw_steps(row); });
  const DraftPage& page = maker_->page();
  flow.text(joined({msg("step {0} of {1}", page.content.step, page.line->history.length()),
                    brief ? Text() : maker_->shown().narration},
                   " · "),
            {Font::small, colour::muted});
  announce("story", maker_->shown().narration);
}

void MakerView::seek(int step) const {
  const LessonMaker::Edit go = [step](DraftPage& page) { page.seek(step); };
  maker_.later(&LessonMaker::edit, go, std::string("step"));
}

void MakerView::draw_steps(Row& row) const {
  const Outline& outline = maker_->shown().outline;
  const int step = maker_->page().content.step;
  const bool fixed = maker_->page().asks_move();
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
    name_next(leap.tip);
    if (row.button(leap.id, leap.sign, can ? Look::plain : Look::disabled,
                   fixed ? msg("To move this page, first take its right moves away") : leap.tip) ||
        (can && !measuring() && pressed(leap.key))) {
      seek(leap.to);
    }
  }
  const Rect rest = row.take_between(100, 10'000);
  if (outline.length > 1 && !measuring()) draw_slider(rest);
}

void MakerView::draw_slider(Rect rect) const {
  const Outline& outline = maker_->shown().outline;
  const int step = maker_->page().content.step;
  const bool fixed = maker_->page().asks_move();
  const Rect track = rect.inset(14, 0);
  const auto last = static_cast<float>(outline.length - 1);
  const auto x_of = [&](int place) {
    return track.x + track.w * static_cast<float>(place - 1) / last;
  };
  fill(track.centred(track.w, 4), colour::control, 2);
  for (const RoundOutline& round : outline.rounds) {
    fill(Rect::around({x_of(round.start), track.centre().y}, 2, 12), colour::faint);
  }
  disc({x_of(step), track.centre().y}, 7, fixed ? colour::faint : colour::accent);
  if (fixed) return;
  const Touch touch = target("maker/slider", rect,
                             {.role = NodeRole::slider,
                              .label = msg("Step"),
                              .value = std::to_string(step),
                              .most = outline.length,
                              .takes_focus = false});
  if (touch.set) seek(std::clamp(std::atoi(touch.set->c_str()), 1, outline.length));
  if (!touch.held) return;
  keep_drag();
  const float share = std::clamp((pointer().x - track.x) / track.w, 0.0F, 1.0F);
  if (const int to = 1 + static_cast<int>(std::lround(share * last)); to != step) seek(to);
}

void MakerView::draw_lesson(Flow& flow) {
  flow.space(4);
  flow.row([this](Row& row) {
    std::string title = maker_->draft().title.text;
    if (row.field("maker/title", title, msg("Title"), max_name_length).changed)
      maker_.later(&LessonMaker::set_title, title, std::string());
    if (row.button("maker/undo", msg("Undo"), maker_->can_undo() ? Look::plain : Look::disabled) ||
        (!measuring() && pressed_with_control('z'))) {
      maker_.later(&LessonMaker::undo);
    }
  });
  flow.row([&](Row& row) { draw_pages(row, flow.width()); });
  flow.space(4);
  flow.scroll("maker/form", 150, [this](Flow& form) { form_.draw(form); });
  flow.foot();
  flow.text(maker_->is_saved() ? msg("The lesson is saved among your own.")
                               : msg("Each change is saved among your own lessons."),
            {Font::small, colour::muted, Align::right});
  flow.row([this](Row& row) { draw_buttons(row); });
}

// As many as fit, around the one shown.
void MakerView::draw_pages(Row& row, float width) {
  const std::size_t count = maker_->draft().pages.size();
  const Words place = msg("Page {0} of {1}", maker_->index() + 1, count);
  const float fit = (width - menu_width(place)) / (button_width(std::to_string(count)) + 8) - 1;
  const std::size_t shown = std::min(count, static_cast<std::size_t>(std::max(fit, 1.0F)));
  const std::size_t first =
      std::min(maker_->index() - std::min(maker_->index(), shown / 2), count - shown);
  for (std::size_t index = first; index < first + shown; ++index) {
    const std::string number = std::to_string(index + 1);
    name_next(msg("Page {0} of {1}", index + 1, count));
    if (row.button("maker/page/" + number, number,
                   index == maker_->index() ? Look::selected : Look::quiet)) {
      maker_.later(&LessonMaker::turn_to, index);
    }
  }
  if (row.button("maker/add", "+", Look::plain, msg("Add a page after this one"))) {
    maker_.later(&LessonMaker::add_page);
    form_.type_words();
  }
  row.spring();
  row.menu("maker/pages", place, page_menu());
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

void MakerView::draw_buttons(Row& row) const {
  if (row.button("maker/export", msg("Save to a file…"), Look::plain,
                 msg("A file to pass on, which anyone can open in tric"))) {
    course_.later(&Course::ask_to_export);
  }
  row.spring();
  if (row.button("maker/done", msg("Done"), Look::plain,
                 msg("Saves it, and goes to the list of lessons"))) {
    maker_.later(&LessonMaker::close);
  }
  if (row.button("maker/try", msg("Try it"), Look::primary))
    course_.later(&Course::try_draft, std::size_t{0});
}

}  // namespace tric
