//! Folders of files with their right readings, through the app's own worker. `INPUTS` names another folder.

use serde_json::{Map, Value, json};
use std::path::{Path, PathBuf};
use wayfare::app::errand::{Answer, Errand, Runner};
use wayfare::formats::characters::merge;
use wayfare::rules::{EncounterTable, Member, RuleSetId, Setup, Skill};

const REMARKS: [&str; 3] = ["today", "source", "note"];

type Outcome<T = ()> = Result<T, String>;

fn ensure(holds: bool, problem: impl FnOnce() -> String) -> Outcome {
    if holds { Ok(()) } else { Err(problem()) }
}

fn fields(value: &Value) -> Outcome<impl Iterator<Item = (&str, &Value)>> {
    let all: &Map<_, _> =
        value.as_object().filter(|all| !all.is_empty()).ok_or(format!("{value} holds no field"))?;
    Ok(all.iter().map(|(name, value)| (name.as_str(), value)).filter(|field| !REMARKS.contains(&field.0)))
}

fn list(value: &Value) -> Outcome<&Vec<Value>> {
    value.as_array().filter(|list| !list.is_empty()).ok_or(format!("{value} is no list"))
}

fn picked(path: &Path) -> Outcome<Vec<(String, Vec<u8>)>> {
    Ok(vec![(String::new(), std::fs::read(path).map_err(|fault| format!("{}: {fault}", path.display()))?)])
}

fn check_rows(table: &EncounterTable, wanted: &Value) -> Outcome {
    let wanted = list(wanted)?;
    let weight = |row: &Value| row[0].as_f64().unwrap_or(f64::NAN);
    let (total, wanted_total): (f64, f64) =
        (table.rows.iter().map(|row| f64::from(row.0)).sum(), wanted.iter().map(weight).sum());
    let is_right = |(row, wanted): (&(u16, String), &Value)| {
        (f64::from(row.0) / total - weight(wanted) / wanted_total).abs() < 1e-6
            && wanted[1].as_str().is_some_and(|words| row.1.contains(words))
    };
    ensure(table.rows.len() == wanted.len() && table.rows.iter().zip(wanted).all(is_right), || {
        format!("read as {table:?}")
    })
}

fn check_tables(path: &Path, expected: &Value) -> Outcome {
    let read = match Runner::default().run(Errand::ImportTables(picked(path)?, Vec::new()), &|| false) {
        Answer::Tables(reading) => {
            reading.problem().cloned().map_or_else(|| Ok(reading.tables().cloned().collect::<Vec<_>>()), Err)
        }
        Answer::Refused(problem) => Err(problem),
        _ => unreachable!(),
    };
    let read =
        read.and_then(|tables| if tables.is_empty() { Err("no table".to_owned()) } else { Ok(tables) });
    for (field, wanted) in fields(expected)? {
        let count = |count: usize| {
            read.clone().and_then(|tables| {
                ensure(tables.len() == count, || format!("read as {tables:?}")).map(|()| tables)
            })
        };
        match field {
            "refused" => ensure(read.is_err(), || format!("accepted as {read:?}"))?,
            "rows" => check_rows(&count(1)?[0], wanted)?,
            "tables" => {
                let tables = count(fields(wanted)?.count())?;
                for (word, rows) in fields(wanted)? {
                    let named: Vec<_> = tables
                        .iter()
                        .filter(|table| table.name.to_lowercase().contains(&word.to_lowercase()))
                        .collect();
                    ensure(named.iter().any(|table| check_rows(table, rows).is_ok()), || {
                        format!("no {word} in {tables:?}")
                    })?;
                }
            }
            "absent" => {
                for (text, row) in list(wanted)?.iter().flat_map(|text| {
                    read.iter().flatten().flat_map(|table| &table.rows).map(move |row| (text, row))
                }) {
                    ensure(text.as_str().is_some_and(|text| !row.1.contains(text)), || {
                        format!("{text} is in {row:?}")
                    })?;
                }
            }
            _ => return Err(format!("unknown field {field}")),
        }
    }
    Ok(())
}

