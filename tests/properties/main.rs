//! What must hold of any journey, tried on seeded random ones. `PROPTEST_CASES` sets how many.

mod advice;
mod campaign;
mod conservation;
mod damage;
mod fixtures;
mod forecast;
mod hexes;
mod limits;
mod moves;
mod odds;
mod play;
mod random;
mod saves;
mod scenes;
mod secrets;
#[path = "../support/setups.rs"]
mod setups;
mod suggestions;
mod sums;
mod wording;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use setups::Lots;
use wayfare::journey::Journey;
use wayfare::rules::{RuleSetId, Setup};

fn runner(cases: u32) -> TestRunner {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })
}

#[track_caller]
fn for_seeds(cases: u32, property: impl Fn(&mut Lots)) {
    let outcome = runner(cases).run(&any::<u64>().no_shrink(), |seed| {
        property(&mut Lots::new(seed));
        Ok(())
    });
    outcome.unwrap();
}

/// Tries `property` after each move of random journeys under both rule sets. Each move has a seed
/// of its own, so that a failure shrinks to the moves that matter.
#[track_caller]
fn at_every_move(cases: u32, property: impl Fn(&Journey, &mut Lots)) {
    journeys(cases, true, property);
}

#[track_caller]
fn for_journeys(cases: u32, property: impl Fn(&Journey, &mut Lots)) {
    journeys(cases, false, property);
}

#[track_caller]
fn journeys(cases: u32, throughout: bool, property: impl Fn(&Journey, &mut Lots)) {
    let seed = || any::<u64>().no_shrink();
    let outcome = runner(cases).run(&(seed(), prop::collection::vec(seed(), 1..90)), |(seed, moves)| {
        for rule_set in RuleSetId::ALL {
            let mut journey = begin(Lots::new(seed).setup(rule_set), seed);
            for (index, &seed) in moves.iter().enumerate() {
                let mut lots = Lots::new(seed);
                lots.make_a_move(&mut journey);
                if throughout || index + 1 == moves.len() {
                    property(&journey, &mut lots);
                }
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

/// Counts the cases that a property really tried, so that skipping them all cannot pass.
#[derive(Default)]
struct Tried(std::cell::Cell<u32>);

impl Tried {
    fn one_more(&self) {
        self.0.set(self.0.get() + 1);
    }

    #[track_caller]
    fn assert_enough(&self) {
        assert!(self.0.get() >= 20, "only {} cases were tried", self.0.get());
    }
}

fn begin(setup: Setup, seed: u64) -> Journey {
    Journey::begin(setup, seed).unwrap()
}

#[track_caller]
fn assert_same_journey(one: &Journey, other: &Journey) {
    assert_eq!((one.setup(), one.seed(), one.cursor()), (other.setup(), other.seed(), other.cursor()));
    assert_eq!(one.steps(), other.steps());
    assert_eq!(one.state(), other.state());
    assert_eq!(one.asides().waiting, other.asides().waiting);
}
