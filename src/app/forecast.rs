//! Keeping the forecast on screen in step with the journey and its open draft.

use super::errand::{ENOUGH_RUNS, Errand};
use super::{App, Panel, Tab};
use crate::planner::Outlook;
use crate::rules::{Input, Secrets, State};

/// A long route gets fewer runs. The limit is work and not time, so that a slow device gets about as many.
const MOST_DAYS: u64 = 300_000;

#[derive(Clone, PartialEq)]
pub struct Outlooks {
    pub by_pace: Box<[Outlook; 3]>,
    pub is_final: bool,
    /// The runs start with the step that the table has filled in.
    pub starts_with_draft: bool,
}

#[derive(Default)]
pub struct Forecasting {
    pub outlooks: Option<Outlooks>,
    /// What is on show belongs to an earlier moment, and is about to be replaced.
    pub is_old: bool,
    /// Whether it has been asked for as things now stand.
    is_asked: bool,
    /// The worker is given one slice at a time, so that keystrokes cannot pile them up.
    under_way: Option<u32>,
}

impl Forecasting {
    pub(super) fn forget(&mut self) {
        (self.is_asked, self.is_old) = (false, true);
    }

    pub(super) fn give_up(&mut self) {
        self.under_way = None;
    }
}

impl App {
    /// The state that a forecast starts from: the journey as its audience knows it, or the one being entered.
    pub fn state_to_forecast(&self) -> Option<State> {
        let state = self
            .view()
            .map(|view| view.state().clone())
            .or_else(|| self.being_entered()?.finished().begin().ok());
        state
            .map(|state| State { secrets: Secrets { chart: None, ..state.secrets }, ..state })
            .filter(|state| !state.world.has_arrived() && state.world.at < state.world.route.length())
    }

    fn first_to_forecast(&self) -> Option<Input> {
        let input = &self.tables_own_draft()?.input;
        if self.is_dm() { Some(input.clone()) } else { input.for_players() }
    }

    pub(super) fn keep_forecast_fresh(&mut self) {
        let in_panel = matches!(self.panel(), Some(Panel::Forecast));
        // The pace buttons give the chances of a race.
        let is_a_race = || self.journey().is_some_and(|journey| journey.state().has_stakes());
        let beside = self.address.tab() == Some(Tab::Travel)
            && (self.is_wide && self.preferences.shows_forecast || is_a_race());
        let is_wanted = in_panel || beside && !self.worker.has_failed;
        if !self.forecast.is_asked && !beside {
            self.forecast.outlooks = None;
        }
        if self.forecast.is_asked || self.forecast.under_way.is_some() || !is_wanted {
            return;
        }
        self.forecast.is_asked = true;
        if let Some(state) = self.state_to_forecast() {
            let first = self.first_to_forecast().map(Box::new);
            self.forecast.under_way =
                Some(self.send(Errand::Forecast { state: Box::new(state), first, runs: 0..ENOUGH_RUNS }));
        }
    }

    pub(super) fn take_forecast(&mut self, ticket: u32, by_pace: Box<[Outlook; 3]>) {
        let starts_with_draft = self.tables_own_draft().is_some();
        let forecast = &mut self.forecast;
        if forecast.under_way.take_if(|asked| *asked == ticket).is_none() || !forecast.is_asked {
            return;
        }
        let days: u64 = by_pace.iter().map(|outlook| outlook.days_played).sum();
        let is_final = by_pace[0].runs >= ENOUGH_RUNS || days >= MOST_DAYS;
        (forecast.outlooks, forecast.is_old) =
            (Some(Outlooks { by_pace, is_final, starts_with_draft }), false);
        if !is_final {
            self.forecast.under_way = Some(self.send(Errand::Refine));
        }
    }
}
