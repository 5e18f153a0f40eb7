/* Unhinted TrueType outlines, and nothing else. */
#pragma once

#define FT_CONFIG_OPTION_INLINE_MULFIX
#define FT_MAX_MODULES 4
#define FT_RENDER_POOL_SIZE 262144L /* bytes of stack; enough for glyphs as tall as the canvas */
#define TT_CONFIG_CMAP_FORMAT_4

/* Unused, but headers size arrays by them. */
#define T1_MAX_CHARSTRINGS_OPERANDS 256
#define T1_MAX_SUBRS_CALLS 16
