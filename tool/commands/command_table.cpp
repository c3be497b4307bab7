#include "tool/commands/command_table.hpp"

namespace tric {

std::unique_ptr<Command> make_window_command();
std::unique_ptr<Command> make_screenshot_command();
std::unique_ptr<Command> make_sheet_command();
std::unique_ptr<Command> make_host_command();
std::unique_ptr<Command> make_show_command();
std::unique_ptr<Command> make_play_command();
std::unique_ptr<Command> make_import_command();
std::unique_ptr<Command> make_export_command();
std::unique_ptr<Command> make_list_command();
std::unique_ptr<Command> make_stats_command();
std::unique_ptr<Command> make_delete_command();
std::unique_ptr<Command> make_restore_command();
std::unique_ptr<Command> make_backup_command();
std::unique_ptr<Command> make_load_command();
std::unique_ptr<Command> make_think_command();
std::unique_ptr<Command> make_solve_command();
std::unique_ptr<Command> make_review_command();
std::unique_ptr<Command> make_why_command();
std::unique_ptr<Command> make_deals_command();
std::unique_ptr<Command> make_maxims_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_mine_command();
std::unique_ptr<Command> make_bench_command();
std::unique_ptr<Command> make_arena_command();
std::unique_ptr<Command> make_league_command();
std::unique_ptr<Command> make_audit_command();
std::unique_ptr<Command> make_audits_command();
std::unique_ptr<Command> make_bot_command();
std::unique_ptr<Command> make_fit_command();

std::span<const CommandEntry> all_commands() {
  // clang-format off
  static constexpr CommandEntry table[] = {
      {"", make_window_command},
      {"show", make_show_command},
      {"play", make_play_command},
      {"import", make_import_command},
      {"export", make_export_command},
      {"list", make_list_command},
      {"stats", make_stats_command},
      {"delete", make_delete_command},
      {"restore", make_restore_command},
      {"backup", make_backup_command},
      {"load", make_load_command},
      {"think", make_think_command},
      {"why", make_why_command},
      {"deals", make_deals_command},
      {"maxims", make_maxims_command},
      {"solve", make_solve_command},
      {"review", make_review_command},
      {"check", make_check_command},
      {"mine", make_mine_command},
      {"arena", make_arena_command},
      {"league", make_league_command},
      {"audit", make_audit_command},
      {"audits", make_audits_command},
      {"bot", make_bot_command},
      {"fit", make_fit_command},
      {"host", make_host_command},
      {"sheet", make_sheet_command},
      {"screenshot", make_screenshot_command},
      {"bench", make_bench_command},
  };
  // clang-format on
  return table;
}

}  // namespace tric
