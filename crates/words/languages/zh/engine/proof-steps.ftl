proof-fact = { FORM($facts, "clause") }。
proof-so = 所以{ FORM($facts, "clause") }。
proof-but = 但是{ FORM($facts, "clause") }。
proof-that-means = 也就是说，{ FORM($facts, "clause") }。
proof-because = { FORM($facts, "clause") }，所以{ FORM($result, "clause") }。
proof-leaves = 这样就只剩一种可能：{ FORM($fillings, "clause") }。
proof-leaves-no-hole =
    { $also ->
        [yes] 同时，{ $filling }也没有格子可放了。
       *[no] 这样{ $filling }就没有格子可放了。
    }

proof-earned = 第{ $row }行得到{ $keys }。
proof-earned-just = 第{ $row }行只得到{ $keys }。
proof-earned-none = 第{ $row }行没有得到{ FORM($keys, "none") }。
proof-earned-none-so = 第{ $row }行没有得到{ FORM($keys, "none") }，所以{ FORM($facts, "clause") }。
proof-none-in-place = 第{ $row }行没有得到{ FORM($keys, "none") }，所以它的{ proof-piece }位置全都不对。
proof-all-match = 第{ $row }行得到{ $keys }，所以密码就是这些{ proof-piece }，只是顺序不同：{ $pegs }。
proof-one-for-each = 第{ $row }行得到{ $keys }，它的每个{ proof-piece }各得一个。
proof-tried = 第{ $row }行有{ $pegs }，得到{ $keys }。
proof-tried-in-vain = 第{ $row }行有{ $pegs }，却只得到{ $keys }。

proof-are-for = 这{ $keys }来自{ $pegs }。
proof-no-other-in-place = 所以这一行其余的{ proof-piece }位置都不对。
proof-are-for-known =
    { $size ->
        [1] 已知这一行的{ FORM($pegs, "own") }在密码里，这{ $keys }就来自它。
       *[other] 已知这一行的{ FORM($pegs, "own") }在密码里，这{ $keys }就来自它们。
    }
proof-some-are-for-known = 已知这一行的{ FORM($pegs, "own") }在密码里，这就占了其中{ proof-number }个。
proof-leaves-only = 这样只剩{ $count }个，所以{ FORM($facts, "clause") }。
proof-must-be-for = { FORM($facts, "clause") }，所以这{ $keys }一定来自这一行的{ FORM($pegs, "own") }。
proof-but-holes-not = { FORM($facts, "clause") }，但{ $holes }不是。
proof-but-not-in = { FORM($facts, "clause") }，但不在{ $holes }。
proof-come-from = { FORM($facts, "clause") }，所以{ $keys }只能来自{ $holes }。
proof-whites-are-for = 所以{ $keys }来自第{ $row }行的{ FORM($pegs, "own") }。
proof-explains = { $keys }就有了来源，所以{ FORM($facts, "clause") }。
proof-must-be-black = { FORM($facts, "clause") }，所以{ $pegs }一定命中了，得到的只能是{ $keys }。
proof-if-not-in-place = { FORM($facts, "clause") }，所以如果{ $pegs }位置不对，这一行就会得到{ $keys }。
proof-some-in-place = { FORM($facts, "clause") }，所以这一行的{ $noun }至少有{ proof-number }个位置正确。
proof-scarce =
    { $count ->
        [0] { FORM($facts, "clause") }，所以这一行的{ $noun }一个也得不到。
       *[other] { FORM($facts, "clause") }，所以这一行的{ $noun }最多得到{ $count }个。
    }
proof-reach-only-if = 这一行要达到{ $count }个，只有一种可能：{ FORM($facts, "clause") }。

proof-would-earn = { FORM($facts, "clause") }，所以第{ $row }行应该得到{ $keys }。
proof-would-earn-for = 那么第{ $row }行应该得到{ $keys }，来自这一行的{ FORM($pegs, "own") }。
proof-but-earned =
    { $count ->
        [0] 但它一个也没得到。
       *[other] 但它只得到{ $count }个。
    }
proof-but-could-earn =
    { $count ->
        [0] 但是{ FORM($facts, "clause") }，所以这一行一个也得不到。
       *[other] 但是{ FORM($facts, "clause") }，所以这一行最多得到{ $count }个。
    }
