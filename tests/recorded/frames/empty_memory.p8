pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
printh(stat(0))
__meta:source__
recorded in akd-io/pico8. a comment in the code would count
