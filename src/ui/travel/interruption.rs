//! Stopping a leg or a rest at some hour, and what the DM needs once it has stopped.

use super::{Filling, Step, expanded};
use crate::formats::typed;
use crate::rules::{Aftermath, Change, Event, Lookout, Minutes, Then, limits};
use crate::rules::{expanded::Event as Expanded, middle_earth::Event as MiddleEarth};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::units::{clock, plain};
use crate::wording::{Tone, alert};
use std::rc::Rc;

pub fn step(filling: &Filling, aftermath: &Aftermath) -> Step {
    let Table { model, view, voice } = filling.table;
    let (state, world) = (view.state(), voice.world);
    let (alert, stealth) = (state.alert(), model.form.stealth.filter(|_| view.is_dm()));
    let lookout = |lookout: &Lookout| {
        let tone = stealth
            .map_or(Tone::Plain, |stealth| if lookout.notices(stealth) { Tone::Good } else { Tone::Bad });
        let score = total(&lookout.perception.map_or_else(|| "–".to_owned(), plain), tone);
        roll_row(
            &voice.name(lookout.who),
            "".node(),
            kids![line("detail", &voice.lookout(lookout, stealth))],
            Some(score),
        )
    };
    let threat = Stepper { value: stealth.map(i32::from), range: 0..=limits::DC.into(), start: 12, key: 0 };
    let wounds = world.travellers().filter(|member| member.sheet.max_hit_points.is_some()).map(|member| {
        let who = member.id;
        let lost = aftermath.wounds.iter().find(|wound| wound.0 == who).map_or(0, |wound| wound.1);
        let wound = move |model: &mut Model, lost: Option<i32>| {
            model.change_aftermath(&|aftermath| {
                aftermath.wounds.retain(|wound| wound.0 != who);
                aftermath.wounds.extend(lost.filter(|&lost| lost > 0).map(|lost| (who, lost as u16)));
            });
        };
        let field = Stepper {
            value: Some(lost.into()),
            range: 0..=limits::HIT_POINTS.into(),
            start: 0,
            key: who.0.into(),
        };
        field.draw(model, &format!("Damage to {}", voice.name(who)), "", Rc::new(wound))
    });
    let words = |then| match (then, &state.game) {
        (Then::StopHere, crate::rules::Game::MiddleEarth(_)) => "End the shift",
        _ => alert::then(then, alert.resting),
    };
    let (options, choices): (Vec<_>, _) =
        (alert.choices.iter().map(|&then| (words(then), "")).collect(), alert.choices.clone());
    let pick = move |model: &mut Model, index: usize| {
        model.change_aftermath(&|aftermath| aftermath.then = choices[index])
    };
    let lose = |model: &mut Model, time| model.change_aftermath(&|aftermath| aftermath.lost_time = time);
    let event = world
        .interruption
        .as_ref()
        .map(|interruption| interruption.event.as_str())
        .filter(|event| !event.is_empty());
    let body = kids![
        heading(&format!("Interrupted at {}", clock(world.clock)), Some(span("soft", "Perception"))),
        event.map(|event| element("BLOCKQUOTE", "", kids![name("", event)])),
        rows(alert.lookouts.iter().map(lookout).collect()),
        view.is_dm().then(|| card(kids![
            threat.draw(
                model,
                "The threat’s Stealth",
                "",
                Rc::new(|model, stealth| model.form.stealth = stealth.map(|stealth| stealth as i16))
            ),
            live("", "status", kids![stealth.map(|stealth| phrase(&voice.verdict(&alert, stealth)))]),
        ])),
        notes(&voice.circumstances(state, &alert)),
        subheading("Afterwards"),
        card(kids![
            grid(kids![
                time_span(
                    model,
                    "Time lost",
                    aftermath.lost_time,
                    Minutes::ZERO..=limits::STEP_LENGTH,
                    Minutes(10),
                    Rc::new(lose)
                ),
                wounds.collect::<Vec<_>>()
            ]),
            toggle("There was a fight", "", aftermath.fought, |model, on| model
                .change_aftermath(&|aftermath| aftermath.fought = on)),
        ]),
        (options.len() > 1).then(|| segments(
            "segments",
            "What next",
            &options,
            alert.choices.iter().position(|&then| then == aftermath.then),
            Rc::new(pick)
        )),
        filling.roll_card(&|_| true, &|_| None),
    ];
    Step { body, main: words(aftermath.then).to_owned() }
}

