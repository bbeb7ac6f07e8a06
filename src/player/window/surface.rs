//! A window with the picture in it, at the largest whole scale that fits.

use std::sync::Arc;

use anyhow::Result;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Fullscreen, Window};

use super::gpu::Gpu;
use super::software::Software;
use crate::machine::display::{PIXELS, SIDE};
use crate::palette::COLOURS;
use crate::player::Pointer;
use crate::session::picture::Picture;

pub const PICTURE: u32 = SIDE as u32;

pub struct Surface {
    renderer: Renderer,
    picture: Arc<Picture>,
    /// The window's, when it was last drawn.
    size: PhysicalSize<u32>,
    pub window: Arc<Window>,
}

enum Renderer {
    Gpu(Box<Gpu>),
    Software(Software),
}

/// Where the picture lies in a window, in the window's pixels.
pub struct Placement {
    pub scale: u32,
    pub corner: [u32; 2],
}

impl Placement {
    pub fn within(size: PhysicalSize<u32>) -> Self {
        let scale = (size.width.min(size.height) / PICTURE).max(1);
        let corner = [size.width, size.height].map(|side| side.saturating_sub(scale * PICTURE) / 2);
        Self { scale, corner }
    }
}

pub fn colour(index: u8) -> [u8; 3] {
    COLOURS[usize::from(index) % COLOURS.len()]
}

impl Surface {
    pub fn open(
        event_loop: &ActiveEventLoop,
        scale: Option<u8>,
        full_screen: bool,
    ) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or(event_loop.available_monitors().next());
        let fitting = monitor.map(|monitor| monitor.size().height * 2 / 3 / PICTURE);
        let side = PICTURE * scale.map(u32::from).or(fitting).unwrap_or(4).max(1);
        let attributes = Window::default_attributes()
            .with_title("cairn8")
            .with_inner_size(PhysicalSize::new(side, side))
            .with_min_inner_size(PhysicalSize::new(PICTURE, PICTURE))
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let renderer = match Gpu::new(&window, event_loop) {
            Ok(gpu) => Renderer::Gpu(Box::new(gpu)),
            Err(_) => Renderer::Software(Software::new(&window)?),
        };
        Ok(Self { renderer, picture: Arc::new([0; PIXELS]), size: window.inner_size(), window })
    }

    pub fn set_picture(&mut self, picture: Arc<Picture>) {
        self.picture = picture;
        self.window.request_redraw();
    }

    pub fn render(&mut self) -> Result<()> {
        let size = self.window.inner_size();
        self.size = size;
        match &mut self.renderer {
            _ if size.width == 0 || size.height == 0 => Ok(()),
            Renderer::Gpu(gpu) => gpu.draw(&self.picture, size),
            Renderer::Software(software) => software.draw(&self.picture, size),
        }
    }

    /// The pixel of the picture under the pointer, which may be outside it.
    pub fn pixel_at(&self, position: PhysicalPosition<f64>) -> [i16; 2] {
        let Placement { scale, corner: [left, top] } = Placement::within(self.size);
        let offset = [position.x - f64::from(left), position.y - f64::from(top)];
        offset.map(|distance| (distance / f64::from(scale)).floor() as i16)
    }

    pub fn toggle_full_screen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn set_pointer(&self, pointer: Pointer) {
        self.window.set_cursor_visible(pointer == Pointer::Visible);
        let grab = |mode| self.window.set_cursor_grab(mode);
        // Each platform has one of the two ways to hold the pointer.
        let _ = match pointer {
            Pointer::Locked => {
                grab(CursorGrabMode::Locked).or_else(|_| grab(CursorGrabMode::Confined))
            }
            _ => grab(CursorGrabMode::None),
        };
    }
}
