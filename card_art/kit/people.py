"""A posable picture-book person, drawn 100 units tall about the hips and scaled."""

import math
from typing import Literal, NamedTuple

from card_art.kit.canvas import Canvas
from card_art.kit.colour import darken, mix
from card_art.kit.faces import Mood
from card_art.kit.heads import Age, Look, View, hanging_hair, head
from card_art.kit.measure import Point
from card_art.kit.paths import blob, box, ellipse, polar, ribbon

Pose = Literal["stand", "walk", "run", "sit", "sit-ground", "wave", "cheer", "reach", "hold", "float"]
Targets = tuple[Point | None, Point | None]


class Figure(NamedTuple):
    """Where a painted person's parts ended up, in the caller's coordinates."""

    head: Point
    head_radius: float
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]


class _Build(NamedTuple):
    head: float
    torso: float
    leg: float
    arm: float
    girth: float
    limb: float


_BUILDS: dict[Age, _Build] = {
    "child": _Build(head=15.5, torso=33, leg=35, arm=29, girth=10, limb=6.4),
    "adult": _Build(head=10.5, torso=33, leg=45, arm=34, girth=9, limb=5.6),
    "old": _Build(head=12, torso=36, leg=39, arm=33, girth=11.5, limb=6.2),
}

# The rear then the leading hand, in arm lengths from the shoulder; then the feet, in leg lengths from the hip.
_POSES: dict[Pose, tuple[Point, Point, Point, Point]] = {
    "stand": ((-0.27, 0.92), (0.27, 0.92), (-0.03, 1), (0.03, 1)),
    "walk": ((-0.5, 0.78), (0.58, 0.68), (-0.36, 0.94), (0.34, 1)),
    "run": ((-0.7, 0.42), (0.72, -0.05), (-0.78, 0.5), (0.42, 0.9)),
    "sit": ((0.42, 0.78), (0.35, 0.78), (0.55, 0.6), (0.62, 0.52)),
    "sit-ground": ((0.62, 0.55), (0.45, 0.5), (0.72, 0.12), (0.8, 0.1)),
    "wave": ((-0.27, 0.92), (0.85, -0.45), (-0.05, 1), (0.06, 1)),
    "cheer": ((-0.82, -0.66), (0.82, -0.66), (-0.14, 1), (0.14, 1)),
    "reach": ((-0.45, 0.8), (0.82, -0.62), (-0.28, 0.94), (0.06, 1)),
    "hold": ((0.65, 0.5), (0.55, 0.42), (-0.05, 1), (0.06, 1)),
    "float": ((-0.92, 0.2), (0.92, -0.12), (-0.45, 0.76), (-0.05, 0.96)),
}
_FRONT_POSES: dict[Pose, tuple[Point, Point, Point, Point]] = {
    "sit": ((0.05, 0.85), (-0.05, 0.85), (-0.04, 0.72), (0.06, 0.68)),
    "sit-ground": ((-0.3, 0.85), (0.3, 0.85), (0.2, 0.2), (-0.2, 0.22)),
    "hold": ((0.15, 0.58), (-0.15, 0.58), (-0.03, 1), (0.03, 1)),
}
_Limb = tuple[Point, Point, Point]


