//! What this device remembers apart from any journey.

use crate::journey::Audience;
use crate::rules::HouseRules;
use crate::wording::Units;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Prefs {
    pub audience: Audience,
    pub units: Units,
    pub keep_awake: bool,
    /// The house rules that a new journey starts with.
    pub kept_rules: HouseRules,
    pub knows_of_home_screen: bool,
}
