//! Saves, exports and links that were cut short or changed.

use crate::for_journeys;
use crate::saves::{ID, saved};
use crate::setups::Lots;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;
use wayfare::formats::delivery::Delivery;
use wayfare::formats::packing::{Unreadable, to_bytes};
use wayfare::formats::save::{self, Save};
use wayfare::formats::shelf::Shelf;
use wayfare::formats::{export, link};
use wayfare::journey::{Audience, Journey};
use wayfare::planner::Planner;
use wayfare::rules::{Dice, Setup};

/// Uses a journey that was accepted as a table would, at its end and at some earlier step.
fn assert_playable(mut journey: Journey, lots: &mut Lots) {
    for audience in [Audience::Dm, Audience::Players] {
        assert!(journey.view(audience).passages(0..u16::MAX).count() <= journey.cursor());
    }
    for cursor in [journey.steps().len(), lots.between(0..=journey.steps().len() as i32) as usize] {
        journey.seek(cursor);
        let mut state = journey.state().clone();
        assert_eq!(state.validate(), Ok(()));
        let _ = Setup::continuing(&state).begin();
        for _ in 0..6 {
            let _ = state.alert();
            let Ok(offer) = Planner::default().offer(&state) else { break };
            let _ = state.play(&offer, Dice::seeded(1));
        }
        let mut played = journey.clone();
        (0..4).for_each(|_| lots.make_a_move(&mut played));
    }
}

fn mutate(mut bytes: Vec<u8>, lots: &mut Lots) -> Vec<u8> {
    let at = lots.between(0..=bytes.len() as i32 - 1) as usize;
    match lots.between(0..=7) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        // A number grows as long as its type allows.
        2 | 3 => drop(bytes.splice(at..at, vec![0xff; lots.pick(&[1, 2, 4, 9])])),
        4 | 5 => bytes[at] = lots.between(0..=255) as u8,
        _ => bytes[at] ^= 1 << lots.between(0..=2),
    }
    bytes
}

fn mutate_text(text: &str, lots: &mut Lots) -> String {
    String::from_utf8_lossy(&mutate(text.into(), lots)).into_owned()
}

fn packed(bytes: &[u8]) -> String {
    format!("2.{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)))
}

/// The checksum would catch a change to the text, so most are made beneath the compression.
fn mutate_packed(text: &str, lots: &mut Lots) -> String {
    if lots.one_in(6) {
        return mutate_text(text, lots);
    }
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&URL_SAFE_NO_PAD.decode(&text[2..]).unwrap());
    packed(&mutate(bytes.unwrap(), lots))
}

#[test]
fn a_damaged_save_is_refused_or_playable() {
    for_journeys(60, |journey, lots| {
        let (_, whole) = saved(journey);
        for _ in 0..40 {
            let (shelf, key) = (whole.clone(), lots.pick(&whole.keys()));
            match lots.one_in(20) {
                true => shelf.remove(&key),
                false => shelf.set(&key, &mutate_packed(&whole.get(&key).unwrap(), lots)).unwrap(),
            }
            assert!(save::list(&shelf).len() == 1);
            let recovered =
                || wayfare::formats::recovery::recover(&shelf, ID).map(|parcel| parcel.open().unwrap());
            if let Some(journey) = Save::load(&shelf, ID).ok().map(|save| save.journey).or_else(recovered) {
                assert_playable(journey, lots);
            }
        }
    });
}

#[test]
fn a_damaged_link_is_refused_or_playable() {
    let tried = crate::Tried::default();
    for_journeys(40, |journey, lots| {
        let whole = packed(&to_bytes(&saved(journey).0.parcel()));
        assert!(link::read(&whole[..lots.between(0..=whole.len() as i32 - 1) as usize]).is_err());
        for _ in 0..30 {
            if let Ok(parcel) = link::read(&mutate_packed(&whole, lots)) {
                tried.one_more();
                assert_playable(parcel.open().unwrap(), lots);
            }
        }
    });
    tried.assert_enough();
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(|value| numbers(value, found)),
        Value::Object(map) => map.values_mut().for_each(|value| numbers(value, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

#[test]
fn a_damaged_export_is_refused_or_playable() {
    let tried = crate::Tried::default();
    let extremes = [
        i64::MIN,
        i32::MIN.into(),
        -32_768,
        -128,
        -1,
        0,
        7,
        127,
        255,
        32_767,
        65_535,
        i32::MAX.into(),
        i64::MAX,
    ];
    for_journeys(40, |journey, lots| {
        let mut parcel = saved(journey).0.parcel();
        let whole = export::write(&Delivery::of(parcel.clone()));
        for parcel in export::read(&mutate_text(&whole, lots)).unwrap_or_default().parcels {
            assert_playable(parcel.open().unwrap(), lots);
        }
        // Later steps would overwrite a change, so each try damages the last one that it keeps.
        while let Some(step) = parcel.steps.pop() {
            let mut events = serde_json::to_value(&step.events).unwrap();
            let mut found = Vec::new();
            numbers(&mut events, &mut found);
            let Some(last) = found.len().checked_sub(1) else { continue };
            *found[lots.between(0..=last as i32) as usize] = lots.pick(&extremes).into();
            let Ok(events) = serde_json::from_value(events) else { continue };
            let mut damaged = parcel.clone();
            damaged.cursor = 0;
            damaged.steps.push(wayfare::journey::Step { events, ..(*step).clone() }.into());
            if let Ok(journey) = damaged.open() {
                tried.one_more();
                assert_playable(journey, lots);
            }
        }
    });
    tried.assert_enough();
}

#[test]
fn a_small_text_that_expands_without_end_is_refused() {
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 9 << 20], 9);
    assert_eq!(link::read(&format!("2.{}", URL_SAFE_NO_PAD.encode(bomb))), Err(Unreadable::TooLarge));
}
