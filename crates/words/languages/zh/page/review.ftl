review-title = 复盘
review-unfinished = 游戏结束后才能复盘；在房间里还要等本轮结束。
review-outcome =
    { $status ->
       *[won] { $board }：猜{ $count }次获胜
        [lost] { $board }：猜{ $count }次后失败
        [resigned] { $board }：猜{ $count }次后认输
        [solved] { $board }：电脑猜了{ $count }次
        [unsolved] { $board }：密码顶住了{ $count }次
    }
review-skill = 技巧
review-luck = 运气
review-lost = 多猜的次数
review-secret = 密码
review-figures = 技巧从0到100，是把每次猜测和提示会建议的猜测相比。运气表示反馈对你有多有利，50是一般水平。
review-figures-lost = 多猜的次数，是一种选择比完美策略平均要多猜几次。
review-to-room = 回到房间
review-again = 再来一局
review-see-board = 看棋盘
review-solver = 电脑的猜法
review-solver-note = 面对同一个密码，它会这样猜。
review-chart = 仍有可能的密码
review-chart-start = 开始
review-chart-caption = 每次猜测之后，刻度按十倍递增
review-chart-heard = 开始时和每次猜测后仍有可能的密码数：{ $figures }
review-turns = 逐次分析
review-guess = 第{ $number }次猜测
review-decisive = 从这里起就能确定密码
review-details = 详情
review-details-heard = 第{ $number }次猜测的详情
review-shrink = { $before } → { $count }个密码
review-shrink-won = { $count }个密码 → 破解
review-yours = 你的
review-best = 最佳
review-better = 更好
review-left-by = 剩余密码
review-average = 平均
review-worst = 最坏
review-could-know = 你本可以知道：
review-why = 看原因
review-why-heard = { review-why }，第{ $number }次猜测之前
review-grid = 看表格
review-grid-heard = { review-grid }，第{ $number }次猜测之前
