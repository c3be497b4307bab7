// A hand on the table, and choosing a card from it by pointer or keyboard.
#include <algorithm>
#include <cctype>
#include <cmath>

#include "tool/panels/table_view.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

std::string card_id(Card card) { return "card/" + to_string(card); }

// The first of `cards` after `current`, going round.
std::optional<Card> next_among(CardSet cards, std::optional<Card> current) {
  const std::vector<Card> order = sorted(cards);
  if (order.empty()) return std::nullopt;
  const auto found = std::find(order.begin(), order.end(), current);
  return found == order.end() || found + 1 == order.end() ? order.front() : *(found + 1);
}

bool typed(char letter) { return pressed(static_cast<char>(std::tolower(letter))); }

enum class TagPlace : std::uint8_t { above, below, on_card };

void draw_tags(const TableScene& scene, Card card, Rect strip, TagPlace where) {
  // Where figures would run together, only the best card keeps its tag.
  const bool roomy = strip.w >= width_of("−0.0", Font::small_bold) + 3;
  for (const CardTag& tag : scene.tags) {
    if (tag.card != card || (!roomy && &tag != &scene.tags.front())) continue;
    Rect rect{strip.x - 2, where == TagPlace::above ? strip.y - 19 : strip.bottom() + 1,
              strip.w + 4, 16};
    if (where == TagPlace::on_card) {
      rect.y -= 19;
      fill(rect.inset(3, 0), colour::ink, 4);
    }
    text(rect, tag.text, {Font::small_bold, tag.colour, Align::centre});
  }
}

// Two bars on the foot of a card, one above the other. Those that hardly differ are drawn faint.
void draw_ledger_line(Rect strip, const LedgerLine& line, const TableScene& scene) {
  const bool with_figures = scene.ledger_figures;
  // With no other move to set beside the best, there is one bar.
  const bool alone = std::ranges::all_of(
      scene.ledger, [](const LedgerLine& each) { return each.after_best == each.after_move; });
  const float ink = !alone && std::abs(line.after_best - line.after_move) < 0.05 ? 0.45F : 1;
  const float height = with_figures ? 15 : 9;
  Rect box = strip.cut_bottom(alone ? height + 5 : 2 * height + 6).inset(1, 1);
  fill(box, colour::ink, 4);
  box = box.inset(2, 1);
  for (const auto& [chance, tone] :
       {std::pair(line.after_best, ledger_best), {line.after_move, ledger_other}}) {
    if (box.h < height) break;
    const Rect row = box.cut_top(height + 1).inset(0, 1);
    fill(row, colour::control, 2);
    fill({row.x, row.y, row.w * static_cast<float>(chance), row.h},
         tone.faded(ink * (with_figures ? 0.7F : 1)), 2);
    if (!with_figures) continue;
    const Words percent = verbatim(Percent{chance});
    const bool fits = width_of(percent, Font::small) <= row.w + 4;
    text(row.inset(-3, 0), fits ? percent : std::to_string(std::lround(100 * chance)),
         {Font::small, ink < 1 ? colour::muted : colour::white, Align::centre});
  }
}

// How many cards of a hand in two rows lie in the first: whole suits, if both rows then hold them.
std::size_t first_row_size(const std::vector<Card>& faces) {
  const std::size_t half = (faces.size() + 1) / 2;
  for (std::size_t size = half; size <= std::max(half, TablePlan::most_in_a_row); ++size) {
    for (const std::size_t cut : {size, faces.size() - size}) {
      if (cut > 0 && cut < faces.size() && faces[cut - 1].suit() != faces[cut].suit()) return cut;
    }
  }
  return half;
}

}  // namespace

Text TableView::cards_in_words(const Text& whose, const SeenCards& cards) {
  std::vector<Text> parts;
  for (const Card card : sorted(cards.faces)) parts.push_back(verbatim(card));
  if (cards.backs > 0) {
    parts.push_back(msg_n("{0} card face down", "{0} cards face down", cards.backs));
  }
  return joined({whose, joined(parts, ", ")}, ": ");
}

