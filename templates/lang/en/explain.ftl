## The table

table-name = The table for { $row }
table-position = Position
table-meaning = { $scoring ->
        [victory] win[n] says whether the player to move wins with n stones left.
       *[points] { $ends ->
            [one] dp[i] is the most that the player to move can gain over the other when the numbers from place i on are left.
           *[both] dp[i][j] is the most that the player to move can gain over the other when places i to j are left.
        } The headings show the number at each place in brackets.
    }
table-meaning-any = dp is the most that the player to move can gain over the other from that position. The positions are listed in the order in which they are solved.
table-answer = The answer is { $scoring ->
        [victory] { $cell }
       *[points] { $cell } = { $value }
    }: { $verdict }.
table-empty = The empty row has no cells. { $winner }.

## The story

headline-fails = Why greedy fails on { $row }
headline-wins-less = Greedy wins on { $row }, but by less than it could
headline-ties = Greedy only ties on { $row }
headline-loses-worse = { DOES($p1, "lose") } on { $row }, and greedy makes it worse
headline-right = Greedy happens to be right on { $row }
headline-right-loses = Greedy is right on { $row }, but { DOES($p1, "lose") } anyway
headline-no-choice = There is nothing to choose on { $row }
headline-both-mislead = Two greedy players get the result wrong on { $row }
headline-both-slip = Two greedy players do not play best on { $row }
summary-empty = The row is empty, so nobody moves and both scores are 0.
summary-no-choice = No player ever has a choice, so greedy play and best play are the same.
summary-right = Every greedy move is also a best move, whether only { DOES($p1, "play") } greedily or both do.
summary-alone = Playing greedily against best play, { DOES($p1, "happen") } to make no mistake ({ $result }).
summary-equal = But on turn { $turn }, { DOES($p2, "have") } equally good moves: that game continues with { $best }, while a greedy player picks { $greedy }.
summary-both = When both players are greedy, { DOES($who, "go") } wrong.
equal-moves = Between equally good moves, best play takes { $moves ->
        [count] as few as it can.
        [both] from the left, and as few as it can.
       *[side] the left end.
    }
equal-moves-any = Between equally good moves, best play makes the one that is listed first.
summary-picks = On turn { $turn }, greedy { $verb }s { $taking }, which scores the most right now.
summary-picks-among-equals = On turn { $turn }, { $scoring ->
        [victory] no move wins at once, so greedy { $verb }s { $taking }.
       *[points] greedy finds equal gains, and { $verb }s { $taking }.
    }
summary-uncovers-and-loses = But that uncovers the { $number }, and { DOES($who, "take") } it.
summary-uncovers = That uncovers the { $number }, and { DOES($who, "answer") } with { $taking }.
summary-leaves = That leaves { $rest }, and { DOES($who, $verb) } { $taking }.
summary-turns = This one move turns { $before } into { $after }.
summary-both-picks = On turn { $turn }, { DOES($who, $verb) } { $taking }.
summary-both-turns = { $scoring ->
        [victory] For { $who }, this one move turns { $before } into { $after }.
       *[points] This one move costs { $cost }: for { $who }, it turns { $before } into { $after }.
    }
summary-both-mislead = The greedy game ends in { $greedy }, and best play in { $best }. So code that plays greedily for both gives the wrong answer.
summary-both-slip = The greedy game ends in { $greedy }, and best play in { $best }. So the winner comes out the same, despite the mistake.
summary-both-slip-tie = The greedy game ends in a tie, as best play does, but only because the mistakes cancel out.
summary-later = { $n ->
        [one] A later mistake costs
       *[other] Later mistakes cost
    } another { $more }, so greedy ends with { $outcome }.
summary-tie-counts = A tie counts for { $p1 }.
ending-win = { $scoring ->
        [victory] { DOES($who, "win") }.
       *[points] { DOES($who, "win") } by { $by }.
    }
ending-tie = The game is a tie.
ending-tie-counts = The game is a tie, which counts for { $p1 }.
mistake-played = { $scoring ->
        [victory] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } leaves { $rest }, from which { $other } can force a win.
       *[points] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } scores { $gain } and leaves { $rest }. From that, with best play, { $then }. So the move is worth { $sum }{ from-here }.
    }
mistake-best = { $scoring ->
        [victory] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } leaves { $rest }, from which every move of { $other } loses.
       *[points] { $verb ->
            [play] Playing
           *[take] Taking
        } { $taking } scores { $gain } and leaves { $rest }. From that, { $then }. This move is worth { $sum }{ from-here }.
    }
from-here = { $turn ->
        [1] {""}
       *[other] {" "}from here on
    }
mistake-rest = { $lead ->
        [more] { DOES($other, "get") } { $by } more than { $who }
        [less] { DOES($other, "get") } { $by } less than { $who }
       *[same] both get the same
    }
mistake-so-far = Before this move, diff is { $running }. { $player ->
        [1] Add the move’s worth to that
       *[2] A move by { $p2 } lowers it, so subtract the move’s worth
    }: with best play afterwards, the game ends at { $after } instead of { $before }.
