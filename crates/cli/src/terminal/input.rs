//! Lines from a person, with editing and history, or from a pipe.

use std::collections::VecDeque;
use std::io::ErrorKind::{Interrupted, UnexpectedEof};
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::sync::{LazyLock, Mutex};

use anyhow::{Result, bail};
use mastermind_text::decoded;
use mastermind_words::{Text, say};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::{Words, joined};

const MAX_LINE_BYTES: u64 = 64 * 1024;

static STDIN: LazyLock<Mutex<Box<dyn BufRead + Send>>> = LazyLock::new(|| {
    // The decoder waits for three bytes, which a first answer such as `0` does not have.
    let is_short = matches!(io::stdin().lock().fill_buf(), Ok([b'\n'] | [_, b'\n']));
    Mutex::new(if is_short {
        Box::new(BufReader::new(io::stdin()))
    } else {
        Box::new(decoded(io::stdin()))
    })
});

pub(crate) struct Input {
    editor: Option<DefaultEditor>,
    /// The rest of several lines that were pasted at once.
    pasted: VecDeque<String>,
    /// The last thing on the screen is one prompt with its answer.
    can_erase: bool,
}

impl Input {
    pub(crate) fn new() -> Self {
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = at_terminal.then(DefaultEditor::new).and_then(Result::ok);
        Self { editor, pasted: VecDeque::new(), can_erase: false }
    }

    pub(crate) fn is_person(&self) -> bool {
        self.editor.is_some()
    }

    /// The next line, trimmed, or nothing after Ctrl-C, Ctrl-D or the end of the input.
    fn ask(&mut self, prompt: &Text) -> Result<Option<String>> {
        self.can_erase = false;
        let line = match self.pasted.pop_front() {
            Some(line) => Some(line),
            None => self.read(&joined!(prompt, ' '))?,
        };
        Ok(line.map(|line| line.trim().to_owned()))
    }

    /// The next line that is not empty, or nothing once the person has had enough.
    pub(crate) fn ask_until_quit(&mut self, prompt: Text) -> Result<Option<String>> {
        while let Some(line) = self.ask(&prompt)? {
            if !line.is_empty() {
                return Ok(Some(line).filter(|line| !is_leaving(line)));
            }
            self.erase()?;
        }
        Ok(None)
    }

    /// Asks a question whose default is yes. A script's spare lines are no answer to it.
    pub(crate) fn agrees(&mut self, question: Text) -> Result<bool> {
        if !self.is_person() {
            return Ok(false);
        }
        super::show("")?;
        let answer = self.ask(&say!("console-question", question))?;
        self.erase()?;
        Ok(answer.is_some_and(|answer| is_yes(&answer, &say!("console-yes").words())))
    }

    /// The same for what an onlooker must not see: it is not echoed, and stays out of the history.
    pub(crate) fn ask_unseen(&mut self, prompt: Text) -> Result<Option<String>> {
        if !io::stdin().is_terminal() {
            return self.ask_until_quit(prompt);
        }
        (self.can_erase, self.pasted) = (false, VecDeque::new());
        match rpassword::prompt_password(joined!(prompt, ' ')) {
            Ok(line) => Ok(Some(line.trim().to_owned()).filter(|line| !is_leaving(line))),
            Err(end) if matches!(end.kind(), Interrupted | UnexpectedEof) => {
                // No newline was typed.
                super::note("");
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Takes the last prompt off the screen, so that the rows stand together as on a board.
    pub(crate) fn erase(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.can_erase) {
            // Dropped with the colours wherever escape codes are not wanted.
            let mut screen = anstream::stdout();
            screen.write_all(b"\x1b[A\x1b[2K")?;
            screen.flush()?;
        }
        Ok(())
    }

    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_plainly(prompt) };
        let text = match editor.readline(prompt) {
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
            text => text?,
        };
        editor.add_history_entry(&text)?;
        self.can_erase = !text.contains('\n');
        self.pasted = text.lines().map(str::to_owned).collect();
        Ok(Some(self.pasted.pop_front().unwrap_or_default()))
    }
}

fn is_yes(answer: &str, own_words: &str) -> bool {
    let answer = answer.to_lowercase();
    ["", "y", "yes"].into_iter().chain(own_words.split_whitespace()).any(|word| word == answer)
}

fn is_leaving(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "quit" | "exit" | "q")
}

fn read_plainly(prompt: &str) -> Result<Option<String>> {
    // Only a terminal echoes the newline that ends the answer.
    let _ = write!(io::stderr(), "{prompt}{}", if io::stdin().is_terminal() { "" } else { "\n" });
    let mut line = Vec::new();
    match STDIN.lock().unwrap().by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64 {
        0 => Ok(None),
        MAX_LINE_BYTES => bail!("a line of the input is longer than 64 KiB"),
        // A stray byte spoils one move, and not the game.
        _ => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
    }
}
