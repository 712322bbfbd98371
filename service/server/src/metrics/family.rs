//! Series that are labelled by a Protobuf enum, and found by its number with no hashing.

use prometheus::core::{MetricVec, MetricVecBuilder};

/// One series for each value of an enum.
pub(super) struct ByEnum<M>(Vec<M>);

impl<M> ByEnum<M> {
    /// Creates a series for each of `labels`, which name the enum's values from 1 up. `fixed` holds
    /// the values of the family's earlier labels.
    pub(super) fn new<B: MetricVecBuilder<M = M>>(
        family: &MetricVec<B>,
        fixed: &[&str],
        labels: &[String],
    ) -> Self {
        let series = |label: &String| family.with_label_values(&[fixed, &[label]].concat());
        Self(labels.iter().map(series).collect())
    }

    /// The last series stands for all higher numbers too.
    pub(super) fn get(&self, number: i32) -> Option<&M> {
        self.0.get(usize::try_from(number - 1).ok()?).or(self.0.last())
    }

    /// Each series with its number.
    pub(super) fn iter(&self) -> impl Iterator<Item = (i32, &M)> {
        (1..).zip(&self.0)
    }
}

/// The series of the values from 1, in their order.
impl<M> FromIterator<M> for ByEnum<M> {
    fn from_iter<I: IntoIterator<Item = M>>(series: I) -> Self {
        Self(series.into_iter().collect())
    }
}

/// The label of each value of an enum, which is its name in lower case without the prefix. The
/// unspecified value is left out, and the numbers must have no gaps.
pub(super) fn labels<E: TryFrom<i32> + Default>(name: fn(&E) -> &'static str) -> Vec<String> {
    let prefix = name(&E::default()).trim_end_matches("UNSPECIFIED");
    super::variants().map(|value| super::label(name(&value), prefix)).collect()
}
