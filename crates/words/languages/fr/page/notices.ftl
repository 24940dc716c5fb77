notice-too-old = Ce navigateur est trop ancien pour Mastermind. Il faut Safari 15.4, Chrome 109, Firefox 121 ou plus récent. Sur iPad ou iPhone, mets à jour le système pour avoir un Safari plus récent.
notice-no-script = Le plateau a besoin de JavaScript. Tu peux aussi jouer dans un terminal, avec mastermind play.
