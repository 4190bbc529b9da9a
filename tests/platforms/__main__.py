"""Run a local Discord or Slack: `python -m tests.platforms discord|slack [PORT]`.

It prints one line of JSON, with its address and the settings that point `whitecell serve` at it, and serves until it
is stopped. `stand_in.py` says how to act as its people and inject faults over HTTP.
"""

import argparse
import asyncio
import contextlib
import importlib
import json


async def serve(platform, port):
    server = getattr(importlib.import_module(f"tests.platforms.{platform}"), f"Local{platform.capitalize()}")()
    await server.start(port)
    print(json.dumps({"url": server.url, "settings": server.settings()}), flush=True)
    try:
        await asyncio.Event().wait()
    finally:
        await server.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["discord", "slack"])
    parser.add_argument("port", nargs="?", type=int, default=0)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve(**vars(parser.parse_args())))
