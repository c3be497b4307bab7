#include "tool/app/screens.hpp"

#include "tool/features/guest/guest_screen.hpp"
#include "tool/features/homework/homework_screen.hpp"
#include "tool/features/hosting/hosting_screen.hpp"
#include "tool/features/lab/lab_screen.hpp"
#include "tool/features/league/league_screen.hpp"
#include "tool/features/learn/learn_screen.hpp"
#include "tool/features/matches/matches_screen.hpp"
#include "tool/features/rankings/rankings_screen.hpp"
#include "tool/table/table_screen.hpp"

namespace tric {
namespace {

template <typename Model, typename View>
std::unique_ptr<Screen> make_screen(Workspace& workspace) {
  return std::make_unique<ScreenOf<Model, View>>(workspace);
}

}  // namespace

const std::vector<TabKind>& all_tabs() {
  static const std::vector<TabKind> tabs{
      {Tab::table, "table", msg("Table"), make_screen<TableStudy, TableScreen>},
      {Tab::learn, "learn", msg("Learn"), make_screen<Course, LearnScreen>},
      {Tab::matches, "matches", msg("Matches"), make_screen<MatchShelf, MatchesScreen>},
      {Tab::lab, "lab", msg("Rule lab"), make_screen<Lab, LabScreen>},
      {Tab::rankings, "rankings", msg("Rankings"), make_screen<Standings, RankingsScreen>},
      {Tab::guest, "room", msg("Room"), make_screen<Visit, GuestScreen>,
       [](const Workspace& workspace) { return workspace.visiting; }},
      {Tab::host, "host", msg("Host"), make_screen<Classroom, HostingScreen>,
       [](const Workspace& workspace) { return workspace.hosting || workspace.tab == Tab::host; }},
      {Tab::league, "league", msg("League"), make_screen<LeagueShelf, LeagueScreen>,
       [](const Workspace& workspace) {
         return workspace.has_leagues || workspace.tab == Tab::league;
       },
       false},
      {Tab::homework, "homework", msg("Homework"), make_screen<HomeworkDesk, HomeworkScreen>,
       [](const Workspace& workspace) { return workspace.tab == Tab::homework; }}};
  return tabs;
}

}  // namespace tric
