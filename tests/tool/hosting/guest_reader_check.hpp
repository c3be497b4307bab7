#pragma once

#include <stdexcept>
#include <vector>

#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/hosting/guest_message.hpp"

// As in tests/support/reader_checks.hpp, for what a guest says to a host.
namespace tric::test {

inline bool check_guest_reader(std::string_view bytes) {
  GuestMessage message;
  std::string name;
  try {
    message = read_guest_message(bytes);
    const auto* join = std::get_if<said::Join>(&message);
    if (join != nullptr && !join->key) name = guest_name(join->name);
  } catch (const Error& error) {
    const std::string told = error.what();
    if (told.empty() || told.size() > 2000 || printable(told) != told) {
      throw std::logic_error("unfit message: " + told);
    }
    return false;
  }
  const auto* play = std::get_if<said::Play>(&message);
  if (printable(name) != name ||
      (play != nullptr && parse_move(to_string(play->move)) != play->move)) {
    throw std::logic_error("misread: " + std::string(bytes));
  }
  return true;
}

inline std::vector<std::string> good_guest_messages() {
  return {R"({"join":"ABCDE-23456","name":"Siân","paced":true})",
          R"({"join":"ABCDE23456","key":"0123456789abcdef0123456789abcdef"})",
          R"({"step":12,"epoch":3,"move":"give 2H west"})",
          R"({"step":2,"move":"discard 2H 3H 4H 5H","other":[[{"a":null}],1.5]})",
          R"({"hint":true,"step":1})",
          R"({"question":4,"vote":"contract notricks"})",
          R"({"homework":"tric:#tric-link-1"})",
          R"({"ping":1})",
          R"({"ready":true,"again":false,"leave":false,"record":false})"};
}

}  // namespace tric::test
