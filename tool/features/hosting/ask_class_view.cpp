#include "tool/features/hosting/ask_class_view.hpp"

#include <utility>

#include "tool/panels/poll_panel.hpp"

namespace tric {

using namespace ui;

void AskClassView::draw_menu(Row& row) const {
  Menu menu;
  menu.add("table", msg("The position under Table"),
           [asking = asking_] { asking.later(&AskClass::ask_about_table); });
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    menu.add(std::to_string(static_cast<int>(level)), msg("A puzzle: {0}", title(level)),
             [asking = asking_, level] { asking.later(&AskClass::ask_puzzle, level); });
  }
  row.menu("ask", msg("Ask the class"), menu);
}

void AskClassView::draw(Rect area) {
  const ClassQuestion& question = *asking_->question();
  if (std::exchange(shown_, question.id) != question.id) table_ = {};
  const Naming names(poll_names(question.view.seat), question.view.seat);
  const std::vector<Move> votes = votes_in(question);
  Poll poll{question.view, asking_->table()};
  if (question.votes_shown) poll.votes = votes;
  if (question.answer) poll.answer = {question.answer->best, question.answer->why};
  const auto page = [&](Flow& flow) {
    draw_poll(flow, poll);
    if (!question.answer) {
      flow.prose(msg("Votes so far: {0} of {1}", votes.size(), asking_->voters()), colour::accent);
    }
    flow.foot();
    flow.row([this](Row& row) { draw_buttons(row); });
  };
  const auto cards = [&](Flow& flow) { table_.draw(flow, poll_scene(poll)); };
  arrange_poll(area, question.id, poll, cards, page);
}

void AskClassView::draw_buttons(Row& row) const {
  const ClassQuestion& question = *asking_->question();
  if (row.button("ask/end", msg("Close"))) asking_.later(&AskClass::end);
  row.spring();
  // A clicker sends Right.
  const auto goes_on = [&row](const char* id, const Text& words) {
    if (!row.button(id, words, Look::primary) && !pressed(Key::right)) return false;
    press_only_once();
    return true;
  };
  if (asking_->working()) {
    row.text(msg("Thinking…"), {Font::body, colour::muted});
  } else if (!question.votes_shown) {
    if (goes_on("ask/votes", msg("Show the votes"))) asking_.later(&AskClass::show_votes);
  } else if (!question.answer) {
    if (goes_on("ask/answer", msg("Show the answer"))) asking_.later(&AskClass::show_answer);
  } else if (asking_->difficulty() && goes_on("ask/next", msg("Next puzzle"))) {
    asking_.later(&AskClass::ask_puzzle, *asking_->difficulty());
  }
}

}  // namespace tric
