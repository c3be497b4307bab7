#include "tool/features/lab/lab.hpp"

#include <utility>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/text/unicode.hpp"
#include "tool/ui/frame.hpp"

namespace tric {
namespace {

// An exchange, which most house rules bear on.
LabDraft opening_draft() {
  LabDraft draft;
  draft.set_balance(Seat::south, 2);
  draft.set_balance(Seat::west, -2);
  draft.type_hand(Seat::south, "AS KS QS 9S 5H 3D | 6S 2S KH QH 8H AD 7D 9C 5C 4C");
  Rng rng(1);
  draft.deal_the_rest(rng);
  draft.make(Move::call(Contract::spades));
  return draft;
}

}  // namespace

Lab::Lab(Workspace& workspace)
    : gallery(workspace), workspace_(workspace), state_{opening_draft(), {}} {
  own_games_.ask(tric::own_games);
  refresh();
}

void Lab::update() {
  const bool shown = workspace_.tab == Tab::lab && !in_gallery_;
  values_now_.update(shown);
  values_before_.update(shown);
  if (shown) own_games_.refresh();
  gallery.update();
}

void Lab::show_example(HouseRule rule) {
  gallery.select_example(rule);
  in_gallery_ = true;
}

RuleSet Lab::rules() const {
  return in_gallery_ ? gallery.shown().record.history.setup().rules : draft().rules();
}

void Lab::edit(const Edit& change) {
  State changed = state_;
  change(changed.draft);
  enter(std::move(changed));
}

void Lab::enter(State state) {
  constexpr std::size_t most_undos = 200;
  if (state == state_) return;
  if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
  earlier_.push_back(std::exchange(state_, std::move(state)));
  refresh();
}

void Lab::undo() {
  if (earlier_.empty()) return;
  state_ = std::move(earlier_.back());
  earlier_.pop_back();
  refresh();
}

void Lab::refresh() {
  replay_ = draft().replay();
  comparison_ = compare(draft(), state_.before);
  values_now_.set(comparison_.now.match);
  values_before_.set(comparing() ? comparison_.before.match : std::nullopt);
}

void Lab::take_from_table() {
  Session& session = workspace_.session;
  // Where the deal is not known, the hands as they are now may be.
  const Match& now = session.gate.hand_out_table();
  if (now.round().is_from_real_table() && now.phase() == Phase::play) {
    const History position = read_record(write_position(now)).history;
    return enter({LabDraft::of(position, position.length()), position.setup().rules});
  }
  if (!now.round().whole()) throw Error(unknown_hands());
  const History& history = session.gate.hand_out_record().history;
  enter({LabDraft::of(history, session.place.step(), session.place.line()), history.setup().rules});
}

void Lab::take_from_gallery() {
  const History& history = gallery.shown().record.history;
  enter({LabDraft::of(history, gallery.shown().step), history.setup().rules});
  in_gallery_ = false;
}

void Lab::deal_the_rest() {
  const LabDraft before = draft();
  Rng rng(fresh_seed());
  edit([&rng](LabDraft& changed) { changed.deal_the_rest(rng); });
  if (draft() == before && before.by_chance().empty()) {
    workspace_.notices.news(msg("Every card is placed. Take some out, or empty a hand, first."));
  }
}

std::optional<Link> Lab::link() const {
  const Record shown = in_gallery_ ? gallery.shown().record : record();
  return Link{.text = write_record(shown),
              .step = in_gallery_ ? gallery.shown().step : shown.history.length()};
}

Record Lab::record() const {
  if (!replay_) throw Error(draft().problems().front());
  return *draft().record();
}

void Lab::play_on() {
  workspace_.show(record());
  workspace_.session.play.resume();
}

void Lab::store() {
  workspace_.database.write(
      [made = record()](Database& db) { return import_match(db, made).id; },
      [this](MatchId id) {
        workspace_.notices.news(msg("The set-up is stored as match {0}.", id));
      });
}

void Lab::copy() {
  ui::set_clipboard(write_record(record()));
  workspace_.notices.news(msg("The set-up is on the clipboard."));
}

void Lab::add_to_gallery(const std::string& title, const std::string& question,
                         const std::string& answer) {
  Record made = record();
  made.title = trimmed(title);
  for (const auto& [key, text] : {std::pair("question", question), {"answer", answer}}) {
    if (trimmed(text).empty()) continue;
    made.notes.push_back({made.history.length(), key, std::string(trimmed(text))});
  }
  gallery.add(made);
  in_gallery_ = true;
}

}  // namespace tric
