//! An actor of Foundry VTT's dnd5e system. Read by shape, since its version stamps lag.

use super::json::{decimal, each, is, text, whole};
use super::scores::{self, ABILITIES, CONSTITUTION, Training};
use super::{Imported, key, quoted};
use crate::rules::{Feature, Skill};
use serde_json::Value;

/// Items that are part of the character, unlike gear and spells.
const INNATE: [&str; 5] = ["feat", "race", "class", "subclass", "background"];

pub fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// Where a skill's entry is. "prc" is Perception, since "per" is Persuasion.
fn path(skill: Skill) -> &'static str {
    match skill {
        Skill::Survival => "skills.sur",
        Skill::Perception => "skills.prc",
        Skill::Investigation => "skills.inv",
        Skill::Stealth => "skills.ste",
        Skill::Athletics => "skills.ath",
        Skill::ConstitutionSave | Skill::Constitution => "abilities.con",
        Skill::Medicine => "skills.med",
        Skill::AnimalHandling => "skills.ani",
        Skill::Arcana => "skills.arc",
        Skill::Nature => "skills.nat",
        Skill::CartographersTools => "tools.cartographer",
        Skill::NavigatorsTools => "tools.navg",
        Skill::CooksUtensils => "tools.cook",
        Skill::Acrobatics => "skills.acr",
        Skill::History => "skills.his",
        Skill::Insight => "skills.ins",
        Skill::Religion => "skills.rel",
        Skill::Persuasion => "skills.per",
        Skill::Deception => "skills.dec",
        Skill::Intimidation => "skills.itm",
        Skill::Performance => "skills.prf",
    }
}

fn field(change: &Value) -> &str {
    text(&change["key"]).trim_start_matches("system.").trim_start_matches("data.")
}

/// Whether an active effect's change reaches a number that is imported.
fn matters(change: &Value) -> bool {
    let field = field(change);
    field.starts_with("abilities.") && field.ends_with(".value")
        || ["bonuses.abilities", "attributes.hp.bonuses", "attributes.hp.max"]
            .iter()
            .any(|start| field.starts_with(start))
        || Skill::ALL.iter().any(|&skill| field.starts_with(path(skill)))
}

/// The changes that features make. Those of gear and spells come and go, so they are only named.
fn lasting_changes<'a>(actor: &'a Value, out: &mut Imported) -> Vec<&'a Value> {
    let comes_from = |effect: &Value, item: &Value| {
        !text(&item["_id"]).is_empty() && text(&effect["origin"]).ends_with(text(&item["_id"]))
    };
    let on_actor = each(&actor["effects"]).take(200);
    let mut effects: Vec<_> = on_actor
        .map(|effect| (effect, each(&actor["items"]).find(|item| comes_from(effect, item))))
        .collect();
    let copies = effects.len();
    for item in each(&actor["items"]) {
        // Before version 3 the actor holds a copy of each effect that its items pass on.
        if !effects[..copies]
            .iter()
            .any(|found| comes_from(found.0, item) && found.0["duration"]["seconds"].is_null())
        {
            effects.extend(
                each(&item["effects"])
                    .filter(|effect| effect["transfer"] == true)
                    .map(|effect| (effect, Some(item))),
            );
        }
    }
    let mut lasting = Vec::new();
    for (effect, item) in effects.into_iter().filter(|found| found.0["disabled"] != true) {
        let mut changes = each(effect.get("changes").unwrap_or(&system(effect)["changes"]));
        let timed =
            ["seconds", "rounds", "turns"].iter().any(|unit| whole(&effect["duration"][unit]) > Some(0));
        let source = item.unwrap_or(effect);
        if INNATE.iter().any(|kind| is(&source["type"], kind)) && !timed {
            lasting.extend(changes);
        } else if system(source)["equipped"] != false && changes.any(matters) {
            let name = quoted(text(source.get("name").unwrap_or(&source["label"])));
            out.note(format!("The effect of {name} is not counted. Add it as an effect if it should be."));
        }
    }
    lasting
}

struct Actor<'a> {
    root: &'a Value,
    changes: Vec<&'a Value>,
    modifiers: [i64; 6],
    proficiency: i64,
    level: i64,
}

