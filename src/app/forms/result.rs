//! The last move's result, and where on the Travel tab it stands.

use super::{Part, Telling, Viewing};
use crate::app::{Announcement, App, Draft};
use crate::planner::{Halt, Halted};
use crate::rules::{Change, Event, StepKind};
use crate::wording::{self, Line, Phrase, Report, scenes, story};
use std::sync::Arc;

/// The lines that a table display has room for, and the characters in each.
const MOST_NEWS: usize = 11;
const LINE_LENGTH: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Travel has one, unless dice or a bed come next.
    OwnScreen,
    /// It is the first thing on the next form, and its sums the last.
    Around,
    /// In a few lines, which leave room for a whole leg.
    Strip,
    Above,
    /// A run that something has stopped: its story leads into that, and its figures follow.
    Prelude,
    /// In an interruption the party's readiness comes first, and how it got there after.
    Below,
}

pub(super) struct LastMove {
    pub report: Arc<Report>,
    pub place: Place,
}

impl LastMove {
    pub fn of(Viewing { app, view, voice }: Viewing) -> Option<Self> {
        let (steps, passage) = (view.last_move(), view.last_passage()?);
        let (is_run, is_stopped) = (steps.len() > 1, voice.world.interruption.is_some());
        let has_walked =
            passage.step.events.iter().any(|event| matches!(event, Event::Table(Change::Walked { .. })));
        let place = match app.draft().ok().and_then(Draft::kind) {
            _ if is_run && is_stopped => Place::Prelude,
            None if app.draft() == Err(Halt::NoHeading) && !is_run => Place::Strip,
            _ if is_run => Place::OwnScreen,
            Some(StepKind::Resume) if passage.step.kind() == Some(StepKind::Scene) && !has_walked => {
                Place::Above
            }
            _ if is_stopped => Place::Below,
            Some(StepKind::GoOn | StepKind::Search | StepKind::Night) if has_walked => Place::Around,
            _ if has_walked => Place::OwnScreen,
            Some(StepKind::Travel) => Place::Strip,
            _ => Place::Above,
        };
        let report = if is_run {
            story::summary(view, steps, voice.units)
        } else {
            wording::report(&passage, voice.units, view.is_dm())
        };
        Some(Self { report: Arc::new(report), place })
    }

    pub fn told(&self, telling: Telling) -> Part {
        Part::Report(self.report.clone(), telling)
    }

    /// Whether it has the screen to itself just now.
    pub fn fills_the_screen(&self, app: &App) -> bool {
        self.place == Place::OwnScreen && !app.desk.result_seen
    }

    /// What it puts before the next form, and after it.
    pub fn beside_a_form(&self) -> [Option<Part>; 2] {
        let Report { aloud, rows, changes, sheets, .. } = &*self.report;
        let [before, after] = match self.place {
            _ if aloud.is_empty()
                && rows.is_empty()
                && changes.is_empty()
                && sheets.is_empty()
                && self.place == Place::Above =>
            {
                [None, None]
            }
            Place::Prelude => {
                let figures = Arc::new(Report { aloud: String::new(), ..(*self.report).clone() });
                return [Some(Part::para(aloud)), Some(Part::Report(figures, Telling::Brief))];
            }
            Place::OwnScreen => [None, None],
            Place::Around => [Some(Telling::Opening), Some(Telling::Sums)],
            Place::Strip => [Some(Telling::Strip), None],
            Place::Above => [Some(Telling::Brief), None],
            Place::Below => [None, Some(Telling::Brief)],
        };
        [before, after].map(|telling| telling.map(|telling| self.told(telling)))
    }
}

/// The scene that is open, as it is told to the table.
fn open_scene(Viewing { view, voice, .. }: Viewing) -> Option<Report> {
    let (showing, scene) = view.state().scene()?;
    let choice = |approach| match scenes::approach(approach, showing, &scene) {
        (_, detail) if detail.is_empty() => None,
        (words, detail) => Some(Phrase::plain(format!("{words} ({detail})")).into()),
    };
    let circumstances = showing.circumstances.iter().map(|one| voice.circumstance(one));
    Some(Report {
        title: scenes::title(&scene).to_owned(),
        aloud: voice.about_member(&scene.read, showing.star),
        changes: circumstances.chain(showing.approaches(&scene).into_iter().filter_map(choice)).collect(),
        ..Report::default()
    })
}

/// What the table display shows: the last move, and all that has been said and corrected since.
pub fn news(viewing: Viewing) -> Report {
    let Viewing { app, view, voice } = viewing;
    if let Some(scene) = open_scene(viewing) {
        return scene;
    }
    let ready = || Report { title: "Ready to set out".to_owned(), ..Report::default() };
    let mut news = LastMove::of(viewing).map_or_else(ready, |last| Arc::unwrap_or_clone(last.report));
    let halted =
        app.desk.halted.filter(|halted| !matches!(halted, Halted::Lost | Halted::Event | Halted::Done));
    news.changes.extend(halted.map(|halted| Phrase::plain(voice.halted(halted)).into()));
    for passage in view.since_last_move() {
        if passage.before.world.at != passage.after.world.at {
            news = Report { title: voice.place(), ..Report::default() };
        }
        news.changes.extend(wording::report(&passage, voice.units, false).changes);
    }
    let height = |line: &Line| line.text().chars().count().div_ceil(LINE_LENGTH);
    while news.changes.len() > 1
        && news.changes.iter().chain(&news.sheets).map(height).sum::<usize>() > MOST_NEWS
    {
        news.changes.remove(0);
    }
    if view.state().is_over() {
        news.title = format!("Arrived at {}", voice.destination());
    }
    news
}

/// What a screen reader is told of the last thing done.
pub fn announcement(app: &App) -> Option<String> {
    if app.announcement? == Announcement::Undone {
        return Some("Undone.".to_owned());
    }
    let view = app.view()?;
    let last = || Some(wording::report(&view.last_passage()?, app.preferences.units, view.is_dm()));
    let told = app.viewing(open_scene)?.or_else(last)?;
    Some(format!("{}. {}", told.title, told.aloud))
}
