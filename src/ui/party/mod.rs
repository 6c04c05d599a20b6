//! The Party tab: members, supplies, effects and magic items.

mod effects;
mod items;
mod member;
mod supplies;

pub use effects::{effect, effects_list, features};
pub use items::item;
pub use member::member;
pub use supplies::supplies;

use super::model::Importing;
use super::parts::*;
use super::shell::Table;
use crate::rules::{Member, MemberId, Sheet as CharacterSheet};
use crate::wording::{self, Phrase};

pub fn roster(Table { view, voice, .. }: Table) -> Node {
    let row = |member: &Member| {
        let (condition, exhaustion) = wording::condition(voice, view.state(), member);
        let detail = if member.left { Phrase::plain("Has left the party").into() } else { condition };
        let pips = exhaustion.filter(|_| !member.left).map(|level| pips("Exhaustion", level));
        tap_row(&member.sheet.name, inert_line(&detail), pips, opens(Panel::Member(member.clone())))
    };
    let (party, present) = (&voice.world.party, |member: &&Member| !member.left);
    rows(
        party.iter().filter(present).chain(party.iter().filter(|member| !present(member))).map(row).collect(),
    )
}

pub fn screen(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let newcomer = Member::new(MemberId(voice.world.party.len() as u8), CharacterSheet::default());
    let profile = view.state().game.id().profile();
    div(
        "page stack",
        kids![
            heading("The party", None),
            page_error(model),
            roster(table),
            cluster(kids![
                opener("button", "Add a member", Panel::Member(newcomer)),
                opener("button", "Import characters", Panel::Import(Importing::Characters, String::new()))
            ]),
            profile.supplies.then(|| div("stack", supplies::section(voice))),
            subheading("Features, spells and items"),
            effects_list(voice),
            cluster(kids![opener("button", "Add an effect", Panel::Features)]),
            profile.jobs.then(|| div("stack", items::section(table))),
        ],
    )
}

/// The lowest id that is not taken.
pub fn free_id(taken: &dyn Fn(u8) -> bool) -> u8 {
    (0..u8::MAX).find(|&id| !taken(id)).unwrap_or(u8::MAX)
}
