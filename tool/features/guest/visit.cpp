#include "tool/features/guest/visit.hpp"

#include "engine/notation/record_reader.hpp"
#include "storage/match_keeping.hpp"
#include "tool/session/pace.hpp"
#include "tool/ui/frame.hpp"

namespace tric {

void Visit::update() {
  while (const std::optional<JoinRoom> wish = workspace_.take<JoinRoom>()) {
    guest.visit(wish->line, wish->code);
    if (!wish->name.empty()) guest.join(wish->code, wish->name);
    workspace_.visiting = true;
  }
  if (!workspace_.visiting) return;
  if (workspace_.tab != Tab::homework && guest.stage() == Guest::Stage::inside) {
    if (const std::optional<HandIn> results = workspace_.take<HandIn>())
      guest.hand_in(results->links);
  }
  const bool was_on_turn = guest.on_turn();
  const std::optional<double> wait = guest.update(ui::now(), pace_of(workspace_.settings));
  if (wait) ui::redraw_in(*wait);
  if (const std::optional<std::string> text = guest.take_record()) store_record(*text);

  const int question = guest.question() ? guest.question()->id : 0;
  const bool asked = std::exchange(question_seen_, question) != question && question != 0;
  if (workspace_.tab == Tab::guest || !guest.on_turn()) workspace_.notices.withdraw("guest");
  if (workspace_.tab == Tab::guest || workspace_.presenting) return;
  if (asked && !guest.is_at_host()) return workspace_.go_to(Tab::guest);
  if (guest.on_turn() && !was_on_turn) {
    workspace_.notices.post({msg("It is your turn in the room."),
                             Notice::Tone::offer,
                             {{msg("Go there"), [this] { workspace_.go_to(Tab::guest); }}},
                             "guest"});
  }
}

std::optional<RuleSet> Visit::rules() const {
  if (guest.question()) return guest.question()->seen.view.rules;
  if (guest.shown() != nullptr) return guest.shown()->view.rules;
  return std::nullopt;
}

void Visit::keep(bool then_review) {
  guest.ask_for_record();
  review_wanted_ = then_review;
}

void Visit::store_record(const std::string& text) {
  // Every card of these rounds has been played, so there is nothing left to hide.
  const WholeMatch told{.record = read_record(text, "host"), .imported = true, .open_hands = true};
  const auto work = [told](Database& db) {
    WholeMatch kept = told;
    store(db, told, kept);
    return kept.hold.id;
  };
  workspace_.database.keep(work, [this, review = review_wanted_](MatchId id) {
    if (review) return open_kept(id, true);
    workspace_.notices.post({msg("The finished rounds are kept as match {0}.", id),
                             Notice::Tone::news,
                             {{msg("Open"), [this, id] { open_kept(id, false); }}},
                             "kept"});
  });
}

void Visit::open_kept(MatchId id, bool review) {
  workspace_.session.open(id, 1, main_line, [this, review] {
    workspace_.settings.turn(Setting::learners_table, false);
    workspace_.go_to(Tab::table);
    if (review) workspace_.session.reviewer.start();
  });
}

}  // namespace tric
