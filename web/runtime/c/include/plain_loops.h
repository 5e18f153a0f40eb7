/* pygame unrolls its blitters with Duff's device, which WebAssembly runs slowly. */
#define NO_PYGAME_C_API
#include "_surface.h"

#undef LOOP_UNROLLED4
#define LOOP_UNROLLED4(step, left, count) for (left = (count); left > 0; left--) { step; }
