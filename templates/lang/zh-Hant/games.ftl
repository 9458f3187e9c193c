### Each game’s own messages, with a section for each.

game-of-problem = { $title }（{ $problem }）
game-variant = { $title }（變體）
subtitle-variant = 變體

## ends

name-ends = 預測贏家
prompt-ends = 一排數
rules-ends = 兩位玩家輪流從數列的任一端拿走一個數字，加進自己的分數。由 { $p1 } 先手，分數高的人贏{ $ties ->
        [count] ，平手算 { $p1 } 贏。
       *[no] 。
    }
greedy-ends = 採用貪婪法的玩家一律拿較大的一端，一樣大就拿左邊，完全不管後面會露出什麼。
symbols-ends = 這就是狀態轉移方程式。式中的 nums 是數列，索引從 0 起算；dp[i][j] 是剩下 nums[i] 到 nums[j] 時的淨勝分。不是拿左邊，就是拿右邊；只剩一個數字時就直接拿走。
growth-ends = 每多一個數字，遞迴的運算量就加倍：n 個數字要呼叫 2ⁿ − 1 次，表格卻只要 n(n+1)/2 格。
example-greedy-loses = 貪婪丟掉了勝局
example-first-loses = 先手贏不了
example-both-greedy = 雙方都貪婪，勝負就錯了
example-tie = 平手算先手獲勝
example-twenty = 二十個數：一百萬次呼叫，或 210 格
estimate-row = { $scoring ->
        [victory] 評估函數：{ $p1 } 贏算 1，輸算 −1，沒下完的算 0。
       *[points] 評估函數就是目前的分差。
    }

## stones

name-stones = { name-leetcode-292 }
prompt-stones = 石頭的數量
rules-stones = 兩位玩家輪流從一堆石頭中拿走{ $take ->
        [1] {" "}1 顆
       *[other] {" "}1 至 { $take } 顆
    }。由 { $p1 } 先手，拿到最後一顆的人贏。
greedy-stones = 採用貪婪法的玩家能一次拿完就拿完，不然就只拿一顆。
symbols-stones = 這就是狀態轉移方程式。式中的 win[n] 代表剩下 n 顆石頭時，輪到的人是否必勝。石頭拿光時，輪到的人已經輸了，因為最後一顆是對方拿的。
growth-stones = { growth-front }
option-take = 每次最多

## front

name-front = 石子遊戲 III
prompt-front = { prompt-ends }
rules-front = 兩位玩家輪流從數列的左端拿走{ $take ->
        [1] {" "}1 個數字
       *[other] {" "}1 至 { $take } 個數字
    }，加進自己的分數。由 { $p1 } 先手，分數高的人贏。
greedy-front = 採用貪婪法的玩家一律選總和最大的拿法，總和相同就盡量少拿，完全不管留給對方什麼。
symbols-front = 這就是狀態轉移方程式。數列共有 n 個數字，索引從 0 起算。dp[i] 是剩下索引 i 以後（含 i）的數字時的淨勝分，sum(i, j) 是索引 i 到 j 的總和。
growth-front = { $take ->
        [1] 每一手都只有一種拿法，不會重複計算，所以呼叫次數與格數一起成長。
       *[other] 呼叫次數呈指數成長，表格每次卻只多一格。
    }

## remainder

name-remainder = 石子遊戲 VII
prompt-remainder = { prompt-ends }
rules-remainder = 兩位玩家輪流從數列的任一端移除一個數字，並得到其餘數字的總和作為分數。由 { $p1 } 先手，分數高的人贏。
greedy-remainder = 採用貪婪法的玩家一律移除較小的一端，一樣大就移除左邊，因為這樣當下得分最高。
symbols-remainder = 這就是狀態轉移方程式。索引從 0 起算。dp[i][j] 是剩下區間 i 到 j 時的淨勝分，sum(i, j) 是這個區間的總和。移除最後一個數字沒有分數。
growth-remainder = { growth-ends }

## runs

