//! The forms of a member, the supplies and a magic item.

use super::{Editing, Sheet, free_id, revising};
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Look, Part};
use crate::app::{App, Field, Intent, Panel, PanelField, Preparation, Stock};
use crate::rules::{
    self, Detail, Edit, Item, ItemId, Kind, Member, Rarity, Ride, Skill, Supplies, Switch, World,
};
use crate::wording::names;
use crate::wording::units::dice;
use std::sync::Arc;

fn modifiers(app: &App, sheet: &rules::Sheet, skills: &mut dyn Iterator<Item = Skill>) -> Option<Part> {
    let field = |skill| {
        app.modifier_box(Field::Panel(PanelField::Modifier(skill)), skill.name(), sheet.entered(skill))
            .or("?")
            .into()
    };
    Part::grid(skills.map(field).collect())
}

pub fn member(Editing { app, voice, profile }: Editing, member: &Member) -> Sheet {
    let (world, sheet, who, is_person) = (voice.world, &*member.sheet, member.id, !member.is_animal());
    let rewritten =
        |sheet| Intent::revise(Panel::Member(Member { sheet: Arc::new(sheet), ..member.clone() }));
    let kinds = options(&[Kind::Character, Kind::Companion, Kind::Animal], &sheet.kind, &|kind| {
        Action::new(names::kind(kind), rewritten(rules::Sheet { kind, ..sheet.clone() }))
    });
    let mounts = world.animals().filter(|animal| animal.id != who).map(|animal| Ride::Riding(animal.id));
    let rides: Vec<Ride> = [Ride::OnFoot].into_iter().chain(mounts).chain([Ride::Carried]).collect();
    let rides = revising("Travels", &rides, &member.ride, &|ride| {
        let words = match ride {
            Ride::OnFoot => "On foot".to_owned(),
            Ride::Riding(mount) => format!("Rides {}", voice.name(mount)),
            Ride::Carried => "Is carried".to_owned(),
        };
        (words, Panel::Member(Member { ride, ..member.clone() }))
    });
    let everyday = if is_person { profile.skills } else { profile.animal_skills };
    let passive = Field::Panel(PanelField::PassivePerception);
    let passive = app.number_box(
        passive,
        "Passive Perception",
        sheet.passive_perception.map(i32::from),
        sheet.passive().into(),
    );
    let expertise = |skill| {
        let is_on = sheet.expert.contains(&skill);
        let expert = sheet
            .expert
            .iter()
            .copied()
            .filter(|&other| other != skill)
            .chain((!is_on).then_some(skill))
            .collect();
        Action::new(skill.name(), rewritten(rules::Sheet { expert, ..sheet.clone() })).on(is_on)
    };
    let has_health = profile.uses(Detail::Health)
        || world.member(who).is_some_and(|old| old.sheet.max_hit_points.is_some());
    let (bare, tracks) = (sheet.gives_bare_die, sheet.fast_tracker);
    let mut parts = parts![
        app.words_box(Field::Panel(PanelField::Name), "Name", &sheet.name),
        (!app.is_seated()).then(|| Part::choice(Look::Segments, "Kind", kinds)),
        Part::grid(parts![
            profile.uses(Detail::Exhaustion).then(|| app.count_box(
                Field::Panel(PanelField::Exhaustion),
                "Exhaustion",
                member.exhaustion.into()
            )),
            profile.uses(Detail::Mounts).then_some(rides),
        ])
        .filter(|_| !app.is_seated()),
        (has_health && app.is_seated()).then(|| health(app, member)),
        Part::hint("Every number is optional. A player who calls their own totals needs none."),
        modifiers(app, sheet, &mut everyday.iter().copied()),
        Part::fold(
            "Other modifiers",
            parts![
                modifiers(app, sheet, &mut Skill::ALL.into_iter().filter(|skill| !everyday.contains(skill))),
                Part::grid(parts![passive.or(&sheet.passive().to_string())]),
                is_person.then(|| Part::choice(
                    Look::Chips,
                    "Expertise",
                    Skill::ALL.into_iter().filter(|skill| skill.is_mental()).map(expertise).collect()
                )),
            ]
        ),
        (has_health && !app.is_seated())
            .then(|| Part::fold("Level, hit dice and hit points", health(app, member))),
        is_person.then(|| {
            let other = rewritten(rules::Sheet { gives_bare_die: !bare, ..sheet.clone() });
            Part::toggle("Reads out the bare die", "Wayfare then adds the modifier too", bare, other)
        }),
        (profile.uses(Detail::FastTracking) && is_person).then(|| {
            let other = rewritten(rules::Sheet { fast_tracker: !tracks, ..sheet.clone() });
            Part::toggle("Ranger Fast Tracking", "Tracks as easily as others navigate", tracks, other)
        }),
    ];
    let leave = Intent::save(Edit::Member(Member { left: !member.left, ..member.clone() }));
    parts.extend(world.member(who).filter(|_| !app.is_seated()).map(|_| match app.label() {
        None => Part::link("Remove", Intent::Prepare(Preparation::Remove(who))),
        Some(_) => Part::link(if member.left { "Rejoin the party" } else { "Leave the party" }, leave),
    }));
    let title = if world.member(who).is_none() { "New member".to_owned() } else { voice.name(who) };
    Sheet::new(if title.is_empty() { "Member" } else { &title }, parts)
        .main("Save", Intent::save(Edit::Member(member.clone())))
}

