//! Reads the vertices and faces of a Wavefront OBJ file. Materials, lines, points and curves are
//! ignored.

use std::borrow::Cow;

use defilade_document::Decoded;
use glam::DVec3;

use super::polygon::triangulate;
use super::triangles::MAX_COORDINATE;
use super::{LevelError, LevelLimits, MemoryBudget, Triangles, excerpt};

/// The time to triangulate a face grows with the square of its number of corners.
const MAX_CORNERS: usize = 4096;

/// Memory is reserved for this many at a time.
const VERTICES_AT_ONCE: usize = 256;

/// The statements, other than `v` and `f`, that an export with no geometry may still have.
const KEYWORDS: [&str; 10] = ["mtllib", "usemtl", "o", "g", "s", "vt", "vn", "vp", "l", "p"];

/// The statements whose arguments are numbers. The arguments of all others are names, or are ignored.
const NUMERIC_KEYWORDS: [&str; 7] = ["v", "vt", "vn", "vp", "f", "l", "p"];

pub(super) fn parse(
    text: &Decoded,
    limits: &LevelLimits,
    budget: &mut MemoryBudget,
) -> Result<Triangles, LevelError> {
    check_encoding(text)?;
    let vertices = read_vertices(text, limits, budget)?;
    let (mut triangles, mut corners, mut vertices_so_far) = (Vec::new(), Vec::new(), 0);
    for (line, statement) in statements(text) {
        let at_line = |problem| LevelError::Obj { line, problem };
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v") => vertices_so_far += 1,
            Some("f") => {
                corners.clear();
                for word in words.take(MAX_CORNERS + 1) {
                    corners.push(corner(word, vertices_so_far, vertices.len()).map_err(at_line)?);
                }
                match corners.len() {
                    0 => return Err(at_line("the face has no corners".into())),
                    // Some exporters write a point or a line as a face.
                    1 | 2 => {}
                    3..=MAX_CORNERS => triangulate(&corners, &vertices, &mut triangles),
                    _ => return Err(at_line(format!("the face has over {MAX_CORNERS} corners"))),
                }
            }
            _ => {}
        }
    }
    Triangles::new(vertices, triangles)
}

/// Refuses a byte that is not UTF-8, unless it is in a comment or a name.
fn check_encoding(text: &Decoded) -> Result<(), LevelError> {
    if !text.is_lossy {
        return Ok(());
    }
    for (line, statement) in statements(text) {
        let keyword = statement.split_whitespace().next().unwrap_or_default();
        let used = if NUMERIC_KEYWORDS.contains(&keyword) { &*statement } else { keyword };
        if text.has_replaced_byte(used) {
            return Err(LevelError::NotUtf8 { line });
        }
    }
    Ok(())
}

/// Reads the vertices in a pass of their own, because a face may use a vertex that comes later. It
/// also counts the triangles, so that too many are refused before any is made.
fn read_vertices(
    text: &Decoded,
    limits: &LevelLimits,
    budget: &mut MemoryBudget,
) -> Result<Vec<DVec3>, LevelError> {
    let max_vertices = limits.max_triangles.saturating_mul(3).clamp(1 << 16, u32::MAX as usize);
    let (mut vertices, mut triangles, mut unknown_statement) = (Vec::new(), 0, None);
    for (line, statement) in statements(text) {
        let at_line = |problem| LevelError::Obj { line, problem };
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v") if vertices.len() == max_vertices => {
                let limit = limits.max_triangles;
                return Err(at_line(format!(
                    "more vertices than the limit of {limit} triangles can use"
                )));
            }
            Some("v") => {
                if vertices.len() % VERTICES_AT_ONCE == 0 {
                    budget.reserve(VERTICES_AT_ONCE * size_of::<DVec3>())?;
                }
                let mut next = || coordinate(words.next()).map_err(at_line);
                vertices.push(DVec3::new(next()?, next()?, next()?));
            }
            Some("f") => {
                triangles += words.count().saturating_sub(2);
                limits.check_triangles(triangles)?;
            }
            Some(word) if unknown_statement.is_none() && !KEYWORDS.contains(&word) => {
                unknown_statement = Some(format!("line {line} starts with {:?}", excerpt(word)));
            }
            _ => {}
        }
    }
    budget.reserve(triangles * size_of::<[u32; 3]>())?;
    match unknown_statement {
        Some(reason) if vertices.is_empty() => Err(LevelError::NotALevel(reason)),
        _ => Ok(vertices),
    }
}

fn coordinate(word: Option<&str>) -> Result<f64, String> {
    let word = word.ok_or("a vertex needs three coordinates")?;
    word.parse().ok().filter(|value: &f64| value.abs() <= MAX_COORDINATE).ok_or_else(|| {
        format!("the coordinate {:?} is not a number within {MAX_COORDINATE:e} of 0", excerpt(word))
    })
}

/// The position of a corner's vertex. A file counts from 1, or back from the latest vertex.
fn corner(word: &str, vertices_so_far: usize, vertices: usize) -> Result<u32, String> {
    let number = word.split('/').next().unwrap_or(word);
    let number: i64 =
        number.parse().map_err(|_| format!("{:?} is not the number of a vertex", excerpt(word)))?;
    let (position, known) = match number {
        0 => return Err("the face uses vertex 0, but vertices count from 1".into()),
        1.. => (number - 1, vertices),
        _ => (number + vertices_so_far as i64, vertices_so_far),
    };
    let position = u32::try_from(position).ok().filter(|position| (*position as usize) < known);
    position.ok_or_else(|| format!("the face uses vertex {number}, but there are only {known}"))
}

/// Each statement with the number of its first line, without comments, and joined where a line ends
/// in a backslash.
fn statements<'a>(text: &'a Decoded) -> impl Iterator<Item = (usize, Cow<'a, str>)> {
    let lines = text.text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines.map(|line| line.split('#').next().unwrap_or(line).trim_end()));
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut statement = Cow::Borrowed(first);
        while is_continued(&statement, text) {
            let joined = statement.to_mut();
            joined.pop();
            joined.push(' ');
            joined.push_str(lines.next().map_or("", |(_, line)| line));
        }
        Some((number, statement))
    })
}

/// Whether a statement goes on in the next line.
///
/// In Shift JIS, GBK and Big5, the second byte of a character can be that of a backslash. So in a
/// file that is not UTF-8, a backslash right after a byte that is not ASCII is part of a name.
fn is_continued(statement: &str, text: &Decoded) -> bool {
    let Some(before) = statement.strip_suffix('\\') else { return false };
    !text.is_lossy || before.chars().next_back().is_none_or(|last| last.is_ascii())
}
