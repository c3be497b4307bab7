#include "tool/session/case_finder.hpp"

#include "tool/resources/resources.hpp"
#include "tool/session/gate.hpp"

namespace tric {
namespace {

using FoundPost = Background<CaseFinder::Found>::Post;

CaseFinder::Found search_matches(Database& db, const Detector& detector,
                                 const std::stop_token& stop, const FoundPost& progress) {
  constexpr int matches_between_posts = 100;
  CaseFinder::Found found;
  const auto visit = [&](MatchId id, const Record& record) {
    for (const Occurrence& where : find_case(detector, record.history)) {
      if (!found.full() && !Gate::keeps_secrets(record))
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

void CaseFinder::start(const DatabaseWorker& database, const Detector& detector) {
  search_.start([connect = database.connector(), detector](const std::stop_token& stop,
                                                           const FoundPost& post) {
    Database db = connect(Database::Access::read);
    post(search_matches(db, detector, stop, post));
  });
}

}  // namespace tric
