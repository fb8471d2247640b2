"""Why the bot could not log in to Discord, and how to mend that."""

import ssl
import sys

import aiohttp
import discord

from chasqui.cli.settings import GET_A_TOKEN

BAD_TOKEN_CLOSE = 4004
CONNECTION_FAULTS = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.GatewayNotFound,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
    ssl.SSLError,
)


def _certificate_advice(error: ssl.SSLCertVerificationError) -> str:
    cause = getattr(error, "verify_message", "") or "not trusted"
    if "expired" in cause or "not yet valid" in cause:
        mend = "check this machine's date and time"
    elif sys.platform == "darwin":
        mend = (
            "this Python has no certificates: run Install Certificates.command in its folder in Applications"
        )
    else:
        mend = "install the system's ca-certificates, or set SSL_CERT_FILE to a file of certificates"
    return f"the network works, but Python cannot verify Discord's certificate ({cause}); {mend}"


def why_not_connected(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause is not None:
        found = getattr(cause, "certificate_error", cause)
        if isinstance(found, ssl.SSLCertVerificationError):
            return _certificate_advice(found)
        cause = cause.__cause__
    closed = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.LoginFailure) or closed == BAD_TOKEN_CLOSE:
        return f"Discord refused DISCORD_TOKEN: {GET_A_TOKEN}"
    if closed is not None:
        return f"Discord closed the connection with code {closed}; start the bot again"
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status} ({error.text[:200]}); try again later"
    return f"cannot reach Discord ({str(error) or 'no answer'}); check this machine's network"
