// The table as a whole, its names and what lies at its sides.
#include "tool/panels/table_view.hpp"

#include "tool/panels/score_sheet.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

bool is_pointed(Card card, const TableScene& scene) {
  return scene.pointed.contains(card) || (scene.suggested && scene.suggested->cards.contains(card));
}

// In few words, as a round can have many.
Text exchange_line(const Exchange& exchange) {
  Text seats = make_text("{0} → {1}", "", {exchange.from, exchange.to});
  if (!exchange.gave) return seats;
  if (!exchange.got) return make_text("{0}: {1}", "", {seats, *exchange.gave});
  return msg("{0}: {1} for {2}", seats, *exchange.gave, *exchange.got);
}

// Shorter still, for a phone: what `own` gained and lost, and then with whom.
Text own_exchange_line(const Exchange& exchange, Seat own) {
  if (!exchange.involves(own) || !exchange.gave || !exchange.got) return exchange_line(exchange);
  return exchange.from == own
             ? make_text("+{0} −{1} {2}", "", {*exchange.got, *exchange.gave, exchange.to})
             : make_text("+{0} −{1} {2}", "", {*exchange.gave, *exchange.got, exchange.from});
}

// Open or shut, as the hand is.
void draw_eye(Point centre, bool open) {
  const Colour ink = open ? colour::text : colour::felt_text;
  outline(Rect::around(centre, 18, 11), ink, 5.5F, 1.5F);
  disc(centre, 2.8F, ink);
  if (!open) line(centre + Point{-7, 7}, centre + Point{7, -7}, ink, 2);
}

}  // namespace

TableAction TableView::draw(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  action_ = {};
  notice_change(area, scene);
  fill(area, scene.imagined ? colour::imagined_felt : colour::felt, 12);
  if (!table.dealt()) {
    text(area, msg("No cards have been dealt yet."),
         {narrow() ? Font::heading : Font::large, colour::text, Align::centre});
    plan_ = {};
    if (!scene.sheet_button.empty()) {
      action_.sheet_button =
          button("sheet", area.centred(180, 34).moved(0, 50), scene.sheet_button, Look::primary);
    }
    return action_;
  }
  read_typing(scene);

  const bool playing = table.turn || now() < sheet_from_;
  plan_ = TablePlan(area, table, playing);
  const std::array seats{table.bottom, left_of(table.bottom), right_of(table.bottom)};
  for (const Seat seat : seats) draw_hand(seat, scene);
  for (const Seat seat : seats) {
    // On a phone, the controls of an imagined deal need the whole of the bottom row.
    const bool given_up = seat == table.bottom && plan_.narrow && scene.imagined;
    const Rect name = given_up ? plan_.names[seat].centred(0, 0) : draw_name(seat, scene);
    if (seat == table.bottom) plan_.make_corners(plan_.names[seat], name);
  }
  draw_sides(scene);
  if (playing) {
    draw_centre(plan_.centre, scene);
    draw_prompt(plan_.prompt, scene);
    if (!table.turn) redraw_in(sheet_from_ - now());
  } else {
    action_.sheet_button = draw_score_sheet(plan_.sheet, table, scene.sheet_button);
  }
  if (scene.imagined) {
    const Words warning = msg("Imagined deal");
    const Rect chip =
        Rect::around({area.centre().x, area.y + 1}, width_of(warning, Font::small_bold) + 22, 20);
    fill(chip, colour::link, 10);
    text(chip, warning, {Font::small_bold, colour::ink, Align::centre});
  }
  was_active_ = active_;
  return action_;
}

void TableView::notice_change(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  active_ = scene.movable && !scene.picking && table.sees_mover() && table.legal.any();
  const bool same_round = shown_ && shown_->round == table.round && shown_->viewer == table.viewer;
  const bool same_cards = shown_ && shown_->seats == table.seats && shown_->step == table.step &&
                          shown_->legal == table.legal;
  motion_.begin(same_round && area.w == area_.w && area.y == area_.y &&
                (same_cards || shown_->step != table.step));
  area_ = area;
  const bool last_card = shown_ && shown_->step + 1 == table.step && shown_->turn && !table.turn;
  shown_ = table;
  if (same_round && same_cards) return;
  sheet_from_ = last_card && !still() ? now() + 1.3 : 0;
  was_active_ = false;
  lifted_ = {};
  refusal_ = {};
  refused_card_.reset();
  const SeatSet receivers = table.legal.receivers;
  if (!receivers.empty() && !receivers.contains(receiver_)) receiver_ = receivers.first();
}

