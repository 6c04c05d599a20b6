//! What the DM sees of the seats.

use super::{pick_of, with_places};
use crate::app::forms::part::parts;
use crate::app::forms::{Action, BoxStyle, Emphasis, Layout, Part, Sheet, StepForm, Telling, controls};
use crate::app::seats::envelope::Key;
use crate::app::seats::host::Host;
use crate::app::seats::message::Place;
use crate::app::{App, Field, Intent, Panel, PanelField, Seating};
use crate::wording::Voice;

pub fn step_form(host: &Host, mut form: StepForm) -> StepForm {
    let places: Vec<Place> =
        host.company().into_iter().map(|found| found.1).filter(|place| !place.members.is_empty()).collect();
    let (there, ready) = (places.iter().filter(|place| place.is_there), |place: &&Place| place.is_ready);
    let is_a_result = form.main.as_ref().is_some_and(|main| main.intent == Some(Intent::ReadOn))
        || matches!(form.parts.first(), Some(Part::Report(_, Telling::Full)));
    let words = match there.clone().count() {
        all if all == 0 || is_a_result => "Seats".to_owned(),
        all => format!("{} of {all} ready", there.filter(ready).count()),
    };
    if !places.is_empty() {
        form.parts = form.parts.iter().map(|part| with_places(part, &places)).collect();
    }
    let is_passed_over =
        |option: &&Action| !option.is_on && pick_of(option).is_some_and(|pick| host.outvoted() == Some(pick));
    let passed_over = controls(&form.parts).0.into_iter().find(is_passed_over);
    let words_on_it =
        passed_over.map(|option| format!("The vote is for {}, which is not picked.", option.words));
    // The link is always in view, and the sentence may not be.
    let words = if words_on_it.is_some() { "Vote not followed" } else { &words };
    // Last, so that nothing moves under the DM's finger.
    form.parts.extend(words_on_it.map(|words| Part::text(Emphasis::Status, &words)));
    let link = Part::link(words, Intent::open(Panel::Seats));
    match form.parts.iter_mut().find(|part| matches!(part, Part::Group(Layout::Onward, _))) {
        Some(Part::Group(_, links)) => *links = links.iter().cloned().chain([link]).collect(),
        _ => form.parts.extend(Part::group(Layout::Onward, vec![link])),
    }
    form
}

fn seat(app: &App, voice: Voice, (key, place, is_display): (Key, Place, bool)) -> Option<Part> {
    let name = match &place.members[..] {
        [] if is_display => "A table display".to_owned(),
        [] => "Picking a character".to_owned(),
        members => voice.names(members),
    };
    let badge = if !place.is_there {
        "away"
    } else if place.is_ready {
        "ready"
    } else {
        "here"
    };
    let tell = |&who| {
        Part::link(&format!("Tell {}", voice.name(who)), Intent::open(Panel::Whisper(who, String::new())))
    };
    let free = if place.members.is_empty() {
        "Remove this device".to_owned()
    } else {
        format!("Free {name}’s seat")
    };
    let links = parts![
        place.members.iter().map(tell).collect::<Vec<_>>(),
        Part::link(&free, Intent::Seats(Seating::Free(key)))
    ];
    Part::group(
        Layout::Item,
        parts![Part::Title(name, Some(badge)), Part::group(Layout::Links, links).filter(|_| app.is_dm())],
    )
}

pub fn sheet(app: &App, host: &Host) -> Option<Sheet> {
    let (world, is_locked) = (app.world()?, host.kept.is_locked);
    let voice = app.voice(&world);
    if let Some(Panel::Whisper(who, text)) = app.panel() {
        let parts = parts![
            app.text_box(Field::Panel(PanelField::Text), BoxStyle::Lines, "What only they notice", text),
            Part::hint("It goes to their phone alone, and into your journal."),
        ];
        return Some(
            Sheet::new(&format!("Tell {}", voice.name(*who)), parts)
                .main("Send", Intent::Seats(Seating::Tell(*who, text.clone()))),
        );
    }
    let seats = Part::rows(host.company().into_iter().filter_map(|found| seat(app, voice, found)).collect());
    let ending = vec![
        Part::para("Every seat is closed, and the link stops working. The journey stays as it is."),
        Part::button("End it", Intent::Seats(Seating::End)),
    ];
    let parts = parts![
        Part::hint(
            "Each player scans this, and picks their character. A TV or tablet joins by the same link. You play for anyone without a phone."
        ),
        app.link.clone().map(Part::SharedLink),
        Part::text(Emphasis::Status, host.worry().unwrap_or_default()),
        seats,
        app.is_dm().then(|| parts![
            Part::card(vec![Part::toggle(
                "Lock the table",
                "Nobody new can join or take a character",
                is_locked,
                Intent::Seats(Seating::Lock(!is_locked))
            )]),
            Part::fold("End the table", ending),
        ]),
    ];
    Some(Sheet::new("Seats", parts).done())
}
