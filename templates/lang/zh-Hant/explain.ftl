## The table

table-name = { $row } 的動態規劃表
table-position = 盤面
table-meaning = { $scoring ->
        [victory] win[n] 代表剩下 n 顆石頭時，輪到的人是否必勝。
       *[points] { $ends ->
            [one] dp[i] 代表剩下索引 i 以後（含 i）的數字時，輪到的人最多能比對方多拿幾分。
           *[both] dp[i][j] 代表剩下區間 i 到 j 時，輪到的人最多能比對方多拿幾分。
        }表頭的括號內是該索引上的數字。
    }
table-meaning-any = dp 是從該盤面起，輪到的一方最多能比對方多得的分數。盤面依求解的順序排列。
table-meaning-wins = win 代表輪到的人在該盤面是否必勝。盤面依求解的順序排列。
table-answer = 答案是 { $scoring ->
        [victory] { $cell }
       *[points] { $cell } = { $value }
    }，也就是{ $verdict }。
table-empty = 空數列的表格沒有任何一格。{ $winner }。

## The story

headline-fails = 為什麼貪婪法在 { $row } 會失敗
headline-wins-less = 貪婪法在 { $row } 會贏，但原本可以贏更多
headline-ties = 貪婪法在 { $row } 只能平手
headline-loses-worse = { $p1 } 在 { $row } 註定會輸，用貪婪法還輸更多
headline-right = 貪婪法在 { $row } 剛好是對的
headline-right-loses = 貪婪法在 { $row } 沒有下錯，但 { $p1 } 照樣會輸
headline-no-choice = { $row } 沒有選擇的餘地
headline-both-mislead = 在 { $row } 上，雙方都貪婪會把勝負判錯
headline-both-slip = 在 { $row } 上，雙方都貪婪並不是最佳的下法
summary-empty = 沒有人可以走，所以雙方都是 0 分。
summary-no-choice = 雙方從頭到尾都沒得選，所以貪婪法和最佳策略完全相同。
summary-right = 無論只有 { $p1 } 貪婪，還是雙方都貪婪，每一步恰好也都是最佳的。
summary-alone = 對手採最佳策略時，貪婪的 { $p1 } 剛好沒有失誤（{ $result }）。
summary-equal = 但在第 { $turn } 手，{ $p2 } 有一樣好的走法：那一局選的是{ $best }，而貪婪法會選{ $greedy }。
summary-both = 雙方都貪婪時，{ $who } 會走錯。
equal-moves = 幾種拿法一樣好的時候，最佳策略{ $moves ->
        [count] 會盡量少拿。
        [both] 優先拿左邊，並且盡量少拿。
       *[side] 會拿左邊。
    }
equal-moves-any = 有幾種一樣好的走法時，最佳策略選排在最前面的一種。
summary-picks = 第 { $turn } 手，貪婪法{ $verb }了{ $taking }，因為當下得分最高。
summary-picks-among-equals = 第 { $turn } 手，{ $scoring ->
        [victory] 沒有任何拿法能馬上獲勝，貪婪法就{ $verb }了{ $taking }。
       *[points] 當下得分最高的拿法不只一種，貪婪法{ $verb }了{ $taking }。
    }
summary-uncovers-and-loses = 可是這樣就露出了 { $number }，被 { $who } 拿走。
summary-uncovers = 這樣就露出了 { $number }，{ $who } 接著拿{ $taking }。
summary-leaves = 這樣剩下 { $rest }，{ $who } 接著{ $verb }{ $taking }。
summary-turns = 只因這一步，結果就從{ $before }變成了{ $after }。
summary-both-picks = 第 { $turn } 手，{ $who } { $verb }了{ $taking }。
summary-both-turns = { $scoring ->
        [victory] 只因這一步，{ $who } 就從{ $before }變成了{ $after }。
       *[points] 這一步的代價是 { $cost } 分：{ $who } 從{ $before }變成了{ $after }。
    }
