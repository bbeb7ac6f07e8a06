pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a call or a bracket before += is worked out, and nothing is stored,
-- as bryanT4N/pico8-ls recorded
lives,calls=3,0
function counted() calls+=1 return lives end
counted()+=counted();
(lives)*=2
printh(lives.." "..calls)
