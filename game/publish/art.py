"""A game's icons, link preview and cover, drawn from its title and its first level."""

from collections.abc import Generator

import pygame
from pygame import Rect, Surface

from ..folder.campaign import Campaign
from ..host.base import Assets
from ..view.fitting import fit
from ..view.lettering import Lettering
from ..view.level_picture import level_picture
from ..view.logo import chrome_words, logo
from ..view.look import Picture, palette_in
from ..view.paint import centred, glowing_disc, gradient, scaled, stroke
from ..view.places.place import postcard
from ..view.theme import GROUND, INK, WHITE, YELLOW, mix
from .png import png_of

ICON_SIZES = {"favicon.png": 32, "icon-192.png": 192, "icon-512.png": 512}
PREVIEW, COVER = "preview.png", "cover.png"
POSTER_SIZES = {PREVIEW: (1200, 630), COVER: (630, 500)}
ICON, TAB_ICON = 512, 380  # launchers crop the large ones to a circle; a tab needs every pixel
SHADE = (150, 148, 170)  # on the scenery, so that the bricks stand out
TRAIL = ((0.3, 0.45), (0.55, 0.65), (1, 1))  # each ball's share of the way, and of the size

Steps = Generator[None, None, Surface]


class Artist:
    def __init__(self, campaign: Campaign, assets: Assets, lettering: Lettering) -> None:
        self.game, self.lettering = campaign.description, lettering
        self.level = campaign.first_of(0)
        self.palette = palette_in(campaign.settings[0], self.level.palette, assets)
        self.own_icon = Picture(assets, campaign.read, self.game.icon) if self.game.icon else None
        self.can_letter = lettering.can_draw(self.game.title)

    def pictures(self) -> Generator[None, None, dict[str, bytes]]:
        """As PNG, by name."""
        images, icon = {}, (yield from self._icon())
        for name, side in ICON_SIZES.items():
            margin = ICON - TAB_ICON if side < 64 and not self.own_icon else 0
            part = icon.subsurface(icon.get_rect().inflate(-margin, -margin))
            images[name] = yield from png_of(scaled(part, (side, side)))
        for name, size in POSTER_SIZES.items():
            images[name] = yield from png_of((yield from self._poster(size)))
        return images

    def _icon(self) -> Steps:
        image, sky = Surface((ICON, ICON)), self.palette.sky
        image.blit(gradient((ICON, ICON), (mix(GROUND, sky, 0.3), sky)), (0, 0))
        if self.own_icon:
            while (picture := self.own_icon.filling((ICON, ICON))) is None:
                yield
            image.blit(picture, (0, 0))
            return image
        bricks = level_picture(self.level, self.palette, (TAB_ICON, TAB_ICON * 2 // 3))
        image.blit(*centred(bricks, ICON / 2, ICON * 0.4))
        yield
        if self.can_letter:
            initial = self.lettering.first_letter(self.game.title.strip().upper())
            letter = chrome_words(initial, (ICON * 3 // 5, ICON * 3 // 5), self.lettering, 1)
            image.blit(*centred(letter, ICON / 2, ICON * 0.62))
        return image

    def _poster(self, size: tuple[int, int]) -> Steps:
        while self.palette.picture and self.palette.picture.filling(size) is None:
            yield
        (width, height), image = size, postcard(self.palette, size)
        image.fill(SHADE, None, pygame.BLEND_RGB_MULT)
        yield
        if width > 1.5 * height:
            words, field = Rect(width / 2, 0, width / 2, height), Rect(0, 0, width / 2, height)
            words.inflate_ip(-width // 20, -height // 2)
            field.inflate_ip(-width // 12, -height // 5)
        else:
            words = Rect(width / 20, height / 40, width * 0.9, height * 0.33)
            field = Rect(width / 8, words.bottom, width * 0.75, height * 0.6)
        self._add_field(image, field)
        yield
        if self.can_letter:
            self._add_words(image, words)
        return image

    def _add_field(self, image: Surface, area: Rect) -> None:
        bricks = level_picture(self.level, self.palette, (area.width, area.height * 7 // 10))
        image.blit(*centred(bricks, area.centerx, area.top + area.height * 0.37))
        unit, (x, y) = area.height / 50, area.midbottom
        stroke(image, self.palette.accent, [(x - 11 * unit, y), (x + 3 * unit, y)], 1.4 * unit)
        stroke(image, INK, [(x - 11 * unit, y), (x + 3 * unit, y)], 0.9 * unit)
        for way, share in TRAIL:
            ball = glowing_disc(1.4 * unit * share, WHITE, round(2 * unit * share), YELLOW)
            image.blit(*centred(ball, x + (10 * way - 4) * unit, y - (9 * way + 1) * unit))

    def _add_words(self, image: Surface, area: Rect) -> None:
        lettering, foot = self.lettering, area.height // 5 * bool(self.game.tagline)
        name = logo(self.game.title, (area.width, area.height - foot), lettering)
        top = area.centery - (name.get_height() + foot) // 2
        image.blit(name, name.get_rect(midtop=(area.centerx, top)))
        top += name.get_height()
        if foot and lettering.can_draw(self.game.tagline):
            lines, size = fit(lettering, self.game.tagline, foot * 2 // 3, 12, (area.width, foot))
            for words in lines:
                line = lettering.line(words, size, INK, area.width, outline=True)
                image.blit(line, line.get_rect(midtop=(area.centerx, top)))
                top += line.get_height()
