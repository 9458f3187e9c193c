### The lesson.

answer-intro = 以下是 { $p1 } 的兩種玩法，對手 { $p2 } 一律不會失誤。
card-greedy = 貪婪法
card-greedy-work = 完全不看下一手。
card-best = 遞迴或動態規劃（DP）
card-best-work = 兩者找的都是最佳策略。遞迴窮舉所有對局：{ $calls }。動態規劃只要填 { $cells }。
card-key = 方框是 { $p1 } 拿走的，圓框是 { $p2 } 拿走的，小數字表示先後順序。
tile-about = 第 { $turn } 手由 { $who } 拿走

try-intro = 點選一種走法。你的每一步都會得到評價。
try-empty = 沒有可走的步，這局不用下。
try-on-paper = 找同學在紙上玩 { $row }，先手、後手各玩一次。每下一手就想想看：我留了什麼給對方？
board-side = 誰先下
board-first = 你先下
board-second = 你後下
board-reply = 對手：{ $turn }。
board-opponent-mistake = { $scoring ->
        [victory] 這是對手的失誤。
       *[points] 這是對手的失誤，損失 { $cost }。
    }
fold-arithmetic = 具體算一算
fold-matchups = 其他策略之間的對局
fold-mistakes = 更多常見迷思
fold-recursion = 單純遞迴的程式碼
fold-diagonals = 沿對角線填表
fold-array = 空間最佳化（滾動陣列）：O(n) 空間
fold-linear = 還能更快：O(n) 時間
post-code = { $name ->
        [recursion] 單純遞迴的程式碼：
        [cache] 記憶化搜尋的程式碼：
       *[table] 動態規劃的程式碼：
    }
cost-here = 本局
cost-time = 時間
cost-memory = 空間
cost-n = n 是{ $scoring ->
        [victory] 石頭
       *[points] 數
    }的個數。
cost-k = k 是一次最多能拿走的個數。
work-greedy = 貪婪
work-array = 滾動陣列
board-opponent = 對手的策略
board-undo = 收回一手
board-restart = 重玩

greedy-running = 「分差」是目前 { $p1 } 的分數減掉 { $p2 } 的分數。
greedy-any = 貪婪的玩家總是選當下得分最高的走法，得分相同就選排在最前面的，從不考慮這會留給對手什麼。

tree-intro = 想確定一手的好壞，就要看過所有可能的發展。每個框（節點）是對局中的某一刻，框下的每條線是一種拿法，無步可走的節點叫葉節點，代表已經結束的對局。
tree-size = 這棵樹共有 { $shown } 個節點。
tree-minimax = { $basis ->
        [expectation] 從葉節點往上算。{ $p1 } 選下面最大的值，{ $p2 } 選最小的，機會節點則按機率加權平均。這叫作期望極大（expectimax）。
       *[other] { $scoring ->
            [victory] 從葉節點往上推，其中 { note-signs }
            [payoff] 從葉節點往上推。
           *[points] 葉節點的最終分差已定，從它們往上推。
        }在每個節點，{ $p1 } 選下方最大的結果，{ $p2 } 選最小的。這就是極小化極大（minimax）演算法。
    }
tree-root = 推到根節點的，就是 { $row } 在雙方都採最佳策略時的結果：{ $verdict }。
figure-zoom-in = 放大
figure-zoom-out = 縮小
figure-fit = 全圖

recursion-intro = { $scoring ->
        [victory] 程式不必真的把樹畫出來，只要問一個問題：輪到的人從這裡是不是必勝？只要有一種拿法能把必敗的盤面留給對方，答案就是肯定的。
       *[points] 程式不必真的把樹畫出來，只要針對剩下的數字（稱為「盤面」）問一個問題：輪到的人從這裡開始，最多還能比對方多拿幾分？我們把它叫做淨勝分。一手的價值，是這一手的得分減掉所留盤面的淨勝分，因為那時換對方拿了。
    }
symbols-any = 這就是狀態轉移方程式。式中的 dp(p) 是在盤面 p 輪到的一方的淨勝分。走法 m 得 gain(p, m) 分，通往盤面 next(p, m)。遊戲結束時沒有走法，對原本該輪到的一方來說，它的值就是 result(p)。
calls-intro = 單純的遞迴在這裡需要 { $plain }。記憶化搜尋會在第一次算出某個盤面時把答案存進快取，之後遇到就直接回傳。這樣總共呼叫 { $cached } 次，其中 { $hits } 次由快取直接回答。
calls-no-hits = 單純的遞迴在這裡需要 { $plain }。記憶化搜尋會把每個盤面的答案存進快取，之後遇到就直接回傳。這一局沒有重複的盤面，所以快取省不了什麼。
listing-language = 程式語言

