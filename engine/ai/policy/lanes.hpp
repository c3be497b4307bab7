#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

// For all that works on lanes. It becomes part of a job, and so gets the job's instructions.
// A call that is not inlined, such as a lambda's in a debug build, must not pass lanes by value.
#define TRIC_LANES [[gnu::always_inline]] inline

// Numbers side by side, one for each of several rounds. The policy is written once, for any `L` of
// these, and a lane's answer never depends on the others or on how many there are.
namespace tric::ai {

using Lanes8 = std::uint16_t __attribute__((vector_size(16)));   // SSE2, NEON and WebAssembly
using Lanes16 = std::uint16_t __attribute__((vector_size(32)));  // AVX2
using Lanes32 = std::uint16_t __attribute__((vector_size(64)));  // AVX-512

template <typename L>
inline constexpr std::size_t width_of = sizeof(L) / sizeof(std::uint16_t);

// The most that this processor has, or fewer after `limit_lanes`.
std::size_t lane_count();
// Changes no result. It is for showing that, and for timing.
void limit_lanes(std::size_t most);

#if defined(__x86_64__)
template <typename Job>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void in_16_lanes(Job job) {
  job.template run<Lanes16>();
}
template <typename Job>
[[gnu::target("avx512bw,avx512vl,bmi,bmi2,popcnt"), gnu::flatten]] void in_32_lanes(Job job) {
  job.template run<Lanes32>();
}
#endif

// Calls `job.run<L>()`. Lanes beyond those `wanted` would only cost time.
template <typename Job>
void in_lanes(Job job, [[maybe_unused]] std::size_t wanted) {
#if defined(__x86_64__)
  if (lane_count() == width_of<Lanes32> && wanted > width_of<Lanes8>) return in_32_lanes(job);
  if (lane_count() >= width_of<Lanes16>) return in_16_lanes(job);
#endif
  job.template run<Lanes8>();
}

template <typename L>
using EachLane = std::make_index_sequence<width_of<L>>;

template <typename L, std::size_t... lane>
TRIC_LANES L first_in_all(L lanes, std::index_sequence<lane...> /*each*/) {
  return __builtin_shufflevector(lanes, lanes, (0 * lane)...);
}
// This and `where` also take a plain number for `L`, as one lane.
template <typename L>
TRIC_LANES L in_all(int value) {
  if constexpr (std::is_integral_v<L>) {
    return static_cast<L>(value);
  } else {
    // Given any plainer way, gcc 12 fills a job's lanes one by one.
    L first{};
    first[0] = static_cast<std::uint16_t>(value);
    return first_in_all(first, EachLane<L>());
  }
}
// Through memory, since the processor is slow to reach into a register.
template <typename L>
TRIC_LANES std::uint16_t lane_of(const L& lanes, std::size_t lane) {
  std::uint16_t value = 0;
  std::memcpy(&value, reinterpret_cast<const char*>(&lanes) + lane * sizeof value, sizeof value);
  return value;
}
template <typename L, typename Number>
TRIC_LANES void set_lane(L& lanes, std::size_t lane, Number number) {
  const auto value = static_cast<std::uint16_t>(number);
  std::memcpy(reinterpret_cast<char*>(&lanes) + lane * sizeof value, &value, sizeof value);
}

// Has the value worked out here and now, as it is written. For WebAssembly clang would take some
// idioms apart lane by lane, and put sums off until their terms no longer fit the registers.
template <typename L>
TRIC_LANES L settled(L value) {
#if defined(__wasm_simd128__)
  asm volatile("" : "+r"(value));
#endif
  return value;
}

template <typename L>
using SignedLanes = decltype(L{} < L{});

template <typename L>
TRIC_LANES L signed_shift(L value, int places) {
  return reinterpret_cast<L>(reinterpret_cast<SignedLanes<L>>(value) >> places);
}
template <typename L>
TRIC_LANES L lesser(L one, L other) {
  const auto first = reinterpret_cast<SignedLanes<L>>(one);
  const auto second = reinterpret_cast<SignedLanes<L>>(other);
  return reinterpret_cast<L>(first < second ? first : second);
}
template <typename L>
TRIC_LANES L greater(L one, L other) {
  const auto first = reinterpret_cast<SignedLanes<L>>(one);
  const auto second = reinterpret_cast<SignedLanes<L>>(other);
  return reinterpret_cast<L>(first > second ? first : second);
}

// A yes is all ones. These take numbers of 15 bits, and go by the sign because gcc would take a
// comparison apart before it knows the job's instructions.
template <typename L>
TRIC_LANES L is_less(L one, L other) {
  return signed_shift(one - other, 15);
}
template <typename L>
TRIC_LANES L is_some(L value) {
  return is_less(L{}, value);
}
template <typename L>
TRIC_LANES L is_none(L value) {
  return signed_shift(value - 1, 15);
}
// Of any 16 bits.
template <typename L>
TRIC_LANES L is_same(L one, L other) {
  return signed_shift(((one ^ other) - 1) & ~(one ^ other), 15);
}
template <typename L>
TRIC_LANES L where(L yes, L then, L otherwise) {
  return (then & yes) | (otherwise & ~yes);
}

// The numbers of the lanes that say yes.
class YesLanes {
 public:
  template <typename L>
  TRIC_LANES explicit YesLanes(const L& yes) {
    const auto words = std::bit_cast<std::array<std::uint64_t, width_of<L> / 4>>(yes & 1);
#pragma GCC unroll 8
    for (std::size_t word = 0; word < words.size(); ++word) {
      bits_ |= static_cast<std::uint32_t>(words[word] * 0x1000'2000'4000'8000 >> 60U) << 4 * word;
    }
  }

  bool empty() const { return bits_ == 0; }
  YesLanes begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  std::size_t operator*() const { return static_cast<std::size_t>(std::countr_zero(bits_)); }
  void operator++() { bits_ &= bits_ - 1; }
  bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }

