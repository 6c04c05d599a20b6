//! Bringing imported characters into a party. This part runs in the page.

use super::Imported;
use crate::rules::{
    Edit, Effect, EffectId, EffectName, Feature, Kind, Land, Member, MemberId, Sheet, Skill, When, World,
};
use std::sync::Arc;

pub(super) fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// The member whom the import would bring up to date. One who is present goes before one who left.
pub fn existing(world: &World, imported: &Imported) -> Option<MemberId> {
    let namesakes = world.party.iter().filter(|member| same_name(&member.sheet.name, &imported.sheet.name));
    namesakes.min_by_key(|member| member.left).map(|member| member.id)
}

/// The edits to play, in order. Whatever is already up to date gives none.
pub fn merge(world: &World, imported: &[Imported]) -> Vec<Edit> {
    absorb(&mut world.clone(), imported)
}

/// The world as it will be.
pub fn merged(world: &World, imported: &[Imported]) -> World {
    let mut world = world.clone();
    absorb(&mut world, imported);
    world
}

fn absorb(world: &mut World, imported: &[Imported]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for one in imported {
        let index = existing(world, one).map_or(world.party.len(), |id| id.0.into());
        let Ok(id) = u8::try_from(index).map(MemberId) else { continue };
        let before = world.party.get(index).cloned();
        match world.party.get_mut(index) {
            Some(member) => {
                member.rewrite(Arc::new(updated(&member.sheet, one)));
                member.left = false;
            }
            None => world.party.push(Member {
                exhaustion: one.exhaustion,
                damage: one.damage,
                spent: one.spent,
                ..Member::new(id, one.sheet.clone())
            }),
        }
        let member = &world.party[index];
        if before.as_ref() != Some(member) {
            edits.push(Edit::Member(member.clone()));
        }
        grant(Arc::make_mut(&mut world.effects), member, &one.features, &mut edits);
    }
    edits
}

/// The old sheet, with all that the new one gives.
fn updated(old: &Sheet, imported: &Imported) -> Sheet {
    let (mut sheet, new) = (old.clone(), &imported.sheet);

    for &(skill, value) in new.modifiers.iter().filter(|entry| old.entered(entry.0) != Some(entry.1)) {
        sheet.set_modifier(skill, Some(value));
    }
    if !new.proficient.is_empty() {
        sheet.proficient.retain(|&skill| new.proficient.contains(&skill) || new.entered(skill).is_none());
        sheet.proficient.extend(new.proficient.iter().filter(|skill| !old.proficient.contains(skill)));
    }
    if !new.expert.is_empty() {
        sheet.expert.clone_from(&new.expert);
    }
    // A passive score that the file leaves out still follows Perception.
    let perception = |sheet: &Sheet| sheet.entered(Skill::Perception);
    let gain = perception(new).zip(perception(old)).map_or(0, |(new, old)| new.saturating_sub(old));
    let followed = old.passive_perception.map(|score| score.saturating_add(gain).clamp(0, 50));
    sheet.passive_perception = new.passive_perception.or(followed);
    sheet.max_hit_points = new.max_hit_points.or(old.max_hit_points);
    sheet.fast_tracker |= new.fast_tracker;
    if imported.has_guessed_dice {
        sheet.set_level(new.level() as u8);
    } else if new.level() > 0 {
        sheet.hit_dice = new.hit_dice;
    }
    // Character is also what a file that does not say gives.
    if new.kind != Kind::Character {
        sheet.kind = new.kind;
    }
    sheet
}

fn grant(effects: &mut Vec<Effect>, member: &Member, features: &[(Feature, Land)], edits: &mut Vec<Edit>) {
    // These two are worked out from the sheet, so those added by hand go stale as well.
    for effect in effects.iter_mut().filter(|effect| effect.who == Some(member.id)) {
        if let EffectName::Ready(feature) = effect.name
            && feature.rests_on_the_sheet()
        {
            let fresh = Effect { when: effect.when, ..feature.effect(effect.id, member, Land::Grassland) };
            if fresh != *effect {
                edits.push(Edit::Effect(fresh.clone()));
                *effect = fresh;
            }
        }
    }
    for &(feature, land) in features {
        let free = (0..=u8::MAX).map(EffectId).find(|&id| effects.iter().all(|effect| effect.id != id));
        let Some(new) = free.map(|id| feature.effect(id, member, land)) else { return };
        let covers = |old: &Effect| old.when == new.when || old.when == When::Always;
        if !effects.iter().any(|old| old.name == new.name && old.who == new.who && covers(old)) {
            edits.push(Edit::Effect(new.clone()));
            effects.push(new);
        }
    }
}
