//! A case's steps, as the engine's commands.

use super::campaign::own;
use super::dice::{self, Scripted};
use super::fields::{Fields, Outcome, line, member, term};
use super::setup::{edits, hit_dice};
use std::sync::Arc;
use wayfare::planner::Planner;
use wayfare::rules::expanded::{self, Chore, Job, LegPlan, Lodging, RestPlan, SearchPlan, Site, Work};
use wayfare::rules::middle_earth::{self, Duty, ShiftPlan};
use wayfare::rules::*;

/// Plays a step, and returns the engine's refusal if there was one.
pub fn play(state: &mut State, mut step: Fields, events: &mut Vec<Event>) -> Outcome<Option<Refusal>> {
    for _ in 0..step.take("times")?.unwrap_or(1) {
        let mut reader = Reader { step: step.clone(), state, script: Vec::new() };
        let inputs = reader.inputs()?;
        let mut script = reader.script;
        reader.step.finish()?;
        for input in inputs {
            match dice::play(state, input, &mut script)? {
                Ok(more) => events.extend(more),
                Err(refusal) => return Ok(Some(refusal)),
            }
        }
        if let Some(line) = script.first() {
            return Err(format!("{line:?} is never rolled"));
        }
    }
    Ok(None)
}

struct Reader<'a> {
    step: Fields,
    state: &'a State,
    script: Vec<Scripted>,
}

