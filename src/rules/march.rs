//! Moving along the route, and off it.

use super::chart::Pacing;
use super::pins::{Readiness, Span};
use super::{Astray, Change, Distance, Minutes, Route, Secret, Speed, SpeedSum, Turn, Working, World};
use serde::{Deserialize, Serialize};

/// How far short of a stage's end a mistaken party believes itself to be.
const JUST_SHORT: Distance = Distance(Distance::MILE.0 / 10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub at: Distance,
    /// To be walked back before `at` advances again.
    pub off_course: Distance,
}

impl Position {
    pub fn on_course(at: Distance) -> Self {
        Self { at, off_course: Distance::ZERO }
    }

    /// The position after `miles` more the wrong way, in a leg that was `before` off course as it
    /// began to stray, and has strayed `in_all`. A leg never raises the miles off course above twice
    /// its own distance.
    pub fn strayed(self, miles: Distance, before: Distance, in_all: Distance) -> Self {
        let after = |miles| (before + miles).min(before.max(miles + miles));
        Self { off_course: self.off_course + (after(in_all) - after(in_all - miles)), ..self }
    }
}

/// How the guide did, from worst to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Guidance {
    Lost,
    WrongWay,
    Slowed,
    #[default]
    True,
}

impl Guidance {
    pub const ALL: [Self; 4] = [Self::Lost, Self::WrongWay, Self::Slowed, Self::True];
}

/// How the party moves in one stage.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub speed: Speed,
    pub wrong_way: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub to: Position,
    pub walked: Distance,
    /// The part of `walked` that went the wrong way. It is not yet in `to`.
    pub strayed: Distance,
    pub took: Minutes,
}

/// Walks for `time`, or until `limit`. The minute in which a stage ends is shared between the two
/// stages, so walking in two parts always ends where walking in one does.
pub fn walk(
    route: &Route,
    from: Position,
    time: Minutes,
    limit: Distance,
    stride: &dyn Fn(usize) -> Stride,
) -> Walk {
    /// Parts of a minute.
    const TICKS: i64 = 1 << 16;
    let budget = i64::from(time.0.max(0)) * TICKS;
    let mut walk = Walk { to: from, walked: Distance::ZERO, strayed: Distance::ZERO, took: time };
    let mut spent = 0;
    while spent < budget && (walk.to.at < limit || walk.to.off_course > Distance::ZERO) {
        let (stage, stage_end) = route.locate(walk.to.at);
        let Stride { speed, wrong_way } = stride(stage);
        let speed = i64::from(speed.0);
        if speed <= 0 {
            break;
        }
        let ahead = (stage_end.min(limit) - walk.to.at).max(Distance::ZERO) + walk.to.off_course;
        // A shared minute is finished on its own, so that it rounds as it would before a stop.
        let slice = if spent % TICKS == 0 { budget - spent } else { TICKS - spent % TICKS };
        let reach = Distance(slice.saturating_mul(speed) / TICKS);
        let step = if wrong_way { reach } else { reach.min(ahead) };
        walk.walked += step;
        let time_is_up = wrong_way || reach < ahead;
        spent += if time_is_up { slice } else { (step.0.saturating_mul(TICKS) / speed).max(1) };
        if wrong_way {
            walk.strayed += step;
        } else {
            let back = step.min(walk.to.off_course);
            walk.to = Position { at: walk.to.at + step - back, off_course: walk.to.off_course - back };
        }
    }
    walk.took = Minutes(((spent + TICKS - 1) / TICKS) as i32);
    walk
}

/// A leg or a shift under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub length: Minutes,
    pub elapsed: Minutes,
    /// The town at which it ends early.
    pub until: Option<Distance>,
    /// A quarry can be lost even on a road.
    pub follows_quarry: bool,
    /// What the map that is drawn on the way is worth.
    #[serde(default)]
    pub mapping: Option<super::Directions>,
}

impl March {
    pub fn new(world: &World, length: Minutes, stop_at_town: bool) -> Self {
        let town = world.route.next_town(world.at).filter(|_| stop_at_town);
        Self {
            length,
            elapsed: Minutes::ZERO,
            until: town.map(|town| town.1),
            follows_quarry: false,
            mapping: None,
        }
    }

    /// Whether a guide's failure costs nothing in that stage.
    pub fn is_plain(&self, world: &World, stage: usize) -> bool {
        !self.follows_quarry && world.is_plain(stage)
    }

    pub fn limit(&self, route: &Route) -> Distance {
        // The route may have changed since the march began.
        self.until.filter(|&town| route.town_at(town).is_some()).unwrap_or(route.end())
    }

    /// Where a party that is really at `from` must stop. A town that it passed unawares stops nobody.
    pub fn limit_from(&self, route: &Route, from: Position) -> Distance {
        Some(self.limit(route)).filter(|&limit| limit >= from.at).unwrap_or(route.end())
    }

    /// A march that crosses stages is rolled against the one where, before any roll, it would
    /// spend the most time; the harder on a tie.
    pub fn main_stage(&self, world: &World, mut from: Position, speed: &dyn Fn(usize) -> Speed) -> usize {
        let (route, limit) = (&world.route, self.limit_from(&world.route, from));
        let stride = |stage| Stride { speed: speed(stage), wrong_way: false };
        let (mut left, mut most) = (self.length, None);
        loop {
            let (stage, end) = route.locate(from.at);
            let part = walk(route, from, left, end.min(limit), &stride);
            most = most.max(Some((part.took, world.ground(stage).dc, !world.is_plain(stage), stage)));
            (from, left) = (part.to, left - part.took);
            if left <= Minutes::ZERO || from.at >= limit || part.took == Minutes::ZERO {
                return most.map_or(stage, |most| most.3);
            }
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        Minutes::ZERO <= self.elapsed
            && self.elapsed <= self.length
            && self.length <= super::limits::STEP_LENGTH
    }
}

impl Turn<'_> {
    pub(super) fn refill(&mut self) {
        let stores = &self.world().supplies;
        if stores.half_gallons < stores.containers && self.world().on(super::Switch::Water) {
            self.change(Change::Refilled);
        }
    }

