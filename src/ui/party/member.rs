//! One member's sheet and condition.

use crate::formats::typed;
use crate::rules::{Edit, HitDice, Kind, Member, Ride, RuleSetId, Sheet as CharacterSheet, Skill, limits};
use crate::ui::parts::*;
use crate::wording::units::dice;
use crate::wording::{Voice, names};
use std::rc::Rc;

fn change(model: &mut Model, change: &dyn Fn(&mut Member)) {
    on_panel!(model, Panel::Member(member) => change(member));
}

fn change_sheet(model: &mut Model, edit: &dyn Fn(&mut CharacterSheet)) {
    change(model, &|member| edit(Rc::make_mut(&mut member.sheet)));
}

fn modifiers(model: &Model, sheet: &CharacterSheet, skills: &mut dyn Iterator<Item = Skill>) -> Node {
    let most = i32::from(limits::MODIFIER);
    let field =
        |skill| {
            let set = move |model: &mut Model, value: Option<i32>| {
                change_sheet(model, &|sheet| sheet.set_modifier(skill, value.map(|value| value as i8)))
            };
            Stepper { value: sheet.entered(skill).map(i32::from), range: -most..=most, start: 0, key: 0 }
                .draw(model, names::skill(skill), "?", Rc::new(set))
        };
    grid(skills.map(field).collect())
}

pub fn member(model: &Model, voice: Voice, rule_set: RuleSetId, member: &Member) -> Sheet {
    let (world, sheet, who) = (voice.world, &*member.sheet, member.id);
    let (profile, is_new, in_draft) =
        (rule_set.profile(), world.member(who).is_none(), model.label().is_none());
    const KINDS: [Kind; 3] = [Kind::Character, Kind::Companion, Kind::Animal];
    let everyday = if member.is_animal() { profile.animal_skills } else { profile.skills };
    let mounts = world.animals().filter(|animal| animal.id != who).map(|animal| Ride::Riding(animal.id));
    let rides: Vec<Ride> = [Ride::OnFoot].into_iter().chain(mounts).chain([Ride::Carried]).collect();
    let ride = |ride| match ride {
        Ride::OnFoot => "On foot".to_owned(),
        Ride::Riding(mount) => format!("Rides {}", voice.name(mount)),
        Ride::Carried => "Is carried".to_owned(),
    };
    let leaving = member.clone();
    let leave = move |model: &mut Model| match in_draft {
        true => {
            model.change_draft(&|setup| setup.retain_members(&|other| other.id != who));
            model.close_panel();
        }
        false => model.edit_and_close(Edit::Member(Member { left: !leaving.left, ..leaving.clone() })),
    };
    let body = kids![
        Field::words("Name", &sheet.name, |model, name| change_sheet(model, &|sheet| sheet
            .name
            .clone_from(&name)))
        .draw(model),
        segments(
            "segments",
            "Kind",
            &KINDS.map(|kind| (names::kind(kind), "")),
            Some(sheet.kind as usize),
            Rc::new(|model, index| change_sheet(model, &|sheet| sheet.kind = KINDS[index]))
        ),
        profile.personal_wear.then(|| grid(kids![
            counter(model, "Exhaustion", member.exhaustion.into(), 0..=6, |model, level| change(
                model,
                &|member| member.exhaustion = level as u8
            )),
            select("Travels", &rides, ride, member.ride, |model, ride| change(model, &|member| member
                .ride =
                ride)),
        ])),
        hint("Every number is optional. A player who calls their own totals needs none."),
        modifiers(model, sheet, &mut everyday.iter().copied()),
        fold(model, "skills", "Other modifiers", &|| other_skills(model, sheet, everyday)),
        profile
            .personal_wear
            .then(|| fold(model, "health", "Level, hit dice and hit points", &|| health(model, member))),
        (!member.is_animal()).then(|| toggle(
            "Reads out the bare die",
            "Wayfare then adds the modifier too",
            sheet.gives_bare_die,
            |model, on| change_sheet(model, &|sheet| sheet.gives_bare_die = on)
        )),
        (profile.navigation && !member.is_animal()).then(|| toggle(
            "Ranger Fast Tracking",
            "Tracks as easily as others navigate",
            sheet.fast_tracker,
            |model, on| change_sheet(model, &|sheet| sheet.fast_tracker = on)
        )),
        (!is_new).then(|| quiet(
            if in_draft {
                "Remove"
            } else if member.left {
                "Rejoin the party"
            } else {
                "Leave the party"
            },
            leave
        )),
    ];
    let member = member.clone();
    let title = if is_new { "New member".to_owned() } else { voice.name(who) };
    Sheet::new(if title.is_empty() { "Member" } else { &title }, body)
        .main("Save", move |model| model.edit_and_close(Edit::Member(member.clone())))
}

