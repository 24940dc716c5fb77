assistant-title = 助手
assistant-type = 按“黑钉数,白钉数”输入判定钉，按“猜测=黑钉数,白钉数”输入你自己的猜测，或输入{ $help }查看帮助。
assistant-prompt = { $guess }的判定钉：
assistant-prompt-fix = 输入{ $undo }，或更正一行，例如{ $example }：
assistant-prompt-edit = 输入{ $undo }，或用{ $edit }更正一行：
assistant-any-guess = 猜测
assistant-does-key-pegs = 建议的猜测得到1黑2白；也可以写 1A2B、+-- 或 ●○○
assistant-does-row = 你猜的是另一个
assistant-does-edit = 更正第3行的判定钉
assistant-does-edit-row = 更正整个第3行
assistant-does-why = 一步步证明这些行说明的一切
assistant-does-undo = 撤销上一行或上一次更正
assistant-solved = 猜了{ $count }次就解开了。
assistant-some-codes = 其中有：{ $codes }。
assistant-all-codes = 它们是：{ $codes }。
assistant-fix = 如果第{ $row }行得到{ $earned }，就会剩下{ $count }个密码。
assistant-budget = 允许的计算量用完了，这些行也许还能说明更多。
assistant-codes-left = 还剩{ $count }个可能的密码。
assistant-skipped =
    { $more ->
        [yes] 文本中的这些行没有当作猜测读取：{ $lines }等。
       *[no] 文本中的这些行没有当作猜测读取：{ $lines }。
    }
assistant-no-code = 没有密码符合这些判定钉
assistant-no-rows = 请给出要讲解的行，例如 RROO=1,0 RYGG=0,2，或使用 --file
assistant-nothing-to-undo = 没有可以撤销的
assistant-no-new-row = 这不是新的一行
assistant-edit-form = 请给出行号和判定钉，例如 edit 1 2,0
assistant-no-row = 没有第{ $row }行
assistant-mend-first = 没有符合的密码；请先用{ $undo }撤销或用{ $edit }更正一行
assistant-or-row = { $reason }，或按“猜测=黑钉数,白钉数”输入一整行
assistant-other-board = { $reason }。可以这样读取：{ $flags }
assistant-cannot-read = 无法读取 { $file }：{ $reason }
assistant-cannot-read-input = 无法读取标准输入：{ $reason }
assistant-file-too-long = 它超过了 1 MiB
assistant-file-not-text = 它不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本
