//! The quickest way from hex to hex, as stages.

use super::{Chart, Course, Grid, Hex, Known, Point, Tile};
use crate::rules::middle_earth::ShiftPace;
use crate::rules::{
    Detail, Difficulty, Distance, Figure, Minutes, Mode, Profile, Route, Setup, Speed, Stage, TerrainId, Way,
    World,
};
use std::sync::Arc;

/// The route of a party that stands at a hex's centre. A route cannot be empty, so it has one tiny stage behind it.
pub fn standing_at(known: &Known, hex: Hex, like: &Stage) -> Option<Route> {
    let (point, terrain) = (known.frame.grid?.middle(hex), known.sighting(hex)?.tile.cover.terrain()?);
    let town = known
        .landmark(hex)
        .filter(|landmark| landmark.is_town)
        .map(|town| town.name.clone())
        .unwrap_or_default();
    let course = Some(Course { from: point, to: point, hex: Some(hex) });
    let stage = Stage {
        name: String::new(),
        length: Route::STANDING,
        terrain,
        way: Way::Wild,
        town,
        course,
        ..like.clone()
    };
    Some(Route { stages: vec![stage], is_a_hexcrawl: true, ..Route::default() })
}

/// Finds ways through what the party knows, from where it believes it is.
pub struct Wayfinder<'a> {
    world: &'a World,
    known: &'a Known,
    grid: Grid,
    profile: &'a Profile,
    /// The stage that the party is in, whose mode and dangers the way keeps.
    here: &'a Stage,
    pub start: Hex,
    point: Point,
}

impl<'a> Wayfinder<'a> {
    /// So that a route has room for the way behind as well.
    pub const MOST_HEXES: usize = 150;

