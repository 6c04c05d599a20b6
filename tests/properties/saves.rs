//! Journeys in storage, in files and in links.

use crate::setups::{Lots, long_journey};
use crate::{assert_same_journey, begin, for_journeys, for_seeds};
use std::cell::Cell;
use wayfare::formats::delivery::Delivery;
use wayfare::formats::packing::Unreadable;
use wayfare::formats::parcel::{Holds, Parcel};
use wayfare::formats::save::{self, NotSaved, Save};
use wayfare::formats::shelf::{self, MemoryShelf, NotWritten, PREFIX, Shelf};
use wayfare::formats::{export, link};
use wayfare::journey::Journey;
use wayfare::planner::Planner;
use wayfare::rules::{Edit, RuleSetId};
use wayfare::wording::samples::sample;

pub const ID: &str = "a1";

pub fn saved(journey: &Journey) -> (Save, MemoryShelf) {
    let (mut save, shelf) =
        (Save::new(ID.into(), "A journey".into(), Holds::Journey, journey.clone()), MemoryShelf::default());
    save.write(&shelf, 0).unwrap();
    (save, shelf)
}

pub fn reloaded(journey: &Journey) -> Journey {
    Save::load(&saved(journey).1, ID).unwrap().journey
}

fn characters(shelf: &dyn Shelf) -> usize {
    shelf.keys().iter().map(|key| key.len() + shelf.get(key).unwrap().len()).sum()
}

/// A shelf that counts what is written to it, and fails after so many changes.
struct Failing {
    inner: MemoryShelf,
    changes_left: Cell<usize>,
    /// The tab is gone, so it cannot even remove what it wrote.
    crashes: bool,
    written: Cell<usize>,
}

impl Failing {
    fn new(inner: MemoryShelf, changes: usize, crashes: bool) -> Self {
        Self { inner, changes_left: changes.into(), crashes, written: 0.into() }
    }

    fn works(&self) -> bool {
        self.changes_left.replace(self.changes_left.get().saturating_sub(1)) > 0
    }
}

