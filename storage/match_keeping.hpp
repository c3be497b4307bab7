#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "storage/match_store.hpp"

// A match that is open in a window or a command, and may be open in others too.
namespace tric {

WholeMatch load_whole(Database& db, MatchId id);  // deleted or not

// Stores the changes that led from `base` to `mine`, and leaves in `mine` what is stored now. True
// if that has changes that others made. A match that was deleted meanwhile stays so.
bool store(Database& db, const WholeMatch& base, WholeMatch& mine);
// The same, but of `mine` only the hold changes. It gives what is stored, if that has others'
// changes.
std::optional<WholeMatch> store_own(Database& db, const WholeMatch& base, WholeMatch& mine);
// Whether the database has the match just as it is.
bool is_current(Database& db, const WholeMatch& match);
// Puts `record` in the place of a stored match's own.
void update_match(Database& db, MatchId id, const Record& record);

// Deleted or not.
std::optional<Hold> find_match(Database& db, std::string_view key);
bool is_purged(Database& db, std::string_view key);
// The stored match that a record is a state of, if `wanted` agrees: it has the same players, and
// one of the two goes on from the other. Matches with other dates were played separately, unless
// every move is the same.
std::optional<MatchId> find_variant(Database& db, const Record& record,
                                    const std::function<bool(const WholeMatch&)>& wanted = {});

}  // namespace tric