 private:
  std::uint32_t bits_ = 0;
};

// `run` lanes from each in turn, out of one half of each block. A processor does that in one step
// if a block has 8 lanes, or if whole such blocks are moved.
template <std::size_t run, std::size_t half, typename L, std::size_t... lane>
TRIC_LANES L zipped(L one, L other, std::index_sequence<lane...> /*each*/) {
  constexpr std::size_t block = run < 8 ? 8 : width_of<L>;
  return __builtin_shufflevector(one, other,
                                 (lane / run % 2 * width_of<L> + lane / block * block +
                                  half * block / 2 + lane % block / run / 2 * run + lane % run)...);
}
// Lane n gets the total of all the lanes of `each[n]`.
template <std::size_t count, typename L>
TRIC_LANES L totals(const L* each) {
  if constexpr (count == 1) {
    return *each;
  } else {
    const L low = totals<count / 2>(each);
    const L high = totals<count / 2>(each + count / 2);
    return zipped<count / 2, 0>(low, high, EachLane<L>()) +
           zipped<count / 2, 1>(low, high, EachLane<L>());
  }
}

// The rest are about the bits within each lane.
template <typename L>
TRIC_LANES std::uint16_t in_any_lane(L bits) {
  std::uint64_t all = 0;
#pragma GCC unroll 8
  for (const auto word : std::bit_cast<std::array<std::uint64_t, width_of<L> / 4>>(bits))
    all |= word;
  all |= all >> 32U;
  return static_cast<std::uint16_t>(all | all >> 16U);
}
template <typename L>
TRIC_LANES L lowest_bit(L bits) {
  return bits & -bits;
}
template <typename L>
TRIC_LANES L up_to_highest_bit(L bits) {
  bits |= bits >> 1;
  bits |= bits >> 2;
  bits |= bits >> 4;
  return bits | bits >> 8;
}
template <typename L>
TRIC_LANES L highest_bit(L bits) {
  return bits & ~(up_to_highest_bit(bits) >> 1);
}
template <typename L>
TRIC_LANES L count_bits(L bits) {
  bits -= (bits >> 1) & 0x5555;
  bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
  bits = (bits + (bits >> 4)) & 0x0f0f;
  return (settled(bits) * 0x0101) >> 8;
}
template <typename L>
TRIC_LANES L count_to_one(L bits) {
  return lesser(bits, in_all<L>(1));
}
template <typename L>
TRIC_LANES L count_to_two(L bits) {
  return count_to_one(bits) + count_to_one(bits & (bits - 1));
}
template <typename L>
TRIC_LANES L has_digit(L number, int digit) {
  return settled(signed_shift(number << (15 - digit), 15));
}
// By up to 15 places, which differ from lane to lane. Only AVX-512 has an instruction for that.
template <typename L>
TRIC_LANES L shifted_down(L bits, L places) {
  if constexpr (width_of<L> == width_of<Lanes32>) return bits >> places;
#pragma GCC unroll 4
  for (int digit = 0; digit < 4; ++digit) {
    bits = where(has_digit(places, digit), bits >> (1 << digit), bits);
  }
  return bits;
}
template <typename L>
TRIC_LANES L shifted_up(L bits, L places) {
  if constexpr (width_of<L> == width_of<Lanes32>) return bits << places;
#pragma GCC unroll 4
  for (int digit = 0; digit < 4; ++digit) {
    bits = where(has_digit(places, digit), bits << (1 << digit), bits);
  }
  return bits;
}
// The `bits`, which lie under `mask`, moved together at the low end. Each goes down by the number
// of gaps below it, one binary digit of that number at a time.
template <typename L>
TRIC_LANES L squeezed(L bits, L mask) {
  L gaps = ~mask << 1;
#pragma GCC unroll 4
  for (int digit = 0; digit < 4; ++digit) {
    L odd = gaps ^ (gaps << 1);
    odd ^= odd << 2;
    odd ^= odd << 4;
    odd ^= odd << 8;
    bits = (bits & ~odd) | ((bits & odd) >> (1 << digit));
    gaps &= ~odd;
  }
  return bits;
}

}  // namespace tric::ai
