#include "tool/session/drills.hpp"

#include <algorithm>
#include <charconv>

#include "engine/study/drill.hpp"

namespace tric {
namespace {

constexpr std::string_view drill_prefix = "drill/";

}  // namespace

std::optional<DrillName> DrillName::parse(std::string_view text) {
  DrillName name;
  const char* const end = text.data() + text.size();
  const char* const slash = std::from_chars(text.data(), end, name.stage).ptr;
  if (slash == end || std::from_chars(slash + 1, end, name.seed).ec != std::errc() ||
      name.stage < 1 || name.stage > drill_stages) {
    return std::nullopt;
  }
  return name;
}

std::string DrillName::text() const { return std::to_string(stage) + '/' + std::to_string(seed); }

std::string DrillName::key(std::size_t question) const {
  return std::string(drill_prefix) + text() + '/' + std::to_string(question);
}

bool is_drill_answer(const Attempt& attempt) { return attempt.puzzle.starts_with(drill_prefix); }

std::optional<bool> drill_answer(std::span<const Attempt> log, const DrillName& name,
                                 std::size_t question) {
  const auto first = std::ranges::find(log, name.key(question), &Attempt::puzzle);
  return first == log.end() ? std::nullopt : std::optional(first->solved);
}

Score drill_score(std::span<const Attempt> log, const DrillName& name) {
  Score score;
  for (std::size_t question = 0; question < drill_questions; ++question) {
    const std::optional<bool> right = drill_answer(log, name, question);
    score.asked += right ? 1 : 0;
    score.right += right.value_or(false) ? 1 : 0;
  }
  return score;
}

int drill_stage(std::span<const Attempt> log) {
  for (auto attempt = log.rbegin(); attempt != log.rend(); ++attempt) {
    if (!is_drill_answer(*attempt)) continue;
    const auto name =
        DrillName::parse(std::string_view(attempt->puzzle).substr(drill_prefix.size()));
    const Score score = name ? drill_score(log, *name) : Score();
    if (score.asked < drill_questions) continue;
    const int misses = score.asked - score.right;
    return std::clamp(name->stage + (misses == 0 ? 1 : 0) - (misses > 2 ? 1 : 0), 1, drill_stages);
  }
  return 1;
}

}  // namespace tric
