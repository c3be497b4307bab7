#include "tool/features/rules/rules_dialog.hpp"

#include <algorithm>
#include <vector>

#include "engine/rules/games.hpp"
#include "engine/study/glossary.hpp"
#include "engine/study/rule_book.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

namespace {

// A heading, with its text beside it.
struct Article {
  Words heading;
  Words body;
};

std::vector<Article> rule_articles(const RuleSet& rules) {
  std::vector<Article> articles;
  const Text different = joined(differences(rules));
  if (!different.empty()) articles.push_back({msg("What is different"), different});
  for (const RuleSection& section : rule_book(rules)) {
    articles.push_back(
        {make_text("{0}. {1}", "", {section.number, section.title}), joined(section.sentences)});
  }
  return articles;
}

std::vector<Article> glossary_articles(const RuleSet& rules) {
  std::vector<Article> articles;
  for (const Term& term : glossary(rules)) articles.push_back({term.word, term.meaning});
  return articles;
}

void draw_articles(const char* id, Rect area, const std::vector<Article>& articles, float gap) {
  const bool stacked = area.w < 600;
  const float heading_width = stacked ? area.w - 14 : 180;
  const float body_width = stacked ? heading_width : area.w - heading_width - 40;
  const auto height_of = [&](const Article& article) {
    const float heading = paragraph_height(heading_width, article.heading, Font::bold);
    const float body = paragraph_height(body_width, article.body);
    return stacked ? heading + body : std::max(heading, body);
  };
  float height = -gap;
  for (const Article& article : articles) height += height_of(article) + gap;
  const Scroll scroll(id, area, height);
  const float page = area.h - 40;
  if (pressed(Key::down)) scroll.reveal(area.moved(0, 60));
  if (pressed(Key::up)) scroll.reveal(area.moved(0, -60));
  if (pressed(Key::page_down)) scroll.reveal(area.moved(0, page));
  if (pressed(Key::page_up)) scroll.reveal(area.moved(0, -page));
  Rect rest = scroll.content();
  for (const Article& article : articles) {
    Rect row = rest.cut_top(height_of(article), gap);
    Rect heading = stacked
                       ? row.cut_top(paragraph_height(heading_width, article.heading, Font::bold))
                       : row.cut_left(heading_width, 16);
    heading.w = heading_width;
    paragraph(heading, article.heading, {Font::bold, colour::accent});
    row.w = body_width;
    paragraph(row, article.body);
  }
}

}  // namespace

void RulesDialog::draw() {
  if (!rules_) return;
  const Dialog dialog("rules", label(*rules_), window_rect().w < 960 ? 640 : 1040,
                      std::min(window_rect().h - 40, 820.0F));
  if (dialog.just_opened()) focus("rules/close");
  Rect area = dialog.content();
  Rect row = area.cut_top(control_height, 14);
  if (const auto picked =
          choice("rules/part", row, {msg("Rules"), msg("Glossary")}, glossary_ ? 1 : 0)) {
    glossary_ = picked == 1;
  }
  if (pressed(Key::left) || pressed(Key::right)) {
    glossary_ = !glossary_;
    redraw_in(0);
  }
  if (glossary_) {
    draw_articles("rules/terms", area, glossary_articles(*rules_), 6);
  } else {
    draw_articles("rules/articles", area, rule_articles(*rules_), 12);
  }
  if (button_right("rules/close", row, msg("Close")) || dialog.dismissed() || pressed(Key::f3)) {
    rules_.reset();
  }
}

}  // namespace tric
