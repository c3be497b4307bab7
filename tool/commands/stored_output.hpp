#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/words.hpp"
#include "storage/match_store.hpp"
#include "tool/commands/command.hpp"

// What the commands on stored matches have in common.
namespace tric {

// The positional ID, any number of times.
void declare_ids(Options& options, std::vector<MatchId>& ids, Text help);

// A JSON array on standard output, an item at a time: 100,000 matches are never held as a tree.
class JsonStream {
 public:
  explicit JsonStream(const Console& console) : console_(console) {}
  void add(const Json& item);
  // Runs `work` and, with --json, ends the array: after an Error too, if it has any items.
  void enclose(const std::function<void()>& work);

 private:
  void close();

  const Console& console_;
  std::string waiting_ = "[";
  bool started_ = false;
};

}  // namespace tric
