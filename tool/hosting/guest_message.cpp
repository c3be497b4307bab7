#include "tool/hosting/guest_message.hpp"

#include <array>
#include <utility>

#include "engine/notation/json_support.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/hosting/limits.hpp"

namespace tric {
namespace {

class Fields {
 public:
  explicit Fields(std::string_view text) : object_(parse_json(text)) {
    if (!object_.is_object()) throw Error(msg("a message must be a JSON object"));
  }

  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }
  bool is_set(const char* key) const { return has(key) && object_[key] == true; }
  std::string text(const char* key) const {
    if (!has(key) || !object_[key].is_string()) throw wrong(key, R"("...")");
    return object_[key].get<std::string>();
  }
  std::int64_t number(const char* key) const {
    if (!has(key) || !object_[key].is_number_integer()) throw wrong(key, "12");
    return object_[key].get<std::int64_t>();
  }

 private:
  static Error wrong(const char* key, std::string_view example) {
    return Error(msg("\"{0}\" is wrong: {1}", key, msg("it must be a value such as {0}", example)));
  }

  nlohmann::json object_;
};

}  // namespace

GuestMessage read_guest_message(std::string_view text) {
  if (text.size() > max_guest_message) {
    throw Error(msg("a message can have at most {0} bytes", max_guest_message));
  }
  const Fields fields(text);
  if (fields.has("join")) {
    said::Join join{.code = fields.text("join"), .paced = fields.is_set("paced")};
    if (fields.has("key")) {
      join.key = fields.text("key");
    } else if (fields.has("name")) {
      join.name = fields.text("name");
    }
    return join;
  }
  if (fields.has("move")) {
    return said::Play{fields.number("step"),
                      fields.has("epoch") ? std::optional(fields.number("epoch")) : std::nullopt,
                      parse_move(fields.text("move"))};
  }
  if (fields.is_set("hint")) return said::Hint{fields.number("step")};
  if (fields.has("vote")) {
    return said::Vote{fields.number("question"), parse_move(fields.text("vote"))};
  }
  if (fields.has("homework")) return said::Homework{fields.text("homework")};
  if (fields.has("ping")) return said::Ping{fields.number("ping")};
  constexpr std::array wishes{
      std::pair{"ready", said::Wish::ready}, std::pair{"again", said::Wish::again},
      std::pair{"leave", said::Wish::leave}, std::pair{"record", said::Wish::record}};
  for (const auto& [key, wish] : wishes) {
    if (fields.is_set(key)) return wish;
  }
  return {};
}

std::string guest_name(std::string_view typed) {
  const std::string_view name = trimmed(typed);
  if (name.empty() || count_characters(name) > max_guest_name || printable(name) != name) {
    throw Error(msg("Give a name of up to {0} characters, on one line.", max_guest_name));
  }
  return std::string(name);
}

}  // namespace tric
