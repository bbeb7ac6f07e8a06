pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- frames: 3
-- time() at each stage, by the rule that the probes of mnmlyw/pico-r recorded
printh("top "..flr(t()*60+.5))
function _init() printh("init "..flr(t()*60+.5)) end
function _update60() printh("update "..flr(t()*60+.5)) end
function _update() printh"not called" end
function _draw() printh"draw" end
