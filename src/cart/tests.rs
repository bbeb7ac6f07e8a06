use std::io::ErrorKind;

use fastrand::Rng;

use super::*;

const FORMATS: [Format; 3] = [Format::Text, Format::Picture, Format::Rom];

fn read(bytes: impl AsRef<[u8]>) -> Result<Cart, LoadError> {
    with_files(bytes, &[])
}

fn with_files(bytes: impl AsRef<[u8]>, files: &[(&str, &[u8])]) -> Result<Cart, LoadError> {
    Cart::from_bytes("game.p8", bytes.as_ref(), &mut |name| {
        let file = files.iter().find(|(known, _)| *known == name);
        Ok(file.ok_or(ErrorKind::NotFound)?.1.to_vec())
    })
}

fn complaint(result: Result<Cart, LoadError>) -> String {
    result.map(drop).unwrap_err().to_string()
}

/// Words, noise, runs and copies, so that every kind of item of the compression is used.
fn random_code(rng: &mut Rng, length: usize) -> Vec<u8> {
    let mut code = Vec::new();
    while code.len() < length {
        match rng.u8(..8) {
            0 => code.extend((0..rng.usize(..40)).map(|_| rng.u8(..)).collect::<Vec<_>>()),
            1 => code.extend(vec![rng.u8(..); rng.usize(..600)]),
            2 | 3 => {
                let start = rng.usize(..=code.len());
                code.extend_from_within(start..code.len().min(start + rng.usize(..300)));
            }
            _ => code
                .extend(rng.choice(["if ", "end\n", "x+=1", "\r\n", "\t", "\""]).unwrap().bytes()),
        }
    }
    code.truncate(length);
    code
}

fn random_cart(rng: &mut Rng) -> Cart {
    let mut cart = Cart::blank("game.p8");
    let (filled, length) = (rng.usize(..=ROM_SIZE), rng.usize(..4000));
    rng.fill(&mut cart.rom[..filled]);
    cart.version = rng.u8(..);
    cart.code = random_code(rng, length);
    cart.label = rng.bool().then(|| Box::new(std::array::from_fn(|_| rng.u8(..32))));
    if rng.bool() {
        cart.extra_sections = "__meta:title__\ncafé\n".into();
    }
    cart
}

#[test]
fn every_format_gives_back_what_it_can_hold() {
    for seed in 0..30 {
        let cart = random_cart(&mut Rng::with_seed(seed));
        for format in FORMATS {
            let back = read(cart.to_bytes(format).unwrap()).unwrap();
            assert!(back.code == cart.code && back.rom == cart.rom, "seed {seed}, {format:?}");
            if format != Format::Rom {
                assert!(back.label == cart.label, "seed {seed}, {format:?}");
                assert_eq!(
                    (back.version, &back.extra_sections),
                    (cart.version, &cart.extra_sections)
                );
            }
        }
    }
}

#[test]
fn compression_gives_back_any_code() {
    let mut rng = Rng::with_seed(1);
    for length in (0..200).chain([5000, 33_000, 65_535]) {
        let code = random_code(&mut rng, length);
        assert!(compression::decompress(&compression::compress(&code)) == Some(code), "{length}");
    }
}

#[test]
fn the_old_compression_is_read() {
    // Two common characters, a literal, and five characters from three back.
    let stored = b":c:\0\0\x08\0\0\x0d\x0e\0A\x3c\x33";
    assert_eq!(compression::decompress(stored).unwrap(), b"abAabAab");
    assert_eq!(compression::decompress(&stored[..13]), None);
}

#[test]
fn damage_anywhere_gives_a_cart_or_one_line() {
    let mut rng = Rng::with_seed(2);
    let cart = random_cart(&mut rng);
    let mut refused = 0;
    for file in FORMATS.map(|format| cart.to_bytes(format).unwrap()) {
        for _ in 0..200 {
            let mut file = file.clone();
            let at = rng.usize(..file.len());
            if rng.bool() {
                file[at] = rng.u8(..)
            } else {
                file.truncate(at)
            }
            if let Err(error) = read(file) {
                let line = error.to_string();
                assert!(line.starts_with("game.p8") && !line.contains(char::is_control), "{line}");
                refused += 1;
            }
        }
    }
    assert!(refused > 200, "only {refused} were refused");
}

#[test]
fn a_cart_reads_the_same_however_it_was_saved() {
    let clean =
        "pico-8 cartridge\nversion 8\n__lua__\n?\"❎\"\n__gfx__\n0a00\nf000\n__map__\n1b00\n";
    let expected = read(clean).unwrap();
    assert_eq!((expected.rom[0], expected.rom[64], expected.rom[0x2000]), (0xa0, 0x0f, 0x1b));
    for variant in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace("__\n", "__ \t\n").replace("00\n", "00  \n"),
        clean.trim_end().to_owned(),
        clean.replace("00\n", "\n"),
        clean.replace("0a", "0A").replace("1b", "1B"),
        clean.replace("00\n", "00\n\n"),
    ] {
        assert!(read(&variant).unwrap() == expected, "{variant:?}");
    }
}

#[test]
fn carriage_returns_in_another_tools_section_do_not_wear_away() {
    let cart = read("__lua__\n__meta:a__\nx\r\r\r\n").unwrap();
    assert_eq!(
        read(cart.to_bytes(Format::Text).unwrap()).unwrap().extra_sections,
        cart.extra_sections
    );
}

#[test]
fn the_earliest_carts_list_the_shared_half_of_the_map() {
    let cart = read(format!("__lua__\n__map__\n{}", "07\n".repeat(70))).unwrap();
    assert_eq!([0x2f80, 0x1000, 0x1f80, 0x3000].map(|at| cart.rom[at]), [7, 7, 7, 0]);
}

