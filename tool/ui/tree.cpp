#include "tool/ui/tree.hpp"

#include <map>
#include <utility>

#include "tool/ui/frame.hpp"

namespace tric::ui {
namespace {

struct Growth {
  Tree tree;
  Tree last;
  int group = -1;
  int control = -1;      // the last one, while the texts that follow lie in it
  bool gathers = false;  // it came with no label, so those texts make one
  bool needed = false;
  std::string next_name;
  std::map<std::string, std::string> told;
  std::map<std::string, std::string> told_before;

  Node& at(int index) { return tree.nodes[static_cast<std::size_t>(index)]; }
  int add(Node node) {
    node.seen = visible_part(node.rect);
    node.needed = needed;
    if (node.parent < 0) node.parent = group;
    tree.nodes.push_back(std::move(node));
    return static_cast<int>(tree.nodes.size()) - 1;
  }
};

Growth& growth() {
  static Growth state;
  return state;
}

// A sign, such as "×", names nothing.
bool says_something(std::string_view label) {
  return label.size() > 3 ||
         std::ranges::any_of(label, [](char c) { return c >= '0' && c <= 'z'; });
}

}  // namespace

const Tree& last_tree() { return growth().last; }

Tree spoken_tree() {
  Tree spoken;
  std::vector<int> places;
  for (Node node : last_tree().nodes) {
    if (node.parent >= 0) node.parent = places[static_cast<std::size_t>(node.parent)];
    // What lies in one that is left out goes to its parent.
    const bool left_out = node.silent || (node.role == NodeRole::picture && node.label.empty());
    places.push_back(left_out ? node.parent : static_cast<int>(spoken.nodes.size()));
    if (left_out) continue;
    node.label = with_cards_in_words(node.label);
    node.hint = with_cards_in_words(node.hint);
    spoken.nodes.push_back(std::move(node));
  }
  for (const std::string& words : last_tree().announcements) {
    spoken.announcements.push_back(with_cards_in_words(words));
  }
  return spoken;
}

void announce(const std::string& topic, const Words& words) {
  Growth& state = growth();
  if (measuring() || words.utf8.empty()) return;
  if (state.told.emplace(topic, words.utf8).second && state.told_before[topic] != words.utf8) {
    state.tree.announcements.push_back(words.utf8);
  }
}

void name_next(const Words& name) {
  if (takes_input()) growth().next_name = name.utf8;
}

Group::Group(NodeRole role, Rect rect, const Words& label, std::string id)
    : outer_(growth().group) {
  if (!takes_input()) return;
  growth().control = -1;
  growth().group =
      growth().add({.role = role, .id = std::move(id), .label = label.utf8, .rect = rect});
}

Group::~Group() { growth().group = outer_; }

Needed::Needed(bool needed) : outer_(std::exchange(growth().needed, needed)) {}
Needed::~Needed() { growth().needed = outer_; }

void add_control(Node node) {
  Growth& state = growth();
  if (!says_something(node.label) && !node.hint.empty()) node.label = std::exchange(node.hint, {});
  if (!state.next_name.empty()) {
    const bool typed = node.role == NodeRole::field || node.role == NodeRole::lines;
    (typed ? node.hint : node.value) =
        std::exchange(node.label, std::exchange(state.next_name, {}));
  }
  state.gathers = node.label.empty();
  state.control = state.add(std::move(node));
}

void add_text(Rect ink, std::string_view words, bool heading, bool cut) {
  Growth& state = growth();
  if (words.empty() || !takes_input()) return;
  Node node{.role = heading ? NodeRole::heading : NodeRole::text,
            .label = std::string(words),
            .silent = state.group >= 0 && state.at(state.group).role == NodeRole::picture,
            .cut = cut,
            .rect = ink};
  if (state.control >= 0 && state.at(state.control).rect.contains(ink.centre())) {
    node.parent = state.control;
    node.silent = true;
    std::string& label = state.at(state.control).label;
    if (state.gathers) label += (label.empty() ? "" : ", ") + node.label;
  }
  state.add(std::move(node));
}

void finish_tree() {
  Growth& state = growth();
  state.last = std::exchange(state.tree, {});
  state.tree.nodes.reserve(state.last.nodes.size());
  state.told_before = std::exchange(state.told, {});
  state.control = -1;
  state.next_name.clear();
}

}  // namespace tric::ui
