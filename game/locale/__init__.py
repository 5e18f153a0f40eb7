"""The translations, as gettext files, and their compiler. The page gets only what that writes."""
