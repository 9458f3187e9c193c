### The problems of online judges, with a section for each. A message’s ID ends in the problem’s name.
### `rules` and `asks` state the problem, `pattern` describes its winning positions, and `fast` explains its listing.

## For any problem

prompt-problem = 輸入，例如 { $example }
example-published = 題目中的範例
example-greedy-fails = 貪婪法會出錯
example-first-wins = 先手能贏
winning-title = { $problem }：從 { $position } 開始，誰會贏？
winning-intro = 輪到的人能保證獲勝的盤面叫必勝盤面，對手能保證獲勝的叫必敗盤面。所以，在還有走法的盤面裡，只要有一手能走到必敗盤面，它就是必勝的；每一手都走到必勝盤面，它就是必敗的。從遊戲結束時往回推。
winning-result = 對輪到的人
winning-move = 一種致勝走法
winning-kind = { $name ->
        [win] 必勝
        [loss] 必敗
       *[draw] 和局
    }
winning-over = 遊戲已結束
winning-leaves = { $advice }，留下 { $position }
winning-some = 共有 { $all } 個盤面，這裡是最接近結束的 { $shown } 個。
solution-answer = 對於這個輸入，答案是「{ $answer }」。
asks-first-wins = 題目問：雙方都走最佳時，{ $p1 } 是否獲勝。
asks-winner = 題目問：雙方都走最佳時，誰獲勝。
asks-difference = 題目問：雙方都走最佳時，{ $p1 } 的分數減去 { $p2 } 的分數是多少。
asks-first-score = 題目問：雙方都走最佳時，{ $p1 } 的分數是多少。
rules-amounts = 兩位玩家輪流從一堆石頭中拿石頭，每次拿的數量必須是下列之一：{ $amounts }。由 { $p1 } 先手，無法再拿的人輸。
legend-pile = n 是剩下的石頭數，走法是拿走的數量。
pattern-amounts = 必敗的堆加上一個允許的數量，就是必勝的堆；其餘的堆都必敗。一堆是否必勝，只看比它小的固定幾堆，所以這個規律遲早會循環。
fast-amounts = 從 0 開始由小到大看每一堆。還沒被標為必勝的堆，沒有一手能走到必敗的堆，所以它必敗。於是，一手就能走到它的每一堆都標為必勝。有 n 顆石頭、k 種數量時，時間是 O(n·k)。
code-mark-wins = 能走到必敗的堆就必勝。
fast-by-length = 一個區間的淨勝分，只用到比它短一個數字的兩個區間。所以只保留一個串列，存放目前長度的每個區間的淨勝分，再把區間加長 n − 1 次。時間是 O(n²)，空間是 O(n)。
code-leads-by-length = dp[i]：索引 i..i + gap 的淨勝分。

## Predict the Winner, and the other titles of the games on a row

name-leetcode-486 = { name-ends }
name-lintcode-394 = 硬幣排成線
name-uva-10891 = { name-runs }

## Stone Game

name-leetcode-877 = 石子遊戲
asks-leetcode-877 = 堆數是偶數，石頭總數是奇數。{ asks-first-wins }
fast-leetcode-877 = 不需要表格，因為 { $p1 } 一定能贏。堆數是偶數時，兩端的索引一奇一偶。拿走其中一端後，留給對手的兩端都是另一種。所以 { $p1 } 可以拿走所有偶數索引的堆，也可以拿走所有奇數索引的堆。總數是奇數，這兩個和必有一個比較大。
code-leetcode-877 = 拿走所有偶數索引或所有奇數索引。

## Stone Game II

name-leetcode-1140 = 石子遊戲 II
rules-leetcode-1140 = 兩位玩家輪流從一排石頭堆的左端拿走若干堆。每次拿 X 堆，X 從 1 到 2M。M 起初是 1，X 比 M 大時，M 就變成 X。由 { $p1 } 先手，石頭多的人贏。
asks-leetcode-1140 = { asks-first-score }
legend-leetcode-1140 = 走法是拿走的堆數，最多 2M 堆。{ note-gain }
move-leetcode-1140 = { $mood ->
        [advice] 拿
       *[turn] { $who } 拿
    } { $name } 堆（{ $gain }）
