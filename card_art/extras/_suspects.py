"""The six suspects, head and shoulders. The origin is between the eyes, and a bust ends 330 below it."""

from card_art import kit
from card_art.extras._features import (
    INK,
    bare_head,
    mirrored,
    paint_brows,
    paint_eye,
    paint_lips,
    paint_neck,
    paint_nose,
    paint_pearls,
    shoulders,
    tress,
)
from card_art.extras._props import GILT, GOLD
from card_art.kit import Canvas


def rita(c: Canvas) -> None:
    skin, hair = "#a8663f", "#331a2c"
    waves = "".join(kit.ellipse(*kit.polar(0, -15, 142, angle), 64) for angle in range(-222, 45, 33))
    c.form(waves + kit.ellipse(0, 0, 160), hair, texture=0.3, depth=24)
    for flip in (False, True):
        with c.at(flip=flip):
            tress(
                c,
                "M30 -190C130 -200 110 -130 160 -105C215 -70 150 -30 180 10C205 50 150 70 160 115",
                "#47243a",
                10,
                44,
                44,
                8,
            )
            tress(c, "M100 -70C160 -30 110 10 138 50C165 100 130 150 92 132", "#47243a", 10, 44, 40, 8)
    c.form(shoulders(200, 190), skin, texture=0.3)
    paint_neck(c, skin, 38)
    with c.inside("M-215 420Q-215 280 -150 232Q-90 236 0 300Q90 236 150 232Q215 280 215 420Z", "#7c0c26"):
        c.specks((-215, 230, 215, 420), ["#ff9078", "#ffd890"], 260, 3)
    paint_pearls(c, "M-50 180Q0 268 50 180", 11, 8)
    bare_head(c, skin, (0, -130), (80, -100), (102, -10), (92, 70), (48, 132), (0, 150))
    for side in (-1, 1):
        paint_eye(c, side, "#6a3a1c", "#d8a048", 9, 6, 1.12, lash=True)
        c.line(kit.ellipse(side * 104, 92, 17, 27), GILT, 6)
    paint_brows(c, INK, 7, 2, 12)
    paint_nose(c, skin, 20, 54)
    paint_lips(c, 93, "#e0243c", 1.12, -5, teeth=True)
    c.dot(58, 72, 3, INK)
    tress(c, "M36 -140C90 -130 80 -84 104 -58C120 -36 104 -14 108 10", "#47243a", 40, 48, 30, 6)
    tress(c, "M44 -150C-10 -185 -40 -140 -70 -128C-130 -108 -110 -70 -140 -40", "#47243a", 30, 60, 50, 8)
    tress(
        c, "M40 -128C0 -130 -14 -84 -56 -80C-104 -76 -86 -30 -110 -10C-126 10 -104 40 -92 34", "#52293e", 30, 56, 36, 5
    )
    for angle in (-62, 48):
        c.form(kit.leaf(124, -122, 112, angle), "#3c7c4c")
    for angle in range(0, 360, 60):
        c.form(
            kit.ellipse(*kit.polar(124, -122, 38, angle + 14), 36, 26, angle + 14), "#fff4e4", shade=0.55, texture=0.3
        )
    c.dot(124, -122, 36, kit.radial("#f0704c", kit.fade("#f0704c")))
    c.dot(124, -122, 11, "#ffd050")


