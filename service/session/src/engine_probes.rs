//! The probes of one tick, as a table that the engine fills in, round by round.

use defilade_gameplay::presence::ActorId;
use defilade_gameplay::probe::{Cast, Hit, ObjectId, Pending, Probes};
use defilade_gameplay::space::{DVec3, UP};
use defilade_proto::v1::{self, Answer, AnswerBatch, Capability, Peer, Probe, Refusal, answer};

use crate::navigation::{Navigation, Paths};
use crate::outbox::NO_ACTOR;
use crate::wire::{Query, Space, invalid};

/// The most casts that an actor carries over to the next tick.
pub(crate) const MOST_DEFERRED_CASTS: usize = 2048;

/// One table for each actor, in the roster's order, and a last one for all projectiles.
#[derive(Default)]
pub(crate) struct EngineProbes {
    tables: Vec<ProbeTable>,
    answers_paths: bool,
}

/// One actor's probes. The first `answers.len()` of them are answered, and the rest are open.
#[derive(Default)]
struct ProbeTable {
    actor: u32,
    queries: Vec<Query>,
    answers: Vec<Found>,
}

/// What a stage gets for a probe that the engine has not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unanswered {
    /// It stops, and runs again after the next round.
    Wait,
    /// No round is left, so it gets the answer on which no move starts.
    Guess,
}

/// What one actor's stage asks its questions of.
pub(crate) struct ActorProbes<'a> {
    table: &'a mut ProbeTable,
    paths: Paths<'a>,
    answers_paths: bool,
    unanswered: Unanswered,
}

enum Found {
    Nothing,
    Hit(Hit),
    Path(Vec<DVec3>),
}

impl EngineProbes {
    pub(crate) fn new(client: Option<&Peer>) -> Self {
        let mut capabilities = client.into_iter().flat_map(Peer::capabilities);
        let answers_paths = capabilities.any(|has| has == Capability::PathProbes);
        Self { tables: Vec::new(), answers_paths }
    }

    /// Starts a tick for these actors, each with the casts to ask first. The tables keep their
    /// allocations.
    pub(crate) fn reset<'a>(
        &mut self,
        actors: impl ExactSizeIterator<Item = (ActorId, &'a [Cast])>,
    ) {
        self.tables.resize_with(actors.len() + 1, ProbeTable::default);
        let all = actors.chain([(NO_ACTOR, [].as_slice())]);
        for (table, (actor, casts)) in self.tables.iter_mut().zip(all) {
            table.queries.clear();
            table.queries.extend(casts.iter().map(|cast| Query::Cast(*cast, 0.0)));
            table.answers.clear();
            table.actor = actor.0;
        }
    }

    /// The casts that an actor has asked for in this tick.
    pub(crate) fn casts_of(&self, index: usize) -> Vec<Cast> {
        let casts = self.tables[index].queries.iter().filter_map(|query| match query {
            Query::Cast(cast, 0.0) => Some(*cast),
            _ => None,
        });
        casts.take(MOST_DEFERRED_CASTS).collect()
    }

    pub(crate) fn of<'a>(
        &'a mut self,
        index: usize,
        paths: Paths<'a>,
        unanswered: Unanswered,
    ) -> ActorProbes<'a> {
        ActorProbes {
            table: &mut self.tables[index],
            paths,
            answers_paths: self.answers_paths,
            unanswered,
        }
    }

    /// The open questions of all actors.
    pub(crate) fn open(&self, space: Space) -> Vec<Probe> {
        let probes = self.tables.iter().flat_map(|table| {
            table.open().iter().map(move |query| space.probe(table.actor, query))
        });
        probes.collect()
    }

    /// Takes the answers to [`Self::open`]. A bad one counts as a miss, and is added to `refusals`.
    pub(crate) fn fill(
        &mut self,
        batch: &AnswerBatch,
        space: Space,
        refusals: &mut Vec<Refusal>,
    ) -> Result<(), Refusal> {
        let asked: usize = self.tables.iter().map(|table| table.open().len()).sum();
        if batch.answers.len() != asked {
            let rule = format!("{asked} probes were asked, and each needs one answer");
            return Err(invalid("answers", batch.answers.len(), rule));
        }
        let mut answers = batch.answers.iter().enumerate();
        for table in &mut self.tables {
            for (query, (index, answer)) in
                table.queries[table.answers.len()..].iter().zip(&mut answers)
            {
                table.answers.push(read(query, answer, space).unwrap_or_else(|refusal| {
                    refusals.push(refusal.within(format_args!("answers[{index}]")));
                    Found::Nothing
                }));
            }
        }
        Ok(())
    }
}

