#include "tool/features/follow/follow_panel.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

using Asked = RealRound::Asked;
using Question = RealRound::Question;

Text question_words(const Question& question) {
  switch (question.asked) {
    case Asked::first_six: return msg("Enter your first six cards");
    case Asked::hand:
      return question.wanted == hand_size ? msg("Enter your 16 cards")
                                          : msg("Enter your other ten cards");
    case Asked::kitty: return msg("Enter the kitty");
    case Asked::discard: return msg("Enter your four discards");
    case Asked::contract: return msg("What does {0} call?", question.seat);
    case Asked::gift: return msg("What does {0} give?", question.seat);
    case Asked::answer: return msg("What does {0} hand back?", question.seat);
    case Asked::play: return msg("What does {0} play?", question.seat);
    case Asked::nothing: break;
  }
  return msg("The round is entered");
}

Text skip_words(Asked asked) {
  if (asked == Asked::first_six) return msg("I don't know which came first");
  return asked == Asked::hand ? msg("I am only watching") : msg("I didn't see it");
}

Text help_words(const Question& question) {
  if (question.asked == Asked::nothing) return msg("The play has shown who held what.");
  if (question.asked == Asked::contract)
    return msg("Click it, or type 1 to 6 or the suit's letter.");
  if (question.asked == Asked::gift && question.receivers.empty()) {
    return msg("You don't see these cards. Enter only that a card was given.");
  }
  if (question.entered.any()) return msg("A second click takes a card out again.");
  return msg("Click a card, or type it: Q H is the queen of hearts.");
}

}  // namespace

void FollowPanel::read_keys() const {
  if (pressed(Key::backspace) || pressed_with_control('z')) follower_.later(&Follower::undo);
  if (follower_->choice().begun() && pressed(Key::escape)) {
    follower_.later(&Follower::set_correcting, false);
  }
  if (!follower_->takes_keys()) return;
  // Whatever the question, as it may be another by the time that the key has its turn. The last few
  // mean nothing: people type them in a list of cards.
  for (const char key : std::string_view("123456789tjqkashdcwe. ,;0")) {
    if (pressed(key)) follower_.later(&Follower::type, key);
  }
}

void FollowPanel::offer(Menu& menu) const {
  if (!follower_->can_revisit()) return;
  menu.add("correct", msg("Correct a card"), [this] { follower_.later(&Follower::revisit); });
}

void FollowPanel::dress(TableScene& scene, SeenTable& table) const {
  const Question question = round().question();
  if (question.asked == Asked::nothing) return;
  scene.prompt = question_words(question);
  // The table keeps a receiver and lifted cards of its own, so those moves are made only here.
  scene.movable =
      !correcting() && question.asked >= Asked::contract && question.asked != Asked::gift;
  if (question.asked == Asked::answer && scene.table.phase != Phase::give_back) {
    scene.movable = false;
  }
  if (question.asked == Asked::discard) scene.pointed |= question.entered;
  // The deal has no first six until all of them are entered.
  if (question.asked == Asked::first_six && table.viewer.sees(question.seat)) {
    const int count = question.entered.size();
    table.seats[question.seat].hand = {question.entered, hand_size - count, first_seen - count};
  }
}

Panel FollowPanel::panel(const std::optional<Move>& advised) {
  const auto body = [this, advised](Flow& flow) {
    const Question question = round().question();
    const bool counts = question.wanted > 0 && !correcting();
    flow.heading(correcting() ? msg("Correct a card") : question_words(question),
                 counts ? msg("{0} of {1}", question.entered.size(), question.wanted) : Text());
    flow.canvas({112}, [&](Rect area) {
      question.asked == Asked::contract && !correcting() ? draw_contracts(area, advised)
                                                         : draw_pack(area, advised);
    });
    // With room for two lines, so that the buttons stay under the pointer.
    const Flow::Body status = [this](Flow& part) { draw_status(part); };
    flow.canvas({std::max(Flow::measure(status, flow.width()).height.wanted, 34.0F)},
                [&](Rect area) { flow_in("follow/status", area, status); });
    flow.row([&](Row& row) {
      if (!correcting()) draw_choices(row);
      row.spring();
      // In the exchange the row is full.
      if (!round().entries().empty() && (question.asked != Asked::gift || correcting()) &&
          row.button("follow/swap", msg("Correct a card"),
                     correcting() ? Look::selected : Look::quiet,
                     msg("Changes a card that was entered by mistake, and keeps the rest"))) {
        follower_.later(&Follower::set_correcting, !correcting());
      }
      if (row.button("follow/undo", msg("Undo"),
                     follower_->can_undo() ? Look::plain : Look::disabled,
                     msg("Takes back the last entry (Backspace)"))) {
        follower_.later(&Follower::undo);
      }
    });
  };
  return {.id = "follow",
          .name = msg("Real game"),
          .body = body,
          .need = Need::needed,
          .wish = {380, 0}};
}

