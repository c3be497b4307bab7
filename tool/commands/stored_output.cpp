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

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
  return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
  return raw(key, json_string(value));
}

JsonObject& JsonObject::number(std::string_view key, std::int64_t value) {
  return raw(key, std::to_string(value));
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonObject& JsonObject::seats(std::string_view key, const PerSeat<int>& values) {
  JsonObject object;
  for (const Seat seat : all_seats) object.number(keyword(seat), values[seat]);
  return raw(key, object.str());
}

JsonObject& JsonObject::game(const RuleSet& rules) {
  std::vector<std::string> quotas;
  for (const int quota : rules.quotas) quotas.push_back(std::to_string(quota));
  return words("rules", rules.house, all_house_rules).raw("quotas", array(quotas));
}

std::string JsonObject::array(const std::vector<std::string>& items) {
  std::string json = "[";
  for (const std::string& item : items) json.append(json.size() > 1 ? "," : "").append(item);
  return json + ']';
}

void JsonStream::add(std::string_view item) {
  waiting_.append(std::exchange(started_, true) ? "," : "").append(item);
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
