### 每種方法每一步的說明。

step-start = { $method ->
        [greedy] 雙方都只拿眼前得分最多的，從不往後看。
        [alphabeta] Alpha-beta 是會剪去無關走法的極小化極大。α 是 { $p1 } 目前能確保的結果，β 是 { $p2 } 能確保的。
        [cache] 遞迴求出{ step-quantity }。記憶化搜尋把每個答案存入快取。
        [table] 表格記錄{ step-quantity }。每一格都在它依賴的格子之後填。
        [diagonals] 表格記錄{ step-quantity }。每條對角線上的盤面長度相同，先填最短的。
        [array] 表格逐列填寫時只用到緊鄰的下方各格，所以一個一維陣列就夠了。每個位置存的是它正上方最新填好的那一格。
        [payoffs] 逆向歸納把收益組往上傳：每個玩家都選自己收益最高的子節點。
        [expectimax] 期望極大把值往上傳：{ $p1 } 選最大的，{ $p2 } 選最小的，機會節點算加權平均。
       *[minimax] 極小化極大嘗試每一局，再把結果往上傳：{ $p1 } 選最大的，{ $p2 } 選最小的。
    }
step-quantity = { $scoring ->
        [victory] 每個盤面下目前玩家的勝負
       *[points] 每個盤面的淨勝分，即目前玩家從那裡起最好能得到多少
    }
step-move = { $turn }。
step-enter = 進入 { $position }，輪到 { $who }。
step-enter-window = 進入 { $position }，輪到 { $who }，此時 α = { $alpha }，β = { $beta }。
step-read = 讀到葉節點 { $value }。
step-read-named = 讀到葉節點 { $position }，它是 { $value }。
step-depth-limit = { $position } 到達深度限制，評估函數給出 { $value }。
step-enter-chance = 進入 { $position }，這裡由隨機決定。
step-enter-chance-window = 進入 { $position }，此處由隨機決定，此時 α = { $alpha }，β = { $beta }。
step-window-reopens = 上面的平均值需要它的準確值。
step-beyond = { $player ->
        [1] 高於
       *[2] 低於
    }
step-at-best = { $player ->
        [1] 至多
       *[2] 至少
    }
step-as-no-leaf = { $unread ->
        [yes] （沒有葉節點{ step-beyond } { $bound }）
       *[no] {""}
    }
step-outcome-bound = 這樣 { $position } { step-at-best }是 { $sum }{ step-as-no-leaf }。
step-start-bounds = 在機會節點之下，它們標出一個結果從哪裡起不再有影響。
step-prune = 剪去{ $which ->
        [all] 它的所有子節點
       *[rest] 其餘 { $n } 種走法
    }。
step-average-bound = 沒有葉節點{ step-beyond } { $bound }，所以 { $position } { step-at-best }是 { $sum }。
step-limit-origin = { $name } 來自 { $position }：只有 { $outcome } { step-beyond } { $limit }，{ $position } 才可能{ step-beyond } { $target }，因為 { $sum }{ step-as-no-leaf }。
step-cut-at-bound = 在 { $position } 剪枝，因為 { $reason }，而沒有更{ $player ->
        [1] 低
       *[2] 高
    }的葉節點。{ step-prune }
step-average = 在 { $position }，各個結果按機率加權：{ $sum } = { $value }。{ $bound ->
        [0] {""}
       *[other] 最後一個結果只回傳了一個界，所以 { $position } 也是。
    }
step-average-unlisted = 在 { $position }，各個結果按機率加權，得到 { $value }。
step-leaf = 這一局以 { $value } 結束。
step-only = { $position } 只有一種走法，{ $value } 原樣往上傳。
step-returns = { $position } 回傳 { $value }。
step-pick = { $tuples ->
        [yes] 在 { $position }，{ $who } 從自己的收益 { $values } 中選最高的，所以 { $position } 得到 { $value }。
       *[no] 在 { $position }，{ $who } 從 { $values } 中選{ $player ->
            [1] 最大
           *[2] 最小
        }的，即 { $value }。
    }
step-bound = { $basis ->
        [estimate] 這只是一個界。
       *[other] 它的真實值可能{ $bound ->
            [1] 更小
           *[2] 更大
        }。
    }
