topic-easy = 简单谜题
topic-medium = 中等谜题
topic-hard = 困难谜题
room-rank = 第{ $rank }名
room-seconds = { $count }秒
room-minutes = { $count }分钟
room-round-of = 第{ $round }轮（共{ $rounds }轮）
room-race = 比赛
room-round-over =
    { $rounds ->
        [1] 比赛结束
       *[other] 第{ $round }轮结束（共{ $rounds }轮）
    }
room-clock = 限时{ $time }
room-puzzles = { $count }道谜题
room-rounds = { $count }轮
room-own-pace = 按自己的节奏
room-no-clock = 不限时
room-hints-allowed = 可用提示
room-own-codes = 房主出的密码
room-players = { $count }名玩家
room-with-hints = { $guesses }，{ $count }次提示
room-progress =
    { $status ->
        [waiting] 没有参加
        [thinking] 思考中
        [playing] { $used }
        [won] 已破解，{ $used }
        [lost] 未破解，{ $used }
       *[resigned] 已认输
    }
room-winners =
    { $count ->
        [0] 没有人破解
       *[other] { $names }获胜
    }
news-joined = { $names }加入了。
news-cracked = { $names }破解了。
news-here = 现在有{ $count }名玩家。
news-row = { $name }，第{ $row }行：{ $keys }。
news-playing = 还有{ $count }人在玩。
news-clock = 剩余时间
news-time-left = 还剩{ $time }。
room-code-spelled = 房间号：{ $code }
room-qr = 这个房间链接的二维码
room-closed = 这个房间已经关闭。
room-unknown = 没有房间号为 { $code } 的房间。
name-numbered = 玩家{ $number }
room-play-alone = 自己玩
rooms-title = 一起玩
rooms-lead = 比赛猜同一个密码，或者给全班布置谜题。谁都不需要账号。
rooms-join = 加入房间
rooms-yours = 你的房间
rooms-open = 创建房间
rooms-one-device = 你们只有一台设备？{ $link }。
rooms-take-turns = 轮流玩吧
rooms-bad-code = 房间号是六位字母和数字。
rooms-find = 查找房间
rooms-code = 房间号
rooms-hosting = 你是房主
rooms-seated = 你有座位
rooms-return = 回到房间
room-your-name = 你的名字
door-name-help = 其他人会看到。
door-return = 回到你的座位
door-join = 加入
door-nickname = 你会得到一个昵称。
room-title = 房间 { $code }
door-title = 入座
door-removed = 你在这个房间里已经没有座位了。
room-projector = 投影画面
door-seated = 你在这里有座位，名字是{ $name }。
door-locked = 房主锁定了这个房间。
door-lesson-over = 这节课结束了。房主重新开放后你可以加入。
door-match-over = 这场比赛结束了。房主再开一场时你可以加入。
door-here =
    { $count ->
        [0] 这里还没有人。
       *[other] 这里有{ $count }名玩家。
    }
