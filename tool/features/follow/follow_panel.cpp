#include "tool/features/follow/follow_panel.hpp"

#include <cctype>
#include <string>
#include <utility>

#include "tool/panels/terms.hpp"
#include "tool/ui/cards.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

using Asked = RealRound::Asked;
using Question = RealRound::Question;

bool pressed_letter(char letter) { return pressed(static_cast<char>(std::tolower(letter))); }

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

void FollowPanel::read_keys() {
  const Question question = round().question();
  if (pressed(Key::backspace) || pressed_with_control('z')) undo();
  if ((swapping_ || rank_ || suit_) && pressed(Key::escape)) *this = FollowPanel(follower_);
  if (question.asked == Asked::nothing && !swapping_) return;
  // As people type a list of cards, and the rest of a "10".
  for (const char filler : {' ', ',', ';', '0'}) pressed(filler);
  if (question.asked == Asked::gift && pressed('.')) {
    follower_.later(&Follower::enter, Move::stop());
  }
  for (const Seat seat : all_seats) {
    // S names a suit, and South is never a choice among two receivers that South sees.
    if (seat == RealRound::own_seat || question.asked != Asked::gift) continue;
    if (!pressed(keyword(seat).front())) continue;
    if (question.receivers.contains(seat)) follower_.later(&Follower::choose_receiver, seat);
    if (question.unseen_receivers.contains(seat)) {
      follower_.later(&Follower::enter, Move{Move::Kind::give, {}, seat});
    }
  }
  if (question.asked != Asked::contract || swapping_) return read_card_keys();
  for (const Contract contract : all_contracts) {
    const auto index = static_cast<std::size_t>(contract);
    if (pressed(static_cast<char>('1' + index)) ||
        (has_trumps(contract) && pressed_letter(suit_letters[index]))) {
      follower_.later(&Follower::enter, Move::call(contract));
    }
  }
}

void FollowPanel::read_card_keys() {
  for (int rank = 0; rank < rank_count; ++rank) {
    if (pressed_letter(rank_letters[static_cast<std::size_t>(rank)])) rank_ = rank;
  }
  if (pressed('1')) rank_ = ten;
  for (const Suit suit : all_suits) {
    if (pressed_letter(suit_letters[static_cast<std::size_t>(suit)])) suit_ = suit;
  }
  if (rank_ && suit_) choose(Card(*suit_, *rank_));
}

void FollowPanel::choose(Card card) {
  rank_.reset();
  suit_.reset();
  if (!swapping_) return follower_.later(&Follower::enter, follower_->entry_for(card));
  const std::optional<Card> first = std::exchange(to_swap_, card);
  if (!first) return;
  follower_.later(&Follower::swap_cards, *first, card);
  *this = FollowPanel(follower_);
}

void FollowPanel::undo() {
  if (!rank_ && !suit_ && !swapping_) follower_.later(&Follower::undo);
  *this = FollowPanel(follower_);
}

void FollowPanel::dress(TableScene& scene, SeenTable& table) const {
  const Question question = round().question();
  if (question.asked == Asked::nothing) return;
  scene.prompt = question_words(question);
  // The table keeps a receiver and lifted cards of its own, so those moves are made only here.
  scene.movable = !swapping_ && question.asked >= Asked::contract && question.asked != Asked::gift;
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

void FollowPanel::draw(Rect area, const std::optional<Move>& advised) {
  const Question question = round().question();
  const bool counts = question.wanted > 0 && !swapping_;
  Rect inside =
      panel(area, swapping_ ? msg("Correct a card") : question_words(question),
            counts ? msg("{0} of {1}", question.entered.size(), question.wanted) : Text());
  Rect foot = inside.cut_bottom(control_height, 4);
  const Rect status = inside.cut_bottom(34, 4);
  if (question.asked == Asked::contract && !swapping_) {
    draw_contracts(inside, advised);
  } else {
    draw_pack(inside, advised);
  }
  draw_status(status);

  if (button_right("follow/undo", foot, msg("Undo"),
                   follower_->can_undo() ? Look::plain : Look::disabled,
                   msg("Takes back the last entry (Backspace)"))) {
    undo();
  }
  // In the exchange the row is full.
  if (!round().entries().empty() && question.asked != Asked::gift &&
      button_right("follow/swap", foot, msg("Correct a card"),
                   swapping_ ? Look::selected : Look::quiet,
                   msg("Swaps two cards wherever they were entered, and keeps the rest"))) {
    swapping_ = !swapping_;
    to_swap_.reset();
  }
  if (!swapping_) draw_choices(foot);
}

void FollowPanel::draw_pack(Rect area, const std::optional<Move>& advised) {
  const CardSet entered = swapping_ ? CardSet() : round().question().entered;
  const CardSet open = swapping_ ? CardSet::pack() : follower_->open_cards();
  card_grid(area, CardSet::pack(), [&](Card card, Rect cell) {
    // Tab would need 52 stops, and typing reaches any card with two keys.
    const Touch touch = target("follow/" + to_string(card), cell, false);
    const bool chosen = entered.contains(card) || to_swap_ == card;
    const bool typed = rank_ == card.rank() || suit_ == card.suit();
    const bool lit = chosen || open.contains(card);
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
    entered.contains(card) ? follower_.later(&Follower::take_out, card) : choose(card);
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

void FollowPanel::draw_choices(Rect row) const {
  const Question question = round().question();
  if (question.can_skip && button_left("follow/skip", row, skip_words(question.asked))) {
    follower_.later(&Follower::enter, RealRound::Skip());
  }
  if (question.asked != Asked::gift) return;
  if (button_right("follow/stop", row, msg("No more"), Look::plain, label(Move::stop()))) {
    follower_.later(&Follower::enter, Move::stop());
  }
  const int count = question.receivers.size() + question.unseen_receivers.size();
  int place = 0;
  for (const Seat seat : all_seats) {
    const std::string id = "follow/to/" + std::string(keyword(seat));
    if (question.receivers.contains(seat) &&
        button(id, row.column(place++, count, 6), msg("To: {0}", seat),
               seat == follower_->receiver() ? Look::selected : Look::quiet)) {
      follower_.later(&Follower::choose_receiver, seat);
    }
    if (question.unseen_receivers.contains(seat) &&
        button(id, row.column(place++, count, 6), msg("{0} to {1}", "?", seat), Look::plain,
               msg("{0} gives an unknown card to {1}.", question.seat, seat))) {
      follower_.later(&Follower::enter, Move{Move::Kind::give, {}, seat});
    }
  }
}

void FollowPanel::draw_status(Rect area) const {
  if (swapping_) {
    const Text words = to_swap_ ? msg("Which card should the {0} have been?", *to_swap_)
                                : msg("Which card was entered by mistake?");
    return paragraph(area, words);
  }
  if (const Text& refusal = follower_->refusal(); !refusal.empty()) {
    const Words words = msg("Not possible: {0}.", refusal);
    const Font font = width_of(words, Font::bold) <= area.w ? Font::bold : Font::small;
    return paragraph(area, words, {font, colour::warning});
  }
  paragraph(area, help_words(round().question()), {Font::small, colour::muted});
}

}  // namespace tric
