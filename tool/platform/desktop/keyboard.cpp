#include "tool/platform/desktop/keyboard.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>

namespace tric {
namespace {

Key named_key(int key) {
  switch (key) {
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_F1: return Key::f1;
    case GLFW_KEY_F2: return Key::f2;
    case GLFW_KEY_F3: return Key::f3;
    case GLFW_KEY_F5: return Key::f5;
    default: return Key::none;
  }
}

// For the keypad's 0 to 9 and its point.
constexpr std::array keys_without_num_lock{GLFW_KEY_INSERT,    GLFW_KEY_END,   GLFW_KEY_DOWN,
                                           GLFW_KEY_PAGE_DOWN, GLFW_KEY_LEFT,  GLFW_KEY_UNKNOWN,
                                           GLFW_KEY_RIGHT,     GLFW_KEY_HOME,  GLFW_KEY_UP,
                                           GLFW_KEY_PAGE_UP,   GLFW_KEY_DELETE};

// The letter, digit, + or - for a shortcut, or 0.
char32_t character_on(int key, const char* label) {
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return static_cast<char32_t>(key);
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
    return static_cast<char32_t>(key - GLFW_KEY_KP_0 + '0');
  }
  const char32_t first = label != nullptr ? static_cast<unsigned char>(label[0]) : 0;
  if (key == GLFW_KEY_KP_ADD || first == '+' || first == '=') return '+';
  if (key == GLFW_KEY_KP_SUBTRACT || first == '-') return '-';
  if (first >= 'a' && first <= 'z') return first;
  // Keys in other scripts bear the American letters too.
  constexpr char32_t first_byte_of_greek = 0xCE;
  const bool latin = label != nullptr && first < first_byte_of_greek;
  if (latin || key < GLFW_KEY_A || key > GLFW_KEY_Z) return 0;
  return static_cast<char32_t>(key - GLFW_KEY_A + 'a');
}

}  // namespace

KeyPress read_key(int key, const char* label, int mods) {
  // AltGr, with which Polish letters are typed, can arrive as Control and Alt.
  const bool control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL;
  bool shift = (mods & GLFW_MOD_SHIFT) != 0;
  const bool num_lock = (mods & GLFW_MOD_NUM_LOCK) != 0;
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_DECIMAL && (!num_lock || shift)) {
    key = keys_without_num_lock[static_cast<std::size_t>(key - GLFW_KEY_KP_0)];
    shift = shift && !num_lock;  // there, Shift only lifts the lock
  }
  if (key == GLFW_KEY_INSERT && control != shift) {
    return {Key::character, control ? U'c' : U'v', true, false};
  }
  KeyPress press{named_key(key), 0, control, shift};
  if (press.key == Key::none && control) {
    press.character = character_on(key, label);
    if (press.character != 0) press.key = Key::character;
  }
  return press;
}

}  // namespace tric
