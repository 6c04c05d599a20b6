//! What a table might do next, sensible or not.

use crate::setups::Lots;
use std::sync::Arc;
use wayfare::journey::Journey;
use wayfare::planner::{Orders, Planner};
use wayfare::rules::expanded::{
    self, Activity, Chore, Job, LegPlan, Lodging, Pace, RestPlan, SearchPlan, Site, Work,
};
use wayfare::rules::middle_earth::{self, Duty, ShiftPlan, Tracks};
use wayfare::rules::*;

impl Lots {
    pub fn make_a_move(&mut self, journey: &mut Journey) {
        let before = journey.clone();
        let played = match self.between(0..=24) {
            0 => journey.undo(),
            1 => journey.redo(),
            2 => journey.interrupt_last(journey.state().world.clock - Minutes(self.wild(0..=300))).is_ok(),
            3 => self.mend(journey),
            _ => journey.play_step(self.input(before.state()), self.one_in(10)).is_ok(),
        };
        if !played {
            assert_eq!(
                (journey.state(), journey.cursor()),
                (before.state(), before.cursor()),
                "a refusal changes nothing"
            );
        }
    }

    fn mend(&mut self, journey: &mut Journey) -> bool {
        let index = self.between(0..=journey.cursor() as i32) as usize;
        let key = journey.done().get(index).and_then(|step| step.rolls().last()).map(|roll| roll.check.key);
        key.is_some_and(|key| journey.mend(index, key, Entry::Total(self.wild(-20..=40) as i16)).is_ok())
    }

    pub fn orders(&mut self) -> Orders {
        Orders {
            pace: self.some(2, |lots| lots.between(0..=2) as u8),
            aim: self.some(2, |lots| lots.pick(&Aim::ALL)),
            stop_at_town: self.one_in(4),
        }
    }

    pub fn input(&mut self, state: &State) -> Input {
        let offer = self.some(2, |lots| Planner::new(lots.orders()).offer(state).ok()).flatten();
        let mut input = match (offer, &state.game) {
            (Some(offer), _) => offer,
            _ if self.one_in(2) => return self.edit(state).into(),
            _ if state.world.interruption.is_some() || self.one_in(30) => {
                Command::Resume(self.aftermath(&state.world)).into()
            }
            (_, Game::Expanded(_)) => self.expanded(&state.world).into(),
            (_, Game::MiddleEarth(_)) => self.middle_earth(&state.world).into(),
        };
        if let (Command::Scene(answer), Some((showing, scene))) = (&mut input.command, state.scene()) {
            answer.approach = self.pick(&[showing.approaches(&scene), vec![scenes::Approach::Skip]].concat());
            answer.volunteer = self.some(2, |lots| lots.anyone(&state.world));
        }
        (input.allowed, input.at_the_table) = (self.one_in(3), self.one_in(2));
        input.stop = self.some(5, |lots| state.world.clock + Minutes(lots.wild(0..=600)));
        let preview = self.some(4, |_| state.after(&input, Dice::preview(0, &[])).ok()).flatten();
        for roll in preview.iter().flat_map(|(_, events)| events).filter_map(Event::roll) {
            input.calls.extend(self.some(3, |lots| lots.call(roll.check.key)));
        }
        input
    }

    fn call(&mut self, key: RollKey) -> Call {
        let entries =
            [None, Some(Entry::Die(self.wild(1..=20) as u8)), Some(Entry::Total(self.wild(-20..=40) as i16))];
        let ruling = self.some(4, |lots| Ruling {
            dc: lots.some(2, |lots| lots.wild(0..=30) as i16),
            skill: lots.some(2, |lots| lots.pick(&Skill::ALL)),
            edge: lots.some(2, |lots| lots.pick(&[Edge::Advantage, Edge::Plain, Edge::Disadvantage])),
            bonus: lots.wild(-5..=5) as i8,
            outcome: lots.some(2, |lots| {
                lots.pick(&[Grade::Failure, Grade::NearMiss, Grade::Unjudged, Grade::Triumph])
            }),
        });
        Call { key, entry: self.pick(&entries), ruling: ruling.unwrap_or_default() }
    }

    fn aftermath(&mut self, world: &World) -> Aftermath {
        Aftermath {
            lost_time: Minutes(self.wild(0..=90)),
            fought: self.one_in(2),
            wounds: vec![(self.anyone(world), self.wild(0..=30) as u16)],
            then: self.pick(&[Then::GoOn, Then::ShortRest, Then::StopHere]),
            stealth: self.some(2, |lots| lots.between(0..=30) as i16),
        }
    }

    fn absence(&mut self) -> Absence {
        Absence { length: Minutes(self.wild(1..=4000)), rested: self.one_in(2), own_food: self.one_in(2) }
    }

