"""Decodes one HEIC in a process of its own, since a damaged file can crash libheif.

The file comes on standard input. Standard output gets a line of JSON, and then the samples. It imports nothing of
Gameshelf, so that it runs as a plain script. A package runs it through `packaging/start.py`.
"""

import json
import sys

FLAG = "--decode-heic"


def main() -> int:
    from pillow_heif import options
    from pillow_heif.heif import open_heif
    from pillow_heif.misc import set_orientation

    options.THUMBNAILS = options.DEPTH_IMAGES = options.AUX_IMAGES = False
    # By number, since a windowed program on Windows may have no `sys.stdin`.
    with open(0, "rb", closefd=False) as stdin, open(1, "wb", closefd=False) as stdout:
        heic = open_heif(stdin.read(), convert_hdr_to_8bit=False)
        samples, info = heic.data, heic.info  # The size is certain only after decoding.
        set_orientation(info)  # libheif has turned the picture, so its EXIF must not ask again.
        nclx = info.get("nclx_profile") or {}
        header = {
            "mode": heic.mode,
            "size": heic.size,
            "blobs": {key: bytes(info[key]).hex() for key in ("icc_profile", "exif", "xmp") if info.get(key)},
            "space": {key: int(nclx[key]) for key in ("color_primaries", "transfer_characteristics") if nclx},
        }
        stdout.write(json.dumps(header).encode() + b"\n")
        stdout.write(samples)
    return 0


if __name__ == "__main__":
    sys.exit(main())
