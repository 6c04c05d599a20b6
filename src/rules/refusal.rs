//! Why the engine will not do something.

use super::{ItemId, MemberId, RollKey, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Beyond(Limit),
    /// The command belongs to another moment, or to another rule set.
    NotNow,
    Arrived,
    NoSuchThing,
    Nameless,
    NobodyLeft,
    NoRoute,
    RouteTooShort,
    /// The stage that the party is in would be removed.
    PartyIsThere,
    PinBehind,
    PinBeyond,
    NotAMount,
    NotAtTown,
    CannotAct(MemberId),
    /// At 0 hit points.
    Down(MemberId),
    CannotMove(MemberId),
    TooTiredForPace(MemberId),
    ForbiddenAtPace(MemberId, Task),
    /// A third character on a Focused activity.
    Crowded(Task),
    /// Scout's bonus named for a scout, or twice for one companion.
    CannotBeHelped(MemberId),
    NobodySearches,
    SearchedToday,
    NoSite,
    TooManyProperties,
    NoTimeLeft(MemberId),
    TooManyWatches(MemberId),
    OncePerRest(MemberId, Task),
    TooLittleToCook,
    TooManyPatients(MemberId),
    NotIdentified(ItemId),
    NoHitDice(MemberId),
    NoAnimals,
    Unconscious,
    TooShortToRest,
    /// A die read out that has no such face.
    NoSuchFace(MemberId),
    NoSuchTotal(RollKey),
    NoHeading,
    NoWayThere,
    NotAboard(Task),
}

/// A bound from [`limits`](super::limits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Members,
    Stages,
    Days,
    List,
    TableRows,
    Name,
    Note,
    Stock,
    Distance,
    Speed,
    Time,
    Number,
    Scene,
    Hexes,
}

impl Refusal {
    /// Whether the DM may allow it anyway.
    pub fn can_be_allowed(self) -> bool {
        matches!(
            self,
            Self::NotAtTown
                | Self::CannotMove(_)
                | Self::TooTiredForPace(_)
                | Self::ForbiddenAtPace(..)
                | Self::Crowded(_)
                | Self::CannotBeHelped(_)
                | Self::SearchedToday
                | Self::NoSite
                | Self::TooManyProperties
                | Self::NoTimeLeft(_)
                | Self::TooManyWatches(_)
                | Self::OncePerRest(..)
                | Self::TooManyPatients(_)
                | Self::NotIdentified(_)
                | Self::NoSuchTotal(_)
        )
    }
}
