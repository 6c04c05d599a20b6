//! A speed, term by term.

use super::{Line, Phrase, Voice, names};
use crate::rules::middle_earth::SHIFT;
use crate::rules::{RuleSetId, Speed, SpeedSum, SpeedTerm};

impl Voice<'_> {
    /// `is_one_of_several`: the line says which stage it is about.
    pub(super) fn speed_sum(&self, rule_set: RuleSetId, sum: &SpeedSum, is_one_of_several: bool) -> Line {
        let by_the_shift = matches!(sum.terms.first(), Some(SpeedTerm::PaceBy(..)));
        let amount = |speed: Speed| {
            if by_the_shift { self.units.distance(speed * SHIFT) } else { self.units.speed(speed) }
        };
        let added = |name: &str, more: Speed| {
            format!("{name} {}{}", if more > Speed::ZERO { "+" } else { "" }, amount(more))
        };
        let pace = |pace: u8| names::paces(rule_set)[usize::from(pace.min(2))];
        let stage = self.world.stage(sum.stage.into()).filter(|_| is_one_of_several);
        let place = stage.map(|stage| format!(" in {}", self.stage_name(stage))).unwrap_or_default();

        let mut line = Line::default();
        if !by_the_shift {
            line.add(Phrase::plain(format!("Speed {}{place}", amount(sum.speed()))).about("speed"));
        }
        for &term in &sum.terms {
            let words = match term {
                SpeedTerm::PaceBy(row, mode, speed) => {
                    let way = names::mode(mode).to_ascii_lowercase();
                    line.add(
                        Phrase::plain(format!("{} {way}{place}: {} a shift", pace(row), amount(speed)))
                            .about("distance"),
                    );
                    continue;
                }
                SpeedTerm::RoundedDown => {
                    line.0.push(Phrase::plain(", and rounded down"));
                    continue;
                }
                SpeedTerm::Pace(row, _) if sum.terms.len() == 1 => {
                    format!("a {} pace", pace(row).to_ascii_lowercase())
                }
                SpeedTerm::Pace(row, speed) => {
                    format!("{} pace {}", pace(row).to_ascii_lowercase(), amount(speed))
                }
                SpeedTerm::Conveyance(speed) => format!("carried at {}", amount(speed)),
                SpeedTerm::Current(more) => added("current", more),
                SpeedTerm::Headwind => "halved by the wind".to_owned(),
                SpeedTerm::Becalmed => "stopped by the calm".to_owned(),
                SpeedTerm::Terrain(more) => added("terrain", more),
                SpeedTerm::Trail(more) => added("trail", more),
                SpeedTerm::Spared(effect, more) => added(&self.effect(effect), more),
                SpeedTerm::Visibility(more) => added("visibility", more),
                SpeedTerm::Effects(more) => added("effects", more),
                SpeedTerm::AtLeast(least) => format!("never below {}", amount(least)),
                SpeedTerm::HalvedFor(who) => format!("halved for {}’s exhaustion", self.name(who)),
                SpeedTerm::StoppedBy(who) => format!("stopped by {}’s exhaustion", self.name(who)),
                SpeedTerm::Tired(level, by) => {
                    format!("{} for exhaustion {level}", if by > 2 { "quartered" } else { "halved" })
                }
                SpeedTerm::HalvedForGuide => {
                    format!("halved for {}", if by_the_shift { "Pathfinding" } else { "the guide" })
                }
            };
            line.say(&words);
        }
        if by_the_shift && sum.terms.len() > 1 {
            line.say(&format!("makes {} a shift", amount(sum.speed())));
        }
        line
    }
}
