//! What a mended roll changed.

use super::units::{clock, count, list};
use super::{Units, Voice, gauges};
use crate::journey::Mended;
use crate::rules::State;

/// `before` and `after` are the journey's present on either side of the mend, as the reader knows it.
pub fn outcome(before: &State, after: &State, mended: &Mended, units: Units) -> String {
    let voice = |state| Voice { world: state, units, dm: false };
    let (was, is) = (voice(&before.world), voice(&after.world));
    let mut text = match mended.replayed {
        0 => String::new(),
        1 => "The next step was played again. ".to_owned(),
        steps => format!("The next {} were played again. ", count(steps as i64, "step")),
    };
    if let Some((_, refusal)) = &mended.misfit {
        return text
            + &format!(
                "{} So the journey goes on from there. What followed is kept, and each step comes back in its turn.",
                is.refusal(*refusal)
            );
    }
    let (old, new) = (gauges(was, before), gauges(is, after));
    let mut changes: Vec<String> = Vec::new();
    for gauge in new.iter().filter(|gauge| !old.contains(gauge)) {
        let same_kind =
            old.iter().find(|other| other.label.trim_end_matches('s') == gauge.label.trim_end_matches('s'));
        let from = same_kind.map(|other| format!(" (was {})", other.value)).unwrap_or_default();
        changes.push(format!("{} {}{from}", gauge.value, gauge.label));
    }
    if before.secrets.astray.is_some() && after.secrets.astray.is_none() {
        changes.push("the party is on course".to_owned());
    }
    let open = |state: &State| state.scene().map(|(_, scene)| super::scenes::title(&scene).to_owned());
    match (open(before), open(after)) {
        (old, Some(new)) if old.as_ref() != Some(&new) => {
            changes.push(format!("the party is stopped by “{new}”"))
        }
        (Some(old), None) => changes.push(format!("“{old}” has not come")),
        _ => {}
    }
    if before.world.clock != after.world.clock {
        changes.push(format!("the time is {} (was {})", clock(after.world.clock), clock(before.world.clock)));
    }
    for (old, new) in before.world.party.iter().zip(&after.world.party) {
        if old.exhaustion != new.exhaustion {
            changes.push(format!(
                "{} has exhaustion {} (was {})",
                is.name(new.id),
                new.exhaustion,
                old.exhaustion
            ));
        }
        if let Some(((from, _), (to, _))) =
            was.world.hit_points(old).zip(is.world.hit_points(new)).filter(|both| both.0 != both.1)
        {
            changes.push(format!("{} has {} (was {from})", is.name(new.id), count(to, "hit point")));
        }
    }
    text += &match changes.is_empty() {
        true => "Miles, food and exhaustion are as they were.".to_owned(),
        false => format!("Now: {}.", list(&changes)),
    };
    text
}