name-runs = Sum 遊戲
prompt-runs = { prompt-ends }
rules-runs = 兩位玩家輪流從數列的其中一端連續拿走一個或多個數字，加進自己的分數。由 { $p1 } 先手，分數高的人贏。
greedy-runs = 採用貪婪法的玩家一律拿總和最大的一段，完全不管留給對方什麼。總和相同時優先選左邊，其次選最短的。
symbols-runs = 這就是狀態轉移方程式。索引從 0 起算。dp[i][j] 是剩下區間 i 到 j 時的淨勝分，sum(i, j) 是這個區間的總和。空區間的值是 0。
growth-runs = 每多一個數字，遞迴的運算量就變成三倍；n 個數字的表格卻只要 n(n+1)/2 格，每格最多比較 2n − 1 種拿法。

## leaves

name-leaves = 課本上的樹
subtitle-leaves = 極小化極大、機會節點
option-root = MIN 先走
notation-lists = 巢狀串列
notation-outline = 帶名稱的縮排寫法
notation-kinds = 指定 MAX 和 MIN 節點
notation-chance = 機會節點
notation-unknown = 未知的葉節點
prompt-leaves = 一棵樹，每個分支加上括號
option-branching = 分支數
rules-leaves = { $p1 } 和 { $p2 } 輪流沿著樹往下走，{ $who } 先走。{ $p1 } 想走到數大的葉節點，{ $p2 } 想走到數小的。
rules-kinds = 遊戲沿著樹往下走。▲ 輪到 { $p1 }，想走到數大的葉節點；▼ 輪到 { $p2 }，想走到數小的。
rules-chance = ● 由隨機決定。
note-probabilities = 機會節點下面的邊上是它的機率。
move-by-chance = { $mood ->
        [advice] 到 { $to }（{ $probability }）
       *[turn] 隨機走到 { $to }，機率為 { $probability }
    }
option-levels = 各層
option-bounds = 界限
name-payoffs = 各有收益的樹
subtitle-payoffs = 2 到 4 個玩家
prompt-payoffs = 一棵樹，每個葉節點是 (3,1) 這樣的收益組
notation-tuples = 分支用方括號，收益用圓括號
notation-gambit = 整個貼上的 Gambit 檔案
rules-payoffs = 遊戲沿著樹往下走。每個葉節點給每個玩家一個收益，依次屬於 { $players }。每個玩家都希望自己的收益高。
rules-first-move = 有幾種走法一樣好時，玩家選最左邊的。
move-by-name = { $mood ->
        [advice] 選
       *[turn] { $who } 選
    }「{ $name }」
example-two-players = 兩個玩家都能得益
example-three-players = 三個玩家
example-gamble = 賭一把，還是穩拿
example-gambit = Gambit 檔案：進入市場
example-bounds = 在機會節點之下剪枝
example-names = 自己命名節點的樹
example-chance = 機會節點：期望極大
example-levels = 雙方不輪流的樹
example-unknown = 有一個未知的葉節點
example-estimates = 限制深度的搜尋與評估函數
estimate-tree = 評估函數對每個節點給出的值，就是 ~ 後面的數。
move-to = { $mood ->
        [advice] 走到
       *[turn] { $who } 走到
    } { $to }
move-leaf = { $mood ->
        [advice] 選葉節點
       *[turn] { $who } 選葉節點
    } { $to }
example-textbook = 課本上講 Alpha-beta 的樹
example-deep-cuts = 三層深的樹

## nim

name-nim = 尼姆遊戲
subtitle-nim = 多堆石子
option-misere = 最後一顆算輸
prompt-nim = 各堆的數量
rules-nim = 兩位玩家輪流從其中一堆拿走{ nim-amount }。由 { $who } 先手，拿到最後一顆的人贏。
rules-misere = 兩位玩家輪流從其中一堆拿走{ nim-amount }。由 { $who } 先手，拿到最後一顆的人輸。
nim-amount = { $take ->
        [0] 至少一顆石頭
        [1] 一顆石頭
       *[other] {" "}1 至 { $take } 顆石頭
    }