fn import(setup: &mut Setup, path: &Path) -> Outcome {
    let Answer::Characters(read, problems, _) =
        Runner::default().run(Errand::ImportCharacters(picked(path)?, Vec::new()), &|| false)
    else {
        unreachable!()
    };
    ensure(problems.is_empty(), || problems.concat())?;
    merge(&setup.world(), &read)
        .into_iter()
        .try_for_each(|edit| setup.edit(edit))
        .map_err(|refusal| format!("{refusal:?}"))
}

fn check_member(member: &Member, expected: &Value) -> Outcome {
    let (sheet, letters) =
        (&member.sheet, |name: &str| name.replace(|c: char| !c.is_alphabetic(), "").to_lowercase());
    for (field, wanted) in fields(expected)? {
        let found = match field {
            "name" => json!(sheet.name),
            "level" => json!(sheet.level()),
            "hit_dice" => json!(wayfare::wording::units::dice(sheet.hit_dice)),
            "max_hit_points" => json!(sheet.max_hit_points),
            "hit_points" => json!(sheet.max_hit_points.map(|max| max - member.damage)),
            "damage" => json!(member.damage),
            "exhaustion" => json!(member.exhaustion),
            "passive_perception" => json!(sheet.passive_perception),
            "modifiers" => check_member(member, wanted).map(|()| wanted.clone())?,
            _ => {
                let skill = Skill::ALL
                    .into_iter()
                    .find(|skill| letters(skill.name()) == letters(field.trim_end_matches("_modifier")));
                json!(sheet.entered(skill.ok_or(format!("unknown field {field}"))?))
            }
        };
        ensure(found == *wanted, || format!("{}’s {field} is {found}, not {wanted}", sheet.name))?;
    }
    Ok(())
}

fn check_party(path: &Path, expected: &Value) -> Outcome {
    let mut setup = Setup::new(RuleSetId::Expanded);
    expected["import_first"]
        .as_str()
        .map_or(Ok(()), |first| import(&mut setup, &path.with_file_name(first)))?;
    import(&mut setup, path)?;
    for (field, wanted) in fields(expected)?.filter(|field| field.0 != "import_first") {
        let members = match field {
            "members" => &list(wanted)?[..],
            "right" => std::slice::from_ref(wanted),
            _ => return Err(format!("unknown field {field}")),
        };
        ensure(members.len() == setup.party.len(), || format!("{} members were read", setup.party.len()))?;
        setup.party.iter().zip(members).try_for_each(|(member, wanted)| check_member(member, wanted))?;
    }
    Ok(())
}

fn main() {
    let root = std::env::var_os("INPUTS").map_or_else(|| PathBuf::from("tests/inputs"), PathBuf::from);
    let (mut passed, mut failed) = (0, 0);
    for kind in ["tables", "parties", "characters"].into_iter().filter(|kind| root.join(kind).is_dir()) {
        let listed = picked(&root.join(kind).join("expected.json"))
            .and_then(|file| serde_json::from_slice::<Value>(&file[0].1).map_err(|fault| fault.to_string()));
        let check = |(name, expected): (&str, &Value)| {
            let expects = |field| expected.get(field).is_some();
            ensure(["rows", "tables", "refused", "members", "right"].into_iter().any(expects), || "it expects nothing".to_owned())
                .and_then(|()| if kind == "tables" { check_tables } else { check_party }(&root.join(kind).join(name), expected))
                .map_err(|problem| format!("{name}: {problem}"))
        };
        let outcomes = listed.and_then(|listed| Ok(fields(&listed)?.map(check).collect::<Vec<_>>()));
        for outcome in outcomes.unwrap_or_else(|problem| vec![Err(problem)]) {
            (passed, failed) =
                (passed + usize::from(outcome.is_ok()), failed + usize::from(outcome.is_err()));
            outcome.unwrap_or_else(|problem| println!("FAILED {kind}/{problem}"));
        }
    }
    println!("{passed} passed, {failed} failed");
    std::process::exit(i32::from(failed > 0 || passed == 0));
}
