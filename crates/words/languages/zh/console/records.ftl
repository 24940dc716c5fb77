recap-title = 复盘
recap-skill = 技巧 { $skill }
recap-skill-inexact = 技巧 { $skill }（与找到的最佳猜测相比）
recap-luck = 运气 { $luck }
recap-lost = 多猜{ $guesses }次
recap-codes = { $count }个密码
recap-narrowed = { $before } → { $after }
recap-known = 此时已知：
recap-chart = 剩余密码
recap-chart-scale = （对数刻度）
recap-chart-start = 开始
recap-solver = 电脑破解同一个密码
recap-unfinished = 游戏结束后才能复盘；用 play --resume { $id } 继续
column-player = 玩家
column-board = 棋盘
column-status = 状态
column-guesses = 次数
column-score = 得分
column-points = 得分
column-id = 编号
column-changed = 更新时间
column-finished = 结束时间
column-last-played = 最近游玩
column-games = 局数
column-wins = 胜局
column-guesses-per-win = 每胜次数
column-best = 最高
column-total = 总分
column-average = 平均
column-as-maker = 出题得分
column-code = 密码
cell-board = { label-preset }
cell-anonymous = 匿名
cell-status =
    { $status ->
       *[playing] 进行中
        [won] 获胜
        [lost] 失败
        [resigned] 认输
        [solved] 被破解
        [unsolved] 未被破解
    }
records-none = 没有这样的游戏。
records-none-started = 还没有在终端里开始过游戏
records-more = 已显示{ $shown }局，共{ $count }局。要看更多，请加上 --cursor { $cursor }
records-ranked-after = 账号在一种预设棋盘上玩满{ $count }局后进入排名。
records-totals = { $players }名玩家共{ $games }局排位游戏：获胜{ $won }局，失败{ $lost }局，认输{ $resigned }局，出题{ $made }局。
records-top = 最高分
records-makers = 出题者
records-players = 玩家
records-rankings = 排名：{ $board }
records-totals-of = { $player }的总计
records-latest-of = { $player }最近的游戏
