//! Exact copies of a running console, suspended coroutines included.

use std::rc::Rc;

use super::Console;
use super::frames::Progress;
use crate::machine::Machine;
use crate::runtime::Snapshot;
use crate::runtime::chunk::Chunk;
use crate::runtime::meter::Meter;
use crate::runtime::system::Session;

/// A moment that the console which made it can go back to. It cannot be stored.
pub struct Keyframe {
    lua: Snapshot,
    machine: Box<Machine>,
    session: Session,
    chunks: Vec<Rc<Chunk>>,
    meter: Meter,
    progress: Progress,
}

impl Keyframe {
    /// In bytes.
    pub fn size(&self) -> usize {
        self.lua.size() + size_of::<Machine>()
    }
}

impl Console {
    /// Compiled code is thrown away, so the frames that follow are slower for a while.
    pub fn keyframe(&mut self) -> Keyframe {
        let context = &self.context;
        Keyframe {
            lua: self.vm.save(),
            machine: Box::new(context.system.machine.clone()),
            session: context.system.session.clone(),
            chunks: context.chunks.clone(),
            meter: context.meter,
            progress: self.progress.clone(),
        }
    }

    /// The host is not told, and keeps what the cart has written since.
    ///
    /// # Panics
    /// If another console made the keyframe.
    pub fn restore(&mut self, keyframe: &Keyframe) {
        self.vm.restore(&keyframe.lua);
        let context = &mut self.context;
        context.system.machine.clone_from(&keyframe.machine);
        context.system.session.clone_from(&keyframe.session);
        context.chunks.clone_from(&keyframe.chunks);
        context.meter = keyframe.meter;
        context.objects = Default::default();
        self.progress.clone_from(&keyframe.progress);
        self.samples.clear();
    }
}
