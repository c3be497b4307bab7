#include "tool/features/learn/book_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

constexpr float least_card_width = 330;

struct Chapter {
  Text title;
  std::vector<Occasion> occasions;
};

constexpr std::size_t best_chapter = 0;
constexpr std::size_t words_chapter = 4;

const std::array<Chapter, words_chapter + 1>& book_chapters() {
  using enum Occasion;
  static const std::array<Chapter, words_chapter + 1> chapters{
      {{msg("The best twelve"), {}},
       {msg("chapter|Before the play"), {call, gift, discard}},
       {msg("chapter|The play"), {lead, follow, throw_away}},
       {label(Move::call(Contract::no_tricks)), {bury, lead_to_lose, follow_to_lose, shed}},
       {msg("chapter|Words"), {}}}};
  return chapters;
}

bool is_blank(const Chapter& chapter, const StrategyBook& book) {
  return !chapter.occasions.empty() &&
         std::ranges::all_of(chapter.occasions,
                             [&book](Occasion occasion) { return book.on(occasion).empty(); });
}

// The last line is filled up with nothing, so that all the cards are equally wide.
void draw_in_a_grid(Flow& flow, std::vector<Flow::Body> cards) {
  const auto across = static_cast<std::size_t>(
      std::max((flow.width() + panel_gap) / (least_card_width + panel_gap), 1.0F));
  while (cards.size() % across != 0) cards.emplace_back([](Flow&) {});
  flow.columns(least_card_width, cards, colour::panel);
}

void draw_book_terms(Flow& flow, const StrategyBook& book) {
  std::vector<Flow::Body> cards;
  for (const GlossaryEntry& term : book.terms()) {
    cards.emplace_back([term](Flow& card) {
      card.text(term.word, {Font::bold, colour::accent});
      card.text(term.meaning);
    });
  }
  flow.columns(least_card_width, cards, colour::panel);
}

void draw_rank(Row& row, int rank) {
  const Rect rect = row.take(22, 22);
  const Group picture(NodeRole::picture, rect, msg("Number {0} of the best twelve", rank));
  disc(rect.centre(), 11, colour::accent);
  text(rect, std::to_string(rank), {Font::small_bold, colour::ink, Align::centre});
}

}  // namespace

void BookView::draw(Rect area, bool turned) {
  chapter_ = is_blank(book_chapters().at(wanted_), *course_->book()) ? best_chapter : wanted_;
  back_at_ = turned ? std::exchange(left_by_, {}) : "";
  if (turned) focus(back_at_.empty() ? "book/chapter/" + std::to_string(chapter_) : back_at_);
  const auto body = [this](Flow& flow) {
    flow.columns(0, {[this](Flow& card) { draw_banner(card); }}, colour::felt);
    flow.space(4);
    flow.scroll("book/" + std::to_string(chapter_), 120,
                [this](Flow& page) { draw_chapter(page); });
  };
  arrange(area.centred(std::min(area.w, 1320.0F), area.h), {{.id = "book",
                                                             .name = msg("The strategy book"),
                                                             .body = body,
                                                             .spot = Spot::main,
                                                             .ground = no_ground}});
}

void BookView::draw_banner(Flow& flow) {
  flow.row([this](Row& row) {
    row.text(msg("The strategy book"), {Font::large});
    row.spring();
    if (row.button("book/close", msg("All lessons")) || pressed(Key::escape))
      course_.later(&Course::close_book);
  });
  flow.row([this](Row& row) {
    for (std::size_t index = 0; index < book_chapters().size(); ++index) {
      const Chapter& chapter = book_chapters().at(index);
      if (is_blank(chapter, *course_->book())) continue;
      if (row.button("book/chapter/" + std::to_string(index), chapter.title,
                     index == chapter_ ? Look::selected : Look::quiet)) {
        wanted_ = index;
        redraw_in(0);
      }
    }
  });
}

void BookView::draw_chapter(Flow& flow) {
  const StrategyBook& book = *course_->book();
  if (chapter_ == words_chapter) return draw_book_terms(flow, book);
  flow.text(book.caveat(), {Font::body, colour::accent});
  flow.text(chapter_ == best_chapter ? msg("Learn these first: they win the most points.")
                                     : msg("Where two maxims disagree, follow the earlier one."),
            {Font::body, colour::muted});
  if (chapter_ == best_chapter) return draw_cards(flow, book.best());
  for (const Occasion occasion : book_chapters().at(chapter_).occasions) {
    const std::vector<BookEntry> entries = book.on(occasion);
    if (entries.empty()) continue;
    flow.space(8);
    flow.heading(title(occasion));
    draw_cards(flow, entries);
  }
}

void BookView::draw_cards(Flow& flow, const std::vector<BookEntry>& entries) {
  std::vector<Flow::Body> cards;
  cards.reserve(entries.size());
  for (const BookEntry& entry : entries)
    cards.emplace_back([this, &entry](Flow& card) { draw_card(card, entry); });
  draw_in_a_grid(flow, std::move(cards));
}

void BookView::draw_card(Flow& card, const BookEntry& entry) {
  const Maxim& maxim = *entry.maxim;
  card.row([&](Row& row) {
    if (entry.is_among_best()) draw_rank(row, entry.rank);
    row.text(title(maxim.idea), {Font::bold, colour::accent});
  });
  card.text(maxim.text);
  card.foot();
  card.text(joined({how_often(entry.reliability), entry.worth_words()}),
            {Font::small, colour::muted});
  card.row([&](Row& row) { draw_links(row, entry); });
}

void BookView::draw_links(Row& row, const BookEntry& entry) {
  const std::string id = "book/" + std::string(entry.maxim->keyword);
  if (entry.example) {
    if (row.link(id + "/example", msg("See an example"), entry.maxim->text)) {
      left_by_ = id + "/example";
      course_.part(&Course::practice).later(&Practice::show_example, entry);
    }
    if (row.link(id + "/practise", msg("Practise it"), entry.maxim->text)) {
      left_by_ = id + "/practise";
      course_.part(&Course::practice).later(&Practice::start_on, entry);
    }
  }
  const Rect after_links = row.take(1);
  if (back_at_.starts_with(id + '/')) reveal(after_links.inset(0, -12));
  row.spring();
  if (chapter_ == best_chapter)
    row.text(title(entry.maxim->precept.occasion), {Font::small, colour::muted, Align::right});
}

}  // namespace tric
