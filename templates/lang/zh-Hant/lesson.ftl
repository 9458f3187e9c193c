### The lesson.

## The lesson: its parts

page-contents = 目次
part-answer = 先看答案
part-try = 自己玩玩看
part-greedy-fails = 貪婪法錯在哪裡
part-greedy-right = 貪婪法與最佳策略
part-tree = 賽局樹
part-recursion = 遞迴一直在重算
part-table = 動態規劃表
part-quiz = 自我檢測
excerpt = { $all }對這一節來說太多了。這裡只拿最後 { $n } 個，也就是 { $row }，當成由 { $p1 } 先手的另一局，因此這裡的結果不是整局的結果。

## Part 1

answer-intro = 以下是 { $p1 } 的三種玩法，對手 { $p2 } 一律不會失誤。
answer-cut = 全部有 { $all }，卡片只顯示頭尾兩端，也只重播最前面幾手。卡片上的結果是整局的結果。
answer-same-moves = 遞迴和動態規劃（DP）找的都是最佳策略，所以下法永遠相同，差別只在運算量。
card-greedy = 貪婪法
card-recursive = 遞迴
card-table = 動態規劃
card-greedy-work = 完全不看下一手。
card-recursive-work = 試遍每一種對局：{ $calls }{ $n ->
        [0] {""}
       *[other] ，其中 { $repeats } 次是重算
    }。
card-recursive-computed = 需要 { $calls }（推算，未執行）。
card-table-work = 只要填 { $cells }，就找到相同的下法。
card-step = { $scoring ->
        [victory] { $turn }
       *[points] { $turn }（{ $scores }）
    }
card-rest = 其餘的 { $n } 手。
tile-about = 第 { $turn } 手由 { $who } 拿走
key-taken-by = { $who } 拿走的
key-turn = 在第幾手

## Part 2

try-intro = 現在換你玩一局。你的每一手都會和最佳解比較，下錯了也可以收回。
try-empty = 沒有數字可拿，這一局不必玩。
try-on-paper = 找同學在紙上玩 { $row }，先手、後手各玩一次。每下一手就想想看：我留了什麼給對方？
board-side = 你是
board-first = { $p1 }（先手）
board-second = { $p2 }（後手）
board-opponent = 對手採用
board-optimal = 最佳策略
board-greedy = 貪婪法
board-your-turn = 換你了。
board-undo = 收回一手
board-restart = 重玩

## Part 3

greedy-first-mistake = 這一局的第一次失誤在第 { $turn } 手，當時剩下 { $position }。
greedy-no-mistake = 這一局裡，這樣做對雙方都沒有任何損失。
greedy-running = 「分差」是目前 { $p1 } 的分數減掉 { $p2 } 的分數。

## Part 4

tree-intro = 想確定一手的好壞，就要看過所有可能的發展。每個框（節點）是對局中的某一刻，框下的每條線是一種拿法，最底下的葉節點則是已經結束的對局。
tree-size = 這棵樹共有 { $shown } 個節點。
tree-minimax = { $scoring ->
        [victory] 葉節點的勝負已經確定，從那裡往上推：只要有一種拿法通往自己獲勝的節點，輪到的人就會贏。
       *[points] 葉節點的終局分差已經確定，從那裡往上推：{ $p1 } 希望分差愈大愈好，所以挑下方「終局」最大的；{ $p2 } 則挑最小的。這就是極小化極大（minimax）演算法。
    }
tree-root = 推到根節點的，就是 { $row } 在雙方都採最佳策略時的結果：{ $verdict }。
tree-folded = 這棵樹已收合，只留下最佳路線、貪婪路線，以及旁邊的幾種拿法。點一下收合的節點就能展開。
backup-only = 在 { $position }，{ $who } 只有一種拿法，結果直接往上傳：{ $result }。
backup-forced = 一局的最後一手常常沒得選，這時葉節點的結果直接往上傳。
backup-highest = { $scoring ->
        [victory] 在 { $position }，{ $who } 的各種拿法分別通往：{ $options }。所以 { $result }。
       *[points] 在 { $position }，{ $who } 從 { $options } 之中挑最大的，也就是 { $result }。
    }
backup-lowest = { $scoring ->
        [victory] { backup-highest }
       *[points] 在 { $position }，{ $who } 從 { $options } 之中挑最小的，也就是 { $result }。
    }
backup-folded = 在 { $position } 下方收合的部分照樣往上推，會得到：{ $result }。
figure-sideways = 拖曳或捲動圖片，就能看到其他部分。
figure-zoom-in = 放大
figure-zoom-out = 縮小
figure-fit = 符合寬度
figure-copy-mermaid = 複製 Mermaid
figure-copy-dot = 複製 DOT
figure-save = 儲存 SVG
figure-copied = 已複製。
figure-copy-failed = 瀏覽器不允許複製，請自行複製下方的文字。
figure-source = 圖的原始碼
link-stands-for = { $cell } 是盤面 { $position }，代表整棵樹中的 { $shown } 個節點，有畫出來的都會亮起。
link-tree = 看賽局樹
link-triangle = 看合併後的圖
link-table = 看表格