fn other_skills(model: &Model, sheet: &CharacterSheet, everyday: &[Skill]) -> Vec<Node> {
    let passive = Stepper {
        value: sheet.passive_perception.map(i32::from),
        range: 0..=50,
        start: sheet.passive().into(),
        key: 0,
    };
    let set_passive = |model: &mut Model, score: Option<i32>| {
        change_sheet(model, &|sheet| sheet.passive_perception = score.map(|score| score as i8))
    };
    kids![
        modifiers(model, sheet, &mut Skill::ALL.into_iter().filter(|skill| !everyday.contains(skill))),
        grid(kids![passive.draw(
            model,
            "Passive Perception",
            &sheet.passive().to_string(),
            Rc::new(set_passive)
        )]),
    ]
}

fn health(model: &Model, member: &Member) -> Vec<Node> {
    let sheet = &member.sheet;
    // A change of level goes to the class with the most dice; d8 if there is none yet.
    let set_level = |model: &mut Model, level: Option<i32>| {
        change_sheet(model, &|sheet| {
            let (level, now) = (level.unwrap_or(0) as u16, sheet.hit_dice);
            let sides = now.sizes().max_by_key(|size| size.0).map_or(8, |size| size.1);
            sheet.hit_dice =
                now.largest(level).plus(HitDice::of(level.saturating_sub(now.total()) as u8, sides));
        });
    };
    let dice_field = |label, value: HitDice, set: fn(&mut Member, HitDice)| {
        let accept = move |model: &mut Model, text: &str| {
            typed::hit_dice(text).map(|dice| change(model, &|member| set(member, dice)))
        };
        Field::new(label, &dice(value), "text", Rc::new(accept)).or("3d8 + 2d10").draw(model)
    };
    let level = Stepper {
        value: (sheet.level() > 0).then_some(sheet.level().into()),
        range: 0..=limits::LEVEL.into(),
        start: 0,
        key: 0,
    };
    let max = Stepper {
        value: sheet.max_hit_points.map(i32::from),
        range: 1..=limits::HIT_POINTS.into(),
        start: 9,
        key: 0,
    };
    let set_max = |model: &mut Model, max: Option<i32>| {
        change(model, &|member| {
            Rc::make_mut(&mut member.sheet).max_hit_points = max.map(|max| max as u16);
            member.damage = if max.is_none() { 0 } else { member.damage };
        });
    };
    kids![
        grid(kids![
            level.draw(model, "Level", "?", Rc::new(set_level)),
            dice_field("Hit dice", sheet.hit_dice, |member, dice| Rc::make_mut(&mut member.sheet).hit_dice =
                dice),
            max.draw(model, "Maximum hit points", "?", Rc::new(set_max)),
            dice_field("Hit dice spent", member.spent, |member, dice| member.spent = dice),
            sheet.max_hit_points.map(|max| counter(
                model,
                "Hit points now",
                max.saturating_sub(member.damage).into(),
                0..=max.into(),
                move |model, now| {
                    change(model, &|member| member.damage = max - now as u16);
                }
            )),
        ]),
        hint(
            "Leave hit points blank to keep them on the player’s sheet alone. Each dawn says what to write there."
        ),
    ]
}
