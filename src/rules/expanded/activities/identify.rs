//! Identify Magic Item.

use crate::rules::expanded::{CampActivity, Chore, Traits, Work};
use crate::rules::{Change, Item, ItemId, Refusal, RollKey, Skill, Task, Turn, World};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::Identify, Skill::Arcana)),
    traits: Traits::DISTRACTING,
    start: |world, plan, who| {
        let taken = |id| plan.chores.iter().any(|chore| chore.who != who && chore.work == Work::Identify(id));
        Work::Identify(likely_item(world, &|item| item.rarity.is_none() && !taken(item.id)))
    },
    objection: |world, plan, chore| match chore.work {
        Work::Identify(item) if world.item(item).is_none() => Some(Refusal::NoSuchThing),
        _ => plan
            .beside(chore)
            .any(|other| other.work == chore.work)
            .then_some(Refusal::OncePerRest(chore.who, Task::Identify)),
    },
    recurs: |world, work| matches!(work, Work::Identify(id) if world.item(*id).is_some_and(|item| item.rarity.is_none())),
    outcome: |_, turn, _, chores| chores.iter().for_each(|chore| identify(turn, chore)),
    ..CampActivity::USUAL
};

/// The first item that is `wanted`, or else any. With none at all, an id that is then refused.
pub(super) fn likely_item(world: &World, wanted: &dyn Fn(&Item) -> bool) -> ItemId {
    world
        .items
        .iter()
        .find(|item| wanted(item))
        .or(world.items.first())
        .map_or(ItemId(u8::MAX), |item| item.id)
}

fn identify(turn: &mut Turn, chore: &Chore) {
    let Work::Identify(id) = chore.work else { return };
    let Some(item) = turn.world().item(id).cloned() else { return };
    let rarity = item.rarity.or(turn.secrets().rarity(id)).unwrap_or_default();
    let key = RollKey { about: id.0, ..RollKey::nth(chore.who, Task::Identify, chore.hour) };
    if turn.roll(turn.camp_check(key, Skill::Arcana, Some(rarity.identify_dc()))).grade.passes() {
        turn.change(Change::Item(Item { rarity: Some(rarity), ..item }));
    }
}
