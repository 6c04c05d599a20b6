//! What came of a step: something to read aloud, then the sums, then what changed.

use super::units::{clock, count, duration, list};
use super::{Line, Phrase, Tone, Units, Voice, reference, sets};
use crate::journey::Passage;
use crate::rules::{
    Absence, Astray, BETWEEN_RESTS, Cause, Change, Command, Distance, Edit, Event, MemberId, Minutes, Roll,
    RollKey, Secret, Task, World,
};

/// One roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub key: RollKey,
    pub name: String,
    pub job: Phrase,
    pub detail: Line,
    /// None for a roll made blind.
    pub total: Option<i16>,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The place of the step that it tells, as in its [`Passage`].
    pub step: usize,
    pub title: String,
    pub when: String,
    /// Holds nothing that the players may not know, whoever reads it.
    pub aloud: String,
    /// The scene that was read aloud before the step, which a record tells first.
    pub setting: String,
    pub rows: Vec<Row>,
    pub changes: Vec<Line>,
    /// After a long rest: what each player writes on their sheet.
    pub sheets: Vec<Line>,
    /// Whom each of those lines is for.
    pub sheets_of: Vec<Vec<MemberId>>,
    pub is_correction: bool,
    pub is_note: bool,
    /// A break or a dawn like any other, whose words a story can do without.
    pub is_routine: bool,
}

/// A report being put together.
pub(super) struct Reporter<'a> {
    pub passage: &'a Passage,
    /// Speaks of the world before the step, where effects that it used up still exist.
    pub voice: Voice<'a>,
    pub report: Report,
    /// As the party counts it, and as it really was.
    pub counted: Distance,
    pub walked: Distance,
    /// While the party rested.
    pub sailed: Distance,
    pub last_roll: Option<&'a Roll>,
}

pub fn report(passage: &Passage, units: Units, dm: bool) -> Report {
    let (before, after, input) = (&passage.before.world, &passage.after.world, &passage.step.input);
    let voice = Voice { world: before, units, dm };
    let report = Report {
        step: passage.place,
        is_note: passage.step.note().is_some(),
        is_correction: input.command.is_correction(),
        when: clock(before.clock),
        ..Report::default()
    };
    let mut reporter = Reporter {
        passage,
        voice,
        report,
        counted: Distance::ZERO,
        walked: Distance::ZERO,
        sailed: Distance::ZERO,
        last_roll: None,
    };
    if let Command::Resume(aftermath) = &input.command {
        let fight = aftermath.fought.then(|| "a fight".to_owned());
        let delay =
            (aftermath.lost_time > Minutes::ZERO).then(|| format!("{} lost", duration(aftermath.lost_time)));
        let cost: Vec<_> = fight.into_iter().chain(delay).collect();
        if !cost.is_empty() {
            reporter.note(Phrase::bad(format!("The interruption: {}.", list(&cost))));
        }
        for &(who, lost) in &aftermath.wounds {
            let has_fallen = before
                .member(who)
                .and_then(|member| before.hit_points(member))
                .is_some_and(|(now, _)| now <= lost);
            let fall = if has_fallen { ", and falls to 0 hit points" } else { "" };
            reporter.note(Phrase::bad(format!(
                "{} is wounded for {}{fall}.",
                voice.name(who),
                count(lost, "hit point")
            )));
        }
    }
    let mut events = passage.step.events.iter().peekable();
    while let Some(event) = events.next() {
        reporter.last_roll = event.roll().or(reporter.last_roll);
        let is_overridden =
            event.working().is_some() && matches!(events.peek(), Some(Event::Secret(Secret::Working(_))));
        if !is_overridden {
            sets::tell(&mut reporter, event);
        }
    }
    if reporter.sailed > Distance::ZERO {
        reporter.note(
            Phrase::news(format!("Meanwhile the ship sails {}.", units.distance(reporter.sailed)))
                .about("ships"),
        );
    }
    if let Command::Edit(edit @ (Edit::Head(hex) | Edit::PutAt(hex))) = &input.command {
        let verb = if matches!(edit, Edit::Head(_)) { "makes for" } else { "is now at" };
        reporter.report.title = "A new heading".to_owned();
        reporter.note(Phrase::plain(format!("The party {verb} {}.", reporter.afterwards().hex_name(*hex))));
    } else if let Command::Edit(Edit::Discover(hex)) = &input.command {
        reporter.report.title = "A find".to_owned();
        reporter.note(Phrase::news(format!("The party finds {}.", reporter.afterwards().hex_name(*hex))));
    } else if reporter.report.is_correction {
        reporter.report.title = match input.by_players {
            _ if reporter.report.is_note => "Note",
            true => "Changed by the players",
            false => "Changed by the DM",
        }
        .to_owned();
    } else if input.command == Command::Watch {
        reporter.report.title = "The watch".to_owned();
    } else if !matches!(input.command, Command::Scene(_))
        || passage.step.events.contains(&Event::Table(Change::Resumed))
    {
        sets::conclude(&mut reporter);
    }
    if passage.step.events.iter().any(|event| matches!(event, Event::Secret(Secret::Adrift(_)))) {
        reporter
            .afterwards()
            .adrift(&passage.after.secrets)
            .into_iter()
            .for_each(|truth| reporter.note(truth));
    }
    if after.clock >= before.clock + Minutes::DAY {
        reporter.report.when += &format!(" to day {}, {}", after.clock.calendar_day(), clock(after.clock));
    } else if after.clock > before.clock {
        reporter.report.when += &format!("–{}", clock(after.clock));
    }
    reporter.report
}