impl Reader<'_> {
    fn inputs(&mut self) -> Outcome<Vec<Input>> {
        let (action, world) = (self.step.need::<String>("do")?, &self.state.world);
        let mut inputs = match action.as_str() {
            "edit" => edits(&mut self.step, self.state)?,
            "night" => {
                let site = self.site()?.unwrap_or(Site { comfortable: true, ..Site::default() });
                let camp = expanded::ExpandedCommand::Camp(self.rest(RestPlan::LONG)?, Lodging::Camp(site));
                vec![Input { allowed: true, ..camp.into() }, expanded::ExpandedCommand::GoOn.into()]
            }
            other => vec![self.input(other)?],
        };
        for (who, task, words) in self.lines("dice")? {
            self.script.extend(Scripted::read(who, Some(term(&task)?), words)?);
        }
        let next = |time: Minutes| world.clock + (time - world.clock).time_of_day();
        let last = inputs.last_mut().ok_or("the edit changes nothing")?;
        last.stop = self.step.time("interrupt_at")?.map(next);
        last.allowed = self.step.or_default("allow")?;
        last.at_the_table = self.step.or_default("at_the_table")?;
        Ok(inputs)
    }

    fn input(&mut self, action: &str) -> Outcome<Input> {
        use expanded::ExpandedCommand::*;
        let world = &self.state.world;
        Ok(match action {
            "as offered" => Planner::default().offer(self.state).map_err(|halt| format!("{halt:?}"))?,
            "leg" => Leg(self.leg()?).into(),
            "search" => {
                let (in_place, night) = (self.step.or_default("in_place")?, self.step.or_default("dark")?);
                Search(SearchPlan { jobs: self.jobs(true)?, in_place, night }).into()
            }
            "short rest" => ShortRest(self.rest(Minutes::HOUR)?).into(),
            "camp" => {
                Camp(self.rest(RestPlan::LONG)?, Lodging::Camp(self.site()?.unwrap_or_default())).into()
            }
            "inn" => Camp(self.rest(RestPlan::LONG)?, Lodging::Inn { board: self.step.or_default("board")? })
                .into(),
            "aboard" => Camp(self.rest(RestPlan::LONG)?, Lodging::Aboard).into(),
            "sleep" | "go on" => GoOn.into(),
            "stop here" => StopHere.into(),
            "set site" => SetSite(self.site()?.unwrap_or_default()).into(),
            "shift" => middle_earth::MiddleEarthCommand::Shift(self.shift()?).into(),
            "rest" => {
                middle_earth::MiddleEarthCommand::Rest { lodging: self.step.or_default("lodging")? }.into()
            }
            "watch" => Command::Watch.into(),
            "another scene" => Edit::AnotherScene.into(),
            "scene" => {
                let mut answer = self.state.first_answer().ok_or("no scene is open")?;
                self.step.set("approach", &mut answer.approach)?;
                answer.approach = self
                    .step
                    .take::<u8>("choice")?
                    .map_or(answer.approach, |nth| scenes::Approach::Choice(nth.wrapping_sub(1)));
                answer.volunteer =
                    self.step.take::<String>("volunteer")?.map(|name| member(world, &name)).transpose()?;
                Command::Scene(answer).into()
            }
            "head" => Edit::Head(super::hexes::hex(&self.step.need::<String>("to")?)?).into(),
            "turn back" => Edit::TurnBack.into(),
            "end here" => Edit::EndHere.into(),
            "reveal" => Edit::Reveal.into(),
            "resume" => Command::Resume(Aftermath {
                stealth: None,
                lost_time: Minutes(self.step.or_default("lost_minutes")?),
                fought: self.step.or_default("fought")?,
                wounds: self.step.by_member("wounds", world)?,
                then: self.step.or_default("then")?,
            })
            .into(),
            "away" => {
                let absence = Absence {
                    length: self.step.hours("hours")?.unwrap_or_default(),
                    rested: self.step.or_default("rested")?,
                    own_food: self.step.or_default("own_food")?,
                };
                match self.state.game.id() {
                    RuleSetId::Expanded => Away(absence).into(),
                    RuleSetId::MiddleEarth => middle_earth::MiddleEarthCommand::Away(absence).into(),
                }
            }
            other => return Err(format!("nobody can do `{other}`")),
        })
    }

    fn lines(&mut self, key: &str) -> Outcome<Vec<(MemberId, String, Fields)>> {
        self.step.or_default::<Vec<String>>(key)?.iter().map(|text| line(&self.state.world, text)).collect()
    }

    fn jobs(&mut self, searching: bool) -> Outcome<Vec<Job>> {
        let mut jobs = Vec::new();
        for (who, activity, mut words) in self.lines("jobs")? {
            let helps =
                words.take::<String>("helps")?.map(|name| member(&self.state.world, &name)).transpose()?;
            let job = Job {
                helps,
                skill: words.take("with")?,
                ..Job::new(
                    who,
                    own(&self.state.world, &activity)
                        .map_or_else(|| term(&activity), |own| Ok(expanded::Activity::Own(own)))?,
                )
            };
            let task = if searching { Some(Task::Search) } else { job.activity.task() };
            self.script.extend(Scripted::read(who, task, words)?);
            jobs.push(job);
        }
        Ok(jobs)
    }

    fn leg(&mut self) -> Outcome<Arc<LegPlan>> {
        Ok(Arc::new(LegPlan {
            jobs: self.jobs(false)?,
            dark: self.step.or_default("dark")?,
            search: self.step.or_default("search")?,
            stop_at_town: self.step.or_default("stop_at_town")?,
            way_is_plain: self.step.or_default("way_is_plain")?,
            ..LegPlan::new(
                self.step.or_default("pace")?,
                self.step.hours("hours")?.unwrap_or(Minutes::hours(4)),
            )
        }))
    }

    fn site(&mut self) -> Outcome<Option<Site>> {
        let Some(words) = self.step.take::<Vec<String>>("site")? else { return Ok(None) };
        let times = |property| words.iter().filter(|word| *word == property).count() as u8;
        let site = Site {
            comfortable: times("Comfortable") > 0,
            defendable: times("Defendable"),
            hidden: times("Hidden"),
        };
        if usize::from(site.properties()) == words.len() {
            Ok(Some(site))
        } else {
            Err(format!("no site is {words:?}"))
        }
    }

    fn work(&self, name: &str, words: &mut Fields) -> Outcome<Work> {
        let world = &self.state.world;
        let mut item = || {
            let name: String = words.need("item")?;
            world
                .items
                .iter()
                .find(|item| item.name == name)
                .map(|item| item.id)
                .ok_or(format!("no item is called {name}"))
        };
        Ok(match name {
            "Identify" => Work::Identify(item()?),
            "Attune" => Work::Attune(item()?),
            "TendAnimals" => Work::TendAnimals { unfamiliar: words.or_default("unfamiliar")? },
            "TendWounded" => {
                let names: String = words.need("patients")?;
                Work::TendWounded(names.split(',').map(|name| member(world, name)).collect::<Outcome<_>>()?)
            }
            other => own(world, other).map_or_else(|| term(other), |own| Ok(Work::Own(own)))?,
        })
    }

    fn rest(&mut self, usual: Minutes) -> Outcome<Arc<RestPlan>> {
        let world = &self.state.world;
        let mut plan = RestPlan::new(self.step.hours("hours")?.unwrap_or(usual));
        for (who, name, mut words) in self.lines("chores")? {
            let work = self.work(&name, &mut words)?;
            let hour = words.take::<u8>("hour")?.unwrap_or(1).saturating_sub(1);
            self.script.extend(Scripted::read(who, work.task(), words)?);
            plan.chores.push(Chore { who, hour, work, fixed: true });
        }
        for (who, watch, words) in self.lines("watches")? {
            let nth = ["first", "second", "third", "fourth", "fifth", "sixth"]
                .iter()
                .position(|&word| word == watch);
            plan.watches.push((who, nth.ok_or(format!("there is no {watch} watch"))? as u8));
            self.script.extend(Scripted::read(who, Some(Task::KeepWatch), words)?);
        }
        for (who, dice) in self.step.by_member::<String>("spend", world)? {
            plan.hit_dice.push((who, hit_dice(&dice)?));
        }
        plan.bands = self.step.by_member("hurt", world)?;
        plan.pot = self.step.take("pot")?;
        plan.not_dining = self.step.members("not_dining", world)?;
        plan.eat_last = self.step.members("eat_last", world)?;
        Ok(Arc::new(plan))
    }

    fn shift(&mut self) -> Outcome<Arc<ShiftPlan>> {
        let waived: Vec<Task> = self.step.or_default("waived")?;
        let mut duties =
            Duty::TASKS.map(|task| Duty { waived: waived.contains(&task), ..Duty::new(task, MemberId(0)) });
        for (who, task, mut words) in self.lines("jobs")? {
            let task = term(&task)?;
            let duty = duties.iter_mut().find(|duty| duty.task == task).ok_or("a shift has no such check")?;
            duty.who = who;
            words.set("with", &mut duty.skill)?;
            self.script.extend(Scripted::read(who, Some(task), words)?);
        }
        Ok(Arc::new(ShiftPlan {
            pace: self.step.or_default("pace")?,
            mode: self.step.take("by")?,
            duties,
            sitting_out: self.step.members("sitting_out", &self.state.world)?,
            stop_at_town: self.step.or_default("stop_at_town")?,
        }))
    }
}
