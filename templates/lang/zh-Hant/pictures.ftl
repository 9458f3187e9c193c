## Labels in pictures

label-running = 分差
label-lead = 淨勝
label-minimax = 極小化極大值
label-who-takes = { $who } 拿
label-take = 拿 { $what }
label-best = { $has_move ->
        [no] 最佳
       *[yes] 最佳：{ $what }
    }
label-greedy = { $has_move ->
        [no] 貪婪 ✗
       *[yes] 貪婪：{ $what } ✗
    }
label-your-mistake = { $form ->
        [long] 你：{ $what } ✗
        [word] 你 ✗
       *[short] { $what } ✗
    }
label-better = { $form ->
        [long] 更好：{ $what }
        [word] 更好
       *[short] { $what } ✓
    }
label-select = 選擇
label-classic-player = 玩家 { $n }
label-hit = 快取命中
label-side = { $side ->
        [left] 左
       *[right] 右
    }
label-cut = 剪枝：{ $reason }
label-pruned = 已剪枝
label-read = 讀了 { $read }/{ $all } 個葉節點
label-mover-wins = 必勝態
label-mover-loses = 必敗態
label-folded = 收合 { $shown }
label-folded-many = 已收合
label-folded-nodes = 收合 { $shown } 個節點
label-folded-moves = 收合 { $shown } 種走法
caption-moves = 輪到 { $who }
caption-aim = { $player ->
        [1] 越大越好
       *[2] 越小越好
    }
caption-end = 結束
tag-best = { $basis ->
        [estimate] 預期路線
       *[other] 最佳路線
    }
tag-also-best = { $basis ->
        [estimate] 評估值相同
       *[other] 一樣好
    }
tag-greedy = 貪婪路線
tag-both-greedy = 雙方都貪婪
tag-again = 已在上方展開

## Legends

legend-to-move = 輪到 { $who }
legend-chance = 隨機決定
legend-estimate = 評估函數給出的值
caption-depth-limit = 深度限制
caption-chance = 機會
legend-won = { $who } 已獲勝
legend-hit = 直接從快取取得
legend-hit-or-below = 由快取回答，或從未呼叫
legend-pruned = 已剪枝
legend-best = { $basis ->
        [estimate] 搜尋預期的路線
       *[other] 最佳路線
    }
legend-picked = 被選中的走法
legend-greedy-move = 貪婪的走法
legend-current = 目前的節點
legend-current-cell = 目前的格子
legend-read = 它依賴的格子
legend-best-and-greedy = 最佳路線，{ $p1 } 用貪婪法也一樣
legend-also-best = { $basis ->
        [estimate] 它認為同樣好的走法
       *[other] 一樣好的拿法
    }
legend-greedy = { $p1 } 用貪婪法的路線
legend-greedy-differs = { $p1 } 用貪婪法時不同的地方
legend-both-greedy = 雙方都貪婪的路線
legend-both-greedy-differs = 雙方都貪婪時的不同之處
legend-in-words = { $sample ->
        [max] 尖端朝上
        [min] 尖端朝下
        [p1] 方框
        [p2] 圓角框
        [p3] 六邊形
        [p4] 梯形
        [won1] 實心方框
        [won2] 實心圓角框
        [tied] 灰色實心框
        [best] 粗線
        [also] 末端有圓點的線
        [greedy] 虛線
        [chance] 圓形
        [estimate] ≈
       *[unvisited] 虛線框
    }：{ $text }。
note-running = { $labels ->
        [classic] ans
       *[other] 分差
    }：目前 { $p1 } 的分數減掉 { $p2 } 的分數。
note-running-bare = 細體的數：目前 { $p1 } 的分數減掉 { $p2 } 的分數。
note-minimax = 極小化極大值：接下來雙方都採最佳策略時，最後的分差。
note-minimax-bold = 粗體：極小化極大值，也就是接下來雙方都採最佳策略時最後的分差。
note-winning = 必勝態：輪到的人從這個盤面出發一定能獲勝。
note-lead = { $labels ->
        [classic] dp
       *[other] 淨勝
    }：從這裡開始，輪到的人最多能比對方多拿幾分。
