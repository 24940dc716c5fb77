//! Decides of each line whether it is a row, a part of one, a header or a remark.

use mastermind_rules::{Board, Code, Color, Row};

use crate::error::LINE_BYTES;
use crate::header::Header;
use crate::keys::Form;
use crate::line::{LineReader, WrittenRow, is_drawn};
use crate::words::Lexeme::{self, Count, Drawn, Filler, Label, Noun, Word};
use crate::words::{Kind, lexemes};
use crate::{KeyPegsError, RowError, TranscriptError, without_comment};

impl WrittenRow {
    pub(crate) fn row(self) -> Row {
        Row { guess: self.guess, key_pegs: self.keys.key_pegs }
    }
}

impl LineReader {
    /// The rows, and the numbers of the lines that were passed over.
    pub(crate) fn read_all(
        &self,
        text: &str,
    ) -> Result<(Vec<WrittenRow>, Vec<usize>), TranscriptError> {
        let (mut rows, mut skipped) = (Vec::<WrittenRow>::new(), Vec::new());
        let (mut header, mut titles) = (None::<Header>, Vec::new());
        // Why the text is refused if no row comes, and if no printed one does.
        let (mut if_rowless, mut if_typed) = (None, None);
        let lines = text.split(['\n', '\r']).map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !self.is_blank(line)).peekable();
        while let Some((whole, line)) = lines.next() {
            let (text, last, row) =
                (without_comment(&self.board, whole), rows.last(), rows.len() + 1);
            let refusal = |cause| TranscriptError { line, row, cause };
            if text.len() > LINE_BYTES {
                return Err(refusal(RowError::TooLong));
            }
            let read = |text: &str| {
                header.as_ref().map_or_else(|| self.read(text), |it| it.read(self, text))
            };
            let mut result = read(text);
            let whole = &whole[..whole.floor_char_boundary(LINE_BYTES)];
            if result.is_err() {
                let heading = Header::new(whole.trim_start_matches("# "));
                if heading.is_known() && self.any_code(whole).is_none() {
                    (header, titles) = (Some(heading), Vec::new());
                    continue;
                }
            }
            if text.is_empty() && whole.starts_with("##") && read(whole).is_ok() {
                return Err(refusal(RowError::Commented));
            } else if self.is_blank(text) {
                continue;
            }
            if matches!(result, Err(RowError::KeyPegs(KeyPegsError::Missing)))
                && !text.contains("] [")
            {
                let next = lines.peek().map_or("", |(next, _)| without_comment(&self.board, next));
                if next.len() <= LINE_BYTES
                    && self.any_code(next).is_none()
                    && !self.is_decoration(next)
                {
                    result = read(&format!("{text}: {next}"));
                    lines.next_if(|_| result.is_ok());
                }
            }
            let is_legend = self.is_legend(text);
            let cause = match result {
                _ if is_legend => RowError::NoGuess,
                Ok(new) => {
                    let is_pair = new.keys.form == Form::Pair;
                    let mut above = titles.extract_if(.., |_| is_pair);
                    if let Some((title, line)) =
                        above.find(|it: &(&str, _)| Header::new(it.0).may_head(text))
                    {
                        return Err(TranscriptError {
                            line,
                            row,
                            cause: RowError::Columns(title.into()),
                        });
                    } else if let Some(doubt) = if_typed.take().filter(|_| !new.is_printed) {
                        return Err(doubt);
                    }
                    add(&mut rows, new).map_err(refusal)?;
                    continue;
                }
                Err(cause) => cause,
            };
            let is_sentence = text.ends_with(['.', '?', '!', ':']);
            match last {
                _ if is_legend => {}
                None if self.is_decoration(whole) => {}
                Some(last) if (is_sentence || last.turn.is_some()) && self.is_decoration(whole) => {
                }
                _ if self.is_spoiled_row(text, last) => return Err(refusal(cause)),
                None => if_typed = if_typed.or(Some(refusal(cause.clone()))),
                Some(last) if last.is_printed => {}
                Some(_) => return Err(refusal(cause)),
            }
            if_rowless.get_or_insert(refusal(cause));
            titles.push((text, line));
            skipped.push(line);
        }
        match if_typed.or(if_rowless.filter(|_| rows.is_empty() && header.is_none())) {
            Some(refusal) => Err(refusal),
            None => Ok((rows, skipped)),
        }
    }

    /// An empty line, a table's empty row or rule, a Markdown fence, or the line that tells Excel
    /// the delimiter.
    fn is_blank(&self, text: &str) -> bool {
        let is_frame =
            |c: char| c.is_whitespace() || (",;|:=-*\"`".contains(c) && !self.board.is_own_char(c));
        text.strip_prefix("sep=").unwrap_or(text).chars().all(is_frame)
    }

    /// The remarks around a printed board speak of guesses and key pegs too. But none of them has
    /// a row's number, is key pegs alone, or has key pegs after a new guess.
    fn is_spoiled_row(&self, line: &str, last: Option<&WrittenRow>) -> bool {
        let text = self.undecorated(line);
        let labels = lexemes(&line[..line.len() - text.len()]);
        let is_bare = labels.iter().all(|it| matches!(it, Label(_) | Drawn(_)));
        let is_counted =
            |pair: &[Lexeme]| matches!(pair, [Count(_), Word(Kind::Black | Kind::White)]);
        let has_keys = |(guess, tail): (Code, &str)| {
            let first =
                lexemes(tail).into_iter().find(|it| !matches!(it, Label(_) | Filler | Noun));
            let is_sign = tail.trim_start().starts_with(|c: char| !c.is_ascii());
            last.is_none_or(|last| last.guess != guess)
                && !(self.any_code(tail).is_some()
                    || tail.starts_with("] [")
                    || first == Some(Word(Kind::A)))
                && (is_sign || matches!(first, Some(Count(_) | Word(_) | Drawn(_))))
        };
        let is_numbered =
            self.numbered(text).is_some_and(|(turn, is_marked, _)| is_marked && turn < 100);
        let is_keys =
            !is_drawn(text) && self.keys.read(text).is_ok_and(|it| it.form == Form::Labelled);
        // On a board of digits, the sentence that repeats the last row starts with a number too.
        let is_echo = line.ends_with('.')
            && self.first_code(line).is_ok_and(|it| last.is_some_and(|last| last.guess == it.0));
        (is_bare
            && (is_numbered
                || (is_keys && last.is_some())
                || self.first_code(text).is_ok_and(has_keys)))
            || (!line.ends_with('.') && self.any_code(line).is_some_and(has_keys))
            || (line.starts_with(char::is_numeric)
                && !is_echo
                && lexemes(line).windows(2).any(is_counted))
    }

    /// The console's `[R] Red  [B] Blue`, which starts just like the guess RRBB.
    fn is_legend(&self, text: &str) -> bool {
        let items: Vec<_> = self.items(text).map(|item| &text[item]).collect();
        let names_peg = |pair: &&[&str]| {
            let color = Color::from_name(pair[1]).filter(|_| pair[1].len() > 1);
            let color = color.or_else(|| Color::from_label(pair[1]));
            color.is_some_and(|color| pair[0].parse() == Ok(color.letter()))
        };
        items.windows(2).filter(names_peg).count() > 1 && !text.ends_with(char::is_numeric)
    }
}

fn add(rows: &mut Vec<WrittenRow>, new: WrittenRow) -> Result<(), RowError> {
    match new.turn.and_then(|turn| Some((turn, rows.iter().find(|it| it.turn == Some(turn))?))) {
        // The console shows its rows again when it is asked to.
        Some((_, twin)) if twin.row() == new.row() => {}
        Some((turn, _)) => return Err(RowError::Renumbered(turn)),
        None if rows.len() == usize::from(Board::GUESS_CEILING) => return Err(RowError::TooMany),
        None => rows.push(new),
    }
    Ok(())
}
