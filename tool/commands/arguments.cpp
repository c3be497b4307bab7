#include "tool/commands/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>

#include "engine/notation/spelling.hpp"
#include "tool/commands/source.hpp"

// CLI11 sorts the arguments. The checks are made here, so that their messages can be translated.
namespace tric {
namespace {

std::string_view longest_name(const Options::Option& option) {
  return std::string_view(option.names).substr(option.names.rfind(',') + 1);
}

UsageError missing_value(std::string_view name) {
  return UsageError(msg("{0} needs a value", excerpt(name)));
}

void hand_over(const Options::Option& option, const std::vector<std::string>& values) {
  const std::string_view name = longest_name(option);
  if (values.empty() && option.is_required) throw UsageError(msg("\"{0}\" is missing", name));
  for (const std::string& value : values) {
    if (value.empty()) throw missing_value(name);
    if (value != values.front() && !option.is_repeatable) {
      throw UsageError(msg("{0} is written twice", name));
    }
    try {
      option.take(value);
    } catch (const Error& error) {
      throw UsageError(make_text("{0}: {1}", "", {name, error.text()}));
    }
  }
}

// Whatever else a call names as a file is an input, under any of that file's names.
void refuse_to_overwrite(const std::vector<std::string>& outputs,
                         const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    std::error_code absent;
    if (!outputs.empty() && std::filesystem::is_regular_file(outputs.front(), absent) &&
        std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input_name(input),
                                    outputs.front(), absent)) {
      throw UsageError(msg("-o names the record itself; choose another file"));
    }
  }
}

// What CLI11 left over, less the "--" after which nothing is an option.
std::vector<std::string> positionals(const Options& options, const std::vector<std::string>& left) {
  std::vector<std::string> words;
  bool literal = false;
  for (const std::string& word : left) {
    if (!literal && word == "--") {
      literal = true;
    } else if (literal || word.size() < 2 || word[0] != '-') {
      words.push_back(word);
    } else {
      std::vector<std::string_view> names;
      for (const auto& option : options.all()) {
        if (!option.is_positional()) names.push_back(longest_name(option));
      }
      throw UsageError(msg("there is no option {0}; {1}", excerpt(word),
                           advice(word.substr(0, word.find('=')), names)));
    }
  }
  return words;
}

}  // namespace

void parse_arguments(const Options& options, const std::vector<std::string>& arguments) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<const CLI::Option*> named;
  for (const auto& option : options.all()) {
    if (option.is_positional()) continue;
    named.push_back(option.value.empty() ? app.add_flag(option.names)->disable_flag_override()
                                         : app.add_option(option.names)->take_all());
  }
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    const std::string& last = arguments.back();
    if (last.starts_with('-') && last.find('=') == std::string::npos) throw missing_value(last);
    throw UsageError(verbatim(error.what()));
  }

  const std::vector<std::string> words = positionals(options, app.remaining());
  auto word = words.begin();
  auto parsed = named.begin();
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  for (const auto& option : options.all()) {
    if (!option.is_positional()) {
      const std::vector<std::string>& values = (*parsed++)->results();
      hand_over(option, values);
      std::vector<std::string>& files = longest_name(option) == "--output" ? outputs : inputs;
      // The database has a guard of its own, which knows all its files.
      if (option.value == "FILE" && option.names != "--db")
        files.insert(files.end(), values.begin(), values.end());
      continue;
    }
    const auto end = option.is_repeatable || word == words.end() ? words.end() : word + 1;
    hand_over(option, {word, end});
    if (option.names == "SOURCE" || option.names == "FILE") inputs.insert(inputs.end(), word, end);
    word = end;
  }
  if (word != words.end())
    throw UsageError(msg("\"{0}\" is one argument too many", excerpt(*word)));
  refuse_to_overwrite(outputs, inputs);
  try {
    for (const auto& check : options.checks()) check();
  } catch (const Error& error) {
    throw UsageError(error.text());
  }
}

}  // namespace tric
