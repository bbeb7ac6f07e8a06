pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- _ENV is lexical, and some api functions survive a new one,
-- by the rules that the probes of mnmlyw/pico-r recorded, and the changelog
x=1
function move(_ENV) x+=flr(dx) return print end
thing={x=10,dx=2.5}
printh(tostr(move(thing))..thing.x..x)
do
 local printh,_ENV=printh,setmetatable({},{__index=_ENV})
 x=5 printh(x..type(rnd))
end
_ENV["cls"]=function() printh"replaced" end
cls()
printh(x..⬅️..❎..tostr(▒,1))