door-begun = 这一轮已经开始，你仍然可以参加。
lobby-invite = 邀请其他人
lobby-link = 这个房间的链接
lobby-board = 棋盘：{ $facts }。猜的次数少的排名靠前，次数相同看用时。
lobby-wait-lesson = 等房主开始上课。
lobby-wait-round = 等房主开始这一轮。
lobby-leave = 离开
lobby-leave-or-rename = 离开或改名
room-host = 房主
lobby-you = 你是{ $name }。
room-locked = { $people }，房间已锁定
lobby-more = 还有{ $count }人
open-no-clock = 不限时
open-usual = 默认题数
open-letters = 用这些字符书写：{ $letters }。
open-letter = { $letter }（{ $color }）
open-topic = 主题
open-topic-help = 一个难度会依次用到它的每种方法，可以看出谁缺哪一种。
room-puzzles-title = 谜题
open-nicknames = 给每个人一个昵称
open-nicknames-help = 学生不用输入名字。
open-rounds = 轮数
open-clock = 每轮限时
open-more = 提示、教练和自己出密码
open-hints = 允许提示
open-hints-help = 每次提示算一次猜测。
open-coach = 允许教练
open-coach-help = 它会免费指出猜测忽略了什么。
open-codes = 你出的密码
open-codes-help = 每轮一个，用逗号隔开。这样你只观看，不参加。
open-submit = 创建房间
open-purpose = 用途
open-friends = 朋友
open-friends-help = 一场比赛，你也参加。
open-class = 班级
open-class-help = 一场比赛，把这个画面投影出来。
open-lesson = 上课
open-lesson-help = 学生按自己的节奏做题，并生成报告。
open-level = 一个难度
open-technique = 一种方法
open-stage = 闯关中的一关
host-unlock = 解锁房间
host-lock = 锁定房间
host-end-lesson = 下课
host-reopen = 重新开放
host-end-round = 结束本轮
host-rematch = 再来一场
host-start-round = 开始第{ $round }轮
host-start = 开始
host-end-lesson-question = 要下课吗？
host-end-lesson-text = 之后谁都不能再作答，除非你重新开放。报告会保留。
host-end-yes = 结束
host-end-round-question = 要结束本轮吗？
host-end-round-text = 还有{ $count }名玩家在猜，他们这一轮不会得分。
host-last-results = 上一场的成绩
host-results = 下载成绩
host-report = 报告
host-play = 一起参加
room-player = 玩家
host-rename = 改名
host-remove = 移除
host-report-warning-link = 报告里有每个人的名字，请不要投影。房主链接会让另一台设备也成为房主，请不要给玩家。
host-report-warning = 报告里有每个人的名字，请不要投影。
host-copy-link = 复制房主链接
host-all-rooms = 你的所有房间
host-delete = 删除房间
host-rematch-help = 每轮一个，用逗号隔开。不填就随机抽取。
host-rematch-codes = 下一场的密码
host-rematch-call = 再开一场
host-rename-title = 给{ $name }改名
host-new-name = 新名字
host-locked = 其他人不能再加入。
host-unlocked = 任何人都可以加入。
host-remove-question = 要移除{ $name }吗？
host-remove-pupil = 这位学生的作答也会删除。只要房间没锁定，还可以再加入。
host-remove-player = 这位玩家在本场的游戏和得分也会删除。只要房间没锁定，还可以再加入。
host-delete-question = 要删除房间吗？
host-delete-text = 其中的游戏和成绩会永久删除，所有人都会被请出房间。
host-delete-yes = 删除
race-round = 第{ $round }轮
race-end = 结束本轮
race-resigning = 你这一轮不得分。本轮结束后会公布密码。
race-others = 其他人
race-begun =
    { $rounds ->
        [1]
            { $timed ->
                [yes] 比赛开始了，限时{ $time }。
               *[no] 比赛开始了。
            }
       *[other]
            { $timed ->
                [yes] 第{ $round }轮开始了（共{ $rounds }轮），限时{ $time }。
               *[no] 第{ $round }轮开始了（共{ $rounds }轮）。
            }
    }
race-more = 还有{ $count }人。
race-alone = 没有其他人加入。
race-waiting = 正在等{ $count }名玩家。
race-code = 密码
race-stay = 留在这里，房主可能会再开一场。
race-next = 等房主开始下一轮。
race-final = 最终排名
race-standings = 排名
race-class-points = 全班一共得了{ $count }分。
race-show-all = 显示全部{ $count }人
race-no-points = 你这次没有得分。
race-no-points-yet = 你还没有得分。
race-own-points = 你有{ $count }分。
race-own-rank = 你在{ $seats }人中排{ $place }，得{ $count }分。
race-points = { $count }分
race-duration = { $seconds }秒
race-reviewing = 正在复盘……
race-no-guess = 你一次也没有猜。
room-skill = 技巧
race-luck = 运气
race-review = 完整复盘
race-own-game = 你的游戏：{ $headline }
class-puzzle = 第{ $number }题
class-puzzle-solved = 第{ $number }题，已解开
class-own-link = 你的专属链接可以把座位带到另一台设备。不要给别人。
class-copy-link = 复制我的链接
class-yours = 你的谜题
class-all-solved = 全部解开了！
class-over = 下课了
class-you-solved = 共{ $count }题，你解开了{ $solved }题。
class-try-left = 试试剩下的题
class-together = 全班一共解开了{ $count }题。
class-skip = 跳过
class-puzzle-of = 第{ $number }题（共{ $count }题）
class-next = 下一题
class-finish = 完成
class-solved = 解开了！
screen-hosts-only = 这个画面是给房主用的。请用房主链接打开。
screen-example = 讲解一道例题
screen-hardest = 讲解最难的题
room-pupils = { $count }名学生
screen-cracked = { $seats }人中有{ $count }人破解
screen-full = 全屏
screen-tools = 房主工具
screen-way-in = 扫码，或打开 { $address }
screen-join-lesson = 加入课堂
screen-join-race = 加入比赛
screen-level = 还有{ $count }人同分
screen-best = { $count }人中的前五名
screen-together = 是大家一起得到的
screen-hard = 这题真难！
screen-hard-text = 你自己的屏幕上能看到这些行本可以告诉你什么。
screen-solved = 解开{ $count }题
screen-puzzles-solved = 解开了{ $count }题
screen-of-all = 是大家一起完成的，总共{ $count }题
screen-progress = 已解开的谜题
screen-no-hurry = 慢慢来。
screen-none-solved = 没有解开任何谜题。
screen-back = 回到课堂
screen-begin = 有一个密码符合每一行。你会从哪里入手？
screen-first-step = 显示第一步
screen-example-title = 例题
screen-counts-helped = 一旦显示了步骤，之后解开这道题的人都算借助了帮助。
screen-another = 换一道例题
