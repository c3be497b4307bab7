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

constexpr float caption_width = 64;
constexpr std::size_t most_options = 8;
constexpr std::size_t most_option_length = 200;

std::string move_id(const std::string& kind, const Move& move) {
  std::string id = "maker/" + kind + '/' + to_string(move);
  std::ranges::replace(id, ' ', '-');
  return id;
}

std::string answer_id(std::size_t index) { return "maker/option/" + std::to_string(index); }

void row_caption(Row& row, const Words& words) {
  row.label(words, std::max(width_of(words) + 4, caption_width));
}

// A move, and a cross that takes it away.
bool move_chip(Row& row, const std::string& id, const Move& move, Colour edge) {
  Rect rect = row.take(width_of(label(move), Font::bold) + 34);
  name_next(joined({msg("Take it away"), label(move)}, ": "));
  const Touch touch = target(id, rect);
  fill(rect, touch.hovered ? colour::raised : colour::well, 6);
  outline(rect, edge, 6);
  focus_ring(rect, touch);
  if (touch.noticed()) tooltip(rect, msg("Take it away"));
  text(rect.cut_right(22), "×", {Font::body, colour::muted, Align::centre});
  suited_text(rect.cut_right(rect.w - 9), label(move), {Font::bold});
  return touch.pressed;
}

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

void MakerForm::move_focus() {
  if (wanted_.empty()) return;
  focus(std::exchange(wanted_, {}));
  revealing_ = true;
}

bool MakerForm::draw_field(const std::string& id, Flow& flow, std::string& words, const Text& hint,
                           int least_lines) {
  bool changed = false;
  flow.canvas({text_area_height(flow.width(), words, least_lines, 10)}, [&](Rect rect) {
    if (focused_id() == id && std::exchange(revealing_, false)) reveal(rect);
    changed = text_area(id, rect, words, hint, max_comment_length).changed;
  });
  revealing_ |= changed;
  return changed;
}

void MakerForm::draw_translations(const std::string& id, Flow& flow, const Wording& wording,
                                  const Translate& translate) {
  for (const auto& translation : wording.translations) {
    const std::string code(translation_language(translation.first));
    const std::optional<Language> language = parse_language(code);
    const Text name = verbatim(language ? std::string(native_name(*language)) : code);
    const std::string field = (id + '/').append(code);
    std::string words = translation.second;
    const bool old = code != translation.first;
    bool renewed = false;
    flow.row([&](Row& row) {
      row.text(old ? msg("{0}: out of date, so not shown", name) : name,
               {Font::small_bold, old ? colour::warning : colour::muted});
      row.spring();
      renewed = old && row.button(field + "/renew", msg("Still right"), Look::quiet);
    });
    if (draw_field(field, flow, words, name) || renewed) translate(code, words);
  }
}

void MakerForm::draw_translations(const std::string& id, Flow& flow, const Pick& pick) {
  draw_translations(id, flow, wording_of(pick),
                    [&](const std::string& code, const std::string& words) {
                      const LessonMaker::Edit set = [=](DraftPage& page) {
                        pick(page.content).translate(code, words);
                      };
                      maker_.later(&LessonMaker::edit, set, id + code);
                    });
}

void MakerForm::draw(Flow& flow) {
  constexpr Style caption{Font::small_bold, colour::muted};
  flow.space(2);
  if (const Wording& title = maker_->draft().title; maker_->index() == 0) {
    draw_translations("maker/title", flow, title,
                      [this](const std::string& code, const std::string& words) {
                        maker_.later(&LessonMaker::set_title, words, code);
                      });
    if (!title.translations.empty()) flow.text(msg("What this page says"), caption);
  }
  draw_words(
      "maker/say", flow, [](LessonPage& page) -> Wording& { return page.say; },
      msg("What this page says"), 4);
  draw_view(flow);
  draw_task_kinds(flow);
  const DraftPage& page = maker_->page();
  const bool asks = page.asks_move() || page.task == PageTask::options;
  if (asks) {
    draw_words(
        "maker/task", flow, [](LessonPage& asked) -> Wording& { return asked.task; },
        page.asks_move() ? msg("What the learner is to do") : msg("The question"));
  }
  if (page.task == PageTask::move) draw_right_moves(flow);
  if (page.asks_move()) draw_replies(flow);
  if (page.task == PageTask::options) draw_options(flow);
  if (asks) {
    flow.text(msg("Reply to any other wrong try"), caption);
    name_next(msg("Reply to any other wrong try"));
    draw_words(
        "maker/wrong", flow, [](LessonPage& asked) -> Wording& { return asked.wrong; },
        page.asks_move() ? msg("Leave it empty, and the coach explains") : msg("Optional"));
  }
}

void MakerForm::draw_words(const std::string& id, Flow& flow, const Pick& pick, const Text& hint,
                           int least_lines) {
  std::string words = wording_of(pick).text;
  if (draw_field(id, flow, words, hint, least_lines)) set_words(id, pick, words);
  draw_translations(id, flow, pick);
}

