#include "tool/page/mirror.hpp"

#include <algorithm>
#include <tuple>

namespace tric::browser {
namespace {

using emscripten::val;

const char* name_of(ui::NodeRole role) {
  switch (role) {
    case ui::NodeRole::text: return "text";
    case ui::NodeRole::heading: return "heading";
    case ui::NodeRole::picture: return "picture";
    case ui::NodeRole::panel: return "panel";
    case ui::NodeRole::dialog: return "dialog";
    case ui::NodeRole::button: return "button";
    case ui::NodeRole::choice: return "choice";
    case ui::NodeRole::checkbox: return "checkbox";
    case ui::NodeRole::menu: return "menu";
    case ui::NodeRole::field: return "field";
    case ui::NodeRole::lines: return "lines";
    case ui::NodeRole::slider: return "slider";
  }
  return "text";
}

auto meaning_of(const ui::Node& node) {
  return std::tie(node.role, node.id, node.label, node.hint, node.value, node.most, node.disabled,
                  node.selected, node.focused, node.needed, node.parent);
}

auto place_of(const ui::Node& node) {
  return std::tie(node.rect.x, node.rect.y, node.rect.w, node.rect.h);
}

val node_for_page(const ui::Node& node, float scale) {
  val made = val::object();
  made.set("role", name_of(node.role));
  made.set("id", node.id);
  made.set("label", node.label);
  made.set("hint", node.hint);
  made.set("value", node.value);
  made.set("most", node.most);
  made.set("disabled", node.disabled);
  made.set("selected", node.selected);
  made.set("focused", node.focused);
  made.set("needed", node.needed);
  made.set("parent", node.parent);
  const ui::Rect& rect = node.rect;
  made.set("place",
           val::array(std::vector{rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale}));
  return made;
}

}  // namespace

val Mirror::news(bool moving, float scale) {
  const ui::Tree& drawn = ui::last_tree();
  if (drawn.announcements.empty() &&
      std::ranges::equal(drawn.nodes, told_, {}, meaning_of, meaning_of) &&
      (moving || std::ranges::equal(drawn.nodes, told_, {}, place_of, place_of))) {
    return val::null();
  }
  told_ = drawn.nodes;
  const ui::Tree spoken = ui::spoken_tree();
  val nodes = val::array();
  for (const ui::Node& node : spoken.nodes) nodes.call<void>("push", node_for_page(node, scale));
  val tree = val::object();
  tree.set("nodes", nodes);
  tree.set("announcements", val::array(spoken.announcements));
  return tree;
}

void Mirror::act(const std::string& kind, const std::string& id, const std::string& value) {
  using Kind = ui::Act::Kind;
  ui::act({kind == "press" ? Kind::press : kind == "focus" ? Kind::focus : Kind::set, id, value});
}

}  // namespace tric::browser
