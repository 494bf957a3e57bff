"""Characters: a look, and from it a sheet of facings and walk frames.

In the shapes, G H L are hair from dark to light, T S skin, D C E clothes, P trousers and A B a hat.
"""

from dataclasses import dataclass

from canvas import Canvas
from palette import DARKER, LIGHTER

FRONT, SIDE, BACK = range(3)


@dataclass(frozen=True)
class Look:
    hair: str
    clothes: str
    skin: str = "x"
    trousers: str = "1"
    style: str = "short"  # Or long, bun, bald.
    hat: str = ""
    hat_colour: str = "2"
    beard: bool = False
    skirt: bool = False
    apron: bool = False
    glasses: bool = False
    child: bool = False

    def dress(self, canvas: Canvas) -> Canvas:
        """Turns the shapes' letters into this look's colours."""
        hair, clothes = (DARKER[colour] + colour + LIGHTER[colour] for colour in (self.hair, self.clothes))
        rest = DARKER[self.skin] + self.skin + self.trousers + DARKER[self.hat_colour] + self.hat_colour
        return canvas.recoloured("GHLDCETSPAB", hair + clothes + rest)


HEADS = (
    """...HHHHHH... .HHLLLHHHHG. .HLLHHHHHHG. HHHHHHHHHHGG HHHTHHHTHHGG
       GHSSSTSSSTGG GSSKSSSSKSTG .SSKSSSSKST. .TSSSSSSSST. ..TSSSSSTT..""",
    """...HHHHHH... ..HLLLHHHHG. .HLLHHHHHHG. HHHHHHHHHHGG HHTHHHHHHHGG
       .SSSSTHHHHGG .SSKSSHSHGGG SSSKSSSTHGG. .SSSSSSTGGG. ..TSSSTT....""",
    """...HHHHHH... .HHLLLHHHHG. .HLLHHHHHHG. HHHHHHHHHHGG HHHHHHHHHHGG
       GHHHHHHHHGGG GHHHHHHHHGGG .GHGHHGHGGG. .TGGGGGGGGT. ...TTTTTT...""",
)
BALD_HEADS = (
    "............ ...SSSSSS... .SSfSSSSSST. HSSSSSSSSSTG HSSSSSSSSSTG HSSSSSSSSSTG",
    "............ ...SSSSSS... .SSfSSSSSST. .SSSSSSSSSTT .SSSSSSHHHHG .SSSSSHHHHGG",
    "............ ...SSSSSS... .SSfSSSSSST. HSSSSSSSSSTG HHSSSSSSSTGG HHHHHHHHHGGG",
)
LONG_HAIR = (
    "H..........G H..........G HH........GG HG........GG .G........G.",
    ".......HHHGG .......HHGGG .......HHGGG ........HGGG .........GG.",
    "HHHHHHHHHGGG HHHHHHHHHGGG HHHHHHHHHGGG .HHGHHGHGGG. ..GGGGGGGG..",
)
BEARDS = (".HHHHLLHHHG. .HHHHTTHHGG. ..HHHHHHGG.. ....HHGG....", ".LHHHHHG .THHHHG. .HHHHG.. ..HG....", ".")
HATS = {
    "cap": "............ ...BBBBBB... .BBBBBBBBBA. BBBBByyBBBAA AAAAAAAAAAAA KKKKKKKKKKKK",
    "tall": "..BBBBBBAA.. ..BBBBBBAA.. ..BBBBBBAA.. ..qqqqqqpp.. BBBBBBBBBBAA .AAAAAAAAAA.",
    "straw": "............ ...BBBBBA... ..BBBBBBAA.. ..qqqqqqpp.. BBBBBBBBBBBA AABBBBBBBAAA",
    "scarf": "............ ............ ...BBBBBB... .BBWBBBWBBA. BBBBBWBBBBAA BAAAAAAAAAAA",
}

