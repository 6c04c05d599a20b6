//! Hexcrawls on random maps.

use crate::setups::Lots;
use crate::{Tried, begin, for_seeds};
use std::sync::Arc;
use wayfare::app::maps::patches::seen_patches;
use wayfare::journey::Journey;
use wayfare::planner::{Halt, Planner};
use wayfare::rules::chart::*;
use wayfare::rules::*;

impl Lots {
    fn chart(&mut self, side: u16) -> Chart {
        let mut chart = Chart::default();
        let grid = Grid { is_pointy: self.one_in(2), shifts_odd: self.one_in(2), ..Grid::plain(side, side) };
        chart.regrid(grid);
        for hex in grid.hexes() {
            chart.tile_mut(hex).unwrap().cover =
                if self.one_in(8) { Cover::Water } else { Cover::Land(self.stage(1..=1).terrain) };
            if let Some(other) = self.pick(&grid.neighbours(hex)).filter(|_| self.one_in(5)) {
                chart.join(hex, other, self.pick(&[Way::Road, Way::River]));
            }
        }
        chart
    }

    fn hex(&mut self, chart: &Chart) -> Hex {
        self.pick(
            &chart
                .frame
                .grid
                .unwrap()
                .hexes()
                .filter(|&hex| chart.tile(hex).unwrap().cover != Cover::Water)
                .collect::<Vec<_>>(),
        )
    }

    fn hexcrawl(&mut self, chart: &Chart, is_explored: bool) -> Setup {
        let rule_set = self.pick(&RuleSetId::ALL);
        let (mut setup, mut known) = (self.plain_setup(rule_set, 4), Known::default());
        if is_explored {
            known.seen = known.news(chart, &chart.frame.grid.unwrap().hexes().collect::<Vec<_>>(), &[]).0;
        }
        setup.start_at((chart.clone(), known), self.hex(chart)).unwrap();
        setup
    }
}

/// The offered step, with a guide who cannot fail.
fn on_course(state: &State) -> Option<Input> {
    let mut input = Planner::default().offer(state).ok()?;
    let guides = state
        .world
        .party
        .iter()
        .flat_map(|member| [Task::Navigate, Task::Pathfinding].map(|task| RollKey::new(member.id, task)));
    input.calls = guides.map(|key| Call { entry: Some(Entry::Total(45)), ..Call::blank(key) }).collect();
    Some(input)
}

#[test]
fn a_hex_way_and_its_stages_typed_by_hand_give_the_same_journey() {
    let tried = Tried::default();
    for_seeds(120, |lots| {
        let chart = lots.chart(9);
        let setup = lots.hexcrawl(&chart, true);
        let mut crawl = begin(setup.clone(), 3);
        if crawl.play(Edit::Head(lots.hex(&chart)).into()).is_err() || crawl.state().world.awaits_a_heading()
        {
            return;
        }
        let stages = crawl.state().world.route.stages[1..]
            .iter()
            .map(|stage| Stage { course: None, ..stage.clone() })
            .collect();
        let mut typed = begin(
            Setup { route: Route { stages, ..Route::default() }, chart: None, known: None, ..setup },
            3,
        );
        while let Some(input) = on_course(crawl.state()) {
            let input = Input { calls: [input.calls, every_die(&crawl, &input.command)].concat(), ..input };
            crawl.play(input.clone()).unwrap();
            typed.play(input).unwrap();
            let (one, other) = (&crawl.state().world, &typed.state().world);
            assert_eq!(one.at - Route::STANDING, other.at);
            // Drawing the hexes makes the next ones no easier, but arriving ends only the typed journey.
            if one.awaits_a_heading() {
                break;
            }
            assert_eq!((one.clock, &one.party, &one.supplies), (other.clock, &other.party, &other.supplies));
            tried.one_more();
        }
    });
    tried.assert_enough();
}

/// A called total for each of the step's other rolls, since the two journeys count their turns apart.
fn every_die(journey: &Journey, command: &Command) -> Vec<Call> {
    let events = journey
        .state()
        .after(&command.clone().into(), Dice::seeded(0))
        .map(|after| after.1)
        .unwrap_or_default();
    let keys = events
        .iter()
        .filter_map(|event| Some(event.roll()?.check.key))
        .filter(|key| ![Task::Navigate, Task::Pathfinding, Task::HitDie].contains(&key.task));
    keys.map(|key| Call { entry: Some(Entry::Total(18)), ..Call::blank(key) }).collect()
}

