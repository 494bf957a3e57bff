"""Which tiles go into the outdoor and the indoor tileset."""

import buildings
import furniture
import nature
import props
import terrain
from atlas import FLAT, Atlas
from canvas import Canvas

HOUSE = "^ # # # ##_##"
TOWER = "^ ^ ^ # # #_#"


def _frames(seed: int) -> list[Canvas]:
    return [terrain.ripples(frame, seed) for frame in range(terrain.FRAMES)]


def _add_village(atlas: Atlas, opaque: bool) -> None:
    """Everything here fits in the 256 tiles that a PCX layer can name."""
    lawn = terrain.grass() if opaque else None
    atlas.add_ground("grass", [terrain.grass(variation) for variation in range(6)], plain_share=4)
    for name, petal, seed in (("daisies", "W", 1), ("buttercups", "y", 2), ("poppies", "r", 5)):
        atlas.add(name, terrain.flowers(petal, seed), FLAT)
    atlas.add("stones", terrain.stepping_stones(), FLAT)
    atlas.add("turnips", nature.turnips(), FLAT)
    atlas.add("wheat", nature.wheat())
    for name, picture in (("bush", nature.bush()), ("roses", nature.bush("wW qw")), ("rock", nature.rock())):
        atlas.add(name, picture, on=lawn)
    atlas.add("stump", nature.stump(), on=lawn)
    atlas.add_terrain("road", terrain.road)
    atlas.add_terrain("paving", terrain.paving)
    atlas.add_terrain("water", terrain.pond, solid=True)
    atlas.add_terrain("meadow", terrain.meadow)
    atlas.add("tiled-house", buildings.tiled_house(), HOUSE, lawn)
    atlas.add("thatched-house", buildings.thatched_house(), HOUSE, lawn)
    atlas.add("slate-house", buildings.slate_house(), HOUSE, lawn)
    atlas.add("bell-tower", buildings.bell_tower(), TOWER, lawn)
    atlas.add("tree", nature.tree(), "^ #", lawn)
    atlas.add("pine", nature.pine(), "^ #", lawn)
    atlas.add("apple-tree", nature.tree(seed=3, fruit="sq qp"), "^ #", lawn)
    atlas.add("oak", nature.oak(), "^ ^ _#_", lawn)
    atlas.add_fence("fence", lambda mask: (lawn or Canvas()).copy().paste(props.fence(mask)))
    atlas.add("cherry-tree", nature.tree(nature.BLOSSOM, 8), "^ #", lawn)
    atlas.add("stall", props.stall(), on=terrain.cobbles() if opaque else None)
    atlas.add("washing", props.washing_line(), "^ #", lawn)
    for name, picture in {
        "barrel": props.barrel(),
        "crate": props.crate(),
        "hay": props.hay(),
        "logs": props.logs(),
        "grave": props.grave(),
        "cross": props.grave(cross=True),
        "inn-sign": props.shop_sign("WWW.. sss33 sss.3 sss33 ccc.."),
        "shop-sign": props.shop_sign(".sss. syyys sysys syyys .sss."),
        "smith-sign": props.shop_sign("2222222 .11111. ...1... ..111.."),
    }.items():
        atlas.add(name, picture.shadowed(9, 14, 7, 2), on=lawn)
    atlas.add("mushrooms", nature.mushrooms(), FLAT, lawn)
    atlas.add("reeds", nature.reeds(), FLAT, lawn)
    atlas.add("lilies", nature.lily_pads(), on=terrain.ripples(0, 1) if opaque else None)
    atlas.add("planter", props.planter(), on=terrain.cobbles() if opaque else None)
    for seed in (1, 2):
        atlas.add_variation("road", [terrain.earth(seed)])
        atlas.add_variation("paving", [terrain.cobbles(seed)])
        atlas.add_variation("meadow", [terrain.long_grass(seed)])
        atlas.add_variation("water", _frames(seed))