# Standing, then a step with each foot.
BODIES = (
    (
        "..DCCffCCD.. .CECCCCCCDD. .CDCCCCCCDD. .SDbbyybbDT. ...PPPPPP... ...PP..PP... ...ba..ba...",
        "..DCCffCCD.. .CECCCCCCDD. .SDCCCCCCDD. ..DbbyybbDD. ...PPPPPP.T. ...ba..PP... .......ba...",
        "..DCCffCCD.. .CECCCCCCDD. .CDCCCCCCDT. .CDbbyybbD.. .S.PPPPPP... ...PP..ba... ...ba.......",
    ),
    (
        "...fCCCCD... ...CCECDD... ...CDCCDD... ...ybSTbb... ....PPPP.... ....PPP..... ...bbba.....",
        "...fCCCCD... ...CCECDD... ..SECCDDD... ...ybbbbb... ...PPPPPP... ..PPP..PPa.. .bba....aa..",
        "...fCCCCD... ...CCCECD... ...CCDCCCT.. ...ybbbbb... ...PPPPPP... ..PP...PPb.. .aaa....bb..",
    ),
)


def _figure(look: Look, view: int, frame: int) -> Canvas:
    body = Canvas.of(BODIES[view == SIDE][frame])
    if view == BACK:
        body = body.recoloured("fy", "Cb")
    if look.skirt:
        body.stamp("..CCCCCCCD.. ..CCDCCDDD..", 0, 4)
    if look.apron and view != BACK:
        body.stamp(".ff. WWWf WWWf WWff" if view == FRONT else "f W W W", 4 if view == FRONT else 3, 1)
    if look.child:
        body.rows = [row for y, row in enumerate(body.rows) if y not in (2, 4)]
        body.height -= 2
    top = 23 - body.height - 10 + (frame > 0 and view == SIDE)
    head = Canvas.of(HEADS[view])
    if look.style == "bald":
        head.rect(0, 0, 12, 6, ".").stamp(BALD_HEADS[view], 0, 0)
    figure = Canvas(16, 24).paste(body, 2, 23 - body.height).paste(head, 2, top)
    if look.style == "long":
        figure.stamp(LONG_HAIR[view], 2, top + 7)
    if look.style == "bun":
        figure.stamp(".LH. HHHG .GG.", 9 if view == SIDE else 6, top - 2)
    if look.beard:
        figure.stamp(BEARDS[view], 2, top + 8)
    if look.glasses and view != BACK:
        figure.stamp("WKW22WKW" if view == FRONT else "WKW22", 4, top + 6)
    if look.hat:
        figure.stamp(HATS[look.hat].replace("y", "y" if view == FRONT else "B"), 2, top - 2)
    return look.dress(figure).outlined()


def walking(look: Look) -> Canvas:
    """Three frames across; south, west, east and north down."""
    south, west, north = ([_figure(look, view, frame) for frame in range(3)] for view in (FRONT, SIDE, BACK))
    return Canvas.sheet([south, west, [frame.mirrored() for frame in west], north])


HERO = Look("r", "m", trousers="b")
CAST = {
    "mayor": Look("4", "v", style="bun", skirt=True, glasses=True),
    "hob": Look("c", "i", trousers="2", hat="straw", hat_colour="e"),
    "marta": Look("1", "q", skin="c", style="long", apron=True),
    "pym": Look("3", "s", style="bald", apron=True, glasses=True),
    "dot": Look("s", "h", style="long", skirt=True, apron=True),
    "captain": Look("W", "l", skin="z", hat="cap", hat_colour="m", beard=True),
    "nell": Look("a", "y", skin="z", style="long", hat="scarf", hat_colour="q", trousers="l"),
    "pip": Look("a", "r", skin="c", child=True, trousers="m"),
    "farmer": Look("b", "n", trousers="b", beard=True, hat="straw", hat_colour="y"),
    "granny": Look("W", "w", style="bun", skirt=True),
    "gentleman": Look("b", "p", skin="z", hat="tall"),
}
