### For a browser that cannot run the page. Each shows in all languages at once, and is plain text.

notice-too-old = This browser is too old for Mastermind. It needs Safari 15.4, Chrome 109, Firefox 121 or later. On an iPad or iPhone, update the system to get a newer Safari.
# The last two words are a command.
notice-no-script = The board needs JavaScript. You can also play in a terminal, with mastermind play.
