#include "tool/platform/window/surface.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <chrono>

namespace tric {

void Surface::end_frame() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

void Surface::upload_fonts() {
#if IMGUI_VERSION_NUM < 19200    // later ones upload glyphs as they are needed
  ImGui_ImplOpenGL3_NewFrame();  // or its first call would make a second texture
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

double Surface::now() {
  static const auto start = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// In quarters, as each new scale rebuilds the fonts.
float Surface::grown(float density) const {
  const auto [width, height] = pixels();
  const int quarters =
      std::min(4 * width / usual_size.width, 4 * height / (usual_size.height - 40));
  return std::max(density, static_cast<float>(quarters) / 4);
}

void Surface::set_display(float scale) const {
  const auto [width, height] = pixels();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(width) / scale, static_cast<float>(height) / scale};
  io.DisplayFramebufferScale = {scale, scale};
}

}  // namespace tric
