//! PICO-8's .p8d.txt format: eight lines of eight numbers, each the hex digits of its raw value.

use std::io;

use super::sandbox::flat_name;
use crate::host::CartData;

pub fn file_name(id: &str) -> io::Result<String> {
    Ok(format!("cdata/{}.p8d.txt", flat_name(id)?))
}

pub fn encode(data: &CartData) -> Vec<u8> {
    let mut text = String::new();
    for line in data.as_chunks().0.chunks(8) {
        text.extend(line.iter().map(|&number| format!("{:08x}", u32::from_le_bytes(number))));
        text.push('\n');
    }
    text.into_bytes()
}

/// `None` if the file is damaged.
pub fn decode(file: &[u8]) -> Option<CartData> {
    let digits: String =
        str::from_utf8(file).ok()?.trim_prefix('\u{feff}').split_whitespace().collect();
    let mut data = [0; _];
    hex::decode_to_slice(digits, &mut data).ok()?;
    data.chunks_mut(4).for_each(<[u8]>::reverse);
    Some(data)
}
