#pragma once

#include <cstddef>

// The stated limits of what is read. Those of branches are in engine/game/history.hpp.
namespace tric {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

inline constexpr std::size_t max_file_bytes = 256 * megabyte;  // of any number of records
inline constexpr std::size_t max_record_bytes = 16 * megabyte;
inline constexpr std::size_t max_records_at_once = 10'000;  // in memory together
inline constexpr std::size_t max_line_bytes = 65'536;
inline constexpr std::size_t max_name_length = 200;        // in characters; a title too
inline constexpr std::size_t max_comment_length = 10'000;  // in characters; a note too
inline constexpr std::size_t max_notes = 10'000;
inline constexpr std::size_t max_handovers = 10'000;
inline constexpr std::size_t max_message_bytes = megabyte;  // a view, or a bot's reply
inline constexpr int max_reply_seconds = 20;

}  // namespace tric
