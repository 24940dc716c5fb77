path-part =
    { $part ->
       *[first-steps] 起步
        [counting] 数一数
        [four-pegs] 四个棋子
        [two-rows] 同时看两行
        [proofs] 长推理
    }
path-stage =
    { $stage ->
       *[nothing] 不在里面
        [out-of-place] 位置不对
        [in-place] 位置正确
        [grid] 表格
        [blacks-used] 用完了
        [all-there] 全都在
        [counting] 数一数
        [just-enough] 刚刚好
        [no-whites] 没有白钉
        [nowhere-else] 别处没有
        [four-pegs] 再多一格
        [missed] 缺了什么
        [what-is-left] 还剩什么
        [six-colors] 六种颜色
        [one-change] 一处变化
        [no-change] 没有变化
        [trade] 换颜色
        [add-key-pegs] 两行相加
        [add-blacks] 黑钉相加
        [two-rows] 综合运用
        [five-pegs] 五个棋子
        [suppose] 假设一下
        [dead-ends] 死胡同
        [long-way] 长路漫漫
        [summit] 登顶
    }
path-idea =
    { $stage ->
       *[nothing] 如果一行没有得到判定钉，它的颜色就都不在密码里。
        [out-of-place] 白钉表示颜色对、位置不对。所以没有黑钉的一行，棋子位置全都不对。
        [in-place] 每个黑钉表示有一个棋子位置正确，但不告诉你是哪一个。
        [grid] 密码的每一格在表格里都有一列，列出它还可能是哪些颜色。
        [blacks-used] 知道一行的黑钉来自哪些棋子后，其余棋子的位置就都不对。
        [all-there] 如果一行的每个棋子都得到判定钉，密码就正好是这些棋子。
        [counting] 黑钉和白钉加起来，就是这一行有几个棋子在密码里。
        [just-enough] 如果剩下的棋子刚好够这一行的判定钉数，它们就都在密码里。
        [no-whites] 如果一行没有白钉，它在密码里的每种颜色都有一个棋子位置正确。
        [nowhere-else] 在没有白钉的一行里，如果一个棋子位置不对，它的颜色就只能在这一行其他同色棋子所在的格子。
        [missed] 一行每少一个判定钉，就缺了密码里的一个棋子。
        [what-is-left] 一行缺的棋子总得是某种颜色，看看还剩什么可选。
        [one-change] 如果两行的黑钉数不同，差别就来自它们不同的格子。
        [no-change] 如果两行只有一格不同，黑钉数又相同，两行在那一格就都不对。
        [trade] 如果两行的判定钉数不同，差别就来自它们不一样的棋子。
        [add-key-pegs] 没有相同颜色的两行找到的是密码里不同的棋子，所以判定钉可以相加。
        [add-blacks] 每一格都不同的两行不会在同一格都对，所以黑钉可以相加。
        [suppose] 卡住时就先假设，再往下推：如果和某一行矛盾，假设就是错的。
    }
path-example =
    { $stage ->
       *[nothing] 密码里没有红色，也没有蓝色，所以两个棋子都是黄色。
        [out-of-place] 第1格不是红色，第2格不是蓝色，所以两个要对调。
        [in-place] 密码里没有红色，所以黑钉来自第2格的蓝色。
        [grid] 第1格和第2格排除了红色，第3格排除了蓝色。
        [blacks-used] 第1格是红色，这就是第3行唯一的黑钉。所以第2格不是蓝色，第3格不是红色。
        [all-there] 密码里有红色、蓝色和黄色各一个，没有绿色。
        [counting] 密码里有两个绿色。第2行的两个判定钉都来自它们，所以没有黄色。
        [just-enough] 红色什么也没得到，所以蓝色和黄色都在密码里。
        [no-whites] 密码里有黄色，它没给第2行带来白钉。所以它在第1格。
        [nowhere-else] 由第1行可知，第1格不是红色。如果别的格是红色，第2行就会得到白钉，所以没有红色。
        [missed] 第2行只缺一个棋子，就是绿色。所以没有黄色。
        [what-is-left] 第2行缺两个棋子，可选的只剩绿色。所以有两个绿色。
        [one-change] 只有第3格变了，就多了一个黑钉。所以第3格是绿色。
        [no-change] 第3格变了，黑钉数没变，所以它既不是绿色也不是红色。
        [trade] 把黄色换成绿色，多了一个判定钉。所以有绿色，没有黄色。
        [add-key-pegs] 二加一等于三，正好是整个密码。所以没有橙色。
        [add-blacks] 三个黑钉占满三格。所以第1格和第2格是红色或黄色，第3格是蓝色或绿色。
        [suppose] 假设第1格是红色。按第1行就只能全是红色，那样第2行会得到两个黑钉。所以第1格不是红色。
    }
