### What is said at each step of a method.

step-start = { $method ->
        [greedy] Both players take what scores the most right now, and never look ahead.
        [alphabeta] Alpha-beta is minimax that skips moves which cannot matter. α is what { $p1 } can secure so far, and β what { $p2 } can.
        [cache] Recursion finds each position’s value to go: how well the player to move can do from there. A cache keeps each answer.
        [table] The table gets each position’s value to go from shorter positions, which are filled first.
       *[minimax] Minimax tries every game, and brings the results up: { DOES($p1, "pick") } the highest, and { DOES($p2, "pick") } the lowest.
    }
step-move = { $turn }.
step-enter = Enter { $position }, where { DOES($who, "move") }.
step-enter-window = Enter { $position }, where { DOES($who, "move") }, with α = { $alpha } and β = { $beta }.
step-read = Read the leaf { $value }.
step-leaf = The game ends at { $value }.
step-only = At { $position } there is only one move, so { $value } comes up unchanged.
step-returns = { $position } returns { $value }.
step-pick = At { $position }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } of { $values }, which is { $value }.
step-bound = Its true value may be { $bound ->
        [1] lower
       *[2] higher
    }.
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
step-take = { $turn }. { $grade }
step-end = The greedy game ends in { $greedy }. Best play ends in { $best }.
step-pick-unlisted = At { $position }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } result, which is { $value }.
step-skipped = { $shown } skipped

## What is written in a step’s picture

stage-more = { $shown }
    more
stage-trail = { $shown } { $n ->
        [one] move
       *[other] moves
    } above: { $moves }
stage-hit = hit
stage-at = At { $position }:
stage-cost = { $scoring ->
        [victory] a mistake
       *[points] costs { $cost }
    }
stage-best-play = best play: { $value }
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
