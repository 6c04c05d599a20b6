//! The value of one of Foundry's formulas, such as "max(1, @abilities.wis.mod)".

/// Longer than any stock formula, and so short that none can nest too deep.
const LONGEST: usize = 200;

/// None if it has dice, or names something that `lookup` does not know.
pub fn value(formula: &str, lookup: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut pieces = Some(formula).filter(|formula| formula.len() <= LONGEST)?.split('@');
    let mut sum = pieces.next()?.to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.' || c == '_');
        // A class such as blood-hunter has a dash in its name.
        let end = piece
            .find(".levels")
            .filter(|_| piece.starts_with("classes."))
            .map_or(piece.len() - rest.len(), |at| at + ".levels".len());
        sum += &format!("({}.0){}", lookup(&piece[..end])?, &piece[end..]);
    }
    let sum = sum.replace(' ', "").replace("(+", "(").replace("++", "+");
    let sum = sum.trim_start_matches('+');
    if sum.is_empty() {
        Some(0)
    } else {
        evalexpr::eval_number(sum)
            .ok()
            .filter(|number| number.abs() < 1e5)
            .map(|number| number.floor() as i64)
    }
}
