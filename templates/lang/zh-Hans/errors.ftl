### Errors and notices. The command line adds a message’s `.flags` after a semicolon.

as-worded = { $message }
pile-one-number = 这个游戏只需要一个数，即石子的数量，例如 7
pile-size = 石子的数量应在 1 到上限 { $limit } 之间
scores-each-turn = 得分会超出上限：这个游戏每一步都会计入剩下的数，所以个数乘以绝对值之和必须小于 2^62；请用小一些的数
scores-too-large = 得分会超出上限：各数的绝对值之和必须小于 2^62（{ $limit }）；请用小一些的数
row-too-long = 输入超过了 { $limit } 个数的上限；请缩短
take-range = 每步最多取的数量应在 1 到上限 { $limit } 之间
take-one-number = 在游戏 `{ $game }` 中，每次最多取多少只能是一个数；只有 `stones` 接受一组数量
take-amounts = 允许的数量最多 { $count } 种，每种都在 1 到 { $limit } 之间
take-lookahead = 给定一组数量的游戏没有评估函数，所以不能限制搜索深度
option-unfit = 选项 `{ $option }` 不适用于游戏 `{ $game }`
no-stack = 没有足够的空间进行 { $depth } 层递归：{ $error }
solver-unfit = 解法 `{ $name }` 不适用于游戏 `{ $game }`；可用的有：{ $solvers }
solver-needs-row = 这些解法只适用于一排数的游戏
solver-limit = 解法 `{ $name }` 的长度上限是 { $limit }，而这里是 { $len }
table-limit = 这需要用到表格，其长度上限是 { $limit }，而这里是 { $len }；请缩短
no-table = 这个游戏没有 DP 表格：课本上的树、井字棋和限制深度的搜索都没有
trace-limit = 逐格计算过程的上限是 { $limit } 格，而这张表有 { $cells } 格
table-page-limit = 以 { $format } 输出时，表格的长度上限是 { $limit }
strategy-unfit = 策略 `{ $name }` 不适用于游戏 `{ $game }`
strategy-needs-row = 策略 `{ $name }` 只适用于一排数的游戏
parity-odd = 策略 `parity` 需要偶数个数
parity-second = 策略 `parity` 必须先手
method-unfit = 方法 `{ $method }` 不适用于这个游戏
search-too-large = 这棵树太大，无法逐步演示 Alpha-beta；请用小一些的游戏
names-equal = 两名玩家的名字不能相同
names-two = 请给出两个名字，中间用一个逗号隔开，例如 Ann,Bob
text-control = { $what ->
        [title] 标题
       *[name] 名字
    }里有控制字符（U+{ $code }）；请删除
text-long = { $what ->
        [title] 标题
       *[name] 名字
    }有 { $length } 个字符，超过了上限 { $limit }；请缩短
text-blank = { $what ->
        [title] 标题
       *[name] 名字
    }是空白的；请填写或省略
move-too-late = 第 { $number } 步 `{ $name }` 走不了：那时游戏已经结束
move-illegal = 第 { $number } 步 `{ $name }` 走不了：那里没有这种走法
game-cycle = 局面 `{ $position }` 会在同一局中重复出现，游戏可能永不结束：{ $path }；请把步数放进局面
game-too-large = 这个游戏超过了 { $positions } 个局面或 { $moves } 种走法的上限；请用小一些的
game-too-long = 一局游戏可能超过 { $limit } 步的上限
game-text = `{ $text }` 不能用作标签或走法的名字：它超过了 { $limit } 个字符，或含有无法显示的字符
result-too-large = 一局的结果与各步得分的绝对值之和是 { $result }；必须小于 2^62
nim-heaps = 尼姆游戏需要 1 到 { $heaps } 堆，每堆 0 到 { $size } 个，例如 3,4,5
board-shape = 棋盘是三排，每排三格，例如 XO./.X./..O
board-mark = `{ $mark }` 不是一格的内容；请写 X、O，空格用句点
board-beside = 这部分不属于棋盘；请删掉它，或在它前面加上“# ”写成注释
board-numbers = 1 读作 X，{ $o } 读作 O，0 读作空格
board-counts = 双方轮流，{ $first ->
        [x] X 先手时
        [o] O 先手时
       *[other] {""}
    }不可能出现 { $crosses } 个 X 和 { $noughts } 个 O 的棋盘
