//! The window: it shows the player's pictures and passes on the keyboard and the mouse.

mod gpu;
mod software;
mod surface;

use std::mem::DropGuard;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, anyhow};
use arboard::Clipboard;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::keys::Key;
use super::{Event, Output, Pointer};
use surface::Surface;

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const NOTCH: f64 = 40.0;

/// Returns when the window is closed or the player is done.
pub fn show(events: &Sender<Event>, scale: Option<u8>, full_screen: bool) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| anyhow!("no display"))?;
    let mut app = App {
        events,
        proxy: event_loop.create_proxy(),
        player_done: None,
        scale,
        full_screen,
        surface: None,
        modifiers: ModifiersState::empty(),
        pointer: Pointer::Visible,
        clipboard: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut app)?;
    app.outcome
}

struct App<'a> {
    events: &'a Sender<Event>,
    /// Brings the player's outputs, and `None` when it is done.
    proxy: EventLoopProxy<Option<Output>>,
    /// Is disconnected when the player is done.
    player_done: Option<Receiver<!>>,
    scale: Option<u8>,
    full_screen: bool,
    surface: Option<Surface>,
    modifiers: ModifiersState,
    pointer: Pointer,
    clipboard: Option<Clipboard>,
    outcome: Result<()>,
}

impl App<'_> {
    fn send(&self, event: Event) {
        // If the player is done, the window is about to hear of it.
        let _ = self.events.send(event);
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        event_loop.exit();
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    fn key(&mut self, event: KeyEvent) {
        let PhysicalKey::Code(place) = event.physical_key else { return };
        let Some(key) = Key::at(place) else { return };
        let ctrl = self.modifiers.control_key() || self.modifiers.super_key();
        if !event.state.is_pressed() {
            self.send(Event::KeyUp(key));
        } else if place == KeyCode::Enter && self.modifiers.alt_key() {
            self.surface.iter().filter(|_| !event.repeat).for_each(Surface::toggle_full_screen);
        } else {
            if ctrl && event.logical_key == "v" {
                let text = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());
                self.send(Event::Pasted(text.unwrap_or_default()));
            }
            if !event.repeat {
                self.send(Event::KeyDown { key, ctrl });
            }
            let text = event.text.filter(|_| !ctrl).unwrap_or_default();
            text.chars().for_each(|character| self.send(Event::Typed(character)));
        }
    }
}

impl ApplicationHandler<Option<Output>> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_some() {
            return;
        }
        match Surface::open(event_loop, self.scale, self.full_screen) {
            Ok(surface) => {
                self.surface = Some(surface);
                let (alive, done) = mpsc::channel();
                self.player_done = Some(done);
                // A send fails if the window has been closed already.
                let proxy = DropGuard::new(self.proxy.clone(), move |proxy| {
                    let _ = proxy.send_event(None);
                    drop(alive);
                });
                self.send(Event::Opened(Box::new(move |output| {
                    _ = proxy.send_event(Some(output))
                })));
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, output: Option<Output>) {
        let (Some(output), Some(surface)) = (output, &mut self.surface) else {
            return event_loop.exit();
        };
        match output {
            Output::Picture(picture) => surface.set_picture(picture),
            Output::Title(title) => surface.window.set_title(&title),
            Output::ToggleFullScreen => surface.toggle_full_screen(),
            Output::Pointer(pointer) => {
                self.pointer = pointer;
                surface.set_pointer(pointer);
            }
            Output::Copy(text) => {
                if self.clipboard().is_none_or(|clipboard| clipboard.set_text(text).is_err()) {
                    self.send(Event::Notice("cannot reach the clipboard".into()));
                }
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(surface) = &mut self.surface else { return };
        match event {
            // A pane that no driver could draw on is destroyed too.
            WindowEvent::Destroyed if id != surface.window.id() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) => surface.window.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = surface.render() {
                    self.fail(event_loop, error);
                }
            }
            WindowEvent::Focused(true) => surface.set_pointer(self.pointer),
            WindowEvent::Focused(false) => {
                surface.set_pointer(Pointer::Visible);
                self.send(Event::FocusLost);
            }
            WindowEvent::DroppedFile(path) => self.send(Event::Dropped(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // The Tab of an Alt-Tab is not meant for the game.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(event),
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = surface.pixel_at(position);
                self.send(Event::MouseAt(pixel));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
                if let Some(bit) = buttons.iter().position(|&known| known == button) {
                    self.send(Event::MouseButton { bit: bit as u8, down: state.is_pressed() });
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.send(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches.into(),
                MouseScrollDelta::PixelDelta(distance) => distance.y / NOTCH,
            })),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Pointer::Locked) = (event, self.pointer) {
            self.send(Event::MouseMoved(delta.into()));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The graphics driver must let go of the window while the display is still open.
        self.surface = None;
        // After Cmd-Q, macOS ends the process as soon as this returns.
        self.send(Event::Quit);
        let _ = self.player_done.take().map(|done| done.recv());
    }
}
