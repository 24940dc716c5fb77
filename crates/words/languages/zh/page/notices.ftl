notice-too-old = 这个浏览器太旧，无法运行 Mastermind。需要 Safari 15.4、Chrome 109、Firefox 121 或更新的版本。在 iPad 或 iPhone 上，更新系统即可获得新版 Safari。
notice-no-script = 棋盘需要 JavaScript。你也可以在终端里玩：mastermind play。
