#include "tool/commands/command.hpp"

#include <utility>

namespace tric {

Options::Option& Options::Option::required() {
  is_required = true;
  return *this;
}

Options::Option& Options::Option::repeatable() {
  is_repeatable = true;
  return *this;
}

Options::Option& Options::add(std::string names, std::string value, Text help,
                              std::function<void(const std::string&)> take) {
  all_.push_back({std::move(names), std::move(value), std::move(help), std::move(take)});
  return all_.back();
}

Options::Option& Options::flag(std::string names, bool& target, Text help) {
  return add(std::move(names), "", std::move(help), [&target](const auto&) { target = true; });
}

Options::Option& Options::text(std::string names, std::string value, std::string& target,
                               Text help) {
  return add(std::move(names), std::move(value), std::move(help),
             [&target](const std::string& word) { target = word; });
}

Options::Option& Options::texts(std::string names, std::string value,
                                std::vector<std::string>& target, Text help) {
  return add(std::move(names), std::move(value), std::move(help),
             [&target](const std::string& word) { target.push_back(word); })
      .repeatable();
}

Options::Option& Options::seat(std::string names, std::optional<Seat>& target, Text help) {
  return add(std::move(names), "SEAT", std::move(help),
             [&target](const std::string& word) { target = parse_seat(word); });
}

Options::Option& Options::player(std::string names, PlayerSpec& target, Text help) {
  return add(std::move(names), "P", std::move(help), [&target](const std::string& word) {
    target = parse_player(word);
    if (target.kind == PlayerSpec::Kind::human) {
      throw Error(msg("a computer player is needed here; people play in the window"));
    }
  });
}

Options::Option& Options::seed(std::optional<std::uint64_t>& target, Text help) {
  return add("--seed", "S", std::move(help),
             [&target](const std::string& word) { target = parse_seed(word); });
}

void Options::rules(RuleChoice& target) {
  std::vector<Text> games;
  games.reserve(all_games.size());
  for (const Game game : all_games) games.push_back(verbatim(keyword(game)));
  add("--game", "NAME", msg("The game: {0}", joined(games, ", ")),
      [&target](const std::string& word) { target.game = parse_game(word); });
  add("--rule", "NAME", msg("A house rule, such as overtrump; may be repeated"),
      [&target](const std::string& word) { target.added.add(parse_house_rule(word)); })
      .repeatable();
  add("--quotas", "A,B,C", msg("The quotas, the caller's first, such as 9,5,2"),
      [&target](const std::string& word) { target.quotas = parse_quotas(word); });
  after_all([&target] {
    const std::vector<Text> found = problems(target.applied_to({}));
    if (!found.empty()) throw Error(found.front());
  });
}

void Options::setup(Setup& target) {
  add("--rounds", "N", msg("Rounds in a match, a multiple of 3 (default: {0})", target.rounds),
      [&target](const std::string& word) { target.rounds = parse_number(word); });
  const auto choice = std::make_shared<RuleChoice>();
  rules(*choice);
  after_all([&target, choice] {
    target.rules = choice->applied_to(target.rules);
    target.first_dealer = opening_dealer(target.rules);
    const std::vector<Text> found = problems(target);
    if (!found.empty()) throw Error(make_text("{0}: {1}", "", {"--rounds", found.front()}));
  });
}

}  // namespace tric
