"""A link, the system's list, and the language that they come to: for the game and for the page."""

WISHES = [
    ("", ["en-GB", "de"], "en"),
    ("", ["sv", "de-CH", "en"], "de"),
    ("", ["pt-PT"], "pt"),
    ("", ["es-419"], "es"),
    ("", ["zh-HK"], "zh-Hant"),
    ("", ["zh-TW"], "zh-Hant"),
    ("", ["zh-Hans-HK"], "zh-Hans"),
    ("", ["zh-CN"], "zh-Hans"),
    ("", ["fil", "constructor", "-"], "en"),
    ("", [], "en"),
    ("lang=ZH_hant", ["de"], "zh-Hant"),
    ("seed=7&Lang=pt_BR.", ["de"], "pt"),
    ("lang=en", ["de"], "en"),
    ("lang=sv", ["de"], "de"),
    ("lang=&slang=fr", ["de"], "de"),
]
