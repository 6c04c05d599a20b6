//! What a table or its DM can change at any time, under either rule set.

use super::chart::{self, Chart, Hex, Known};
use super::limits::{self, require};
use super::reroute::{move_pins, reroute};
use super::{
    Astray, Cause, Change, Danger, Directions, Distance, Effect, EffectId, EncounterTable, Guidance,
    HouseRules, Item, ItemId, Limit, Member, MemberId, Minutes, Pin, Position, Rarity, Refusal, Ride, Route,
    Season, Secret, Supplies, Trigger, Turn, Weather, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Adds the member if the id is the next free one, and otherwise brings them up to date.
    Member(Member),
    Route(Arc<Route>),
    TurnBack,
    EndHere,
    Rules(Arc<HouseRules>),
    Supplies(Supplies),
    Season(Season),
    Directions(Directions),
    Weather(Weather),
    Effect(Effect),
    EndEffect(EffectId),
    /// With the rarity that the DM knows, while the item is unidentified.
    Item(Item, Option<Rarity>),
    DropItem(ItemId),
    /// Puts the party somewhere, and tells it so.
    Place(Distance),
    /// Sets the miles off course and whether the party is lost, without telling it.
    Stray(Distance, bool),
    Reveal,
    /// Sets the clock within the travelling day.
    Clock(Minutes),
    Note(String),
    SecretNote(String),
    Pin(Pin),
    Unpin(u8),
    Tables(Arc<Vec<EncounterTable>>),
    QuarrySneak(i16),
    /// Each stage's chances of an encounter.
    Dangers(Vec<Danger>),
    /// That of an unidentified item.
    Rarity(ItemId, Rarity),
    /// These two change the scene that is open. They need the rule set, which plays them.
    AnotherScene,
    Scene(String),
    /// The map as the DM has it, and as the party knows it.
    Chart(Arc<Chart>),
    Survey(Arc<Known>),
    /// Makes for that hex by the quickest way.
    Head(Hex),
    PutAt(Hex),
    /// Sets the date of day 0.
    Eve(i32),
    /// Gives today a later number.
    Day(u16),
    Deadline(Option<u16>),
    /// The other party as the DM has it, and as the players know it.
    Rival(Option<Arc<super::Rival>>),
    Spoor(Option<Arc<super::Spoor>>),
    Rulings(Arc<Vec<super::KeptRuling>>),
    /// The party finds the hidden place in that hex after all.
    Discover(Hex),
}

impl Edit {
    /// Whether the players may not even know that it was made.
    pub fn is_secret(&self) -> bool {
        use Edit::*;
        matches!(
            self,
            Stray(..)
                | SecretNote(_)
                | Pin(_)
                | Unpin(_)
                | Tables(_)
                | QuarrySneak(_)
                | Dangers(_)
                | Rarity(..)
                | Chart(_)
                | Rival(_)
        )
    }

    /// The secret edit that does the same, if this one changes nothing that the players know.
    pub fn as_secret(&self, world: &World) -> Option<Self> {
        match self {
            Self::Route(route)
                if *route != world.route && route.for_players() == world.route.for_players() =>
            {
                Some(Self::Dangers(route.stages.iter().map(|stage| stage.danger).collect()))
            }
            Self::Item(item, Some(rarity)) if item.rarity.is_none() && world.item(item.id) == Some(item) => {
                Some(Self::Rarity(item.id, *rarity))
            }
            _ => None,
        }
    }

