#include "tool/app/screens.hpp"

#include "tool/features/lab/lab_screen.hpp"
#include "tool/features/learn/learn_screen.hpp"
#include "tool/features/matches/matches_screen.hpp"
#include "tool/features/rankings/rankings_screen.hpp"
#include "tool/features/table/table_screen.hpp"

namespace tric {

Text tab_name(Tab tab) {
  switch (tab) {
    case Tab::learn: return msg("Learn");
    case Tab::matches: return msg("Matches");
    case Tab::lab: return msg("Rule lab");
    case Tab::rankings: return msg("Rankings");
    default: return msg("Table");
  }
}

std::unique_ptr<Screen> make_screen(Tab tab, Workspace& workspace) {
  switch (tab) {
    case Tab::learn: return std::make_unique<ScreenOf<Course, LearnScreen>>(workspace);
    case Tab::matches: return std::make_unique<ScreenOf<MatchShelf, MatchesScreen>>(workspace);
    case Tab::lab: return std::make_unique<ScreenOf<Lab, LabScreen>>(workspace);
    case Tab::rankings: return std::make_unique<ScreenOf<Standings, RankingsScreen>>(workspace);
    case Tab::table:
    default: return std::make_unique<ScreenOf<TableStudy, TableScreen>>(workspace);
  }
}

}  // namespace tric
