//! The Rust SDK's driver for the conformance suite, whose README has the protocol.

use std::io::stdin;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use defilade_sdk::blocking::{Client, Session, Watcher};
use defilade_sdk::v1::{Answer, Probe, WatchRequest, WatchResponse};
use defilade_sdk::{Error, Frame};
use prost::Message;

fn encode(message: &impl Message) -> String {
    let word = BASE64_STANDARD.encode(message.encode_to_vec());
    if word.is_empty() { "-".to_owned() } else { word }
}

fn bytes(word: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(word.trim_start_matches('-')).expect("the suite writes base64")
}

fn decode<T: Message + Default>(word: &str) -> T {
    T::decode(&*bytes(word)).expect("the suite writes sound messages")
}

fn describe(frame: &Frame) -> String {
    format!("{} {}", if frame.is_stale { "stale" } else { "fresh" }, encode(&frame.result))
}

fn verdict(is_so: bool) -> String {
    format!("ok {}", if is_so { "yes" } else { "no" })
}

fn read_line() -> Option<String> {
    stdin().lines().next()?.ok()
}

fn ask_the_suite(probe: &Probe) -> Option<Answer> {
    println!("probe {}", encode(probe));
    read_line().map(|line| decode(&line))
}

#[derive(Default)]
struct Driver {
    client: Option<Client>,
    session: Option<Session>,
    watcher: Option<Watcher>,
}

impl Driver {
    fn obey(&mut self, words: &[&str]) -> Result<String, Error> {
        match *words {
            ["connect"] => self.client = Some(Client::from_env()?),
            ["upload", file] => {
                return Ok(format!("ok {}", self.client().upload_level(&bytes(file))?.hash));
            }
            ["open", open] => {
                self.session = Some(self.client().open(decode(open))?);
                return Ok(format!("ok {}", encode(self.session().opened())));
            }
            ["tick", tick, milliseconds] => {
                let deadline = milliseconds.parse().ok().map(Duration::from_millis);
                let frame = self.session().tick(decode(tick), deadline, ask_the_suite)?;
                return Ok(describe(&frame));
            }
            ["submit", tick] => self.session().submit(decode(tick))?,
            ["poll"] => {
                let frame = self.session().poll(ask_the_suite)?;
                return Ok(frame.as_ref().map_or("none".to_owned(), describe));
            }
            ["permitted", actor, action] => {
                return Ok(verdict(self.session().permitted(actor, action)));
            }
            ["has_tag", actor, name] => return Ok(verdict(self.session().has_tag(actor, name))),
            ["watch", request] => {
                self.watcher = Some(self.client().watch(decode::<WatchRequest>(request))?)
            }
            ["next"] => {
                let kind = self.watcher.as_mut().and_then(Iterator::next).transpose()?;
                return Ok(format!("ok {}", encode(&WatchResponse { kind })));
            }
            ["close"] => {
                let hash = self.session.take().expect("`open` comes first").close()?;
                return Ok(format!("ok {}", hash.unwrap_or_default()));
            }
            _ => panic!("unknown line: {words:?}"),
        }
        Ok("ok".to_owned())
    }

    fn client(&self) -> &Client {
        self.client.as_ref().expect("`connect` comes first")
    }

    fn session(&mut self) -> &mut Session {
        self.session.as_mut().expect("`open` comes first")
    }
}

fn main() {
    let mut driver = Driver::default();
    while let Some(line) = read_line() {
        match driver.obey(&line.split(' ').collect::<Vec<_>>()) {
            Ok(reply) => println!("{reply}"),
            Err(Error::Refused(refusal)) => println!("error refused {}", encode(&refusal)),
            Err(Error::Closed(reason)) => println!("error closed {}", reason as i32),
            Err(other) => println!("error other {}", other.to_string().replace('\n', " ")),
        }
    }
}
