#pragma once

#include <stop_token>
#include <vector>

#include "engine/study/lesson_draft.hpp"
#include "tool/session/session.hpp"

// What a new lesson starts with. Its words are in the window's language, and are the teacher's to
// change. Those that take the match on the table get it from the gate, which marks the aid.
namespace tric {

// A page for each note on the line shown or, if it has none, one at the place shown.
LessonDraft lesson_of_notes(Session& session);
// One empty page, at the place shown or at the end of a record.
LessonDraft lesson_of_moment(Session& session);
LessonDraft lesson_of_set_up(const Record& record);
// The decision after `at` steps as a task, and then the review's explanation.
LessonDraft lesson_of_mistake(Session& session, int at);

// Those that lose too little against `move` to be called an error. None if it was stopped.
std::vector<Move> moves_as_good(const PlayerView& view, const Move& move,
                                const std::stop_token& stop);

}  // namespace tric
