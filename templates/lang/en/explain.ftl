## The table

table-name = The DP table for { $row }
table-position = Position
table-meaning = { $scoring ->
        [victory] win[n] is true if the current player can force a win with n stones left.
       *[points] { $ends ->
            [one] dp[i] is the current player’s best lead on the numbers from index i onward.
           *[both] dp[i][j] is the current player’s best lead on the numbers at indices i to j.
        } Each heading shows an index and, in parentheses, the element there.
    }
table-meaning-any = dp is the current player’s best lead from that position. The positions are listed in the order in which they are solved.
table-meaning-wins = win says whether the current player can force a win from that position. The positions are listed in the order in which they are solved.
table-answer = The answer is { $scoring ->
        [victory] { $cell }
       *[points] { $cell } = { $value }
    }: { $verdict }.
table-empty = The row is empty, so the DP table has no cells. { $winner }.

## The story

headline-fails = Why greedy fails on { $row }
headline-wins-less = Greedy wins on { $row }, but by less than it could
headline-ties = Greedy only ties on { $row }
headline-loses-worse = { DOES($p1, "lose") } on { $row }, and greedy makes it worse
headline-right = Greedy happens to be right on { $row }
headline-right-loses = Greedy is right on { $row }, but { DOES($p1, "lose") } anyway
headline-no-choice = There is nothing to choose on { $row }
headline-both-mislead = Two greedy players get the wrong result on { $row }
headline-both-slip = Two greedy players do not play optimally on { $row }
summary-empty = Nobody has a move, so both scores are 0.
summary-no-choice = No player ever has a choice, so greedy play and best play are the same.
summary-right = Every greedy move is also a best move, whether only { DOES($p1, "play") } greedily or both players do.
summary-alone = When only { DOES($p1, "play") } greedily, every move happens to be a best move ({ $result }).
summary-equal = But on turn { $turn }, { DOES($p2, "have") } equally good moves. That game continues with { $best }, while a greedy player picks { $greedy }.
summary-both = When both players are greedy, { DOES($who, "make") } a mistake.
equal-moves = When moves are equally good, best play takes { $moves ->
        [count] as few as possible.
        [both] from the left, and as few as possible.
       *[side] the left end.
    }
equal-moves-any = When moves are equally good, best play chooses the one that is listed first.
summary-picks = On turn { $turn }, greedy { $verb }s { $taking }, which scores the most right now.
summary-picks-among-equals = On turn { $turn }, { $scoring ->
        [victory] no move wins immediately, so greedy { $verb }s { $taking }.
       *[points] several moves score the most, and greedy { $verb }s { $taking }.
    }
summary-uncovers-and-loses = But that uncovers the { $number }, and { DOES($who, "take") } it.
summary-uncovers = That uncovers the { $number }, and { DOES($who, "take") } { $taking }.
summary-leaves = That leaves { $rest }, and { DOES($who, $verb) } { $taking }.
summary-turns = This one move turns { $before } into { $after }.
summary-both-picks = On turn { $turn }, { DOES($who, $verb) } { $taking }.
summary-both-turns = { $scoring ->
        [victory] For { $who }, this one move turns { $before } into { $after }.
       *[points] This one move costs { $cost }: for { $who }, it turns { $before } into { $after }.
    }
summary-both-mislead = The greedy game ends in { $greedy }, but best play ends in { $best }. So code that plays greedily for both players gives the wrong answer.
summary-both-slip = The greedy game ends in { $greedy }, and best play ends in { $best }. So the winner is the same, despite the mistake.
summary-both-feedback-tie = The greedy game ends in a tie, just like best play, but only because the mistakes cancel out.
summary-later = { $n ->
        [one] A later mistake costs
       *[other] Later mistakes cost
    } another { $more }, so greedy ends with { $outcome }.
summary-tie-counts = A tie counts as a win for { $p1 }.
ending-win = { $scoring ->
        [victory] { DOES($who, "win") }.
       *[points] { DOES($who, "win") } by { $by }.
    }
ending-tie = The game is a tie.
ending-tie-counts = The game is a tie, which counts as a win for { $p1 }.
mistake-played = { $scoring ->
        [victory] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } leaves { $rest }, where { $other } can force a win.
       *[points] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } scores { $gain } and leaves { $rest }. From there, with best play, { $then }. So the move is worth { $sum }{ from-here }.
    }
mistake-best = { $scoring ->
        [victory] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } leaves { $rest }, where every move by { $other } loses.
       *[points] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } scores { $gain } and leaves { $rest }. From there, { $then }. So this move is worth { $sum }{ from-here }.
    }
from-here = { $turn ->
        [1] {""}
       *[other] {" "}from here on
    }
mistake-rest = { $lead ->
        [more] { DOES($other, "score") } { $by } more than { $who }
        [less] { DOES($other, "score") } { $by } less than { $who }
       *[same] both players score the same
    }
mistake-so-far = Before this move, diff is { $running }. { $player ->
        [1] Add the value of the move to it.
       *[2] Points for { $p2 } lower diff, so subtract the value of the move.
    } With best play afterwards, the game ends at { $after } instead of { $before }.
mistake-cost = The two results differ by { $cost }, which is the cost of the mistake.
mistake-elsewhere = Greedy is not always right. On { $row } it ends with { $greedy }, while best play gets { $best }.
lines-name = The two games, move by move
lines-turn = Turn
lines-end = End
lines-greedy = Greedy { $p1 }
lines-both-greedy = Both greedy
lines-best = Best play
lines-mistake = { $turn } ✗
lines-cross = ✗ marks a mistake.
lines-cut = Turns { $from } to { $to } of { $all } are shown.
lines-equal = The two games differ only where two moves are equally good.
matchups-name = Matchups
matchups-result = Result
matchups-counter = Counter is the best strategy against an opponent who is known to be greedy.
matchups-parity = Parity needs a row of even length. It takes all numbers at even indices or all at odd indices, whichever sum is larger.

