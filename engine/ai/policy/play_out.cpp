#include "engine/ai/policy/play_out.hpp"

#include "engine/ai/policy/scorer.hpp"

namespace tric::ai {
namespace {

// What the seat to move held at the start.
struct Beginning {
  Seat seat = Seat::south;
  CardSet hand;
  CardSet kitty;
};

// A discard is told whole, once its last card is picked.
void make(const Move& move, PlayOut& round) {
  ImaginedRound& table = round.table;
  const Seat seat = table.turn();
  table.apply(move);
  if (round.steps == nullptr) return;
  if (move.kind != Move::Kind::discard) {
    round.steps->push_back({seat, move});
  } else if (table.phase == Phase::play) {
    round.steps->push_back({seat, Move::discard(table.discards)});
  }
}

void move_to_the_play(const Model& model, std::span<PlayOut> rounds) {
  for (PlayOut& round : rounds) {
    if (round.move) make(*round.move, round);
  }
  std::array<PlayOut*, batch_size> waiting{};
  std::array<const ImaginedRound*, batch_size> tables{};
  std::array<Choices, batch_size> choices;
  for (std::size_t count = 1; count > 0;) {
    count = 0;
    for (PlayOut& round : rounds) {
      ImaginedRound& table = round.table;
      if (table.phase == Phase::contract)
        make(move_for(choose(model, table, round.noise), table.phase), round);
      if (table.phase == Phase::play) continue;
      waiting[count] = &round;
      tables[count++] = &table;
    }
    weigh(model, std::span(tables).first(count), choices);
    for (std::size_t index = 0; index < count; ++index) {
      PlayOut& round = *waiting[index];
      make(move_for(top_choice(round.table, choices[index], round.noise), round.table.phase),
           round);
    }
  }
}

template <typename L>
struct NoiseLanes {
  Salt<L> salt;
  L seats;

  TRIC_LANES void load(std::size_t lane, const Noise& noise) {
    const Salt<std::uint16_t> own = salt_of(noise);
    set_lane(salt.first, lane, own.first);
    set_lane(salt.second, lane, own.second);
    set_lane(seats, lane, noise.seats.bits());
  }
};

struct PlayJob {
  const Model& model;
  std::span<PlayOut> all;
  std::span<const Beginning> beginnings;

  template <typename L>
  TRIC_LANES void run() {
    for (std::size_t first = 0; first < all.size(); first += width_of<L>) {
      const std::span<PlayOut> rounds =
          all.subspan(first, std::min(width_of<L>, all.size() - first));
      RoundLanes<L> lanes;
      NoiseLanes<L> noise{};
      CardLanes<L> given{};
      L telling{};
      for (std::size_t lane = 0; lane < rounds.size(); ++lane) {
        const PlayOut& round = rounds[lane];
        lanes.load(lane, round.table, left_of(round.table.turn()));
        noise.load(lane, round.noise);
        if (round.move && round.move->kind == Move::Kind::play) given.set(lane, round.move->card());
        set_lane(telling, lane, round.steps != nullptr ? -1 : 0);
      }
      const YesLanes told(telling);
      for (; lanes.tricks_left > 0; given.bit = L{}) {
        const CardLanes<L> card = next_card(lanes, noise, given);
        for (const std::size_t lane : told) {
          rounds[lane].steps->push_back(
              {static_cast<Seat>(lane_of(lanes.mover().seat, lane)), Move::play(card.at(lane))});
        }
        lanes.play(card);
      }
      for (std::size_t lane = 0; lane < rounds.size(); ++lane) {
        finish(rounds[lane], beginnings[first + lane], lanes, lane);
      }
    }
  }

  template <typename L>
  TRIC_LANES CardLanes<L> next_card(const RoundLanes<L>& lanes, const NoiseLanes<L>& noise,
                                    const CardLanes<L>& given) const {
    const SetLanes<L> cards = lanes.distinct();
    CardLanes<L> chosen{L{}, cards.merged()};
    TRIC_EACH_SUIT(suit) chosen.suit |= is_some(cards[suit]) & in_all<L>(static_cast<int>(suit));
    chosen.take_where(is_some(given.bit), given);
    const L choosing = cards.several() & is_none(given.bit);
    if (YesLanes(choosing).empty()) return chosen;

    const L noisy = is_some(shifted_down(noise.seats, lanes.mover().seat) & 1);
    const L moment = in_all<L>(lanes.tricks_left);
    L top = in_all<L>(INT16_MIN);
    Scorer<L> scorer(model, lanes, PhaseFacts<L>::of_play(lanes), cards.only_where(choosing));
    do {
      const TakenCards<L> taken = scorer.take();
      const CardLanes<L>& card = taken.card;
      // Before the scores, since lanes that were set one by one can't be read whole for a while.
      L luck = noise.salt.draw(moment, card.suit << rank_count | card.bit) & noisy;
      for (const std::size_t lane : taken.lanes)
        set_lane(luck, lane, noise_table[lane_of(luck, lane)]);
      const L score = scorer.score(taken) + luck;
      top = greater(top, score);
      chosen.take_where(is_some(card.bit) & is_same(top, score), card);
    } while (!scorer.done());
    return chosen;
  }

  template <typename L>
  TRIC_LANES static void finish(PlayOut& round, const Beginning& start, const RoundLanes<L>& lanes,
                                std::size_t lane) {
    ImaginedRound& table = round.table;
    const CardSet own = table.play.hands[start.seat];
    const CardSet won = lanes.won.at(lane);
    ideas::Fates& fates = round.fates;
    fates = {won & own, lanes.were_led.at(lane) & own, lanes.off_suit.at(lane) & own,
             lanes.trumped.at(lane) & own};
    if (round.move && round.move->kind == Move::Kind::call) {
      fates.traded = start.hand ^ ((own | table.discards) - start.kitty);
      fates.won_by_trade = (fates.traded & fates.won).size() - (fates.traded & (won - own)).size();
    }
    if (table.play.contract == Contract::no_tricks) fates.worth = -1;
    for (const SeatLanes<L>& place : lanes.places) {
      table.play.taken[static_cast<Seat>(lane_of(place.seat, lane))] = lane_of(place.taken, lane);
    }
    table.play.hands = {};
    table.phase = Phase::over;
  }
};

}  // namespace

void play_out(const Model& model, std::span<PlayOut> rounds) {
  for (std::size_t first = 0; first < rounds.size(); first += batch_size) {
    const std::span<PlayOut> batch =
        rounds.subspan(first, std::min(batch_size, rounds.size() - first));
    std::array<Beginning, batch_size> beginnings;
    std::ranges::transform(batch, beginnings.begin(), [](const PlayOut& round) {
      const Seat seat = round.table.turn();
      return Beginning{seat, round.table.play.hands[seat], round.table.kitty};
    });
    if (batch.front().table.phase < Phase::play) move_to_the_play(model, batch);
    in_lanes(PlayJob{model, batch, beginnings}, batch.size());
  }
}

PlayOut play_out_one(const Model& model, PlayOut round) {
  play_out(model, {&round, 1});
  return round;
}

}  // namespace tric::ai