    pub(super) fn play(&self, turn: &mut Turn) -> Result<(), Refusal> {
        let at = turn.world().at;
        if matches!(self, Self::Eve(_) | Self::Season(_) | Self::Rules(_) | Self::Route(_)) {
            // Another sunrise or other ground must not change the way that it has already come.
            turn.settle_rival(&Some);
        }
        match self {
            Self::Member(member) => return edit_member(turn, member),
            Self::Route(route) => return reroute(turn, route.clone()),
            Self::TurnBack | Self::EndHere if at == Distance::ZERO => return Err(Refusal::NotNow),
            Self::TurnBack | Self::Stray(..) if turn.world().route.is_a_hexcrawl => {
                return Err(Refusal::NotNow);
            }
            Self::Eve(eve) => {
                turn.change(Change::Eve(*eve));
                turn.turn_the_season(false);
            }
            Self::Day(day) => {
                Change::Renumbered(*day).validate()?;
                require(*day >= turn.world().day, Limit::Days)?;
                let (rival, before) = (turn.secrets().rival.clone(), turn.world().clone());
                turn.change(Change::Renumbered(*day));
                let now = turn.world().clock;
                rival.inspect(|rival| {
                    turn.hide(Secret::Trail(super::Trail::new(rival.place(&before, before.clock), now)))
                });
                turn.turn_the_season(false);
            }
            Self::Deadline(day) => turn.change(Change::Deadline(*day)),
            Self::Rival(rival) => turn.hide(Secret::Rival(rival.clone())),
            Self::Spoor(spoor) => turn.change(Change::Spoor(spoor.clone())),
            Self::Rulings(rulings) => turn.change(Change::Rulings(rulings.clone())),
            Self::Chart(chart) => turn.hide(Secret::Chart(chart.clone())),
            Self::Survey(known) => {
                turn.change(Change::Surveyed(known.clone()));
                chart::look_around(turn);
            }
            Self::Head(goal) => return chart::head_for(turn, *goal),
            Self::PutAt(hex) => return chart::put_at(turn, *hex),
            Self::Discover(hex) => return chart::discover(turn, *hex),
            Self::Reveal if turn.world().route.is_a_hexcrawl => drop(chart::find_themselves(turn)),
            Self::TurnBack => turn_back(turn),
            Self::EndHere => {
                chart::find_themselves(turn);
                let route = turn.world().route.cut_at(turn.world().at);
                turn.change(Change::Route(Arc::new(route)));
                turn.know_off_course(Distance::ZERO);
                set_astray(turn, None);
                move_pins(turn, &Some);
            }
            Self::Rules(rules) => {
                if rules.on(super::Switch::Montage)
                    && !turn.world().on(super::Switch::Montage)
                    && turn.secrets().montage_scenes > 0
                {
                    turn.hide(Secret::MontageScenes(0));
                }
                if !rules.counts_days_as(&turn.world().rules) {
                    rules.validate()?;
                    turn.change(Change::Eve(rules.eve_for(turn.world().season, turn.world().day)));
                }
                turn.change(Change::Rules(rules.clone()));
                turn.turn_the_season(false);
            }
            Self::AnotherScene | Self::Scene(_) => return Err(Refusal::NotNow),
            Self::Supplies(supplies) => turn.change(Change::Supplies(supplies.clone())),
            Self::Season(_) if turn.world().rules.calendar.is_some() => return Err(Refusal::NotNow),
            Self::Season(season) => {
                if *season != turn.world().season {
                    turn.change(Change::Eve(turn.world().rules.eve_for(*season, turn.world().day)));
                }
                turn.change(Change::Season(*season));
            }
            Self::Directions(directions) => turn.change(Change::Directions(*directions)),
            Self::Weather(weather) => {
                turn.change(Change::Weather(*weather));
                chart::look_around(turn);
            }
            Self::Effect(effect) => turn.change(Change::Effect(effect.clone())),
            Self::EndEffect(id) => turn.change(Change::EffectEnded(*id)),
            Self::Item(item, rarity) => {
                turn.change(Change::Item(item.clone()));
                if rarity.is_some() {
                    turn.hide(Secret::Rarity(item.id, *rarity));
                }
            }
            Self::DropItem(id) => {
                turn.change(Change::ItemGone(*id));
                turn.hide(Secret::Rarity(*id, None));
            }
            Self::Place(place) => {
                turn.change(Change::Placed(*place));
                set_astray(turn, None);
                move_pins(turn, &Some);
            }
            Self::Stray(off_course, lost) => {
                let position = Position { off_course: *off_course, ..turn.position() };
                set_astray(turn, Some(Astray { position, lost: *lost }));
            }
            Self::Reveal => {
                let (position, lost) = (turn.position(), turn.secrets().is_lost());
                turn.change(Change::Revealed(Astray { position, lost }));
                set_astray(turn, Some(Astray { position, lost }));
            }
            Self::Clock(clock) => {
                let midnight = Minutes::on_day(turn.world().day, Minutes::ZERO);
                require((midnight..midnight + Minutes::hours(36)).contains(clock), Limit::Time)?;
                turn.set_clock(*clock);
            }
            Self::Note(text) => turn.change(Change::Note(text.clone())),
            Self::SecretNote(text) => turn.hide(Secret::Note(text.clone())),
            Self::Pin(pin) => {
                require(usize::from(pin.id) < limits::LIST || pin.id >= Pin::DISCOVERED, Limit::List)?;
                turn.check_trigger(pin.trigger)?;
                turn.hide(Secret::Pinned(pin.clone()));
            }
            Self::Unpin(id) => turn.hide(Secret::Unpinned(*id)),
            Self::Tables(tables) => turn.hide(Secret::Tables(tables.clone())),
            Self::QuarrySneak(result) => turn.hide(Secret::QuarrySneak(*result)),
            Self::Dangers(dangers) => turn.change(Change::Dangers(dangers.clone())),
            Self::Rarity(item, rarity) => turn.hide(Secret::Rarity(*item, Some(*rarity))),
        }
        Ok(())
    }
}

