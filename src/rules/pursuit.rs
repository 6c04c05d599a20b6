//! A quarry ahead or a pursuer behind, which moves whenever the clock does.

use super::expanded::guidance;
use super::limits::{self, require};
use super::pins::{Reaches, Span};
use super::scenes::Scene;
use super::{
    Change, Distance, Grade, Guidance, Limit, Minutes, Mode, Refusal, Route, Secret, Speed, Turn, World,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Where the other party was at one moment, and how it fares in the party's leg or shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    /// Below 0 before the route's start.
    pub at: Distance,
    pub since: Minutes,
    /// How its own tracking went, and until when that holds.
    pub guidance: (Guidance, Minutes),
    /// The party has its tracks in sight.
    pub is_tracked: bool,
}

impl Trail {
    pub fn new(at: Distance, since: Minutes) -> Self {
        Self { at, since, guidance: (Guidance::True, since), is_tracked: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    pub name: String,
    pub is_quarry: bool,
    pub speed: Speed,
    /// Of travel each day, from sunrise.
    pub hours: Minutes,
    /// The Middle-earth pace and mode that its speed comes from. Terrain then does not slow it.
    pub pace: Option<(u8, Mode)>,
    /// On a pursuer's rolls to track.
    pub bonus: i8,
    /// Of the meeting; empty for a plain one.
    pub scene: String,
    pub trail: Trail,
}

/// What the party last learned of the other one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spoor {
    pub rival: Rival,
    pub gap: Distance,
}

impl Rival {
    fn speed_in(&self, world: &World, stage: usize) -> Speed {
        if self.pace.is_some() {
            self.speed
        } else {
            (self.speed - world.ground(stage).slows).max(Speed::CRAWL.min(self.speed))
        }
    }

    /// It is not bound by the route's ends. `share` is of its speed, in halves.
    fn go(&self, world: &World, mut at: Distance, mut time: Minutes, share: i32) -> Distance {
        while time > Minutes::ZERO {
            let (stage, end) = world.route.locate(at);
            let speed = Speed(self.speed_in(world, stage).0.saturating_mul(share) / 2);
            let to_the_end = Some(end - at)
                .filter(|&left| speed > Speed::ZERO && left > Distance::ZERO)
                .map(|left| (left.0 - 1) / i64::from(speed.0) + 1);
            let part = Minutes(to_the_end.unwrap_or(i64::MAX).min(time.0.into()) as i32);
            (at, time) = (at + speed * part, time - part);
        }
        at
    }

    pub fn place(&self, world: &World, moment: Minutes) -> Distance {
        let (Trail { mut at, since, guidance: (guidance, until), .. }, last) =
            (self.trail, moment.calendar_day().min(limits::LAST_DAY + 10));
        let hampered = [-1, -1, 1, 2][guidance as usize];
        for day in since.calendar_day().saturating_sub(1)..=last {
            let (from, to) = (world.sunrise(day).max(since), (world.sunrise(day) + self.hours).min(moment));
            at = self.go(world, at, to.min(until) - from, hampered);
            at = self.go(world, at, to - from.max(until), 2);
        }
        at
    }

    /// Between it and a party at that place, just now.
    pub fn gap(&self, world: &World, party: Distance) -> Distance {
        let place = self.place(world, world.clock);
        if self.is_quarry { place - party } else { party - place }
    }

    pub fn spoor(&self, world: &World, party: Distance) -> Spoor {
        let (gap, seen_from) = (self.gap(world, party), world.at);
        let trail = Trail::new(if self.is_quarry { seen_from + gap } else { seen_from - gap }, world.clock);
        Spoor { rival: self.as_seen(trail), gap }
    }

    /// Without what only the DM knows.
    pub fn as_seen(&self, trail: Trail) -> Self {
        Self { bonus: 0, scene: String::new(), trail, ..self.clone() }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        if self.name.trim().is_empty() {
            return Err(Refusal::Nameless);
        }
        limits::name(&self.name).and(limits::scene(&self.scene))?;
        require((Speed(1)..=limits::SPEED).contains(&self.speed), Limit::Speed)?;
        require(
            (Minutes(1)..=Minutes::DAY).contains(&self.hours) && self.trail.since >= Minutes::ZERO,
            Limit::Time,
        )?;
        require(self.trail.at.0.unsigned_abs() <= Route::HORIZON.0 as u64, Limit::Distance)
    }

    fn meeting(&self) -> String {
        let mut scene = Scene::read(self.scene.trim());
        if scene.is_a_line() || self.scene.trim().is_empty() {
            let usual = Scene::read(if self.is_quarry { CATCHING } else { CAUGHT });
            scene =
                Scene { read: if scene.read.is_empty() { usual.read.clone() } else { scene.read }, ..usual };
        }
        scene.title = if scene.title.is_empty() { self.name.clone() } else { scene.title };
        scene.in_full()
    }
}

impl super::State {
    /// The other party and the gap: as they are, or else as the players last knew them.
    pub fn chase(&self) -> Option<(&Rival, Distance)> {
        let truth = self
            .secrets
            .rival
            .as_deref()
            .map(|rival| (rival, rival.gap(&self.world, self.secrets.position(&self.world).at)));
        truth
            .or(self.world.spoor.as_deref().map(|spoor| (&spoor.rival, spoor.gap)))
            .filter(|_| !self.world.has_arrived())
    }

