//! The panels that open over a screen, each with whatever has been typed into it.

use super::{Draft, Focus, Model};
use crate::planner::{Goal, Orders, Stops};
use crate::rules::{
    Aim, Distance, Effect, Item, Member, MemberId, Minutes, Pin, Rarity, RollKey, Skill, Stage, Supplies,
    Terrain,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Importing {
    Journeys,
    Characters,
    Rules,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Exporting {
    Journeys(Vec<String>),
    PlayersCopy,
    Rules,
}

/// The DM's corrections to where and when the party is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Adjustments {
    pub at: Distance,
    pub off_course: Distance,
    pub lost: bool,
    pub clock: Minutes,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Panel {
    Menu,
    About,
    /// Asks before this takes the place of the new journey being entered.
    Replace(Box<Draft>),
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
    Adjust(Adjustments),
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
    TravelOn(Orders, Goal, Stops),
}

impl Panel {
    /// Whether it holds a copy of part of the journey, and so would write back an old one.
    pub fn holds_a_copy(&self) -> bool {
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
        )
    }

    pub fn is_for_the_dm(&self) -> bool {
        use Panel::*;
        matches!(self, Item(..) | Pin(_) | Table(..) | Adjust(_) | Ruling(..) | Note(_, true))
    }

    /// A panel that waits on the worker, or only leads elsewhere, has nothing to come back to.
    pub fn outlives_a_reload(&self) -> bool {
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
                | Forecast
        )
    }
}

impl Model {
    pub fn open_panel(&mut self, panel: Panel) {
        self.panels.push(panel);
        self.panel_changed();
    }

    pub fn swap_panel(&mut self, panel: Panel) {
        self.close_panel();
        self.open_panel(panel);
    }

    pub fn close_panel(&mut self) {
        self.panels.pop();
        self.panel_changed();
    }

    pub fn close_panels(&mut self) {
        self.panels.clear();
        self.panel_changed();
    }

    fn panel_changed(&mut self) {
        let depth = self.panels.len() as u8;
        self.typed.retain(|typed| typed.depth <= depth && typed.mistake.is_some());
        self.error = None;
        self.errands.forget_answer();
        if self.open.is_none() {
            // A draft changes with every keystroke, so its forecast is made afresh each time.
            self.errands.forget_forecast();
        }
        if depth > 0 {
            self.focus.set(Some(Focus::Panel));
        }
    }

    /// Drops the panels from the first one on that `unfit` picks out. Returns whether there was one.
    pub(super) fn close_panels_from(&mut self, unfit: fn(&Panel) -> bool) -> bool {
        let first = self.panels.iter().position(unfit);
        first.inspect(|&first| {
            self.panels.truncate(first);
            self.panel_changed();
        });
        first.is_some()
    }
}
