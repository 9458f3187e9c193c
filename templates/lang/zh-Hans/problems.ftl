### The problems of online judges, with a section for each. A message’s ID ends in the problem’s name.
### `rules` and `asks` state the problem, `pattern` describes its winning positions, and `fast` explains its listing.

## For any problem

prompt-problem = 输入，例如 { $example }
example-published = 题目中的示例
example-greedy-fails = 贪心会出错
example-first-wins = 先手能赢
winning-title = { $problem }：从 { $position } 开始，谁会赢？
winning-intro = 当前玩家能保证获胜的局面叫必胜局面，对手能保证获胜的叫必败局面。所以，在还有走法的局面里，只要有一步能走到必败局面，它就是必胜的；每一步都走到必胜局面，它就是必败的。从游戏结束时往回推。
winning-result = 对当前玩家
winning-move = 一种制胜走法
winning-kind = { $name ->
        [win] 必胜
        [loss] 必败
       *[draw] 和局
    }
winning-over = 游戏已结束
winning-leaves = { $advice }，留下 { $position }
winning-some = 共有 { $all } 个局面，这里是最接近结束的 { $shown } 个。
solution-answer = 对于这个输入，答案是“{ $answer }”。
asks-first-wins = 题目问：双方都走最优时，{ $p1 } 是否获胜。
asks-winner = 题目问：双方都走最优时，谁获胜。
asks-difference = 题目问：双方都走最优时，{ $p1 } 的得分减去 { $p2 } 的得分是多少。
asks-first-score = 题目问：双方都走最优时，{ $p1 } 的得分是多少。
rules-amounts = 两名玩家轮流从一堆石子中取石子，每次取的数量必须是下列之一：{ $amounts }。{ $p1 } 先手，无法再取的人输。
legend-pile = n 是剩下的石子数，走法是取走的数量。
pattern-amounts = 必败的堆加上一个允许的数量，就是必胜的堆；其余的堆都必败。一堆是否必胜，只取决于比它小的固定几堆，所以这个规律迟早会循环。
fast-amounts = 从 0 开始由小到大看每一堆。还没被标为必胜的堆，没有一步能走到必败的堆，所以它必败。于是，一步就能走到它的每一堆都标为必胜。有 n 颗石子、k 种数量时，时间是 O(n·k)。
code-mark-wins = 能走到必败的堆就必胜。
fast-by-length = 一个区间的净胜分，只用到比它短一个数的两个区间。所以只保留一个列表，存放当前长度的每个区间的净胜分，再把区间加长 n − 1 次。时间是 O(n²)，空间是 O(n)。
code-leads-by-length = dp[i]：下标 i..i + gap 的净胜分。

## Predict the Winner, and the other titles of the games on a row

name-leetcode-486 = { name-ends }
name-lintcode-394 = 硬币排成线
name-uva-10891 = { name-runs }

## Stone Game

name-leetcode-877 = 石子游戏
asks-leetcode-877 = 堆数是偶数，石子总数是奇数。{ asks-first-wins }
fast-leetcode-877 = 不需要表格，因为 { $p1 } 总能获胜。堆数是偶数时，两端的下标一奇一偶。取走其中一端后，留给对手的两端都是另一种。所以 { $p1 } 可以取走所有偶数下标的堆，也可以取走所有奇数下标的堆。总数是奇数，这两个和必有一个更大。
code-leetcode-877 = 取走所有偶数下标或所有奇数下标。

## Stone Game II

name-leetcode-1140 = 石子游戏 II
rules-leetcode-1140 = 两名玩家轮流从一排石子堆的左端取走若干堆。每次取 X 堆，X 从 1 到 2M。M 起初是 1，X 比 M 大时，M 就变成 X。{ $p1 } 先手，石子多的人获胜。
asks-leetcode-1140 = { asks-first-score }
legend-leetcode-1140 = 走法是取走的堆数，最多 2M 堆。{ note-gain }
move-leetcode-1140 = { $mood ->
        [advice] 取
       *[turn] { $who } 取
    } { $name } 堆（{ $gain }）
