//! Drawing, the map and sprite flags.

use super::rows::{action, procedure, query};
use super::{Args, Binding, Builtin, NO_RESULTS, Results, Returns};
use crate::fixed::Fixed;
use crate::machine::Machine;
use crate::machine::draw::{Flip, MapSection, Palette, Point, Rect, Style, Texture};
use crate::machine::memory::SPRITE_FLAGS;

pub const BUILTINS: &[Builtin] = &[
    procedure!("cls([col])", "n", |machine, args| machine.cls(args.int(0) as u8)),
    procedure!("reset()", "", |machine, _| machine.reset()),
    procedure!("pset(x, y, [col])", "nnn", |machine, args| {
        take_pen(machine, args, 2);
        machine.pset(point(args, 0));
    }),
    query!("pget(x, y)", "nn", Returns::Integers(1), 0, |machine, args| {
        machine.pget(point(args, 0)).into()
    }),
    query!("sget(x, y)", "nn", Returns::Integers(1), 0, |machine, args| {
        machine.sget(point(args, 0)).into()
    }),
    procedure!("sset(x, y, [col])", "nnn", |machine, args| {
        let color = args.get(2).map_or(machine.pen(), |color| color.int() as u8);
        machine.sset(point(args, 0), color);
    }),
    query!("fget(n, [f])", "nn", Returns::BooleanFrom(2), 0, |machine, args| {
        let flags = sprite(args).map_or(0, |sprite| machine.memory.sprite_flags(sprite));
        (flags & if args.count() > 1 { flag_bit(args) } else { 0xff }).into()
    }),
    procedure!("fset(n, [f], val)", "nnb", |machine, args| fset(machine, args)),
    action!("color([col])", "n", Returns::Integers(1), |machine, args| {
        integers([machine.color(args.get(0).unwrap_or(Fixed::from_int(6))).into()])
    }),
    action!("cursor(x, y, [col])", "nnn", Returns::Integers(3), |machine, args| {
        let ((x, y), pen) = (machine.cursor(point(args, 0)), machine.pen());
        take_pen(machine, args, 2);
        integers([x, y, pen.into()])
    }),
    action!("camera([x, y])", "nn", Returns::Integers(2), |machine, args| {
        integers::<2>(machine.camera(point(args, 0)).into())
    }),
    action!("clip(x, y, w, h, [clip_previous])", "nnnnb", Returns::Integers(4), |machine, args| {
        let rect = if args.count() < 4 { Rect::FULL } else { sized(args, 0) };
        let old =
            machine.clip(if args.flag(4) { rect.intersect(machine.clipping()) } else { rect });
        integers([old.left, old.top, old.width(), old.height()])
    }),
    action!("pal(c0, c1, [p])", "onn", Returns::IntegerFrom(2), |machine, args| pal(machine, args)),
    action!("palt(c, [t])", "nb", Returns::BooleanFrom(2), |machine, args| {
        integers([match args.count() {
            0 => machine.palt_all(0x8000).into(),
            1 => machine.palt_all(args.int(0) as u16).into(),
            _ => machine.palt(args.int(0) as u8, args.flag(1)).into(),
        }])
    }),
    action!("fillp(p)", "n", Returns::Numbers(1), |machine, args| {
        [machine.fillp(args.number(0)); 4]
    }),
    procedure!("line(x0, y0, [x1, y1, [col]])", "nnnnn", |machine, args| line(machine, args)),
    procedure!("rect(x0, y0, x1, y1, [col])", "nnnnn", |machine, args| {
        take_pen(machine, args, 4);
        machine.rect(corners(args), Style::Outline);
    }),
    procedure!("rectfill(x0, y0, x1, y1, [col])", "nnnnn", |machine, args| {
        let style = take_fill(machine, args, 4);
        machine.rect(corners(args), style);
    }),
    procedure!("rrect(x, y, w, h, r, [col])", "nnnnnn", |machine, args| {
        take_pen(machine, args, 5);
        machine.rrect(sized(args, 0), args.int(4), Style::Outline);
    }),
    procedure!("rrectfill(x, y, w, h, r, [col])", "nnnnnn", |machine, args| {
        let style = take_fill(machine, args, 5);
        machine.rrect(sized(args, 0), args.int(4), style);
    }),
    procedure!("circ(x, y, r, [col])", "nnnn", |machine, args| {
        take_pen(machine, args, 3);
        machine.circ(point(args, 0), radius(args), Style::Outline);
    }),
    procedure!("circfill(x, y, r, [col])", "nnnn", |machine, args| {
        let style = take_fill(machine, args, 3);
        machine.circ(point(args, 0), radius(args), style);
    }),
    procedure!("oval(x0, y0, x1, y1, [col])", "nnnnn", |machine, args| {
        take_pen(machine, args, 4);
        machine.oval(corners(args), Style::Outline);
    }),
    procedure!("ovalfill(x0, y0, x1, y1, [col])", "nnnnn", |machine, args| {
        let style = take_fill(machine, args, 4);
        machine.oval(corners(args), style);
    }),
    procedure!("spr(n, x, y, [w, h], [flip_x], [flip_y])", "nnnnnbb", |machine, args| {
        // Recorded by pico8pocket: with a width but no height, the height is 0.
        let pixels = |index| if args.count() > 3 { args.number(index).0 >> 13 } else { 8 };
        if let Some(sprite) = sprite(args) {
            if let Some(seen) = &mut machine.draw_log {
                seen.sprite(args.int(0), point(args, 1));
            }
            machine.spr(sprite, point(args, 1), pixels(3), pixels(4), flip(args, 5));
        }
    }),
    procedure!(
        "sspr(sx, sy, sw, sh, dx, dy, [dw, dh], [flip_x], [flip_y])",
        "nnnnnnnnbb",
        |machine, args| {
            let size = |index| args.get(index).unwrap_or(args.number(index - 4)).int();
            let target = Rect::sized(point(args, 4), size(6), size(7));
            if let Some(seen) = &mut machine.draw_log {
                seen.sprite(args.int(0) / 8 + args.int(1) / 8 * 16, point(args, 4));
            }
            machine.sspr(sized(args, 0), target, flip(args, 8));
        }
    ),
    procedure!(
        "map(tile_x, tile_y, [sx, sy], [tile_w, tile_h], [layers])",
        "nnnnoon",
        |machine, args| map(machine, args)
    ),
    procedure!(
        "mapdraw(tile_x, tile_y, [sx, sy], [tile_w, tile_h], [layers])",
        "nnnnoon",
        |machine, args| map(machine, args)
    ),
    query!("mget(x, y)", "nn", Returns::Integers(1), 0, |machine, args| {
        machine.memory.mget(args.int(0), args.int(1)).into()
    }),
    procedure!("mset(x, y, val)", "nnn", |machine, args| {
        machine.memory.mset(args.int(0), args.int(1), args.int(2) as u8);
    }),
    procedure!(
        "tline(x0, y0, x1, y1, mx, my, [mdx, mdy], [layers])",
        "nnnnnnnnn",
        |machine, args| { tline(machine, args) }
    ),
];