pub(super) fn too_soon(last: Minutes, counts: &str) -> Phrase {
    let (day, time, gap) = (last.calendar_day(), clock(last), duration(BETWEEN_RESTS));
    let text = format!(
        "This {counts} only as a short rest. The last long one ended on day {day} at {time}, and the next must end on a later day and {gap} after it."
    );
    Phrase::bad(text)
}

/// The warning for a form whose preview has these events, if its long rest would not count.
pub fn rest_warning(events: &[Event]) -> Option<Phrase> {
    events.iter().find_map(|event| match event {
        Event::Table(Change::RestTooSoon(last)) => Some(too_soon(*last, "will count")),
        _ => None,
    })
}

/// What even a summary of many days must tell.
pub(super) fn turn_of_events(change: &Change) -> Option<Phrase> {
    match change {
        Change::Season(season) => Some(
            Phrase::news(format!("It is now {}.", super::names::season(*season).to_ascii_lowercase()))
                .about("calendar"),
        ),
        Change::Met(name, was_the_quarry) => Some(super::pursuit::met(name, *was_the_quarry)),
        _ => None,
    }
}

pub(super) fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Dm => "the DM’s ruling",
        Cause::Rest => "rest",
        Cause::ForcedMarch => "the forced march",
        Cause::Trailblaze => "breaking the trail",
        Cause::ExhaustingWork => "more than one Exhausting job in a day",
        Cause::Hunger => "hunger",
        Cause::Thirst => "thirst",
        Cause::SkippedRest => "skipping the rest",
        Cause::NightsInCamp => "too many nights without lodging",
        Cause::FailedChecks => "failed checks",
        Cause::Scene => "what befell the party",
        Cause::Exposure => "the climate",
        Cause::ShortRest => "a short rest",
    }
}

impl Voice<'_> {
    /// What the party knows of being lost or off course.
    pub fn known_astray(&self) -> Option<Phrase> {
        let known = Some(self.world.belief())
            .filter(|known| known.lost || known.position.off_course > Distance::ZERO)?;
        Some(Phrase { tone: Tone::Bad, ..self.astray(known) })
    }

    pub fn astray(&self, astray: Astray) -> Phrase {
        let (position, units) = (astray.position, self.units);
        let mut truths = Vec::from_iter(astray.lost.then(|| "lost".to_owned()));
        if position.off_course > Distance::ZERO {
            truths.push(format!("{} off course", units.distance(position.off_course)));
        }
        let (behind, ahead) = (self.world.at - position.at, position.at - self.world.at);
        if behind != Distance::ZERO {
            let side = if behind > ahead { "short of" } else { "beyond" };
            truths.push(format!("{} {side} where it thinks it is", units.distance(behind.max(ahead))));
        }
        let truth = if truths.is_empty() { "on course".to_owned() } else { list(&truths) };
        Phrase::secret(format!("The party is {truth}.")).about("navigate")
    }
}