#[test]
fn the_offered_way_is_as_quick_as_the_best_of_all() {
    for_seeds(150, |lots| {
        let chart = lots.chart(6);
        let (setup, grid) = (lots.hexcrawl(&chart, true), chart.frame.grid.unwrap());
        let (world, profile) = (setup.world(), setup.opening.id().profile());
        let finder = Wayfinder::new(&world, profile).unwrap();
        let step = |from: Hex, to: Hex| {
            let (tile, side) = (chart.tile(from)?, grid.side_towards(from, to)?);
            let way = if (tile.roads | tile.rivers) >> side & 1 == 1 { Way::Road } else { Way::Wild };
            // Long halves, so that rounding to the minute hides nothing.
            let half = |hex| {
                Some(Stage { way, ..Stage::new(Distance::miles(300), chart.tile(hex)?.cover.terrain()?) })
            };
            Some(finder.time(&[half(from)?, half(to)?]).0)
        };
        let mut best = std::collections::BTreeMap::from([(finder.start, 0)]);
        for (from, to) in (0..grid.count())
            .flat_map(|_| grid.hexes())
            .flat_map(|from| grid.neighbours(from).into_iter().flatten().map(move |to| (from, to)))
        {
            if let Some(time) = best.get(&from).zip(step(from, to)).map(|(so_far, step)| so_far + step) {
                best.entry(to).and_modify(|old| *old = time.min(*old)).or_insert(time);
            }
        }
        for goal in grid.hexes() {
            let offered = finder
                .hexes_to(goal)
                .map(|hexes| hexes.windows(2).map(|pair| step(pair[0], pair[1]).unwrap()).sum::<i32>());
            assert_eq!(offered.is_some(), best.contains_key(&goal));
            assert!(
                offered.zip(best.get(&goal)).is_none_or(|(offered, best)| offered - best <= 10),
                "{offered:?} {best:?}"
            );
        }
    });
}

#[test]
fn no_unseen_hex_place_or_pixel_reaches_the_players() {
    let tried = Tried::default();
    for_seeds(80, |lots| {
        let mut chart = lots.chart(12);
        let grid = chart.frame.grid.unwrap();
        chart.frame.picture = Some(Picture { id: "p".into(), width: 1200, height: 1400 });
        let key = |hex, is_hidden| Landmark {
            hex,
            name: "A place".into(),
            is_hidden,
            note: "The DM’s note".into(),
            ..Landmark::default()
        };
        for hex in grid.hexes() {
            chart.landmarks.extend(lots.one_in(9).then(|| key(hex, lots.one_in(2))));
        }
        let mut journey = begin(lots.hexcrawl(&chart, false), lots.between(0..=999) as u64);
        for _ in 0..40 {
            match Planner::default().offer(journey.state()) {
                Ok(offer) => journey.play(offer).unwrap(),
                Err(Halt::NoHeading) => _ = journey.play(Edit::Head(lots.hex(&chart)).into()),
                Err(_) => break,
            }
        }
        let (copy, state) = (journey.for_players(0).unwrap(), journey.state());
        let known = state.world.known.clone().unwrap();
        assert!(copy.setup().chart.is_none() && copy.state().secrets == Secrets::default());
        assert_eq!(copy.state().world.known.as_ref(), Some(&known));
        assert!(!serde_json::to_string(&(copy.setup(), copy.steps())).unwrap().contains("DM’s note"));
        for landmark in &known.landmarks {
            assert!(
                !chart.landmark(landmark.hex).unwrap().is_hidden
                    || state.secrets.visited.contains(&landmark.hex)
            );
        }
        for corners in seen_patches(&state.world).into_iter().flat_map(|patch| patch.shapes) {
            assert!(known.sighting(grid.under(corners[0].towards(corners[3], 1, 2)).unwrap()).is_some());
        }

        // Whatever lies beyond all that the party has laid eyes on makes no difference to its copy.
        let glimpsed = state.secrets.adrift.iter().flat_map(|adrift| adrift.glimpsed.clone());
        let seen: Vec<_> = known.seen.iter().map(|seen| seen.hex).chain(glimpsed).collect();
        let mut other = chart.clone();
        for hex in
            grid.hexes().filter(|&hex| !seen.contains(&hex) && chart.tile(hex).unwrap().cover != Cover::Water)
        {
            other.tile_mut(hex).unwrap().cover = Cover::Land(TerrainId::SWAMP);
        }
        let mut twin =
            begin(Setup { chart: Some(Arc::new(other)), ..(**journey.setup()).clone() }, journey.seed());
        journey.done().iter().for_each(|step| twin.play(step.input.clone()).unwrap());
        assert_eq!(twin.for_players(0).unwrap().steps(), copy.steps());
        if known.seen.len() > 20 {
            tried.one_more();
        }
    });
    tried.assert_enough();
}
