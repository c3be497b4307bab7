#include "tests/tool/app/headless.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <chrono>
#include <string_view>
#include <thread>
#include <utility>

#include "tool/ui/fonts.hpp"

namespace tric::test {
namespace {

// The kit keeps its fonts for the life of the process, so the context and the clock last as long.
double& window_clock() {
  static double seconds = [] {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    return 0.0;
  }();
  return seconds;
}

}  // namespace

Headless::Headless(const std::filesystem::path& database, const PlayerMaker& maker)
    : app_(database, Language::en, maker) {
  window_clock() += 100;
  ImGui::GetIO().MousePos = {560, 4};
}

void Headless::frame(Input input, double seconds) {
  input.finger = finger_;
  const float scale = app_.scale(pixels_.w, pixels_.h, 1);
  ImGui::GetIO().DisplaySize = {pixels_.w / scale, pixels_.h / scale};
  ImGui::GetIO().DisplayFramebufferScale = {scale, scale};
  if (ui::update_fonts(scale)) ImGui::GetIO().Fonts->Build();
  ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
  const ui::Rect window = ui::begin_frame(input, window_clock() += seconds, true);
  app_.update(input);
  app_.draw(window);
  wait_ = ui::end_frame();
  heard_.insert(ui::last_tree().announcements.begin(), ui::last_tree().announcements.end());
}

// The clock stands still while anything works, so what is drawn does not depend on how long it
// takes.
void Headless::settle() {
  constexpr double longest_pause = 1.5;  // between the computer's moves; a notice stays longer
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(3);
  for (int calm = 0; calm < 2;) {
    REQUIRE(std::chrono::steady_clock::now() < limit);
    workspace().database.settle();
    // The analysis of a step that the play is about to leave is not worth waiting for.
    const LivePlay& play = workspace().session.play;
    const bool passing = play.running() && !play.humans_turn();
    do {
      std::this_thread::sleep_for(std::chrono::microseconds(300));
    } while (!passing && any_work_running());
    const bool paused = wait_ && *wait_ < longest_pause && play.running();
    frame({}, paused ? *wait_ + 1e-6 : 1e-6);
    const bool moving = wait_ == 0.0 || (wait_ && *wait_ < longest_pause && play.running());
    calm = app_.busy() || moving ? 0 : calm + 1;
  }
}

void Headless::press(const KeyPress& key) {
  frame({.press = key}, 0.61);
  settle();
}

void Headless::point_at(ui::Point point) {
  finger_ = false;
  ImGui::GetIO().MousePos = {point.x, point.y};
  frame({}, 0.61);
}

void Headless::tap() {
  for (const bool down : {true, false}) {
    ImGui::GetIO().MouseDown[0] = down;
    frame();
  }
}

void Headless::click(const std::string& id) {
  const std::optional<ui::Rect> rect = find(id);
  REQUIRE_MESSAGE(rect.has_value(), "nothing to click: ", id);
  point_at(rect->centre());
  tap();
  settle();
}

void Headless::use(const std::string& id, bool settling) {
  REQUIRE_MESSAGE(has(id), "nothing to use: ", id);
  ui::act({ui::Act::Kind::press, id});
  frame();
  settling ? settle() : frame();
}

void Headless::resize(ui::Size pixels) {
  pixels_ = pixels;
  settle();
}

void Headless::touch(ui::Point from, ui::Point to, double seconds) {
  finger_ = true;
  const auto put = [this](ui::Point point, bool down, double after) {
    ImGui::GetIO().MousePos = {point.x, point.y};
    ImGui::GetIO().MouseDown[0] = down;
    frame({}, after);
  };
  put(from, false, 0.61);
  put(from, true, 0.01);
  put(from, true, seconds);
  if (from.x != to.x || from.y != to.y) {
    for (const float part : {0.2F, 0.4F, 0.6F, 0.8F, 1.0F})
      put(from + (to - from) * part, true, 0.03);
    put(to, true, 0.3);  // so that it does not glide on
  }
  put(to, false, 0.01);
  frame();
}

void Headless::touch(const std::string& id, double seconds) {
  const std::optional<ui::Rect> rect = find(id);
  REQUIRE_MESSAGE(rect.has_value(), "nothing to touch: ", id);
  touch(rect->centre(), rect->centre(), seconds);
}

bool Headless::has(const std::string& id) {
  return std::ranges::any_of(ui::last_tree().nodes, [&](const ui::Node& node) {
    return node.is_control() && node.id == id;
  });
}

std::optional<ui::Rect> Headless::find(const std::string& id) {
  for (const ui::Target& target : ui::last_targets()) {
    if (target.id == id) return target.rect;
  }
  return std::nullopt;
}

std::string Headless::spoken() {
  std::string all;
  for (const std::string& words : std::exchange(heard_, {})) all += words + '\n';
  for (const ui::Node& node : ui::last_tree().nodes) {
    all += node.id + '|' + node.label + '|' + node.hint + '|' + node.value + '|' +
           std::to_string(node.most) + (node.disabled ? "d" : "") + (node.selected ? "s" : "") +
           (node.focused ? "f" : "") + '\n';
  }
  return all;
}

std::uint64_t Headless::picture() {
  std::uint64_t hash = 0;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int list = 0; list < data.CmdListsCount; ++list) {
    const ImVector<ImDrawVert>& corners = data.CmdLists[list]->VtxBuffer;
    const std::string_view bytes(reinterpret_cast<const char*>(corners.Data),
                                 static_cast<std::size_t>(corners.size_in_bytes()));
    hash = mix_seed(hash, std::hash<std::string_view>()(bytes));
  }
  return hash;
}

}  // namespace tric::test
