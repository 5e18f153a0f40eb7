"""What must hold of drawn text on either host. The page runs this file too, without `assert`."""

import pygame

from game.text import catalogue
from game.view.writing import isolated

SIZE = 40
SAMPLES = (
    "Łódź",
    "Ẳ Ễ Ặ ỵ",
    "Привет, Ґїє",
    "المستوى 12 (Carom)",
    "क्षत्रिय कृपा",
    "レベル「Carom」12",
    "關卡 벽돌 น้ำ 😀",
)
HOSTILE = (
    "",
    "\0\a\x1b\x7f\x9f",
    "a\nb\tЖ\u2028c\u2029d",
    "\ud800",
    "Ж\udfff",
    "\u200d",
    "\u0301",
    "\u2067\u2067Ж\u202b\u202c\u202c\u2069س",
    "Z" + "\u0301\u0316" * 100,
    "س" + "\u064b" * 200,
    "\U0010ffff\uffff",
    "Ж" * 3000,
)
CHECKS = {}


def check(function):
    CHECKS[function.__name__] = function
    return function


def speak(lettering, tag):
    catalogue.use(catalogue.ENGLISH._replace(tag=tag))
    lettering.forget()


def pixels(lettering, words):
    return pygame.image.tobytes(lettering.line(words, SIZE), "RGBA")


def blots(lettering, words, *, down=False):
    """The rectangles of ink that clear columns separate, from the left; or that clear rows do."""
    image, found, was_inked = lettering.line(words, SIZE), [], False
    width, height = image.get_size()
    for at in range(height if down else width):
        strip = pygame.Rect(0, at, width, 1) if down else pygame.Rect(at, 0, 1, height)
        ink = image.subsurface(strip).get_bounding_rect(160).move(strip.topleft)
        if ink:
            found.append(found.pop().union(ink) if was_inked else ink)
        was_inked = bool(ink)
    return found


@check
def every_letter_is_its_own(lettering):
    letters = "?LŁzźЖЯسشकख日本한글"
    return len({pixels(lettering, letter) for letter in letters}) == len(letters)


@check
def a_line_is_as_high_and_as_wide_as_was_measured(lettering):
    return all(
        lettering.line(words, size).get_size()
        == (lettering.width(words, size), lettering.line("H", size).get_height())
        for words in SAMPLES
        for size in (9, 14, SIZE)
    )


@check
def a_capital_keeps_its_place_beside_any_script(lettering):
    [alone] = blots(lettering, "H")
    lines = [*[f"H {words}" for words in SAMPLES], "П " + "Ж" + "\u0302\u0303\u0304\u0306"]
    beside = [blots(lettering, line)[0] for line in lines]
    return all(it.bottom == alone.bottom and abs(it.top - alone.top) <= 2 for it in beside)


@check
def marks_beyond_the_line_are_kept(lettering):
    return [len(blots(lettering, letter, down=True)) for letter in "ỵẲي"] == [2, 3, 2]


@check
def arabic_is_joined(lettering):
    return len(blots(lettering, "سسس")) == 1


@check
def arabic_runs_from_the_right(lettering):
    last, first = blots(lettering, "د سسس")
    return last.width > 2 * first.width


@check
def the_language_decides_where_a_mixed_line_starts(lettering):
    in_english = blots(lettering, "I سسس")
    speak(lettering, "ar")
    in_arabic = blots(lettering, "I سسس")
    return in_english[0].width < in_english[1].width and in_arabic[0].width > in_arabic[1].width


@check
def a_name_keeps_its_punctuation_in_a_line_that_runs_the_other_way(lettering):
    _, mark, name = blots(lettering, "H " + isolated("سسس !"))
    return mark.width < name.width


@check
def a_number_within_arabic_runs_from_the_left(lettering):
    one, zero, _ = blots(lettering, "سسس 10")
    return one.width < zero.width


@check
def hindi_has_its_conjuncts(lettering):
    return lettering.width("क्ष", SIZE) < 0.7 * lettering.width("कष", SIZE)


@check
def han_takes_the_forms_of_the_language(lettering):
    forms = set()
    for tag in ("ja", "zh-Hans", "zh-Hant"):
        speak(lettering, tag)
        forms.add(pixels(lettering, "骨"))
    return len(forms) == 3


@check
def an_accent_saved_apart_is_drawn_on_its_letter(lettering):
    return pixels(lettering, "z\u0301 e\u0323\u0302") == pixels(lettering, "ź ệ")


@check
def a_narrow_space_keeps_the_games_font(lettering):
    return pixels(lettering, "\u200e1\u202f000") == pixels(lettering, "1 000")


@check
def an_override_turns_no_name_around(lettering):
    return pixels(lettering, "\u202e" + "Жук") == pixels(lettering, "Жук")


@check
def a_wide_line_shrinks_whole(lettering):
    def shrinks(words):
        whole, room = lettering.line(words, SIZE), lettering.width(words, SIZE) // 2
        half = lettering.line(words, SIZE, width=room)
        is_smaller = half.get_bounding_rect().height < 0.7 * whole.get_bounding_rect().height
        return is_smaller and half.get_width() <= room and half.get_height() == whole.get_height()

    return all(map(shrinks, ("Glass house", *SAMPLES)))


@check
def the_least_room_or_size_still_shows_something(lettering):
    long = [lettering.line(words * 9, 12, width=30) for words in SAMPLES]
    tiny = [lettering.line(words, size) for words in SAMPLES for size in (0, 1, 2, 3)]
    return all(image.get_bounding_rect() for image in long + tiny)


@check
def hostile_text_stays_within_its_line(lettering):
    height = lettering.line("H", 14).get_height()
    lines = [line for words in HOSTILE for line in (words, *lettering.wrap(words, 14, 90)[:2])]
    images = [lettering.line(line, 14, width=90) for line in lines]
    return all(image.get_width() <= 90 and image.get_height() == height for image in images)


@check
def a_cluster_is_never_broken(lettering):
    clusters = ["ที่", "कि", "Ж\u0301", "👍🏽", "👩\u200d🚀", "🇯🇵"]
    return lettering.wrap("".join(clusters), SIZE, 1) == clusters


@check
def a_missing_letter_is_known(lettering):
    return all(map(lettering.can_draw, SAMPLES)) and not lettering.can_draw("Ж\U00050001")


def holds(name, lettering):
    speak(lettering, "en")
    return CHECKS[name](lettering)
