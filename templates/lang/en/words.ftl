### English. Every message here is also in the two Chinese folders.
### $p1 and $p2 are the players' names. $scoring is "points", "victory" or "payoff". $draws is "yes" or "no".
### A name may be a pronoun, so verbs and possessives go through DOES and OWN.

## Small phrases

stones = { $n ->
        [one] 1 stone
       *[other] { $n } stones
    }
list-comma = {", "}
taking-one = the { $what }{ $side ->
        [left] {" "}on the left
        [right] {" "}on the right
       *[only] {""}
    }
taking-run = { $what }{ $side ->
        [left] {" "}from the left
        [right] {" "}from the right
       *[only] {""}
    }
take = Take { $taking }
verb-take = take
verb-play = play
turn = { DOES($who, "take") } { $what }{ $side ->
        [left] {" "}from the left
        [right] {" "}from the right
       *[only] {""}
    }
cell-win = win
cell-lose = lose
outcome-win = { $scoring ->
        [victory] a win
       *[points] a win by { $by }
    }
outcome-loss = { $scoring ->
        [victory] a loss
       *[points] a loss by { $by }
    }
outcome-tie = { $scoring ->
        [victory] a draw
       *[points] a tie
    }
verdict-payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] expected payoffs of { $value }
           *[other] payoffs of { $value }
        }
       *[no] { $basis ->
            [expectation] an expected value of { $value }
            [estimate] a depth-limited value of { $value }
           *[other] a value of { $value }
        }
    }
payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] The expected payoffs are { $value }
           *[other] The payoffs are { $value }
        }
       *[no] { $basis ->
            [expectation] The expected value is { $value }
            [estimate] The depth-limited value is { $value }
           *[other] The value is { $value }
        }
    }
verdict = { $outcome } for { $p1 }
verdict-tie-counts = a tie, which counts as a win for { $p1 }
wins = { DOES($who, "win") }
tie = { $scoring ->
        [victory] A draw
       *[points] A tie
    }
tie-counts = A tie, which counts as a win for { $p1 }
result-win = { $scoring ->
        [victory] { DOES($p1, "win") }
       *[points] { DOES($p1, "win") } { $scores }
    }
result-loss = { $scoring ->
        [victory] { DOES($p1, "lose") }
       *[points] { DOES($p1, "lose") } { $scores }
    }
result-tie = a tie, { $scores }
result-tie-counts = { DOES($p1, "win") } on a tie, { $scores }
strategy = { $name ->
        [greedy] greedy
        [parity] parity
        [counter] counter
       *[optimal] optimal
    }
grade-best = { $basis ->
        [estimate] The search chooses this move too.
       *[other] That is the best move.
    }
grade-among-best = { $basis ->
        [estimate] The search rates no move higher.
       *[other] That is one of the best moves.
    }
grade-equal = { $basis ->
        [estimate] The search rates all moves equally.
       *[other] All moves are equally good.
    }
grade-lost = Every move loses if the opponent makes no mistake.
grade-only = That is the only move.
grade-mistake = { $basis ->
        [expectation] That mistake costs { $cost } on average. Better: { $advice }.
        [estimate] The search rates it { $cost } worse than its own choice: { $advice }.
       *[other] { $scoring ->
            [victory] That mistake gives away the { $had }.
           *[points] That mistake costs { $cost }.
        } Better: { $advice }.
    }
advice-take = take { $taking }
