#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/ai/player_spec.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "tool/commands/console.hpp"

namespace tric {

// A wrong call, which gives exit status 2. Any other Error gives 1.
class UsageError : public Error {
 public:
  using Error::Error;
};

// What a command takes. Names are "--seed", "-o,--output" or, for a positional, "FILE". Each target
// is filled in before run(), and keeps its value if the option is not given.
class Options {
 public:
  struct Option {
    std::string names;
    std::string value;  // its name in the help; empty for a flag or a positional
    Text help;
    std::function<void(const std::string&)> take;  // an Error from it is a wrong call
    bool is_required = false;
    bool is_repeatable = false;

    Option& required();
    Option& repeatable();
    bool is_positional() const { return !names.starts_with('-'); }
  };

  // Any option: `take` is called with each value given.
  Option& add(std::string names, std::string value, Text help,
              std::function<void(const std::string&)> take);

  Option& flag(std::string names, bool& target, Text help);
  Option& text(std::string names, std::string value, std::string& target, Text help);
  Option& texts(std::string names, std::string value, std::vector<std::string>& target, Text help);
  // For int and std::int64_t, plain or optional.
  template <typename Target>
  Option& number(std::string names, Target& target, std::int64_t least, std::int64_t most,
                 Text help) {
    std::function<void(const std::string&)> take = [=, &target](const std::string& word) {
      store(target, parse_number(word, least, most));
    };
    return add(std::move(names), "N", std::move(help), std::move(take));
  }
  Option& seat(std::string names, std::optional<Seat>& target, Text help);
  Option& player(std::string names, PlayerSpec& target, Text help);  // refuses `human`
  Option& seed(std::optional<std::uint64_t>& target, Text help);     // --seed S
  void rules(RuleChoice& target);                                    // --game, --rule and --quotas
  void setup(Setup& target);  // those and --rounds, for a new match

  // `check` is called when every option has been taken. An Error from it is a wrong call.
  void after_all(std::function<void()> check) { checks_.push_back(std::move(check)); }
  const std::vector<std::function<void()>>& checks() const { return checks_; }

  const std::vector<Option>& all() const { return all_; }

 private:
  template <typename T>
  static void store(T& target, std::int64_t value) {
    target = static_cast<T>(value);
  }
  template <typename T>
  static void store(std::optional<T>& target, std::int64_t value) {
    target = static_cast<T>(value);
  }

  std::vector<Option> all_;
  std::vector<std::function<void()>> checks_;
};

struct About {
  Text summary;         // one sentence
  std::string example;  // "tric show samples/short-match.358 --at 12"
};

// One file a command: a class, a function that makes it, and a row in command_table.cpp. Every
// command gets --db, --lang, --json and --help from the frame.
class Command {
 public:
  virtual ~Command() = default;
  virtual About about() const = 0;
  virtual void declare(Options& options) = 0;
  // Returning gives exit status 0. A fault throws Error.
  virtual void run(const Console& console) = 0;
};

}  // namespace tric