void TableView::draw_hand(Seat seat, const TableScene& scene) {
  const SeenCards& hand = scene.table.seats[seat].hand;
  const std::vector<Card> faces = sorted(hand.faces);
  const TablePlan::Hand& room = plan_.hands[seat];
  Rect rest = room.area;
  Rect taken = room.area;
  const Group group(NodeRole::picture, rest, cards_in_words(msg("The hand of {0}", seat), hand));
  if (room.area.h > room.card_height && faces.size() >= TablePlan::most_in_a_row) {
    const std::size_t first = first_row_size(faces);
    draw_row({rest.x, rest.y, rest.w, room.card_height}, seat, std::span(faces).first(first), 0,
             scene);
    draw_row(rest.cut_bottom(room.card_height), seat, std::span(faces).subspan(first), hand.backs,
             scene);
  } else {
    const float height = seat == scene.table.bottom
                             ? std::max(room.card_height, std::min(rest.h - 12, 96.0F))
                             : room.card_height;
    taken = draw_row(rest.centred(rest.w, height), seat, faces, hand.backs, scene);
  }
  if (scene.turnable && !(active_ && scene.table.turn == seat)) offer_turning("hand", taken, seat);
}

Rect TableView::draw_row(Rect row, Seat seat, std::span<const Card> faces, int backs,
                         const TableScene& scene) {
  const SeenTable& table = scene.table;
  const bool near = seat == table.bottom;
  const float width = row.h * card_aspect;
  // Backs have nothing to read, so beside faces they lie closer.
  const float back_share = faces.empty() ? 1 : 0.3F;
  const float places = static_cast<float>(faces.size()) + static_cast<float>(backs) * back_share -
                       (backs > 0 ? back_share : 1);
  const float widest = near ? (plan_.narrow ? 1.06F : 0.8F) : 0.72F;
  const float step = std::min((row.w - width) / std::max(places, 1.0F), width * widest);
  const float spare = row.w - width - step * places;
  Rect place{row.x, row.y, width, row.h};
  if (seat != left_of(table.bottom)) place.x += near ? spare / 2 : spare;
  hand_middles_[seat] = place.moved(step * places / 2, 0);
  const Rect taken{place.x, row.y, row.w - spare, row.h};

  const LegalMoves& legal = table.legal;
  const bool choosing = table.turn == seat && legal.cards.any() && scene.lights_legal;
  for (const Card card : faces) {
    const bool lit = choosing && legal.cards.contains(card);
    const bool raised =
        legal.phase == Phase::discard ? lifted_.contains(card) : lit && legal.phase == Phase::play;
    const float lift = (legal.phase == Phase::discard ? 14.0F : 9.0F) * (plan_.narrow ? 0.6F : 1);
    Rect drawn = place.moved(0, raised ? (near ? -lift : -6) : 0);
    const Rect strip{drawn.x, drawn.y, card == faces.back() ? width : std::min(step, width),
                     drawn.h};
    if (choosing && active_) touch_card(card, strip, drawn, scene);
    const float uncovered = (backs > 0 ? std::min(step, width) : strip.w) / width;
    drawn = draw_card(drawn, card, scene, choosing && !lit, uncovered);
    offer_picking(card, strip, scene);
    if (using_keyboard() && active_ && focused_id() == card_id(card)) {
      card_ring(drawn, CardRing::focus, uncovered);
    }
    const auto line = std::ranges::find(scene.ledger, card, &LedgerLine::card);
    if (line != scene.ledger.end()) {
      draw_ledger_line({drawn.x, drawn.y, std::min(step, width), drawn.h}, *line, scene);
    }
    if (table.turn == seat && plan_.narrow) {
      draw_tags(scene, card, {drawn.x, drawn.y, std::min(step, width), drawn.h}, TagPlace::on_card);
    } else if (table.turn == seat) {
      draw_tags(scene, card, {strip.x, near ? strip.y : row.y, step, strip.h},
                near ? TagPlace::above : TagPlace::below);
    }
    place.x += step;
  }
  for (int i = 0; i < backs; ++i) {
    i < table.seats[seat].hand.unknown ? card_unknown(place) : card_back(place);
    place.x += step * back_share;
  }
  return taken;
}

