//! Key pegs as people write them.

use mastermind_rules::KeyPegs;

use crate::KeyPegsError;
use crate::words::Lexeme::{All, Count, Drawn, Label, Misplaced, Or, Place, Right, Word, Wrong};
use crate::words::{Kind, Lexeme, folded, is_number, lexeme, lexemes, meaning, pieces};

/// How key pegs were written, where that matters to the rows around them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// One number: `0`, or a win.
    Lone,
    /// Two numbers, known only by their order.
    Pair,
    /// As in `1A2B`.
    WithA,
    Labelled,
}

#[derive(Clone, Copy)]
pub(crate) struct Keys {
    pub(crate) key_pegs: KeyPegs,
    pub(crate) form: Form,
}

#[derive(Clone, Copy)]
pub(crate) struct KeyReader {
    pub(crate) pegs: u8,
    /// Another row has an A, so a B that stands alone is white.
    pub(crate) uses_a: bool,
}

/// How many marks are black, white, holes and crosses.
type Tally = [u8; 4];

impl KeyReader {
    /// An aside must be decoration, name the kind before it, or say the same again.
    pub(crate) fn read(self, text: &str) -> Result<Keys, KeyPegsError> {
        let Some((before, aside, after)) = last_aside(text) else { return self.bare(text) };
        let Ok(keys) = self.read(&[before, after].join(" ")) else { return self.bare(text) };
        let is_gloss = matches!(folded(&lexemes(aside))[..], [kind @ Word(_)]
            if folded(&lexemes(before)).last() == Some(&kind));
        match self.bare(aside) {
            Ok(again) if again.key_pegs == keys.key_pegs || is_gloss => Ok(keys),
            Ok(again) if again.form != Form::Lone => Err(unclear(text)),
            _ if aside.contains(char::is_alphabetic) && !self.is_mentioned(aside) => Ok(keys),
            _ => self.bare(text),
        }
    }

    fn bare(self, written: &str) -> Result<Keys, KeyPegsError> {
        let text = written.to_lowercase();
        let mut pieces = pieces(&text);
        pieces.drain(..pieces.iter().take_while(|it| matches!(lexeme(it), Label(_))).count());
        if matches!(pieces[..], [_, .., word, total] if lexeme(word) == Lexeme::Penalty && is_number(total))
        {
            pieces.truncate(pieces.len() - 2);
        }
        let pair = |black: &str, white: &str| match (black.parse(), white.parse()) {
            (Ok(black), Ok(white)) => Ok(([black, white, 0, 0], Form::Pair)),
            _ => Err(unclear(written)),
        };
        let ([black, white, holes, crosses], form) = match pieces[..] {
            [] if text.matches(['.', '_']).count() == usize::from(self.pegs) => {
                ([0; 4], Form::Labelled)
            }
            [] => return Err(KeyPegsError::Missing),
            [both] if is_number(both) && both.len() == 2 => pair(&both[..1], &both[1..])?,
            ["0"] => ([0; 4], Form::Lone),
            // Any other number alone could be of either kind.
            [all] if all == self.pegs.to_string() => ([self.pegs, 0, 0, 0], Form::Lone),
            [other] if is_number(other) => return Err(unclear(written)),
            // Alone in a table's cell, a dash is how a spreadsheet may show 0.
            ["-", other] | [other, "-"]
                if (other == "-" || is_number(other)) && text.contains([',', ';', '|', '\t']) =>
            {
                return Err(unclear(written));
            }
            [black, white] | [black, "-" | "+", white] if is_number(black) && is_number(white) => {
                pair(black, white)?
            }
            _ => {
                let lexemes = known(&pieces)?;
                let has_a = lexemes.contains(&Word(Kind::A));
                let tally = self.tally(&lexemes).ok_or_else(|| unclear(written))?;
                (tally, if has_a { Form::WithA } else { Form::Labelled })
            }
        };
        let key_pegs = self.within_pegs(KeyPegs { black, white })?;
        let marks: usize = [black, white, holes, crosses].map(usize::from).iter().sum();
        // Holes are often left out, but whoever counts crosses gives every peg a mark.
        if marks > self.pegs.into() || (crosses > 0 && marks < self.pegs.into()) {
            return Err(KeyPegsError::Marks { marks, pegs: self.pegs });
        }
        Ok(Keys { key_pegs, form })
    }

