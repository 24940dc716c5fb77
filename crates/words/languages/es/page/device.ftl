device-offer = Las partidas del servidor tendrán que esperar. Puedes seguir con los acertijos, o jugar una partida aparte en este dispositivo.
device-play = Jugar en este dispositivo
device-beside = Estás jugando en este dispositivo. Estas partidas se quedan aquí, aparte de las del servidor, y no son clasificatorias.
device-back = Volver al servidor
device-unsaved = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir jugando, pero tu progreso se perderá al cerrar esta pestaña.
device-trouble =
    { $trouble ->
       *[full] El almacenamiento de este dispositivo está lleno. Puedes seguir jugando, pero las jugadas nuevas se perderán al cerrar esta pestaña.
        [blocked] Este navegador no permite guardar partidas. Puedes seguir jugando, pero se perderán al cerrar esta pestaña.
    }

update-ready = Hay una versión nueva. Tus partidas se quedarán como están.
update-accept = Actualizar
update-other-tabs = Cierra las demás pestañas y ventanas del juego, y luego actualiza.
update-gone = Esta es una copia guardada, y su dirección ahora muestra otra cosa.
update-reload = Recargar

file-title = En este dispositivo
file-lasting = Tus partidas solo se guardan en este navegador. Con un archivo puedes llevarlas a otro, junto con tu progreso.
file-fleeting = Tus partidas solo se guardan en este navegador, que podría borrarlas para liberar espacio. Un archivo las protege, junto con tu progreso.
file-save = Guardar en un archivo
file-load = Cargar un archivo
file-servers-games = Las partidas del servidor
file-loaded = Archivo cargado. Partidas añadidas: { $added }. Ya estaban: { $known }.
file-no-stars = No se pudieron leer sus estrellas.
file-refused = No se cambió nada: { $reason }.
file-too-large = No se cambió nada: un archivo puede ocupar como máximo { $most } MB.
file-unreadable = No se cambió nada: no se pudo leer el archivo.