fn read(query: &Query, answer: &Answer, space: Space) -> Result<Found, Refusal> {
    match (query, &answer.found) {
        (_, None) => Ok(Found::Nothing),
        (Query::Cast(cast, _), Some(answer::Found::Hit(hit))) => {
            // Few engines set `started_inside` for a sphere that starts in contact. They report a
            // distance of zero, with an arbitrary point and normal.
            let is_in_contact = cast.radius_m > 0.0 && hit.distance == 0.0;
            let hit = v1::Hit { started_inside: hit.started_inside || is_in_contact, ..*hit };
            space.hit_in(&hit, cast).map(Found::Hit).map_err(|refusal| refusal.within("hit"))
        }
        (Query::Path { .. }, Some(answer::Found::Path(path))) => {
            space.path_in(path).map(Found::Path).map_err(|refusal| refusal.within("path"))
        }
        _ => Err(invalid("found", "", "a cast takes a hit, and a path query a path")),
    }
}

impl ProbeTable {
    fn open(&self) -> &[Query] {
        &self.queries[self.answers.len()..]
    }

    /// Returns the answer if it has come. A new probe is added to the next round.
    fn look_up(&mut self, query: Query) -> Result<&Found, Pending> {
        let index = self.queries.iter().position(|asked| *asked == query).unwrap_or_else(|| {
            self.queries.push(query);
            self.queries.len() - 1
        });
        self.answers.get(index).ok_or(Pending)
    }
}

impl Probes for ActorProbes<'_> {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        self.cast_past(cast, 0.0)
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        match self.table.look_up(Query::Cast(cast, ago_s)) {
            Ok(Found::Hit(hit)) => Ok(Some(*hit)),
            Ok(_) => Ok(None),
            Err(Pending) if self.unanswered == Unanswered::Guess => Ok(cautious_guess(&cast)),
            Err(Pending) => Err(Pending),
        }
    }

    fn ask_ahead(&mut self, cast: Cast) {
        let _noted = self.table.look_up(Query::Cast(cast, 0.0));
    }

    fn path(&mut self, from: DVec3, to: DVec3) -> Result<Option<Vec<DVec3>>, Pending> {
        let has_shapes = self.paths.navigation.is_some_and(Navigation::has_shapes);
        let own = has_shapes.then(|| self.paths.find(from, to)).flatten();
        if own.is_some() || !self.answers_paths {
            return Ok(own);
        }
        match self.table.look_up(Query::Path { from, to, walker: self.paths.walker }) {
            Ok(Found::Path(corners)) => Ok(Some(corners.clone())),
            Ok(_) => Ok(None),
            Err(Pending) if self.unanswered == Unanswered::Guess => Ok(Some(Vec::new())),
            Err(Pending) => Err(Pending),
        }
    }
}

/// The answer on which no move starts: there is no floor below, and no room any other way.
fn cautious_guess(cast: &Cast) -> Option<Hit> {
    (cast.direction != -UP).then(|| Hit {
        distance_m: 0.0,
        point: cast.origin,
        normal: -cast.direction,
        object: ObjectId::default(),
        velocity: DVec3::ZERO,
        no_cover: false,
        started_inside: true,
    })
}

#[cfg(test)]
mod tests {
    use defilade_gameplay::probe::Purpose;

    use super::*;

    #[test]
    fn a_guess_finds_no_floor_and_no_room_but_keeps_what_was_answered() {
        let [open, down, ahead] =
            [DVec3::X, -UP, DVec3::Y].map(|way| Cast::ray(Purpose::Cover, DVec3::ZERO, way, 1.0));
        let mut engine = EngineProbes::default();
        engine.reset([(ActorId(1), [open].as_slice())].into_iter());
        engine.tables[0].answers.push(Found::Nothing);
        assert_eq!(engine.of(0, Paths::none(), Unanswered::Wait).cast(ahead), Err(Pending));

        let mut probes = engine.of(0, Paths::none(), Unanswered::Guess);
        assert_eq!([open, down].map(|cast| probes.cast(cast)), [Ok(None); 2]);
        assert!(probes.cast(ahead).unwrap().is_some_and(|hit| hit.started_inside));
    }
}
