label-preset =
    { $preset ->
       *[classic] 经典
        [mini] 迷你
        [unique] 不重复
        [blanks] 含空格
        [super] 超级
        [grand] 大师
        [codebreaker] 密码破译
        [deluxe] 豪华
        [bulls] 猜数字
    }
label-strategy =
    { $strategy ->
       *[knuth] 高德纳：最坏情况最好
        [most-parts] 不同反馈最多
        [entropy] 信息最多
        [expected-size] 平均剩余密码最少
        [simple] 第一个符合的密码
        [optimal] 完美策略：平均次数最少
    }
label-reward =
    { $reward ->
       *[gold] 金牌
        [silver] 银牌
        [bronze] 铜牌
        [finisher] 完成奖
    }
label-level =
    { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
label-lesson =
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
