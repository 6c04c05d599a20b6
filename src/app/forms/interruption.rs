//! Stopping a leg or a rest at some hour, and what the DM needs once it has stopped.

use super::filling::Filling;
use super::part::{options, parts};
use super::result::LastMove;
use super::sets::StepBody;
use super::{Action, Emphasis, Layout, Look, Part, RollEnd, RollRow, Sheet, Viewing};
use crate::app::{Field, Intent, PanelField, Pick, Stretch};
use crate::rules::{Aftermath, Change, Event, Lookout, Milestone, Minutes, StepKind};
use crate::wording::units::{clock, plain};
use crate::wording::{Line, Phrase, Tone, alert};
use std::sync::Arc;

pub fn form(filling: &Filling, aftermath: &Aftermath) -> StepBody {
    let Viewing { app, view, voice } = filling.viewing;
    let (state, world) = (view.state(), voice.world);
    let (alert, stealth) = (state.alert(), aftermath.stealth.filter(|_| view.is_dm()));
    let lookout = |lookout: &Lookout| {
        let tone = stealth
            .map_or(Tone::Plain, |stealth| if lookout.notices(stealth) { Tone::Good } else { Tone::Bad });
        let end = RollEnd::Score(Phrase::new(tone, lookout.perception.map_or_else(|| "–".to_owned(), plain)));
        let detail = voice.lookout(lookout, stealth);
        Part::Roll(Arc::new(RollRow { detail, end, ..RollRow::of(voice.name(lookout.who), lookout.who) }))
    };
    let wounds = world.travellers().filter(|member| member.sheet.max_hit_points.is_some()).map(|member| {
        let lost = aftermath.wounds.iter().find(|wound| wound.0 == member.id).map_or(0, |wound| wound.1);
        app.count_box(Field::Wound(member.id), &format!("Damage to {}", voice.name(member.id)), lost.into())
            .into()
    });
    let words = |then| alert::then(state.game.id(), then, alert.resting);
    let what_next =
        options(&alert.choices, &aftermath.then, &|then| Action::pick(words(then), Pick::Then(then)));
    let what_next = (what_next.len() > 1).then(|| Part::choice(Look::Segments, "What next", what_next));
    let is_a_fight = world.interruption.as_ref().and_then(|interruption| interruption.is_a_fight);
    let main = words(aftermath.then).to_owned();
    if is_a_fight == Some(false) {
        return StepBody { parts: parts![what_next, filling.all_rolls()], main };
    }
    let threat = view.last_passage().and_then(|last| last.before.secrets.scene.as_ref()?.scene().threat());
    let threat = threat.map(|threat| {
        Part::hint(&format!(
            "The scene gave it Stealth {} and passive Perception {}.",
            threat.stealth, threat.perception
        ))
    });
    let event =
        world.interruption.as_ref().map(|interruption| &interruption.event).filter(|event| !event.is_empty());
    let parts = parts![
        Part::heading(
            &format!(
                "{} at {}",
                if is_a_fight.is_some() { "A fight" } else { "Interrupted" },
                clock(world.clock)
            ),
            Some(Phrase::plain("Perception"))
        ),
        event.map(|event| Part::text(Emphasis::Quote, event)),
        Part::rows(alert.lookouts.iter().map(lookout).collect()),
        view.is_dm().then(|| Part::card(parts![
            app.number_box(Field::ThreatStealth, "The threat’s Stealth", stealth.map(i32::from), 12),
            threat,
            Part::Text(
                Emphasis::Status,
                Line(Vec::from_iter(stealth.map(|stealth| voice.verdict(&alert, stealth))))
            ),
        ])),
        Part::lines(Layout::Notes, voice.circumstances(state, &alert)),
        Part::subheading("Afterwards"),
        Part::card(parts![
            Part::grid(parts![
                app.time_box(Field::TimeLost, "Time lost", aftermath.lost_time, Minutes(10), Minutes::ZERO),
                wounds.collect::<Vec<Part>>(),
            ]),
            is_a_fight.is_none().then(|| Part::toggle(
                "There was a fight",
                "",
                aftermath.fought,
                Intent::Pick(Pick::Fought(!aftermath.fought))
            )),
        ]),
        what_next,
        filling.all_rolls(),
    ];
    StepBody { parts, main }
}