def otto(c: Canvas) -> None:
    skin, whiskers = "#f2b48c", "#8a3c1c"
    with c.inside(shoulders(255, 140), "#f2e4c4", texture=0.4):
        c.form("M-190 170L-80 150L0 310L80 150L190 170L170 420H-170Z", "#54382c", texture=0.3)
        for x in (-128, -108):
            c.form(kit.box(x, 232, x + 11, 290, 4), "#d8d0c0" if x < -120 else "#d0402c")
        c.form(kit.box(-146, 268, -82, 320, 6), "#7a5238", texture=0)
        c.fill(kit.star(118, 252, 26, 9, 0.75) + kit.ellipse(118, 252, 9), GILT, holes=True)
    c.cast(kit.ellipse(0, 100, 110, 80), 4, 12)
    c.form("M0 200L62 172Q74 202 62 234ZM0 200L-62 234Q-74 202 -62 172Z", "#1f6a70")
    c.form(kit.ellipse(0, 201, 15, 18), "#28848a")
    bare_head(c, skin, (0, -190), (98, -150), (134, -50), (146, 50), (104, 140), (0, 174), ears=148)
    c.line("M-72 -152Q-48 -174 -14 -176", "#fff8e8", 10, 0.6, 3)
    c.line("M-38 148Q0 162 38 148", "#a85848", 3, 0.5)
    c.form("M-120 -112Q0 -140 120 -112L131 -76Q0 -102 -131 -76Z", "#50302a")
    for side in (-1, 1):
        paint_eye(c, side, "#4a8078", "#e09c7c", 0, 0, 1.02)
        c.cast(kit.ellipse(side * 54, -112, 48), 3, 7, 4)
        c.form(kit.ellipse(side * 54, -112, 49), "#c88a2c", rim=1.8)
        c.dot(side * 54, -112, 37, "#4a2c1c")
        c.dot(side * 54, -112, 33, kit.linear("#1c4c64", "#58c0c4", "#c8f4e0", angle=60))
        c.line(f"M{side * 54 - 22} -116q3 -16 18 -19", "#ffffff", 6, 0.85)
        for angle in range(0, 360, 45):
            c.dot(*kit.polar(side * 54, -112, 43, angle), 2.4, "#fff0b8")
    paint_brows(c, whiskers, 15, 5, 0)
    c.fill("M-34 100H34Q28 136 0 136Q-28 136 -34 100Z", "#5c1828")
    c.fill(kit.ellipse(0, 129, 17, 7), "#e07070")
    for flip in (False, True):
        with c.at(flip=flip):
            tress(c, "M20 78C70 70 90 122 150 106C205 90 208 36 178 34", whiskers, 48, 68, 46, 22, 5)
    c.cast(kit.ellipse(0, 44, 32, 26), 2, 5, 3)
    c.form(kit.ellipse(0, 42, 31, 27), "#f09478", texture=0, shade=0.7)
    c.dot(-9, 32, 6, "#fff6e4", 0.7, 2)


def fern(c: Canvas) -> None:
    skin, hair = "#dfa070", "#b8481e"
    with c.at(0, -78, turn=-7):
        c.form(kit.ellipse(0, 0, 252, 74), "#c8a464", texture=0.6)
        c.fill(kit.ellipse(0, 14, 180, 54), "#4a3020", 0.6, 12)
    c.form(kit.ellipse(0, 0, 116, 112), kit.darken(hair))
    c.form(shoulders(200, 180), "#c8b078")
    paint_neck(c, skin, 38)
    c.form("M-54 168Q0 206 54 168L64 196Q30 232 0 290Q-30 232 -64 196Z", "#1f5c58")
    c.form(kit.ellipse(0, 222, 17, 14), "#2c7c70")
    for side in (-1, 1):
        c.form(kit.polygon((side * 54, 168), (side * 98, 200), (side * 70, 262), (side * 44, 214)), "#e4d09c")
    bare_head(c, skin, (0, -120), (84, -90), (102, 0), (92, 74), (50, 130), (0, 148), ears=103)
    for side in (-1, 1):
        paint_eye(c, side, "#3c7c3c", "#c8845c", 2, -5, 1.1, lash=True)
        c.specks((side * 58 - 26, 28, side * 58 + 26, 56), "#8c4420", 18, 2.8)
        plait = kit.along(f"M{side * 116} 40Q{side * 140} 140 {side * 138} 236", 8)
        c.form(kit.leaf(side * 138, 240, 76, 90 - side * 8, 0.55), hair, angle=90)
        for index, (x, y, heading) in reversed(list(enumerate(plait))):
            way = (-1) ** index
            c.form(kit.ellipse(x + way * 8, y, 29, 18, heading + way * 38), hair, angle=heading + way * 38)
        c.form(kit.box(side * 138 - 17, 248, side * 138 + 17, 262, 6), "#f4d060")
    paint_brows(c, "#7c2c14", 9, 6, 0)
    paint_nose(c, skin, 17, 50)
    paint_lips(c, 88, "#c0584c", 1.1, 4, teeth=True)
    tress(c, "M14 -96C-40 -70 -92 -70 -102 26", hair, 44, 56, 20)
    tress(c, "M14 -96C60 -84 98 -60 102 26", hair, 40, 52, 20)
    with c.at(0, -78, turn=-7):
        c.form(kit.leaf(84, -70, 150, -56, 0.26), "#e04c34", angle=-30)
        c.line("M84 -70L160 -182", "#ffe0a0", 2)
        with c.inside("M-116 -30Q-112 -150 -62 -164Q0 -140 62 -164Q112 -150 116 -30Z", "#ecd090"):
            c.fill("M-120 -78Q0 -108 120 -78V-20H-120Z", "#54382a")
            c.line(kit.box(46, -86, 72, -58, 4), GOLD, 4)
        brim = "M-252 0C-240 -44 -110 -60 0 -60C110 -60 240 -44 252 0C200 -14 110 -4 0 -8C-110 -4 -200 -14 -252 0Z"
        c.cast(brim, 0, 10, 6)
        c.form(brim, "#f6e0a8")
        c.line("M-226 -14Q0 -30 226 -14", "#8c6838", 2, 0.7, dash="7 7")


