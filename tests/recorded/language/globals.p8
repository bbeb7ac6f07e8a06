pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- globals that the manual leaves out, and ord past the end, as heogun/pico-c recorded
printh(__type(false).." "..type(_pausemenu))
printh(select("#",_mark_cpu()).." "..select("#",_startframe()).." "..select("#",set_draw_slice(0,0,9,9)))
printh(tostr(ord("q",2)).." "..select("#",ord("q",9)).." "..ord("q",1))
