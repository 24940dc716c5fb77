### Playing on the device, without a server.

device-offer = Games on the server wait for it. Puzzles go on, and so can a game of its own on this device.
device-play = Play on this device
device-beside = You are playing on this device. These games stay here, apart from the server’s, and are unranked.
device-back = Back to the server
device-unsaved = This browser’s storage is full or blocked. You can play on, but progress lasts only until this tab closes.
device-trouble =
    { $trouble ->
       *[full] This device’s storage is full. You can play on, but new moves last only until this tab closes.
        [blocked] This browser does not let games be stored. You can play on, but they last only until this tab closes.
    }

## A new version of the app.

update-ready = A new version is ready. Your games will stay as they are.
update-accept = Update
update-other-tabs = Close the game’s other tabs and windows, and then update.
update-gone = This is a stored copy, and its address now shows something else.
update-reload = Reload

## Saving games to a file, and loading one.

file-title = On this device
file-lasting = Your games are stored in this browser alone. A file takes them to another, with your progress.
file-fleeting = Your games are stored in this browser alone, which may clear them to make room. A file keeps them safe, with your progress.
file-save = Save to a file
file-load = Load a file
file-servers-games = The server’s games
file-loaded = The file is loaded. Games added: { $added }. Already here: { $known }.
file-no-stars = Its stars could not be read.
# $reason is a clause with no capital and no full stop.
file-refused = Nothing was changed: { $reason }.
file-too-large = Nothing was changed: a file may have at most { $most } MB.
file-unreadable = Nothing was changed: the file could not be read.
