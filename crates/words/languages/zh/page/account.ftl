login-members = 这台服务器仅限成员使用。
login-purpose = 有了账号，就能在任何设备上继续游戏并参加排名。注册不需要邮箱，不注册也能玩。
login-continue = 请登录后继续
login-lapsed = { $name }的登录已失效。重新登录即可继续你的游戏。
login-unseen-game = 游客没有这局游戏。如果它属于你的账号，请登录后查看。
login-back = 回到棋盘
login-new-here = 第一次来？{ $link }
login-have-account = 已有账号？{ $link }
login = 登录
sign-up = 注册
login-name = 名字
login-password = 登录密码
login-no-signup = 这台服务器不接受新账号。
login-forgotten = 忘记登录密码了？服务器的管理员可以重置。
login-as-guest = 以游客身份玩
login-no-cookie = 这个浏览器没有保留登录状态。请允许本网站的 Cookie。
password-help = 至少{ $count }个字符。请记牢：这里不用邮箱，只有服务器的管理员能重置。
password-show = 显示登录密码
password-hide = 隐藏登录密码
bring-question = 要把游客的游戏带进账号吗？
bring-yes = 带上
bring-no = 不带
bring-things =
    { $kind ->
        [daily] { $count }局每日游戏
        [finished] { $count }局已结束的游戏
        [unfinished] { $count }局未结束的游戏
        [challenge] { $count }个挑战
        [puzzle] { $count }道已解开的谜题
        [earned] { $count }项成就
        [room] { $count }局房间游戏
       *[friend] { $count }局朋友的游戏
    }
bring-coming = 游客“{ $name }”在这个浏览器里有{ $things }。只有这位游客就是你时才带上。
bring-owner = 它们连同每日连胜都将属于“{ $name }”，但不计入得分榜和排名。
bring-staying = 留给游客的：{ $things }。
bring-unproven = 这些不会带上，因为无法证明是在这个浏览器里开始的：{ $things }。
bring-all = 所有游戏都会带上。
bring-left = 有{ $count }局游戏没能带上
bring-already-played = 你的账号在那个每日密码或挑战上已有自己的游戏。
bring-public = 服务器无法确认它是这个浏览器开始的。
bring-not-found = 它已经不在服务器上了。
profile-since = 从{ $day }开始玩。
profile-continue = 继续你的游戏
profile-play = 开始游戏
profile-games = 所有游戏
profile-log-out = 退出登录
profile-played = 总局数
profile-won = 获胜{ $count }局，含各种类型
profile-rate = 排位游戏胜率
profile-percent = { $rate }%
profile-ranked = { $count }局排位游戏中获胜{ $wins }局
profile-streak = 连胜
profile-streak-note = 排位游戏连续获胜的局数
profile-daily = 每日连胜
profile-daily-note = 连续获胜的天数
profile-made = 出过的密码
profile-made-note = 给电脑破解的
profile-reward-points = { $count }奖励分
profile-medals-help = 以较低的罚分赢下{ $board }，就能获得奖牌和奖励分。
skill-title = 技巧变化
skill-loading = 正在查看你的游戏……
skill-too-few = 玩完两局后，这里会显示技巧图表。
skill-chart = 你最近{ $count }局的技巧，从早到晚：{ $skills }
skill-caption = 你最近{ $count }局平均{ $average }。每个点是一局复盘给出的技巧，线是移动平均。
tokens-title = 给程序用的令牌
tokens-show = 显示令牌
tokens-help = 程序用 { $header } 发送令牌，就能通过 HTTP 或 MCP 以你的身份玩。
tokens-token = 令牌
tokens-made = 创建时间
tokens-access = 权限
tokens-revoke = 撤销
tokens-none = 你没有令牌。
tokens-revoke-question = 要撤销这个令牌吗？
tokens-revoke-text = 从现在起，使用“{ $name }”的程序会被拒绝。
tokens-revoked = 令牌已撤销。
tokens-fresh = 你的新令牌
tokens-fresh-help = 请马上复制：它只显示一次。
tokens-copy = 复制令牌
tokens-name = 令牌名称
tokens-make = 创建令牌
tokens-new = 新令牌
account-title = 账号
password-current = 当前登录密码
password-new = 新的登录密码
password-change = 修改登录密码
password-changed = 登录密码已修改，你在别处的登录都已退出。
account-delete-title = 删除账号
account-delete = 删除我的账号
account-delete-text = 这会永久删除你的名字、令牌和未结束的游戏。
