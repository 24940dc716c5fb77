console-title = Mastermind
console-typed = “{ $word }”
console-quoted = “{ $text }”
console-error = 错误：{ $reason }
console-sentence = { $reason }。
console-question = { $question } [Y/n]
console-yes = 是 好 要 对
console-color = { $color }
console-hole = 第{ $hole }格
console-daily = 每日第{ $number }期，{ $date }
console-repeats =
    { $noun ->
       *[colour] 颜色可以重复
        [digit] 数字可以重复
        [symbol] 符号可以重复
    }
console-no-repeats =
    { $noun ->
       *[colour] 颜色不会重复
        [digit] 数字不会重复
        [symbol] 符号不会重复
    }
console-it-has = 它有{ $pegs }个棋子，{ $repeats }。
console-means-black =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] 黑钉：颜色对，位置也对
                [digit] 黑钉：数字对，位置也对
                [symbol] 黑钉：符号对，位置也对
            }
        [bulls]
            { $noun ->
               *[colour] A：颜色对，位置也对
                [digit] A：数字对，位置也对
                [symbol] A：符号对，位置也对
            }
        [marks]
            { $noun ->
               *[colour] 对勾，即黑钉：颜色对，位置也对
                [digit] 对勾，即黑钉：数字对，位置也对
                [symbol] 对勾，即黑钉：符号对，位置也对
            }
    }
console-means-white =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] 白钉：颜色对，位置不对
                [digit] 白钉：数字对，位置不对
                [symbol] 白钉：符号对，位置不对
            }
        [bulls]
            { $noun ->
               *[colour] B：颜色对，位置不对
                [digit] B：数字对，位置不对
                [symbol] B：符号对，位置不对
            }
        [marks]
            { $noun ->
               *[colour] 三角，即白钉：颜色对，位置不对
                [digit] 三角，即白钉：数字对，位置不对
                [symbol] 三角，即白钉：符号对，位置不对
            }
    }
console-means-square = 留空的格子
console-means-cross = 没有对应的棋子
console-does-board = 重新显示各行
console-does-quit = 退出
console-cannot-open = 无法打开数据库 { $location }：{ $reason }
console-new-database = { $location } 没有数据库，所以新建了一个。
