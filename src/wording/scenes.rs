//! Scenes in words: how they open, what the party can do, and what came of it.

use super::reference::Topic;
use super::report::Reporter;
use super::units::{count, duration, list, plain, signed};
use super::{Line, Phrase, Tone, Voice, effects, isolated, names};
use crate::rules::scenes::{
    Approach, Circumstance, Consequence, Defence, Drawn, Ending, Rollers, Scene, SceneKind, Showing, Test,
};
use crate::rules::{Adjustment, Distance, MemberId, Minutes, Style};

pub fn kind(kind: SceneKind) -> &'static str {
    ["Threat", "Obstacle", "Find", "Meeting", "Quiet moment"][kind as usize]
}

pub fn rollers(rollers: Rollers) -> &'static str {
    ["a volunteer", "everyone", "the group", "the watch", "those away"][rollers as usize]
}

/// A way to play, and what it means.
pub fn style(style: Style) -> (&'static str, &'static str) {
    [("Full rules", "step by step"), ("Montage", "only the scenes"), ("Survival", "a harder road")]
        [style as usize]
}

/// What a list calls the scene with that text.
pub fn name(text: &str) -> &str {
    Scene::headline(text).unwrap_or("A ready-made scene")
}

pub fn title(scene: &Scene) -> &str {
    if scene.title.is_empty() { "A scene" } else { &scene.title }
}

/// What a button calls it, and a line about it.
pub fn approach(approach: Approach, showing: &Showing, scene: &Scene) -> (String, String) {
    let who = |test: Test| if showing.alone().is_some() { "alone" } else { rollers(test.rollers) };
    let test = |test: Test| format!("{}, {}", test.skill.name(), who(test));
    let (words, detail) = match approach {
        Approach::Choice(nth) => {
            let Some(choice) = scene.choices.get(usize::from(nth)) else { return Default::default() };
            return (choice.label.clone(), choice.test.map_or_else(|| "no check".to_owned(), test));
        }
        Approach::GoRound => return ("Go round".to_owned(), duration(scene.detour())),
        Approach::SlipBy if showing.has(&Circumstance::KeptOut) => ("Wait it out", "behind the defences"),
        Approach::SlipBy => ("Slip by", "unseen"),
        Approach::Fight => ("Fight", "roll initiative"),
        Approach::CarryOn => ("Carry on", ""),
        Approach::Skip => ("Skip", ""),
    };
    (words.to_owned(), detail.to_owned())
}

fn gain_or_loss(amount: i16, noun: &str) -> Phrase {
    match amount {
        1.. => Phrase::good(format!("{} gained", count(amount, noun))),
        _ => Phrase::bad(format!("{} lost", count(amount.unsigned_abs(), noun))),
    }
}

