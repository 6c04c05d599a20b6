//! Work handed to the worker: the forecast, and whatever the open panel is waiting for.

use super::{Address, Model, Panel};
use crate::browser::device;
use crate::browser::worker::Worker;
use crate::formats::errand::{Answer, ENOUGH_RUNS, Errand};
use crate::formats::export::Delivery;
use crate::formats::link;
use crate::planner::Outlook;
use crate::rules::State;

/// A forecast stops refining after about ten seconds, however few runs a long route allows.
const MOST_SLICES: u8 = 100;

#[derive(Clone, Default)]
pub enum Job {
    #[default]
    Idle,
    Waiting,
    Done(Answer),
}

pub struct Outlooks {
    pub by_pace: Box<[Outlook; 3]>,
    pub is_final: bool,
}

#[derive(Default)]
pub struct Errands {
    worker: Option<Worker>,
    last_ticket: u32,
    panel_ticket: u32,
    pub job: Job,
    /// The ticket of the forecast for the journey as it now stands; none if none has been asked for.
    forecast_ticket: Option<u32>,
    slices: u8,
    pub outlooks: Option<Outlooks>,
    /// What is on show belongs to an earlier moment, and is about to be replaced.
    pub outlooks_are_old: bool,
    pub worker_failed: bool,
    /// For each journey under review, whether it replaces its namesake.
    pub replacing: Vec<usize>,
    /// The link that the open panel offers, if the journey fits in one.
    pub link: Option<String>,
}

impl Errands {
    pub fn start_worker(&mut self) {
        if self.worker.is_none() {
            self.worker =
                Worker::start(|answer| crate::ui::app::update(move |model| model.take_answer(answer)));
            self.worker_failed = self.worker.is_none();
        }
    }

    fn send(&mut self, errand: &Errand) -> u32 {
        self.start_worker();
        self.last_ticket += 1;
        self.worker.as_ref().inspect(|worker| worker.send(self.last_ticket, errand));
        self.last_ticket
    }

    /// Asks on behalf of the open panel.
    pub fn ask(&mut self, errand: &Errand) {
        self.job = Job::Waiting;
        self.panel_ticket = self.send(errand);
    }

    pub fn forget_answer(&mut self) {
        (self.job, self.panel_ticket, self.link) = (Job::Idle, 0, None);
        self.replacing.clear();
    }

    pub fn forget_forecast(&mut self) {
        (self.forecast_ticket, self.outlooks_are_old) = (None, true);
    }
}

impl Model {
    fn take_answer(&mut self, answer: Option<(u32, Answer)>) {
        let errands = &mut self.errands;
        match answer {
            None => {
                (errands.worker, errands.worker_failed) = (None, true);
                if matches!(errands.job, Job::Waiting) {
                    let text =
                        "This part of Wayfare did not load. It needs one visit online; then try again.";
                    errands.job = Job::Done(Answer::Refused(text.to_owned()));
                }
            }
            Some((ticket, Answer::Forecast(by_pace))) if Some(ticket) == errands.forecast_ticket => {
                errands.slices += 1;
                let is_final = by_pace[0].runs >= ENOUGH_RUNS || errands.slices >= MOST_SLICES;
                (errands.outlooks, errands.outlooks_are_old) = (Some(Outlooks { by_pace, is_final }), false);
                if !is_final {
                    errands.forecast_ticket = Some(errands.send(&Errand::Refine));
                }
            }
            Some((ticket, Answer::Table(rows))) if ticket == errands.panel_ticket => self.save_table(rows),
            Some((ticket, Answer::Lines(written))) if ticket == errands.panel_ticket => {
                self.show_table(written)
            }
            Some((ticket, answer)) if ticket == errands.panel_ticket => errands.job = Job::Done(answer),
            Some(_) => {}
        }
    }

    /// The state that a forecast starts from: the journey as its audience knows it, or the draft.
    pub fn state_to_forecast(&self) -> Option<State> {
        let state = self
            .view()
            .map(|view| view.state().clone())
            .or_else(|| self.draft.as_ref()?.finished().begin().ok());
        state.filter(|state| !state.world.has_arrived() && state.world.at < state.world.route.length())
    }

    /// Starts a forecast if one is on screen and the journey has moved since the last.
    pub fn keep_forecast_fresh(&mut self) {
        let in_panel = matches!(self.panels.last(), Some(Panel::Forecast));
        let beside = self.is_wide() && matches!(self.address, Address::Journey(_, super::Tab::Travel));
        if self.errands.forecast_ticket.is_some() || !(in_panel || beside && !self.errands.worker_failed) {
            return;
        }
        if !beside {
            self.errands.outlooks = None;
        }
        self.errands.slices = 0;
        self.errands.forecast_ticket = Some(match self.state_to_forecast() {
            Some(state) => self.errands.send(&Errand::Forecast {
                state: Box::new(state),
                aim: None,
                seed: device::random(),
            }),
            None => 0,
        });
    }

    /// A link needs no worker, so that it opens on a device's very first visit without more delay.
    pub(super) fn import_link(&mut self, fragment: &str) {
        self.errands.job = Job::Done(match link::read(fragment) {
            Ok(parcel) => Answer::Journeys(Delivery { parcels: vec![parcel], problems: Vec::new() }),
            Err(fault) => Answer::Refused(link::explain(fault).to_owned()),
        });
    }
}