impl Shelf for Failing {
    fn get(&self, key: &str) -> Option<String> {
        self.inner.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NotWritten> {
        self.written.set(self.written.get() + text.len());
        if self.works() { self.inner.set(key, text) } else { Err(NotWritten) }
    }

    fn remove(&self, key: &str) {
        if !self.crashes || self.works() {
            self.inner.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.inner.keys()
    }
}

#[test]
fn save_then_load_is_the_identity_after_every_move() {
    for_seeds(40, |lots| {
        let rule_set = lots.pick(&RuleSetId::ALL);
        let (mut save, shelf) = saved(&begin(lots.setup(rule_set), 1));
        for stamp in 1..120 {
            lots.make_a_move(&mut save.journey);
            if lots.one_in(40) {
                save.journey.seek(save.journey.cursor() / 2);
            }
            save.write(&shelf, stamp).unwrap();
            let loaded = Save::load(&shelf, ID).unwrap();
            assert_same_journey(&loaded.journey, &save.journey);
            assert_eq!(save::list(&shelf), [(ID.to_owned(), Ok(save.label.clone()))]);
            assert_eq!(shelf.keys().len(), saved(&save.journey).1.keys().len(), "no part is left behind");
            if lots.one_in(5) {
                save = loaded;
            }
        }
    });
}

#[test]
fn an_export_a_dump_and_a_link_each_give_back_the_journey() {
    for_journeys(60, |journey, _| {
        let (save, shelf) = saved(journey);
        let parcel = save.parcel();
        let texts = [export::write(&Delivery::of(parcel.clone())), shelf::dump(&[&shelf], PREFIX)];
        for text in texts.into_iter().chain(link::write("https://example.org/", &parcel)) {
            let delivery = export::read(&text).unwrap();
            assert_eq!(
                (&delivery.parcels[..], &delivery.problems[..]),
                (std::slice::from_ref(&parcel), &[][..])
            );
            assert_same_journey(&delivery.parcels[0].open().unwrap(), journey);
        }
        let rules = &export::Customs {
            rules: (*journey.state().world.rules).clone(),
            tables: journey.state().secrets.tables.to_vec(),
        };
        assert_eq!(export::read_rules(&export::write_rules(rules)).as_ref(), Ok(rules));
    });
}

#[test]
fn a_write_that_fails_at_any_point_leaves_the_last_good_save() {
    for_journeys(30, |journey, lots| {
        let (mut newer, shelf) = saved(journey);
        newer.journey.seek(lots.between(0..=60) as usize);
        (0..70).for_each(|_| lots.make_a_move(&mut newer.journey));
        for (changes, crashes) in (0..8).flat_map(|changes| [(changes, false), (changes, true)]) {
            let (mut save, failing) = (newer.clone(), Failing::new(shelf.clone(), changes, crashes));
            let written = save.write(&failing, 1);
            let expected = if written.is_ok() { &newer.journey } else { journey };
            assert_same_journey(&Save::load(&failing, ID).unwrap().journey, expected);
            assert!(written.is_ok() || crashes || failing.inner == shelf);
            save.write(&failing.inner, 2).unwrap();
            assert_same_journey(&Save::load(&failing, ID).unwrap().journey, &newer.journey);
        }
    });
}

#[test]
fn a_stale_writer_is_refused() {
    let (mut first, shelf) = saved(&begin(sample(RuleSetId::Expanded), 1));
    let mut second = Save::load(&shelf, ID).unwrap();
    first.journey.play(Edit::Note("First".into()).into()).unwrap();
    first.write(&shelf, 1).unwrap();
    let before = shelf.clone();
    second.journey.play(Edit::Note("Second".into()).into()).unwrap();
    assert!(second.is_stale(&shelf) && !first.is_stale(&shelf));
    assert_eq!((second.write(&shelf, 2), &shelf), (Err(NotSaved::Stale), &before));
}

#[test]
fn a_newer_or_damaged_save_is_never_overwritten_and_stops_no_other() {
    for (head, fault) in
        [("3.AAAA", Unreadable::Newer(3)), ("2.AAAA", Unreadable::Damaged), ("1.AAAA", Unreadable::Older)]
    {
        let (good, shelf) = saved(&begin(sample(RuleSetId::Expanded), 1));
        shelf.set(&save::head_key("b2"), head).unwrap();
        assert_eq!(
            Save::new("b2".into(), "New".into(), Holds::Journey, good.journey).write(&shelf, 1),
            Err(NotSaved::Stale)
        );
        let mut listed = save::list(&shelf);
        listed.sort_by(|one, other| one.0.cmp(&other.0));
        assert_eq!(listed, [(ID.to_owned(), Ok(good.label)), ("b2".to_owned(), Err(fault))]);
    }
}

#[test]
fn the_steps_before_a_damaged_part_are_recovered() {
    let journey = long_journey(sample(RuleSetId::Expanded), 20);
    let (_, shelf) = saved(&journey);
    shelf.set(&(save::prefix(ID) + "3-0"), "2.AAAA").unwrap();
    assert_eq!(Save::load(&shelf, ID).err(), Some(Unreadable::Damaged));
    let Parcel { steps, .. } = wayfare::formats::recovery::recover(&shelf, ID).unwrap();
    assert_eq!(steps, journey.steps()[..64]);
}

#[test]
fn a_day_of_five_takes_at_most_1000_characters_and_a_late_tap_rewrites_little() {
    for rule_set in RuleSetId::ALL {
        let (mut save, shelf) = saved(&long_journey(Lots::new(1).plain_setup(rule_set, 5), 365));
        assert!(characters(&shelf) <= 365 * 1000, "{} a day", characters(&shelf) / 365);
        let shelf = Failing::new(shelf, usize::MAX, false);
        for stamp in 1..40 {
            save.journey.play(Planner::default().offer(save.journey.state()).unwrap()).unwrap();
            save.write(&shelf, stamp).unwrap();
            assert!(shelf.written.take() < 8000);
        }
    }
}
