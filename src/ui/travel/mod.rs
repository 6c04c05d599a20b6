//! The Travel tab: one screen a step, and one main button.

mod arrival;
mod away;
mod expanded;
mod forecast;
mod interruption;
mod middle_earth;
mod orders;
mod reminders;
mod rolls;
mod steps;

pub use expanded::chores;
pub use forecast::forecast_sheet;
pub use interruption::interrupt;
pub use orders::standing_orders;
pub use rolls::ruling;
pub use steps::{other_steps, suggest};

use super::parts::*;
use super::shell::Table;
use super::{journal, party};
use crate::journey::Preview;
use crate::rules::{Change, Command, Event, Game, Input, Refusal};
use crate::wording::{self, Report, story};
use std::rc::Rc;

/// A form as it stands, with what would come of it.
pub struct Filling<'a> {
    pub table: Table<'a>,
    pub input: &'a Input,
    /// Made with the DM's leave if need be, so that a form with one fault still shows its rolls.
    pub preview: Option<Preview>,
    pub refusal: Option<Refusal>,
}

/// What a step puts on screen, and the words on its main button.
pub struct Step {
    pub body: Vec<Node>,
    pub main: String,
}

impl<'a> Filling<'a> {
    pub fn of(table: Table<'a>) -> Option<Self> {
        let form = &table.model.form;
        let input = form.input.as_ref()?;
        let (preview, refusal) = match table.view.preview(input, &form.shown) {
            Ok(preview) => (Some(preview), None),
            Err(refusal) => (
                table.view.preview(&Input { allowed: true, ..input.clone() }, &form.shown).ok(),
                Some(refusal),
            ),
        };
        Some(Self { table, input, preview, refusal })
    }

    fn step(&self) -> Option<Step> {
        match (&self.table.view.state().game, &self.input.command) {
            (_, Command::Resume(aftermath)) => Some(interruption::step(self, aftermath)),
            (Game::Expanded(rules), Command::Expanded(command)) => expanded::step(self, rules, command),
            (Game::MiddleEarth(rules), Command::MiddleEarth(command)) => {
                middle_earth::step(self, rules, command)
            }
            _ => None,
        }
    }

    /// Why the form cannot be played, and the DM's way round it.
    pub fn objection(&self) -> Option<Node> {
        let allow = |model: &mut Model, on| model.change_form(&|input| input.allowed = on);
        let may_allow = self.table.view.is_dm()
            && (self.input.allowed || self.refusal.is_some_and(Refusal::can_be_allowed));
        let reason = self.refusal.map(|refusal| text("P", "bad", &self.table.voice.refusal(refusal)));
        (reason.is_some() || may_allow).then(|| {
            card(kids![
                reason,
                may_allow.then(|| toggle("Allow it anyway", "The DM’s ruling", self.input.allowed, allow))
            ])
        })
    }
}

pub fn screen(table: Table) -> Node {
    let Table { model, view, .. } = table;
    let centre = if view.state().is_over() { arrival::screen(table) } else { step_form(table) };
    let side = |class, inside: &dyn Fn() -> Vec<Node>| model.is_wide().then(|| div(class, inside()));
    div(
        "columns",
        kids![
            side("side stack", &|| kids![subheading("The party"), party::roster(table)]),
            centre,
            side("side stack", &|| kids![forecast::beside(table), journal::beside(table)]),
        ],
    )
}

/// The last move's report, and whether it has a screen of its own: travel does, and a rest tops the next form.
pub fn last_report(Table { view, voice, .. }: Table) -> Option<(Report, bool)> {
    let (steps, passage) = (view.last_move(), view.last_passage()?);
    if steps.len() > 1 {
        return Some((story::summary(view, steps, voice.units), true));
    }
    let walked = passage.step.events.iter().any(|event| matches!(event, Event::Table(Change::Walked { .. })));
    Some((
        wording::report(&passage, voice.units, view.is_dm()),
        walked && passage.after.world.interruption.is_none(),
    ))
}

fn step_form(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let (last, state) = (last_report(table), view.state());
    let is_shown = |report: &Report, own_screen: bool| {
        (!own_screen || !model.form.result_seen).then_some(report.changes.clone())
    };
    let said =
        last.as_ref().and_then(|(report, own_screen)| is_shown(report, *own_screen)).unwrap_or_default();
    let advice = notes(
        &wording::advice(voice, state).into_iter().filter(|line| !said.contains(line)).collect::<Vec<_>>(),
    );
    if let Some((report, true)) = last.as_ref().filter(|_| !model.form.result_seen) {
        let halted =
            model.form.halted.filter(|&halted| view.is_dm() || halted != crate::planner::Halted::Lost);
        let body = kids![
            reminders::previously(table),
            full_report(report),
            halted.map(|halted| card(kids![para(&voice.halted(halted))])),
            advice
        ];
        return frame(table, body, Some((steps::next_step_name(table), Rc::new(Model::go_on))));
    }
    let filling = Filling::of(table);
    let step = filling.as_ref().and_then(Filling::step);
    let is_sleep =
        filling.as_ref().is_some_and(|filling| expanded::shows_last_report(&filling.input.command, state));
    let topping = last
        .as_ref()
        .filter(|(_, own_screen)| !own_screen && !is_sleep)
        .map(|(report, _)| brief_report(model, "last", report));
    let (body, main) = match step {
        Some(Step { body, main }) => {
            (body, Some((main, Rc::new(|model: &mut Model| model.submit(None)) as Action)))
        }
        None => (
            kids![
                heading("What now?", None),
                model.form.halt.map(|halt| card(kids![para(&voice.halt(halt))])),
                steps::choices(table)
            ],
            None,
        ),
    };
    // In an interruption the DM needs the party's readiness first, and how it got there after.
    let place =
        |node| if state.world.interruption.is_some() || is_sleep { (None, node) } else { (node, None) };
    let ((above, below), (warnings_above, warnings_below)) = (place(topping), place(advice));
    let body = kids![
        reminders::previously(table),
        above,
        warnings_above,
        body,
        filling.and_then(|filling| filling.objection()),
        warnings_below,
        below,
        steps::links(table),
        reminders::backup(table),
    ];
    frame(table, body, main)
}

/// A step's screen, with Undo, the main button and Interrupt under it.
fn frame(Table { model, view, .. }: Table, body: Vec<Node>, main: Option<(String, Action)>) -> Node {
    let (words, submit) = main.unzip();
    let can_interrupt = view.state().world.interruption.is_none() || view.last_move_is_latest();
    let buttons = kids![
        Button::new("button", "Undo", Rc::new(Model::undo)).enabled(view.can_undo()).draw(),
        view.can_redo().then(|| icon_button(Icon::Redo, "Redo", Rc::new(Model::redo))),
        words.map_or_else(|| span("grow", ""), |words| main_button(&words)),
        Button::new("button", "Interrupt", opens(Panel::Interrupt(None))).enabled(can_interrupt).draw(),
    ];
    let error = model.error.as_deref().filter(|_| model.panels.is_empty());
    form("step", kids![div("stack", body), action_bar(error, buttons)], submit)
}
