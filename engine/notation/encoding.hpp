#pragma once

#include <string>
#include <string_view>

#include "engine/notation/line_error.hpp"

namespace tric {

// Throws Error unless iconv knows an encoding of that name.
void check_encoding(const std::string& name);

// A file's text as UTF-8. A byte-order mark says what it is in, or else `encoding` does. With
// neither, it is UTF-16 if it shows the zero bytes of that, and otherwise each line that is not
// UTF-8 is taken for Windows-1252, with a remark. Throws Error or LineError if it is not text.
std::string decode_text(std::string_view bytes, const std::string& encoding,
                        const TellRemark& remark);

}  // namespace tric
