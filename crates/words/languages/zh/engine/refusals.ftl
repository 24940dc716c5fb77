argument =
    { $param ->
        [pegs] “棋子数”
        [colors] “颜色数”
        [max_guesses] “猜测次数”
        [penalty_limit] “罚分上限”
        [symbols] “符号”
        [palette] “颜色表”
        [guess] “猜测”
        [secret] “密码”
        [seed] “种子”
        [count] “数量”
        [daily] “日期”
        [player] “名字”
        [name] “名字”
        [password] “登录密码”
        [rounds] “轮数”
        [seconds] “秒数”
        [puzzles] “题数”
       *[other] “{ $param }”
    }
argument-missing = 缺少{ argument }
argument-cursor = { argument }必须是上一页给出的 next
argument-empty = { argument }不能为空
argument-too-long = { argument }最多{ $most }个字符
argument-whole-number = { argument }必须是{ $min }到{ $max }之间的整数
argument-one-of = { argument }必须是以下之一：{ $choices }

refusal-internal = 内部错误
refusal-no-game = 没有这个编号的游戏
refusal-no-challenge = 没有这个编号的挑战
refusal-turned-off =
    { $feature ->
       *[hint] 这台服务器关闭了提示
        [solve] 这台服务器关闭了求解
        [debug] 这台服务器关闭了调试游戏
    }

code-empty = 密码是空的；请给出{ $pegs }个棋子
code-length = 这个棋盘的密码有{ $pegs }个棋子，但这里有{ $given }个
code-repeated = { $peg }出现了两次，而这个棋盘不允许重复
code-unknown-color = { $item }不是这个棋盘的颜色；可用的颜色是{ $choices }
code-unknown-symbol = { $item }不在符号{ $choices }之中
code-blank =
    { $has_colors ->
       *[yes] 第{ $hole }格是空的，这里不允许；可用的颜色是{ $choices }
        [no] 第{ $hole }格是空的，这里不允许；可用的符号是{ $choices }
    }

move-game-over =
    { $status ->
        [won] 游戏已经结束：已获胜
       *[lost] 游戏已经结束：已失败
        [resigned] 游戏已经结束：已认输
        [solved] 游戏已经结束：密码已被破解
        [unsolved] 游戏已经结束：密码未被破解
    }
move-wrong-mode = 这局由你设密码，所以每一步都由电脑来猜
move-too-many-hints = 一局最多{ $most }次提示
move-contradiction = 如果这就是密码，第{ $turn }行应该得到{ $otherwise }，但它得到的是{ $earned }。

settings-range = { argument }必须在{ $min }到{ $max }之间
settings-palette-length = 棋盘有{ $colors }种颜色，但颜色表里有{ $palette }种
settings-too-few-symbols = { $pegs }个棋子不重复，至少需要{ $pegs }种颜色或符号，但只有{ $symbols }种
settings-limited-and-unlimited = 一局游戏要么限制次数，要么不限次数，不能同时设置
settings-penalty-with-limit = 只有不限次数的游戏才能设罚分上限
settings-dot-is-blank = 在这个棋盘上，点表示空格，所以不能用作符号

palette-color = { $color }（{ $letter }）
palette-unknown = { $item }不是颜色；请从{ $choices }中选择
palette-repeated = 颜色表里{ $color }出现了两次
palette-too-few = 颜色表至少需要2种颜色
palette-too-many = 颜色表最多有10种颜色

symbols-count = { argument }必须是2到10个字符，中间不加任何东西
symbols-unusable = { argument }不能包含{ $symbol }
symbols-joined = { argument }必须是单个字符，而旗帜、肤色和组合表情由多个字符组成
symbols-repeated = { argument }必须各不相同，但{ $symbol }出现了两次
symbols-beside-palette = { argument }会代替颜色，所以不要再给颜色表
symbols-length = { argument }必须与{ $colors }种颜色一一对应，但有{ $count }个

keys-missing = 缺少判定钉；请按“猜测=黑钉数,白钉数”书写，例如 1122=1,0
keys-unknown = { $item }不是已知的判定钉写法；请按“黑钉数,白钉数”书写，例如 1,2
keys-unclear = { $item }没有说清有几个黑钉、几个白钉；请按“黑钉数,白钉数”书写，例如 1,2
keys-too-many = { $black }个黑钉加{ $white }个白钉，超过了{ $pegs }个棋子能得到的数量
keys-marks = { $pegs }个棋子却有{ $marks }个标记

rows-at-row = 第{ $number }行：{ $cause }
rows-at-line = 文本第{ $number }行：{ $cause }
rows-no-guess = 开头不是猜测；每条线索请写在一行，备注前请加 #
rows-ambiguous = 看不出猜测在哪里结束；请在它和判定钉之间加 =
rows-columns = { $item }没有说明哪列是黑钉、哪列是白钉；请这样命名，或在标题前加 #
rows-cells = 单元格与表头对不上
rows-commented = 它可能是写成标题的一行猜测，也可能是注释；请去掉 #，或只留一个
rows-too-long = 长度超过{ $most }字节
rows-renumbered = 已经有一行的编号是{ $turn }；请只给出一局游戏的行
rows-too-many = 一局游戏最多{ $most }行

remedy-lock = 改用{ $pegs }位数字锁
remedy-pegs = 改用{ $pegs }个棋子，从{ $choices }中选
remedy-ways = { $earlier }，或 { $next }