greedy-leetcode-1140 = 採用貪婪法的玩家能拿幾堆就拿幾堆，儘管這可能讓對手的 M 變大。
fast-leetcode-1140 = 一個盤面只是兩個數：剩下的第一堆的索引 i，以及 M。用 dp[i][m] 表示輪到的人從這裡起最多能得到的石頭數。每顆石頭都歸某一方，所以它等於剩下的全部石頭，減去對手所得的最小值。共有 O(n²) 格，每格有 O(n) 種走法，所以時間是 O(n³)。
code-leetcode-1140 = dp[i][m]：piles[i:] 中最多得幾顆。

## Stone Game III

name-leetcode-1406 = { name-front }
asks-leetcode-1406 = { asks-winner }
fast-leetcode-1406 = 剩下的數字一定是一個後綴，所以一個索引就能表示盤面。n 個格子各試最多三種走法，時間是 O(n)。dp[0] 的正負決定勝負。題目把先手叫作 Alice，後手叫作 Bob。
code-leetcode-1406 = dp[i]：從索引 i 起的淨勝分。

## Stone Game IV

name-leetcode-1510 = 石子遊戲 IV
rules-leetcode-1510 = 兩位玩家輪流從一堆石頭中拿走平方數顆：1、4、9 等等。由 { $p1 } 先手，拿到最後一顆的人贏。
asks-leetcode-1510 = { asks-first-wins }
pattern-leetcode-1510 = 必敗的堆依序是 0、2、5、7、10、12、15、17、20、22。看起來很有規律，但下一個是 34。任何兩個必敗的堆都不會相差一個平方數，否則較大的那個就有致勝走法。目前還不知道它們有什麼簡單的公式。
fast-leetcode-1510 = 從 0 開始由小到大看每一堆。還沒被標為必勝的堆，沒有一手能走到必敗的堆，所以它必敗。於是，比它多一個平方數的每一堆都標為必勝。平方數最多有 √n 個，所以時間是 O(n√n)。必敗的堆很少，所以實際上更快。

## Stone Game VI

name-leetcode-1686 = 石子遊戲 VI
rules-leetcode-1686 = 兩位玩家輪流拿走任何一顆石頭。每顆石頭對兩人各有一個價值，誰拿走它，就得到它對自己的價值：3:1 對 { $p1 } 值 3，對 { $p2 } 值 1。由 { $p1 } 先手，分數高的人贏。
asks-leetcode-1686 = 題目要求：雙方都走最佳時，{ $p1 } 贏就回傳 1，{ $p2 } 贏回傳 −1，平手回傳 0。
legend-leetcode-1686 = 寫作 3:1 的石頭，對 { $p1 } 值 3，對 { $p2 } 值 1。相同的石頭算一種走法。{ note-gain }
move-leetcode-1686 = { $mood ->
        [advice] 拿
       *[turn] { $who } 拿
    } { $name }（{ $gain }）
greedy-leetcode-1686 = 採用貪婪法的玩家一律拿對自己最值錢的石頭（一樣值錢就拿最前面的），不管石頭對對手值多少。
fast-leetcode-1686 = 動態規劃表最多有 2ⁿ 個盤面，其實排序就夠了。拿走石頭 a:b，自己得到一個價值，對手則失去另一個。和把它留給對手相比，無論對哪一方，分差都相差 a + b。所以雙方想要的石頭相同，都依 a + b 由大到小拿。時間是 O(n log n)。
code-leetcode-1686 = 雙方都先拿 a + b 最大的。

## Stone Game VII

name-leetcode-1690 = { name-remainder }
asks-leetcode-1690 = { asks-difference }
fast-leetcode-1690 = 動態規劃表的每一列只依賴它下面的一列，所以一維陣列就夠了。dp[j] 被覆寫之前存的是下方的格子，而 dp[j − 1] 存的是左邊的格子。邊走邊累加，就不必再用一層迴圈求和。時間是 O(n²)，空間是 O(n)。

## Stone Game VIII

name-leetcode-1872 = 石子遊戲 VIII
rules-leetcode-1872 = 兩位玩家輪流把一排石頭最左邊的至少兩顆合併成一顆，新石頭的值是它們的和，這個和也是這一手的得分。由 { $p1 } 先手，只剩一顆時遊戲結束，分數高的人贏。
asks-leetcode-1872 = { asks-difference }
legend-leetcode-1872 = 走法是合併的石頭數。{ note-gain }
move-leetcode-1872 = { $mood ->
        [advice] 合併
       *[turn] { $who } 合併
    } { $name } 顆（{ $gain }）
