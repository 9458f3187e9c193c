### What is said at each step of a method.

step-start = { $method ->
        [greedy] Both players take what scores the most right now, without looking ahead.
        [alphabeta] Alpha-beta is minimax that prunes moves which cannot change the result. α is what { $p1 } can guarantee so far, and β is what { $p2 } can guarantee.
        [cache] Recursion finds { step-quantity }. Memoization stores each answer in a cache.
        [table] The DP table holds { step-quantity }. Each cell is filled after the cells that it depends on.
        [diagonals] The DP table holds { step-quantity }. Each diagonal has the positions of one length, and the shortest come first.
        [array] Each row of the DP table depends only on the row below it, so a 1D array is enough. Index j holds the newest cell of column j.
        [payoffs] Backward induction passes tuples up the tree. Each player picks the child with the highest payoff of their own.
        [expectimax] Expectimax passes values up the tree: { DOES($p1, "pick") } the highest, { DOES($p2, "pick") } the lowest, and a chance node takes the weighted average.
       *[minimax] Minimax tries every game and passes the results up the tree: { DOES($p1, "pick") } the highest, and { DOES($p2, "pick") } the lowest.
    }
step-quantity = { $scoring ->
        [victory] whether the current player wins from each position
       *[points] the current player’s best lead in each position
    }
step-move = { $turn }.
step-enter = Enter { $position }, where { DOES($who, "move") }.
step-enter-window = Enter { $position }, where { DOES($who, "move") }, with α = { $alpha } and β = { $beta }.
step-read = Read the leaf { $value }.
step-read-named = Read the leaf { $position }, which is { $value }.
step-depth-limit = { $position } is at the depth limit. The evaluation function gives { $value }.
step-enter-chance = Enter { $position }, where chance decides.
step-enter-chance-window = Enter { $position }, where chance decides, with α = { $alpha } and β = { $beta }.
step-window-reopens = The average above needs its exact value.
step-beyond = { $player ->
        [1] higher
       *[2] lower
    }
step-at-best = { $player ->
        [1] at most
       *[2] at least
    }
step-as-no-leaf = { $unread ->
        [yes] , as no leaf is { step-beyond } than { $bound }
       *[no] {""}
    }
step-outcome-bound = That leaves { $position } { step-at-best } { $sum }{ step-as-no-leaf }.
step-start-bounds = Below a chance node, they mark where an outcome stops mattering.
step-prune = Prune { $which ->
        [all] all its children
       *[rest] the { $n ->
            [one] remaining child
           *[other] other { $n } children
    }
    }.
step-average-bound = No leaf is { step-beyond } than { $bound }, so { $position } is worth { step-at-best } { $sum }.
step-limit-origin = { $name } comes from { $position }, which can { $player ->
        [1] rise above { $target } only if { $outcome } is above
       *[2] fall below { $target } only if { $outcome } is below
    } { $limit }: { $sum }{ step-as-no-leaf }.
step-cut-at-bound = At { $position }, { $reason }, and no leaf is { $player ->
        [1] lower
       *[2] higher
    }. { step-prune }
step-average = At { $position }, weight each outcome by its probability: { $sum } = { $value }.{ $bound ->
        [0] {""}
       *[other] {" "}The last outcome returned only a bound, and so does { $position }.
    }
step-average-unlisted = At { $position }, weight each outcome by its probability. The sum is { $value }.
step-leaf = The game ends at { $value }.
step-only = { $position } has only one move, so it returns { $value }.
step-returns = { $position } returns { $value }.
step-pick = { $tuples ->
        [yes] At { $position }, { OWN($who, "payoffs") } are { $values }. { DOES($who, "pick") } the highest, so { $position } gets { $value }.
       *[no] At { $position }, { DOES($who, "pick") } the { $player ->
            [1] highest
           *[2] lowest
        } of { $values }, which is { $value }.
    }
step-bound = { $basis ->
        [estimate] This is only a bound.
       *[other] Its true value may be { $bound ->
            [1] lower
           *[2] higher
        }.
    }
step-narrows = Now { $name } = { $value } at { $at }.
step-cut = At { $position }, { $reason }, so { $other } can do at least as well with another move. { step-prune }
step-call = Solve { $position }, which is not in the cache.
step-base = { $position } is a base case. Store { $scoring ->
        [victory] the current player’s result
       *[points] its best lead
    }: { $value }.
step-hit = { $scoring ->
        [victory] Cache hit. The stored answer for { $position }: { $value }.
       *[points] Cache hit: { $position } is worth { $value }.
    }
step-store = Back at { $position }, the best move is worth { $value } to the current player. Store that in the cache.
step-store-working = Back at { $position }: { $working }. Store that in the cache.
step-cell = For { $position }: { $formula }
step-array = For { $position }, { $cell } replaces the cell below it: { $formula }
step-array-base = For { $position }, { $cell } goes into an unused slot: { $formula }
step-last-cell = The last cell is the answer.
step-take = { $turn }. { $grade }
step-end = The greedy game ends in { $greedy }. Best play ends in { $best }.
step-end-legend = { $lines ->
        [same] Both follow the thick path.
       *[apart] The thick path is best play, and the dashed path is where greedy differs.
    }
step-pick-unlisted = { $tuples ->
        [yes] At { $position }, the best child for { $who } has { $value }.
       *[no] At { $position }, { DOES($who, "pick") } the { $player ->
            [1] highest
           *[2] lowest
        } value, which is { $value }.
    }
step-indifferent = Several moves are equally good for { $who }, so the first is taken.
step-pruned = { $shown } pruned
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
        [current] { $method ->
            [greedy] played
           *[other] current
        }
        [saved] { $method ->
            [greedy] not chosen
            [cache] from the cache
           *[alphabeta] pruned
        }
       *[to-come] not yet visited
    }

## Comments in listings. They hold no player's name, since that could end a comment.

code-turn = turn is 1 for P1 and -1 for P2.
code-players = P1 is 1, P2 is -1
code-greedy-wrong = Wrong: it fails on [1, 5, 233, 7].
code-greedy-any = Often wrong: it never looks ahead.
code-both-ends = Try the left end, then the right end.
code-lead = Best lead on nums[i..j], inclusive.
code-lead-v = Best lead on v[i..j], inclusive.
code-cell = dp[i][j]: best lead on indices i..j.
code-array = Row i overwrites row i + 1.
code-best-lead = The current player's best lead.
code-order = Solve shorter positions first.
code-wins = Whether the current player wins.
code-last-stone = Taking the last stone wins.

## How to read a step’s picture

step-note-mistake = ✗ marks the first mistake{ $scoring ->
        [victory] .
       *[points] , which costs { $cost }.
    }
step-note-bold = { $tuples ->
        [yes] Bold: the payoff of the player who moves there.
       *[no] Bold: { $method ->
            [alphabeta] the value that a node returns. ≤ or ≥ marks a bound.
            [cache] { $scoring ->
                [victory] the result for the current player.
               *[points] the current player’s best lead.
            }
           *[minimax] { $scoring ->
                [points] the minimax value, which is diff at the end of best play.
               *[payoff] { $basis ->
                    [expectation] the expected value with best play.
                   *[other] the minimax value, which is the result of best play.
                }
            }
        }
    }
step-note-window = α and β are the values on entering the node.
step-note-taken = Edges show what is taken.
step-note-following = Only one path is drawn, with the alternatives at each move.
step-note-two-lines = Only part of the tree is drawn.
