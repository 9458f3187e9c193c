//! Reads a problem's input as the judge prints it, and writes it back.

use super::{Arguments, Problem, Submission};
use crate::count::grouped;
use crate::error::{Remark, Result, remark};
use crate::game::Game;
use crate::game::catalogue::Instance;
use crate::input;
use crate::score::{JudgeAnswer, Judged};

impl Problem {
    /// The game that a text describes. With `counted`, the first number says how many follow.
    pub fn read(
        &'static self,
        text: &str,
        counted: bool,
        notices: &mut Vec<Remark>,
    ) -> Result<Instance> {
        let tests = self.tests(text, counted, notices)?;
        if let [only] = &tests[..] {
            return self.instance(only);
        }
        let line = |test| self.allow(test).and_then(|()| Ok(self.answer(test)?.to_string()));
        let lines = tests.iter().map(line).collect::<Result<Vec<_>>>()?;
        let judged = Judged { problem: self.name, answer: JudgeAnswer::Text(lines.join("\n")) };
        let example = self.examples[0].input;
        let several =
            remark!("problem-several-tests", count = grouped(tests.len()), example = example);
        Ok(Instance::answer_only(judged, several.into()))
    }

    /// The input of one game as the judge's examples write it, without any text around it.
    pub fn bare_input(
        &'static self,
        text: &str,
        counted: bool,
        notices: &mut Vec<Remark>,
    ) -> Result<String> {
        self.read(text, counted, &mut Vec::new())?.solved()?;
        let tests = self.tests(text, counted, notices)?;
        let arguments = self.parameters.iter().zip(&tests[0].0);
        let written: Vec<_> = arguments.map(|(parameter, list)| parameter.written(list)).collect();
        Ok(written.join(", "))
    }

    /// The game of the first example.
    pub fn first_example(&'static self) -> Option<Box<dyn Game>> {
        self.read(self.examples[0].input, false, &mut Vec::new()).and_then(Instance::into_game).ok()
    }

    /// The arguments of each test in a text. There is at least one.
    fn tests(
        &self,
        text: &str,
        counted: bool,
        notices: &mut Vec<Remark>,
    ) -> Result<Vec<Arguments>> {
        let as_the_judge_has_it = match self.submission {
            Submission::Program if self.only_numbers().is_some() => {
                input::counted_lists(text, false)
            }
            Submission::ProgramWithTests => input::counted_lists(text, true),
            Submission::Program | Submission::Function(_) => None,
        };
        if let Some(lists) = as_the_judge_has_it {
            return Ok(lists.into_iter().map(|list| Arguments(vec![list])).collect());
        }
        let (lists, remarks) = if self.only_numbers().is_some() {
            let reading = input::read(text, counted)?;
            (vec![reading.row.numbers().to_vec()], reading.notices)
        } else {
            input::arguments(text, self.parameters, self.examples[0].input)?
        };
        notices.extend(remarks);
        Ok(vec![Arguments(lists)])
    }
}
