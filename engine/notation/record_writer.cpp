#include "engine/notation/record_writer.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <utility>

#include "engine/game/settling.hpp"
#include "engine/notation/dates.hpp"
#include "engine/notation/literal_text.hpp"
#include "engine/notation/rule_choice.hpp"
#include "engine/notation/unseen_words.hpp"
#include "engine/notation/words.hpp"
#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"

namespace tric {
namespace {

// A note or a handover: a statement that stands between steps.
struct Aside {
  int step = 0;
  std::string start;
  std::string_view text;
};

std::string seat_and_kind(std::string word, Seat seat, const PlayerInfo& player) {
  word.append(" ").append(keyword(seat)).append(" ");
  return word + (player.kind.empty() ? "unknown" : to_one_word(player.kind));
}

// Whether the hands whose first six are unknown follow from the `later` steps, and so can be left
// out.
bool hands_follow(Match before, const Deal& deal, std::span<const Step> later) {
  std::vector<Move> moves;
  for (const Step& step : later) {
    if (!std::holds_alternative<Move>(step)) break;
    moves.push_back(std::get<Move>(step));
  }
  if (std::ranges::count(moves, Move::Kind::play, &Move::kind) < seat_count * hand_size)
    return false;
  Deal bare = deal;
  bare.unseen.edit().kitty = deal.kitty();
  bare.unseen.edit().kept = {};
  for (const Seat seat : all_seats) {
    if (deal.first_six[seat].empty()) bare.hands[seat] = {};
  }
  before.apply(bare);
  for (const Move& move : moves) before.apply(move, Deduce::no);
  const std::vector<Step> settled = settled_round(before.round(), moves);
  return settled.front() == Step(deal) &&
         std::equal(settled.begin() + 1, settled.end(), later.begin());
}

class RecordWriter {
 public:
  std::string write(const Record& record) &&;

 private:
  void put(std::string_view word, std::string_view rest = {});
  void put_literal(std::string_view start, std::string_view text);
  void put_numbers(std::string_view word, const PerSeat<int>& numbers, bool with_plus);
  void put_head(const Record& record, const PerSeat<const PlayerInfo*>& players);
  void put_round(const Match& before);
  void put_hand(Seat seat, const std::string& cards);
  void put_deal(const Match& before, const Deal& deal, std::span<const Step> later);
  void put_position(const Position& position);
  void put_step(const Match& before, const Step& step, std::span<const Step> later);
  void put_comment(std::string_view comment);
  void put_line(const Record& record, const Line& line, const std::vector<Aside>& asides);

