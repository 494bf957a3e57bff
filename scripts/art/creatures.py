"""Animals."""

from canvas import Canvas, sprite


def _sheet(front: str, side: str, back: str, feet: tuple[str, str, str]) -> Canvas:
    """Laid out like a character's sheet. The feet are the last row of each frame."""
    south, west, north = ([sprite(f"{body} {step}", lift=1) for step in feet] for body in (front, side, back))
    return Canvas.sheet([south, west, [frame.mirrored() for frame in west], north])


def hen() -> Canvas:
    return _sheet(
        "....rq.... ...WWWf... ...KWWK... ...Wssf... ..WWqWff.. .WWWWWWfe. .fWWWWffe. ..ffffee..",
        "..rq...... .WWWf....W .WKWf...WW ssWWf..WWf .qWWWWWWff .WWWeWWeff .WWWWeeffe ..fffffee.",
        "....rq.... ...WWWf... ...WWWf... ...WffW... ..WfWWff.. .WWeWWefe. .fWWeeffe. ..ffffee..",
        ("...s..s...", "...s......", "......s..."),
    )


def sheep() -> Canvas:
    crown = "...WWW.WWW... ..WWWWWWWWf.. .WWWWWWWWWWf."
    return _sheet(
        crown + " .W22WWWWf22f. WWWW22222Wfff WWWW2W2W2Wffe .WWW22222ffe. .fWff222fffe. ..ffeeeeeee..",
        ".....WW.WWW.. ..WWWWWWWWWW. .WWWWWWWfWWWf .2222WWWWWWff 22W221WfWWWff 22222WWWWfffe .222fWWffffe. "
        "...ffffffeee. ....feeeeee..",
        crown + " .WWfWWWWfWWf. WWWWWWWWWWfff WWWWWWfWWfffe .WWfWfWfWffe. .fWfffefffee. ..ffeeeeeee..",
        ("....1...1....", "...1.....1...", ".....1.1....."),
    )


def cat() -> Canvas:
    head = ".s...s...... .sr.rs...... .sssss.sss.. sKKsKKsrsrs."
    return sprite(head + " sssWsssrsrsr .sWWWsssssrr .WWrWWssssrr ..Wssrssrrr.", "a", lift=3)


def bat(wings_up: bool) -> Canvas:
    up = "v...........v vv..u...u..vv vuv.uuuuu.vuv vuuvuyuyuvuuv .u.uuuuuuu.u. .....uuu....."
    down = "....u...u.... ....uuuuu.... ..vvuyuyuvv.. .vuuuuuuuuuv. vuu..uuu..uuv vu.........uv"
    return sprite(up, lift=7) if wings_up else sprite(down, lift=5)
