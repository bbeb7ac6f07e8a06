//! The moments that a play can be restarted from: close together lately, far apart long ago.

use std::time::Duration;

use super::run::{Checkpoint, Run};

const MAX_COUNT: usize = 48;
const MAX_BYTES: usize = 48 << 20;

/// A keyframe throws compiled code away, so one is taken only when replaying from the last one
/// would take long enough to notice, and never for every few frames of a heavy cart.
const MIN_FRAMES: u64 = 120;
pub const IN_PLAY: Duration = Duration::from_millis(40);
pub const IN_A_HURRY: Duration = Duration::from_millis(400);

/// In order. The first is from before the first frame, and always stays.
pub struct Keyframes {
    list: Vec<Checkpoint>,
    /// How long the frames since the last one took to run.
    work: Duration,
}

impl Keyframes {
    pub fn new(run: &mut Run) -> Self {
        Self { list: vec![run.checkpoint()], work: Duration::ZERO }
    }

    /// To be called right after a frame that took `work`. `spacing` is the work between keyframes.
    pub fn note_frame(&mut self, run: &mut Run, work: Duration, spacing: Duration) {
        self.work += work;
        let now = run.position.frame;
        if self.work >= spacing && now >= self.last().position.frame + MIN_FRAMES {
            // Room is made first, for one as large as the last.
            while self.list.len() > 1
                && (self.list.len() == MAX_COUNT || self.size() + self.last().size() > MAX_BYTES)
            {
                let frames = self.list.iter().map(|kept| kept.position.frame).chain([now]);
                self.list.remove(least_missed(&frames.collect::<Vec<_>>()));
            }
            self.list.push(run.checkpoint());
            self.work = Duration::ZERO;
        }
    }

    /// Drops those after this frame, and gives the latest that is left.
    pub fn keep_until(&mut self, frame: u64) -> &Checkpoint {
        self.list.retain(|kept| kept.position.frame <= frame);
        self.work = Duration::ZERO;
        self.last()
    }

    fn last(&self) -> &Checkpoint {
        self.list.last().expect("the first keyframe stays")
    }

    fn size(&self) -> usize {
        self.list.iter().map(Checkpoint::size).sum()
    }
}

/// The one, neither first nor last, that leaves the smallest gap for its age.
fn least_missed(frames: &[u64]) -> usize {
    let now = frames[frames.len() - 1];
    let gap_for_age =
        |&index: &usize| ((frames[index + 1] - frames[index - 1]) << 16) / (now - frames[index]);
    (1..frames.len() - 1).min_by_key(gap_for_age).expect("there are three or more")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_ten_hours_the_last_minute_is_still_dense() {
        let mut frames = vec![0];
        for frame in (300..=10 * 3600 * 30).step_by(300) {
            frames.push(frame);
            if frames.len() > MAX_COUNT {
                frames.remove(least_missed(&frames));
            }
        }
        let recent = &frames[MAX_COUNT - 7..];
        assert!(
            frames[0] == 0 && recent.windows(2).all(|pair| pair[1] - pair[0] <= 600),
            "{frames:?}"
        );
    }
}
