notice-too-old = هذا المتصفح أقدم من أن يشغّل Mastermind. يلزم Safari 15.4 أو Chrome 109 أو Firefox 121 أو أحدث. على iPad أو iPhone، حدّث النظام لتحصل على Safari أحدث.
notice-no-script = تحتاج اللوحة إلى JavaScript. يمكنك أيضًا اللعب في الطرفية بالأمر mastermind play.
