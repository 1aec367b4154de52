"""The brush kit that all the art is painted with. The README beside it is its reference."""

from card_art.kit.canvas import Canvas
from card_art.kit.colour import Gradient, Paint, darken, fade, lighten, linear, mix, radial
from card_art.kit.faces import Mood, face
from card_art.kit.finishing import Piece, picture
from card_art.kit.heads import SKINS, Look, head
from card_art.kit.land import floorboards, ground, hills, house, water
from card_art.kit.measure import Box, Point, along, bounds
from card_art.kit.paths import arch, blob, box, crescent, curve, ellipse, leaf, polar, polygon, ribbon, star
from card_art.kit.people import Figure, Pose, person
from card_art.kit.plants import flower, flowers, foliage, grass, pine, tree
from card_art.kit.skies import bird, birds, cloud, cloud_bank, sky, stars
from card_art.kit.surface import Finish, Light

__all__ = [
    "SKINS",
    "Box",
    "Canvas",
    "Figure",
    "Finish",
    "Gradient",
    "Light",
    "Look",
    "Mood",
    "Paint",
    "Piece",
    "Point",
    "Pose",
    "along",
    "arch",
    "bird",
    "birds",
    "blob",
    "bounds",
    "box",
    "cloud",
    "cloud_bank",
    "crescent",
    "curve",
    "darken",
    "ellipse",
    "face",
    "fade",
    "floorboards",
    "flower",
    "flowers",
    "foliage",
    "grass",
    "ground",
    "head",
    "hills",
    "house",
    "leaf",
    "lighten",
    "linear",
    "mix",
    "person",
    "picture",
    "pine",
    "polar",
    "polygon",
    "radial",
    "ribbon",
    "sky",
    "star",
    "stars",
    "tree",
    "water",
]