summary-both-mislead = 雙方貪婪的結果是 { $greedy }；雙方最佳的結果是 { $best }。所以讓雙方都貪婪的程式會給出錯誤答案。
summary-both-slip = 雙方貪婪的結果是 { $greedy }；雙方最佳的結果是 { $best }。雖然有失誤，勝負碰巧沒有變。
summary-both-feedback-tie = 雙方貪婪的結果和雙方最佳一樣是平手，但這只是因為失誤互相抵消了。
summary-later = 之後的失誤又損失 { $more } 分，貪婪最終{ $outcome }。
summary-tie-counts = 平手算 { $p1 } 贏。
ending-win = { $scoring ->
        [victory] { $who } 獲勝。
       *[points] { $who } 贏 { $by } 分。
    }
ending-tie = 結果是平手。
ending-tie-counts = 結果是平手，算 { $p1 } 贏。
mistake-played = { $scoring ->
        [victory] { $verb }{ $taking }，剩下 { $rest }，{ $other } 從這裡必勝。
       *[points] { $verb }{ $taking }，得 { $gain } 分，剩下 { $rest }。此後雙方都走最佳，{ $then }。所以{ from-here }這一步的價值是 { $sum }。
    }
mistake-best = { $scoring ->
        [victory] { $verb }{ $taking }，剩下 { $rest }，{ $other } 怎麼拿都會輸。
       *[points] { $verb }{ $taking }，得 { $gain } 分，剩下 { $rest }。此後{ $then }。{ from-here }這一步的價值是 { $sum }。
    }
from-here = { $turn ->
        [1] {""}
       *[other] 從這裡算起，
    }
mistake-rest = { $lead ->
        [more] { $other } 會比 { $who } 多得 { $by } 分
        [less] { $other } 會比 { $who } 少得 { $by } 分
       *[same] 雙方得分相同
    }
mistake-so-far = 這一步之前，分差是 { $running }。{ $player ->
        [1] 加上這一步的價值
       *[2] { $p2 } 得分會讓分差變小，所以要減掉這一步的價值
    }：此後雙方都走最佳，最終分差是 { $after }，而不是 { $before }。
mistake-cost = 兩者差了 { $cost }，這就是失誤的代價。
mistake-elsewhere = 貪婪法不是每次都對。換成 { $row }，貪婪法會{ $greedy }，最佳策略的結果則是{ $best }。
lines-name = 兩條路線逐手比較
lines-turn = 手數
lines-end = 結果
lines-greedy = { $p1 } 貪婪
lines-both-greedy = 雙方貪婪
lines-best = 雙方最佳
lines-mistake = { $turn } ✗
lines-cross = ✗ 代表失誤。
lines-cut = 全部 { $all } 手，這裡列出第 { $from } 至 { $to } 手。
lines-equal = 兩條路線只在幾種拿法一樣好的地方分岔。
matchups-name = 各種策略對戰
matchups-result = 結果
matchups-counter = 「反制」是已知對方用貪婪法時的最佳回應。
matchups-parity = 「奇偶」是把奇數位置或偶數位置的數字全拿走，看哪一組總和比較大。

## Work

work-name = 運算量
work-method = 方法
work-work = 運算量
work-recursive = 單純遞迴
work-memo = 記憶化搜尋
work-table = 動態規劃
work-minimax = 極小化極大
work-expectimax = 期望極大
work-payoffs = 逆向歸納
indifferent = 在 { $position }，可能有幾種走法對 { $who } 一樣好。遇到這種情況，這裡總是選第一種。換一種選法，收益可能變成 { $other }。
work-minimax-cached = 記憶化的極小化極大
work-alphabeta = Alpha-beta 剪枝
work-too-much = 樹太大，沒有計數
work-nodes = { $shown } 個節點
work-leaves = 讀了 { $shown } 個葉節點
work-turns = { $shown } 步
work-calls = { $shown } 次呼叫
work-cells = { $shown } 格
work-fusions = { $shown } 次合併
work-hits = { $calls }，快取命中 { $shown } 次
work-positions = { $calls }，算了 { $shown } 個盤面
solve-result = { $scoring ->
        [victory] { $winner }。
       *[points] { $winner }。比數 { $scores }，分差 { $difference }。
    }
