#include "engine/game/parting.hpp"

#include <algorithm>
#include <utility>

namespace tric {
namespace {

struct RoundMoves {
  int play = 0;
  int first = 0;  // the index of its first move
  PerSeat<CardSet> hands;
  std::vector<std::pair<Seat, Move>> moves;
};
using AlikePlays = std::vector<const RoundMoves*>;

std::optional<RoundMoves> round_moves(const History& history, int play, int round) {
  std::optional<RoundMoves> found;
  Match match(history.setup());
  for (const Step& step : history.line(main_line).steps) {
    const auto* move = std::get_if<Move>(&step);
    if (found && move == nullptr) break;
    if (found) found->moves.emplace_back(*match.turn(), *move);
    match.apply(step);
    if (!found && match.round_number() == round) {
      found = {play, match.steps(), match.round().deal().hands, {}};
    }
  }
  return found;
}

template <typename Key>
std::vector<AlikePlays> split_plays(const AlikePlays& plays, const Key& key) {
  std::vector<AlikePlays> groups;
  for (const RoundMoves* play : plays) {
    auto group = std::ranges::find_if(
        groups, [&](const AlikePlays& each) { return key(*each.front()) == key(*play); });
    if (group == groups.end()) group = groups.emplace(group);
    group->push_back(play);
  }
  return groups;
}

Parting parting_of(const std::vector<AlikePlays>& ways, std::size_t made) {
  Parting parting{.seat = ways.front().front()->moves[made].first};
  for (const AlikePlays& alike : ways) {
    Parting::Way way{.move = alike.front()->moves[made].second};
    for (const RoundMoves* play : alike) {
      way.plays.push_back({play->play, play->first + static_cast<int>(made)});
    }
    parting.ways.push_back(std::move(way));
  }
  return parting;
}

}  // namespace

std::vector<Parting> partings(std::span<const History* const> plays, int round) {
  std::vector<RoundMoves> rounds;
  for (std::size_t play = 0; play < plays.size(); ++play) {
    auto played = round_moves(*plays[play], static_cast<int>(play), round);
    if (played) rounds.push_back(std::move(*played));
  }
  AlikePlays all(rounds.size());
  std::ranges::transform(rounds, all.begin(), [](const RoundMoves& play) { return &play; });

  std::vector<Parting> found;
  auto groups = split_plays(all, [](const RoundMoves& play) { return play.hands; });
  for (std::size_t made = 0; !groups.empty(); ++made) {
    const auto move = [made](const RoundMoves& play) { return play.moves[made].second; };
    const auto question = [&](const RoundMoves& play) {
      return std::pair(play.moves[made].first, move(play).phase());
    };
    for (AlikePlays& group : std::exchange(groups, {})) {
      std::erase_if(group, [made](const RoundMoves* play) { return play->moves.size() == made; });
      for (const AlikePlays& asked : split_plays(group, question)) {
        const std::vector<AlikePlays> ways = split_plays(asked, move);
        if (ways.size() > 1) found.push_back(parting_of(ways, made));
        std::ranges::copy_if(ways, std::back_inserter(groups),
                             [](const AlikePlays& way) { return way.size() > 1; });
      }
    }
  }
  return found;
}

}  // namespace tric
