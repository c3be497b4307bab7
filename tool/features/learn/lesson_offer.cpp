#include "tool/features/learn/lesson_offer.hpp"

#include "engine/study/lesson.hpp"

namespace tric {

void start_lesson(Workspace& workspace, std::string_view bytes, const std::string& name,
                  const ReadOptions& options) {
  read_lesson(bytes, name, {options.encoding});
  workspace.ask(Link{.kind = Link::Kind::lesson, .text = decode_text(bytes, options.encoding)});
  workspace.go_to(Tab::learn);
}

bool is_long_lesson(std::string_view bytes, const ReadOptions& options) {
  int records = 0;
  try {
    read_lesson(bytes, "", {options.encoding});
    for_each_record(bytes, "", [&records](const Record&, int) { ++records; }, {options.encoding});
  } catch (const Error&) {
    return false;
  }
  return records > 1;
}

void offer_lesson(Workspace& workspace, const Record& first, std::string_view bytes,
                  const std::string& name, const ReadOptions& options) {
  workspace.notices.withdraw("lesson");
  if (!is_lesson(first)) return;
  const auto start = [&workspace, name, options, kept = std::string(bytes)] {
    start_lesson(workspace, kept, name, options);
  };
  workspace.notices.post({msg("This is a lesson."),
                          Notice::Tone::offer,
                          {{msg("Start the lesson"), start}},
                          "lesson"});
}

}  // namespace tric
