//! Marching from hex to hex: what the party sees, and where it really goes when its guide fails.

use super::{Chart, Course, Grid, Hex, Known, Point, Sighting, Wayfinder, standing_at};
use crate::rules::pins::Readiness;
use crate::rules::reroute::move_pins;
use crate::rules::{
    Change, Distance, Guidance, Land, Limit, March, Minutes, Pin, Refusal, Route, Secret, Secrets, Speed,
    SpeedSum, Stage, Turn, Way, Weather, World, limits,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The truth, from the moment that a guide fails until the party knows where it is again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adrift {
    pub point: Point,
    /// Whether this leg veers left or right; none if it goes straight.
    pub veers_left: Option<bool>,
    /// It is not where it believes it is.
    pub is_lost: bool,
    /// The hexes that it has seen and cannot draw yet.
    pub glimpsed: Vec<Hex>,
}

/// How a rule set has the party move.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Pacing<'a> {
    pub speed: &'a dyn Fn(&World, usize) -> Speed,
    pub reckon: &'a dyn Fn(&World, &mut SpeedSum),
    pub alert: Readiness<'a>,
}

fn is_open(chart: &Chart, point: Point) -> bool {
    chart.frame.grid.and_then(|grid| chart.tile(grid.holding(point)?)?.cover.terrain()).is_some()
}

/// Each stage's end from the party's place up to `until`, with the point that it is really at by then.
pub(super) fn real_path(world: &World, secrets: &Secrets, until: Distance) -> Vec<(Distance, Point)> {
    let (Some(chart), mut at) = (secrets.chart.as_deref(), world.at) else { return Vec::new() };
    let is_open = |point| is_open(chart, point);
    let (mut real, mut path) = (secrets.adrift.as_ref().map(|adrift| adrift.point), Vec::new());
    for (stage, end) in
        world.route.ends().filter(|(stage, end)| *end > world.at && *end - stage.length < until)
    {
        let (Some(course), to) = (stage.course, end.min(until)) else { break };
        let [from, believed] =
            [at, to].map(|at| course.from.towards(course.to, (stage.length - (end - at)).0, stage.length.0));
        if let (Some(point), Some(adrift)) = (&mut real, &secrets.adrift) {
            let step = believed - from;
            let veered =
                adrift.veers_left.into_iter().flat_map(|left| [step.turned(left), step.turned(!left)]);
            // A little further than the step, so that it does not stop at the very edge of what it cannot enter.
            let is_free = |step: &Point| {
                is_open(*point + *step) && is_open(*point + *step + Point::default().towards(*step, 1, 50))
            };
            *point = *point + veered.chain([step]).find(is_free).unwrap_or_default();
        }
        path.push((to, real.unwrap_or(believed)));
        at = to;
    }
    path
}

