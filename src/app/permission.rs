//! Who may do what. It is decided here, and nowhere else.

use super::{Field, Intent, Pick, Sharing};
use crate::rules::{Command, Edit, MemberId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Actor {
    Dm,
    /// The table's shared device, in Player view.
    Players,
    /// One member's player, who speaks for that member alone.
    Seat(MemberId),
}

impl Actor {
    pub fn may(self, intent: &Intent) -> bool {
        match self {
            Self::Dm => true,
            Self::Players => !intent.is_the_dms(),
            Self::Seat(who) => !intent.is_the_dms() && intent.member() == Some(who),
        }
    }
}

fn is_the_dms(edit: &Edit) -> bool {
    edit.is_secret()
        || matches!(
            edit,
            Edit::Place(_)
                | Edit::Clock(_)
                | Edit::AnotherScene
                | Edit::Scene(_)
                | Edit::Reveal
                | Edit::Item(_, Some(_))
        )
}

impl Intent {
    fn is_the_dms(&self) -> bool {
        match self {
            Self::Pick(pick)
            | Self::PickAndClose(pick)
            | Self::PickAndPlay(pick)
            | Self::Choose(_, Some(pick)) => pick.is_the_dms(),
            Self::Type(Field::Call(key), _) | Self::Mend(_, key, _) => key.task.is_blind(),
            Self::Type(field, _) => field.is_the_dms(),
            Self::Open(panel) | Self::Swap(panel) | Self::Revise(panel) => panel.is_the_dms(),
            Self::Correct(command) => !matches!(&**command, Command::Edit(edit) if !is_the_dms(edit)),
            Self::Save(edits, next) => {
                edits.iter().any(is_the_dms) || next.as_ref().is_some_and(|panel| panel.is_the_dms())
            }
            Self::Share(Sharing::Send { for_dm }) => *for_dm,
            Self::Share(Sharing::EditTable(_) | Sharing::SaveTable | Sharing::Cast(_)) => true,
            _ => false,
        }
    }

    /// The one member whose part of the step it changes.
    fn member(&self) -> Option<MemberId> {
        match self {
            Self::Pick(pick) => pick.member(),
            _ => None,
        }
    }
}

impl Pick {
    fn is_the_dms(&self) -> bool {
        match self {
            Self::Call(key, _) => key.task.is_blind(),
            Self::Ruling(..)
            | Self::Allow(_)
            | Self::Approach(crate::rules::scenes::Approach::Skip)
            | Self::ThreatStealth(_) => true,
            Self::Own(own) => own.is_the_dms(),
            _ => false,
        }
    }

    fn member(&self) -> Option<MemberId> {
        match self {
            Self::Call(key, _) => Some(key.who),
            Self::Own(own) => own.member(),
            _ => None,
        }
    }
}