mistake-cost = The gap between the two, { $cost }, is the cost of the mistake.
mistake-elsewhere = Greedy is not always right. On { $row } it ends with { $greedy }, where best play gets { $best }.
lines-name = The two lines, move by move
lines-turn = Turn
lines-end = End
lines-greedy = Greedy { $p1 }
lines-both-greedy = Both greedy
lines-best = Best play
lines-mistake = { $turn } ✗
lines-cross = ✗ marks a mistake.
lines-cut = Turns { $from } to { $to } of { $all } are shown.
lines-equal = The two lines part only where two moves are equally good.
matchups-name = Matchups
matchups-result = Result
matchups-counter = Counter is the best reply to an opponent known to be greedy.
matchups-parity = Parity takes all odd or all even places, whichever sum is larger.

## Work

work-name = Work
work-method = Method
work-work = Work
work-recursive = recursion
work-memo = recursion with a cache
work-table = table
work-minimax = minimax
work-expectimax = expectimax
work-minimax-cached = minimax with a cache
work-alphabeta = alpha-beta
work-too-much = too large a tree to count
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
        [one] fusion
       *[other] fusions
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
        [estimate] The { $n ->
            [one] move that it rates highest for { $who } is
           *[other] moves that it rates highest for { $who } are
        } { $moves }.
       *[other] The best { $n ->
            [one] move for { $who } is
           *[other] moves for { $who } are
        } { $moves }.
    }
solve-equal = { $basis ->
        [estimate] For { $who }, the search rates all moves alike.
       *[other] For { $who }, every move is as good as any other.
    }
solve-at-once = Of these, { $moves } { $n ->
        [one] wins
       *[other] win
    } at once.
solve-judge = { $judge } would print: { $answer }

## Playing in the terminal

play-sides = You play as { $who }, against the { $opponent } strategy.
play-help-ends = Type l or r to take the left or the right number.
play-help-runs = Type l or r and how many to take, such as l2.
play-help-count = Type how many to take, such as 1.
play-help-place = Type a move’s place from the left, such as 1.
play-moves = Moves: { $moves }
play-help = Also: h for a hint, u to undo, q to quit.
play-position = { $scoring ->
        [victory] Remaining: { $position }
       *[points] Remaining: { $position }   Scores: { $scores }
    }
play-not-a-move = That is not a move here.
play-hint = Hint: { $advice }. With best play by both, you end with { $outcome }.
play-undone = Your last move is taken back.
play-nothing-to-undo = You have no move to take back.
play-over = Game over. { $scoring ->
        [victory] { $winner }.
        [payoff] { $winner }.
       *[points] { $winner }. Scores { $scores }.
    }
play-stopped = The game stops here, unfinished.
play-review = Turn { $turn }: { $said }. { $grade }
play-flawless = You made no mistakes.

## Any game that is not on a row

move-place = { $name } (to { $to })
move-named = { $mood ->
        [advice] play
       *[turn] { DOES($who, "play") }
    } { $name }
move-noun = the move “{ $name }”
overview-title = { $basis ->
        [expectation] The expectimax value is { $value }
        [estimate] The search arrives at an estimate of { $value }
       *[other] { $scoring ->
            [payoff] The minimax value is { $value }
           *[other] From { $position }, best play ends in { $verdict }
        }
    }
overview-turn = { $turn }: { $position }
overview-searched = { $nodes }, { $leaves }
overview-line = { $basis ->
        [estimate] The line that the search expects
       *[other] The best line
    }
overview-trace = { $method ->
        [expectimax] Expectimax, step by step
       *[other] Alpha-beta, step by step
    }
overview-trace-cut = These are the first { $shown } of { $all } steps.
order-name = Order of moves
order-read = Leaves read
order-leaves = Which, from the left
order-count = { $read } of { $all }
unknown-depends = The value depends on { $name }
unknown-constant = The value is { $value }, whatever { $name } is
unknown-case = For { $range }, the value is { $value }, by move { $best }. Alpha-beta { $n ->
        [0] reads every leaf
        [one] never reads leaf { $unread }
       *[other] never reads leaves { $unread }
    }.
unknown-any = any { $name }
unknown-value = Value
unknown-best = A best move
unknown-unread = Leaves never read
unknown-none = none
unknown-key = Leaves are numbered from the left.
unknown-here = The leaf { $name } is unknown, and is taken to be { $value }.
ahead-sees = The search sees { $n ->
        [one] 1 move
       *[other] { $n } moves
    }.
ahead-hindsight = Its choice, judged by the whole game: { $grade }
ahead-moves = Moves seen
ahead-value = Value
ahead-choice = It would
ahead-verdict = In the whole game
ahead-right = a best move
ahead-wrong = a mistake{ $scoring ->
        [victory] {""}
       *[other] {" "}that costs { $cost }
    }
play-sides-ahead = You play as { $who }, against an opponent who sees { $n ->
        [one] 1 move
       *[other] { $n } moves
    }.