impl Turn<'_> {
    fn charted(&self) -> Option<(Arc<Chart>, Arc<Known>, Grid)> {
        let known = self.world().known.clone().filter(|_| self.world().route.is_a_hexcrawl)?;
        let grid = known.frame.grid?;
        // A players' copy has no chart, and goes by what it knows.
        Some((self.secrets().chart.clone().unwrap_or_default(), known, grid))
    }

    fn draw(&mut self, hexes: &[Hex]) -> Option<()> {
        let (chart, known, _) = self.charted()?;
        let (seen, landmarks) = known.news(&chart, hexes, &self.secrets().visited);
        (!seen.is_empty() || !landmarks.is_empty()).then(|| self.change(Change::Seen(seen, landmarks)))
    }

    /// Looks around from each of those hexes. `reach` is 0 in the dark, and 2 with a scout.
    fn see_from(&mut self, hexes: &[Hex], reach: u32) -> Option<()> {
        let ((chart, _, grid), world) = (self.charted()?, self.world());
        let depth = |hex| match chart
            .tile(hex)
            .and_then(|tile| tile.cover.terrain())
            .map(|terrain| world.rules.ground(terrain).land)
        {
            _ if reach == 0 || matches!(world.weather, Weather::Fog | Weather::Storm) => 0,
            land => reach - 1 + land.map_or(1, Land::sight),
        };
        let in_sight: Vec<_> = hexes.iter().flat_map(|&hex| grid.within(hex, depth(hex))).collect();
        let Some(mut adrift) = self.secrets().adrift.clone() else { return self.draw(&in_sight) };
        let before = adrift.glimpsed.len();
        for hex in in_sight {
            adrift.glimpsed.extend((!adrift.glimpsed.contains(&hex)).then_some(hex));
        }
        (adrift.glimpsed.len() > before).then(|| self.hide(Secret::Adrift(Some(adrift))))
    }

    fn real_hex(&self) -> Option<Hex> {
        self.secrets()
            .adrift
            .as_ref()
            .map_or(self.world().hex(), |adrift| self.charted()?.2.holding(adrift.point))
    }

    /// Lays the way ahead afresh, after `behind`. With no way to the goal, the party stays where it is.
    fn lay_way(&mut self, behind: Route, goal: Hex) {
        let world = World { at: behind.length(), route: Arc::new(behind), ..self.world().clone() };
        let ahead = Wayfinder::new(&world, self.profile).and_then(|finder| finder.stages_to(goal));
        let mut route = (*world.route).clone();
        route.stages.extend(
            ahead.filter(|ahead| route.stages.len() + ahead.len() <= limits::STAGES).unwrap_or_default(),
        );
        if route.stages.len() <= limits::STAGES {
            self.change(Change::Route(Arc::new(route)));
            if world.at != self.world().at {
                self.change(Change::Placed(world.at));
            }
        }
    }

    /// The route so far, and then a stage that puts the party at that point.
    fn standing(&self, hex: Hex, point: Point, way: Way) -> Option<Route> {
        let (world, (_, known, grid)) = (self.world(), self.charted()?);
        let here = world.stage(world.route.locate(world.at).0)?;
        let stand = standing_at(&known, hex, here)
            .and_then(|mut route| route.stages.pop())
            .unwrap_or_else(|| here.clone());
        let town = if point == grid.middle(hex) { stand.town.clone() } else { String::new() };
        let mut route = Route { is_a_hexcrawl: true, ..world.route.cut_at(world.at) };
        route.stages.push(Stage {
            length: Route::STANDING,
            way,
            town,
            course: Some(Course { from: point, to: point, hex: Some(hex) }),
            ..stand
        });
        Some(route)
    }

    fn goal(&self) -> Option<Hex> {
        self.world().route.stages.last()?.course?.hex
    }

    /// Puts the way right where it guessed at a hex that has now been seen.
    fn mend_way(&mut self) -> Option<()> {
        let (world, (_, known, grid)) = (self.world(), self.charted()?);
        let is_wrong = |stage: &Stage| {
            let (course, hex) = stage.course.and_then(|course| Some((course, course.hex?)))?;
            let has_town =
                course.to == grid.middle(hex) && known.landmark(hex).is_some_and(|landmark| landmark.is_town);
            Some(
                known.sighting(hex)?.tile.cover.terrain() != Some(stage.terrain)
                    || has_town == stage.town.is_empty(),
            )
        };
        world
            .route
            .stages
            .iter()
            .skip(world.route.locate(world.at).0)
            .find(|stage| is_wrong(stage) == Some(true))?;
        let (hex, way) =
            (Wayfinder::new(world, self.profile)?.start, world.stage(world.route.locate(world.at).0)?.way);
        self.lay_way(self.standing(hex, world.route.point_at(world.at)?, way)?, self.goal()?);
        Some(())
    }

    /// Where the march must next look up: before an unseen hex, and for a failed guide, at a road or a known place.
    fn next_look(&self, has_failed: bool) -> Option<Distance> {
        let (world, (_, known, grid)) = (self.world(), self.charted()?);
        let here = world.route.locate(world.at).0;
        let (stages, is_adrift) = (&world.route.stages, self.secrets().adrift.is_some());
        let must_look = |(index, (stage, _)): &(usize, (&Stage, Distance))| {
            let is_marked = stage.course.is_some_and(|course| {
                course.hex.is_some_and(|hex| course.to == grid.middle(hex) && known.landmark(hex).is_some())
            });
            let is_unseen = world.route.hex_of(index + 1).is_some_and(|hex| known.sighting(hex).is_none());
            let changes =
                stages.get(index + 1).is_some_and(|next| next.way.is_plain() != stage.way.is_plain());
            if is_adrift { is_marked || changes } else { is_unseen || has_failed && changes }
        };
        world.route.ends().enumerate().skip(here).find(must_look).map(|(_, (_, end))| end)
    }

    /// Whether a party that believes itself at that point veers left. It takes the side that is open.
    fn veering(&self, believed: Point) -> Option<bool> {
        let (world, (chart, _, grid), left) = (self.world(), self.charted()?, self.lots(b'V').random());
        let step = world.route.point_at((world.at + grid.across).min(world.route.end()))? - believed;
        let real = self.secrets().adrift.as_ref().map_or(believed, |adrift| adrift.point);
        Some(left == is_open(&chart, real + step.turned(left)))
    }

    fn is_at_a_known_place(&self) -> bool {
        let (world, Some((_, known, grid))) = (self.world(), self.charted()) else { return false };
        world.hex().is_some_and(|hex| {
            known.landmark(hex).is_some() && world.route.point_at(world.at) == Some(grid.middle(hex))
        })
    }

    /// The party's own map of the hexes that it has just crossed.
    fn map_hexes(&mut self, march: March, hexes: &[Hex]) -> Option<()> {
        let (mapped, known) = (march.mapping?, self.world().known.clone()?);
        let is_better = |old: &&Sighting| old.mapped.is_none_or(|old| mapped.dc() < old.dc());
        let seen: Vec<_> = hexes
            .iter()
            .filter_map(|&hex| known.sighting(hex))
            .filter(is_better)
            .map(|old| Sighting { mapped: Some(mapped), ..*old })
            .collect();
        (!seen.is_empty()).then(|| self.change(Change::Seen(seen, Vec::new())))
    }
}

