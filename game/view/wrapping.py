"""Where a line may break, and where it does."""

from collections.abc import Callable

from .writing import SOFT_HYPHEN, ZERO_WIDTH_SPACE, is_among

Clusters = Callable[[str], list[str]]

# Chinese and Japanese, with their punctuation, and emoji. Korean breaks at its spaces.
UNSPACED = (
    ("\u2e80", "\u312f"),
    ("\u3190", "\u9fff"),
    ("\uf900", "\ufaff"),
    ("\uff00", "\uff9f"),
    ("\U0001f000", "\U0003ffff"),
)
KATAKANA = (("\u30a1", "\u30fa"), ("\u30fc", "\u30fe"))  # a run of these is one word
FIRST_SIGN = "\u2000"  # before it lie the alphabets, within whose words no line breaks
GLUE = "\u00a0\u2007\u2011\u202f\u2060"
CLOSING = "!?:;»%"  # French sets these off with a space
NEVER_FIRST = frozenset(
    f"{GLUE}{CLOSING},.)]}}…‥’”、。，．：；！？）］｝〉》」』】〕〗〙〟％・ー〜～々〻ゝゞヽヾ゠—\u3000"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
# Thai and Lao write some vowels before the consonant that they follow.
NEVER_LAST = frozenset(f"{GLUE}([{{«‘“¿¡（［｛〈《「『【〔〖〘〝￥＄+×เแโใไເແໂໃໄ")  # noqa: RUF001
HYPHENS = "-\u2010\u2013\u2014"


def wrap(words: str, width: int, measure: Callable[[str], int], clusters: Clusters) -> list[str]:
    """Only a line of a single cluster can be wider than `width`."""
    pieces = unbreakable(words, clusters)
    if not pieces:
        return []
    whole = _as_line(pieces)
    if (needed := measure(whole)) <= width:
        return [whole]

    def fits(some: list[str]) -> bool:
        return measure(_as_line(some)) <= width

    def with_punctuation(word: str) -> list[str]:
        return _joined(clusters(word), _may_part)

    def broken(line: list[str], split: Clusters) -> list[list[str]]:
        """If it is one piece, and too long for any line."""
        return [line] if len(line) > 1 or fits(line) else _fill(split(line[0].rstrip()), fits, 1)

    lines = _fill(pieces, fits, len(pieces) * width // max(needed, 1))
    for split in with_punctuation, clusters:
        lines = [part for line in lines for part in broken(line, split)]
    return [line for line in map(_as_line, lines) if line]


def unbreakable(words: str, clusters: Clusters) -> list[str]:
    """The pieces between which a line may break, each with any space that follows it."""
    pieces: list[str] = []
    before = ""
    for word in filter(None, words.split(" ")):
        is_whole = max(word) < FIRST_SIGN and "-" not in word and SOFT_HYPHEN not in word
        parts = [word] if is_whole else _joined(clusters(word), _may_break)
        parts[-1] += " "
        if before and _belong_together(before, word):
            pieces[-1] += parts.pop(0)
        pieces += parts
        before = word
    return pieces


def _belong_together(before: str, word: str) -> bool:
    """A number keeps its unit of one letter, and a word its punctuation."""
    is_unit = before[-1].isdigit() and word[0].isalpha() and not word[1:].strip(".,:;")
    return is_unit or before == "«" or not word.strip(CLOSING + ".,·")


def _joined(letters: list[str], may_break: Callable[[str, str], bool]) -> list[str]:
    pieces: list[list[str]] = []
    for letter in letters:
        if pieces and not may_break(pieces[-1][-1], letter):
            pieces[-1].append(letter)
        else:
            pieces.append([letter])
    return ["".join(piece) for piece in pieces]


def _may_part(before: str, after: str) -> bool:
    return before[0] not in NEVER_LAST and after[0] not in NEVER_FIRST


def _may_break(before: str, after: str) -> bool:
    if before in HYPHENS:
        return after[0].isalpha()  # not in "-5"
    if before.isdigit() and after.isalpha():
        return False  # a number keeps its counter
    if is_among(before[0], KATAKANA) and is_among(after[0], KATAKANA):
        return False
    return _may_part(before, after) and (
        before in (SOFT_HYPHEN, ZERO_WIDTH_SPACE)
        or is_among(before[0], UNSPACED)
        or is_among(after[0], UNSPACED)
    )


def _fill(pieces: list[str], fits: Callable[[list[str]], bool], guess: int) -> list[list[str]]:
    """As many to a line as fit, and at least one. The search for each starts from the last's."""
    lines, start = [], 0
    while start < len(pieces):
        enough, too_many, step = 1, len(pieces) - start + 1, 1
        count = min(max(guess, 2), too_many - 1)
        while too_many - enough > 1:
            if not enough < count < too_many:
                count = (enough + too_many) // 2
            if fits(pieces[start : start + count]):
                enough, count = count, count + step
            else:
                too_many, count = count, count - step
            step *= 2
        lines.append(pieces[start : start + enough])
        start, guess = start + enough, enough
    return lines


def _as_line(pieces: list[str]) -> str:
    line = "".join(pieces).rstrip()
    return f"{line[:-1]}-" if line.endswith(SOFT_HYPHEN) else line
