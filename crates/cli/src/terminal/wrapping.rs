//! Breaking prose into lines.

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

/// The first line starts with `label`, and the others stand under what follows it.
pub(super) fn hanging(label: &str, text: &str, width: usize) -> String {
    let indent = " ".repeat(display_width(label));
    let options = Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false)
        .initial_indent(label)
        .subsequent_indent(&indent);
    textwrap::fill(text, options)
}

/// Chinese has no spaces. Unicode's rules are kept to it, since they would also cut a flag or a row.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide =
        |letter: Option<char>| letter.is_some_and(|it| display_width(&it.to_string()) > 1);
    let is_between_wide =
        move |&at: &usize| is_wide(line[..at].chars().last()) || is_wide(line[at..].chars().next());
    let breaks = unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(is_between_wide);
    let mut start = 0;
    let runs =
        breaks.chain([line.len()]).map(move |end| &line[std::mem::replace(&mut start, end)..end]);
    Box::new(runs.flat_map(|run| WordSeparator::AsciiSpace.find_words(run)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop() {
        assert_eq!(
            hanging("• ", "第一孔是红色。再输入hint吧", 14),
            "• 第一孔是红\n  色。再输入\n  hint吧"
        );
    }

    #[test]
    fn a_row_or_a_flag_is_never_cut() {
        assert_eq!(
            hanging("", "as RROO=1,0/2 or --max-guesses", 8),
            "as\nRROO=1,0/2\nor\n--max-guesses"
        );
    }
}
