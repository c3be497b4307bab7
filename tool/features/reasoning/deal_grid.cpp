#include "tool/features/reasoning/deal_grid.hpp"

#include <algorithm>
#include <cmath>

#include "tool/features/reasoning/candidate_table.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float number_width = 54;
constexpr float gap_width = 38;
constexpr float hand_line = 15;
constexpr float cells_line = 26;
constexpr float titles_height = 34;

std::string grid_cell_id(std::size_t row, const Move& move) {
  return "cell/" + std::to_string(row + 1) + '/' + to_string(move);
}

// As in a bridge diagram, each suit in its colour.
void draw_hand_line(Rect rect, Seat seat, CardSet hand, bool named) {
  const Group group(NodeRole::picture, rect, make_text("{0}: {1}", "", {seat, hand}));
  seat_mark(rect.cut_left(8, 4).centre(), seat, 3.5F);
  for (const Suit suit : all_suits) {
    if (hand.in(suit).empty()) continue;
    std::string words = say(make_text("{0:symbol}", "", {suit}));
    for (const Card card : sorted(hand.in(suit))) words += to_string(card).front();
    rect.cut_left(text(rect, words, {Font::small, colour::of(suit)}), 3);
  }
  if (named && width_of(verbatim(seat), Font::small) < rect.w - 4) {
    text(rect, verbatim(seat), {Font::small, colour::of(seat), Align::right});
  }
}

// In two lines, so that the columns can be narrow.
std::pair<Words, Words> move_title(const Move& move) {
  if (move.kind == Move::Kind::give) return {verbatim(move.card()), verbatim(move.receiver)};
  if (move.kind != Move::Kind::discard) {
    const std::string words = say(label(move));
    const std::size_t space = words.find(' ');
    if (space == std::string::npos) return {words, ""};
    return {words.substr(0, space), words.substr(space + 1)};
  }
  const std::vector<Card> cards = sorted(move.cards);
  return {verbatim(CardSet{cards[0], cards[1]}), verbatim(CardSet{cards[2], cards[3]})};
}

Colour colour_of_points(int points) {
  return points > 0 ? colour::good : points < 0 ? colour::bad : colour::muted;
}

}  // namespace

struct DealGrid::Plan {
  const DealAnswer& answer;
  std::vector<Seat> seats;           // whose hands are sampled
  std::vector<std::size_t> columns;  // all of them, in the order of the slots
  std::size_t compared = 0;          // the first slots, which are always in sight
  std::size_t room = 0;              // for so many of the others
  std::size_t paged = 0;
  float hands_width = 0;  // none where there is no room, and they go under the cells
  float cell_width = 0;

  float hands_height() const { return hand_line * static_cast<float>(seats.size()) + 5; }
  float row_height() const { return hands_height() + (hands_width > 0 ? 0 : cells_line); }
  std::size_t others() const { return columns.size() - compared; }

  // Cuts what follows a row's number and hands.
  template <typename Cell, typename Gap>
  void cut_cells(Rect rect, Cell cell, Gap gap) const {
    for (std::size_t slot = 0; slot < compared; ++slot) cell(rect.cut_left(cell_width), slot);
    if (compared > 1) gap(rect.cut_left(gap_width));
    for (std::size_t at = paged; at < std::min(paged + room, others()); ++at) {
      cell(rect.cut_left(cell_width), compared + at);
    }
  }
};

DealGrid::Plan DealGrid::plan_for(float width) const {
  const DealAnswer& answer = *study_->answer();
  const DealTable& table = answer.table;
  const Seat seat = table.view().seat;
  Plan plan{answer, {left_of(seat), right_of(seat)}, {answer.pair.one}};
  const PerSeat<CardSet>& hands = table.deals().front().hands;
  if (hands[seat] != table.view().hand) plan.seats.push_back(seat);
  if (answer.pair.other != answer.pair.one) plan.columns.push_back(answer.pair.other);
  plan.compared = plan.columns.size();
  plan.cell_width = 36;
  for (std::size_t column = 0; column < table.columns().size(); ++column) {
    if (std::ranges::count(plan.columns, column) == 0) plan.columns.push_back(column);
    const auto [first, second] = move_title(table.columns()[column].move);
    plan.cell_width = std::max({plan.cell_width, width_of(first, Font::small_bold) + 8,
                                std::min(width_of(second, Font::small_bold) + 8, 96.0F)});
  }
  const int longest = std::max(hands[left_of(seat)].size(), hands[right_of(seat)].size());
  const float hands_width = 12 + 4 * (width_of("♠", Font::small) + 3) +
                            static_cast<float>(longest) * width_of("8", Font::small) * 1.14F;
  float rest =
      width - number_width - gap_width - plan.cell_width * static_cast<float>(plan.compared);
  if (rest >= hands_width) plan.hands_width = hands_width;
  rest -= plan.hands_width;
  plan.room = static_cast<std::size_t>(std::max(rest, 0.0F) / plan.cell_width);
  plan.paged = std::min(paged_, plan.others() - std::min(plan.room, plan.others()));
  return plan;
}

