// The middle of the table: the trick, or the controls of the phases before play.
#include "tool/panels/table_view.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

Text whereabouts(const SeenTable& table) {
  std::vector<Text> parts{table.position ? msg("Position")
                                         : msg("Round {0} of {1}", table.round, table.rounds)};
  if (table.phase >= Phase::play) {
    int trick = table.trick.empty() && table.last_trick ? 0 : 1;
    for (const SeenSeat& seat : table.seats) trick += seat.taken;
    parts.push_back(msg("trick {0}", trick));
  } else {
    parts.push_back(phase_name(table.phase));
  }
  return joined(parts, " · ");
}

Text headline(const SeenTable& table) {
  if (!table.contract) {
    return table.phase == Phase::contract ? msg("{0} calls", table.caller) : msg("No trumps yet");
  }
  if (!has_trumps(*table.contract)) return contract_label(*table.contract);
  return msg("{0:symbol} {0:title} are trumps", trump_suit(*table.contract));
}

void ring_if(bool suggested, Rect rect) {
  if (suggested) outline(rect.inset(-3), colour::accent, 8, 3);
}

}  // namespace

void TableView::draw_centre(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  if (plan_.heading.h < 40) {
    Rect row = plan_.heading;
    const Words where = whereabouts(table);
    const bool both =
        width_of(headline(table), Font::bold) + width_of(where, Font::small) + 8 <= row.w;
    if (both) text(row, where, {Font::small, colour::felt_text});
    suited_text(row, headline(table),
                {Font::bold, colour::text, both ? Align::right : Align::centre});
  } else {
    Rect rows = plan_.heading;
    text(rows.cut_top(16), whereabouts(table), {Font::small, colour::felt_text, Align::centre});
    const bool fits = width_of(headline(table), Font::large) <= rows.w;
    suited_text(rows, headline(table),
                {fits ? Font::large : Font::bold, colour::text, Align::centre});
  }
  const Needed needed(active_);
  switch (table.phase) {
    case Phase::contract: return draw_contracts(area, scene);
    case Phase::exchange:
    case Phase::give_back: return draw_exchange(area, scene);
    case Phase::discard: return draw_discard(area, scene);
    default: return draw_trick(area, scene);
  }
}

void TableView::draw_contracts(Rect area, const TableScene& scene) {
  const ContractSet left = scene.table.legal.contracts;
  const Rect grid = area.centred(std::min(area.w - 8, 290.0F), std::min(area.h - 2, 126.0F));
  const float gap = grid.h < 100 ? 4 : 7;
  const auto id = [](Contract contract) { return "contract/" + std::string(keyword(contract)); };
  if (active_ && !was_active_) focus(id(left.first()));
  for (const Contract contract : all_contracts) {
    const int index = static_cast<int>(contract);
    const Rect rect = grid.row(index / 2, 3, gap).column(index % 2, 2, gap);
    const Move move = Move::call(contract);
    const bool free = left.contains(contract);
    const std::optional<Refusal> refused = free ? std::nullopt : scene.table.refusal(move);
    const Words cause = refused ? rule_reference(refused->rule, refused->text) : Text();
    const Touch touch =
        active_
            ? target(id(contract), rect,
                     {.label = label(move), .hint = cause, .disabled = !free, .takes_focus = free})
            : Touch{};
    fill(rect, free && active_ ? colour::paper : colour::felt_dark, 7);
    if (touch.hovered && free) fill(rect, colour::accent.faded(0.3F), 7);
    Colour ink = has_trumps(contract) ? colour::on_paper(trump_suit(contract)) : colour::ink;
    if (!free || !active_) ink = colour::felt_text.faded(free ? 1 : 0.55F);
    const float width =
        text(rect.inset(4, 0), contract_label(contract), {Font::bold, ink, Align::centre});
    if (!free) fill(rect.centred(width + 8, 1), ink);
    ring_if(scene.suggested == move, rect);
    if (touch.focused) outline(rect.inset(-2), colour::link, 9, 4);
    if (touch.hovered) tooltip(rect, cause);
    if (touch.pressed) attempt(move, scene);
    if (active_ && pressed(static_cast<char>('1' + index))) {
      show_focus();
      attempt(move, scene);
    }
  }
}

