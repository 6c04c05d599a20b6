"""A Nostr relay on loopback, for tests and measurements. It runs until its input is closed."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main() -> None:
    limit = RateLimit(max_reqs=1000, notes_per_minute=100_000)
    relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
