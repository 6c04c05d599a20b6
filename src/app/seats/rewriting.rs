//! A player's changes to their own member, while the DM or the road may be changing that member too.

use crate::app::{App, Panel};
use crate::formats::characters::{self, Imported};
use crate::rules::{Edit, Input, Member, MemberId, Sheet, Skill, World};
use std::sync::Arc;

/// No class has nearly so many.
const MOST_FEATURES: usize = 24;

/// `now`, with whatever differs between `was` and `wanted`.
fn merged(was: &Member, wanted: &Member, now: &Member) -> Member {
    let (mut member, mut sheet) = (now.clone(), (*now.sheet).clone());
    macro_rules! take {
        ($into:ident, $was:expr, $wanted:expr; $($field:ident),*) => {
            $(if $was.$field != $wanted.$field { $into.$field.clone_from(&$wanted.$field); })*
        };
    }
    take!(member, was, wanted; left, ride, exhaustion, damage, spent);
    take!(sheet, was.sheet, wanted.sheet; name, kind, proficient, expert, passive_perception, hit_dice, max_hit_points, fast_tracker, gives_bare_die);
    for skill in
        Skill::ALL.into_iter().filter(|&skill| was.sheet.entered(skill) != wanted.sheet.entered(skill))
    {
        sheet.set_modifier(skill, wanted.sheet.entered(skill));
    }
    member.rewrite(Arc::new(sheet));
    member
}

/// Exhaustion, mounts and who is in the party are the DM's to say.
pub fn rewrite(world: &World, was: &Member, wanted: &Member) -> Vec<Edit> {
    let edit = |now: &Member| {
        let new = merged(was, wanted, now);
        let sheet = Arc::new(Sheet { kind: now.sheet.kind, ..(*new.sheet).clone() });
        let new = Member { sheet, damage: new.damage, spent: new.spent, ..now.clone() };
        (new != *now).then_some(Edit::Member(new))
    };
    world.member(wanted.id).and_then(edit).into_iter().collect()
}

pub fn import(world: &World, who: MemberId, imported: &Imported) -> Vec<Edit> {
    let Some(member) = world.member(who).filter(|member| !member.left) else { return Vec::new() };
    let mut own = imported.clone();
    (own.sheet.name, own.sheet.kind) = (member.sheet.name.clone(), member.sheet.kind);
    own.features.truncate(MOST_FEATURES);
    // The merge goes by name, which another member may share.
    let mut alone = world.clone();
    alone.party.iter_mut().filter(|other| other.id != who).for_each(|other| other.left = true);
    characters::merge(&alone, &[own])
}

impl App {
    /// Makes a seat's edits as one step, or says why not.
    pub(super) fn correct_for_a_seat(&mut self, edits: &[Edit]) -> Result<(), String> {
        let Some((mut changed, before)) =
            self.journey().cloned().zip(self.world()).filter(|_| !edits.is_empty())
        else {
            return Ok(());
        };
        for (index, edit) in edits.iter().enumerate() {
            let input = Input { by_players: true, ..edit.clone().into() };
            changed.play_step(input, index > 0).map_err(|refusal| self.tell_the_players(refusal))?;
        }
        self.stop_typing();
        let is_made = self.change_journey(&mut |journey, _| {
            journey.clone_from(&changed);
            true
        });
        self.refresh_member_panels(&before);
        is_made.then_some(()).ok_or_else(|| "The DM’s device was busy. Try that again.".to_owned())
    }

    /// A member's open panel keeps what was entered there, and takes what has changed since `before`.
    pub(super) fn refresh_member_panels(&mut self, before: &World) {
        let Some(world) = self.world() else { return };
        for open in &mut self.panels {
            if let Panel::Member(entered) = &mut open.panel
                && let Some((was, now)) = before.member(entered.id).zip(world.member(entered.id))
            {
                *entered = merged(was, entered, now);
            }
        }
    }
}
