engine-failed = 游戏出错了，没有做任何更改。
