"""Crows lift a scarecrow off his pole by the threads of his own coat."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_COAT = "M-30 -120L-110 -118L-200 -140L-192 -116L-208 -100L-196 -78L-120 -62L-62 -50C-60 20 -84 90 -110 160L-80 146L-66 176L-40 144L-14 166L4 120L26 164L44 138L76 158L80 128L100 130C76 70 60 10 62 -52L130 -70L200 -104L190 -120L194 -160L110 -126L30 -122Z"
_CROW = "M-24 2L-12 -4L-4 -5C-12 -16 -16 -28 -12 -42L-7 -32L-4 -42L0 -30L5 -38L6 -24L10 -28L10 -6L18 -7L30 -2L18 2L8 7C6 16 0 24 -10 30L-9 22L-15 24L-10 8L-28 14Z"


def _straw(c: Sheet, x: float, y: float, angle: float, length: float) -> None:
    c.form(
        "".join(
            ink.leaf(x + c.rand(-10, 10), y + c.rand(-10, 10), length * c.rand(0.5, 1), angle + c.rand(-32, 32), 0.045)
            for _ in range(26)
        ),
        ink.linear("#ffd858", "#e8a828"),
        line=0,
        shade=0,
        loose=0.2,
    )


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.light = -50
    c.wash(
        ink.box(0, 0, 800, 1010),
        ink.radial("#fff0c0", "#c8c4b8", "#788094", "#343a50", centre=(0.85, 0.16), radius=1),
        bloom=1.5,
    )
    for x, y, wide in ((90, 560, 260), (640, 760, 280), (100, 90, 230)):
        c.wash(ink.puffs(c, x, y, wide * 2, 130), "#b0b4c4", 0.7, wet=9)
    c.glow(690, 170, 170, "#ffe490", 0.9)
    ink.mist(c, 960, 110, 0.6)
    ink.hills(c, 1000, "#a0a4b8", 70, bumps=2)
    c.spatter((0, 640, 260, 1000), PAPER, 260, 2.4)
    c.form("M-20 1000Q400 975 820 1005V1220H-20Z", ink.linear("#b89058", "#604434", "#34282c"), line=0, shade=0)
    c.wash(
        "".join(
            ink.ribbon([(560 + n * 22, 995), (520 + n * 70, 1070), (440 + n * 170, 1230)], 2, 20, 66)
            for n in range(-18, 10)
        ),
        "#988890",
        loose=3,
    )
    ink.grass(c, (0, 1080, 800, 1200), 90, 30, PAPER, 0.4)
    c.form(ink.ribbon([(150, 1150), (178, 850)], 18, 12) + ink.ribbon([(96, 900), (254, 922)], 10), "#58443c")
    c.form(
        ink.ribbon([(192, 826), (180, 856)], 20, 24)
        + "".join(ink.ribbon([(184, y), (164, y + 3)], 7) for y in (850, 859, 868)),
        "#c85038",
        line=0.9,
    )
    c.line("M194 820C230 800 170 740 190 690S150 600 176 574", 1.3, PAPER, broken=0)
    anchors = ((222, 548), (290, 512), (356, 478), (440, 446), (500, 410), (556, 366))
    crows = ""
    for index in range(36):
        anchor = anchors[index % 6]
        x, y = ink.polar(
            *anchor, 130 + index // 6 * 46 + c.rand(-16, 16), -104 + index % 6 * 6 + index // 6 * 2 + c.rand(-12, 12)
        )
        c.line(ink.lines([anchor, (x, y)]), 0.8, strength=0.6, broken=0)
        span = c.rand(0.75, 1.1) * (1.1 - index / 75)
        crows += (
            ink.placed(_CROW, x, y, span, c.rand(-50, 5))
            if index % 4
            else ink.bird(x, y, span * 76, index % 3, turn=-20)
        )
    c.form(crows, "#1c1c2c", line=0, shade=0, loose=0.2)
    with c.at(440, 560, 0.98, -24):
        for hip, knee, foot in (((-26, 100), (-76, 200), (-170, 256)), ((26, 100), (-6, 214), (-84, 300))):
            _straw(c, *foot, 150, 100)
            c.form(ink.ribbon([hip, knee, foot], 56, 44, 40), ink.linear("#7c8494", "#48485c"), loose=2.5)
        _straw(c, -196, -108, 170, 86)
        _straw(c, 190, -128, -20, 66)
        c.form(_COAT, ink.linear("#e0b050", "#a87034", "#583c30", angle=130), line=1.6, loose=1.5)
        with c.clip(_COAT):
            c.hatch(ink.box(-120, -40, -20, 180), 100, 5, wet=10)
            c.line("M-30 -120L-36 -70L0 -30L36 -72L30 -122M0 -30L4 120M-110 -116q10 26 -4 50M110 -124q-6 26 14 52", 1.6)
            for x, y, colour in ((18, 44, "#a04c38"), (-160, -116, "#788494")):
                c.form(ink.box(x, y, x + 38, y + 38), colour, shade=0, loose=2)
                c.line("".join(f"M{x + n} {y - 4}v9M{x + n} {y + 33}v9" for n in (6, 18, 30)))
            c.wash("".join(ink.ellipse(-10, y, 5) for y in (-10, 26, 62)), "#403030")
        _straw(c, 0, -116, 90, 76)
        _straw(c, -6, -196, -140, 76)
        c.form(
            ink.blob((-14, -122), (-40, -160), (-26, -204), (16, -210), (42, -172), (20, -124)), "#e4c898", loose=1.5
        )
        c.line("M-8 -178q7 6 13 -2M18 -184q7 6 13 -2M-26 -196Q4 -190 20 -208", 1.8, broken=0)
        c.wash(ink.ellipse(-8, -160, 9, 7) + ink.ellipse(30, -166, 7, 7), "#f0a888", wet=2)
        c.wash("M12 -174l8 16l-11 2Z", "#c87848")
        c.hatch(ink.ellipse(-20, -162, 12, 30), 70, 4, 0.4)
        c.form(ink.ribbon([(22, -122), (-20, -118), (-70, -84), (-110, -40)], 13, 13, 18, 2), "#b84830")
    c.form(
        "".join(ink.leaf(x, y, c.rand(18, 40), c.rand(90, 200), 0.05) for x, y in c.scatter((220, 760, 460, 1000), 44)),
        "#ffd450",
        line=0,
        shade=0,
        loose=0.2,
    )
    farmer = ink.person(
        c,
        ink.figure(
            590,
            1060,
            160,
            ink.Pose((0, -47), 10, -36, ((34, -100), (-22, -58)), ((23, -3), (-34, -18))),
            outfit="jacket",
            wind=-1,
        ),
        "#a04430",
    )
    c.form(ink.placed("M-36 0Q0 12 36 -4L18 -8L12 -32L-14 -30L-18 -6Z", *farmer.hands[0], turn=-18), "#e8b440")
