nickname = { $quality }的{ $animal }
nickname-quality =
    { $quality ->
       *[bold] 大胆
        [brave] 勇敢
        [bright] 闪亮
        [calm] 沉着
        [clever] 聪明
        [cosmic] 神奇
        [curious] 好奇
        [daring] 无畏
        [eager] 热情
        [gentle] 温柔
        [happy] 快乐
        [jolly] 开朗
        [keen] 敏锐
        [kind] 善良
        [lively] 活泼
        [lucky] 幸运
        [merry] 欢快
        [mighty] 强大
        [nimble] 灵巧
        [noble] 优雅
        [steady] 稳重
        [sunny] 阳光
        [swift] 敏捷
        [wise] 智慧
    }
nickname-animal =
    { $animal ->
       *[badger] 松鼠
        [bear] 小熊
        [dolphin] 海豚
        [eagle] 雄鹰
        [falcon] 猎鹰
        [finch] 燕子
        [fox] 小鹿
        [gecko] 羚羊
        [hare] 兔子
        [heron] 白鹭
        [koala] 考拉
        [lark] 云雀
        [lion] 狮子
        [lynx] 雪豹
        [otter] 水獭
        [owl] 猫头鹰
        [panda] 熊猫
        [penguin] 企鹅
        [puffin] 海鸥
        [robin] 喜鹊
        [seal] 海豹
        [swan] 天鹅
        [tiger] 老虎
        [wolf] 骏马
    }