/// What the party sees from where it stands.
pub(in crate::rules) fn look_around(turn: &mut Turn) {
    let reach = u32::from(!turn.world().is_night(turn.world().clock));
    turn.see_from(turn.real_hex().as_slice(), reach);
    turn.mend_way();
}

/// The party learns where it really is, draws what it has seen, and makes for its goal from there.
pub(in crate::rules) fn find_themselves(turn: &mut Turn) -> Option<()> {
    let (adrift, hex) = (turn.secrets().adrift.clone()?, turn.real_hex());
    turn.hide(Secret::Adrift(None));
    turn.draw(&[&adrift.glimpsed[..], hex.as_slice()].concat());
    if adrift.is_lost {
        let (hex, goal) = (hex?, turn.goal()?);
        turn.change(Change::Located(hex));
        turn.lay_way(turn.standing(hex, adrift.point, Way::Wild)?, goal);
    }
    turn.mend_way()
}

/// Begins the route afresh where the party stands, so that it does not grow with the journey.
fn set_out_again(turn: &mut Turn, mut route: Route, goal: Hex) {
    let (world, shift) = (turn.world(), turn.world().at - Route::STANDING);
    let behind = world.route.cut_at(world.at);
    let walked =
        behind.stages.iter().filter_map(|stage| stage.course).filter(|course| course.from != course.to);
    let mut trail: Vec<_> = walked.flat_map(|course| [course.from, course.to]).collect();
    trail.dedup();
    let camps = world.camps.iter().filter_map(|&camp| world.route.point_at(camp)).collect();
    turn.change(Change::Trodden(trail, camps));
    route.stages.drain(..route.stages.len() - 1);
    turn.lay_way(route, goal);
    if !turn.secrets().passed.is_empty() {
        turn.hide(Secret::Passed(Vec::new()));
    }
    move_pins(turn, &|place| Some(place - shift));
    turn.measure_headway(false);
}

pub(in crate::rules) fn head_for(turn: &mut Turn, goal: Hex) -> Result<(), Refusal> {
    let world = turn.world();
    let finder =
        Wayfinder::new(world, turn.profile).filter(|_| world.route.is_a_hexcrawl).ok_or(Refusal::NotNow)?;
    limits::require(
        finder.hexes_to(goal).ok_or(Refusal::NoWayThere)?.len() <= Wayfinder::MOST_HEXES,
        Limit::Hexes,
    )?;
    let way = world.stage(world.route.locate(world.at).0).map_or(Way::Wild, |stage| stage.way);
    let route = world.route.point_at(world.at).and_then(|point| turn.standing(finder.start, point, way));
    set_out_again(turn, route.ok_or(Refusal::NotNow)?, goal);
    Ok(())
}

