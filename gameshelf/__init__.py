"""Dixit, Clue Diced and Left Center Right for a family round one computer."""

import os

__version__ = "1.1.0"

# These libraries read their settings when they load, and every way into the program passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_XET"] = "1"  # A second HTTP client, which keeps a cache and logs of its own.
os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # Otherwise it prints each retry.
