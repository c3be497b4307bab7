#include "storage/variants.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/notation/limits.hpp"
#include "engine/notation/spelling.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// The main line, and every branch that shares one of its own steps with `path`.
std::vector<Reach> reaches_of(const History& history, const std::vector<Step>& path) {
  std::vector<Reach> reaches;
  for (const Line& line : history.lines()) {
    if (line.fork > std::ssize(path)) continue;
    const auto rest = path.begin() + line.fork;
    if (line.id != main_line) {
      if (rest == path.end() || *rest != line.steps.front()) continue;
      const auto leads_here = [&](const Reach& r) {
        return r.line == line.parent && r.steps >= line.fork;
      };
      if (std::ranges::none_of(reaches, leads_here)) continue;
    }
    const auto parting = std::mismatch(rest, path.end(), line.steps.begin(), line.steps.end());
    reaches.push_back({line.id, static_cast<int>(parting.first - path.begin())});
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
    const Line& line = history.line(reach.line);
    if (has_comment(line.comment, offered.comment)) return line.id;
    // A branch's comment is about its moves, so it needs a line of just those.
    const bool fits = id == main_line || line.length() == offered.length();
    if (fits && !uncommented) uncommented = line.id;
  }
  return uncommented;
}

// For an offered line that no line has yet: a line, new if need be, that `path` goes on from.
LineId line_to_grow(History& history, const Line& offered, const std::vector<Step>& path,
                    const LineMap& placed) {
  const Reach furthest = nearest_line(history, path);
  const LineId id = furthest.line;
  const bool taken = std::ranges::any_of(placed, [id](const auto& to) { return to.second == id; });
  // The offered main line is placed first, so only it can make the main line longer.
  const bool may_grow =
      id == main_line ? placed.empty() : !taken && history.line(id).comment.empty();
  if (may_grow && furthest.steps == history.length(id)) return id;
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

// A `say` with its translations, its rings and its seat: alone, those would join another note.
using NoteRun = std::span<const Note>;

std::vector<NoteRun> runs_of(const Record& record) {
  const auto joins = [](const Note& first, const Note& note) {
    const std::string key = lower_case(note.key);
    return lower_case(first.key) == "say" && note.step == first.step && note.line == first.line &&
           (key == "point" || key == "see" || key.starts_with("say."));
  };
  std::vector<NoteRun> runs;
  for (auto first = record.notes.begin(); first != record.notes.end();) {
    const auto last = std::find_if_not(first + 1, record.notes.end(),
                                       [&](const Note& note) { return joins(*first, note); });
    if (record.history.has_line(first->line)) runs.emplace_back(first, last);
    first = last;
  }
  return runs;
}

// Whether they are the same words after the same moves, and before the same next one.
bool is_same_note(const Record& kept, const Note& own, const Record& offered, const Note& note) {
  if (own.step != note.step || own.key != note.key || own.text != note.text) return false;
  if (!kept.history.has_line(own.line)) return false;
  const int steps = std::min({note.step + 1, offered.history.length(note.line),
                              std::max(note.step, kept.history.length(own.line))});
  return shared_steps(kept.history.path(own.line), offered.history.path(note.line)) >= steps;
}

std::optional<NoteRun> same_run(const Record& kept, const std::vector<NoteRun>& runs,
                                const Record& offered, NoteRun run) {
  const auto same = [&](const Note& own, const Note& note) {
    return is_same_note(kept, own, offered, note);
  };
  for (const NoteRun own : runs) {
    if (std::ranges::equal(own, run, same)) return own;
  }
  return std::nullopt;
}

std::vector<Note> lacking_notes(const Record& kept, const Record& offered) {
  const auto has = [&](const Note& note) {
    return std::ranges::any_of(
        kept.notes, [&](const Note& own) { return is_same_note(kept, own, offered, note); });
  };
  std::vector<Note> lacking;
  for (const NoteRun run : runs_of(offered)) {
    if (!std::ranges::all_of(run, has)) lacking.insert(lacking.end(), run.begin(), run.end());
  }
  return lacking;
}

void drop_withdrawn_notes(Record& record, const Record& base, const Record& other) {
  const std::vector<NoteRun> standing = runs_of(other);
  for (const NoteRun run : runs_of(base)) {
    if (same_run(other, standing, base, run)) continue;
    if (const std::optional<NoteRun> own = same_run(record, runs_of(record), base, run)) {
      const auto first = record.notes.begin() + (own->data() - record.notes.data());
      record.notes.erase(first, first + std::ssize(*own));
    }
  }
}

bool is_built_on(const Record& record, LineId id) {
  const History& history = record.history;
  return !history.line(id).comment.empty() ||
         std::ranges::count(record.notes, id, &Note::line) > 0 ||
         std::ranges::count(history.lines(), id, &Line::parent) > 0;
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

int shared_steps(const std::vector<Step>& one, const std::vector<Step>& other) {
  return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

Reach nearest_line(const History& history, const std::vector<Step>& path, LineId preferred) {
  const std::vector<Reach> reaches = reaches_of(history, path);
  return *std::ranges::max_element(reaches, {}, [preferred](const Reach& reach) {
    return std::pair(reach.steps, reach.line == preferred);
  });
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

bool merge_into(Record& kept, const Record& offered, LineMap placed) {
  History& history = kept.history;
  for (const Line& line : offered.history.lines()) {
    if (!placed.contains(line.id)) {
      const std::vector<Step> path = offered.history.path(line.id);
      std::optional<LineId> own = line_with(history, line, path);
      try {
        if (!own) own = line_to_grow(history, line, path, placed);
        for (auto at = static_cast<std::size_t>(history.length(*own)); at < path.size(); ++at) {
          history.append(path[at], *own);
        }
      } catch (const Error&) {
        return false;
      }
      placed[line.id] = *own;
    }
    if (!add_comment(history, placed[line.id], line.comment)) return false;
  }
  for (const Note& note : lacking_notes(kept, offered)) {
    if (kept.notes.size() >= max_notes) return false;
    const LineId line = placed.at(note.line);
    const int step = std::min(note.step, history.length(line));
    insert_note(kept, {step, note.key, note.text, history.owner(step, line)});
  }
  return true;
}

void drop_withdrawn(Record& record, const Record& base, const Record& other) {
  drop_withdrawn_notes(record, base, other);
  History& history = record.history;
  const std::vector<Line>& lines = base.history.lines();
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const std::vector<Step> path = base.history.path(line->id);
    const std::optional<LineId> own = line_with(history, *line, path);
    if (!own) continue;
    const std::optional<LineId> standing = line_with(other.history, *line, path);
    if (history.line(*own).comment == line->comment &&
        (!standing || other.history.line(*standing).comment != line->comment)) {
      history.set_comment(*own, "");
    }
    const bool withdrawn = nearest_line(other.history, path).steps < line->length();
    if (withdrawn && line->id != main_line && *own != main_line &&
        history.length(*own) == line->length() && !is_built_on(record, *own)) {
      history.remove(*own);
    }
  }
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
