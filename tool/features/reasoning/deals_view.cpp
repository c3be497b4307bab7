#include "tool/features/reasoning/deals_view.hpp"

#include <algorithm>

#include "engine/notation/wish_words.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/unicode.hpp"
#include "tool/features/reasoning/belief_panel.hpp"
#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/ui/chart.hpp"
#include "tool/words/deal_words.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

// With a call's credit, as Reasoning shows them.
Decision as_decision(const DealAnswer& answer) {
  Decision decision{.move = answer.table.columns()[answer.pair.other].move};
  for (std::size_t index = 0; index < answer.figures.size(); ++index) {
    const DealTable::Column& column = answer.table.columns()[index];
    const MoveFigures& figures = answer.figures[index];
    Candidate& candidate = decision.candidates.emplace_back(
        Candidate{.move = column.move, .deals = static_cast<int>(figures.deals)});
    if (figures.points) {
      candidate.value = figures.points->mean + column.later;
      candidate.margin = figures.points->margin;
    } else {
      candidate.note = msg("no deal");
    }
  }
  std::ranges::stable_sort(decision.candidates, std::greater(), &Candidate::value);
  return decision;
}

bool credits_later(const DealTable& table) {
  return std::ranges::any_of(table.columns(),
                             [](const DealTable::Column& column) { return column.later != 0; });
}

// All the moves' bars are on one scale.
FigureColumn tricks_column(const DealAnswer& answer) {
  int fewest = hand_size;
  int most = 0;
  double tallest = 0;
  for (const MoveFigures& figures : answer.figures) {
    if (figures.deals == 0) continue;
    fewest = std::min(fewest, figures.tricks_at(0.005));
    most = std::max(most, figures.tricks_at(0.995));
    tallest = std::max(tallest, std::ranges::max(figures.tricks));
  }
  const auto draw = [=](Rect cell, const MoveFigures& figures) {
    const Rect bars = cell.cut_left(44, 2).inset(0, 3);
    for (int tricks = fewest; tricks <= most; ++tricks) {
      const double share = figures.tricks[static_cast<std::size_t>(tricks)];
      Rect bar = bars.column(tricks - fewest, most - fewest + 1, 1);
      fill(bar.cut_bottom(bar.h * static_cast<float>(share / tallest)), colour::link);
    }
    text(cell, labels::usual_tricks(figures), {Font::small, colour::text, Align::right});
    if (hovering(bars)) tooltip(bars, trick_chances(figures));
  };
  return {{msg("tricks"), Align::right}, [&answer, draw](const Move& move) {
            const MoveFigures& figures = answer.figures[*answer.table.column_of(move)];
            return List::Cell{.words = labels::usual_tricks(figures),
                              .draw = [&figures, draw](Rect cell) { draw(cell, figures); },
                              .width = 82};
          }};
}

std::vector<FigureColumn> figure_columns(const DealAnswer& answer) {
  const auto column_of = [&table = answer.table](const Move& move) -> const DealTable::Column& {
    return table.columns()[*table.column_of(move)];
  };
  std::vector<FigureColumn> columns{
      prior_column([column_of](const Move& move) { return column_of(move).prior; }),
      tricks_column(answer)};
  columns.front().column.spare = 1;
  if (credits_later(answer.table)) {
    columns.insert(columns.begin(), {{msg("later"), Align::right}, [column_of](const Move& move) {
                                       return List::Cell{verbatim(Points{column_of(move).later})};
                                     }});
  }
  return columns;
}

Move typed_discard(std::string_view words, const PlayerView& view) {
  const CardSet cards =
      folded(trimmed(words)).starts_with("discard") ? parse_move(words).cards : parse_hand(words);
  if (!view.hand.contains(cards)) throw Error(msg("not in the hand: {0}", cards - view.hand));
  if (cards.size() != kitty_size)
    throw Error(msg("{0} must discard four cards, not {1}", view.seat, cards.size()));
  return Move::discard(cards);
}

}  // namespace

void DealsView::Entry::draw(Flow& flow, const std::string& id, const Text& hint, const Text& action,
                            const std::function<void(const std::string&)>& take) {
  flow.row([&](Row& row) {
    const Edit edit = row.field(id, words, hint, 200);
    if (edit.changed) problem = {};
    if (!row.button(id + "/take", action) && !edit.entered) return;
    try {
      take(words);
      *this = {};
    } catch (const Error& error) {
      problem = error.text();
      announce(id, problem);
    }
  });
  flow.text(problem, {Font::small, colour::warning});
}

