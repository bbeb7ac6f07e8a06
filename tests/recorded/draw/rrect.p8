pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a corner's radius stops at one less than half of the shorter side,
-- as kevinthompson/pico8pocket recorded on 0.2.7
function insets(width,height,radius)
 cls()
 rrectfill(0,0,width,height,radius,7)
 local text=""
 for y=0,height\2-1 do
  local x=0
  while (pget(x,y)==0) x+=1
  text..=x
 end
 printh(text)
end
insets(9,2,1)
insets(9,3,4)
insets(9,4,4)
insets(6,9,9)
insets(40,20,4)
insets(40,20,8)