greedy-leetcode-1140 = 贪心的玩家能取多少堆就取多少堆，尽管这可能让对手的 M 变大。
fast-leetcode-1140 = 一个局面只是两个数：剩下的第一堆的下标 i，以及 M。用 dp[i][m] 表示当前玩家从这里起最多能得到的石子数。每颗石子都归某一方，所以它等于剩下的全部石子，减去对手所得的最小值。共有 O(n²) 格，每格有 O(n) 种走法，所以时间是 O(n³)。
code-leetcode-1140 = dp[i][m]：piles[i:] 中最多得几颗。

## Stone Game III

name-leetcode-1406 = { name-front }
asks-leetcode-1406 = { asks-winner }
fast-leetcode-1406 = 剩下的数总是一个后缀，所以一个下标就能表示局面。n 个格子各试最多三种走法，时间是 O(n)。dp[0] 的正负决定胜负。题目把先手叫作 Alice，后手叫作 Bob。
code-leetcode-1406 = dp[i]：从下标 i 起的净胜分。

## Stone Game IV

name-leetcode-1510 = 石子游戏 IV
rules-leetcode-1510 = 两名玩家轮流从一堆石子中取走平方数颗：1、4、9 等等。{ $p1 } 先手，取到最后一颗的人获胜。
asks-leetcode-1510 = { asks-first-wins }
pattern-leetcode-1510 = 必败的堆依次是 0、2、5、7、10、12、15、17、20、22。看起来很有规律，但下一个是 34。任何两个必败的堆都不会相差一个平方数，否则较大的那个就有制胜走法。目前还不知道它们有什么简单的公式。
fast-leetcode-1510 = 从 0 开始由小到大看每一堆。还没被标为必胜的堆，没有一步能走到必败的堆，所以它必败。于是，比它多一个平方数的每一堆都标为必胜。平方数最多有 √n 个，所以时间是 O(n√n)。必败的堆很少，所以实际上更快。

## Stone Game VI

name-leetcode-1686 = 石子游戏 VI
rules-leetcode-1686 = 两名玩家轮流取走任意一颗石子。每颗石子对两人各有一个价值，谁取走它，就得到它对自己的价值：3:1 对 { $p1 } 值 3，对 { $p2 } 值 1。{ $p1 } 先手，得分高者获胜。
asks-leetcode-1686 = 题目要求：双方都走最优时，{ $p1 } 获胜就返回 1，{ $p2 } 获胜返回 −1，平局返回 0。
legend-leetcode-1686 = 写作 3:1 的石子，对 { $p1 } 值 3，对 { $p2 } 值 1。相同的石子算一种走法。{ note-gain }
move-leetcode-1686 = { $mood ->
        [advice] 取
       *[turn] { $who } 取
    } { $name }（{ $gain }）
greedy-leetcode-1686 = 贪心的玩家总取对自己最值钱的石子（一样值钱就取最前面的），不管石子对对手值多少。
fast-leetcode-1686 = 动态规划表最多有 2ⁿ 个局面，其实排序就够了。取走石子 a:b，自己得到一个价值，对手则失去另一个。与把它留给对手相比，无论对哪一方，分差都相差 a + b。所以双方想要的石子相同，都按 a + b 从大到小取。时间是 O(n log n)。
code-leetcode-1686 = 双方都先取 a + b 最大的。

## Stone Game VII

name-leetcode-1690 = { name-remainder }
asks-leetcode-1690 = { asks-difference }
fast-leetcode-1690 = 动态规划表的每一行只依赖它下面的一行，所以一维数组就够了。dp[j] 被覆盖之前存的是下方的格子，而 dp[j − 1] 存的是左边的格子。边走边累加，就不必再用一层循环求和。时间是 O(n²)，空间是 O(n)。

## Stone Game VIII

name-leetcode-1872 = 石子游戏 VIII
rules-leetcode-1872 = 两名玩家轮流把一排石子最左边的至少两颗合并成一颗，新石子的值是它们的和，这个和也是本次的得分。{ $p1 } 先手，只剩一颗时游戏结束，得分高者获胜。
asks-leetcode-1872 = { asks-difference }
legend-leetcode-1872 = 走法是合并的石子数。{ note-gain }
move-leetcode-1872 = { $mood ->
        [advice] 合并
       *[turn] { $who } 合并
    } { $name } 颗（{ $gain }）
