"""The sun sets in an old couple's fireplace, while the neighbours search the sky for it."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_OPENING = "M270 830V560C270 470 380 440 480 420C580 440 690 470 690 560V830Z"
_DARK = "#241a26"


def paint(c: Sheet) -> None:
    c.wash(
        ink.box(0, 0, 800, 832), ink.radial("#a85c48", "#583448", "#281e30", centre=(0.6, 0.8), radius=0.75), bloom=1.2
    )
    c.wash(
        "".join(
            ink.leaf(x + y % 140 / 2.5, y, 26, a, 0.3)
            for y in range(70, 820, 70)
            for x in range(20, 800, 56)
            for a in (-125, -90, -55)
        ),
        "#c8b8c8",
        0.7,
        loose=0.2,
    )
    c.form(ink.arch(40, 240, 196, 600), "#6c4850")
    pane = ink.arch(50, 250, 186, 588)
    c.form(pane, ink.linear("#0c0c18", "#141828", "#303850"), shade=0)
    with c.clip(pane):
        for x, y, height in ((82, 580, 100), (146, 566, 76)):
            c.glow(x + height * 0.25, y - height, 36, "#ffc060", 0.8)
            who = ink.person(c, ink.figure(x, y, height, "reach", hat="brim"), "#786878")
            c.form(ink.ellipse(*who.hands[0], 5, 7), "#fff0b0", shade=0, line=0)
    c.form(
        ink.box(115, 250, 120, 590)
        + ink.box(50, 340, 186, 345)
        + ink.box(50, 440, 186, 445)
        + ink.box(30, 594, 206, 608),
        "#6c4850",
        line=0,
        shade=0,
    )
    hood = "M310 0H650L730 340H230Z"
    breast = ink.box(222, 370, 738, 832)
    c.form(hood, ink.linear("#282030", "#644050"), shade=0)
    c.form(breast, ink.radial("#f0a060", "#b06c50", "#583c48", centre=(0.5, 0.7), radius=0.75), shade=0)
    with c.clip(hood):
        c.line(
            "".join(
                f"M200 {y}H760" + "".join(f"M{x + y % 100} {y}v50" for x in range(200, 760, 100))
                for y in range(40, 340, 50)
            ),
            broken=0.5,
        )
    c.line(
        "".join(f"M222 {y}h48M690 {y}h48" for y in range(560, 830, 54))
        + ink.lines(
            *(
                [(x, y), ink.polar(x, y, 52, heading - 90)]
                for x, y, heading in ink.along("M270 560C270 470 380 440 480 420C580 440 690 470 690 560", 13)
            )
        )
    )
    c.form(ink.box(212, 356, 748, 378), "#b8785c")
    c.form(ink.box(198, 334, 762, 356), "#7c5050")
    c.form(
        ink.arch(560, 250, 624, 334)
        + "M270 334l12 -10v-44h-6v-6h9v-40h7v40h9v6h-6v44l12 10Z"
        + ink.ellipse(680, 306, 20, 28)
        + ink.box(672, 262, 688, 290),
        "#34242e",
        shade=0,
    )
    c.form(ink.ellipse(592, 284, 20), "#b08c78", shade=0)
    c.line("M592 270v14l-8 8")
    c.form(_OPENING, ink.linear("#542c54", "#c84850", "#fc8c34", (0.7, "#ffd878"), "#ffd878"), shade=0, line=2)
    with c.clip(_OPENING):
        c.glow(500, 690, 170, "#ffd060", 0.8)
        c.form(ink.ellipse(500, 690, 72), "#fff6cc", line=0, shade=0)
        c.wash(
            "".join(
                ink.ribbon([(x - 90, y), (x + 90, y - 6)], 1, c.rand(8, 18), 1)
                for x, y in c.scatter((270, 500, 690, 660), 9)
            ),
            "#e89090",
            0.8,
            wet=2,
        )
        c.form(ink.box(260, 716, 700, 840), ink.linear("#e86c38", "#743c58"), line=0, shade=0)
        c.wash(ink.bird(370, 580, 24) + ink.bird(400, 556, 18, 1), _DARK)
        ink.boat(c, 630, 730, 34, _DARK, sail="#643040")
    c.wash(
        ink.box(0, 830, 800, 1200),
        ink.radial("#ffb458", "#c86838", "#4c2c38", "#281e2c", centre=(0.6, 0.1), radius=1),
        bloom=1.1,
    )
    c.line("".join(f"M{x} 832L{500 + (x - 500) * 3.2:.0f} 1200" for x in range(0, 820, 30)), 1.2, strength=0.6)
    c.wash("M0 830H270L-20 1050Z M690 830H820V1000Z", "#8c7890", wet=8)
    c.form(ink.ellipse(470, 935, 290, 66), ink.radial("#f09050", "#a04448"), shade=0)
    c.line(ink.ellipse(470, 935, 270, 56), 5, "#885868", broken=0.5)
    tide = "M270 826H690Q740 870 660 884Q620 920 540 904Q470 936 400 902Q300 910 290 876Q240 860 270 826Z"
    c.form(tide, ink.linear("#743c58", "#d87858"), line=0, shade=0)
    c.line(
        "M690 832Q740 870 660 884Q620 920 540 904Q470 936 400 902Q300 910 290 876Q240 860 270 832",
        4,
        PAPER,
        0.8,
        broken=0.4,
    )
    c.form(
        "".join(
            ink.ribbon([(x - c.rand(10, 50), y), (x + c.rand(10, 50), y)], 1, 4, 1)
            for x, y in ((500 + c.rand(-36, 36), y) for y in range(720, 900, 7))
        ),
        "#ffe49c",
        line=0,
        shade=0,
        loose=0.3,
    )
    c.wash("M290 1030H490L420 1220H60Z", "#685068", wet=5)
    he = "M384 960C380 900 384 862 416 850L424 836C402 822 404 786 428 782C454 782 458 818 446 836L450 850C484 860 490 890 492 960Z"
    she = (
        "M296 960C296 910 314 880 350 866L372 852L400 862V960Z"
        + ink.ellipse(392, 836, 19, 23, 40)
        + ink.ellipse(378, 812, 11)
    )
    settle = (
        ink.box(284, 930, 504, 942, 5)
        + ink.box(284, 984, 504, 998)
        + "".join(ink.box(x, 936, x + 5, 990) for x in range(290, 500, 17))
        + "M290 990h10l-6 56h-8ZM488 990h10l6 56h-8Z"
    )
    pair = he + she + ink.box(298, 950, 490, 990) + ink.ribbon([(474, 876), (520, 930), (572, 950)], 24, 17, 9)
    c.outline(pair, 4, PAPER, 0.8)
    c.form(pair, _DARK, line=0, shade=0, loose=0.4)
    c.form("M304 910Q320 872 352 864Q380 872 396 868Q390 910 350 950Z", "#703848", line=0, shade=0)
    c.form(settle, "#583434", line=0.9, shade=0)
    c.form(
        ink.placed("M-4 -70H4V-44C40 -34 34 8 8 28L2 62H-2L-8 28C-34 8 -40 -34 -4 -44Z", 622, 984, 0.85, -38), "#402830"
    )
    c.form(ink.animal("cat", 210, 990, 74), _DARK, line=0, shade=0, loose=0.3)
