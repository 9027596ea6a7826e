//! The timer. The UI says when the player is at the board, and the time goes into the game's record.

use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;

use crate::commands::commands;
use crate::game::{Finish, Record};
use crate::{Failure, Service};

commands! {
    ClockRequest => ClockReplies;
    RunClock: run_clock(running: bool) -> ClockView;
}

/// The UI repeats "running" every ten seconds. A longer silence means that the device slept, and does not count.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// Since when the time has not been entered in the record. Nothing while it is stopped.
#[derive(Default)]
pub(crate) struct Clock(Option<Instant>);

#[derive(Serialize, TS)]
pub(crate) struct ClockView {
    milliseconds: u32,
    finish: Option<Finish>,
}

impl Clock {
    pub(crate) fn enter_time(&mut self, record: &mut Record, now: Instant) {
        if let Some(since) = &mut self.0 {
            let elapsed = now.duration_since(std::mem::replace(since, now)).min(LONGEST_SILENCE);
            record.milliseconds = record.milliseconds.saturating_add(elapsed.as_millis() as u32);
        }
    }
}

impl Service {
    pub(crate) fn run_clock(&self, running: bool) -> Result<ClockView, Failure> {
        let (session, now) = (&mut *self.session(), Instant::now());
        if session.clock.0.is_some() {
            session.clock.enter_time(&mut session.game.record, now);
            self.autosave.send_game(&session.game, session.revision);
        }
        session.clock = Clock(running.then_some(now));
        Ok(ClockView { milliseconds: session.game.record.milliseconds, finish: session.game.record.finish })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_running_time_counts_and_sleep_does_not() {
        let (start, mut record) = (Instant::now(), Record::default());
        let at = |seconds| start + Duration::from_secs(seconds);
        Clock(None).enter_time(&mut record, at(5));
        let mut clock = Clock(Some(start));
        clock.enter_time(&mut record, at(3));
        clock.enter_time(&mut record, at(7));
        assert_eq!(record.milliseconds, 7000);
        clock.enter_time(&mut record, at(3600));
        assert_eq!(record.milliseconds, 27_000);
    }
}
