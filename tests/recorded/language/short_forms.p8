pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- short if, while and ?, which run to the end of the line,
-- by the rules that the probes of mnmlyw/pico-r recorded, and the changelog
if (false) printh"no" printh"nor this"
if (true) printh"a" printh"b" else printh"no"
if (true) if (false) printh"no" else printh"nearest else"
if (3)>2 printh"only begins with a bracket"
if (true) then printh"ordinary" end
if true do printh"do for then" end
for i=1,2 do if (i==2) printh"closed by end" end
n=0 while (n<3) n+=1
printh(n)
local function print(...) return select("#",...) end
local a,b=?1,2,3
,"next line"
printh(a..b)
x=7//a comment, not division
printh(x)
printh(1and 2or 3)
