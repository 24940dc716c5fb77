### Peg: 棋子. Key peg: 判定钉 (黑钉, 白钉). Bulls and cows: A and B. Marks: 对勾, 三角, 方框, 叉. Hole: 格.
### Row: 行. Code: 密码 (a password is 登录密码). Guess: 猜测. Probe: 试探. Hint: 提示. Review: 复盘.
### Solver: 电脑. Penalty: 罚分. Path: 闯关. Stage: 关. Host: 房主. Match: 比赛. Seed: 种子.

language-name = 简体中文
language-direction = ltr
language-locale = zh-Hans

number-decimal = .
number-thousands = ,
number-grouped = 4

list-and =
    { $form ->
        [clause]
            { $place ->
                [earlier] ，
               *[last] ，而且
            }
        [holes] 、
        [has] ，
       *[other]
            { $place ->
                [earlier] 、
               *[last] 和
            }
    }
list-or =
    { $place ->
        [earlier]
            { $form ->
                [counts] 个、
               *[other] 、
            }
       *[last]
            { $form ->
                [none] 和
                [holes] 格或第
                [counts] 个或
               *[other] 或
            }
    }
list-commas = 、
list-sentences = {""}
