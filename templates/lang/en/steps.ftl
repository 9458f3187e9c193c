### What is said at each step of a method.

step-start = { $method ->
        [greedy] Both players take what scores the most right now, and never look ahead.
        [alphabeta] Alpha-beta is minimax that skips moves which cannot matter. α is what { $p1 } can secure so far, and β what { $p2 } can.
        [cache] Recursion finds { step-sought }. A cache keeps each answer.
        [table] The table holds { step-sought }. Shorter positions are filled first.
        [diagonals] The table holds { step-sought }. Each diagonal has the positions of one length, and the shortest come first.
        [array] Each row of the table needs only the row below it, so one array is enough. Each place holds the newest cell of its column.
        [expectimax] Expectimax brings the values up: { DOES($p1, "pick") } the highest, { DOES($p2, "pick") } the lowest, and a chance node takes the weighted average.
       *[minimax] Minimax tries every game, and brings the results up: { DOES($p1, "pick") } the highest, and { DOES($p2, "pick") } the lowest.
    }
step-sought = { $scoring ->
        [victory] each position’s result for the player to move
       *[points] each position’s value to go: how well the player to move can do from there
    }
step-move = { $turn }.
step-enter = Enter { $position }, where { DOES($who, "move") }.
step-enter-window = Enter { $position }, where { DOES($who, "move") }, with α = { $alpha } and β = { $beta }.
step-read = Read the leaf { $value }.
step-read-named = Read the leaf { $position }, which is { $value }.
step-horizon = { $position } is at the horizon, so take its estimate: { $value }.
step-enter-chance = Enter { $position }, where chance decides.
step-average = At { $position }, each outcome counts by its probability: { $sum } = { $value }.
step-average-unlisted = At { $position }, each outcome counts by its probability, which comes to { $value }.
step-leaf = The game ends at { $value }.
step-only = At { $position } there is only one move, so { $value } comes up unchanged.
step-returns = { $position } returns { $value }.
step-pick = At { $position }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } of { $values }, which is { $value }.
step-bound = { $basis ->
        [estimate] That is only a bound.
       *[other] Its true value may be { $bound ->
            [1] lower
           *[2] higher
        }.
    }
step-narrows = Now { $name } = { $value } at { $at }.
step-cut = Cut at { $position }, since { $reason }: { $other } can do at least as well elsewhere. { $n ->
        [one] The last move is
       *[other] The other { $n } moves are
    } skipped.
step-call = Call on { $position }, which is not in the cache.
step-base = No other call is needed for { $position }. Store { $scoring ->
        [victory] the mover’s result
       *[points] its value to go
    }: { $value }.
step-hit = The cache has { $position } already: { $value }.
step-store = Back at { $position }, the best move is worth { $value } to the mover. Store that.
step-store-working = Back at { $position }: { $working }. Store that.
step-cell = For { $position }: { $formula }
step-array = For { $position }, { $cell } replaces the cell below it: { $formula }
step-array-base = For { $position }, { $cell } goes into a free place: { $formula }
step-last-cell = The last cell is the answer.
step-take = { $turn }. { $grade }
step-end = The greedy game ends in { $greedy }. Best play ends in { $best }.
step-end-key = { $lines ->
        [same] Both follow the thick line.
       *[apart] The thick line is best play, and the dashed line is where greedy leaves it.
    }
step-pick-unlisted = At { $position }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } result, which is { $value }.
step-skipped = { $shown } skipped
step-stored = { $shown } stored

## What is written in a step’s picture

stage-more = { $shown }
    more
stage-trail = { $shown } { $n ->
        [one] move
       *[other] moves
    } above: { $moves }
stage-hit = hit
stage-holds = holds
stage-at = At { $position }:
stage-cost = { $scoring ->
        [victory] a mistake
       *[points] costs { $cost }
    }
stage-best-play = best play: { $value }
stage-greedy-play = greedy: { $value }
overview-state = { $state ->
        [done] done
        [at-work] { $method ->
            [greedy] played
           *[other] at work
        }
        [saved] { $method ->
            [greedy] passed by
            [cache] from the cache
           *[alphabeta] skipped
        }
       *[to-come] to come
    }

## Comments in listings. They hold no player's name, since that could end a comment.

code-turn = turn is 1 for P1 and -1 for P2.
code-players = P1 is 1, P2 is -1
code-greedy-wrong = Wrong: it fails on [1, 5, 233, 7].
code-greedy-any = Often wrong: it never looks ahead.
code-both-ends = Take the left end, and then the right.
code-lead = The mover's lead on nums[i] to nums[j].
code-lead-v = The mover's lead on v[i] to v[j].
code-cell = dp[i][j]: the mover's lead from i to j.
code-array = Row i of the table replaces row i + 1.
code-to-go = How well the player to move can do.
code-order = What is left after a move comes earlier.
code-wins = Whether the player to move wins.
code-last-stone = Taking the last stone wins.

## How to read a step’s picture

key-mistake = ✗ marks the first mistake{ $scoring ->
        [victory] .
       *[points] , which costs { $cost }.
    }
key-bold = { $basis ->
        [expectation] Bold: what best play reaches from there, on average.
       *[other] Bold: { $method ->
            [alphabeta] what a node returns, with ≤ or ≥ where that is only a bound.
            [cache] { $scoring ->
                [victory] the result for the player to move.
               *[points] the value to go.
            }
           *[minimax] { $scoring ->
                [points] the final difference, with best play from there.
               *[payoff] the result of best play from there.
            }
        }
    }
key-window = α and β are as the node is entered.
key-taken = On a line: what is taken.
key-following = Only one way down the tree is drawn, with the moves beside it.
key-two-lines = Only part of the tree is drawn.
