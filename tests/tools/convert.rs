use std::io::Cursor;

use crate::folder::{Folder, fixture};

#[test]
fn a_cart_comes_back_from_a_picture_unchanged() {
    let folder = Folder::new();
    folder.write("é 1.p8", fixture("sample.p8"));
    folder.run("convert é~1.p8 GAME.PNG").expect(0, &[]);
    folder.run("convert GAME.PNG back.p8").expect(0, &[]);
    assert_eq!(folder.read("back.p8"), folder.read("é 1.p8"));
}

#[test]
fn the_stored_picture_still_opens() {
    let folder = Folder::new();
    folder.write("sample.p8.png", fixture("sample.p8.png"));
    folder.run("convert sample.p8.png back.p8").expect(0, &[]);
    assert!(folder.read("back.p8").as_bytes() == fixture("sample.p8"));
}

#[test]
fn a_picture_with_a_changed_pixel_is_refused_unless_it_has_no_checksum() {
    let mut reader = png::Decoder::new(Cursor::new(fixture("sample.p8.png"))).read_info().unwrap();
    let mut intact = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut intact).unwrap();
    let convert = |change: &dyn Fn(&mut [u8])| {
        let (folder, mut pixels, mut file) = (Folder::new(), intact.clone(), Vec::new());
        change(&mut pixels);
        let mut encoder = png::Encoder::new(&mut file, 160, 205);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        folder.write("a.p8.png", file).run("convert a.p8.png a.p8")
    };
    // In the data, the code, the room after the code, and the checksum itself.
    for address in [100, 0x4310, 0x7fff, 0x8019] {
        convert(&|pixels| pixels[4 * address] ^= 1)
            .expect(2, &["a.p8.png", "edited or recompressed"]);
    }
    convert(&|pixels| pixels[400] ^= 0x80).expect(0, &[]);
    let without_checksum = |pixels: &mut [u8]| {
        pixels[400] ^= 1;
        pixels[4 * 0x8006..].fill(0);
    };
    convert(&without_checksum).expect(0, &[]);
}

#[test]
fn nothing_is_replaced_or_dropped_unasked() {
    let folder = Folder::new();
    folder.write("a.p8", fixture("sample.p8")).write("b.p8", "precious");
    folder.run("convert a.p8 b.p8").expect(2, &["b.p8 exists; --force"]);
    assert_eq!(folder.read("b.p8"), "precious");
    folder.run("convert a.p8 b.p8 --force").expect(0, &[]);
    assert_eq!(folder.read("b.p8"), folder.read("a.p8"));
    folder.run("convert a.p8 a.p8.rom").expect(0, &["no room for a label"]);
    folder.run("convert a.p8 a.gif").expect(2, &["must end in .p8"]);
    folder.run("convert a.p8 absent/a.p8").expect(2, &["cannot write absent/a.p8"]);
    assert_eq!(folder.list(""), ["a.p8", "a.p8.rom", "b.p8"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_the_user_names_is_written_through() {
    let folder = Folder::new();
    folder.write("a.p8", fixture("sample.p8")).write("real.p8", "");
    std::os::unix::fs::symlink("real.p8", folder.path("link.p8")).unwrap();
    folder.run("convert a.p8 link.p8 --force").expect(0, &[]);
    assert_eq!(folder.read("real.p8"), folder.read("a.p8"));
}