    pub fn new(world: &'a World, profile: &'a Profile) -> Option<Self> {
        let (known, route) = (world.known.as_deref()?, &world.route);
        let is_shut = |stage: usize| {
            route
                .hex_of(stage)
                .and_then(|hex| known.sighting(hex))
                .is_some_and(|seen| seen.tile.cover.terrain().is_none())
        };
        // At the edge of a hex that turns out to be water, the party is still in the one before.
        let stage = Some(route.locate(world.at).0)
            .filter(|&stage| !is_shut(stage))
            .unwrap_or(route.locate(world.at - Distance(1)).0);
        let (here, start, point) = (world.stage(stage)?, route.hex_of(stage)?, route.point_at(world.at)?);
        Some(Self { world, known, grid: known.frame.grid?, profile, here, start, point })
    }

    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.known.sighting(hex).map(|sighting| sighting.tile)
    }

    /// An unseen hex is taken to be like the one that the party is in.
    fn terrain(&self, hex: Hex) -> Option<TerrainId> {
        self.tile(hex)
            .map_or(Some(self.here.terrain), |tile| tile.cover.terrain())
            .or((hex == self.start).then_some(self.here.terrain))
    }

    fn way(&self, from: Hex, to: Hex) -> Way {
        let side = self.grid.side_towards(from, to).unwrap_or(0);
        let has = |links: fn(Tile) -> u8| {
            [(from, side), (to, (side + 3) % 6)]
                .iter()
                .any(|&(hex, side)| self.tile(hex).is_some_and(|tile| links(tile) >> side & 1 == 1))
        };
        match () {
            _ if has(|tile| tile.roads) => Way::Road,
            _ if has(|tile| tile.rivers) => Way::River,
            _ => Way::Wild,
        }
    }

    /// At a normal pace in fair weather, with the DC.
    fn going(&self, terrain: TerrainId, way: Way) -> (Speed, i16) {
        let (rules, mode) = (&self.world.rules, self.here.mode);
        let ground = rules.ground(terrain);
        let ground = if way == Way::Wild { ground } else { ground.rated(Difficulty::Easy) };
        let speed = match self.profile.uses(Detail::Slowing) {
            true if mode != Mode::Foot => self.here.conveyance_speed,
            true if self.world.spared_terrain(ground.land).is_some() => {
                Speed(rules.figure(Figure::PaceSpeed(1)) as i32)
            }
            true => Speed(rules.figure(Figure::PaceSpeed(1)) as i32) - ground.slows,
            false => ShiftPace::Normal.speed(mode, rules),
        };
        (speed.max(Speed::CRAWL), ground.dc)
    }

    pub fn time(&self, stages: &[Stage]) -> Minutes {
        let seconds = stages
            .iter()
            .map(|stage| 60 * stage.length.0 / i64::from(self.going(stage.terrain, stage.way).0.0));
        Minutes(((seconds.sum::<i64>() + 30) / 60) as i32)
    }

    /// Of half a move. Of two ways that take as long, the easier costs a little less.
    fn toll(&self, terrain: TerrainId, way: Way) -> u32 {
        let (speed, dc) = self.going(terrain, way);
        (1 << 26) / speed.0 as u32 + dc as u32 / 5
    }

    fn cost(&self, from: Hex, to: Hex, may_guess: bool) -> Option<u32> {
        (may_guess || to == self.start || self.tile(to).is_some()).then_some(())?;
        let way = self.way(from, to);
        Some(self.toll(self.terrain(from)?, way) + self.toll(self.terrain(to)?, way))
    }

    /// It goes through unseen hexes only where no known way leads there.
    pub fn hexes_to(&self, goal: Hex) -> Option<Vec<Hex>> {
        let grid = self.grid;
        grid.place_of(goal).and(self.terrain(goal))?;
        // No move is quicker than one by road.
        let (quickest, end) = (2 * self.toll(self.here.terrain, Way::Road), grid.axial(goal));
        let at_least = |hex: &Hex| quickest * grid.axial(*hex).unsigned_distance_to(end);
        let search = |may_guess| {
            let moves = |&from: &Hex| {
                let neighbours = grid.neighbours(from).into_iter().flatten();
                neighbours.filter_map(move |to| Some((to, self.cost(from, to, may_guess)?)))
            };
            pathfinding::prelude::astar(&self.start, moves, at_least, |hex| *hex == goal)
        };
        self.tile(goal).and_then(|_| search(false)).or_else(|| search(true)).map(|found| found.0)
    }

    /// Half of each move lies in each hex. None if there is no way.
    pub fn stages_to(&self, goal: Hex) -> Option<Vec<Stage>> {
        let (hexes, grid) = (self.hexes_to(goal)?, self.grid);
        let (mut stages, mut at) = (Vec::new(), self.point);
        let mut go = |to: Point, hex: Hex, way: Way| {
            let length = Distance(grid.across.0 * (to - at).axial_length() / i64::from(Point::HEX));
            let town = self.known.landmark(hex).filter(|landmark| landmark.is_town && to == grid.middle(hex));
            let (town, course) = (
                town.map(|town| town.name.clone()).unwrap_or_default(),
                Some(Course { from: at, to, hex: Some(hex) }),
            );
            let terrain = self.terrain(hex).unwrap_or(self.here.terrain);
            stages.extend((length > Distance::ZERO).then(|| Stage {
                name: String::new(),
                length,
                terrain,
                way,
                town,
                course,
                ..self.here.clone()
            }));
            at = to;
        };
        let edge = |from: Hex, to: Hex| grid.middle(from).towards(grid.middle(to), 1, 2);
        let (middle, first_edge) =
            (grid.middle(self.start), hexes.get(1).map(|&next| edge(self.start, next)));
        let detour = |edge: Point| {
            (self.point - middle).axial_length() + (edge - self.point).axial_length()
                - i64::from(Point::HEX / 2)
        };
        if first_edge.is_none_or(|edge| detour(edge) > 2) {
            go(middle, self.start, self.here.way);
        }
        for pair in hexes.windows(2) {
            let way = self.way(pair[0], pair[1]);
            go(edge(pair[0], pair[1]), pair[0], way);
            go(grid.middle(pair[1]), pair[1], way);
        }
        Some(stages)
    }
}

impl Setup {
    /// Makes it a hexcrawl from that hex, with what is known of the chart already. None in open water.
    pub fn start_at(&mut self, (chart, mut known): (Chart, Known), hex: Hex) -> Option<()> {
        let land = self.rules.ground(chart.tile(hex)?.cover.terrain()?).land;
        let around: Vec<_> = chart.frame.grid?.within(hex, land.sight()).collect();
        let (seen, landmarks) = known.news(&chart, &around, &[]);
        known.take_in(&seen, &landmarks);
        known.frame = chart.frame.clone();
        self.route = standing_at(&known, hex, &Stage::new(Distance::ZERO, TerrainId::GRASSLAND))?;
        (self.chart, self.known) = (Some(Arc::new(chart)), Some(Arc::new(known)));
        Some(())
    }
}
