//! From a map to a journey, and taps on a journey's map.

use super::making;
use crate::app::{Address, App, NewJourney, Tab};
use crate::rules::chart::{Chart, Course, Hex, Known, Point, Waypoint};
use crate::rules::{Command, Directions, Distance, Edit, Route, RuleSetId, Setup, Stage, TerrainId, limits};
use crate::wording::samples::sample;
use std::sync::Arc;

/// The traced route. Each stretch keeps whatever else was set on the stage in its place.
pub fn traced(chart: &Chart, old: &Route) -> Result<Route, String> {
    let kept = |traced: &String, typed: Option<&String>| {
        typed.filter(|_| traced.is_empty()).unwrap_or(traced).clone()
    };
    let stage = |(index, pair): (usize, &[Waypoint])| {
        let (from, end) = (pair[0].point, &pair[1]);
        let length = chart
            .frame
            .distance(from, end.point)
            .ok_or("Set the map’s scale first.")?
            .min(limits::STAGE_LENGTH);
        let like = old
            .stages
            .get(index)
            .filter(|old| old.course.is_some_and(|course| course.hex.is_none()))
            .cloned();
        let course = Some(Course { from, to: end.point, hex: None });
        Ok(Stage {
            length,
            terrain: end.terrain,
            way: end.way,
            town: kept(&end.town, like.as_ref().filter(|old| old.course == course).map(|old| &old.town)),
            course,
            ..like.unwrap_or(Stage::new(length, end.terrain))
        })
    };
    let mut stages: Vec<_> = chart.trace.windows(2).enumerate().map(stage).collect::<Result<_, String>>()?;
    let origin = chart
        .trace
        .first()
        .filter(|_| !stages.is_empty())
        .ok_or("Tap at least two points on the map.")?
        .town
        .clone();
    if let Some(last) = stages.last_mut() {
        last.town = kept(&last.town, old.stages.last().map(|old| &old.town));
    }
    Ok(Route { origin: kept(&origin, Some(&old.origin)), stages, ..Route::default() })
}

impl App {
    fn new_setup(&mut self) -> &mut Setup {
        &mut self.new_journey.get_or_insert_with(|| NewJourney::blank(&self.preferences)).setup
    }

    fn back_to(&mut self, journey: Option<String>) {
        self.go(journey.map_or(Address::New, |id| Address::Journey(id, Tab::Route)));
    }

    pub(super) fn try_hexcrawl_sample(&mut self) -> Option<()> {
        let chart =
            self.kept_chart("sample").or_else(making::sample).filter(|_| self.address == Address::Home)?;
        let mut setup = Setup { directions: Directions::CrudeMap, ..sample(RuleSetId::Expanded) };
        setup.supplies.packed = 40;
        // A sample is always unexplored.
        setup.start_at((chart, Known::default()), making::SAMPLE_START)?;
        self.set_out(setup, "");
        Some(())
    }

    pub(super) fn start_hexcrawl(&mut self, chart: &Chart, hex: Hex) {
        let explored = self.as_explored(chart);
        match self.new_setup().start_at(explored, hex) {
            Some(()) => self.go(Address::New),
            None => self.error = Some("The party cannot start in open water.".to_owned()),
        }
    }

    /// Gives the chart to the journey that the editor was opened from, or else to the one being entered.
    pub(super) fn use_chart(&mut self, chart: &Chart, journey: Option<String>, with_trace: bool) {
        if let Some(problem) = traced(chart, &Route::default()).err().filter(|_| with_trace) {
            return self.error = Some(problem);
        }
        let is_for_a_new_one = journey.is_none();
        self.back_to(journey);
        let Some(world) = self.world() else { return };
        let is_on_it = world.known.as_ref().is_some_and(|known| known.frame.id == chart.frame.id);
        let route = traced(chart, &world.route).ok().filter(|_| with_trace);
        if route.is_none() && !is_on_it {
            return;
        }
        let (mut fresh, explored) = self.as_explored(chart);
        if is_for_a_new_one {
            let setup = self.new_setup();
            match (route, world.hex()) {
                (None, Some(hex)) => _ = setup.start_at((fresh, explored), hex),
                (route, _) => {
                    setup.route = route.unwrap_or_else(|| setup.route.clone());
                    (setup.known, setup.chart) =
                        (Some(Arc::new(shown_on_a_trace(&fresh))), Some(Arc::new(fresh)));
                }
            }
            return;
        }
        let Some(secrets) = self.journey().map(|journey| journey.state().secrets.clone()) else { return };
        let was_visited =
            |hex| secrets.chart.as_ref().and_then(|old| old.landmark(hex)).is_some_and(|old| old.was_visited);
        fresh.landmarks.iter_mut().for_each(|landmark| landmark.was_visited = was_visited(landmark.hex));
        let known = match world.known.as_ref().filter(|_| world.route.is_a_hexcrawl && route.is_none()) {
            Some(known) => known.redrawn(&fresh, &secrets.visited),
            None => shown_on_a_trace(&fresh),
        };
        let edits = [
            Some(Edit::Chart(Arc::new(fresh))),
            (Some(&known) != world.known.as_deref()).then(|| Edit::Survey(Arc::new(known))),
            route.filter(|route| *route != *world.route).map(|route| Edit::Route(Arc::new(route))),
        ];
        self.correct(edits.into_iter().flatten().map(Command::Edit).collect());
    }

    pub(super) fn detach_chart(&mut self) {
        let setup = self.new_setup();
        (setup.chart, setup.known) = (None, None);
        setup.route.stages.iter_mut().for_each(|stage| stage.course = None);
        if std::mem::take(&mut setup.route.is_a_hexcrawl) {
            setup.route.stages = vec![Stage::new(Distance::ZERO, TerrainId::GRASSLAND)];
        }
    }

    /// Picks the hex under a tap, or the place on the route that lies nearest.
    pub(super) fn tap_the_journey(&mut self, tap: Point) -> Option<()> {
        let world = self.world()?;
        self.edition += 1;
        if world.route.is_a_hexcrawl {
            self.maps.hex = world.known?.frame.grid?.under(tap).filter(|&hex| Some(hex) != self.maps.hex);
            return Some(());
        }
        let nearest = world.route.ends().filter_map(|(stage, end)| {
            let course = stage.course?;
            let (along, aside) = (course.to - course.from, tap - course.from);
            let dot = |one: Point, other: Point| {
                i64::from(one.x) * i64::from(other.x) + i64::from(one.y) * i64::from(other.y)
            };
            let share = (1000 * dot(aside, along) / dot(along, along).max(1)).clamp(0, 1000);
            let (gap, tenth) =
                ((tap - course.from.towards(course.to, share, 1000)).length(), Distance::MILE.0 / 10);
            Some((gap, end - Distance(stage.length.0 * (1000 - share) / 1000 / tenth * tenth)))
        });
        self.maps.place = nearest.min().map(|nearest| nearest.1);
        Some(())
    }
}

/// What the players know of a map that they cross on a traced route.
fn shown_on_a_trace(chart: &Chart) -> Known {
    let mut known = Known { frame: chart.frame.clone(), ..Known::default() };
    if let Some(grid) = chart.frame.grid.filter(|_| chart.frame.shows_all && chart.frame.picture.is_none()) {
        (known.seen, known.landmarks) = known.news(chart, &grid.hexes().collect::<Vec<_>>(), &[]);
    }
    known
}
