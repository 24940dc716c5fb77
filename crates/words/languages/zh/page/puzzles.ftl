puzzles-title = 谜题
puzzles-lead = 几行线索，只有一个密码全都符合。完全不靠运气。
puzzles-new = 新谜题
puzzles-daily = 每日谜题第{ $number }期
puzzles-daily-note = 所有人都一样，到你那里的午夜为止。
puzzles-kind-name =
    { $kind ->
       *[colors] 颜色
        [lock] 密码锁
        [digits] 数字
        [five] 五个棋子
    }
puzzles-level-name =
    { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
puzzles-level-of-kind = { puzzles-level-name }：{ puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ 已解开
puzzles-level-needs =
    { $level ->
       *[easy] 一次看一行就够了。
        [medium] 需要把两行放在一起看。
        [hard] 需要做假设。
    }
puzzles-level-row = { $name }。{ puzzles-level-needs }
puzzles-next-level = 推荐你试试：{ puzzles-level-name }
puzzles-level = 难度
puzzles-solved = 已解开
puzzles-unaided = 独立完成
puzzles-learn = 去闯关里学方法
puzzles-print = 打印
puzzles-print-note = 每次都是新题，答案和推理单独成页。黑白打印也能用。
puzzles-kind = 类型
puzzles-open-sheet = 打开题纸
puzzle-title = 谜题
puzzle-title-daily = 谜题第{ $number }期
puzzle-numbered = 第{ $number }题
puzzle-facts = { $facts }。{ puzzles-level-needs }
puzzle-tool-new = 换一题
puzzle-tool-print = 打印
puzzle-tool-help = 帮助
puzzle-link = 朋友打开链接就能看到这道题。
puzzle-task = 有一个密码符合每一行。把它放在最后一行。
puzzle-answer = 你的答案
puzzle-check = 检查
puzzle-enter-answer = 填入答案
puzzle-notes-title = 你的笔记
puzzle-notes = 笔记
puzzle-notes-help = 划掉每一格不可能的选项。
puzzle-cross-out = 划掉第{ $hole }格的{ $peg }
puzzle-clear-notes = 清除笔记
puzzle-solved = 解开了！
puzzle-solved-helped = 借助帮助解开了。
puzzle-tally = 你已经解开了{ $count }道{ puzzles-level-name }谜题。
puzzle-ready =
    { $level ->
       *[medium] 你可以挑战中等谜题了。
        [hard] 你可以挑战困难谜题了。
    }
puzzle-try =
    { $level ->
       *[medium] 试试中等
        [hard] 试试困难
    }
puzzle-next = 下一题
puzzle-another = 再来一题
puzzle-reasoning = 看推理
