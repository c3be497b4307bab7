#include "tool/ui/flow.hpp"

#include <array>
#include <utility>

namespace tric::ui {
namespace {

Height plus(Height height, float more) {
  return {height.least + more, height.wanted + more, height.most + more};
}

}  // namespace

Flow::Needs Flow::measure(const Body& body, float width, Type type) {
  const Measuring dry;
  Flow flow({}, {0, 0, width, 0}, type);
  body(flow);
  return flow.needs_;
}

void Flow::draw(const std::string& id, const Body& body, Rect rect, const Needs& needs) {
  if (measuring()) return;
  constexpr float least_above_foot = 40;
  Flow flow(id, rect, needs.type);
  const auto [least, wanted, most] = needs.height;
  if (needs.foot > 0) flow.foot_top_ = rect.bottom() - needs.foot;
  if (rect.h + 0.5F < least) {
    if (needs.foot + least_above_foot > rect.h) flow.foot_top_.reset();
    const float foot = flow.foot_top_ ? needs.foot : 0;
    flow.rest_ = flow.scroller_.emplace(id, rect.cut_top(rect.h - foot), least - foot).content();
    flow.give_ = -1;
  } else if (rect.h < wanted && least < wanted) {
    flow.give_ = (rect.h - wanted) / (wanted - least);
  } else if (most > wanted) {
    flow.give_ = (rect.h - wanted) / (most - wanted);
    if (flow.foot_top_) flow.give_ = std::min(flow.give_, 1.0F);
  }
  body(flow);
}

Rect Flow::take(Height height) {
  if (in_foot_) height = {height.wanted};
  const float gap = std::exchange(gap_, needs_.type == Type::tight ? 4 : 6);
  Height& sum = needs_.height;
  sum = plus({sum.least + height.least, sum.wanted + height.wanted, sum.most + height.most}, gap);
  if (in_foot_) needs_.foot += gap + height.wanted;
  rest_.y += gap;
  return rest_.cut_top(height.wanted + give_ * (give_ < 0 ? height.wanted - height.least
                                                          : height.most - height.wanted));
}

void Flow::space(float height) { gap_ += needs_.type == Type::tight ? height / 3 : height; }

void Flow::foot() {
  in_foot_ = true;
  if (Layer::encloses()) foot_needed_.emplace();
  if (!foot_top_) return;
  scroller_.reset();
  rest_.y = *foot_top_;
}

bool Flow::roomy() {
  needs_.has_prose = true;
  return needs_.type != Type::tight;
}

bool Flow::spacious() { return roomy() && needs_.type != Type::usual; }

void Flow::text(const Words& words, const Style& style) {
  if (words.utf8.empty()) return;
  Rect rect = take({paragraph_height(width(), words, style.font)});
  paragraph(rect, words, style);
}

void Flow::heading(const Words& title, const Words& aside) {
  row([&](Row& line) {
    line.text(title, {Font::heading});
    line.spring();
    line.text(aside, {Font::small, colour::muted, Align::right});
  });
  gap_ = 4;
}

void Flow::title(const Words& words, Colour colour) {
  needs_.has_prose = true;
  constexpr std::array fonts{Font::bold, Font::heading, Font::large, Font::large};
  text(words, {fonts.at(static_cast<std::size_t>(needs_.type)), colour});
}

void Flow::prose(const Words& words, Colour colour, Align align) {
  needs_.has_prose = true;
  constexpr std::array fonts{Font::small, Font::body, Font::reading, Font::display};
  text(words, {fonts.at(static_cast<std::size_t>(needs_.type)), colour, align});
}

void Flow::row(const Row::Body& body) {
  const bool large = needs_.type > Type::usual || (in_foot_ && needs_.type != Type::tight);
  Row line(width(), large ? 34 : control_height, body);
  if (line.height() == 0) return;
  const Rect rect = take({line.height()});
  line.draw({rect.x, rect.y}, body);
}

Edit Flow::text_area(std::string_view id, std::string& value, const Words& hint, std::size_t most,
                     int least_lines, int most_lines) {
  const float wanted = text_area_height(width(), value, least_lines, most_lines);
  const float least = text_area_height(width(), "", least_lines, least_lines);
  return ui::text_area(id, take({least, wanted}), value, hint, most);
}

void Flow::canvas(Height height, const std::function<void(Rect)>& paint) {
  const Rect rect = take(height);
  if (!measuring()) paint(rect);
}

Flow::Needs Flow::measure_part(const Body& body, float width) {
  const Needs part = measure(body, width, needs_.type);
  needs_.has_prose |= part.has_prose;
  return part;
}

Point Flow::card_margin() const {
  return needs_.type == Type::tight ? Point{10, 4} : Point{14, 10};
}

void Flow::columns(float least_width, const std::vector<Body>& bodies, Colour ground) {
  const auto count = static_cast<int>(bodies.size());
  if (count == 0) return;
  const bool cards = ground.alpha > 0;
  const float gap = cards ? panel_gap : 2 * panel_gap;
  const Point margin = cards ? card_margin() : Point();
  const int fit = std::clamp(static_cast<int>((width() + gap) / (least_width + gap)), 1, count);
  // Four go two by two, rather than three and one.
  const int lines = (count + fit - 1) / fit;
  const int across = (count + lines - 1) / lines;
  for (int first = 0; first < count; first += across) {
    const int here = std::min(across, count - first);
    const auto body = [&](int column) { return *(bodies.begin() + first + column); };
    std::vector<Needs> parts;
    Height line;
    for (int column = 0; column < here; ++column) {
      parts.push_back(measure_part(body(column), rest_.column(0, here, gap).w - 2 * margin.x));
      const Height part = parts.back().height;
      line = {std::max(line.least, part.least), std::max(line.wanted, part.wanted),
              std::max(line.most, part.most)};
    }
    if (gap_ > 0) gap_ = std::max(gap_, panel_gap);
    const Rect rect = take(plus(line, 2 * margin.y));
    for (int column = 0; column < here; ++column) {
      const Rect cell = rect.column(column, here, gap);
      const Needs& part = parts[static_cast<std::size_t>(column)];
      if (cards && part.height.most > 0) fill(cell, ground, 10);
      draw(id_ + '/' + std::to_string(first + column), body(column), cell.inset(margin.x, margin.y),
           part);
    }
  }
}

void Flow::box(Colour ground, const Body& body, Colour edge) {
  const Point margin = card_margin();
  const Needs part = measure_part(body, width() - 2 * margin.x);
  const Rect rect = take(plus(part.height, 2 * margin.y));
  fill(rect, ground, 6);
  if (edge.alpha > 0) fill({rect.x, rect.y, 4, rect.h}, edge, 2);
  draw(id_ + "/box", body, rect.inset(margin.x, margin.y), part);
}

void Flow::scroll(const std::string& id, float least, const Body& body) {
  Needs part = measure_part(body, width());
  const float whole = part.height.wanted;
  part.height = {whole};
  const Rect rect = take({std::min(least, whole), whole});
  const Needed optional(false);
  draw(id, body, rect, part);
}

void flow_in(const std::string& id, Rect rect, const Flow::Body& body) {
  Flow::draw(id, body, rect, Flow::measure(body, rect.w));
}

}  // namespace tric::ui