void FollowPanel::draw_pack(Rect area, const std::optional<Move>& advised) {
  const Follower::Choice& choice = follower_->choice();
  const CardSet entered = correcting() ? CardSet() : round().question().entered;
  const CardSet open = correcting() ? CardSet::pack() : follower_->open_cards();
  card_grid(area, CardSet::pack(), [&](Card card, Rect cell) {
    const bool chosen = entered.contains(card) || choice.wrong == card;
    const bool typed = choice.rank == card.rank() || choice.suit == card.suit();
    const bool lit = chosen || open.contains(card);
    // Tab would need 52 stops, and typing reaches any card with two keys.
    const Touch touch = target("follow/" + to_string(card), cell,
                               {.label = lit ? verbatim(card) : msg("Not possible: {0}.", card),
                                .selected = chosen,
                                .takes_focus = false});
    if (lit) fill(cell, chosen ? colour::accent : colour::paper, 4);
    if (lit && (touch.hovered || typed)) fill(cell, colour::link.faded(0.4F), 4);
    const Colour ink = chosen ? colour::ink : colour::on_paper(card.suit());
    text(cell, rank_label(card.rank()),
         {lit ? Font::bold : Font::small, lit ? ink : colour::faint, Align::centre});
    if (chosen) fill(cell.inset(6, 2).cut_bottom(2), colour::ink);
    if (advised && advised->cards.contains(card)) outline(cell.inset(-1), colour::good, 5, 3);
    // A tip on the card just entered would cover the next one.
    if (!touch.hovered && clicked_ == card) clicked_.reset();
    if (touch.hovered && !lit && clicked_ != card) {
      tooltip(cell, msg("Not possible: {0}.", round().refusal(follower_->entry_for(card))));
    }
    if (!touch.pressed) return;
    follower_.later(&Follower::press, card);
    clicked_ = card;
  });
}

void FollowPanel::draw_contracts(Rect area, const std::optional<Move>& advised) const {
  for (const Contract contract : all_contracts) {
    const int index = static_cast<int>(contract);
    const Move call = Move::call(contract);
    const bool open = round().match().legal().contracts.contains(contract);
    const Look look = advised == call ? Look::primary : Look::plain;
    if (button("follow/" + std::string(keyword(contract)),
               area.row(index / 2, 3, 6).column(index % 2, 2, 6), contract_label(contract),
               open ? look : Look::disabled, open ? Text() : round().refusal(call))) {
      follower_.later(&Follower::enter, call);
    }
  }
}

void FollowPanel::draw_choices(Row& row) const {
  const Question question = round().question();
  if (question.can_skip && row.button("follow/skip", skip_words(question.asked))) {
    follower_.later(&Follower::enter, RealRound::Skip());
  }
  if (question.asked != Asked::gift) return;
  for (const Seat seat : all_seats) {
    const std::string id = "follow/to/" + std::string(keyword(seat));
    if (question.receivers.contains(seat) &&
        row.button(id, msg("To: {0}", seat),
                   seat == follower_->receiver() ? Look::selected : Look::quiet)) {
      follower_.later(&Follower::choose_receiver, seat);
    }
    if (question.unseen_receivers.contains(seat) &&
        row.button(id, msg("{0} to {1}", "?", seat), Look::plain,
                   msg("{0} gives an unknown card to {1}.", question.seat, seat))) {
      follower_.later(&Follower::enter, Move{Move::Kind::give, {}, seat});
    }
  }
  if (row.button("follow/stop", msg("No more"), Look::plain, label(Move::stop()))) {
    follower_.later(&Follower::enter, Move::stop());
  }
}

void FollowPanel::draw_status(Flow& flow) const {
  if (const Text& refusal = follower_->refusal(); !refusal.empty()) {
    announce("follow/refusal", msg("Not possible: {0}.", refusal));
    return flow.text(msg("Not possible: {0}.", refusal), {Font::small_bold, colour::warning});
  }
  if (correcting()) {
    const std::optional<Card> wrong = follower_->choice().wrong;
    return flow.text(wrong ? msg("Which card should the {0} have been?", *wrong)
                           : msg("Which card was entered by mistake?"));
  }
  if (follower_->corrections().empty()) {
    return flow.text(help_words(round().question()), {Font::small, colour::muted});
  }
  std::vector<Words> places;
  for (const RealRound::Correction& way : follower_->corrections()) places.emplace_back(way.where);
  flow.row([&](Row& row) {
    row.text(msg("The slip was in:"), {Font::small, colour::muted});
    if (const auto picked =
            row.choice("follow/slip", places, static_cast<int>(follower_->correction_made()))) {
      follower_.later(&Follower::make_correction, static_cast<std::size_t>(*picked));
    }
  });
}

}  // namespace tric
