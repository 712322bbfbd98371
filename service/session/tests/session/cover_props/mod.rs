//! Rows of ordinary props are one stretch of cover, and railings, tables and slopes are none.
//!
//! Each test prints a tally, and a line for each case that failed. With `CASE=n` in the
//! environment, a test plays only that case and prints every tick.

mod case;
mod meshes;
mod no_cover;
mod props;
mod routine;
mod row;

use std::collections::BTreeMap;

use self::case::{Case, Failure, Fault};
use self::row::PropKind;

type Play = fn(&Case) -> Result<(), Failure>;

/// The share of the rows of cover at which something may go wrong.
const ALLOWED_SHARE: f64 = 0.01;

#[derive(Default)]
struct Tally {
    cases: usize,
    faults: BTreeMap<Fault, usize>,
}

impl Tally {
    fn add(&mut self, fault: Option<Fault>) {
        self.cases += 1;
        if let Some(fault) = fault {
            *self.faults.entry(fault).or_default() += 1;
        }
    }

    fn failed(&self) -> usize {
        self.faults.values().sum()
    }

    fn print(&self, name: &str) {
        let clean = self.cases - self.failed();
        println!("{name:>16}: {clean:4} of {:4} clean  {:?}", self.cases, self.faults);
    }
}

fn check(kinds: &[PropKind], play: Play, count: u64, allowed_share: f64) {
    #[expect(clippy::disallowed_methods, reason = "a test has no arguments of its own")]
    let chosen = std::env::var("CASE").ok().map(|text| text.parse().expect("CASE is a number"));
    let (mut all, mut by_kind) = (Tally::default(), BTreeMap::<_, Tally>::new());
    for number in chosen.map_or(0..count, |number: u64| number..number + 1) {
        let mut case = Case::new(number, kinds);
        case.is_traced = chosen.is_some();
        let failure = play(&case).err();
        match &failure {
            Some(Failure { fault, detail }) => println!("{case}: {fault:?}: {detail}"),
            None if case.is_traced => println!("{case}: clean"),
            None => {}
        }
        let fault = failure.map(|failure| failure.fault);
        all.add(fault);
        by_kind.entry(case.kind).or_default().add(fault);
    }
    by_kind.iter().for_each(|(kind, tally)| tally.print(kind));
    all.print("all");
    let allowed = (allowed_share * all.cases as f64) as usize;
    assert!(all.failed() <= allowed, "{} cases failed, and {allowed} may", all.failed());
}

#[test]
fn rows_of_props_are_cover() {
    check(props::KINDS, routine::play, 216, ALLOWED_SHARE);
}

#[test]
fn open_low_and_sloping_things_are_no_cover() {
    check(no_cover::KINDS, no_cover::play, 105, 0.0);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_rows_of_meshes_are_cover() {
    check(meshes::KINDS, routine::play, 200, ALLOWED_SHARE);
}

#[test]
#[ignore = "takes minutes"]
fn long_thousands_of_rows_of_props_are_cover() {
    check(props::KINDS, routine::play, 5400, ALLOWED_SHARE);
}

#[test]
#[ignore = "takes minutes"]
fn long_thousands_of_open_low_and_sloping_things_are_no_cover() {
    check(no_cover::KINDS, no_cover::play, 2100, 0.0);
}

#[test]
#[ignore = "needs ../shared, and takes minutes"]
fn long_thousands_of_rows_of_meshes_are_cover() {
    check(meshes::KINDS, routine::play, 2000, ALLOWED_SHARE);
}
