//! Hands the engine a case's dice, in the order in which it asks for them.

use super::fields::{Fields, Outcome};
use wayfare::rules::{Call, Dice, Entry, Event, Input, MemberId, Refusal, Roll, Ruling, State, Task, Thrown};

/// What a roll comes to when the case does not say.
const USUAL_TOTAL: i16 = 20;
const SEEDS_TRIED: u64 = 200_000;

#[derive(Clone, Debug)]
pub struct Scripted {
    who: MemberId,
    task: Task,
    entry: Option<Entry>,
    ruling: Ruling,
    /// The app's own dice: the pair, then the spare.
    faces: Vec<u8>,
    extra: Option<u8>,
}

impl Scripted {
    /// None if the line says nothing of its roll.
    pub fn read(who: MemberId, task: Option<Task>, mut words: Fields) -> Outcome<Option<Self>> {
        let Some(task) = task.filter(|_| !words.0.is_empty()) else { return words.finish().map(|()| None) };
        let faces = words.or_default::<String>("dice")?;
        let faces: Vec<u8> = faces.split(',').filter_map(|face| face.parse().ok()).collect();
        let entry = words.take("total")?.map(Entry::Total).or(words.take("die")?.map(Entry::Die));
        let ruling = Ruling {
            dc: words.take("dc")?,
            skill: words.take("skill")?,
            edge: words.take("edge")?,
            bonus: words.or_default("bonus")?,
            outcome: words.take("outcome")?,
        };
        let entry = entry.or(faces.is_empty().then_some(Entry::Total(USUAL_TOTAL)));
        let scripted = Self { who, task, entry, ruling, faces, extra: words.take("extra")? };
        words.finish().map(|()| Some(scripted))
    }

    fn fits(&self, roll: &Roll) -> bool {
        let thrown = match roll.thrown {
            Thrown::App { pair, spare } => vec![pair[0], pair[1], spare],
            _ => Vec::new(),
        };
        thrown.starts_with(&self.faces) && self.extra.is_none_or(|extra| roll.extras == [extra])
    }
}

/// Plays the input, and takes the lines that it used from `script`.
pub fn play(
    state: &mut State,
    mut input: Input,
    script: &mut Vec<Scripted>,
) -> Outcome<Result<Vec<Event>, Refusal>> {
    let (mut seed, mut used) = (0, Vec::new());
    // One roll decides which come after it, so each is settled before the next is looked at.
    loop {
        let events = match state.after(&input, Dice::seeded(seed)) {
            Ok((_, events)) => events,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let rolls = || events.iter().filter_map(Event::roll);
        let misfit =
            |(key, line): &(_, Scripted)| rolls().any(|roll| roll.check.key == *key && !line.fits(roll));
        if used.iter().any(misfit) {
            seed += 1;
            if seed == SEEDS_TRIED {
                return Err("the app cannot roll those dice".to_owned());
            }
            continue;
        }
        let mut keys = rolls().map(|roll| roll.check.key);
        let Some(key) = keys.find(|&key| Call::find(&input.calls, key).is_none()) else { break };
        let line = script.iter().position(|line| (line.who, line.task) == (key.who, key.task));
        let line = line.map(|index| script.remove(index));
        input.calls.push(match &line {
            Some(line) => Call { key, entry: line.entry, ruling: line.ruling },
            None => Call { entry: Some(Entry::Total(USUAL_TOTAL)), ..Call::blank(key) },
        });
        used.extend(line.map(|line| (key, line)));
    }
    let mut replayed = state.clone();
    let played = state.play(&input, Dice::seeded(seed));
    if played.as_ref().is_ok_and(|events| replayed.replay(events).is_err() || replayed != *state) {
        return Err("its events do not replay to the same state".to_owned());
    }
    Ok(played)
}
