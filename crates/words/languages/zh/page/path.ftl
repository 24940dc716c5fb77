path-title = 闯关
path-lead = 从两个棋子到长推理。
path-lead-finished = 你已经走完了全程。
path-most-stars = 共{ $count }颗星
path-stars = { $count }颗星（共{ $most }颗）
path-start-here = 从这里开始
path-go-on = 继续
path-puzzles-door = 各种类型和难度，还能打印。
path-next-game = 这一部分以一局完整的游戏结束。
path-next-stage = 第{ $number }关：{ $title }
path-part = 第{ $number }部分
path-game = 完整的一局
path-won = 已获胜
path-state =
    { $state ->
        [done] 已完成
       *[open] 已开放
        [shut] 还没到
    }
path-no-lesson = 没有这节课。
path-no-stage = 没有这一关。
path-no-puzzle = 这一关没有这道题。
path-back = 回到地图
path-stage-number = 第{ $number }关（共{ $total }关）
path-colors = 颜色
path-start = 开始
path-test-out = 跳关
path-how-to-test-out = 不靠帮助、一次答对最后一题，就能跳关。
path-tested-out = 你已经跳过了这一关。
path-closing = 这一部分以一局完整的游戏结束
path-closing-won = 你赢了这一部分的游戏
path-play = 开始游戏
path-play-again = 再玩一次
path-puzzle-number = 第{ $number }题（共{ $total }题）
path-tool-idea = 思路
path-tool-stage = 本关
path-tool-map = 地图
path-idea = 思路
path-test-failed = 跳关需要三颗星。
path-solved = 这一关共{ $total }题，你解开了{ $count }题。
path-stage-finished = 这一关完成了。
path-again = 再来一次
path-to-map = 看地图
path-to-game = 去游戏
path-to-next-stage = 下一关
run-title = 无尽模式
run-lead = 谜题越来越难，错三次为止。
run-door = 越来越难，错三次为止。
run-door-best = 你的最佳纪录是{ $count }题。
run-puzzle = 无尽：第{ $number }题
run-lives = 还剩{ $count }次机会
run-so-far = 已解开{ $count }题。你的最佳纪录是{ $best }题。
run-so-far-best = 已解开{ $count }题，是你的新纪录！
run-was-best = 上一次是你的最佳纪录！
run-ended = 上一次因为错了三次而结束。
run-begins = 从最小的棋盘开始，没有帮助。
run-again = 再来一次
run-last = 上一次
run-best = 最佳纪录
lesson-title =
    { $lesson ->
       *[blacks] 黑钉
        [counting] 数判定钉
        [whites] 白钉
        [missing] 一行缺了什么
        [compare-holes] 比较格子
        [compare-colors] 比较颜色
        [add-rows] 两行相加
        [suppose] 假设法
    }
