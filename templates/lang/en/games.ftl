### The games that are not played on a row.

rules-leaves = { $p1 } and { $p2 } take turns going down the tree, and { DOES($who, "start") }. { DOES($p1, "want") } to end on a high leaf, and { DOES($p2, "want") } a low one.
rules-nim = Two players take turns removing one or more stones from one heap. { DOES($who, "start") }, and whoever takes the last stone wins.
rules-misere = Two players take turns removing one or more stones from one heap. { DOES($who, "start") }, and whoever takes the last stone loses.
rules-tictactoe = Two players take turns marking a square with X or O, and three in a row win.{ $stage ->
        [over] {""}
       *[on] {" "}Here it is { OWN($who, "turn") }.
    }
note-moves-nim = The move 1:2 takes two stones from the first heap.
note-moves-tictactoe = A move is a square, from 1 to 9 in reading order.
move-to = { $mood ->
        [advice] go
       *[turn] { DOES($who, "go") }
    } to { $to }
move-leaf = { $mood ->
        [advice] pick
       *[turn] { DOES($who, "pick") }
    } the leaf { $to }
move-place = { $name } (to { $to })
move-nim = { $mood ->
        [advice] take
       *[turn] { DOES($who, "take") }
    } { $count } from heap { $heap }
move-square = { $mood ->
        [advice] mark
       *[turn] { DOES($who, "mark") }
    } square { $name }
move-named = { $mood ->
        [advice] play
       *[turn] { DOES($who, "play") }
    } { $name }
xor-rule = Nim has a shortcut: the player to move wins exactly when the xor of the heaps is not 0.
xor-misere = Nim has a shortcut: the player to move wins exactly when the xor of the heaps is not 0. When taking the last stone loses, the rule is reversed once no heap has more than one.
xor-here = Here that is { $sum }, so { $winner }.
xor-here-reversed = Here no heap has more than one, and the xor is { $sum }, so { $winner }.
overview-title = { $scoring ->
        [payoff] The minimax value is { $value }
       *[other] From { $position }, best play ends in { $verdict }
    }
overview-turn = { $turn }: { $position }
overview-searched = { $nodes }, { $leaves }
overview-line = The best line
overview-trace = Alpha-beta, step by step
overview-trace-cut = These are the first { $shown } of { $all } steps.
