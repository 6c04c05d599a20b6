//! All that a person can ask of the app.

use super::{Actor, Address, App, Field, Focus, Panel, Pick, Preparation, Request, Sharing, Shelving, Tab};
use crate::journey::Audience;
use crate::planner::StandingOrder;
use crate::rules::{Command, Edit, Entry, HouseRules, Minutes, RollKey, StepKind};
use crate::wording::Units;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A point in a journey. An intent that was meant for another is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The count of steps up to the end of the last move.
    pub steps: u32,
    pub turn: u32,
}

/// The part of a day that an interruption falls in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stretch {
    /// The step on the form.
    Coming,
    /// The night after the camp on the form.
    ComingNight,
    JustPassed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preference {
    Audience(Audience),
    Units(Units),
    KeepAwake(bool),
    /// The house rules that a new journey starts with.
    KeptRules(Box<HouseRules>),
    KnowsOfHomeScreen,
    /// The kept table of that name.
    ForgetTable(String),
    ShowsForecast(bool),
    /// These two as they are typed.
    Relays(String),
    Servers(String),
    UsualConnection,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    Go(Address),
    GoToTab(Tab),
    /// Turns the journal back by so many days from today.
    TurnBack(u16),
    DismissReminder,

    Open(Arc<Panel>),
    /// Opens a panel in the place of the one on top.
    Swap(Arc<Panel>),
    /// Changes what the panel on top holds.
    Revise(Arc<Panel>),
    Close,

    /// A field's whole text, after a keystroke.
    Type(Field, String),
    Leave(Field),
    /// Puts a value in a field by a button. One that is out of range does nothing.
    Nudge(Field, String),
    /// Stands in for a form's main button while one of its fields cannot be read.
    ShowMistake,
    /// Stands in for it while the form lacks something.
    Explain(String),

    /// Changes the open draft.
    Pick(Pick),
    /// Does so, and closes the panel.
    PickAndClose(Pick),
    /// Does so, and plays the step.
    PickAndPlay(Pick),
    /// Turns to the draft of another kind of step, and keeps this one.
    Choose(StepKind, Option<Pick>),
    Play(Moment),
    /// Goes on from a result to the next form.
    ReadOn,
    Interrupt(Stretch, Minutes),
    TravelOn(StandingOrder),
    /// Gives another number to a roll of the step at that place in the journey.
    Mend(u32, RollKey, Entry),
    Undo,
    Redo,
    DropWaiting,

    /// Corrects the open journey, or the one being entered.
    Correct(Arc<Command>),
    /// Makes a panel's corrections as one step, closes it, and opens the next panel if there is one.
    Save(Arc<[Edit]>, Option<Arc<Panel>>),

    Prepare(Preparation),
    /// For the journey or party in the library that has this id.
    Shelve(String, Shelving),
    Share(Sharing),
    Prefer(Preference),
    Seats(super::Seating),
    Map(super::maps::Mapping),
    /// Tries again what the worker failed at.
    Retry,
    /// Takes the new release now, or later.
    Update(bool),
}

impl Intent {
    pub fn open(panel: Panel) -> Self {
        Self::Open(Arc::new(panel))
    }

    pub fn swap(panel: Panel) -> Self {
        Self::Swap(Arc::new(panel))
    }

    pub fn revise(panel: Panel) -> Self {
        Self::Revise(Arc::new(panel))
    }

    pub fn correct(edit: Edit) -> Self {
        Self::Correct(Arc::new(Command::Edit(edit)))
    }

    pub fn save(edit: Edit) -> Self {
        Self::Save([edit].into(), None)
    }
}

impl App {
    pub(super) fn attempt(&mut self, actor: Actor, intent: Intent) {
        if !actor.may(&intent) || !self.offers(&intent) {
            return;
        }
        if !matches!(intent, Intent::Leave(_)) {
            (self.error, self.notice) = (None, None);
        }
        if !matches!(intent, Intent::Type(..)) {
            self.stop_typing();
        }
        self.carry_out(actor, intent);
    }

    pub(super) fn carry_out(&mut self, actor: Actor, intent: Intent) {
        let Some(intent) = self.offer_to_seats(intent) else { return };
        match intent {
            Intent::Seats(_) => {}
            Intent::Map(mapping) => self.on_the_map(mapping),
            Intent::Go(address) => self.go(address),
            Intent::GoToTab(tab) => self.go_to_tab(tab),
            Intent::TurnBack(days) => (self.journal_page, self.edition) = (days, self.edition + 1),
            Intent::DismissReminder => self.time_away = None,
            Intent::Open(panel) => self.open_panel(Arc::unwrap_or_clone(panel)),
            Intent::Swap(panel) => {
                self.close_panel();
                self.open_panel(Arc::unwrap_or_clone(panel));
            }
            Intent::Revise(panel) => self.revise_panel(Arc::unwrap_or_clone(panel)),
            Intent::Close => self.dismiss_panel(),
            Intent::Type(field, text) => self.type_in(actor, field, text),
            Intent::Leave(field) => self.leave_fields(Some(field)),
            Intent::Nudge(field, text) => self.nudge(actor, field, &text),
            Intent::ShowMistake => {
                self.leave_fields(None);
                self.ask(Request::Focus(Focus::Mistake));
            }
            Intent::Explain(lack) => self.error = Some(lack),
            Intent::Pick(pick) => self.pick(pick),
            Intent::PickAndClose(pick) => {
                self.pick(pick);
                self.close_panel();
            }
            Intent::PickAndPlay(pick)
                if self.draft().is_ok_and(|draft| draft.kind() == Some(StepKind::Scene)) =>
            {
                self.pick(pick);
                self.play(None);
            }
            Intent::PickAndPlay(_) => {}
            Intent::Choose(kind, pick) => self.choose(kind, pick),
            Intent::Play(moment) if moment == self.desk.follows => drop(self.play(None)),
            Intent::Play(_) => {}
            Intent::ReadOn => self.read_on(),
            Intent::Interrupt(stretch, at) => self.interrupt(stretch, at),
            Intent::TravelOn(order) => self.travel_on(order),
            Intent::Mend(step, key, entry) => self.mend(step as usize, key, entry),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::DropWaiting => self.drop_waiting(),
            Intent::Correct(command) => self.correct_at_once(Arc::unwrap_or_clone(command)),
            Intent::Save(edits, next) => self.save_panel(edits.to_vec(), next.map(Arc::unwrap_or_clone)),
            Intent::Prepare(preparation) => self.prepare(preparation),
            Intent::Shelve(id, shelving) => self.shelve(&id, shelving),
            Intent::Share(sharing) => self.share(sharing),
            Intent::Prefer(preference) => self.prefer(preference),
            Intent::Retry => self.retry_worker(),
            Intent::Update(true) => self.ask(Request::TakeUpdate),
            Intent::Update(false) => self.update_waits = false,
        }
    }
}
