### Each game’s own messages, with a section for each.

## ends

name-ends = Take from either end
prompt-ends = The row of numbers
rules-ends = Two players take turns removing a number from either end of the row, and add it to their score. { DOES($p1, "start") }. The higher score wins, and a tie counts for { $p1 }.
greedy-ends = A greedy player takes the larger end, or the left one if they are equal, and never asks what that uncovers.
symbols-ends = Here nums is the row, with places counted from 0, and dp[i][j] is the value to go when nums[i] to nums[j] are left. Take the left number or the right one; with one number left, take it.
growth-ends = Each extra number doubles the recursion: n numbers take 2ⁿ − 1 calls, but only n(n+1)/2 cells.
example-greedy-loses = Greedy throws away a win
example-first-loses = The first player cannot win
example-both-greedy = Two greedy players name the wrong winner
example-tie = A tie counts for the first player
example-twenty = Twenty numbers: a million calls, or 210 cells
estimate-row = { $scoring ->
        [victory] A win for { $p1 } counts 1, a loss −1, and an unfinished game 0.
       *[points] Where it stops, its estimate is the difference so far.
    }

## stones

name-stones = A pile of stones
prompt-stones = The number of stones
rules-stones = Two players take turns removing { $take ->
        [1] one stone
        [2] 1 or 2 stones
       *[other] 1 to { $take } stones
    } from a pile. { DOES($p1, "start") }, and whoever takes the last stone wins.
greedy-stones = A greedy player takes the last stones when one move can reach them, and otherwise takes one.
symbols-stones = Here win[n] says whether the player to move wins with n stones left. With none left, that player has lost: the other took the last.
growth-stones = { growth-front }
option-take = Take up to

## front

name-front = Take from the front
prompt-front = { prompt-ends }
rules-front = Two players take turns removing { $take ->
        [1] one number
       *[other] 1 to { $take } numbers
    } from the left of the row, and add what they take to their score. { DOES($p1, "start") }, and the higher score wins.
greedy-front = A greedy player takes the numbers with the largest sum, as few as will do, and never asks what that leaves.
symbols-front = Here the row has n numbers, with places counted from 0. dp[i] is the value to go when the numbers from place i on are left, and sum(i, j) adds those at places i to j.
growth-front = { $take ->
        [1] With one move at each turn there is nothing to repeat, so calls and cells grow alike.
       *[other] The calls grow exponentially, while the table needs only one more cell each time.
    }

## remainder

name-remainder = Score what remains
prompt-remainder = { prompt-ends }
rules-remainder = Two players take turns removing a number from either end of the row, and score the sum of the numbers that remain. { DOES($p1, "start") }, and the higher score wins.
greedy-remainder = A greedy player removes the smaller end, or the left one if they are equal, because that scores the most right now.
symbols-remainder = Here places are counted from 0, dp[i][j] is the value to go when places i to j are left, and sum(i, j) adds the numbers there. Removing the last number scores nothing.
growth-remainder = { growth-ends }

## runs

name-runs = Take a run from an end
prompt-runs = { prompt-ends }
rules-runs = Two players take turns removing one or more numbers from one end of the row, and add what they take to their score. { DOES($p1, "start") }, and the higher score wins.
greedy-runs = A greedy player takes the run with the largest sum, and never asks what that leaves. Among equal runs it prefers the left end, then the shortest.
symbols-runs = Here places are counted from 0, dp[i][j] is the value to go when places i to j are left, and sum(i, j) adds the numbers there. An empty row is worth 0.
growth-runs = Each extra number triples the recursion, while n numbers need only n(n+1)/2 cells. A cell has up to 2n − 1 moves to try.

## leaves

name-leaves = Textbook tree
prompt-leaves = The tree, with brackets around each branch
name-min = Textbook tree, MIN first
option-branching = Branching
rules-leaves = { $p1 } and { $p2 } take turns going down the tree, and { DOES($who, "start") }. { DOES($p1, "want") } to end on a high leaf, and { DOES($p2, "want") } a low one.
rules-kinds = The game goes down the tree. At ▲, { DOES($p1, "choose") }, aiming for a high leaf. At ▼, { DOES($p2, "choose") }, aiming for a low one.
rules-chance = At ●, chance decides.
note-probabilities = On a line below a chance node: its probability.
move-by-chance = { $mood ->
        [advice] to { $to } ({ $probability })
       *[turn] Chance leads to { $to }, with probability { $probability }
    }
option-levels = Levels
example-names = A tree with names of its own
example-chance = Chance nodes: expectimax
example-levels = Levels that do not alternate
example-unknown = A leaf that is unknown
example-estimates = Estimates: a search that stops early
estimate-tree = Where it stops, it takes the node’s estimate, which is written after ~.
move-to = { $mood ->
        [advice] go
       *[turn] { DOES($who, "go") }
    } to { $to }
move-leaf = { $mood ->
        [advice] pick
       *[turn] { DOES($who, "pick") }
    } the leaf { $to }
example-textbook = The textbook’s tree for alpha-beta
example-deep-cuts = A tree three moves deep

## nim

name-nim = Nim
prompt-nim = The heaps
name-misere = Nim, the last one loses
rules-nim = Two players take turns removing one or more stones from one heap. { DOES($who, "start") }, and whoever takes the last stone wins.
rules-misere = Two players take turns removing one or more stones from one heap. { DOES($who, "start") }, and whoever takes the last stone loses.
note-moves-nim = The move 1:2 takes two stones from the first heap.
move-nim = { $mood ->
        [advice] take
       *[turn] { DOES($who, "take") }
    } { $count } from heap { $heap }
xor-rule = Nim has a shortcut: the player to move wins exactly when the xor of the heaps is not 0.
xor-misere = Nim has a shortcut: the player to move wins exactly when the xor of the heaps is not 0. When taking the last stone loses, the rule is reversed once no heap has more than one.
xor-here = Here that is { $sum }, so { $winner }.
xor-here-reversed = Here no heap has more than one, and the xor is { $sum }, so { $winner }.
example-nim = A lost position in Nim

## tictactoe

name-tictactoe = Tic-tac-toe
name-o-began = Tic-tac-toe, O began
name-symmetry = Tic-tac-toe, symmetry
note-symmetry = Boards that are turned or mirrored images of each other count as one.
prompt-tictactoe = The board, such as XO./.X./..O
rules-tictactoe = Two players take turns marking a square with X or O, and three in a row win.{ $stage ->
        [over] {""}
       *[on] {" "}Here it is { OWN($who, "turn") }.
    }
note-moves-tictactoe = A move is a square, from 1 to 9 in reading order.
move-square = { $mood ->
        [advice] mark
       *[turn] { DOES($who, "mark") }
    } square { $name }
example-fork = Tic-tac-toe: find the fork
example-empty-board = Tic-tac-toe from the start
example-two-moves = Tic-tac-toe: two moves ahead, with symmetry
estimate-lines = Its estimate is the lines still open to { $p1 }, less those open to { $p2 }. A win counts { $win }.
estimate-weighted = Its estimate is 3 for an open line with two marks and 1 with one: { OWN($p1) } less { OWN($p2) }. A win counts { $win }.