greedy-leetcode-1872 = 贪心的玩家总是选总和最大的合并方式（总和相同时尽量少合并），从不考虑后面。
fast-leetcode-1872 = 合并不改变总和，所以合并到下标 i 为止的一步，得分总是到 i 的前缀和。用 best(i) 表示必须至少合并到下标 i 的玩家的净胜分。恰好停在 i，价值是 prefix[i] − best(i + 1)；继续往后，价值是 best(i + 1)。所以从右往左扫一遍就得到 best(1)，时间是 O(n)。
code-leetcode-1872 = 停在 i，或继续往后。

## Stone Game IX

name-leetcode-2029 = 石子游戏 IX
rules-leetcode-2029 = 两名玩家轮流移走任意一颗石子，{ $p1 } 先手。谁移走之后，所有已移走石子的总和是 3 的倍数，谁就输。如果石子移完了还没有人这样输掉，就算 { $p2 } 获胜。只有除以 3 的余数才重要，所以局面显示的是余数。
asks-leetcode-2029 = { asks-first-wins }
legend-leetcode-2029 = 只有除以 3 的余数才重要，所以剩下的石子和已移走的总和都写成余数。
move-leetcode-2029 = { $mood ->
        [advice] 移走
       *[turn] { $who } 移走
    }一个 { $name }
pattern-leetcode-2029 = 第一步之后几乎没有选择。总和是 1 时移走 2 立刻就输，总和是 2 时移走 1 立刻就输。所以除了 0 以外，安全的顺序只有 1、1、2、1、2……或 2、2、1、2、1……移走 0 不改变总和，只是把这一步让给对方。
fast-leetcode-2029 = 让两次等于没让，所以只需看 0 的个数是不是偶数。是偶数时，{ $p1 } 先移走 1 和 2 中较少的那种，{ $p2 } 就会先用完这一种；这要求两种都至少有一颗。是奇数时，让一次就交换了角色，{ $p1 } 先移走较多的那种；它至少要多三颗才能获胜。计数的时间是 O(n)。
code-leetcode-2029 = 按余数统计石子。

## Nim Game

name-leetcode-292 = Nim 游戏
rules-leetcode-292 = 两名玩家轮流从一堆石子中取走 1 到 3 颗。{ $p1 } 先手，取到最后一颗的人获胜。
asks-leetcode-292 = { asks-first-wins }
pattern-leetcode-292 = 必败的堆是 0、4、8、12 等等，也就是 4 的倍数。
fast-leetcode-292 = 从 4 的倍数出发，怎么取都留不下 4 的倍数。从其他的堆出发，取走 n mod 4 颗就留下 4 的倍数。所以，只要留下过一次 4 的倍数，以后每次都能做到，直到 0 为止。时间是 O(1)。

## Flip Game II

name-leetcode-294 = 翻转游戏 II
rules-leetcode-294 = 两名玩家轮流把字符串里相邻的两个加号翻成减号。{ $p1 } 先手，无法再翻的人输。
asks-leetcode-294 = { asks-first-wins }
legend-leetcode-294 = 走法是被翻转的第一个加号的下标，从 0 开始。
move-leetcode-294 = { $mood ->
        [advice] 在
       *[turn] { $who } 在
    }下标 { $name } 翻转
pattern-leetcode-294 = 只有每段连续加号的长度才重要，而一步只改变一段。两段一样长就互相抵消，因为对手可以在另一段照着走。只有一段且不超过 20 个加号时，长度为 1、5、9、15 的必败。
fast-leetcode-294 = 各段是互相独立的游戏，所以可以用 Sprague–Grundy 定理：n 个连续的加号，相当于尼姆游戏中 g[n] 颗的一堆。一步把一段分成两段，它们合起来的值是各自的值的异或（xor）。g[n] 是任何一步都得不到的最小非负整数。和尼姆游戏一样，当且仅当各段的异或不为 0 时，当前玩家必胜。时间是 O(n²)。
code-leetcode-294 = g[n]：n 个加号的 Grundy 值。

## Guess Number Higher or Lower II

