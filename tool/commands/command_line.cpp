#include "tool/commands/command_line.hpp"
#include "storage/errors.hpp"

#include <algorithm>
#include <new>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/spelling.hpp"
#include "tool/bots/players.hpp"
#include "tool/commands/arguments.hpp"
#include "tool/commands/command_table.hpp"
#include "tool/commands/help.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/terminal.hpp"

namespace tric {
namespace {

using Arguments = std::vector<std::string>;

bool asks_for(const Arguments& arguments, std::string_view option) {
  const auto end = std::find(arguments.begin(), arguments.end(), "--");
  return std::find(arguments.begin(), end, option) != end;
}

// Read ahead of the rest, so that the help and a wrong call are told in it too.
std::optional<Language> language_asked(const Arguments& arguments) {
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    if (arguments[at].starts_with("--lang=")) return parse_language(arguments[at].substr(7));
    if (at > 0 && arguments[at - 1] == "--lang") return parse_language(arguments[at]);
  }
  return std::nullopt;
}

void declare_common(Options& options, Console& console) {
  options.add("--db", "FILE", msg("The database (default: $TRIC_DB, or one in your data folder)"),
              [&console](const std::string& file) { console.database_option = file; });
  options.add("--lang", "en|cy|pl", msg("The language (default: yours)"), [](const auto& code) {
    if (!parse_language(code)) throw Error(advice("", keywords_of(all_languages)));
  });
  options.flag("--json", console.json, msg("Print one JSON value"));
  options.add("-h,--help", "", msg("Print this help"), [](const auto&) {});
  options.add("--version", "", msg("Print the version"), [](const auto&) {});
}

// Takes the command's name out of `arguments`. The common options may stand before it.
const CommandEntry& take_command(Arguments& arguments) {
  auto word = arguments.begin();
  while (word != arguments.end() && word->size() > 1 && word->starts_with('-') && *word != "--") {
    // Only these few of the common options and the window's take no value.
    const bool has_value = word->find('=') == std::string::npos && *word != "--json" &&
                           *word != "--help" && *word != "-h" && *word != "--host";
    word += has_value && word + 1 != arguments.end() ? 2 : 1;
  }
  if (word != arguments.end() && *word == "help") *word++ = "--help";
  const std::string name = word == arguments.end() ? "" : *word;

  const CommandEntry* window = nullptr;
  std::vector<std::string_view> names;
  for (const CommandEntry& entry : all_commands()) {
    if (entry.name.empty()) {
      window = &entry;
    } else if (entry.name == name) {
      arguments.erase(word);
      return entry;
    } else {
      names.push_back(entry.name);
    }
  }
  std::error_code unknown;
  const bool is_source = name.empty() || name.starts_with('-') ||
                         name.find_first_of("./") != std::string::npos ||
                         std::filesystem::is_regular_file(name, unknown);
  if (is_source && window != nullptr) return *window;
  throw UsageError(
      msg("\"{0}\" is neither a command nor a file; {1}", excerpt(name), advice(name, names)));
}

void report_fault(const Console& console, const Text& cause) {
  console.progress({});
  console.warn(is_located(cause) ? cause : make_text("tric: {0}", "", {cause}));
}

}  // namespace

int run_command_line(Arguments arguments) {
  survive_file_size_limit();
  Console console{.language_option = language_asked(arguments)};
  std::string call = "tric";
  try {
    if (asks_for(arguments, "--version")) {
      asks_for(arguments, "--json") ? console.print_json({{"version", TRIC_VERSION}})
                                    : console.print("tric " TRIC_VERSION);
      return 0;
    }
    const CommandEntry& entry = take_command(arguments);
    if (!entry.name.empty()) call.append(" ").append(entry.name);
    const std::unique_ptr<Command> command = entry.make();
    Options options;
    command->declare(options);
    declare_common(options, console);
    if (asks_for(arguments, "--help") || asks_for(arguments, "-h")) {
      print_help(console, entry.name, command->about(), options);
      return 0;
    }
    parse_arguments(options, arguments);
    guard_database(console.database());
    command->run(console);
    return 0;
  } catch (const UsageError& error) {
    report_fault(console, error.text());
    console.warn(msg("See {0} --help.", call));
    return 2;
  } catch (const BotError& error) {
    report_fault(console, error.text());
    if (!error.log().empty()) console.warn_of_log(error.log());
  } catch (const StorageFault& fault) {
    const bool damaged = fault.cause() == StorageFault::Cause::damaged;
    const Text cure = msg("\"tric export --all\" rescues the matches that can still be read");
    report_fault(console, damaged ? joined({fault.text(), cure}, "; ") : fault.text());
  } catch (const Error& error) {
    report_fault(console, error.text());
  } catch (const std::bad_alloc&) {
    report_fault(console, msg("there is not enough memory"));
  } catch (const std::exception& error) {
    report_fault(console, verbatim(error.what()));
  }
  return 1;
}

}  // namespace tric