greedy-leetcode-1872 = 採用貪婪法的玩家一律選總和最大的合併方式（總和相同就盡量少合併），完全不管後面。
fast-leetcode-1872 = 合併不改變總和，所以合併到索引 i 為止的一手，得分一定是到 i 的前綴和。用 best(i) 表示必須至少合併到索引 i 的玩家的淨勝分。剛好停在 i，價值是 prefix[i] − best(i + 1)；繼續往後，價值是 best(i + 1)。所以從右往左掃一遍就得到 best(1)，時間是 O(n)。
code-leetcode-1872 = 停在 i，或繼續往後。

## Stone Game IX

name-leetcode-2029 = 石子遊戲 IX
rules-leetcode-2029 = 兩位玩家輪流移除任何一顆石頭，由 { $p1 } 先手。誰移除之後，所有已移除石頭的總和是 3 的倍數，誰就輸。如果石頭移完了還沒有人這樣輸掉，就算 { $p2 } 贏。只有除以 3 的餘數才重要，所以盤面顯示的是餘數。
asks-leetcode-2029 = { asks-first-wins }
legend-leetcode-2029 = 只有除以 3 的餘數才重要，所以剩下的石頭和已移除的總和都寫成餘數。
move-leetcode-2029 = { $mood ->
        [advice] 移除
       *[turn] { $who } 移除
    }一個 { $name }
pattern-leetcode-2029 = 第一手之後幾乎沒有選擇。總和是 1 時移除 2 立刻就輸，總和是 2 時移除 1 立刻就輸。所以除了 0 以外，安全的順序只有 1、1、2、1、2……或 2、2、1、2、1……移除 0 不改變總和，只是把這一手讓給對方。
fast-leetcode-2029 = 讓兩次等於沒讓，所以只需看 0 的個數是不是偶數。是偶數時，{ $p1 } 先移除 1 和 2 中較少的那種，{ $p2 } 就會先用完這一種；這要求兩種都至少有一顆。是奇數時，讓一次就交換了角色，{ $p1 } 先移除較多的那種；它至少要多三顆才能贏。計數的時間是 O(n)。
code-leetcode-2029 = 依餘數統計石頭。

## Nim Game

name-leetcode-292 = Nim 遊戲
rules-leetcode-292 = 兩位玩家輪流從一堆石頭中拿走 1 至 3 顆。由 { $p1 } 先手，拿到最後一顆的人贏。
asks-leetcode-292 = { asks-first-wins }
pattern-leetcode-292 = 必敗的堆是 0、4、8、12 等等，也就是 4 的倍數。
fast-leetcode-292 = 從 4 的倍數出發，怎麼拿都留不下 4 的倍數。從其他的堆出發，拿走 n mod 4 顆就留下 4 的倍數。所以，只要留下過一次 4 的倍數，以後每次都能做到，直到 0 為止。時間是 O(1)。

## Flip Game II

name-leetcode-294 = 翻轉遊戲 II
rules-leetcode-294 = 兩位玩家輪流把字串裡相鄰的兩個加號翻成減號。由 { $p1 } 先手，無法再翻的人輸。
asks-leetcode-294 = { asks-first-wins }
legend-leetcode-294 = 走法是被翻轉的第一個加號的索引，從 0 起算。
move-leetcode-294 = { $mood ->
        [advice] 在
       *[turn] { $who } 在
    }索引 { $name } 翻轉
pattern-leetcode-294 = 只有每段連續加號的長度才重要，而一手只改變一段。兩段一樣長就互相抵消，因為對手可以在另一段照著走。只有一段且不超過 20 個加號時，長度為 1、5、9、15 的必敗。
fast-leetcode-294 = 各段是互相獨立的遊戲，所以可以用 Sprague–Grundy 定理：n 個連續的加號，相當於尼姆遊戲中 g[n] 顆的一堆。一手把一段分成兩段，它們合起來的值是各自的值的互斥或（xor）。g[n] 是任何一手都得不到的最小非負整數。和尼姆遊戲一樣，若且唯若各段的互斥或不為 0，輪到的人必勝。時間是 O(n²)。
code-leetcode-294 = g[n]：n 個加號的 Grundy 值。

## Guess Number Higher or Lower II

