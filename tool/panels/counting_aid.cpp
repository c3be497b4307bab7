#include "tool/panels/counting_aid.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/ideas/card_count.hpp"

namespace tric {

using namespace ui;

namespace {

Text voids_in(Suit suit, const CardCount& count, Seat seat) {
  const bool left = count.has_shown_void(left_of(seat), suit);
  const bool right = count.has_shown_void(right_of(seat), suit);
  if (left && right) return msg("neither has any");
  if (!left && !right) return {};
  return msg("{0} has none", left ? left_of(seat) : right_of(seat));
}

// Trumps first.
std::array<Suit, 4> suits_in_order(const CardCount& count) {
  std::array suits = all_suits;
  std::stable_partition(suits.begin(), suits.end(),
                        [&count](Suit suit) { return count.trump_cards.in(suit).any(); });
  return suits;
}

bool is_trumps(Suit suit, const CardCount& count) { return count.trump_cards.in(suit).any(); }

// "A K 9 4", the highest first. Of a long suit, a run is given by its ends: "A–9 4 2".
std::string ranks_in(CardSet cards) {
  constexpr int most_in_full = 10;
  const auto is_inner = [cards](Card card) {
    return cards.size() > most_in_full && (cards & CardSet::above(card)).any() &&
           (cards & CardSet::below(card)).any() && cards.contains(CardSet::above(card).first()) &&
           cards.contains(CardSet::below(card).last());
  };
  std::string ranks;
  std::string gap;
  for (const Card card : sorted(cards)) {
    if (is_inner(card)) {
      gap = "–";
      continue;
    }
    const std::string name = label(card);
    ranks += std::exchange(gap, " ") + name.substr(0, name.size() - symbol(card.suit()).size());
  }
  return ranks;
}

// The aid for one moment. `corner` is given the heading's row, to cut a control of its own from.
struct CountingAid {
  const PlayerView& view;
  bool with_cards = true;
  std::function<void(Rect&)> corner = [](Rect&) {};
  CardCount count{view};

  static constexpr float whole_height = 126;
  static constexpr float line = 19;

  Text voids() const {
    std::vector<Text> all;
    for (const Suit suit : suits_in_order(count)) {
      const Text shown = voids_in(suit, count, view.seat);
      if (!shown.empty()) all.push_back(joined({verbatim(std::string(symbol(suit))), shown}, " "));
    }
    return joined(all, " · ");
  }

  Text spoken() const {
    std::vector<Text> parts{msg("Cards out")};
    for (const Suit suit : suits_in_order(count)) {
      const CardSet out = count.out.in(suit);
      parts.push_back(joined(
          {make_text("{0} {1}", "", {suit, out.size()}),
           with_cards && out.any() ? verbatim(out) : Text(), voids_in(suit, count, view.seat)},
          ", "));
    }
    return joined(parts, "; ");
  }

  void draw_suit(Rect row, Suit suit, Font font, float gap) const {
    const CardSet out = count.out.in(suit);
    text(row.cut_left(gap + 10), symbol(suit), {font, colour::of(suit)});
    const std::string number = std::to_string(out.size()) + (with_cards && out.any() ? ":" : "");
    text(row.cut_left(gap + 17, gap), number, {font, colour::text, Align::right});
    const Words aside = voids_in(suit, count, view.seat);
    if (font == Font::bold) {
      const float width = width_of(aside, Font::small);
      const float left = row.w - (with_cards ? width_of(ranks_in(out)) : 0) - 8;
      if (width > 0) {
        text(row.cut_right(std::min(width, left), 8), aside, {Font::small, colour::accent});
      }
    }
    if (with_cards) {
      text(row, ranks_in(out), {font == Font::bold ? Font::body : Font::small, colour::of(suit)});
    }
  }

  // Two suits to a line, where each one's cards fit in half of it.
  int brief_lines(float width) const {
    if (!with_cards) return 0;
    const auto fits = [&](Suit suit) {
      return 45 + width_of(ranks_in(count.out.in(suit)), Font::small) <= width / 2;
    };
    return std::ranges::all_of(all_suits, fits) ? 2 : 4;
  }

