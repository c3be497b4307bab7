#include "tool/platform/desktop/desktop.hpp"

#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>
#include <sstream>
#include <utility>

#include "engine/text/error.hpp"
#include "tool/platform/desktop/listening.hpp"
#include "tool/platform/desktop/picture.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

constexpr int least_side = 320;

int scaled(int units, float scale) {
  return static_cast<int>(std::lround(static_cast<float>(units) * scale));
}

// A hidden window's own pixels are undefined, and no larger than the screen.
bool draw_off_screen(int width, int height) {
  GLuint frame = 0;
  GLuint colours = 0;
  glGenFramebuffers(1, &frame);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glGenRenderbuffers(1, &colours);
  glBindRenderbuffer(GL_RENDERBUFFER, colours);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND  // Before 3.4, the usual build is for X11 alone.
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return false;
#endif
}

// The one that has this point of the desktop, or else the first.
GLFWmonitor* monitor_at(int x, int y) {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(first, static_cast<std::size_t>(count))) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (x >= left && x < left + mode->width && y >= top && y < top + mode->height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

[[noreturn]] void give_up(const Text& why) {
  glfwTerminate();
  throw Error(why);
}

}  // namespace

std::string WindowShape::remembered() const {
  return std::to_string(width) + ' ' + std::to_string(height) + (maximised ? " maximised" : "");
}

void WindowShape::restore(const std::string& setting) {
  constexpr int most = 16'384;
  std::istringstream words(setting);
  int across = 0;
  int down = 0;
  if (!(words >> across >> down)) return;
  width = std::clamp(across, least_side, most);
  height = std::clamp(down, least_side, most);
  maximised = setting.ends_with(" maximised");
}

Desktop::Desktop(const WindowShape& shape) : shape_(shape) {
#ifdef GLFW_PLATFORM_X11  // from 3.4 on, GLFW tries Wayland first, which complains if it is absent
  if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) != 0) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  }
#endif
  if (glfwInit() == GLFW_FALSE) {
    give_up(shape.hidden
                ? msg("there is no display to draw on: put `xvfb-run` before the command, or use "
                      "`tric show`, which needs none")
                : msg("there is no display for the window: `tric play` and `tric show` work "
                      "without one"));
  }
  create_window();
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    give_up(
        msg("the window needs OpenGL 3.3, which this display lacks: `tric play` and "
            "`tric show` work without it"));
  }
  if (shape.hidden && !draw_off_screen(pixels().width, pixels().height)) {
    give_up(
        msg("OpenGL can't draw a picture of {0} by {1} pixels", pixels().width, pixels().height));
  }
  keep_in_step(true);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window_, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  listen_to(window_, events_);
  if (!shape.hidden) interrupted_ = interrupt_token();
  wake_on_interrupt_.emplace(interrupted_, &Desktop::wake);
}

void Desktop::create_window() {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // a teacher may turn to another monitor
  glfwWindowHint(GLFW_VISIBLE, shape_.hidden ? GLFW_FALSE : GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "tric");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tric");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tric");
#endif
  glfwWindowHint(GLFW_MAXIMIZED, shape_.maximised && !shape_.hidden ? GLFW_TRUE : GLFW_FALSE);

  Pixels room{shape_.width, shape_.height};
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor != nullptr && !shape_.hidden) {
    float density = 1;
    glfwGetMonitorContentScale(monitor, &density, nullptr);
    const float scale = shape_.scale.value_or(density);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    room = {std::min(room.width, scaled(shape_.width, scale)),
            std::min(room.height, scaled(shape_.height, scale))};
    // Wayland takes a size before scaling, and X11 one in pixels.
    if (on_wayland()) room = {scaled(room.width, 1 / density), scaled(room.height, 1 / density)};
  }
  window_ = glfwCreateWindow(room.width, room.height, "tric", nullptr, nullptr);
  if (window_ != nullptr) {
    glfwSetWindowSizeLimits(window_, least_side, least_side, GLFW_DONT_CARE, GLFW_DONT_CARE);
  }
}