name-leetcode-375 = 猜數字大小 II
rules-leetcode-375 = { $p1 } 要猜出 1 到 n 中的一個數字。猜 x 猜錯了就要付 x，{ $p2 } 會說出那個數字比較小還是比較大。為了表示最壞情況，{ $p2 } 可以給出任何與先前不矛盾的回答，所以只剩一個數字時才能猜中。付的錢記為負分：「輸 4 分」就是付了 4。
asks-leetcode-375 = 題目問：至少要多少錢才一定夠用。
legend-leetcode-375 = 盤面顯示仍有可能的數字；x 是等待回答的猜測。{ note-gain }
move-leetcode-375 = { $mood ->
        [advice] 猜
       *[turn] { $who } 猜
    } { $name }
move-answer = { $mood ->
        [advice] 回答
       *[turn] { $who } 回答
    }{ $side ->
        [lower] 比較小
       *[higher] 比較大
    }
greedy-leetcode-375 = 採用貪婪法的玩家一律猜最便宜的，也就是剩下最小的數字。
fast-leetcode-375 = 把每次猜測和它的回答合成一步，並把付的錢記為正數。用 dp[i][j] 表示範圍是 i 到 j 時至少要準備多少錢。猜 x 的代價是 x，加上它兩側較貴的那個範圍。只剩一個數字時不花錢。二分搜尋不是最佳的，因為猜大的數字比較貴。共有 O(n²) 個範圍，每個有 O(n) 種猜法，所以時間是 O(n³)。
code-leetcode-375 = dp[i][j]：i..j 至少要多少錢。

## Can I Win

name-leetcode-464 = 我能贏嗎
rules-leetcode-464 = 兩位玩家輪流從 1 到 { $largest } 中選一個數字，加到共同的總和上，每個數字只能用一次。由 { $p1 } 先手，誰讓總和達到或超過 { $target }，誰就贏。如果數字用完了還沒達到，就沒有人贏。
asks-leetcode-464 = { asks-first-wins }
legend-leetcode-464 = 盤面顯示總和，以及組成它的數字。走法是加上的數字。
move-leetcode-464 = { $mood ->
        [advice] 加
       *[turn] { $who } 加
    } { $name }
pattern-leetcode-464 = 光看總和不能判斷勝負，因為能怎麼走要看還剩哪些數字。不過，這些數字是依什麼順序用掉的並不重要。所以，一個盤面就是已用的數字的集合。
fast-leetcode-464 = 把集合存成位元遮罩，再對它做記憶化。n 個數字最多有 n! 種順序，卻只有 2ⁿ 個集合，所以時間是 O(n·2ⁿ)。集合決定了離目標還差多少，所以這個參數不會增加快取項目。先檢查所有的數字加起來能否達到目標；達不到就沒有人贏，答案是 false。
code-leetcode-464 = x 用過後，used 的第 x 個位元是 1。

## Divisor Game

name-leetcode-1025 = 除數賽局
rules-leetcode-1025 = 兩位玩家輪流減小一個數 n：每次減去 n 的一個比 n 小的因數。由 { $p1 } 先手，無法再減的人輸，也就是輪到 n = 1 的人。
asks-leetcode-1025 = { asks-first-wins }
legend-leetcode-1025 = 走法是減去的因數。
move-leetcode-1025 = { $mood ->
        [advice] 減
       *[turn] { $who } 減
    } { $name }
pattern-leetcode-1025 = 奇數必敗，偶數必勝。
fast-leetcode-1025 = 奇數的因數都是奇數，所以從奇數出發，怎麼減都留下偶數。從偶數出發，減 1 就留下奇數。所以拿到偶數的人可以一直拿到偶數，對手最後會輪到 1。時間是 O(1)。

## Deque

name-atcoder-deque = 雙端佇列（Deque）
asks-atcoder-deque = { asks-difference }
fast-atcoder-deque = { fast-by-length }

## Stones

name-atcoder-stones = 石頭（Stones）
asks-atcoder-stones = 輸入中的 K 是石頭總數，a 是 N 種允許的數量。{ asks-winner }
pattern-atcoder-stones = { pattern-amounts }
fast-atcoder-stones = { fast-amounts }

## Removal Game

name-cses-removal = 拿數字遊戲（Removal Game）
asks-cses-removal = { asks-first-score }
fast-cses-removal = { fast-by-length }兩人的分數加起來是整個數列的和，所以先手的分數是（總和 + 淨勝分）/ 2。有 5,000 個數字時，請用 PyPy 提交。

## Stick Game

