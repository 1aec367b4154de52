"""The limits on what phones send to a deck. docs/formats.md states these."""

MEGABYTES = 100
PHOTOS_A_PHONE = 300
PHOTOS_A_SECOND = 2
PHOTO_BURST = 30
PHOTOS_AT_ONCE = 3  # Of one phone, arriving or waiting for the importer, so that no phone holds up the others.
NAME_LENGTH = 60
STALLED_SECONDS = 30.0
