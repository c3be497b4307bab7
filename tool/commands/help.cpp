#include "tool/commands/help.hpp"

#include "tool/commands/command_table.hpp"

namespace tric {
namespace {

std::string help_label(const Options::Option& option) {
  std::string label = option.names;
  if (option.is_positional()) return option.is_repeatable ? label + "..." : label;
  if (const auto comma = label.find(','); comma != std::string::npos) label.insert(comma + 1, " ");
  return option.value.empty() ? label : label + ' ' + option.value;
}

std::string usage_line(std::string_view name, const Options& options) {
  std::string usage = name.empty() ? "tric" : "tric " + std::string(name);
  for (const auto& option : options.all()) {
    if (option.is_required) {
      usage += ' ' + help_label(option);
    } else if (option.is_positional()) {
      usage += " [" + help_label(option) + ']';
    }
  }
  return usage + " [OPTIONS]";
}

}  // namespace

void print_help(const Console& console, std::string_view name, const About& about,
                const Options& options) {
  const Voice voice = console.voice();
  if (name.empty()) console.print(msg("tric: learn, study and debug the card game 3-5-8."));
  console.print(about.summary);
  console.print("");
  console.print(msg("Usage: {0}", usage_line(name, options)));
  std::vector<std::vector<std::string>> rows;
  bool takes_player = false;
  for (const auto& option : options.all()) {
    rows.push_back({"", help_label(option), voice(option.help)});
    takes_player = takes_player || option.value == "P";
  }
  console.print_table(rows);
  console.print("");
  if (takes_player) {
    console.print(msg("Players: {0}",
                      "random, novice, pupil, policy, club, expert, expert:ms=50, "
                      "expert:effort=N, \"cmd:PROGRAM ARGS\""));
  }
  if (name.empty()) {
    rows.clear();
    for (const CommandEntry& entry : all_commands()) {
      if (entry.name.empty()) continue;
      rows.push_back({"", std::string(entry.name), voice(entry.make()->about().summary)});
    }
    console.print(msg("Commands, each with its own --help:"));
    console.print_table(rows);
    console.print("");
  }
  console.print(msg("Example: {0}", about.example));
}

}  // namespace tric
