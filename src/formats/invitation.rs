//! The link that invites players to a table, and the servers through which their devices meet.

use super::link;
use super::packing::{Unreadable, pack, unpack_within};
use super::typed::Read;
use serde::{Deserialize, Serialize};

pub const MARK: &str = "#/join/";
/// What a table uses unless it sets its own: public Nostr relays, and public STUN servers.
pub const RELAYS: &str = "wss://nos.lol\nwss://cdn.satellite.earth\nwss://nostr.robosats.org\nwss://nostr.stakey.net\nwss://relay.routstr.com";
pub const SERVERS: &str = "stun:stun.cloudflare.com:3478\nstun:stun.l.google.com:19302";

const MOST_ADDRESSES: usize = 8;
const ADDRESS_CHARACTERS: usize = 200;

/// A STUN or a TURN server. Only TURN has a user and a password.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub url: String,
    pub user: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Connection {
    pub relays: Vec<String>,
    pub servers: Vec<Server>,
}

fn addresses(text: &str) -> Read<Vec<&str>> {
    let found: Vec<_> = text
        .split(|c: char| c.is_whitespace() || ",;".contains(c))
        .map(|address| address.trim_matches(['"', '\'', '<', '>']))
        .filter(|address| !address.is_empty())
        .collect();
    if found.len() > MOST_ADDRESSES || found.iter().any(|address| address.len() > ADDRESS_CHARACTERS) {
        return Err(format!(
            "Give up to {MOST_ADDRESSES} addresses of up to {ADDRESS_CHARACTERS} characters."
        ));
    }
    Ok(found)
}

/// The host that `rest` begins with, if that is a host with perhaps a port.
fn host(rest: &str) -> Option<&str> {
    let place = rest.split(['/', '?']).next()?;
    let (host, port) = place.split_once(':').unwrap_or((place, "1"));
    let is_a_name = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c))
        && (host.trim_matches('.').contains('.') || host == "localhost");
    (is_a_name && port.parse::<u16>().is_ok() && !rest.contains('#')).then_some(host)
}

fn relay(address: &str) -> Read<String> {
    let (scheme, rest) = address.split_once("://").unwrap_or(("wss", address));
    match (scheme.to_ascii_lowercase().as_str(), host(rest)) {
        ("wss" | "https", Some(_)) => Ok(format!("wss://{rest}")),
        ("ws", Some("127.0.0.1" | "localhost")) => Ok(format!("ws://{rest}")),
        ("ws", Some(_)) => {
            Err(format!("“{address}” is not encrypted. A relay’s address begins with wss://."))
        }
        _ => Err(format!("“{address}” is not a relay’s address, such as wss://relay.example.org.")),
    }
}

fn server(address: &str) -> Read<Server> {
    let named = address.split_once(':').map(|(scheme, rest)| (scheme.to_ascii_lowercase(), rest));
    let (scheme, rest) = named
        .filter(|(scheme, _)| ["stun", "stuns", "turn", "turns"].contains(&scheme.as_str()))
        .unwrap_or(("stun".to_owned(), address));
    let rest = rest.trim_matches('/');
    let (account, place) = rest.rsplit_once('@').unwrap_or(("", rest));
    let (user, password) = account.rsplit_once(':').unwrap_or_default();
    if host(place).is_none() || place.contains('/') {
        return Err(format!("“{address}” is not a server’s address, such as stun:stun.example.org:3478."));
    } else if scheme.starts_with("turn") == (user.is_empty() || password.is_empty()) {
        return Err(
            "A TURN server is written as turn:user:password@host:3478, and a STUN server has no user."
                .to_owned(),
        );
    }
    Ok(Server { url: format!("{scheme}:{place}"), user: user.to_owned(), password: password.to_owned() })
}

impl Connection {
    /// From the addresses as they were typed.
    pub fn read(relays: &str, servers: &str) -> Read<Self> {
        let relays: Vec<_> = addresses(relays)?.into_iter().map(relay).collect::<Read<_>>()?;
        if relays.is_empty() {
            return Err("Give at least one relay. Devices cannot find each other without.".to_owned());
        }
        let servers = addresses(servers)?.into_iter().filter(|word| !word.eq_ignore_ascii_case("none"));
        Ok(Self { relays, servers: servers.map(server).collect::<Read<_>>()? })
    }

    /// The relays' hosts, for a player to see whom they would contact.
    pub fn hosts(&self) -> Vec<String> {
        let urls = self.relays.iter().chain(self.servers.iter().map(|server| &server.url));
        urls.filter_map(|url| Some(host(url.split_once(':')?.1.trim_start_matches('/'))?.to_owned()))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// Keeps the relays, and anyone without the link, out of the introductions.
    pub password: [u8; 16],
    /// The public key of the DM's device.
    pub host: [u8; 32],
    pub connection: Connection,
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}

impl Invitation {
    /// Names the table, to the relays and in an address.
    pub fn room(&self) -> String {
        hex(&self.host[..8])
    }

    pub fn link(&self, home_address: &str) -> String {
        format!("{home_address}{MARK}{}", pack(self))
    }

    /// From the part of a link after its mark.
    pub fn read(packed: &str) -> Read<Self> {
        let is_sound = |invitation: &Self| {
            let Connection { relays, servers } = &invitation.connection;
            relays.iter().all(|url| relay(url).as_ref() == Ok(url))
                && (1..=MOST_ADDRESSES).contains(&relays.len())
                && invitation.connection.hosts().len() == relays.len() + servers.len()
        };
        match link::unpacked(packed, |text| unpack_within::<Self>(text, 8000)) {
            Ok(invitation) if is_sound(&invitation) => Ok(invitation),
            Err(fault @ Unreadable::Newer(_)) => Err(link::explain(fault).to_owned()),
            _ => {
                Err("This invitation was cut short or changed on the way. Scan the DM’s code again."
                    .to_owned())
            }
        }
    }
}