def _add_coast_and_hills(atlas: Atlas) -> None:
    atlas.add_terrain("sand", terrain.beach)
    atlas.add_terrain("sea", terrain.sea, solid=True)
    atlas.add_terrain("deep-sea", terrain.deep, solid=True)
    atlas.add("mountain", nature.mountain(64, 48, 4, snow=True), "^ #")
    atlas.add("lighthouse", buildings.lighthouse(), TOWER)
    atlas.add("crag", nature.mountain(48, 48, 11), "^ #")
    atlas.add("autumn-tree", nature.tree(nature.AUTUMN, 12), "^ #")
    atlas.add("autumn-oak", nature.oak(nature.AUTUMN), "^ ^ _#_")
    atlas.add("fell", nature.mountain(80, 64, 9, snow=True), "^ # # ##_##")
    atlas.add("hill", nature.mountain(32, 32, 7))
    atlas.add("nets", props.nets(), "^ #")
    atlas.add("boat", props.boat())
    atlas.add("pier", props.planks(), FLAT)
    atlas.add("bridge", props.planks().transposed(), FLAT)
    atlas.add("pier-posts", props.pier_posts())
    atlas.add("far-rail", props.handrail(8))
    atlas.add("near-rail", props.handrail(0))
    atlas.add("shells", props.shells(), FLAT)
    atlas.add("cargo", props.crate())
    atlas.add("cask", props.barrel())
    for seed in (1, 2):
        atlas.add_variation("sand", [terrain.sand(seed)])
        atlas.add_variation("sea", _frames(seed))
    for seed in (1, 1, 2):
        atlas.add_variation("deep-sea", [terrain.deep_water(frame, seed) for frame in range(terrain.FRAMES)])


def village() -> Atlas:
    """For a map with one layer under its objects: whatever stands has its own ground behind it."""
    atlas = Atlas()
    _add_village(atlas, opaque=True)
    atlas.finish()
    return atlas


def outdoors() -> Atlas:
    atlas = Atlas()
    _add_village(atlas, opaque=False)
    _add_coast_and_hills(atlas)
    atlas.finish()
    return atlas


def indoors() -> Atlas:
    atlas = Atlas()
    atlas.add_ground("boards", [furniture.boards(seed) for seed in range(4)])
    atlas.add_ground("flagstones", [furniture.flagstones(seed) for seed in range(3)], plain_share=3)
    atlas.add_ground("cave-floor", [furniture.cave_floor(seed) for seed in range(5)], plain_share=3)
    atlas.add("doormat", furniture.doormat(), FLAT)
    atlas.add("rails", furniture.rails(), FLAT)
    atlas.add("crystals", furniture.crystals())
    atlas.add("stalagmite", furniture.stalagmite())
    atlas.add_blob("house-walls", furniture.wall_top)
    atlas.add_terrain("rug", terrain.rug)
    for name, picture in {
        "plaster-wall": furniture.plaster_wall(),
        "beamed-wall": furniture.beamed_wall(),
        "stone-wall": furniture.stone_wall(),
        "rock-wall": furniture.rock_wall(),
        "cracked-wall": furniture.rock_wall(3),
        "pit-prop": furniture.pit_prop(),
        "window": furniture.wall_window(),
        "stained-glass": furniture.stained_glass(),
        "painting": furniture.painting(),
        "tools": furniture.tool_rack(),
        "books": furniture.shelves("books"),
        "bottles": furniture.shelves("bottles"),
        "jars": furniture.shelves("jars"),
        "red-bed": furniture.bed("pqr"),
        "blue-bed": furniture.bed("lmn"),
    }.items():
        atlas.add(name, picture)
    atlas.add("hearth", [furniture.hearth(frame) for frame in range(3)])
    atlas.add_terrain("pool", furniture.cave_pool, solid=True)
    for name, picture in {
        "counter": furniture.counter(),
        "laid-table": furniture.laid_table(),
        "long-table": furniture.table(32),
        "pew": furniture.pew(),
        "table": furniture.table(),
        "stool": furniture.stool(),
        "plant": furniture.pot_plant(),
        "anvil": furniture.anvil(),
        "candles": furniture.candlestick(),
        "barrel": props.barrel(),
        "crate": props.crate(),
        "sack": props.sack(),
        "logs": props.logs(),
    }.items():
        atlas.add(name, picture)
    atlas.add_blob("rock-walls", lambda mask: furniture.wall_top(mask, rough=True))
    atlas.finish()
    return atlas
