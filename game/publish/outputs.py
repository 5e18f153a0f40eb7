"""From a game's files to all that its author hands out, in short steps."""

from collections.abc import Generator
from typing import NamedTuple

from ..folder.campaign import Campaign
from ..folder.description import Reader
from ..folder.folder import Files
from ..folder.zips import zipped
from ..host.base import Assets
from ..view.lettering import Lettering
from .art import COVER, Artist
from .engine import read_engine
from .site import Site, pack_downloads


class Outputs(NamedTuple):
    site: dict[str, bytes]
    itch_zip: bytes
    single_file: bytes
    cover: bytes


class Publisher(NamedTuple):
    read_part: Reader  # of the engine
    assets: Assets
    lettering: Lettering

    def publish(
        self, files: Files, storage: str, address: str = ""
    ) -> Generator[None, None, Outputs]:
        """`storage` is the name under which players' browsers keep its saves."""
        campaign, engine = Campaign(files.get), (yield from read_engine(self.read_part))
        pictures = yield from Artist(campaign, self.assets, self.lettering).pictures()
        downloads = yield from pack_downloads(engine, campaign.description, files)
        site = Site(engine, campaign.description, downloads, pictures, storage)
        hosted = yield from site.files(address)
        itch_zip = yield from zipped(hosted)
        return Outputs(hosted, itch_zip, (yield from site.single_file()), pictures[COVER])