## Work

work-name = Work
work-method = Method
work-work = Work
work-recursive = recursion
work-memo = memoization
work-table = DP table
work-minimax = minimax
work-expectimax = expectimax
work-payoffs = backward induction
indifferent = At { $position }, several moves can be equally good for { $who }. An indifferent player takes the first one here. Other choices could change the payoffs to { $other }.
work-minimax-cached = minimax with memoization
work-alphabeta = alpha-beta pruning
work-too-much = the tree is too large to count
work-nodes = { $shown } { $n ->
        [one] node
       *[other] nodes
    }
work-leaves = { $shown } { $n ->
        [one] leaf
       *[other] leaves
    } read
work-turns = { $shown } { $n ->
        [one] turn
       *[other] turns
    }
work-calls = { $shown } { $n ->
        [one] call
       *[other] calls
    }
work-cells = { $shown } { $n ->
        [one] cell
       *[other] cells
    }
work-fusions = { $shown } { $n ->
        [one] merge
       *[other] merges
    }
work-hits = { $calls }, { $shown } cache { $n ->
        [one] hit
       *[other] hits
    }
work-positions = { $calls }, { $shown } { $n ->
        [one] position
       *[other] positions
    } computed
solve-result = { $scoring ->
        [victory] { $winner }.
       *[points] { $winner }. Scores { $scores }, difference { $difference }.
    }
solve-work = Solver { $solver }: { $work }.
solve-value = { $winner }.
solve-best = { $basis ->
        [estimate] The highest-rated { $n ->
            [one] move for { $who } is
           *[other] moves for { $who } are
        } { $moves }.
       *[other] The best { $n ->
            [one] move for { $who } is
           *[other] moves for { $who } are
        } { $moves }.
    }
solve-equal = { $basis ->
        [estimate] The search rates all moves for { $who } equally.
       *[other] All moves for { $who } are equally good.
    }
solve-at-once = Of these, { $moves } { $n ->
        [one] wins
       *[other] win
    } immediately.
solve-judge = { $judge } would print: { $answer }

## Playing in the terminal

play-sides = You play as { $who }, against the { $opponent } strategy.
play-help-ends = Type l or r to take the left or the right number.
play-help-runs = Type l or r, followed by how many numbers to take, such as l2.
play-help-count = Type how many to take, such as 1.
play-help-number = Type the number of a move, counting from 1 on the left.
play-moves = Moves: { $moves }
play-help = Also: h for a hint, u to undo, q to quit.
play-position = { $scoring ->
        [victory] Remaining: { $position }
       *[points] Remaining: { $position }   Scores: { $scores }
    }
play-not-a-move = That is not a legal move.
play-hint = Hint: { $advice }. With best play by both players, you end with { $outcome }.
play-undone = Your last move was undone.
play-nothing-to-undo = There is no move to undo.
play-over = Game over. { $scoring ->
        [victory] { $winner }.
        [payoff] { $winner }.
       *[points] { $winner }. Scores { $scores }.
    }
play-stopped = The game was stopped before the end.
play-review = Turn { $turn }: { $said }. { $grade }
play-flawless = You made no mistakes.

## Any game that is not on a row

move-numbered = { $name } (to { $to })
move-named = { $mood ->
        [advice] play
       *[turn] { DOES($who, "play") }
    } { $name }
move-noun = the move “{ $name }”
overview-title = { $tuples ->
        [yes] { payoff }
       *[no] { $basis ->
            [expectation] The expectimax value is { $value }
            [estimate] The depth-limited value is { $value }
           *[other] { $scoring ->
                [payoff] The minimax value is { $value }
               *[other] From { $position }, best play ends in { $verdict }
            }
        }
    }
overview-turn = { $turn }: { $position }
overview-searched = { $nodes }, { $leaves }
overview-line = { $basis ->
        [estimate] The moves that the search expects
       *[other] Best play
    }
overview-trace = { $method ->
        [payoffs] Backward induction, step by step
        [expectimax] Expectimax, step by step
       *[other] Alpha-beta pruning, step by step
    }
overview-trace-cut = These are the first { $shown } of { $all } steps.
order-name = Move ordering
order-read = Leaves read
order-leaves = Which leaves (1 is the leftmost)
order-count = { $read } of { $all }
unknown-depends = The value depends on { $name }
unknown-constant = The value is { $value } for every { $name }
unknown-case = For { $range }, the value is { $value }, reached by move { $best }. Alpha-beta prunes { $n ->
        [0] nothing
        [one] leaf { $unread }
       *[other] leaves { $unread }
    }.
unknown-any = any { $name }
unknown-value = Value
unknown-best = A best move
unknown-unread = Pruned leaves
unknown-none = none
unknown-legend = Leaves are numbered from the left, starting at 1.
unknown-here = The leaf { $name } is unknown. Here it is set to { $value }.
ahead-sees = The depth limit is { $n ->
        [one] 1 move
       *[other] { $n } moves
    }.
ahead-hindsight = Its choice, checked by a full search: { $grade }
ahead-moves = Depth limit
ahead-value = Value
ahead-choice = Chosen move
ahead-verdict = Verdict
ahead-right = a best move
ahead-wrong = a mistake{ $scoring ->
        [victory] {""}
       *[other] {" "}that costs { $cost }
    }
play-sides-ahead = You play as { $who }, against an opponent who searches { $n ->
        [one] 1 move
       *[other] { $n } moves
    } ahead.
