// The table's layout, its names and what lies at its sides.
#include "tool/panels/table_view.hpp"

#include "tool/panels/score_sheet.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

void ring_if_pointed(Rect rect, Card card, const TableScene& scene) {
  if (scene.pointed.contains(card) || (scene.suggested && scene.suggested->cards.contains(card))) {
    fill(rect, colour::accent.faded(0.25F), card_rounding(rect));  // a hand hides most of the ring
    outline(rect.inset(-2), colour::accent, card_rounding(rect) + 2, 3.5F);
  }
}

}  // namespace

TableAction TableView::draw(Rect area, const TableScene& scene) {
  action_ = {};
  notice_change(area, scene);
  fill(area, colour::felt, 12);
  if (scene.match.steps() == 0) {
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

  const auto count = [&scene](Seat seat) {
    const HandCards cards = cards_of(seat, scene);
    return static_cast<float>(
        std::max(cards.hidden.size() + static_cast<int>(cards.shown.size()), 8));
  };
  const float west_share = count(Seat::west) / (count(Seat::west) + count(Seat::east));
  draw_hand(bottom_hand, Seat::south, scene);
  draw_hand(top_hands.cut_left((top_hands.w - 22) * west_share, 22), Seat::west, scene);
  draw_hand(top_hands, Seat::east, scene);
  draw_name(top_names.column(0, 2, 20), Seat::west, scene);
  draw_name(top_names.column(1, 2, 20), Seat::east, scene);
  const Rect name = draw_name(bottom_name, Seat::south, scene);
  left_corner_ = {bottom_name.x, name.y, name.x - bottom_name.x - 8, name.h};
  right_corner_ = {name.right() + 8, name.y, bottom_name.right() - name.right() - 8, name.h};

  Rect centre = rest;
  const bool playing = scene.match.turn() || now() < sheet_from_;
  const float side = std::min((rest.w - (playing ? 300.0F : 360.0F)) / 2, 270.0F);
  const Rect left = centre.cut_left(side, 6);
  draw_sides(left, centre.cut_right(side, 6), scene);
  if (playing) {
    draw_centre(centre, scene);
    draw_prompt(prompt, scene);
    if (!scene.match.turn()) redraw_in(sheet_from_ - now());
  } else {
    const Rect room{centre.x, top_hands.y, centre.w, bottom_hand.bottom() - top_hands.y};
    action_.sheet_button = draw_score_sheet(room, scene.match, scene.sheet_button);
  }
  was_active_ = active_;
  return action_;
}

void TableView::notice_change(Rect area, const TableScene& scene) {
  const Round& round = scene.match.round();
  const std::optional<Seat> turn = scene.match.turn();
  active_ = scene.movable && turn && sees_hand(scene.seen_as, *turn) && scene.imagined == nullptr;
  motion_.begin(shown_ && shown_->deal() == round.deal() && area.w == area_.w);
  area_ = area;
  if (shown_ == round) return;
  const bool last_card = shown_ && shown_->deal() == round.deal() && !still() &&
                         shown_->trick().size == 2 && round.phase() == Phase::deal &&
                         shown_->finished_tricks().size() + 1 == round.finished_tricks().size();
  sheet_from_ = last_card ? now() + 1.3 : 0;
  shown_ = round;
  was_active_ = false;
  lifted_ = {};
  refusal_ = {};
  refused_card_.reset();
  const SeatSet receivers = round.legal().receivers;
  if (!receivers.empty() && !receivers.contains(receiver_)) receiver_ = receivers.first();
}

void TableView::attempt(const Move& move, const TableScene& scene) {
  action_.move = move;
  if (const auto refused = scene.match.refusal(move)) {
    refusal_ = rule_reference(refused->rule, refused->text);
  }
}

Rect TableView::draw_name(Rect row, Seat seat, const TableScene& scene) const {
  const Round& round = scene.match.round();
  const Words name = verbatim(seat);
  const Words role = labels::role(round.role(seat));
  const Words tricks = msg("tricks: {0}/{1}", round.taken()[seat], round.quota(seat));
  const int points = scene.match.totals()[seat];
  const Words total = msg_n("{1} pt", "{1} pts", std::abs(points), Signed{points});
  const float others = width_of(role, Font::small) + width_of(tricks, Font::bold) +
                       width_of(total, Font::small) + 84;
  const float name_width = std::min({width_of(name, Font::heading), row.w - others, 170.0F});
  Rect pill{row.x, row.y, name_width + others, row.h};
  if (seat != Seat::west) pill.x += (row.w - pill.w) / (seat == Seat::east ? 1.0F : 2.0F);
  fill(pill, colour::felt_dark, pill.h / 2);
  if (scene.match.turn() == seat) outline(pill, colour::accent, pill.h / 2, 2);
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
  const Round& round = scene.match.round();
  const SampledDeal* imagined = scene.imagined;
  const float height = std::clamp(left.h * 0.28F, 48.0F, 64.0F);
  const float drop = std::clamp((left.h - height - 150) / 2, 4.0F, 60.0F);
  const Style caption{Font::small, colour::felt_text};
  const Style right_caption{Font::small, colour::felt_text, Align::right};
  left.cut_top(drop);
  right.cut_top(drop);

  if (!round.is_position()) {
    const bool secret = round.rules().contains(HouseRule::hidden_kitty);
    Text kitty = secret ? msg("Kitty, shown to the caller") : msg("Kitty, shown to all");
    if (!round.kitty_taken()) kitty = msg("Kitty, not yet turned up");
    text(left.cut_top(16, 4), kitty, caption);
    const bool known = !scene.seen_as || round.sees_kitty(*scene.seen_as);
    const bool guessed = imagined != nullptr && imagined->kitty.any();
    const bool unguessed = imagined != nullptr && secret;
    draw_pile(left.cut_top(height, 8), guessed ? imagined->kitty : round.kitty(),
              guessed || (known && !unguessed), false, scene);
    text(right.cut_top(16, 4), msg("Discards: {0}", round.caller()), right_caption);
    draw_pile(right.cut_top(height, 8), imagined != nullptr ? imagined->discards : round.discards(),
              imagined != nullptr || sees_hand(scene.seen_as, round.caller()), true, scene);
  }

  if (!round.exchanges().empty()) {
    text(left.cut_top(17), msg("Exchange"), caption);
    std::vector<Text> lines;
    for (const Exchange& exchange : round.exchanges()) {
      lines.push_back(describe(exchange, scene.seen_as));
    }
    if (hovering(left)) tooltip(left, joined(lines, "\n"));
    const auto fit = static_cast<std::size_t>(std::max(left.h / 16, 1.0F));
    const std::size_t first = lines.size() - std::min(lines.size(), fit);
    for (std::size_t i = first; i < lines.size(); ++i) {
      text(left.cut_top(16), (i == first && first > 0 ? "… " : "") + say(lines[i]), {Font::small});
    }
  }
  if (!round.finished_tricks().empty()) {
    const Trick& last = round.finished_tricks().back();
    text(right.cut_top(17), msg("Last trick"), right_caption);
    text(right.cut_top(16),
         msg("{0} took {1} {2} {3}", last.winner(*round.contract()), last[0], last[1], last[2]),
         {Font::small, colour::text, Align::right});
  }
}

void TableView::draw_pile(Rect row, CardSet cards, bool face_up, bool from_right,
                          const TableScene& scene) {
  const float width = row.h * card_aspect;
  if (from_right) row.x = row.right() - 4 * width - 12;
  const bool is_kitty = !from_right;
  // Once taken, the kitty's cards live in the caller's hand: this is only a reminder of them.
  const bool reminder = is_kitty && scene.match.round().kitty_taken();
  const std::vector<Card> pile = sorted(cards);
  for (std::size_t i = 0; i < kitty_size; ++i) {
    const Rect place = row.cut_left(width, 4);
    if (i >= pile.size()) {
      card_space(place);
    } else if (!face_up) {
      card_back(place);
    } else if (reminder) {
      card_front(place, pile[i]);
      ring_if_pointed(place, pile[i], scene);
    } else {
      draw_card(place, pile[i], scene);
    }
  }
}

void TableView::draw_card(Rect place, Card card, const TableScene& scene, bool dimmed,
                          float uncovered) {
  const Rect rect = motion_.towards(card, place);
  card_front(rect, card, dimmed, uncovered);
  ring_if_pointed(rect, card, scene);
}

}  // namespace tric