def marlin(c: Canvas) -> None:
    skin, beard, navy = "#7c4a32", "#dcdce4", "#18244c"
    with c.inside(shoulders(255, 135), navy, texture=0.4):
        for side in (-1, 1):
            c.line(
                f"M{side * 108} 150L{side * 150} 226L{side * 118} 240L{side * 128} 262L{side * 60} 340", "#4a5c94", 4
            )
            c.form(kit.ribbon([(side * 150, 172), (side * 222, 214)], 26, 34), GOLD)
            c.dot(side * 160, 290, 12, GILT)
    bare_head(c, skin, (0, -130), (92, -100), (114, 0), (106, 80), (60, 140), (0, 155), ears=117)
    mass = mirrored((0, 66), (56, 62), (94, 34), (106, -36), (119, -30), (134, 70), (120, 160), (66, 226), (0, 252))
    tufts = "".join(kit.ellipse(*kit.polar(0, 112, 112, angle), 26, 30) for angle in range(-10, 191, 20))
    c.cast(mass, 4, 10)
    with c.inside(mass + tufts, beard, angle=lambda x, y: 90 + x * (y - 100) / 500, texture=1.4, depth=26):
        for x, y in c.scatter((-120, 90, 120, 225), 46):
            c.line(f"M{x:.0f} {y:.0f}q{x / 9:.0f} 14 {-x / 30:.0f} 28", c.pick(["#8c8cac", "#ffffff"]), 2.5, 0.6)
    c.fill("M-38 90H38Q26 116 0 116Q-26 116 -38 90Z", "#8c4c40")
    c.fill("M-34 90H34Q22 107 0 107Q-22 107 -34 90Z", "#fffaf0")
    for side in (-1, 1):
        paint_eye(c, side, "#5a3820", "#6a3c2c", 7, 0)
        c.line(f"M{side * 74} 2l16 -4m-16 10l15 6", INK, 2, 0.45)
        tress(c, f"M{side * 12} 78Q{side * 52} 76 {side * 86} 112", "#f8f4f0", 28, 38, 5)
        tress(c, f"M{side * 22} -27Q{side * 56} -44 {side * 90} -28", "#f0ecec", 16, 21, 4)
    paint_nose(c, skin, 28, 54)
    with c.at(0, -10, turn=4):
        c.form(
            mirrored((0, -222), (100, -204), (172, -160), (150, -122), (112, -100), (0, -100)), "#f8f4e8", texture=0.5
        )
        c.form("M-118 -116Q0 -140 118 -116L116 -64H-116Z", navy)
        peak = "M-122 -72Q0 -104 122 -72Q96 -40 0 -40Q-96 -40 -122 -72Z"
        c.cast(peak, 0, 10, 5)
        c.form(peak, "#14142a", texture=0)
        c.line("M-82 -64Q-50 -52 -14 -53", "#a8c0f0", 5, 0.6, 1.5)
        for x, y, _ in kit.along("M-110 -82Q0 -106 110 -82", 24):
            c.fill(kit.ellipse(x, y, 8, 4, -45), GILT)
        c.dot(0, -156, 37, navy)
        c.line(kit.ellipse(0, -156, 37), GOLD, 4)
        c.line(
            "M0 -172V-131M-11 -165H11M-20 -148Q-16 -132 0 -131Q16 -132 20 -148" + kit.ellipse(0, -178, 5),
            "#f8dc8c",
            4.5,
        )


