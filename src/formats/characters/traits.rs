//! Recognising features and spells by the names that they go by.

use super::{Imported, key};
use crate::rules::{Feature, Land};
use crate::wording::names;

const EXPLORER: [&str; 3] = ["naturalexplorer", "favoredterrain", "favouredterrain"];

/// "Lucky" alone is none of ours: it is also a feat that does something else.
pub fn feature(name: &str) -> Option<Feature> {
    let whole = key(name);
    if EXPLORER.iter().any(|start| whole.starts_with(start)) {
        return Some(Feature::NaturalExplorer);
    }
    let bare = key(name.split(['(', '[', ':']).next().unwrap_or(name));
    match bare.as_str() {
        "leomundstinyhut" => Some(Feature::TinyHut),
        "passwithoutatrace" => Some(Feature::PassWithoutTrace),
        "halflingluck" => Some(Feature::HalflingLucky),
        "lucky" | "luck" if whole.contains("halfling") => Some(Feature::HalflingLucky),
        _ => Feature::ALL.into_iter().find(|&feature| key(names::feature(feature)) == bare),
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase)
}

pub fn lands(text: &str) -> impl Iterator<Item = Land> {
    let named = |word: &str, land| word.trim_end_matches('s') == key(names::land(land)).trim_end_matches('s');
    words(text).filter_map(move |word| Land::ALL.into_iter().find(|&land| named(&word, land)))
}

impl Imported {
    /// Natural Explorer is left to [`Self::explore`], since it needs a terrain.
    pub(super) fn gain(&mut self, feature: Feature) {
        use Feature::*;
        match feature {
            NaturalExplorer => {}
            Trance | HalflingLucky | ReliableTalent => self.gain_in(feature, Land::Grassland),
            _ if self.can_cast.contains(&feature) => {}
            _ => self.can_cast.push(feature),
        }
    }

    fn gain_in(&mut self, feature: Feature, land: Land) {
        if !self.features.contains(&(feature, land)) {
            self.features.push((feature, land));
        }
    }

    /// Natural Explorer, in each terrain that `text` names.
    pub(super) fn explore(&mut self, text: &str) {
        lands(text).for_each(|land| self.gain_in(Feature::NaturalExplorer, land));
        if words(text).any(|word| word == "underdark") {
            self.note("Natural Explorer in the Underdark is left out: Wayfare has no such terrain.");
        } else if lands(text).next().is_none() {
            self.note(
                "Natural Explorer names no favored terrain. Add the feature by hand, with its terrain.",
            );
        }
    }

    /// Takes in those of the names that are ours.
    pub(super) fn recognise(&mut self, names: &[&str], terrains: &str) {
        let mut explorer = None;
        for name in names {
            match feature(name) {
                Some(Feature::NaturalExplorer) => {
                    *explorer.get_or_insert_with(|| terrains.to_owned()) += &format!(" {name}")
                }
                Some(feature) => self.gain(feature),
                None => {}
            }
        }
        if let Some(text) = explorer {
            self.explore(&text);
        }
    }
}
