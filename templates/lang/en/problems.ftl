### The problems of online judges, with a section for each. A message’s ID ends in the problem’s name.
### `rules` and `asks` state the problem, `pattern` describes its winning positions, and `fast` explains its listing.

## For any problem

prompt-problem = The input, such as { $example }
example-published = An example from the problem
example-greedy-fails = Greedy goes wrong
example-first-wins = The first player can win
winning-title = { $problem }: who wins from { $position }?
winning-intro = A position is winning if the current player can force a win from it, and losing if the opponent can. So a position with moves is winning if at least one move leads to a losing position, and losing if every move leads to a winning one. Work backwards from the end of the game.
winning-result = For the current player
winning-move = A winning move
winning-kind = { $name ->
        [win] winning
        [loss] losing
       *[draw] a draw
    }
winning-over = the game is over
winning-leaves = { $advice }, leaving { $position }
winning-some = These are the { $shown } positions nearest to the end, out of { $all }.
solution-answer = On this input, the answer is “{ $answer }”.
asks-first-wins = The problem asks whether { DOES($p1, "win") } if both play optimally.
asks-winner = The problem asks who wins if both play optimally.
asks-difference = The problem asks for { OWN($p1, "score") } minus { OWN($p2) } if both play optimally.
asks-first-score = The problem asks for { OWN($p1, "score") } if both play optimally.
rules-amounts = Two players take turns removing stones from a pile. A move must take exactly one of these amounts: { $amounts }. { DOES($p1, "start") }, and a player who cannot move loses.
legend-pile = n is the number of stones left, and a move is the number taken.
pattern-amounts = Adding an allowed amount to a losing pile gives a winning pile, and every other pile loses. Whether a pile wins depends only on a fixed number of piles below it, so sooner or later the pattern repeats.
fast-amounts = Go through the piles from 0 upwards. A pile that is not yet marked as winning has no move to a losing pile, so it loses. Each pile that is one move above it is then marked as winning. For n stones and k amounts, this takes O(n·k) time.
code-mark-wins = A move to a losing pile wins.
fast-by-length = The best lead on a range needs only the two ranges that are one number shorter. So keep one list, with a best lead for each range of the current length, and lengthen the ranges n − 1 times. This takes O(n²) time and O(n) space.
code-leads-by-length = dp[i]: best lead on indices i..i + gap.

## Predict the Winner, and the other titles of the games on a row

name-leetcode-486 = { name-ends }
name-lintcode-394 = Coins in a Line
name-uva-10891 = { name-runs }

## Stone Game

name-leetcode-877 = Stone Game
asks-leetcode-877 = There is an even number of piles, and their total is odd. { asks-first-wins }
fast-leetcode-877 = No table is needed, because { DOES($p1, "win") } every time. With an even number of piles, one end has an even index and the other an odd one. Taking either leaves the opponent two ends of the other kind. So { $p1 } can take all piles at even indices, or all at odd indices. The total is odd, so one of those two sums is larger.
code-leetcode-877 = Take all even or all odd indices.

## Stone Game II

name-leetcode-1140 = Stone Game II
rules-leetcode-1140 = Two players take turns taking piles of stones from the left of a row. A move takes X piles, where X is from 1 to 2M. M starts at 1, and becomes X whenever X is larger. { DOES($p1, "start") }, and the player with more stones wins.
asks-leetcode-1140 = { asks-first-score }
legend-leetcode-1140 = A move is the number of piles taken, which is at most 2M. { note-gain }
move-leetcode-1140 = { $mood ->
        [advice] take
       *[turn] { DOES($who, "take") }
    } { $name } { $n ->
        [one] pile
       *[other] piles
    } ({ $gain })
greedy-leetcode-1140 = A greedy player takes as many piles as it may, although that can raise M for the opponent.
fast-leetcode-1140 = A position is just two numbers: the index i of the first pile left, and M. Let dp[i][m] be the most stones that the current player can get from there. Every stone goes to one of the players, so that is all the stones left, minus the least that the opponent can be held to. There are O(n²) cells with O(n) moves each, so this takes O(n³) time.
code-leetcode-1140 = dp[i][m]: most stones from piles[i:].

## Stone Game III

name-leetcode-1406 = { name-front }
asks-leetcode-1406 = { asks-winner }
fast-leetcode-1406 = The numbers left are always a suffix of the row, so one index describes a position. Each of the n cells tries at most three moves, which takes O(n) time. The sign of dp[0] gives the winner. The judge calls the first player Alice, and the second Bob.
code-leetcode-1406 = dp[i]: best lead from index i onward.

## Stone Game IV