void DealsView::draw(Rect area) {
  if (std::exchange(opening_, study_->opening()) != study_->opening()) {
    grid_ = DealGrid(study_);
    wish_ = discard_ = {};
  }
  if (const CellReplay* replay = study_->replay()) {
    grid_.lead_to(replay->row(), study_->answer()->table.column_of(replay->move()).value_or(0));
    return replay_.draw(area);
  }
  std::vector<Panel> panels{{.id = "deals",
                             .name = msg("Sampled deals"),
                             .body = [this](Flow& flow) { draw_deals(flow); },
                             .spot = Spot::main}};
  if (study_->answer() != nullptr) {
    panels.push_back(
        {"deals/filter", msg("Unseen cards"), [this](Flow& flow) { draw_filter(flow); }});
    panels.push_back({.id = "deals/values",
                      .name = msg("Values"),
                      .body = [this](Flow& flow) { draw_values(flow); },
                      .wish = {460, 0}});
    panels.push_back(
        {"deals/course", msg("As the deals came in"), [this](Flow& flow) { draw_course(flow); }});
  }
  arrange(area, panels);
  if (pressed('l')) analyst_.later(&Analyst::think_longer);
  if (pressed(Key::escape) || pressed('o')) study_.later(&DealStudy::close);
}

void DealsView::draw_deals(Flow& flow) {
  const DealAnswer* answer = study_->answer();
  if (answer == nullptr) {
    flow.heading(msg("Sampled deals"));
    const std::optional<Text>& failure =
        study_->failure() ? study_->failure() : analyst_->failure();
    flow.text(failure.value_or(msg("Thinking…")),
              {Font::body, failure ? colour::warning : colour::muted});
  } else {
    const std::size_t all = answer->table.deals().size();
    const PlayerView& view = answer->table.view();
    const Text count =
        answer->question.wishes.empty()
            ? msg_n("{0} deal", "{0} deals", static_cast<std::int64_t>(all))
            : msg("{0} of {1}, weighing {2}", answer->rows.size(), all, Percent{answer->share});
    const Text player = labels::kind({answer->player.substr(0, answer->player.find(':')), ""});
    flow.heading(msg("Sampled deals"), joined({player, count}, " · "));
    flow.text(msg("{0} holds {1}. A cell has this round's points, and opens its play-out.",
                  view.seat, view.hand),
              {Font::small, colour::muted});
    if (answer->pair.one != answer->pair.other) flow.row([this](Row& row) { draw_order(row); });
    grid_.draw(flow);
  }
  flow.foot();
  flow.row([&](Row& row) { draw_actions(row, flow.width()); });
}

void DealsView::draw_order(Row& row) const {
  const DealAnswer& answer = *study_->answer();
  const std::vector<DealTable::Column>& columns = answer.table.columns();
  std::vector<Words> names;
  names.reserve(columns.size());
  for (const DealTable::Column& column : columns) names.emplace_back(candidate_label(column.move));
  MovePair pair = answer.pair;
  const auto pick = [&](const char* id, std::size_t& own, std::size_t& rival) {
    const std::optional<int> picked = row.menu(id, names[own], names, static_cast<int>(own));
    if (!picked) return;
    if (static_cast<std::size_t>(*picked) == rival) rival = own;
    own = static_cast<std::size_t>(*picked);
  };
  pick("deals/one", pair.one, pair.other);
  row.label(msg("against"));
  pick("deals/other", pair.other, pair.one);
  bool sorted = study_->question().sorted;
  if (row.checkbox("deals/sorted", msg("Sort by the gap"), sorted) || pair != answer.pair) {
    study_.later(&DealStudy::compare, columns[pair.one].move, columns[pair.other].move, sorted);
  }
}

void DealsView::draw_actions(Row& row, float width) {
  if (const DealAnswer* answer = study_->answer()) {
    const bool playing = study_->question().every_cell;
    if (answer->skipped > 0 &&
        row.link("deals/skipped",
                 playing ? msg("Stop") : msg("Play the skipped cells: {0}", answer->skipped))) {
      study_.later(&DealStudy::play_skipped, !playing);
    }
    grid_.draw_paging(row, width);
  }
  const bool longer = analyst_->thinking_longer();
  if (row.link("think-longer", longer ? msg("Stop thinking") : msg("Think longer"))) {
    analyst_.later(longer ? &Analyst::stop_thinking : &Analyst::think_longer);
  }
  row.spring();
  const Rect bar = row.take(40);
  if (const std::optional<double> done = study_->progress())
    progress_bar(bar.centred(bar.w, 6), *done);
  if (row.button("deals/close", msg("Close"), Look::primary)) study_.later(&DealStudy::close);
}