void DealGrid::draw(Flow& flow) {
  const Plan plan = plan_for(flow.width());
  flow.canvas({titles_height + 110, titles_height + 220, 4000}, [&](Rect area) {
    draw_titles(area.cut_top(titles_height), plan);
    const Needed scrolls(false);
    if (!plan.answer.rows.empty()) return draw_rows(area, plan);
    paragraph(area, msg("None of these deals meets that."), {Font::body, colour::warning});
  });
}

void DealGrid::draw_paging(Row& row, float width) {
  const Plan plan = plan_for(width);
  if (plan.room == 0 || plan.room >= plan.others()) return;
  if (row.link("deals/more-moves", msg("Other moves"))) {
    paged_ = plan.paged + plan.room < plan.others() ? plan.paged + plan.room : 0;
    slot_ = 0;
  }
}

void DealGrid::draw_titles(Rect rect, const Plan& plan) const {
  const Style quiet{Font::small, colour::muted};
  const DealTable& table = plan.answer.table;
  const Rect number = rect.cut_left(number_width);
  text(number.row(0, 2), msg("deal"), quiet);
  text(number.row(1, 2), msg("weight"), quiet);
  const Rect hands = rect.cut_left(plan.hands_width);
  for (std::size_t at = 0; at < plan.seats.size() && hands.w > 0; ++at) {
    Rect name = hands.row(static_cast<int>(at % 2), 2);
    if (plan.seats.size() > 2) name = name.column(static_cast<int>(at / 2), 2);
    seat_mark(name.cut_left(8, 4).centre(), plan.seats[at], 3.5F);
    text(name, verbatim(plan.seats[at]), {Font::small, colour::of(plan.seats[at])});
  }
  const Move& one = table.columns()[plan.answer.pair.one].move;
  const Move& other = table.columns()[plan.answer.pair.other].move;
  const auto title = [&](Rect cell, std::size_t slot) {
    const Move& move = table.columns()[plan.columns[slot]].move;
    // A press on either of the two turns the order round.
    const auto [first, second] =
        slot < plan.compared ? std::pair(other, one) : std::pair(one, move);
    const Text tip = msg("Sort by what {0} gains over {1}", label(first), label(second));
    const Touch touch =
        target("deals/title/" + to_string(move), cell, {.label = tip, .takes_focus = false});
    if (touch.hovered) tooltip(cell, tip);
    if (touch.pressed) study_.later(&DealStudy::compare, first, second, true);
    if (slot < plan.compared || touch.hovered) fill(cell.inset(1), colour::raised, 4);
    const auto [upper, lower] = move_title(move);
    const Style style{Font::small_bold, colour::text, Align::centre};
    suited_text(lower.utf8.empty() ? cell : cell.row(0, 2), upper, style);
    if (!lower.utf8.empty()) suited_text(cell.row(1, 2), lower, style);
  };
  plan.cut_cells(rect, title, [](Rect cell) {
    text(cell, msg("gap"), {Font::small, colour::muted, Align::centre});
  });
}

// True if it has moved, and so is to be brought into sight.
bool DealGrid::move_cursor(const Plan& plan) {
  const Rows& rows = plan.answer.rows;
  const std::size_t slots = plan.room > 0 ? plan.columns.size() : plan.compared;
  const std::pair before(line_, slot_);
  const std::optional<Place> place = std::exchange(led_to_, std::nullopt);
  if (place) {
    line_ = static_cast<std::size_t>(std::ranges::find(rows, place->row) - rows.begin());
    slot_ = static_cast<std::size_t>(std::ranges::find(plan.columns, place->column) -
                                     plan.columns.begin());
  } else if (focused_id().starts_with("cell/")) {
    if (const auto line = line_by_key(static_cast<int>(line_), static_cast<int>(rows.size()))) {
      line_ = static_cast<std::size_t>(*line);
    }
    if (pressed(Key::left) && slot_ > 0) --slot_;
    if (pressed(Key::right)) ++slot_;
  }
  const bool moved = place || before != std::pair(line_, slot_);
  line_ = std::min(line_, rows.size() - 1);
  slot_ = std::min(slot_, slots - 1);
  if (slot_ >= plan.compared) {
    const std::size_t at = slot_ - plan.compared;
    paged_ = std::clamp(plan.paged, at - std::min(at, plan.room - 1), at);
  }
  if (moved)
    focus(grid_cell_id(rows[line_], plan.answer.table.columns()[plan.columns[slot_]].move));
  if (moved && !place) show_focus();
  return moved;
}