## Part 5

recursion-intro = { $scoring ->
        [victory] 程式不必真的把樹畫出來，只要問一個問題：輪到的人從這裡是不是必勝？只要有一種拿法能把必敗的盤面留給對方，答案就是肯定的。
       *[points] 程式不必真的把樹畫出來，只要針對剩下的數字（稱為「盤面」）問一個問題：輪到的人從這裡開始，最多還能比對方多拿幾分？我們把它叫做淨勝分。一手的價值，是這一手的得分減掉所留盤面的淨勝分，因為那時換對方拿了。
    }
twins-name = 同一個盤面出現兩次
twins-intro = 有兩條不同的路徑都會走到 { $position }，而且都輪到 { $who }。
twins-path = 路徑
twins-position = 剩下
twins-moral = { $scoring ->
        [victory] 從這裡開始誰會贏，和怎麼走到這裡無關。
       *[points] 不論哪條路徑，{ $who } 的淨勝分都是 { $value }：它只和剩下什麼有關。
    }單純的遞迴不會發現這件事，又把這個盤面重算一次。
twins-none = 在這一局，沒有任何盤面會在輪到同一人時出現兩次。只要有得選，規模大一點的對局就會大量重複。
merged-name = 把重複的合併起來
merged-intro = 每個盤面只畫一次，整棵樹就縮成 { $n } 個還有東西可拿的盤面。{ $scoring ->
        [victory] {""}
       *[points] 合併後的節點可能有好幾條來路，所以標示的是淨勝分，而不是目前的分差。
    }
merged-nothing = 沒有重複，就沒有可以合併的。下圖就是合併後的樣子：每個盤面只出現一次。
calls-name = 把答案記起來
calls-intro = 單純的遞迴在這裡需要 { $plain }。記憶化會在第一次算出某個盤面時把答案存進快取，之後遇到就直接回傳。這樣總共呼叫 { $cached } 次，其中 { $hits } 次由快取直接回答。
calls-no-hits = 單純的遞迴在這裡需要 { $plain }。記憶化會把每個盤面的答案存進快取，之後遇到就直接回傳。這一局沒有重複的盤面，所以快取省不了什麼。
calls-symbols = 呼叫 { $call } 算的就是 { $cell }。
calls-invitation = 逐步看看呼叫的過程，比較有快取和沒有快取的差別。
calls-cache = 使用快取
calls-count = 已呼叫次數
calls-hits = 快取命中次數
calls-stack = 呼叫堆疊（最新的在最下面）：
listing-title = { $method ->
        [recursive] 單純遞迴
        [memo] 記憶化遞迴
        [table] 二維表格
       *[rolling] 滾動陣列
    }
listing-language = 程式語言
listings-appendix = 其他語言的程式碼

## Part 6

table-intro = 快拿最後就是每個盤面各存一個答案，那何不直接把答案填進表格？這就是動態規劃。
table-orders = 每一格只用到更短的區間，而它們都在這一格的下方或左方。所以可以由下往上一列一列填，也可以依區間長度由短到長、沿著對角線填。
table-order = 每一格只用到更短的盤面，而它們都在這一格的下方，所以要由下往上填。
table-invitation = 你可以逐步觀察填表的過程，也可以點任何一格看它的算式。
table-fill = 填表順序
table-by-rows = 由下往上逐列
table-by-diagonals = 沿對角線，由短到長
table-key-current = 目前這一格
table-key-needed = 它用到的格子
table-array = 同樣的步驟改用滾動陣列。每個新值都會覆寫一個再也用不到的舊值：
table-formulas = 每一格的算式
table-one-array = 每一列只用到它下面那一列，所以一維陣列就夠了。dp[j] 被覆寫之前，存的正是下方那一格，dp[j − 1] 存的則是左方那一格。
code-name = 寫成程式

## Part 7

cost-intro = 單純的遞迴、記憶化和填表，答案都一樣。以下是它們處理 { $amount }所需的運算量：每種拿法都要試，空的盤面不算在內。
cost-chart = 運算量隨規模成長的情形（對數刻度）
cost-length = { $scoring ->
        [victory] 石頭數量
       *[points] 數列長度
    }
cost-calls = 單純遞迴的呼叫次數
cost-cells = 表格的格數
cost-this-row = 這一局
linear-name = 還可以更快
linear-method = 這個遊戲有個捷徑，來自 Tomasz Idziaszek 的研究：只要相鄰的三個數字 x、m、y 之中，m 不小於 x 也不小於 y，就把它們合併成一個數字 x − m + y。等到再也沒有這種「山峰」，用貪婪法拿出來的分差就是正確答案。它只要掃過數列一次，但只適用於這個遊戲；填表則能解決許多問題。
linear-here = { $n ->
        [0] 這個數列沒有這樣的峰，雙方直接用貪婪法就
       *[other] 在這個數列上，它合併了 { $n } 次，
    }得到同樣的分差 { $difference }。

