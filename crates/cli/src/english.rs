//! For the operator's commands, which are in no catalogue.

pub(crate) use mastermind_service::english::counted;

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
