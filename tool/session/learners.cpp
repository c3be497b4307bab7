#include "tool/session/learners.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/text/unicode.hpp"
#include "storage/statistics.hpp"

namespace tric {
namespace {

std::vector<std::string> guests_of(Database& db) {
  std::set<std::string> known{""};
  for (const Learner& learner : learners(db)) known.insert(caseless(learner.name));
  std::vector<std::string> guests;
  for (const PlayerStatistics& player : player_statistics(db)) {
    const PlayerInfo& who = player.who.info;
    if (who.is_human() && known.insert(caseless(who.name)).second) guests.push_back(who.name);
  }
  std::ranges::sort(guests, {}, caseless);
  return guests;
}

void add_agenda(std::vector<Agenda>& all, const Agenda& agenda) {
  const auto same = std::ranges::find(all, agenda.key, &Agenda::key);
  same == all.end() ? all.push_back(agenda) : same->absorb(agenda);
}

}  // namespace

Text label(const Learner& learner) {
  return learner.name.empty() ? msg("Without a name") : verbatim(learner.name);
}

Learners::Learners(DatabaseWorker& database, Settings& settings, Notices& notices)
    : database_(database), settings_(settings), notices_(notices) {
  follow({std::atoll(settings[Setting::learner].c_str()), ""}, false);
}

void Learners::follow(const Learner& learner, bool another) {
  current_ = learner;
  if (another) {
    ++turns_;
    unread_ = shown_ = {};
  }
  identity_.ask([learner](Database& db) {
    return Identity{learner_now(db, learner), is_deleted(db, learner)};
  });
  read_again();
}

void Learners::read_again() {
  read_ = false;
  stored_.ask([learner = current_](Database& db) {
    Stored stored{learners(db), guests_of(db), {}, 0};
    if (is_deleted(db, learner)) return stored;
    stored.work = {attempts_of(db, learner), finished_lessons(db, learner),
                   agendas_of(db, learner)};
    stored.seats = count_seats(db, learner);
    stored.form = form_of(db, learner);
    return stored;
  });
}

void Learners::update(bool shown) {
  if (identity_.refresh() && identity_.current() && !identity_.fault() &&
      identity_->learner != current_) {
    follow(identity_->learner, identity_->deleted);
  }
  if (!shown || !stored_.refresh() || !stored_.current()) return;
  if (stored_.fault()) notices_.fault(*stored_.fault());
  const Work& stored = stored_->work;
  std::erase_if(unread_.attempts, [&stored](const Attempt& attempt) {
    return std::ranges::count(stored.attempts, attempt) > 0;
  });
  for (const std::string& lesson : stored.lessons) unread_.lessons.erase(lesson);
  read_ = true;
  shown_ = stored;
  std::erase_if(unread_.agendas, [&](const Agenda& agenda) {
    std::vector<Agenda> with = stored.agendas;
    add_agenda(with, agenda);
    return with == stored.agendas;
  });
  for (const Agenda& agenda : unread_.agendas) add_agenda(shown_.agendas, agenda);
  shown_.attempts.insert(shown_.attempts.end(), unread_.attempts.begin(), unread_.attempts.end());
  shown_.lessons.insert(unread_.lessons.begin(), unread_.lessons.end());
}

const Form& Learners::form() const {
  static const Form unread;
  return stored_.current() ? stored_->form : unread;
}

bool Learners::has_progress() const {
  return !attempts().empty() || !finished().empty() || !agendas().empty() ||
         (is_read() && stored_->seats > 0);
}

void Learners::log(const Attempt& attempt) {
  unread_.attempts.push_back(attempt);
  shown_.attempts.push_back(attempt);
  database_.keep([who = current_, attempt](Database& db) { log_attempt(db, who, attempt); }, [] {});
}

void Learners::finish(const std::string& lesson) {
  if (!shown_.lessons.insert(lesson).second) return;
  unread_.lessons.insert(lesson);
  database_.keep([who = current_, lesson](Database& db) { finish_lesson(db, who, lesson); }, [] {});
}

void Learners::keep(const Agenda& agenda) {
  add_agenda(unread_.agendas, agenda);
  add_agenda(shown_.agendas, agenda);
  database_.keep([who = current_, agenda](Database& db) { keep_agenda(db, who, agenda); }, [] {});
}

// Unless another has been chosen meanwhile.
void Learners::adopt(const Learner& stored, int turn) {
  if (turn != turns_) return;
  if (stored != current_) follow(stored, false);
  settings_.set(Setting::learner, std::to_string(stored.id));
}

void Learners::choose(const std::string& name) {
  const std::string wanted = learner_name(name);
  if (caseless(wanted) == caseless(current_.name) && identity_.current()) return;
  follow({0, wanted}, true);
  database_.keep(
      [wanted, id = fresh_learner_id()](Database& db) { return add_learner(db, wanted, id); },
      [this, turn = turns_](const Learner& added) { adopt(added, turn); });
}

void Learners::take_name(const std::string& name) {
  const std::string wanted = learner_name(name);
  if (wanted.empty() || !current_.name.empty()) return choose(wanted);
  const Learner before = current_;
  follow({0, wanted}, false);
  give_name(before, wanted, turns_);
}

void Learners::give_name(const Learner& nameless, const std::string& name,
                         std::optional<int> turn) {
  database_.keep(
      [nameless, name, id = fresh_learner_id()](Database& db) {
        const Learner unnamed = learner_now(db, nameless);
        const Learner named = add_learner(db, name, id);
        // In another window, someone else may just have said that it is theirs.
        if (unnamed.name.empty()) merge_learners(db, unnamed.id, named.id);
        return std::pair(unnamed, named);
      },
      [this, turn](const std::pair<Learner, Learner>& result) {
        const auto& [unnamed, named] = result;
        if (turn) adopt(named, *turn);
        if (!unnamed.name.empty()) return;
        offer_undo(msg("All that was done without a name now belongs to {0}.", named.name), unnamed,
                   false);
      });
}

void Learners::rename(const Learner& learner, const std::string& name) {
  if (learner.name.empty() && current_.name.empty()) return take_name(name);
  if (learner.name.empty()) return give_name(learner, learner_name(name), {});
  database_.keep([id = learner.id,
                  wanted = learner_name(name)](Database& db) { rename_learner(db, id, wanted); },
                 [] {});
}

void Learners::merge(const Learner& from, const Learner& into) {
  database_.keep([from, into](Database& db) { merge_learners(db, from.id, into.id); },
                 [this, from, into, was_current = from.id == current_.id] {
                   offer_undo(msg("“{0}” is merged into “{1}”.", label(from), label(into)), from,
                              was_current);
                 });
}

void Learners::remove(const Learner& learner) {
  database_.keep([id = learner.id](Database& db) { delete_learner(db, id); },
                 [this, learner, was_current = learner.id == current_.id] {
                   offer_undo(msg("“{0}” is deleted.", label(learner)), learner, was_current);
                 });
}

void Learners::offer_undo(const Text& done, const Learner& learner, bool was_current) {
  const auto undo = [this, learner, was_current] {
    database_.keep([id = learner.id](Database& db) { restore_learner(db, id); },
                   [this, learner, was_current] {
                     if (!was_current) return;
                     follow(learner, true);
                     adopt(learner, turns_);
                   });
  };
  notices_.post({done, Notice::Tone::offer, {{msg("Undo"), undo}}, "learner"});
}

}  // namespace tric