/// Once the DM has stepped in, the leg under way leads no further astray.
pub(super) fn set_astray(turn: &mut Turn, astray: Option<Astray>) {
    if turn.secrets().guidance < Guidance::Slowed {
        turn.hide(Secret::Guided(Guidance::Slowed));
    }
    let believed = turn.world().belief().position;
    let astray = astray.filter(|astray| astray.lost || astray.position != believed);
    if astray != turn.secrets().astray {
        turn.hide(Secret::Astray(astray));
    }
    turn.measure_headway(false);
}

fn edit_member(turn: &mut Turn, new: &Member) -> Result<(), Refusal> {
    let who = new.id;
    if let Ride::Riding(mount) = new.ride
        && (mount == who || !turn.world().member(mount).is_some_and(Member::is_animal))
    {
        return Err(Refusal::NotAMount);
    }
    let Some(old) = turn.world().member(who).cloned() else {
        turn.change(Change::Joined(new.clone()));
        return Ok(());
    };
    let damage = new.damage.min(new.sheet.max_hit_points.unwrap_or(0));
    let spent = new.spent.within(new.sheet.hit_dice);
    let changes = [
        (new.sheet != old.sheet, Change::Sheet(who, new.sheet.clone())),
        (new.left != old.left, Change::Left(who, new.left)),
        (new.ride != old.ride, Change::Ride(who, new.ride)),
        (new.exhaustion != old.exhaustion, exhaustion(who, old.exhaustion, new.exhaustion)),
        (damage != old.damage, Change::Damage(who, damage)),
        (spent != old.spent, Change::Spent(who, spent)),
    ];
    for (_, change) in changes.into_iter().filter(|change| change.0) {
        turn.change(change);
    }
    Ok(())
}

fn exhaustion(who: MemberId, from: u8, to: u8) -> Change {
    Change::Exhaustion { who, from, to, cause: Cause::Dm }
}

/// The party turns where it thinks it is. If it never got that far, home is nearer than it
/// believes; if it went further, the extra miles must be walked back.
fn turn_back(turn: &mut Turn) {
    let (believed, real) = (turn.world().at, turn.position());
    let route = turn.world().route.turned_back_at(believed);
    let last_step = route.length() - Distance(1);
    turn.change(Change::Route(Arc::new(route)));
    if turn.secrets().rival.as_ref().is_some_and(|rival| rival.is_quarry) {
        turn.hide(Secret::Rival(None));
    }
    if turn.world().spoor.as_ref().is_some_and(|spoor| spoor.rival.is_quarry) {
        turn.change(Change::Spoor(None));
    }
    // What was pinned further out would otherwise spring on the way home.
    let beyond = |pin: &&Pin| matches!(pin.trigger, Trigger::Place(place) if place > believed);
    while let Some(pin) = turn.secrets().pins.iter().find(beyond) {
        turn.hide(Secret::Unpinned(pin.id));
    }
    let position = Position {
        at: (believed + believed - real.at).max(believed).min(last_step),
        off_course: real.off_course + (real.at - believed).max(Distance::ZERO),
    };
    set_astray(turn, Some(Astray { position, lost: turn.secrets().is_lost() }));
}
