/* WASI cannot unwind. FreeType jumps only on a damaged font, or on a glyph that overflows the
   pool in freetype_options.h. */
#pragma once

typedef int jmp_buf[1];
#define setjmp(buffer) ((void)(buffer), 0)
#define longjmp(buffer, value) __builtin_trap()
