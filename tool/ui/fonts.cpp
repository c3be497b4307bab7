#include "tool/ui/fonts.hpp"

#include <array>
#include <set>
#include <vector>

#include "engine/text/unicode.hpp"
#include "tool/resources/resources.hpp"
#include "tool/ui/frame.hpp"
#include "tool/ui/imgui_compat.hpp"

namespace tric::ui {
namespace {

struct Cut {
  const char* file;
  float size;
};
// In the order of Font.
constexpr std::array<Cut, 9> text_cuts{{{"fonts/regular", 15},
                                        {"fonts/bold", 15},
                                        {"fonts/regular", 17},
                                        {"fonts/bold", 17},
                                        {"fonts/bold", 19},
                                        {"fonts/bold", 24},
                                        {"fonts/regular", 21},
                                        {"fonts/regular", 29},
                                        {"fonts/fixed", 14}}};
constexpr std::array<float, 6> card_sizes{14, 17, 20, 24, 29, 35};

// Drawing only the glyphs in use keeps the start quick.
struct FontSet {
  float scale = 0;
  bool stale = true;
  std::set<char32_t> extra{U'♠', U'♥', U'♦', U'♣', U'−', U'·', U'…', U'›', U'’', U'â', U'�'};
  std::vector<ImWchar> ranges;
  std::array<ImFont*, text_cuts.size()> text{};
  std::array<ImFont*, card_sizes.size()> cards{};
};

FontSet& font_set() {
  static FontSet fonts;
  return fonts;
}

ImFont* add_file(const char* file, float pixels, const ImWchar* ranges, bool merge) {
  const std::string_view bytes = resource(file);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.OversampleH = 2;
#if TRIC_IMGUI_DYNAMIC_FONTS
  static constexpr std::array<ImWchar, 3> suits{0x2660, 0x2667, 0};
  if (!merge && bytes != resource("fonts/symbols")) config.GlyphExcludeRanges = suits.data();
#endif
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), pixels, &config, ranges);
}

// The suits come from the symbol font alone, so that the four match.
ImFont* add_font(const Cut& cut, float scale, const ImWchar* ranges_with_suits_first) {
  const float pixels = TRIC_IMGUI_DYNAMIC_FONTS ? cut.size : cut.size * scale;
  ImFont* font = add_file(cut.file, pixels, ranges_with_suits_first + 2, false);
  add_file("fonts/symbols", pixels, ranges_with_suits_first, true);
#if !TRIC_IMGUI_DYNAMIC_FONTS
  font->Scale = 1 / scale;
#endif
  return font;
}

}  // namespace

bool update_fonts(float scale) {
  FontSet& fonts = font_set();
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if TRIC_IMGUI_DYNAMIC_FONTS  // ImGui tells the scale only to a font that is pushed
  for (ImFont* font : atlas.Fonts) font->CurrentRasterizerDensity = scale;
#endif
  const bool outdated = !TRIC_IMGUI_DYNAMIC_FONTS && (fonts.stale || scale != fonts.scale);
  if (!outdated && !atlas.Fonts.empty()) return false;
  fonts.scale = scale;
  fonts.stale = false;
  fonts.ranges = {0x2660, 0x2667, ' ', '~'};
  for (const char32_t character : fonts.extra) {
    if (character < 0x2660 || character > 0x2667) {
      fonts.ranges.insert(fonts.ranges.end(), 2, static_cast<ImWchar>(character));
    }
  }
  fonts.ranges.push_back(0);
  static constexpr std::array<ImWchar, 13> card_ranges{0x2660, 0x2667, '0', '9', '?', 'A', 'J',
                                                       'K',    'Q',    'Q', ' ', ' ', 0};
  if (!atlas.Fonts.empty()) atlas.Clear();
  for (std::size_t i = 0; i < text_cuts.size(); ++i) {
    fonts.text[i] = add_font(text_cuts[i], scale, fonts.ranges.data());
  }
  for (std::size_t i = 0; i < card_sizes.size(); ++i) {
    fonts.cards[i] = add_font({"fonts/bold", card_sizes[i]}, scale, card_ranges.data());
  }
  return true;
}

void need_glyphs(std::string_view utf8) {
  constexpr std::size_t most_glyphs = 3000;  // more would outgrow the largest texture
  if (std::all_of(utf8.begin(), utf8.end(), [](char c) { return (c & 0x80) == 0; })) return;
  FontSet& fonts = font_set();
  while (!utf8.empty()) {
    const char32_t character = take_character(utf8);
    if (character > '~' && character <= 0xFFFF && fonts.extra.size() < most_glyphs &&
        fonts.extra.insert(character).second) {
      fonts.stale = true;
      redraw_in(0);
    }
  }
}

Face face(Font font) {
  const auto index = static_cast<std::size_t>(font);
  return {font_set().text[index], text_cuts[index].size};
}

Face card_face(float size) {
  std::size_t index = 0;
  while (index + 1 < card_sizes.size() && card_sizes[index + 1] <= size * 1.08F) ++index;
  return {font_set().cards[index], card_sizes[index]};
}

}  // namespace tric::ui