  void draw_brief(Rect area) const {
    Rect head = area.cut_top(20, 1);
    corner(head);
    const Group group(NodeRole::picture, head, spoken());
    head.cut_left(text(head, msg("Cards out"), {Font::bold}), 10);
    const int lines = brief_lines(area.w);
    const int across = lines == 4 ? 1 : 2;
    const Rect grid = area.cut_top(static_cast<float>(lines) * line);
    int place = 0;
    for (const Suit suit : suits_in_order(count)) {
      const Rect cell = with_cards
                            ? grid.row(place / across, lines, 0).column(place % across, across, 4)
                            : head.column(place, 4, 2);
      ++place;
      if (is_trumps(suit, count)) fill(cell, colour::raised, 5);
      if (with_cards) {
        draw_suit(cell.inset(2, 0), suit, Font::small_bold, 4);
      } else {
        suited_text(cell,
                    std::string(symbol(suit)) + ' ' + std::to_string(count.out.in(suit).size()),
                    {Font::bold, colour::text, Align::centre});
      }
    }
    paragraph(area, voids(), {Font::small, colour::accent});
  }

  void draw_whole(Rect area) const {
    Rect head = area.cut_top(22, 2);
    corner(head);
    const Group group(NodeRole::picture, area, spoken());
    head.cut_left(text(head, msg("Cards out"), {Font::heading}), 10);
    const Words aside = msg("with the four discards");
    if (view.phase == Phase::play && !view.is_position() && view.seat != view.caller &&
        width_of(aside, Font::small) <= head.w) {
      text(head, aside, {Font::small, colour::muted});
    }
    for (const Suit suit : suits_in_order(count)) {
      const Rect row = area.cut_top(24, 2);
      if (is_trumps(suit, count)) fill(row.inset(-6, 0), colour::raised, 5);
      draw_suit(row, suit, Font::bold, 9);
    }
  }

  // A suit's own line needs room for its cards beside who lacks it.
  bool lines_fit(float width) const {
    return std::ranges::all_of(all_suits, [&](Suit suit) {
      return 65 + (with_cards ? width_of(ranks_in(count.out.in(suit))) : 0) +
                 width_of(voids_in(suit, count, view.seat), Font::small) <=
             width;
    });
  }

  void draw(Flow& flow) const {
    const float brief_height = 21 + static_cast<float>(brief_lines(flow.width())) * line +
                               paragraph_height(flow.width(), voids(), Font::small);
    const bool may_be_whole = lines_fit(flow.width());
    flow.canvas({brief_height, may_be_whole ? std::max(whole_height, brief_height) : brief_height},
                [&](Rect area) {
                  if (may_be_whole && area.h >= whole_height - 1) return draw_whole(area);
                  draw_brief(area.centred(area.w, brief_height));
                });
  }
};

// The setting has a word for each learner who has faded it: " 77:1 78:2".
std::string aid_word_start(const Settings& settings) {
  return ' ' + settings[Setting::learner] + ':';
}

}  // namespace

AidShown aid_shown(const Settings& settings) {
  const std::string& words = settings[Setting::counting_aid];
  const std::string start = aid_word_start(settings);
  if (words.find(start + '1') != std::string::npos) return AidShown::counts;
  return words.find(start + '2') != std::string::npos ? AidShown::nothing : AidShown::cards;
}

void fade_aid(Settings& settings) {
  const AidShown shown = aid_shown(settings);
  std::string words = settings[Setting::counting_aid];
  const std::string start = aid_word_start(settings);
  if (shown != AidShown::cards) words.erase(words.find(start), start.size() + 1);
  if (shown != AidShown::nothing) words += start + (shown == AidShown::cards ? '1' : '2');
  settings.set(Setting::counting_aid, words);
}

void draw_counting_aid(Flow& flow, const PlayerView& view) { CountingAid{view}.draw(flow); }

void draw_counting_aid(Flow& flow, const PlayerView& view, ReadOnly<Settings> settings) {
  const AidShown shown = aid_shown(*settings);
  const auto corner = [&](Rect& head) {
    const bool back = shown == AidShown::nothing;
    const Words words = back ? msg("aid|Show") : msg("aid|Fade");
    if (link("count/fade", head.cut_right(width_of(words) + 12, 4), words,
             back ? msg("Brings back the aid to counting")
                  : msg("Shows less, so that you count for yourself"))) {
      settings.later(fade_aid);
    }
  };
  if (shown != AidShown::nothing) {
    return CountingAid{view, shown == AidShown::cards, corner}.draw(flow);
  }
  flow.canvas({21}, [&](Rect head) {
    corner(head);
    text(head, msg("You are counting for yourself."), {Font::small, colour::muted});
  });
}

}  // namespace tric