void TableView::offer_picking(Card card, Rect rect, const TableScene& scene, bool reminder) {
  if (!scene.picking) return;
  const Touch touch = target((reminder ? "pick/kitty/" : "pick/") + to_string(card), rect,
                             {.label = card_name(card), .selected = scene.pointed.contains(card)});
  if (touch.hovered) fill(rect, colour::accent.faded(0.25F), 4);
  if (touch.focused) card_ring(rect, CardRing::focus);
  if (touch.pressed) action_.picked = card;
}

Move TableView::move_with(Card card, Phase phase) const {
  if (phase == Phase::exchange) return Move::give(card, receiver_);
  return phase == Phase::give_back ? Move::give_back(card) : Move::play(card);
}

void TableView::touch_card(Card card, Rect strip, Rect& place, const TableScene& scene) {
  const LegalMoves& legal = scene.table.legal;
  const bool allowed = legal.cards.contains(card);
  // Tab passes over a dimmed card, but typing its name reaches it.
  const Move move = move_with(card, legal.phase);
  const std::optional<Refusal> refused = allowed ? std::nullopt : scene.table.refusal(move);
  const Words cause = refused ? rule_reference(refused->rule, refused->text) : Text();
  const Needed needed;
  const Touch touch =
      target(card_id(card), strip,
             {.role = legal.phase == Phase::discard ? NodeRole::checkbox : NodeRole::button,
              .label = card_name(card),
              .hint = cause,
              .disabled = !allowed,
              .selected = lifted_.contains(card),
              .takes_focus = allowed || focused_id() == card_id(card)});
  if (touch.focused || touch.pressed) focused_card_ = card;
  if (touch.noticed() && allowed) place.y -= 4;
  if (legal.phase != Phase::discard) {
    if (touch.pressed) attempt(move, scene);
    if (touch.pressed) refused_card_ = card;  // its rule is now on the line that a tip would cover
    if (touch.noticed() && refused_card_ != card) tooltip(place, cause);
  } else if (touch.pressed && (lifted_.contains(card) || lifted_.size() < kitty_size)) {
    lifted_ ^= CardSet::of(card);
    refusal_ = {};
    if (lifted_.size() == kitty_size) focus("discard");
  } else if (touch.pressed) {
    refusal_ = rule_reference(7, msg("four cards are lifted: put one back first"));
  }
}

void TableView::read_typing(const TableScene& scene) {
  const LegalMoves& legal = scene.table.legal;
  if (!active_ || legal.cards.empty()) return;
  const CardSet hand = scene.table.seats[*scene.table.turn].hand.faces;
  // The focus comes to the hand with the turn, unless the user has moved it to another control.
  if (!was_active_) {
    focused_card_.reset();
    const std::string_view at = focused_id();
    if (at.empty() || at.starts_with("card/") || at.starts_with("contract/") || at == "discard" ||
        at == "stop" || at == "sheet") {
      focus(card_id(sorted(legal.cards).front()));
    }
  }
  std::optional<Card> wanted;
  for (int rank = 0; rank < rank_count; ++rank) {
    if (!typed(rank_letters[static_cast<std::size_t>(rank)]) && !(rank == ten && typed('1')))
      continue;
    CardSet same;
    for (const Suit suit : all_suits) same |= hand & CardSet::of(Card(suit, rank));
    wanted = next_among((same & legal.cards).any() ? same & legal.cards : same, focused_card_);
  }
  for (const Suit suit : all_suits) {
    if (!typed(suit_letters[static_cast<std::size_t>(suit)])) continue;
    // After a rank, a suit completes the card's name. Alone, it walks along the suit.
    const Card named(suit, focused_card_.value_or(Card()).rank());
    const bool completes = rank_typed_ && focused_card_ && hand.contains(named);
    wanted = completes ? named : next_among(hand.in(suit), focused_card_);
    rank_typed_ = false;
    if (wanted) focused_card_ = wanted;
    if (wanted) focus(card_id(*wanted));
    return show_focus();
  }
  if (!wanted) return;
  rank_typed_ = true;
  focused_card_ = wanted;
  focus(card_id(*wanted));
  show_focus();
}

}  // namespace tric
