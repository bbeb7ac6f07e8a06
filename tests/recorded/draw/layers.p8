pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- map and tline draw a tile that has any of the flags, as heogun/pico-c recorded
for tile,flags in ipairs{2,10,8,1} do
 sset(tile*8,0,tile)
 fset(tile,flags)
 mset(tile-1,0,tile)
end
function show() printh(pget(0,0)..pget(8,0)..pget(16,0)..pget(24,0)) cls() end
map(0,0,0,0,4,1,10) show()
tline(0,0,31,0,0,0,1/8,0,10) show()
map(0,0,0,0,4,1,0) show()
