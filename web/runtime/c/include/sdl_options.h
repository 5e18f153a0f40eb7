/* Stands in for SDL_config.h: software surfaces and one window, and no devices or threads. */
#define SDL_config_h_
#include "SDL_platform.h"

#define SIZEOF_VOIDP 4
#define HAVE_GCC_ATOMICS 1
#define HAVE_LIBC 1
#define STDC_HEADERS 1
#define HAVE_CTYPE_H 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_NANOSLEEP 1

/* Without these, SDL would bring its own copies of what the C library has. */
#define HAVE_MALLOC 1
#define HAVE_GETENV 1
#define HAVE_SETENV 1
#define HAVE_QSORT 1
#define HAVE_MEMCMP 1
#define HAVE_MEMCPY 1
#define HAVE_MEMMOVE 1
#define HAVE_MEMSET 1
#define HAVE_STRLEN 1
#define HAVE_STRTOD 1
#define HAVE_STRTOL 1
#define HAVE_VSNPRINTF 1
#define HAVE_VSSCANF 1
#define HAVE_M_PI 1
#define HAVE_COS 1
#define HAVE_EXP 1
#define HAVE_FABS 1
#define HAVE_FLOOR 1
#define HAVE_LOG 1
#define HAVE_POW 1
#define HAVE_SIN 1
#define HAVE_SQRT 1

#define SDL_VIDEO_DRIVER_DUMMY 1
#define SDL_TIMER_UNIX 1
#define DYNAPI_NEEDS_DLOPEN 1
#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_THREADS_DISABLED 1

/* Keep only the blitters that convert and fade 32-bit surfaces. */
#define SDL_LEAN_AND_MEAN 1
#define SDL_HAVE_BLIT_A 1
#define SDL_HAVE_BLIT_N 1
