"""A main.py for the page that reports each event, and runs Python sent in the URL fragment."""

import asyncio

import pygame

from game.host import create_host
from game.host.base import LINK_OPENED


async def main():
    host = create_host()
    host.open_display(10**7)
    seen = {"events": [], "times": []}
    host.expose_state(lambda: seen)
    while True:
        seconds, events = host.begin_frame(resting=True)
        seen["times"].append(seconds)
        for event in events:
            if event.type == LINK_OPENED:
                seen["on_tap"] = event.parameters["on_tap"]
                continue
            if event.type == pygame.FINGERUP:
                exec(seen.get("on_tap", ""), {"host": host})
            fields = {k: list(v) if isinstance(v, bytes) else v for k, v in event.dict.items()}
            seen["events"].append([event.type, fields])
        host.end_frame(resting=True)
        await asyncio.sleep(0)


asyncio.run(main())
