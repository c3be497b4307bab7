#include "engine/review/grade_json.hpp"

#include "engine/ideas/loss.hpp"
#include "engine/review/grading.hpp"

namespace tric {

Json grade_json(const Grade& grade, const Voice& voice) {
  Json json{{"step", grade.step},
            {"at", grade.at()},
            {"round", grade.round},
            {"seat", keyword(grade.seat)},
            {"phase", keyword(grade.move.phase())},
            {"move", to_string(grade.move)},
            {"best", to_string(grade.best)},
            {"loss", rounded_loss(grade.loss, 3)},
            {"margin", rounded(grade.margin, 3)},
            {"verdict", keyword(grade.verdict)},
            {"open_tricks", or_null(grade.open_tricks)},
            {"best_open_tricks", or_null(grade.best_open_tricks)}};
  if (grade.verdict == Verdict::fine) return json;
  json["idea"] = keyword_or_null(grade.idea);
  json["maxim"] = grade.maxim.empty() ? Json() : Json(grade.maxim);
  json["exception"] = grade.exception.empty() ? Json() : Json(grade.exception);
  json["why"] = voice(grade.why);
  return json;
}

}  // namespace tric
