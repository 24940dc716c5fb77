outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] 还没开始
               *[other] 进行中，已猜{ $count }次
            }
        [won] 猜{ $count }次获胜
        [lost] 猜{ $count }次后失败
        [resigned] 猜{ $count }次后认输
        [solved] 电脑猜了{ $count }次
        [unsolved] 密码顶住了{ $count }次
    }
dialog-close = 关闭
rules-dialog-text = 规则
picker-board = 棋盘
picker-other = 其他设置
tabs-label = 分区
seal-label = 账号
seal-title = 账号
link-copy = 复制链接
link-unreachable = 其他设备还连不上这台电脑。
link-unreachable-help = 把它连到同一个网络，停止服务器，再用这条命令启动。不会丢失任何东西。
language-not-loaded = 本设备上没有这种语言，也没能下载。一切保持不变。
language-loses = 这个浏览器没有保存你的游戏，切换语言可能会丢失它们。
pairing-row = 第{ $row }行
pairing-code = 密码
pairing-guess = 猜测
pairing-keys = 判定钉
pairing-code-is = 密码：{ $code }。
pairing-black = 第{ $hole }格，{ $name }：位置正确。
pairing-white = 第{ $hole }格，{ $name }：应该在第{ $other }格。
pairing-none = 第{ $hole }格，{ $name }：没有对应。
replay-title = 轮到电脑了
replay-blind = 电脑只能看到判定钉，看不到你的密码。
replay-answers = 反馈
replay-skip = 跳到最后
replay-solved = 猜了{ $count }次就解开了。
replay-held = 你的密码顶住了！
replay-points = 出题者得到{ $count }分。
replay-another = 再设一个
replay-again = 再看一遍
walk-label = 推理
walk-back = 上一步
walk-next = 下一步
walk-from-start = 从头开始
walk-step =
    { $kind ->
       *[grid] 第{ $step }步（共{ $total }步） · 看表格
        [one-row] 第{ $step }步（共{ $total }步） · 看一行
        [two-rows] 第{ $step }步（共{ $total }步） · 看两行
        [assume] 第{ $step }步（共{ $total }步） · 假设
        [suppose] 第{ $step }步（共{ $total }步） · 得出结论
        [impossible] 第{ $step }步（共{ $total }步） · 不可能
    }
grid-times = 个数
grid-label =
    { $supposing ->
        [yes] 如果是这样。
       *[other] 已知信息。
    }
grid-hole =
    { $count ->
        [0] 第{ $hole }格：无。
       *[other] 第{ $hole }格：{ $names }。
    }
grid-hole-anything = 第{ $hole }格：都有可能。
grid-peg-times = { $name }，个数：{ $amounts }。