name-leetcode-375 = 猜数字大小 II
rules-leetcode-375 = { $p1 } 要猜出 1 到 n 中的一个数。猜 x 猜错了就要付 x，{ $p2 } 会说出那个数更小还是更大。为了表示最坏情况，{ $p2 } 可以给出任何与之前不矛盾的回答，所以只剩一个数时才能猜中。付的钱记为负分：“输 4 分”就是付了 4。
asks-leetcode-375 = 题目问：至少要多少钱才一定够用。
legend-leetcode-375 = 局面显示仍有可能的数；x 是等待回答的猜测。{ note-gain }
move-leetcode-375 = { $mood ->
        [advice] 猜
       *[turn] { $who } 猜
    } { $name }
move-answer = { $mood ->
        [advice] 回答
       *[turn] { $who } 回答
    }{ $side ->
        [lower] 更小
       *[higher] 更大
    }
greedy-leetcode-375 = 贪心的玩家总是猜最便宜的，也就是剩下的最小的数。
fast-leetcode-375 = 把每次猜测和它的回答合成一步，并把付的钱记为正数。用 dp[i][j] 表示范围是 i 到 j 时至少要准备多少钱。猜 x 的代价是 x，加上它两侧较贵的那个范围。只剩一个数时不花钱。二分查找不是最优的，因为猜大的数更贵。共有 O(n²) 个范围，每个有 O(n) 种猜法，所以时间是 O(n³)。
code-leetcode-375 = dp[i][j]：i..j 至少要多少钱。

## Can I Win

name-leetcode-464 = 我能赢吗
rules-leetcode-464 = 两名玩家轮流从 1 到 { $largest } 中选一个数，加到共同的总和上，每个数只能用一次。{ $p1 } 先手，谁让总和达到或超过 { $target }，谁就获胜。如果数用完了还没达到，就没有人获胜。
asks-leetcode-464 = { asks-first-wins }
legend-leetcode-464 = 局面显示总和，以及组成它的数。走法是加上的数。
move-leetcode-464 = { $mood ->
        [advice] 加
       *[turn] { $who } 加
    } { $name }
pattern-leetcode-464 = 光看总和不能判断胜负，因为能怎么走取决于还剩哪些数。不过，这些数是按什么顺序用掉的并不重要。所以，一个局面就是已用的数的集合。
fast-leetcode-464 = 把集合存成位掩码，再对它做记忆化。n 个数最多有 n! 种顺序，却只有 2ⁿ 个集合，所以时间是 O(n·2ⁿ)。集合决定了离目标还差多少，所以这个参数不会增加缓存项。先检查所有的数加起来能否达到目标；达不到就没有人获胜，答案是 false。
code-leetcode-464 = x 用过后，used 的第 x 位是 1。

## Divisor Game

name-leetcode-1025 = 除数博弈
rules-leetcode-1025 = 两名玩家轮流减小一个数 n：每次减去 n 的一个比 n 小的因数。{ $p1 } 先手，无法再减的人输，也就是轮到 n = 1 的人。
asks-leetcode-1025 = { asks-first-wins }
legend-leetcode-1025 = 走法是减去的因数。
move-leetcode-1025 = { $mood ->
        [advice] 减
       *[turn] { $who } 减
    } { $name }
pattern-leetcode-1025 = 奇数必败，偶数必胜。
fast-leetcode-1025 = 奇数的因数都是奇数，所以从奇数出发，怎么减都留下偶数。从偶数出发，减 1 就留下奇数。所以拿到偶数的人可以一直拿到偶数，对手最后会轮到 1。时间是 O(1)。

## Deque

name-atcoder-deque = 双端队列（Deque）
asks-atcoder-deque = { asks-difference }
fast-atcoder-deque = { fast-by-length }

## Stones

name-atcoder-stones = 石子（Stones）
asks-atcoder-stones = 输入中的 K 是石子总数，a 是 N 种允许的数量。{ asks-winner }
pattern-atcoder-stones = { pattern-amounts }
fast-atcoder-stones = { fast-amounts }

## Removal Game

name-cses-removal = 取数游戏（Removal Game）
asks-cses-removal = { asks-first-score }
fast-cses-removal = { fast-by-length }两人的得分加起来是整排数的和，所以先手的得分是（总和 + 净胜分）/ 2。有 5,000 个数时，请用 PyPy 提交。

## Stick Game

