use std::borrow::Cow;
use std::sync::Arc;

/// A message of the catalogue, with its arguments: `say!("hole-is", hole = 2, color = red)`.
///
/// An argument is anything that becomes a [`Text`]. `count` alone stands for `count = count`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::message($id, &[$((stringify!($name), $crate::say!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::Text::from($name) };
    (@ $name:ident $value:expr) => { $crate::Text::from($value) };
}

/// Something to say, in no language yet.
///
/// It displays in English, and serializes in the language of [`speak`](crate::Language::speak). One
/// that is made from a string is the same in every language: a name, a code, or a variant's key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text(pub(crate) Part);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Message(&'static str, Arc<[(&'static str, Text)]>),
    /// The message that goes between the items, and the items.
    List(&'static str, Arc<[Text]>),
    /// In units of its last decimal place, and how many of those places it has.
    Number(i64, u8),
    Verbatim(Cow<'static, str>),
}

/// What can be put into words, such as an error.
pub trait Say {
    /// Its words, in no language yet.
    fn say(&self) -> Text;
}

impl Text {
    #[doc(hidden)]
    pub fn message(id: &'static str, arguments: &[(&'static str, Self)]) -> Self {
        Self(Part::Message(id, arguments.into()))
    }

    /// A number with exactly so many decimal places.
    pub fn decimal(value: f64, places: u8) -> Self {
        Self(Part::Number((value * 10f64.powi(places.into())).round() as i64, places))
    }

    /// `a, b and c`.
    pub fn and(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-and", items.into_iter().map(Into::into).collect())
    }

    /// `a, b or c`.
    pub fn or(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-or", items.into_iter().map(Into::into).collect())
    }

    /// `a, b, c`.
    pub fn commas(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-commas", items.into_iter().map(Into::into).collect())
    }

    /// Whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-sentences", items.into_iter().map(Into::into).collect())
    }

    fn list(link: &'static str, mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.is_empty());
        match items.len() {
            0 | 1 => items.pop().unwrap_or_default(),
            _ => Self(Part::List(link, items.into())),
        }
    }

    /// The same message with another value for one of its arguments, if it has that one.
    pub fn with(&self, name: &str, value: impl Into<Self>) -> Self {
        let Part::Message(id, arguments) = &self.0 else { return self.clone() };
        let value = value.into();
        let each =
            arguments.iter().map(|(it, old)| (*it, if *it == name { &value } else { old }.clone()));
        Self(Part::Message(id, each.collect()))
    }

    /// Whether it says nothing, as the default and a list of no items do.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Part::Verbatim(text) if text.is_empty())
    }

    /// The same, after `edit` has seen each message in it, innermost first, with its id and its
    /// arguments. It lets a test find out whether a translation depends on an argument.
    pub fn edited(&self, edit: &mut impl FnMut(&'static str, &mut [(&'static str, Self)])) -> Self {
        Self(match &self.0 {
            Part::Message(id, given) => {
                let mut given: Vec<_> = given.iter().map(|it| (it.0, it.1.edited(edit))).collect();
                edit(id, &mut given);
                Part::Message(id, given.into())
            }
            Part::List(link, items) => {
                Part::List(link, items.iter().map(|it| it.edited(edit)).collect())
            }
            other => other.clone(),
        })
    }

    /// Whether it is made of messages, numbers and keys alone, with no player's name or code in it.
    pub(crate) fn is_stock(&self) -> bool {
        match &self.0 {
            Part::Message(_, arguments) => arguments.iter().all(|(_, it)| it.is_stock()),
            Part::List(_, items) => items.iter().all(Self::is_stock),
            Part::Number(..) => true,
            Part::Verbatim(text) => matches!(text, Cow::Borrowed(_)),
        }
    }

    /// Whether an "and" or an "or" of a list is somewhere in it.
    pub(crate) fn has_link(&self) -> bool {
        match &self.0 {
            Part::Message(_, arguments) => arguments.iter().any(|(_, it)| it.has_link()),
            Part::List(link, _) => matches!(*link, "list-and" | "list-or"),
            _ => false,
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Cow<'static, str>> for Text {
    fn from(text: Cow<'static, str>) -> Self {
        Self(Part::Verbatim(text))
    }
}

impl From<&'static str> for Text {
    fn from(text: &'static str) -> Self {
        Cow::from(text).into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Cow::from(text).into()
    }
}

impl From<char> for Text {
    fn from(letter: char) -> Self {
        letter.to_string().into()
    }
}

/// Picks the variant `[yes]` or `[no]`.
impl From<bool> for Text {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Part::Number((number as i128).min(i64::MAX.into()) as i64, 0))
            }
        }
    )*};
}
numbers!(u8 u16 u32 u64 usize i32 i64);
