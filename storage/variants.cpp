#include "storage/variants.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// How many of a path's steps a line begins with.
struct Reach {
  const Line* line;
  int steps;
};

// The main line, and every branch that shares one of its own steps with `path`.
std::vector<Reach> reaches_of(const History& history, const std::vector<Step>& path) {
  std::vector<Reach> reaches;
  for (const Line& line : history.lines()) {
    if (line.fork > std::ssize(path)) continue;
    const auto rest = path.begin() + line.fork;
    if (line.id != main_line) {
      if (rest == path.end() || *rest != line.steps.front()) continue;
      const auto leads_here = [&](const Reach& r) {
        return r.line->id == line.parent && r.steps >= line.fork;
      };
      if (std::ranges::none_of(reaches, leads_here)) continue;
    }
    const auto parting = std::mismatch(rest, path.end(), line.steps.begin(), line.steps.end());
    reaches.push_back({&line, static_cast<int>(parting.first - path.begin())});
  }
  return reaches;
}

bool has_comment(const std::string& kept, const std::string& offered) {
  return offered.empty() || ('\n' + kept + '\n').find('\n' + offered + '\n') != std::string::npos;
}

// A line that begins with all of `path`, which is the offered line's, and can take its comment.
std::optional<LineId> line_with(const History& history, const Line& offered,
                                const std::vector<Step>& path) {
  const LineId id = offered.id;
  if (history.has_line(id) && has_comment(history.line(id).comment, offered.comment) &&
      history.length(id) == offered.length() && history.path(id) == path) {
    return id;
  }
  std::optional<LineId> uncommented;
  for (const Reach& reach : reaches_of(history, path)) {
    if (reach.steps < offered.length()) continue;
    if (has_comment(reach.line->comment, offered.comment)) return reach.line->id;
    // A branch's comment is about its moves, so it needs a line of just those.
    const bool fits = id == main_line || reach.line->length() == offered.length();
    if (fits && !uncommented) uncommented = reach.line->id;
  }
  return uncommented;
}

// For an offered line that no line has yet: a line, new if need be, that `path` goes on from.
LineId line_to_grow(History& history, const Line& offered, const std::vector<Step>& path,
                    const LineMap& placed) {
  const std::vector<Reach> reaches = reaches_of(history, path);
  const Reach furthest = *std::ranges::max_element(reaches, {}, &Reach::steps);
  const LineId id = furthest.line->id;
  const bool taken = std::ranges::any_of(placed, [id](const auto& to) { return to.second == id; });
  // The offered main line is placed first, so only it can make the main line longer.
  const bool may_grow = id == main_line ? placed.empty() : !taken && furthest.line->comment.empty();
  if (may_grow && furthest.steps == furthest.line->length()) return id;
  const int fork = offered.id == main_line ? furthest.steps : offered.fork;
  return history.branch(offered.id == main_line ? id : placed.at(offered.parent), fork,
                        path[static_cast<std::size_t>(fork)]);
}

bool add_comment(History& history, LineId id, const std::string& offered) {
  const std::string& kept = history.line(id).comment;
  if (has_comment(kept, offered)) return true;
  std::string both = has_comment(offered, kept) ? offered : kept + '\n' + offered;
  if (count_characters(both) > max_comment_length) return false;
  history.set_comment(id, std::move(both));
  return true;
}

// Whether `kept` has the same words after the same moves, and before the same next one.
bool has_note(const Record& kept, const Record& offered, const Note& note) {
  if (!offered.history.has_line(note.line)) return true;  // its branch has been deleted
  return std::ranges::any_of(kept.notes, [&](const Note& own) {
    if (own.step != note.step || own.key != note.key || own.text != note.text) return false;
    const int steps = std::min(note.step + 1, offered.history.length(note.line));
    return shared_steps(kept.history, own.line, offered.history, note.line) >= steps;
  });
}

