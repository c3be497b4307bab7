#pragma once

#include <string>
#include <string_view>

namespace tric::ui {

// Dear ImGui's text fields hold 16 bits a character, and would spoil an emoji. While a text is
// edited, each wider character has a stand-in.
char32_t stand_in(char32_t character);
std::string with_stand_ins(std::string_view utf8);
std::string without_stand_ins(std::string_view utf8);

}  // namespace tric::ui
