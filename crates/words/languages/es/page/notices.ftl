notice-too-old = Este navegador es demasiado antiguo para Mastermind. Se necesita Safari 15.4, Chrome 109, Firefox 121 o posterior. En un iPad o iPhone, actualiza el sistema para tener un Safari más reciente.
notice-no-script = El tablero necesita JavaScript. También puedes jugar en una terminal, con mastermind play.
