#include "tool/session/homework.hpp"

#include <algorithm>
#include <set>

#include "engine/notation/json_support.hpp"
#include "engine/study/lesson.hpp"
#include "engine/study/set_deal.hpp"
#include "engine/text/unicode.hpp"
#include "storage/hold.hpp"
#include "storage/homework.hpp"
#include "tool/resources/resources.hpp"

namespace tric {
namespace {

// No link can then name a day's work.
constexpr std::string_view homework_prefix = "homework/";

Json paper_head(const Agenda& agenda) {
  return {{"key", agenda.key.substr(homework_prefix.size())},
          {"title", agenda.title},
          {"items", Json::array()}};
}

Json item_head(const Item& item) {
  return {{"kind", keyword(item.kind)}, {"subject", item.subject}};
}

Error foreign_paper() { return Error(msg("this link holds no homework that tric has written")); }

std::string short_words(const nlohmann::json& object, const char* key) {
  const auto words = object.at(key).get<std::string>();
  if (count_characters(words) > max_name_length) throw foreign_paper();
  return printable(words);
}

// `fill` reads the rest of each item.
template <typename Fill>
Agenda read_paper(const nlohmann::json& paper, Fill fill) {
  Agenda agenda{std::string(homework_prefix) + short_words(paper, "key"),
                short_words(paper, "title")};
  if (paper.at("items").size() > max_homework_items) {
    throw Error(msg("homework can have at most {0} items", max_homework_items));
  }
  for (const nlohmann::json& entry : paper.at("items")) {
    const std::optional<Item::Kind> kind = item_kind_named(short_words(entry, "kind"));
    if (!kind) throw Error(msg("this link was made by a later version of tric"));
    Item item{*kind, short_words(entry, "subject")};
    fill(item, entry);
    if (!agenda.find(item.kind, item.subject)) agenda.items.push_back(std::move(item));
  }
  return agenda;
}

void require_playable(const Item& item) {
  switch (item.kind) {
    case Item::Kind::lesson:
      if (!item.text.empty()) {
        read_lesson(item.text, link_name);
      } else if (!item.subject.starts_with("lessons/") || resource(item.subject).empty()) {
        throw Error(
            msg("this homework has a lesson that this version of tric lacks: {0}", item.subject));
      }
      return;
    case Item::Kind::puzzle:
      if (read_puzzles(item.text, link_name).empty()) throw foreign_paper();
      return;
    case Item::Kind::deal: read_set_deal(item.text); return;
    case Item::Kind::round:
      if (!item.text.empty()) throw foreign_paper();
      return;
    case Item::Kind::mistake:
    case Item::Kind::drill: throw foreign_paper();
  }
}

std::optional<Level> level_in(const nlohmann::json& level) {
  if (level.is_null()) return std::nullopt;
  const Level read{level.at("points"), level.at("range"), level.at("rounds")};
  if (std::abs(read.points) > 16 || read.range < 0 || read.range > 16) throw foreign_paper();
  return read;
}

}  // namespace

Agenda new_homework() { return {std::string(homework_prefix) + fresh_key().substr(0, 16)}; }

bool is_homework(const Agenda& agenda) { return agenda.key.starts_with(homework_prefix); }

Link homework_link(const Agenda& homework) {
  Json paper = paper_head(homework);
  for (const Item& item : homework.items) {
    Json& entry = paper["items"].emplace_back(item_head(item));
    if (item.kind != Item::Kind::round && !item.text.empty()) entry["text"] = item.text;
  }
  return {.kind = Link::Kind::homework, .text = dumped(paper)};
}

Agenda read_homework(std::string_view text) try {
  return read_paper(parse_json(text), [](Item& item, const nlohmann::json& entry) {
    item.text = entry.value("text", "");
  });
} catch (const nlohmann::json::exception&) {
  throw foreign_paper();
}

void require_playable(const Agenda& homework) {
  if (homework.items.empty() || homework.title.empty()) throw foreign_paper();
  for (const Item& item : homework.items) require_playable(item);
}

Link results_link(const Results& results) {
  Json paper = paper_head(results.work);
  paper["pupil"] = std::to_string(results.pupil.id);
  paper["name"] = results.pupil.name;
  paper["level"] = nullptr;
  if (const std::optional<Level>& level = results.level) {
    paper["level"] = {{"points", rounded(level->points, 2)},
                      {"range", rounded(level->range, 2)},
                      {"rounds", level->rounds}};
  }
  for (const Item& item : results.work.items) {
    Json& entry = paper["items"].emplace_back(item_head(item));
    if (!item.tries) continue;
    entry["tries"] = Json::array();
    for (const FirstTry& first : *item.tries) {
      entry["tries"].push_back(
          {{"move", first.move}, {"maxim", first.maxim}, {"right", first.right}});
    }
  }
  return {.kind = Link::Kind::results, .text = dumped(paper)};
}

Results read_results(std::string_view text) try {
  const nlohmann::json paper = parse_json(text);
  const nlohmann::json id = parse_json(short_words(paper, "pupil"));
  if (!id.is_number_integer()) throw foreign_paper();
  return {{id.get<LearnerId>(), short_words(paper, "name")},
          level_in(paper.at("level")),
          read_paper(paper, [](Item& item, const nlohmann::json& entry) {
            if (!entry.contains("tries")) return;
            item.tries.emplace();
            for (const nlohmann::json& first : entry.at("tries")) {
              item.tries->push_back({short_words(first, "move"), short_words(first, "maxim"),
                                     first.at("right").get<bool>()});
            }
          })};
} catch (const nlohmann::json::exception&) {
  throw foreign_paper();
}

Text hand_in(Database& db, std::string_view text) {
  const std::vector<Link> links = find_links(text);
  if (links.empty() || links.front().kind != Link::Kind::results) {
    throw Error(msg("there are no results here: paste the link that Send it back has made"));
  }
  std::set<std::string> names;
  db.atomically([&] {
    for (const Link& link : links) {
      const Results results = read_results(link.text);
      if (keep_paper(db, Paper::results, results_link(results).text)) {
        names.insert(results.pupil.name);
      }
    }
  });
  if (names.empty()) return msg("The roster has these results already.");
  std::vector<Text> pupils;
  pupils.reserve(names.size());
  for (const std::string& name : names) pupils.push_back(verbatim(name));
  return msg("Handed in: {0}", joined(pupils, ", "));
}

}  // namespace tric
