//! Writing a scene, and saying where it comes. A line is enough.

use super::{Editing, Sheet, free_id};
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, BoxStyle, Layout, Look, Part};
use crate::app::{Field, Intent, Panel, PanelField, SceneField, SceneHome};
use crate::rules::scenes::{Choice, Page, Rollers, Scene, SceneKind, Test, Threat};
use crate::rules::{Distance, Edit, Pin, Refusal, Skill, Trigger};
use crate::wording::refusal::limit;
use crate::wording::scenes as words;
use std::sync::Arc;

/// How far ahead of the party a new scene is pinned.
const AHEAD: Distance = Distance::miles(5);
const USUAL_DC: i16 = 12;
const CONSEQUENCES: [&str; 17] = [
    "lose 1 hour",
    "lose 2 miles",
    "gain 2 miles",
    "lose 1d4 rations",
    "gain 1d4 rations",
    "lose 2 gallons",
    "gain 1d4 gallons",
    "gain 2 kit uses",
    "lose 1d6 hit points",
    "gain 1d6 hit points",
    "gain 1 exhaustion",
    "lose morale",
    "gain morale",
    "effect Shaken: disadvantage for the next check",
    "effect Blessed: +1 for 1 day",
    "weather storm",
    "fight",
];

/// The panel on top, with another scene in it.
type Revising<'a> = &'a dyn Fn(&dyn Fn(&mut Scene)) -> Intent;

fn field(field: SceneField) -> Field {
    Field::Panel(PanelField::Scene(field))
}

/// Adds a ready-made consequence to a list of them.
pub(super) fn consequences(label: &str, list: &str, set: &dyn Fn(String) -> Intent) -> Part {
    let add =
        |&more: &&str| Action::new(more, set([list, more].join(", ").trim_start_matches(", ").to_owned()));
    let prompt = Action { words: "Add one…".to_owned(), is_on: true, ..Action::default() };
    Part::choice(Look::Inline, label, [prompt].into_iter().chain(CONSEQUENCES.iter().map(add)).collect())
}

fn just_ahead(Editing { app, voice, .. }: Editing) -> Trigger {
    let end = voice.world.route.end();
    Trigger::Place(
        Some(app.really_at() + AHEAD).filter(|&ahead| ahead <= end || end == Distance::ZERO).unwrap_or(end),
    )
}

pub fn new_pin(editing: Editing) -> Panel {
    let pins = editing.app.pins();
    Panel::Pin(Pin::line(free_id(&|id| pins.iter().any(|pin| pin.id == id)), just_ahead(editing), ""))
}

/// The scene's own fields, with `place` after the first.
fn fields(editing: Editing, text: &str, place: Vec<Part>, panel: &dyn Fn(String) -> Panel) -> Vec<Part> {
    let (app, scene) = (editing.app, Scene::read(text));
    let revise = |change: &dyn Fn(&mut Scene)| {
        let mut scene = scene.clone();
        change(&mut scene);
        Intent::revise(panel(scene.in_full()))
    };
    let read = app.text_box(Field::Panel(PanelField::Text), BoxStyle::Lines, "What happens", &scene.read);
    let read = read.or("It is read aloud. Dice such as 2d4 are rolled, and [Name] rolls on that table.");
    if scene.read == text {
        return parts![read, place, Part::link("Add a title, a note or choices", revise(&|_| {}))];
    }
    let kinds = options(&SceneKind::ALL, &scene.kind, &|kind| {
        Action::new(words::kind(kind), revise(&|scene| scene.kind = kind))
    });
    let threat = scene.threat().map(|Threat { stealth, perception, .. }| {
        parts![
            app.count_box(field(SceneField::Stealth), "Its Stealth", stealth.into()),
            app.count_box(field(SceneField::Perception), "Its passive Perception", perception.into()),
        ]
    });
    let spot =
        app.number_box(field(SceneField::Spot), "DC to spot it", scene.spot.map(i32::from), USUAL_DC.into());
    let choices =
        (0..).zip(&scene.choices).filter_map(|(nth, choice)| choice_card(editing, nth, choice, &revise));
    parts![
        read,
        place,
        Part::grid(parts![
            app.words_box(field(SceneField::Title), "Title", &scene.title),
            Part::choice(Look::List, "Kind", kinds),
            threat,
            (!matches!(scene.kind, SceneKind::Meeting | SceneKind::Quiet)).then(|| spot.or("terrain")),
        ]),
        app.text_box(field(SceneField::Note), BoxStyle::Lines, "For the DM alone", &scene.note),
        scene.kind.leaves_tracks().then(|| app.words_box(
            field(SceneField::Sign),
            "What a tracker finds",
            &scene.sign
        )),
        choices.collect::<Vec<_>>(),
        (scene.choices.len() < Scene::MOST_CHOICES)
            .then(|| Part::link("Add a choice", revise(&|scene| scene.choices.push(Choice::default())))),
    ]
}

