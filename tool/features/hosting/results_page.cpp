#include "tool/features/hosting/results_page.hpp"

#include "engine/text/unicode.hpp"
#include "tool/panels/pickers.hpp"

namespace tric {

using namespace ui;

namespace {

Text place_of_fork(const SideBySide::Fork& fork) {
  if (fork.phase == Phase::play) return msg("Trick {0}", fork.trick);
  if (fork.phase == Phase::contract) return msg("The call");
  return fork.phase == Phase::discard ? msg("The discard") : msg("The exchange");
}

}  // namespace

Words sitter_name(const Sitter& sitter, float width) {
  const std::string name = sitter.name.empty() ? say(msg("Computer")) : sitter.name;
  std::string_view end = name;
  while (count_characters(end) > 2) take_character(end);
  std::string fitted = name;
  for (std::size_t length = count_characters(name); length > 4 && width_of(fitted) > width;) {
    fitted = shortened(name, --length - 2).append(end);
  }
  return fitted;
}

void draw_class_results(Flow& flow, ReadOnly<Classroom> classroom) {
  const int round = classroom->results().round;
  if (classroom->rounds_finished() == 0) {
    return flow.text(msg("No round has been finished yet."), {Font::body, colour::muted});
  }
  flow.row([&](Row& row) {
    row.label(msg("Round"));
    if (const std::optional<int> change = stepper(row, "host/round", verbatim(round))) {
      classroom.later(&Classroom::compare_round, round + *change);
    }
  });
  List list{
      .id = "host/results",
      .columns = {{msg("host|Table"), Align::right}, {msg("Contract"), Align::left, false, 1}},
      .least_lines = 3};
  for (const Seat seat : all_seats) {
    list.columns.push_back({"", Align::right});
    list.columns.push_back({verbatim(seat), Align::left, true});
  }
  for (const TableInfo& table : classroom->tables()) {
    if (std::ssize(table.results) < round) continue;
    const RoundResult& result = table.results[static_cast<std::size_t>(round - 1)];
    List::Line& line = list.lines.emplace_back();
    line.cells = {{verbatim(table.number), Font::bold}, {verbatim(result.contract)}};
    for (const Seat seat : all_seats) {
      const int points = result.points[seat];
      line.cells.push_back({verbatim(Signed{points}), Font::bold,
                            points > 0   ? colour::good
                            : points < 0 ? colour::bad
                                         : colour::text});
      line.cells.push_back({sitter_name(*table.players[seat], flow.width() / 5)});
    }
  }
  flow.list(list);
}

void draw_partings(Flow& flow, ReadOnly<Classroom> classroom) {
  const SideBySide& results = classroom->results();
  const Style quiet{Font::body, colour::muted};
  flow.heading(msg("Where the tables parted"));
  if (!results.same_deals) {
    return flow.text(msg("Tick \"Same deals\" before the start to compare the tables' decisions."),
                     quiet);
  }
  if (results.awaited) flow.text(msg("Some tables have yet to finish this round."), quiet);
  if (results.forks.empty() && !results.awaited) {
    flow.text(msg("Every table made the same moves."), quiet);
  }
  if (results.forks.empty()) return;
  flow.text(msg("Each table has the points that the round gave that seat. Press one to see the "
                "decision with all hands."),
            {Font::small, colour::muted});
  for (const SideBySide::Fork& fork : results.forks) {
    flow.box(colour::well, [&](Flow& card) {
      card.row([&](Row& row) {
        row.seat(fork.seat);
        row.text(place_of_fork(fork), quiet);
      });
      for (const SideBySide::Way& way : fork.ways) {
        card.row([&](Row& row) {
          row.text(label(way.move), {Font::bold});
          for (const SideBySide::Taker& taker : way.takers) {
            const std::string id =
                "host/parting/" + std::to_string(taker.table) + '/' + std::to_string(taker.at);
            if (row.link(id, msg("table {0} ({1})", taker.table, Signed{taker.points}))) {
              classroom.later(&Classroom::look_at, taker.table, Classroom::Look::open, taker.at);
            }
          }
        });
      }
    });
  }
}

}  // namespace tric