void DealGrid::draw_rows(Rect view, const Plan& old_plan) {
  const DealAnswer& answer = old_plan.answer;
  const std::string listing = "deals/rows/" + say(words_of(answer.question.wishes)) +
                              (answer.question.sorted ? std::to_string(answer.pair.one) + '/' +
                                                            std::to_string(answer.pair.other)
                                                      : "");
  if (std::exchange(listing_, listing) != listing) line_ = 0;
  const bool moved = move_cursor(old_plan);
  const Plan plan = plan_for(view.w);
  const double height = plan.row_height();
  const Scroller scroller(listing_, view,
                          static_cast<float>(height * static_cast<double>(answer.rows.size())));
  // In doubles, since a float loses whole units far down a long list.
  const double down = double{view.y} - scroller.content().y;
  const auto rect_of = [&](std::size_t line) {
    return Rect{view.x, view.y + static_cast<float>(height * static_cast<double>(line) - down),
                view.w, plan.row_height()};
  };
  const auto first = static_cast<std::size_t>(down / height);
  const std::size_t end =
      std::min(static_cast<std::size_t>(std::ceil((down + view.h) / height)), answer.rows.size());
  const bool in_sight = line_ >= first && line_ < end;
  if (moved) reveal(rect_of(line_));
  if (!in_sight && !moved) line_ = first;
  if (!in_sight && moved) draw_row(rect_of(line_), line_, plan);
  for (std::size_t line = first; line < end; ++line) draw_row(rect_of(line), line, plan);
}

void DealGrid::draw_row(Rect rect, std::size_t line, const Plan& plan) {
  const DealAnswer& answer = plan.answer;
  const std::size_t row = answer.rows[line];
  const SampledDeal& deal = answer.table.deals()[row];
  if (line % 2 == 0) fill(rect.inset(-4, 0), colour::well, 4);
  Rect number = rect.cut_left(number_width).inset(0, 2);
  text(number.cut_top(hand_line), std::to_string(row + 1), {Font::small_bold});
  text(number.cut_top(hand_line), verbatim(Decimal{deal.weight}), {Font::small, colour::muted});
  Rect hands =
      plan.hands_width > 0 ? rect.cut_left(plan.hands_width) : rect.cut_bottom(plan.hands_height());
  hands.cut_top(2);
  for (const Seat seat : plan.seats)
    draw_hand_line(hands.cut_top(hand_line), seat, deal.hands[seat], plan.hands_width == 0);
  const auto gap = [&](Rect cell) {
    const std::optional<int> points = gap_in(answer.table, row, answer.pair);
    if (!points) return;
    text(cell, verbatim(Signed{*points}),
         {Font::bold, *points != 0 ? colour::accent : colour::muted, Align::centre});
  };
  plan.cut_cells(
      rect, [&](Rect cell, std::size_t slot) { draw_cell(cell, line, slot, plan); }, gap);
}

void DealGrid::draw_cell(Rect rect, std::size_t line, std::size_t slot, const Plan& plan) {
  const std::size_t row = plan.answer.rows[line];
  const std::size_t column = plan.columns[slot];
  const Move& move = plan.answer.table.columns()[column].move;
  const std::optional<DealTable::Cell> cell = study_->cell(row, column);
  const Text words = make_text(
      "{0}: {1}", "",
      {msg("Deal {0}, after {1}", row + 1, label(move)),
       cell ? msg_n("{0} trick, {1}", "{0} tricks, {1}", cell->tricks, Signed{cell->points})
            : msg("skipped by the search")});
  const bool at_cursor = line == line_ && slot == slot_;
  const Touch touch =
      target(grid_cell_id(row, move), rect, {.label = words, .takes_focus = at_cursor});
  if (touch.hovered) fill(rect.inset(1), colour::control, 4);
  if (at_cursor) outline(rect.inset(1), colour::faint, 4);
  focus_ring(rect.inset(3), touch, 4);
  if (touch.hovered) tooltip(rect, words);
  if (touch.pressed) study_.later(&DealStudy::open_cell, row, column);
  text(rect, cell ? verbatim(Signed{cell->points}) : verbatim("·"),
       {Font::body, cell ? colour_of_points(cell->points) : colour::muted, Align::centre});
}

}  // namespace tric
