### Errors and notices. The command line adds a message’s `.flags` after a semicolon.

as-worded = { $message }
pile-one-number = 這個遊戲只需要一個數，即石頭的數量，例如 7
pile-size = 石頭的數量應在 1 到上限 { $limit } 之間
scores-each-turn = 得分會超出上限：這個遊戲每一步都會計入剩下的數，所以個數乘以絕對值之和必須小於 2^62；請用小一些的數
scores-too-large = 得分會超出上限：各數的絕對值之和必須小於 2^62（{ $limit }）；請用小一些的數
row-too-long = 輸入超過了 { $limit } 個數的上限；請縮短
take-range = 每手最多拿的數量應在 1 到上限 { $limit } 之間
take-one-number = 在遊戲 `{ $game }` 中，每次最多拿多少只能是一個數字；只有 `stones` 接受一組數量
take-amounts = 允許的數量最多 { $count } 種，每種都在 1 到 { $limit } 之間
take-lookahead = 給定一組數量的遊戲沒有評估函數，所以不能限制搜尋深度
option-unfit = 選項 `{ $option }` 不適用於遊戲 `{ $game }`
no-stack = 沒有足夠的空間進行 { $depth } 層遞迴：{ $error }
solver-unfit = 解法 `{ $name }` 不適用於遊戲 `{ $game }`；可用的有：{ $solvers }
solver-needs-row = 這些解法只適用於一排數的遊戲
solver-limit = 解法 `{ $name }` 的長度上限是 { $limit }，而這裡是 { $len }
table-limit = 這需要用到表格，其長度上限是 { $limit }，而這裡是 { $len }；請縮短
no-table = 這個遊戲沒有 DP 表格：課本上的樹、井字棋和限制深度的搜尋都沒有
trace-limit = 逐格計算過程的上限是 { $limit } 格，而這張表有 { $cells } 格
table-page-limit = 以 { $format } 輸出時，表格的長度上限是 { $limit }
strategy-unfit = 策略 `{ $name }` 不適用於遊戲 `{ $game }`
strategy-needs-row = 策略 `{ $name }` 只適用於一排數的遊戲
parity-odd = 策略 `parity` 需要偶數個數
parity-second = 策略 `parity` 必須先手
method-unfit = 方法 `{ $method }` 不適用於這個遊戲
search-too-large = 這棵樹太大，無法逐步演示 Alpha-beta；請用小一些的遊戲
names-equal = 兩名玩家的名字不能相同
names-two = 請給出兩個名字，中間用一個逗號隔開，例如 Ann,Bob
text-control = { $what ->
        [title] 標題
       *[name] 名字
    }裡有控制字元（U+{ $code }）；請刪除
text-long = { $what ->
        [title] 標題
       *[name] 名字
    }有 { $length } 個字元，超過了上限 { $limit }；請縮短
text-blank = { $what ->
        [title] 標題
       *[name] 名字
    }是空白的；請填寫或省略
move-too-late = 第 { $number } 步 `{ $name }` 走不了：那時遊戲已經結束
move-illegal = 第 { $number } 步 `{ $name }` 走不了：那裡沒有這種走法
game-cycle = 盤面 `{ $position }` 會在同一局中重複出現，遊戲可能永不結束：{ $path }；請把步數放進盤面
game-too-large = 這個遊戲超過了 { $positions } 個盤面或 { $moves } 種走法的上限；請用小一些的
game-too-long = 一局遊戲可能超過 { $limit } 步的上限
game-text = `{ $text }` 不能用作標籤或走法的名字：它超過了 { $limit } 個字元，或含有無法顯示的字元
result-too-large = 一局的結果與各步得分的絕對值之和是 { $result }；必須小於 2^62
nim-heaps = 尼姆遊戲需要 1 到 { $heaps } 堆，每堆 0 到 { $size } 個，例如 3,4,5
board-shape = 棋盤是三排，每排三格，例如 XO./.X./..O
board-mark = `{ $mark }` 不是一格的內容；請寫 X、O，空格用句點
board-beside = 這部分不屬於棋盤；請刪掉它，或在它前面加上「# 」寫成註解
board-numbers = 1 讀作 X，{ $o } 讀作 O，0 讀作空格
board-counts = 雙方輪流，{ $first ->
        [x] X 先手時
        [o] O 先手時
       *[other] {""}
    }不可能出現 { $crosses } 個 X 和 { $noughts } 個 O 的棋盤
