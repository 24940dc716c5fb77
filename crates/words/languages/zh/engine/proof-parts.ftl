### A list of clauses takes the form "clause", which puts commas between them.

proof-peg =
    { $form ->
        [bare]
            { $color ->
                [digit] { $symbol }
                [symbol] { $symbol }
                [blank] 空格
               *[other] { color }
            }
       *[other]
            { $color ->
                [digit] 数字{ $symbol }
                [symbol] 符号{ $symbol }
                [blank] 空格
               *[other] { color }
            }
    }
proof-key =
    { $key ->
        [black]
            { $style ->
               *[pegs] 黑钉
                [bulls] A
                [marks] 对勾
            }
        [white]
            { $style ->
               *[pegs] 白钉
                [bulls] B
                [marks] 三角
            }
       *[any]
            { $style ->
               *[pegs] 判定钉
                [bulls] A或B
                [marks] 对勾或三角
            }
    }
proof-number =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $count }
    }
proof-piece =
    { $kind ->
       *[colour] 棋子
        [digit] 数字
        [symbol] 符号
    }
proof-those-holes =
    { $size ->
        [1] 这一格
       *[other] 这几格
    }

proof-some = { proof-number }个{ $noun }
proof-counted = { proof-number }个{ $noun }
proof-pieces = { proof-number }个{ proof-piece }
proof-each = { $nouns }各{ proof-number }个
proof-choice = { $counts }个{ $noun }
proof-range = { $least }到{ proof-number }个{ $noun }
proof-limit =
    { $form ->
        [has]
            { $limit ->
               *[exactly] 正好有{ $pegs }
                [only] 只有{ $pegs }
                [at-most] 最多有{ $pegs }
                [at-least] 至少有{ $pegs }
                [not] 有多于或少于{ $pegs }
            }
       *[other]
            { $limit ->
               *[exactly] 正好{ $pegs }
                [only] 仅{ $pegs }
                [at-most] 最多{ $pegs }
                [at-least] 至少{ $pegs }
                [not] 多于或少于{ $pegs }
            }
    }
    .limits = yes
# A limit goes before the verb.
proof-there-are =
    { TRAIT($pegs, "limits") ->
        [yes] { FORM($pegs, "has") }
       *[other] 有{ $pegs }
    }
proof-further =
    { $count ->
        [1]
            { $ordinal ->
                [2] 第二个{ $noun }
                [3] 第三个{ $noun }
                [4] 第四个{ $noun }
                [5] 第五个{ $noun }
                [6] 第六个{ $noun }
               *[other] 另一个{ $noun }
            }
       *[other] 另外{ proof-number }个{ $noun }
    }
proof-its =
    { $count ->
        [1] 它的{ $noun }
       *[other] 它的{ proof-number }个{ $noun }
    }
proof-some-of-its = 它的{ $noun }中的{ proof-number }个
proof-pegs-in = { $holes }的{ $noun }
proof-extra = 第{ $row }行多出的{ proof-piece }

proof-keys =
    { $count ->
        [0]
            { $form ->
                [none] { $noun }
               *[other] 0个{ $noun }
            }
       *[other] { $count }个{ $noun }
    }
proof-the-keys =
    { $size ->
        [1] 这个{ $noun }
       *[other] 这些{ $noun }
    }
proof-some-keys =
    { $size ->
        [1] 一个{ $noun }
       *[other] { $noun }
    }
proof-more-keys =
    { $form ->
        [bare] { $count }个{ $noun }
       *[other] 额外的{ $count }个{ $noun }
    }

proof-holes = 第{ FORM($numbers, "holes") }格
proof-any-hole = 第{ FORM($numbers, "holes") }格
proof-any-other-hole = 其他任何一格
proof-filling = { FORM($noun, $form) }
proof-filling-for = { $holes }是{ $filling }

proof-has = 密码里{ proof-there-are }
proof-lacks = 密码里没有{ FORM($nouns, "none") }
proof-also-lacks = 没有{ FORM($nouns, "none") }
proof-cannot-have = 密码里不能有{ $pegs }
proof-no-repeats =
    { $kind ->
       *[colour] 颜色不会重复
        [digit] 数字不会重复
        [symbol] 符号不会重复
    }
proof-is =
    { $size ->
        [1] { $holes }是{ $filling }
       *[other] { $holes }都是{ $filling }
    }
proof-is-not =
    { $size ->
        [1] { $holes }不是{ $filling }
       *[other] { $holes }都不是{ $filling }
    }
proof-is-already = { $holes }已经是{ $filling }
proof-can-only-be = { $holes }只能是{ $filling }
proof-each-can-only-be = 每一格都只能是{ $filling }
proof-only-holes = 只有{ $holes }可能是{ $filling }
proof-must-be-in = { $holes }必须有{ $pegs }
proof-only-other-place = { $pegs }另外只能放在{ $holes }
proof-room = 密码里有{ $pegs }，能放的只剩{ $holes }
proof-row-has-only = 这一行只有{ $pegs }
proof-row-is-all = 这一行每一格都是{ $pegs }
proof-astray = { $pegs }位置不对
proof-without =
    { $count ->
        [0] 只有{ $pegs }才可能命中
       *[other] 不算{ $pegs }，这一行最多只能得到{ $count }个
    }
proof-few-wrong =
    { $others ->
        [yes] 这一行其余的{ proof-piece }中只有{ proof-number }个不在密码里，而这一行有{ $pegs }
       *[no] 这一行的{ proof-piece }中只有{ proof-number }个不在密码里，而这一行有{ $pegs }
    }
proof-stray = 如果{ $holes }有{ $pegs }，就会得到{ $keys }
proof-whites-must-be-for = { $keys }一定来自位置不对的{ $pegs }
proof-left-for = 可选的只剩{ $pegs }
proof-level = 两行都得到{ $keys }
proof-ahead = 第{ $row }行多得到{ FORM($keys, "bare") }
proof-just-ahead = 第{ $row }行只多得到{ FORM($keys, "bare") }
proof-earned-at-most =
    { $count ->
        [0] { $pegs }一个也没得到
       *[other] { $pegs }最多得到{ $count }个
    }
proof-earned-at-least = { $pegs }至少得到{ $count }个
