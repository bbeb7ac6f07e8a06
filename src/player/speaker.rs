//! Plays the console's samples on the default sound device.

mod queue;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, SupportedBufferSize};

use queue::{Drain, Feed};

/// How often the device should ask for samples, in hertz. It holds about two such blocks.
const BLOCK_RATE: u32 = 180;
/// How often to look for a device while there is none.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum SpeakerError {
    #[error("no sound device")]
    NoDevice,
    #[error(transparent)]
    Device(#[from] cpal::Error),
    #[error("the sound device takes only {0} samples")]
    Format(SampleFormat),
    #[error(transparent)]
    Rate(#[from] rubato::ResamplerConstructionError),
}

/// A speaker is silent while there is no default device, and keeps looking for one.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    /// A sound server can take longer than a frame to refuse.
    search: Option<JoinHandle<Option<Output>>>,
    volume: f32,
}

impl Speaker {
    /// The first attempt, which tells why it fails.
    pub fn open(&mut self) -> Result<(), SpeakerError> {
        self.output = Some(Output::open()?);
        Ok(())
    }

    /// Queues one frame's samples: 22,050 Hz, mono.
    pub fn play(&mut self, samples: &[i16]) {
        self.output.take_if(|output| output.lost.load(Ordering::Relaxed));
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            self.output = search.join().ok().flatten();
        }
        if self.output.is_none() && self.search.is_none() {
            self.search = Some(thread::spawn(|| {
                thread::sleep(RETRY);
                Output::open().ok()
            }));
        }
        if let Some(output) = &mut self.output {
            output.feed.push(samples, self.volume);
        }
    }

    /// From 0 for silence to 1 for the console's own level.
    pub fn set_volume(&mut self, volume: f32) {
        self.volume = volume.clamp(0.0, 1.0);
    }
}

struct Output {
    /// Plays until it is dropped.
    _stream: cpal::Stream,
    feed: Feed,
    lost: Arc<AtomicBool>,
}

impl Output {
    fn open() -> Result<Self, SpeakerError> {
        silence_alsa();
        let device = cpal::default_host().default_output_device().ok_or(SpeakerError::NoDevice)?;
        let supported = device.default_output_config()?;
        let mut config = supported.config();
        if let SupportedBufferSize::Range { min, max } = *supported.buffer_size() {
            config.buffer_size =
                BufferSize::Fixed((config.sample_rate / BLOCK_RATE).min(max).max(min));
        }
        let build = match supported.sample_format() {
            SampleFormat::F32 => build_stream::<f32>,
            SampleFormat::F64 => build_stream::<f64>,
            SampleFormat::I16 => build_stream::<i16>,
            SampleFormat::I24 => build_stream::<cpal::I24>,
            SampleFormat::I32 => build_stream::<i32>,
            SampleFormat::U8 => build_stream::<u8>,
            SampleFormat::U16 => build_stream::<u16>,
            other => return Err(SpeakerError::Format(other)),
        };
        let (feed, drain) = queue::open(config.sample_rate)?;
        let lost = Arc::new(AtomicBool::new(false));
        let stream = build(&device, config, drain, Arc::clone(&lost))?;
        stream.play()?;
        Ok(Self { _stream: stream, feed, lost })
    }
}

/// Stops ALSA printing from this thread: eight lines when there is no card, and one a failed write.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    mut drain: Drain,
    lost: Arc<AtomicBool>,
) -> Result<cpal::Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let fill = move |block: &mut [T], _: &cpal::OutputCallbackInfo| {
        let samples = drain.take(block.len() / channels);
        for (frame, sample) in block.chunks_mut(channels).zip(samples) {
            frame.fill(T::from_sample(sample));
        }
    };
    let fail = move |error: cpal::Error| {
        let passing = [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];
        if !passing.contains(&error.kind()) {
            lost.store(true, Ordering::Relaxed);
            silence_alsa();
            // cpal tries again at once, and a paused game leaves the stream open.
            thread::sleep(Duration::from_millis(10));
        }
    };
    device.build_output_stream(config, fill, fail, None)
}
