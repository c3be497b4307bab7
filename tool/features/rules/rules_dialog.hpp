#pragma once

#include <optional>

#include "engine/rules/rule_set.hpp"

namespace tric {

// The rules and the glossary of one rule set.
class RulesDialog {
 public:
  void open(const RuleSet& rules) { rules_ = rules; }
  // Call in every frame.
  void draw();

 private:
  std::optional<RuleSet> rules_;
  bool glossary_ = false;
};

}  // namespace tric
