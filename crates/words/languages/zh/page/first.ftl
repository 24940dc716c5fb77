comma = 、
sentence-gap = {""}
board-name =
    { $preset ->
        [classic] 经典
        [mini] 迷你
        [unique] 不重复
        [blanks] 含空格
        [super] 超级
        [grand] 大师
        [codebreaker] 密码破译
        [deluxe] 豪华
        [bulls] 猜数字
       *[custom] 自定义
    }
count-pegs = { $count }个棋子
count-colors =
    { $noun ->
       *[colour] { $count }种颜色
        [digit] { $count }种数字
        [symbol] { $count }种符号
    }
count-guesses = { $count }次猜测
board-unlimited = 不限次数
board-penalty-limit = 罚分上限{ $limit }
board-no-repeats = 不重复
board-blanks = 含空格
board-hard = 困难模式
peg-name = { $label }
keys-pegs = { $black }黑{ $white }白
keys-none = 没有判定钉
keys-bulls = { $black }A{ $white }B
keys-marks =
    { $mark ->
       *[black] { $count }个对勾
        [white] { $count }个三角
        [wrong] { $count }个叉
        [empty] { $count }个方框
    }
peg-gap = 留空
menu-label = 页面
menu-play = 游戏
menu-today = 今日
menu-path = 闯关
menu-friends = 朋友
menu-you = 我的
switch-language = 语言
switch-sound = 声音和振动
switch-dark = 深色主题
window-title = { $heading } · Mastermind
sheet-title = Mastermind 谜题
sheet-waiting = 正在生成谜题……
refusal = { $reason }。
away-server = 服务器没有响应，请再试一次。
away-loading = 游戏还没加载完，请再试一次。
connection-away = 连不上服务器，正在重试……
connection-loading = 游戏还在加载……
failure-title = 没有可显示的内容
failure-back = 回到棋盘
failure-again = 重试
no-such-page = 这个地址没有页面。
no-such-game-here = 本设备上没有这局游戏。
daily-no-such-day = 那一天没有每日密码。
page-needs-server = 那个页面需要服务器，而这个网站没有。
page-needs-login = 这台服务器不接待游客，所以不能在这里玩。
page-not-loaded = 服务器连不上或已更新，所以无法加载这个页面。没有丢失任何东西。
site-account-deleted = 账号“{ $name }”已被删除，这个浏览器也已清除它的信息。
site-logged-out-here = 你已在本设备上退出登录。暂时无法通知服务器，连上后会马上通知。
guess-unsent = 你的上一次猜测没能发出，它还留在那一行。
guess-after-round = 你的上一次猜测送达前本轮就结束了，所以没有生效。
guess-after-game = 你的上一次猜测送达前游戏就结束了，所以没有生效。
game-moved-on = 这局游戏已在另一个窗口继续。棋盘现在是最新的。
dialog-ok = 好
dialog-cancel = 取消
dialog-dismiss = 关闭
name-anonymous = 匿名
copy-share = 分享
copy-text = 要复制的文字
copy-done = 已复制
copy-done-aloud = 已复制。
copy-blocked = 这里不能自动复制。文字已选中，请自己复制。
title-daily = 每日第{ $number }期
title-match = 同屏双人
title-room = 房间 { $code }，第{ $round }轮
title-challenge = 挑战
title-choose = 换一个棋盘
table-new-game = 新游戏
table-hint = 提示
table-resign = 认输
table-rules = 规则
standing-guess = 第{ $guess }次（共{ $total }次）
standing-over =
    { $status ->
       *[won] 获胜
        [lost] 失败
        [resigned] 认输
    }
standing-penalty = 罚分{ $penalty }
standing-penalty-of = 罚分{ $penalty }/{ $limit }
standing-hints = { $count }次提示
standing-debug = 调试
standing-device = 在本设备上
standing-guest = 游客的游戏
rewards = 按罚分给奖励
reward-name =
    { $reward ->
       *[gold] 金牌
        [silver] 银牌
        [bronze] 铜牌
        [finisher] 完成奖
    }
reward-up-to = 不超过{ $limit }
reward-beyond = 更多
reward-in-reach = 不超过{ $limit }得{ reward-name }
rows = 各行
row-active = 第{ $row }行，你的猜测
row-played =
    { $verb ->
       *[see] 第{ $row }行的猜测：{ $code }
        [copy] 复制第{ $row }行：{ $code }
        [explain] 讲解第{ $row }行：{ $code }
        [edit] 修改第{ $row }行：{ $code }
    }
row-earned = 第{ $row }行：{ $keys }。
secret-shown = 密码：{ $code }
secret-hidden = 密码：已隐藏
table-submit = 提交
editor-notes = 笔记
editor-show-code = 显示密码
editor-clear-hole = 清除此格
editor-clear-all = 全部清除
editor-palette =
    { $noun ->
       *[colour] 颜色
        [digit] 数字
        [symbol] 符号
    }
editor-hole =
    { $locked ->
        [yes] 第{ $hole }格：{ $holds }，已锁定
       *[other] 第{ $hole }格：{ $holds }
    }