  std::string text_;
  bool in_play_line_ = false;
};

void RecordWriter::put(std::string_view word, std::string_view rest) {
  text_.append(word).append(rest.empty() ? "" : " ").append(rest) += '\n';
  in_play_line_ = false;
}

void RecordWriter::put_literal(std::string_view start, std::string_view text) {
  if (trimmed(text) == text && printable(text) == text) return put(start, text);
  text_ += "escaped ";
  put(start, escape_text(text));
}

void RecordWriter::put_numbers(std::string_view word, const PerSeat<int>& numbers, bool with_plus) {
  if (numbers == PerSeat<int>{}) return;
  std::string line(word);
  for (const Seat seat : all_seats) {
    line.append(" ").append(keyword(seat)).append(with_plus && numbers[seat] > 0 ? " +" : " ");
    line += std::to_string(numbers[seat]);
  }
  put(line);
}

void RecordWriter::put_head(const Record& record, const PerSeat<const PlayerInfo*>& players) {
  const History& history = record.history;
  put("format 1");
  if (!record.title.empty()) put_literal("title", record.title);
  if (record.date) put("date", to_string(*record.date));
  const bool position = history.length() > 0 && std::holds_alternative<Position>(history.step(0));
  const RuleSet& rules = history.setup().rules;
  if (!position || history.setup().rounds != position_setup(rules).rounds) {
    put("rounds", std::to_string(history.setup().rounds));
  }
  if (const int last = history.setup().last_round) put("last-round", std::to_string(last));
  for (const HouseRule rule : all_house_rules) {
    if (rules.contains(rule)) put("rule", keyword(rule));
  }
  if (rules.quotas != standard_quotas) put("quotas", to_string(rules.quotas));
  for (const Seat seat : all_seats) {
    const PlayerInfo& player = *players[seat];
    if (player != PlayerInfo{}) put_literal(seat_and_kind("player", seat, player), player.name);
  }
  if (record.seed) put("seed", std::to_string(*record.seed));
  std::string aids = "aids";
  for (const Aid aid : all_aids) {
    if (record.aids.contains(aid)) aids.append(" ").append(keyword(aid));
  }
  if (!record.aids.empty()) put(aids);
}

void RecordWriter::put_round(const Match& before) {
  put("\nround", std::to_string(before.next_round_number()));
  put("dealer", keyword(before.next_dealer()));
  if (before.steps() > 0) return;
  const Setup& setup = before.setup();
  put_numbers("balance", setup.balance, true);
  put_numbers("totals", setup.totals, false);
  for (const Seat seat : all_seats) {
    std::string used(keyword(seat));
    for (const Contract contract : all_contracts) {
      if (setup.used[seat].contains(contract)) used.append(" ").append(keyword(contract));
    }
    if (!setup.used[seat].empty()) put("used", used);
  }
}

void RecordWriter::put_hand(Seat seat, const std::string& cards) {
  put("hand", std::string(keyword(seat)) + (seat == Seat::south ? " " : "  ") + cards);
}

void RecordWriter::put_deal(const Match& before, const Deal& deal, std::span<const Step> later) {
  put_round(before);
  const bool brief = deal.unseen && hands_follow(before, deal, later);
  for (const Seat seat : all_seats) {
    if (!brief || deal.first_six[seat].any()) put_hand(seat, hand_words(deal, seat));
  }
  put("kitty", to_string(deal.kitty(), kitty_size - deal.kitty().size()));
  for (const Seat seat : all_seats) {
    if (brief || !deal.unseen || deal.unseen->kept[seat].empty()) continue;
    put_hand(seat, std::string(kept_word) + ' ' + to_string(deal.unseen->kept[seat]));
  }
}

void RecordWriter::put_position(const Position& position) {
  put("\nposition");
  put("contract", keyword(position.contract));
  put("caller", keyword(position.caller));
  put("leader", keyword(position.leader));
  put_numbers("taken", position.taken, false);
  for (const Seat seat : all_seats) put_hand(seat, to_string(position.hands[seat]));
}

void RecordWriter::put_step(const Match& before, const Step& step, std::span<const Step> later) {
  if (const auto* deal = std::get_if<Deal>(&step)) {
    put_deal(before, *deal, later);
  } else if (const auto* position = std::get_if<Position>(&step)) {
    put_position(*position);
  } else if (in_play_line_ && !before.round().trick().empty()) {
    text_.back() = ' ';
    text_.append(to_string(std::get<Move>(step).card())) += '\n';
  } else {
    put(move_words(std::get<Move>(step), before.round()));
    in_play_line_ = std::get<Move>(step).kind == Move::Kind::play;
  }
}

void RecordWriter::put_comment(std::string_view comment) {
  if (comment.empty()) return;
  for (std::size_t from = 0, to = 0; to != std::string_view::npos; from = to + 1) {
    to = comment.find('\n', from);
    put_literal("comment", comment.substr(from, to - from));
  }
}

void RecordWriter::put_line(const Record& record, const Line& line,
                            const std::vector<Aside>& asides) {
  if (line.id != main_line) {
    std::string place = std::to_string(line.id) + " after " + std::to_string(line.fork);
    if (line.parent != main_line) place += " of " + std::to_string(line.parent);
    put("\nbranch", place);
  }
  put_comment(line.comment);
  auto aside = asides.begin();
  const auto put_asides_to = [&](int step) {
    for (; aside != asides.end() && aside->step <= step; ++aside) {
      put_literal(aside->start, aside->text);
    }
  };
  Match match = record.history.at(line.fork, line.parent);
  for (std::span<const Step> rest = line.steps; !rest.empty(); rest = rest.subspan(1)) {
    put_asides_to(match.steps());
    put_step(match, rest.front(), rest.subspan(1));
    match.apply(rest.front(), Deduce::no);
  }
  if (line.steps.empty()) put_round(match);
  put_asides_to(std::numeric_limits<int>::max());
}

std::string RecordWriter::write(const Record& record) && {
  // The head has each seat's first player, and a handover the one who comes next.
  std::map<LineId, std::vector<Aside>> asides;
  PerSeat<const PlayerInfo*> players;
  for (const Seat seat : all_seats) players[seat] = &record.players[seat];
  std::vector<Aside>& of_main_line = asides[main_line];
  for (auto change = record.handovers.rbegin(); change != record.handovers.rend(); ++change) {
    const PlayerInfo& next = *std::exchange(players[change->seat], &change->before);
    of_main_line.push_back(
        {change->step, seat_and_kind("handover", change->seat, next), next.name});
  }
  std::reverse(of_main_line.begin(), of_main_line.end());
  for (const Note& note : record.notes) {
    asides[note.line].push_back({note.step, "note " + to_one_word(note.key), note.text});
  }

  put_head(record, players);
  for (const Line& line : record.history.lines()) {
    std::vector<Aside>& own = asides[line.id];
    std::ranges::stable_sort(own, {}, &Aside::step);
    put_line(record, line, own);
  }
  return std::move(text_);
}

}  // namespace

std::string write_record(const Record& record) { return RecordWriter().write(record); }

std::string write_record(const Record& record, int count, LineId line) {
  return write_record(record.prefix(count, line));
}

std::string write_position(const Match& match) {
  if (match.phase() != Phase::play) {
    throw Error(msg("a position can be made only while cards are being played"));
  }
  const PartRound& round = match.round();
  if (!round.open_play()) throw Error(unknown_hands());
  const CardPlay play = *round.open_play();
  Position position{play.contract, round.caller(), play.trick.leader, play.taken, play.hands};
  for (int place = 0; place < play.trick.size; ++place) {
    position.hands[left_of(play.trick.leader, place)].add(play.trick[place]);
  }
  // A position that began without a count of tricks has none that would add up.
  if (sum(position.taken) + position.hands[Seat::south].size() != hand_size) position.taken = {};
  Record record{.history = History(position_setup(round.rules()))};
  record.history.append(position);
  for (const Card card : play.trick) record.history.append(Move::play(card));
  return write_record(record);
}

}  // namespace tric
