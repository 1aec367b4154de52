"""Times an import of 12-megapixel photos against a plain Pillow loop, and measures its memory.

Run as `python -m tests.benchmarks.deck_import`, on Linux or macOS. The full run needs about 5 GB of temporary space.
"""

import argparse
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps


def make_photos(folder, count):
    """Different 4000 × 3000 JPEGs with detail at every scale, and a phone photo's file size. Every other is turned."""
    random = np.random.default_rng(1)
    scene = Image.new("RGB", (4, 3), "grey")
    for width, share in [(16, 0.8), (100, 0.3), (500, 0.2), (2000, 0.1), (4000, 0.06)]:
        noise = Image.fromarray(random.integers(0, 256, (width * 3 // 4, width, 3), np.uint8))
        scene = Image.blend(scene.resize(noise.size), noise, share)
    folder.mkdir()
    for number in range(count):
        scene.paste((number % 256, number // 256 * 50, 90), (0, 0, 400, 400))
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 6 if number % 2 else 1
        scene.save(folder / f"{number}.jpg", quality=90, exif=exif)


def plain_loop(photos, target):
    target.mkdir()
    for photo in photos:
        image = ImageOps.exif_transpose(Image.open(photo))
        image.thumbnail((1200, 1200), Image.Resampling.LANCZOS)
        image.save(target / photo.name, quality=90)


def our_import(photos, target):
    from gameshelf.importing.deck_import import import_pictures

    os.environ["GAMESHELF_HOME"] = str(target)
    assert len(import_pictures("Benchmark", photos).added) == len(photos)


def measured(work, *arguments):
    """Seconds, processor seconds and peak megabytes."""
    start, processor = time.perf_counter(), time.process_time()
    work(*arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, time.process_time() - processor, peak / 1e6


def in_a_new_process(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measured, work, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=84, help="photos in the short run")
    parser.add_argument("--times", type=int, default=10, help="how many times as many in the long run; 1 skips it")
    options = parser.parse_args()
    few, many = options.photos, options.photos * options.times

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        in_a_new_process(make_photos, folder / "photos", many)  # A child would inherit this process's peak memory.
        photos = [folder / "photos" / f"{number}.jpg" for number in range(many)]
        print(f"Photos of 12 megapixels and {photos[0].stat().st_size / 1e6:.1f} MB, on {os.cpu_count()} cores")

        def run(label, work, count):
            seconds, processor, peak = in_a_new_process(work, photos[:count], folder / f"{label} {count}")
            print(f"{label}, {count} photos: {seconds:.1f} s, {processor:.1f} s of processor time, {peak:.0f} MB")
            return seconds, peak

        plain, _ = run("Plain loop", plain_loop, few)
        short, short_peak = run("Import", our_import, few)
        print(f"Speed: {plain / short:.1f} times the plain loop's (target: at least 3)")
        print(f"Memory: {short_peak:.0f} MB (target: under 1,000)")
        if many > few:
            long, long_peak = run("Import", our_import, many)
            print(f"Time for {many}: {long / short:.1f} times that for {few} (target: about {options.times})")
            print(f"Memory for {many}: {long_peak / short_peak:.2f} times that for {few} (target: about 1)")


if __name__ == "__main__":
    main()
