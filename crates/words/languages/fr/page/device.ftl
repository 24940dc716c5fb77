device-offer = Les parties du serveur attendent son retour. Les énigmes continuent, et tu peux jouer une partie à part sur cet appareil.
device-play = Jouer sur cet appareil
device-beside = Tu joues sur cet appareil. Ces parties restent ici, séparées de celles du serveur, et ne sont pas classées.
device-back = Retour au serveur
device-unsaved = Le stockage de ce navigateur est plein ou bloqué. Tu peux continuer, mais ta progression sera perdue à la fermeture de cet onglet.
device-trouble =
    { $trouble ->
       *[full] Le stockage de cet appareil est plein. Tu peux continuer, mais les nouveaux coups seront perdus à la fermeture de cet onglet.
        [blocked] Ce navigateur ne permet pas d’enregistrer les parties. Tu peux continuer, mais elles seront perdues à la fermeture de cet onglet.
    }
update-ready = Une nouvelle version est prête. Tes parties resteront intactes.
update-accept = Mettre à jour
update-other-tabs = Ferme les autres onglets et fenêtres du jeu, puis mets à jour.
update-gone = Ceci est une copie enregistrée, et son adresse affiche maintenant autre chose.
update-reload = Recharger
file-title = Sur cet appareil
file-lasting = Tes parties ne sont enregistrées que dans ce navigateur. Un fichier les emporte vers un autre, avec ta progression.
file-fleeting = Tes parties ne sont enregistrées que dans ce navigateur, qui peut les effacer pour faire de la place. Un fichier les met à l’abri, avec ta progression.
file-save = Enregistrer un fichier
file-load = Charger un fichier
file-servers-games = Les parties du serveur
file-loaded = Le fichier est chargé. Parties ajoutées : { $added }. Déjà présentes : { $known }.
file-no-stars = Ses étoiles n’ont pas pu être lues.
file-refused = Rien n’a été modifié : { $reason }.
file-too-large = Rien n’a été modifié : un fichier ne doit pas dépasser { $most } Mo.
file-unreadable = Rien n’a été modifié : le fichier n’a pas pu être lu.
