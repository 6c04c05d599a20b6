//! Features, spells and items: the ready-made ones, and a short form for a table's own.

use super::free_id;
use crate::rules::{
    Boon, Edit, Effect, EffectId, EffectName, Feature, Land, MemberId, RuleSetId, Scope, Skill, Twist, When,
    World, limits,
};
use crate::ui::parts::*;
use crate::wording::{Voice, effect_name, effects, names};
use std::rc::Rc;

pub fn effects_list(voice: Voice) -> Option<Node> {
    let row = |effect: &Effect| {
        menu_row(&effect_name(&effect.name), &voice.describe(effect), opens(Panel::Effect(effect.clone())))
    };
    (!voice.world.effects.is_empty()).then(|| rows(voice.world.effects.iter().map(row).collect()))
}

/// Whether it does anything under that rule set.
fn applies(feature: Feature, rule_set: RuleSetId) -> bool {
    rule_set.profile().jobs || !matches!(feature, Feature::Trance | Feature::TinyHut)
}

pub fn features(voice: Voice, rule_set: RuleSetId) -> Sheet {
    let world = voice.world;
    let Some(bearer) = world.people().next() else {
        return Sheet::new("Add an effect", kids![para("The party needs a member first.")]);
    };
    let id = EffectId(free_id(&|id| world.effect(EffectId(id)).is_some()));
    let land = world.ground(world.route.locate(world.at).0).land;
    let row = |title: &str, detail: &str, effect: Effect| {
        menu_row(title, detail, Rc::new(move |model| model.swap_panel(Panel::Effect(effect.clone()))))
    };
    let ready = Feature::ALL.into_iter().filter(|&feature| applies(feature, rule_set)).map(|feature| {
        let effect = feature.effect(id, bearer, land);
        row(names::feature(feature), &effects::boons(&effect, voice.units), effect)
    });
    let own = Effect {
        id,
        name: EffectName::Own(String::new()),
        who: Some(bearer.id),
        scope: Scope::AbilityChecks,
        when: When::Always,
        boons: vec![Boon::Roll(Twist::Bonus(1))],
    };
    Sheet::new(
        "Add an effect",
        kids![
            rows(kids![row("One of your own", "A bonus, a die, or advantage or disadvantage", own)]),
            rows(ready.collect())
        ],
    )
}

fn change(model: &mut Model, change: &dyn Fn(&mut Effect)) {
    on_panel!(model, Panel::Effect(effect) => change(effect));
}

/// A feature that rests on its bearer's sheet is worked out again for a new bearer.
fn give(world: &World, effect: &mut Effect, who: Option<MemberId>) {
    if let (EffectName::Ready(feature @ (Feature::NaturalExplorer | Feature::ReliableTalent)), Some(member)) =
        (&effect.name, who.and_then(|who| world.member(who)))
    {
        *effect = Effect { when: effect.when, ..feature.effect(effect.id, member, Land::Forest) };
    }
    effect.who = who;
}

