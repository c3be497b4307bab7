#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace tric {

using Change = std::function<void()>;

// Queues a change for the start of the next frame.
void put_off(Change change);
// Empties the queue.
std::vector<Change> take_changes();

// How whatever draws holds a model. It can read it, and can ask for a change, which is made when
// the next frame begins. So all that is drawn in one frame shows one state.
template <typename Model>
class ReadOnly {
 public:
  explicit ReadOnly(Model& model) : model_(&model) {}

  const Model& operator*() const { return *model_; }
  const Model* operator->() const { return model_; }

  template <typename Part>
  ReadOnly<Part> part(Part Model::*member) const {
    return ReadOnly<Part>(model_->*member);
  }

  // `change` is a member function or takes the model. An Error that it throws becomes a notice.
  template <typename Function, typename... Values>
  void later(Function change, Values... values) const {
    put_off([model = model_, change = std::move(change), ... values = std::move(values)] {
      std::invoke(change, *model, values...);
    });
  }

 private:
  Model* model_;
};

}  // namespace tric
