"""The size of a scaled picture. It imports nothing, so that code which loads Pillow late can use it."""


def scaled(width: float, height: float, scale: float) -> tuple[int, int]:
    """No side is less than a pixel. Pillow's `thumbnail` can round a thin one down to nothing."""
    return max(1, round(width * scale)), max(1, round(height * scale))
