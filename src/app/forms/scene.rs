//! A scene as it is played: the watch, what is read aloud, the choice and its dice.

use super::filling::Filling;
use super::part::{options, parts};
use super::sets::StepBody;
use super::{Action, Emphasis, Layout, Look, Part, Viewing};
use crate::app::{Intent, Panel, Pick, SceneHome};
use crate::rules::scenes::{Answer, Approach, Choice, Consequence, Outcome, Rollers, Scene, Showing};
use crate::rules::{Change, Detail, Edit, Event, MemberId, Roll, Task, Thrown};
use crate::wording::units::clock;
use crate::wording::{Line, Phrase, scenes as words};

pub fn watch(filling: &Filling) -> StepBody {
    let world = filling.viewing.voice.world;
    let event = world.interruption.as_ref().map(|stop| &stop.event).filter(|event| !event.is_empty());
    let parts = parts![
        Part::heading(&format!("Something comes at {}", clock(world.clock)), None),
        event.map(|event| Part::text(Emphasis::Quote, event)),
        filling.all_rolls(),
    ];
    StepBody { parts, main: "Roll the watch".to_owned() }
}

/// What the DM can do about a scene, or a plain line, that has sprung.
pub fn links(Viewing { view, .. }: Viewing) -> Vec<Part> {
    let Some(drawn) = &view.state().secrets.scene else { return Vec::new() };
    // No other scene would hold the party that was chased.
    let mut ends_a_chase = false;
    view.each_event(view.last_move(), &mut |event| {
        ends_a_chase |= matches!(event, Event::Table(Change::Met(..)))
    });
    parts![
        (!ends_a_chase).then(|| Part::link("Another scene", Intent::correct(Edit::AnotherScene))),
        view.state().scene().map(|_| Part::link("Skip", Intent::PickAndPlay(Pick::Approach(Approach::Skip)))),
        Part::link("Change", Intent::open(Panel::Scene(SceneHome::Open, drawn.whole()))),
    ]
}

pub fn form(filling: &Filling, answer: &Answer) -> Option<StepBody> {
    let Viewing { view, voice, .. } = filling.viewing;
    let (showing, scene) = view.state().scene()?;
    let approaches = options(&showing.approaches(&scene), &answer.approach, &|approach| {
        let (label, detail) = words::approach(approach, showing, &scene);
        Action::pick(&label, Pick::Approach(approach)).detail(&detail)
    });
    let choice =
        if let Approach::Choice(nth) = answer.approach { scene.choices.get(usize::from(nth)) } else { None };
    let rolls = filling.rolls().filter(|roll| roll.check.key.task == Task::Scene);
    let mut rollers =
        filling.rolls().filter(|roll| roll.check.key.task == Task::Scene).map(|roll| roll.check.key.who);
    let only = rollers.next().filter(|_| rollers.next().is_none());
    let [note, outcomes] = for_the_dm(filling.viewing, showing, &scene, choice, only).unwrap_or_default();
    let kind = view.is_dm().then(|| Phrase::secret(words::kind(scene.kind)).about("scenes"));
    let parts = parts![
        Part::heading(words::title(&scene), kind),
        Part::text(Emphasis::Quote, &voice.about_member(&scene.read, showing.star)),
        Part::lines(
            Layout::Asides,
            showing.circumstances.iter().map(|one| voice.circumstance(one)).collect()
        ),
        note,
        (approaches.len() > 1).then(|| Part::choice(Look::WordySegments, "What the party does", approaches)),
        Part::rows(rolls.map(|roll| row(filling, showing, choice, roll)).collect()),
        outcomes,
        filling.roll_card(&|key| key.task != Task::Scene, &|_| None),
    ];
    Some(StepBody { parts, main: words::approach(answer.approach, showing, &scene).0 })
}

/// The note, and all that the choice can lead to.
fn for_the_dm(
    Viewing { view, voice, .. }: Viewing,
    showing: &Showing,
    scene: &Scene,
    choice: Option<&Choice>,
    only_roller: Option<MemberId>,
) -> Option<[Option<Part>; 2]> {
    let drawn = view.state().secrets.scene.as_ref()?;
    let counts_rations = view.state().game.id().profile().uses(Detail::Supplies);
    let name = only_roller.map_or_else(|| "Someone".to_owned(), |who| voice.name(who));
    let is_each = only_roller.is_none()
        && choice.and_then(|choice| choice.test).is_some_and(|test| test.rollers == Rollers::Everyone);
    let outcome = |label: &str, outcome: &Outcome| {
        let consequences =
            Consequence::all_in(&outcome.consequences, voice.world, view.state().game.id().profile());
        let mut line =
            Line::from(Phrase::plain(format!("{label}: {}", outcome.words.replace(Scene::NAME, &name))));
        for consequence in &consequences {
            line.add(match consequence {
                Consequence::Rations(1..) if !counts_rations => Phrase::good("the day’s food"),
                Consequence::Rations(_) if !counts_rations => Phrase::bad("no food today"),
                Consequence::Rations(_) | Consequence::Gallons(_) | Consequence::KitUses(_) if is_each => {
                    let phrase = voice.consequence(consequence);
                    Phrase { text: phrase.text + " for each of them", ..phrase }
                }
                _ => voice.consequence(consequence),
            });
        }
        (!outcome.words.is_empty() || !consequences.is_empty()).then_some(line)
    };
    let threat = scene
        .threat()
        .map(|threat| format!(" Stealth {}, passive Perception {}.", threat.stealth, threat.perception));
    let note = voice.about_member(&scene.note, showing.star) + &threat.unwrap_or_default();
    let lines = [
        (!note.is_empty()).then(|| Phrase::secret(format!("For the DM. {}", note.trim())).into()),
        voice.siege(drawn).map(Line::from),
        choice.and_then(|choice| {
            outcome(if choice.test.is_some() { "Success" } else { "Then" }, &choice.success)
        }),
        choice.filter(|choice| choice.test.is_some()).and_then(|choice| outcome("Failure", &choice.failure)),
    ];
    Some(
        [&lines[..2], &lines[2..]]
            .map(|lines| Part::lines(Layout::ForTheDm, lines.iter().flatten().cloned().collect())),
    )
}

fn row(filling: &Filling, showing: &Showing, choice: Option<&Choice>, roll: &Roll) -> Part {
    let (voice, who) = (filling.viewing.voice, roll.check.key.who);
    let mut detail = filling.explain(roll, None);
    if roll.check.dc.is_some() && roll.thrown != Thrown::Pending {
        detail.add(if roll.grade.fails() { Phrase::bad("fails") } else { Phrase::good("succeeds") });
    }
    let is_a_volunteer =
        choice.and_then(|choice| choice.test).is_some_and(|test| test.rollers == Rollers::One);
    let people: Vec<MemberId> = filling
        .viewing
        .view
        .state()
        .alert()
        .lookouts
        .iter()
        .map(|lookout| lookout.who)
        .filter(|&who| voice.world.person(who).is_ok())
        .collect();
    if !is_a_volunteer || showing.alone().is_some() {
        return filling.row(voice.name(who), None, detail, Vec::new(), Some(roll));
    }
    let people = options(&people, &who, &|who| Action::pick(&voice.name(who), Pick::Volunteer(who)));
    filling.row(
        "Volunteer".to_owned(),
        Some(Part::choice(Look::Inline, "Who volunteers", people)),
        detail,
        Vec::new(),
        Some(roll),
    )
}