void DealsView::draw_values(Flow& flow) {
  const DealAnswer& answer = *study_->answer();
  const PlayerView& view = answer.table.view();
  flow.heading(msg("Values"), answer.question.wishes.empty() ? Text() : msg("with the filter"));
  const Decision decision = as_decision(answer);
  const std::optional<Move> made = session_->gate.move_made();
  const std::optional<std::size_t> made_in = made ? answer.table.column_of(*made) : std::nullopt;
  CandidateTable table{.id = "deals/value", .decision = decision, .more = figure_columns(answer)};
  if (made_in) table.made = answer.table.columns()[*made_in].move;
  if (const std::optional<Move> move = draw_candidates(flow, table)) {
    study_.later(&DealStudy::compare, answer.table.columns()[answer.pair.one].move, *move,
                 answer.question.sorted);
  }
  if (credits_later(answer.table)) {
    flow.text(msg("“Later” is the credit for later calls: it is in the value, and in no cell."),
              {Font::small, colour::muted});
  }
  if (view.phase != Phase::discard) return;
  discard_.draw(flow, "deals/discard", msg("Another discard: four cards"), msg("Add"),
                [&](const std::string& words) {
                  study_.later(&DealStudy::add_move, typed_discard(words, view));
                });
}

void DealsView::draw_filter(Flow& flow) {
  const DealAnswer& answer = *study_->answer();
  const std::vector<Wish>& wishes = study_->question().wishes;
  CardSet wished;
  for (const Wish& wish : wishes) {
    if (wish.cards().size() == 1) wished |= wish.cards();
  }
  // First, and of one height, so that a card stays under the pointer for its next click.
  const BeliefMap map{answer.beliefs, {}, false, true, wished};
  if (const std::optional<Card> card =
          draw_belief_map(flow, session_->gate.table(), map, answer.table.view().seat, {92})) {
    study_.later(&DealStudy::cycle, *card);
  }
  wish_.draw(flow, "deals/where", msg("Click a card, or type: west has 2H"), msg("Filter"),
             [this](const std::string& words) {
               for (const Wish& wish : parse_wishes(words, session_->place.names())) {
                 study_.later(&DealStudy::wish, wish);
               }
             });
  flow.row([&](Row& row) {
    for (std::size_t index = 0; index < wishes.size(); ++index) {
      const Wish& wish = wishes[index];
      if (row.button("deals/wish/" + std::to_string(index), joined({wish.words(), verbatim("×")}),
                     Look::selected, msg("Drop this filter"))) {
        study_.later(&DealStudy::drop, wish);
      }
    }
  });
  draw_telling(flow);
}

void DealsView::draw_telling(Flow& flow) const {
  const DealAnswer& answer = *study_->answer();
  if (answer.pair.one == answer.pair.other || answer.rows.empty()) return;
  flow.text(labels::telling_title(answer.table.columns()[answer.pair.one].move,
                                  answer.table.columns()[answer.pair.other].move),
            {Font::small_bold, colour::muted});
  if (answer.telling.empty()) return flow.text(labels::nothing_telling(), {Font::small});
  List list{.id = "deals/telling", .columns = {{.wide = true}}, .line_height = 20};
  for (const TellingCard& card : answer.telling) {
    list.lines.push_back(
        {"deals/telling/" + to_string(card.card), {{labels::telling(card), Font::small}}});
  }
  if (const auto line = flow.list(list))
    study_.later(&DealStudy::wish, answer.telling[*line].wish());
}

void DealsView::draw_course(Flow& flow) const {
  constexpr std::array colours{colour::accent, colour::link, colour::good, colour::muted};
  const DealAnswer& answer = *study_->answer();
  const ValueCourse& course = answer.course;
  if (course.deals.size() < 2 || answer.charted.empty()) return;
  flow.text(msg("As the deals came in"), {Font::small_bold, colour::muted});
  flow.canvas({96, 110, 220}, [&](Rect area) {
    std::vector<Series> lines;
    for (const std::size_t index : answer.charted) {
      const DealTable::Column& column = answer.table.columns()[index];
      Series series{say(label(column.move)), colours[lines.size()], course.points[lines.size()]};
      for (double& value : series.values) value += column.later;
      lines.push_back(std::move(series));
    }
    const auto after = [](std::size_t deals) {
      return msg_n("{0} deal", "{0} deals", static_cast<std::int64_t>(deals));
    };
    const double last = lines.front().values.back();
    line_chart(area, lines, after(course.deals.front()), after(course.deals.back()),
               {last - 0.2, last + 0.2});
  });
}

}  // namespace tric
