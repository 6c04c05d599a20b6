//! What the party does about a scene, and what comes of it.

use super::{Choice, Circumstance, Consequence, Page, Rollers, Scene, Showing, Test};
use crate::rules::middle_earth::group_passes;
use crate::rules::{
    Adjustment, Alert, Ask, Change, MemberId, Refusal, RollKey, RuleSet, Source, Stance, State, Task, Turn,
    World,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Approach {
    /// One of the scene's own, counted from 0.
    Choice(u8),
    /// Unseen, or safe behind the camp's defences.
    SlipBy,
    GoRound,
    Fight,
    /// It needs no answer.
    CarryOn,
    /// The DM leaves it out, and the journal with it.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The mark of the scene that it is meant for.
    pub scene: u32,
    pub approach: Approach,
    /// Whoever is best at the check, unless set.
    pub volunteer: Option<MemberId>,
}

/// How a scene ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub approach: Approach,
    /// Whom the success and the failure are about.
    pub sides: [Vec<MemberId>; 2],
    /// The words for each that came about. A ready-made scene's are in the book.
    pub words: [String; 2],
    pub is_a_fight: bool,
}

impl Ending {
    pub fn words(&self, showing: &Showing) -> [String; 2] {
        let choice = match (self.approach, Page::named(&showing.text)) {
            (Approach::Choice(nth), Some(page)) => Scene::read(page.text).choices.into_iter().nth(nth.into()),
            _ => None,
        };
        choice.map_or_else(|| self.words.clone(), |choice| [choice.success.words, choice.failure.words])
    }
}

impl Showing {
    /// All that the party can do. The first is what the main button offers.
    pub fn approaches(&self, scene: &Scene) -> Vec<Approach> {
        let any = |wanted: fn(&Circumstance) -> bool| self.circumstances.iter().any(wanted);
        let is_a_threat = any(|one| !matches!(one, Circumstance::Scouted(_) | Circumstance::Found(_)));
        let mut all: Vec<_> = (0..scene.choices.len() as u8).map(Approach::Choice).collect();
        all.extend(
            any(|one| matches!(one, Circumstance::Unseen(true) | Circumstance::KeptOut))
                .then_some(Approach::SlipBy),
        );
        all.extend((scene.choices.is_empty() && !is_a_threat).then_some(Approach::CarryOn));
        all.extend(any(|one| matches!(one, Circumstance::Scouted(_))).then_some(Approach::GoRound));
        all.extend(is_a_threat.then_some(Approach::Fight));
        all
    }

    /// Those who make that check.
    pub fn rollers(
        &self,
        world: &World,
        alert: &Alert,
        test: Test,
        volunteer: Option<MemberId>,
    ) -> Vec<MemberId> {
        let those = |wanted: &dyn Fn(Stance) -> bool| -> Vec<MemberId> {
            alert
                .lookouts
                .iter()
                .filter(|lookout| wanted(lookout.stance))
                .map(|lookout| lookout.who)
                .collect()
        };
        let able = those(&|stance| stance != Stance::Down);
        let named = match (test.rollers, self.alone().filter(|who| able.contains(who))) {
            (_, Some(alone)) => vec![alone],
            (Rollers::Everyone | Rollers::Group, _) => able.clone(),
            (Rollers::Watch, _) => those(&|stance| matches!(stance, Stance::Watching | Stance::Unaware)),
            (Rollers::Away, _) => those(&|stance| stance == Stance::Away),
            (Rollers::One, _) => Vec::new(),
        };
        let modifier = |who: &MemberId| {
            world.member(*who).and_then(|member| member.sheet.modifier(test.skill)).unwrap_or(0)
        };
        // Among equals it falls to the scene's star, so that it is not always the first on the list.
        let best = able.iter().copied().min_by_key(|who| (-modifier(who), *who != self.star));
        if named.is_empty() {
            volunteer.filter(|who| able.contains(who)).or(best).into_iter().collect()
        } else {
            named
        }
    }
}

impl State {
    /// What the main button would do about the open scene.
    pub fn first_answer(&self) -> Option<Answer> {
        let showing = self.world.interruption.as_ref()?.scene.as_ref()?;
        let approach = *showing.approaches(&showing.scene()).first()?;
        Some(Answer { scene: showing.mark(), approach, volunteer: None })
    }
}

