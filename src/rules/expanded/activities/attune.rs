//! Attune Magic Item.

use super::identify::likely_item;
use crate::rules::expanded::{CampActivity, Chore, Expanded, ExpandedEvent, Traits, Work};
use crate::rules::{Change, Item, Refusal, RuleSet, Turn};

pub const CAMP: CampActivity = CampActivity {
    traits: Traits::DISTRACTING,
    start: |world, _, _| {
        Work::Attune(likely_item(world, &|item| item.rarity.is_some() && item.attuned.is_none()))
    },
    objection: |world, plan, chore| {
        let Work::Attune(id) = chore.work else { return None };
        let Some(item) = world.item(id) else { return Some(Refusal::NoSuchThing) };
        let studied =
            plan.beside(chore).any(|other| other.hour < chore.hour && other.work == Work::Identify(id));
        (item.rarity.is_none() && !studied).then_some(Refusal::NotIdentified(id))
    },
    recurs: |_, _| false,
    outcome: |rules, turn, _, chores| chores.iter().for_each(|chore| attune(rules, turn, chore)),
    ..CampActivity::USUAL
};

fn attune(rules: &mut Expanded, turn: &mut Turn, chore: &Chore) {
    let Work::Attune(id) = chore.work else { return };
    let Some(item) = turn.world().item(id).cloned() else { return };
    if item.rarity.is_some() || turn.forbid(Refusal::NotIdentified(id)).is_ok() {
        turn.change(Change::Item(Item { attuned: Some(chore.who), ..item }));
    } else {
        rules.emit(turn, ExpandedEvent::CouldNotAttune(chore.who, id));
    }
}