note-moves-nim = 走法 1:2 表示從第一堆拿兩顆。
move-nim = { $mood ->
        [advice] 從第
       *[turn] { $who } 從第
    } { $heap } 堆拿 { $count } 顆
xor-rule = 尼姆遊戲有捷徑：若且唯若各堆數量的互斥或（xor）不為 0 時，目前玩家必勝。
xor-misere = 尼姆遊戲有捷徑：若且唯若各堆數量的互斥或（xor）不為 0 時，目前玩家必勝。如果拿最後一顆算輸，那麼在每堆都不超過一顆時，結論相反。
xor-remainders = 因為每次能拿的數量有限，要先把各堆的數量換成它除以 { $modulus } 的餘數。
xor-here = 這裡是 { $sum }，所以 { $winner }。
xor-here-reversed = 這裡每堆都不超過一顆，互斥或是 { $sum }，所以 { $winner }。
example-nim = 尼姆遊戲的必敗盤面

## tictactoe

name-tictactoe = 井字棋
subtitle-tictactoe = 任意棋盤
option-first = O 先手
option-symmetry = 合併對稱
note-symmetry = 旋轉或翻轉後相同的棋盤只算一個。
prompt-tictactoe = 棋盤，例如 XO./.X./..O
rules-tictactoe = 兩名玩家輪流在一格裡畫 X 或 O，先連成一線的獲勝。{ $stage ->
        [over] {""}
       *[on] 現在輪到 { $who }。
    }
note-moves-tictactoe = 走法是格子的編號：從左到右、從上到下，依次為 1 到 9。
move-square = { $mood ->
        [advice] 下在第
       *[turn] { $who } 下在第
    } { $name } 格
example-fork = 井字棋：找出雙殺
example-empty-board = 從頭開始的井字棋
example-two-moves = 井字遊戲：合併對稱，看兩步
estimate-lines = 評估函數是 { $p1 } 還能連成的線數，減去 { $p2 } 的。獲勝算 { $win }。
estimate-weighted = 評估函數：還能連成的線上有兩子算 3，有一子算 1，用 { $p1 } 的減去 { $p2 } 的。獲勝算 { $win }。

## graph

name-graph = 你自己的遊戲
subtitle-graph = JSON 格式的盤面
prompt-graph = 各個盤面及其走法，用 JSON 表示
notation-graph = 整個遊戲
notation-moves = 有走法的盤面；gain（得分）可以省略
notation-result = 已結束的盤面，以及它對輪到的一方的價值
example-halving = 減 1 或減半，輪到 0 的人贏
graph-not-json = 這不是有效的 JSON；請檢查是否多了或少了逗號，或者用了 " 以外的引號
graph-unfinished = JSON 太早結束了；請補齊所有的括號和引號
graph-no-version = 這段 JSON 沒有標明是盤面圖；它需要 "gametree": 1、"start" 和 "positions"
graph-version = 這個圖的格式版本是 { $version }，而目前的 gametree 只能讀取版本 { $known }；請使用更新的 gametree
graph-type = `{ $at }` 必須是{ $wanted ->
        [object] 物件
        [list] 串列
        [string] 字串
       *[integer] 整數
    }，而不是 `{ $found }`
graph-field = `{ $at }` 是未知的欄位，或者給了兩次；這裡的欄位是 { $fields }
graph-lacks = `{ $at }` 缺少欄位 "{ $name }"
graph-twice = 盤面 `{ $key }` 列出了兩次；請給每個盤面不同的鍵
graph-missing = "positions" 中缺少盤面 `{ $key }`；通往它的路徑是 { $path }
graph-no-result = `{ $at }` 沒有走法，所以需要 "result"：它對輪到的一方的價值，例如輸是 -1，有得分的遊戲通常是 0
graph-moves-and-result = `{ $at }` 表示遊戲已結束，但這個盤面還有走法；請刪掉它的 "result" 或 "moves"
graph-unreached = 已忽略從起點走不到的盤面：共 { $count } 個，第一個是 `{ $first }`