def person(
    c: Canvas,
    x: float,
    y: float,
    height: float,
    look: Look,
    pose: Pose = "stand",
    mood: Mood = "calm",
    *,
    view: View = "front",
    flip: bool = False,
    hands: Targets = (None, None),
    feet: Targets = (None, None),
    gaze: Point = (0, 0),
    lean: float = 0,
    tilt: float = 0,
) -> Figure:
    """Paint someone who stands or sits on (x, y), facing right unless flipped."""
    build, scale, way = _BUILDS[look.age], height / 100, -1 if flip else 1
    seated, profile = pose.startswith("sit"), view == "side"
    hips_y = y - scale * (4 if seated else build.leg + 2.5)
    stance = _POSES[pose] if profile else _FRONT_POSES.get(pose, _POSES[pose])

    def placed(point: Point) -> Point:
        return x + point[0] * scale * way, hips_y + point[1] * scale

    def aim(root: Point, length: float, usual: Point, target: Point | None) -> Point:
        if target is None:
            return root[0] + usual[0] * length, root[1] + usual[1] * length
        return (target[0] - x) / scale * way, (target[1] - hips_y) / scale

    arms: list[_Limb] = []
    legs: list[_Limb] = []
    for index, side in enumerate((-1, 1)):
        shoulder = polar(
            *polar(0, 0, build.torso - 5, lean - 90), side * build.girth * (0.3 if profile else 0.72), lean
        )
        hand = aim(shoulder, build.arm, stance[index], hands[index])
        arms.append(_bend(shoulder, hand, build.arm, (-0.6 if profile else side * 0.6, 1)))
        hip = (side * build.girth * (0.22 if profile else 0.45), 0.0)
        foot = aim(hip, build.leg, stance[index + 2], feet[index])
        length = build.leg * (0.72 if pose == "sit" and not profile else 1)
        if pose == "sit-ground" and not profile and feet[index] is None:
            legs.append((hip, (side * build.leg * 0.52, 1), foot))
            continue
        legs.append(_bend(hip, foot, length, (1 if profile or pose in ("walk", "run", "float") else side, -0.6)))
    centre = polar(0, 0, build.torso + build.head * 0.85, lean - 90)

    with c.at(x, hips_y, scale, flip=flip):
        if view != "back":
            with c.at(*centre, build.head / 50, lean + tilt):
                hanging_hair(c, look, view)
        # A raised near arm would hide the face, so it passes behind the head.
        raised = profile and arms[0][2][1] < arms[0][0][1] - 4
        if profile:
            _arm(c, arms[1], look, build, darken(look.colour, 0.18))
        if not (seated and view == "back" and pose == "sit"):
            for side, leg in zip((-1, 1), legs, strict=True):
                _leg(c, leg, look, build, flip=side < 0 and not profile and pose not in ("walk", "run", "float"))
        if view == "back":
            for arm in arms:
                _arm(c, arm, look, build, look.colour)
        if seated and profile and look.outfit != "trousers":
            c.form(ribbon([(0, -2), (legs[0][1][0] * 0.85, legs[0][1][1] * 0.85)], 13, 10.5), look.colour)
        with c.at(turn=lean):
            _body(c, look, build, view, seated=seated)
        if raised:
            _arm(c, arms[0], look, build, look.colour)
        head(c, *centre, build.head, look, mood, (gaze[0] * way, gaze[1]), view=view, tilt=lean + tilt, behind=False)
        for arm in {"front": arms, "side": [] if raised else arms[:1], "back": []}[view]:
            _arm(c, arm, look, build, look.colour)
    return Figure(
        placed(centre),
        build.head * scale,
        (placed(arms[0][2]), placed(arms[1][2])),
        (placed(legs[0][2]), placed(legs[1][2])),
    )


def _bend(root: Point, target: Point, length: float, towards: Point) -> _Limb:
    """Root, joint and end of a limb. It stretches a little for a far target, then gives up."""
    heading = math.degrees(math.atan2(target[1] - root[1], target[0] - root[0]))
    distance = min(max(math.dist(root, target), 1), length * 1.3)
    bow = math.sqrt(max(0.4, length**2 - distance**2)) / 2 * 0.85
    joints = [polar(*polar(*root, distance / 2, heading), bow, heading + turn) for turn in (-90, 90)]
    joint = max(joints, key=lambda point: point[0] * towards[0] + point[1] * towards[1])
    return root, joint, polar(*root, distance, heading)


def _arm(c: Canvas, arm: _Limb, look: Look, build: _Build, sleeve: str) -> None:
    shoulder, elbow, hand = arm
    heading = math.degrees(math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]))
    size = build.limb
    thumb = heading + (-60 if hand[0] > shoulder[0] else 60)
    mitten = ellipse(*hand, size * 0.58, size * 0.42, heading) + ellipse(
        *polar(*hand, size * 0.36, thumb), size * 0.32, size * 0.17, thumb
    )
    c.line(f"M{hand[0]:.1f} {hand[1]:.1f}L{elbow[0]:.1f} {elbow[1]:.1f}", look.skin, size * 0.5)
    c.form(mitten, look.skin, shade=0.35, texture=0, rim=0)
    cuff = polar(*hand, -size * 0.72, heading)
    c.fill(ellipse(*polar(*hand, -size * 0.52, heading), size * 0.2, size * 0.44, heading), look.trim)
    c.form(
        ribbon([shoulder, elbow, polar(*cuff, -size * 0.25, heading)], size * 1.1, size, size * 0.85),
        sleeve,
        shade=0.85,
    )