/// The DM puts the party in a hex, and it knows so.
pub(in crate::rules) fn put_at(turn: &mut Turn, hex: Hex) -> Result<(), Refusal> {
    let (chart, _, grid) = turn.charted().ok_or(Refusal::NotNow)?;
    chart.tile(hex).and_then(|tile| tile.cover.terrain()).ok_or(Refusal::NoWayThere)?;
    let glimpsed = turn.secrets().adrift.clone().map(|adrift| adrift.glimpsed).unwrap_or_default();
    turn.hide(Secret::Adrift(None));
    turn.draw(&[&glimpsed[..], &[hex]].concat());
    set_out_again(turn, turn.standing(hex, grid.middle(hex), Way::Wild).ok_or(Refusal::NotNow)?, hex);
    look_around(turn);
    Ok(())
}

/// As [`Turn::advance`], in a hexcrawl. The party walks the way that it believes in, and the truth follows beside it.
pub(in crate::rules) fn cross(
    turn: &mut Turn,
    mut march: March,
    pacing: Pacing,
) -> (Minutes, Distance, bool) {
    let (guidance, begun, mut walked) = (turn.secrets().guidance, march.elapsed, Distance::ZERO);
    let has_failed = guidance != Guidance::True;
    let reach = |turn: &Turn| {
        let alert = (pacing.alert)(turn.world(), turn.secrets());
        if alert.dark {
            0
        } else {
            1 + u32::from(alert.scouts.iter().any(|scout| scout.ranges_ahead && scout.passed))
        }
    };
    let is_on_a_road = |turn: &Turn| turn.world().is_plain(turn.world().route.locate(turn.world().at).0);
    loop {
        if !has_failed || is_on_a_road(turn) {
            find_themselves(turn);
        }
        let first_reach = reach(turn);
        turn.see_from(turn.real_hex().as_slice(), first_reach);
        turn.mend_way();
        let old = turn.secrets().adrift.clone();
        if has_failed
            && !is_on_a_road(turn)
            && (old.is_none() || march.elapsed == Minutes::ZERO)
            && let Some(point) = turn.world().route.point_at(turn.world().at)
        {
            let veers_left = turn.veering(point).filter(|_| guidance <= Guidance::WrongWay);
            let adrift = old.unwrap_or(Adrift { point, veers_left, is_lost: false, glimpsed: Vec::new() });
            turn.hide(Secret::Adrift(Some(Adrift { veers_left, ..adrift })));
        }
        let (before, route) = (turn.world().clone(), turn.world().route.clone());
        let end = march.limit_from(&route, turn.position());
        let (took, miles, is_stopped) = turn.stride(
            march,
            turn.next_look(has_failed).map_or(end, |look| look.min(end)),
            Guidance::True,
            pacing,
        );
        (march.elapsed, walked) = (march.elapsed + took, walked + miles);
        let (at, path) = (turn.world().at, real_path(&before, turn.secrets(), turn.world().at));
        let mut hexes: Vec<_> = (route.locate(before.at).0..=route.locate(at).0)
            .filter_map(|stage| route.hex_of(stage))
            .collect();
        if let (Some(adrift), Some(&(_, point)), Some((_, _, grid))) =
            (turn.secrets().adrift.clone(), path.last(), turn.charted())
        {
            hexes = path.iter().filter_map(|&(_, point)| grid.holding(point)).collect();
            turn.hide(Secret::Adrift(Some(Adrift {
                point,
                is_lost: Some(point) != route.point_at(at),
                ..adrift
            })));
        }
        hexes.dedup();
        turn.see_from(&hexes, first_reach.max(reach(turn)));
        if !has_failed {
            turn.map_hexes(march, &hexes);
        } else if turn.is_at_a_known_place() && miles > Distance::ZERO {
            // A town is there, or it is not.
            find_themselves(turn);
        }
        turn.mend_way();
        let is_at_the_end = turn.world().awaits_a_heading() || at >= end && turn.world().town().is_some();
        if is_stopped || took == Minutes::ZERO || march.elapsed >= march.length || is_at_the_end {
            if turn.secrets().pins.iter().any(|pin| pin.id == Pin::KEYED) {
                turn.hide(Secret::Unpinned(Pin::KEYED));
            }
            return (march.elapsed - begun, walked, is_stopped);
        }
    }
}