/// The moment at which the leg or rest in `events` ends or stops.
fn end_of(mut now: Minutes, events: &[Event]) -> Option<Minutes> {
    events.iter().find_map(|event| {
        if let Event::Table(Change::Clock(time)) = event {
            now = *time;
        }
        (event.milestone() == Some(Milestone::StretchEnded)).then_some(now)
    })
}

/// The stretches of time that can be interrupted, each with its start and its end.
fn stretches(viewing: Viewing) -> Vec<(Stretch, Minutes, Minutes)> {
    let Viewing { app, view, voice } = viewing;
    let last = view.last_passage().filter(|_| view.last_move_is_latest()).and_then(|passage| {
        let from = passage.before.world.clock;
        passage.step.kind().filter(|&kind| kind != StepKind::Scene)?;
        Some((Stretch::JustPassed, from, end_of(from, &passage.step.events)?))
    });
    let on_result = LastMove::of(viewing).is_some_and(|last| last.fills_the_screen(app));
    let filling = Filling::of(viewing).filter(|_| !on_result && voice.world.interruption.is_none());
    let coming = filling.and_then(|filling| filling.preview).and_then(|preview| {
        let from = voice.world.clock;
        let night =
            || Some((Stretch::ComingNight, preview.after.world.clock, preview.after.game.night_ends()?));
        end_of(from, &preview.events).map(|to| (Stretch::Coming, from, to)).or_else(night)
    });
    coming.into_iter().chain(last).filter(|(_, from, to)| to > from).collect()
}

pub fn sheet(viewing: Viewing, typed_time: Option<Minutes>) -> Sheet {
    let (view, stretches) = (viewing.view, stretches(viewing));
    let corrected = (!view.last_move_is_latest() && !view.last_move().is_empty()).then(|| {
        Part::hint("To interrupt what has just passed, first undo the changes and notes made since.")
    });
    if stretches.is_empty() {
        let nothing = || {
            Part::para(
                "Nothing is under way that could be interrupted. Set out on a leg or begin a rest first.",
            )
        };
        return Sheet::new("Interrupt", vec![corrected.unwrap_or_else(nothing)]).done();
    }
    let hours = |&(stretch, from, to): &(Stretch, Minutes, Minutes)| {
        let between = (from.whole_hours() + 1..=(to - Minutes(1)).whole_hours()).map(Minutes::hours);
        let moments = [from].into_iter().chain(between).chain([to]);
        let title =
            if stretch == Stretch::JustPassed { "In what has just passed" } else { "In what comes next" };
        Part::choice(
            Look::Buttons,
            title,
            moments.map(|at| Action::new(&clock(at), Intent::Interrupt(stretch, at))).collect(),
        )
    };
    let own_time = typed_time.map(clock).unwrap_or_default();
    let parts = parts![
        Part::hint("Pick the hour. The miles so far are banked, and the rolls stand."),
        stretches.iter().map(hours).collect::<Vec<_>>(),
        corrected,
        viewing.app.words_box(Field::Panel(PanelField::Time), "Or a time of your own", &own_time).or("09:40"),
    ];
    let within = stretches.iter().find_map(|&(stretch, from, to)| {
        let at = from + (typed_time? - from).time_of_day();
        (at <= to).then_some(Intent::Interrupt(stretch, at))
    });
    let outside =
        || Intent::Explain("Pick one of the hours above, or type a time that lies among them.".to_owned());
    Sheet::new("Interrupt", parts).main("Stop at that time", within.unwrap_or_else(outside))
}
