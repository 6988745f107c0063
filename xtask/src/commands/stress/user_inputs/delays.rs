//! Finds out at which SIZE the user's reference gets slow.

use crate::problems::input::Call;
use std::time::Duration;

/// After a longer delay than this, SIZE stops growing.
const SLOW: Duration = Duration::from_secs(2);
/// The random rounds avoid a SIZE with a longer delay than this, to have time for many inputs.
const NOTICEABLE: Duration = Duration::from_millis(200);
/// A reference may take this long to read and use one byte of its input.
const TIME_FOR_A_BYTE: Duration = Duration::from_micros(5);

/// A delay is the time that the reference needs in addition to starting and reading its input.
#[derive(Default)]
pub(super) struct Delays {
    /// The least time of the reference on any input: what it needs only to start.
    to_start: Option<Duration>,
    /// Of the calls with a `NOTICEABLE` delay, the call with the smallest SIZE.
    pub(super) first_noticeable: Option<Call>,
    /// Of the calls with a `SLOW` delay, the call with the smallest SIZE.
    pub(super) first_slow: Option<Call>,
}

impl Delays {
    /// The delay of a run that needed this `time` for an input of this many `bytes`.
    pub(super) fn measure(&mut self, time: Duration, bytes: usize) -> Duration {
        let to_start = self.to_start.map_or(time, |least| least.min(time));
        self.to_start = Some(to_start);
        time.saturating_sub(to_start + TIME_FOR_A_BYTE * bytes as u32)
    }

    pub(super) fn record(&mut self, call: Call, delay: Duration) {
        let records = [(NOTICEABLE, &mut self.first_noticeable), (SLOW, &mut self.first_slow)];
        for (limit, first) in records {
            if delay > limit && first.is_none_or(|first| call.size < first.size) {
                *first = Some(call);
            }
        }
    }
}
