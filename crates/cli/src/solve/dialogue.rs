//! The assistant that proposes guesses and asks for their key pegs.

use anyhow::{Context, Result};
use mastermind_service::views::Solution;

use super::answer::Answer;
use super::key_pegs;
use super::worksheet::{Entry, Worksheet};
use crate::terminal::{Input, bold, dim, note, note_words, sentence, show};

/// Goes on until the code is found or the person leaves, and returns how things stood.
pub(super) fn hold(mut sheet: Worksheet) -> Result<Solution> {
    let (mut input, mut answer) = (Input::new(), sheet.solve()?);
    // Every earlier state, so that an edit can be undone too.
    let mut earlier = Vec::new();
    show(format!("{} · assistant\n", bold("Mastermind")))?;
    answer.show_legend()?;
    note(dim("Type the key pegs as BLACK,WHITE, your own guess as GUESS=BLACK,WHITE, or help."));
    answer.show_advice()?;

    while !answer.is_won() {
        let Some(line) = input.ask_until_quit(&prompt(&answer))? else { break };
        let shown = sheet.rows.len();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let word = word.to_lowercase();
        let changed = match word.as_str() {
            "help" | "?" => {
                help();
                continue;
            }
            "undo" => earlier.pop().context("there is nothing to undo"),
            "edit" => edited(sheet.clone(), rest),
            _ => extended(sheet.clone(), &line, &answer),
        };
        match changed.and_then(|changed| Ok((changed.solve()?, changed))) {
            Ok((next, changed)) => {
                let before = std::mem::replace(&mut sheet, changed);
                earlier.extend((word != "undo").then_some(before));
                answer = next;
                input.erase()?;
                let only_added = sheet.rows.len() > shown && answer.solution.conflict.is_none();
                if !only_added {
                    show("")?;
                }
                answer.show_rows(if only_added { shown } else { 0 })?;
                answer.show_advice()?;
            }
            Err(why) => note(sentence(why)),
        }
    }
    Ok(answer.solution)
}

fn prompt(answer: &Answer) -> String {
    let fix = answer.solution.conflict.as_ref().and_then(|conflict| conflict.fixes.first());
    match (answer.suggestion(), fix) {
        (Some(guess), _) => format!("Key pegs for {guess}: "),
        (None, Some(fix)) => {
            format!(
                "Undo, or correct a row, as in \"edit {} {},{}\": ",
                fix.turn, fix.black, fix.white
            )
        }
        (None, None) => "Undo, or correct a row with edit: ".to_owned(),
    }
}

fn help() {
    note_words(&[
        ("1,2", "the proposed guess earned 1 black and 2 white"),
        ("GUESS=1,2", "you played another guess"),
        ("edit 3 1,2", "correct the key pegs of row 3"),
        ("edit 3 GUESS=1,2", "correct all of row 3"),
        ("undo", "take back the last row or edit"),
        ("quit", "leave"),
    ]);
}

/// A whole row, or key pegs alone for the guess that is understood.
fn entry(text: &str, understood: Option<String>, pegs: u8) -> Result<Entry> {
    if text.contains('=') {
        return Entry::parse(text, pegs);
    }
    let guess = understood.context("no code fits; first undo or edit a row")?;
    let key_pegs = key_pegs::parse(text, pegs)
        .map_err(|why| anyhow::anyhow!("{why}, or a whole row as GUESS=BLACK,WHITE"))?;
    Ok(Entry { guess, key_pegs })
}

fn extended(mut sheet: Worksheet, text: &str, answer: &Answer) -> Result<Worksheet> {
    sheet.rows.push(entry(text, answer.suggestion(), sheet.pegs())?);
    Ok(sheet)
}

fn edited(mut sheet: Worksheet, text: &str) -> Result<Worksheet> {
    let form = "give the row and its key pegs, as in edit 1 2,0";
    let (turn, text) = text.trim().split_once(char::is_whitespace).context(form)?;
    let (turn, pegs) = (turn.parse::<usize>().ok().context(form)?, sheet.pegs());
    let row = turn.checked_sub(1).and_then(|index| sheet.rows.get_mut(index));
    let row = row.with_context(|| format!("there is no row {turn}"))?;
    *row = entry(text, Some(row.guess.clone()), pegs)?;
    Ok(sheet)
}
