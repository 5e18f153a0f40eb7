/* Runs pygame's SSE2 blitters on WebAssembly's SIMD, through SIMDe. */
#define SIMDE_FLOAT16_API 1
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/sse2.h>

#define __SSE2__ 1
#define SDL_DISABLE_IMMINTRIN_H
#define SDL_DISABLE_EMMINTRIN_H
#define SDL_HasSSE2 use_simd_blitters
