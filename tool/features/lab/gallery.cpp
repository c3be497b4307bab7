#include "tool/features/lab/gallery.hpp"

#include <algorithm>
#include <utility>

namespace tric {

Gallery::Gallery(Workspace& workspace) : workspace_(workspace) {
  for (EdgeCase& edge_case : built_in_gallery()) entries_.push_back({std::move(edge_case), {}});
  own_.ask([](Database& db) {
    std::vector<Entry> own;
    for (OwnCase& each : own_cases(db))
      own.push_back({edge_case_of(std::move(each.record)), each.id});
    return own;
  });
}

void Gallery::update() {
  finder_.poll();
  if (workspace_.tab != Tab::lab || !own_.refresh()) return;
  if (own_.fault()) workspace_.notices.fault(*own_.fault());
  const std::optional<OwnCaseId> shown_own = entries_[index_].own;
  const std::size_t from_end = entries_.size() - index_;
  std::erase_if(entries_, [](const Entry& entry) { return entry.own.has_value(); });
  entries_.insert(entries_.begin(), own_->begin(), own_->end());
  const auto place_of = [this](std::optional<OwnCaseId> id) {
    return static_cast<std::size_t>(std::ranges::find(*own_, id, &Entry::own) - own_->begin());
  };
  if (place_of(added_) < own_->size()) {
    select(place_of(std::exchange(added_, std::nullopt)));
  } else if (shown_own && place_of(shown_own) == own_->size()) {
    select(0);
  } else {
    index_ = shown_own ? place_of(shown_own) : entries_.size() - from_end;
  }
}

const std::string& Gallery::words(const Wording& wording) const {
  return wording.in(keyword(workspace_.language));
}

void Gallery::select(std::size_t index) {
  index_ = std::min(index, entries_.size() - 1);
  revealed_ = false;
  finder_.cancel();
}

void Gallery::select_example(HouseRule rule) {
  const auto found = std::ranges::find(entries_, &detector_named(keyword(rule)),
                                       [](const Entry& entry) { return entry.edge_case.detector; });
  select(static_cast<std::size_t>(found - entries_.begin()));
}

void Gallery::toggle_search() {
  if (finder_.busy()) return finder_.cancel();
  if (shown().detector != nullptr) finder_.start(workspace_.database, *shown().detector);
}

void Gallery::open_on_table() {
  Record record = shown().record;
  record.title = words(shown().title);
  record.notes.clear();
  // A made-up match must not enter the Rankings.
  for (const Seat seat : all_seats) record.players[seat].kind.clear();
  workspace_.show(std::move(record), shown().step);
}

void Gallery::add(const Record& record) {
  workspace_.database.keep([record](Database& db) { return add_own_case(db, record); },
                           [this](OwnCaseId id) { added_ = id; });
}

void Gallery::delete_shown() {
  const std::optional<OwnCaseId> id = entries_[index_].own;
  if (!id) return;
  const Notice deleted{msg("“{0}” is deleted.", shown().title.text),
                       Notice::Tone::offer,
                       {{msg("Undo"), [this, record = shown().record] { add(record); }}},
                       "deleted-case"};
  workspace_.database.write([id](Database& db) { delete_own_case(db, *id); },
                            [this, deleted] { workspace_.notices.post(deleted); });
}

}  // namespace tric