    /// Notes how the guide did in the march that now begins.
    pub(super) fn set_guidance(&mut self, guidance: Guidance) {
        if guidance != self.secrets().guidance {
            self.hide(Secret::Guided(guidance));
        }
        if self.secrets().detour != Default::default() {
            self.hide(Secret::Detour(Distance::ZERO, Distance::ZERO));
        }
    }

    /// Marches to the end or to the first stop, and returns the time spent, the miles that the party
    /// counts and whether it was stopped. The caller settles what those hours cost before it announces the stop.
    pub(super) fn advance(
        &mut self,
        march: March,
        speed: &dyn Fn(&World, usize) -> Speed,
        reckon: &dyn Fn(&World, &mut SpeedSum),
        alert: Readiness,
    ) -> (Minutes, Distance, bool) {
        let pacing = Pacing { speed, reckon, alert };
        match self.director.filter(|_| self.world().route.is_a_hexcrawl) {
            Some(director) => (director.cross)(self, march, pacing),
            None => self.stride(
                march,
                march.limit_from(&self.world().route, self.position()),
                self.secrets().guidance,
                pacing,
            ),
        }
    }

    /// The same, as far as `limit` at most.
    pub(super) fn stride(
        &mut self,
        march: March,
        limit: Distance,
        guidance: Guidance,
        pacing: Pacing,
    ) -> (Minutes, Distance, bool) {
        let (now, from, Pacing { speed, reckon, alert }) = (self.world().clock, self.position(), pacing);
        let go = |world: &World, time, limit| {
            let stride = |stage| Stride {
                speed: speed(world, stage),
                wrong_way: guidance <= Guidance::WrongWay && !march.is_plain(world, stage),
            };
            walk(&world.route, from, time, limit, &stride)
        };
        let whole = go(self.world(), march.length - march.elapsed, limit);
        let (half, goes_on) =
            (march.length.half() - march.elapsed, limit < march.limit_from(&self.world().route, from));
        let middle = Some(now + if goes_on { half } else { half.min(whole.took) });
        let span = Span {
            middle,
            end: now + whole.took,
            night: false,
            place: &|world, time| go(world, time, limit).to.at,
        };
        let reaches =
            |world: &World, place| (place <= whole.to.at).then(|| now + go(world, whole.took, place).took);
        let stop = self.find_stop(span, &reaches, alert);
        let (world, route) = (self.world(), &self.world().route);
        let real = stop.map_or(whole, |stop| go(world, stop.at - now, limit));
        let (before, so_far) = self.secrets().detour;
        let before = if so_far == Distance::ZERO { real.to.off_course } else { before };
        let strayed = so_far + real.strayed;
        let position = real.to.strayed(real.strayed, before, strayed);
        let sure = guidance == Guidance::True || position.at >= limit;
        let (to, walked) =
            if sure { (position, real.walked) } else { belief(world, march, real.took, speed) };
        let passes_water = route.has_water_between(if sure { from.at } else { world.at }, to.at);
        let lost = !sure && (guidance == Guidance::Lost || self.secrets().is_lost());
        let astray = (lost || position != to).then_some(Astray { position, lost });

        let sums = |ends| Working::Speeds(SpeedSum::between(route, ends, &|sum| reckon(world, sum)));
        let (believed, truth) = (sums((world.at, to.at)), sums((from.at, position.at)));
        self.change(Change::Walked { to: to.at, walked });
        self.explain_both(believed, truth);
        self.know_off_course(to.off_course);
        if walked != real.walked {
            self.hide(Secret::Walked(real.walked));
        }
        if real.strayed > Distance::ZERO {
            self.hide(Secret::Detour(before, strayed));
        }
        if astray != self.secrets().astray {
            self.hide(Secret::Astray(astray));
        }
        self.set_clock(now + real.took);
        if passes_water {
            self.refill();
        }
        (real.took, walked, stop.is_some())
    }
}

/// Where a party whose guide has failed thinks it is after `time`, and how far it thinks it walked.
/// It reads nothing secret, so every kind of failure looks the same.
fn belief(
    world: &World,
    march: March,
    time: Minutes,
    speed: &dyn Fn(&World, usize) -> Speed,
) -> (Position, Distance) {
    let (route, limit) = (&world.route, march.limit(&world.route));
    let mut stages = route.locate(world.at).0..route.stages.len();
    let wild =
        stages.find(|&stage| !march.is_plain(world, stage)).unwrap_or(route.stages.len().saturating_sub(1));
    let wild_end = route.ends().nth(wild).map_or(limit, |(_, end)| end);
    let open = route.open_ended && wild + 1 == route.stages.len();
    let cap = if open { limit } else { wild_end.min(limit) } - JUST_SHORT;
    // The first wild stage seems to go on for ever.
    let stride = |stage: usize| Stride { speed: speed(world, stage.min(wild)), wrong_way: false };
    let from = world.belief().position;
    let short = walk(route, from, time, cap, &stride);
    (short.to, short.walked + speed(world, wild) * (time - short.took))
}
