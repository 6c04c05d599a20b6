//! Changing the route under a party. Whatever lies on a stage stays on that stage.

use super::edit::set_astray;
use super::{Astray, Change, Distance, Pin, Position, Refusal, Route, Secret, Trigger, Turn};
use std::sync::Arc;

/// What became of each stage of a route.
struct Rerouting<'a> {
    old: &'a Route,
    new: &'a Route,
    /// For each old stage, its place in the new route. None at all if too much has changed to tell.
    places: Option<Vec<Option<usize>>>,
}

impl<'a> Rerouting<'a> {
    fn new(old: &'a Route, new: &'a Route) -> Self {
        let (was, is) = (&old.stages, &new.stages);
        let first = was.iter().zip(is).take_while(|(was, is)| was == is).count();
        let ends = was[first..].iter().rev().zip(is[first..].iter().rev());
        let last = ends.take_while(|(was, is)| was == is).count();
        let mut unmatched: Vec<usize> = (first..is.len() - last).collect();
        let mut place_of = |index: usize| match index {
            _ if index < first => Some(index),
            _ if index >= was.len() - last => Some(index + is.len() - was.len()),
            _ => unmatched.iter().position(|&other| is[other] == was[index]).map(|at| unmatched.remove(at)),
        };
        let mut places: Vec<_> = (0..was.len()).map(&mut place_of).collect();
        let changed = places.iter_mut().find(|place| place.is_none());
        let is_clear = changed.is_none() || unmatched.len() <= 1;
        changed.into_iter().for_each(|place| *place = unmatched.first().copied());
        Self { old, new, places: is_clear.then_some(places) }
    }

    fn start_of(route: &Route, stage: usize) -> Distance {
        route.ends().take(stage).last().map_or(Distance::ZERO, |(_, end)| end)
    }

    /// Where a place now lies; none if it is no longer on the route. A town goes with the stage that ends there.
    fn carry(&self, place: Distance) -> Option<Distance> {
        let Some(places) = self.places.as_ref().filter(|_| place > Distance::ZERO) else {
            return (place <= self.new.end()).then_some(place);
        };
        let (stage, end) = self.old.locate(place - Distance(1));
        let Some(now) = *places.get(stage)? else {
            let next = places.get(stage + 1).copied().flatten().filter(|_| place == end);
            return next.map(|next| Self::start_of(self.new, next));
        };
        let start = Self::start_of(self.new, now);
        let carried = start + (place - Self::start_of(self.old, stage));
        (carried <= self.new.locate(start).1).then_some(carried)
    }
}

pub(super) fn reroute(turn: &mut Turn, mut route: Arc<Route>) -> Result<(), Refusal> {
    route.validate()?;
    let (old, truth) = (turn.world().route.clone(), turn.position());
    let Position { at: was_at, off_course } = turn.world().belief().position;
    let (open_old, open_new) = (old.for_players(), route.for_players());
    let (rerouting, end) = (Rerouting::new(&open_old, &open_new), route.end());
    // The players know no stage's dangers, so they cannot change them.
    let moves = rerouting.places.iter().flatten().enumerate().filter(|_| turn.is_by_players());
    for (was, is) in moves.filter_map(|(was, is)| Some((was, (*is)?))) {
        Arc::make_mut(&mut route).stages[is].danger = old.stages[was].danger;
    }
    let is_gone = route.stages.len() < old.stages.len() && was_at <= end;
    let at = rerouting.carry(was_at).ok_or(if is_gone {
        Refusal::PartyIsThere
    } else {
        Refusal::RouteTooShort
    })?;
    let really = rerouting.carry(truth.at).unwrap_or(if truth.at >= end { end } else { at });
    turn.change(Change::Route(route.clone()));

    let camps: Vec<Distance> = turn.world().camps.iter().filter_map(|&camp| rerouting.carry(camp)).collect();
    if camps != turn.world().camps {
        turn.change(Change::Camps(camps));
    }
    // A party that is really at the end has arrived, and can see that it has.
    if really >= end || at >= end {
        turn.change(Change::Placed(end));
        set_astray(turn, None);
    } else if (at, really) != (was_at, truth.at) {
        let lost = turn.secrets().is_lost();
        if at != was_at {
            turn.change(Change::Placed(at));
            turn.know_off_course(off_course);
        }
        set_astray(turn, Some(Astray { position: Position { at: really, ..truth }, lost }));
    }
    move_pins(turn, &|place| rerouting.carry(place));
    Ok(())
}

/// Takes each pinned place where `carry` says. One that is then not ahead of the party is stranded.
pub(super) fn move_pins(turn: &mut Turn, carry: &dyn Fn(Distance) -> Option<Distance>) {
    turn.settle_rival(carry);
    let carried = |kept: &super::KeptRuling| super::KeptRuling {
        until: kept.until.map(|end| carry(end).unwrap_or(end)),
        ..*kept
    };
    let rulings: Vec<_> = turn.world().rulings.iter().map(carried).collect();
    if rulings != *turn.world().rulings {
        turn.change(Change::Rulings(Arc::new(rulings)));
    }
    let ahead = turn.position().at..=turn.world().route.end();
    for pin in turn.secrets().pins.clone() {
        let Trigger::Place(place) = pin.trigger else { continue };
        let carried = carry(place).filter(|place| ahead.contains(place));
        let trigger = carried.map_or(Trigger::Stranded(place), Trigger::Place);
        if trigger != pin.trigger {
            turn.hide(Secret::Pinned(Pin { trigger, ..pin }));
        }
    }
}