    /// The same, as a place along the route.
    pub fn rival_at(&self) -> Option<Distance> {
        let (rival, _) = self.chase()?;
        Some(if self.secrets.rival.is_some() {
            rival.place(&self.world, self.world.clock)
        } else {
            rival.trail.at
        })
    }

    /// Whether the party is racing anything.
    pub fn has_stakes(&self) -> bool {
        self.world.deadline.is_some() || self.world.spoor.is_some() || self.secrets.rival.is_some()
    }
}

const CATCHING: &str = "kind: meeting
read: The tracks are so fresh that the grass is still rising in them. Over the next rise, there they are.
choice: Call on them to stop
check: Intimidation 13, one
success: They look at {name}, and at the long way still to go, and stop.
failure: They stop, and turn, and spread out. => fight
choice: Creep closer
check: Stealth 12, group
success: You are near enough to hear them talk, and they have no idea.
failure: A stone rolls, and every head comes round. => fight
choice: Rush them
then: You go over the rise at a run. => fight";

const CAUGHT: &str = "kind: meeting
read: Birds go up behind you, and then again, nearer. There is no more running to be done.
choice: Turn and stand
then: You pick your ground, and put down your packs. => fight
choice: Parley
check: Persuasion 15, one
success: {name} walks back with open hands. They will hear what you have to say.
failure: They have not come so far to talk. => fight
choice: Hide
check: Stealth 15, group
success: They go by so close that you could touch them, and on out of sight.
failure: They go by, slow down, and come back. => fight";

/// What the party's rolls for a leg or a shift mean to a chase.
#[derive(Clone, Copy)]
pub(super) struct Stalking {
    /// That of a pursuer's roll; none where it makes no roll.
    pub dc: Option<i16>,
    pub is_unseen: bool,
    pub is_tracked: bool,
    pub length: Minutes,
}

impl Turn<'_> {
    pub(super) fn stalk(&mut self, stalking: Stalking) {
        self.director
            .filter(|_| self.secrets().rival.is_some())
            .inspect(|director| (director.stalk)(self, stalking));
    }

    /// Moves the other party's trail up to now, and to where `carry` says that place lies.
    pub(super) fn settle_rival(&mut self, carry: &dyn Fn(Distance) -> Option<Distance>) {
        let Some(rival) = self.secrets().rival.clone() else { return };
        let (now, at) = (self.world().clock, rival.place(self.world(), self.world().clock));
        let trail = Trail { at: carry(at).unwrap_or(at), since: now, ..rival.trail };
        if trail != rival.trail {
            self.hide(Secret::Trail(trail));
        }
    }

    pub(super) fn end_the_chase(&mut self) {
        self.hide(Secret::Rival(None));
        if self.world().spoor.is_some() {
            self.change(Change::Spoor(None));
        }
    }
}

pub(super) fn stalk(turn: &mut Turn, Stalking { dc, is_unseen, is_tracked, length }: Stalking) {
    let Some(rival) = turn.secrets().rival.clone() else { return };
    let (now, at) = (turn.world().clock, rival.place(turn.world(), turn.world().clock));
    let led = match dc {
        _ if rival.is_quarry => Guidance::True,
        Some(dc) => {
            let total = turn.lots(b'P').random_range(1..=20u32) as i16 + i16::from(rival.bonus);
            let led = guidance(Grade::of(total, Some(dc)), total, false, false);
            turn.hide(Secret::Pursued(total, dc, led));
            led
        }
        None if is_unseen => Guidance::Slowed,
        None => Guidance::True,
    };
    turn.hide(Secret::Trail(Trail { at, since: now, guidance: (led, now + length), is_tracked }));
}

/// As a leg or a shift ends, whoever had the tracks in sight knows the gap.
pub(super) fn read_the_spoor(turn: &mut Turn) {
    if let Some(rival) = turn.secrets().rival.clone().filter(|rival| rival.trail.is_tracked) {
        turn.change(Change::Spoor(Some(Arc::new(rival.spoor(turn.world(), turn.position().at)))));
    }
}

/// The first minute of the span at which the two parties meet.
pub(super) fn meets(turn: &Turn, span: Span, reaches: Reaches) -> Option<Minutes> {
    let (world, rival) = (turn.world(), turn.secrets().rival.as_deref()?);
    let mut moment = world.clock;
    while moment <= span.end {
        let (own, other) = ((span.place)(world, moment - world.clock), rival.place(world, moment));
        // Neither can close the gap sooner than this.
        let next = match rival.is_quarry {
            true if own >= other => {
                return (rival.trail.is_tracked || world.is_plain(world.route.locate(own - Distance(1)).0))
                    .then_some(moment);
            }
            true => reaches(world, other)?,
            false if other >= own => return Some(moment),
            false => {
                moment
                    + Minutes(
                        ((own - other).0 / i64::from(rival.speed.0.max(1))).min(Minutes::DAY.0.into()) as i32
                    )
            }
        };
        moment = next.max(moment + Minutes(1));
    }
    None
}

/// Ends the chase, and gives the scene of the meeting.
pub(super) fn meet(turn: &mut Turn) -> Option<String> {
    let rival = turn.secrets().rival.clone()?;
    turn.end_the_chase();
    turn.change(Change::Met(rival.name.clone(), rival.is_quarry));
    Some(rival.meeting())
}
