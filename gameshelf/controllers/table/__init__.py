"""The state machines of one game in play. They import no Qt: `controllers/session.py` wires them to it."""
