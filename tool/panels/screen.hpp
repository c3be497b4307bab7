#pragma once

#include <optional>

#include "tool/panels/read_only.hpp"
#include "tool/panels/workspace.hpp"
#include "tool/ui/menu.hpp"

namespace tric {

// What is under one tab.
class Screen {
 public:
  virtual ~Screen() = default;
  // Called in every frame, whichever tab is shown. An Error that it throws becomes a notice.
  virtual void update() = 0;
  // By ui::arrange.
  virtual void draw(ui::Rect area) = 0;
  // Adds to the top bar's File menu what can be done with the thing that it shows.
  virtual void offer(ui::Menu& file) = 0;
  // Those of what it shows, if that is not the match on the table.
  virtual std::optional<RuleSet> rules() const = 0;
  // The same, for a link or a sheet.
  virtual std::optional<Link> link() const = 0;
  // Differs for each such thing. A notice goes when it changes.
  virtual std::string subject() const = 0;
};

// A screen is a model, which holds the feature's state and moves it on, and a view, which draws it.
// The view keeps only what belongs to its controls: what is typed, lifted or opened.
template <typename Model, typename View>
class ScreenOf final : public Screen {
 public:
  explicit ScreenOf(Workspace& workspace)
      : model_(workspace), view_(ReadOnly(workspace), ReadOnly(model_)) {}

  void update() override { model_.update(); }
  void draw(ui::Rect area) override { view_.draw(area); }
  void offer([[maybe_unused]] ui::Menu& file) override {
    if constexpr (requires { view_.offer(file); }) view_.offer(file);
  }
  std::optional<RuleSet> rules() const override {
    if constexpr (requires { model_.rules(); }) return model_.rules();
    return std::nullopt;
  }
  std::optional<Link> link() const override {
    if constexpr (requires { model_.link(); }) return model_.link();
    return std::nullopt;
  }
  std::string subject() const override {
    if constexpr (requires { view_.subject(); }) return view_.subject();
    return {};
  }

 private:
  Model model_;
  View view_;
};

}  // namespace tric
