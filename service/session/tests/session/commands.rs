//! Each command does what the API says of it.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, CoverPhase};
use glam::DVec3;

use crate::support::{Controls, Mode, Output, Setup, block, input, spawn, wire};

#[test]
fn a_teleport_leaves_an_actor_at_rest_and_out_of_cover() {
    let wall = block("wall", [-3.0, 1.0, 0.0], [3.0, 1.4, 2.5]);
    let setup = Setup::on_floor().shapes([wall]).actors([spawn("hero", DVec3::ZERO)]);
    for mode in Mode::ALL {
        let mut game = setup.start(mode);
        game.input(input("hero").tapping(|presses| presses.cover = 1));
        game.play(1.0, 60.0);
        assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Cover, "{mode:?}");

        let far = DVec3::new(20.0, 0.0, 0.0);
        game.command(Kind::Teleport(v1::Teleport { actor: "hero".into(), position: wire(far) }));
        game.play(0.5, 60.0);
        assert_eq!(game.actor("hero").cover().phase(), CoverPhase::Normal, "{mode:?}");
        assert!(game.actor("hero").feet().abs_diff_eq(far, 1e-6), "{mode:?}");
    }
}