    pub(crate) fn within_pegs(self, key_pegs: KeyPegs) -> Result<KeyPegs, KeyPegsError> {
        let (KeyPegs { black, white }, pegs) = (key_pegs, self.pegs);
        if black.saturating_add(white) > pegs {
            return Err(KeyPegsError::TooMany { black, white, pegs });
        }
        Ok(key_pegs)
    }

    fn tally(self, lexemes: &[Lexeme]) -> Option<Tally> {
        let tokens = folded(lexemes);
        let is_drawn = |token: &Lexeme| matches!(token, Drawn(_));
        let (drawn, said) = tokens.split_at(tokens.iter().take_while(|it| is_drawn(it)).count());
        let has_words = said.iter().any(|token| matches!(token, Word(_)));
        let is_of_places = lexemes.contains(&Place) || lexemes.contains(&Misplaced);
        let is_right = lexemes.iter().find(|it| matches!(it, Right | Wrong | Lexeme::Not));
        match tokens[..] {
            [Count(0)] | [Count(0), Right] | [All, Wrong] => Some([0; 4]),
            [Count(0) | Or, Word(_), Or, Word(_)] => Some([0; 4]),

            [Count(all), Wrong] => (all == self.pegs).then_some([0; 4]),
            // That no peg is in its place does not say how many are in the code.
            [Count(0), Word(_)] if is_of_places => None,
            [All, Word(Kind::White)] if is_of_places && is_right != Some(&Right) => None,
            [Count(total), Right, Count(0), Word(Kind::Black)] => Some([0, total, 0, 0]),
            [Count(total), Right, Count(_), Word(_), Count(_), Word(_)] => {
                self.add_up(&tokens[2..]).filter(|it| it[0].checked_add(it[1]) == Some(total))
            }
            // The console draws the key pegs and then counts them.
            _ if !drawn.is_empty() && has_words && !said.iter().any(is_drawn) => {
                let (drawn, said) = (self.add_up(drawn)?, self.tally(said)?);
                (drawn[..2] == said[..2]).then_some(drawn)
            }
            _ => self.add_up(&counts_first(&tokens).unwrap_or(tokens)),
        }
    }

    /// Each kind comes with its count, before or after it, or else stands once for each key peg.
    fn add_up(self, tokens: &[Lexeme]) -> Option<Tally> {
        let mut tokens = without_joins(tokens)?;
        tokens.iter_mut().filter(|it| **it == All).for_each(|it| *it = Count(self.pegs));
        let has = |kind| tokens.iter().any(|&token| kind_of(token) == Some(kind));
        let b_is_white = has(Kind::A) || (self.uses_a && !has(Kind::White) && !has(Kind::Black));
        if has(Kind::Red) && (has(Kind::Black) || has(Kind::B)) {
            return None;
        }
        let is_label_first = matches!(tokens[..], [Word(_) | Drawn(_), .., Count(_)]);
        let (mut tally, mut counted, mut rest) = ([0u8; 4], [None; 4], &tokens[..]);
        while !rest.is_empty() {
            let (label, count);
            (label, count, rest) = match (is_label_first, rest) {
                (true, &[label, Count(count), ref rest @ ..])
                | (false, &[Count(count), label, ref rest @ ..]) => (label, Some(count), rest),
                (false, &[label, ref rest @ ..]) => (label, None, rest),
                _ => return None,
            };
            let place = match kind_of(label)? {
                // With no count it is the article, as in "a cow".
                Kind::A if count.is_none() => return None,
                Kind::B if b_is_white => 1,
                Kind::Black | Kind::Red | Kind::A | Kind::B | Kind::Plus => 0,
                Kind::White | Kind::Minus => 1,
                Kind::Hole => 2,
                Kind::Cross => 3,
            };
            if counted[place].replace(count.is_some()).is_some_and(|was| was || count.is_some()) {
                return None;
            }
            tally[place] = tally[place].checked_add(count.unwrap_or(1))?;
        }
        (!tokens.is_empty()).then_some(tally)
    }
}

