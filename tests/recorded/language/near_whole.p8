pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a number within 0.0001 of a whole one prints as that,
-- as akd-io/pico8 recorded around 0 and 32768
for whole in all{0,32767,-32768} do
 printh(whole+0x.0006 .." "..whole+0x.0007 .." "..whole+0x.fff9 .." "..whole+0x.fffa)
end
