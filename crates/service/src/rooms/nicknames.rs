//! Made-up names, none of which a child could be teased with.

use mastermind_store::{Player, Seat};
use mastermind_words::{Language, say};

use crate::{Result, random};

const TRAITS: [&str; 24] = [
    "bold", "brave", "bright", "calm", "clever", "cosmic", "curious", "daring", "eager", "gentle",
    "happy", "jolly", "keen", "kind", "lively", "lucky", "merry", "mighty", "nimble", "noble",
    "steady", "sunny", "swift", "wise",
];
const ANIMALS: [&str; 24] = [
    "badger", "bear", "dolphin", "eagle", "falcon", "finch", "fox", "gecko", "hare", "heron",
    "koala", "lark", "lion", "lynx", "otter", "owl", "panda", "penguin", "puffin", "robin", "seal",
    "swan", "tiger", "wolf",
];

const COUNT: usize = TRAITS.len() * ANIMALS.len();

fn nickname(number: usize, language: Language) -> Player {
    let quality = say!("nickname-quality", quality = TRAITS[number / ANIMALS.len()]);
    let animal = say!("nickname-animal", animal = ANIMALS[number % ANIMALS.len()]);
    Player::guest(&language.say(&say!("nickname", quality, animal)))
}

/// A name that none of these seats has, unless they have them all. It is in the language of the
/// one who will answer to it, and from then on is a name like any other, the same for everybody.
pub(crate) fn draw(seats: &[Seat], language: Language) -> Result<Option<String>> {
    let start = usize::from(u16::from_le_bytes(random::bytes()?));
    let mut names = (start..start + COUNT).map(|number| nickname(number % COUNT, language));
    let free = names.find(|name| !seats.iter().any(|seat| seat.goes_by(name)));
    Ok(free.map(|name| name.name().to_owned()))
}

#[test]
fn every_language_has_as_many_nicknames_and_each_is_a_name() {
    for language in Language::all() {
        let all = (0..COUNT).map(|number| nickname(number, language).name().to_owned());
        let all: std::collections::HashSet<_> = all.collect();
        assert_eq!(all.len(), COUNT, "{language:?}");
        for name in all {
            assert_eq!(crate::shown_name(&name), Ok(name));
        }
    }
}
