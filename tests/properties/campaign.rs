//! Chases, deadlines and calendars.

use crate::setups::Lots;
use crate::{begin, for_seeds};
use std::sync::Arc;
use wayfare::formats::almanac::Almanac;
use wayfare::planner::{Forecast, Orders, Planner};
use wayfare::rules::expanded::{OwnActivity, Standing};
use wayfare::rules::*;

impl Lots {
    pub fn rival(&mut self, lead: Distance) -> Rival {
        let is_quarry = self.one_in(2);
        Rival {
            name: "The riders".to_owned(),
            is_quarry,
            speed: Speed(self.between(1500..=4500)),
            hours: Minutes::hours(self.between(4..=9)),
            pace: None,
            bonus: self.between(-2..=8) as i8,
            scene: self.pick(&["", "There they are.", crate::random::AMBUSH]).to_owned(),
            trail: Trail::new(if is_quarry { lead } else { Distance::ZERO - lead }, Minutes::ZERO),
        }
    }

    pub fn voyage(&mut self, stage: Stage) -> Stage {
        let ship = self.some(2, |lots| Ship {
            is_crewed: lots.one_in(2),
            is_at_sea: lots.one_in(2),
            current: lots.pick(&[Speed::ZERO, Ship::USUAL_CURRENT]),
            wind: lots.pick(&Wind::ALL),
            vessel: lots.pick(&Vessel::ALL),
        });
        let climate =
            self.some(6, |lots| lots.pick(&[Climate::Cold, Climate::Scorching])).unwrap_or_default();
        Stage {
            ship,
            climate,
            water: self.pick(&[Water::Usual, Water::Plenty, Water::Dry]),
            is_haven: self.one_in(3),
            ..stage
        }
    }

    pub fn customs(&mut self, rules: &mut HouseRules) {
        rules.calendar = self
            .some(3, |lots| lots.pick(&[Almanac::ours(), Almanac::twelve_of_thirty()]).calendar().unwrap());
        for id in 0..self.between(0..=2) as u8 {
            let outcomes = [
                "gain 1d4 rations, gain 2 miles, effect Keen: +d4 for the next check",
                "lose 1d6 hit points, lose 1 hour, lose 2 miles",
            ]
            .map(str::to_owned);
            let mut own = OwnActivity {
                name: format!("Chore {id}"),
                in_camp: true,
                outcomes,
                ..OwnActivity::blank(id)
            };
            (own.job.standings[2], own.job.traits.exhausting) = (self.pick(&Standing::ALL), self.one_in(2));
            rules.set_activity(own);
        }
    }

    pub fn campaign_edit(&mut self, world: &World) -> Edit {
        let day = world.day.wrapping_add(self.wild(0..=40) as u16);
        match self.between(0..=5) {
            0 => Edit::Eve(self.wild(0..=800_000)),
            1 => Edit::Day(day),
            2 => Edit::Deadline(self.some(2, |_| day)),
            3 => {
                let ruling = Ruling {
                    dc: Some(self.wild(0..=30) as i16),
                    skill: Some(Skill::History),
                    ..Ruling::default()
                };
                let task = (self.pick(&[Task::Navigate, Task::Forage, Task::Own, Task::Stealth]), 0);
                Edit::Rulings(Arc::new(vec![KeptRuling {
                    task,
                    who: self.some(2, |lots| lots.anyone(world)),
                    until: self.some(2, |_| world.route.locate(world.at).1),
                    ruling,
                }]))
            }
            _ => {
                let lead = Distance(self.wild(1..=900_000).into());
                let rival = self.rival(lead);
                Edit::Rival(Some(Arc::new(Rival {
                    trail: Trail::new(world.at + rival.trail.at, world.clock),
                    ..rival
                })))
            }
        }
    }
}

#[test]
fn the_forecast_of_a_deadline_and_of_a_chase_agrees_with_journeys_really_played() {
    const RUNS: u32 = 150;
    let in_doubt = std::cell::Cell::new([0, 0]);
    for_seeds(24, |lots| {
        let rule_set = lots.pick(&RuleSetId::ALL);
        let mut setup = lots.plain_setup(rule_set, 4);
        let wild = |miles| Stage::new(Distance::miles(miles), TerrainId::LIGHT_FOREST);
        setup.route.stages =
            vec![wild(lots.between(25..=45).into()), Stage { terrain: TerrainId::HILLS, ..wild(20) }];
        let lead = Distance::miles(lots.between(3..=6).into());
        // About as quick as the party, so that the dice decide.
        let (speeds, hours, pace) = if rule_set == RuleSetId::Expanded {
            (3600..=5000, 8, None)
        } else {
            (1250..=2100, 16, Some((1, Mode::Foot)))
        };
        let rival = lots.rival(lead);
        let speed = Speed(lots.between(speeds) * if rival.is_quarry { 3 } else { 5 } / 4);
        let rival = Rival { speed, hours: Minutes::hours(hours), pace, ..rival };
        setup.spoor = Some(Arc::new(Spoor { rival: rival.clone(), gap: lead }));
        setup.rival = Some(Arc::new(rival));
        let (pace, mut forecast) =
            (lots.between(0..=2) as u8, Forecast::new(setup.begin().unwrap(), None, None, 1));
        (0..RUNS).for_each(|_| forecast.refine());
        let outlook = &forecast.outlooks[usize::from(pace)];
        let days = outlook.days_for(0.4).unwrap();
        let (mut in_time, mut met) = (0, 0);
        for seed in 0..RUNS {
            let (mut journey, mut planner) = (
                begin(setup.clone(), 1000 + u64::from(seed)),
                Planner::dogged(Orders { pace: Some(pace), ..Orders::default() }),
            );
            while let Some(offer) =
                planner.offer(journey.state()).ok().filter(|_| journey.state().world.day < 60)
            {
                journey.play(offer).unwrap();
            }
            in_time +=
                u32::from(journey.state().is_over() && usize::from(journey.state().world.day) <= 1 + days);
            met += u32::from(journey.state().secrets.rival.is_none());
        }
        let mut doubts = in_doubt.get();
        for (doubt, (forecast, played)) in
            doubts.iter_mut().zip([(outlook.in_time(days as i32), in_time), (outlook.met, met)])
        {
            // Three and a half standard errors of the difference, at even odds.
            assert!(forecast.abs_diff(played) <= 30, "{forecast} forecast, {played} played");
            *doubt += u32::from((15..RUNS - 15).contains(&played));
        }
        in_doubt.set(doubts);
    });
    assert!(in_doubt.get().iter().all(|&count| count >= 4), "{:?} were in doubt", in_doubt.get());
}

#[test]
fn every_date_has_one_count_and_follows_the_one_before() {
    for_seeds(200, |lots| {
        let months = (0..lots.between(1..=15))
            .map(|nth| format!("M{} {}\n", char::from(b'a' + nth as u8), lots.between(1..=40)))
            .collect();
        let leap =
            lots.some(2, |lots| Leap { every: lots.between(2..=9) as u16, month: 0, skips_centuries: false });
        let calendar = Almanac { months, leap, ..Almanac::default() }.calendar().unwrap();
        let first = lots.between(0..=90_000);
        for count in first..first + 700 {
            let (date, next) = (calendar.date(count), calendar.date(count + 1));
            assert_eq!(calendar.count(date), Some(count));
            assert!((date.year, date.month, date.day) < (next.year, next.month, next.day));
        }
    });
}
