"""The one palette. A colour is a single character, so that sprites can be written as text."""

CLEAR = "."

# Index 0 is magenta, which is how a PCX says "transparent".
COLOURS: dict[str, str] = {
    CLEAR: "ff00ff",
    # Ink, stone and white.
    "K": "211b2e", "1": "3a3550", "2": "5d5e7a", "3": "8b8fa3", "4": "b4b5bd", "W": "fbf7ea",
    # Wood, earth and plaster.
    "a": "4b2d31", "b": "764835", "c": "a36e45", "d": "cda065", "e": "e6c98d", "f": "f2e4bf",
    # Leaves.
    "g": "1f4543", "h": "2f6c48", "i": "52974b", "j": "70b254", "k": "a8d36b",
    # Water.
    "l": "283a6e", "m": "3570ae", "n": "4794c8", "o": "92d4e2",
    # Fire.
    "p": "782a3c", "q": "b5443f", "r": "dc6c49", "s": "f0a04b", "y": "fbd968",
    # Dusk and skin.
    "u": "5c3d7c", "v": "a0639f", "w": "eea0ab", "x": "f7cba4", "z": "d9926c",
}  # fmt: skip

# Each colour's neighbour in shadow and in light.
DARKER = dict(zip("K1234Wabcdefghijklmnopqrsyuvwxz", "KK1234KabcdeKghij1lmnapqrs1uvzc"))
LIGHTER = dict(zip("K1234Wabcdefghijklmnopqrsyuvwxz", "1234WWbcdefWhijkfmnoWqrsyWvwfWx"))

INDEX = {colour: index for index, colour in enumerate(COLOURS)}
RGB = b"".join(bytes.fromhex(value) for value in COLOURS.values())