    pub fn leg(&mut self, world: &World, activities: &[Activity]) -> LegPlan {
        let mut job = |member: &Member| Job {
            helps: self.some(2, |lots| lots.anyone(world)),
            fixed: self.one_in(2),
            ..Job::new(member.id, self.pick(activities))
        };
        LegPlan {
            jobs: world.people().map(&mut job).collect(),
            dark: self.one_in(6),
            search: self.one_in(2),
            stop_at_town: self.one_in(3),
            way_is_plain: self.one_in(8),
            aim: self.pick(&Aim::ALL),
            ..LegPlan::new(self.pick(&Pace::ALL), Minutes(self.wild(30..=620)))
        }
    }

    pub fn rest(&mut self, world: &World, hours: i32) -> RestPlan {
        let mut plan = RestPlan::new(Minutes::hours(hours) + Minutes(60 * self.wild(0..=2).clamp(-99, 99)));
        for member in world.people() {
            let (who, patients) = (member.id, vec![self.anyone(world)]);
            let works = {
                use Work::*;
                let (ring, animals) = (ItemId(0), TendAnimals { unfamiliar: true });
                [
                    Forage,
                    Cook,
                    Camouflage,
                    Fortify,
                    SetTraps,
                    animals,
                    TendWounded(patients),
                    Recuperate,
                    Identify(ring),
                    Attune(ring),
                    KeepWatch,
                    world.rules.own_chores().next().map_or(KeepWatch, Own),
                ]
            };
            for hour in 0..=1 {
                let hour = self.wild(hour..=hour) as u8;
                plan.chores.extend(self.some(3, |lots| Chore {
                    who,
                    hour,
                    work: lots.pick(&works),
                    fixed: lots.one_in(2),
                }));
            }
            plan.watches.extend(self.some(2, |lots| (who, lots.wild(0..=3) as u8)).filter(|_| hours > 1));
            plan.hit_dice.extend(self.some(3, |_| (who, member.hit_dice_left().largest(2))));
        }
        plan.fixed_watches = self.one_in(2);
        plan.pot = self.some(4, |lots| lots.wild(0..=9) as u16);
        plan.not_dining.extend(self.some(4, |lots| lots.anyone(world)));
        plan.eat_last.extend(self.some(4, |lots| lots.anyone(world)));
        plan
    }

    fn expanded(&mut self, world: &World) -> expanded::ExpandedCommand {
        use expanded::ExpandedCommand::*;
        let site = Site {
            comfortable: self.one_in(2),
            defendable: self.wild(0..=2) as u8,
            hidden: self.wild(0..=2) as u8,
        };
        let activities: Vec<_> = world.rules.jobs().chain([Activity::Nothing, Activity::SitOut]).collect();
        match self.between(0..=12) {
            0..=3 => Leg(Arc::new(self.leg(world, &activities))),
            4 => Search(SearchPlan {
                jobs: self.leg(world, &activities).jobs,
                in_place: self.one_in(2),
                night: self.one_in(3),
            }),
            5 | 6 => ShortRest(Arc::new(self.rest(world, 1))),
            7 | 8 => Camp(Arc::new(self.rest(world, 8)), Lodging::Camp(site)),
            9 => Camp(
                Arc::new(self.rest(world, 8)),
                self.pick(&[Lodging::Inn { board: true }, Lodging::Inn { board: false }, Lodging::Aboard]),
            ),
            10 => Away(self.absence()),
            11 => SetSite(site),
            _ => self.pick(&[GoOn, StopHere]),
        }
    }

    pub fn shift(&mut self, world: &World) -> ShiftPlan {
        let duty = |task| Duty {
            waived: self.one_in(6),
            fixed: self.one_in(2),
            ..Duty::new(task, self.anyone(world))
        };
        ShiftPlan {
            duties: Duty::TASKS.map(duty),
            pace: self.pick(&middle_earth::ShiftPace::ALL),
            mode: self.some(4, |lots| lots.pick(&middle_earth::MODES)),
            sitting_out: self.some(6, |lots| vec![lots.anyone(world)]).unwrap_or_default(),
            stop_at_town: self.one_in(3),
        }
    }

    fn middle_earth(&mut self, world: &World) -> middle_earth::MiddleEarthCommand {
        use middle_earth::MiddleEarthCommand::*;
        match self.between(0..=6) {
            0..=3 => Shift(Arc::new(self.shift(world))),
            4 => Rest { lodging: self.one_in(2) },
            5 => Away(self.absence()),
            _ => {
                let [morale_lost, exhaustion, hungry_days] = [6, 6, 2].map(|most| self.wild(0..=most) as u8);
                SetTracks(Tracks {
                    morale_lost,
                    exhaustion,
                    hungry_days,
                    nights_out: self.wild(0..=5) as u16,
                })
            }
        }
    }
}
