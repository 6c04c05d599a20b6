//! Seeded parties and routes, for the property tests and the benchmark.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::RangeInclusive;
use wayfare::rules::*;

pub struct Lots(Xoshiro256PlusPlus);

impl Lots {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    pub fn one_in(&mut self, count: i32) -> bool {
        self.between(1..=count) == 1
    }

    pub fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.between(0..=from.len() as i32 - 1) as usize].clone()
    }

    /// A level 5 character, proficient in about one skill in four.
    pub fn character(&mut self, id: u8) -> Member {
        let mut sheet = Sheet::named(&format!("Traveller {}", id + 1), Kind::Character);
        for skill in Skill::ALL {
            let proficient = self.one_in(4);
            sheet.proficient.extend(proficient.then_some(skill));
            sheet.set_modifier(skill, Some(self.between(-1..=4) as i8 + 3 * i8::from(proficient)));
        }
        sheet.hit_dice = HitDice::of(5, self.pick(&HitDice::SIDES));
        sheet.max_hit_points = Some(self.between(25..=55) as u16);
        Member::new(MemberId(id), sheet)
    }

    pub fn stage(&mut self, miles: RangeInclusive<i32>) -> Stage {
        let terrain = TerrainId(self.between(0..=Terrain::STANDARD_COUNT as i32 - 1) as u8);
        let way = self.pick(&[Way::Wild, Way::Wild, Way::Wild, Way::Wild, Way::Trail, Way::Road]);
        Stage { way, ..Stage::new(Distance::miles(self.between(miles).into()), terrain) }
    }

    /// A well-stocked party on three stages, under the default rules.
    pub fn plain_setup(&mut self, rule_set: RuleSetId, people: u8) -> Setup {
        let mut setup = Setup::new(rule_set);
        setup.party = (0..people).map(|id| self.character(id)).collect();
        setup.route.stages = (0..3).map(|_| self.stage(10..=40)).collect();
        setup.supplies.packed = 20 * u16::from(people);
        setup
    }
}

/// The party of `setup` played by offers alone for `days`, on light forest that never ends.
pub fn long_journey(mut setup: Setup, days: u16) -> wayfare::journey::Journey {
    setup.route.stages = vec![Stage::new(Distance::miles(100), TerrainId::LIGHT_FOREST)];
    setup.route.open_ended = true;
    let mut journey = wayfare::journey::Journey::begin(setup, 1).unwrap();
    let mut planner = wayfare::planner::Planner::dogged(Default::default());
    while journey.state().world.day <= days {
        journey.play(planner.offer(journey.state()).unwrap()).unwrap();
    }
    journey
}
