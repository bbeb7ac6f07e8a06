//! Keeping `printh` and messages out of the picture until the game is over.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use filedescriptor::{FileDescriptor, StdioDescriptor};

/// Of more than this, the end is kept.
const MAX_HELD: usize = 1 << 20;

pub struct HeldOutput {
    originals: Vec<(FileDescriptor, StdioDescriptor)>,
    reader: Option<JoinHandle<VecDeque<u8>>>,
}

impl HeldOutput {
    /// Standard error is held only if it goes to a terminal too.
    pub fn new() -> Result<Self> {
        let (mut pipe, inlet) = io::pipe()?;
        let reader = thread::spawn(move || {
            let (mut held, mut block) = (VecDeque::new(), [0; 4096]);
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                held.extend(&block[..length]);
                held.retain_back(MAX_HELD);
            }
            held
        });
        let stderr = io::stderr().is_terminal().then_some(StdioDescriptor::Stderr);
        let streams = [StdioDescriptor::Stdout].into_iter().chain(stderr);
        let redirect = |stream| Ok((FileDescriptor::redirect_stdio(&inlet, stream)?, stream));
        Ok(Self { originals: streams.map(redirect).collect::<Result<_>>()?, reader: Some(reader) })
    }
}

impl Drop for HeldOutput {
    fn drop(&mut self) {
        let restore =
            |(original, stream): &_| FileDescriptor::redirect_stdio(original, *stream).is_ok();
        // The reader finishes when no stream leads to the pipe any more.
        if self.originals.iter().all(restore)
            && let Some(Ok(mut held)) = self.reader.take().map(JoinHandle::join)
        {
            let _ = io::stdout().write_all(held.make_contiguous());
        }
    }
}
