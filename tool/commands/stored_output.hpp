#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/json_forms.hpp"
#include "engine/notation/words.hpp"
#include "storage/match_store.hpp"
#include "tool/commands/command.hpp"

// What the commands on stored matches have in common.
namespace tric {

// The positional ID, any number of times.
void declare_ids(Options& options, std::vector<MatchId>& ids, Text help);

// Builds JSON as text. A list of 100,000 matches is written piece by piece, never held as a tree.
class JsonObject {
 public:
  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& text(std::string_view key, std::string_view value);
  JsonObject& number(std::string_view key, std::int64_t value);
  JsonObject& flag(std::string_view key, bool value);
  JsonObject& seats(std::string_view key, const PerSeat<int>& values);
  JsonObject& game(const RuleSet& rules);  // `rules` and `quotas`
  template <typename Enum, std::size_t count>
  JsonObject& words(std::string_view key, EnumSet<Enum> set, const std::array<Enum, count>& all) {
    std::vector<std::string> items;
    for (const Enum value : all) {
      if (set.contains(value)) items.push_back(json_string(keyword(value)));
    }
    return raw(key, array(items));
  }
  std::string str() const { return '{' + members_ + '}'; }

  static std::string array(const std::vector<std::string>& items);

 private:
  std::string members_;
};

// A JSON array on standard output, an item at a time.
class JsonStream {
 public:
  explicit JsonStream(const Console& console) : console_(console) {}
  void add(std::string_view item);
  // Runs `work` and, with --json, ends the array: after an Error too, if it has any items.
  void enclose(const std::function<void()>& work);

 private:
  void close();

  const Console& console_;
  std::string waiting_ = "[";
  bool started_ = false;
};

}  // namespace tric
