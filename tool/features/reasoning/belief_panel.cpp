#include "tool/features/reasoning/belief_panel.hpp"

#include <algorithm>
#include <array>

#include "tool/ui/cards.hpp"
#include "tool/words/bot_words.hpp"

namespace tric {

using namespace ui;

namespace {

// The left opponent's share is always at the left of a cell and darker, and the right one's at the
// right and lighter, so the map reads without colour too.
std::array<Seat, 2> opponents(Seat seat) { return {left_of(seat), right_of(seat)}; }

Colour share_colour(Seat holder, Seat seat) {
  return colour::of(holder).faded(holder == left_of(seat) ? 0.34F : 0.68F);
}

std::optional<Seat> holder(const SeenTable& table, Card card) {
  for (const Seat seat : all_seats) {
    if (table.seats[seat].hand.faces.contains(card)) return seat;
  }
  // Before the call, the caller's other cards lie face down: they are those that are nowhere else.
  const bool face_down =
      table.seats[table.caller].hand.backs > 0 && !table.kitty.faces.contains(card);
  return face_down ? std::optional(table.caller) : std::nullopt;
}

Text odds_words(const CardBelief& belief) {
  std::vector<Text> odds;
  const auto add = [&odds](const Text& place, double chance) {
    if (chance > 0) odds.push_back(make_text("{0} {1}", "", {place, Percent{chance}}));
  };
  for (const Seat seat : all_seats) add(verbatim(seat), belief.held[seat]);
  add(msg("kitty"), belief.kitty);
  add(msg("discards"), belief.discards);
  return odds.empty() ? verbatim("–") : joined(odds, " · ");
}

// A bot need not name the cards that it can see, and they are drawn only if it is wrong about them.
BeliefMap map_of_bot(const Decision& decision, const Beliefs& experts, const PlayerView& view) {
  BeliefMap map{{}, impossible_beliefs(view, decision.beliefs)};
  for (const Guess& guess : decision.beliefs) {
    CardBelief belief{guess.card, guess.held};
    const auto flaw = std::ranges::find(map.impossible, guess.card, &ImpossibleBelief::card);
    if (flaw != map.impossible.end()) belief.evidence.push_back(flaw->why);
    const auto expert = std::ranges::find(experts.cards, guess.card, &CardBelief::card);
    if (expert != experts.cards.end())
      belief.evidence.push_back(msg("The expert: {0}", odds_words(*expert)));
    if (!belief.evidence.empty()) map.cards.push_back(std::move(belief));
  }
  return map;
}

Text belief_words(const CardBelief& belief, const SeenTable& table, const BeliefMap& map) {
  std::vector<Text> lines{make_text("{0}: {1}", "", {belief.card, odds_words(belief)})};
  lines.insert(lines.end(), belief.evidence.begin(), belief.evidence.end());
  if (belief.evidence.empty() && map.evidenced) {
    lines.push_back(msg("Only the sizes of the hands say anything."));
  }
  if (table.viewer.sees_all()) {
    const std::optional<Seat> truth = holder(table, belief.card);
    lines.push_back(truth ? msg("In truth {0} holds it.", *truth)
                          : msg("In truth it is in no hand."));
  }
  if (map.filters) lines.push_back(msg("Click to filter the deals by who holds it."));
  return joined(lines, "\n");
}

void draw_belief(Rect cell, const CardBelief& belief, Seat seat, const SeenTable& table) {
  const auto [left, right] = opponents(seat);
  const auto share = [&cell](double chance) { return cell.w * static_cast<float>(chance); };
  fill(cell, colour::window);
  Rect rest = cell;
  fill(rest.cut_left(share(belief.held[left])), share_colour(left, seat));
  fill(rest.cut_right(share(belief.held[right])), share_colour(right, seat));
  cell_rank(cell, belief.card, colour::white);
  if (!table.viewer.sees_all()) return;
  const std::optional<Seat> truth = holder(table, belief.card);
  const float y = cell.bottom();
  if (truth == left) triangle({cell.x, y - 7}, {cell.x + 7, y}, {cell.x, y}, colour::white);
  if (truth == right) {
    triangle({cell.right(), y - 7}, {cell.right(), y}, {cell.right() - 7, y}, colour::white);
  }
}

std::optional<Card> draw_belief_cells(Rect area, const SeenTable& table, const BeliefMap& map,
                                      Seat seat) {
  CardSet unseen;
  for (const CardBelief& belief : map.cards) unseen.add(belief.card);
  const auto belief_of = [&map](Card card) -> const CardBelief& {
    return *std::ranges::find(map.cards, card, &CardBelief::card);
  };
  // The map is one stop for Tab; Enter then walks over its cards.
  static int walked = 0;
  const auto walked_to = [&] {
    return sorted(unseen)[static_cast<std::size_t>(walked % unseen.size())];
  };
  std::optional<Card> picked;
  // Before the map's own target, so that the cards get the pointer.
  for (const Card card : map.filters ? sorted(unseen) : std::vector<Card>()) {
    const Text label = make_text("{0}: {1}", "", {card, odds_words(belief_of(card))});
    const Control control{
        .label = label, .selected = map.wished.contains(card), .takes_focus = false};
    if (target("belief/" + to_string(card), grid_cell(area, card), control).pressed) picked = card;
  }
  const Touch touch =
      unseen.any() ? target("beliefs", area, {.label = msg("Where the cards may be")}) : Touch{};
  walked = touch.focused ? walked + static_cast<int>(touch.pressed) : 0;
  focus_ring(area, touch);
  if (touch.focused) announce("belief", belief_words(belief_of(walked_to()), table, map));
  const Group group(NodeRole::picture, area, "");
  card_grid(area, unseen, [&](Card card, Rect cell) {
    draw_belief(cell, belief_of(card), seat, table);
    if (std::ranges::count(map.impossible, card, &ImpossibleBelief::card) > 0)
      outline(cell, colour::bad, 2, 2);
    if (map.wished.contains(card)) outline(cell, colour::accent, 2, 2);
    if (!hovering(cell) && !(touch.focused && walked_to() == card)) return;
    outline(cell.inset(-2), colour::white, 3, 2);
    tooltip(cell, belief_words(belief_of(card), table, map));
  });
  return picked;
}

// Gives the decision whose beliefs are to be drawn, or null for the expert's.
const Decision* choose_believer(Flow& flow, const Text& title, const BeliefSources& sources,
                                Believer& whose) {
  std::vector<std::pair<Believer, const Decision*>> offered;
  std::vector<Words> names;
  const auto offer = [&](Believer believer, const Decision* decision, const Text& name) {
    if (believer != Believer::expert && (decision == nullptr || decision->beliefs.empty())) return;
    offered.emplace_back(believer, decision);
    names.emplace_back(name);
  };
  offer(Believer::bot, sources.stored, msg("Bot"));
  offer(Believer::second, sources.second, msg("beliefs|Second"));
  offer(Believer::expert, nullptr, msg("Expert"));
  std::size_t chosen = 0;
  for (std::size_t index = 0; index < offered.size(); ++index) {
    if (offered[index].first == whose) chosen = index;
  }
  if (offered.size() == 1) {
    flow.heading(title);
    return nullptr;
  }
  flow.row([&](Row& row) {
    row.text(msg("Beliefs"), {Font::heading});
    row.spring();
    if (const auto picked = row.choice("beliefs/whose", names, static_cast<int>(chosen)))
      whose = offered.at(static_cast<std::size_t>(*picked)).first;
  });
  return offered[chosen].second;
}

Text verdict_on_beliefs(const Decision& decision, const BeliefSources& sources) {
  if (sources.expert == nullptr || sources.gate.open_match() == nullptr) return {};
  PerSeat<CardSet> hands;
  for (const Seat seat : all_seats)
    hands[seat] = sources.gate.open_match()->round().known_hand(seat).cards;
  return score_words(sources.expert->judge->score(decision.beliefs, hands));
}

}  // namespace

std::optional<Card> draw_belief_map(Flow& flow, const SeenTable& table, const BeliefMap& map,
                                    Seat seat, Height height) {
  std::optional<Card> picked;
  flow.canvas(height, [&](Rect area) { picked = draw_belief_cells(area, table, map, seat); });
  return picked;
}

std::optional<Card> draw_belief_panel(Flow& flow, const BeliefSources& sources, Believer& whose) {
  const SeenTable& table = sources.gate.table();
  const std::optional<Seat> turn = table.viewer == Viewer::nobody() ? std::nullopt : table.turn;
  const Seat seat = table.viewer.seat().value_or(turn.value_or(Seat::south));
  const Decision* bot = choose_believer(
      flow, turn ? msg("Where {0} thinks the cards are", seat) : msg("Unseen cards"), sources,
      whose);
  BeliefMap map;
  if (sources.expert != nullptr) {
    map = bot != nullptr ? map_of_bot(*bot, *sources.expert, *sources.gate.own_view())
                         : BeliefMap{sources.expert->cards};
  }
  map.filters = sources.gate.advises();
  const std::optional<Card> picked = draw_belief_map(flow, table, map, seat);
  if (!turn) return picked;
  const Text score = bot != nullptr ? verdict_on_beliefs(*bot, sources) : Text();
  flow.row([&](Row& row) {
    for (const Seat other : opponents(seat)) {
      const Words name = verbatim(other);
      Rect key = row.take(std::min(width_of(name, Font::small_bold), 120.0F) + 16, 18);
      fill(key.cut_left(10, 4).centred(10, 12), share_colour(other, seat), 2);
      text(key, name, {Font::small_bold, colour::of(other)});
    }
    const Text key = table.viewer.seat()
                         ? msg("Dark: in neither hand. Hover for the evidence.")
                         : msg("The white corner marks who has it. Hover for the evidence.");
    row.text(score.empty() ? key : score, {Font::small, colour::muted});
  });
  if (!map.impossible.empty()) flow.text(map.impossible.front().why, {Font::small, colour::bad});
  return picked;
}

}  // namespace tric