fn health(app: &App, member: &Member) -> Vec<Part> {
    let (sheet, field) = (&member.sheet, Field::Panel);
    let (level, max) = ((sheet.level() > 0).then_some(sheet.level().into()), sheet.max_hit_points);
    parts![
        Part::grid(parts![
            app.number_box(field(PanelField::Level), "Level", level, 0).or("?"),
            app.words_box(field(PanelField::HitDice), "Hit dice", &dice(sheet.hit_dice)).or("3d8 + 2d10"),
            app.number_box(field(PanelField::MaxHitPoints), "Maximum hit points", max.map(i32::from), 9)
                .or("?"),
            app.words_box(field(PanelField::HitDiceSpent), "Hit dice spent", &dice(member.spent))
                .or("3d8 + 2d10"),
            max.map(|max| app.count_box(
                field(PanelField::HitPoints),
                "Hit points now",
                max.saturating_sub(member.damage).into()
            )),
        ]),
        Part::hint(
            "Leave hit points blank to keep them on the player’s sheet alone. Each dawn says what to write there."
        ),
    ]
}

pub fn supplies(Editing { app, voice, .. }: Editing, entered: &Supplies, buying: bool) -> Sheet {
    let world = voice.world;
    let stock = |stock: Stock, label| {
        app.count_box(Field::Panel(PanelField::Stock(stock)), label, stock.of(entered).into())
    };
    let week = 7 * world.people().count() as u16;
    let with_a_week =
        Panel::Supplies(Supplies { packed: entered.packed.saturating_add(week), ..entered.clone() }, true);
    let parts = parts![
        Part::grid(parts![
            stock(Stock::Packed, "Packed rations"),
            stock(Stock::Fresh, "Fresh rations"),
            stock(Stock::Feed, "Feed"),
            stock(Stock::KitUses, "Healer’s kit uses"),
            world.on(Switch::Water).then(|| stock(Stock::Gallons, "Gallons of water")),
        ]),
        buying.then(|| Part::link(&format!("A week’s rations ({week})"), Intent::revise(with_a_week))),
    ];
    match buying {
        true => Sheet::new("Buy supplies", parts)
            .main("Add to the packs", Intent::save(Edit::Supplies(world.supplies.with(entered, world.day)))),
        false => Sheet::new("Supplies", parts).main("Save", Intent::save(Edit::Supplies(entered.clone()))),
    }
}

pub fn new_item(world: &World) -> Panel {
    let id = ItemId(free_id(&|id| world.item(ItemId(id)).is_some()));
    Panel::Item(Item { id, name: String::new(), rarity: None, attuned: None }, Rarity::default())
}

pub fn item(Editing { app, voice, .. }: Editing, item: &Item, rarity: Rarity) -> Sheet {
    let owners: Vec<_> =
        [None].into_iter().chain(voice.world.people().map(|member| Some(member.id))).collect();
    let is_known = item.rarity.is_some();
    let otherwise = Panel::Item(Item { rarity: (!is_known).then_some(rarity), ..item.clone() }, rarity);
    let parts = parts![
        app.words_box(Field::Panel(PanelField::Name), "Name", &item.name),
        voice.dm.then(|| vec![
            revising("Rarity", &Rarity::ALL, &rarity, &|rarity| (
                names::rarity(rarity).to_owned(),
                Panel::Item(item.clone(), rarity)
            )),
            Part::toggle(
                "Identified",
                "Until then its rarity is for the DM alone",
                is_known,
                Intent::revise(otherwise)
            ),
        ]),
        is_known.then(|| revising("Attuned to", &owners, &item.attuned, &|attuned| {
            (
                attuned.map_or_else(|| "Nobody".to_owned(), |who| voice.name(who)),
                Panel::Item(Item { attuned, ..item.clone() }, rarity),
            )
        })),
        voice.world.item(item.id).map(|_| Part::link("Remove", Intent::save(Edit::DropItem(item.id)))),
    ];
    let edit =
        Edit::Item(Item { rarity: is_known.then_some(rarity), ..item.clone() }, voice.dm.then_some(rarity));
    Sheet::new("Magic item", parts).main("Save", Intent::save(edit))
}
