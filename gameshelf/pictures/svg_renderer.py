"""Draws one SVG in a process of its own: the renderer cannot be interrupted, and stops all Python threads as it works.

It imports nothing of Gameshelf, so that it runs as a plain script. A package runs it through `packaging/start.py`.
"""

import sys
from pathlib import Path

FLAG = "--render-svg"


def main(drawing: str, picture: str, fonts: str) -> int:
    import resvg_py

    # Text in a font that this computer lacks would be left out, so each kind falls back on one of ours.
    png = resvg_py.svg_to_bytes(
        Path(drawing).read_text(encoding="utf-8"),
        resources_dir=str(Path(drawing).parent),
        dpi=96,
        font_dirs=[fonts],
        font_family="Nunito",
        serif_family="Fraunces",
        sans_serif_family="Nunito",
        cursive_family="Caveat",
    )
    Path(picture).write_bytes(png)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
