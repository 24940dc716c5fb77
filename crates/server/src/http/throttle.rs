//! The rate limit, and the client address that it goes by.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use axum::extract::Request;
use axum::http::{HeaderMap, Version};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use mastermind_service::{ErrorCode, Result};
use mastermind_words::say;

use crate::Hosting;

/// A client may use this many seconds' worth of requests at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// The least that the seats behind one address may send in a second, all together. A full room
/// sends about a third of it.
const CLASS_RATE: NonZeroU32 = NonZeroU32::new(2000).unwrap();

/// A seat in a room counts as a client of its own, since a whole class shares one address.
pub(super) struct Throttle {
    addresses: Limit<IpAddr>,
    seats: Limit<u64>,
    /// Anyone can make more seats.
    classes: Limit<IpAddr>,
}

struct Limit<K: Hash + Eq + Clone> {
    rate: NonZeroU32,
    clients: DefaultKeyedRateLimiter<K>,
}

impl<K: Hash + Eq + Clone> Limit<K> {
    fn new(rate: NonZeroU32) -> Self {
        let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        Self { rate, clients: DefaultKeyedRateLimiter::keyed(quota) }
    }

    fn admit(&self, client: K) -> Result<()> {
        self.clients.check_key(&client).map_err(|refusal| {
            let wait = refusal.wait_time_from(self.clients.clock().now());
            let message = say!("server-too-many-requests", rate = self.rate.get());
            ErrorCode::RateLimited.because(message).retry_after(wait.as_secs() + 1)
        })
    }

    fn forget_idle_clients(&self) {
        self.clients.retain_recent();
        self.clients.shrink_to_fit();
    }
}

impl Throttle {
    pub(super) fn new(rate: NonZeroU32) -> Self {
        let classes = Limit::new(rate.max(CLASS_RATE));
        Self { addresses: Limit::new(rate), seats: Limit::new(rate), classes }
    }

    pub(super) fn admit(&self, address: IpAddr, seat: Option<u64>) -> Result<()> {
        match seat {
            Some(seat) => self.seats.admit(seat).and_then(|()| self.classes.admit(address)),
            None => self.addresses.admit(address),
        }
    }

    pub(super) fn forget_idle_clients(&self) {
        self.addresses.forget_idle_clients();
        self.seats.forget_idle_clients();
        self.classes.forget_idle_clients();
    }
}

/// The proxy appends the address that it saw. Anything before that is the client's own claim.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = std::str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

/// Whether the address that a request goes by may be a proxy's, and so anybody's.
pub(super) fn is_anonymous(config: &Hosting, request: &Request) -> bool {
    const SIGNS: [&str; 6] = [
        "forwarded",
        "via",
        "x-forwarded-for",
        "x-forwarded-host",
        "x-forwarded-proto",
        "x-real-ip",
    ];
    if config.trust_proxy {
        return forwarded(request.headers()).is_none();
    }
    config.public_url.is_some()
        || !config.prefix().is_empty()
        || SIGNS.iter().any(|&name| request.headers().contains_key(name))
        // Unless it is told otherwise, nginx adds no header and speaks HTTP/1.0.
        || request.version() < Version::HTTP_11
}

pub(super) fn client_address(peer: IpAddr, headers: &HeaderMap, trust_proxy: bool) -> IpAddr {
    match trust_proxy.then(|| forwarded(headers)).flatten().unwrap_or(peer).to_canonical() {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
