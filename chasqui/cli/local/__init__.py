"""The local table: the real bot in a browser, on loopback, with no Discord account."""
