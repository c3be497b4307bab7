#pragma once

#include <functional>
#include <string>

#include "tool/features/learn/lesson_maker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

// The fields of one page of the lesson that is being written.
class MakerForm {
 public:
  explicit MakerForm(ReadOnly<LessonMaker> maker) : maker_(maker) {}
  void draw(ui::Rect area);

  // Each starts the typing in a field, in the next frame, when the page has it.
  void type_words() { wanted_ = "maker/say"; }
  void type_reply(const Move& move);

 private:
  using Pick = std::function<Wording&(LessonPage&)>;
  using Translate = std::function<void(const std::string& language, const std::string& words)>;

  void edit(LessonMaker::Edit change) const;
  void set_words(const std::string& id, const Pick& pick, const std::string& words) const;
  Wording wording_of(const Pick& pick) const;
  // A field for each that it has, cut from the top of `rest`.
  void draw_translations(const std::string& id, ui::Rect& rest, const Wording& wording,
                         const Translate& translate);
  void draw_translations(const std::string& id, ui::Rect& rest, const Pick& pick);
  // As tall as its words, and cut from the top of `rest`.
  void draw_words(const std::string& id, ui::Rect& rest, const Pick& pick, const Text& hint,
                  int least_lines = 1);
  void draw_view(ui::Rect& rest) const;
  void draw_task_kinds(ui::Rect& rest);
  void draw_right_moves(ui::Rect& rest) const;
  void draw_replies(ui::Rect& rest);
  void draw_options(ui::Rect& rest);

  ReadOnly<LessonMaker> maker_;
  float height_ = 1;  // as it was last drawn
  std::string wanted_;
  std::optional<ui::Rect> typed_in_;
  bool revealing_ = false;
};

}  // namespace tric
