"""The entry that pygbag packs. It also runs the game in a desktop window."""

import asyncio

from game.app import App
from game.host import create_host


async def main() -> None:
    app = App(create_host())
    while app.running:
        app.frame()
        await asyncio.sleep(0)


asyncio.run(main())