/// The moment at which the leg or rest in `events` ends or stops.
fn end_of(mut now: Minutes, events: &[Event]) -> Option<Minutes> {
    events.iter().find_map(|event| match event {
        Event::Table(Change::Clock(time)) => {
            now = *time;
            None
        }
        Event::Table(Change::Interrupted(_))
        | Event::Expanded(Expanded::LegEnded { .. } | Expanded::RestEnded { .. })
        | Event::MiddleEarth(MiddleEarth::ShiftEnded | MiddleEarth::DayEnded { .. }) => Some(now),
        _ => None,
    })
}

/// A stretch of time that can be interrupted, and the way to do it.
#[derive(Clone, Copy)]
struct Stretch {
    title: &'static str,
    from: Minutes,
    to: Minutes,
    stop: fn(&mut Model, Minutes),
}

fn stretches(table: Table) -> Vec<Stretch> {
    let Table { model, view, voice } = table;
    let last = view.last_passage().filter(|_| view.last_move_is_latest()).and_then(|passage| {
        let from = passage.before.world.clock;
        Some(Stretch {
            title: "In what has just passed",
            from,
            to: end_of(from, &passage.step.events)?,
            stop: Model::interrupt_last,
        })
    });
    let on_result =
        !model.form.result_seen && super::last_report(table).is_some_and(|(_, own_screen)| own_screen);
    let coming =
        Filling::of(table).filter(|_| !on_result && voice.world.interruption.is_none()).and_then(|filling| {
            let (preview, from) = (filling.preview?, voice.world.clock);
            let coming = |from, to, stop| Stretch { title: "In what comes next", from, to, stop };
            match expanded::night_ahead(&preview.after).filter(|_| end_of(from, &preview.events).is_none()) {
                // The camp has to be made before its night can be broken.
                Some((from, to)) => Some(coming(from, to, |model: &mut Model, at| {
                    model.submit(None);
                    if model.error.is_none() {
                        model.submit(Some(at));
                    }
                })),
                None => {
                    Some(coming(from, end_of(from, &preview.events)?, |model, at| model.submit(Some(at))))
                }
            }
        });
    coming.into_iter().chain(last).filter(|stretch| stretch.to > stretch.from).collect()
}

pub fn interrupt(table: Table, typed_time: Option<Minutes>) -> Sheet {
    let stretches = stretches(table);
    let corrected = (!table.view.last_move_is_latest() && !table.view.last_move().is_empty())
        .then(|| hint("To interrupt what has just passed, first undo the changes and notes made since."));
    if stretches.is_empty() {
        return Sheet::new(
            "Interrupt",
            kids![corrected.unwrap_or_else(|| para(
                "Nothing is under way that could be interrupted. Set out on a leg or begin a rest first."
            ))],
        )
        .done();
    }
    let hours = |&Stretch { title, from, to, stop }: &Stretch| {
        let between = (from.whole_hours() + 1..=(to - Minutes(1)).whole_hours()).map(Minutes::hours);
        let moments = [from].into_iter().chain(between).chain([to]);
        chips(
            title,
            moments
                .map(|at| Button::new("chip", &clock(at), Rc::new(move |model| stop(model, at))).draw())
                .collect(),
        )
    };
    let accept = |model: &mut Model, text: &str| {
        let time = if text.trim().is_empty() { None } else { Some(typed::time_of_day(text)?) };
        on_panel!(model, Panel::Interrupt(typed) => *typed = time);
        Ok(())
    };
    let body = kids![
        hint("Pick the hour. The miles so far are banked, and the rolls stand."),
        stretches.iter().map(hours).collect::<Vec<_>>(),
        corrected,
        Field::new(
            "Or a time of your own",
            &typed_time.map(clock).unwrap_or_default(),
            "text",
            Rc::new(accept)
        )
        .or("09:40")
        .draw(table.model),
    ];
    Sheet::new("Interrupt", body).main("Stop at that time", move |model| {
        let within = |stretch: &Stretch| {
            Some((stretch.from + (typed_time? - stretch.from).time_of_day(), *stretch))
                .filter(|(at, _)| *at <= stretch.to)
        };
        match stretches.iter().find_map(within) {
            Some((at, stretch)) => (stretch.stop)(model, at),
            None => {
                model.error =
                    Some("Pick one of the hours above, or type a time that lies among them.".to_owned())
            }
        }
    })
}
