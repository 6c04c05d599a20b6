//! A scene as text, both ways. Any text is some scene, so reading never fails.

use super::{Choice, Consequence, Outcome, Page, Place, READY_MADE, Rollers, Scene, SceneKind, Test, Threat};
use crate::rules::{Land, Minutes, Skill, limits};

const KINDS: [&str; 5] = ["threat", "obstacle", "find", "meeting", "quiet"];
const ROLLERS: [&str; 5] = ["one", "everyone", "group", "watch", "away"];
const LANDS: [&str; 8] = ["grassland", "forest", "hills", "mountain", "desert", "swamp", "arctic", "coast"];
const KEYS: [&str; 14] = [
    "kind", "where", "when", "read", "note", "sign", "threat", "spot", "detour", "choice", "check",
    "success", "failure", "then",
];
/// What a DM may write for `note`. None of these may end up being read aloud.
const NOTE_KEYS: [&str; 11] = [
    "notes",
    "secret",
    "secrets",
    "dm",
    "gm",
    "dm note",
    "gm note",
    "dm notes",
    "gm notes",
    "dm only",
    "for the dm",
];
const ARROW: &str = "=>";

/// The place of that word in the list, whatever its case.
pub(super) fn among(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|other| other.eq_ignore_ascii_case(word.trim()))
}

fn field(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_a_note =
        || among(&NOTE_KEYS, &key.replace("’s", "").replace("'s", "")).is_some() && !key.starts_with(' ');
    let known = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim_end()));
    let key = known.or_else(|| is_a_note().then_some("note"))?;
    Some((key, value.trim()))
}