void MakerForm::draw_view(Flow& flow) const {
  const DraftPage& page = maker_->page();
  std::vector<SeenAs> views{std::nullopt};
  for (const Seat seat : all_seats) {
    if (page.task != PageTask::move || seat == maker_->shown().match.turn())
      views.emplace_back(seat);
  }
  const auto name = [](SeenAs seat) {
    return seat ? msg("Only what {0} knows", *seat) : msg("All hands open");
  };
  flow.row([&](Row& row) {
    row_caption(row, msg("Shows"));
    if (const auto picked = value_menu(row, "maker/view", views, page.content.seen_as, name))
      edit([seat = *picked](DraftPage& changed) { changed.content.seen_as = seat; });
  });
  const int moves = maker_->shown().moves_between.value_or(0);
  flow.row([&](Row& row) {
    bool plays_on = page.plays_on;
    if (moves > 0 &&
        row.checkbox("maker/plays-on",
                     msg("First play the steps since the page before: {0}", moves), plays_on)) {
      edit([plays_on](DraftPage& changed) { changed.plays_on = plays_on; });
    }
  });
}

void MakerForm::draw_task_kinds(Flow& flow) {
  flow.row([this](Row& row) {
    row_caption(row, msg("Task"));
    name_next("");
    const std::optional<int> picked =
        row.choice("maker/kind", {msg("No task"), msg("A move"), msg("A question")},
                   static_cast<int>(maker_->page().task));
    if (!picked) return;
    maker_.later(&LessonMaker::set_task, static_cast<PageTask>(*picked));
    if (static_cast<PageTask>(*picked) == PageTask::options) wanted_ = "maker/task";
  });
}

void MakerForm::draw_right_moves(Flow& flow) const {
  const std::vector<Move>& right = maker_->page().content.move_task.best;
  if (right.empty())
    return flow.text(msg("Now make the right move on the table."), {Font::bold, colour::accent});
  flow.row([&](Row& row) {
    row_caption(row, msg("Right"));
    for (const Move& move : right) {
      if (move_chip(row, move_id("right", move), move, colour::good))
        edit([move](DraftPage& page) { page.toggle_right(move); });
    }
    if (row.button("maker/coach", msg("Ask the coach for more"),
                   maker_->asking_coach() ? Look::disabled : Look::quiet,
                   msg("Adds the moves that are as good as the first. The lesson goes on with the "
                       "first."))) {
      maker_.later(&LessonMaker::ask_coach);
    }
  });
}

void MakerForm::draw_replies(Flow& flow) {
  flow.row([this](Row& row) {
    row_caption(row, msg("Wrong"));
    if (row.button("maker/add-reply", msg("Reply to a wrong move"),
                   maker_->tool() == LessonMaker::Tool::wrong ? Look::selected : Look::quiet,
                   msg("Then make that move on the table"))) {
      maker_.later(&LessonMaker::take_tool, LessonMaker::Tool::wrong);
    }
  });
  const LessonPage& page = maker_->page().content;
  for (std::size_t index = 0; index < page.replies.size(); ++index) {
    const Move& move = page.replies[index].move;
    flow.row([&](Row& row) {
      if (!move_chip(row, move_id("wrong", move), move, colour::warning)) return;
      edit([move](DraftPage& changed) {
        std::erase_if(changed.content.replies,
                      [&](const LessonReply& reply) { return reply.move == move; });
      });
    });
    name_next(joined({msg("Reply to a wrong move"), label(move)}, ": "));
    draw_words(
        move_id("reply", move), flow,
        [index](LessonPage& changed) -> Wording& { return changed.replies.at(index).words; },
        page.wrong.empty() ? msg("Leave it empty, and the coach explains") : msg("Optional"));
  }
}

void MakerForm::draw_option(Flow& flow, std::size_t index) {
  const std::vector<LessonOption>& options = maker_->page().content.options;
  const std::string id = answer_id(index);
  const Text name = msg("Answer {0}", index + 1);
  const Pick pick = [index](LessonPage& page) -> Wording& { return page.options.at(index).words; };
  flow.row([&](Row& row) {
    bool right = options[index].right;
    name_next(joined({name, msg("Right")}, ": "));
    if (row.checkbox(id + "/right", msg("Right"), right))
      edit([=](DraftPage& page) { page.content.options.at(index).right = right; });
    std::string words = wording_of(pick).text;
    if (row.field(id, words, name, most_option_length).changed) set_words(id, pick, words);
    if (row.button(id + "/remove", "×", options.size() > 1 ? Look::quiet : Look::disabled,
                   msg("Take it away"))) {
      edit([index](DraftPage& page) {
        std::vector<LessonOption>& all = page.content.options;
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
      });
    }
  });
  draw_translations(id, flow, pick);
  if (options[index].right) return;
  draw_words(
      id + "/reply", flow,
      [index](LessonPage& page) -> Wording& { return page.options.at(index).reply; },
      msg("A reply to it, if you like"));
}

void MakerForm::draw_options(Flow& flow) {
  const std::size_t count = maker_->page().content.options.size();
  for (std::size_t index = 0; index < count; ++index)
    flow.box(colour::well, [&](Flow& box) { draw_option(box, index); });
  flow.row([&](Row& row) {
    if (count >= most_options || !row.button("maker/add-option", msg("Add an answer"), Look::quiet))
      return;
    edit([](DraftPage& page) { page.content.options.emplace_back(); });
    wanted_ = answer_id(count);
  });
}

}  // namespace tric
