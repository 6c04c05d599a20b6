//! What a seat and the DM's device say to each other. Each message holds all that the other still
//! lacks, so any of them may be lost, repeated or late.

use crate::app::Pick;
use crate::formats::characters::Imported;
use crate::journey::Step;
use crate::planner::Halted;
use crate::rules::{Input, Member, MemberId, RollKey, Setup, StepKind};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The step that is being filled in, told by what the players know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasion {
    pub moves: u32,
    pub turn: u32,
    pub kind: Option<StepKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeatIntent {
    /// Takes that member, or lets them go.
    Hold(MemberId, bool),
    Pick(Pick),
    /// For a pace, or for a scene's choice.
    Vote(Pick),
    /// Has the DM's device roll this seat's empty boxes.
    Roll,
    Ready(bool),
    /// A member as the seat saw them, and as it would have them.
    Rewrite(Member, Member),
    Import(MemberId, Imported),
    /// The player has read what the DM told them, up to that number.
    Noted(u32),
}

impl SeatIntent {
    pub fn is_for_one_step(&self) -> bool {
        matches!(self, Self::Pick(_) | Self::Vote(_) | Self::Roll | Self::Ready(_))
    }
}

/// An intent until the DM's device has answered it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub number: u32,
    pub occasion: Occasion,
    pub intent: SeatIntent,
}

/// A count of steps, and the mark of the players' journey up to there.
pub type Landmark = (u32, u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FromSeat {
    /// The latest first.
    pub has: Vec<Landmark>,
    pub slips: Vec<Slip>,
    pub is_display: bool,
    /// The patches of the map's image that it lacks, each with its mark.
    pub wants: Vec<(String, u32)>,
}

impl FromSeat {
    pub const MOST_SLIPS: usize = 12;
    pub const MOST_WANTED: usize = 12;
}

/// Steps of the players' journey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub start: PageStart,
    pub steps: Vec<Arc<Step>>,
    /// The steps in the whole journey.
    pub of: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PageStart {
    Setup(Box<Setup>),
    After(Landmark),
}

/// One device at the table, as all may know it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub members: Vec<MemberId>,
    pub is_there: bool,
    pub is_ready: bool,
    pub vote: Option<Pick>,
}

/// Something that only one member noticed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whisper {
    pub who: MemberId,
    /// Counted for each member, so that it says nothing of what others were told.
    pub number: u32,
    pub text: String,
    pub is_noted: bool,
}

/// The table just now, as one seat may know it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub title: String,
    pub occasion: Occasion,
    pub input: Option<Input>,
    /// These three say which screen the DM is on.
    pub result_seen: bool,
    pub is_by_hand: bool,
    pub halted: Option<Halted>,
    pub own: Place,
    pub others: Vec<Place>,
    /// The dice that this seat can no longer change.
    pub settled: Vec<RollKey>,
    /// It was ready until its part changed.
    pub is_unsettled: bool,
    /// The leading vote that the form did not follow, and why not.
    pub outvoted: Option<(Pick, String)>,
    pub whispers: Vec<Whisper>,
    pub is_locked: bool,
    /// The last slip that was answered, and the last that was refused.
    pub answered: u32,
    pub refusal: Option<(u32, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Barred {
    Locked,
    Full,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromHost {
    Table(Page, Box<Board>),
    Barred(Barred),
    Patches(Vec<(String, u32, Option<Vec<u8>>)>),
}
