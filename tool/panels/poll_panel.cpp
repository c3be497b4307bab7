#include "tool/panels/poll_panel.hpp"

#include <algorithm>

#include "engine/ideas/equal_moves.hpp"
#include "engine/rules/games.hpp"
#include "tool/panels/counting_aid.hpp"
#include "tool/panels/table_view.hpp"
#include "tool/panels/terms.hpp"

namespace tric {

using namespace ui;

namespace {

bool is_polls_answer(const Poll& poll, const Move& move) {
  return poll.answer && are_equal(poll.view, poll.answer->first, move);
}

void draw_votes(Flow& flow, const Poll& poll) {
  if (poll.votes->empty()) return flow.text(msg("Nobody has voted."), {Font::body, colour::muted});
  const std::vector<std::pair<Move, int>> counts = tally(*poll.votes);
  const std::size_t most_lines = flow.roomy() ? 6 : 3;
  List list{.columns = {{}, {.wide = true}, {.align = Align::right}}, .line_height = 24};
  const auto add = [&](const Text& name, int count, Colour ink) {
    const float share = static_cast<float>(count) / static_cast<float>(poll.votes->size());
    const auto bar = [share, ink](Rect cell) {
      fill({cell.x, cell.centre().y - 6, std::max(cell.w * share, 4.0F), 12}, ink, 3);
    };
    list.lines.push_back({.cells = {{name, Font::bold},
                                    {.draw = bar, .width = 30},
                                    {msg_n("{0} vote", "{0} votes", count)}}});
  };
  int others = 0;
  for (const auto& [move, count] : counts) {
    if (list.lines.size() + 1 >= most_lines && counts.size() > most_lines) {
      others += count;
    } else if (is_polls_answer(poll, move)) {
      add(joined({label(move), verbatim("✓")}), count, colour::good);
    } else {
      add(label(move), count, colour::link);
    }
  }
  if (others > 0) add(msg("Other moves"), others, colour::faint);
  flow.list(list);
}

}  // namespace

std::vector<std::pair<Move, int>> tally(std::span<const Move> votes) {
  std::vector<std::pair<Move, int>> counts;
  for (const Move& vote : votes) {
    const auto found = std::ranges::find(counts, vote, &std::pair<Move, int>::first);
    found == counts.end() ? void(counts.emplace_back(vote, 1)) : void(++found->second);
  }
  std::ranges::sort(counts, {}, [](const std::pair<Move, int>& count) {
    return std::pair(-count.second, to_string(count.first));
  });
  return counts;
}

PerSeat<std::string> poll_names(Seat asked) {
  const Naming directions({});
  PerSeat<std::string> names;
  for (int place = 0; place < seat_count; ++place) {
    names[left_of(asked, place)] = say(verbatim(left_of(Seat::south, place)));
  }
  return names;
}

TableScene poll_scene(const Poll& poll) {
  TableScene scene{.table = poll.table, .movable = false, .suggested = poll.own_vote};
  if (poll.answer) scene.suggested = poll.answer->first;
  if (!poll.votes) return scene;
  std::vector<Move> cards;
  for (const Move& vote : *poll.votes) {
    for (const Card card : vote.cards) cards.push_back(Move::play(card));
  }
  for (const auto& [move, count] : tally(cards)) {
    const bool best = poll.answer && poll.answer->first.cards.contains(move.card());
    scene.tags.push_back({move.card(), verbatim(count), best ? colour::good : colour::text});
  }
  return scene;
}

void draw_poll(Flow& flow, const Poll& poll) {
  if (!poll.answer) {
    flow.title(question_of(poll.view));
    announce("poll", question_of(poll.view));
    if (game_of(poll.view.rules) != Game::standard) {
      flow.text(msg("Rules: {0}", label(poll.view.rules)), {Font::body, colour::accent});
    }
  } else {
    const Text best = msg("Best: {0}", label(poll.answer->first));
    flow.title(best, colour::good);
    flow.prose(poll.answer->second);
    announce("poll", joined({best, poll.answer->second}, ". "));
  }
  if (poll.votes) draw_votes(flow, poll);
}

void arrange_poll(Rect area, int question, const Poll& poll, const Flow::Body& cards,
                  const Flow::Body& page) {
  const auto so_far = [&view = poll.view](Flow& flow) {
    if (view.phase == Phase::play) draw_counting_aid(flow, view);
  };
  arrange(area, {table_panel(cards),
                 {.id = "poll/" + std::to_string(question),
                  .name = msg("Ask the class"),
                  .body = page,
                  .need = Need::needed,
                  .wish = {420}},
                 {"so-far", msg("So far"), so_far}});
}

}  // namespace tric
