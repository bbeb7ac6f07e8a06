//! Drawing without a graphics driver.

use std::num::NonZero;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::surface::Placement;
use crate::machine::display::SIDE;
use crate::session::picture::Picture;

pub struct Software(Surface<Arc<Window>, Arc<Window>>);

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(window.clone()).map_err(describe)?;
        Ok(Self(Surface::new(&context, window.clone()).map_err(describe)?))
    }

    pub fn draw(&mut self, picture: &Picture, size: PhysicalSize<u32>) -> Result<()> {
        let side = |length| NonZero::new(length).unwrap_or(NonZero::<u32>::MIN);
        self.0.resize(side(size.width), side(size.height)).map_err(describe)?;
        let mut buffer = self.0.buffer_mut().map_err(describe)?;
        paint(&mut buffer, picture, size);
        buffer.present().map_err(describe)
    }
}

/// softbuffer's errors cannot be sent between threads, which anyhow's must.
fn describe(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

fn paint(buffer: &mut [u32], picture: &Picture, size: PhysicalSize<u32>) {
    let Placement { scale, corner } = Placement::within(size);
    let [scale, left, top] = [scale, corner[0], corner[1]].map(|number| number as usize);
    let (mut line, mut rows) = (vec![0; size.width as usize], picture.chunks(SIDE));
    for (y, target) in buffer.chunks_exact_mut(line.len()).enumerate() {
        if y >= top && (y - top).is_multiple_of(scale) {
            line.fill(0);
            for (run, &index) in line[left..].chunks_mut(scale).zip(rows.next().unwrap_or(&[])) {
                let [red, green, blue] = super::surface::colour(index);
                run.fill(u32::from_be_bytes([0, red, green, blue]));
            }
        }
        target.copy_from_slice(&line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::display::PIXELS;

    #[test]
    fn a_window_of_any_size_gets_as_much_of_the_picture_as_fits() {
        for (width, height, shown) in [(1, 1, 1), (100, 300, 100 * SIDE), (401, 257, 4 * PIXELS)] {
            let mut buffer = vec![1; (width * height) as usize];
            paint(&mut buffer, &[8; _], PhysicalSize::new(width, height));
            let count = |colour| buffer.iter().filter(|&&pixel| pixel == colour).count();
            assert_eq!((count(0xff004d), count(0)), (shown, buffer.len() - shown));
        }
    }
}
