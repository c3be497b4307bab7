// The table as a whole, its names and what lies at its sides.
#include "tool/panels/table_view.hpp"

#include "engine/text/unicode.hpp"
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

// Shorter still: what `own` gained and lost, or else the cards alone, or the seats' initials.
std::string brief_exchange_line(const Exchange& exchange, Seat own) {
  const auto initial = [](Seat seat) { return shortened(say(verbatim(seat)), 4); };
  if (!exchange.gave) return initial(exchange.from) + " → " + initial(exchange.to);
  if (!exchange.got) return label(*exchange.gave) + " → " + initial(exchange.to);
  const bool gave = exchange.to != own;
  return '+' + label(gave ? *exchange.got : *exchange.gave) + " −" +
         label(gave ? *exchange.gave : *exchange.got);
}

// Open or shut, as the hand is.
void draw_eye(Point centre, bool open) {
  const Colour ink = open ? colour::text : colour::felt_text;
  outline(Rect::around(centre, 18, 11), ink, 5.5F, 1.5F);
  disc(centre, 2.8F, ink);
  if (!open) line(centre + Point{-7, 7}, centre + Point{7, -7}, ink, 2);
}

bool can_move(const TableScene& scene) {
  return scene.movable && !scene.picking && scene.table.sees_mover() && scene.table.legal.any();
}

// A player's name and standing, of which the pill shows as much as it has room for.
struct NamePlate {
  Words name;
  Words role;
  Words tricks;
  Words brief;
  Words total;

  NamePlate(const SeenTable& table, Seat seat, const SeenSeat& player)
      : name(verbatim(seat)),
        role(player.role),
        tricks(table.contract == Contract::no_tricks
                   ? msg("tricks: {0}, limit {1}", player.taken, player.quota)
                   : msg("tricks: {0}/{1}", player.taken, player.quota)),
        brief(make_text(table.contract == Contract::no_tricks ? "{0} (≤{1})" : "{0}/{1}", "",
                        {player.taken, player.quota})),
        total(msg_n("{1} pt", "{1} pts", std::abs(player.total), Signed{player.total})) {
    // The call depends on it, and the totals don't show it.
    const int up = player.exchanges_left;
    if (table.phase != Phase::contract || up == 0) return;
    const Text standing = up > 0 ? msg("{0} up", up) : msg("{0} down", -up);
    tricks = make_text("{0}/{1} · {2}", "", {player.taken, player.quota, standing});
    brief = standing;
  }

  float whole_width() const {
    return std::min(width_of(name, Font::heading), 170.0F) + width_of(role, Font::small) +
           width_of(tricks, Font::bold) + width_of(total, Font::small) + 84;
  }

  void draw_in_one_line(Rect rect, bool small) const {
    const Font font = small ? Font::small_bold : Font::heading;
    const Font figures = small ? Font::small_bold : Font::bold;
    const float own = std::min(width_of(name, font), 170.0F) + 8;
    const Words& count = own + width_of(tricks, figures) <= rect.w ? tricks : brief;
    float spare = rect.w - own - width_of(count, figures);
    const auto fits = [&spare](const Words& words) {
      return (spare -= width_of(words, Font::small) + 14) >= 0;
    };
    const bool with_role = fits(role);
    if (fits(total))
      rect.cut_right(text(rect, total, {Font::small, colour::felt_text, Align::right}), 16);
    rect.cut_right(text(rect, count, {figures, colour::text, Align::right}), 6);
    rect.cut_left(text(rect, name, {font}), 8);
    if (with_role) text(rect, role, {Font::small, colour::felt_text});
  }

  void draw_in_two_lines(Rect rect) const {
    const auto line = [](Rect row, const Words& first, const Words& second) {
      if (width_of(first, Font::small_bold) + width_of(second, Font::small) + 4 <= row.w) {
        text(row, second, {Font::small, colour::felt_text, Align::right});
      }
      text(row, first, {Font::small_bold});
    };
    Rect upper = rect.cut_top(rect.h / 2);
    upper.cut_left(15);
    line(upper, name, role);
    line(rect, width_of(tricks, Font::small_bold) <= rect.w ? tricks : brief, total);
  }
};

float sheet_width(float table_width) { return std::min(table_width - 12, 388.0F); }
constexpr Point sheet_margin{20, 12};

}  // namespace

Panel table_panel(Flow::Body body) {
  return {.id = "table",
          .name = msg("Table"),
          .body = std::move(body),
          .spot = Spot::main,
          .wish = {TablePlan::full_width},
          .ground = no_ground};
}

TableAction TableView::draw(Flow& flow, const TableScene& scene) {
  TableAction action;
  const TablePlan::Parts parts = measure(flow.width(), scene, scene.table.turn.has_value());
  flow.canvas(TablePlan::height(flow.width(), scene.table, parts),
              [&](Rect area) { action = draw(area, scene); });
  return action;
}

