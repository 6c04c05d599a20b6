//! A character from D&D Beyond, whose numbers are the sum of a list of modifiers.

use super::json::{decimal, each, is, text, whole};
use super::scores::{self, ABILITIES, CONSTITUTION, Training};
use super::{Imported, key, quoted, traits};
use crate::rules::{Feature, Skill};
use serde_json::Value;

const EXHAUSTION: i64 = 4;
const FIXED_HIT_POINTS: i64 = 1;
const PASSIVE_OVERRIDE: i64 = 5;

/// The `typeId`s under which `characterValues` holds what a player has set by hand.
struct Customs {
    total: i64,
    bonuses: [i64; 2],
    training: i64,
}

const SKILL: Customs = Customs { total: 23, bonuses: [24, 25], training: 26 };
const SKILL_ABILITY: i64 = 27;
const SAVE: Customs = Customs { total: 38, bonuses: [39, 40], training: 41 };

/// The site's number for a skill, or for the ability of a save.
fn id(skill: Skill) -> Option<i64> {
    Some(match skill {
        Skill::Athletics => 2,
        Skill::Acrobatics | Skill::ConstitutionSave => 3,
        Skill::Stealth => 5,
        Skill::Arcana => 6,
        Skill::History => 7,
        Skill::Investigation => 8,
        Skill::Nature => 9,
        Skill::AnimalHandling => 11,
        Skill::Insight => 12,
        Skill::Medicine => 13,
        Skill::Perception => 14,
        Skill::Survival => 15,
        Skill::Religion => 10,
        Skill::Deception => 16,
        Skill::Intimidation => 17,
        Skill::Performance => 18,
        Skill::Persuasion => 19,
        _ => return None,
    })
}

fn training(level: i64) -> Option<Training> {
    let all = [Training::None, Training::Half, Training::Proficient, Training::Expert];
    all.get(usize::try_from(level - 1).ok()?).copied()
}

fn ability(stat: i64) -> Option<usize> {
    (1..=6).contains(&stat).then(|| stat as usize - 1)
}

fn same_id(one: &Value, other: &Value) -> bool {
    decimal(one).is_some() && decimal(one) == decimal(other)
}

fn name(entry: &Value) -> &str {
    text(&entry.get("definition").unwrap_or(entry)["name"])
}

fn is_initial_increase(entry: &Value) -> bool {
    each(&entry["definition"]["categories"]).any(|category| category["tagName"] == "__INITIAL_ASI")
}

/// The feature that `source` is an option of, or else `source` itself.
fn option_of<'a>(root: &'a Value, group: &str, source: &'a Value) -> &'a Value {
    let option = each(&root["options"][group]).find(|option| same_id(&option["definition"]["id"], source));
    option.map_or(source, |option| &option["componentId"])
}

/// Optional class features count only where they are turned on, and then those that they replace do not.
fn is_in_use(root: &Value, feature: &Value) -> bool {
    let idle = if root["preferences"]["enableOptionalClassFeatures"] == false {
        "classFeatureId"
    } else {
        "affectedClassFeatureId"
    };
    !each(&root["optionalClassFeatures"]).any(|option| same_id(&option[idle], feature))
}

/// Whether a modifier is in force. The list also has those of gear in the pack.
fn applies(root: &Value, group: &str, modifier: &Value) -> bool {
    let source = &modifier["componentId"];
    let in_use = |item: &Value| {
        let definition = &item["definition"];
        let attuned = item["isAttuned"] == true || definition["canAttune"] != true;
        same_id(&definition["id"], source)
            && item["equipped"] == true
            && attuned
            && definition["isConsumable"] != true
    };
    // A class taken later grants fewer proficiencies than the first, and no saves.
    let of_later_class = || {
        let later = each(&root["classes"]).filter(|class| class["isStartingClass"] == false);
        later.flat_map(|class| each(&class["classFeatures"])).any(|feature| {
            same_id(&feature["definition"]["id"], source)
                && (name(feature) == "Proficiencies" || name(feature).starts_with("Core "))
        })
    };
    match group {
        "item" => each(&root["inventory"]).any(in_use),
        "class" => {
            (modifier["availableToMulticlass"] != false || !of_later_class())
                && is_in_use(root, option_of(root, "class", source))
        }
        // A 2024 background's increases take the place of the species'.
        "race" => {
            !each(&root["feats"]).any(is_initial_increase)
                || !each(&root["race"]["racialTraits"])
                    .filter(|one| is_initial_increase(one))
                    .any(|one| same_id(&one["definition"]["id"], option_of(root, "race", source)))
        }
        _ => true,
    }
}

struct Character<'a> {
    root: &'a Value,
    /// Each with the [`key`] of what it changes.
    modifiers: Vec<(String, &'a Value)>,
    abilities: [i64; 6],
    proficiency: i64,
}

