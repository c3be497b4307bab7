#pragma once

#include <functional>
#include <stop_token>

// Work that is done without the interpreter's lock. It must touch no Python object, and nothing
// that another thread can change meanwhile: so it gets copies, or holds a mutex of its own.
namespace tric::python {

using Work = std::function<void(const std::stop_token& stop)>;

// Call it once, on import.
void prepare_long_calls();
// For work that soon ends.
void unlocked(const Work& work);
// Ctrl+C stops the work, and is raised.
void interruptibly(const Work& work);

}  // namespace tric::python
