request-not-both = 请给出 { $one } 或 { $other }，不要两个都给
request-not-combined =
    { $other ->
        [maker] { $one } 不能与自己设密码的模式同时使用
       *[other] { $one } 不能与 { $other } 同时使用
    }
request-needs-server = 这需要服务器，而这里的游戏没有服务器

request-no-secret = 请给出要破解的密码：{ $pegs }个棋子
request-challenge-board = 挑战有自己的棋盘；不要再给设置
request-daily-board = 每日游戏只接受 preset、palette、symbols 和 hard 这几项设置
request-date = { argument }必须在 { $first } 到 { $last } 之间，格式为 YYYY-MM-DD
request-play-day = 玩 { $date } 的密码
request-stale-turn = 现在不是第{ $turn }次猜测：这局已经猜了{ $count }次；请重新载入
request-unplayed = { argument }{ $turn }还没有猜：这局只猜了{ $count }次
request-review-later = 游戏结束后才能复盘
request-review-after-round = 房间里的游戏要等本轮结束后才能复盘
request-out-of-reach = { argument } { $strategy } 在这个棋盘上计算量太大：它适合 mini、unique、classic 这样的小棋盘。其他策略适合所有棋盘

request-too-many-rows = { argument }最多{ $most }行
request-lost-zero = { $cause }；电子表格可能去掉了开头的0
request-other-board = { $cause }。可以这样读取：{ $ways }

request-no-seed = 请给出谜题的种子，或 daily
request-seed = { argument }必须是一行，最多{ $most }个字符
request-puzzles-slow = { argument }太大：这个棋盘上的{ $kind }谜题很难找，在允许的计算量内只找到{ $count }道
request-puzzles-few = { argument }太大：这个棋盘上只找到{ $count }道不同的{ $kind }谜题

file-unloadable = 无法载入这个文件：{ $cause }
file-foreign = 这个文件不是从设备上的游戏保存的
file-stored = 无法读取已保存的内容：{ $cause }
file-not-json = 它不是一个完整的 JSON 对象，而每一行都必须是（见第{ $column }列）
file-no-format = 它没有格式编号，所以不是 mastermind export 写出的
file-newer = 格式{ $format }需要更新的 mastermind
file-damaged = 它已损坏（{ $detail }）