proof-would-make = 但那样就有{ $keys }了。
proof-in-all =
    { $count ->
        [0] 所以这一行总共一个也得不到。
       *[other] 所以这一行总共最多得到{ $count }个。
    }
proof-lone-white = 但{ $pegs }位置正确以后，最后一个{ proof-piece }就没有别的格子可去了。

proof-differ = 第{ $first }行和第{ $second }行只有{ $holes }不同，而{ $lead }。
proof-same-guess = 第{ $first }行和第{ $second }行猜得完全一样，可是{ $lead }。
proof-neither = 所以两行在那里都不对：{ FORM($facts, "clause") }。
proof-gives = { FORM($facts, "clause") }，这让第{ $row }行得到{ $keys }。
proof-gets-none = { FORM($facts, "clause") }，所以第{ $row }行在{ FORM($holes, "none") }得不到{ FORM($keys, "none") }。
proof-fall-short = 如果第{ $other }行在{ $holes }得到{ $keys }，第{ $row }行在那里就得不到，第{ $row }行就不够数了。
proof-no-more =
    { $more ->
        [yes] 所以第{ $row }行在这些格子里不能再多得：{ FORM($facts, "clause") }。
       *[no] 所以第{ $row }行在这些格子里得不到{ FORM($keys, "none") }：{ FORM($facts, "clause") }。
    }
proof-make-up = 要补上差距，第{ $row }行的{ $holes }必须正确：{ FORM($facts, "clause") }。
proof-make-up-alone = 要补上差距，第{ $row }行的{ $holes }必须正确，第{ $other }行在其余不同的格子里都不能对：{ FORM($facts, "clause") }。
proof-no-hole-to-make-up = 所以第{ $row }行没有格子可以补上差距了。
proof-cannot-make-up = { $holes }补不上这个差距。

proof-same-pegs = 第{ $first }行和第{ $second }行的{ proof-piece }相同，可是{ $lead }。
proof-share = 第{ $first }行和第{ $second }行都有{ $pegs }。
proof-also-has = 第{ $row }行另外还有{ $pegs }。
proof-does-not-add-up = 这就对不上了。

proof-between-them = 第{ $first }行和第{ $second }行一共得到{ $keys }。
proof-nothing-in-common =
    { $kind ->
       *[colour] 两行没有相同的颜色。
        [digit] 两行没有相同的数字。
        [symbol] 两行没有相同的符号。
    }
proof-nothing-counts-twice = 没有哪个会在两行里都算到，因为{ FORM($facts, "clause") }。
proof-can-count-twice = 只有{ $pegs }可能在两行里都算到。
proof-must-count-twice = { $pegs }一定在两行里都算到了。
proof-account-for-all = 所以两行合起来覆盖了整个密码：两行都没有的，密码里也没有。
proof-account-for =
    { $count ->
        [0] 所以两行覆盖了密码中的{ $pegs }，两行都缺的一个也没有。
       *[other] 所以两行覆盖了密码中的{ $pegs }，两行都缺的最多只有{ proof-number }个。
    }
proof-too-many-pegs = 这需要{ $pegs }，但密码只有{ proof-number }个。
proof-neither-right = 两行在{ $holes }都不可能对。
proof-both-right = 两行只有在{ $holes }才可能都对。
proof-differ-everywhere =
    { $others ->
        [yes] 两行其余每一格都不同，所以每格最多给出{ $keys }。
       *[no] 两行每一格都不同，所以每格最多给出{ $keys }。
    }
proof-every-hole-gives =
    { $others ->
        [yes] 要达到{ $count }个，其余每一格都必须给足：{ FORM($facts, "clause") }。
       *[no] 要达到{ $count }个，每一格都必须给足：{ FORM($facts, "clause") }。
    }
proof-both-needed = 如果两行在那里不是都对，就达不到{ $count }个。
proof-could-earn-between-them =
    { $count ->
        [0] 所以两行一个也得不到。
       *[other] 所以两行最多得到{ $count }个。
    }

