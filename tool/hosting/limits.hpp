#pragma once

#include <cstddef>

// The stated limits of a host.
namespace tric {

inline constexpr int max_tables = 100;
inline constexpr int max_guests = 3 * max_tables;
inline constexpr std::size_t max_guest_name = 40;  // in characters
// With a file open for each, they stay within a process's usual 1,024 descriptors.
inline constexpr std::size_t max_connections = 480;

inline constexpr std::size_t max_guest_message = 65'536;  // in bytes
// A guest may be two seconds ahead of these rates.
inline constexpr double guest_messages_a_second = 200;
inline constexpr double guest_bytes_a_second = 131'072;
inline constexpr std::size_t max_unread_bytes = 524'288;  // of what a guest is sent

inline constexpr int seconds_to_join = 30;
inline constexpr int max_messages_unjoined = 50;
inline constexpr int max_wrong_tries = 5;  // on one connection
inline constexpr int max_hand_ins = 20;    // of homework, by one guest

}  // namespace tric
