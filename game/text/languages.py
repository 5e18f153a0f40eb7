"""The languages that the game speaks, and which of them a list of wishes comes to."""

from collections.abc import Iterable

LANGUAGES = {  # by BCP 47 tag, each in its own words
    "en": "English",
    "es": "Español",
    "pt": "Português",
    "fr": "Français",
    "de": "Deutsch",
    "it": "Italiano",
    "pl": "Polski",
    "tr": "Türkçe",
    "ru": "Русский",
    "uk": "Українська",
    "id": "Bahasa Indonesia",
    "vi": "Tiếng Việt",
    "ja": "日本語",
    "ko": "한국어",
    "zh-Hans": "简体中文",
    "zh-Hant": "繁體中文",
    "ar": "العربية",
    "hi": "हिन्दी",
}
ENGLISH_NAMES = {  # for where their own letters cannot be drawn
    "en": "English",
    "es": "Spanish",
    "pt": "Portuguese",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "pl": "Polish",
    "tr": "Turkish",
    "ru": "Russian",
    "uk": "Ukrainian",
    "id": "Indonesian",
    "vi": "Vietnamese",
    "ja": "Japanese",
    "ko": "Korean",
    "zh-Hans": "Simplified Chinese",
    "zh-Hant": "Traditional Chinese",
    "ar": "Arabic",
    "hi": "Hindi",
}
RIGHT_TO_LEFT = ("ar",)
ALIASES = {
    **{tag.lower(): tag for tag in LANGUAGES},
    **dict.fromkeys(("zh-tw", "zh-hk", "zh-mo", "yue"), "zh-Hant"),
    "zh": "zh-Hans",
    "in": "id",  # its code until 1989, which old Android phones still give
}


def best_language(wishes: Iterable[str]) -> str | None:
    """The first that is spoken, if need be without its last parts: "pt-PT" finds "pt"."""
    for wish in wishes:
        tag = wish.lower().replace("_", "-")
        while tag and tag not in ALIASES:
            tag = tag.rpartition("-")[0]
        if tag:
            return ALIASES[tag]
    return None