// Which of the offered notes `kept` lacks. A `say` goes with its translations, its rings and its
// seat: alone, those would join another note.
std::vector<Note> lacking_notes(const Record& kept, const Record& offered) {
  const auto joins = [](const Note& first, const Note& note) {
    const std::string key = lower_case(note.key);
    return lower_case(first.key) == "say" && note.step == first.step && note.line == first.line &&
           (key == "point" || key == "see" || key.starts_with("say."));
  };
  std::vector<Note> lacking;
  for (auto first = offered.notes.begin(); first != offered.notes.end();) {
    const auto last = std::find_if_not(first + 1, offered.notes.end(),
                                       [&](const Note& note) { return joins(*first, note); });
    if (!std::all_of(first, last,
                     [&](const Note& note) { return has_note(kept, offered, note); })) {
      lacking.insert(lacking.end(), first, last);
    }
    first = last;
  }
  return lacking;
}

// A record has the main line's notes first, and each line's in the order of their steps.
void insert_note(Record& record, const Note& note) {
  const auto comes_later = [&](const Note& other) {
    return other.line == note.line ? other.step > note.step : note.line == main_line;
  };
  record.notes.insert(std::ranges::find_if(record.notes, comes_later), note);
}

std::vector<Step> deals_of(const History& history) {
  std::vector<Step> deals;
  for (const Step& step : history.line(main_line).steps) {
    if (!std::holds_alternative<Move>(step)) deals.push_back(step);
  }
  return deals;
}

}  // namespace

int shared_steps(const History& one, LineId one_line, const History& other, LineId other_line) {
  if (one.setup() != other.setup()) return 0;
  const std::vector<Step> a = one.path(one_line);
  const std::vector<Step> b = other.path(other_line);
  return static_cast<int>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

bool are_variants(const Record& one, const Record& other) {
  if (one.history.setup() != other.history.setup() || one.players != other.players ||
      one.handovers != other.handovers) {
    return false;
  }
  const std::vector<Step> a = deals_of(one.history);
  const std::vector<Step> b = deals_of(other.history);
  const auto parting = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  return parting.first == a.end() || parting.second == b.end();
}

bool includes(const Record& kept, const Record& offered) {
  const auto has_line = [&](const Line& line) {
    const auto own = line_with(kept.history, line, offered.history.path(line.id));
    return own && has_comment(kept.history.line(*own).comment, line.comment);
  };
  return std::ranges::all_of(offered.history.lines(), has_line) &&
         lacking_notes(kept, offered).empty();
}

std::optional<LineMap> merge_into(Record& kept, const Record& offered) {
  History& history = kept.history;
  LineMap placed;
  for (const Line& line : offered.history.lines()) {
    const std::vector<Step> path = offered.history.path(line.id);
    std::optional<LineId> own = line_with(history, line, path);
    try {
      if (!own) own = line_to_grow(history, line, path, placed);
    } catch (const Error&) {
      return std::nullopt;  // the steps are legal, so it is a limit on branches
    }
    for (auto at = static_cast<std::size_t>(history.length(*own)); at < path.size(); ++at) {
      history.append(path[at], *own);
    }
    if (!add_comment(history, *own, line.comment)) return std::nullopt;
    placed[line.id] = *own;
  }
  for (const Note& note : lacking_notes(kept, offered)) {
    if (kept.notes.size() >= max_notes) return std::nullopt;
    insert_note(kept,
                {note.step, note.key, note.text, history.owner(note.step, placed.at(note.line))});
  }
  return placed;
}

void advance_main_line(Record& record, const Step& step) {
  record.history.advance(step);
  const auto stays = [&](const Note& note) {
    return record.history.has_line(note.line) && note.step >= record.history.line(note.line).fork;
  };
  const auto first_moved = std::stable_partition(record.notes.begin(), record.notes.end(), stays);
  const std::vector<Note> moved(first_moved, record.notes.end());
  record.notes.erase(first_moved, record.notes.end());
  for (const Note& note : moved) {
    if (note.step <= record.history.length()) insert_note(record, {note.step, note.key, note.text});
  }
}

}  // namespace tric
