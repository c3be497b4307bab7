#include "tool/panels/encoding_dialog.hpp"

#include <algorithm>

#include "engine/notation/word_list.hpp"
#include "engine/text/unicode.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

// The first words that encodings can differ on, or else the first of all.
std::string telling_words(std::string_view contents) {
  std::vector<std::string_view> words = split_words(contents);
  const auto is_plain = [](std::string_view word) { return count_characters(word) == word.size(); };
  if (!std::ranges::all_of(words, is_plain)) std::erase_if(words, is_plain);
  std::string shown;
  for (const std::string_view word : words) {
    if (shown.size() < 200 && shown.find(word) == std::string::npos) shown.append(word) += ' ';
  }
  return printable(shortened(trimmed(shown), 60));
}

}  // namespace

bool EncodingDialog::ask(const std::filesystem::path& file, const EncodingError& fault, Read read) {
  const bool wide = fault.piece.find('\0') != std::string::npos;
  Question question{file.filename().string(), {}, std::move(read)};
  for (const char* encoding : wide ? std::vector{"utf-16le", "utf-16be"}
                                   : std::vector{"windows-1250", "windows-1252", "iso-8859-2",
                                                 "iso-8859-14", "macintosh"}) {
    try {
      question.readings.push_back({encoding, telling_words(decode_text(fault.piece, encoding))});
    } catch (const Error&) {
      continue;  // the file can't be in this one
    }
  }
  if (question.readings.empty()) return false;
  questions_.push_back(std::move(question));
  return true;
}

void EncodingDialog::draw() {
  if (questions_.empty()) return;
  const Question& question = questions_.front();
  List list{.columns = {{.wide = true}, {.align = Align::right}}, .line_height = 40};
  for (const Reading& reading : question.readings) {
    list.lines.push_back(
        {"encoding/" + reading.encoding,
         {{reading.preview, Font::bold}, {reading.encoding, Font::small, colour::muted}}});
  }
  bool answered = false;
  answered |=
      dialog({"encoding", msg("Which is right?"), 520, list.lines.front().id}, [&](Flow& flow) {
        flow.text(msg("{0} is not in UTF-8. Choose the words that are spelled right.",
                      printable(shortened(question.file, 40))));
        if (const std::optional<std::size_t> line = flow.list(list)) {
          put_off([read = question.read, encoding = question.readings[*line].encoding] {
            read(encoding);
          });
          answered = true;
        }
        flow.foot();
        flow.row([&](Row& row) {
          row.spring();
          answered |= row.button("encoding/cancel", msg("Cancel"));
        });
      });
  if (answered) questions_.erase(questions_.begin());
}

}  // namespace tric
