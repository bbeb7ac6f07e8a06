pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- the pixels of backgrounds, inversion, outlines and underlines,
-- by the rules that kevinthompson/pico8pocket recorded on 0.2.7
function show(name,width,height)
 printh(name)
 reset()
 for y=0,height-1 do
  local row=""
  for x=0,width-1 do row..=pget(x,y)==1 and "." or tostr(pget(x,y),1)[6] end
  printh(row)
 end
 cls(1)
end
cls(1)
print("\^p\#3t",3,3,7) show("padding is scaled too",12,16)
fillp(0x00ff) print("\#3t",2,2,7) show("a background has the fill pattern",7,9)
print("\^i\^o918t",3,2,7) show("an inverted cell is outlined",9,9)
print("\^o$40\f7t",1,0,9) show("an outline keeps its colour",5,7)
print("\^w\^ut",3,0,7) show("an underline has the plain width",12,8)
print("\^ya\^-b\^i\^u\#3t",0,0,7) show("only a background passes eight rows",6,11)
poke(0x5f5b,0x12) print("\^:0102000000000000",0,0,7) show("a one-off has the font's offset",5,4)
poke(0x5600,4,4,6,255,0) memset(0x5600+ord"t"*8,255,8) print("\14t",1,0,7) show("offsets are unsigned",6,1)
pal(4,5) clip(1,1,3,2) print"\^c4" show("clearing keeps to the clip",5,4)
for y=0,9 do line(0,y,4,y,y+2) end
clip(1,1,2,2) cursor(0,120) print"" show("scrolling keeps to the clip",4,4)
