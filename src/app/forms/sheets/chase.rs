//! A quarry ahead, or a pursuer behind.

use super::{Editing, Sheet, revising};
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, BoxStyle, Look, Part};
use crate::app::{Chase, Field, Intent, Panel, PanelField};
use crate::journey::Audience;
use crate::rules::middle_earth::{ShiftPace, TRAVEL_A_DAY};
use crate::rules::{Detail, Distance, Edit, Minutes, Mode, Rival, Speed, Spoor, Trail};
use crate::wording::names;
use std::sync::Arc;

/// As things stand. Before the journey begins, the party is at 0 and nobody has moved.
fn under_way(Editing { app, voice, .. }: Editing) -> Option<Chase> {
    let (rival, gap) = match app.view() {
        Some(view) => {
            view.state().secrets.rival.clone().map(|rival| (rival.gap(voice.world, app.really_at()), rival))
        }
        None => {
            app.being_entered()?.setup.rival.clone().map(|rival| (Distance(rival.trail.at.0.abs()), rival))
        }
    }
    .map(|(gap, rival)| ((*rival).clone(), gap))?;
    Some(Chase { rival, gap, tells: app.view().is_none() && voice.world.spoor.is_some() })
}

/// The DM's way in, or what the players know.
pub fn entry(editing: Editing) -> Option<Part> {
    let voice = editing.voice;
    let known = voice.world.spoor.as_ref().map(|spoor| voice.spoor(spoor));
    if !voice.dm || editing.app.preferences.audience != Audience::Dm {
        return known.map(|known| Part::para(&format!("{known}.")));
    }
    let chase = under_way(editing);
    let detail = chase.as_ref().map_or_else(
        || "A quarry ahead, or a pursuer behind".to_owned(),
        |chase| voice.gap(&chase.rival, chase.gap),
    );
    let rival = Rival {
        name: String::new(),
        is_quarry: true,
        speed: Speed::mph(3),
        hours: Minutes::hours(8),
        pace: None,
        bonus: 3,
        scene: String::new(),
        trail: Trail::new(Distance::ZERO, Minutes::ZERO),
    };
    let chase = chase.unwrap_or(Chase { rival, gap: Distance::miles(6), tells: true });
    Some(Part::entry("Chase", &detail, Intent::open(Panel::Chase(Box::new(chase)))))
}

pub fn sheet(editing: Editing, chase: &Chase) -> Sheet {
    let Editing { app, voice, profile } = editing;
    let (world, field, mut rival) = (voice.world, Field::Panel, chase.rival.clone());
    let panel = |rival| Panel::Chase(Box::new(Chase { rival, ..chase.clone() }));
    rival.pace = (!profile.uses(Detail::Slowing)).then(|| rival.pace.unwrap_or((1, Mode::Foot)));
    if let Some((pace, mode)) = rival.pace {
        (rival.speed, rival.hours) =
            (ShiftPace::ALL[usize::from(pace.min(2))].speed(mode, &world.rules), TRAVEL_A_DAY);
    }
    let sides = options(&[true, false], &rival.is_quarry, &|is_quarry| {
        Action::new(
            if is_quarry { "A quarry ahead" } else { "A pursuer behind" },
            Intent::revise(panel(Rival { is_quarry, ..rival.clone() })),
        )
    });
    let going = match rival.pace {
        Some((pace, mode)) => vec![
            revising("Its pace", &[0, 1, 2], &pace, &|pace| {
                (
                    names::shift_pace(ShiftPace::ALL[usize::from(pace)]).to_owned(),
                    panel(Rival { pace: Some((pace, mode)), ..rival.clone() }),
                )
            }),
            revising("It travels", profile.modes, &mode, &|mode| {
                (names::mode(mode).to_owned(), panel(Rival { pace: Some((pace, mode)), ..rival.clone() }))
            }),
        ],
        None => parts![
            app.speed_box(field(PanelField::Speed), "Its speed", rival.speed),
            app.time_box(field(PanelField::Time), "Travel a day", rival.hours, Minutes::HOUR, Minutes::HOUR),
            (!rival.is_quarry).then(|| app.modifier_box(
                field(PanelField::Bonus),
                "Its bonus to track",
                Some(rival.bonus)
            )),
        ],
    };
    let old = under_way(editing);
    let known = world.spoor.as_ref().filter(|_| app.view().is_some()).map_or_else(
        || "Otherwise they learn it from the tracks".to_owned(),
        |spoor| format!("They know: {}", voice.spoor(spoor)),
    );
    let forgotten = world.spoor.as_ref().map(|_| Edit::Spoor(None));
    let parts = parts![
        Part::choice(Look::Segments, "The other party", sides),
        Part::grid(parts![
            app.words_box(field(PanelField::Name), "Name", &rival.name).or(usual_name(&rival)),
            app.distance_box(
                field(PanelField::Distance),
                if rival.is_quarry { "Its lead" } else { "The party’s lead" },
                Some(chase.gap)
            ),
            going,
        ]),
        Part::hint(&format!(
            "It covers up to {} a day, from sunrise.",
            voice.units.distance(rival.speed * rival.hours)
        )),
        Part::toggle(
            "Tell the players the gap",
            &known,
            chase.tells,
            Intent::revise(Panel::Chase(Box::new(Chase { tells: !chase.tells, ..chase.clone() })))
        ),
        app.text_box(field(PanelField::Text), BoxStyle::Lines, "Read aloud when they meet", &rival.scene)
            .or("A line, or a whole scene"),
        old.as_ref().map(|_| Part::link(
            "End the chase",
            Intent::Save(forgotten.clone().into_iter().chain([Edit::Rival(None)]).collect(), None)
        )),
    ];

    let (since, at) = (
        if app.view().is_some() { world.clock } else { Minutes::on_day(world.day, Minutes::ZERO) },
        app.really_at(),
    );
    let from = |party: Distance| if rival.is_quarry { party + chase.gap } else { party - chase.gap };
    if old.is_none_or(|old| {
        (old.gap, old.rival.is_quarry, old.rival.speed, old.rival.hours)
            != (chase.gap, rival.is_quarry, rival.speed, rival.hours)
    }) {
        rival.trail = Trail { at: from(at), since, ..rival.trail };
    }
    let seen = Trail::new(from(if app.view().is_some() { world.at } else { at }), since);
    rival.name = if rival.name.is_empty() { usual_name(&rival).to_owned() } else { rival.name };
    let told = match chase.tells {
        true => Some(Edit::Spoor(Some(Arc::new(Spoor { rival: rival.as_seen(seen), gap: chase.gap })))),
        false => forgotten.filter(|_| app.view().is_none()),
    };
    let save = match chase.gap == Distance::ZERO {
        true => Intent::Explain("The lead must be above 0.".to_owned()),
        false => Intent::Save(told.into_iter().chain([Edit::Rival(Some(Arc::new(rival)))]).collect(), None),
    };
    Sheet::new("Chase", parts).main("Save", save)
}

fn usual_name(rival: &Rival) -> &'static str {
    if rival.is_quarry { "The quarry" } else { "The pursuer" }
}
