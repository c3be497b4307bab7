#include "tool/features/reasoning/reasoning_panel.hpp"

#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/panels/terms.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

struct PanelLink {
  const char* id;
  Text label;
  std::function<void()> run;
};

// The moves trick by trick, as far as they can be read at a glance.
Text line_words(const LikelyLine& line, const Match& state) {
  constexpr std::size_t most_moves = 15;
  std::vector<Text> groups;
  std::vector<Text> group;
  int on_table = state.round().trick().size;
  for (std::size_t i = 0; i < std::min(line.steps.size(), most_moves); ++i) {
    const Move& move = line.steps[i].move;
    group.push_back(label(move));
    if (move.kind != Move::Kind::play || ++on_table % seat_count == 0) {
      groups.push_back(joined(std::exchange(group, {})));
    }
  }
  if (line.steps.size() > most_moves) groups.push_back(verbatim("…"));
  const Seat seat = *state.turn();
  return msg_n("Likely line, ending with {0} trick: {1}",
               "Likely line, ending with {0} tricks: {1}", line.taken[seat],
               joined(groups, "  ·  "));
}

}  // namespace

Text ReasoningPanel::source(const Decision& decision) const {
  const std::string_view player = decision.player;
  std::vector<Text> parts{msg("{0}, for {1}", player.starts_with("expert") ? "expert" : player,
                              *bench_.session.state().turn())};
  if (decision.deals > 0) parts.push_back(msg_n("{0} deal", "{0} deals", decision.deals));
  return joined(parts, " · ");
}

void ReasoningPanel::draw(Rect area) {
  Analyst& analyst = bench_.analyst;
  const Decision* decision = bench_.advice_hidden() ? nullptr : analyst.decision();
  Rect inside = panel(area, msg("Reasoning"), decision != nullptr ? source(*decision) : Text{});
  if (decision == nullptr) return draw_nothing(inside);

  const Session& session = bench_.session;
  const Match& state = session.state();
  draw_links(inside, *decision);
  const LikelyLine* line = analyst.line();
  const Words words = line != nullptr ? line_words(*line, state) : decision->why;
  // The rows get the same room whatever the sentence, so that they keep still.
  const Font font =
      inside.h > 190 && paragraph_height(inside.w, words) <= 60 ? Font::body : Font::small;
  const float why_height = inside.h > 190 ? 60 : 54;
  draw_grade(inside);
  Rect why = inside;
  inside = why.cut_top(std::min(why.h - why_height - 2, candidates_height(*decision) + 8), 2);
  paragraph(why, words, {font});

  const Round& round = state.round();
  const int quota = round.quota(*state.turn());
  Text makes =
      round.contract() == Contract::no_tricks ? msg("at most {0}", quota) : msg("makes {0}", quota);
  if (!round.contract()) makes = msg("makes it");
  const auto pressed_move =
      draw_candidates(inside, {"candidate", *decision, session.next_move(), analyst.picked(), makes,
                               !session.seen_as(), analyst.busy()});
  if (pressed_move) analyst.pick(pressed_move == analyst.picked() ? std::nullopt : pressed_move);
}

void ReasoningPanel::draw_nothing(Rect area) {
  const Session& session = bench_.session;
  const std::optional<Seat> turn = session.state().turn();
  Text words = msg("Thinking…");
  if (!turn) {
    words = msg("Nobody has a move to make. Step back to see why a card was played.");
  } else if (bench_.coach.trying()) {
    words = msg("The answer and the other hands are hidden. Choose a move on the table.");
  } else if (!bench_.analyst.may_look()) {
    words = msg("This is hidden, as it would show the cards that {0} holds.", *turn);
  } else if (bench_.advice_hidden()) {
    words = msg("Your move. Hint shows what the expert would do with your cards.");
  } else if (bench_.analyst.failure()) {
    words = *bench_.analyst.failure();
  }
  area.cut_top(8);
  paragraph(area, words, {Font::body, colour::muted}, 10);
  Rect row = area.cut_top(control_height);
  if (bench_.coach.trying() && button_left("answer", row, msg("Show the answer"))) {
    bench_.coach.stop_trying();
  }
}

void ReasoningPanel::draw_grade(Rect& area) {
  const std::optional<Grade> grade = bench_.reviewer.grade_here();
  if (!grade || grade->verdict == Verdict::fine) return;
  const Words again = msg("Try again");
  const Words words = std::string(verdict_mark(grade->verdict)) + ' ' + say(grade_words(*grade));
  const float again_width = width_of(again, Font::small) + 14;
  const float height = paragraph_height(area.w - again_width - 6, words, Font::small_bold);
  Rect row = area.cut_top(std::min(height, 2 * line_height(Font::small_bold)) + 6, 3);
  fill(row.inset(-4, 0), verdict_colour(grade->verdict).faded(0.18F), 5);
  row = row.inset(0, 3);
  Rect end = row.cut_right(again_width, 6);
  paragraph(row, words, {Font::small_bold});
  if (link("try-again", end, again)) bench_.coach.try_again();
}

void ReasoningPanel::draw_links(Rect& area, const Decision& decision) {
  Analyst& analyst = bench_.analyst;
  const Move move = analyst.picked().value_or(decision.move);
  const std::vector<PanelLink> links{
      {"play-line", msg("Play out this line"), [&] { bench_.session.play_out(move); }},
      {"sampled-deals", msg("Sampled deals"), [&] { analyst.imagine(0); }},
      analyst.thinking_longer()
          ? PanelLink{"think-longer", msg("Stop thinking"), [&] { analyst.stop_thinking(); }}
          : PanelLink{"think-longer", msg("Think longer"), [&] { analyst.think_longer(); }},
      {"debug", msg("Debug"), [&] { debug_.open(); }}};
  float width = 0;
  for (const PanelLink& entry : links) width += width_of(entry.label, Font::small) + 22;
  Rect rows = area.cut_bottom(width - 12 > area.w ? 36 : 18, 2);
  Rect row = rows.cut_top(18);
  for (const PanelLink& entry : links) {
    if (width_of(entry.label, Font::small) + 9 > row.w && rows.h > 0) row = rows.cut_top(18);
    if (link(entry.id, row, entry.label)) bench_.notices.attempt(entry.run);
  }
}

void ReasoningPanel::draw_second_opinion(Rect area) {
  SecondOpinion& opinion = bench_.second_opinion;
  Rect inside = panel(area, msg("Second opinion"),
                      opinion.player() ? player_name(*opinion.player()) : msg("Run again"));
  Rect foot = inside.cut_bottom(24, 4);
  const bool closed = button_right("opinion/close", foot, msg("Close"));
  if (button_right("opinion/both", foot, msg("Side by side"))) debug_.open();
  checkbox("opinion/stop", foot, msg("Stop where they differ"), opinion.stops_autoplay,
           msg("Autoplay stops at a move that this player would not have made."));
  const Answer* answer = bench_.coach.trying() ? nullptr : opinion.answer();
  if (answer != nullptr) {
    text(inside.cut_top(22, 2), opinion_verdict(opinion),
         {Font::bold, opinion.disagrees() || !answer->decision ? colour::warning : colour::good});
    paragraph(inside, answer->decision ? answer->decision->why : answer->fault, {Font::small});
  } else if (bench_.analyst.may_look()) {
    paragraph(inside, msg("Thinking…"), {Font::body, colour::muted});
  }
  if (closed) opinion.end();
}

}  // namespace tric
