//! What the tracks tell of the day to come.

use super::drawing::Wanted;
use super::{Scene, SceneKind};
use crate::rules::pins::Readiness;
use crate::rules::{Change, Distance, Minutes, Pin, Secret, Trigger, Turn};

/// A day holds three stretches in which a scene can come.
const STRETCH: Minutes = Minutes::hours(8);
/// What is pinned within so many miles counts as within a day.
const A_DAYS_MARCH: Distance = Distance::miles(24);

/// After a leg or a shift in which somebody read the tracks.
pub(super) fn foretell(turn: &mut Turn, alert: Readiness) {
    crate::rules::pursuit::read_the_spoor(turn);
    let world = turn.world();
    if !world.has_scenes() || world.has_arrived() {
        return;
    }
    let alert = alert(world, turn.secrets());
    let Some(tracker) = alert.tracker else { return };
    roll_the_day(turn);
    let (at, today) = (turn.position().at, turn.world().day);
    let mut sign = None;
    for pin in turn.secrets().pins.clone() {
        let (place, by_night) = match pin.trigger {
            Trigger::Place(place) if place <= at + A_DAYS_MARCH => (place, false),
            Trigger::Day(day) if day <= today + 1 => (at, false),
            Trigger::Night(day) if day <= today => (at, true),
            Trigger::NextMarch | Trigger::NextCamp => (at, pin.trigger == Trigger::NextCamp),
            _ => continue,
        };
        let stage = turn.world().route.locate(place).0;
        let wanted = Wanted { stages: [stage; 2], by_night, kind: &|kind| kind != SceneKind::Find };
        let Some(text) = turn.settled(&pin.text, &wanted, &mut turn.nth_lots(b'F', pin.id.into())) else {
            continue;
        };
        let scene = Scene::read(&text);
        if text != pin.text {
            turn.hide(Secret::Pinned(Pin { text, ..pin }));
        }
        sign = sign.or(scene.kind.leaves_tracks().then_some(scene.sign));
    }
    // In a chase the tracks give the gap, and never an all-clear.
    if sign.is_some() || turn.secrets().rival.is_none() {
        turn.change(Change::Foretold(tracker, sign));
    }
}

/// Rolls now for the threats and meetings of the hours ahead that no tracker has seen into yet.
fn roll_the_day(turn: &mut Turn) {
    let (world, secrets) = (turn.world(), turn.secrets());
    if secrets.pins.iter().any(|pin| pin.id == Pin::FORETOLD) {
        return;
    }
    let (from, until) = (world.clock.max(secrets.foretold_until), world.clock + Minutes::DAY);
    let stages = [turn.stage(), world.route.locate(turn.position().at + Distance(A_DAYS_MARCH.0 / 2)).0];
    let (mut dice, mut found) = (turn.lots(b'F'), None);
    for nth in 0..(until - from + STRETCH.half()).0 / STRETCH.0 {
        let by_night = world.sun_is_down(from + Minutes(STRETCH.0 * nth) + STRETCH.half());
        let row = turn
            .chance_comes_up(stages[0], by_night, &mut dice)
            .then(|| turn.row(stages[0], by_night, &mut dice))
            .flatten();
        let text =
            row.and_then(|row| turn.settled(&row, &Wanted { stages, by_night, kind: &|_| true }, &mut dice));
        let trigger = if by_night { Trigger::NextCamp } else { Trigger::NextMarch };
        found =
            found.or(text.filter(|text| Scene::read(text).kind.leaves_tracks()).map(|text| (trigger, text)));
    }
    turn.hide(Secret::ForetoldUntil(until));
    if let Some((trigger, text)) = found {
        turn.hide(Secret::Pinned(Pin { id: Pin::FORETOLD, trigger, text }));
    }
}
