"""What is kept between visits. docs/architecture.md describes the format."""

from ..folder.campaign import Campaign
from .earlier_keys import move_earlier_keys
from .games import Games
from .language import ChosenLanguage
from .own_levels import OwnLevels
from .own_packs import OwnPacks
from .packs import Packs
from .profile import Profile
from .store import Store


class Saves:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self.store = store
        self.profile = Profile(store, campaign)
        self.language = ChosenLanguage(store)
        self.games = Games(store)
        self.levels = OwnLevels(store)
        self.packs = Packs(store)
        self.own_packs = OwnPacks(store)
        move_earlier_keys(self.games, self.packs)

    @property
    def unsaved(self) -> bool:
        """Whether closing the game now would lose something."""
        store = self.store
        return not store.is_carried_over and (store.has_waiting or not store.host.storage_lasts)

    def catch_up(self) -> None:
        """With what other tabs have stored, and with this tab's unsaved changes."""
        self.store.flush()
        self.profile.refresh()