board-played-on = 不可能出現這個棋盤：{ $mark } 連成一線後還在繼續下
leaves-none = 沒有葉節點；請寫一棵樹，例如 [[3,12,8],[2,4,6],[14,5,2]]
leaves-flat = 看不出這棵樹的形狀；請給每個分支加上括號，例如 [[3,12],[2,4]]
leaves-both-shapes = 括號已經給出了樹的形狀，不能再指定分支數
leaves-branching = 按這個分支數應有 { $wanted } 個葉節點，而這裡有 { $count } 個
leaves-branching-range = 每個節點至少要有一個子節點，而且層數不能超過上限 { $limit }
leaves-too-many = 這棵樹超過了 { $leaves } 個葉節點或 { $forks } 個內部節點的上限；請用小一些的
leaves-too-deep = 括號的層數超過了上限 { $limit }
leaves-digits = 這個數太長：整數必須小於 2^62，小數不能超過 { $limit } 位數字
leaves-not-a-number = `{ $word }` 不是數；請寫成 3、-0.5 或 1/6 這樣
leaves-missing-item = 這個逗號前面沒有葉節點或分支
leaves-empty-branch = 這個分支是空的；請加上葉節點，或把它刪除
leaves-unreadable = 這裡既不是數，也不是名稱或分支；{ leaves-example }
leaves-example = 請把樹寫成 [[3,12],[2,4]] 或 A: [B: [3,12], C: chance(1/2*2, 1/2*4)] 這樣
leaves-second-tree = 這部分在樹的外面，不屬於這棵樹；請刪掉它，或在它前面加上「# 」寫成註解。如果它是一個分支，請用一對括號把根的所有分支括起來
leaves-name = `{ $word }` 不能作名稱：名稱不能像一個數，而且要由 1 到 { $limit } 個可顯示的字元組成；{ leaves-example }
leaves-name-twice = 名稱 `{ $name }` 出現了兩次；請給每個節點不同的名稱，每個只用一次
leaves-two-names = `{ $name }` 已經有名稱，不能在這裡再取一個，例如走法的名稱；請直接列出子節點的名稱，例如 A: [B, C]
leaves-cycle = `{ $name }` 位於名稱的循環參照之中或之下，從根走不到它；分支不能包含它自己
leaves-unused = 沒有節點以 `{ $name }` 為子節點，所以它不屬於這棵樹；請把它列為某個節點的子節點，或刪掉它
leaves-setting = `{ $name }` 是節點，還是程式的設定？如果是節點，請換個名稱；如果是設定，請刪掉它，只給出樹
leaves-tuple = 圓括號裡的這些數是分支、收益，還是機率？分支請用方括號，機率請寫成 chance(0.5*8, 0.5*2) 這樣。每個玩家各有收益的樹請用遊戲「{ name-payoffs }」
leaves-probabilities-or-leaves = 這裡加起來等於 1 的數是機率，還是葉節點？機率請寫成 chance(0.9*2, 0.1*30) 這樣。如果是葉節點，請用方括號，並給機會節點的每個子節點寫上機率
leaves-inner-value = 這個數是葉節點，還是內部節點的值？內部節點的值請不要寫，例如 [[4,9],[6,7]]。如果是葉節點，請在括號前寫明誰走，例如 max(0, […])
leaves-twos = { $one } 和 { $other } 是兩個葉節點、一個分支，還是用逗號作小數點的 { $one }.{ $other }？葉節點請用同一種分隔符號，分支請加括號，小數請用小數點
leaves-one-list = 這個串列裡是該節點的各個子節點，還是它本身就是唯一的子節點？前者請寫成 { $kind }(3, 5) 這樣，後者寫成 { $kind }[[3, 5]] 這樣
leaves-numbering = 這是題目或清單項目的編號，還是葉節點？編號請刪掉；葉節點的後面請加逗號
leaves-name-or-unknown = `{ $name }` 是節點的名稱，還是未知的葉節點？名稱請寫成 { $name }: [3, 5] 這樣；未知的葉節點不加引號，寫成 [{ $name }, 3, 5] 這樣
leaves-loose-word = `{ $word }` 沒有值，也沒有像未知的葉節點那樣用逗號隔開；名稱請寫成 B: [3, 5] 這樣，未知的葉節點寫成 [5, x, 9] 這樣，註解寫在「# 」之後
leaves-not-a-leaf = `{ $word }` 不是數，也不是 x 這樣的名稱；葉節點是有限的數，例如 3、-0.5 或 1/6
leaves-stray-kind = `{ $word }` 表示內部節點由誰決定，所以不能作名稱或葉節點；請寫成 { $word }(3, 5) 這樣
leaves-who-moves = 這是在說根節點由誰走嗎？如果是，請在樹的前面寫上 { $kind }:，大綱形式則在根的後面寫上 ({ $kind })；如果不是，請在那裡寫上另一名玩家
leaves-title-or-root = 這一行是標題，還是只有一個子節點的根？標題請在前面加上「# 」；根請寫明誰走，例如 A (max)
leaves-indentation = 這一行的縮排與上面各行都不同；同一個節點的子節點請用相同的縮排
leaves-value-and-children = 這一行既有值，下面又有子節點；內部節點請只寫名稱或類型
leaves-field = 節點不能有 `{ $name }` 這個欄位；name、type、value、probability 和 children 串列各最多一個
leaves-kind = 這個節點的類型不能是 `{ $word }`；請寫 max、min 或 chance，沒有子節點時可以寫 leaf
leaves-code = `{ $code }` 是建構樹的程式碼，而這裡不執行程式碼；{ leaves-example }
leaves-arrow = 無法讀取邊的清單；請為每個節點列出子節點，例如 A: [B, C], B: [3,5], C: [2,9]
leaves-drawing = 無法讀取用斜線畫出的樹；{ leaves-example }
leaves-two-unknowns = `{ $name }` 和 `{ $other }` 都沒有數或分支，而未知的葉節點只能有一個；名稱請寫成 A: [B, C], B: [3,5], C: [2,x] 這樣
leaves-unknown-and-chance = `{ $name }` 沒有數或分支，而有機會節點的樹不能有未知的葉節點
leaves-unknown-limit = `{ $name }` 沒有數或分支，而有未知葉節點的樹最多只能有 { $limit } 個葉節點
leaves-needs-chance = 只有機會節點的子節點才有機率；請寫成 chance(1/2*8, 1/2*4) 這樣
leaves-probability = 這個子節點需要一個 0 到 1 之間的機率；機會節點的子節點，機率要全部寫出，或全部不寫
leaves-probabilities = `{ $name }` 的機率之和是 { $sum }，而不是 1；三分之一請寫成 1/3
leaves-denominator = 精確的值在這裡會超過上限：公分母以及每個數與它的乘積都必須小於 2^62；請用簡單些的分數或小一些的數
leaves-one-level = 全部 { $count } 個葉節點都被讀成了根的子節點；更深的樹要給每個分支加上括號，或給出分支數
levels-kind = `{ $word }` 不是層的種類；請寫 max、min 或 chance，例如 max,min,min
bounds-form = `{ $text }` 不是一對界限；請先寫下界，再寫上界，例如 -2,2
bounds-outside = { $number } 超出了界限 { $low } 到 { $high }
bounds-need-chance = 界限用於在機會節點之下剪枝，而這棵樹沒有機會節點；請去掉界限
names-several = 請給出 2 到 { $limit } 個名字，用逗號隔開，例如 Ann,Bob,Cy
levels-player = `{ $word }` 不是玩家；每一層請寫 1 到 4 的玩家編號，或者 chance，例如 1,2,2
levels-no-player = 各層裡有玩家 { $number }，但葉節點只有 { $count } 個玩家的收益
payoffs-leaf = 每個葉節點都要在圓括號裡給每個玩家一個數，例如 [[(3,1),(0,2)],(1,1)]
payoffs-players = 葉節點要有 2 到 { $limit } 個玩家的收益，而這個有 { $count } 個
payoffs-length = 這個葉節點有 { $count } 個收益，第一個葉節點卻有 { $first } 個；每個葉節點都要給每個玩家一個收益
payoffs-kind = `{ $kind }` 在這裡沒有意義，因為每個玩家都求自己收益的最大值；請只用括號，並用各層（例如 1,2,2）說明輪到誰
payoffs-or-probabilities = 這些數對是兩個收益，還是一個機率和一個值？請把機率寫在收益前面，例如 chance(0.9*(2,1), 0.1*(30,0))
payoffs-who-moves = `{ $name }` 只是名字，還是表示此處輪到誰？除非各層（例如 2,1）或 chance(…) 另有說明，玩家都是輪流走的；請更動它們，或者替節點改名
names-too-many = 給了 { $count } 個名字，但遊戲只有 { $players } 個玩家
payoffs-estimate = 各有收益的樹沒有深度限制，所以用不到 `~` 後面的評估值
payoffs-alphabeta = alpha-beta 剪枝只適用於零和遊戲：每個玩家各有收益時，一個沒讀的葉節點可能同時對所有玩家都是最好的，所以沒有葉節點可以剪去
payoffs-view = 檢視方式 `{ $view }` 只適用於零和遊戲；各有收益的樹只有 `tree`
payoffs-indifferent = `{ $name }` 處的玩家可能覺得幾種走法一樣好，這裡選第一種；換一種選法，收益可能變成 { $payoffs }
gambit-not-first = Gambit 檔案必須從這一行開始；請刪去它上面的文字
gambit-needs-tree = 這是 Gambit 檔案，請用遊戲「{ name-payoffs }」
gambit-strategic-form = 這個 Gambit 檔案是同時行動的收益表（.nfg）；只能讀賽局樹（.efg）
gambit-option = Gambit 檔案已經給出樹的形狀和輪到誰，請去掉選項 `{ $option }`
gambit-wanted = { $what ->
        [integer] 一個整數
        [number] 一個數
        [string] 一個帶引號的名字
        [player] 某個玩家的編號
        [end] 在樹之後結束
       *[node] 一個以 p、c 或 t 開頭的節點
    }