proof-missed = 第{ $row }行得到{ $keys }，所以密码里{ proof-there-are }是这一行没有的。
proof-both-missed = 所以密码里{ proof-there-are }是两行都没有的。
proof-know-which = 缺的是什么已经知道了：{ $pegs }。
proof-know-some = 其中{ proof-number }个已经知道了：{ $pegs }。
proof-know-too-many = 但已经知道的就有{ proof-number }个：{ $pegs }。
proof-missed-can-only-be = 缺的只能是{ $filling }。
proof-left-apart-from = 除了{ $noun }，可选的只剩{ $pegs }。
proof-nothing-left-to-be = 但已经没有可选的了。

proof-found = 密码里只有{ $pegs }，已经在{ $holes }找到了。
proof-no-other-hole = 所以其他格都不是{ $filling }。
proof-all-ruled-out =
    { $kind ->
       *[colour] 但{ $holes }的每种颜色都被排除了。
        [digit] 但{ $holes }的每种数字都被排除了。
        [symbol] 但{ $holes }的每种符号都被排除了。
    }
proof-nothing-left = 所以{ $holes }没有可放的了。
proof-little-room = 密码里有{ $pegs }，只能再放{ proof-number }个。
proof-code-full = 密码里有{ $pegs }。这已经是{ proof-number }个，所以没有别的了。
proof-code-overfull = 但密码里有{ $pegs }，{ proof-number }个格子放不下。
proof-no-room = 但密码里有{ $pegs }，却没有格子可放。
proof-any-further = 如果还有{ $nouns }，也只能放在那里。
proof-not-enough = 这不够填满{ proof-those-holes }。
proof-filled-only-if = 要填满{ proof-those-holes }，只有一种可能：{ FORM($facts, "clause") }。
proof-uses-all-up = 填满{ proof-those-holes }就把它们用完了，所以{ FORM($facts, "clause") }。
proof-only-fit =
    { $case ->
       *[facts] 按剩下的可能，密码要符合第{ $row }行，必须满足：{ FORM($facts, "clause") }。
        [row-fails] 按剩下的可能，没有密码符合第{ $row }行。
        [holes-fail] 按剩下的可能，格子没法全部填满。
    }

proof-suppose = 假设{ FORM($facts, "clause") }。
proof-cannot-be =
    { $size ->
        [0] 所以{ $holes }不可能是{ $filling }。
        [1] 所以{ $holes }不可能是{ $filling }，否则就和第{ $first }行矛盾。
       *[other] 所以{ $holes }不可能是{ $filling }，否则就和第{ $first }行、第{ $second }行矛盾。
    }
proof-supposed-wrongly = 所以假设不成立，{ FORM($facts, "clause") }。

proof-so-no-code = 所以没有密码符合这些行。
proof-counting-room = 数一数剩下的位置可知，{ FORM($facts, "clause") }。
proof-solved = 每一格都确定了：密码是{ FORM($code, "bare") }。
proof-no-code = 没有密码符合这些行。
proof-code-is = 密码是{ FORM($code, "bare") }。
proof-nothing-known =
    { $kind ->
       *[colour] 每一格都还可能是任何颜色。
        [digit] 每一格都还可能是任何数字。
        [symbol] 每一格都还可能是任何符号。
    }

proof-look-at-row = 看看第{ $row }行。
proof-compare-rows = 比较第{ $first }行和第{ $second }行。
proof-look-at-holes =
    { $kind ->
       *[colour] 看看每种颜色还能放在哪些格。
        [digit] 看看每种数字还能放在哪些格。
        [symbol] 看看每种符号还能放在哪些格。
    }
proof-try-hole = 试试{ $holes }可能是什么，再看每一行是否仍然符合。
proof-try-count = 试试可能有几个{ $noun }，再看每一行是否仍然符合。

proof-no-puzzles =
    { $size ->
        [0] 这个棋盘没有{ $asked }谜题
       *[other] 这个棋盘没有{ $asked }谜题；可选的有{ $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] 这个棋盘用这个种子没能生成{ $asked }谜题，换一个种子也许可以
       *[other] 这个棋盘用这个种子没能生成{ $asked }谜题，换一个种子也许可以；可选的有{ $available }
    }
proof-difficulty =
    { $level ->
        [easy] “简单”
        [medium] “中等”
        [hard] “困难”
       *[other] “{ label-lesson }”
    }
