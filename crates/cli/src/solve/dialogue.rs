//! The assistant that proposes guesses and asks for their key pegs.

use anyhow::Result;
use mastermind_explain::explain;
use mastermind_rows::without_comment;
use mastermind_service::Position;
use mastermind_service::views::Solution;
use mastermind_words::{Text, say};

use super::answer::Answer;
use super::worksheet::Worksheet;
use crate::failure::{self, reason};
use crate::terminal::{
    Input, dim, joined, note, note_words, pieces, reasoning, sentence, show, show_title, typed,
};

/// Goes on until the code is found or the person leaves, and returns how things stood.
pub(super) fn hold(mut sheet: Worksheet) -> Result<Solution> {
    let (mut input, mut answer) = (Input::new(), sheet.solve()?);
    // Every earlier state, so that an edit can be undone too.
    let mut earlier = Vec::new();
    show_title([say!("assistant-title")])?;
    show(pieces::colors(&answer.position.board))?;
    note(dim(say!("assistant-type", help = typed("help"))));
    answer.show_advice()?;

    while !answer.is_won() {
        let Some(line) = input.ask_until_quit(prompt(&answer))? else { break };
        let line = without_comment(&answer.position.board, &line);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let changed = match word.as_str() {
            "" => continue,
            "help" | "?" => {
                help();
                continue;
            }
            "why" | "explain" => {
                input.erase()?;
                let Position { board, rows, .. } = &answer.position;
                reasoning::explanation(board.into(), &explain(board, rows))?;
                continue;
            }
            "undo" => {
                earlier.pop().ok_or_else(|| failure::because(say!("assistant-nothing-to-undo")))
            }
            "edit" => sheet.edited(rest, &answer),
            _ => sheet.extended(line, &answer),
        };
        match changed.and_then(|changed| Ok((changed.solve()?, changed))) {
            Ok((next, changed)) => {
                let before = std::mem::replace(&mut sheet, changed);
                earlier.extend((word != "undo").then_some(before));
                let shown = std::mem::replace(&mut answer, next).position.rows;
                input.erase()?;
                let rows = &answer.position.rows;
                let only_added = rows.len() > shown.len()
                    && rows.starts_with(&shown)
                    && answer.solution.conflict.is_none();
                if !only_added {
                    show("")?;
                }
                answer.show_rows(if only_added { shown.len() } else { 0 })?;
                answer.show_advice()?;
            }
            Err(why) => note(sentence(reason(why))),
        }
    }
    Ok(answer.solution)
}

fn prompt(answer: &Answer) -> Text {
    let fix = answer.solution.conflict.as_ref().and_then(|conflict| conflict.fixes.first());
    match (answer.suggestion(), fix) {
        (Some(guess), _) => say!("assistant-prompt", guess = guess.to_owned()),
        (None, Some(fix)) => {
            let text = format!("edit {} {},{}", fix.turn, fix.black, fix.white);
            let example = say!("console-quoted", text);
            say!("assistant-prompt-fix", undo = typed("undo"), example)
        }
        (None, None) => say!("assistant-prompt-edit", undo = typed("undo"), edit = typed("edit")),
    }
}

fn help() {
    let row = joined!(say!("assistant-any-guess"), "=1,2");
    note_words(&[
        ("1,2", say!("assistant-does-key-pegs")),
        (&row, say!("assistant-does-row")),
        ("edit 3 1,2", say!("assistant-does-edit")),
        (&joined!("edit 3 ", row), say!("assistant-does-edit-row")),
        ("why", say!("assistant-does-why")),
        ("undo", say!("assistant-does-undo")),
        ("quit", say!("console-does-quit")),
    ]);
}