pub fn effect(model: &Model, voice: Voice, rule_set: RuleSetId, effect: &Effect) -> Sheet {
    let (world, id) = (voice.world, effect.id);
    let bearers: Vec<_> =
        [None].into_iter().chain(world.travellers().map(|member| Some(member.id))).collect();
    let moments: Vec<When> = [When::Always, When::NextCheck, When::ThisLeg, When::Today]
        .into_iter()
        .chain(Land::ALL.map(When::In))
        .collect();
    let twist =
        effect.boons.iter().find_map(|boon| if let Boon::Roll(twist) = boon { Some(*twist) } else { None });
    let moments: Vec<When> =
        moments.into_iter().filter(|&when| when != When::NextCheck || twist.is_some()).collect();
    let own_name = if let EffectName::Own(name) = &effect.name { Some(name) } else { None };
    let body = kids![
        own_name.map(|name| Field::words("Name", name, |model, name| change(model, &|effect| effect.name =
            EffectName::Own(name.clone())))
        .or("Boots of Elvenkind")
        .draw(model)),
        grid(kids![
            select(
                "Who",
                &bearers,
                |who| who.map_or_else(|| "The whole party".to_owned(), |who| voice.name(who)),
                effect.who,
                |model, who| {
                    model.world().inspect(|world| change(model, &|effect| give(world, effect, who)));
                }
            ),
            select("When", &moments, effects::when, effect.when, |model, when| change(model, &|effect| {
                effect.when = when
            })),
            twist.filter(|twist| own_name.is_some() || matches!(twist, Twist::Die(_))).map(|twist| what(
                model,
                twist,
                own_name.is_some()
            )
            .node()),
            own_name.map(|_| checks(rule_set, &effect.scope)),
        ]),
        skills(&effect.scope),
        card(kids![para(&format!("{}.", voice.describe(effect)))]),
        world
            .effect(id)
            .map(|_| quiet("End this effect", move |model| model.edit_and_close(Edit::EndEffect(id)))),
    ];
    let effect = effect.clone();
    let title = if own_name.is_some() { "Your own effect".to_owned() } else { effect_name(&effect.name) };
    Sheet::new(&title, body).main("Save", move |model| model.edit_and_close(Edit::Effect(effect.clone())))
}

fn what(model: &Model, twist: Twist, is_own: bool) -> Vec<Node> {
    let set = |model: &mut Model, twist| change(model, &|effect| effect.boons = vec![Boon::Roll(twist)]);
    let bonus = if let Twist::Bonus(bonus) = twist { Some(bonus) } else { None };
    let others = [Twist::Bonus(bonus.unwrap_or(1)), Twist::ADVANTAGE, Twist::DISADVANTAGE]
        .into_iter()
        .filter(|_| is_own);
    let twists: Vec<Twist> = others.chain([4, 6, 8, 10, 12].map(Twist::Die)).collect();
    let words =
        |twist| if matches!(twist, Twist::Bonus(_)) { "a bonus".to_owned() } else { effects::twist(twist) };
    let most = i32::from(limits::MODIFIER);
    kids![
        select("What it gives", &twists, words, twist, set),
        bonus.map(|bonus| counter(model, "Bonus", bonus.into(), -most..=most, move |model, bonus| set(
            model,
            Twist::Bonus(bonus as i8)
        ))),
    ]
}

fn checks(rule_set: RuleSetId, scope: &Scope) -> Node {
    let chosen_skills =
        if matches!(scope, Scope::Skills(_)) { scope.clone() } else { Scope::Skills(Vec::new()) };
    let scopes: Vec<Scope> = [Scope::AbilityChecks, Scope::ChecksAndSaves, chosen_skills]
        .into_iter()
        .chain(rule_set.profile().tasks.iter().copied().map(Scope::Task))
        .collect();
    let words = |scope: &Scope| {
        if matches!(scope, Scope::Skills(_)) { "chosen skills".to_owned() } else { effects::scope(scope) }
    };
    let (options, chosen) = (
        scopes.iter().map(|scope| (words(scope), true)).collect(),
        scopes.iter().position(|other| other == scope),
    );
    let pick =
        move |model: &mut Model, index: usize| change(model, &|effect| effect.scope = scopes[index].clone());
    Select { class: "", label: "On which rolls".to_owned(), options, chosen, pick: Rc::new(pick) }.draw()
}

fn skills(scope: &Scope) -> Option<Node> {
    let Scope::Skills(chosen) = scope else { return None };
    let skill = |skill| {
        chip(
            names::skill(skill),
            chosen.contains(&skill),
            Rc::new(move |model| {
                change(model, &|effect| {
                    if let Scope::Skills(skills) = &mut effect.scope {
                        flip(skills, skill);
                    }
                });
            }),
        )
    };
    Some(chips(
        "Skills",
        Skill::ALL.into_iter().filter(|&skill| skill != Skill::Constitution).map(skill).collect(),
    ))
}
