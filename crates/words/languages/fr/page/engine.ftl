engine-failed = Le moteur du jeu a rencontré une erreur, et rien n’a été modifié.
