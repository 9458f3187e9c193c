### Traditional Chinese with Taiwan's terms, written by a model and not reviewed by a human
### translator. en.ftl sets out the messages and their arguments.

## Small phrases

stones = { $n } 顆石頭
list-comma = 、
taking-one = { $side ->
        [left] 左邊的
        [right] 右邊的
       *[only] 數字
    } { $what }
taking-run = { $side ->
        [left] 左邊的
        [right] 右邊的
       *[only] 這一段
    } { $what }
take = 拿{ $taking }
turn = { $who } 拿{ $side ->
        [left] 左邊
        [right] 右邊
       *[only] {""}
    } { $what }
cell-win = 必勝
cell-lose = 必敗
outcome-win = { $scoring ->
        [victory] 獲勝
       *[points] 贏 { $by } 分
    }
outcome-loss = { $scoring ->
        [victory] 落敗
       *[points] 輸 { $by } 分
    }
outcome-tie = 平手
verdict-payoff = { $basis ->
        [expectation] 期望值為 { $value }
        [estimate] 估計值為 { $value }
       *[other] 值為 { $value }
    }
payoff = { $basis ->
        [expectation] 期望值為 { $value }
        [estimate] 估計值為 { $value }
       *[other] 值為 { $value }
    }
verdict = { $p1 } { $outcome }
verdict-tie-counts = { tie-counts }
wins = { $who } 獲勝
tie = 平手
tie-counts = 平手，算 { $p1 } 贏
result-win = { $scoring ->
        [victory] { $p1 } 獲勝
       *[points] { $p1 } 以 { $scores } 獲勝
    }
result-loss = { $scoring ->
        [victory] { $p1 } 落敗
       *[points] { $p1 } 以 { $scores } 落敗
    }
result-tie = { $scores } 平手
result-tie-counts = { $scores } 平手，算 { $p1 } 贏
strategy = { $name ->
        [greedy] 貪婪
        [parity] 奇偶
        [counter] 反制
       *[optimal] 最佳
    }
grade-best = { $basis ->
        [estimate] 這正是搜尋的選擇。
       *[other] 這是最佳的一手。
    }
grade-among-best = { $basis ->
        [estimate] 搜尋認為沒有更好的走法。
       *[other] 這是最佳的走法之一。
    }
grade-equal = { $basis ->
        [estimate] 搜尋認為怎麼走都一樣。
       *[other] 怎麼拿都一樣。
    }
grade-only = 只有這一種拿法。
grade-mistake = { $basis ->
        [expectation] 失誤，平均損失 { $cost }。更好的是：{ $advice }。
        [estimate] 搜尋認為它差 { $cost }，並會選擇：{ $advice }。
       *[other] { $scoring ->
            [victory] { $had ->
                [draw] 失誤，丟掉了本可平手的盤面。
               *[win] 失誤，丟掉了必勝的盤面。
            }
           *[points] 失誤，損失 { $cost }。
        }更好的是{ $advice }。
    }
advice-take = 拿{ $taking }

## Labels in pictures

label-running = 分差
label-to-go = 淨勝
label-final = 終局
label-who-takes = { $who } 拿
label-take = 拿 { $what }
label-select = 選擇
label-classic-player = 玩家 { $n }
label-hit = 快取命中
label-side = { $side ->
        [left] 左
       *[right] 右
    }
label-cut = 剪枝：{ $reason }
label-skipped = 已剪枝
label-read = 讀了 { $read }/{ $all } 個葉節點
label-mover-wins = 先拿者勝
label-mover-loses = 先拿者敗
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
        [estimate] 估計同樣好
       *[other] 一樣好
    }
tag-greedy = 貪婪路線
tag-again = 已在上方展開

## Legends

legend-to-move = 輪到 { $who }
legend-chance = 隨機決定
legend-estimate = 視界上的估計值
caption-horizon = 視界
caption-chance = 機會
legend-won = { $who } 已獲勝
legend-hit = 直接從快取取得
legend-hit-or-below = 由快取回答，或從未呼叫
legend-skipped = 未曾走訪
legend-best = { $basis ->
        [estimate] 搜尋預期的路線
       *[other] 最佳路線
    }
