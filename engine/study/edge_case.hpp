#pragma once

#include <string_view>

#include "engine/study/cases.hpp"
#include "engine/study/wording.hpp"

namespace tric {

// An entry of the gallery: a record whose notes ask and answer one question. See docs/formats.md.
struct EdgeCase {
  Wording title;
  Wording question;
  Wording answer;
  int step = 0;  // where the question is asked; the steps after it show the answer
  const Detector* detector = nullptr;  // finds the same case in other matches, if one is named
  Record record;
};

// Without a question it shows the end of the record. Throws NoteError for a note that is wrong.
EdgeCase edge_case_of(Record record);
// The title, the question and the answer are all needed. Throws Error as "FILE:LINE: cause".
EdgeCase read_edge_case(std::string_view bytes, std::string_view file);

}  // namespace tric