name-leetcode-1510 = Stone Game IV
rules-leetcode-1510 = Two players take turns removing a square number of stones from a pile: 1, 4, 9 and so on. { DOES($p1, "start") }, and whoever takes the last stone wins.
asks-leetcode-1510 = { asks-first-wins }
pattern-leetcode-1510 = The losing piles begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22. That looks regular, but the next one is 34. No two losing piles differ by a square, since the larger would then have a winning move. No simple formula for them is known.
fast-leetcode-1510 = Go through the piles from 0 upwards. A pile that is not yet marked as winning has no move to a losing pile, so it loses. Each pile that is a square above it is then marked as winning. There are at most √n squares, so this takes O(n√n) time. It is quicker in practice, because few piles lose.

## Stone Game VI

name-leetcode-1686 = Stone Game VI
rules-leetcode-1686 = Two players take turns taking any one stone. Each stone has two values, one for each player, and scores its value to whoever takes it: 3:1 is worth 3 to { $p1 } and 1 to { $p2 }. { DOES($p1, "start") }, and the higher total wins.
asks-leetcode-1686 = The problem asks for 1 if { DOES($p1, "win") } with best play, −1 if { DOES($p2, "win") }, and 0 for a tie.
legend-leetcode-1686 = A stone written 3:1 is worth 3 to { $p1 } and 1 to { $p2 }. Equal stones count as one move. { note-gain }
move-leetcode-1686 = { $mood ->
        [advice] take
       *[turn] { DOES($who, "take") }
    } { $name } ({ $gain })
greedy-leetcode-1686 = A greedy player takes the stone that is worth the most to itself (the first of equal ones), and ignores what the stones are worth to the opponent.
fast-leetcode-1686 = The DP table has up to 2ⁿ positions, but sorting is enough. Taking a stone a:b scores one of its values and denies the opponent the other. Compared with leaving it to the opponent, that changes the score difference by a + b, for either player. So both players want the same stones, and take them in order of a + b, from the largest. This takes O(n log n) time.
code-leetcode-1686 = Both take the largest a + b first.

## Stone Game VII

name-leetcode-1690 = { name-remainder }
asks-leetcode-1690 = { asks-difference }
fast-leetcode-1690 = Each row of the DP table depends only on the row below it, so a 1D array is enough. Just before dp[j] is overwritten, it holds the cell below, and dp[j − 1] holds the cell to the left. A running total gives each sum without an inner loop. This takes O(n²) time and O(n) space.

## Stone Game VIII

name-leetcode-1872 = Stone Game VIII
rules-leetcode-1872 = Two players take turns merging the first two or more stones of a row into one stone, whose value is their sum. The player scores that sum. { DOES($p1, "start") }, the game ends when one stone is left, and the higher score wins.
asks-leetcode-1872 = { asks-difference }
legend-leetcode-1872 = A move is the number of stones merged. { note-gain }
move-leetcode-1872 = { $mood ->
        [advice] merge
       *[turn] { DOES($who, "merge") }
    } { $name } stones ({ $gain })
greedy-leetcode-1872 = A greedy player merges the stones with the largest sum (fewer stones if sums are equal), without looking ahead.
fast-leetcode-1872 = Merging keeps the sum, so a move that ends at index i always scores the prefix sum up to i. Let best(i) be the best lead of a player whose move must end at index i or later. Ending at i is worth prefix[i] − best(i + 1), and going further is worth best(i + 1). So one pass from the right finds best(1), in O(n) time.
code-leetcode-1872 = End the move at i, or go further.

## Stone Game IX

name-leetcode-2029 = Stone Game IX
rules-leetcode-2029 = Two players take turns removing any one stone, and { DOES($p1, "start") }. A player loses if the values of all removed stones then add up to a multiple of 3. If the stones run out and nobody has lost that way, { DOES($p2, "win") }. Only remainders modulo 3 matter, so a position shows those.
asks-leetcode-2029 = { asks-first-wins }
legend-leetcode-2029 = Only remainders modulo 3 matter, so the stones left and the sum removed are shown as remainders.
move-leetcode-2029 = { $mood ->
        [advice] remove
       *[turn] { DOES($who, "remove") }
    } a { $name }
pattern-leetcode-2029 = After the first move, there is hardly a choice. If the sum is 1, removing a 2 loses at once, and if it is 2, removing a 1 does. So apart from the 0s, a safe game goes 1, 1, 2, 1, 2 … or 2, 2, 1, 2, 1 … Removing a 0 leaves the sum as it is, and only passes the turn.
fast-leetcode-2029 = Two passes cancel out, so it matters only whether the number of 0s is even. If it is, { DOES($p1, "start") } with the rarer of 1 and 2, and { DOES($p2, "run") } out of that kind first. This needs at least one stone of each kind. If it is odd, one pass swaps the roles, and { DOES($p1, "start") } with the more common kind. That wins only if there are at least three more of it. Counting takes O(n) time.
code-leetcode-2029 = Count the stones by remainder.

## Nim Game