gambit-expected = Gambit 檔案在這裡應該是{ gambit-wanted }，卻是 `{ $word }`
gambit-ends-early = Gambit 檔案在這裡應該是{ gambit-wanted }，卻已經結束了
gambit-players = 遊戲要有 2 到 { $limit } 個玩家，而這個 Gambit 檔案有 { $count } 個
gambit-two-players = 極小化極大只適用於兩個玩家，而這個 Gambit 檔案有 { $count } 個；請用遊戲「{ name-payoffs }」
gambit-sum = 極小化極大要求每個葉節點的收益之和都相同，而這個葉節點與第一個不同；請用遊戲「{ name-payoffs }」
gambit-hidden = 這個遊戲有隱藏資訊：這個節點和前面某個節點同屬資訊集 { $set }，`{ $who }` 分不清它們；只能求解完美資訊的遊戲
gambit-no-moves = Gambit 檔案的這個節點沒有走法，卻不是終局節點
gambit-no-payoffs = 結果 { $number } 在這裡和上文都沒有收益
gambit-outcome-twice = 結果 { $number } 在上文有不同的收益
gambit-payoffs = 遊戲有 { $players } 個玩家，這裡卻有 { $count } 個收益
levels-and-root = 第一層的種類和根的設定不一致，不知道誰先走
let-form = `{ $text }` 沒有給未知數賦值；請寫成 x=5 這樣
let-unfit = 這棵樹沒有未知的葉節點 `{ $name }`
chance-strategy = 有機會節點時，沒有哪種策略能確保這個值，它只是平均值
lookahead-none = 搜尋深度至少為 1
lookahead-view = 檢視 `{ $view }` 講的是真實的值，而限制深度的搜尋沒有真實的值
lookahead-method = 方法 `{ $method }` 要算到遊戲結束，不能限制深度
no-estimate = 搜尋停在 `{ $name }`，但它沒有評估值；請寫在它的括號後面，例如 [10,12] ~ 11，或者加大搜尋深度
game-estimate = 搜尋停在 `{ $position }`，但它沒有評估值；請實作 `Playable::estimate`
unknown-lookahead = 有未知葉節點 `{ $name }` 的樹不能限制深度；請把它換成一個數
unknown-taken = `{ $name }` 是未知的，這裡取 { $value }
convention-needs-unknown = 只有樹裡有未知的葉節點時，Alpha-beta 的約定才會改變這個答案
find-lookahead = 貪婪的玩家可以看 1 到上限 { $limit } 步
no-greedy = 這個遊戲沒有貪婪路線：它需要走法有得分，且不限制搜尋深度
find-length = 一排數的個數應在 1 到上限 { $limit } 之間
find-max = 最大的數應在 1 到上限 { $limit } 之間
find-count = 排數應在 1 到上限 { $limit } 之間
find-impossible = 不存在這樣的一排數：{ $reason ->
        [parity] 奇偶策略要求個數為偶數，而只有兩個數時它就是最佳的
        [first] 只有一個數時 P1 不會輸；個數為偶數時，P1 用奇偶策略也不會輸
        [tie] 只有一個正數時不會平手
       *[greedy] 不超過三個數時，貪婪不會出錯
    }
find-too-few = 由不超過 { $max } 的數字組成、符合 `{ $want }` 的，{ $search ->
        [complete] 共有 { $found } 排
       *[stopped] 在搜尋停止前找到 { $found } 排
    }
find-both-err = 在 { $row } 上，貪婪的 P1 對陣最佳策略時沒有失誤，但雙方都貪婪時有失誤
find-both-err-many = 其中有 { $count } 排（第一排是 { $row }），貪婪的 P1 對陣最佳策略時沒有失誤，但雙方都貪婪時有失誤
