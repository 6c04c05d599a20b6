//! Features, spells and items: the ready-made ones, and a short form for a table's own.

use super::{Editing, Sheet, free_id, revising};
use crate::app::forms::part::parts;
use crate::app::forms::{Action, Look, Part};
use crate::app::{Field, Intent, Panel, PanelField};
use crate::rules::{
    Adjustment, Boon, Climate, Detail, Edit, Effect, EffectId, EffectName, Feature, Land, MemberId, Scope,
    Skill, When, World,
};
use crate::wording::{Voice, effect_name, effects, names};

/// A row for each effect in force.
pub fn effect_entries(voice: Voice) -> Option<Part> {
    let entry = |effect: &Effect| {
        Part::entry(
            &effect_name(&effect.name),
            &voice.describe(effect),
            Intent::open(Panel::Effect(effect.clone())),
        )
    };
    Part::rows(voice.world.effects.iter().map(entry).collect())
}

pub fn features(Editing { voice, profile, .. }: Editing) -> Sheet {
    let world = voice.world;
    let Some(bearer) = world.people().next() else {
        return Sheet::new("Add an effect", vec![Part::para("The party needs a member first.")]);
    };
    let (id, land) = (
        EffectId(free_id(&|id| world.effect(EffectId(id)).is_some())),
        world.ground(world.route.locate(world.at).0).land,
    );
    let ready =
        Feature::ALL.into_iter().filter(|feature| !profile.idle_features.contains(feature)).map(|feature| {
            let effect = feature.effect(id, bearer, land);
            Part::entry(
                names::feature(feature),
                &effects::boons(&effect, voice.units),
                Intent::swap(Panel::Effect(effect)),
            )
        });
    let (name, boons) = (EffectName::Own(String::new()), vec![Boon::Roll(Adjustment::Bonus(1))]);
    let own =
        Effect { id, name, who: Some(bearer.id), scope: Scope::AbilityChecks, when: When::Always, boons };
    let differing =
        Effect { name: EffectName::Own("By nature".to_owned()), boons: Vec::new(), ..own.clone() };
    let differing = Part::entry(
        "A member who differs",
        "Needs no food, water or sleep, eats for four, or the like",
        Intent::swap(Panel::Effect(differing)),
    );
    let own = Part::entry(
        "One of your own",
        "A bonus, a die, or advantage or disadvantage",
        Intent::swap(Panel::Effect(own)),
    );
    Sheet::new("Add an effect", parts![Part::rows(vec![own, differing]), Part::rows(ready.collect())])
}

/// A feature that rests on its bearer's sheet is worked out again for a new bearer.
fn given_to(world: &World, effect: &Effect, who: Option<MemberId>) -> Effect {
    match (&effect.name, who.and_then(|who| world.member(who))) {
        (EffectName::Ready(feature), Some(member)) if feature.rests_on_the_sheet() => {
            Effect { when: effect.when, ..feature.effect(effect.id, member, Land::Forest) }
        }
        _ => Effect { who, ..effect.clone() },
    }
}

pub fn effect(editing: Editing, effect: &Effect) -> Sheet {
    let Editing { app, voice, .. } = editing;
    let world = voice.world;
    let bearers: Vec<_> =
        [None].into_iter().chain(world.travellers().map(|member| Some(member.id))).collect();
    let adjustment = effect
        .boons
        .iter()
        .find_map(|boon| if let Boon::Roll(adjustment) = boon { Some(*adjustment) } else { None });
    let moments = [When::Always, When::NextCheck, When::ThisLeg, When::Today]
        .into_iter()
        .chain(Land::ALL.map(When::In));
    let lent = matches!(effect.when, When::Through(_)).then_some(effect.when);
    let moments: Vec<When> =
        moments.chain(lent).filter(|&when| when != When::NextCheck || adjustment.is_some()).collect();
    let own_name = if let EffectName::Own(name) = &effect.name { Some(name) } else { None };
    let adjustment =
        adjustment.filter(|adjustment| own_name.is_some() || matches!(adjustment, Adjustment::Die(_)));
    let parts = parts![
        own_name
            .map(|name| app.words_box(Field::Panel(PanelField::Name), "Name", name).or("Boots of Elvenkind")),
        Part::grid(parts![
            revising("Who", &bearers, &effect.who, &|who| {
                (
                    who.map_or_else(|| "The whole party".to_owned(), |who| voice.name(who)),
                    Panel::Effect(given_to(world, effect, who)),
                )
            }),
            revising("When", &moments, &effect.when, &|when| (
                effects::when(when),
                Panel::Effect(Effect { when, ..effect.clone() })
            )),
            adjustment.map(|adjustment| what_it_gives(editing, effect, adjustment, own_name.is_some())),
            own_name.and(adjustment).map(|_| rolls(editing, effect)),
        ]),
        (own_name.is_some() && adjustment.is_none()).then(|| differences(editing, effect)),
        skills(effect),
        Part::card(vec![Part::para(&format!("{}.", voice.describe(effect)))]),
        world
            .effect(effect.id)
            .map(|_| Part::link("End this effect", Intent::save(Edit::EndEffect(effect.id)))),
    ];
    let title = if own_name.is_some() { "Your own effect".to_owned() } else { effect_name(&effect.name) };
    Sheet::new(&title, parts).main("Save", Intent::save(Edit::Effect(effect.clone())))
}