impl Character<'_> {
    fn find(&self, kind: &str, subject: &str) -> impl Iterator<Item = &Value> {
        self.modifiers
            .iter()
            .filter(move |found| found.0 == subject && is(&found.1["type"], kind))
            .map(|found| found.1)
    }

    fn has(&self, kind: &str, subjects: &[&str]) -> bool {
        subjects
            .iter()
            .any(|subject| self.find(kind, subject).any(|found| text(&found["restriction"]).is_empty()))
    }

    fn custom(&self, kind: i64, id: Option<i64>) -> Option<i64> {
        let is_it = |entry: &&Value| whole(&entry["typeId"]) == Some(kind) && whole(&entry["valueId"]) == id;
        each(&self.root["characterValues"]).filter(is_it).find_map(|entry| whole(&entry["value"]))
    }

    fn score(&self, index: usize) -> Option<i64> {
        let stat = |list: &str| {
            let entry =
                each(&self.root[list]).find(|stat| whole(&stat["id"]).and_then(ability) == Some(index));
            whole(&entry?["value"])
        };
        if let Some(score) = stat("overrideStats").filter(|&score| score > 0) {
            return Some(score);
        }
        let subject = format!("{}score", ABILITIES[index]);
        let values = |kind| self.find(kind, &subject).filter_map(|modifier| whole(&modifier["value"]));
        let is_for_it = |modifier: &&Value| {
            whole(&modifier["statId"]).and_then(ability).is_none_or(|other| other == index)
        };
        let raised = self
            .find("bonus", "abilityscoremaximum")
            .filter(is_for_it)
            .filter_map(|modifier| whole(&modifier["value"]));
        let (base, most) = (stat("stats")?, 20 + raised.sum::<i64>());
        let up_to_the_most = |score: i64, more: i64| (score + more).min(most.max(score));
        let own = up_to_the_most(base, values("bonus").sum()) + stat("bonusStats").unwrap_or(0);
        Some(up_to_the_most(values("set").fold(own, i64::max), values("stacking-bonus").sum()))
    }

    fn bonus(&self, subjects: &[&str], out: &mut Imported) -> i64 {
        let mut sum = 0;
        for modifier in subjects.iter().flat_map(|subject| self.find("bonus", subject)) {
            let from_ability =
                whole(&modifier["statId"]).and_then(ability).map(|index| self.abilities[index]);
            // A paladin's aura gives +1 at least.
            let least = if key(text(&modifier["subType"])).ends_with("savingthrows") { 1 } else { i64::MIN };
            match whole(&modifier["value"]).or(from_ability.map(|bonus| bonus.max(least))) {
                Some(bonus) if text(&modifier["restriction"]).is_empty() => sum += bonus,
                _ => {
                    let subject = quoted(&text(&modifier["subType"]).replace('-', " "));
                    out.note(format!(
                        "A bonus to {subject} is rolled or has a condition, and is not counted."
                    ));
                }
            }
        }
        sum
    }

    /// `own` is the skill's name in modifiers, and `wider` those of the groups that it is in.
    fn training(&self, skill: Skill, own: &str, wider: [&str; 2]) -> Training {
        let all = [own, wider[0], wider[1]];
        let granted = match skill {
            Skill::ConstitutionSave => &all[..],
            _ => &all[..1],
        };
        let added = each(&self.root["customProficiencies"]).find(|entry| key(name(entry)) == own);
        let added = added.and_then(|entry| training(whole(&entry["proficiencyLevel"])?));
        let found = if self.has("expertise", granted) {
            Training::Expert
        } else if self.has("proficiency", granted) {
            Training::Proficient
        } else if self.has("half-proficiency-round-up", &all) {
            Training::HalfRoundedUp
        } else if self.has("half-proficiency", &all) {
            Training::Half
        } else {
            Training::None
        };
        added.map_or(found, |added| added.max(found))
    }

    fn skill(&self, skill: Skill, out: &mut Imported) {
        if skill == Skill::Constitution {
            return out.set_skill(skill, self.abilities[CONSTITUTION], Training::None);
        }
        let save = skill == Skill::ConstitutionSave;
        let customs = if save { SAVE } else { SKILL };
        let custom = |kind| self.custom(kind, Some(id(skill)?));
        let chosen = custom(SKILL_ABILITY).filter(|_| !save).and_then(ability);
        let ability = chosen.unwrap_or(scores::ability(skill));
        let rolls = if save { "savingthrows" } else { "abilitychecks" };
        let (own, of_ability) = (key(skill.name()), format!("{}{rolls}", ABILITIES[ability]));
        let training = custom(customs.training).and_then(training);
        let training = training.unwrap_or_else(|| self.training(skill, &own, [&of_ability, rolls]));
        let sum = self.abilities[ability]
            + training.bonus(self.proficiency)
            + self.bonus(&[&own, &of_ability, rolls], out)
            + customs.bonuses.into_iter().filter_map(custom).sum::<i64>();
        let total = custom(customs.total).unwrap_or(sum);
        out.set_skill(skill, total, training);
        if skill == Skill::Perception {
            let passive = 10 + total + self.bonus(&["passiveperception"], out);
            out.set_passive(self.custom(PASSIVE_OVERRIDE, None).unwrap_or(passive));
        }
    }

    fn hit_points(&self, out: &mut Imported) {
        let (root, level) = (self.root, i64::from(out.sheet.level()));
        let per_level = self.find("bonus", "hitpointsperlevel").map(|modifier| {
            // A class's own bonus counts that class's levels only.
            let grants = |feature: &Value| same_id(&feature["definition"]["id"], &modifier["componentId"]);
            let of_class = each(&root["modifiers"]["class"]).any(|other| std::ptr::eq(other, modifier));
            let class =
                each(&root["classes"]).find(|class| of_class && each(&class["classFeatures"]).any(grants));
            whole(&modifier["value"]).unwrap_or(0)
                * class.and_then(|class| whole(&class["level"])).unwrap_or(level)
        });
        let number = |value: &Value| whole(value).unwrap_or(0);
        let flat = self
            .find("bonus", "hitpoints")
            .filter(|modifier| modifier["dice"].is_null() && text(&modifier["restriction"]).is_empty());
        let flat: i64 = flat.map(|modifier| number(&modifier["value"])).sum();
        let gained = self.abilities[CONSTITUTION] * level
            + per_level.sum::<i64>()
            + flat
            + number(&root["bonusHitPoints"]);
        let fixed = each(&root["classes"]).enumerate().map(|(place, class)| {
            let die = number(&class["definition"]["hitDice"]);
            let is_first = class["isStartingClass"].as_bool().unwrap_or(place == 0);
            number(&class["level"]) * (die / 2 + 1) + if is_first { die / 2 - 1 } else { 0 }
        });
        let base = if whole(&root["preferences"]["hitPointType"]) == Some(FIXED_HIT_POINTS) && level > 0 {
            Some(fixed.sum())
        } else {
            whole(&root["baseHitPoints"])
        };
        out.set_hit_points(
            whole(&root["overrideHitPoints"]).or(base.map(|base| base + gained)),
            number(&root["removedHitPoints"]),
        );
    }
}

