pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- shares of a 60 fps frame that drawing takes, in the system's part of the meter.
-- the text is solved from the readings in akd-io/pico8, and the circles are the changelog's
function cost(name,times,draw)
 local before=stat(2)
 for i=1,times do draw() end
 printh(name.." "..flr((stat(2)-before)*100+.5).."%")
end
function _update60()
 cost("single letters",300,function() print("q",0,0) end)
 cost("long lines",30,function() print("thirty letters make this line.",0,0) end)
 cost("one-offs",200,function() print("\^:0102040810204080",0,0) end)
 cost("circles around the screen",200,function() circ(64,64,100) end)
 cost("filled circles around the screen",20,function() circfill(64,64,100) end)
 cost("clearing",20,function() print"\^c0\0" end)
 stop()
end
