"""At white noon, a lighthouse throws a beam of night."""

from card_art import ink
from card_art.ink import PAPER, Pose, Sheet


def _owl(c: Sheet, x: float, y: float, size: float, turn: float) -> None:
    with c.at(x, y, size, turn):
        wing = "M0 -4Q20 -34 58 -26L50 -19L54 -14L44 -10L46 -4L35 -3L34 4L23 3L19 10L0 12Z"
        c.form(
            wing + ink.placed(wing, flip=True) + ink.ellipse(0, 8, 11, 20) + ink.ellipse(0, -11, 13, 11),
            "#efe6d2",
            line=0.7,
            shade=0.5,
            loose=0.3,
        )
        c.wash(ink.ellipse(-5, -11, 3) + ink.ellipse(5, -11, 3) + ink.polygon((-2, -7), (2, -7), (0, -1)), ink.INK)


def paint(c: Sheet) -> None:
    ink.sky(c, "#bccbd0", "#f3ead6", "#efd3a2", bottom=1010)
    ink.cloud(c, 620, 985, 380, 110, "#d5cbc4")
    beam = ink.polygon((214, 474), (470, -30), (840, -30), (840, 720), (214, 506))
    c.wash(beam, ink.linear("#2a2f58", "#3c4a80", "#222648", angle=-30), bloom=1.1, loose=1.6)
    with c.clip(beam):
        c.wash(ink.ellipse(760, 60, 260, 170), "#7a6f9c", 0.7, wet=45)
        c.lift(ink.ribbon([(330, 420), (560, 250), (820, 210)], 20, 110, 70), 0.35, wet=28)
        c.spatter((200, 0, 800, 720), PAPER, 520, 2.1)
        c.spatter((420, 170, 800, 330), PAPER, 260, 1.2)
        c.lift("".join(ink.star(x, y, c.rand(6, 11), 4, 0.22) for x, y in c.scatter((330, 40, 770, 600), 12)))
    c.glow(672, 196, 62, "#ffe0a0", 0.55)
    ink.boat(c, 660, 214, 84, "#2a2438", sail="#d9d3d6")
    c.form(ink.ellipse(700, 192, 4), "#ffd04a", line=0, shade=0)
    for x, y, size, turn in ((560, 530, 0.85, -14), (690, 440, 0.62, 10), (500, 370, 0.45, -20)):
        _owl(c, x, y, size, turn)
    for beat, (x, y, span) in enumerate(((540, 680, 76), (455, 748, 62), (590, 800, 50), (420, 850, 36))):
        c.form(ink.bird(x, y, span, beat, turn=-15), "#b9bcc6", line=1, loose=0.3)
    ink.sea(c, 1005, "#8fa6b8", "#4d668e", sparkle=0.42)
    ink.rock(c, 215, 1085, 400, 150, "#cbb28e")

    tower = ink.polygon((172, 545), (248, 545), (278, 965), (210, 974), (142, 965))
    c.form(tower, "#f7efdc", shade=0)
    with c.clip(tower):
        c.wash(
            "".join(f"M120 {y}Q210 {y + 22} 300 {y}v70Q210 {y + 94} 120 {y + 70}Z" for y in (580, 722, 864)),
            "#e8502e",
            bloom=1,
        )
        c.wash(ink.polygon((228, 540), (290, 540), (290, 980), (240, 980)), c.shade, 0.9, wet=5)
        c.hatch(ink.polygon((238, 540), (290, 540), (290, 980), (256, 980)), 80, 4, length=30)
    c.wash(ink.arch(196, 676, 210, 706) + ink.arch(192, 816, 208, 850) + ink.arch(184, 925, 210, 972), "#34304a")
    c.form(ink.box(182, 462, 238, 530), "#22244c", shade=0)
    c.line("M196 464V528M222 464V528", 1.2, PAPER)
    c.form("M174 464Q180 432 207 426V404H213V426Q240 432 246 464Z", "#e8502e")
    c.form(ink.polygon((146, 530), (298, 530), (294, 540), (250, 556), (170, 556), (150, 540)), "#55506a")
    ink.person(
        c,
        ink.figure(274, 530, 108, Pose((4, -50), 26, -48, ((52, -98), (18, -42)), ((2, 0), (-14, -5))), hat="cap"),
        "#f2e2bd",
        dark="#d9c9a8",
        accent="#e8502e",
    )
    c.line(ink.lines([(148, 498), (182, 498)], *([(x, 498), (x, 530)] for x in (148, 160, 172))), 1.3)
    c.line(ink.lines([(240, 498), (298, 498)], *([(x, 498), (x, 530)] for x in (254, 268, 283, 298))), 1, PAPER, 0.7)
    ink.rock(c, 380, 1112, 150, 62, "#b79f84")
    ink.rock(c, 90, 1125, 190, 84, "#a8937f")
    c.lift(ink.ribbon([(20, 1130), (170, 1126), (245, 1092), (320, 1114), (470, 1116)], 12, 20, 10), dry=0.4)
    c.spatter((20, 1060, 480, 1130), PAPER, 90, 2.2)
