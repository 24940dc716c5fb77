device-offer = 服务器上的游戏要等它恢复。谜题可以继续，也可以在本设备上另开一局。
device-play = 在本设备上玩
device-beside = 你正在本设备上玩。这些游戏只留在这里，与服务器上的分开，不计排名。
device-back = 回到服务器
device-unsaved = 浏览器的存储空间已满或被禁用。你可以继续玩，但关闭标签页后进度会丢失。
device-trouble =
    { $trouble ->
       *[full] 本设备的存储空间已满。你可以继续玩，但关闭标签页后新的步骤会丢失。
        [blocked] 这个浏览器不允许保存游戏。你可以继续玩，但关闭标签页后游戏会丢失。
    }
update-ready = 新版本已就绪。你的游戏会原样保留。
update-accept = 更新
update-other-tabs = 请先关闭本游戏的其他标签页和窗口，再更新。
update-gone = 这是保存下来的副本，它的网址现在显示的是别的内容。
update-reload = 重新载入
file-title = 在本设备上
file-lasting = 你的游戏只保存在这个浏览器里。用文件可以把游戏和进度带到别的浏览器。
file-fleeting = 你的游戏只保存在这个浏览器里，它可能为腾出空间而清除它们。用文件可以保住游戏和进度。
file-save = 保存到文件
file-load = 载入文件
file-servers-games = 服务器上的游戏
file-loaded = 文件已载入。新增{ $added }局，已有{ $known }局。
file-no-stars = 无法读取其中的星星。
file-refused = 没有做任何更改：{ $reason }。
file-too-large = 没有做任何更改：文件最大 { $most } MB。
file-unreadable = 没有做任何更改：无法读取文件。
