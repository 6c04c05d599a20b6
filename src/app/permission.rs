//! Who may do what. It is decided here, and nowhere else.

use super::maps::Mapping;
use super::{Address, App, Field, Importing, Intent, Panel, Pick, Seating, Sharing};
use crate::rules::scenes::Approach;
use crate::rules::{Command, Edit, Member, MemberId};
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

impl App {
    /// Whether whoever holds this device may ask it.
    pub fn may(&self, intent: &Intent) -> bool {
        self.actor().may(intent) && self.offers(intent)
    }

    /// False for what a seat may not do. Its screens are those of Player view, less those controls.
    pub fn offers(&self, intent: &Intent) -> bool {
        let is_theirs = |mine: &Vec<MemberId>| {
            intent.is_any_seats() || intent.member().is_some_and(|who| mine.contains(&who))
        };
        self.seats.mine.as_ref().is_none_or(is_theirs)
    }
}

fn is_the_dms(edit: &Edit) -> bool {
    edit.is_secret()
        || matches!(
            edit,
            Edit::Place(_)
                | Edit::Clock(_)
                | Edit::Day(_)
                | Edit::Spoor(_)
                | Edit::Rulings(_)
                | Edit::AnotherScene
                | Edit::Scene(_)
                | Edit::Reveal
                | Edit::Survey(_)
                | Edit::PutAt(_)
                | Edit::Discover(_)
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
            Self::Map(mapping) => !matches!(mapping, Mapping::Tap(_) | Mapping::Select(_)),
            Self::Go(address) => matches!(address, Address::Map(..)),
            Self::Seats(seating) => matches!(
                seating,
                Seating::Invite | Seating::Lock(_) | Seating::Free(_) | Seating::End | Seating::Tell(..)
            ),
            Self::Share(Sharing::EditTable(_) | Sharing::SaveTable | Sharing::Cast(_)) => true,
            _ => false,
        }
    }

    /// The one member whose part of the step it changes.
    fn member(&self) -> Option<MemberId> {
        match self {
            Self::Pick(pick) => pick.member(),
            Self::Open(panel) | Self::Revise(panel) => match &**panel {
                Panel::Member(Member { id: who, .. }) | Panel::Chores(who) => Some(*who),
                _ => None,
            },
            Self::Save(edits, None) => {
                if let [Edit::Member(member)] = &edits[..] {
                    Some(member.id)
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    /// Whether any seat may ask it of its own device. None of these changes the journey by itself.
    fn is_any_seats(&self) -> bool {
        use Intent::*;
        match self {
            Open(panel) | Swap(panel) | Revise(panel) => matches!(
                **panel,
                Panel::Menu
                    | Panel::About
                    | Panel::Topic(_)
                    | Panel::Forecast
                    | Panel::Seats
                    | Panel::Import(Importing::Characters, _)
            ),
            Share(sharing) => matches!(
                sharing,
                Sharing::HandOver(..) | Sharing::ReadPaste | Sharing::Mean(_) | Sharing::Accept
            ),
            Go(_) | GoToTab(_) | TurnBack(_) | Close | Type(..) | Leave(_) | Nudge(..) | ShowMistake
            | Explain(_) => true,
            Prefer(_) | Seats(_) | Map(_) | Retry | Update(_) => true,
            _ => false,
        }
    }
}

impl Pick {
    fn is_the_dms(&self) -> bool {
        match self {
            Self::Call(key, _) => key.task.is_blind(),
            Self::Ruling(..) | Self::Allow(_) | Self::Approach(Approach::Skip) | Self::ThreatStealth(_) => {
                true
            }
            Self::Own(own) => own.is_the_dms(),
            _ => false,
        }
    }

    /// The one member for whom it speaks.
    pub(super) fn member(&self) -> Option<MemberId> {
        match self {
            Self::Call(key, _) => Some(key.who),
            Self::Volunteer(who) | Self::Wound(who, _) => Some(*who),
            Self::Own(own) => own.member(),
            _ => None,
        }
    }
}