name-leetcode-292 = Nim Game
rules-leetcode-292 = Two players take turns removing 1 to 3 stones from a pile. { DOES($p1, "start") }, and whoever takes the last stone wins.
asks-leetcode-292 = { asks-first-wins }
pattern-leetcode-292 = The losing piles are 0, 4, 8, 12 and so on: the multiples of 4.
fast-leetcode-292 = From a multiple of 4, every move leaves a pile that is not one. From any other pile, taking n mod 4 stones leaves a multiple of 4. So a player who once leaves a multiple of 4 can do so on every turn, down to 0. This takes O(1) time.

## Flip Game II

name-leetcode-294 = Flip Game II
rules-leetcode-294 = Two players take turns turning two adjacent pluses of a string into minuses. { DOES($p1, "start") }, and a player who cannot move loses.
asks-leetcode-294 = { asks-first-wins }
legend-leetcode-294 = A move is the index of the first plus that it flips, counting from 0.
move-leetcode-294 = { $mood ->
        [advice] flip
       *[turn] { DOES($who, "flip") }
    } at index { $name }
pattern-leetcode-294 = Only the lengths of the runs of pluses matter, and a move changes one run. Two equal runs cancel out, since the opponent can copy each move in the other run. Of the single runs of up to 20 pluses, those of length 1, 5, 9 and 15 lose.
fast-leetcode-294 = The runs are independent games, so the Sprague–Grundy theorem applies: a run of n pluses plays like a Nim heap of g[n] stones. A move splits a run in two, which together are worth the XOR of their numbers. g[n] is the smallest number from 0 up that no move reaches. As in Nim, the current player wins if and only if the XOR over all runs is not 0. This takes O(n²) time.
code-leetcode-294 = g[n]: Grundy number of n pluses.

## Guess Number Higher or Lower II

name-leetcode-375 = Guess Number Higher or Lower II
rules-leetcode-375 = { DOES($p1, "need") } to find a number from 1 to n. A wrong guess x costs x, and { DOES($p2, "say") } whether the number is lower or higher. To model the worst case, { DOES($p2, "give") } any answer that fits the earlier ones, so a guess is right only when one number is left. Costs count as a negative score: “a loss by 4” means paying 4.
asks-leetcode-375 = The problem asks for the least money that is always enough.
legend-leetcode-375 = A position shows the numbers that are still possible, and any guess x that awaits its answer. { note-gain }
move-leetcode-375 = { $mood ->
        [advice] guess
       *[turn] { DOES($who, "guess") }
    } { $name }
move-answer = { $mood ->
        [advice] say
       *[turn] { DOES($who, "say") }
    } { $side ->
        [lower] lower
       *[higher] higher
    }
greedy-leetcode-375 = A greedy player makes the cheapest guess, which is the lowest number left.
fast-leetcode-375 = Join each guess with its answer, and count costs as positive. Let dp[i][j] be the least money that is always enough for the numbers i to j. A guess x costs x, plus the more expensive of the two ranges beside it. A single number costs nothing. Binary search is not optimal, because high guesses cost more. There are O(n²) ranges with O(n) guesses each, so this takes O(n³) time.
code-leetcode-375 = dp[i][j]: least money for i..j.

## Can I Win

name-leetcode-464 = Can I Win
rules-leetcode-464 = Two players take turns adding a number from 1 to { $largest } to a shared total, and each number may be used only once. { DOES($p1, "start") }, and whoever brings the total to { $target } or more wins. If the numbers run out before that, nobody wins.
asks-leetcode-464 = { asks-first-wins }
legend-leetcode-464 = A position shows the total, and the numbers that it is made of. A move is the number added.
move-leetcode-464 = { $mood ->
        [advice] add
       *[turn] { DOES($who, "add") }
    } { $name }
pattern-leetcode-464 = The total alone does not decide who wins, because the moves depend on which numbers are left. But the order in which the numbers were used does not matter. So a position is the set of used numbers.
fast-leetcode-464 = Store the set as a bitmask, and memoize on it. With n numbers there are up to n! orders, but only 2ⁿ sets, so this takes O(n·2ⁿ) time. The set determines what is missing from the target, so that argument adds no cache entries. First check that all the numbers together reach the target. If they do not, nobody wins, and the answer is false.
code-leetcode-464 = Bit x of used is set once x is used.

## Divisor Game

name-leetcode-1025 = Divisor Game
rules-leetcode-1025 = Two players take turns subtracting from a number n. A move subtracts a divisor of n that is smaller than n. { DOES($p1, "start") }, and a player who cannot move loses, which happens at n = 1.
asks-leetcode-1025 = { asks-first-wins }
legend-leetcode-1025 = A move is the divisor that is subtracted.
move-leetcode-1025 = { $mood ->
        [advice] subtract
       *[turn] { DOES($who, "subtract") }
    } { $name }