note-bare-tree = 粗體：目前 { $p1 } 的分數減掉 { $p2 } 的分數。下方：極小化極大值。
note-bare-dag = i..j：剩下索引 i 到 j 的數字，索引從 0 起算。粗體：從這裡開始，輪到的人最多能比對方多拿幾分。每條線是一種拿法。
note-pile = 每個框寫的是：接下來雙方都採最佳策略時，誰會贏。
note-gain = 小括號內：這一手的得分。
note-blank = 葉節點上的數，是那一局結束時 { $p1 } 的得分減去 { $p2 } 的得分。
note-minimal = 框內：目前 { $p1 } 的得分減去 { $p2 } 的得分。線上：拿走的數。
note-minimal-leaves = 框內：最終分差，即 { $p1 } 的得分減去 { $p2 } 的得分。線上：拿走的數。
note-minimal-lead = { $scoring ->
        [victory] +1 表示目前玩家獲勝，−1 表示落敗。
       *[other] 節點上的數：從那裡起，目前玩家最多能比對手多得多少。
    }
note-signs = +1 表示 { $p1 } 獲勝，{ $draws ->
        [yes] 0 表示平手，
       *[no] {""}
    }−1 表示 { $p2 } 獲勝。
note-payoff = { $basis ->
        [expectation] 節點上的數：從那裡起雙方都走最佳，平均得到的值。
        [estimate] { note-estimates }
       *[other] 節點上的數：從那裡起雙方都走最佳所得到的值。
    }
note-estimates = 節點的值：來自深度限制處的評估函數，搜尋得更深時可能改變。
note-memo = 每個框是一次遞迴呼叫。再次遇到的盤面直接讀取快取。
note-alphabeta = Alpha-beta { $order ->
        [best] 從最好的
        [worst] 從最差的
        [right] 從右邊
       *[left] 從左邊
    }開始嘗試各種走法，一旦 α { $cut ->
        [strict] >
       *[ties] ≥
    } β 就剪去其餘的。
note-reordered = 每個節點的子節點依搜尋的順序畫出。
note-bounds = 每個葉節點都在 { $low } 到 { $high } 之間。
note-tuples = 每個節點顯示從該處起最佳走法的{ $basis ->
        [expectation] 期望收益
       *[other] 收益
    }，依次屬於 { $players }。
note-tuples-bold = 粗體的那個屬於在該節點走棋的玩家。
note-read = 它讀了 { $all } 個葉節點中的 { $read } 個。
note-unsearched = 搜尋太長，沒有計數，所以圖中的界可能比實際回傳的更寬。
note-window = α 和 β 是進入節點時的值。{ $scoring ->
        [points] 沒有名稱的數
       *[other] 節點的值
    }是回傳值；只是上界或下界時，帶有 ≤ 或 ≥。
note-nothing-pruned = 這裡畫出的節點，它一個也沒有剪去。
note-strategy = 輪到 { $who } 時只畫一種走法，對方的回應則全部列出。不論走到哪個結局，{ $scoring ->
        [payoff] 對 { $who } 都不會比「{ $outcome }」更差。
       *[other] { $who } 最差也是{ $outcome }。
    }
note-folded = 已收合：共 { $all } 個節點，畫出其中 { $shown } 個。{ $values ->
        [other] {""}
       *[exact] 所有數值都是精確的。
    }
note-folded-moves = 框內的收合數是沒有畫出的走法數。
note-folded-nodes = 「收合」後面的數，是該節點下方沒有畫出的節點數。
picture-name = { $row } 的{ $view ->
        [dag] 盤面圖
        [memo] 記憶化搜尋樹
        [alphabeta] 剪枝搜尋樹
        [strategy] 策略樹
       *[tree] 賽局樹
    }
picture-size = 共有 { $nodes } 個節點、{ $edges } 條邊。
picture-result = { $basis ->
        [estimate] 搜尋得到的{ $verdict }。
       *[other] 雙方都採最佳策略時，{ $verdict }。
    }
picture-line = { $basis ->
        [estimate] 它預期的路線的開頭是：{ $moves }。
       *[other] 最佳路線的開頭是：{ $moves }。
    }
