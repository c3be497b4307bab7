#pragma once

#include <cstdint>
#include <stop_token>

namespace tric {

enum class Stream : std::uint8_t { input, output, error };
bool is_terminal(Stream stream);

// From the first call on, SIGINT (Ctrl+C), SIGTERM or SIGHUP asks this token to stop. A second
// SIGINT or SIGTERM ends the program.
std::stop_token interrupt_token();

// Makes a write past a file-size limit fail, rather than end the program.
void survive_file_size_limit();

// The processor time that the calling thread has used.
double thread_seconds();

// The processors that this program may use; at least 1.
int core_count();

}  // namespace tric
