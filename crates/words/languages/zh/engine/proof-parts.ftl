### A list of clauses takes the form "clause", which puts commas between them.
### "has" gives each amount its own verb. "present" drops 一个, which would be read as exactly one.
### "own" follows 这一行的.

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

proof-some =
    { $count ->
        [1]
            { $form ->
                [has] 有{ $noun }
                [present] { $noun }
               *[other] 一个{ $noun }
            }
       *[other] { proof-verb }{ proof-number }个{ $noun }
    }
    .amount = plain
proof-counted = { proof-verb }{ proof-number }个{ $noun }
    .amount = plain
proof-pieces = { proof-verb }{ proof-number }个{ proof-piece }
proof-each =
    { $form ->
        [exactly] { $nouns }正好各有{ proof-number }个
        [only] { $nouns }各只有{ proof-number }个
        [at-most] { $nouns }最多各有{ proof-number }个
        [at-least] { $nouns }至少各有{ proof-number }个
        [not] { $nouns }都不会正好有{ proof-number }个
       *[other] { $nouns }各{ proof-number }个
    }
    .amount = each
proof-choice = { proof-verb }{ FORM($counts, "counts") }个{ $noun }
proof-range = { proof-verb }{ $least }到{ proof-number }个{ $noun }
proof-limit =
    { TRAIT($pegs, "amount") ->
        [each] { FORM($pegs, $limit) }
       *[other]
            { $limit ->
               *[exactly] 正好{ proof-verb }{ $pegs }
                [only]
                    { $form ->
                        [has] 只有{ $pegs }
                       *[other] 仅{ $pegs }
                    }
                [at-most] 最多{ proof-verb }{ $pegs }
                [at-least] 至少{ proof-verb }{ $pegs }
                [not] 不会正好{ proof-verb }{ $pegs }
            }
    }
proof-verb =
    { $form ->
        [has] 有
       *[other] {""}
    }
# A limit goes before the verb, so amounts share one only if none has a limit.
proof-there-are =
    { TRAIT($pegs, "amount") ->
        [plain] 有{ FORM($pegs, "present") }
       *[other] { FORM($pegs, "has") }
    }
proof-further =
    { $count ->
        [1]
            { $ordinal ->
                [2] { proof-verb }第二个{ $noun }
                [3] { proof-verb }第三个{ $noun }
                [4] { proof-verb }第四个{ $noun }
                [5] { proof-verb }第五个{ $noun }
                [6] { proof-verb }第六个{ $noun }
               *[other] { proof-verb }另一个{ $noun }
            }
       *[other] { proof-verb }另外{ proof-number }个{ $noun }
    }
proof-its =
    { $form ->
        [own]
            { $count ->
                [1] { $noun }
               *[other] { proof-number }个{ $noun }
            }
       *[other]
            { $count ->
                [1] 它的{ $noun }
               *[other] 它的{ proof-number }个{ $noun }
            }
    }
proof-some-of-its =
    { $form ->
        [own] 某{ proof-number }个{ $noun }
       *[other] 它的某{ proof-number }个{ $noun }
    }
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
proof-any-hole =
    { $form ->
        [none]
            { COUNT($numbers) ->
                [1] 第{ $numbers }格
               *[other] 第{ FORM($numbers, "holes") }格都
            }
       *[other] 第{ FORM($numbers, "holes") }格
    }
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
proof-must-be-in = { $holes }必须有{ FORM($pegs, "present") }
proof-only-other-place = { FORM($pegs, "present") }如果换个位置，就只能在{ $holes }
proof-room = 密码里有{ $pegs }，能放的只剩{ $holes }
proof-row-has-only = 这一行只有{ $pegs }
proof-row-is-all = 这一行每一格都是{ FORM($pegs, "present") }
proof-astray = { $pegs }位置不对
proof-without =
    { $count ->
        [0] 只有这一行的{ FORM($pegs, "own") }才可能命中
       *[other] 不算这一行的{ FORM($pegs, "own") }，其余的最多只能得到{ $count }个
    }
proof-few-wrong =
    { $others ->
        [yes] 这一行其余的{ proof-piece }中只有{ proof-number }个不在密码里，而这一行有{ $pegs }
       *[no] 这一行的{ proof-piece }中只有{ proof-number }个不在密码里，而这一行有{ $pegs }
    }
proof-stray = 如果{ FORM($pegs, "present") }出现在密码的{ $holes }，这一行就会得到{ $keys }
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
