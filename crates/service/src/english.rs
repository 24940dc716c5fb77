//! For the operator and for MCP, whose words are in no catalogue.

use mastermind_words::Text;

/// `1 game`, `2 guesses` or `1,296 codes`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", Text::from(count))
}
