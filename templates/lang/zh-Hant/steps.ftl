### 每種方法每一步的說明。

step-start = { $method ->
        [greedy] 雙方都只拿眼前得分最多的，從不往後看。
        [alphabeta] Alpha-beta 是會略過無關走法的極小化極大。α 是 { $p1 } 目前能確保的結果，β 是 { $p2 } 能確保的。
        [cache] 遞迴求出每個盤面的淨勝分，即目前玩家從那裡起最好能得到多少。快取記下每個答案。
        [table] 表格先填較短的盤面，再由它們算出每個盤面的淨勝分。
       *[minimax] 極小化極大嘗試每一局，再把結果往上傳：{ $p1 } 選最大的，{ $p2 } 選最小的。
    }
step-move = { $turn }。
step-enter = 進入 { $position }，輪到 { $who }。
step-enter-window = 進入 { $position }，輪到 { $who }，此時 α = { $alpha }，β = { $beta }。
step-read = 讀到葉節點 { $value }。
step-leaf = 這一局以 { $value } 結束。
step-only = { $position } 只有一種走法，{ $value } 原樣往上傳。
step-returns = { $position } 回傳 { $value }。
step-pick = 在 { $position }，{ $who } 從 { $values } 中選{ $player ->
        [1] 最大
       *[2] 最小
    }的，即 { $value }。
step-bound = 它的真實值可能{ $bound ->
        [1] 更小
       *[2] 更大
    }。
step-narrows = 於是 { $at } 的 { $name } = { $value }。
step-cut = 在 { $position } 剪枝，因為 { $reason }：{ $other } 在別處至少能得到同樣好的結果。略過其餘 { $n } 種走法。
step-call = 對 { $position } 呼叫，它還不在快取中。
step-base = { $position } 不需要再呼叫。存下它的淨勝分：{ $value }。
step-hit = { $position } 已在快取中：{ $value }。
step-store = 回到 { $position }，最佳的走法對目前玩家值 { $value }。存入快取。
step-store-working = 回到 { $position }：{ $working }。存入快取。
step-cell = 盤面 { $position }：{ $formula }
step-take = { $turn }。{ $grade }
step-end = 雙方都貪婪的結果是 { $greedy }。雙方都走最佳的結果是 { $best }。
step-pick-unlisted = 在 { $position }，{ $who } 選{ $player ->
        [1] 最大
       *[2] 最小
    }的結果，即 { $value }。
step-skipped = 略過 { $shown } 個
stage-more = 還有
    { $shown }
stage-trail = 上方 { $shown } 步：{ $moves }
stage-hit = 命中
stage-at = 在 { $position }：
stage-cost = { $scoring ->
        [victory] 失誤
       *[points] 損失 { $cost }
    }
stage-best-play = 最佳結果：{ $value }
overview-state = { $state ->
        [done] 已完成
        [at-work] { $method ->
            [greedy] 已走
           *[other] 進行中
        }
        [saved] { $method ->
            [greedy] 未選
            [cache] 快取回答
           *[alphabeta] 已略過
        }
       *[to-come] 未開始
    }
