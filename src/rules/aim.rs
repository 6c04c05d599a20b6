//! What a table wants of its jobs. A plan keeps it, so that tomorrow's is filled in to match.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Fast,
    Safe,
    Fed,
    Unseen,
    /// A little of each, for a table that has named none.
    #[default]
    Usual,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::Fast, Self::Safe, Self::Fed, Self::Unseen];
}
