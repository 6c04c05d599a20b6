//! The panels that open over a screen, each with whatever has been entered into it.

use super::{App, Focus, NewJourney, Request, Typed};
use crate::formats::almanac::Almanac;
use crate::journey::Step;
use crate::planner::StandingOrder;
use crate::rules::expanded::OwnActivity;
use crate::rules::{
    Aim, Distance, Effect, Entry, Item, Member, MemberId, Minutes, Pin, Rarity, Rival, RollKey, Skill, Stage,
    Supplies, Terrain, Trigger,
};
use serde::{Deserialize, Serialize};

/// So many unsent notes and events are kept, the latest last.
const MOST_UNSENT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Importing {
    Journeys,
    Characters,
    Rules,
    Tables,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Exporting {
    /// The journey or party with that id.
    One(String),
    Everything,
    PlayersCopy,
    Rules,
}

/// Where and when the party really is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub at: Distance,
    pub off_course: Distance,
    pub lost: bool,
    pub clock: Minutes,
    /// Today, unless set.
    #[serde(default)]
    pub day: Option<u16>,
}

/// The other party, while it is being entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    pub rival: Rival,
    pub gap: Distance,
    /// The players are told of the gap.
    pub tells: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Panel {
    Menu,
    About,
    /// Asks before this takes the place of the new journey being entered.
    Replace(Box<NewJourney>),
    /// A journey or party in the library, and its name as typed.
    Manage(String, String),
    Export(Exporting),
    /// With the text pasted so far.
    Import(Importing, String),
    /// Whether it is the DM's copy.
    Send(bool),
    Topic(String),
    Member(Member),
    /// The supplies as edited, and whether they are being bought rather than corrected.
    Supplies(Supplies, bool),
    Features,
    Effect(Effect),
    Item(Item, Rarity),
    /// The stage's place in the route, and whether it is a new one there.
    Stage(u16, bool, Stage),
    Pin(Pin),
    /// The table's place in the list, its name, and its lines.
    Table(u8, String, String),
    Adjust(Whereabouts),
    /// Its text, and whether it is for the DM alone.
    Note(String, bool),
    HouseRules,
    Terrain(Terrain),
    Ruling(RollKey, Skill),
    Chores(MemberId),
    OtherSteps,
    /// With the time of day typed, if any.
    Interrupt(Option<Minutes>),
    Suggest(Option<Aim>),
    Forecast,
    TravelOn(StandingOrder),
    /// The step's place in the journey, the roll, and its new number.
    Mend(u32, RollKey, Option<Entry>),
    /// A scene that is not pinned, and its text.
    Scene(super::SceneHome, String),
    Seats,
    /// What the DM tells one member's player alone.
    Whisper(MemberId, String),
    Maps,
    Calendar(Box<Almanac>),
    Deadline(Option<u16>),
    Chase(Box<Chase>),
    Activity(OwnActivity),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPanel {
    pub panel: Panel,
    pub typed: Vec<Typed>,
}

impl Panel {
    /// Whether it holds a copy of part of the journey, and so would write back an old one.
    pub(super) fn holds_a_copy(&self) -> bool {
        use Panel::*;
        matches!(
            self,
            Member(_)
                | Supplies(_, false)
                | Effect(_)
                | Item(..)
                | Stage(..)
                | Pin(_)
                | Table(..)
                | Adjust(_)
                | Terrain(_)
                | Calendar(_)
                | Chase(_)
                | Activity(_)
                | Mend(..)
                | Scene(..)
        )
    }

    pub(super) fn is_the_dms(&self) -> bool {
        use Panel::*;
        match self {
            Mend(_, key, _) => key.task.is_blind(),
            _ => matches!(
                self,
                Pin(_)
                    | Scene(..)
                    | Table(..)
                    | Import(Importing::Tables, _)
                    | Adjust(_)
                    | Ruling(..)
                    | Note(_, true)
                    | Whisper(..)
                    | Maps
                    | Chase(_)
                    | Send(true)
            ),
        }
    }

    /// Whether it may hold a secret, if the DM opened it.
    pub(super) fn may_tell(&self) -> bool {
        self.is_the_dms() || matches!(self, Self::Item(..))
    }

    /// A panel that waits on the worker, or only leads elsewhere, has nothing to come back to.
    pub(super) fn outlives_a_reload(&self) -> bool {
        use Panel::*;
        !matches!(
            self,
            Menu | Replace(_)
                | About
                | Manage(..)
                | Export(_)
                | Import(..)
                | Send(_)
                | Topic(_)
                | OtherSteps
                | Interrupt(_)
                | Suggest(_)
                | Seats
                | Maps
                | Forecast
        )
    }

    /// What has been written in a note, an event or a chase, or the name of an activity.
    fn writing(&self) -> Option<&str> {
        let text = match self {
            Self::Note(text, _)
            | Self::Pin(Pin { text, .. })
            | Self::Activity(OwnActivity { name: text, .. }) => text,
            Self::Chase(chase) if chase.rival.name.is_empty() => &chase.rival.scene,
            Self::Chase(chase) => &chase.rival.name,
            _ => return None,
        };
        Some(text.trim())
    }
}

impl App {
    pub fn panel(&self) -> Option<&Panel> {
        self.panels.last().map(|open| &open.panel)
    }

    pub(super) fn open_panel(&mut self, panel: Panel) {
        let panel = self.take_unsent(&panel).unwrap_or(panel);
        self.panels.push(OpenPanel { panel, typed: Vec::new() });
        self.panel_changed();
    }

    pub(super) fn revise_panel(&mut self, panel: Panel) {
        let same_kind =
            |open: &&mut OpenPanel| std::mem::discriminant(&open.panel) == std::mem::discriminant(&panel);
        if let Some(open) = self.panels.last_mut().filter(same_kind) {
            open.panel = panel;
        }
    }

    pub(super) fn close_panel(&mut self) {
        self.panels.pop();
        self.panel_changed();
    }

    pub(super) fn close_panels(&mut self) {
        self.panels.clear();
        self.panel_changed();
    }

    /// Closes the top panel unsaved. What was written in it is there when it is next opened.
    pub(super) fn dismiss_panel(&mut self) {
        if let Some(open) = self.panels.pop() {
            if let Panel::TravelOn(order) = open.panel {
                self.desk.order = order;
            }
            self.keep_unsent(open.panel);
        }
        self.panel_changed();
        if matches!(self.panel(), Some(Panel::Send(_))) {
            self.draw_link();
        }
    }

    pub(super) fn dismiss_panels(&mut self) {
        self.dismiss_panels_from(|_| true);
        self.panel_changed();
    }

    /// Closes the panels from the first one on that `unfit` picks out. Returns whether there was one.
    pub(super) fn dismiss_panels_from(&mut self, unfit: fn(&Panel) -> bool) -> bool {
        let first = self.panels.iter().position(|open| unfit(&open.panel));
        while first.is_some_and(|first| first < self.panels.len()) {
            self.dismiss_panel();
        }
        first.is_some()
    }

    fn panel_changed(&mut self) {
        self.error = None;
        self.worker.forget_reply();
        if self.journey().is_none() {
            // A new journey changes with every keystroke, so its forecast is made afresh each time.
            self.forecast.forget();
        }
        if !self.panels.is_empty() {
            self.ask(Request::Focus(Focus::Heading));
        }
    }

    pub(super) fn keep_unsent(&mut self, panel: Panel) {
        let pins = self.journey().map_or_else(|| self.pins(), |journey| journey.state().secrets.pins.clone());
        let rules = self.world().map(|world| world.rules).unwrap_or_default();
        let is_kept = |id| rules.activity(id).is_some();
        let is_pinned = |id| pins.iter().any(|pin| pin.id == id);
        let has_a_rival = match self.being_entered() {
            Some(new) => new.setup.rival.is_some(),
            None => self.journey().is_some_and(|journey| journey.state().secrets.rival.is_some()),
        };
        // A new scene for a table comes back under Pin an event, which can put it there again.
        let panel = match panel {
            Panel::Scene(super::SceneHome::Row { row: None, .. }, text) => Panel::Pin(Pin::line(
                Pin::MONTAGE - 1,
                Trigger::Day(self.world().map_or(1, |world| world.day)),
                &text,
            )),
            other => other,
        };
        if panel.writing().is_some_and(|text| !text.is_empty())
            && !matches!(&panel, Panel::Pin(pin) if is_pinned(pin.id))
            && !matches!(&panel, Panel::Activity(own) if is_kept(own.job.id))
            && !matches!(&panel, Panel::Chase(_) if has_a_rival)
        {
            let unsent = match self.new_journey.as_mut().filter(|_| self.address == super::Address::New) {
                Some(new) => &mut new.unsent,
                None => &mut self.desk.unsent,
            };
            unsent.retain(|other| *other != panel);
            unsent.drain(..unsent.len().saturating_sub(MOST_UNSENT - 1));
            unsent.push(panel);
        }
    }

    /// What was last left unsent in a panel like this `blank` one.
    fn take_unsent(&mut self, blank: &Panel) -> Option<Panel> {
        blank.writing().filter(|text| text.is_empty())?;
        let (is_dm, is_new) = (self.is_dm(), self.address == super::Address::New);
        let is_like = |panel: &Panel| std::mem::discriminant(panel) == std::mem::discriminant(blank);
        let unsent = match self.new_journey.as_mut().filter(|_| is_new) {
            Some(new) => new.unsent.remove(new.unsent.iter().rposition(is_like)?),
            None => {
                let journey = &self.library.open.as_ref()?.journey;
                let says = |step: &Step, panel: &Panel| {
                    step.note().is_some_and(|note| Some(note.0) == panel.writing())
                };
                self.desk.unsent.retain(|panel| !journey.done().iter().any(|step| says(step, panel)));
                let fits = |panel: &Panel| {
                    is_like(panel)
                        && (is_dm || !panel.is_the_dms())
                        && !journey.ahead().any(|step| says(step, panel))
                };
                self.desk.unsent.remove(self.desk.unsent.iter().rposition(fits)?)
            }
        };
        Some(match (unsent, blank) {
            (Panel::Pin(pin), Panel::Pin(new)) => Panel::Pin(Pin { id: new.id, ..pin }),
            (Panel::Activity(mut own), Panel::Activity(new)) => {
                own.job.id = new.job.id;
                Panel::Activity(own)
            }
            (panel, _) => panel,
        })
    }
}
