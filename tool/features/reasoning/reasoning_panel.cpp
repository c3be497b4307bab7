#include "tool/features/reasoning/reasoning_panel.hpp"

#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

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

void ReasoningPanel::draw(Flow& flow) {
  const Analyst& analyst = *analyst_;
  const Decision* decision = analyst.decision();
  flow.heading(msg("Reasoning"), decision != nullptr ? source(*decision) : Text{});
  if (decision == nullptr) return draw_nothing(flow);

  const Gate& gate = session_->gate;
  const SeenTable& table = gate.table();
  const int quota = table.seats[*table.turn].quota;
  Text makes =
      table.contract == Contract::no_tricks ? msg("at most {0}", quota) : msg("makes {0}", quota);
  if (!table.contract) makes = msg("makes it");
  if (const auto move =
          draw_candidates(flow, {"candidate", *decision, gate.move_made(), analyst.picked(), makes,
                                 table.viewer.sees_all(), analyst.busy()})) {
    analyst_.later(&Analyst::pick, move == analyst.picked() ? std::nullopt : move);
  }
  const LikelyLine* line = analyst.line();
  const Words words = line != nullptr ? line_words(*line, table) : decision->why;
  flow.scroll("reasoning/words", 54, [&](Flow& part) {
    part.text(words, {paragraph_height(part.width(), words) <= 60 ? Font::body : Font::small});
    if (decision->log.empty()) return;
    part.text(msg("Standard error"), {Font::small_bold, colour::muted});
    part.text(decision->log, {Font::small});
  });
  flow.foot();
  flow.row([&](Row& row) { draw_links(row, *decision); });
}

void ReasoningPanel::draw_nothing(Flow& flow) {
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
  flow.text(words, {Font::body, colour::muted});
  flow.foot();
  flow.row([&](Row& row) {
    if (gate.question_posed() && row.button("answer", msg("Show the answer"))) {
      session_.part(&Session::gate).later(&Gate::end_question);
    }
  });
}

void ReasoningPanel::draw_links(Row& row, const Decision& decision) {
  const Analyst& analyst = *analyst_;
  const Move move = analyst.picked().value_or(decision.move);
  const std::optional<Move> other =
      analyst.picked() ? analyst.picked() : session_->gate.move_made();
  if (row.link("reasoning/why", msg("Why?")) || pressed('w')) {
    coach_.later(&Coach::explain, decision, other);
  }
  if (row.link("play-line", msg("Play out this line"))) {
    session_.part(&Session::play).later(&LivePlay::play_out, move);
  }
  if (row.link("sampled-deals", msg("Sampled deals"))) analyst_.later(&Analyst::imagine, 0);
  const bool longer = analyst.thinking_longer();
  if (row.link("think-longer", longer ? msg("Stop thinking") : msg("Think longer"))) {
    analyst_.later(longer ? &Analyst::stop_thinking : &Analyst::think_longer);
  }
  if (row.link("debug", msg("Debug"))) debug_.open();
}

void ReasoningPanel::draw_second_opinion(Flow& flow, const std::function<void()>& next_difference) {
  const SecondOpinion& opinion = *opinion_;
  flow.heading(msg("Second opinion"),
               opinion.player() ? player_name(*opinion.player()) : msg("Run again"));
  if (const Answer* answer = opinion.answer()) {
    flow.text(
        opinion_verdict(opinion),
        {Font::bold, opinion.disagrees() || !answer->decision ? colour::warning : colour::good});
    flow.scroll("opinion/words", 54, [&](Flow& part) {
      part.text(version_remark(opinion), {Font::small, colour::warning});
      part.text(answer->decision ? answer->decision->why : answer->fault, {Font::small});
    });
  } else if (session_->gate.advises()) {
    flow.text(msg("Thinking…"), {Font::body, colour::muted});
  }
  flow.foot();
  flow.row([&](Row& row) {
    if (row.link("opinion/both", msg("Side by side"))) debug_.open();
    if (opinion.player() && row.link("opinion/next", msg("Next difference"))) next_difference();
    if (is_outside(opinion.player()) && row.link("opinion/restart", msg("Restart the bot"))) {
      opinion_.later(&SecondOpinion::restart_bots);
    }
    if (row.link("opinion/close", msg("Close"))) opinion_.later(&SecondOpinion::end);
  });
}

}  // namespace tric