## Part 8

quiz-right = 答對了。
quiz-wrong = 不太對。
quiz-answers = 解答
quiz-winner = 雙方都採最佳策略時，{ $row } 是誰贏？
quiz-winner-neither = 都不是，是平手
quiz-winner-why = 雙方都採最佳策略時，{ $verdict }。
quiz-winner-leaf = 樹上的確有 { $who } 獲勝的葉節點，但有獲勝的葉節點不代表會贏：對方會避開它。
quiz-move = 輪到你，剩下 { $position }。最佳的拿法是哪一個？
quiz-move-greedy = 這就是貪婪法的錯：只算這一手拿到什麼，沒算留給對方什麼。
quiz-move-why = { $scoring ->
        [victory] 面對採最佳策略的對手，這樣拿的結果是{ $outcome }。
       *[points] 從這裡算起，這一手的價值是 { $sum }，最佳值則是 { $best }。
    }
quiz-cell-fact = 拿{ $taking } 可得 { $gain } 分，留下的盤面淨勝分是 { $value }。
quiz-cell = { $cell } 是多少？
quiz-cell-added = 把剩下盤面的值加上去就會得到這個數。那是對方的淨勝分，應該減掉。
quiz-cell-worst = 這是最差那一手的價值。輪到的人可以選，所以要取最大值。
quiz-cell-gain = 這只是一手當下的得分，還得減掉留給對方的淨勝分。
quiz-twins = 某條路徑走到 { $position } 時分差是 { $a }，那裡的淨勝分是 { $value }。另一條路徑走到它時分差是 { $b }。在第二條路徑上，它的淨勝分是多少？
quiz-twins-why = 淨勝分只和剩下什麼有關，快取才能重複使用它。
quiz-twins-carried = 你把目前的分差帶進淨勝分了。已經到手的分數，不會改變剩下部分的價值。
quiz-order = 哪一種填表順序行不通？
quiz-order-up = 由下往上逐列填，每列由左到右
quiz-order-up-why = 這個順序沒問題：下方和左方的格子一定已經填好。錯的是從最上面那一列開始。
quiz-order-length = 沿對角線填，區間由短到長
quiz-order-length-why = 這個順序沒問題：每一格只用到更短的區間。錯的是從最上面那一列開始。
quiz-order-down = 由上往下逐列填，每列由左到右
quiz-order-down-why = { $cell } 要用到下一列的 { $below }，但那時它還沒填。

## Common mistakes

trap = 常見迷思：{ $belief }
trap-tie-belief = 把平手當成輸
trap-tie = { $row } 的分差是 { $a }，也就是平手，算 { $p1 } 贏。所以條件要寫成分差 ≥ 0，而不是 > 0。
trap-larger-belief = 以為拿較大的一端一定比較好
trap-larger = 在 { $row }，如果之後雙方都採最佳策略，拿 3 的終局分差是 { $a }，拿右邊的 2 則是 { $b }。拿走 3 會讓 5 露出來。
trap-counter-belief = 以為最佳策略也是對付貪婪法最好的辦法
trap-counter = 最佳策略假設對手最強。在 { $row }，它能確保 { $a }，遇上貪婪法也只得到 { $c }。若事先知道對方用貪婪法，就能冒險得到 { $b }。
trap-parity-belief = 把奇偶技巧當成最佳策略
trap-parity = 數列長度是偶數時，{ $p1 } 可以把奇數位置或偶數位置的數字全拿走，所以絕不會輸。但這不一定贏最多：在 { $row }，奇偶策略得到 { $a }，最佳策略得到 { $b }。
trap-leaf-belief = 「有獲勝的葉節點，所以我會贏」
trap-leaf = { $row } 的樹上有 { $b } 和 { $c } 的葉節點，它的值卻是 { $a }。{ $p2 } 也會做選擇，而且會避開它們。
trap-adding-belief = 把對方的淨勝分加上去，而不是減掉
trap-adding = 把減號寫成加號，算出來的只是整個數列的總和。在 { $row } 會得到 { $a }，而不是 { $b }。
trap-carrying-belief = 把目前的分差帶進遞迴
trap-carrying = 在 { $row } 中，走到盤面 [5, 233] 時分差可能是 { $a }，也可能是 { $b }，淨勝分卻都是 { $c }。要是把分差也當成參數，這兩次呼叫就變成不同的狀態，快取也就派不上用場。
trap-top-down-belief = 從最上面那一列往下填表
trap-top-down = 這樣最上面那一列讀到的格子還是 0。在 { $row } 會算出 { $a }，而不是 { $b }，連輸贏都顛倒了。

## Steppers

idle-replay = {""}
idle-backup = 逐步播放：從葉節點開始，把結果一個一個往上推。
idle-calls = 每一步是一次呼叫的開始或回傳。
idle-table = 每一步填一格。
idle-link = 點一下節點或表格的任一格，其他圖中相同的盤面就會亮起。
