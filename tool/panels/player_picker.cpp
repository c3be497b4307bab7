#include "tool/panels/player_picker.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "tool/platform/host.hpp"

namespace tric {

using namespace ui;
using Kind = PlayerSpec::Kind;

namespace {

Text kind_name(Kind kind) {
  switch (kind) {
    case Kind::human: return msg("Human");
    case Kind::random: return msg("Random");
    case Kind::novice: return msg("Novice");
    case Kind::pupil: return msg("Pupil");
    case Kind::policy: return msg("Policy");
    case Kind::club: return msg("Club player");
    case Kind::expert: return msg("Expert");
    default: return msg("Outside bot");
  }
}

Text kind_description(Kind kind) {
  switch (kind) {
    case Kind::human: return msg("Plays at this window");
    case Kind::random: return msg("Makes any legal move");
    case Kind::novice: return msg("Follows the four tips");
    case Kind::pupil: return msg("Plays by the lessons' ideas");
    case Kind::policy: return msg("The expert's first guess, with no search");
    default: return msg("Quick, and can be beaten");
  }
}

}  // namespace

Text player_name(const PlayerSpec& player) {
  const bool plain = player.kind != Kind::outside && !player.ms && !player.effort;
  return plain ? kind_name(player.kind) : verbatim(to_string(player));
}

PlayerPicker::PlayerPicker(const PlayerSpec& player)
    : kind_(player.kind), command_(player.command) {
  if (player.ms || player.effort)
    options_ = to_string(player).substr(to_string(player).find(':') + 1);
}

bool PlayerPicker::draw(const std::string& id, Row& row, bool with_human) {
  std::vector kinds{Kind::random, Kind::novice, Kind::pupil,
                    Kind::club,   Kind::policy, Kind::expert};
  if (host().runs_programs()) kinds.push_back(Kind::outside);
  if (with_human) kinds.insert(kinds.begin(), Kind::human);
  std::vector<Words> names;
  names.reserve(kinds.size());
  for (const Kind kind : kinds) names.emplace_back(kind_name(kind));
  const auto chosen = static_cast<int>(std::ranges::find(kinds, kind_) - kinds.begin());
  if (const auto picked =
          menu(id + "/kind", row.take(std::max(menu_width(kind_name(kind_)), 140.0F)),
               kind_name(kind_), names, chosen)) {
    kind_ = kinds[static_cast<std::size_t>(*picked)];
  }
  if (kind_ == Kind::outside) {
    return row.field(id + "/command", command_, msg("Program and arguments")).entered;
  }
  if (kind_ == Kind::expert) {
    return row.field(id + "/options", options_, msg("Optional, such as ms=500"), 40).entered;
  }
  row.text(kind_description(kind_), {Font::small, colour::muted});
  return false;
}

PlayerSpec PlayerPicker::player() const {
  if (kind_ == Kind::outside) return parse_player("cmd:" + command_);
  const std::string options(trimmed(options_));
  return kind_ == Kind::expert && !options.empty() ? parse_player("expert:" + options)
                                                   : PlayerSpec{kind_};
}

}  // namespace tric
