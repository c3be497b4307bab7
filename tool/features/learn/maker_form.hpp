#pragma once

#include <functional>
#include <string>

#include "tool/features/learn/lesson_maker.hpp"
#include "tool/panels/read_only.hpp"
#include "tool/ui/flow.hpp"

namespace tric {

// The fields of one page of the lesson that is being written.
class MakerForm {
 public:
  explicit MakerForm(ReadOnly<LessonMaker> maker) : maker_(maker) {}
  // Call in each frame, before it is drawn.
  void move_focus();
  void draw(ui::Flow& flow);

  // Each starts the typing in a field, in the next frame, when the page has it.
  void type_words() { wanted_ = "maker/say"; }
  void type_reply(const Move& move);

 private:
  using Pick = std::function<Wording&(LessonPage&)>;
  using Translate = std::function<void(const std::string& language, const std::string& words)>;

  void edit(LessonMaker::Edit change) const;
  void set_words(const std::string& id, const Pick& pick, const std::string& words) const;
  Wording wording_of(const Pick& pick) const;
  // As tall as its words. True if they changed.
  bool draw_field(const std::string& id, ui::Flow& flow, std::string& words, const Text& hint,
                  int least_lines = 1);
  // A field for each that it has.
  void draw_translations(const std::string& id, ui::Flow& flow, const Wording& wording,
                         const Translate& translate);
  void draw_translations(const std::string& id, ui::Flow& flow, const Pick& pick);
  void draw_words(const std::string& id, ui::Flow& flow, const Pick& pick, const Text& hint,
                  int least_lines = 1);
  void draw_view(ui::Flow& flow) const;
  void draw_task_kinds(ui::Flow& flow);
  void draw_right_moves(ui::Flow& flow) const;
  void draw_replies(ui::Flow& flow);
  void draw_option(ui::Flow& flow, std::size_t index);
  void draw_options(ui::Flow& flow);

  ReadOnly<LessonMaker> maker_;
  std::string wanted_;
  bool revealing_ = false;  // the field that is typed in
};

}  // namespace tric
