#pragma once

#include <array>
#include <cstdint>

#include "engine/cards/card.hpp"
#include "engine/cards/seat.hpp"

namespace tric::ui {

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float factor) const { return {rgb, alpha * factor}; }
};

namespace colour {
inline constexpr Colour window{0x14171c};
inline constexpr Colour panel{0x1d2129};
inline constexpr Colour well{0x252a34};     // a cell or a row within a panel
inline constexpr Colour raised{0x2f3642};   // a selected one
inline constexpr Colour control{0x3a4350};  // a button
inline constexpr Colour felt{0x17493b};
inline constexpr Colour felt_dark{0x0f3128};
inline constexpr Colour imagined_felt{0x27395c};
inline constexpr Colour felt_text{0xa9c9bd};
inline constexpr Colour text{0xeef1f5};
inline constexpr Colour muted{0x97a1b1};
inline constexpr Colour faint{0x5d6675};
inline constexpr Colour ink{0x171a20};  // text on a light ground
inline constexpr Colour paper{0xfdfcf8};
inline constexpr Colour accent{0xf4c14f};
inline constexpr Colour link{0x6db3fb};
inline constexpr Colour good{0x58c48c};
inline constexpr Colour warning{0xf59e42};
inline constexpr Colour bad{0xf2665f};
inline constexpr Colour white{0xffffff};
inline constexpr Colour black{0x000000};

constexpr Colour of(Seat seat) { return PerSeat<Colour>{{accent, link, Colour{0xd99af2}}}[seat]; }
// On a dark ground.
constexpr Colour of(Suit suit) {
  return std::array{text, Colour{0xff7d82}, Colour{0x74b0ff},
                    Colour{0x6fd69a}}[static_cast<std::size_t>(suit)];
}
constexpr Colour on_paper(Suit suit) {
  return std::array{ink, Colour{0xc62833}, Colour{0x1d5fc4},
                    Colour{0x1b7a43}}[static_cast<std::size_t>(suit)];
}
}  // namespace colour

enum class Font : std::uint8_t {
  small,
  small_bold,
  body,
  bold,
  heading,
  large,
  reading,
  display,
  fixed
};
enum class Align : std::uint8_t { left, centre, right };

struct Style {
  Font font = Font::body;
  Colour colour = colour::text;
  Align align = Align::left;
};

inline constexpr float panel_gap = 10;
inline constexpr float control_height = 28;

}  // namespace tric::ui
