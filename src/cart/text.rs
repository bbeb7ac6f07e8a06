//! The .p8 format: a header, then sections of text.

use super::include::{self, Origin};
use super::sections::Section;
use super::{Cart, LoadError, Location, Problem, WriteError};
use crate::p8scii;

const SIGNATURE: &str = "pico-8 cartridge";

/// What the lines under a header are.
#[derive(Clone, Copy)]
enum Part {
    Preamble,
    Code,
    Data { section: Section, row: usize },
    Extra,
}

impl Part {
    /// The part that begins if this line of the present one is a header.
    ///
    /// Recorded by pico8-ls: only how a line starts counts, and an unknown name does not end code.
    fn started_by(self, line: &[u8]) -> Option<Self> {
        let text = line.strip_prefix(b"__")?;
        let (name, rest) =
            text.split_at(text.iter().position(|byte| !byte.is_ascii_alphanumeric())?);
        match (name, rest) {
            (b"meta", [b':', ..]) => Some(Self::Extra),
            _ if name.is_empty() || !rest.starts_with(b"__") => None,
            (b"lua", _) => Some(Self::Code),
            _ if let Some(section) = Section::named(name) => Some(Self::Data { section, row: 0 }),
            _ => (!matches!(self, Self::Code)).then_some(Self::Extra),
        }
    }
}

/// Minifiers leave the signature out, and PICO-8 allows text before it.
pub fn is_cart(bytes: &[u8]) -> bool {
    let start = without_bom(bytes).trim_ascii_start();
    let is_code_header = |line: &[u8]| line.starts_with(b"__lua__");
    let is_signed =
        |line: &[u8]| line.windows(SIGNATURE.len()).any(|at| at == SIGNATURE.as_bytes());
    start.starts_with(SIGNATURE.as_bytes())
        || is_code_header(start)
        || lines(start).next().is_some_and(is_signed) && lines(start).any(is_code_header)
}

/// Names the ways of saving text that would otherwise read as nonsense.
pub fn encoding_problem(bytes: &[u8]) -> Option<Problem> {
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Some(Problem::Utf16);
    }
    let only_returns = !bytes.contains(&b'\n') && bytes.trim_ascii().contains(&b'\r');
    (only_returns && str::from_utf8(bytes).is_ok()).then_some(Problem::BareCarriageReturns)
}

/// The lines of a file, without a BOM or line ends.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    without_bom(bytes).split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Leaves the code as the file spells it.
pub fn read(cart: &mut Cart, bytes: &[u8]) -> Result<(), LoadError> {
    if let Some(problem) = encoding_problem(bytes) {
        return Err(LoadError::new(&cart.name, None, problem));
    }
    let mut part = Part::Preamble;
    let mut code = Vec::new();
    for (number, line) in (1..).zip(lines(bytes)) {
        if let Some(next) = part.started_by(line) {
            part = next;
            if let Part::Code = part {
                let location = Location { file: cart.name.clone(), line: number + 1 };
                cart.origins.push(Origin { code_line: code.len() as u32 + 1, location });
            }
            if !matches!(part, Part::Extra) {
                continue;
            }
        }
        match &mut part {
            Part::Preamble => cart.version = version(line).unwrap_or(cart.version),
            Part::Code => code.push(line),
            Part::Extra => {
                let end = line.iter().rposition(|&byte| byte != b'\r').map_or(0, |last| last + 1);
                cart.extra_sections.extend(line[..end].iter().chain(b"\n"));
            }
            Part::Data { .. } if line.trim_ascii().is_empty() => {}
            Part::Data { section, row } => {
                let read = section.read_row(cart, *row, line.trim_ascii());
                read.map_err(|problem| LoadError::new(&cart.name, Some(number), problem))?;
                *row += 1;
            }
        }
    }
    cart.code = code.join(&b'\n');
    Ok(())
}

pub fn write(cart: &Cart) -> Result<Vec<u8>, WriteError> {
    // Reading drops one carriage return from the end of a line, so one that is code needs a second.
    let code = (p8scii::to_unicode(&cart.code) + "\n").replace("\r\n", "\r\r\n");
    let first_header =
        code.lines().position(|line| Part::Code.started_by(line.as_bytes()).is_some());
    if let Some(index) = first_header.or_else(|| include::first_directive(code.as_bytes())) {
        return Err(WriteError::UnwritableLine(index + 1));
    }
    let version = cart.version;
    let start = format!("{SIGNATURE} // http://www.pico-8.com\nversion {version}\n__lua__\n{code}");
    let mut file = start.into_bytes();
    let (blank, code_end) = (Cart::blank(""), file.len());
    for section in Section::ALL {
        let mut rows: Vec<_> =
            (0..section.rows()).map(|row| section.write_row(cart, row)).collect();
        // As PICO-8 does, leave out the blank rows at the end of all but the label.
        while rows.last().is_some_and(|last| *last == section.write_row(&blank, rows.len() - 1))
            && (section != Section::Label || cart.label.is_none())
        {
            rows.pop();
        }
        if !rows.is_empty() {
            file.extend(format!("__{}__\n{}\n", section.name(), rows.join("\n")).bytes());
        }
    }
    if file.len() == code_end
        && !cart.extra_sections.is_empty()
        && Part::Code.started_by(&cart.extra_sections).is_none()
    {
        // Otherwise a section that PICO-8 does not know would be code.
        file.extend(b"__gfx__\n");
    }
    file.extend(&cart.extra_sections);
    Ok(file)
}

fn version(line: &[u8]) -> Option<u8> {
    str::from_utf8(line.strip_prefix(b"version")?).ok()?.trim().parse().ok()
}