/// The title and the fields, each with its further lines. None if the text is no notation.
fn fields(text: &str) -> Option<(&str, Vec<(&'static str, String)>)> {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or((text.trim_start(), ""));
    let title = first.strip_prefix('#');
    let (lines, mut fields) =
        (if title.is_some() { rest } else { text.trim_start() }, Vec::<(_, String)>::new());
    // Without a title, only the fields that no plain line begins with make it a scene.
    lines.lines().filter_map(field).find(|field| title.is_some() || ["read", "note"].contains(&field.0))?;
    for line in lines.lines().filter(|line| !line.starts_with("//")) {
        match (field(line), fields.last_mut()) {
            (Some((key, value)), _) => fields.push((key, value.to_owned())),
            (None, Some(last)) => last.1.extend(["\n", line.trim()]),
            (None, None) if line.trim().is_empty() => {}
            (None, None) => fields.push(("read", line.trim().to_owned())),
        }
    }
    Some((title.unwrap_or_default().trim(), fields))
}

fn number(text: &str) -> Option<i16> {
    let digits = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    digits.parse().ok().filter(|number| *number <= limits::DC)
}

fn place(word: &str) -> Option<Place> {
    let other = || {
        among(&["road", "water", "sea", "anywhere"], word)
            .map(|at| [Place::Road, Place::Water, Place::Sea, Place::Anywhere][at])
    };
    among(&LANDS, word).map(|at| Place::Land(Land::ALL[at])).or_else(other)
}

fn threat(text: &str) -> Option<Threat> {
    let text = text.to_ascii_lowercase();
    let after = |word| number(text.split_once(word)?.1);
    Some(Threat { stealth: after("stealth")?, perception: after("perception")?, rolls: after("rolls") })
}

fn test(text: &str) -> Option<Test> {
    let (check, rollers) = text.split_once(',').unwrap_or((text, ROLLERS[0]));
    let name = check.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let name = name.trim_end_matches("DC").trim_end_matches("dc").replace('\'', "’");
    Some(Test {
        skill: Skill::ALL[among(&Skill::ALL.map(Skill::name), &name)?],
        dc: number(check),
        rollers: Rollers::ALL[among(&ROLLERS, rollers)?],
    })
}

fn outcome(text: &str) -> Outcome {
    let (words, consequences) = text.rsplit_once(ARROW).unwrap_or((text, ""));
    Outcome { words: words.trim().to_owned(), consequences: consequences.trim().to_owned() }
}

impl Scene {
    /// Takes one field. None if it cannot be read.
    fn take(&mut self, key: &str, value: &str) -> Option<()> {
        match key {
            "kind" => self.kind = SceneKind::ALL[among(&KINDS, value)?],
            "where" => self.places = value.split(',').map(place).collect::<Option<_>>()?,
            "when" => self.by_night = among(&["day", "night"], value)? == 1,
            "read" => self.read = value.to_owned(),
            "note" => self.note = [&self.note, value].join("\n").trim().to_owned(),
            "sign" => self.sign = value.to_owned(),
            "threat" => self.threat = Some(threat(value)?),
            "spot" => self.spot = Some(number(value)?),
            "detour" => self.detour = Some(Consequence::time(value)?),
            "choice" => self.choices.push(Choice { label: value.to_owned(), ..Choice::default() }),
            "check" => self.choices.last_mut()?.test = Some(test(value)?),
            "failure" => self.choices.last_mut()?.failure = outcome(value),
            _ => self.choices.last_mut()?.success = outcome(value),
        }
        Some(())
    }

    /// The scene, and the first line that could not be read.
    fn read_noting(text: &str) -> (Self, Option<String>) {
        let Some((title, fields)) = fields(text) else {
            return (Self::line(text), None);
        };
        let (mut scene, mut unread) = (Self { title: title.to_owned(), ..Self::default() }, None);
        for (key, value) in fields {
            if scene.take(key, value.trim_end()).is_none() || scene.choices.len() > Self::MOST_CHOICES {
                unread.get_or_insert_with(|| format!("{key}: {}", value.trim_end()));
            }
        }
        scene.choices.truncate(Self::MOST_CHOICES);
        (scene, unread)
    }

    pub fn is_notation(text: &str) -> bool {
        fields(text).is_some()
    }

    /// A heading alone names a ready-made scene.
    pub fn read(text: &str) -> Self {
        Page::named(text).map_or_else(|| Self::read_noting(text).0, |page| page.scene().clone())
    }

    /// The first line or consequence of that text that means nothing.
    pub fn fault_in(text: &str) -> Option<String> {
        let (scene, unread) = Self::read_noting(Page::named(text).map_or(text, |page| page.text));
        let mut outcomes = scene.choices.iter().flat_map(|choice| [&choice.success, &choice.failure]);
        unread.or_else(|| outcomes.find_map(|outcome| Consequence::fault_in(&outcome.consequences)))
    }

    /// What a list calls it: its title, or else its first words. None for a ready-made one yet to be drawn.
    pub fn headline(text: &str) -> Option<&str> {
        let mut lines = text.lines().map(str::trim);
        let first = lines.next().unwrap_or_default();
        let title = first.strip_prefix('#').or(first.strip_prefix("read:")).map_or(first, str::trim);
        let read = || lines.find_map(|line| line.strip_prefix("read:")).unwrap_or_default().trim();
        (text != READY_MADE).then(|| Some(title).filter(|title| !title.is_empty()).unwrap_or_else(read))
    }

    pub fn write(&self) -> String {
        if self.is_a_line() && !Self::is_notation(&self.read) { self.read.clone() } else { self.in_full() }
    }

    /// In the notation, even if a plain line would do.
    pub fn in_full(&self) -> String {
        let mut text = format!("# {}", self.title.replace('\n', " "));
        let mut put = |key: &str, value: &str| {
            if !value.trim().is_empty() || key == "choice" {
                text += &format!("\n{key}: {}", value.trim().replace('\n', "\n  "));
            }
        };
        put("kind", KINDS[self.kind as usize]);
        put("read", &self.read);
        put("note", &self.note);
        put("sign", &self.sign);
        if let Some(Threat { stealth, perception, rolls }) = self.threat {
            let rolls = rolls.map(|total| format!(", rolls {total}")).unwrap_or_default();
            put("threat", &format!("Stealth {stealth}, Perception {perception}{rolls}"));
        }
        self.spot.inspect(|dc| put("spot", &format!("DC {dc}")));
        self.detour.inspect(|Minutes(minutes)| put("detour", &format!("{minutes} minutes")));
        for Choice { label, test, success, failure } in &self.choices {
            put("choice", label);
            if let Some(Test { skill, dc, rollers }) = test {
                let dc = dc.map(|dc| format!(" {dc}")).unwrap_or_default();
                put("check", &format!("{}{dc}, {}", skill.name(), ROLLERS[*rollers as usize]));
            }
            for (key, outcome) in
                [(if test.is_some() { "success" } else { "then" }, success), ("failure", failure)]
            {
                let has_arrow = !outcome.consequences.is_empty() || outcome.words.contains(ARROW);
                let consequences = outcome.consequences.replace(ARROW, "");
                put(key, &format!("{} {} {consequences}", outcome.words, if has_arrow { ARROW } else { "" }));
            }
        }
        text
    }
}
