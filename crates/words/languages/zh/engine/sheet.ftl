sheet-title = Mastermind 谜题
sheet-task = 每道题都只有一个密码符合所有的行，把它找出来。
sheet-repeats =
    { $noun ->
       *[colour] 密码里的颜色可以重复。
        [digit] 密码里的数字可以重复。
        [symbol] 密码里的符号可以重复。
    }
sheet-no-repeats =
    { $noun ->
       *[colour] 密码里的颜色不会重复。
        [digit] 密码里的数字不会重复。
        [symbol] 密码里的符号不会重复。
    }
sheet-use-grid = 在表格里划掉每一格不可能的选项。
sheet-key = { $key }：{ $meaning }。
sheet-black =
    { $style ->
       *[pegs] 黑钉
        [bulls] A
        [marks] 对勾
    }
sheet-white =
    { $style ->
       *[pegs] 白钉
        [bulls] B
        [marks] 三角
    }
sheet-in-place =
    { $noun ->
       *[colour] 颜色对，位置也对
        [digit] 数字对，位置也对
        [symbol] 符号对，位置也对
    }
sheet-out-of-place =
    { $noun ->
       *[colour] 颜色对，位置不对
        [digit] 数字对，位置不对
        [symbol] 符号对，位置不对
    }
sheet-never-which = 它们不会告诉你是哪一格。
sheet-pegs =
    { $noun ->
       *[colour] 颜色：{ $pegs }。
        [digit] 数字：{ $pegs }。
        [symbol] 符号：{ $pegs }。
    }
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = 第{ $number }题
sheet-source = { $kind } · 种子 { $seed }
sheet-holes = 格
sheet-hole = 第{ $hole }格
sheet-row = 第{ $row }行
sheet-code = 密码
sheet-no-keys = 无
sheet-answers = 答案
sheet-answer = 第{ $number }题：{ $code }
