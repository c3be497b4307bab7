#include "tool/platform/browser/canvas.hpp"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "tool/platform/browser/page.hpp"

namespace tric::browser {
namespace {

void start_renderer() { ImGui_ImplOpenGL3_Init("#version 300 es"); }

}  // namespace

Canvas::Canvas() {
  // The page has made the context already, to see whether it can, and so has chosen the rest.
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
  ImGui::CreateContext();
  start_renderer();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
#if IMGUI_VERSION_NUM < 18700
  std::iota(std::begin(io.KeyMap), std::end(io.KeyMap), 0);
#endif
  io.ClipboardUserData = this;
  io.GetClipboardTextFn = [](void* self) { return static_cast<Canvas*>(self)->clipboard_.c_str(); };
  io.SetClipboardTextFn = [](void* self, const char* text) {
    static_cast<Canvas*>(self)->clipboard_ = text;
    static_cast<Canvas*>(self)->copied_ = true;
  };
}

void Canvas::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) page().call<void>("setTitle", title);
}

void Canvas::fill_screen(bool on) {
  if (std::exchange(fills_screen_, on) != on) page().call<void>("fillScreen", on);
}

Input Canvas::begin_frame(float scale) {
  ImGui_ImplOpenGL3_NewFrame();
  const double time = now();
  ImGui::GetIO().DeltaTime =
      static_cast<float>(std::max(time - std::exchange(last_frame_, time), 1e-4));
  set_display(scale);
  return events.deliver(1 / scale);
}

void Canvas::end_frame() {
  glClearColor(0.078F, 0.09F, 0.11F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  Surface::end_frame();
  if (std::exchange(copied_, false)) page().call<void>("writeClipboard", clipboard_);
}

void Canvas::resize(Pixels pixels, float density) {
  pixels_ = {std::max(pixels.width, 1), std::max(pixels.height, 1)};
  density_ = density;
}

void Canvas::restore() {
  // Making only its objects anew would leave it believing that its buffers have their old sizes.
  ImGui_ImplOpenGL3_Shutdown();
  start_renderer();
}

bool Canvas::press(std::string_view key, bool control, bool shift) {
  static const std::map<std::string_view, Key> named{
      {"ArrowLeft", Key::left}, {"ArrowRight", Key::right},
      {"ArrowUp", Key::up},     {"ArrowDown", Key::down},
      {"PageUp", Key::page_up}, {"PageDown", Key::page_down},
      {"Home", Key::home},      {"End", Key::end},
      {"Tab", Key::tab},        {"Enter", Key::enter},
      {"Escape", Key::escape},  {"Backspace", Key::backspace},
      {"Delete", Key::del},     {"F1", Key::f1},
      {"F2", Key::f2},          {"F3", Key::f3},
      {"F5", Key::f5}};
  KeyPress press{Key::character, 0, control, shift};
  if (const auto found = named.find(key); found != named.end()) {
    press.key = found->second;
  } else if (control && key.size() == 1) {
    press.character = static_cast<unsigned char>(key.front());
  } else {
    return false;
  }
  // A Mac reports no release while Command is down, so none is waited for.
  events.push(EventQueue::Keystroke{press, true});
  events.push(EventQueue::Keystroke{press, false});
  return true;
}

void Canvas::paste(std::string text) {
  clipboard_ = std::move(text);
  press("v", true, false);
}

float Canvas::scale() { return ImGui::GetIO().DisplayFramebufferScale.x; }
bool Canvas::typing() { return ImGui::GetIO().WantTextInput; }
bool Canvas::over_text() { return ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput; }

}  // namespace tric::browser
