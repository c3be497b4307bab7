#include "tests/tool/app/layout_check.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>

namespace tric::test {
namespace {

WindowShape& shape_taken() {
  static WindowShape shape;
  return shape;
}

bool is_written(const ui::Node& node) { return node.role <= ui::NodeRole::heading; }

bool has_a_word(const std::string& label) {
  return std::ranges::any_of(label, [](unsigned char c) { return std::isalnum(c) != 0; });
}

// Letters leave the top and the bottom of their line empty.
bool texts_meet(ui::Rect a, ui::Rect b) {
  return std::min(a.right(), b.right()) - std::max(a.x, b.x) > 1.5F &&
         std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > 3.5F;
}

bool lies_outside_its_panel(const ui::Tree& tree, const ui::Node& node) {
  for (int index = node.parent; index >= 0;) {
    const ui::Node& outer = tree.nodes[static_cast<std::size_t>(index)];
    if (outer.role == ui::NodeRole::panel) {
      // A label may straddle the top edge.
      return node.seen.x < outer.rect.x - 1 || node.seen.right() > outer.rect.right() + 1 ||
             node.seen.bottom() > outer.rect.bottom() + 1;
    }
    index = outer.parent;
  }
  return false;
}

// Dear ImGui's triangles, filled one pixel at a time.
class Raster {
 public:
  explicit Raster(ui::Size size)
      : width_(static_cast<int>(size.w)),
        height_(static_cast<int>(size.h)),
        pixels_(static_cast<std::size_t>(width_ * height_), {20, 23, 28}) {
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&atlas_, &atlas_width_, &atlas_height_);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
      const ImDrawList& list = *data.CmdLists[index];
      for (const ImDrawCmd& batch : list.CmdBuffer) {
        const auto corner = [&](unsigned at) {
          return list.VtxBuffer[static_cast<int>(
              batch.VtxOffset + list.IdxBuffer[static_cast<int>(batch.IdxOffset + at)])];
        };
        for (unsigned at = 0; at < batch.ElemCount; at += 3) {
          fill({corner(at), corner(at + 1), corner(at + 2)}, batch.ClipRect,
               data.FramebufferScale.x);
        }
      }
    }
  }

  void write(const std::filesystem::path& file) const {
    std::ofstream out(file, std::ios::binary);
    out << "P6 " << width_ << ' ' << height_ << " 255\n";
    for (const auto& pixel : pixels_) {
      for (const float part : pixel) out.put(static_cast<char>(static_cast<int>(part)));
    }
  }

 private:
  void fill(const std::array<ImDrawVert, 3>& corners, ImVec4 clip, float scale) {
    const ImVec2 a = corners[0].pos;
    const ImVec2 b = corners[1].pos;
    const ImVec2 c = corners[2].pos;
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (std::abs(area) < 1e-6F) return;
    const auto pixel = [scale](float units, int most) {
      return std::clamp(static_cast<int>(std::lround(units * scale)), 0, most);
    };
    const int left = pixel(std::max(std::min({a.x, b.x, c.x}) - 1, clip.x), width_);
    const int right = pixel(std::min(std::max({a.x, b.x, c.x}) + 1, clip.z), width_);
    const int bottom = pixel(std::min(std::max({a.y, b.y, c.y}) + 1, clip.w), height_);
    for (int y = pixel(std::max(std::min({a.y, b.y, c.y}) - 1, clip.y), height_); y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        // Just off the middle, so that a shared edge is filled once.
        const ImVec2 p((static_cast<float>(x) + 0.503F) / scale,
                       (static_cast<float>(y) + 0.507F) / scale);
        const float u = ((b.x - p.x) * (c.y - p.y) - (b.y - p.y) * (c.x - p.x)) / area;
        const float v = ((c.x - p.x) * (a.y - p.y) - (c.y - p.y) * (a.x - p.x)) / area;
        if (u >= 0 && v >= 0 && u + v <= 1) blend(y * width_ + x, corners, {u, v, 1 - u - v});
      }
    }
  }

  void blend(int at, const std::array<ImDrawVert, 3>& corners, const std::array<float, 3>& shares) {
    ImVec2 uv;
    float alpha = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      uv = {uv.x + corners[i].uv.x * shares[i], uv.y + corners[i].uv.y * shares[i]};
      alpha += static_cast<float>(corners[i].col >> 24U) / 255 * shares[i];
    }
    const auto texel = [](float share, int size) {
      return std::clamp(static_cast<int>(share * static_cast<float>(size)), 0, size - 1);
    };
    alpha *= static_cast<float>(
                 atlas_[texel(uv.y, atlas_height_) * atlas_width_ + texel(uv.x, atlas_width_)]) /
             255;
    unsigned colour = corners[0].col;
    for (float& part : pixels_[static_cast<std::size_t>(at)]) {
      part += (static_cast<float>(colour & 255U) - part) * alpha;
      colour >>= 8U;
    }
  }

  int width_;
  int height_;
  std::vector<std::array<float, 3>> pixels_;
  unsigned char* atlas_ = nullptr;
  int atlas_width_ = 0;
  int atlas_height_ = 0;
};

}  // namespace

