//! Adding what a file or a link holds to the library.

use super::{Address, App, NewJourney, Preferences, Tab};
use crate::formats::delivery::Delivery;
use crate::formats::packing::unpack;
use crate::formats::parcel::{Holds, Parcel};
use crate::formats::raw_saves::JOURNEY_VALUES;
use crate::formats::save::{self, Label};
use crate::formats::shelf::PREFIX;
use crate::rules::EncounterTable;
use crate::wording::units::count;

impl App {
    /// For each parcel, the id of the one in the library that it could replace. No two share one, and
    /// a journey goes with its own earlier self before any other of its name.
    pub fn namesakes(&self, delivery: &Delivery) -> Vec<Option<String>> {
        let kept = self.listing().iter().filter_map(|(id, label)| Some((id, label.as_ref().ok()?)));
        let mut free: Vec<(&String, &Label)> = kept.filter(|(_, label)| !label.binned).collect();
        let mut found = vec![None; delivery.parcels.len()];
        for must_be_itself in [true, false] {
            for (place, parcel) in delivery.parcels.iter().enumerate() {
                let is_binned = delivery
                    .belongings
                    .get(place)
                    .and_then(|own| own.label.as_ref())
                    .is_some_and(|label| label.binned);
                let fits = |(id, label): &(&String, &Label)| {
                    (&label.name, label.holds) == (&parcel.name, parcel.holds)
                        && (!must_be_itself || save::seed_of(&*self.device, id) == Some(parcel.seed))
                };
                if found[place].is_none() && !is_binned {
                    found[place] = free.iter().position(fits).map(|at| free.remove(at).0.clone());
                }
            }
        }
        found
    }

    fn add_delivered(&mut self, delivery: &Delivery, place: usize) -> Option<String> {
        let (mut save, values) = delivery.save(place, format!("{:x}", self.device.random()))?;
        let is_it = |(id, label): &super::Listed| {
            label.as_ref() == Ok(&save.label) && save::seed_of(&*self.device, id) == Some(save.journey.seed())
        };
        if save.label.binned && self.listing().iter().any(is_it) {
            return None;
        }
        if save.label.played_at == 0 {
            save.label.played_at = self.now();
        }
        let id = self.add_save(save);
        for (end, text) in values.iter().filter(|(end, _)| JOURNEY_VALUES.contains(&end.as_str())) {
            // They must not take the room that the journey is waiting for.
            self.put_or_hold(&(save::prefix(&id) + end), text, self.is_unsaved());
        }
        Some(id)
    }

    /// What this device already has stays. Returns a word on whatever was therefore not taken.
    fn take_device_values(&mut self, delivery: &Delivery) -> String {
        let value =
            |end: &str| delivery.device.iter().find(|value| value.0 == end).map(|value| value.1.as_str());
        let mut left = String::new();
        if let Some(Ok(theirs)) = value("preferences").map(unpack::<Preferences>) {
            let (own, theirs) =
                (self.preferences.clone(), Preferences { audience: self.preferences.audience, ..theirs });
            let is_new =
                |table: &&EncounterTable| own.kept_tables.iter().all(|other| other.name != table.name);
            self.preferences.kept_tables.extend(theirs.kept_tables.iter().filter(is_new).cloned());
            if own == (Preferences { audience: own.audience, ..Preferences::default() }) {
                self.preferences = theirs;
            } else if own.kept_rules == Default::default() {
                self.preferences.kept_rules = theirs.kept_rules;
            } else if ![Default::default(), own.kept_rules].contains(&theirs.kept_rules) {
                left += " This device keeps its own house rules.";
            }
        }
        let theirs = value("new-journey")
            .and_then(|text| unpack::<Option<NewJourney>>(text).ok()?)
            .filter(NewJourney::has_content);
        if theirs.is_some() && theirs != self.new_journey {
            if self.new_journey.as_ref().is_some_and(NewJourney::has_content) {
                return left + " This device keeps its own half-entered journey.";
            }
            self.new_journey = theirs;
            value("new-journey-open")
                .inspect(|text| _ = self.put(&format!("{PREFIX}new-journey-open"), text));
        }
        left
    }

    /// A journey that is replaced goes to Deleted only once the new one is in storage.
    pub(super) fn accept_delivery(&mut self, delivery: &Delivery) {
        let (namesakes, replacing) = (self.namesakes(delivery), self.worker.flipped.clone());
        self.take_atlas_values(&delivery.maps);
        self.take_pictures(&delivery.maps);
        let (mut added, mut remark) = (Vec::new(), self.take_device_values(delivery));
        for (place, old) in namesakes.into_iter().enumerate() {
            let Some(id) = self.add_delivered(delivery, place) else { continue };
            match old.filter(|_| replacing.contains(&(place as u32))) {
                Some(_) if self.writing.refused.contains(&id) => {
                    remark = " With no room for the new one, the old one stays.".to_owned()
                }
                Some(old) => self.relabel(&old, &|label| label.binned = true),
                None => {}
            }
            added.push(id);
        }
        self.close_panels();
        let opens =
            |id: &String| self.label_of(id).is_some_and(|label| label.holds != Holds::Party && !label.binned);
        match added.as_slice() {
            [only] if remark.is_empty() && opens(only) => {
                self.go(Address::Journey(only.clone(), Tab::Travel))
            }
            _ => self.tell(&format!("Imported: {}.{remark}", added.len())),
        }
    }

    pub(super) fn take_recovered(&mut self, parcel: Option<Parcel>) {
        self.worker.forget_reply();
        let Some(mut parcel) = parcel else { return self.tell("Nothing of that save could be read.") };
        parcel.name = Label { name: parcel.name, ..Label::default() }.name_with("recovered");
        let steps = count(parcel.steps.len() as i64, "step");
        self.add_delivered(&Delivery::of(parcel), 0);
        self.tell(&format!("Recovered as far as it could be read: {steps}. The damaged save is untouched."));
    }
}
