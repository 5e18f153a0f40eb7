"""What the menus and the HUD use of the bosses' art."""

from .bosses.portrait import boss_portrait

__all__ = ["boss_portrait"]