std::string WindowShape::name() const {
  return std::string(keyword(language)) + '-' + std::to_string(static_cast<int>(pixels.w)) + 'x' +
         std::to_string(static_cast<int>(pixels.h));
}

std::vector<WindowShape> every_shape() {
  const char* wanted = std::getenv("TRIC_SHAPES");
  std::vector<WindowShape> shapes;
  for (const ui::Size pixels : window_sizes) {
    for (const Language language : all_languages) {
      const WindowShape shape{pixels, language};
      if (wanted == nullptr || shape.name().find(wanted) != std::string::npos)
        shapes.push_back(shape);
    }
  }
  REQUIRE_MESSAGE(!shapes.empty(), "TRIC_SHAPES matches no shape");
  return shapes;
}

void take_shape(Headless& window, const WindowShape& shape) {
  shape_taken() = shape;
  window.workspace().language = shape.language;
  window.resize(shape.pixels);
}

std::vector<std::string> layout_faults(const ui::Tree& tree, ui::Rect window) {
  std::vector<std::string> faults;
  std::set<std::string> ids;
  std::vector<const ui::Node*> texts;
  for (const ui::Node& node : tree.nodes) {
    if (!is_written(node) && !node.is_control()) continue;
    const auto fault = [&](const std::string& what) {
      faults.push_back(what + ": " + node.id + " '" + node.label + "'");
    };
    if (node.cut) fault("cut");
    if (node.rect.x < window.x - 1 || node.rect.right() > window.right() + 1 ||
        (node.in_sight() && node.seen.w < node.rect.w - 1)) {
      fault("off the side");
    }
    if (node.needed && node.seen.h < node.rect.h - 2) fault("out of sight");
    if (node.in_sight() && lies_outside_its_panel(tree, node)) fault("outside its panel");
    if (node.is_control() && !has_a_word(node.label)) fault("no label");
    if (node.is_control() && !ids.insert(node.id).second) fault("a second with this id");
    if (!is_written(node) || !node.in_sight()) continue;
    for (const ui::Node* other : texts) {
      if (texts_meet(node.seen, other->seen)) fault("over '" + other->label + "'");
    }
    texts.push_back(&node);
  }
  return faults;
}

void look(const std::string& name) {
  const std::string picture = name + '-' + shape_taken().name();
  REQUIRE_FALSE(ui::last_tree().nodes.empty());
  for (const std::string& fault : layout_faults(ui::last_tree(), ui::window_rect())) {
    FAIL_CHECK(picture, ": ", fault);
  }
  if (const char* folder = std::getenv("TRIC_PICTURES")) {
    Raster(shape_taken().pixels).write(std::filesystem::path(folder) / (picture + ".ppm"));
  }
}

void look_in_every_shape(Headless& window, const std::string& name) {
  for (const WindowShape& shape : every_shape()) {
    take_shape(window, shape);
    look(name);
  }
  take_shape(window, {window_sizes.back()});
}

}  // namespace tric::test