def iris(c: Canvas) -> None:
    skin, hair = "#ecc098", "#d4cce0"
    with c.at(-72, -160, 0.94, -15):
        c.fill(kit.ribbon([(-24, 0), (130, 0)], 2, 8), GOLD)
        with c.inside(
            "M96 0Q140 -46 200 -36L196 -26L214 -33Q256 -26 282 -6Q240 26 184 30L188 20L168 30Q124 28 96 0Z",
            "#40c0b4",
            angle=-35,
            texture=2,
        ):
            c.line("M96 0Q190 0 280 -6", "#fff0c8", 3)
    c.form(kit.ellipse(0, -232, 44, 38), hair)
    c.form(kit.ellipse(0, -182, 70, 54), hair, texture=0.4)
    for x in (-48.0, -24, 0, 24, 48):
        c.line(f"M{x * 0.6} -140Q{x * 1.5} -186 {x * 0.5} -228", "#8878a8", 2.2, 0.6)
    c.form(mirrored((0, -152), (90, -126), (132, -50), (112, 30), (0, 40)), hair)
    paint_pearls(c, "M-52 -146Q0 -162 52 -146", 9, 7)
    with c.inside(shoulders(190, 185), "#3c1c58"):
        for x, y in c.scatter((-190, 210, 190, 400), 46):
            c.fill(kit.star(x, y, 8, 4), "#c890d8", 0.6)
    paint_neck(c, skin, 34)
    lace = "".join(kit.ellipse(x, y, 17) for x, y, _ in kit.along("M-84 200Q0 330 84 200", 10))
    c.form(lace + kit.blob((-44, 156), (0, 170), (44, 156), (84, 200), (0, 272), (-84, 200)), "#f8ecdc", shade=0.7)
    c.line("M-78 200Q0 318 78 200", "#7c5c90", 5, 0.7, dash="0.1 13")
    c.fill(kit.ellipse(0, 206, 22, 26), GILT)
    c.form(kit.ellipse(0, 206, 15, 19), "#20a098", rim=2)
    bare_head(c, skin, (0, -120), (78, -94), (98, 0), (88, 70), (48, 126), (0, 152), ears=99)
    for side in (-1, 1):
        paint_eye(c, side, "#5a3c30", "#b888b0", 9, -6, 0.95)
        c.line(
            f"M{side * 27} 58Q{side * 50} 78 {side * 46} 106M{side * 58} 80q{side * 4} 14 {side * -2} 26",
            "#9c5848",
            2.4,
            0.5,
        )
        paint_pearls(c, f"M{side * 102} 54v20", 2, 9)
        tress(c, f"M{side * 8} -116C{side * 60} -116 {side * 104} -80 {side * 104} -6", "#e4dcec", 34, 54, 10)
    c.line("M-34 -74Q0 -82 34 -74M-24 -63Q0 -69 24 -63M-12 128q12 5 24 0", "#9c5848", 2, 0.4)
    paint_brows(c, "#786888", 6, 16, 5)
    paint_nose(c, skin, 17, 58)
    paint_lips(c, 97, "#a8285c", 0.85, -7)
    for flip in (False, True):
        with c.at(flip=flip):
            lens = "M14 -6Q24 -24 86 -24Q88 28 46 28Q16 28 14 -6Z"
            c.fill(lens, "#ffffff", 0.14)
            c.fill("M8 -8Q20 -32 76 -31L116 -44Q96 -16 92 2Q82 35 46 34Q10 32 8 -8Z" + lens, "#3c1050", holes=True)
            c.line("M0 -9Q6 -9 11 -4", "#3c1050", 6)
            c.dot(98, -30, 3, "#fff0c0")


