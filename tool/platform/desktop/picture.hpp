#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tric {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> rgba;  // from the top row down
};

std::string encode_png(const Picture& picture);

}  // namespace tric