table-intro = 快取最後就是每個盤面各存一個答案，那何不直接把答案填進表格？這就是由下而上的動態規劃。
table-orders = 每一格只用到更短的區間，而它們都在這一格的下方或左方。所以由下往上一列一列填。
table-order = 每一格只依賴更短的盤面，所以要從最短的盤面填到最長的。
table-order-list = 每個盤面只依賴它的各種走法通往的盤面，所以先求解那些盤面。
table-diagonals = 只要先填較短的盤面，用什麼順序都行。長度相同的盤面都在同一條對角線上，所以也可以從主對角線一直填到右上角。
table-one-array = 每一列只用到它下面那一列，所以一維陣列就夠了。dp[j] 被覆寫之前，存的正是下方那一格，dp[j − 1] 存的則是左方那一格。

linear-method = 這個遊戲有個捷徑，來自 Tomasz Idziaszek 的研究：只要相鄰的三個數字 x、m、y 之中，m 不小於 x 也不小於 y，就把它們合併成一個數字 x − m + y。等到再也沒有這種「山峰」，用貪婪法拿出來的分差就是正確答案。它只要掃過數列一次，但只適用於這個遊戲；填表則能解決許多問題。

trap = 常見迷思：{ $belief }
trap-tie-belief = 把平手當成輸
trap-tie = { $row } 的分差是 { $a }，也就是平手，算 { $p1 } 贏。所以條件要寫成分差 ≥ 0，而不是 > 0。
trap-larger-belief = 以為拿較大的一端一定比較好
trap-larger = 在 { $row }，如果之後雙方都採最佳策略，拿 3 的終局分差是 { $a }，拿右邊的 2 則是 { $b }。拿走 3 會讓 5 露出來。
trap-counter-belief = 以為最佳策略也是對付貪婪法最好的辦法
trap-counter = 最佳策略假設對手最強。在 { $row }，它能確保 { $a }，遇上貪婪法也只得到 { $c }。若事先知道對方用貪婪法，就能冒險得到 { $b }。
trap-parity-belief = 把奇偶技巧當成最佳策略
trap-parity = 數列長度是偶數時，{ $p1 } 可以把奇數位置或偶數位置的數字全拿走，所以絕不會輸。但這不一定贏最多：在 { $row }，奇偶策略得到 { $a }，最佳策略得到 { $b }。
trap-leaf-belief = 「有獲勝的葉節點，所以我會贏」
trap-leaf = { $row } 的樹上有一個 { $a } 的葉節點，但它的值是 { $b }。{ $p2 } 也有選擇權，會避開那個葉節點。
search-title = { $row }的{ $method ->
        [payoffs] 逆向歸納
        [expectimax] 期望極大
       *[minimax] 極小化極大與 Alpha-beta 剪枝
    }
search-this-tree = 這棵樹
search-alphabeta = 極小化極大要讀每個葉節點，即使它並不影響結果。Alpha-beta 往下搜尋時帶著兩個數：α 是 { $p1 } 已能確保的最大值，β 是 { $p2 } 已能確保的最小值。一旦 α { $cut ->
        [strict] >
       *[ties] ≥
    } β，就有一方在別處至少能得到同樣好的結果，於是剪去這個節點的其餘走法。
search-bounds = 發生剪枝的節點只回傳一個界，標有 ≤ 或 ≥，但根節點的值是精確的。
search-order = 這裡的搜尋依{ $order ->
        [best] 由好到差
        [worst] 由差到好
       *[right] 由右到左
    }的順序走訪每個節點的子節點。