impl<'a> Reporter<'a> {
    /// Speaks of the world after the step.
    pub fn afterwards(&self) -> Voice<'a> {
        Voice { world: &self.passage.after.world, ..self.voice }
    }

    pub fn note(&mut self, phrase: Phrase) {
        self.report.changes.push(phrase.into());
    }

    /// That member's latest row for that task.
    pub fn row(&mut self, who: MemberId, task: Task) -> Option<&mut Row> {
        self.report.rows.iter_mut().rfind(|row| row.key.who == who && row.key.task == task)
    }

    /// Says on a roll's row what came of it.
    pub fn outcome(&mut self, who: MemberId, task: Task, phrase: Phrase) {
        if let Some(row) = self.row(who, task) {
            if row.tone == Tone::Plain && phrase.tone != Tone::Secret {
                row.tone = phrase.tone;
            }
            row.detail.add(phrase);
        }
    }

    pub fn rolls(&self, task: Task) -> impl Iterator<Item = &'a Roll> + use<'a> {
        self.passage
            .step
            .events
            .iter()
            .filter_map(|event| event.roll())
            .filter(move |roll| roll.check.key.task == task)
    }

    /// Whoever did best at a task.
    pub fn best(&self, task: Task) -> Option<&'a Roll> {
        self.rolls(task).max_by_key(|roll| (roll.grade, roll.total))
    }

    /// One of several ways to say a thing, the same each time the step is told.
    pub fn pick(&self, ways: &[&'static str]) -> &'static str {
        super::scenery::pick(ways, self.passage.after.world.turn)
    }

    /// Adds a sentence to what is read aloud.
    pub fn say(&mut self, sentence: &str) {
        if !self.report.aloud.is_empty() && !sentence.is_empty() {
            self.report.aloud.push(' ');
        }
        self.report.aloud += sentence;
    }

    pub fn add_row(&mut self, key: RollKey, detail: Line, total: Option<i16>, tone: Tone) {
        let job = Phrase::plain(self.voice.job(key)).about(reference::topic_of(key.task));
        self.report.rows.push(Row { key, name: self.voice.name(key.who), job, detail, total, tone });
    }

    /// The title of a step that moved the party.
    pub fn tell_the_way(&mut self) {
        let (before, after, units) =
            (&self.passage.before.world, &self.passage.after.world, self.voice.units);
        let stage = after.route.locate(Distance(before.at.0.midpoint(after.at.0))).0;
        self.report.title = format!("{} {}", units.distance(self.walked), self.afterwards().by_way_of(stage));
    }

    /// The closing words of a step that moved the party.
    pub fn tell_where_it_ends(&mut self) {
        let (voice, before) = (self.afterwards(), &self.passage.before.world);
        let (after, stages) = (voice.world, |at| before.route.locate(at).0);
        let words = match after.town() {
            _ if after.interruption.is_some() => {
                format!("At {}, something brings the party to a halt.", clock(after.clock))
            }
            _ if after.has_arrived() => format!("At last the party comes to {}.", voice.destination()),
            None if after.awaits_a_heading() => format!("The party comes to {}.", voice.destination()),
            Some(town) if after.at != before.at => format!("The party comes to {}.", super::isolated(town)),
            _ if stages(after.at) != stages(before.at) && !after.route.is_a_hexcrawl => {
                let passed = before.route.next_town(before.at).filter(|town| town.1 < after.at);
                let past =
                    passed.map(|town| format!(" past {} and", super::isolated(town.0))).unwrap_or_default();
                format!("The way leads{past} on {}.", voice.by_way_of(stages(after.at)))
            }
            // A quiet leg gets one line.
            _ if self.report.aloud.is_empty() => super::scenery::of_a_leg(
                &World { route: after.route.clone(), ..before.clone() },
                after.route.locate(Distance(before.at.0.midpoint(after.at.0))).0,
                after.turn,
            )
            .to_owned(),
            _ => return,
        };
        self.say(&words);
    }

    pub fn tell_absence(&mut self, absence: Absence) {
        self.report.title = format!("{} off the road", duration(absence.length));
        let is_too_soon = rest_warning(&self.passage.step.events).is_some();
        let how = if absence.rested && !is_too_soon { "rested" } else { "with no rest behind it" };
        self.say(&format!(
            "After {} off the road, the party returns to the journey {how}.",
            duration(absence.length)
        ));
    }
}
