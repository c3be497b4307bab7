#include "tool/features/learn/maker_form.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/notation/limits.hpp"
#include "tool/i18n/language.hpp"
#include "tool/panels/pickers.hpp"

namespace tric {

using namespace ui;

namespace {

using PageTask = DraftPage::Task;

constexpr float form_gap = 8;
constexpr std::size_t most_options = 8;
constexpr std::size_t most_option_length = 200;

std::string move_id(const std::string& kind, const Move& move) {
  std::string id = "maker/" + kind + '/' + to_string(move);
  std::ranges::replace(id, ' ', '-');
  return id;
}

void form_caption(Rect row, const Text& words) {
  text(row, words, {Font::small_bold, colour::muted});
}

// Gives the rest of its row.
Rect captioned_row(Rect& rest, const Text& words) {
  Rect row = rest.cut_top(control_height, form_gap);
  form_caption(row.cut_left(std::max(width_of(words, Font::small_bold), 64.0F), 10), words);
  return row;
}

// A move, and a cross that takes it away.
bool move_chip(const std::string& id, Rect rect, const Move& move, Colour edge) {
  const Touch touch = target(id, rect);
  fill(rect, touch.hovered ? colour::raised : colour::well, 6);
  outline(rect, edge, 6);
  focus_ring(rect, touch);
  if (touch.noticed()) tooltip(rect, msg("Take it away"));
  text(rect.cut_right(22), "×", {Font::body, colour::muted, Align::centre});
  suited_text(rect.cut_right(rect.w - 9), label(move), {Font::bold});
  return touch.pressed;
}

float move_chip_width(const Move& move) { return width_of(label(move), Font::bold) + 34; }

}  // namespace

void MakerForm::type_reply(const Move& move) { wanted_ = move_id("reply", move); }

void MakerForm::edit(LessonMaker::Edit change) const {
  maker_.later(&LessonMaker::edit, std::move(change), std::string());
}

Wording MakerForm::wording_of(const Pick& pick) const {
  LessonPage page = maker_->page().content;
  return pick(page);
}

void MakerForm::set_words(const std::string& id, const Pick& pick, const std::string& words) const {
  const LessonMaker::Edit set = [=](DraftPage& page) { pick(page.content).reword(words); };
  maker_.later(&LessonMaker::edit, set, id);
}

void MakerForm::draw_translations(const std::string& id, Rect& rest, const Wording& wording,
                                  const Translate& translate) {
  for (const auto& translation : wording.translations) {
    const std::string code(translation_language(translation.first));
    const std::optional<Language> language = parse_language(code);
    const Text name = verbatim(language ? std::string(native_name(*language)) : code);
    const std::string field = (id + '/').append(code);
    std::string words = translation.second;
    const bool old = code != translation.first;
    Rect head = rest.cut_top(old ? control_height : 20, 2);
    const bool renewed =
        old && button_right(field + "/renew", head, msg("Still right"), Look::quiet);
    text(head, old ? msg("{0}: out of date, so not shown", name) : name,
         {Font::small_bold, old ? colour::warning : colour::muted});
    const Rect rect = rest.cut_top(text_area_height(rest.w, words, 1, 10), form_gap);
    if (focused_id() == field) typed_in_ = rect;
    if (text_area(field, rect, words, "", max_comment_length).changed || renewed) {
      translate(code, words);
    }
  }
}

void MakerForm::draw_translations(const std::string& id, Rect& rest, const Pick& pick) {
  draw_translations(id, rest, wording_of(pick),
                    [&](const std::string& code, const std::string& words) {
                      const LessonMaker::Edit set = [=](DraftPage& page) {
                        pick(page.content).translate(code, words);
                      };
                      maker_.later(&LessonMaker::edit, set, id + code);
                    });
}

void MakerForm::draw(Rect area) {
  if (!wanted_.empty()) {
    focus(std::exchange(wanted_, {}));
    revealing_ = true;
  }
  const Scroll scroll("maker/form", area.inset(-4, 0), height_);
  Rect rest = scroll.content().inset(4, 0);
  const float top = rest.y;
  rest.h = 1e6F;
  rest.cut_top(2);
  typed_in_.reset();

  if (const Wording& title = maker_->draft().title; maker_->index() == 0) {
    draw_translations("maker/title", rest, title,
                      [this](const std::string& code, const std::string& words) {
                        maker_.later(&LessonMaker::set_title, words, code);
                      });
    if (!title.translations.empty()) form_caption(rest.cut_top(26, 2), msg("What this page says"));
  }
  draw_words(
      "maker/say", rest, [](LessonPage& page) -> Wording& { return page.say; },
      msg("What this page says"), 4);
  draw_view(rest);
  draw_task_kinds(rest);
  const DraftPage& page = maker_->page();
  const bool asks = page.asks_move() || page.task == PageTask::options;
  if (asks) {
    draw_words(
        "maker/task", rest, [](LessonPage& asked) -> Wording& { return asked.task; },
        page.asks_move() ? msg("What the learner is to do") : msg("The question"));
  }
  if (page.task == PageTask::move) draw_right_moves(rest);
  if (page.asks_move()) draw_replies(rest);
  if (page.task == PageTask::options) draw_options(rest);
  if (asks) {
    form_caption(rest.cut_top(20, 2), msg("Reply to any other wrong try"));
    draw_words(
        "maker/wrong", rest, [](LessonPage& asked) -> Wording& { return asked.wrong; },
        page.asks_move() ? msg("Leave it empty, and the coach explains") : msg("Optional"));
  }

  // A field can be scrolled to only when the height has caught up with it.
  if (std::exchange(height_, rest.y - top) != height_ || !wanted_.empty()) {
    redraw_in(0);
  } else if (std::exchange(revealing_, false) && typed_in_) {
    scroll.reveal(*typed_in_);
  }
}

void MakerForm::draw_words(const std::string& id, Rect& rest, const Pick& pick, const Text& hint,
                           int least_lines) {
  std::string words = wording_of(pick).text;
  const Rect rect = rest.cut_top(text_area_height(rest.w, words, least_lines, 10), form_gap);
  if (focused_id() == id) typed_in_ = rect;
  if (text_area(id, rect, words, hint, max_comment_length).changed) {
    set_words(id, pick, words);
    revealing_ = true;
  }
  draw_translations(id, rest, pick);
}

void MakerForm::draw_view(Rect& rest) const {
  const DraftPage& page = maker_->page();
  std::vector<SeenAs> views{std::nullopt};
  for (const Seat seat : all_seats) {
    if (page.task != PageTask::move || seat == maker_->shown().match.turn())
      views.emplace_back(seat);
  }
  const auto name = [](SeenAs seat) {
    return seat ? msg("Only what {0} knows", *seat) : msg("All hands open");
  };
  if (const auto picked = value_menu("maker/view", captioned_row(rest, msg("Shows")), views,
                                     page.content.seen_as, name)) {
    edit([seat = *picked](DraftPage& changed) { changed.content.seen_as = seat; });
  }
  const int moves = maker_->shown().moves_between.value_or(0);
  bool plays_on = page.plays_on;
  if (moves > 0 &&
      checkbox("maker/plays-on", rest.cut_top(24, form_gap),
               msg("First play the steps since the page before: {0}", moves), plays_on)) {
    edit([plays_on](DraftPage& changed) { changed.plays_on = plays_on; });
  }
}

void MakerForm::draw_task_kinds(Rect& rest) {
  Rect row = captioned_row(rest, msg("Task"));
  const std::optional<int> picked =
      choice("maker/kind", row, {msg("No task"), msg("A move"), msg("A question")},
             static_cast<int>(maker_->page().task));
  if (!picked) return;
  maker_.later(&LessonMaker::set_task, static_cast<PageTask>(*picked));
  if (static_cast<PageTask>(*picked) == PageTask::options) wanted_ = "maker/task";
}

void MakerForm::draw_right_moves(Rect& rest) const {
  const std::vector<Move>& right = maker_->page().content.best;
  if (right.empty()) {
    return paragraph(rest, msg("Now make the right move on the table."),
                     {Font::bold, colour::accent}, form_gap);
  }
  Rect row = captioned_row(rest, msg("Right"));
  const Rect whole = row;
  const auto room = [&](float width) {
    if (width > row.w && row.w < whole.w) {
      row = {whole.x, rest.cut_top(control_height, form_gap).y, whole.w, whole.h};
    }
    return row.cut_left(std::min(width, row.w), 6);
  };
  for (const Move& move : right) {
    if (move_chip(move_id("right", move), room(move_chip_width(move)), move, colour::good)) {
      edit([move](DraftPage& page) { page.toggle_right(move); });
    }
  }
  const Words ask = msg("Ask the coach for more");
  if (button("maker/coach", room(button_width(ask)), ask,
             maker_->asking_coach() ? Look::disabled : Look::quiet,
             msg("Adds the moves that are as good as the first. The lesson goes on with the "
                 "first."))) {
    maker_.later(&LessonMaker::ask_coach);
  }
}

void MakerForm::draw_replies(Rect& rest) {
  Rect row = captioned_row(rest, msg("Wrong"));
  if (button_left("maker/add-reply", row, msg("Reply to a wrong move"),
                  maker_->tool() == LessonMaker::Tool::wrong ? Look::selected : Look::quiet,
                  msg("Then make that move on the table"))) {
    maker_.later(&LessonMaker::take_tool, LessonMaker::Tool::wrong);
  }
  const LessonPage& page = maker_->page().content;
  for (std::size_t index = 0; index < page.replies.size(); ++index) {
    const Move& move = page.replies[index].move;
    Rect beside = rest;
    const float width = std::clamp(move_chip_width(move), 68.0F, rest.w / 2);
    if (move_chip(move_id("wrong", move), beside.cut_left(width, 6).cut_top(control_height), move,
                  colour::warning)) {
      edit([move](DraftPage& changed) {
        std::erase_if(changed.content.replies,
                      [&](const LessonReply& reply) { return reply.move == move; });
      });
    }
    draw_words(
        move_id("reply", move), beside,
        [index](LessonPage& changed) -> Wording& { return changed.replies.at(index).words; },
        page.wrong.empty() ? msg("Leave it empty, and the coach explains") : msg("Optional"));
    rest.cut_top(beside.y - rest.y);
  }
}

void MakerForm::draw_options(Rect& rest) {
  const std::vector<LessonOption>& options = maker_->page().content.options;
  const auto id_of = [](std::size_t index) { return "maker/option/" + std::to_string(index); };
  for (std::size_t index = 0; index < options.size(); ++index) {
    const std::string id = id_of(index);
    Rect row = rest.cut_top(control_height, 4);
    bool right = options[index].right;
    const Words tick_label = msg("Right");
    if (checkbox(id + "/right", row.cut_left(width_of(tick_label) + 30, 6), tick_label, right)) {
      edit([=](DraftPage& page) { page.content.options.at(index).right = right; });
    }
    const Rect cross = row.cut_right(control_height, 6);
    const Pick pick = [index](LessonPage& page) -> Wording& {
      return page.options.at(index).words;
    };
    if (focused_id() == id) typed_in_ = row;
    std::string words = wording_of(pick).text;
    if (text_field(id, row, words, msg("Answer {0}", index + 1), most_option_length).changed) {
      set_words(id, pick, words);
    }
    if (button(id + "/remove", cross, "×", options.size() > 1 ? Look::quiet : Look::disabled,
               msg("Take it away"))) {
      edit([index](DraftPage& page) {
        std::vector<LessonOption>& all = page.content.options;
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
      });
    }
    Rect under{row.x, rest.y, row.w, rest.h};
    draw_translations(id, under, pick);
    if (options[index].right) {
      under.cut_top(form_gap - 4);
    } else {
      draw_words(
          id + "/reply", under,
          [index](LessonPage& page) -> Wording& { return page.options.at(index).reply; },
          msg("A reply to it, if you like"));
    }
    rest.cut_top(under.y - rest.y);
  }
  if (options.size() >= most_options) return;
  Rect row = rest.cut_top(control_height, form_gap);
  if (!button_left("maker/add-option", row, msg("Add an answer"), Look::quiet)) return;
  edit([](DraftPage& page) { page.content.options.emplace_back(); });
  wanted_ = id_of(options.size());
}

}  // namespace tric