void TableView::attempt(const Move& move, const TableScene& scene) {
  action_.move = move;
  if (const auto refused = scene.table.refusal(move)) {
    refusal_ = rule_reference(refused->rule, refused->text);
  }
}

void TableView::offer_turning(const std::string& part, Rect rect, Seat seat) {
  const Touch touch = target(part + '/' + std::string(keyword(seat)), rect, part == "turn");
  focus_ring(rect, touch, rect.h / 2);
  if (touch.pressed) action_.turned = seat;
}

Rect TableView::draw_name(Seat seat, const TableScene& scene) {
  const Rect row = plan_.names[seat];
  const SeenTable& table = scene.table;
  const SeenSeat& player = table.seats[seat];
  const Words name = verbatim(seat);
  const Words role = player.role;
  const Words tricks = table.contract == Contract::no_tricks
                           ? msg("tricks: {0}, limit {1}", player.taken, player.quota)
                           : msg("tricks: {0}/{1}", player.taken, player.quota);
  const int points = player.total;
  const Words total = msg_n("{1} pt", "{1} pts", std::abs(points), Signed{points});
  const float eye = scene.turnable ? 26 : 0;
  const float whole_name = std::min(width_of(name, Font::heading), 170.0F);
  float others = width_of(tricks, Font::bold) + 84 + eye;
  // The total, and then the role, give way to the start of the name.
  const auto find_room = [&](const Words& words) {
    const float width = width_of(words, Font::small);
    const bool fits = others + width + std::min(whole_name, 70.0F) <= row.w;
    others += fits ? width : -12;
    return fits;
  };
  const bool with_role = find_room(role);
  const bool with_total = find_room(total);
  const float name_width = std::min(whole_name, row.w - others);
  Rect pill{row.x, row.y, name_width + others, row.h};
  if (plan_.narrow) pill.w = std::min(row.w, seat == table.bottom ? row.w * 0.44F : 220);
  if (seat != left_of(table.bottom))
    pill.x += (row.w - pill.w) / (seat == table.bottom ? 2.0F : 1.0F);
  const float rounding = plan_.narrow ? 9 : pill.h / 2;
  fill(pill, colour::felt_dark, rounding);
  if (table.turn == seat) outline(pill, colour::accent, rounding, 2);
  Rect inside = pill.inset(plan_.narrow ? 8 : 12, 2);
  if (scene.turnable) {
    offer_turning("turn", pill, seat);
    draw_eye(inside.cut_right(18, 8).centre(), table.viewer.sees(seat));
  }
  if (plan_.narrow) {
    Rect upper = inside.cut_top(inside.h / 2);
    seat_mark(upper.cut_left(10, 5).centre(), seat, 4);
    upper.cut_right(text(upper, role, {Font::small, colour::felt_text, Align::right}), 4);
    text(upper, name, {Font::small_bold});
    inside.cut_left(text(inside, tricks, {Font::small_bold}), 4);
    if (width_of(total, Font::small) > inside.w) return pill;
  } else {
    seat_mark(inside.cut_left(10, 8).centre(), seat);
    text(inside.cut_left(name_width, 8), name, {Font::heading});
    inside.cut_left(with_role ? text(inside, role, {Font::small, colour::felt_text}) + 18 : 6);
    text(inside, tricks, {Font::bold});
    if (!with_total) return pill;
  }
  text(inside, total, {Font::small, colour::felt_text, Align::right});
  return pill;
}

void TableView::draw_prompt(Rect row, const TableScene& scene) const {
  const bool refused = !refusal_.empty();
  const Words words = refused ? refusal_ : scene.prompt;
  Style style{refused ? Font::bold : Font::body, refused ? Colour{0xffb3ae} : colour::text,
              Align::centre};
  if (width_of(words, style.font) > row.w) style.font = refused ? Font::small_bold : Font::small;
  if (plan_.narrow && width_of(words, style.font) > row.w) return paragraph(row, words, style);
  text(row, words, style);
}

