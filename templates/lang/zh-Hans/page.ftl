### The page’s controls.
tab = { $name ->
        [lesson] 课程
        [practise] 练习
       *[explore] 探索
    }
method = { $name ->
        [greedy] 贪心
        [alphabeta] Alpha-beta
        [cache] 记忆化搜索
        [table] 动态规划
        [recursion] 朴素递归
        [diagonals] 按对角线填表
        [array] 滚动数组
        [payoffs] 逆向归纳
        [expectimax] 期望极大
       *[minimax] 极小化极大
    }
filling = { $name ->
        [diagonals] 按对角线
        [array] 滚动数组
       *[table] 按行
    }
cut = α { $name ->
        [strict] >
       *[ties] ≥
    } β 时剪枝
search = { $name ->
        [best] 先试最好的
        [worst] 先试最差的
        [right] 从右到左
       *[left] 从左到右
    }
page-filling = 填表方式
page-how-far = 搜索深度
page-lookahead = { $n ->
        [0] 深度：不限
       *[other] 深度：{ $n }
    }
page-which-estimate = 评估函数
page-estimate = { $name ->
        [weighted] 加权的线数
       *[lines] 能连成的线数
    }
board-depth-limit = 已到深度限制，评估函数给出 { $value }。
page-option = { $name ->
        [cut] 剪枝条件
       *[search] 搜索顺序
    }
page-examples = 示例
page-search = 按题名或题号搜索
page-no-game = 没有这个题名或题号的游戏。
game-family = { $name ->
        [score] 得分高者胜
        [last-move] 走最后一步者胜
        [course] 人工智能课程
       *[other] 其他游戏
    }
editor-expand = 编辑器
editor-open = 打开文件
editor-notation = 写法
page-restore = 恢复上一个有效的输入
page-open-full = 在 gametree 中打开
page-present = 放映
page-export = 导出
page-language = 语言
page-close = 关闭
page-location = 第 { $line } 行第 { $column } 个字符：{ $cause }
page-no-scripts = 这里的图不会动，因为当前的查看器不运行脚本或 WebAssembly。保存文件后用浏览器打开，就可以对局和探索。
page-too-large = 这份课程只能阅读，因为{ $name }。
page-row-limit = 探索功能最多支持 { $limit } 个数或石子，而这里有 { $len } 个
page-text-limit = 探索功能最多支持 { $limit } 个字符（按链接里的写法计算），而输入超过了上限
link-value = `{ $value }` 不是 `{ $key }` 的有效值
link-version = 这个链接来自更新版本的页面
not-a-path = `{ $text }` 不是节点的路径；2.1 表示第二个子节点的第一个子节点，0 表示根节点
part-unfit = 这个游戏的课程没有 `{ $part }` 这一部分；可用的有：{ $parts }
step-needed = { $format } 格式的图只能表示一步
step-range = 步骤的范围是 0 到 { $last }
too-many-steps = 一共有 { $steps } 步，超过了这种格式的上限 { $limit }
gif-too-large = 这个动画会超过十亿像素的上限
example-random = 随机来一个（同一种游戏）
export-things = 导出什么
export-thing = { $name ->
        [step] 这一步
        [run] 整个过程
        [table] 动态规划表
        [code] 代码
        [lesson] 课程
        [link] 分享
        [embed] 嵌入
       *[tree] 博弈树
    }
export-about = { $name ->
        [step] “探索”中当前的这一步，标出正在处理的位置。
        [run] 一种方法的每一步，做成动画。
        [table] 填好的动态规划表。
        [code] 可以粘贴到笔记或编辑器里的代码。
        [lesson] 针对这个输入的课程。HTML 是可以离线使用的完整页面，Markdown 是带图的文章。
        [link] { $place ->
            [file] 保存本页的一份副本，打开后就是你刚才看到的内容，可以离线使用。
           *[web] 这个链接会打开你刚才看到的内容。
        }
        [embed] 把这段代码粘贴到课程网页或幻灯片里，就能显示你刚才看到的图和它的按钮。{ $place ->
            [file] 还要保存本页，并上传到同一个文件夹。
           *[web] {""}
        }
       *[tree] 算完的博弈树。Markdown 是放在代码块里的 Mermaid 图，附有图例，可以直接贴进笔记。
    }
