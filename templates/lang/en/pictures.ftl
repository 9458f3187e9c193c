## Labels in pictures

label-running = diff
label-to-go = to go
label-final = final
label-minimax = minimax
label-who-takes = { DOES($who, "take") }
label-take = take { $what }
label-best = { $has_move ->
        [no] best
       *[yes] best: { $what }
    }
label-greedy = { $has_move ->
        [no] greedy ✗
       *[yes] greedy: { $what } ✗
    }
label-select = select
label-classic-player = Player { $n }
label-hit = cache hit
label-side = { $side }
label-cut = cut: { $reason }
label-skipped = skipped
label-read = { $read } of { $all } leaves read
label-mover-wins = mover wins
label-mover-loses = mover loses
label-folded = { $shown } folded
label-folded-many = folded
label-folded-nodes = { $shown } { $n ->
        [1] node
       *[other] nodes
    } folded
label-folded-moves = { $shown } { $n ->
        [1] move
       *[other] moves
    } folded
caption-moves = { DOES($who, "move") }
caption-aim = { $player ->
        [1] wants high
       *[2] wants low
    }
caption-end = The end
tag-best = { $basis ->
        [estimate] expected line
       *[other] best line
    }
tag-also-best = { $basis ->
        [estimate] rated as high
       *[other] as good
    }
tag-greedy = greedy line
tag-both-greedy = both greedy
tag-again = opened above

## Legends

legend-to-move = { $who } to move
legend-chance = chance decides
legend-estimate = an estimate at the horizon
caption-horizon = Horizon
caption-chance = Chance
legend-won = { DOES($who, "have") } won
legend-hit = answered by the cache
legend-hit-or-below = answered by the cache, or never called
legend-skipped = never visited
legend-best = { $basis ->
        [estimate] the line that the search expects
       *[other] best play
    }
legend-picked = the move that is picked
legend-best-and-greedy = best play, and greedy { $p1 } too
legend-also-best = { $basis ->
        [estimate] a move that it rates as high
       *[other] an equally good move
    }
legend-greedy = the game when { DOES($p1, "play") } greedily
legend-greedy-differs = where the game differs if { DOES($p1, "play") } greedily
legend-both-greedy = the game when both play greedily
legend-both-greedy-differs = where the game differs if both play greedily
legend-in-words = { $sample ->
        [max] Pointing up
        [min] Pointing down
        [p1] Square box
        [p2] Round box
        [won1] Solid square box
        [won2] Solid round box
        [tied] Solid grey box
        [best] Thick line
        [also] Line ending in a dot
        [greedy] Dashed line
        [chance] Circle
        [estimate] ≈
       *[unvisited] Dashed box
    }: { $text }.
note-running = { $labels ->
        [classic] ans
       *[other] diff
    }: { OWN($p1, "score") } minus { OWN($p2) } so far.
note-running-bare = Plain number: { OWN($p1, "score") } minus { OWN($p2) } so far.
note-minimax = minimax: that difference at the end, with best play from there.
note-minimax-bold = Bold: the minimax value, which is that difference at the end, with best play from there.
note-final = final: that difference at the end, with best play from here.
note-to-go = { $labels ->
        [classic] dp
       *[other] to go
    }: the most that the player to move can gain over the other from here.
note-bare-tree = Bold: { OWN($p1, "score") } minus { OWN($p2) } so far. Below it: the final difference with best play.
note-bare-dag = i..j: the numbers at places i to j are left, counting from 0. Bold: the most that the player to move can gain over the other from here. Each line is a move.
note-pile = Each box says who wins from there with best play.
note-gain = In round brackets: what a move scores.
note-blank = A leaf shows { OWN($p1, "score") } minus { OWN($p2) } at the end of that game.
note-minimal = In each box: { OWN($p1, "score") } minus { OWN($p2) } so far. On each line: what is taken.
note-minimal-leaves = In each box: the final difference, { OWN($p1, "score") } minus { OWN($p2) }. On each line: what is taken.
note-minimal-to-go = { $scoring ->
        [victory] +1 is a win for the player to move, and −1 a loss.
       *[other] A node’s number is the most that the player to move can gain over the other from there.
    }
note-signs = +1 is a win for { $p1 }, { $draws ->
        [yes] 0 a draw, and
       *[no] and
    } −1 a win for { $p2 }.
note-payoff = { $basis ->
        [expectation] A node’s number is what best play reaches from there, on average.
        [estimate] { note-estimates }
       *[other] A node’s number is the value that best play reaches from there.
    }
note-estimates = A node’s value comes up from the horizon. It rests on estimates, and is no result.
note-memo = Each box is one call of the recursion. A position met again is read from the cache.
note-alphabeta = Alpha-beta tries { $order ->
        [best] the best moves first
        [worst] the worst moves first
       *[other] moves from the { $order }
    }, and skips the rest once α { $cut ->
        [strict] >
       *[ties] ≥
    } β.
note-read = It reads { $read } of { $all } { $n ->
        [one] leaf
       *[other] leaves
    }.
note-unsearched = The search is too long to count, so a bound shown may be weaker than the one that it returns.
note-window = α and β are as the node is entered. { $scoring ->
        [points] The number without a name
       *[other] Its value
    } is what it returns, with ≤ or ≥ where that is only a bound.
note-nothing-skipped = It skips none of the nodes drawn here.
note-strategy = One move at each turn of { $who }, and every reply. No ending is worse for { $who } than { $outcome }.
note-folded = Folded: { $shown } of { $all } nodes are drawn.{ $values ->
        [other] {""}
       *[exact] {" "}Every value is exact.
    }
note-folded-moves = A box counts its moves that are folded.
note-folded-nodes = The number before “folded” counts the nodes below that are not drawn.
picture-name = { $view ->
        [dag] Positions
        [memo] Calls with a cache
        [alphabeta] Alpha-beta search
        [strategy] Proof of the result
       *[tree] Game tree
    } for { $row }
picture-size = Nodes: { $nodes }. Moves: { $edges }.
picture-result = { $basis ->
        [expectation] Best play has { $verdict }.
        [estimate] The search arrives at { $verdict }.
       *[other] Best play ends in { $verdict }.
    }
picture-line = { $basis ->
        [estimate] The line that it expects starts: { $moves }.
       *[other] The best line starts: { $moves }.
    }