void TableView::draw_sides(const TableScene& scene) {
  const SeenTable& table = scene.table;
  const float height = plan_.pile_height;
  const Style caption{Font::small, colour::felt_text};
  const Style right_caption{Font::small, colour::felt_text, Align::right};
  Rect left = plan_.left;
  Rect right = plan_.right;

  if (!table.position) {
    const bool secret = table.rules.contains(HouseRule::hidden_kitty);
    Text kitty = secret ? msg("Kitty, shown to the caller") : msg("Kitty, shown to all");
    if (!table.kitty_taken) kitty = msg("Kitty, not yet turned up");
    text(left.cut_top(16, 3), plan_.narrow ? msg("Kitty") : kitty, caption);
    draw_pile(left.cut_top(height, plan_.narrow ? 3 : 8), table.kitty, false, scene);
  }
  if (!table.exchanges.empty()) draw_exchanges(left, table);
  if (right.w <= 0) return;
  if (!table.position) {
    text(right.cut_top(16, 3), plan_.narrow ? msg("Discards") : msg("Discards: {0}", table.caller),
         right_caption);
    draw_pile(right.cut_top(height, plan_.narrow ? 3 : 8), table.discards, true, scene);
  }
  if (const std::optional<Trick>& last = table.last_trick) {
    text(right.cut_top(17), msg("Last trick"), right_caption);
    const Words taken = msg("{0} took {1} {2} {3}", last->winner(*table.contract), (*last)[0],
                            (*last)[1], (*last)[2]);
    paragraph(right, taken, {Font::small, colour::text, Align::right});
  }
}

// The latest, as many as fit. The pointer gets them all, in whole sentences.
void TableView::draw_exchanges(Rect area, const SeenTable& table) const {
  if (hovering(area)) {
    std::vector<Text> sentences;
    sentences.reserve(table.exchanges.size());
    for (const Exchange& exchange : table.exchanges) sentences.push_back(describe(exchange));
    tooltip(area, joined(sentences, "\n"));
  }
  const Rect head = area.cut_top(17);
  const std::size_t count = table.exchanges.size();
  const std::size_t shown = std::min(count, static_cast<std::size_t>(std::max(area.h / 16, 1.0F)));
  text(head,
       shown < count && !plan_.narrow ? msg("Exchange: the last {0} of {1}", shown, count)
                                      : msg("Exchange"),
       {Font::small, colour::felt_text});
  for (std::size_t i = count - shown; i < count; ++i) {
    const Exchange& exchange = table.exchanges[i];
    text(area.cut_top(16),
         plan_.narrow ? own_exchange_line(exchange, table.bottom) : exchange_line(exchange),
         {Font::small});
  }
}

void TableView::draw_pile(Rect row, const SeenCards& cards, bool from_right,
                          const TableScene& scene) {
  const float width = row.h * card_aspect;
  const float gap = plan_.narrow ? 2 : 4;
  if (from_right) row.x = row.right() - 4 * width - 3 * gap;
  const bool is_kitty = !from_right;
  // Once taken, the kitty's cards live in the caller's hand: this is only a reminder of them.
  const bool reminder = is_kitty && scene.table.kitty_taken;
  const std::vector<Card> faces = sorted(cards.faces);
  for (std::size_t i = 0; i < kitty_size; ++i) {
    const Rect place = row.cut_left(width, gap);
    if (i >= faces.size() && cards.unknown > 0) {
      card_unknown(place);
    } else if (i >= faces.size()) {
      static_cast<int>(i) < cards.size() ? card_back(place) : card_space(place);
    } else if (reminder) {
      card_front(place, faces[i]);
      if (is_pointed(faces[i], scene)) card_ring(place, CardRing::hint);
    } else {
      draw_card(place, faces[i], scene);
    }
    if (i < faces.size()) offer_picking(faces[i], place, scene, reminder);
  }
}

Rect TableView::draw_card(Rect place, Card card, const TableScene& scene, bool dimmed,
                          float uncovered) {
  const Rect rect = motion_.towards(card, place);
  card_front(rect, card, dimmed, uncovered);
  if (is_pointed(card, scene)) card_ring(rect, CardRing::hint, uncovered);
  return rect;
}

}  // namespace tric