impl Actor<'_> {
    fn stored(&self, path: &str) -> &Value {
        path.split('.').fold(system(self.root), |value, step| &value[step])
    }

    fn changes_to(&self, path: &str) -> impl Iterator<Item = &Value> {
        self.changes.iter().copied().filter(move |change| field(change) == path)
    }

    fn items(&self, kind: &str) -> impl Iterator<Item = &Value> {
        each(&self.root["items"]).filter(move |item| is(&item["type"], kind))
    }

    fn number(&self, path: &str) -> Option<f64> {
        let changed = self.changes_to(path).fold(decimal(self.stored(path)), |old, change| {
            let Some(new) = decimal(&change["value"]) else { return old };
            let old = old.unwrap_or(0.0);
            Some(match (whole(&change["mode"]), text(&change["type"])) {
                (Some(1), _) | (_, "multiply") => old * new,
                (Some(3), _) | (_, "downgrade") => old.min(new),
                (Some(4), _) | (_, "upgrade") => old.max(new),
                (Some(5), _) | (_, "override") => new,
                _ => old + new,
            })
        });
        changed.map(|number| number.clamp(-1e5, 1e5))
    }

    fn flag(&self, name: &str) -> bool {
        let is_set = |value: &Value| {
            *value == true
                || whole(value).map_or_else(
                    || value.is_string() && !is(value, "false") && !text(value).is_empty(),
                    |number| number != 0,
                )
        };
        let path = format!("flags.dnd5e.{name}");
        is_set(
            self.changes_to(&path)
                .last()
                .map_or(&self.root["flags"]["dnd5e"][name], |change| &change["value"]),
        )
    }

    /// The 2024 feature of that name sets the same flag, and gives advantage instead.
    fn is_a_remarkable_athlete(&self) -> bool {
        let feature = self.items("feat").find(|item| {
            is(&item["name"], "Remarkable Athlete") || system(item)["identifier"] == "remarkable-athlete"
        });
        let source = feature
            .into_iter()
            .chain(self.items("class"))
            .find_map(|item| whole(&system(item)["source"]["rules"]));
        self.flag("remarkableAthlete") && source != Some(2024)
    }

    /// What "@name" stands for in a formula.
    fn lookup(&self, name: &str) -> Option<i64> {
        let class = |id: &str| {
            self.items("class").find(|item| system(item)["identifier"] == id || is(&item["name"], id))
        };
        match name.split('.').collect::<Vec<_>>()[..] {
            ["prof"] | ["attributes", "prof"] | ["prof", "flat" | "term"] => Some(self.proficiency),
            ["details", "level"] => Some(self.level),
            ["classes", id, "levels"] => Some(class(id).map_or(0, |class| levels(system(class)))),
            ["abilities", ability, "mod"] => {
                Some(self.modifiers[ABILITIES.iter().position(|name| name[..3] == *ability)?])
            }
            _ => self.number(name).map(|number| number as i64),
        }
    }

    fn bonus(&self, path: &str, out: &mut Imported) -> i64 {
        let mut sum = 0;
        for value in
            [self.stored(path)].into_iter().chain(self.changes_to(path).map(|change| &change["value"]))
        {
            match whole(value).or_else(|| super::formula::value(text(value), &|name| self.lookup(name))) {
                Some(bonus) => sum += bonus,
                None => out.note(format!(
                    "The bonus {} is not a fixed number, and is not counted.",
                    quoted(text(value))
                )),
            }
        }
        sum
    }

    fn training(&self, skill: Skill, ability: usize) -> Training {
        let path = path(skill);
        let multiple = match (skill, path.strip_prefix("tools.")) {
            (Skill::ConstitutionSave, _) => self.number("abilities.con.proficient"),
            // Before version 2.2, tools are a list among the traits.
            (_, Some(tool)) => {
                let listed = each(self.stored("traits.toolProf.value")).any(|entry| entry == tool);
                let named = self.items("tool").find(|item| key(text(&item["name"])) == key(skill.name()));
                let on_item = named.and_then(|item| decimal(&system(item)["proficient"]));
                self.number(&format!("{path}.value"))
                    .or(on_item.filter(|&n| n > 0.0))
                    .or(listed.then_some(1.0))
            }
            _ => self.number(&format!("{path}.value")),
        };
        let check = skill != Skill::ConstitutionSave;
        match multiple.unwrap_or(0.0) {
            2.0.. => Training::Expert,
            1.0.. if scores::is_tool(skill) && self.flag("toolExpertise") => Training::Expert,
            1.0.. => Training::Proficient,
            _ if !check && self.flag("diamondSoul") => Training::Proficient,
            _ if check && ability <= CONSTITUTION && self.is_a_remarkable_athlete() => {
                Training::HalfRoundedUp
            }
            0.5.. => Training::Half,
            _ if check && self.flag("jackOfAllTrades") => Training::Half,
            _ => Training::None,
        }
    }

    fn skill(&self, skill: Skill, out: &mut Imported) {
        let path = path(skill);
        if skill == Skill::Constitution {
            // Hit dice and hunger take the bare modifier, without any bonus to checks.
            return out.set_skill(skill, self.modifiers[CONSTITUTION], Training::None);
        }
        let is_skill = path.starts_with("skills.");
        if is_skill && decimal(&self.stored(path)["value"]).is_none() {
            return out.note("Some skills are missing from the file.");
        }
        // Every tool is stored with Intelligence, so there the travel rules choose the ability.
        let chosen = ABILITIES.iter().position(|name| is_skill && self.stored(path)["ability"] == name[..3]);
        let ability = chosen.unwrap_or(scores::ability(skill));
        let roll = if skill == Skill::ConstitutionSave { "save" } else { "check" };
        let training = self.training(skill, ability);
        let mut total = self.modifiers[ability] + training.bonus(self.proficiency);
        total += self.bonus(&format!("bonuses.abilities.{roll}"), out);
        total += self.bonus(&format!("abilities.{}.bonuses.{roll}", &ABILITIES[ability][..3]), out);
        if is_skill {
            total += self.bonus("bonuses.abilities.skill", out);
        }
        if is_skill || scores::is_tool(skill) {
            total += self.bonus(&format!("{path}.bonuses.check"), out);
        }
        out.set_skill(skill, total, training);
        if skill == Skill::Perception {
            let observant = if self.flag("observantFeat") { 5 } else { 0 };
            let bonus = self.bonus("skills.prc.bonuses.passive", out);
            out.set_passive(10 + total + observant + bonus);
        }
    }

    fn max_hit_points(&self, out: &mut Imported) -> Option<i64> {
        if let Some(max) = whole(self.stored("attributes.hp.max")).filter(|&max| max > 0) {
            return Some(max);
        }
        let mut max = self.level * self.bonus("attributes.hp.bonuses.level", out);
        for class in self.items("class").map(system) {
            let gains = each(&class["advancement"]).find(|step| is(&step["type"], "HitPoints"))?;
            for level in 1..=levels(class) {
                let gain = &gains["value"][level.to_string()];
                let gain = match text(gain) {
                    "max" => hit_die(class),
                    "avg" => hit_die(class) / 2 + 1,
                    _ => whole(gain)?,
                };
                max += (gain + self.modifiers[CONSTITUTION]).max(1);
            }
        }
        Some(max + self.bonus("attributes.hp.bonuses.overall", out))
    }

    fn features(&self, out: &mut Imported) {
        let names: Vec<&str> =
            self.items("feat").chain(self.items("spell")).map(|item| text(&item["name"])).collect();
        out.recognise(&names, "");
        let mut races = self.items("race").map(|race| &race["name"]).chain([self.stored("details.race")]);
        if self.flag("halflingLucky") || races.any(|race| key(text(race)).contains("halfling")) {
            out.gain(Feature::HalflingLucky);
        }
        if self.flag("reliableTalent") {
            out.gain(Feature::ReliableTalent);
        }
    }
}

