//! What the wording asks of a rule set.

use super::reference::Topic;
use super::report::Reporter;
use super::{Gauge, Line, Phrase, Voice};
use crate::rules::{
    Directions, Event, Member, Roll, RuleSet, RuleSetId, State, Trigger, with_rule_set, with_rules,
};

pub(super) trait Wording: RuleSet {
    const NAME: &str;
    const BLURB: &str;
    /// Slowest first.
    const PACES: [&str; 3];
    /// The choice, after an interruption on the way, to go no further.
    const STOP_HERE: &str;

    /// Adds what one of the rule set's own events has to say.
    fn tell(reporter: &mut Reporter, event: &Self::Event);

    /// What a roll earned, from the number that the engine wrote down.
    fn earned(_voice: Voice, _roll: &Roll, _earned: i16) -> Option<Phrase> {
        None
    }

    /// How the rule set's own counts have changed from `self`, over many steps.
    fn changes(&self, _after: &Self) -> Vec<Phrase> {
        Vec::new()
    }

    /// Gives a step that moved the journey on from `self` its title, and its line to read aloud.
    fn conclude(&self, reporter: &mut Reporter, after: &Self);

    fn gauges(&self, voice: Voice) -> Vec<Gauge>;

    fn advice(&self, voice: Voice) -> Vec<Line>;

    /// See [`condition`].
    fn condition(&self, voice: Voice, member: &Member) -> (Line, Option<u8>);

    /// What the party's tiredness does in a fight.
    fn in_a_fight(&self, voice: Voice) -> Vec<Phrase>;

    /// See [`map`].
    fn map(&self, _voice: Voice, _state: &State) -> Option<(String, Option<Directions>)> {
        None
    }

    fn topics(voice: Voice) -> Vec<Topic>;
}

pub(super) fn tell(reporter: &mut Reporter, event: &Event) {
    match event {
        Event::Table(change) => reporter.change(change),
        Event::Secret(secret) => reporter.secret(secret),
        own => with_rule_set!(reporter.passage.before.game.id(), Set => {
            Set::own_event(own).into_iter().for_each(|event| Set::tell(reporter, event));
        }),
    }
}

pub(super) fn earned(reporter: &Reporter, roll: &Roll, earned: i16) -> Option<Phrase> {
    with_rule_set!(reporter.passage.before.game.id(), Set => Set::earned(reporter.voice, roll, earned))
}

pub(super) fn changes(before: &State, after: &State) -> Vec<Phrase> {
    with_rule_set!(before.game.id(), Set => Set::of(&before.game).zip(Set::of(&after.game)).map(|(before, after)| before.changes(after))).unwrap_or_default()
}

pub(super) fn conclude(reporter: &mut Reporter) {
    let passage = reporter.passage;
    with_rule_set!(passage.before.game.id(), Set => {
        if let Some((before, after)) = Set::of(&passage.before.game).zip(Set::of(&passage.after.game)) {
            before.conclude(reporter, after);
        }
    });
}

/// The gauges that stay in sight throughout play.
pub fn gauges(voice: Voice, state: &State) -> Vec<Gauge> {
    let (world, units) = (voice.world, voice.units);
    let mut gauges = vec![match world.route.open_ended {
        _ if world.awaits_a_heading() => Gauge::new("No", "heading"),
        true => Gauge::new(units.number(world.at), &format!("{} so far", units.short())),
        false => Gauge::new(
            units.number(world.route.end() - world.at + world.off_course),
            &format!("{} to go", units.short()),
        ),
    }];
    let truth = state.hidden_truth().map(|astray| match astray.position {
        truth if world.route.open_ended => truth.at,
        truth => world.route.end() - truth.at + truth.off_course,
    });
    gauges
        .extend(truth.map(|miles| Gauge { is_secret: true, ..Gauge::new(units.number(miles), "in truth") }));
    gauges.extend(voice.time_in_hand().into_iter().chain(voice.gap_gauge(state)));
    gauges.extend(with_rules!(&state.game, rules => rules.gauges(voice)));
    gauges
}

/// What is wrong with the party just now, and what to do about it.
pub fn advice(voice: Voice, state: &State) -> Vec<Line> {
    let whereabouts = voice
        .known_astray()
        .into_iter()
        .chain(state.hidden_truth().map(|astray| voice.astray(astray)))
        .chain(voice.adrift(&state.secrets));
    let mut lines: Vec<Line> = whereabouts.map(Line::from).collect();
    for member in voice.world.travellers().filter(|member| member.is_down()) {
        let trouble = format!(
            "{} is at 0 hit points, takes no job or watch, and is being carried.",
            voice.name(member.id)
        );
        lines.push(Line(vec![
            Phrase::bad(trouble),
            Phrase::plain(" A rest gives nothing until they are healed, under Party."),
        ]));
    }
    for pin in state.secrets.pins.iter().filter(|pin| matches!(pin.trigger, Trigger::Stranded(_))) {
        let text = format!(
            "An event is pinned {}: “{}”. Move or unpin it under Route.",
            voice.trigger(pin.trigger),
            super::scenes::name(&pin.text)
        );
        lines.push(Phrase::secret(text).into());
    }
    lines.extend(with_rules!(&state.game, rules => rules.advice(voice)));
    lines
}

/// A member's state in a line, and their own exhaustion where the rule set has such a thing.
pub fn condition(voice: Voice, state: &State, member: &Member) -> (Line, Option<u8>) {
    with_rules!(&state.game, rules => rules.condition(voice, member))
}

/// The grade of the party's map in words, and the directions that it is worth. None if the rule set
/// has no maps.
pub fn map(voice: Voice, state: &State) -> Option<(String, Option<Directions>)> {
    with_rules!(&state.game, rules => rules.map(voice, state))
}

/// The rules reference, with the table's own figures in it.
pub fn topics(voice: Voice, rule_set: RuleSetId) -> Vec<Topic> {
    let mut topics = with_rule_set!(rule_set, Set => Set::topics(voice));
    topics.extend(super::reference::shared(voice, rule_set));
    topics
}

/// One entry of it. A term that only another rule set explains falls back on the entry about checks.
pub fn topic(voice: Voice, rule_set: RuleSetId, id: &str) -> Option<Topic> {
    let mut topics = topics(voice, rule_set);
    let place = |id| topics.iter().position(|topic| topic.id == id);
    place(id).or(place("checks")).map(|place| topics.swap_remove(place))
}