name-cses-stick = 木棍遊戲（Stick Game）
asks-cses-stick = 題目裡的木棍就是這裡的石頭，p 是 k 種允許的數量。對 1 到 n 的每一堆，先手會贏就輸出 W，否則輸出 L。
pattern-cses-stick = { pattern-amounts }
fast-cses-stick = { fast-amounts }

## Nim Game I

name-cses-nim = 尼姆遊戲 I
asks-cses-nim = { asks-winner }
fast-cses-nim = 一手只改變一堆，所以從互斥或為 0 的盤面出發，怎麼走互斥或都不再是 0。如果互斥或是另一個數 x，那麼必有一堆 h 在 x 的最高位元上是 1。這時 h xor x 比 h 小，把這堆減到這麼多，互斥或就變成 0。遊戲結束時互斥或是 0，所以剛好是這些盤面必敗。時間是 O(n)。

## Nim Game II

name-cses-nim-2 = 尼姆遊戲 II
asks-cses-nim-2 = { asks-winner }
fast-cses-nim-2 = 把各堆除以 4 的餘數當作尼姆遊戲來玩。和尼姆遊戲一樣，一手可以把餘數減到任何更小的數。一手也可能讓餘數變大，但對手可以還原：你拿 k 顆，他就從同一堆拿 4 − k 顆。所以，若且唯若餘數的互斥或不為 0，輪到的人必勝。時間是 O(n)。

## Stair Game

name-cses-stair = 階梯遊戲（Stair Game）
rules-cses-stair = 每一階上有一些球。兩位玩家輪流把某一階上的至少一顆球移到下一階，第 1 階上的球不能再移。由 { $p1 } 先手，無法再移的人輸。
asks-cses-stair = { asks-winner }
legend-cses-stair = 最左邊是第 1 階。走法 4:2 把兩顆球從第 4 階移到第 3 階。
move-stair = { $mood ->
        [advice] 從第
       *[turn] { $who } 從第
    } { $stair } 階移下 { $n } 顆
pattern-cses-stair = 只有第 2、4、6 等偶數階才重要。若且唯若這些階上球數的互斥或（xor）為 0，盤面必敗。
fast-cses-stair = 偶數階就是尼姆遊戲的各堆，從偶數階往下移球就是從一堆裡拿。從奇數階往下移會讓某一堆變大，但對手可以把這些球再往下移，各堆就恢復原樣。所以勝負由尼姆遊戲的互斥或規則決定，時間是 O(n)。
code-cses-stair = 第 2、4、6 ... 階是各堆。

## Errors

argument-missing = 缺少 `{ $name }`；請這樣寫輸入：{ $example }
argument-name = `{ $name }` 不是本題的輸入，或者給了兩次；請這樣寫輸入：{ $example }
argument-sign = `{ $word }` 不是加號或減號；請寫成 "++-++" 這樣的字串
argument-one-number = 本題的輸入是一個數字 `{ $name }`，這裡卻有 { $length } 個
argument-length = 本題中 `{ $name }` 的長度必須在 { $least } 到 { $most } 之間，而不是 { $length }
argument-range = 本題中 `{ $name }` 必須在 { $least } 到 { $most } 之間，而不是 { $number }
argument-item-range = 本題中 `{ $name }` 的每個數字都必須在 { $least } 到 { $most } 之間，而不是 { $number }
problem-may-tie = 本題要求堆數是偶數、總數是奇數，這裡卻是 { $count } 堆，共 { $total } 顆；預測贏家的走法相同，而且接受任何數列
problem-two-lengths = 每顆石頭需要兩個價值，但 `aliceValues` 有 { $alice } 個，`bobValues` 有 { $bob } 個；請給兩個一樣長的串列
problem-long-run = 本題最多允許連續 { $limit } 個加號，而不是 { $length } 個
problem-count = 輸入說有 { $count } 種數量，卻列出了 { $length } 種；CSES 先給石頭總數，AtCoder 先給數量的種數
problem-amount = 數量 { $amount } 列出了兩次，或者超過了石頭總數 { $pile }；請刪掉它
problem-several-tests = 這個輸入有 { $count } 組測試，而一次只能顯示一局遊戲；請只給一組，例如 { $example }
problem-too-large = 這個輸入太大，無法顯示（上限是 { $positions } 個盤面、{ $moves } 種走法、{ $length } 手，串列長 { $longest }）；請用小一些的，例如 { $example }