export-copy = { $name ->
        [text] 复制
       *[other] 复制为 { export-format }
    }
export-save = 保存为 { export-format }
export-option = { $name ->
        [view] 视图
        [depth] 层数
        [animate] 方法
        [listing] 方法
        [delay] 速度
        [code] 编程语言
        [bare] 简洁：不带标题、图例和说明
        [blank] 留空：只有叶节点带数字
       *[title] 标题
    }
export-view = { $name ->
        [dag] 合并相同局面
        [memo] 记忆化搜索
        [alphabeta] Alpha-beta 剪枝
        [strategy] 最优策略
       *[tree] 所有对局
    }
export-pace = 每步 { $name } 秒
export-depth = { $n ->
        [0] 所有层
       *[other] 前 { $n } 步
    }
export-preview = 预览
export-file-title = 发送文件
export-file = 本页是你电脑上的文件，所以别人打不开指向它的链接。
export-failed = 浏览器画不出这张图。请保存为 SVG，或换一个小一些的输入。
export-frames = 这是 { $n } 帧中的最后一帧。
export-refused = 无法导出，因为{ $name }。
export-shorten = 请换一种步数更少的方法（如记忆化搜索），或换一个更小的输入。
export-terminal = 在终端里得到同样的结果
export-command = 复制命令
export-copied = 已复制到剪贴板。如果浏览器不允许，请从这里复制。
export-saved = 已开始下载。如果没有收到文件，说明当前的查看器禁止下载：请在单独的标签页中打开本页。
export-painting = 正在生成文件……
pane-position = 点击即可走一步
pane-table = 动态规划表 · { pane-cell }
pane-table-cut = 表格的一部分 · { pane-cell }
pane-cell = { $scoring ->
        [victory] 当前玩家是否必胜
       *[points] 当前玩家的净胜分
    }
pane-code = 代码
pane-variables = 变量
pane-variables-at = { $name } 处的变量
pane-caller = 调用它的函数，在 { $name }
pane-no-variables = 走一步就能看到它们的值。
pane-to-root = 回到根节点
pane-explore = 在“探索”中打开
pane-progress = { $step } / { $last }
pane-progress-vast = 第 { $step } 步（总步数极多）
pane-progress-last = 最后一步
pane-invitation = { $method ->
        [alphabeta] 单步演示可以跟随搜索的过程。
        [cache] 单步演示可以对照代码。
        [table] 可以单步演示填表过程，也可以点击一格查看算式。
       *[minimax] 单步演示可以看到结果怎样往上传。
    }
board-best = { $basis ->
        [estimate] 它的选择
       *[other] 最优走法
    }
board-clear = 清除
board-move = 选择走法…
board-leaf = 这个叶节点的数
board-scores = { $p1 }：{ $first }，{ $p2 }：{ $second }。
board-your-turn = 轮到你了。
board-you = 你（{ $who }）
board-computer = 电脑（{ $who }）
board-heap = 第 { $n } 堆：剩 { $size } 颗
board-roll = 随机决定
board-against = { $name ->
        [greedy] 对手用贪心
       *[optimal] 对手走最优
    }
board-to-move = 轮到 { $who }。
board-winner = { $winner }。
board-to-move-at = 在 { $at }，轮到 { $who }。
board-chance-at = 在 { $at }，由随机决定。
go-first = 回到开头
go-back = 上一步
go-next = 下一步
go-start = 单步演示
go-last = 跳到结尾
go-play = 播放
go-pause = 暂停
go-step = 步骤
go-over = 完成此调用
page-stop-presenting = 结束放映
page-messages = 消息
page-other-game = 按“{ $name }”读取
pane-view = 视图
pane-follow = 跟随
pane-whole = 整棵树
pane-overview = 整个搜索
pane-elsewhere = 图中显示的是你选中的节点，已离开搜索的位置。走一步或按 Escape 即可返回。
stage-full = 树最多同时显示 { $limit } 个节点；请先折叠一些，或改为跟随搜索
