#include "engine/fit/fit.hpp"

#include "tool/commands/command.hpp"
#include "tool/platform/files.hpp"

namespace tric {
namespace {

class FitCommand : public Command {
 public:
  About about() const override {
    return {msg("Fits the expert's policy by self-play, and writes a weights file."),
            "tric fit -o mine.weights --practice 100000"};
  }

  void declare(Options& options) override {
    options.text("-o,--output", "FILE", output_, msg("The weights file to write")).required();
    options.number("--practice", rounds_, 1, 1'000'000'000, msg("How many rounds to practise on"));
    options.seed(seed_, msg("The same seed gives the same weights"));
  }

  void run(const Console& console) override {
    // Opened first, so that a bad name does not waste a long fit.
    AtomicFile file(output_);
    const std::uint64_t seed = seed_.value_or(1);
    int shown = -1;
    const ai::Model model = ai::fit_model(rounds_, seed, [&](double share) {
      const int percent = static_cast<int>(share * 100);
      if (percent != shown) console.progress(msg("Practising: {0}", Percent{share}));
      shown = percent;
    });
    console.progress({});
    file.write(ai::weights_with(model));
    file.commit();
    if (console.json) {
      console.print_json({{"file", output_}, {"practice", rounds_}});
    } else {
      console.print(
          msg("Wrote {0}. The player {1} uses it.", output_, "expert:weights=" + output_));
    }
  }

 private:
  std::string output_;
  int rounds_ = ai::default_fit_rounds;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_fit_command() { return std::make_unique<FitCommand>(); }

}  // namespace tric
