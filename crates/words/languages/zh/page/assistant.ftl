assistant-title = 助手
assistant-lead = 在玩实体棋盘，或者心里想了一个密码？输入每次猜测和它的反馈。
assistant-off = 这台服务器关闭了助手。
assistant-add = 添加一行
assistant-save = 保存此行
assistant-remove = 删除此行
assistant-undo = 撤销
assistant-restart = 重新开始
assistant-explain = 讲解
assistant-edit-row = 修改第{ $row }行
assistant-editing = 正在修改第{ $row }行。
assistant-choose-keys =
    { $style ->
       *[pegs] 请选择这次猜测得到的判定钉，即使是0。
        [bulls] 请选择这次猜测得到的A和B，即使是0。
        [marks] 请选择这次猜测得到的标记，即使是0。
    }
assistant-amounts =
    { $key ->
       *[black] 黑钉的个数
        [white] 白钉的个数
        [bull] A的个数
        [cow] B的个数
        [check] 对勾的个数
        [yield] 三角的个数
    }
assistant-amount =
    { $key ->
       *[black] { $count }个黑钉
        [white] { $count }个白钉
        [bull] { $count }个A
        [cow] { $count }个B
        [check] { $count }个对勾
        [yield] { $count }个三角
    }
assistant-fitting = 有{ $count }个密码符合。
assistant-play-win =
    { $style ->
       *[pegs] 这样猜可能获胜。照着猜或自己另猜，然后输入判定钉。
        [bulls] 这样猜可能获胜。照着猜或自己另猜，然后输入A和B。
        [marks] 这样猜可能获胜。照着猜或自己另猜，然后输入标记。
    }
assistant-play-probe =
    { $style ->
       *[pegs] 这是一次试探。照着猜或自己另猜，然后输入判定钉。
        [bulls] 这是一次试探。照着猜或自己另猜，然后输入A和B。
        [marks] 这是一次试探。照着猜或自己另猜，然后输入标记。
    }
assistant-only-one = 只有一个符合：这就是密码。
assistant-left = 还剩{ $count }个密码
assistant-secret = 密码
assistant-next = 下一次猜测
assistant-win = 可能获胜
assistant-probe = 试探
assistant-probe-note = 它不可能是密码，但能缩小范围。
assistant-some = 符合的密码（部分）
assistant-all = 所有符合的密码
assistant-solved = 已解开
assistant-broken = 猜了{ $count }次，密码破解了。
assistant-solved-note = 下一局请重新开始，或者点一行来更正。
assistant-none = 没有符合的密码
assistant-conflict =
    { $count ->
        [1] 第{ $rows }行不可能成立。
       *[other] 第{ $rows }行不可能同时成立。
    }
assistant-fixes = 可能的更正
assistant-fix = 第{ $row }行：{ $keys }
assistant-fix-leaves = 剩下{ $count }个密码
assistant-fix-swapped = 两个数对调；{ assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] 只改一行的判定钉无法消除矛盾。
        [bulls] 只改一行的A和B无法消除矛盾。
        [marks] 只改一行的标记无法消除矛盾。
    }
assistant-paste = 粘贴各行
assistant-paste-rows = 每次猜测占一行
assistant-paste-help = 每行先写猜测，再写 { $numbers } 或 { $letters }、{ $signs }、{ $dots } 或文字。它们会替换棋盘上的各行。
assistant-paste-read = 读取
assistant-paste-other-board = 这些行来自另一种棋盘。
assistant-paste-empty = 这段文字里没有猜测。
assistant-pasted = 棋盘上是读到的{ $count }行。
assistant-passed-over = 跳过了文本的第{ $lines }行。
