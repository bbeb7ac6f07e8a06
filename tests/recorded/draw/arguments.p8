pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- odd arguments of spr and pal, as kevinthompson/pico8pocket recorded on 0.2.7
sset(16,0,9)
function drawn(...) cls() spr(2,0,0,...) return pget(0,0) end
printh(drawn()..drawn(1,1)..drawn(1)..drawn(nil,1)..drawn(1,nil))
cls() spr(2,0,0,2) printh(pget(0,0))
function left(...)
 pal(2,12) pal(2,13,1) pal(...)
 printh(@0x5f02 .." "..@0x5f12)
end
left(0) left(1) left(-1) left(-3)
pal(2,12) pal"1" printh(@0x5f02)
left"0"
