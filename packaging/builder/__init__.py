"""The steps of a build. `contents`, `licences` and `metadata` run inside PyInstaller, on the target system."""
