### 不在一排數上進行的遊戲。

rules-leaves = { $p1 } 和 { $p2 } 輪流沿著樹往下走，{ $who } 先走。{ $p1 } 想走到數大的葉節點，{ $p2 } 想走到數小的。
rules-nim = 兩名玩家輪流從某一堆中拿走一顆或多顆石頭。{ $who } 先手，拿走最後一顆的人獲勝。
rules-misere = 兩名玩家輪流從某一堆中拿走一顆或多顆石頭。{ $who } 先手，拿走最後一顆的人落敗。
rules-tictactoe = 兩名玩家輪流在一格裡畫 X 或 O，先連成一線的獲勝。{ $stage ->
        [over] {""}
       *[on] 現在輪到 { $who }。
    }
note-moves-nim = 走法 1:2 表示從第一堆拿兩顆。
note-moves-tictactoe = 走法是格子的編號：從左到右、從上到下，依次為 1 到 9。
move-to = { $mood ->
        [advice] 走到
       *[turn] { $who } 走到
    } { $to }
move-leaf = { $mood ->
        [advice] 選葉節點
       *[turn] { $who } 選葉節點
    } { $to }
move-place = { $name }（到 { $to }）
move-nim = { $mood ->
        [advice] 從第
       *[turn] { $who } 從第
    } { $heap } 堆拿 { $count } 顆
move-square = { $mood ->
        [advice] 下在第
       *[turn] { $who } 下在第
    } { $name } 格
move-named = { $mood ->
        [advice] 走
       *[turn] { $who } 走
    } { $name }
xor-rule = 尼姆遊戲有捷徑：若且唯若各堆數量的互斥或（xor）不為 0 時，目前玩家必勝。
xor-misere = 尼姆遊戲有捷徑：若且唯若各堆數量的互斥或（xor）不為 0 時，目前玩家必勝。如果拿最後一顆算輸，那麼在每堆都不超過一顆時，結論相反。
xor-here = 這裡是 { $sum }，所以 { $winner }。
xor-here-reversed = 這裡每堆都不超過一顆，互斥或是 { $sum }，所以 { $winner }。
overview-title = { $scoring ->
        [payoff] 極小化極大值為 { $value }
       *[other] 從 { $position } 起雙方都走最佳：{ $verdict }
    }
overview-turn = { $turn }：{ $position }
overview-searched = { $nodes }，{ $leaves }
overview-line = 最佳路線
overview-trace = Alpha-beta 的每一步
overview-trace-cut = 以上是全部 { $all } 步中的前 { $shown } 步。
