//! The panels that open over a screen, each with whatever has been typed into it.

use super::{Focus, Model};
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
    /// A panel that waits on the worker, or only leads elsewhere, has nothing to come back to.
    pub fn outlives_a_reload(&self) -> bool {
        use Panel::*;
        !matches!(
            self,
            Menu | About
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

/// A field's text, kept as typed while it has the keyboard or cannot be read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Typed {
    pub field: String,
    /// How many panels were open.
    pub depth: u8,
    pub text: String,
    pub mistake: Option<String>,
    /// The typist has moved on, so it is time to point out a mistake.
    pub left: bool,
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
        if depth > 0 {
            self.focus.set(Some(Focus::Panel));
        }
    }

    pub fn typed(&self, field: &str) -> Option<&Typed> {
        self.typed.iter().find(|typed| typed.field == field)
    }

    pub fn type_in(&mut self, field: &str, text: String, mistake: Option<String>) {
        self.forget_typed(field);
        self.typed.push(Typed {
            field: field.to_owned(),
            depth: self.panels.len() as u8,
            text,
            mistake,
            left: false,
        });
    }

    pub fn forget_typed(&mut self, field: &str) {
        self.typed.retain(|typed| typed.field != field);
    }

    /// A field that was left shows its value again, unless it holds a mistake.
    pub fn leave_field(&mut self, field: Option<&str>) {
        self.typed.retain_mut(|typed| {
            typed.left |= field.is_none_or(|field| field == typed.field);
            !typed.left || typed.mistake.is_some()
        });
    }
}
