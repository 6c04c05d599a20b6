//! The DM's side of the route: the party's whereabouts, its scenes, and notes.

use super::{Editing, Sheet, scene, style, tables};
use crate::app::forms::part::parts;
use crate::app::forms::{BoxStyle, Layout, Part, Viewing};
use crate::app::{App, Field, Intent, Panel, PanelField, Whereabouts};
use crate::rules::{Detail, Distance, Edit, Pin, Refusal, Trigger};
use crate::wording::refusal::limit;
use crate::wording::scenes;
use crate::wording::units::clock;

const TEXT: Field = Field::Panel(PanelField::Text);

fn as_things_stand(Viewing { view, voice, .. }: Viewing) -> Whereabouts {
    let secrets = &view.state().secrets;
    let position = secrets.position(voice.world);
    Whereabouts {
        at: position.at,
        off_course: position.off_course,
        lost: secrets.is_lost(),
        clock: voice.world.clock,
        day: None,
    }
}

pub fn adjust(viewing: Viewing) -> Panel {
    Panel::Adjust(as_things_stand(viewing))
}

/// The pinned scenes and the tables.
pub(in crate::app::forms) fn own_scenes(editing: Editing) -> Vec<Part> {
    let Editing { app, voice, .. } = editing;
    let is_over = app.view().is_some_and(|view| view.state().is_over());
    let pin = |pin: &Pin| {
        let when = voice.trigger(pin.trigger) + if is_over { " · never sprang" } else { "" };
        let trigger =
            if let Trigger::Stranded(place) = pin.trigger { Trigger::Place(place) } else { pin.trigger };
        Part::entry(scenes::name(&pin.text), &when, Intent::open(Panel::Pin(Pin { trigger, ..pin.clone() })))
    };
    parts![
        Part::rows(app.pins().iter().map(pin).collect()),
        Part::group(
            Layout::Buttons,
            vec![Part::button("Pin an event", Intent::open(scene::new_pin(editing)))]
        ),
        tables::list(editing),
    ]
}

/// The DM's part of the Route tab; nothing for the players.
pub fn events(viewing: Viewing) -> Vec<Part> {
    let Viewing { view, voice, .. } = viewing;
    let truth = view.state().hidden_truth();
    let buttons = parts![
        Part::button("Adjust place and time", Intent::open(adjust(viewing))),
        (truth.is_some() || view.state().secrets.adrift.is_some() || view.state().secrets.map_error > 0)
            .then(|| Part::button("Reveal the truth", Intent::correct(Edit::Reveal))),
    ];
    parts![
        voice.known_astray().map(|known| Part::card(vec![Part::line(known)])),
        view.is_dm().then(|| {
            parts![
                Part::subheading("For the DM"),
                truth.map(|astray| Part::card(vec![Part::line(voice.astray(astray))])),
                Part::group(Layout::Buttons, buttons),
                super::rulings::kept(voice, &|_| true),
                Part::subheading("Scenes and events"),
                style::style(viewing.into()),
                own_scenes(viewing.into()),
            ]
        })
    ]
}

pub fn whereabouts(viewing: Viewing, entered: Whereabouts) -> Sheet {
    let (app, before, field) = (viewing.app, as_things_stand(viewing), Field::Panel);
    let can_stray = viewing.view.state().game.id().profile().uses(Detail::Straying)
        && !viewing.voice.world.route.is_a_hexcrawl;
    let parts = parts![
        Part::grid(parts![
            app.distance_box(field(PanelField::Distance), "Along the route", Some(entered.at)),
            app.words_box(field(PanelField::Time), "Time", &clock(entered.clock)),
            (!viewing.view.state().game.is_under_way()).then(|| app.words_box(
                field(PanelField::Day),
                "Day",
                &entered.day.unwrap_or(viewing.voice.world.day).to_string()
            )),
            can_stray.then(|| app.distance_box(
                field(PanelField::OffCourse),
                "Off course",
                Some(entered.off_course)
            )),
        ]),
        can_stray.then(|| Part::toggle(
            "Lost",
            "",
            entered.lost,
            Intent::revise(Panel::Adjust(Whereabouts { lost: !entered.lost, ..entered }))
        )),
        Part::hint(
            "The players learn of a new place or time, but not of being lost or off course. Exhaustion and supplies are under Party."
        ),
    ];
    let (moved, strayed) =
        (entered.at != before.at, (entered.off_course, entered.lost) != (before.off_course, before.lost));
    let is_astray = entered.lost || entered.off_course > Distance::ZERO;
    let edits = [
        (entered.clock != before.clock).then_some(Edit::Clock(entered.clock)),
        entered.day.filter(|&day| day != viewing.voice.world.day).map(Edit::Day),
        moved.then_some(Edit::Place(entered.at)),
        (strayed || moved && is_astray).then_some(Edit::Stray(entered.off_course, entered.lost)),
    ];
    Sheet::new("Adjust place and time", parts)
        .main("Save", Intent::Save(edits.into_iter().flatten().collect(), None))
}

pub fn note(app: &App, text: &str, is_secret: bool) -> Sheet {
    let parts = parts![
        app.text_box(TEXT, BoxStyle::Lines, "Note", text),
        app.is_dm().then(|| Part::toggle(
            "For the DM alone",
            "",
            is_secret,
            Intent::revise(Panel::Note(text.to_owned(), !is_secret))
        )),
    ];
    let save = match text.trim().to_owned() {
        text if text.is_empty() => Intent::Explain(limit(Refusal::Nameless, app.preferences.units)),
        text => Intent::save(if is_secret { Edit::SecretNote(text) } else { Edit::Note(text) }),
    };
    Sheet::new("Add a note", parts).main("Save", save)
}