name-cses-stick = 木棍游戏（Stick Game）
asks-cses-stick = 题目里的木棍就是这里的石子，p 是 k 种允许的数量。对 1 到 n 的每一堆，先手获胜就输出 W，否则输出 L。
pattern-cses-stick = { pattern-amounts }
fast-cses-stick = { fast-amounts }

## Nim Game I

name-cses-nim = 尼姆游戏 I
asks-cses-nim = { asks-winner }
fast-cses-nim = 一步只改变一堆，所以从异或为 0 的局面出发，怎么走异或都不再是 0。如果异或是另一个数 x，那么必有一堆 h 在 x 的最高位上是 1。这时 h xor x 比 h 小，把这堆减到这么多，异或就变成 0。游戏结束时异或是 0，所以恰好是这些局面必败。时间是 O(n)。

## Nim Game II

name-cses-nim-2 = 尼姆游戏 II
asks-cses-nim-2 = { asks-winner }
fast-cses-nim-2 = 把各堆除以 4 的余数当作尼姆游戏来玩。和尼姆游戏一样，一步可以把余数减到任何更小的数。一步也可能让余数变大，但对手可以还原：你取 k 颗，他就从同一堆取 4 − k 颗。所以，当且仅当余数的异或不为 0 时，当前玩家必胜。时间是 O(n)。

## Stair Game

name-cses-stair = 阶梯游戏（Stair Game）
rules-cses-stair = 每级台阶上有一些球。两名玩家轮流把某一级上的至少一个球移到下一级，第 1 级上的球不能再移。{ $p1 } 先手，无法再移的人输。
asks-cses-stair = { asks-winner }
legend-cses-stair = 最左边是第 1 级。走法 4:2 把两个球从第 4 级移到第 3 级。
move-stair = { $mood ->
        [advice] 从第
       *[turn] { $who } 从第
    } { $stair } 级移下 { $n } 个
pattern-cses-stair = 只有第 2、4、6 等偶数级才重要。当且仅当这些台阶上球数的异或（xor）为 0 时，局面必败。
fast-cses-stair = 偶数级台阶就是尼姆游戏的各堆，从偶数级往下移球就是从一堆里取。从奇数级往下移会让某一堆变大，但对手可以把这些球再往下移，各堆就恢复原样。所以胜负由尼姆游戏的异或规则决定，时间是 O(n)。
code-cses-stair = 第 2、4、6 ... 级是各堆。

## Errors

argument-missing = 缺少 `{ $name }`；请这样写输入：{ $example }
argument-name = `{ $name }` 不是本题的输入，或者给了两次；请这样写输入：{ $example }
argument-sign = `{ $word }` 不是加号或减号；请写成 "++-++" 这样的字符串
argument-one-number = 本题的输入是一个数 `{ $name }`，这里却有 { $length } 个
argument-length = 本题中 `{ $name }` 的长度必须在 { $least } 到 { $most } 之间，而不是 { $length }
argument-range = 本题中 `{ $name }` 必须在 { $least } 到 { $most } 之间，而不是 { $number }
argument-item-range = 本题中 `{ $name }` 的每个数都必须在 { $least } 到 { $most } 之间，而不是 { $number }
problem-may-tie = 本题要求堆数是偶数、总数是奇数，这里却是 { $count } 堆，共 { $total } 颗；预测赢家的走法相同，而且接受任何一排数
problem-two-lengths = 每颗石子需要两个价值，但 `aliceValues` 有 { $alice } 个，`bobValues` 有 { $bob } 个；请给两个一样长的列表
problem-long-run = 本题最多允许连续 { $limit } 个加号，而不是 { $length } 个
problem-count = 输入说有 { $count } 种数量，却列出了 { $length } 种；CSES 先给石子总数，AtCoder 先给数量的种数
problem-amount = 数量 { $amount } 列出了两次，或者超过了石子总数 { $pile }；请删掉它
problem-several-tests = 这个输入有 { $count } 组测试，而一次只能显示一局游戏；请只给一组，例如 { $example }
problem-too-large = 这个输入太大，无法显示（上限是 { $positions } 个局面、{ $moves } 种走法、{ $length } 步，列表长 { $longest }）；请用小一些的，例如 { $example }