fn choice_card(Editing { app, .. }: Editing, nth: u8, choice: &Choice, revise: Revising) -> Option<Part> {
    let (at, name) = (usize::from(nth), format!("Choice {}", nth + 1));
    let with_test = |test| revise(&|scene| scene.choices[at].test = test);
    let usual =
        choice.test.unwrap_or(Test { skill: Skill::Survival, dc: Some(USUAL_DC), rollers: Rollers::One });
    let skills: Vec<_> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
    let skills = options(&skills, &choice.test.map(|test| test.skill), &|skill| {
        Action::new(skill.map_or("None", Skill::name), with_test(skill.map(|skill| Test { skill, ..usual })))
    });
    let terms = choice.test.map(|test| {
        let rollers = options(&Rollers::ALL, &test.rollers, &|rollers| {
            Action::new(words::rollers(rollers), with_test(Some(Test { rollers, ..test })))
        });
        parts![
            app.count_box(
                field(SceneField::Dc(nth)),
                &format!("{name}: DC"),
                test.dc.unwrap_or(USUAL_DC).into()
            ),
            Part::choice(Look::List, &format!("{name}: who rolls"), rollers),
        ]
    });
    let outcome = |fails: bool| {
        let (outcome, side) = match (fails, choice.test) {
            (true, _) => (&choice.failure, "failure"),
            (false, Some(_)) => (&choice.success, "success"),
            (false, None) => (&choice.success, "outcome"),
        };
        let add = |list: String| {
            revise(&|scene| scene.choices[at].outcome_mut(fails).consequences.clone_from(&list))
        };
        parts![
            app.words_box(field(SceneField::Words(nth, fails)), &format!("{name}: {side}"), &outcome.words)
                .or("Read aloud. {name} is whoever rolled."),
            app.words_box(
                field(SceneField::Consequences(nth, fails)),
                &format!("{name}: consequences of the {side}"),
                &outcome.consequences
            )
            .or("None"),
            consequences(
                &format!("Add a consequence to the {side} of choice {}", nth + 1),
                &outcome.consequences,
                &add
            ),
        ]
    };
    Part::card(parts![
        app.words_box(field(SceneField::Label(nth)), &name, &choice.label).or("Wade across"),
        Part::grid(parts![Part::choice(Look::List, &format!("{name}: check"), skills), terms]),
        outcome(false),
        choice.test.map(|_| outcome(true)),
        Part::link(&format!("Remove choice {}", nth + 1), revise(&|scene| drop(scene.choices.remove(at)))),
    ])
}

/// Saves the scene by `edit`, or says what it lacks.
fn saving(Editing { voice, .. }: Editing, text: &str, edit: &dyn Fn(String) -> Edit) -> Intent {
    let scene = Scene::read(text);
    match (scene.choices.iter().position(|choice| choice.label.is_empty()), Scene::fault_in(text)) {
        _ if scene.read.trim().is_empty() => Intent::Explain(limit(Refusal::Nameless, voice.units)),
        (Some(at), _) => Intent::Explain(format!("Choice {} needs a name.", at + 1)),
        (_, Some(fault)) => Intent::Explain(format!("Wayfare cannot read “{fault}”.")),
        _ if Page::named(text).is_some() => Intent::save(edit(text.to_owned())),
        _ => Intent::save(edit(scene.write().trim().to_owned())),
    }
}

