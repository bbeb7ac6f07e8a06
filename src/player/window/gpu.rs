//! Drawing through Vulkan, Metal or DirectX 12.

use std::sync::Arc;

use anyhow::Result;
use pixels::{Pixels, SurfaceTexture};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::surface::{PICTURE, colour};
use crate::session::picture::Picture;

pub struct Gpu {
    pixels: Pixels<'static>,
    /// What `pixels` draws on, where that is not the window itself. It covers the window.
    pane: Option<Arc<Window>>,
    size: PhysicalSize<u32>,
}

impl Gpu {
    /// Fails where there is no driver.
    pub fn new(window: &Arc<Window>, event_loop: &ActiveEventLoop) -> Result<Self> {
        let pane = pane_for(window, event_loop)?;
        let target = pane.as_ref().unwrap_or(window).clone();
        let size = target.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), target);
        Ok(Self { pixels: Pixels::new(PICTURE, PICTURE, texture)?, pane, size })
    }

    pub fn draw(&mut self, picture: &Picture, size: PhysicalSize<u32>) -> Result<()> {
        for (pixel, &index) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(picture) {
            let [red, green, blue] = colour(index);
            *pixel = [red, green, blue, 255];
        }
        if let Some(pane) = self.pane.as_ref().filter(|pane| pane.inner_size() != size) {
            let _ = pane.request_inner_size(size);
        }
        if std::mem::replace(&mut self.size, size) != size {
            self.pixels.resize_surface(size.width, size.height)?;
        }
        Ok(self.pixels.render()?)
    }
}

/// `Pixels::render` never returns if what it draws on is resized during the call. Only X11 can do
/// that, so there the pane is a child window, which no one else resizes.
#[cfg(all(unix, not(target_os = "macos")))]
fn pane_for(window: &Window, event_loop: &ActiveEventLoop) -> Result<Option<Arc<Window>>> {
    use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};

    if !event_loop.is_x11() {
        return Ok(None);
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_active(false)
        .with_inner_size(window.inner_size())
        .with_embed_parent_window(u64::from(window.id()).try_into()?);
    let pane = event_loop.create_window(attributes)?;
    pane.set_cursor_hittest(false)?;
    Ok(Some(Arc::new(pane)))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn pane_for(_: &Window, _: &ActiveEventLoop) -> Result<Option<Arc<Window>>> {
    Ok(None)
}