search-read = 這裡只需讀 { $all } 個葉節點中的 { $read } 個。
search-no-cut = 這裡始終沒有走法可剪，所以每個葉節點都要讀。
search-chance = 機會節點上沒有人做選擇，所以它沒有最好的子節點。把每個子節點的值乘以它的機率，再相加。這個和是玩很多局之後的平均結果，可能不等於任何一個葉節點。
tree-payoffs = 從葉節點往上算。在每個節點，走棋的玩家只看各個子節點裡自己的收益，並選最高的。這個節點就得到那個子節點的整個收益組。這個演算法叫作逆向歸納，也叫 max-n。
search-payoffs = 在零和遊戲裡，一方贏多少，另一方就輸多少，所以一個數就能表示結果。每個玩家各有收益時，沒有人求最小值。對一個玩家有利的走法，對其他人可能也有利，也可能有害。極小化極大是它的特例：只有兩個玩家，而且收益之和總是 0。
search-payoffs-ties = 兩種走法可能對走棋的玩家一樣好，對其他人卻不同。這時這個玩家選哪個都行，我們讓他選其中的第一種。
search-payoffs-no-pruning = Alpha-beta 剪枝只適用於零和遊戲。一旦對手已經能讓某個節點對上一層的玩家不利，它就不再讀這個節點的其餘子節點。但如果收益可以是任意的，一個還沒讀的葉節點就可能同時對所有玩家都是最好的，所以每個葉節點都必須讀。
search-chance-unbounded = Alpha-beta 仍然可以在玩家的節點剪枝，但不能在機會節點剪枝：任何一個沒讀的結果都可能大到足以改變平均值。所以每個結果都從 α = −∞、β = +∞ 開始搜尋。如果已知每個葉節點都在某個界限之內，還能剪去更多。
search-chance-bounded = 因此機會節點的平均值也有界限：把沒讀的結果先都當作最低的葉節點算一次，再都當作最高的算一次。一旦這個範圍落在 α 和 β 之外，就剪去其餘的結果。同樣的算式也給出每個結果自己的 α 和 β。這個方法叫作 Star1。
search-unknown = 搜尋只比較數的大小。所以當 { $name } 在兩個相鄰的葉節點值之間變化時，搜尋的每個選擇都不變，不過結果可能就是 { $name } 本身。因此分成幾種情況就能涵蓋所有的值。在「探索」裡可以用滑桿改變它。
search-lookahead = 大多數遊戲太長，搜不到結束。真正的程式搜到深度限制就停下，再用評估函數為那裡的盤面打分數。
greedy-lookahead = 貪婪就是只看一步的搜尋，它{ $scoring ->
        [victory] 把還沒結束的對局算作 0，也就是不分勝負
       *[points] 把目前的得分當成了結果
    }。看得更遠的搜尋還能看到對手的應對。在每一局都看到結束之前，它的值只是估計，標有 ≈。
fold-lookahead = 貪婪就是深度為 1 的搜尋
lesson-watch-ahead = 在「探索」裡改變搜尋深度
trap-adding-belief = 把對方的淨勝分加上去，而不是減掉
trap-adding = 把減號寫成加號，算出來的只是整個數列的總和。在 { $row } 會得到 { $a }，而不是 { $b }。
trap-carrying-belief = 把目前的分差當成記憶化搜尋的參數
trap-carrying = 在 { $row } 中，走到盤面 [5, 233] 時分差可能是 { $a }，也可能是 { $b }，淨勝分卻都是 { $c }。要是把分差也當成參數，這兩次呼叫就變成不同的狀態，快取也就派不上用場。
trap-top-down-belief = 從最上面那一列往下填表
trap-top-down = 這樣最上面那一列讀到的格子還是 0。在 { $row } 會算出 { $a }，而不是 { $b }，連輸贏都顛倒了。
part = { $name ->
        [play] 動手試試
        [compare] 貪婪法與最佳策略
        [mistake] 貪婪法錯在哪裡
        [tree] 賽局樹
        [alphabeta] Alpha-beta 剪枝
        [recursion] 遞迴與記憶化搜尋
        [table] 動態規劃表
        [cost] 複雜度分析
        [payoffs] 每個玩家各有收益
        [chance] 機會節點
        [unknown] 未知的葉節點
        [lookahead] 限制深度的搜尋
        [pattern] 必勝盤面與必敗盤面
        [solution] 高效解法
       *[more] 延伸閱讀
    }
part-no-mistake = 貪婪與最佳的對比
lesson-problem = 本題是{ $problem }。
lesson-practise = 去練習
lesson-reveal = 顯示最佳走法
lesson-reveal-greedy = 顯示貪婪與最佳走法
lesson-hide = 隱藏解答
lesson-read-on = 繼續閱讀
lesson-watch = 在「探索」中觀看