/// The choice of where a new scene comes. `pin` is how it would be pinned.
fn homes(editing: Editing, pin: &Pin, is_pinned: bool, can_move: bool) -> Part {
    let day = editing.voice.world.day;
    let triggers = [
        (just_ahead(editing), "At a place"),
        (Trigger::Day(day), "On a day"),
        (Trigger::Night(day), "In a night"),
    ];
    let pinned = triggers.into_iter().map(|(usual, words)| {
        let is_on = is_pinned && std::mem::discriminant(&usual) == std::mem::discriminant(&pin.trigger);
        let panel = Panel::Pin(Pin { trigger: if is_on { pin.trigger } else { usual }, ..pin.clone() });
        Action::new(words, if is_pinned { Intent::revise(panel) } else { Intent::swap(panel) }).on(is_on)
    });
    let in_a_table =
        Intent::swap(Panel::Scene(SceneHome::Row { table: 0, row: None, weight: 1 }, pin.text.clone()));
    let in_a_table = can_move.then(|| Action::new("In a table", in_a_table).on(!is_pinned));
    Part::choice(Look::Segments, "When it springs", pinned.chain(in_a_table).collect())
}

pub fn pin(editing: Editing, pin: &Pin) -> Sheet {
    let Editing { app, voice, .. } = editing;
    let is_pinned = app.pins().iter().any(|other| other.id == pin.id);
    let (at, length) =
        (voice.units.number(app.really_at()), voice.units.distance(voice.world.route.length()));
    let place = parts![
        homes(editing, pin, true, !is_pinned && !app.tables().is_empty()),
        match pin.trigger {
            Trigger::Place(at) | Trigger::Stranded(at) =>
                app.distance_box(Field::Panel(PanelField::Distance), "Along the route", Some(at)).into(),
            Trigger::Day(day) | Trigger::Night(day) =>
                app.count_box(Field::Panel(PanelField::Day), "Day", day.into()).into(),
            other => Part::hint(&format!("It springs {}.", voice.trigger(other))),
        },
        Part::hint(&format!("The party is at {at} of {length}, on day {}.", voice.world.day)),
    ];
    let parts = parts![
        fields(editing, &pin.text, place, &|text| Panel::Pin(Pin { text, ..pin.clone() })),
        is_pinned.then(|| Part::link("Unpin", Intent::save(Edit::Unpin(pin.id)))),
    ];
    Sheet::new("Pin an event", parts)
        .main("Save", saving(editing, &pin.text, &|text| Edit::Pin(Pin { text, ..pin.clone() })))
}

pub fn scene(editing: Editing, home: SceneHome, text: &str) -> Option<Sheet> {
    let (app, panel) = (editing.app, |text| Panel::Scene(home, text));
    let SceneHome::Row { table, row, weight } = home else {
        let parts = fields(editing, text, Vec::new(), &panel);
        return Some(Sheet::new("Change the scene", parts).main("Save", saving(editing, text, &Edit::Scene)));
    };
    let tables = app.tables();
    let name = &tables.get(usize::from(table))?.name;
    let with_row = |text: Option<String>| {
        let mut tables = tables.clone();
        let rows = &mut tables[usize::from(table)].rows;
        let at = row.map_or(rows.len(), usize::from).min(rows.len());
        rows.splice(at..(at + 1).min(rows.len()), text.map(|text| (weight, text)));
        Edit::Tables(Arc::new(tables))
    };
    let others = options(&(0..tables.len() as u8).collect::<Vec<_>>(), &table, &|table| {
        Action::new(
            &tables[usize::from(table)].name,
            Intent::revise(Panel::Scene(SceneHome::Row { table, row, weight }, text.to_owned())),
        )
    });
    let Panel::Pin(blank) = new_pin(editing) else { return None };
    let place = parts![
        row.is_none().then(|| homes(editing, &Pin { text: text.to_owned(), ..blank }, false, true)),
        Part::grid(parts![
            row.is_none().then(|| Part::choice(Look::List, "Table", others)),
            app.count_box(field(SceneField::Weight), "Weight", weight.into()),
        ]),
    ];
    let remove = row.map(|_| Part::link("Remove", Intent::save(with_row(None))));
    let parts = parts![
        fields(editing, text, place, &panel),
        remove.and_then(|link| Part::group(Layout::Links, vec![link]))
    ];
    Some(
        Sheet::new(&format!("A scene for {name}"), parts)
            .main("Save", saving(editing, text, &|text| with_row(Some(text)))),
    )
}
