#include "tool/commands/stored_output.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace tric {

void declare_ids(Options& options, std::vector<MatchId>& ids, Text help) {
  const auto take = [&ids](const std::string& word) {
    MatchId id = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), id);
    if (error != std::errc() || end != word.data() + word.size() || id < 0) {
      throw UsageError(msg("\"{0}\" is not a match's number; \"tric list\" shows them", word));
    }
    if (std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
  };
  options.add("ID", "", std::move(help), take).repeatable();
}

void JsonStream::add(const Json& item) {
  waiting_.append(std::exchange(started_, true) ? "," : "").append(dumped(item));
  if (waiting_.size() > 65'536) console_.write(std::exchange(waiting_, {}));
}

void JsonStream::enclose(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error&) {
    if (started_) close();
    throw;
  }
  close();
}

void JsonStream::close() {
  if (console_.json) console_.write(waiting_ + "]\n");
}

}  // namespace tric