pattern-leetcode-1025 = Odd numbers lose, and even numbers win.
fast-leetcode-1025 = Every divisor of an odd number is odd, so every move from an odd number leaves an even one. From an even number, subtracting 1 leaves an odd one. So the player with the even numbers can keep them, and the opponent ends up at 1. This takes O(1) time.

## Deque

name-atcoder-deque = Deque
asks-atcoder-deque = { asks-difference }
fast-atcoder-deque = { fast-by-length }

## Stones

name-atcoder-stones = Stones
asks-atcoder-stones = In the input, K is the size of the pile, and a holds the N amounts. { asks-winner }
pattern-atcoder-stones = { pattern-amounts }
fast-atcoder-stones = { fast-amounts }

## Removal Game

name-cses-removal = Removal Game
asks-cses-removal = { asks-first-score }
fast-cses-removal = { fast-by-length } The two scores add up to the sum of the row, so the first player scores (sum + lead) / 2. For 5,000 numbers, submit it as PyPy.

## Stick Game

name-cses-stick = Stick Game
asks-cses-stick = The problem calls the stones sticks, and p holds the k amounts. For each pile from 1 to n, it asks for W if the first player wins, and L if not.
pattern-cses-stick = { pattern-amounts }
fast-cses-stick = { fast-amounts }

## Nim Game I

name-cses-nim = Nim Game I
asks-cses-nim = { asks-winner }
fast-cses-nim = A move changes one heap, so from an XOR of 0, every move leads to an XOR that is not 0. If the XOR is some other x, a heap h has the highest bit of x set. Then h xor x is smaller than h, and reducing the heap to that size makes the XOR 0. The game ends at an XOR of 0, so exactly those positions lose. This takes O(n) time.

## Nim Game II

name-cses-nim-2 = Nim Game II
asks-cses-nim-2 = { asks-winner }
fast-cses-nim-2 = Play Nim on the remainders modulo 4. A move can lower a remainder to any smaller one, as in Nim. It may also raise one, but the opponent can undo that: after a move of k stones, take 4 − k from the same heap. So the current player wins if and only if the XOR of the remainders is not 0. This takes O(n) time.

## Stair Game

name-cses-stair = Stair Game
rules-cses-stair = Each stair of a staircase holds some balls. Two players take turns moving one or more balls from one stair to the stair below it. Balls on stair 1 cannot move. { DOES($p1, "start") }, and a player who cannot move loses.
asks-cses-stair = { asks-winner }
legend-cses-stair = Stair 1 is on the left. The move 4:2 moves two balls from stair 4 to stair 3.
move-stair = { $mood ->
        [advice] move
       *[turn] { DOES($who, "move") }
    } { $n } down from stair { $stair }
pattern-cses-stair = Only stairs 2, 4, 6 and so on matter. A position loses if and only if the XOR of their numbers of balls is 0.
fast-cses-stair = The even stairs are the heaps of a game of Nim, and moving balls down from one is taking from a heap. A move from an odd stair adds balls to a heap, but the opponent can move the same balls down again, which restores all heaps. So the XOR rule of Nim decides the game, in O(n) time.
code-cses-stair = Stairs 2, 4, 6 ... are the heaps.

## Errors

argument-missing = `{ $name }` is missing; write the input as in { $example }
argument-name = `{ $name }` is not one of this problem’s inputs, or is given twice; write the input as in { $example }
argument-sign = `{ $word }` is not a plus or a minus; write a string such as "++-++"
argument-one-number = this problem takes one number, `{ $name }`, and here there are { $length }
argument-length = in this problem, the length of `{ $name }` must be from { $least } to { $most }, not { $length }
argument-range = in this problem, `{ $name }` must be from { $least } to { $most }, not { $number }
argument-item-range = in this problem, each number of `{ $name }` must be from { $least } to { $most }, not { $number }
problem-may-tie = this problem needs an even number of piles with an odd total, and here there are { $count } with a total of { $total }; Predict the Winner has the same moves, and takes any row
    .flags = leave out --game
problem-two-lengths = each stone needs two values, but `aliceValues` has { $alice } and `bobValues` has { $bob }; give two lists of the same length
problem-long-run = this problem allows at most { $limit } pluses in a row, not { $length }
problem-count = the input announces { $count } amounts, but lists { $length }; CSES gives the size of the pile first, and AtCoder the number of amounts
problem-amount = the amount { $amount } is listed twice, or is larger than the pile of { $pile }; remove it
problem-several-tests = this input holds { $count } tests, and only one game can be shown; give one test, as in { $example }
    .flags = `gametree solve` answers them all
problem-too-large = this input is too large to show (the limits are { $positions } positions, { $moves } moves, { $length } turns and lists of { $longest }); use a smaller one, such as { $example }
    .flags = `gametree solve` gives just the answer
