### What a format refuses, and what it notes.

format-unfit = 不能以 { $format } 输出；可用的有：{ $formats }
not-a-picture = 只有图才能去掉说明或留空，而 { $format } 不是图
blank-view = 留空的树只表示游戏本身，不表示某种方法，所以没有 `{ $view }` 视图
blank-folded = 留空的树必须画出所有叶节点，而这棵树有 { $all } 个节点，画不下
budget-range = 节点数应在 1 到上限 { $limit } 之间
too-many-nodes = 完整的图有 { $all } 个节点，超过了这种格式的上限 { $limit }
too-many-edges = 这张图的边数超过了这种格式的上限 { $limit }
too-tangled = 这张图的边穿过各层的次数超过了上限 { $limit }
fit-too-small = { $width } × { $height } 像素连一个节点也放不下
folded = 已折叠：画出 { $all } 个节点中的 { $shown } 个{ $values ->
        [other] {""}
       *[exact] ，数值都是精确的
    }
hard-to-read = { $nodes } 个节点不容易看清
mermaid-limit = { $limit ->
        [edges] 它最多画 500 条边
       *[characters] 它最多读 50,000 个字符
    }
mermaid-folded = 已为 Mermaid 折叠：{ mermaid-limit }
mermaid-too-large = Mermaid 画不了这张图：{ mermaid-limit }
mermaid-marker = Mermaid 把 `¶ß` 和 `ﬂ°` 用作自己的标记，无法显示；请删除
mermaid-title = Mermaid 会把标题里的 `<`、`\` 和 `&amp;` 之类当作标记，且无法转义；请改写标题
efg-view = EFG 保存的是游戏，不能表示 `{ $view }`；请用 tree 或 strategy
efg-text = EFG 的名字和标题不能含双引号，也不能以反斜线结尾；请删除
efg-name = Gambit 16 不接受名字 `{ $name }`：它只接受 ASCII 字符，且不能有连续的空格
plain-unfit = plain 主题只用于 Mermaid 和 DOT，{ $format } 没有这个主题
scale-unfit = 缩放倍数只用于 PNG 的像素，{ $format } 没有像素
delay-unfit = 间隔时间只用于 GIF，而 { $format } 不会动
latex-no-font = pdfLaTeX 没有 `{ $character }`（U+{ $code }）的字体；请删除
tikz-too-large = 这张图超过了 TeX 的 5 米上限
no-png = 这个版本没有 `png` 功能
png-too-large = 这张 PNG 会超过一亿像素的上限
png-no-font = 这台机器上的字体都没有 { $missing }，PNG 里缺少这些字；请安装 Noto Sans CJK 等字体
