-- A bat that flits about, and keeps its distance from the player.
local ways = { "north", "east", "south", "west" }
local opposite = { north = "south", east = "west", south = "north", west = "east" }

return {
  update = function(self)
    if world.tick() % 4 ~= 0 then return end
    local way = ways[world.random(1, #ways)]
    if world.distance(self, world.player()) < 3 then
      local towards = world.path(self, world.player())
      way = towards and opposite[towards[1]] or way
    end
    world.step(self, way)
  end,

  draw = function(self, canvas)
    canvas:image(world.tick() % 4 < 2 and "bat.png" or "bat-down.png", 0, -6)
  end,
}
