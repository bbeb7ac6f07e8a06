pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- 16.16 numbers: reading, wrapping, rounding and printing, by the rules that
-- the probes of mnmlyw/pico-r recorded, and the manual
function hex(x) printh(tostr(x,1)) end
hex(0.1) hex(-0.0001) hex(32768) hex(0b1.1)
big,tiny=32767,0x0.0001
hex(big+1) hex(big*big) hex(-tiny*0.5) hex(-tiny/2)
hex(big/tiny) hex(-1/0) hex(0/0) hex(4\0)
hex(abs(big+1)) hex(ceil(big+tiny))
printh(-7\2 .." "..5%-3 .." "..-5%3 .." "..5%0)
printh(tiny*6 .." "..tiny*7 .." "..-tiny.." "..0x7fff.ffff)
zero=0 printh(-zero.." "..zero*-1)
printh("0.1"+0==0.1)
printh("0x10"*"2"..tonum"4e2"..tostr(tonum"12abc"))
printh(tonum("ff",1).." "..tonum("1.5",1).." "..tonum("1114112",2).." "..tonum("z",4))
n=0 for i=32766,32767 do n+=1 end for i=1,2,zero do n+=1 end printh(n)