legend-picked = 被選中的走法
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
note-final = 終局：接下來雙方都採最佳策略時，最後的分差。
note-to-go = { $labels ->
        [classic] dp
       *[other] 淨勝
    }：從這裡開始，輪到的人最多能比對方多拿幾分。
note-bare-tree = 粗體：目前 { $p1 } 的分數減掉 { $p2 } 的分數。下方：雙方都採最佳策略時的終局分差。
note-bare-dag = i..j：剩下索引 i 到 j 的數字，索引從 0 起算。粗體：從這裡開始，輪到的人最多能比對方多拿幾分。每條線是一種拿法。
note-pile = 每個框寫的是：接下來雙方都採最佳策略時，誰會贏。
note-gain = 小括號內：這一手的得分。
note-blank = 葉節點上的數，是那一局結束時 { $p1 } 的得分減去 { $p2 } 的得分。
note-minimal = 框內：目前 { $p1 } 的得分減去 { $p2 } 的得分。線上：拿走的數。
note-minimal-leaves = 框內：最終分差，即 { $p1 } 的得分減去 { $p2 } 的得分。線上：拿走的數。
note-minimal-to-go = { $scoring ->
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
note-estimates = 粗體：從視界往上傳來的值。它依據的是估計，不是結果。
note-memo = 每個框是一次遞迴呼叫。再次遇到的盤面直接讀取快取。
note-alphabeta = Alpha-beta { $order ->
        [best] 從最好的
        [worst] 從最差的
        [right] 從右邊
       *[left] 從左邊
    }開始嘗試各種走法，一旦 α { $cut ->
        [strict] >
       *[ties] ≥
    } β 就略過其餘的。
note-read = 它讀了 { $all } 個葉節點中的 { $read } 個。
note-unsearched = 搜尋太長，沒有計數，所以圖中的界可能比實際回傳的更寬。
note-window = α 和 β 是進入節點時的值。{ $scoring ->
        [points] 沒有名稱的數
       *[other] 節點的值
    }是回傳值；只是上界或下界時，帶有 ≤ 或 ≥。
note-nothing-skipped = 這裡畫出的節點，它一個也沒有略過。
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
        [memo] 記憶化呼叫樹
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

## The table

table-name = { $row } 的動態規劃表
table-meaning = { $scoring ->
        [victory] win[n] 代表剩下 n 顆石頭時，輪到的人是否必勝。
       *[points] { $ends ->
            [one] dp[i] 代表剩下索引 i 以後（含 i）的數字時，輪到的人最多能比對方多拿幾分。
           *[both] dp[i][j] 代表剩下區間 i 到 j 時，輪到的人最多能比對方多拿幾分。
        }表頭的括號內是該索引上的數字。
    }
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
summary-empty = 數列是空的，誰都不必拿，雙方都是 0 分。
summary-no-choice = 雙方從頭到尾都沒得選，所以貪婪法和最佳策略完全相同。
summary-right = 無論只有 { $p1 } 貪婪，還是雙方都貪婪，每一步恰好也都是最佳的。
summary-both = 雙方都貪婪時，{ $who } 會走錯。
equal-moves = 幾種拿法一樣好的時候，最佳策略{ $moves ->
        [count] 會盡量少拿。
        [both] 優先拿左邊，並且盡量少拿。
       *[side] 會拿左邊。
    }
summary-picks = 第 { $turn } 手，貪婪法拿了{ $taking }，因為當下得分最高。
summary-picks-among-equals = 第 { $turn } 手，{ $scoring ->
        [victory] 沒有任何拿法能馬上獲勝，貪婪法就拿了{ $taking }。
       *[points] 當下得分最高的拿法不只一種，貪婪法拿了{ $taking }。
    }
summary-uncovers-and-loses = 可是這樣就露出了 { $number }，被 { $who } 拿走。
summary-uncovers = 這樣就露出了 { $number }，{ $who } 接著拿{ $taking }。
summary-leaves = 這樣剩下 { $rest }，{ $who } 接著拿{ $taking }。
summary-turns = 只因這一步，結果就從{ $before }變成了{ $after }。
summary-both-picks = 第 { $turn } 手，{ $who } 拿了{ $taking }。
summary-both-turns = { $scoring ->
        [victory] 只因這一步，{ $who } 就從{ $before }變成了{ $after }。
       *[points] 這一步的代價是 { $cost } 分：{ $who } 從{ $before }變成了{ $after }。
    }
summary-both-mislead = 雙方貪婪的結果是 { $greedy }；雙方最佳的結果是 { $best }。所以讓雙方都貪婪的程式會給出錯誤答案。
summary-both-slip = 雙方貪婪的結果是 { $greedy }；雙方最佳的結果是 { $best }。雖然有失誤，勝負碰巧沒有變。
summary-both-slip-tie = 雙方貪婪的結果和雙方最佳一樣是平手，但這只是因為失誤互相抵消了。
summary-later = 之後的失誤又損失 { $more } 分，貪婪最終{ $outcome }。
summary-tie-counts = 平手算 { $p1 } 贏。
ending-win = { $scoring ->
        [victory] { $who } 獲勝。
       *[points] { $who } 贏 { $by } 分。
    }
ending-tie = 結果是平手。
ending-tie-counts = 結果是平手，算 { $p1 } 贏。
mistake-played = { $scoring ->
        [victory] 拿{ $taking }，剩下 { $rest }，{ $other } 從這裡必勝。
       *[points] 拿{ $taking }，得 { $gain } 分，剩下 { $rest }。此後雙方都走最佳，{ $then }。所以{ from-here }這一步的價值是 { $sum }。
    }
mistake-best = { $scoring ->
        [victory] 拿{ $taking }，剩下 { $rest }，{ $other } 怎麼拿都會輸。
       *[points] 拿{ $taking }，得 { $gain } 分，剩下 { $rest }。此後{ $then }。{ from-here }這一步的價值是 { $sum }。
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
mistake-so-far = 此前 { $who } 的得分減去對手的得分是 { $lead }。加上它，最終是 { $after }，而不是 { $before }。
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
work-memo = 記憶化遞迴
work-table = 填表
work-minimax = 極小化極大
work-expectimax = 期望極大
work-minimax-cached = 帶快取的極小化極大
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
solve-judge = { $judge } 的答案：{ $answer }

## Playing in the terminal

play-sides = 你是 { $who }，對手採用{ $opponent }策略。
play-help-ends = 輸入 l 拿左邊，輸入 r 拿右邊。
play-help-runs = 輸入 l 或 r，後面加上數量，例如 l2。
play-help-count = 輸入要拿的數量，例如 1。
play-help-place = 輸入走法從左數的序號，例如 1。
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

move-place = { $name }（到 { $to }）
move-named = { $mood ->
        [advice] 走
       *[turn] { $who } 走
    } { $name }
overview-title = { $basis ->
        [expectation] 期望極大值為 { $value }
        [estimate] 搜尋得到的估計值為 { $value }
       *[other] { $scoring ->
            [payoff] 極小化極大值為 { $value }
           *[other] 從 { $position } 起雙方都走最佳：{ $verdict }
        }
    }
overview-turn = { $turn }：{ $position }
overview-searched = { $nodes }，{ $leaves }
overview-line = { $basis ->
        [estimate] 搜尋預期的路線
       *[other] 最佳路線
    }
overview-trace = { $method ->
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
        [0] 會讀所有葉節點
       *[other] 不會讀第 { $unread } 個葉節點
    }。
unknown-any = { $name } 取任何值
unknown-value = 值
unknown-best = 一種最佳走法
unknown-unread = 不會讀的葉節點
unknown-none = 無
unknown-key = 葉節點從左起編號。
unknown-here = 葉節點 { $name } 是未知的，這裡取 { $value }。
ahead-sees = 搜尋往後看 { $n } 步。
ahead-hindsight = 用整局遊戲來評判它的選擇：{ $grade }
ahead-moves = 看幾步
ahead-value = 值
ahead-choice = 它會
ahead-verdict = 就整局而言
ahead-right = 最佳走法
ahead-wrong = 失誤{ $scoring ->
        [victory] {""}
       *[other] ，損失 { $cost }
    }
play-sides-ahead = 你是 { $who }，對手往後看 { $n } 步。
