#include "tool/features/reasoning/reasoning_panel.hpp"

#include "tool/features/reasoning/candidate_table.hpp"
#include "tool/words/bot_words.hpp"
#include "tool/words/deal_words.hpp"
#include "tool/words/labels.hpp"

namespace tric {

using namespace ui;

namespace {

Text likely_line_words(const LikelyLine& line, const SeenTable& table) {
  std::vector<Move> moves;
  moves.reserve(line.steps.size());
  for (const LineStep& step : line.steps) moves.push_back(step.move);
  return msg_n("Likely line, ending with {0} trick: {1}",
               "Likely line, ending with {0} tricks: {1}", line.taken[*table.turn],
               line_words(moves, table.trick.size));
}

// It has its width from the start, so that the table does not shift when the figures come.
FigureColumn spread_column(const Analyst& analyst) {
  return {{msg("tricks"), Align::right, false, 4}, [&analyst](const Move& move) {
            const MoveFigures* figures = analyst.spread(move);
            if (figures == nullptr)
              return List::Cell{.words = "…", .font = Font::small, .width = 34};
            const auto draw = [figures](Rect cell) {
              text(cell, labels::usual_tricks(*figures), {Font::small, colour::text, Align::right});
              if (hovering(cell)) tooltip(cell, trick_chances(*figures));
            };
            return List::Cell{.words = labels::usual_tricks(*figures), .draw = draw, .width = 34};
          }};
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
  const Decision* expert = analyst.expert() != decision ? analyst.expert() : nullptr;
  std::vector<FigureColumn> more;
  if (decision->deals > 0 && decision->player.find("weights=") == std::string::npos) {
    more = {prior_column([&analyst](const Move& move) { return analyst.prior(move); })};
  }
  if (by_the_built_in_search(*decision)) more.push_back(spread_column(analyst));
  if (const auto move = draw_candidates(
          flow, {"candidate", *decision, gate.move_made(), analyst.picked(), makes,
                 table.viewer.sees_all(), analyst.busy(), expert, second(), more})) {
    analyst_.later(&Analyst::pick, move == analyst.picked() ? std::nullopt : move);
  }
  flow.scroll("reasoning/words", 36, [&](Flow& part) { draw_words(part, *decision); });
  flow.foot();
  flow.row([&](Row& row) { draw_links(row, *decision); });
}

void ReasoningPanel::draw_words(Flow& flow, const Decision& decision) const {
  const SeenTable& table = session_->gate.table();
  const LikelyLine* line = analyst_->line();
  const Move move = analyst_->picked().value_or(decision.move);
  const Words words = line != nullptr ? likely_line_words(*line, table) : decision.why;
  const bool alone = decision.line.empty() && decision.columns.empty();
  flow.text(decision.left_out, {Font::small, colour::warning});
  flow.text(words,
            {alone && paragraph_height(flow.width(), words) <= 60 ? Font::body : Font::small});
  if (move == decision.move) flow.text(bot_line(decision, table), {Font::small});
  flow.text(bot_cells(decision, move), {Font::small, colour::muted});
}

const Decision* ReasoningPanel::second() const {
  const Answer* answer = opinion_->answer();
  return answer != nullptr && answer->decision ? &*answer->decision : nullptr;
}

void ReasoningPanel::draw_beliefs(Flow& flow) {
  const Gate& gate = session_->gate;
  const BeliefSources sources{gate, analyst_->beliefs(), gate.stored_decision(), second()};
  if (const std::optional<Card> card = draw_belief_panel(flow, sources, believer_)) {
    open_deals();
    deals_.later(&DealStudy::cycle, *card);
  }
}

std::optional<Move> ReasoningPanel::rival() const {
  return analyst_->picked() ? analyst_->picked() : session_->gate.move_made();
}

void ReasoningPanel::open_deals() const { deals_.later(&DealStudy::open, rival()); }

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
  // A panel with a foot takes the room that is left over, which would else stretch another.
  if (!gate.question_posed()) return flow.canvas({1}, [](Rect) {});
  flow.row([&](Row& row) {
    if (row.button("answer", msg("Show the answer"))) {
      session_.part(&Session::gate).later(&Gate::end_question);
    }
  });
}

void ReasoningPanel::draw_links(Row& row, const Decision& decision) {
  const Analyst& analyst = *analyst_;
  const Move move = analyst.picked().value_or(decision.move);
  if (row.link("reasoning/why", msg("Why?")) || pressed('w')) {
    coach_.later(&Coach::explain, decision, rival());
  }
  if (row.link("play-line", msg("Play out this line"))) {
    session_.part(&Session::play).later(&LivePlay::play_out, move);
  }
  if (row.link("reasoning/deals", msg("Sampled deals"))) open_deals();
  const bool longer = analyst.thinking_longer();
  if (row.link("think-longer", longer ? msg("Stop thinking") : msg("Think longer"))) {
    analyst_.later(longer ? &Analyst::stop_thinking : &Analyst::think_longer);
  }
  if (!debug.shown() && row.link("debug", msg("Debug"))) debug.open();
}

}  // namespace tric
