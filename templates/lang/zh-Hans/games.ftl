### 不在一排数上进行的游戏。

rules-leaves = { $p1 } 和 { $p2 } 轮流沿着树往下走，{ $who } 先走。{ $p1 } 想走到数大的叶节点，{ $p2 } 想走到数小的。
rules-nim = 两名玩家轮流从某一堆中取走一颗或多颗石子。{ $who } 先手，取走最后一颗的人获胜。
rules-misere = 两名玩家轮流从某一堆中取走一颗或多颗石子。{ $who } 先手，取走最后一颗的人落败。
rules-tictactoe = 两名玩家轮流在一格里画 X 或 O，先连成一线的获胜。{ $stage ->
        [over] {""}
       *[on] 现在轮到 { $who }。
    }
note-moves-nim = 走法 1:2 表示从第一堆取两颗。
note-moves-tictactoe = 走法是格子的编号：从左到右、从上到下，依次为 1 到 9。
move-to = { $mood ->
        [advice] 走到
       *[turn] { $who } 走到
    } { $to }
move-leaf = { $mood ->
        [advice] 选叶节点
       *[turn] { $who } 选叶节点
    } { $to }
move-place = { $name }（到 { $to }）
move-nim = { $mood ->
        [advice] 从第
       *[turn] { $who } 从第
    } { $heap } 堆取 { $count } 颗
move-square = { $mood ->
        [advice] 下在第
       *[turn] { $who } 下在第
    } { $name } 格
move-named = { $mood ->
        [advice] 走
       *[turn] { $who } 走
    } { $name }
xor-rule = 尼姆游戏有捷径：当且仅当各堆数量的异或（xor）不为 0 时，当前玩家必胜。
xor-misere = 尼姆游戏有捷径：当且仅当各堆数量的异或（xor）不为 0 时，当前玩家必胜。如果取最后一颗算输，那么在每堆都不超过一颗时，结论相反。
xor-here = 这里是 { $sum }，所以 { $winner }。
xor-here-reversed = 这里每堆都不超过一颗，异或是 { $sum }，所以 { $winner }。
overview-title = { $scoring ->
        [payoff] 极小化极大值为 { $value }
       *[other] 从 { $position } 起双方都走最优：{ $verdict }
    }
overview-turn = { $turn }：{ $position }
overview-searched = { $nodes }，{ $leaves }
overview-line = 最优路线
overview-trace = Alpha-beta 的每一步
overview-trace-cut = 以上是全部 { $all } 步中的前 { $shown } 步。