#[test]
fn foreign_files_are_named_for_what_they_are() {
    let picture = |width, height, colour| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(colour);
        let mut writer = encoder.write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
        drop(writer);
        file
    };
    for (file, cause) in [
        (Vec::new(), "game.p8: not a PICO-8 cart"),
        (b"\xff\xfep\0i\0".to_vec(), "UTF-16"),
        (b"pico-8 cartridge\r__lua__\rx=1\r".to_vec(), "CR alone"),
        (b"__lua__\n__sfx__\n00\n0g".to_vec(), "game.p8:4: 'g' is not a digit of the __sfx__"),
        (picture(1 << 20, 1 << 20, png::ColorType::Rgba), "the picture is 1048576x1048576"),
        (picture(160, 205, png::ColorType::Rgb), "alpha channel"),
        (vec![b' '; MAX_FILE_SIZE + 1], "file is larger than 4 MiB"),
        ([b"__lua__\n".to_vec(), vec![b'x'; MAX_CODE_SIZE]].concat(), "code is larger than 1 MiB"),
    ] {
        let line = complaint(read(file));
        assert!(line.contains(cause), "{line}");
    }
}

#[test]
fn includes_bring_files_and_tabs_and_remember_their_lines() {
    let packed = Cart::from_code("p=1").to_bytes(Format::Picture).unwrap();
    let files: [(&str, &[u8]); 3] = [
        ("my lib.lua", "\u{feff}a=❎\r\nb=2".as_bytes()),
        ("tabs.p8", b"__lua__\nt0=0\n-->8\nt1=1\n-->8\nt2=2\n__gfx__\n1"),
        ("packed.p8.png", &packed),
    ];
    let source = "__lua__\n #include my lib.lua \n#INCLUDE tabs.p8:1 -- one tab\n\
                  --[[\n#include absent.lua\n]]\n#include packed.p8.png\nlast=1";
    let cart = with_files(source, &files).unwrap();
    assert_eq!(cart.code, b"a=\x97\nb=2\nt1=1\n--[[\n#include absent.lua\n]]\np=1\nlast=1");
    let places = [2, 3, 4, 8].map(|line| cart.locate(line));
    let places = places.each_ref().map(|place| (&*place.file, place.line));
    assert_eq!(places, [("my lib.lua", 2), ("tabs.p8", 4), ("game.p8", 4), ("game.p8", 8)]);
}

#[test]
fn a_tab_is_chosen_as_pico8_chooses_it() {
    let tabs = b"-->8\na\n-->8\n-->8\nb\n-->8 c\n-->8";
    let signed = [b"? pico-8 cartridge\nversion 8\n__lua__\n", &tabs[..]].concat();
    let files: [(&str, &[u8]); 3] = [("t.LUA", tabs), ("t.txt", tabs), ("cart.txt", &signed)];
    let (first, second) = (b"-->8\na".as_slice(), b"-->8\nb\n-->8 c".as_slice());
    for (argument, code) in [
        ("t.LUA:0", first),
        ("t.LUA:001", second),
        ("t.LUA: +0x1st", second),
        ("t.LUA:2", b""),
        ("t.LUA:20", b""),
        ("t.LUA:", tabs),
        ("t.LUA:-1", tabs),
        ("t.txt:1", tabs),
        ("cart.txt:1", second),
    ] {
        let cart = with_files(format!("__lua__\n#include {argument}"), &files).unwrap();
        assert_eq!(cart.code, code, "{argument}");
    }
}

#[test]
fn only_the_sections_that_pico8_knows_end_the_code() {
    let cart =
        read("__lua__\n__GFX__\n__notes__\n__map__ old\n07\n__notes__\nhi\n__lua__2\nx").unwrap();
    assert_eq!(cart.code, b"__GFX__\n__notes__\nx");
    assert_eq!((cart.rom[0x2000], &cart.extra_sections[..]), (7, &b"__notes__\nhi\n"[..]));

    let cart = Cart { extra_sections: cart.extra_sections, ..Cart::from_code("x") };
    let back = read(cart.to_bytes(Format::Text).unwrap()).unwrap();
    assert_eq!((back.code, back.extra_sections), (cart.code, cart.extra_sections));
}

#[test]
fn includes_have_limits() {
    let large = vec![b'-'; MAX_CODE_SIZE / 4];
    let files: [(&str, &[u8]); 3] =
        [("self.lua", b"\n#include self.lua"), ("empty.lua", b""), ("large.lua", &large)];
    for (code, cause) in [
        ("#include absent.lua".to_owned(), "game.p8:2: cannot include absent.lua"),
        ("#include self.lua".to_owned(), "self.lua:2: an included file cannot include another"),
        ("#include empty.lua:3".to_owned(), "it has no tab 3"),
        ("#include empty.lua\n".repeat(1001), "more than 1000 includes"),
        ("#include large.lua\n".repeat(5), "code is larger than 1 MiB"),
    ] {
        let line = complaint(with_files(format!("__lua__\n{code}"), &files));
        assert!(line.contains(cause), "{line}");
    }
}

#[test]
fn code_that_a_format_cannot_hold_is_refused() {
    let refusal = |code: Vec<u8>, format| {
        Cart { code, ..Cart::blank("") }.to_bytes(format).map(drop).unwrap_err().to_string()
    };
    let mut noise = vec![0; 20_000];
    Rng::with_seed(3).fill(&mut noise);
    assert!(refusal(noise, Format::Picture).contains("holds 15616"));
    assert!(refusal(vec![b' '; 65_536], Format::Rom).contains("65536 characters"));
    assert!(refusal(b"s=[[\n__gfx__\n]]".to_vec(), Format::Text).contains("line 2"));
    assert!(refusal(b"x=1\n\n#include a".to_vec(), Format::Text).contains("line 3"));
}