board-played-on = 不可能出现这个棋盘：{ $mark } 连成一线后还在继续下
leaves-none = 没有叶节点；请写一棵树，例如 [[3,12,8],[2,4,6],[14,5,2]]
leaves-flat = 看不出这棵树的形状；请给每个分支加上括号，例如 [[3,12],[2,4]]
leaves-both-shapes = 括号已经给出了树的形状，不能再指定分支数
leaves-branching = 按这个分支数应有 { $wanted } 个叶节点，而这里有 { $count } 个
leaves-branching-range = 每个节点至少要有一个子节点，而且层数不能超过上限 { $limit }
leaves-too-many = 这棵树超过了 { $leaves } 个叶节点或 { $forks } 个内部节点的上限；请用小一些的
leaves-too-deep = 括号的层数超过了上限 { $limit }
leaves-digits = 这个数太长：整数必须小于 2^62，小数不能超过 { $limit } 位数字
leaves-not-a-number = `{ $word }` 不是数；请写成 3、-0.5 或 1/6 这样
leaves-missing-item = 这个逗号前面没有叶节点或分支
leaves-empty-branch = 这个分支是空的；请加上叶节点，或把它删除
leaves-unreadable = 这里既不是数，也不是名称或分支；{ leaves-example }
leaves-example = 请把树写成 [[3,12],[2,4]] 或 A: [B: [3,12], C: chance(1/2*2, 1/2*4)] 这样
leaves-second-tree = 这部分在树的外面，不属于这棵树；请删掉它，或在它前面加上“# ”写成注释。如果它是一个分支，请用一对括号把根的所有分支括起来
leaves-name = `{ $word }` 不能作名称：名称不能像一个数，而且要由 1 到 { $limit } 个可显示的字符组成；{ leaves-example }
leaves-name-twice = 名称 `{ $name }` 出现了两次；请给每个节点不同的名称，每个只用一次
leaves-two-names = `{ $name }` 已经有名字，不能在这里再取一个，例如走法的名字；请直接列出子节点的名字，例如 A: [B, C]
leaves-cycle = `{ $name }` 位于名称的循环引用之中或之下，从根走不到它；分支不能包含它自己
leaves-unused = 没有节点以 `{ $name }` 为子节点，所以它不属于这棵树；请把它列为某个节点的子节点，或删掉它
leaves-setting = `{ $name }` 是节点，还是程序的设置？如果是节点，请换个名字；如果是设置，请删掉它，只给出树
leaves-tuple = 圆括号里的这些数是分支、收益，还是概率？分支请用方括号，概率请写成 chance(0.5*8, 0.5*2) 这样。每个玩家各有收益的树请用游戏“{ name-payoffs }”
leaves-probabilities-or-leaves = 这里加起来等于 1 的数是概率，还是叶节点？概率请写成 chance(0.9*2, 0.1*30) 这样。如果是叶节点，请用方括号，并给机会节点的每个子节点写上概率
leaves-inner-value = 这个数是叶节点，还是内部节点的值？内部节点的值请不要写，例如 [[4,9],[6,7]]。如果是叶节点，请在括号前写明谁走，例如 max(0, […])
leaves-twos = { $one } 和 { $other } 是两个叶节点、一个分支，还是用逗号作小数点的 { $one }.{ $other }？叶节点请用同一种分隔符，分支请加括号，小数请用小数点
leaves-one-list = 这个列表里是该节点的各个子节点，还是它本身就是唯一的子节点？前者请写成 { $kind }(3, 5) 这样，后者写成 { $kind }[[3, 5]] 这样
leaves-numbering = 这是题目或列表项的编号，还是叶节点？编号请删掉；叶节点的后面请加逗号
leaves-name-or-unknown = `{ $name }` 是节点的名字，还是未知的叶节点？名字请写成 { $name }: [3, 5] 这样；未知的叶节点不加引号，写成 [{ $name }, 3, 5] 这样
leaves-loose-word = `{ $word }` 没有值，也没有像未知的叶节点那样用逗号隔开；名字请写成 B: [3, 5] 这样，未知的叶节点写成 [5, x, 9] 这样，注释写在“# ”之后
leaves-not-a-leaf = `{ $word }` 不是数，也不是 x 这样的名字；叶节点是有限的数，例如 3、-0.5 或 1/6
leaves-stray-kind = `{ $word }` 表示内部节点由谁决定，所以不能作名字或叶节点；请写成 { $word }(3, 5) 这样
leaves-who-moves = 这是在说根节点由谁走吗？如果是，请在树的前面写上 { $kind }:，大纲形式则在根的后面写上 ({ $kind })；如果不是，请在那里写上另一名玩家
leaves-title-or-root = 这一行是标题，还是只有一个子节点的根？标题请在前面加上“# ”；根请写明谁走，例如 A (max)
leaves-indentation = 这一行的缩进与上面各行都不同；同一个节点的子节点请用相同的缩进
leaves-value-and-children = 这一行既有值，下面又有子节点；内部节点请只写名字或类型
leaves-field = 节点不能有 `{ $name }` 这个字段；name、type、value、probability 和 children 列表各最多一个
leaves-kind = 这个节点的类型不能是 `{ $word }`；请写 max、min 或 chance，没有子节点时可以写 leaf
leaves-code = `{ $code }` 是构造树的代码，而这里不运行代码；{ leaves-example }
leaves-arrow = 无法读取边的列表；请为每个节点列出子节点，例如 A: [B, C], B: [3,5], C: [2,9]
leaves-drawing = 无法读取用斜线画出的树；{ leaves-example }
leaves-two-unknowns = `{ $name }` 和 `{ $other }` 都没有数或分支，而未知的叶节点只能有一个；名称请写成 A: [B, C], B: [3,5], C: [2,x] 这样
leaves-unknown-and-chance = `{ $name }` 没有数或分支，而有机会节点的树不能有未知的叶节点
leaves-unknown-limit = `{ $name }` 没有数或分支，而有未知叶节点的树最多只能有 { $limit } 个叶节点
leaves-needs-chance = 只有机会节点的子节点才有概率；请写成 chance(1/2*8, 1/2*4) 这样
leaves-probability = 这个子节点需要一个 0 到 1 之间的概率；机会节点的子节点，概率要全部写出，或全部不写
leaves-probabilities = `{ $name }` 的概率之和是 { $sum }，而不是 1；三分之一请写成 1/3
leaves-denominator = 精确的值在这里会超过上限：公分母以及每个数与它的乘积都必须小于 2^62；请用简单些的分数或小一些的数
leaves-one-level = 全部 { $count } 个叶节点都被读成了根的子节点；更深的树要给每个分支加上括号，或给出分支数
levels-kind = `{ $word }` 不是层的种类；请写 max、min 或 chance，例如 max,min,min
bounds-form = `{ $text }` 不是一对界限；请先写下界，再写上界，例如 -2,2
bounds-outside = { $number } 超出了界限 { $low } 到 { $high }
bounds-need-chance = 界限用于在机会节点之下剪枝，而这棵树没有机会节点；请去掉界限
names-several = 请给出 2 到 { $limit } 个名字，用逗号隔开，例如 Ann,Bob,Cy
levels-player = `{ $word }` 不是玩家；每一层请写 1 到 4 的玩家编号，或者 chance，例如 1,2,2
levels-no-player = 各层里有玩家 { $number }，但叶节点只有 { $count } 个玩家的收益
payoffs-leaf = 每个叶节点都要在圆括号里给每个玩家一个数，例如 [[(3,1),(0,2)],(1,1)]
payoffs-players = 叶节点要有 2 到 { $limit } 个玩家的收益，而这个有 { $count } 个
payoffs-length = 这个叶节点有 { $count } 个收益，第一个叶节点却有 { $first } 个；每个叶节点都要给每个玩家一个收益
payoffs-kind = `{ $kind }` 在这里没有意义，因为每个玩家都求自己收益的最大值；请只用括号，并用各层（例如 1,2,2）说明轮到谁
payoffs-or-probabilities = 这些数对是两个收益，还是一个概率和一个值？请把概率写在收益前面，例如 chance(0.9*(2,1), 0.1*(30,0))
payoffs-who-moves = `{ $name }` 只是名字，还是表示这里轮到谁？除非各层（例如 2,1）或 chance(…) 另有说明，玩家都是轮流走的；请改动它们，或者给节点改名
names-too-many = 给了 { $count } 个名字，但游戏只有 { $players } 个玩家
payoffs-estimate = 各有收益的树没有深度限制，所以用不到 `~` 后面的评估值
payoffs-alphabeta = alpha-beta 剪枝只适用于零和游戏：每个玩家各有收益时，一个没读的叶节点可能同时对所有玩家都是最好的，所以没有叶节点可以剪去
payoffs-view = 视图 `{ $view }` 只适用于零和游戏；各有收益的树只有视图 `tree`
payoffs-indifferent = `{ $name }` 处的玩家可能觉得几种走法一样好，这里选第一种；换一种选法，收益可能变成 { $payoffs }
gambit-not-first = Gambit 文件必须从这一行开始；请删去它上面的文字
gambit-needs-tree = 这是 Gambit 文件，请用游戏“{ name-payoffs }”
gambit-strategic-form = 这个 Gambit 文件是同时行动的收益表（.nfg）；只能读博弈树（.efg）
gambit-option = Gambit 文件已经给出树的形状和轮到谁，请去掉选项 `{ $option }`
gambit-wanted = { $what ->
        [integer] 一个整数
        [number] 一个数
        [string] 一个带引号的名字
        [player] 某个玩家的编号
        [end] 在树之后结束
       *[node] 一个以 p、c 或 t 开头的节点
    }
