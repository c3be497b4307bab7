#include "tool/features/reasoning/replay_view.hpp"

#include <algorithm>

#include "tool/features/reasoning/candidate_table.hpp"

namespace tric {

using namespace ui;

namespace {

Text who_chooses(const CellReplay& replay) {
  const Seat seat = *replay.table().turn;
  if (replay.step() == 0) return msg("This move is being tried, whatever the policy makes of it.");
  if (replay.table().phase == Phase::contract) return msg("A call is made by a rule of thumb.");
  return seat == replay.table().bottom
             ? msg("{0} takes the top score, and sees only one hand.", seat)
             : msg("{0} draws a move by these chances, and sees only one hand.", seat);
}

List::Line score_line(const PolicyScore& each, bool made) {
  const auto bar = [chance = each.chance](Rect cell) {
    text(cell.cut_right(40, 6), verbatim(Percent{chance}),
         {Font::body, colour::text, Align::right});
    fill(cell.centred(cell.w, 12).cut_left(cell.w * static_cast<float>(chance)), colour::link, 2);
  };
  return {.cells = {{made ? "▶" : "", Font::small},
                    {candidate_label(each.move), Font::bold},
                    {.words = verbatim(Percent{each.chance}), .draw = bar, .width = 90},
                    {each.score ? verbatim(Points{*each.score}) : Text()}},
          .selected = made};
}

}  // namespace

void ReplayView::draw(Rect area) {
  const CellReplay& replay = *study_->replay();
  arrange(area, {table_panel([this](Flow& flow) { draw_table(flow); }),
                 {"replay/scores", msg("The policy's scores"),
                  [this](Flow& flow) {
                    // Of one height, however many choices a step has.
                    flow.canvas({190, 250}, [this](Rect room) {
                      flow_in("replay/room", room, [this](Flow& inside) { draw_scores(inside); });
                    });
                  }},
                 {"replay/steps", msg("The play-out"), [this](Flow& flow) { draw_steps(flow); }}});
  if (pressed(Key::left)) study_.later(&DealStudy::seek, replay.step() - 1);
  if (pressed(Key::right)) study_.later(&DealStudy::seek, replay.step() + 1);
  if (pressed(Key::home)) study_.later(&DealStudy::seek, 0);
  if (pressed(Key::end)) study_.later(&DealStudy::seek, static_cast<int>(replay.steps().size()));
  if (pressed(Key::up)) go_by_deals(-1);
  if (pressed(Key::down)) go_by_deals(1);
  if (pressed(Key::escape)) study_.later(&DealStudy::close_cell);
}

void ReplayView::draw_table(Flow& flow) {
  const CellReplay& replay = *study_->replay();
  const auto steps = [&](Row& row) {
    if (row.button("replay/back", "‹", Look::plain, msg("Back"))) {
      study_.later(&DealStudy::seek, replay.step() - 1);
    }
    if (row.button("replay/on", "›", Look::plain, msg("Next"))) {
      study_.later(&DealStudy::seek, replay.step() + 1);
    }
  };
  const auto leave = [this](Row& row) {
    if (row.button("replay/close", msg("Back to the deals"), Look::primary)) {
      study_.later(&DealStudy::close_cell);
    }
  };
  TableScene scene{.table = replay.table(),
                   .movable = false,
                   .imagined = true,
                   .left_corner = steps,
                   .right_corner = leave};
  if (replay.table().turn) {
    const LineStep& next = replay.steps()[static_cast<std::size_t>(replay.step())];
    scene.suggested = next.move;
    scene.prompt = msg("Next: {0}, {1}", next.seat, label(next.move));
  }
  flow.space(8);  // for the label over the edge
  table_.draw(flow, scene);
}

void ReplayView::draw_scores(Flow& flow) const {
  const CellReplay& replay = *study_->replay();
  flow.heading(msg("The policy's scores"),
               replay.table().turn ? verbatim(*replay.table().turn) : Text());
  if (!replay.table().turn)
    return flow.text(msg("The round is over."), {Font::body, colour::muted});
  const Move& made = replay.steps()[static_cast<std::size_t>(replay.step())].move;
  List list{.id = "replay/score",
            .columns = {{},
                        {msg("move")},
                        {msg("chance"), Align::right, true},
                        {msg("score"), Align::right}},
            .line_height = 24,
            .least_lines = 3};
  for (const PolicyScore& each : replay.scores()) {
    if (each.move == made) list.pinned = list.lines.size();
    list.lines.push_back(score_line(each, each.move == made));
  }
  flow.list(list);
  flow.text(who_chooses(replay), {Font::small, colour::muted});
}

// A line for each trick, and for each move before the first.
void ReplayView::draw_steps(Flow& flow) const {
  const CellReplay& replay = *study_->replay();
  const std::vector<LineStep>& steps = replay.steps();
  flow.heading(msg("Deal {0}, after {1}", replay.row() + 1, candidate_label(replay.move())),
               msg_n("{0} trick, {1}", "{0} tricks, {1}", replay.result().tricks,
                     Signed{replay.result().points}));
  List list{.id = "replay/trick",
            .columns = {{.wide = true}, {.wide = true}, {.wide = true}},
            .line_height = 22,
            .least_lines = 3,
            .tab_stops = false};
  std::vector<int> starts;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const bool begins =
        at == 0 || steps[at].move.kind != Move::Kind::play || (steps.size() - at) % seat_count == 0;
    if (begins) {
      starts.push_back(static_cast<int>(at));
      list.lines.push_back({"replay/step/" + std::to_string(at)});
    }
    const bool next = static_cast<int>(at) == replay.step();
    List::Line& line = list.lines.back();
    const Text words = joined({verbatim(steps[at].seat), candidate_label(steps[at].move)});
    line.cells.push_back({.words = words,
                          .draw =
                              [&step = steps[at], next](Rect cell) {
                                seat_mark(cell.cut_left(10, 5).centre(), step.seat, 4);
                                cell.w = 220;
                                suited_text(cell, candidate_label(step.move),
                                            {next ? Font::bold : Font::body});
                              },
                          .width = 50});
    line.selected |= next;
  }
  for (List::Line& line : list.lines) line.cells.resize(seat_count);
  if (const auto line = flow.list(list)) study_.later(&DealStudy::seek, starts[*line]);
  flow.foot();
  flow.row([this](Row& row) { draw_other_cells(row); });
}

