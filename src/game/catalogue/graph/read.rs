//! Reads a graph of positions, from its start outward, so that an error can say how to get there.

use foldhash::{HashMap, HashMapExt};
use serde_json::value::RawValue;

use super::json::{Json, Step};
use super::{Listed, ListedMove, ListedPosition, VERSION};
use crate::count::grouped;
use crate::error::{Remark, Result, remark};
use crate::text::{quote, route};

pub(super) fn game(text: &str, notices: &mut Vec<Remark>) -> Result<Listed> {
    let graph = Json::parse(text.trim_start_matches('\u{feff}'))?;
    check_the_version(&graph)?;
    let [_, start, positions] = graph.fields(["gametree", "start", "positions"])?;
    let positions = positions.required()?;
    let entries = positions.entries()?.0;
    let mut reader = GraphReader::new(positions, &entries)?;
    reader.reach(&start.required()?, None)?;

    let mut listed = Vec::new();
    while listed.len() < reader.reached.len() {
        listed.push(reader.position(listed.len())?);
    }
    if let Some(unreached) = reader.indices.iter().position(Option::is_none) {
        let count = grouped(entries.len() - listed.len());
        notices.push(remark!(
            "graph-unreached",
            count = count,
            first = quote(&entries[unreached].0)
        ));
    }
    Ok(Listed { positions: listed })
}

/// The version comes first, because another version may have other fields.
fn check_the_version(graph: &Json) -> Result<()> {
    let entries = graph.entries()?.0;
    let Some((name, value)) = entries.iter().find(|(name, _)| name == "gametree") else {
        return Err(graph.error(remark!("graph-no-version")));
    };
    let version = graph.child(Step::Field(name), value);
    match version.integer()? {
        VERSION => Ok(()),
        other => Err(version.error(remark!("graph-version", version = other, known = VERSION))),
    }
}

struct GraphReader<'a, 'own> {
    positions: Json<'a, 'own>,
    entries: &'own [(String, &'a RawValue)],
    /// The entry that has each key.
    by_key: HashMap<&'own str, usize>,
    /// For each entry that has been reached, its index in `reached`.
    indices: Vec<Option<usize>>,
    reached: Vec<Reached>,
}

struct Reached {
    entry: usize,
    /// The index of the position from which it was first reached.
    from: Option<usize>,
}

impl<'a, 'own> GraphReader<'a, 'own> {
    fn new(positions: Json<'a, 'own>, entries: &'own [(String, &'a RawValue)]) -> Result<Self> {
        let mut by_key = HashMap::with_capacity(entries.len());
        for (entry, (key, value)) in entries.iter().enumerate() {
            if by_key.insert(key.as_str(), entry).is_some() {
                return Err(positions
                    .child(Step::Key(key), value)
                    .error(remark!("graph-twice", key = quote(key))));
            }
        }
        Ok(Self {
            positions,
            entries,
            by_key,
            indices: vec![None; entries.len()],
            reached: Vec::new(),
        })
    }

    /// The index of the position that `key` names. A new position is queued to be read.
    fn reach(&mut self, key: &Json, from: Option<usize>) -> Result<usize> {
        let name = key.string()?;
        let Some(&entry) = self.by_key.get(name.as_str()) else {
            let backwards = std::iter::successors(from, |&index| self.reached[index].from);
            let mut path: Vec<_> =
                backwards.map(|index| quote(&self.entries[self.reached[index].entry].0)).collect();
            path.reverse();
            path.push(quote(&name));
            return Err(key.error(remark!(
                "graph-missing",
                key = quote(&name),
                path = route(path)
            )));
        };
        Ok(*self.indices[entry].get_or_insert_with(|| {
            self.reached.push(Reached { entry, from });
            self.reached.len() - 1
        }))
    }

    fn position(&mut self, index: usize) -> Result<ListedPosition> {
        let (label, value) = &self.entries[self.reached[index].entry];
        let positions = self.positions;
        let position = positions.child(Step::Key(label), value);
        let [moves, result] = position.fields(["moves", "result"])?;
        let moves = moves.optional().map_or(Ok(Vec::new()), |moves| self.moves(&moves, index))?;
        let result = match (moves.is_empty(), result.optional()) {
            (true, Some(result)) => result.integer()?,
            (true, None) => return Err(position.error(remark!("graph-no-result"))),
            (false, Some(result)) => return Err(result.error(remark!("graph-moves-and-result"))),
            (false, None) => 0,
        };
        Ok(ListedPosition { label: label.clone(), moves, result })
    }

    fn moves(&mut self, moves: &Json, from: usize) -> Result<Vec<ListedMove>> {
        let read = |(index, value)| {
            let one = moves.child(Step::Index(index), value);
            let [name, to, gain] = one.fields(["name", "to", "gain"])?;
            Ok(ListedMove {
                name: name.required()?.string()?,
                to: self.reach(&to.required()?, Some(from))?,
                gain: gain.optional().map_or(Ok(0), |gain| gain.integer())?,
            })
        };
        moves.list()?.into_iter().enumerate().map(read).collect()
    }
}
