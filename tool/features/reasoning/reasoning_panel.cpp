#include "tool/features/reasoning/reasoning_panel.hpp"

#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/ui/widgets.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

struct PanelLink {
  const char* id;
  Text label;
  std::function<void()> run;
};

// In one row or two, cut from the foot of `area`.
void draw_panel_links(Rect& area, const std::vector<PanelLink>& links) {
  const auto width_of_link = [](const PanelLink& entry) {
    return width_of(Words(entry.label).utf8 + " ›", Font::small);
  };
  float width = 0;
  for (const PanelLink& entry : links) width += width_of_link(entry) + 12;
  Rect rows = area.cut_bottom(width - 12 > area.w ? 36 : 18, 2);
  Rect row = rows.cut_top(18);
  for (const PanelLink& entry : links) {
    if (width_of_link(entry) > row.w && rows.h > 0) row = rows.cut_top(18);
    if (link(entry.id, row, entry.label)) entry.run();
  }
}

// The moves trick by trick, as far as they can be read at a glance.
Text line_words(const LikelyLine& line, const SeenTable& table) {
  constexpr std::size_t most_moves = 15;
  std::vector<Text> groups;
  std::vector<Text> group;
  int on_table = table.trick.size;
  for (std::size_t i = 0; i < std::min(line.steps.size(), most_moves); ++i) {
    const Move& move = line.steps[i].move;
    group.push_back(label(move));
    if (move.kind != Move::Kind::play || ++on_table % seat_count == 0) {
      groups.push_back(joined(std::exchange(group, {})));
    }
  }
  if (line.steps.size() > most_moves) groups.push_back(verbatim("…"));
  const Seat seat = *table.turn;
  return msg_n("Likely line, ending with {0} trick: {1}",
               "Likely line, ending with {0} tricks: {1}", line.taken[seat],
               joined(groups, "  ·  "));
}

}  // namespace

Text ReasoningPanel::source(const Decision& decision) const {
  const std::string kind = decision.player.starts_with("expert") ? "expert" : decision.player;
  std::vector<Text> parts{
      msg("{0}, for {1}", labels::kind({kind, ""}), *session_->gate.table().turn)};
  if (decision.deals > 0) parts.push_back(msg_n("{0} deal", "{0} deals", decision.deals));
  return joined(parts, " · ");
}

void ReasoningPanel::draw(Rect area) {
  const Analyst& analyst = *analyst_;
  const Decision* decision = analyst.decision();
  Rect inside = panel(area, msg("Reasoning"), decision != nullptr ? source(*decision) : Text{});
  if (decision == nullptr) return draw_nothing(inside);

  const Gate& gate = session_->gate;
  const SeenTable& table = gate.table();
  draw_links(inside, *decision);
  const LikelyLine* line = analyst.line();
  const Words words = line != nullptr ? line_words(*line, table) : decision->why;
  // The rows get the same room whichever is picked, so that they keep still.
  const float why_height =
      inside.h > 190
          ? std::clamp(paragraph_height(inside.w, decision->why, Font::small), 60.0F, 76.0F)
          : 54;
  const Font font =
      inside.h > 190 && paragraph_height(inside.w, words) <= why_height ? Font::body : Font::small;
  Rect why = inside;
  inside = why.cut_top(std::min(why.h - why_height - 2, candidates_height(*decision) + 8), 2);
  paragraph(why, words, {font});

  const int quota = table.seats[*table.turn].quota;
  Text makes =
      table.contract == Contract::no_tricks ? msg("at most {0}", quota) : msg("makes {0}", quota);
  if (!table.contract) makes = msg("makes it");
  const auto pressed_move =
      draw_candidates(inside, {"candidate", *decision, gate.move_made(), analyst.picked(), makes,
                               table.viewer.sees_all(), analyst.busy()});
  if (pressed_move)
    analyst_.later(&Analyst::pick, pressed_move == analyst.picked() ? std::nullopt : pressed_move);
}