step-narrows = 於是 { $at } 的 { $name } = { $value }。
step-cut = 在 { $position } 剪枝，因為 { $reason }：{ $other } 在別處至少能得到同樣好的結果。{ step-prune }
step-call = 對 { $position } 呼叫，它還不在快取中。
step-base = { $position } 不需要再呼叫。存下{ $scoring ->
        [victory] 目前玩家的勝負
       *[points] 它的淨勝分
    }：{ $value }。
step-hit = { $position } 已在快取中：{ $value }。
step-store = 回到 { $position }，最佳的走法對目前玩家值 { $value }。存入快取。
step-store-working = 回到 { $position }：{ $working }。存入快取。
step-cell = 盤面 { $position }：{ $formula }
step-array = 盤面 { $position }，{ $cell } 覆蓋它下方的那一格：{ $formula }
step-array-base = 盤面 { $position }，{ $cell } 存入一個空位：{ $formula }
step-last-cell = 最後一格就是答案。
step-take = { $turn }。{ $grade }
step-end = 雙方都貪婪的結果是 { $greedy }。雙方都採最佳策略的結果是 { $best }。
step-end-legend = { $lines ->
        [same] 兩者都沿著粗線走。
       *[apart] 粗線是最佳路線，虛線是貪婪偏離它之後的路線。
    }
step-pick-unlisted = { $tuples ->
        [yes] 在 { $position }，對 { $who } 最好的子節點是 { $value }。
       *[no] 在 { $position }，{ $who } 選{ $player ->
            [1] 最大
           *[2] 最小
        }的結果，即 { $value }。
    }
step-indifferent = 有幾種走法對 { $who } 一樣好，所以選第一種。
step-pruned = 剪去 { $shown } 個
step-stored = 已存 { $shown } 個
stage-more = 還有
    { $shown }
stage-trail = 上方 { $shown } 步：{ $moves }
stage-hit = 命中
stage-holds = 存的是
stage-at = 在 { $position }：
stage-cost = { $scoring ->
        [victory] 失誤
       *[points] 損失 { $cost }
    }
stage-best-play = 最佳結果：{ $value }
stage-greedy-play = 貪婪結果：{ $value }
overview-state = { $state ->
        [done] 已完成
        [current] { $method ->
            [greedy] 已走
           *[other] 進行中
        }
        [saved] { $method ->
            [greedy] 未選
            [cache] 快取回答
           *[alphabeta] 已剪枝
        }
       *[to-come] 未開始
    }

## Comments in listings. They hold no player's name, since that could end a comment.

code-turn = P1 走時 turn 為 1，P2 走時為 -1。
code-players = P1 為 1，P2 為 -1
code-greedy-wrong = 錯誤解法：在 [1, 5, 233, 7] 上會出錯。
code-greedy-any = 常常出錯：它從不往後看。
code-both-ends = 先試左端，再試右端。
code-lead = 剩下 nums[i] 到 nums[j] 時的淨勝分。
code-lead-v = 剩下 v[i] 到 v[j] 時的淨勝分。
code-cell = dp[i][j]：剩下 i 到 j 時的淨勝分。
code-array = 表的第 i 列覆蓋第 i + 1 列。
code-best-lead = 目前玩家最好能得到多少。
code-order = 走一步後剩下的盤面已經先算好了。
code-wins = 目前玩家是否必勝。
code-last-stone = 拿走最後一顆石子就贏。

## How to read a step’s picture

step-note-mistake = ✗ 是第一次失誤{ $scoring ->
        [victory] 。
       *[points] ，損失 { $cost }。
    }
step-note-bold = { $tuples ->
        [yes] 粗體：在該節點走棋的玩家的收益。
       *[no] 粗體：{ $method ->
            [alphabeta] 節點回傳的數；只是一個界時標有 ≤ 或 ≥。
            [cache] { $scoring ->
                [victory] 目前玩家的勝負。
               *[points] 淨勝分。
            }
           *[minimax] { $scoring ->
                [points] 極小化極大值，即雙方都採最佳策略時最後的分差。
               *[payoff] { $basis ->
                    [expectation] 從那裡起雙方都走最佳，平均得到的值。
                   *[other] 從那裡起雙方都採最佳策略的結果。
                }
            }
        }
    }
step-note-window = α 和 β 是剛進入該節點時的值。
step-note-taken = 線上的數：這一步拿走的。
step-note-following = 圖中只畫出往下的一條路，以及沿途的其他走法。
step-note-two-lines = 圖中只畫出樹的一部分。
