#include "storage/variants.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/notation/limits.hpp"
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

// The line that begins with all of `path`, which is the offered line's. A branch's comment is about
// its moves, so it needs a line of just those.
std::optional<LineId> line_with(const History& history, const Line& offered,
                                const std::vector<Step>& path) {
  const LineId id = offered.id;
  if (history.has_line(id) && history.length(id) == offered.length() && history.path(id) == path) {
    return id;
  }
  std::optional<LineId> longer;
  for (const Reach& reach : reaches_of(history, path)) {
    if (reach.steps < offered.length()) continue;
    if (reach.line->length() == reach.steps) return reach.line->id;
    if (!longer) longer = reach.line->id;
  }
  return id == main_line || offered.comment.empty() ? longer : std::nullopt;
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

bool has_comment(const std::string& kept, const std::string& offered) {
  return offered.empty() || ('\n' + kept + '\n').find('\n' + offered + '\n') != std::string::npos;
}

bool add_comment(History& history, LineId id, const std::string& offered) {
  const std::string& kept = history.line(id).comment;
  if (has_comment(kept, offered)) return true;
  std::string both = has_comment(offered, kept) ? offered : kept + '\n' + offered;
  if (count_characters(both) > max_comment_length) return false;
  history.set_comment(id, std::move(both));
  return true;
}

// The same note, on the line of `history` that has its moment.
Note placed_note(Note note, const History& history, const LineMap& placed) {
  const auto line = placed.find(note.line);
  note.line = history.owner(note.step, line == placed.end() ? main_line : line->second);
  return note;
}

bool has_note(const Record& record, const Note& note) {
  return std::ranges::find(record.notes, note) != record.notes.end();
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
  LineMap placed;
  for (const Line& line : offered.history.lines()) {
    const auto own = line_with(kept.history, line, offered.history.path(line.id));
    if (!own || !has_comment(kept.history.line(*own).comment, line.comment)) return false;
    placed[line.id] = *own;
  }
  return std::ranges::all_of(offered.notes, [&](const Note& note) {
    return has_note(kept, placed_note(note, kept.history, placed));
  });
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
  for (const Note& offered_note : offered.notes) {
    const Note note = placed_note(offered_note, history, placed);
    if (has_note(kept, note)) continue;
    if (kept.notes.size() >= max_notes) return std::nullopt;
    insert_note(kept, note);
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
