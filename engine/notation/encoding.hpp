#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/notation/line_error.hpp"

namespace tric {

// Gives the next piece of a file, which lasts until the next call; at the end, an empty one.
using Pieces = std::function<std::string_view()>;
Pieces pieces_of(std::string_view bytes);

// The bytes are no text in the encoding that they were read in.
struct EncodingError : LineError {
  EncodingError(int at, const Text& cause, std::string bytes)
      : LineError(at, cause), piece(std::move(bytes)) {}
  std::string piece;  // that holds the fault, on which other encodings can be tried
};

// Throws Error unless iconv knows an encoding of that name.
void check_encoding(const std::string& name);

// A file's text as UTF-8. A byte-order mark says what it is in, or else `encoding` does, or else it
// is UTF-8 already. Throws EncodingError.
Pieces decoded(Pieces bytes, const std::string& encoding);
std::string decode_text(std::string_view bytes, const std::string& encoding);

}  // namespace tric