fn levels(class: &Value) -> i64 {
    whole(&class["levels"]).unwrap_or(1)
}

fn hit_die(class: &Value) -> i64 {
    let die = class["hd"].get("denomination").unwrap_or(&class["hitDice"]);
    text(die).trim_start_matches('d').parse::<u8>().map_or(0, i64::from)
}

pub fn read(root: &Value) -> Result<Imported, String> {
    let mut out = Imported::new(text(&root["name"]), "Foundry VTT");
    for item in each(&root["items"]).filter(|item| is(&item["type"], "class")) {
        let class = system(item);
        let spent = whole(class["hd"].get("spent").unwrap_or(&class["hitDiceUsed"])).unwrap_or(0);
        out.add_class(text(&item["name"]), levels(class), hit_die(class), spent)?;
        // A translated class keeps its English identifier.
        out.sheet.fast_tracker |= class["identifier"] == "ranger";
    }
    let (changes, proficiency) = (lasting_changes(root, &mut out), out.proficiency());
    let mut actor = Actor { root, changes, modifiers: [0; 6], proficiency, level: out.sheet.level().into() };
    actor.modifiers = scores::modifiers(&out.sheet.name, |index| {
        actor.number(&format!("abilities.{}.value", &ABILITIES[index][..3])).map(|score| score as i64)
    })?;
    for skill in Skill::ALL {
        actor.skill(skill, &mut out);
    }
    let max = actor.max_hit_points(&mut out);
    let damage = max.zip(whole(actor.stored("attributes.hp.value"))).map_or(0, |(max, now)| max - now);
    out.set_hit_points(max, damage);
    out.set_exhaustion(whole(actor.stored("attributes.exhaustion")).unwrap_or(0));
    actor.features(&mut out);
    Ok(out)
}
