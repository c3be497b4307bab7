#include "engine/study/lesson_merge.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "engine/notation/limits.hpp"
#include "engine/study/lesson_draft.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// A page, with what it is compared by. Its line and step can't serve: they depend on its scene.
struct ComparedPage {
  explicit ComparedPage(const DraftPage& of) : page(of), whole(LessonDraft{.pages = {of}}.text()) {
    DraftPage bare = of;
    bare.content.say = bare.content.task = bare.content.wrong = {};
    bare.content.pointed = {};
    bare.content.seen_as.reset();
    play = LessonDraft{.pages = {bare}}.text();
  }
  bool operator==(const ComparedPage& other) const {
    return whole == other.whole && page.plays_on == other.page.plays_on;
  }

  DraftPage page;
  std::string whole;
  std::string play;                   // its moment, its kind of task, and the answers and replies
  std::optional<std::size_t> origin;  // its place in the base
};
using ComparedPages = std::vector<ComparedPage>;

ComparedPages traced_pages(const LessonDraft& draft, const ComparedPages& base) {
  using Likeness = std::function<bool(const ComparedPage&, const ComparedPage&)>;
  const std::array<Likeness, 3> closest_first{
      [](const auto& a, const auto& b) { return a.whole == b.whole; },
      [](const auto& a, const auto& b) {
        return !a.page.content.say.empty() && a.page.content.say == b.page.content.say;
      },
      [](const auto& a, const auto& b) { return a.play == b.play; }};
  ComparedPages pages(draft.pages.begin(), draft.pages.end());
  std::vector<bool> taken(base.size());
  for (const Likeness& alike : closest_first) {
    for (ComparedPage& page : pages) {
      for (std::size_t place = 0; place < base.size() && !page.origin; ++place) {
        if (taken[place] || !alike(page, base[place])) continue;
        page.origin = place;
        taken[place] = true;
      }
    }
  }
  return pages;
}

// False if both have changed it, each in their own way.
template <typename Part>
bool take_change(Part& into, const Part& base, const Part& mine, const Part& theirs) {
  into = mine == base ? theirs : mine;
  return mine == base || theirs == base || mine == theirs;
}

std::vector<DraftPage> merged_page(const ComparedPage& base, const ComparedPage& mine,
                                   const ComparedPage& theirs) {
  std::string play;
  bool agreed = take_change(play, base.play, mine.play, theirs.play);
  DraftPage page = play == mine.play ? mine.page : theirs.page;
  const auto take = [&](auto part) {
    agreed &= take_change(page.content.*part, base.page.content.*part, mine.page.content.*part,
                          theirs.page.content.*part);
  };
  take(&LessonPage::say);
  take(&LessonPage::task);
  take(&LessonPage::wrong);
  take(&LessonPage::pointed);
  take(&LessonPage::seen_as);
  take_change(page.plays_on, base.page.plays_on, mine.page.plays_on, theirs.page.plays_on);
  // Without a task, its words would not be written.
  const auto reworded = [&base](const ComparedPage& side) {
    return side.page.task != DraftPage::Task::none &&
           (side.page.content.task != base.page.content.task ||
            side.page.content.wrong != base.page.content.wrong);
  };
  agreed &= page.task != DraftPage::Task::none || !(reworded(mine) || reworded(theirs));
  if (!agreed) return {mine.page, theirs.page};
  page.set_task(page.task);
  return {page};
}

bool is_reordered(const ComparedPages& pages) {
  std::vector<std::size_t> origins;
  for (const ComparedPage& page : pages) {
    if (page.origin) origins.push_back(*page.origin);
  }
  return !std::ranges::is_sorted(origins);
}

// In the order of `first`. What only `second` has comes after the page that it follows there.
std::vector<DraftPage> merged_pages(const ComparedPages& base, const ComparedPages& first,
                                    const ComparedPages& second) {
  std::vector<std::vector<DraftPage>> kept(first.size());
  for (std::size_t place = 0; place < first.size(); ++place) {
    const ComparedPage& page = first[place];
    if (!page.origin || page != base[*page.origin]) kept[place] = {page.page};
  }
  std::vector<DraftPage> pages;
  std::vector<DraftPage>* before = &pages;
  std::vector<bool> paired(first.size());
  for (const ComparedPage& page : second) {
    std::size_t twin = 0;
    while (twin < first.size() && (paired[twin] || first[twin].origin != page.origin ||
                                   (!page.origin && first[twin] != page))) {
      ++twin;
    }
    if (twin < first.size()) {
      paired[twin] = true;
      before = &kept[twin];
      if (page.origin) *before = merged_page(base[*page.origin], first[twin], page);
    } else if (!page.origin || page != base[*page.origin]) {
      before->push_back(page.page);
    }
  }
  for (const std::vector<DraftPage>& run : kept) pages.insert(pages.end(), run.begin(), run.end());
  if (pages.empty()) pages.push_back(first.front().page);
  return pages;
}

}  // namespace

std::string merged_lessons(const std::string& base, const std::string& mine,
                           const std::string& theirs) {
  if (std::string text; take_change(text, base, mine, theirs)) return text;
  const auto draft_of = [](const std::string& text) {
    return LessonDraft::of(read_lesson(text, ""));
  };
  const LessonDraft old = draft_of(base);
  const LessonDraft own = draft_of(mine);
  const LessonDraft other = draft_of(theirs);

  LessonDraft merged;
  if (!take_change(merged.title, old.title, own.title, other.title)) {
    if (own.title.text != other.title.text) {
      merged.title.text = shortened(own.title.text + " / " + other.title.text, max_comment_length);
    }
    merged.title.translations.insert(other.title.translations.begin(),
                                     other.title.translations.end());
  }
  take_change(merged.rule, old.rule, own.rule, other.rule);
  take_change(merged.tip, old.tip, own.tip, other.tip);
  take_change(merged.idea, old.idea, own.idea, other.idea);

  const ComparedPages old_pages = traced_pages(old, {});
  const ComparedPages own_pages = traced_pages(own, old_pages);
  const ComparedPages other_pages = traced_pages(other, old_pages);
  merged.pages = is_reordered(own_pages) ? merged_pages(old_pages, own_pages, other_pages)
                                         : merged_pages(old_pages, other_pages, own_pages);
  return merged.text();
}

}  // namespace tric
