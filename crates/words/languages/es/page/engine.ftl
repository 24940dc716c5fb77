engine-failed = El motor del juego falló, y no se cambió nada.
