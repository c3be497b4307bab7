#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "engine/notation/encoding.hpp"

namespace tric {

// Asks which encoding a file is in, and shows how its words come out in each.
class EncodingDialog {
 public:
  using Read = std::function<void(const std::string& encoding)>;

  // False if no usual encoding makes text of the file, and so there is nothing to ask.
  bool ask(const std::filesystem::path& file, const EncodingError& fault, Read read);
  // Call in every frame; it draws nothing unless asked.
  void draw();

 private:
  struct Reading {
    std::string encoding;
    std::string preview;
  };
  struct Question {
    std::string file;
    std::vector<Reading> readings;
    Read read;
  };

  std::vector<Question> questions_;  // the first is shown
};

}  // namespace tric
