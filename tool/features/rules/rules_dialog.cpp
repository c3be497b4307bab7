#include "tool/features/rules/rules_dialog.hpp"

#include <vector>

#include "engine/rules/games.hpp"
#include "engine/study/glossary.hpp"
#include "engine/study/rule_book.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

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
  for (const GlossaryEntry& term : glossary(rules)) articles.push_back({term.word, term.meaning});
  return articles;
}

void draw_articles(Flow& flow, const std::vector<Article>& articles) {
  flow.canvas({}, [](Rect) {
    const Rect view = visible_part(window_rect());
    for (const auto& [key, shift] : {std::pair(Key::down, 60.0F),
                                     {Key::up, -60.0F},
                                     {Key::page_down, view.h - 40},
                                     {Key::page_up, 40 - view.h}}) {
      if (pressed(key)) reveal(view.moved(0, shift));
    }
  });
  for (const Article& article : articles) {
    flow.text(article.heading, {Font::bold, colour::accent});
    flow.space(-4);
    flow.text(article.body);
    flow.space();
  }
}

}  // namespace

void RulesDialog::draw() {
  if (!rules_) return;
  const std::vector<Article> articles =
      glossary_ ? glossary_articles(*rules_) : rule_articles(*rules_);
  const char* part = glossary_ ? "rules/terms" : "rules/articles";
  bool closed = false;
  const auto body = [&](Flow& flow) {
    flow.row([&](Row& row) {
      if (const auto picked =
              row.choice("rules/part", {msg("Rules"), msg("Glossary")}, glossary_ ? 1 : 0)) {
        glossary_ = picked == 1;
      }
      row.spring();
      closed |= row.button("rules/close", msg("Close"));
    });
    flow.scroll(part, 100, [&](Flow& page) { draw_articles(page, articles); });
    if (measuring()) return;
    closed |= pressed(Key::f3);
    if (pressed(Key::left) || pressed(Key::right)) {
      glossary_ = !glossary_;
      redraw_in(0);
    }
  };
  if (dialog({"rules", label(*rules_), 800, "rules/close", 820}, body) || closed) rules_.reset();
}

}  // namespace tric
