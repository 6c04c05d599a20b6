//! A table whose fields are taken one by one, so that any left over is known to be a mistake.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wayfare::rules::{Distance, MemberId, Minutes, World};

pub type Outcome<T = ()> = Result<T, String>;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Fields(pub Map<String, Value>);

impl Fields {
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Outcome<Option<T>> {
        let value = self.0.remove(key).map(serde_json::from_value);
        value.transpose().map_err(|error| format!("`{key}`: {error}"))
    }

    pub fn need<T: DeserializeOwned>(&mut self, key: &str) -> Outcome<T> {
        self.take(key)?.ok_or(format!("`{key}` is missing"))
    }

    pub fn or_default<T: DeserializeOwned + Default>(&mut self, key: &str) -> Outcome<T> {
        Ok(self.take(key)?.unwrap_or_default())
    }

    /// Overwrites `place` if the field is there.
    pub fn set<T: DeserializeOwned>(&mut self, key: &str, place: &mut T) -> Outcome {
        if let Some(value) = self.take(key)? {
            *place = value;
        }
        Ok(())
    }

    pub fn hours(&mut self, key: &str) -> Outcome<Option<Minutes>> {
        Ok(self.take::<f64>(key)?.map(|hours| Minutes((hours * 60.0).round() as i32)))
    }

    pub fn miles(&mut self, key: &str) -> Outcome<Option<Distance>> {
        Ok(self.take::<f64>(key)?.map(|miles| Distance((miles * Distance::MILE.0 as f64).round() as i64)))
    }

    /// A time of day, such as "09:30".
    pub fn time(&mut self, key: &str) -> Outcome<Option<Minutes>> {
        let read = |text: &str| {
            let (hours, minutes) = text.split_once(':')?;
            Some(Minutes::hours(hours.parse().ok()?) + Minutes(minutes.parse().ok()?))
        };
        self.take::<String>(key)?.map(|text| read(&text).ok_or(format!("`{text}` is no time"))).transpose()
    }

    pub fn members(&mut self, key: &str, world: &World) -> Outcome<Vec<MemberId>> {
        self.or_default::<Vec<String>>(key)?.iter().map(|name| member(world, name)).collect()
    }

    /// A table with an entry for each of some members.
    pub fn by_member<T: DeserializeOwned>(
        &mut self,
        key: &str,
        world: &World,
    ) -> Outcome<Vec<(MemberId, T)>> {
        let entries = self.or_default::<std::collections::BTreeMap<String, T>>(key)?;
        entries.into_iter().map(|(name, value)| Ok((member(world, &name)?, value))).collect()
    }

    pub fn finish(self) -> Outcome {
        self.0.keys().next().map_or(Ok(()), |key| Err(format!("unknown field `{key}`")))
    }
}

pub fn member(world: &World, name: &str) -> Outcome<MemberId> {
    let found = world.party.iter().find(|member| member.sheet.name == name);
    found.map(|member| member.id).ok_or(format!("nobody is called {name}"))
}

/// One of the engine's terms, by its name.
pub fn term<T: DeserializeOwned>(word: &str) -> Outcome<T> {
    serde_json::from_value(word.into()).map_err(|error| error.to_string())
}

/// Reads "Ada Scout 12 helps Bo": who, what, perhaps a total, then pairs of a field and its value.
pub fn line(world: &World, text: &str) -> Outcome<(MemberId, String, Fields)> {
    let value = |word: &str| serde_json::from_str(word).unwrap_or(Value::from(word));
    let words: Vec<_> = text.split_whitespace().collect();
    let [who, what, rest @ ..] = &words[..] else { return Err(format!("`{text}` needs a name and a job")) };
    let (total, pairs) = rest.split_at(rest.len() % 2);
    let total = total.iter().map(|word| ("total".to_owned(), value(word)));
    let fields = total.chain(pairs.chunks(2).map(|pair| (pair[0].to_owned(), value(pair[1])))).collect();
    Ok((member(world, who)?, (*what).to_owned(), Fields(fields)))
}
