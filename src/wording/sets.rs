//! Hands a question to the wording of the journey's rule set.

use super::reference::Topic;
use super::report::Telling;
use super::{Line, Voice, expanded, middle_earth};
use crate::rules::{Event, Game, Member, RuleSetId, State};

/// A number and what it counts, such as "19" and "rations".
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub value: String,
    pub label: String,
    pub is_secret: bool,
}

impl Figure {
    pub fn new(value: impl ToString, label: &str) -> Self {
        Self { value: value.to_string(), label: label.to_owned(), is_secret: false }
    }

    /// The first word of `label` is a noun in the singular: "night on the road".
    pub fn counted(value: u32, label: &str) -> Self {
        let (noun, rest) = label.split_at(label.find(' ').unwrap_or(label.len()));
        Self::new(value, &format!("{noun}{}{rest}", if value == 1 { "" } else { "s" }))
    }
}

pub(super) fn tell(telling: &mut Telling, event: &Event) {
    match event {
        Event::Table(change) => telling.change(change),
        Event::Secret(secret) => telling.secret(secret),
        Event::Expanded(event) => expanded::tell(telling, event),
        Event::MiddleEarth(event) => middle_earth::tell(telling, event),
    }
}

/// Gives a step that moved the journey on its title and its line to read aloud.
pub(super) fn conclude(telling: &mut Telling) {
    match (&telling.passage.before.game, &telling.passage.after.game) {
        (Game::Expanded(before), Game::Expanded(after)) => expanded::conclude(telling, before, after),
        (Game::MiddleEarth(before), Game::MiddleEarth(_)) => middle_earth::conclude(telling, before),
        _ => {}
    }
}

/// The figures that stay in sight throughout play.
pub fn figures(voice: Voice, state: &State) -> Vec<Figure> {
    let (world, units) = (voice.world, voice.units);
    let mut figures = vec![match world.route.open_ended || world.has_arrived() {
        true => Figure::new(units.number(world.at), &format!("{} so far", units.short())),
        false => Figure::new(units.number(world.route.end() - world.at), &format!("{} to go", units.short())),
    }];
    let truth = state.secrets.astray.map(|astray| match astray.position {
        truth if world.route.open_ended => truth.at,
        truth => world.route.end() - truth.at + truth.off_course,
    });
    figures.extend(
        truth.map(|miles| Figure { is_secret: true, ..Figure::new(units.number(miles), "in truth") }),
    );
    figures.extend(match &state.game {
        Game::Expanded(rules) => expanded::figures(voice, rules),
        Game::MiddleEarth(rules) => middle_earth::figures(voice, rules),
    });
    figures
}

/// What is wrong with the party just now, and what to do about it.
pub fn advice(voice: Voice, state: &State) -> Vec<Line> {
    let mut lines = Vec::from_iter(state.secrets.astray.map(|astray| voice.astray(astray).into()));
    lines.extend(match &state.game {
        Game::Expanded(rules) => expanded::advice(voice, rules),
        Game::MiddleEarth(rules) => middle_earth::advice(voice, rules),
    });
    lines
}

/// A member's state in a line, and their own exhaustion where the rule set has such a thing.
pub fn condition(voice: Voice, state: &State, member: &Member) -> (Line, Option<u8>) {
    match &state.game {
        Game::Expanded(_) => (expanded::condition(voice, member), Some(member.exhaustion)),
        Game::MiddleEarth(_) => (middle_earth::condition(member), None),
    }
}

/// The rules reference, with the table's own figures in it.
pub fn topics(voice: Voice, rule_set: RuleSetId) -> Vec<Topic> {
    let mut topics = match rule_set {
        RuleSetId::Expanded => expanded::topics(voice),
        RuleSetId::MiddleEarth => middle_earth::topics(voice),
    };
    topics.extend(super::reference::shared(voice, rule_set));
    topics
}
