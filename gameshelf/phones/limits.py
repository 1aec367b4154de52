"""The server's limits on messages and connections. docs/formats.md states these."""

MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20
MESSAGE_BURST = 40
UNSENT_MESSAGES = 256  # A phone this far behind is dropped, and catches up when it comes back.
PHONES = 24
CONNECTIONS = 128  # A browser opens up to six for pictures, beside its WebSocket.
WRONG_GUESS_SECONDS = 1.5
HEARTBEAT_SECONDS = 8.0
