#pragma once

#include <optional>
#include <vector>

#include "engine/game/match.hpp"
#include "tool/session/background.hpp"

namespace tric {

// What each move is worth at one moment, worked out in the background and put into lines: by the
// solver in the play, and by the expert before it. They always belong to the moment last given.
class LabValues {
 public:
  void set(const std::optional<Match>& match);
  // Starts the work if `wanted`, and fetches its results.
  void update(bool wanted);

  bool busy() const { return due_ || work_.busy(); }
  std::vector<Text> lines() const;

 private:
  std::optional<Match> match_;
  bool due_ = false;
  Background<std::vector<Text>> work_;
};

}  // namespace tric
