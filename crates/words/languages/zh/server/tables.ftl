csv-column =
    { $column ->
       *[player] 玩家
        [round] 轮次
        [status] 结果
        [guesses] 猜测次数
        [hints] 提示次数
        [seconds] 秒数
        [skill] 技巧
        [points] 得分
        [total_points] 总分
        [rank] 名次
        [secret] 密码
        [rows] 各行
        [games] 局数
        [wins] 胜局
        [lapses] 失误
        [in_words] 失误说明
        [needs] 需要练习
        [stuck_on] 卡在
        [unaided] 独立完成
        [helped] 借助帮助
        [retried] 多次尝试
        [unsolved] 未解开
    }
csv-puzzle = 第{ $number }题
csv-value =
    { $value ->
       *[absent] 缺席
        [playing] 进行中
        [won] 获胜
        [lost] 失败
        [resigned] 认输
        [untouched] 未尝试
        [trying] 已尝试
        [skipped] 跳过
        [helped] 借助帮助
        [retried] 多次尝试
        [unaided] 独立完成
        [too_few] 题数太少
        [on_track] 进展顺利
        [mixed] 时好时坏
        [needs_practice] 需要练习
        [unclear] 不明确
    }
csv-lapse = 第{ $round }轮第{ $turn }行，{ $letters }：{ $message }
