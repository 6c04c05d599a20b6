//! The page's workers. One runs every errand, and helpers share a forecast with it, a core each.

use super::window;
use super::worker::Worker;
use crate::app::News;
use crate::app::errand::{Answer, Errand};
use crate::planner::Outlook;
use std::cell::RefCell;

const MOST_WORKERS: usize = 4;

#[derive(Default)]
struct Crew {
    workers: Vec<Worker>,
    /// Helpers start when a forecast first needs a second slice, and never again once one has failed.
    has_hired: bool,
    forecast: Option<Errand>,
    /// That of the slice under way, and what each worker has made of it.
    ticket: u32,
    shares: Vec<Option<Box<[Outlook; 3]>>>,
    /// The first worker is still on a share of a forecast that has been started again.
    is_behind: bool,
}

thread_local! {
    static CREW: RefCell<Crew> = RefCell::default();
}

impl Crew {
    fn hire(&mut self, tell: fn(News)) -> Option<()> {
        let nth = self.workers.len();
        let on_answer =
            move |answer| CREW.with_borrow_mut(|crew| crew.hear(nth, answer)).into_iter().for_each(tell);
        self.workers.push(Worker::start(on_answer)?);
        Some(())
    }

    fn hear(&mut self, nth: usize, answer: Option<(u32, Answer)>) -> Option<News> {
        match answer {
            _ if nth >= self.workers.len() => None,
            Some((_, Answer::Forecast(_))) if std::mem::take(&mut self.is_behind) => None,
            Some((ticket, Answer::Forecast(share))) => {
                *self.shares.get_mut(nth)? = Some(share);
                let mut whole = Box::<[Outlook; 3]>::default();
                for share in &self.shares {
                    whole.iter_mut().zip(share.as_deref()?).for_each(|(whole, share)| whole.add(share));
                }
                self.shares.clear();
                Some(News::Answer(ticket, Answer::Forecast(whole)))
            }
            Some((ticket, answer)) => Some(News::Answer(ticket, answer)),
            None if nth == 0 => {
                *self = Self::default();
                Some(News::WorkerFailed)
            }
            // A helper's files may have gone with an update. The first worker then does it all.
            None => {
                self.workers.truncate(1);
                self.is_behind = self.shares.first()?.is_none();
                self.share_out();
                None
            }
        }
    }

    fn share_out(&mut self) {
        let Some(Errand::Forecast { state, first, runs }) = &self.forecast else { return };
        let edge = |nth: usize| runs.start + (runs.len() * nth / self.workers.len()) as u32;
        for (nth, worker) in self.workers.iter().enumerate() {
            let (state, first, runs) = (state.clone(), first.clone(), edge(nth)..edge(nth + 1));
            worker.send(self.ticket, &Errand::Forecast { state, first, runs });
        }
        self.shares = vec![None; self.workers.len()];
    }

    fn send(&mut self, ticket: u32, errand: Errand, tell: fn(News)) -> Option<()> {
        let first = self.workers.first()?;
        match errand {
            Errand::Forecast { .. } => {
                (self.ticket, self.forecast) = (ticket, Some(errand));
                self.share_out();
            }
            // The first chart does not wait for helpers to start, at the price of running its slice again.
            Errand::Refine if !self.has_hired => {
                (self.ticket, self.has_hired) = (ticket, true);
                let cores = window().navigator().hardware_concurrency() as usize;
                (1..cores.min(MOST_WORKERS)).for_each(|_| _ = self.hire(tell));
                self.share_out();
            }
            Errand::Refine => {
                (self.ticket, self.shares) = (ticket, vec![None; self.workers.len()]);
                self.workers.iter().for_each(|worker| worker.send(ticket, &errand));
            }
            _ => first.send(ticket, &errand),
        }
        Some(())
    }
}

/// Starts the first worker, unless it is running. One that has failed is started afresh.
pub fn start(tell: fn(News)) {
    CREW.with_borrow_mut(|crew| crew.workers.is_empty().then(|| crew.hire(tell)));
}

pub fn send(ticket: u32, errand: Errand, tell: fn(News)) {
    start(tell);
    if CREW.with_borrow_mut(|crew| crew.send(ticket, errand, tell)).is_none() {
        tell(News::WorkerFailed);
    }
}
