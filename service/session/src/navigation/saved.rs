//! Navigation in a snapshot: what its jobs were given. Their results are worked out again.

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::saved::{InvalidState, each, ensure, ensure_at_most};
use defilade_gameplay::tuning::Tuning;
use defilade_world::nav::Walker;
use defilade_world::nodes::NodeSettings;
use defilade_world::{Mesh, Plan, SavedLayout, SurveyCache};
use serde::{Deserialize, Serialize};

use super::{DELAY_S, Job, MAX_WALKERS, Navigation, PendingJob, is_same, node_settings};
use crate::clock::MAX_DT_S;
use crate::level::HostedLevel;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedNavigation {
    present: SavedPlan,
    /// With the game time since it was planned.
    pending: Option<(SavedPlan, f64)>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlan {
    layout: SavedLayout,
    walkers: Vec<Walker>,
    /// It is `None` unless they differ from those of the present tuning.
    node_settings: Option<Arc<NodeSettings>>,
}

impl Navigation {
    pub(crate) fn save(&self, level: &HostedLevel) -> SavedNavigation {
        let save = |job: &Job| {
            let Plan { layout, walkers, nodes, max_tiles: _ } = job.plan();
            SavedPlan {
                layout: layout.save(level.world(), &mut |mesh| level.hash_of(mesh).to_owned()),
                walkers: walkers.clone(),
                node_settings: nodes.clone().filter(|_| !is_same(nodes, &self.node_settings)),
            }
        };
        let pending = self.pending.as_ref().map(|pending| (save(&pending.job), pending.waited_s));
        SavedNavigation { present: save(&self.present), pending }
    }
}

impl SavedNavigation {
    pub(crate) fn restore(
        self,
        level: &HostedLevel,
        tuning: &Tuning,
        meshes: &BTreeMap<String, Arc<Mesh>>,
        cache: Arc<SurveyCache>,
    ) -> Result<Navigation, InvalidState> {
        let node_settings = node_settings(level, tuning);
        let restore = |SavedPlan { layout, walkers, node_settings: saved }| {
            ensure(
                (1..=MAX_WALKERS).contains(&walkers.len()),
                "walkers",
                "they are too many or none",
            )?;
            each("walkers", &walkers, Walker::validate)?;
            saved.iter().try_for_each(|it| it.validate())?;
            let layout = layout.restore(level.world(), meshes).map_err(|it| it.within("layout"))?;
            // The main mesh does not count against the limit.
            ensure_at_most(layout.len(), level.limits().max_shapes.saturating_add(1), "layout")?;
            Ok(Plan {
                layout,
                walkers,
                nodes: node_settings.clone().map(|present| saved.unwrap_or(present)),
                max_tiles: level.limits().max_navmesh_tiles,
            })
        };
        let within = |field| move |fault: InvalidState| fault.within(field);
        let present = Job::new(restore(self.present).map_err(within("present"))?, cache);
        let pending = self.pending.map(|(plan, waited_s)| {
            ensure((0.0..=DELAY_S + MAX_DT_S).contains(&waited_s), "", "its time is out of range")?;
            let job = present.followed_by(restore(plan)?);
            Ok(PendingJob { job, waited_s, is_handed_out: false })
        });
        let pending = pending.transpose().map_err(within("pending"))?;
        Ok(Navigation { present, pending, node_settings, compared_at: None })
    }
}
