use mastermind_engine::Feature;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub disabled: Vec<Feature>,
    pub no_signup: bool,
    /// A guest's game in progress is listed to all, and not just to the address that started it.
    pub open_games: bool,
    /// It is listed to nobody.
    pub private_games: bool,
    /// A guest can only log in. It closes sign-ups too.
    pub require_login: bool,
}
