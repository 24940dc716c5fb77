game-begun =
    { $repeats ->
        [yes] 密码由{ $letters }中的{ $pegs }个棋子组成，可以重复。
       *[no] 密码由{ $letters }中的{ $pegs }个棋子组成，不会重复。
    }
game-row-earned = { $guess }得到{ $earned }。
game-guesses-left = 你还能猜{ $count }次。
game-penalty = 你的罚分是{ $penalty }。
game-penalty-of-limit = 你的罚分是{ $penalty }，上限{ $limit }。
game-make-a-guess = 开始猜吧。
game-guess-again = 再猜一次。
game-won = 你猜了{ $count }次就破解了密码。
game-won-reward = 你猜了{ $count }次就破解了密码，罚分{ $penalty }，获得{ $reward }。
game-score = 得分：{ $score }。
game-penalty-reached = 你的罚分达到了上限{ $limit }。
game-round-over = 本轮结束了。
game-out-of-guesses = 你的次数用完了。
game-resigned = 你认输了。
game-code-was = 密码是{ $code }。
game-code-shows-later = 本轮结束后会公布密码。
game-solver-broke = 电脑猜了{ $count }次破解了你的密码。
game-held-out = 你的密码顶住了{ $count }次猜测。
game-points-earned = 你得到{ $count }分。
game-gaps-misfit = 这次猜测有空格，而且它的棋子不符合第{ $row }行。
game-puzzle-solved = 解开了：{ $code }是唯一符合每一行的密码。

advice-one-left = 只剩一个密码了：{ $guess }。
advice-left = 还剩{ $count }个可能的密码。
advice-try =
    { $could_win ->
        [yes] 试试{ $guess }，它有可能获胜。
       *[no] 试试{ $guess }，这是一次试探：不会获胜，但能缩小范围。
    }
advice-aim =
    { $strategy ->
       *[knuth] 这样猜，最坏情况下剩下的密码最少。
        [most-parts] 这样猜，可能得到的不同反馈最多。
        [entropy] 这样猜，得到的信息最多。
        [expected-size] 这样猜，平均剩下的密码最少。
        [simple] 这是第一个符合的密码。
        [optimal] 这样猜，平均所需的次数最少。
    }
advice-costs-score = 一次提示扣{ $cost }分，不占用次数。
advice-costs-penalty = 一次提示加{ $cost }罚分。
advice-conflict =
    { COUNT($rows) ->
        [1] 没有符合的密码：第{ $rows }行不可能成立。
       *[other] 没有符合的密码：第{ $rows }行不可能同时成立。
    }
advice-perhaps = 也许第{ $row }行其实得到{ $earned }。

hint-no-rows = 还没有猜过，所以没有可以推理的。
hint-all-shown = 前面几行已经能推出整个密码。
hint-none-found = 在这些行里没有找到简短的推理。
hint-nothing-new =
    { $noun ->
       *[colour] 第{ $row }行没能确定任何一格或任何一种颜色的新信息。
        [digit] 第{ $row }行没能确定任何一格或任何一种数字的新信息。
        [symbol] 第{ $row }行没能确定任何一格或任何一种符号的新信息。
    }