impl Voice<'_> {
    /// A scene's words, with a member's name in its place.
    pub fn about_member(&self, words: &str, who: MemberId) -> String {
        words.replace(Scene::NAME, &self.name(who))
    }

    /// Whose work decided how it opens.
    pub fn circumstance(&self, circumstance: &Circumstance) -> Line {
        let phrase = match circumstance {
            Circumstance::Scouted(who) => {
                Phrase::good(format!("{}, scouting ahead, saw it first.", self.name(*who)))
            }
            Circumstance::Found(who) => Phrase::good(format!("{} spotted it.", self.name(*who))),
            Circumstance::Unseen(true) => Phrase::good("The party’s stealth keeps it unseen."),
            Circumstance::Unseen(false) => Phrase::bad("For all its stealth, the party is seen."),
            Circumstance::Alone(who) => {
                Phrase::bad(format!("{} meets it alone, away from the others.", self.name(*who)))
            }
            Circumstance::Noticed(who) => Phrase::good(format!("{} noticed it in time.", self.names(who))),
            Circumstance::Surprised => Phrase::bad("Nobody noticed it in time: the party is surprised."),
            Circumstance::Alarm => Phrase::good("The alarm wakes the camp."),
            Circumstance::Trapped => Phrase::good("It blunders into the traps, which wakes the camp."),
            Circumstance::KeptOut => Phrase::good("The camp’s defences keep it out."),
        };
        phrase.about("scenes").into()
    }

    /// "2 rations lost"
    pub fn consequence(&self, consequence: &Consequence) -> Phrase {
        let tone = |is_good| if is_good { Tone::Good } else { Tone::Bad };
        match *consequence {
            Consequence::TimeLost(time) => Phrase::bad(format!("{} lost", duration(time))),
            Consequence::Miles(miles) if miles > Distance::ZERO => {
                Phrase::good(format!("{} gained", self.units.distance(miles)))
            }
            Consequence::Miles(miles) => {
                Phrase::bad(format!("{} lost", self.units.distance(Distance::ZERO - miles)))
            }
            Consequence::Rations(amount) => gain_or_loss(amount, "ration"),
            Consequence::Gallons(amount) => gain_or_loss(amount, "gallon"),
            Consequence::KitUses(amount) => gain_or_loss(amount, "kit use"),
            Consequence::HitPoints(amount) => gain_or_loss(amount, "hit point"),
            Consequence::Exhaustion(levels) => {
                Phrase::new(tone(levels < 0), format!("exhaustion {}", signed(levels)))
            }
            Consequence::Morale(levels) => {
                Phrase::new(tone(levels > 0), format!("morale {}", signed(levels)))
            }
            Consequence::Weather(weather) => {
                Phrase::plain(format!("weather: {}", names::weather(weather).to_ascii_lowercase()))
            }
            Consequence::Fight => Phrase::bad("a fight"),
            Consequence::Effect(ref name, adjustment, days) => {
                let span = if days == 0 {
                    "on the next check".to_owned()
                } else {
                    format!("on checks for {}", count(days, "day"))
                };
                let is_good = adjustment.bonus() >= 0 && adjustment != Adjustment::DISADVANTAGE;
                Phrase::new(
                    tone(is_good),
                    format!("{}, {} {span}", isolated(name), effects::adjustment(adjustment)),
                )
            }
        }
    }

    /// A night threat's rolls against the camp, for the DM.
    pub fn siege(&self, drawn: &Drawn) -> Option<Phrase> {
        let roll = |&(defence, total, dc): &(Defence, i16, i16)| {
            let aim = ["to find the camp", "to see the traps", "to get in"][defence as usize];
            format!("{} against DC {dc} {aim}", plain(total))
        };
        let rolls: Vec<_> = drawn.siege.iter().map(roll).collect();
        (!rolls.is_empty()).then(|| Phrase::secret(format!("It rolled {}.", list(&rolls))))
    }
}

