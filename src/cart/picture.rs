//! The .p8.png format: a picture of a cartridge, with a byte of the ROM in the low bits of each pixel.

use std::io::Cursor;
use std::ops::Range;

use super::{Cart, LABEL_SIDE, Label, Problem, WriteError, artwork, rom};
use crate::palette::COLOURS;

const WIDTH: usize = 160;
const HEIGHT: usize = 205;
const LABEL_LEFT: usize = 16;
const LABEL_TOP: usize = 24;

/// Where the two low bits of red, green, blue and alpha lie in the hidden byte.
const SHIFTS: [u8; 4] = [4, 2, 0, 6];

/// What follows the cart's version: the release that wrote it (0.2.7), its platform, and a patch number.
const RELEASE: [u8; 5] = [0, 2, 7, b'l', 0];

/// Where the SHA-1 of the ROM lies: after the version and [`RELEASE`].
const CHECKSUM: Range<usize> = rom::SIZE + 6..rom::SIZE + 26;

/// The text chunk, which PICO-8 ignores, for [`Cart::extra_sections`]. Its number is its version.
const EXTRA_KEYWORD: &str = "cairn8 sections 1";

type Pixel = [u8; 4];

pub fn read(cart: &mut Cart, bytes: &[u8]) -> Result<(), Problem> {
    let image = decode(bytes, &mut cart.extra_sections)?;
    let (pixels, _) = image.as_chunks();
    let hidden: Vec<u8> = pixels.iter().map(hidden_byte).collect();
    let stated = &hidden[CHECKSUM];
    // Carts from early releases of PICO-8 have zeros there.
    if stated.iter().any(|&byte| byte != 0) && stated != checksum(&hidden[..rom::SIZE]) {
        return Err(Problem::WrongChecksum);
    }
    rom::read(cart, &hidden)?;
    cart.version = hidden[rom::SIZE];
    cart.label = Some(label(pixels)).filter(|label| label.iter().any(|&colour| colour != 0));
    Ok(())
}

pub fn write(cart: &Cart) -> Result<Vec<u8>, WriteError> {
    let mut hidden = rom::write(cart)?;
    let checksum = checksum(&hidden);
    hidden.extend([cart.version].iter().chain(&RELEASE).chain(&checksum));
    hidden.resize(WIDTH * HEIGHT, 0);
    let mut pixels: Vec<Pixel> =
        (0..hidden.len()).map(|at| artwork::pixel(at % WIDTH, at / WIDTH)).collect();
    for (index, &colour) in cart.label.as_deref().unwrap_or(&[0; _]).iter().enumerate() {
        pixels[label_pixel(index)][..3]
            .copy_from_slice(&COLOURS[usize::from(colour) % COLOURS.len()]);
    }
    for (pixel, byte) in pixels.iter_mut().zip(hidden) {
        *pixel = std::array::from_fn(|channel| pixel[channel] & !3 | byte >> SHIFTS[channel] & 3);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgba);
    if !cart.extra_sections.is_empty() {
        let text = cart.extra_sections.iter().copied().map(char::from).collect();
        encoder.add_text_chunk(EXTRA_KEYWORD.to_owned(), text)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

/// Whether a PNG has the size of a cart, even if the cart in it is damaged.
pub fn has_cartridge_size(bytes: &[u8]) -> bool {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.read_header_info().is_ok_and(|info| info.size() == (WIDTH as u32, HEIGHT as u32))
}

fn checksum(rom: &[u8]) -> [u8; 20] {
    sha1_smol::Sha1::from(rom).digest().bytes()
}

/// Where a pixel of the label lies in the picture.
fn label_pixel(index: usize) -> usize {
    (LABEL_TOP + index / LABEL_SIDE) * WIDTH + LABEL_LEFT + index % LABEL_SIDE
}

/// As RGBA. The size is checked before any pixel is inflated.
fn decode(bytes: &[u8], extra_sections: &mut Vec<u8>) -> Result<Vec<u8>, Problem> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(Problem::DamagedPicture)?.size();
    if (width as usize, height as usize) != (WIDTH, HEIGHT) {
        return Err(Problem::PictureSize(width, height));
    }
    let mut reader = decoder.read_info().map_err(Problem::DamagedPicture)?;
    if reader.output_color_type().0 != png::ColorType::Rgba {
        return Err(Problem::PictureWithoutAlpha);
    }
    for chunk in
        reader.info().uncompressed_latin1_text.iter().filter(|chunk| chunk.keyword == EXTRA_KEYWORD)
    {
        extra_sections.extend(chunk.text.chars().map(|character| character as u8));
    }
    let mut image = vec![0; WIDTH * HEIGHT * size_of::<Pixel>()];
    reader.next_frame(&mut image).map_err(Problem::DamagedPicture)?;
    Ok(image)
}

fn hidden_byte(pixel: &Pixel) -> u8 {
    pixel.iter().zip(SHIFTS).fold(0, |byte, (channel, shift)| byte | (channel & 3) << shift)
}

fn label(pixels: &[Pixel]) -> Box<Label> {
    let mut label = Box::new([0; _]);
    // Labels have few colours, so each is looked up once.
    let mut seen: Vec<([u8; 3], u8)> = Vec::new();
    for (index, colour) in label.iter_mut().enumerate() {
        let [red, green, blue, _] = pixels[label_pixel(index)].map(|channel| channel & !3);
        let rgb = [red, green, blue];
        *colour = seen
            .iter()
            .find(|(known, _)| *known == rgb)
            .map(|&(_, nearest)| nearest)
            .unwrap_or_else(|| {
                let nearest = nearest_colour(rgb);
                if seen.len() < COLOURS.len() {
                    seen.push((rgb, nearest));
                }
                nearest
            });
    }
    label
}

/// Early versions of PICO-8 had slightly different colours.
fn nearest_colour(rgb: [u8; 3]) -> u8 {
    let distance = |&index: &u8| -> u32 {
        let channels = COLOURS[usize::from(index)].into_iter().zip(rgb);
        channels.map(|(known, found)| u32::from(known.abs_diff(found)).pow(2)).sum()
    };
    (0..COLOURS.len() as u8).min_by_key(distance).unwrap_or(0)
}