void TableView::draw_exchange(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  Rect box = area.centred(area.w, std::min(area.h, 124.0F));
  std::vector<Text> standing;
  for (const Seat seat : all_seats) {
    const int left = table.seats[seat].exchanges_left;
    if (left > 0) standing.push_back(msg("{0} may give {1}", seat, left));
    if (left < 0) standing.push_back(msg("{0} may receive {1}", seat, -left));
  }
  const bool giving = active_ && table.phase == Phase::exchange;
  const float button_height = box.h < 110 ? 27 : 30;
  Rect words = box.cut_top(giving ? box.h - 2 * button_height - 8 : box.h, 3);
  const bool listed = words.h >= static_cast<float>(standing.size()) * line_height(Font::small);
  paragraph(words, joined(standing, listed ? "\n" : " · "),
            {Font::small, colour::felt_text, Align::centre});
  if (!giving) return;

  const Rect receivers = box.cut_top(button_height, 4);
  const Seat giver = *table.turn;
  for (const int side : {0, 1}) {
    const Seat seat = left_of(giver, side + 1);
    const Rect rect =
        receivers.centred(std::min(receivers.w, 300.0F), button_height).column(side, 2, 6);
    const auto refused = table.refusal(Move::give(table.legal.cards.first(), seat));
    Look look = seat == receiver_ ? Look::primary : Look::plain;
    if (refused) look = Look::disabled;
    if (button("receiver/" + std::string(keyword(seat)), rect, msg("Give to: {0}", seat), look,
               refused ? rule_reference(refused->rule, refused->text) : Text{})) {
      receiver_ = seat;
    }
    ring_if(scene.suggested && scene.suggested->kind == Move::Kind::give &&
                scene.suggested->receiver == seat && seat != receiver_,
            rect);
  }
  const Words stop = label(Move::stop());
  const Rect rect = box.centred(std::min(button_width(stop) + 16, box.w), button_height);
  if (button("stop", rect, stop)) attempt(Move::stop(), scene);
  ring_if(scene.suggested == Move::stop(), rect);
}

void TableView::draw_discard(Rect area, const TableScene& scene) {
  if (!active_) return;
  Rect box = area.centred(area.w, 66);
  text(box.cut_top(20, 10), msg("{0} of 4 cards lifted", lifted_.size()),
       {Font::body, colour::felt_text, Align::centre});
  const Words words = msg("Discard");
  if (button("discard", box.centred(button_width(words) + 50, 36), words,
             lifted_.size() == kitty_size ? Look::primary : Look::disabled)) {
    attempt(Move::discard(lifted_), scene);
  }
}

void TableView::draw_trick(Rect area, const TableScene& scene) {
  const SeenTable& table = scene.table;
  const bool taken = table.trick.empty() && table.last_trick;
  const Trick& trick = taken ? *table.last_trick : table.trick;
  const float gap = plan_.narrow ? 5 : 14;
  const float height = std::min({std::clamp(area.h * 0.62F, 66.0F, 120.0F), area.h - 22,
                                 (area.w - 2 * gap) / 3 / card_aspect});
  const float width = height * card_aspect;
  const Group group(NodeRole::picture, area,
                    trick.empty() ? Text() : msg("On the table: {0}", labels::cards_played(trick)));
  for (int place = 0; place < seat_count; ++place) {
    const Seat seat = left_of(trick.leader, place);
    Rect rect{area.centre().x - width / 2, area.y + 4, width, height};
    if (seat == table.bottom)
      rect.y = std::clamp(area.bottom() - height - 19, rect.y, rect.y + height * 0.55F);
    if (seat != table.bottom)
      rect.x += (width + gap) * (seat == left_of(table.bottom) ? -1.0F : 1.0F);
    if (place >= trick.size) {
      if (place == trick.size) card_space(rect);
      continue;
    }
    motion_.appear_from(trick[place], hand_middles_[seat]);
    const Rect drawn = draw_card(rect, trick[place], scene);
    offer_picking(trick[place], rect, scene);
    const Rect under = Rect::around({rect.centre().x, rect.bottom() + 11}, width + 50, 16);
    if (place == trick.best_place(*table.contract) && trick.size > 1) {
      if (!scene.pointed.contains(trick[place])) card_ring(drawn, CardRing::winner);
      text(under, taken ? msg("won") : msg("winning"),
           {Font::small_bold, colour::good, Align::centre});
    } else if (place == 0 && (!plan_.narrow || trick.size == 1)) {
      text(under, msg("led"), {Font::small, colour::felt_text, Align::centre});
    }
  }
}

}  // namespace tric
