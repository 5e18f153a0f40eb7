/* Gives SDL's dummy video driver a real screen: the page's canvas. */
#include <wasm_simd128.h>

#include "SDL_internal.h"
#include "page.h"
#include "video/SDL_sysvideo.h"

enum {
    LANES = 4,                /* pixels in a vector */
    STRIP_PIXELS = 64 * 1024, /* the most that one call to the page carries */
    CALL_PIXELS = 3000,       /* one more call to the page costs as much as this many pixels */
    MAX_AREAS = 64,
};

FROM_PAGE("present") void page_present(const Uint32 *rgba, int x, int y, int width, int height);

static SDL_Surface *screen;
/* Browsers copy a tightly packed rectangle fastest. A row's last vector may overhang it. */
static Uint32 strip[STRIP_PIXELS + LANES];
static SDL_bool simd_blitters = SDL_TRUE;

/* pygame asks this in place of SDL_HasSSE2. */
SDL_bool use_simd_blitters(void)
{
    return simd_blitters;
}

/* The benchmark's baseline. */
TO_PAGE("usePlainBlitters") void use_plain_blitters(void)
{
    simd_blitters = SDL_FALSE;
}

void SDL_DUMMY_DestroyWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window)
{
    (void)device, (void)window;
    SDL_FreeSurface(screen);
    screen = NULL;
}

/* The format is the desktop's, so that every surface takes the same fast blitters there and here. */
int SDL_DUMMY_CreateWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window, Uint32 *format,
                                      void **pixels, int *pitch)
{
    SDL_DUMMY_DestroyWindowFramebuffer(device, window);
    *format = SDL_PIXELFORMAT_XRGB8888;
    /* Spare rows keep the last vector of the last row inside the allocation. */
    screen = SDL_CreateRGBSurfaceWithFormat(0, window->w, window->h + LANES, 0, *format);
    if (!screen) {
        return -1;
    }
    *pixels = screen->pixels;
    *pitch = screen->pitch;
    return 0;
}

static void row_to_rgba(Uint32 *rgba, const Uint32 *xrgb, int width)
{
    const v128_t opaque = wasm_u32x4_splat(0xff000000);
    for (int x = 0; x < width; x += LANES) {
        v128_t four = wasm_v128_load(xrgb + x);
        four = wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(rgba + x, wasm_v128_or(four, opaque));
    }
}

static void present(SDL_Rect area)
{
    const int strip_height = STRIP_PIXELS / area.w;
    for (int top = area.y; top < area.y + area.h; top += strip_height) {
        const int height = SDL_min(strip_height, area.y + area.h - top);
        for (int row = 0; row < height; row++) {
            const Uint32 *source = (Uint32 *)screen->pixels + (top + row) * (screen->pitch / 4);
            row_to_rgba(strip + row * area.w, source + area.x, area.w);
        }
        page_present(strip, area.x, top, area.w, height);
    }
}

static int pixels_in(const SDL_Rect *rect)
{
    return rect->w * rect->h;
}

/* SDL_UnionRect without its checks: a busy frame asks thousands of times. */
static SDL_Rect around(SDL_Rect a, SDL_Rect b)
{
    const int x = SDL_min(a.x, b.x), y = SDL_min(a.y, b.y);
    return (SDL_Rect){x, y, SDL_max(a.x + a.w, b.x + b.w) - x, SDL_max(a.y + a.h, b.y + b.h) - y};
}

/* Adds `area` to `areas`, joined with each one that is cheaper to present together with it. */
static int add_area(SDL_Rect *areas, int count, SDL_Rect area)
{
    for (int i = count - 1; i >= 0; i--) {
        const SDL_Rect both = around(areas[i], area);
        const int apart = pixels_in(&areas[i]) + pixels_in(&area) + CALL_PIXELS;
        if (pixels_in(&both) <= apart || count == MAX_AREAS) {
            area = both;
            areas[i] = areas[--count];
            i = count; /* it grew, so try the others again */
        }
    }
    areas[count] = area;
    return count + 1;
}

int SDL_DUMMY_UpdateWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                      const SDL_Rect *rects, int rect_count)
{
    (void)device;
    const SDL_Rect whole = {0, 0, window->w, window->h};
    SDL_Rect areas[MAX_AREAS], visible;
    int count = 0;
    for (int i = 0; i < rect_count; i++) {
        if (SDL_IntersectRect(&rects[i], &whole, &visible)) {
            count = add_area(areas, count, visible);
        }
    }
    for (int i = 0; i < count; i++) {
        present(areas[i]);
    }
    return 0;
}