gambit-expected = Gambit 文件在这里应该是{ gambit-wanted }，却是 `{ $word }`
gambit-ends-early = Gambit 文件在这里应该是{ gambit-wanted }，却已经结束了
gambit-players = 游戏要有 2 到 { $limit } 个玩家，而这个 Gambit 文件有 { $count } 个
gambit-two-players = 极小化极大只适用于两个玩家，而这个 Gambit 文件有 { $count } 个；请用游戏“{ name-payoffs }”
gambit-sum = 极小化极大要求每个叶节点的收益之和都相同，而这个叶节点与第一个不同；请用游戏“{ name-payoffs }”
gambit-hidden = 这个游戏有隐藏信息：这个节点和前面某个节点同属信息集 { $set }，`{ $who }` 分不清它们；只能求解完美信息的游戏
gambit-no-moves = Gambit 文件的这个节点没有走法，却不是终局节点
gambit-no-payoffs = 结果 { $number } 在这里和上文都没有收益
gambit-outcome-twice = 结果 { $number } 在上文有不同的收益
gambit-payoffs = 游戏有 { $players } 个玩家，这里却有 { $count } 个收益
levels-and-root = 第一层的种类和根的设定不一致，不知道谁先走
let-form = `{ $text }` 没有给未知数赋值；请写成 x=5 这样
let-unfit = 这棵树没有未知的叶节点 `{ $name }`
chance-strategy = 有机会节点时，没有哪种策略能确保这个值，它只是平均值
lookahead-none = 搜索深度至少为 1
lookahead-view = 视图 `{ $view }` 讲的是真实的值，而限制深度的搜索没有真实的值
lookahead-method = 方法 `{ $method }` 要算到游戏结束，不能限制深度
no-estimate = 搜索停在 `{ $name }`，但它没有评估值；请写在它的括号后面，例如 [10,12] ~ 11，或者加大搜索深度
game-estimate = 搜索停在 `{ $position }`，但它没有评估值；请实现 `Playable::estimate`
unknown-lookahead = 有未知叶节点 `{ $name }` 的树不能限制深度；请把它换成一个数
unknown-taken = `{ $name }` 是未知的，这里取 { $value }
convention-needs-unknown = 只有树里有未知的叶节点时，Alpha-beta 的约定才会改变这个答案
find-lookahead = 贪心的玩家可以看 1 到上限 { $limit } 步
no-greedy = 这个游戏没有贪心路线：它需要走法有得分，且不限制搜索深度
find-length = 一排数的个数应在 1 到上限 { $limit } 之间
find-max = 最大的数应在 1 到上限 { $limit } 之间
find-count = 排数应在 1 到上限 { $limit } 之间
find-impossible = 不存在这样的一排数：{ $reason ->
        [parity] 奇偶策略要求个数为偶数，而只有两个数时它就是最优的
        [first] 只有一个数时 P1 不会输；个数为偶数时，P1 用奇偶策略也不会输
        [tie] 只有一个正数时不会打平
       *[greedy] 不超过三个数时，贪心不会出错
    }
find-too-few = 由不超过 { $max } 的数组成、符合 `{ $want }` 的，{ $search ->
        [complete] 共有 { $found } 排
       *[stopped] 在搜索停止前找到 { $found } 排
    }
find-both-err = 在 { $row } 上，贪心的 P1 对阵最优策略时没有失误，但双方都贪心时有失误
find-both-err-many = 其中有 { $count } 排（第一排是 { $row }），贪心的 P1 对阵最优策略时没有失误，但双方都贪心时有失误