fn differences(Editing { app, profile, .. }: Editing, effect: &Effect) -> Vec<Part> {
    use Boon::*;
    use Climate::*;
    let mouths =
        effect.boons.iter().find_map(|boon| if let EatsFor(mouths) = boon { Some(*mouths) } else { None });
    let chip = |boon| {
        let is_on = effect.boons.contains(&boon);
        let boons = effect
            .boons
            .iter()
            .copied()
            .filter(|&other| other != boon)
            .chain((!is_on).then_some(boon))
            .collect();
        Action::new(
            effects::difference(boon),
            Intent::revise(Panel::Effect(Effect { boons, ..effect.clone() })),
        )
        .on(is_on)
    };
    let all = [NeedsNoWater, NeedsNoSleep, Tireless, SureFooted, Withstands(Cold), Withstands(Scorching)];
    parts![
        Part::grid(parts![app.count_box(
            Field::Panel(PanelField::Appetite),
            "Rations a day",
            mouths.unwrap_or(1).into()
        )]),
        profile.uses(Detail::Supplies).then(|| Part::choice(
            Look::Chips,
            "How they differ",
            all.map(chip).into()
        )),
    ]
}

fn what_it_gives(
    Editing { app, .. }: Editing,
    effect: &Effect,
    chosen: Adjustment,
    is_own: bool,
) -> Vec<Part> {
    let bonus = if let Adjustment::Bonus(bonus) = chosen { Some(bonus) } else { None };
    let others = [Adjustment::Bonus(bonus.unwrap_or(1)), Adjustment::ADVANTAGE, Adjustment::DISADVANTAGE]
        .into_iter()
        .filter(|_| is_own);
    let all: Vec<Adjustment> = others.chain([4, 6, 8, 10, 12].map(Adjustment::Die)).collect();
    parts![
        revising("What it gives", &all, &chosen, &|adjustment| {
            let words = if matches!(adjustment, Adjustment::Bonus(_)) {
                "a bonus".to_owned()
            } else {
                effects::adjustment(adjustment)
            };
            (words, Panel::Effect(Effect { boons: vec![Boon::Roll(adjustment)], ..effect.clone() }))
        }),
        bonus.map(|bonus| app.modifier_box(Field::Panel(PanelField::Bonus), "Bonus", Some(bonus))),
    ]
}

fn rolls(Editing { profile, .. }: Editing, effect: &Effect) -> Part {
    let chosen_skills = if matches!(effect.scope, Scope::Skills(_)) {
        effect.scope.clone()
    } else {
        Scope::Skills(Vec::new())
    };
    let scopes = [Scope::AbilityChecks, Scope::ChecksAndSaves, chosen_skills]
        .into_iter()
        .chain((profile.tasks)().into_iter().map(Scope::Task));
    revising("On which rolls", &scopes.collect::<Vec<_>>(), &effect.scope, &|scope| {
        let words = if matches!(scope, Scope::Skills(_)) {
            "chosen skills".to_owned()
        } else {
            effects::scope(&scope)
        };
        (words, Panel::Effect(Effect { scope, ..effect.clone() }))
    })
}

fn skills(effect: &Effect) -> Option<Part> {
    let Scope::Skills(chosen) = &effect.scope else { return None };
    let chip = |skill| {
        let is_on = chosen.contains(&skill);
        let scope = Scope::Skills(
            chosen.iter().copied().filter(|&other| other != skill).chain((!is_on).then_some(skill)).collect(),
        );
        Action::new(skill.name(), Intent::revise(Panel::Effect(Effect { scope, ..effect.clone() }))).on(is_on)
    };
    Some(Part::choice(
        Look::Chips,
        "Skills",
        Skill::ALL
            .into_iter()
            .filter(|&skill| {
                skill != Skill::Constitution
                    && (skill.is_mental() || !effect.boons.contains(&Boon::Proficiency))
            })
            .map(chip)
            .collect(),
    ))
}