TablePlan::Parts TableView::measure(float width, const TableScene& scene, bool playing) {
  const float inner = width - 2 * TablePlan::margin(width);
  const auto [words, style] = prompt_in(inner, scene);
  TablePlan::Parts parts{.prompt = paragraph_height(inner, words, style.font),
                         .active = can_move(scene)};
  parts.controls = Row(inner, control_height, [&](Row& row) {
                     draw_bottom_row(row, width, 22, scene);
                   }).height();
  if (!playing && scene.table.result) {
    const auto sheet = [&](Flow& flow) { draw_score_sheet(flow, scene.table, scene.sheet_button); };
    parts.sheet = Flow::measure(sheet, sheet_width(width) - 2 * sheet_margin.x).height.wanted +
                  2 * sheet_margin.y;
  }
  return parts;
}

void TableView::draw_undealt(Rect area, const TableScene& scene) {
  Rect words = area.centred(area.w - 20, 60);
  paragraph(words, msg("No cards have been dealt yet."),
            {Font::large, colour::text, Align::centre});
  if (scene.sheet_button.empty()) return;
  action_.sheet_button =
      button("sheet", area.centred(180, 34).moved(0, 50), scene.sheet_button, Look::primary);
}

void TableView::draw_bottom_row(Row& row, float width, float height, const TableScene& scene) {
  const Seat seat = scene.table.bottom;
  const bool narrow = width < TablePlan::full_width;
  const Needed needed;
  if (scene.left_corner) scene.left_corner(row);
  row.spring();
  // The controls of an imagined deal need the whole of a short row.
  if (!narrow || !scene.imagined) {
    const float whole = NamePlate(scene.table, seat, scene.table.seats[seat]).whole_width() +
                        (scene.turnable ? 26.0F : 0.0F);
    draw_name(row.take_between(narrow ? 110 : 170, narrow ? 190 : whole, height), seat, scene);
    row.spring();
  }
  if (scene.right_corner) scene.right_corner(row);
}

void TableView::draw_sheet(const TableScene& scene, float height) {
  const Rect sheet = plan_.sheet.centred(sheet_width(area_.w), height);
  const Needed needed;
  fill(sheet, colour::panel, 12);
  outline(sheet, colour::control, 12);
  flow_in("score", sheet.inset(sheet_margin.x, sheet_margin.y), [&](Flow& flow) {
    action_.sheet_button = draw_score_sheet(flow, scene.table, scene.sheet_button);
  });
}

TableAction TableView::draw(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  action_ = {};
  notice_change(area, scene);
  fill(area, scene.imagined ? colour::imagined_felt : colour::felt, 12);
  if (!table.dealt()) {
    draw_undealt(area, scene);
    return action_;
  }
  read_typing(scene);

  const bool playing = table.turn || now() < sheet_from_;
  const TablePlan::Parts parts = measure(area.w, scene, playing);
  plan_ = TablePlan(area, table, parts);
  const std::array far{left_of(table.bottom), right_of(table.bottom)};
  draw_hand(table.bottom, scene);
  for (const Seat seat : far) draw_hand(seat, scene);
  for (const Seat seat : far) {
    const float whole =
        NamePlate(table, seat, table.seats[seat]).whole_width() + (scene.turnable ? 26.0F : 0.0F);
    Rect room = plan_.names[seat];
    const float width = std::min(room.w, plan_.narrow ? 220 : whole);
    draw_name(seat == far[0] ? room.cut_left(width) : room.cut_right(width), seat, scene);
  }
  draw_sides(scene);
  if (playing) {
    draw_centre(plan_.centre, scene);
    const auto [words, style] = prompt_in(plan_.prompt.w, scene);
    Rect prompt = plan_.prompt.centred(plan_.prompt.w, parts.prompt);
    paragraph(prompt, words, style);
    if (active_ || scene.imagined) announce("prompt", words);
    if (!table.turn) redraw_in(sheet_from_ - now());
  } else {
    draw_sheet(scene, parts.sheet);
  }
  const Rect bottom = plan_.names[table.bottom];
  const float line = bottom.h > 40 ? control_height : bottom.h;
  const auto controls = [&](Row& row) { draw_bottom_row(row, area.w, line, scene); };
  Row(bottom.w, line, controls).draw({bottom.x, bottom.y}, controls);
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
  active_ = can_move(scene);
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
  // A legal move that the coach stops leaves the table as it is.
  const std::optional<Refusal> refused = scene.table.refusal(move);
  refusal_ = refused ? rule_reference(refused->rule, refused->text) : Text();
}

void TableView::offer_turning(const std::string& part, Rect rect, Seat seat) {
  const Touch touch =
      target(part + '/' + std::string(keyword(seat)), rect,
             {.label = msg("Turn over the hand of {0}", seat), .takes_focus = part == "turn"});
  focus_ring(rect, touch, rect.h / 2);
  if (touch.pressed) action_.turned = seat;
}