solve-work = 解法 { $solver }：{ $work }。
solve-value = { $winner }。
solve-best = { $basis ->
        [estimate] 搜尋認為 { $who } 最好走：{ $moves }。
       *[other] { $who } 的最佳走法：{ $moves }。
    }
solve-equal = { $basis ->
        [estimate] 搜尋認為 { $who } 怎麼走都一樣。
       *[other] { $who } 怎麼走都一樣。
    }
solve-at-once = 其中 { $moves } 立即獲勝。
solve-judge = { $judge } 的答案：{ $answer }

## Playing in the terminal

play-sides = 你是 { $who }，對手採用{ $opponent }策略。
play-help-ends = 輸入 l 拿左邊，輸入 r 拿右邊。
play-help-runs = 輸入 l 或 r，後面加上數量，例如 l2。
play-help-count = 輸入要拿的數量，例如 1。
play-help-number = 輸入走法從左數的序號，例如 1。
play-moves = 可選走法：{ $moves }
play-help = 其他指令：h 提示，u 收回一手，q 離開。
play-position = { $scoring ->
        [victory] 剩下：{ $position }
       *[points] 剩下：{ $position }   比數：{ $scores }
    }
play-not-a-move = 現在不能這樣拿。
play-hint = 提示：{ $advice }。此後雙方都走最佳，你的最終結果：{ $outcome }。
play-undone = 已收回你的上一手。
play-nothing-to-undo = 沒有可以收回的一手。
play-over = 遊戲結束。{ $scoring ->
        [victory] { $winner }。
        [payoff] { $winner }。
       *[points] { $winner }。比數 { $scores }。
    }
play-stopped = 這一局還沒玩完，就到這裡為止。
play-review = 第 { $turn } 手：{ $said }。{ $grade }
play-flawless = 你完全沒有失誤。

## Any game that is not on a row

move-numbered = { $name }（到 { $to }）
move-named = { $mood ->
        [advice] 走
       *[turn] { $who } 走
    } { $name }
move-noun = 走法「{ $name }」
overview-title = { $tuples ->
        [yes] { payoff }
       *[no] { $basis ->
            [expectation] 期望極大值為 { $value }
            [estimate] 搜尋得到的評估值為 { $value }
           *[other] { $scoring ->
                [payoff] 極小化極大值為 { $value }
               *[other] 從 { $position } 起雙方都走最佳：{ $verdict }
            }
        }
    }
overview-turn = { $turn }：{ $position }
overview-searched = { $nodes }，{ $leaves }
overview-line = { $basis ->
        [estimate] 搜尋預期的路線
       *[other] 最佳路線
    }
overview-trace = { $method ->
        [payoffs] 逆向歸納的每一步
        [expectimax] 期望極大的每一步
       *[other] Alpha-beta 的每一步
    }
overview-trace-cut = 以上是全部 { $all } 步中的前 { $shown } 步。
order-name = 走法的順序
order-read = 讀的葉節點
order-leaves = 從左起讀了哪些
order-count = { $read } / { $all }
unknown-depends = 值取決於 { $name }
unknown-constant = 不論 { $name } 是多少，值都是 { $value }
unknown-case = { $range } 時，值為 { $value }，走 { $best }。Alpha-beta { $n ->
        [0] 沒有剪枝
       *[other] 會剪去第 { $unread } 個葉節點
    }。
unknown-any = { $name } 取任何值
unknown-value = 值
unknown-best = 一種最佳走法
unknown-unread = 被剪去的葉節點
unknown-none = 無
unknown-legend = 葉節點從左起編號。
unknown-here = 葉節點 { $name } 是未知的，這裡取 { $value }。
ahead-sees = 搜尋深度為 { $n } 步。
ahead-hindsight = 用整局遊戲來評判它的選擇：{ $grade }
ahead-moves = 搜尋深度
ahead-value = 值
ahead-choice = 它會
ahead-verdict = 就整局而言
ahead-right = 最佳走法
ahead-wrong = 失誤{ $scoring ->
        [victory] {""}
       *[other] ，損失 { $cost }
    }
play-sides-ahead = 你是 { $who }，對手往後看 { $n } 步。
