pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- print returns nothing once it has waited, as kevinthompson/pico8pocket recorded on 0.2.7
function results(text) return select("#",print(text,0,0)) end
printh(results"q\^d3".." "..results"\^d0q".." "..results"q\^3".." "..results"\^d2q")