fn features(root: &Value, out: &mut Imported) {
    let mut names: Vec<&str> = each(&root["race"]["racialTraits"]).map(name).collect();
    if names.iter().any(|name| matches!(*name, "Lucky" | "Luck")) {
        out.gain(Feature::HalflingLucky);
    }
    let mut terrains = String::new();
    for class in each(&root["classes"]) {
        // The list has the features of all twenty levels.
        let listed = each(&class["classFeatures"]).map(|feature| &feature["definition"]);
        for feature in listed.filter(|feature| {
            whole(&feature["requiredLevel"]) <= whole(&class["level"]) && is_in_use(root, &feature["id"])
        }) {
            names.push(name(feature));
            if traits::feature(name(feature)) == Some(Feature::NaturalExplorer) {
                let chosen = each(&root["options"]["class"])
                    .filter(|option| same_id(&option["componentId"], &feature["id"]));
                terrains.extend(chosen.flat_map(|option| [" ", name(option)]));
            }
        }
    }
    let of_classes = each(&root["classSpells"]).map(|list| &list["spells"]);
    names.extend(each(&root["spells"]).chain(of_classes).flat_map(each).map(name));
    out.recognise(&names, &terrains);
}

pub fn read(root: &Value) -> Result<Imported, String> {
    let mut out = Imported::new(text(&root["name"]), "D&D Beyond");
    for class in each(&root["classes"]) {
        let number = |value| whole(value).unwrap_or(0);
        let sides = number(&class["definition"]["hitDice"]);
        out.add_class(name(class), number(&class["level"]), sides, number(&class["hitDiceUsed"]))?;
    }
    let groups = root["modifiers"].as_object().into_iter().flatten();
    let in_force =
        groups.flat_map(|(group, list)| each(list).filter(|modifier| applies(root, group, modifier)));
    let modifiers = in_force.map(|modifier| (key(text(&modifier["subType"])), modifier)).collect();
    let mut character = Character { root, modifiers, abilities: [0; 6], proficiency: out.proficiency() };
    character.abilities = scores::modifiers(&out.sheet.name, |index| character.score(index))?;
    character.proficiency += character.bonus(&["proficiencybonus"], &mut out);
    for skill in Skill::ALL {
        character.skill(skill, &mut out);
    }
    character.hit_points(&mut out);
    let tired = each(&root["conditions"]).find(|condition| whole(&condition["id"]) == Some(EXHAUSTION));
    out.set_exhaustion(tired.and_then(|condition| whole(&condition["level"])).unwrap_or(0));
    features(root, &mut out);
    Ok(out)
}
