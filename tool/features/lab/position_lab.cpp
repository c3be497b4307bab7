#include "tool/features/lab/position_lab.hpp"

#include <utility>

#include "engine/notation/words.hpp"

namespace tric {
namespace {

constexpr std::size_t most_undos = 200;

// Either house rule of the play changes both the mask and the values here.
PositionDraft opening_position() {
  PositionDraft draft;
  draft.set_contract(Contract::hearts);
  draft.set_leader(Seat::west);
  draft.type_hand(Seat::south, "TS 4S KH 5H AD 8D");
  draft.type_hand(Seat::west, "JS 7S 9H 4H 3H 9C");
  draft.type_hand(Seat::east, "AS KS 6S AH JH TD");
  draft.play(parse_card("9C"));
  draft.play(parse_card("JH"));
  return draft;
}

}  // namespace

PositionLab::PositionLab() : draft_(opening_position()) { refresh(); }

void PositionLab::edit(const std::function<void(PositionDraft&)>& change) {
  PositionDraft changed = draft_;
  change(changed);
  if (changed == draft_) return;
  if (changed.rules() != draft_.rules()) toggled_.reset();
  for (const HouseRule rule : all_house_rules) {
    RuleSet flipped = draft_.rules();
    flipped.toggle(rule);
    if (flipped == changed.rules() && changed.position() == draft_.position()) toggled_ = rule;
  }
  if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
  earlier_.push_back(std::exchange(draft_, std::move(changed)));
  refresh();
}

void PositionLab::toggle(HouseRule rule) {
  edit([rule](PositionDraft& draft) { draft.toggle(rule); });
}

void PositionLab::undo() {
  if (earlier_.empty()) return;
  if (earlier_.back().rules() != draft_.rules()) toggled_.reset();
  draft_ = std::move(earlier_.back());
  earlier_.pop_back();
  refresh();
}

CardPlay PositionLab::play_before() const {
  CardPlay play = match_->round().card_play();
  if (toggled_) play.rules.toggle(*toggled_);
  return play;
}

CardSet PositionLab::legal_before() const { return match_ ? play_before().legal() : CardSet(); }

void PositionLab::refresh() {
  match_ = draft_.match();
  values_.cancel();
  if (!match_ || match_->phase() != Phase::play) return;
  const bool compare = toggled_ && acts_in_play(*toggled_);
  values_.start([now = match_->round().card_play(), before = play_before(), compare](
                    const std::stop_token& stop, const Background<Values>::Post& post) {
    // One thread, which leaves a core for the window.
    SolveAllOptions options{.stop = stop, .threads = 1};
    options.progress = [&post](const Solution& so_far) { post({so_far, {}}); };
    const Solution solved = solve_all(now, options);
    post({solved, {}});
    if (!compare || stop.stop_requested()) return;
    options.progress = {};
    post({solved, solve_all(before, options)});
  });
}

std::vector<Text> toggle_effects(const PositionLab& lab) {
  if (!lab.toggled()) return {};
  if (!acts_in_play(*lab.toggled())) {
    return {msg("It acts before the first card is played, so it changes nothing in a position.")};
  }
  if (!lab.match() || lab.match()->phase() != Phase::play) return {};
  std::vector<Text> effects;
  const CardSet now = lab.match()->legal().cards;
  const CardSet before = lab.legal_before();
  if ((now - before).any()) effects.push_back(msg("Now legal: {0}.", now - before));
  if ((before - now).any()) effects.push_back(msg("No longer legal: {0}.", before - now));
  if (now == before) effects.push_back(msg("The same cards are legal."));
  if (!lab.values() || !lab.values()->before) return effects;

  std::vector<Text> changes;
  for (const Seat seat : all_seats) {
    const int was = lab.values()->before->tricks[seat].least;
    const int is = lab.values()->now.tricks[seat].least;
    if (was != is) changes.push_back(make_text("{0} {1} → {2}", "", {seat, was, is}));
  }
  effects.push_back(changes.empty() ? msg("With best play, nobody's tricks change.")
                                    : msg("Tricks with best play: {0}.", joined(changes, ", ")));
  return effects;
}

}  // namespace tric
