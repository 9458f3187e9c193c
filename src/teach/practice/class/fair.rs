//! Picks a class's inputs for one task, so that they take the same work and have different answers.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::error::{Result, fail};
use crate::game::Game;
use crate::game::catalogue::Instance;
use crate::search::steps::{Method, Run};
use crate::search::{Convention, cases};
use crate::teach::practice::{Field, Part, Task, TaskKind};
use crate::words::Words;

/// How many inputs are drawn to learn which amounts of work are common.
const SAMPLES: usize = 300;

/// The most inputs drawn in search of one with the chosen workload. A few dozen are usually enough.
const TRIES: usize = 10_000;

/// The counts that make a task easy or hard, such as its cutoffs and the leaves that it reads.
type Workload = Vec<u64>;

pub(super) struct InputPicker<'a> {
    pub kind: TaskKind,
    pub convention: Convention,
    pub words: &'a Words<'a>,
}

/// An input, with the main answers of the task on it.
struct Candidate {
    instance: Instance,
    answers: Vec<String>,
}

impl InputPicker<'_> {
    /// Picks a different input for each student, from those that `generate` generates.
    pub fn deal(
        &self,
        students: usize,
        mut generate: impl FnMut() -> Result<Instance>,
    ) -> Result<Vec<Instance>> {
        let mut seen = HashSet::new();
        let mut next = |wanted: Option<&Workload>| {
            for _ in 0..TRIES {
                let instance = generate()?;
                let game = instance.solved()?;
                let Some(workload) = self.workload(game)? else { continue };
                let fits = wanted.is_none_or(|wanted| *wanted == workload);
                if fits && seen.insert(game.input(game.start())) {
                    return Ok((workload, instance));
                }
            }
            fail!("task-not-found")
        };
        let sample = (0..SAMPLES).map(|_| next(None)).collect::<Result<_>>()?;
        let (workload, mut pool) = self.most_varied(sample)?;
        while pool.len() < 2 * students {
            pool.push(self.candidate(next(Some(&workload))?.1)?);
        }
        Ok(least_alike(pool, students))
    }

    /// How hard the task is on this input, or `None` if the input makes it trivial.
    /// The inputs of one task already have the same length or the same number of leaves.
    fn workload(&self, game: &dyn Game) -> Result<Option<Workload>> {
        let row = game.numbers(game.start());
        let count = |test: fn(&&i64) -> bool| row.iter().filter(test).count();
        Ok(match self.kind {
            TaskKind::Move
            | TaskKind::Table
            | TaskKind::Values
            | TaskKind::Greedy
            | TaskKind::Payoffs => Some(vec![count(|&&number| number < 0) as u64]),
            TaskKind::Hits => {
                let odd = count(|&number| number % 2 != 0);
                (odd >= 2 && row.len() - odd >= 2).then(Vec::new)
            }
            TaskKind::Cuts => {
                let run = Run::new(game, Method::AlphaBeta, self.convention)?;
                let work = run.step(game, run.last).work;
                [work.cuts, work.leaves].iter().map(|count| count.exact()).collect()
            }
            TaskKind::Expectimax => {
                let chance_nodes = game.moves(game.start());
                let probabilities =
                    chance_nodes.iter().filter_map(|gamble| game.probability(gamble.to, 0));
                let mut denominators: Workload =
                    probabilities.map(|it| it.denominator as u64).collect();
                denominators.sort_unstable();
                // With equal probabilities everywhere, an unweighted average would also be correct.
                denominators.iter().any(|&denominator| denominator > 2).then_some(denominators)
            }
            TaskKind::Unknown => {
                let ranges = game.unknown().map(|it| cases(it, self.convention).len() as u64);
                [game.tree_size(game.start()).forks.exact(), ranges].into_iter().collect()
            }
        })
    }

    /// Among the common workloads, finds the one whose answers vary most, and the inputs that have
    /// it.
    fn most_varied(&self, sample: Vec<(Workload, Instance)>) -> Result<(Workload, Vec<Candidate>)> {
        let mut groups: BTreeMap<Workload, Vec<Instance>> = BTreeMap::new();
        for (workload, instance) in sample {
            groups.entry(workload).or_default().push(instance);
        }
        let largest = groups.values().map(Vec::len).max().unwrap_or(0);
        groups.retain(|_, group| 3 * group.len() >= largest);

        let mut pools = Vec::new();
        for (workload, group) in groups {
            let pool = group.into_iter().map(|instance| self.candidate(instance));
            pools.push((workload, pool.collect::<Result<Vec<_>>>()?));
        }
        let best = pools.into_iter().max_by_key(|(_, pool)| (variety(pool), pool.len()));
        Ok(best.unwrap_or_default())
    }

    fn candidate(&self, instance: Instance) -> Result<Candidate> {
        let task = Task::for_a_class(self.kind, instance.solved()?, self.convention, self.words)?;
        let is_main =
            |part: &&Part| part.question.is_some() || matches!(part.field, Field::Many(_));
        // Compare multiple-choice answers by index, since that is what a student would copy from a
        // neighbour.
        let answers = task.parts.iter().filter(is_main).map(|part| format!("{:?}", part.answer));
        Ok(Candidate { answers: answers.collect(), instance })
    }
}

/// How many different answers the least varied question has.
fn variety(pool: &[Candidate]) -> usize {
    let mut answers: HashMap<usize, HashSet<&String>> = HashMap::new();
    for (question, answer) in pool.iter().flat_map(|it| it.answers.iter().enumerate()) {
        answers.entry(question).or_default().insert(answer);
    }
    answers.values().map(HashSet::len).min().unwrap_or(0)
}

/// Takes `count` inputs, each time the one whose answers have been handed out least often.
fn least_alike(mut pool: Vec<Candidate>, count: usize) -> Vec<Instance> {
    let mut uses: HashMap<(usize, String), usize> = HashMap::new();
    let next = || {
        let repeats = |candidate: &Candidate| -> usize {
            let answers = candidate.answers.iter().cloned().enumerate();
            answers.filter_map(|answer| uses.get(&answer)).sum()
        };
        let chosen = pool.remove((0..pool.len()).min_by_key(|&index| repeats(&pool[index]))?);
        for answer in chosen.answers.into_iter().enumerate() {
            *uses.entry(answer).or_default() += 1;
        }
        Some(chosen.instance)
    };
    std::iter::from_fn(next).take(count).collect()
}
