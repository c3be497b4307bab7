#include "tool/features/learn/agendas.hpp"

#include <algorithm>

#include "tool/session/day_plan.hpp"

namespace tric {

Text title(const Agenda& agenda) {
  return agenda.title.empty() ? msg("Today") : verbatim(agenda.title);
}

const Agenda* Agendas::named(std::string_view key) const {
  const std::vector<Agenda>& all = learners_.agendas();
  const auto found = std::ranges::find(all, key, &Agenda::key);
  return found == all.end() ? nullptr : &*found;
}

const Agenda* Agendas::today() const { return named(day_key(day_of(wall_time()))); }

std::vector<const Agenda*> Agendas::set_work() const {
  std::vector<const Agenda*> found;
  for (const Agenda& agenda : learners_.agendas()) {
    if (!is_days_work(agenda) && !agenda.done()) found.push_back(&agenda);
  }
  return found;
}

int Agendas::days_running() const {
  const auto worked = [](const Agenda* agenda) {
    return agenda != nullptr && agenda->done() &&
           !std::ranges::all_of(agenda->items, &Item::skipped);
  };
  int days = 0;
  for (Day day = day_of(wall_time()); worked(named(day_key(day))); day -= std::chrono::days(1)) {
    ++days;
  }
  return days;
}

void Agendas::open(const Agenda& agenda) {
  shown_ = agenda.key;
  if (shown() == nullptr) learners_.keep(agenda);
}

void Agendas::skip(std::size_t place) {
  if (shown() == nullptr) return;
  Agenda changed = *shown();
  changed.items.at(place).skipped = true;
  learners_.keep(changed);
}

void Agendas::note_match(std::size_t place, const std::string& key) {
  Agenda changed = *shown();
  changed.items.at(place).text = key;
  learners_.keep(changed);
}

void Agendas::report(Item::Kind kind, std::string_view subject,
                     const std::vector<FirstTry>& tries) {
  const Agenda* const of_today = today();
  std::vector<Agenda> changed;
  for (const Agenda& agenda : learners_.agendas()) {
    if (is_days_work(agenda) && &agenda != of_today && agenda.key != shown_) continue;
    const std::optional<std::size_t> place = agenda.find(kind, subject);
    if (place && !agenda.items[*place].tries)
      changed.emplace_back(agenda).items[*place].tries = tries;
  }
  for (const Agenda& agenda : changed) learners_.keep(agenda);
}

void Agendas::report_match(std::string_view key) {
  for (const Agenda& agenda : learners_.agendas()) {
    for (const Item& item : agenda.items) {
      if (item.kind != Item::Kind::round || item.text != key || item.tries) continue;
      shown_ = agenda.key;
      return report(item.kind, std::string(item.subject), {});
    }
  }
}

}  // namespace tric