pub(crate) fn unclear(text: &str) -> KeyPegsError {
    KeyPegsError::Unclear(text.trim().to_owned())
}

/// The text before, within and after a closing question, or else the last brackets.
fn last_aside(text: &str) -> Option<(&str, &str, &str)> {
    // Each costs another reading of the whole.
    if text.matches(['(', '[', '?']).count() > 8 {
        return None;
    }
    if let Some((before, question)) = text.strip_suffix('?').and_then(|it| it.rsplit_once(". ")) {
        return Some((before, question, ""));
    }
    let (before, rest) = text.rsplit_once(['(', '['])?;
    rest.split_once([')', ']']).map(|(aside, after)| (before, aside, after))
}

/// What the pieces mean. A run such as `bww` is a word for each letter.
fn known(pieces: &[&str]) -> Result<Vec<Lexeme>, KeyPegsError> {
    let is_run = |piece: &str| piece.chars().all(|c| "bwr".contains(c));
    let is_unknown =
        |piece: &str| matches!(lexeme(piece), Lexeme::Unknown | Lexeme::And | Lexeme::Penalty);
    let unknown = pieces.iter().filter(|it| is_unknown(it) && !is_run(it));
    // A strange sign is named before the halves of a word that it may have cut.
    if let Some(&piece) =
        unknown.min_by_key(|piece| is_number(piece) || piece.starts_with(char::is_alphabetic))
    {
        return Err(KeyPegsError::Unknown(piece.to_owned()));
    }
    let words = pieces.iter().flat_map(|&piece| piece.split_inclusive(move |_| is_run(piece)));
    Ok(words.flat_map(meaning).collect())
}

/// Arabic puts "one" after its noun, and other counts before.
fn counts_first(tokens: &[Lexeme]) -> Option<Vec<Lexeme>> {
    let pair = |pair: &[Lexeme]| match *pair {
        [count @ Count(_), kind @ Word(_)] | [kind @ Word(_), count @ Count(1)] => {
            Some([count, kind])
        }
        _ => None,
    };
    Some(tokens.chunks(2).map(pair).collect::<Option<Vec<_>>>()?.concat())
}

fn kind_of(token: Lexeme) -> Option<Kind> {
    if let Word(kind) | Drawn(kind) = token { Some(kind) } else { None }
}

/// Beside other labels a plus only joins them, as in `1b+2w`, and a dash joins them or fills a
/// hole, as in `bw--`.
fn without_joins(tokens: &[Lexeme]) -> Option<Vec<Lexeme>> {
    let is_sign = |token: &Lexeme| matches!(token, Drawn(Kind::Plus | Kind::Minus));
    let is_label = |token: &Lexeme| {
        !is_sign(token) && kind_of(*token).is_some_and(|it| !matches!(it, Kind::Hole | Kind::Cross))
    };
    if !tokens.iter().any(is_label) {
        return Some(tokens.to_vec());
    }
    let is_misplaced = |(index, token): (usize, &Lexeme)| match token {
        Drawn(Kind::Plus) => {
            index == 0 || is_sign(&tokens[index - 1]) || tokens.get(index + 1).is_none_or(is_sign)
        }
        Drawn(Kind::Minus) => index == 0,
        _ => false,
    };
    let others = tokens.iter().copied().filter(|token| !is_sign(token));
    (!tokens.iter().enumerate().any(is_misplaced)).then(|| others.collect())
}