void ReplayView::draw_other_cells(Row& row) const {
  const CellReplay& replay = *study_->replay();
  const DealTable& table = study_->answer()->table;
  std::vector<Words> moves;
  for (const DealTable::Column& column : table.columns()) {
    moves.emplace_back(candidate_label(column.move));
  }
  if (const auto picked = row.menu("replay/move", msg("Another move"), moves,
                                   static_cast<int>(table.column_of(replay.move()).value_or(0)))) {
    study_.later(&DealStudy::open_cell, replay.row(), static_cast<std::size_t>(*picked));
  }
  if (row.link("replay/previous", msg("Previous deal"))) go_by_deals(-1);
  if (row.link("replay/next", msg("Next deal"))) go_by_deals(1);
  if (row.link("replay/open", msg("Open"), msg("Opens this play-out as a match of its own"))) {
    study_.later(&DealStudy::open_as_match);
  }
}

// As they are listed, and round from the last to the first.
void ReplayView::go_by_deals(int by) const {
  const CellReplay& replay = *study_->replay();
  const DealAnswer& answer = *study_->answer();
  const Rows& rows = answer.rows;
  const std::optional<std::size_t> column = answer.table.column_of(replay.move());
  if (rows.empty() || !column) return;
  const auto place = std::ranges::find(rows, replay.row()) - rows.begin();
  const auto next = static_cast<std::size_t>((place + std::ssize(rows) + by) % std::ssize(rows));
  study_.later(&DealStudy::open_cell, rows[next], *column);
}

}  // namespace tric
