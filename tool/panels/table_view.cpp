// The table's layout, its names and what lies at its sides.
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

}  // namespace

TableAction TableView::draw(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  action_ = {};
  notice_change(area, scene);
  fill(area, scene.imagined ? colour::imagined_felt : colour::felt, 12);
  if (!table.dealt()) {
    text(area, msg("No cards have been dealt yet."), {Font::large, colour::text, Align::centre});
    left_corner_ = right_corner_ = {};
    if (!scene.sheet_button.empty()) {
      action_.sheet_button =
          button("sheet", area.centred(180, 34).moved(0, 50), scene.sheet_button, Look::primary);
    }
    return action_;
  }
  read_typing(scene);

  const float roomy = std::clamp((area.h - 460) / 180, 0.0F, 1.3F);
  Rect rest = area.inset(14 + 5 * roomy, 10 + 4 * roomy);
  const Rect top_names = rest.cut_top(28 + 4 * roomy, 8 + 2 * roomy);
  Rect top_hands = rest.cut_top(62 + 18 * roomy, 16);
  const Rect bottom_name = rest.cut_bottom(28 + 4 * roomy, 6 + 6 * roomy);
  const Rect bottom_hand = rest.cut_bottom(80 + 28 * roomy, 28);
  const Rect prompt = rest.cut_bottom(22, 2);

  const Seat on_left = left_of(table.bottom);
  const Seat on_right = right_of(table.bottom);
  const auto count = [&table](Seat seat) {
    return static_cast<float>(std::max(table.seats[seat].hand.size(), 8));
  };
  const float left_share = count(on_left) / (count(on_left) + count(on_right));
  draw_hand(bottom_hand, table.bottom, scene);
  draw_hand(top_hands.cut_left((top_hands.w - 22) * left_share, 22), on_left, scene);
  draw_hand(top_hands, on_right, scene);
  draw_name(top_names.column(0, 2, 20), on_left, scene);
  draw_name(top_names.column(1, 2, 20), on_right, scene);
  const Rect name = draw_name(bottom_name, table.bottom, scene);
  left_corner_ = {bottom_name.x, name.y, name.x - bottom_name.x - 8, name.h};
  right_corner_ = {name.right() + 8, name.y, bottom_name.right() - name.right() - 8, name.h};

  Rect centre = rest;
  const bool playing = table.turn || now() < sheet_from_;
  const float side = std::min((rest.w - (playing ? 300.0F : 360.0F)) / 2, 270.0F);
  const Rect left = centre.cut_left(side, 6);
  draw_sides(left, centre.cut_right(side, 6), scene);
  if (playing) {
    draw_centre(centre, scene);
    draw_prompt(prompt, scene);
    if (!table.turn) redraw_in(sheet_from_ - now());
  } else {
    const Rect room{centre.x, top_hands.y, centre.w, bottom_hand.bottom() - top_hands.y};
    action_.sheet_button = draw_score_sheet(room, table, scene.sheet_button);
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
  active_ = scene.movable && table.sees_mover() && table.legal.any();
  const bool same_round = shown_ && shown_->round == table.round && shown_->viewer == table.viewer;
  const bool same_cards = shown_ && shown_->seats == table.seats && shown_->step == table.step &&
                          shown_->legal == table.legal;
  motion_.begin(same_round && area.w == area_.w && (same_cards || shown_->step != table.step));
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

Rect TableView::draw_name(Rect row, Seat seat, const TableScene& scene) const {
  const SeenTable& table = scene.table;
  const SeenSeat& player = table.seats[seat];
  const Words name = verbatim(seat);
  const Words role = player.role;
  const Words tricks = table.contract == Contract::no_tricks
                           ? msg("tricks: {0}, limit {1}", player.taken, player.quota)
                           : msg("tricks: {0}/{1}", player.taken, player.quota);
  const int points = player.total;
  const Words total = msg_n("{1} pt", "{1} pts", std::abs(points), Signed{points});
  const float others = width_of(role, Font::small) + width_of(tricks, Font::bold) +
                       width_of(total, Font::small) + 84;
  const float name_width = std::min({width_of(name, Font::heading), row.w - others, 170.0F});
  Rect pill{row.x, row.y, name_width + others, row.h};
  if (seat != left_of(table.bottom))
    pill.x += (row.w - pill.w) / (seat == table.bottom ? 2.0F : 1.0F);
  fill(pill, colour::felt_dark, pill.h / 2);
  if (table.turn == seat) outline(pill, colour::accent, pill.h / 2, 2);
  Rect inside = pill.inset(12, 0);
  seat_mark(inside.cut_left(10, 8).centre(), seat);
  text(inside.cut_left(name_width, 8), name, {Font::heading});
  inside.cut_left(text(inside, role, {Font::small, colour::felt_text}), 18);
  text(inside, tricks, {Font::bold});
  text(inside, total, {Font::small, colour::felt_text, Align::right});
  return pill;
}

void TableView::draw_prompt(Rect row, const TableScene& scene) const {
  if (!refusal_.empty()) {
    text(row, refusal_, {Font::bold, Colour{0xffb3ae}, Align::centre});
  } else {
    text(row, scene.prompt, {Font::body, colour::text, Align::centre});
  }
}

void TableView::draw_sides(Rect left, Rect right, const TableScene& scene) {
  const SeenTable& table = scene.table;
  const float height = std::clamp(left.h * 0.28F, 48.0F, 64.0F);
  const float drop = std::clamp((left.h - height - 150) / 2, 4.0F, 60.0F);
  const Style caption{Font::small, colour::felt_text};
  const Style right_caption{Font::small, colour::felt_text, Align::right};
  left.cut_top(drop);
  right.cut_top(drop);

  if (!table.position) {
    const bool secret = table.rules.contains(HouseRule::hidden_kitty);
    Text kitty = secret ? msg("Kitty, shown to the caller") : msg("Kitty, shown to all");
    if (!table.kitty_taken) kitty = msg("Kitty, not yet turned up");
    text(left.cut_top(16, 4), kitty, caption);
    draw_pile(left.cut_top(height, 8), table.kitty, false, scene);
    text(right.cut_top(16, 4), msg("Discards: {0}", table.caller), right_caption);
    draw_pile(right.cut_top(height, 8), table.discards, true, scene);
  }
  if (!table.exchanges.empty()) draw_exchanges(left, table);
  if (const std::optional<Trick>& last = table.last_trick) {
    text(right.cut_top(17), msg("Last trick"), right_caption);
    text(right.cut_top(16),
         msg("{0} took {1} {2} {3}", last->winner(*table.contract), (*last)[0], (*last)[1],
             (*last)[2]),
         {Font::small, colour::text, Align::right});
  }
}

// The latest, as many as fit. The pointer gets them all, in whole sentences.
void TableView::draw_exchanges(Rect area, const SeenTable& table) {
  if (hovering(area)) {
    std::vector<Text> sentences;
    sentences.reserve(table.exchanges.size());
    for (const Exchange& exchange : table.exchanges) sentences.push_back(describe(exchange));
    tooltip(area, joined(sentences, "\n"));
  }
  const Rect head = area.cut_top(17);
  const std::size_t count = table.exchanges.size();
  const std::size_t shown = std::min(count, static_cast<std::size_t>(std::max(area.h / 16, 1.0F)));
  text(head, shown < count ? msg("Exchange: the last {0} of {1}", shown, count) : msg("Exchange"),
       {Font::small, colour::felt_text});
  for (std::size_t i = count - shown; i < count; ++i) {
    text(area.cut_top(16), exchange_line(table.exchanges[i]), {Font::small});
  }
}

void TableView::draw_pile(Rect row, const SeenCards& cards, bool from_right,
                          const TableScene& scene) {
  const float width = row.h * card_aspect;
  if (from_right) row.x = row.right() - 4 * width - 12;
  const bool is_kitty = !from_right;
  // Once taken, the kitty's cards live in the caller's hand: this is only a reminder of them.
  const bool reminder = is_kitty && scene.table.kitty_taken;
  const std::vector<Card> faces = sorted(cards.faces);
  for (std::size_t i = 0; i < kitty_size; ++i) {
    const Rect place = row.cut_left(width, 4);
    if (i >= faces.size()) {
      static_cast<int>(i) < cards.size() ? card_back(place) : card_space(place);
    } else if (reminder) {
      card_front(place, faces[i]);
      if (is_pointed(faces[i], scene)) card_ring(place, CardRing::hint);
    } else {
      draw_card(place, faces[i], scene);
    }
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
