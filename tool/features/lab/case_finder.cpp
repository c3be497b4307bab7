#include "tool/features/lab/case_finder.hpp"

#include <algorithm>

#include "tool/resources/resources.hpp"

namespace tric {
namespace {

using FoundPost = Background<CaseFinder::Found>::Post;

// A round that a human is still playing with closed hands must not be given away.
bool is_secret(const Record& record, const Occurrence& where) {
  const Match& end = record.history.end();
  const auto human = [](const PlayerInfo& player) { return player.is_human(); };
  return end.turn() && where.round == end.round_number() &&
         !record.aids.contains(Aid::open_hands) &&
         std::any_of(record.players.begin(), record.players.end(), human);
}

CaseFinder::Found search_matches(Database& db, const Detector& detector,
                                 const std::stop_token& stop, const FoundPost& progress) {
  constexpr int matches_between_posts = 100;
  CaseFinder::Found found;
  const auto visit = [&](MatchId id, const Record& record) {
    for (const Occurrence& where : find_case(detector, record.history)) {
      if (!found.full() && !is_secret(record, where))
        found.hits.push_back({id, record.names(), where});
    }
    if (++found.matches % matches_between_posts == 0 && progress) progress(found);
    return !found.full();
  };
  visit_matches(db, visit, stop);
  return found;
}

}  // namespace

std::vector<EdgeCase> built_in_gallery() {
  std::vector<EdgeCase> gallery;
  for (const Resource& file : resources_in("gallery/")) {
    gallery.push_back(read_edge_case(file.bytes, file.name));
  }
  return gallery;
}

void CaseFinder::start(Library& library, const Detector& detector) {
  if (library.db().file().empty()) {
    // No other thread can open a database in memory, and it holds only this sitting's matches.
    search_.start([found = search_matches(library.db(), detector, {}, {})](
                      const std::stop_token&, const FoundPost& post) { post(found); });
    return;
  }
  search_.start(
      [file = library.db().file(), detector](const std::stop_token& stop, const FoundPost& post) {
        Database db(file, Database::Access::read);
        post(search_matches(db, detector, stop, post));
      });
}

}  // namespace tric