editor-no-peg = 没有棋子
editor-hidden = 隐藏的棋子
editor-crossed = { $name }，已划掉
editor-crossing =
    { $crossed ->
        [yes] 已划掉{ $name }。
       *[other] 已恢复{ $name }。
    }
editor-locks =
    { $count ->
        [0] 锁定的格子：无。
       *[other] 锁定的格子：{ $holes }。
    }
editor-row = { $code }。
editor-placed = 已放{ $count }个，共{ $total }个。
editor-empty = 这一行是空的。
editor-needs-a-peg = 请先放至少一个棋子。
editor-needs-all = 请先填满每一格。
editor-only-locked = 这一行只有你锁定的棋子，请先再放一些。
editor-notes-on =
    { $noun ->
       *[colour] 笔记：点你这一行的棋子可锁定它，点一种颜色可划掉它。
        [digit] 笔记：点你这一行的棋子可锁定它，点一种数字可划掉它。
        [symbol] 笔记：点你这一行的棋子可锁定它，点一种符号可划掉它。
    }
editor-notes-off = 笔记已关闭。锁定和划掉的都会保留。
opening-goal = 找出隐藏的密码。
opening-how = 点一点或拖动棋子，放进这一行。
opening-how-gaps = 点一点或拖动棋子。格子可以留空。
opening-show-me = 教我玩
meaning-black = { $count }个位置正确
meaning-white = { $count }个位置不对
meaning-none = 这些棋子都不在密码里。
coach-says = 教练：
table-hard-refuses = 困难模式不接受这次猜测。
hint-question = 要用提示吗？
hint-price =
    { $price ->
        [guess] 一次提示算一次猜测。
        [penalty] 一次提示加{ $count }罚分。
       *[points] 一次提示扣{ $count }分。
    }
hint-promise = 它先告诉你看哪里，再告诉你能推出什么，最后给一个猜测，你想看到哪一步都行。
hint-promise-first = 还没有可以推理的行，所以它会给你第一个猜测。
hint-reaches-limit = 这样罚分就是{ $penalty }，而上限是{ $limit }：下一次必须猜中，否则就输了。
hint-yes = 显示提示
hint-show-step = 看这一步
hint-show-guess = 看建议
what-is-known = 已知信息
hint-only-code = 只剩一个密码了，就是：
hint-could-win = 还剩{ $count }个密码。这个有可能获胜：
hint-probe = 还剩{ $count }个密码。这次试探不会获胜，但能缩小范围：
hint-use = 就用它
resign-question = 这局要认输吗？
resign-cost = 密码会公布，这局不得分。
result-won = 猜{ $count }次就破解了！
result-lost = 次数用完了。
result-resigned = 已认输。
result-limit = 罚分达到上限。
result-round-ended = 本轮先结束了。
result-code-was = 密码是{ $code }。
result-code-later = 本轮结束后会公布密码。
result-points = { $count }分。
result-unranked = { $count }分，不计入得分榜。
result-medal = 罚分{ $penalty }，获得{ reward-name }。
result-streak = 连胜{ $count }天。
result-tap-row = 点一行，看看它的判定钉是怎么来的。
result-again = 再来一局
result-review = 复盘
result-next-level = 下一级
result-copy = 复制成绩
result-attempts = 挑战记录
result-room = 回房间
result-path = 回到闯关
daily-shared =
    { $hints ->
        [0] Mastermind 每日第{ $number }期 { $tally }
       *[other] Mastermind 每日第{ $number }期 { $tally }，{ $hints }次提示
    }
side-keys = 判定钉
side-marks = 标记
side-how-many = 只告诉你有几个，不告诉你是哪个。
legend-black = 黑钉
legend-bull = A
legend-black-means =
    { $noun ->
       *[colour] 颜色对，位置也对。
        [digit] 数字对，位置也对。
        [symbol] 符号对，位置也对。
    }
legend-white = 白钉
legend-cow = B
legend-white-means =
    { $noun ->
       *[colour] 颜色对，位置不对。
        [digit] 数字对，位置不对。
        [symbol] 符号对，位置不对。
    }
legend-none = 没有判定钉
legend-cross = 红色的叉
legend-none-means = 这个棋子在密码里没有对应。
legend-check = 绿色对勾
legend-check-means =
    { $noun ->
       *[colour] 颜色对，位置也对，相当于黑钉。
        [digit] 数字对，位置也对，相当于黑钉。
        [symbol] 符号对，位置也对，相当于黑钉。
    }
legend-yield = 黄色三角
legend-yield-means =
    { $noun ->
       *[colour] 颜色对，位置不对，相当于白钉。
        [digit] 数字对，位置不对，相当于白钉。
        [symbol] 符号对，位置不对，相当于白钉。
    }
legend-square = 空方框
legend-square-means = 你留空的格子。
side-options = 选项
side-coach = 教练
side-coach-help = 猜测忽略了本可以知道的信息时，它会提醒你。
side-name = 得分榜上的名字
side-name-help = 可以不填。每局在第一次猜测时记下名字。
side-played-as = 这局游戏的玩家是{ $name }。
side-typing = 也可以用键盘：字母或数字放棋子，{ $backspace } 撤回一个，{ $enter } 提交。
key-backspace = 退格键
key-enter = 回车键
