//! How a result came about. The engine writes it down, so that the journal never runs a rule.

use super::{Distance, Refusal, SpeedSum};
use serde::{Deserialize, Serialize};

/// It changes nothing. A secret one takes the place of the open one of its kind before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Working {
    /// What the last roll earned, in its task's own measure.
    Earned(i16),
    Speeds(Vec<SpeedSum>),
    TrailSaved(Distance),
    /// What each added to the party's Sneak, and the people that it is shared among.
    Sneak(Vec<i16>, u8),
    /// The DCs to find the camp and to enter it.
    Defences(Option<i16>, Option<i16>),
    /// What the rules forbid, and the DM let pass.
    Allowed(Refusal),
    /// What a scene did to those members, or with none to the party.
    Befell(Vec<super::MemberId>, super::scenes::Consequence),
}
