#pragma once

#include <cstdint>  // for __GLIBC__

// Put before a hot function: it is compiled, with all that it calls inlined, once for any x86-64
// and once with POPCNT, BMI2 and AVX2, and the loader picks one. Sanitizers start too late for
// that.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define TRIC_FAST_PATH __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define TRIC_FAST_PATH
#endif