def frost(c: Canvas) -> None:
    skin, coat = "#f0d0bc", "#2c3850"
    tufts = [(angle, c.rand(196, 240)) for angle in range(-196, 20, 15)]
    locks = [
        kit.curve(
            kit.polar(0, -40, 60, angle),
            kit.polar(0, -40, reach * 0.66, angle + c.rand(-9, 9)),
            kit.polar(0, -40, reach, angle + (12 if angle < -90 else -12)),
        )
        for angle, reach in tufts
    ]
    # White hair needs a dark edge to stand out from the pale ground.
    c.fill("".join(kit.ribbon(lock, 60, 60, 44, 8) for lock in locks), "#3c5070", 0.75, 5)
    for lock in locks[::2] + locks[1::2]:
        tress(c, lock, "#fbfbff", 50, 54, 36, 2)
    c.form(shoulders(185, 190), coat)
    c.form("M-138 84Q0 170 138 84L84 250H-84Z", "#1a2034")
    paint_neck(c, skin, 30)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M2 208L72 118L58 216L0 300Z", "#fcfcf8", shade=0.6, texture=0)
            c.form("M140 80Q124 180 112 216L136 238L10 380L60 214Q84 140 140 80Z", "#40506c")
    c.form(kit.blob((-22, 204), (22, 204), (12, 230), (26, 270), (0, 330), (-26, 270), (-12, 230)), "#6ca4c4")
    c.fill(kit.star(0, 250, 11, 6), "#ffffff")
    bare_head(c, skin, (0, -150), (70, -122), (90, -30), (86, 40), (58, 106), (30, 160), (0, 172), ears=92)
    tress(c, "M0 -112Q-18 -180 40 -218", "#fbfbff", 2, 52, 38, 2)
    for side in (-1, 1):
        tress(c, f"M{side * 4} -118Q{side * 70} -140 {side * 104} -196", "#fbfbff", 2, 40, 30, 2)
        tress(c, f"M{side * 84} -24Q{side * 66} -112 {side * 150} -132", "#fbfbff", 2, 28, 30, 2)
        c.line(f"M{side * 74} 48Q{side * 50} 70 {side * 46} 114", "#8c5c68", 7, 0.35, 3)
    c.line("M-40 -92Q0 -98 44 -104M-32 -78Q0 -82 20 -88M-12 138q12 -5 24 0", "#9c6860", 2, 0.45)
    paint_eye(c, -1, "#4c94c0", "#d0a8a4", 13, 2, 0.95)
    paint_eye(c, 1, "#4c94c0", "#d0a8a4", 0, 0, 1.15)
    tress(c, "M-16 -22Q-50 -38 -88 -44", "#98a0b4", 12, 17, 3)
    tress(c, "M18 -46Q50 -78 90 -54", "#98a0b4", 11, 16, 3)
    paint_nose(c, skin, 18, 76)
    c.fill(kit.ribbon([(-30, 116), (0, 112), (22, 111), (34, 103)], 2, 5, 2), "#6c2c3c")
    c.line("M-13 122Q2 126 15 120", "#c88484", 5, 0.7)
    c.dot(45, 0, 37, "#d8f4ff", 0.25)
    c.line(kit.ellipse(45, 0, 37), "#6a4418", 8)
    c.line(kit.ellipse(45, 0, 37), GILT, 5)
    c.line("M20 -12q5 -14 18 -17", "#ffffff", 3.5, 0.85)
    c.line("M78 20C116 110 60 250 120 262", "#d0a040", 3.5, dash="2 5")
