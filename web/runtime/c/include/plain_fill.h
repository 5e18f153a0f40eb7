/* SDL fills with Duff's device. WebAssembly cannot jump into a loop, and a plain one vectorises. */
#include "SDL_stdinc.h"

static inline void plain_fill(void *start, Uint32 pixel, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ((Uint32 *)start)[i] = pixel;
    }
}
#define SDL_memset4 plain_fill