impl Answer {
    pub(in crate::rules) fn play<Set: RuleSet>(
        &self,
        rules: &mut Set,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let showing = turn.world().interruption.as_ref().and_then(|stop| stop.scene.clone());
        let showing = showing.filter(|showing| showing.mark() == self.scene).ok_or(Refusal::NotNow)?;
        let scene = turn.secrets().scene.as_ref().map_or_else(|| showing.scene(), |drawn| drawn.scene());
        if self.approach != Approach::Skip && !showing.approaches(&scene).contains(&self.approach) {
            return Err(Refusal::NotNow);
        }
        let mut ending = Ending {
            approach: self.approach,
            sides: Default::default(),
            words: Default::default(),
            is_a_fight: false,
        };
        let mut due = match self.approach {
            Approach::Choice(nth) => {
                self.choose(rules, turn, &showing, &scene.choices[usize::from(nth)], &mut ending)
            }
            Approach::GoRound => vec![(Consequence::TimeLost(scene.detour()), Vec::new())],
            Approach::Fight => vec![(Consequence::Fight, Vec::new())],
            Approach::SlipBy | Approach::CarryOn | Approach::Skip => Vec::new(),
        };
        // What both a success and a failure cost the whole party is paid once.
        due.dedup_by(|one, other| {
            one.0 == other.0 && matches!(one.0, Consequence::Fight | Consequence::TimeLost(_))
        });
        let miles =
            |due: &(Consequence, _)| if let Consequence::Miles(miles) = due.0 { Some(miles) } else { None };
        // The party moves as one, and a camp stays where it is.
        let net = due.iter().filter_map(miles).reduce(|sum, more| sum + more);
        due.retain(|due| miles(due).is_none());
        let is_resting = rules.alert(turn.world(), turn.secrets()).resting;
        due.extend(net.filter(|_| !is_resting).map(|net| (Consequence::Miles(net), Vec::new())));
        ending.is_a_fight = due.iter().any(|due| due.0 == Consequence::Fight);
        turn.change(Change::SceneEnded(ending));
        due.iter().for_each(|(consequence, who)| rules.befall(turn, consequence, who));
        turn.close_scene();
        match matches!(self.approach, Approach::Skip | Approach::CarryOn) {
            true => {
                turn.change(Change::Resumed);
                rules.resume(turn, &Default::default())
            }
            false => Ok(()),
        }
    }

    /// Rolls a choice's check, and returns its consequences, each with those on whom it falls.
    fn choose<Set: RuleSet>(
        &self,
        rules: &Set,
        turn: &mut Turn,
        showing: &Showing,
        choice: &Choice,
        ending: &mut Ending,
    ) -> Vec<(Consequence, Vec<MemberId>)> {
        let alert = rules.alert(turn.world(), turn.secrets());
        let everyone = showing
            .alone()
            .map_or_else(|| turn.world().hands().map(|member| member.id).collect(), |who| vec![who]);
        let mut results = Vec::new();
        for (test, who) in choice
            .test
            .iter()
            .flat_map(|&test| {
                showing
                    .rollers(turn.world(), &alert, test, self.volunteer)
                    .into_iter()
                    .map(move |who| (test, who))
            })
            .collect::<Vec<_>>()
        {
            let world = turn.world();
            let nth = if let Approach::Choice(nth) = self.approach { nth } else { 0 };
            let key = RollKey { who, task: Task::Scene, nth, about: (self.scene % 251) as u8 };
            let ask = Ask {
                key,
                skill: test.skill,
                dc: test.dc,
                land: world.ground(turn.stage()).land,
                fatigue: rules.fatigue(world, who),
            };
            let is_surprised = showing.has(&Circumstance::Surprised);
            let check = world.check(ask, turn.calls()).with_if(
                is_surprised,
                Source::Surprised,
                Adjustment::DISADVANTAGE,
            );
            results.push((turn.roll(check), who));
        }
        let rollers = choice.test.map(|test| test.rollers).filter(|_| !results.is_empty());
        let passing = results.iter().filter(|result| !result.0.grade.fails()).count();
        match rollers {
            None => ending.sides[0] = everyone,
            Some(Rollers::Group) => {
                ending.sides[usize::from(!group_passes(passing, results.len()))] = everyone
            }
            Some(Rollers::Everyone) => results
                .iter()
                .for_each(|(roll, who)| ending.sides[usize::from(roll.grade.fails())].push(*who)),
            Some(_) => results
                .iter()
                .max()
                .into_iter()
                .for_each(|(roll, who)| ending.sides[usize::from(roll.grade.fails())].push(*who)),
        }
        let mut due = Vec::new();
        for (side, outcome) in [&choice.success, &choice.failure].into_iter().enumerate() {
            let who = &ending.sides[side];
            let times = if rollers == Some(Rollers::Everyone) { who.len() } else { 1 };
            if !who.is_empty() {
                let consequences = Consequence::all_in(&outcome.consequences, turn.world(), &Set::PROFILE);
                due.extend(
                    consequences.into_iter().map(|consequence| (consequence.times(times), who.clone())),
                );
                ending.words[side] =
                    Page::named(&showing.text).map_or_else(|| outcome.words.clone(), |_| String::new());
            }
        }
        due
    }
}