void ReasoningPanel::draw_nothing(Rect area) {
  const Gate& gate = session_->gate;
  const std::optional<Seat> turn = gate.table().turn;
  Text words = msg("Thinking…");
  if (!turn) {
    words = msg("Nobody has a move to make. Step back to see why a card was played.");
  } else if (gate.question_posed()) {
    words = msg("The answer and the other hands are hidden. Choose a move on the table.");
  } else if (gate.viewer().sees(*turn) && !gate.own_view()) {
    words = msg("No advice can be given: {0}.", unknown_view(*turn));
  } else if (!gate.table().sees_mover()) {
    words = msg("This is hidden, as it would show the cards that {0} holds.", *turn);
  } else if (!gate.advises()) {
    words = session_->place.at_present()
                ? msg("Your move. Hint shows what the expert would do with your cards.")
                : msg("The match is still being played. The key I shows what the expert would have "
                      "done, and counts as a hint.");
  } else if (analyst_->failure()) {
    words = *analyst_->failure();
  }
  area.cut_top(8);
  paragraph(area, words, {Font::body, colour::muted}, 10);
  Rect row = area.cut_top(control_height);
  if (gate.question_posed() && button_left("answer", row, msg("Show the answer"))) {
    session_.part(&Session::gate).later(&Gate::end_question);
  }
}

void ReasoningPanel::draw_links(Rect& area, const Decision& decision) {
  const Analyst& analyst = *analyst_;
  const Move move = analyst.picked().value_or(decision.move);
  const std::optional<Move> other =
      analyst.picked() ? analyst.picked() : session_->gate.move_made();
  const auto explain = [&] { coach_.later(&Coach::compare, decision.move, other); };
  if (pressed('w')) explain();
  const std::vector<PanelLink> links{
      {"reasoning/why", msg("Why?"), explain},
      {"play-line", msg("Play out this line"),
       [&] { session_.part(&Session::play).later(&LivePlay::play_out, move); }},
      {"sampled-deals", msg("Sampled deals"), [&] { analyst_.later(&Analyst::imagine, 0); }},
      analyst.thinking_longer() ? PanelLink{"think-longer", msg("Stop thinking"),
                                            [&] { analyst_.later(&Analyst::stop_thinking); }}
                                : PanelLink{"think-longer", msg("Think longer"),
                                            [&] { analyst_.later(&Analyst::think_longer); }},
      {"debug", msg("Debug"), [&] { debug_.open(); }}};
  draw_panel_links(area, links);
}

void ReasoningPanel::draw_second_opinion(Rect area, const std::function<void()>& next_difference) {
  const SecondOpinion& opinion = *opinion_;
  Rect inside = panel(area, msg("Second opinion"),
                      opinion.player() ? player_name(*opinion.player()) : msg("Run again"));
  std::vector<PanelLink> links{{"opinion/both", msg("Side by side"), [&] { debug_.open(); }}};
  if (opinion.player()) links.push_back({"opinion/next", msg("Next difference"), next_difference});
  if (is_outside(opinion.player())) {
    links.push_back({"opinion/restart", msg("Restart the bot"),
                     [&] { opinion_.later(&SecondOpinion::restart_bots); }});
  }
  links.push_back({"opinion/close", msg("Close"), [&] { opinion_.later(&SecondOpinion::end); }});
  draw_panel_links(inside, links);
  const Answer* answer = opinion.answer();
  if (answer != nullptr) {
    text(inside.cut_top(22, 2), opinion_verdict(opinion),
         {Font::bold, opinion.disagrees() || !answer->decision ? colour::warning : colour::good});
    paragraph(inside, version_remark(opinion), {Font::small, colour::warning});
    paragraph(inside, answer->decision ? answer->decision->why : answer->fault, {Font::small});
  } else if (session_->gate.advises()) {
    paragraph(inside, msg("Thinking…"), {Font::body, colour::muted});
  }
}

}  // namespace tric
