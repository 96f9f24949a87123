"""Runs one real Nostr relay on loopback, until standard input closes: serve.py IMPLEMENTATION PORT"""

import asyncio
import json
import os
import sys
import threading


def nostr_sdk(port):
    """rust-nostr's relay. It stores in memory, so a restart forgets everything."""
    from nostr_sdk import LocalRelayBuilder

    async def run():
        relay = LocalRelayBuilder().addr("127.0.0.1").port(port).build()
        await relay.run()
        await asyncio.Event().wait()

    asyncio.run(run())


def nostr_relay(port):
    """An independent relay in Python. It stores in a SQLite file in the working folder."""
    from nostr_relay.cli import main

    checks = ["is_not_too_large", "is_signed", "is_recent"]
    settings = {
        "storage": {
            "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
            "validators": [f"nostr_relay.validators.{check}" for check in checks],
        },
        "verification": {"nip05_verification": "disabled"},
        "authentication": {"enabled": False},
        "gunicorn": {"host": "127.0.0.1", "port": port, "loglevel": "warning"},
    }
    with open("settings.yaml", "w") as file:
        json.dump(settings, file)
    # Its default server forks, and killing the relay must leave nothing behind.
    main(["--config", "settings.yaml", "serve", "--use-uvicorn"])


def exit_with_parent():
    sys.stdin.read()
    os._exit(0)


threading.Thread(target=exit_with_parent, daemon=True).start()
{"nostr-sdk": nostr_sdk, "nostr-relay": nostr_relay}[sys.argv[1]](int(sys.argv[2]))
