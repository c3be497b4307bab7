#pragma once

#include "tool/features/reasoning/analyst.hpp"
#include "tool/features/reasoning/deal_grid.hpp"
#include "tool/features/reasoning/replay_view.hpp"

namespace tric {

// Takes the Table screen's place while a decision's deals are open: their grid, the values that
// they give, the filter, and how the values moved.
class DealsView {
 public:
  DealsView(ReadOnly<Session> session, ReadOnly<Analyst> analyst, ReadOnly<DealStudy> study)
      : session_(session), analyst_(analyst), study_(study) {}

  void draw(ui::Rect area);

 private:
  // A field whose words are taken on Enter. What is wrong with them is said under it.
  struct Entry {
    std::string words;
    Text problem;

    void draw(ui::Flow& flow, const std::string& id, const Text& hint, const Text& action,
              const std::function<void(const std::string&)>& take);
  };

  void draw_deals(ui::Flow& flow);
  void draw_order(ui::Row& row) const;
  void draw_actions(ui::Row& row, float width);
  void draw_values(ui::Flow& flow);
  void draw_filter(ui::Flow& flow);
  void draw_telling(ui::Flow& flow) const;
  void draw_course(ui::Flow& flow) const;

  ReadOnly<Session> session_;
  ReadOnly<Analyst> analyst_;
  ReadOnly<DealStudy> study_;
  int opening_ = 0;  // of the study, that all below is for
  DealGrid grid_{study_};
  ReplayView replay_{study_};
  Entry wish_;
  Entry discard_;
};

}  // namespace tric
