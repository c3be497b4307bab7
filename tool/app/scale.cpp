#include "tool/app/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tric {
namespace {

constexpr std::array zooms{70, 80, 90, 100, 110, 125, 150, 175, 200};

constexpr ui::Size full_window{1280, 720};
constexpr ui::Size upright_window{960, 720};  // the panels under the table, in two columns
constexpr ui::Size phone{380, 360};
constexpr float phone_on_its_side = 780;  // wide
// No zoom leaves less.
constexpr ui::Size smallest_upright{320, 320};
constexpr ui::Size smallest_on_its_side{712, 400};
constexpr ui::Size slide{1060, 560};
constexpr float widest_phone = 600;
constexpr float highest_phone_on_its_side = 500;
// To shrink further would make the type too small to read, so a screen scrolls instead.
constexpr float least_shrinking = 0.7F;

// In steps, as each new scale rebuilds the fonts.
float scale_to_fit(ui::Size pixels, ui::Size units) {
  return std::floor(std::min(pixels.w / units.w, pixels.h / units.h) * 20 + 1e-3F) / 20;
}

}  // namespace

int zoom_of(const std::string& setting) {
  const auto known = [&setting](int zoom) { return std::to_string(zoom) == setting; };
  const auto found = std::ranges::find_if(zooms, known);
  return found != zooms.end() ? *found : 100;
}

int next_zoom(int zoom, bool larger) {
  const auto index = std::ranges::find(zooms, zoom) - zooms.begin() + (larger ? 1 : -1);
  return index < 0 || index >= std::ssize(zooms) ? zoom : zooms.at(static_cast<std::size_t>(index));
}

float window_scale(ui::Size pixels, float natural, int zoom) {
  ui::Size layout = pixels.h > pixels.w ? upright_window : full_window;
  // An upright layout scrolls anyway, so an on-screen keyboard must not change its scale.
  if (layout.w != full_window.w) layout.h = 1;
  if (pixels.h < highest_phone_on_its_side * natural) layout = {phone_on_its_side, 1};
  if (pixels.w < widest_phone * natural) layout = {phone.w, 1};
  const float usual = std::clamp(scale_to_fit(pixels, layout), least_shrinking * natural, natural);
  const bool on_its_side = pixels.w > std::max(pixels.h, widest_phone * natural);
  const ui::Size smallest = on_its_side ? smallest_on_its_side : smallest_upright;
  const float zoomed = usual * static_cast<float>(zoom) / 100;
  return std::max(0.1F, std::min(zoomed, std::max(usual, scale_to_fit(pixels, smallest))));
}

float presenting_scale(ui::Size pixels, float natural) {
  return std::max(scale_to_fit(pixels, slide), window_scale(pixels, natural, 100) * 0.9F);
}

}  // namespace tric