void TableView::draw_name(Rect pill, Seat seat, const TableScene& scene) {
  if (measuring()) return;
  const SeenTable& table = scene.table;
  const NamePlate plate(table, seat, table.seats[seat]);
  const Needed optional(false);
  const Group group(NodeRole::picture, pill,
                    plate.name.utf8 + ", " + plate.role.utf8 + ", " + plate.tricks.utf8 + ", " +
                        plate.total.utf8);
  const bool two_lines = plan_.narrow && pill.h >= 34;
  const float rounding = two_lines ? 9 : pill.h / 2;
  fill(pill, colour::felt_dark, rounding);
  if (table.turn == seat) outline(pill, colour::accent, rounding, 2);
  Rect inside = pill.inset(plan_.narrow ? 8 : 12, 2);
  if (scene.turnable) {
    offer_turning("turn", pill, seat);
    draw_eye(inside.cut_right(18, 8).centre(), table.viewer.sees(seat));
  }
  if (two_lines) {
    seat_mark({inside.x + 5, inside.y + inside.h / 4}, seat, 4);
    return plate.draw_in_two_lines(inside);
  }
  seat_mark(inside.cut_left(10, plan_.narrow ? 5 : 8).centre(), seat, plan_.narrow ? 4 : 5);
  plate.draw_in_one_line(inside, plan_.narrow);
}

std::pair<Words, Style> TableView::prompt_in(float width, const TableScene& scene) const {
  const bool refused = !refusal_.empty();
  const Words words = refused ? refusal_ : scene.prompt;
  Style style{refused ? Font::bold : Font::body, refused ? Colour{0xffb3ae} : colour::text,
              Align::centre};
  if (width_of(words, style.font) > width) style.font = refused ? Font::small_bold : Font::small;
  return {words, style};
}

void TableView::draw_sides(const TableScene& scene) {
  const SeenTable& table = scene.table;
  Rect left = plan_.left;
  Rect right = plan_.right;
  if (left.w <= 0) return;
  if (!table.position) {
    const bool secret = table.rules.contains(HouseRule::hidden_kitty);
    Text kitty = secret ? msg("Kitty, shown to the caller") : msg("Kitty, shown to all");
    if (!table.kitty_taken) kitty = msg("Kitty, not yet turned up");
    draw_pile(left, kitty, msg("Kitty"), true, scene);
  }
  if (!table.exchanges.empty()) draw_exchanges(left, table);
  if (right.w <= 0) return;
  if (!table.position) {
    draw_pile(right, msg("Discards: {0}", table.caller), msg("Discards"), false, scene);
  }
  const std::optional<Trick>& last = table.last_trick;
  if (!last) return;
  const Words taken = msg("{0} took {1} {2} {3}", last->winner(*table.contract), (*last)[0],
                          (*last)[1], (*last)[2]);
  const Words caption = msg("Last trick");
  const Group group(NodeRole::picture, right, caption.utf8 + ": " + taken.utf8);
  const float height = paragraph_height(right.w, taken, Font::small);
  if (height + paragraph_height(right.w, caption, Font::small) <= right.h) {
    paragraph(right, caption, {Font::small, colour::felt_text, Align::right});
  }
  if (height <= right.h) paragraph(right, taken, {Font::small, colour::text, Align::right});
}

// The latest, as many as fit. The pointer gets them all, in whole sentences.
void TableView::draw_exchanges(Rect area, const SeenTable& table) const {
  std::vector<Text> sentences;
  sentences.reserve(table.exchanges.size());
  for (const Exchange& exchange : table.exchanges) sentences.push_back(describe(exchange));
  const Words whole = joined(sentences, "\n");
  const Group group(NodeRole::picture, area, whole);
  if (hovering(area)) tooltip(area, whole);
  const auto line = [&area](const Words& words, const Words& brief, Colour ink) {
    const Words& shown = width_of(words, Font::small) <= area.w ? words : brief;
    text(area.cut_top(16), shown, {Font::small, ink});
  };
  if (area.h < 16) return;
  const std::size_t count = table.exchanges.size();
  const std::size_t shown = std::min(count, static_cast<std::size_t>(area.h / 16) - 1);
  line(shown < count && shown > 0 ? msg("Exchange: the last {0} of {1}", shown, count)
                                  : msg("Exchange"),
       msg("Exchange"), colour::felt_text);
  for (std::size_t i = count - shown; i < count; ++i) {
    line(exchange_line(table.exchanges[i]), brief_exchange_line(table.exchanges[i], table.bottom),
         colour::text);
  }
}

void TableView::draw_pile(Rect& area, const Text& caption, const Text& brief, bool is_kitty,
                          const TableScene& scene) {
  const SeenCards& cards = is_kitty ? scene.table.kitty : scene.table.discards;
  Rect row = area.cut_top(19 + plan_.pile_height, plan_.narrow ? 3 : 8);
  const Group group(NodeRole::picture, row, cards_in_words(caption, cards));
  text(row.cut_top(16, 3), width_of(caption, Font::small) <= row.w ? caption : brief,
       {Font::small, colour::felt_text, is_kitty ? Align::left : Align::right});
  const float width = row.h * card_aspect;
  const float gap = plan_.narrow ? 2 : 4;
  if (!is_kitty) row.x = row.right() - 4 * width - 3 * gap;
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
