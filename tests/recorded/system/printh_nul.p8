pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- printh ends its line at a nul, as the transcripts of heogun/pico-c recorded
printh("before"..chr(0).."after")
printh"next"
