//! What the DM needs to run an encounter.

use super::sets::Wording;
use super::units::signed;
use super::{Line, Phrase, Voice, names};
use crate::rules::{
    Adjustment, Alert, Lookout, RuleSetId, Source, Stance, State, Then, with_rule_set, with_rules,
};

pub fn then(rule_set: RuleSetId, then: Then, resting: bool) -> &'static str {
    match (then, resting) {
        (Then::GoOn, _) => "Resume",
        (Then::ShortRest, _) => "Short rest",
        (Then::StopHere, false) => with_rule_set!(rule_set, Set => Set::STOP_HERE),
        (Then::StopHere, true) => "Abandon the rest",
    }
}

impl Voice<'_> {
    pub fn lookout(&self, lookout: &Lookout, stealth: Option<i16>) -> Line {
        let mut line = Line::from(match lookout.stance {
            Stance::Watching => Phrase::good("Keeping watch"),
            Stance::Awake => Phrase::plain("Awake"),
            Stance::Resting => Phrase::plain("If awake"),
            Stance::Distracted => Phrase::bad("Distracted").about("traits"),
            Stance::Away => Phrase::bad("Away from the group").about("traits"),
            Stance::Asleep => Phrase::plain("Asleep"),
            Stance::Unaware => Phrase::bad("On watch, but unaware"),
            Stance::Down => Phrase::bad("At 0 hit points"),
        });
        if lookout.rolled {
            line.say("the watch’s roll");
        } else if lookout.perception.is_some() {
            line.say("passive");
            for &penalty in &lookout.factors {
                let phrase = self.factor(penalty);
                match (penalty.source, penalty.adjustment) {
                    (Source::Distracted, Adjustment::Bonus(by)) => {
                        line.0[0].text += &format!(" {}", signed(by))
                    }
                    _ => line.add(phrase),
                }
            }
        }
        if let Some(stealth) = stealth {
            line.add(if lookout.notices(stealth) {
                Phrase::good("notices")
            } else {
                Phrase::bad("does not notice")
            });
        }
        line
    }

    /// Who notices a threat with that Stealth, and what follows.
    pub fn verdict(&self, alert: &Alert, stealth: i16) -> Phrase {
        let noticing = || alert.lookouts.iter().filter(|lookout| lookout.notices(stealth));
        let who = self.names(&noticing().map(|lookout| lookout.who).collect::<Vec<_>>());
        match noticing().any(|lookout| lookout.stance != Stance::Away) {
            true => Phrase::good(format!("Noticed by {who}, in time to warn the others.")),
            false if who.is_empty() => Phrase::bad("Nobody notices. The party is surprised."),
            false => Phrase::bad(format!("Noticed only by {who}, away from the group.")),
        }
    }

    /// The light, the camp, and what exhaustion does in a fight.
    pub fn circumstances(&self, state: &State, alert: &Alert) -> Vec<Line> {
        let light = if alert.dark { "It is dark" } else { "It is daylight" };
        let mut lines = vec![Phrase::plain(format!(
            "{light}. Weather: {}.",
            names::weather(self.world.weather).to_ascii_lowercase()
        ))];
        lines.extend(
            alert
                .sneak
                .map(|result| Phrase::good(format!("The party’s Sneak result is {result}.")).about("sneak")),
        );
        lines.extend(alert.unseen.map(|unseen| match unseen {
            true => Phrase::good("The party passed its Stealth check, and is undetected."),
            false => Phrase::bad("The party failed its Stealth check, and has been noticed."),
        }));
        lines.extend(defences(alert.find_dc, alert.enter_dc, alert.traps_dc));
        lines.extend(
            alert
                .alarm
                .map(|id| Phrase::good(format!("{} wakes the camp as anything enters it.", self.effect(id)))),
        );
        lines.extend(with_rules!(&state.game, rules => rules.in_a_fight(*self)));
        lines.into_iter().map(Line::from).collect()
    }
}

pub(super) fn defences(
    find: Option<i16>,
    enter: Option<i16>,
    traps: Option<i16>,
) -> impl Iterator<Item = Phrase> {
    let uses = [
        (find, "Hidden", "Investigation or Perception to find the camp"),
        (enter, "Defendable", "Athletics to enter the camp"),
        (traps, "Traps", "to find them, and to save against them"),
    ];
    uses.into_iter().filter_map(|(dc, name, purpose)| {
        Some(Phrase::good(format!("{name}: DC {} {purpose}.", dc?)).about("defences"))
    })
}