impl Reporter<'_> {
    pub(super) fn scene_ended(&mut self, ending: &Ending) {
        let (voice, before) = (self.voice, &self.passage.before);
        let Some((showing, scene)) = before.scene() else { return };
        if ending.approach == Approach::Skip {
            return before
                .secrets
                .scene
                .iter()
                .for_each(|_| self.note(Phrase::secret(format!("Skipped: {}.", title(&scene)))));
        }
        self.report.title = title(&scene).to_owned();
        self.report.setting = voice.about_member(&scene.read, showing.star);
        let (choice, [success, failure]) =
            (approach(ending.approach, showing, &scene).0, ending.words(showing));
        // Where each rolled for themselves, one success stands for all of them.
        let winners = ending.sides[0].iter().take(1).map(|who| (&success, who));
        let mut sentences: Vec<_> = winners
            .chain(ending.sides[1].iter().map(|who| (&failure, who)))
            .map(|(words, &who)| voice.about_member(words, who))
            .collect();
        sentences.dedup();
        if let Some(others) = ending.sides[0]
            .get(1..)
            .filter(|others| !others.is_empty() && !ending.sides[1].is_empty() && !success.is_empty())
        {
            sentences.insert(1, format!("It goes as well for {}.", voice.names(others)));
        }
        sentences.iter().take(MOST_SENTENCES).for_each(|sentence| self.say(sentence));
        match ending.approach {
            Approach::Choice(_) => self.note(Phrase::news(format!("The party’s choice: {choice}."))),
            Approach::SlipBy if showing.has(&Circumstance::KeptOut) => {
                self.say("The party sits tight, and in the end it goes away.")
            }
            Approach::SlipBy => self.say("The party slips by, unseen."),
            Approach::GoRound => self.say("The party gives it a wide berth."),
            Approach::Fight | Approach::CarryOn | Approach::Skip => {}
        }
        self.report.changes.extend(showing.circumstances.iter().map(|one| voice.circumstance(one)));
        if !scene.note.is_empty() {
            self.note(Phrase::secret(voice.about_member(&scene.note, showing.star)));
        }
    }

    pub(super) fn befell(&mut self, who: &[MemberId], consequence: &Consequence) {
        use Consequence::*;
        let mut phrase = self.voice.consequence(consequence);
        phrase.text = match consequence {
            Rations(0)
            | Gallons(0)
            | KitUses(0)
            | HitPoints(0)
            | Miles(Distance::ZERO)
            | TimeLost(Minutes::ZERO) => return,
            Fight => "It comes to a fight.".to_owned(),
            Morale(levels) => format!("Morale {0}: {0} on checks for the day.", signed(*levels)),
            _ if who.is_empty() => format!("{}.", phrase.text),
            _ if who.len() > 2 && who.len() == self.voice.world.hands().count() => {
                format!("Everyone: {}.", phrase.text)
            }
            _ => format!("{}: {}.", self.voice.names(who), phrase.text),
        };
        self.note(phrase);
    }

    pub(super) fn foretold(&mut self, tracker: MemberId, sign: Option<&str>) {
        let name = self.voice.name(tracker);
        self.note(match sign {
            None => Phrase::plain(format!(
                "{name} reads the tracks: nothing will cross the party’s way within a day."
            )),
            Some("") => Phrase::news(format!("{name} reads the tracks: somebody or something is close by.")),
            Some(sign) => Phrase::news(format!("{name} reads the tracks: {sign}")),
        });
    }

    pub(super) fn missed(&mut self, drawn: &Drawn) {
        let scene = drawn.scene();
        self.note(Phrase::secret(match drawn.siege.first() {
            Some((_, total, dc)) => {
                format!("Passed the camp by, with {} against DC {dc}: {}.", plain(*total), title(&scene))
            }
            None => format!("Nobody saw it: {}.", title(&scene)),
        }));
    }
}

const MOST_SENTENCES: usize = 4;

pub(super) fn topic() -> Topic {
    Topic::new("scenes", "Scenes",
        "R A scene is a threat, an obstacle, a find, a meeting or a quiet moment. Each stretch of travel and each night in camp is rolled once against its stage’s chance, which Many doubles. A party that has met nothing by its second day meets a ready-made scene then.
         R Whoever reaches a threat’s Stealth notices it, and a watcher wakes the camp. If nothing warns the party it is surprised, and has disadvantage on the scene’s check. One threat in three meets somebody who is away, alone.
         R A Sneak result that reaches its passive Perception, or a passed group Stealth check, leaves the party unseen and free to slip by.
         R A scout who makes the scene’s DC sees a threat or an obstacle first, and the party can go round. A find takes a scout or a tracker at its DC, or anyone’s Perception at 5 more. A missed one stops nobody.
         R Whoever reads the tracks at the terrain’s DC learns, as the march ends, of the next threat or meeting within a day, or that there is none.
         R A night threat rolls to find a Hidden camp, to see its traps and to get into a Defendable one. If it does not find the camp, it passes by.
         R A scene never takes a last hit point or brings exhaustion 6. Where the rules keep no morale, it is 1 on the day’s checks. Where supplies are not counted, food gained or lost decides whether the day is a hungry one.")
}
