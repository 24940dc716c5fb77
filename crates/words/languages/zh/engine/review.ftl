lapse-repeats = 这和第{ $row }行重复了。
lapse-no-peg = { $peg }
lapse-earned-nothing = 第{ $row }行得到{ $earned }，所以密码里没有{ $absent }。
lapse-had-all = 第{ $row }行包含了密码的全部棋子，所以密码里没有{ $absent }。
lapse-no-blacks =
    { $style ->
       *[pegs] 第{ $row }行没有得到黑钉，所以第{ $hole }格不是{ $peg }。
        [bulls] 第{ $row }行没有得到A，所以第{ $hole }格不是{ $peg }。
        [marks] 第{ $row }行没有得到对勾，所以第{ $hole }格不是{ $peg }。
    }
lapse-known-absent = 从前面几行可以知道，密码里没有{ $absent }。
lapse-known-hole = 从前面几行可以知道，第{ $hole }格是{ $peg }。
lapse-known-not-hole = 从前面几行可以知道，第{ $hole }格不是{ $peg }。
lapse-foregone = 它的反馈事先就能确定，所以没有带来新信息。

verdict-last-code = 只剩一个密码，就是它。
verdict-win = 还有{ $count }个可能的密码时就猜中了。
verdict-perfect-guess = 完美的猜测：平均来看，没有哪种猜法能更快找到密码。
verdict-perfect-probe = 完美的试探：它不可能获胜，但平均来看，没有哪种猜法能更快找到密码。
verdict-good-probe = 不错的试探：它不可能获胜，但能很好地区分剩下的密码。
verdict-best-full-row = 很好的猜测：平均来看，没有哪种填满一行的猜法剩下的密码更少。
verdict-best = 很好的猜测：平均来看，没有哪种猜法剩下的密码更少。
verdict-strong = 很好的猜测。
verdict-fair-probe = 还可以的试探。
verdict-fair = 还可以的猜测。
verdict-weak = 不太好的猜测。
verdict-only-possible = 当时只有{ $better }还有可能。
verdict-could-have-won = 这样猜之后一定只剩一个密码，但猜{ $better }也一样，而且还可能直接获胜。
verdict-codes = { $count }个密码
verdict-better-was-sure = 这样猜平均剩下{ $own }，而猜{ $better }最多只会剩一个。
verdict-better-leaves = 平均来看，这样猜剩下{ $own }，而猜{ $better }剩下{ $least }。
verdict-better-is-sooner = 改猜{ $better }，平均能少用{ $count }次就找到密码。
verdict-lucky = 运气不错，这次反馈之后只剩{ $count }个密码。
verdict-penalty = 它增加了{ $penalty }罚分。

headline-last-code = 唯一剩下的密码！
headline-won = 这就是密码！
headline-best = 没有比这更好的猜法了。
headline-already-shown = 前面几行已经能推出密码了。
headline-foregone = 这次猜测不会带来新信息。
headline-fair = 猜得还可以，但还有更好的。
headline-weak = 还有好得多的猜法。

review-no-guess = 一次也没有猜。
review-found-early = 还不能从判定钉推出密码时，就已经猜中了。
review-played-at-once = 第{ $turn }次猜测后就能确定密码，而且马上就猜中了。
review-known-after = 第{ $turn }次猜测后就能确定密码。
review-still-possible = 结束时还有{ $count }个可能的密码。
review-solver-needs = 电脑需要猜{ $count }次。
review-solver-fails = 电脑猜{ $count }次也破解不了。