#[inline(always)]
fn integers<const N: usize>(values: [i32; N]) -> Results {
    std::array::from_fn(|index| Fixed::from_int(values.get(index).copied().unwrap_or(0)))
}

#[inline(always)]
fn point(args: &Args, first: usize) -> Point {
    (args.int(first), args.int(first + 1))
}

#[inline(always)]
fn corners(args: &Args) -> Rect {
    Rect::spanning(point(args, 0), point(args, 2))
}

#[inline(always)]
fn sized(args: &Args, first: usize) -> Rect {
    Rect::sized(point(args, first), args.int(first + 2), args.int(first + 3))
}

#[inline(always)]
fn flip(args: &Args, first: usize) -> Flip {
    Flip { x: args.flag(first), y: args.flag(first + 1) }
}

#[inline(always)]
fn radius(args: &Args) -> Fixed {
    args.get(2).unwrap_or(Fixed::from_int(4))
}

#[inline(always)]
fn sprite(args: &Args) -> Option<u8> {
    args.int(0).try_into().ok()
}

#[inline(always)]
fn flag_bit(args: &Args) -> u8 {
    1_u8.unbounded_shl(args.int(1) as u32)
}

/// A colour argument also sets the pen for later calls.
#[inline(always)]
fn take_pen(machine: &mut Machine, args: &Args, index: usize) {
    if let Some(color) = args.get(index) {
        machine.color(color);
    }
}

#[inline(always)]
fn take_fill(machine: &mut Machine, args: &Args, index: usize) -> Style {
    take_pen(machine, args, index);
    machine.fill_style(args.number(index))
}

#[inline(always)]
fn fset(machine: &mut Machine, args: &Args) {
    let Some(sprite) = sprite(args) else { return };
    let flags = &mut machine.memory.bytes[SPRITE_FLAGS + usize::from(sprite)];
    *flags = match args.count() {
        ..3 => args.int(1) as u8,
        _ if args.flag(2) => *flags | flag_bit(args),
        _ => *flags & !flag_bit(args),
    };
}

#[inline(always)]
fn pal(machine: &mut Machine, args: &Args) -> Results {
    let palette = |index| Palette::ALL.get(args.int(index) as usize).copied();
    if args.count() > 1 {
        let (color, to) = (args.int(0) as u8, args.int(1) as u8);
        return integers([palette(2).map_or(0, |palette| machine.pal(palette, color, to).into())]);
    }
    // Recorded by pico8pocket: -1 means all of them too.
    if args.get(0).is_none_or(|which| which.int() == -1) {
        Palette::ALL.into_iter().for_each(|palette| machine.reset_palette(palette));
    } else if let Some(palette) = palette(0) {
        machine.reset_palette(palette);
    }
    NO_RESULTS
}

#[inline(always)]
fn line(machine: &mut Machine, args: &Args) {
    // An odd number of arguments ends with a colour.
    match args.count() {
        ..2 => {
            take_pen(machine, args, 0);
            machine.break_line();
        }
        2..4 => {
            take_pen(machine, args, 2);
            machine.line_to(point(args, 0));
        }
        _ => {
            take_pen(machine, args, 4);
            machine.line(point(args, 0), point(args, 2));
        }
    }
}

#[inline(always)]
fn map(machine: &mut Machine, args: &Args) {
    let [width, height] = [4, 5].map(|index| args.get(index).map(Fixed::int));
    let section = MapSection { corner: point(args, 0), width, height };
    if let Some(seen) = &mut machine.draw_log {
        seen.map(section.corner);
    }
    machine.map(section, point(args, 2), args.int(6) as u8);
}

#[inline(always)]
fn tline(machine: &mut Machine, args: &Args) {
    const ONE_PIXEL: Fixed = Fixed(0x2000);
    if args.count() == 1 {
        return machine.set_tline_precision(args.int(0));
    }
    let texture = Texture {
        start: [args.number(4), args.number(5)],
        step: [args.get(6).unwrap_or(ONE_PIXEL), args.number(7)],
        layers: args.int(8) as u8,
    };
    machine.tline(point(args, 0), point(args, 2), texture);
}
