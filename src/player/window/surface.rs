//! A window with the picture in it, at the largest whole scale that fits.

use std::sync::Arc;

use anyhow::{Context, Result};
use pixels::{Pixels, SurfaceTexture};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Fullscreen, Window};

use crate::machine::display::SIDE;
use crate::palette::COLOURS;
use crate::player::Pointer;
use crate::session::picture::Picture;

const PICTURE: u32 = SIDE as u32;

pub struct Surface {
    pixels: Pixels<'static>,
    /// What `pixels` draws on, and its size. It covers the window, and may be the window.
    pane: Arc<Window>,
    size: PhysicalSize<u32>,
    pub window: Arc<Window>,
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
        let pane = pane_for(&window, event_loop)?;
        let size = pane.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), pane.clone());
        let pixels = Pixels::new(PICTURE, PICTURE, texture)
            .context("no Vulkan, Metal or DirectX 12 driver")?;
        Ok(Self { pixels, pane, size, window })
    }

    pub fn set_picture(&mut self, picture: &Picture) {
        let colours = COLOURS.map(|[red, green, blue]| [red, green, blue, 255]);
        for (pixel, &index) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(picture) {
            *pixel = colours[usize::from(index) % colours.len()];
        }
        self.window.request_redraw();
    }

    pub fn render(&mut self) -> Result<()> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        if self.pane.id() != self.window.id() && self.pane.inner_size() != size {
            let _ = self.pane.request_inner_size(size);
        }
        if std::mem::replace(&mut self.size, size) != size {
            self.pixels.resize_surface(size.width, size.height)?;
        }
        Ok(self.pixels.render()?)
    }

    /// The pixel of the picture under the pointer, which may be outside it.
    pub fn pixel_at(&self, position: PhysicalPosition<f64>) -> [i16; 2] {
        match self.pixels.window_pos_to_pixel(position.into()) {
            Ok((x, y)) => [x as i16, y as i16],
            Err((x, y)) => [x as i16, y as i16],
        }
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

/// `Pixels::render` never returns if what it draws on is resized during the call. Only X11 can do
/// that, so there the pane is a child window, which no one else resizes.
#[cfg(all(unix, not(target_os = "macos")))]
fn pane_for(window: &Arc<Window>, event_loop: &ActiveEventLoop) -> Result<Arc<Window>> {
    use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};

    if !event_loop.is_x11() {
        return Ok(window.clone());
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_active(false)
        .with_inner_size(window.inner_size())
        .with_embed_parent_window(u64::from(window.id()).try_into()?);
    let pane = event_loop.create_window(attributes)?;
    pane.set_cursor_hittest(false)?;
    Ok(Arc::new(pane))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn pane_for(window: &Arc<Window>, _: &ActiveEventLoop) -> Result<Arc<Window>> {
    Ok(window.clone())
}
