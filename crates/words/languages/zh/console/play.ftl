play-title-custom = 自定义
play-title-hard = 困难模式
play-title-unranked = 不计排名
play-title-maker = 你来设密码
play-code-has = 密码有{ $pegs }个棋子，{ $repeats }。
play-goal-guesses = 你可以猜{ $count }次。
play-goal-penalty = 在罚分达到{ $limit }之前破解它。
play-goal-free = 猜多少次都行，但罚分越低越好。
play-goal-blanks = 输入一个点表示留空。
play-goal-hard = 每次猜测都必须符合之前所有的判定钉。
play-type = 输入猜测，例如{ $example }，或输入{ $why }（推理）、{ $hint }（提示）、{ $resign }（认输）、{ $help }（帮助）、{ $quit }（退出）。
play-debug = 调试：{ $secret }
play-penalty = 罚分 { $penalty }
play-prompt = 第{ $turn }次（共{ $limit }次）：
play-prompt-last = 第{ $turn }次（共{ $limit }次），最后一次：
play-prompt-penalty = 第{ $turn }次，罚分{ $penalty }：
play-prompt-penalty-limit = 第{ $turn }次，罚分{ $penalty }（上限{ $limit }）：
play-prompt-secret = 你的密码：
play-hint = 提示：
play-coach = 教练：
play-hint-cost =
    { $unlimited ->
        [yes] 一次提示加{ $cost }罚分。
       *[no] 一次提示扣{ $cost }分。
    }
play-why-for-steps = 再输入{ $why }可以看这些行说明了什么，不再扣分。
play-why-for-guess = 再输入{ $why }可以看建议的猜测，不再扣分。
play-too-much-work = 要算出这些行说明了什么，计算量太大。
play-coach-is =
    { $on ->
        [yes] 教练已开启。
       *[no] 教练已关闭。
    }
play-coach-failed = 教练无法回答：{ $reason }。
play-help-type = 输入猜测，例如{ $example }。
play-help-numbers = 也可以用数字。
play-help-keys = ↑ 调出上一行，# 开始注释。
play-help-answer = 反馈不会说明来自哪一格，每个棋子最多算一次。
play-help-rewards = 除 ✓ 以外的标记都会加罚分。获胜的奖励：{ $rewards }。
play-help-reward = 罚分不超过{ $penalty }得{ $reward }
play-does-hint =
    { $unlimited ->
        [yes] 数出剩下的密码并建议一个猜测；加{ $cost }罚分
       *[no] 数出剩下的密码并建议一个猜测；扣{ $cost }分
    }
play-does-why = 分步给出同一个提示：看哪里、下一步推理、猜什么
play-does-grid = 用表格给出同一个提示：每一格还可能是什么
play-does-coach = 开关教练：猜测忽略了已知信息时提醒你
play-does-resign = 认输并查看密码
play-does-quit = 先离开，以后再玩，同 Ctrl-C 和 Ctrl-D
play-no-command = “{ $line }”既不是猜测也不是命令；{ $help }会列出命令。
play-other-board = 用 { $flags } 开始的游戏可以这样猜。
play-try-again = 再试一次；刚才不算数。
play-gone-on = 这局游戏已在别处继续，所以刚才的猜测没有生效。
play-streak = 每日连胜：{ $days }天。
play-best-streak = 你的最佳纪录是{ $days }天。
play-share =
    { $hints ->
        [0] Mastermind 每日第{ $number }期 { $result }
       *[other] Mastermind 每日第{ $number }期 { $result }，{ $hints }次提示
    }
play-ask-review = 要复盘吗？
play-ask-another = 再来一局？
play-to-resume =
    { $named ->
        [yes] 已保存。用同一个数据库继续游戏：
       *[no] 已保存。继续游戏：
    }
play-to-review =
    { $named ->
        [yes] 用同一个数据库查看你玩得怎么样：
       *[no] 查看你玩得怎么样：
    }
play-was-not-saved = 这局游戏没有保存。
play-is-not-saved = 这局游戏不会保存：{ $reason }。
play-still-open = 你的上一局还没结束：--resume { $id }
play-keeps-board = 已保存的游戏沿用原来的棋盘；使用 --resume 时不要加棋盘选项
play-is-over = 那局游戏已经结束；mastermind games --status playing 会列出还没结束的
play-maker-has = 你的密码有{ $pegs }个棋子，{ $repeats }。电脑每猜一次，你得一分。
play-maker-code = 你的密码
match-player = 玩家{ $number }
match-title = { $first } 对 { $second }
match-sets = { $maker }来设密码。{ $breaker }，请别看。
match-unseen = 输入的内容不会显示。
match-no-code = 这不是这个棋盘的密码。
match-hand-over = 密码藏好了。请交给{ $breaker }。
match-left = 这样只能继续这一个密码：比赛的比分不会保留。
match-earns = { $maker }得到{ $points }分。
match-score = 比分：{ $first } { $first_points }分，{ $second } { $second_points }分。
match-draw = 平局，各得{ $points }分。
match-wins = { $winner }以{ $most }比{ $least }获胜。
match-same-names = 请给两位玩家起不同的名字
