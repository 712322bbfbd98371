//! Results that carry only what has changed, as `Open.changes_only` asks for.

use crate::v1::{ActorOutput, CoverOutput};

/// The whole outputs of the latest result on one stream. Each end of the stream keeps one.
#[derive(Debug, Default)]
pub struct LastOutputs(Vec<ActorOutput>);

impl LastOutputs {
    /// At the service's end: takes out of the next result's `outputs` what the other end has already.
    /// Call [`Self::keep`] with them once they are sent.
    pub fn leave_out_unchanged(&mut self, outputs: &mut [ActorOutput]) {
        self.line_up_with(outputs);
        for (output, last) in outputs.iter_mut().zip(&self.0) {
            output.leave_out_parts_of(last);
            if let Some((cover, last)) = output.cover.as_mut().zip(last.cover.as_ref()) {
                cover.leave_out_parts_of(last);
            }
        }
    }

    /// Makes the outputs that were `sent` whole again, and keeps them without a copy.
    pub fn keep(&mut self, mut sent: Vec<ActorOutput>) {
        self.move_unchanged_into(&mut sent);
        self.0 = sent;
    }

    /// At the host's end: makes the next result's `outputs` whole.
    pub fn fill_in_unchanged(&mut self, outputs: &mut [ActorOutput]) {
        self.move_unchanged_into(outputs);
        self.0.clone_from_slice(outputs);
    }

    fn move_unchanged_into(&mut self, outputs: &mut [ActorOutput]) {
        self.line_up_with(outputs);
        for (output, last) in outputs.iter_mut().zip(&mut self.0) {
            if let Some((cover, last)) = output.cover.as_mut().zip(last.cover.as_mut()) {
                cover.take_parts_from(last);
            }
            output.take_parts_from(last);
        }
    }

    /// Keeps an output for each of those actors, in their order. That of a new actor is empty.
    fn line_up_with(&mut self, outputs: &[ActorOutput]) {
        if self.0.iter().map(|it| it.handle).eq(outputs.iter().map(|it| it.handle)) {
            return;
        }
        let mut earlier = std::mem::take(&mut self.0).into_iter().peekable();
        self.0.extend(outputs.iter().map(|&ActorOutput { handle, .. }| {
            while earlier.next_if(|last| last.handle < handle).is_some() {}
            earlier.next_if(|last| last.handle == handle).unwrap_or_default()
        }));
    }
}

/// Lists the fields of a message that are messages themselves, each after its number.
macro_rules! parts {
    ($message:ident: $($number:literal $field:ident),+) => {
        impl $message {
            #[cfg(test)]
            const PARTS: &[(u32, &str)] = &[$(($number, stringify!($field))),+];

            fn leave_out_parts_of(&mut self, last: &Self) {
                $(if self.$field.is_some() && self.$field == last.$field {
                    self.$field = None;
                    self.unchanged |= 1 << $number;
                })+
            }

            fn take_parts_from(&mut self, last: &mut Self) {
                let unchanged = std::mem::take(&mut self.unchanged);
                $(if unchanged & 1 << $number != 0 {
                    self.$field = last.$field.take();
                })+
            }
        }
    };
}

parts!(ActorOutput: 3 position, 4 velocity, 5 facing, 9 cover, 10 state, 11 weapon, 12 ai);
parts!(CoverOutput: 4 normal, 5 point, 10 move_input, 12 desired_velocity, 13 facing, 23 target,
    24 camera, 25 animation, 30 aim_target, 33 muzzle);

#[cfg(test)]
mod tests {
    use prost_reflect::DescriptorPool;

    use super::*;
    use crate::v1::Vec3;

    #[test]
    fn the_parts_are_the_fields_that_are_messages() {
        let pool = DescriptorPool::decode(crate::DESCRIPTORS).unwrap();
        for (name, parts) in
            [("ActorOutput", ActorOutput::PARTS), ("CoverOutput", CoverOutput::PARTS)]
        {
            let message = pool.get_message_by_name(&format!("defilade.v1.{name}")).unwrap();
            let fields: Vec<_> =
                message.fields().filter(|it| it.kind().as_message().is_some()).collect();
            assert_eq!(fields.iter().map(|it| (it.number(), it.name())).collect::<Vec<_>>(), parts);
        }
    }

    #[test]
    fn outputs_come_back_whole_while_actors_and_their_parts_come_and_go() {
        let (mut random, mut left_out) = (fastrand::Rng::with_seed(1), 0);
        let (mut service, mut host) = (LastOutputs::default(), LastOutputs::default());
        for _ in 0..2000 {
            let handles: Vec<u32> = (1..5).filter(|_| random.u8(..8) > 0).collect();
            let mut vector =
                || random.u8(..3).checked_sub(1).map(|x| Vec3::from([x.into(), 0.0, 0.0]));
            let whole: Vec<_> = (handles.into_iter())
                .map(|handle| ActorOutput {
                    handle,
                    position: vector(),
                    cover: vector().map(|_| CoverOutput {
                        point: vector(),
                        muzzle: vector(),
                        ..Default::default()
                    }),
                    ..ActorOutput::default()
                })
                .collect();
            let mut sent = whole.clone();
            service.leave_out_unchanged(&mut sent);
            left_out += sent.iter().filter(|output| output.unchanged != 0).count();
            service.keep(sent.clone());
            host.fill_in_unchanged(&mut sent);
            assert_eq!(sent, whole);
        }
        assert!(left_out > 1000, "{left_out}");
    }
}