Desktop::~Desktop() {
  wake_on_interrupt_.reset();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

bool Desktop::wait(std::optional<double> seconds) {
  if (!events_.empty() || interrupted_.stop_requested() || (seconds && *seconds <= 0)) {
    glfwPollEvents();
  } else if (seconds) {
    glfwWaitEventsTimeout(*seconds);
  } else {
    glfwWaitEvents();
  }
  return !events_.empty();
}

void Desktop::wake() { glfwPostEmptyEvent(); }

bool Desktop::take_close_request() {
  const bool asked = glfwWindowShouldClose(window_) != 0;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return asked || interrupted_.stop_requested();
}

// On Wayland a swap would wait for as long as the window is out of sight. Nothing tears there.
void Desktop::keep_in_step(bool on) {
  if (std::exchange(in_step_, on) != on) glfwSwapInterval(on && !on_wayland() ? 1 : 0);
}

WindowShape Desktop::shape() const {
  if (windowed_) return shape_;
  WindowShape now = shape_;
  now.maximised = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) != 0;
  if (now.maximised || now.hidden) return now;
  float density = 1;
  glfwGetWindowContentScale(window_, &density, nullptr);
  const float scale = shape_.scale.value_or(density);
  now.width = scaled(pixels().width, 1 / scale);
  now.height = scaled(pixels().height, 1 / scale);
  return now;
}

void Desktop::set_title(const std::string& title) {
  if (title != title_) glfwSetWindowTitle(window_, title.c_str());
  title_ = title;
}

void Desktop::fill_screen(bool on) {
  if (shape_.hidden || on == windowed_.has_value()) return;
  if (!on && glfwGetWindowMonitor(window_) == nullptr) {
    glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_TRUE);
    if (!shape_.maximised) glfwRestoreWindow(window_);
  } else if (!on) {
    glfwSetWindowMonitor(window_, nullptr, windowed_->x, windowed_->y, windowed_->width,
                         windowed_->height, GLFW_DONT_CARE);
  }
  if (!on) return windowed_.reset();
  Bounds bounds;
  if (!on_wayland()) glfwGetWindowPos(window_, &bounds.x, &bounds.y);
  glfwGetWindowSize(window_, &bounds.width, &bounds.height);
  GLFWmonitor* monitor = monitor_at(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  if (monitor == nullptr) return;
  shape_ = shape();
  windowed_ = bounds;
  int monitors = 0;
  glfwGetMonitors(&monitors);
  // GLFW must name a monitor to fill, and under Wayland can't tell which the window is on. The
  // compositor can, and maximises it there.
  if (on_wayland() && monitors > 1) {
    glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_FALSE);
    return glfwMaximizeWindow(window_);
  }
  const GLFWvidmode* mode = glfwGetVideoMode(monitor);
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

Desktop::Pixels Desktop::pixels() const {
  const float scale = shape_.scale.value_or(1);
  Pixels size{scaled(shape_.width, scale), scaled(shape_.height, scale)};
  if (!shape_.hidden) glfwGetFramebufferSize(window_, &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

float Desktop::natural_scale() const {
  float density = 1;
  if (!shape_.hidden) glfwGetWindowContentScale(window_, &density, nullptr);
  return shape_.scale.value_or(grown(density));
}

Input Desktop::begin_frame(float scale) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  const ImGuiIO& io = ImGui::GetIO();
  const float window_width = std::max(io.DisplaySize.x, 1.0F);
  set_display(scale);
  return events_.deliver(io.DisplaySize.x / window_width);
}

void Desktop::end_frame() {
  glClearColor(0.078F, 0.09F, 0.11F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  Surface::end_frame();
  if (!shape_.hidden) glfwSwapBuffers(window_);
}

std::string Desktop::png() const {
  Picture picture{pixels().width, pixels().height, {}};
  const auto row = static_cast<std::size_t>(picture.width) * 4;
  picture.rgba.resize(row * static_cast<std::size_t>(picture.height));
  for (int y = 0; y < picture.height; ++y) {  // OpenGL counts rows from the bottom
    glReadPixels(0, picture.height - 1 - y, picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 &picture.rgba[row * static_cast<std::size_t>(y)]);
  }
  return encode_png(picture);
}

}  // namespace tric