def _leg(c: Canvas, leg: _Limb, look: Look, build: _Build, *, flip: bool) -> None:
    _, knee, foot = leg
    size = build.limb * (1.2 if look.outfit == "trousers" else 0.95)
    swing = math.degrees(math.atan2(foot[1] - knee[1], foot[0] - knee[0])) - 90
    c.form(ribbon([leg[0], knee, (foot[0], foot[1] - 1)], size * 1.3, size, size * 0.68), look.legs, rim=0.6)
    with c.at(*foot, build.limb / 6, swing * 0.5 if 25 < swing < 90 else 0, flip):
        c.form("M-2.8 -3.4H2.4Q3 -1.6 5.4 -1.2Q8.4 -0.4 7.6 2.6H-3Q-3.8 0 -2.8 -3.4Z", look.shoes, texture=0)


def _body(c: Canvas, look: Look, build: _Build, view: View, *, seated: bool) -> None:
    top, half = -build.torso, build.girth * (0.86 if view == "side" else 1)
    drop, flare = {"coat": (0.3, 1.45), "dress": (0.42, 1.95), "trousers": (0.08, 1.05), "robe": (0.93, 1.9)}[
        look.outfit
    ]
    hem, wide = (4.0, half * min(flare, 1.4)) if seated else (build.leg * drop, half * flare)
    waist = half * (0.85 if look.outfit == "dress" else 1.04)
    right = [(half * 0.4, top), (half * 0.9, top + 5), (waist, top * 0.48), (wide, hem - 1), (wide, hem - 1)]
    middle = half * 0.5 if view == "side" else 0
    c.fill(box(-2.6, top - 5, 2.6, top + 2), mix(look.skin, "#8c3c48", 0.25))
    with c.inside(blob(*right, (0, hem + 1.5), *((-across, down) for across, down in reversed(right))), look.colour):
        for row, level in enumerate(range(int(top) + 5, int(hem) + 3, 5)):
            if look.pattern == "stripes":
                c.line(f"M-24 {level - 1}q24 4 48 0", look.trim, 1.9, 0.9)
            elif look.pattern == "dots":
                c.fill("".join(ellipse(across + row % 2 * 3, level, 0.95) for across in range(-24, 24, 6)), look.trim)
        crease = darken(look.colour, 0.45)
        if look.outfit in ("dress", "robe"):
            for fold in (-0.6, -0.15, 0.3, 0.7):
                c.fill(ribbon([(waist * fold, top * 0.42), (wide * fold, hem + 2)], 0.1, 1.6), crease, 0.25)
            c.line(f"M-14 {top * 0.48:.1f}q14 2.5 28 0", look.trim if look.outfit == "dress" else crease, 2)
            c.line(f"M{-wide:.1f} {hem - 3:.1f}q{wide:.1f} 5 {wide * 2:.1f} 0", look.trim, 1, 0.8)
        elif look.outfit == "coat" and view != "back":
            c.line(f"M{middle - 1.5:.1f} {top}L{middle * 1.4 - 1.5:.1f} {hem + 2:.1f}", crease, 0.55, 0.6)
            for share in (0.7, 0.45, 0.2):
                c.dot(middle + 1, top * share, 0.95, look.trim)
            c.line(f"M{-half:.1f} -1l4.5 1", crease, 0.7, 0.6)
    if look.scarf:
        c.form(
            ribbon([(-2, top + 2), (-9, top + 6), (-15, top + 5), (-21, top + 9)], 3.5, 4.6), darken(look.scarf, 0.1)
        )
        c.form(ribbon([(-half * 0.55, top + 1), (0, top + 2.6), (half * 0.55, top + 1)], 5), look.scarf)
    elif view != "back":
        c.fill(
            ellipse(middle * 0.5 - 2.8, top + 2, 3.4, 2, -25) + ellipse(middle * 0.5 + 2.8, top + 2, 3.4, 2, 25),
            look.trim,
        )
