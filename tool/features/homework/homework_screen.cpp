#include "tool/features/homework/homework_screen.hpp"

#include <algorithm>
#include <cmath>

#include "engine/notation/words.hpp"
#include "engine/study/set_deal.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/level_panel.hpp"

namespace tric {

using namespace ui;

namespace {

Text part_of(int part, int whole) {
  return whole == 0 ? verbatim("–") : msg("{0} of {1}", part, whole);
}

List pupil_list(const HomeworkDesk& desk) {
  List list{.id = "homework/pupils",
            .columns = {{msg("Pupil"), Align::left, true},
                        {msg("Done"), Align::right},
                        {msg("Right"), Align::right},
                        {msg("Level"), Align::right},
                        {"", Align::left, false, 1}},
            .line_height = 32,
            .least_lines = 4};
  for (const Roster::Pupil& pupil : desk.roster().pupils) {
    const Roster::Tally tally = desk.roster().tally(pupil, desk.picked_key());
    const std::optional<Level>& level = pupil.level;
    list.lines.push_back(
        {list.id + '/' + std::to_string(list.lines.size()),
         {{shortened(pupil.name, 30), Font::bold},
          {part_of(tally.done, tally.items), Font::body,
           tally.done == tally.items ? colour::text : colour::warning},
          {part_of(tally.score.right, tally.score.asked)},
          {level ? make_text("{0} ±{1}", "", {Points{level->points}, Decimal{level->range}})
                 : verbatim("–")},
          {level ? in_words(*level) : Text(), Font::small, colour::muted}}});
  }
  return list;
}

Text first_try_words(const FirstTry& first) {
  Text move = first.move.empty() ? msg("gave up") : msg("answer {0}", first.move);
  Notices().attempt([&] { move = label(parse_move(first.move)); });
  return make_text(first.right ? "✓ {0}" : "✗ {0}", "", {move});
}

Text item_outcome(const Item& item, const Agenda* work) {
  const std::optional<std::size_t> place =
      work != nullptr ? work->find(item.kind, item.subject) : std::nullopt;
  if (!place || !work->items[*place].tries) return msg("not done");
  std::vector<Text> tries;
  for (const FirstTry& first : *work->items[*place].tries) tries.push_back(first_try_words(first));
  return tries.empty() ? msg("done") : joined(tries, "   ");
}

}  // namespace

void HomeworkScreen::draw(Rect area) {
  if (desk_->draft()) {
    arrange(area.centred(std::min(area.w, 820.0F), area.h),
            {{.id = "homework/draft",
              .name = msg("New homework"),
              .body = [this](Flow& flow) { draw_draft(flow); },
              .spot = Spot::main}});
    if (choosing_ &&
        dialog({"draft/maxim", msg("Press a maxim for a puzzle on it"), 720, "draft/chosen"},
               [this](Flow& flow) { draw_maxims(flow); })) {
      choosing_ = false;
    }
    return;
  }
  arrange(area, {{.id = "homework/roster",
                  .name = msg("Roster"),
                  .body = [this](Flow& flow) { draw_roster(flow); },
                  .spot = Spot::main,
                  .need = Need::needed},
                 {.id = "homework/misses",
                  .name = msg("Missed most"),
                  .body = [this](Flow& flow) { draw_misses(flow); },
                  .wish = {460}}});
  const Roster::Pupil* const pupil = desk_->picked_pupil();
  if (pupil != nullptr && dialog({"homework/pupil", shortened(pupil->name, 30), 680, "pupil/close"},
                                 [&](Flow& flow) { draw_pupil(flow, *pupil); })) {
    desk_.later(&HomeworkDesk::pick_pupil, std::optional<LearnerId>());
  }
}

void HomeworkScreen::draw_set_menu(Row& row) const {
  const Roster::SetWork* const picked = desk_->picked_set();
  Menu sets;
  const auto offer = [&](const std::string& id, const Words& name, const std::string& key) {
    sets.add(id, name, [desk = desk_, key] { desk.later(&HomeworkDesk::pick_set, key); }).ticked =
        key == desk_->picked_key();
  };
  offer("all", msg("All homework"), "");
  for (const Roster::SetWork& set : desk_->roster().sets) {
    offer(std::to_string(sets.entries().size()), shortened(set.homework.title, 30),
          set.homework.key);
  }
  row.menu("homework/set",
           picked != nullptr ? Words(shortened(picked->homework.title, 24)) : msg("All homework"),
           sets);
  if (picked == nullptr) return;
  if (picked->paper && row.button("homework/link", msg("Copy a link…"))) {
    desk_.later(&HomeworkDesk::share);
  }
  if (row.link("homework/remove", msg("Remove"))) desk_.later(&HomeworkDesk::remove_set);
}

void HomeworkScreen::draw_roster(Flow& flow) const {
  const Roster& roster = desk_->roster();
  flow.heading(msg("Roster"), roster.pupils.empty()
                                  ? Text()
                                  : msg_n("{0} pupil", "{0} pupils", std::ssize(roster.pupils)));
  if (!roster.sets.empty()) flow.row([this](Row& row) { draw_set_menu(row); });
  if (desk_->fault()) flow.text(*desk_->fault(), {Font::body, colour::warning});
  if (roster.pupils.empty()) {
    flow.text(msg("Put lessons, puzzles and deals into one link, and send it to your pupils. Each "
                  "sends back a link with their first attempts. Paste those here, one by one or "
                  "a whole chat at once."),
              {Font::body, colour::muted});
  } else if (const std::optional<std::size_t> line = flow.list(pupil_list(*desk_))) {
    desk_.later(&HomeworkDesk::pick_pupil, std::optional(roster.pupils[*line].id));
  }
  flow.foot();
  flow.row([this, &roster](Row& row) {
    if (row.button("homework/new", msg("New homework"),
                   roster.sets.empty() ? Look::primary : Look::plain)) {
      desk_.later(&HomeworkDesk::begin);
    }
    if (row.button("homework/paste", msg("Paste results"),
                   roster.sets.empty() ? Look::plain : Look::primary)) {
      workspace_.later(&Workspace::ask, Request::paste);
    }
  });
}

void HomeworkScreen::draw_misses(Flow& flow) const {
  const std::vector<Roster::Miss> misses = desk_->roster().misses(desk_->picked_key());
  if (misses.empty()) return;
  flow.heading(msg("Missed most"));
  List list{.columns = {{msg("Maxim"), Align::left, true}, {msg("Missed by"), Align::right}}};
  for (const Roster::Miss& miss :
       std::span(misses).first(std::min<std::size_t>(misses.size(), 8))) {
    list.lines.push_back({"", {{miss.maxim->text}, {part_of(miss.missed_by, miss.met_by)}}});
  }
  flow.list(list);
  flow.row([this](Row& row) {
    if (row.button("homework/again", msg("Set puzzles on these"))) {
      desk_.later(&HomeworkDesk::begin_on_misses);
    }
  });
}

void HomeworkScreen::draw_pupil(Flow& flow, const Roster::Pupil& pupil) const {
  if (pupil.level) draw_level(flow, pupil.level);
  bool has_results = false;
  for (const Roster::SetWork& set : desk_->roster().sets) {
    if (desk_->picked_set() != nullptr && desk_->picked_set() != &set) continue;
    const Agenda* const work = pupil.work_on(set.homework.key);
    flow.heading(shortened(set.homework.title, 30), work != nullptr ? Text() : msg("not done"));
    if (work == nullptr) continue;
    has_results = true;
    for (const Item& item : set.homework.items) {
      flow.text(desk_->name_of(item), {Font::small, colour::muted});
      flow.text(item_outcome(item, work));
    }
  }
  flow.foot();
  flow.row([&](Row& row) {
    if (has_results && row.link("pupil/remove", msg("Remove these results"))) {
      desk_.later(&HomeworkDesk::remove_pupil);
    }
    row.spring();
    if (row.button("pupil/close", msg("Close"), Look::primary)) {
      desk_.later(&HomeworkDesk::pick_pupil, std::optional<LearnerId>());
    }
  });
}

void HomeworkScreen::draw_adders(Row& row) {
  Menu lessons;
  std::size_t count = 0;
  for (const HomeworkDesk::LessonOnOffer& lesson : desk_->lessons()) {
    const int kind = lesson.group ? static_cast<int>(*lesson.group) : -1;
    lessons
        .group("group" + std::to_string(kind),
               lesson.group ? title(*lesson.group) : msg("Your own lessons"))
        .add(std::to_string(++count), shortened(lesson.title.in(keyword(workspace_->language)), 40),
             [desk = desk_, item = lesson.item] { desk.later(&HomeworkDesk::add, item); });
  }
  row.menu("draft/lesson", msg("A lesson"), lessons);
  if (row.button("draft/puzzle", msg("A puzzle…"))) choosing_ = true;
  Menu deals;
  for (int level = 1; level <= deal_levels; ++level) {
    deals.add(std::to_string(level), msg("Level {0}", level),
              [desk = desk_, level] { desk.later(&HomeworkDesk::add_deal, level); });
  }
  row.menu("draft/deal", msg("A deal to play"), deals);
  if (row.button("draft/round", msg("A round"), Look::plain,
                 msg("Rounds against the computer give a pupil's level"))) {
    desk_.later(&HomeworkDesk::add_round);
  }
}

void HomeworkScreen::draw_draft(Flow& flow) {
  const Agenda& draft = *desk_->draft();
  flow.heading(msg("New homework"));
  flow.row([&](Row& row) {
    row.label(msg("Title"));
    std::string typed = draft.title;
    row.field("draft/title", typed, "", max_name_length);
    if (typed != draft.title) desk_.later(&HomeworkDesk::retitle, typed);
  });
  flow.row([this](Row& row) {
    row.text(msg("Add:"), {Font::body, colour::muted});
    draw_adders(row);
  });
  List list{.id = "draft/items",
            .columns = {{.align = Align::right}, {.wide = true}, {}},
            .line_height = 32};
  for (const Item& item : draft.items) {
    list.lines.push_back({"draft/drop/" + item.subject,
                          {{std::to_string(list.lines.size() + 1), Font::small, colour::muted},
                           {desk_->name_of(item)},
                           {msg("Remove"), Font::small, colour::accent}}});
  }
  if (const std::optional<std::size_t> line = flow.list(list)) {
    desk_.later(&HomeworkDesk::drop, draft.items[*line]);
  }
  flow.foot();
  flow.row([this](Row& row) {
    row.spring();
    if (row.button("draft/discard", msg("Cancel"))) desk_.later(&HomeworkDesk::discard);
    if (row.button("draft/set", msg("Make the link"), Look::primary)) {
      desk_.later(&HomeworkDesk::set);
    }
  });
}

void HomeworkScreen::draw_maxims(Flow& flow) {
  const std::vector<Item>& items = desk_->draft()->items;
  for (const Occasion occasion : all_occasions) {
    const std::span<const Maxim* const> maxims = maxims_for(occasion);
    List list{.columns = {{}, {.wide = true}}, .line_height = 32};
    for (const Maxim* maxim : maxims) {
      list.lines.push_back({"draft/maxim/" + std::string(maxim->keyword),
                            {{"+", Font::bold, colour::accent}, {maxim->text}}});
    }
    flow.heading(title(occasion));
    if (const std::optional<std::size_t> line = flow.list(list)) {
      desk_.later(&HomeworkDesk::add_puzzle, maxims[*line]);
    }
    flow.space();
  }
  flow.foot();
  flow.row([&](Row& row) {
    const Text count = msg_n("{0} puzzle", "{0} puzzles",
                             std::ranges::count(items, Item::Kind::puzzle, &Item::kind));
    row.text(count, {Font::body, colour::muted});
    announce("draft", count);
    row.spring();
    if (row.button("draft/chosen", msg("Close"), Look::primary)) choosing_ = false;
  });
}

}  // namespace tric
