<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Advice</name>
    <message>
        <source>Let go to score %1 and freeze them</source>
        <translation>Loslassen: +%1 und Gegner einfrieren</translation>
    </message>
    <message>
        <source>Let go to score %1 and confuse them</source>
        <translation>Loslassen: +%1 und Gegner verwirren</translation>
    </message>
    <message>
        <source>Let go now to break their chain!</source>
        <translation>Jetzt loslassen, dann reißt die andere Kette!</translation>
    </message>
    <message>
        <source>End the chain to score %1</source>
        <translation>Kette beenden für +%1</translation>
    </message>
    <message>
        <source>Let go to score %1</source>
        <translation>Loslassen für +%1</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>This chain is still mirrored</source>
        <translation>Diese Kette ist noch gespiegelt</translation>
    </message>
    <message>
        <source>You have used all your chains</source>
        <translation>Du hast alle Ketten verbraucht</translation>
    </message>
    <message>
        <source>Start your chains on your half</source>
        <translation>Beginne deine Ketten in deiner Hälfte</translation>
    </message>
    <message>
        <source>Drag through dots of one colour</source>
        <translation>Verbinde Punkte einer Farbe</translation>
    </message>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
    <message>
        <source>W A S D and Space</source>
        <translation>W A S D und Leertaste</translation>
    </message>
    <message>
        <source>Arrow keys and Enter</source>
        <translation>Pfeiltasten und Eingabetaste</translation>
    </message>
    <message>
        <source>%1 broke your chain from below</source>
        <translation>%1 hat deine Kette von unten zerrissen</translation>
    </message>
    <message>
        <source>You broke %1&apos;s chain!</source>
        <translation>Du hast die Kette von %1 zerrissen!</translation>
    </message>
    <message>
        <source>Too slow: a chain must keep growing</source>
        <translation>Zu langsam: Eine Kette muss weiter wachsen</translation>
    </message>
    <message>
        <source>Your shield held</source>
        <translation>Dein Schild hat gehalten</translation>
    </message>
    <message>
        <source>%1 has a shield</source>
        <translation>%1 hat einen Schild</translation>
    </message>
    <message>
        <source>%1 is frozen!</source>
        <translation>%1 ist eingefroren!</translation>
    </message>
    <message>
        <source>%1 is confused!</source>
        <translation>%1 ist verwirrt!</translation>
    </message>
    <message>
        <source>No moves left, so here is a shuffle</source>
        <translation>Kein Zug mehr möglich, also wird gemischt</translation>
    </message>
    <message>
        <source>Last call! The clock is running</source>
        <translation>Endspurt! Die Uhr läuft</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>%1 dot, column %2, row %3</source>
        <translation>Punkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>%1 freeze dot, column %2, row %3</source>
        <translation>Frostpunkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>%1 confuse dot, column %2, row %3</source>
        <translation>Wirbelpunkt in %1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>Easy bot</source>
        <translation>Leichter Bot</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>Mittlerer Bot</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Starker Bot</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Dots</source>
        <translation>Dots</translation>
    </message>
    <message>
        <source>One board, everyone at once.
First to 100 wins.</source>
        <translation>Ein Feld, alle zugleich.
Wer zuerst 100 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Take turns.
Three in a row wins.</source>
        <translation>Immer abwechselnd.
Drei in einer Reihe gewinnen.</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>CloseQuestion</name>
    <message>
        <source>Close the room?</source>
        <translation>Raum schließen?</translation>
    </message>
    <message>
        <source>Everyone in it will have to leave too.</source>
        <translation>Dann müssen auch alle anderen gehen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
</context>
<context>
    <name>CodePrompt</name>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>The code for %1</source>
        <translation>Der Code für %1</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>EffectCard</name>
    <message>
        <source>Frozen!</source>
        <translation>Eingefroren!</translation>
    </message>
    <message>
        <source>Confused!</source>
        <translation>Verwirrt!</translation>
    </message>
    <message>
        <source>Drag the opposite way</source>
        <translation>Zieh in die Gegenrichtung</translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Files cannot be chosen, because Qt Quick Dialogs is not installed.</source>
        <translation>Dateien lassen sich nicht auswählen, weil Qt Quick Dialogs nicht installiert ist.</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>Chains left</source>
        <translation>Ketten übrig</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s) left</source>
        <translation>
            <numerusform>Noch %n Kette</numerusform>
            <numerusform>Noch %n Ketten</numerusform>
        </translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Race to %1</source>
        <translation>Rennen bis %1</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Open a replay file</source>
        <translation>Wiederholung aus Datei öffnen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Your history can&apos;t be read</source>
        <translation>Dein Verlauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>To keep your matches, change “Keep replays” in Settings.</source>
        <translation>Um deine Partien zu behalten, ändere „Wiederholungen behalten“ in den Einstellungen.</translation>
    </message>
    <message>
        <source>Play one, and you can watch it again here.</source>
        <translation>Spiel eine, dann kannst du sie hier noch einmal ansehen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Match deleted</source>
        <translation>Partie gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Best solo %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>One-player options</source>
        <translation>Optionen für das Spiel allein</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>With a friend</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
    <message>
        <source>Your seat in %1&apos;s game is held</source>
        <translation>Dein Platz bei %1 ist reserviert</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Don&apos;t rejoin</source>
        <translation>Nicht zurückkehren</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Don&apos;t continue</source>
        <translation>Nicht fortsetzen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>Invite</name>
    <message>
        <source>Friends find you under Nearby games, or enter:</source>
        <translation>Freunde finden dich unter „In der Nähe“ oder tippen:</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>This device is not on a network. Connect to Wi-Fi or start a hotspot.</source>
        <translation>Dieses Gerät ist in keinem Netz. Verbinde es mit einem WLAN oder starte einen Hotspot.</translation>
    </message>
    <message>
        <source>On another network, try: %1</source>
        <translation>In einem anderen Netz: %1</translation>
    </message>
</context>
<context>
    <name>InviteCode</name>
    <message>
        <source>The invite as a QR code</source>
        <translation>Die Einladung als QR-Code</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Join a game</source>
        <translation>Spiel beitreten</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>zum Beispiel %1</translation>
    </message>
    <message>
        <source>Your friend sees it after choosing Host a game. You both need to be on the same Wi-Fi or hotspot.</source>
        <translation>Sie erscheint nach „Spiel eröffnen“. Ihr müsst beide im selben WLAN oder Hotspot sein.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>The host&apos;s address or invite</source>
        <translation>Adresse oder Einladung des Gastgebers</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>That didn&apos;t work</source>
        <translation>Das ging schief</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde …</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The match stopped</source>
        <translation>Partie abgebrochen</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Kein Platz frei</translation>
    </message>
    <message>
        <source>Not in the room</source>
        <translation>Nicht im Raum</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>original</source>
        <extracomment>Translate as &quot;machine&quot; until a person who speaks the language has checked the whole file.</extracomment>
        <translation>machine</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>Dein Raum</translation>
    </message>
    <message>
        <source>%1&apos;s room</source>
        <translation>Raum von %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The match starts when everyone is here.</source>
        <translation>Das Spiel beginnt, sobald alle da sind.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start…</source>
        <translation>Warten, bis %1 startet …</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>MatchFrame</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Network delay: %1</source>
        <translation>Verzögerung im Netz: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>The match goes on. Resign to stay for another, or leave the room.</source>
        <translation>Die Partie läuft weiter. Gib auf, um für die nächste zu bleiben, oder verlass den Raum.</translation>
    </message>
    <message>
        <source>Watching. You play in the next match.</source>
        <translation>Du schaust zu und spielst nächste Runde mit.</translation>
    </message>
    <message>
        <source>The match goes on.</source>
        <translation>Das Spiel läuft weiter.</translation>
    </message>
    <message>
        <source>Play in the next match</source>
        <translation>Nächste Runde mitspielen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>%1 is reconnecting, %2 s</source>
        <translation>%1 verbindet sich neu, %2 s</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
</context>
<context>
    <name>MatchRow</name>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>MatchSetup</name>
    <message>
        <source>Friend</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Nearby games</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Enter address</source>
        <translation>Per Adresse</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
</context>
<context>
    <name>OfferScreen</name>
    <message>
        <source>New to %1?</source>
        <translation>Neu bei %1?</translation>
    </message>
    <message>
        <source>Learn it by playing. It takes less than a minute.</source>
        <translation>Lerne es beim Spielen. Das dauert keine Minute.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Einfach spielen</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>60 seconds</source>
        <translation>60 Sek.</translation>
    </message>
    <message>
        <source>30 chains</source>
        <translation>30 Ketten</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>A loop clears its whole colour</source>
        <translation>Ein Ring räumt seine ganze Farbe ab</translation>
    </message>
</context>
<context>
    <name>Outage</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu …</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>Trying for %1 s more</source>
        <translation>Wir versuchen es noch %1 s</translation>
    </message>
    <message>
        <source>Waiting for %1 s more</source>
        <translation>Wir warten noch %1 s</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht länger warten</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>You have lost touch with %1. Stay on the same Wi-Fi, and you&apos;ll be back in a moment.</source>
        <translation>Die Verbindung zu %1 ist weg. Bleibt im selben WLAN, dann geht es gleich weiter.</translation>
    </message>
    <message>
        <source>You have lost touch with %1. The match goes on as soon as you are both back on the Wi-Fi.</source>
        <translation>Die Verbindung zu %1 ist weg. Die Partie geht weiter, sobald ihr beide wieder im WLAN seid.</translation>
    </message>
</context>
<context>
    <name>OwnName</name>
    <message>
        <source>Friends see you as %1</source>
        <translation>Freunde sehen dich als %1</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Namen ändern</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Stark</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n player(s)</source>
        <translation>
            <numerusform>Warte auf %n Person</numerusform>
            <numerusform>Warte auf %n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Add a bot: %1</source>
        <translation>Bot hinzufügen: %1</translation>
    </message>
</context>
<context>
    <name>PersonRow</name>
    <message>
        <source>Reconnecting, %1 s</source>
        <translation>Verbindet neu, %1 s</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>QuickWait</name>
    <message>
        <source>Finding a player…</source>
        <translation>Suche Mitspieler …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ask a friend on the same Wi-Fi or hotspot to choose %1 and then Quick match. The match starts by itself.</source>
        <translation>Bitte jemanden im selben WLAN oder Hotspot, %1 und dann „Schnelles Spiel“ zu wählen. Die Partie beginnt von selbst.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>The scores through the match</source>
        <translation>Die Punktestände im Verlauf der Partie</translation>
    </message>
</context>
<context>
    <name>ReactionBar</name>
    <message>
        <source>Say “%1”</source>
        <translation>„%1“ sagen</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The host has left.</source>
        <translation>Der Gastgeber ist gegangen.</translation>
    </message>
    <message>
        <source>%1 didn&apos;t answer. Are you both on the same Wi-Fi?</source>
        <translation>%1 hat nicht geantwortet. Seid ihr beide im selben WLAN?</translation>
    </message>
    <message>
        <source>Your best result could not be saved: %1 cannot be written.</source>
        <translation>Dein Rekord wurde nicht gespeichert: %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>There is no bot “%1”. The bots are %2.</source>
        <translation>Es gibt keinen Bot „%1“. Die Bots sind %2.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Die Spiele sind: %2.</translation>
    </message>
    <message>
        <source>That game is full.</source>
        <translation>Dieses Spiel ist voll.</translation>
    </message>
    <message>
        <source>%1 has no undo.</source>
        <translation>Bei %1 lässt sich nichts zurücknehmen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>That is too many moves at once.</source>
        <translation>Das sind zu viele Züge auf einmal.</translation>
    </message>
    <message>
        <source>That move was withdrawn.</source>
        <translation>Dieser Zug wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” cannot be set here.</source>
        <translation>„%1“ lässt sich hier nicht einstellen.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. The settings are %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Die Einstellungen sind %2.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>You are not playing in this match.</source>
        <translation>Du spielst in dieser Partie nicht mit.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>%1 left the match.</source>
        <translation>%1 hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Alle anderen sind gegangen.</translation>
    </message>
    <message>
        <source>board cannot hold “%1” there. A dot is one of R G B Y P O, followed by * for freeze or ? for confuse.</source>
        <translation>board darf dort kein „%1“ enthalten. Ein Punkt ist R, G, B, Y, P oder O, gefolgt von * für Frost oder ? für Wirbel.</translation>
    </message>
    <message>
        <source>board row %1 has a length of %2, but the first has a length of %3.</source>
        <translation>Zeile %1 von board hat die Länge %2, die erste aber die Länge %3.</translation>
    </message>
    <message>
        <source>board needs at least two dots, in at most %1 rows and %1 columns.</source>
        <translation>board braucht mindestens zwei Punkte, in höchstens %1 Zeilen und %1 Spalten.</translation>
    </message>
    <message>
        <source>You are frozen.</source>
        <translation>Du bist eingefroren.</translation>
    </message>
    <message>
        <source>You have used all your chains.</source>
        <translation>Du hast alle Ketten verbraucht.</translation>
    </message>
    <message>
        <source>You are already drawing a chain.</source>
        <translation>Du ziehst schon eine Kette.</translation>
    </message>
    <message>
        <source>You are not drawing a chain.</source>
        <translation>Du ziehst gerade keine Kette.</translation>
    </message>
    <message>
        <source>The loop is closed. Let go to clear it.</source>
        <translation>Der Ring ist geschlossen. Lass los, um ihn abzuräumen.</translation>
    </message>
    <message>
        <source>That dot is not next to the end of your chain.</source>
        <translation>Dieser Punkt liegt nicht neben dem Ende deiner Kette.</translation>
    </message>
    <message>
        <source>That dot is another colour.</source>
        <translation>Dieser Punkt hat eine andere Farbe.</translation>
    </message>
    <message>
        <source>That dot is already in your chain.</source>
        <translation>Dieser Punkt ist schon in deiner Kette.</translation>
    </message>
    <message>
        <source>There is no dot at %1 %2.</source>
        <translation>Bei %1 %2 ist kein Punkt.</translation>
    </message>
    <message>
        <source>That dot has moved.</source>
        <translation>Dieser Punkt ist weitergefallen.</translation>
    </message>
    <message>
        <source>%1 has taken that dot.</source>
        <translation>%1 hält diesen Punkt schon.</translation>
    </message>
    <message>
        <source>All the chains are used.</source>
        <translation>Alle Ketten sind verbraucht.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>No move is left on the board.</source>
        <translation>Auf dem Feld ist kein Zug mehr möglich.</translation>
    </message>
    <message>
        <source>Type the address that your friend&apos;s screen shows.</source>
        <translation>Gib die Adresse ein, die der andere Bildschirm zeigt.</translation>
    </message>
    <message>
        <source>“%1” is not an address. One looks like 192.168.1.20, or like 192.168.1.20:4000 with a port from 1 to 65535.</source>
        <translation>„%1“ ist keine Adresse. Sie sieht aus wie 192.168.1.20 oder wie 192.168.1.20:4000, mit einem Port von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Port %1 is already in use. Close the program that has it, or pick another.</source>
        <translation>Port %1 ist schon belegt. Beende das Programm, das ihn nutzt, oder wähle einen anderen.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened: %2.</source>
        <translation>Port %1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>Your copy of Conquer is too old for that game. Update it to join.</source>
        <translation>Dein Conquer ist zu alt für dieses Spiel. Aktualisiere es, um beizutreten.</translation>
    </message>
    <message>
        <source>The host&apos;s copy of Conquer is too old. Ask them to update it.</source>
        <translation>Das Conquer des Gastgebers ist zu alt und muss aktualisiert werden.</translation>
    </message>
    <message>
        <source>%1 sent something that is not a game of Conquer (%2).</source>
        <translation>%1 hat etwas gesendet, das kein Conquer-Spiel ist (%2).</translation>
    </message>
    <message>
        <source>The host stopped answering. Are you both still on the same Wi-Fi?</source>
        <translation>Der Gastgeber antwortet nicht mehr. Seid ihr noch beide im selben WLAN?</translation>
    </message>
    <message>
        <source>No device called “%1” was found. Check the address.</source>
        <translation>Ein Gerät namens „%1“ wurde nicht gefunden. Prüfe die Adresse.</translation>
    </message>
    <message>
        <source>%1 refused the connection. Check the address, and that your friend is hosting a game.</source>
        <translation>%1 hat die Verbindung abgelehnt. Prüfe die Adresse und ob dort ein Spiel eröffnet ist.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached. Are you both on the same Wi-Fi?</source>
        <translation>%1 ist nicht erreichbar. Seid ihr beide im selben WLAN?</translation>
    </message>
    <message>
        <source>%1 closed the connection. Is that the right address and port?</source>
        <translation>%1 hat die Verbindung beendet. Stimmen Adresse und Port?</translation>
    </message>
    <message>
        <source>The host&apos;s copy of Conquer is too old for that.</source>
        <translation>Dafür ist das Conquer des Gastgebers zu alt.</translation>
    </message>
    <message>
        <source>The match has not begun yet.</source>
        <translation>Die Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Du schaust nur zu.</translation>
    </message>
    <message>
        <source>Seat %1 is not yours.</source>
        <translation>Platz %1 gehört dir nicht.</translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>Hints are only for matches on one device.</source>
        <translation>Tipps gibt es nur bei Partien an einem Gerät.</translation>
    </message>
    <message>
        <source>There is nothing to do just now.</source>
        <translation>Gerade gibt es nichts zu tun.</translation>
    </message>
    <message>
        <source>The match is not over yet.</source>
        <translation>Die Partie ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>Undo is only for matches on one device.</source>
        <translation>Zurücknehmen geht nur bei Partien an einem Gerät.</translation>
    </message>
    <message>
        <source>Only a match on one device can be paused.</source>
        <translation>Nur eine Partie an einem Gerät lässt sich anhalten.</translation>
    </message>
    <message>
        <source>This room&apos;s clock runs by itself.</source>
        <translation>Die Uhr dieses Raums läuft von selbst.</translation>
    </message>
    <message>
        <source>A match cannot last that long.</source>
        <translation>So lange kann eine Partie nicht dauern.</translation>
    </message>
    <message>
        <source>The host could not read a message from this app (%1).</source>
        <translation>Der Gastgeber konnte eine Nachricht dieser App nicht lesen (%1).</translation>
    </message>
    <message>
        <source>%1 is for %2 to %3 players, not %4.</source>
        <translation>%1 ist für %2 bis %3 Personen, nicht für %4.</translation>
    </message>
    <message>
        <source>A guest can take only one seat.</source>
        <translation>Ein Gast kann nur einen Platz belegen.</translation>
    </message>
    <message>
        <source>The target of %1 was reached.</source>
        <translation>Das Ziel von %1 ist erreicht.</translation>
    </message>
    <message>
        <source>That room has a code. Ask the host for it.</source>
        <translation>Dieser Raum hat einen Code. Frag den Gastgeber danach.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Der Gastgeber hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>There is no network interface “%1”. This device has %2.</source>
        <translation>Es gibt keine Netzwerkschnittstelle „%1“. Dieses Gerät hat %2.</translation>
    </message>
    <message>
        <source>That invite is cut short or mistyped. Ask for it again.</source>
        <translation>Diese Einladung ist unvollständig oder vertippt. Lass sie dir noch einmal geben.</translation>
    </message>
    <message>
        <source>A message could not be read (%1).</source>
        <translation>Eine Nachricht war nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>This app sent the host too many messages at once.</source>
        <translation>Diese App hat dem Gastgeber zu viele Nachrichten auf einmal geschickt.</translation>
    </message>
    <message>
        <source>You are back.</source>
        <translation>Du bist wieder da.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist dazugekommen.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ist wieder da.</translation>
    </message>
    <message>
        <source>%1 is watching.</source>
        <translation>%1 schaut zu.</translation>
    </message>
    <message>
        <source>%1 has left the room.</source>
        <translation>%1 hat den Raum verlassen.</translation>
    </message>
    <message>
        <source>The connection was lost. Trying to get back in for %1 s.</source>
        <translation>Die Verbindung ist abgerissen. Wir versuchen es noch %1 s.</translation>
    </message>
    <message>
        <source>Paused: %1 has lost the connection. Waiting for up to %2 s.</source>
        <translation>Pause: %1 hat die Verbindung verloren. Wir warten noch bis zu %2 s.</translation>
    </message>
    <message>
        <source>%1 has lost the connection. Their seat is held for %2 s.</source>
        <translation>%1 hat die Verbindung verloren. Der Platz bleibt %2 s reserviert.</translation>
    </message>
    <message>
        <source>This app took too long to say hello.</source>
        <translation>Diese App hat zu lange gebraucht, um sich zu melden.</translation>
    </message>
    <message>
        <source>That room has closed.</source>
        <translation>Dieser Raum ist geschlossen.</translation>
    </message>
    <message>
        <source>The room at %1 is not the one that you were invited to. Ask for a new invite.</source>
        <translation>Der Raum bei %1 ist nicht der, in den du eingeladen wurdest. Bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>%1 has too many connections. Try again in a moment.</source>
        <translation>%1 hat zu viele Verbindungen. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>A room code is at most %1 ordinary characters.</source>
        <translation>Ein Raumcode hat höchstens %1 gewöhnliche Zeichen.</translation>
    </message>
    <message>
        <source>There were too many wrong codes. Try again in %1 s.</source>
        <translation>Es gab zu viele falsche Codes. Versuch es in %1 s noch einmal.</translation>
    </message>
    <message>
        <source>That is not the room&apos;s code.</source>
        <translation>Das ist nicht der Code dieses Raums.</translation>
    </message>
    <message>
        <source>This app fell too far behind the host.</source>
        <translation>Diese App ist zu weit hinter den Gastgeber zurückgefallen.</translation>
    </message>
    <message>
        <source>Your seat is now played from another copy of Conquer.</source>
        <translation>Auf deinem Platz wird jetzt aus einem anderen Conquer gespielt.</translation>
    </message>
    <message>
        <source>You were away for too long, and your place was given up.</source>
        <translation>Du warst zu lange weg, und dein Platz wurde freigegeben.</translation>
    </message>
    <message>
        <source>That game has as many spectators as it can take.</source>
        <translation>Dieses Spiel hat keinen Platz für weitere Zuschauer.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
        <source>%1 has another version of Conquer, and can&apos;t play that with you.</source>
        <translation>%1 hat eine andere Version von Conquer und kann das nicht mit dir spielen.</translation>
    </message>
    <message>
        <source>%1 can&apos;t play that: %2</source>
        <translation>%1 kann das nicht spielen: %2</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>There is nobody to remove.</source>
        <translation>Es gibt niemanden zu entfernen.</translation>
    </message>
    <message>
        <source>%1 is reconnecting. Wait, or remove them.</source>
        <translation>%1 verbindet sich neu. Warte oder entferne die Person.</translation>
    </message>
    <message>
        <source>There are too few players. Wait for a friend, or add a bot.</source>
        <translation>Ihr seid zu wenige. Warte auf jemanden oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>The reactions are %1.</source>
        <translation>Die Reaktionen sind %1.</translation>
    </message>
    <message>
        <source>That is too many reactions at once.</source>
        <translation>Das sind zu viele Reaktionen auf einmal.</translation>
    </message>
    <message>
        <source>You have a seat already.</source>
        <translation>Du hast schon einen Platz.</translation>
    </message>
    <message>
        <source>Only part of the connection still works.</source>
        <translation>Die Verbindung funktioniert nur noch teilweise.</translation>
    </message>
    <message>
        <source>Too many are joining at once. Try again in a moment.</source>
        <translation>Zu viele treten gleichzeitig bei. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Das Feld ist schon belegt.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Drei in einer Reihe.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Spielfeld ist voll.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Conquer, and is left as it is.</source>
        <translation>%1 stammt aus einer neueren Version von Conquer und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Your history was damaged, so a new one was begun. The old one is kept as %1.</source>
        <translation>Dein Verlauf war beschädigt, darum wurde ein neuer begonnen. Der alte liegt unter %1.</translation>
    </message>
    <message>
        <source>There is no match %1 in your history.</source>
        <translation>In deinem Verlauf gibt es keine Partie %1.</translation>
    </message>
    <message>
        <source>Another copy of Conquer is playing that match.</source>
        <translation>Diese Partie läuft gerade in einem anderen Fenster von Conquer.</translation>
    </message>
    <message>
        <source>This match is not being recorded. %1</source>
        <translation>Diese Partie wird nicht aufgezeichnet. %1</translation>
    </message>
    <message>
        <source>That replay is from a newer version of Conquer. Update to watch it.</source>
        <translation>Diese Wiederholung stammt aus einer neueren Version von Conquer. Aktualisiere, um sie anzusehen.</translation>
    </message>
    <message>
        <source>That replay is damaged (%1).</source>
        <translation>Diese Wiederholung ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>That match is too long for a replay file, which may be %1 MB.</source>
        <translation>Diese Partie ist zu lang für eine Datei, die höchstens %1 MB groß sein darf.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a replay from Conquer.</source>
        <translation>%1 ist keine Wiederholung aus Conquer.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Conquer. Update to watch it.</source>
        <translation>%1 stammt aus einer neueren Version von Conquer. Aktualisiere, um die Partie anzusehen.</translation>
    </message>
    <message>
        <source>%1 is larger than a replay may be, which is %2 MB.</source>
        <translation>%1 ist größer als die %2 MB, die eine Wiederholung haben darf.</translation>
    </message>
    <message>
        <source>%1 is cut short or has been altered.</source>
        <translation>%1 ist unvollständig oder wurde verändert.</translation>
    </message>
    <message>
        <source>Race to %1, %2 colours, loops</source>
        <translation>Rennen bis %1, %2 Farben, Schleifen</translation>
    </message>
    <message>
        <source>Race to %1, %2 colours</source>
        <translation>Rennen bis %1, %2 Farben</translation>
    </message>
    <message>
        <source>60 seconds, %1 colours, loops</source>
        <translation>60 Sekunden, %1 Farben, Schleifen</translation>
    </message>
    <message>
        <source>60 seconds, %1 colours</source>
        <translation>60 Sekunden, %1 Farben</translation>
    </message>
    <message>
        <source>30 chains, %1 colours, loops</source>
        <translation>30 Ketten, %1 Farben, Schleifen</translation>
    </message>
    <message>
        <source>30 chains, %1 colours</source>
        <translation>30 Ketten, %1 Farben</translation>
    </message>
    <message>
        <source>%1 has only %2 seats, and there are %3 of you.</source>
        <translation>%1 hat nur %2 Plätze, und ihr seid %3.</translation>
    </message>
    <message>
        <source>%1 is for %2 players, not %3.</source>
        <translation>%1 ist für %2 Personen, nicht für %3.</translation>
    </message>
    <message>
        <source>Its beginning is no longer in your history.</source>
        <translation>Ihr Anfang ist nicht mehr in deinem Verlauf.</translation>
    </message>
    <message>
        <source>It could not be recorded.</source>
        <translation>Sie konnte nicht aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>That match could not be kept. %1</source>
        <translation>Diese Partie konnte nicht behalten werden. %1</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Bestleistungen</translation>
    </message>
    <message>
        <source>Finish a one-player match to set one.</source>
        <translation>Beende eine Partie allein, um eine aufzustellen.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Finish a match against one opponent to start a record.</source>
        <translation>Beende eine Partie zu zweit, um eine Bilanz zu beginnen.</translation>
    </message>
    <message>
        <source>%1 won · %2 lost · %3 drawn</source>
        <translation>%1 gewonnen · %2 verloren · %3 remis</translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Open a replay file</source>
        <translation>Wiederholung aus Datei öffnen</translation>
    </message>
    <message>
        <source>Conquer replays</source>
        <translation>Conquer-Wiederholungen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This replay can&apos;t be shown</source>
        <translation>Diese Wiederholung lässt sich nicht zeigen</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Your opponent has left the room.</source>
        <translation>Dein Gegner hat den Raum verlassen.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warte auf %1 …</translation>
    </message>
    <message>
        <source>Ready for another: %1</source>
        <translation>Bereit für noch eine: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zum Start</translation>
    </message>
    <message>
        <source>Stay to watch the next match.</source>
        <translation>Bleib, um der nächsten Runde zuzusehen.</translation>
    </message>
    <message>
        <source>Waiting for someone to join…</source>
        <translation>Warten, bis jemand beitritt …</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Back to lobby</source>
        <translation>Zur Lobby</translation>
    </message>
    <message>
        <source>Keep this match</source>
        <translation>Diese Partie behalten</translation>
    </message>
    <message>
        <source>Kept in your history</source>
        <translation>Im Verlauf gespeichert</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Wiederholung</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Spiel von %1</translation>
    </message>
    <message>
        <source>Rejoin %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 zusehen</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 beitreten</translation>
    </message>
    <message>
        <source>%1, needs a code</source>
        <translation>%1, braucht einen Code</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>RoomSettings</name>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw a chain</source>
        <translation>Zieh eine Kette</translation>
    </message>
    <message>
        <source>Drag through neighbours of one colour and let go: a point for each dot. Go back to undo a link. First to 100 wins.</source>
        <translation>Verbinde Nachbarn einer Farbe und lass los: Jeder Punkt zählt eins. Zurückziehen löst das letzte Glied. Wer zuerst 100 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Break theirs</source>
        <translation>Zerreiß Ketten</translation>
    </message>
    <message>
        <source>Everyone plays at once, and a dot in a chain is taken. Clear any dot below someone&apos;s chain, and it snaps. So does a chain that stops growing for 5 seconds.</source>
        <translation>Alle spielen zugleich, und ein Punkt in einer Kette ist vergeben. Räumst du einen Punkt unter einer Kette ab, reißt sie. Ebenso, wenn sie 5 Sekunden lang nicht wächst.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Clear a snowflake to stop every opponent for 2 seconds. A shield then keeps them safe from another for a moment.</source>
        <translation>Eine Schneeflocke friert alle Gegner 2 Sekunden lang ein. Danach schützt sie kurz ein Schild vor der nächsten.</translation>
    </message>
    <message>
        <source>Confuse</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Clear a spiral to mirror their moves for 3 seconds. Confused yourself? Touch a dot, then drag the opposite way. Hold at the screen&apos;s edge to keep going.</source>
        <translation>Eine Spirale spiegelt die Züge der Gegner 3 Sekunden lang. Selbst verwirrt? Berühre einen Punkt und zieh in die Gegenrichtung. Halte am Bildschirmrand, um weiterzukommen.</translation>
    </message>
    <message>
        <source>Loops, if you like</source>
        <translation>Ringe, wer mag</translation>
    </message>
    <message>
        <source>With loops switched on, closing one clears every free dot of its colour.</source>
        <translation>Sind Ringe eingeschaltet, räumt ein geschlossener Ring alle freien Punkte seiner Farbe ab.</translation>
    </message>
    <message>
        <source>On a keyboard</source>
        <translation>Mit der Tastatur</translation>
    </message>
    <message>
        <source>The arrow keys move. Space starts a chain and ends it, Backspace lets it go, and Esc pauses. When two share a keyboard, one has W A S D and Space, and the other the arrows and Enter.</source>
        <translation>Die Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette, die Rücktaste verwirft sie, Esc hält an. Zu zweit an einer Tastatur hat eine Person W A S D und die Leertaste, die andere die Pfeile und die Eingabetaste.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei in einer Reihe</translation>
    </message>
    <message>
        <source>Take turns to mark a square. The first with three in a row, a column or a diagonal wins.</source>
        <translation>Markiert abwechselnd ein Feld. Wer zuerst drei in einer Zeile, Spalte oder Diagonale hat, gewinnt.</translation>
    </message>
    <message>
        <source>Block them</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>When they have two in a line, take the third. A full board is a draw. X starts, and in a rematch the other player does.</source>
        <translation>Hat dein Gegenüber zwei in einer Linie, nimm das dritte Feld. Ein volles Spielfeld ist unentschieden. X beginnt, bei der Revanche die andere Seite.</translation>
    </message>
    <message>
        <source>Threaten twice</source>
        <translation>Doppelt drohen</translation>
    </message>
    <message>
        <source>Make two lines of two at once, and they can block only one.</source>
        <translation>Bilde zwei Zweierlinien auf einmal, dann lässt sich nur eine blocken.</translation>
    </message>
    <message>
        <source>The arrow keys move and Space marks. On one device, H gives a hint and U takes a move back.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste markiert. Auf einem Gerät gibt H einen Tipp, und U nimmt einen Zug zurück.</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>How to play %1</source>
        <translation>So geht %1</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Try the tutorial</source>
        <translation>Zur Einführung</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
</context>
<context>
    <name>ScoreTag</name>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Safe from freeze</source>
        <translation>Vor Frost geschützt</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Safe from confuse</source>
        <translation>Vor Wirbeln geschützt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>Searching</name>
    <message>
        <source>Looking for games…</source>
        <translation>Suche Spiele …</translation>
    </message>
    <message>
        <source>Looking for more games…</source>
        <translation>Suche weitere Spiele …</translation>
    </message>
    <message>
        <source>Get on the same Wi-Fi or hotspot, and both choose Quick match. Guest Wi-Fi often keeps devices apart, so try a phone&apos;s hotspot.</source>
        <translation>Geht ins selbe WLAN und wählt beide „Schnelles Spiel“. Gäste-WLAN trennt Geräte oft voneinander, dann hilft der Hotspot eines Handys.</translation>
    </message>
</context>
<context>
    <name>SetAside</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SettingToggle</name>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>%1 is machine-translated.</source>
        <translation>%1 ist maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Conquer %1 is free software. No account, no internet, no ads.</source>
        <translation>Conquer %1 ist freie Software. Kein Konto, kein Internet, keine Werbung.</translation>
    </message>
    <message>
        <source>Keep replays</source>
        <translation>Wiederholungen behalten</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Play a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Bildschirm teilen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Stark</translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1, Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>longest chain</source>
        <translation>längste Kette</translation>
    </message>
    <message>
        <source>chains cleared</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>chains broken</source>
        <translation>zerrissen</translation>
    </message>
    <message>
        <source>dots a chain</source>
        <translation>pro Kette</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>Extras</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This match was not finished.</source>
        <translation>Diese Partie wurde nicht beendet.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Draw a chain</source>
        <translation>Zieh eine Kette</translation>
    </message>
    <message>
        <source>Drag through the red dots, then let go.</source>
        <translation>Zieh durch die roten Punkte und lass los.</translation>
    </message>
    <message>
        <source>A point for every dot.</source>
        <translation>Jeder Punkt zählt eins.</translation>
    </message>
    <message>
        <source>Break their chain</source>
        <translation>Zerreiß die Kette</translation>
    </message>
    <message>
        <source>Your opponent holds the top row. Clear the yellow dots below it.</source>
        <translation>Dein Gegner hält die obere Reihe. Räum die gelben Punkte darunter ab.</translation>
    </message>
    <message>
        <source>Snap! They score nothing.</source>
        <translation>Gerissen! Der Gegner geht leer aus.</translation>
    </message>
    <message>
        <source>Freeze them</source>
        <translation>Frier den Gegner ein</translation>
    </message>
    <message>
        <source>Clear a chain with the snowflake in it.</source>
        <translation>Räum eine Kette mit der Schneeflocke ab.</translation>
    </message>
    <message>
        <source>They can&apos;t move for 2 seconds.</source>
        <translation>Er kann 2 Sekunden lang nichts tun.</translation>
    </message>
    <message>
        <source>You&apos;re confused!</source>
        <translation>Du bist verwirrt!</translation>
    </message>
    <message>
        <source>Spirals do the same to them.</source>
        <translation>Deine Spiralen wirken genauso.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>Nicht ganz. %1</translation>
    </message>
    <message>
        <source>Arrow keys move. Space starts a chain and ends it.</source>
        <translation>Pfeiltasten bewegen. Die Leertaste beginnt und beendet eine Kette.</translation>
    </message>
    <message>
        <source>They cleared a spiral, which mirrors your moves. Start on the marked dot and go right, to draw left.</source>
        <translation>Eine Spirale spiegelt deine Züge. Beginne am markierten Punkt und geh nach rechts, um nach links zu ziehen.</translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>You&apos;re ready!</source>
        <translation>Du bist bereit!</translation>
    </message>
    <message>
        <source>That is all there is to it. The rest is speed.</source>
        <translation>Mehr ist es nicht. Der Rest ist Tempo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zum Start</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Dein Rekord ist %1</translation>
    </message>
    <message>
        <source>Tonight: %1</source>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>You lead %1 %2–%3 tonight</source>
        <translation>Du führst heute %2:%3 gegen %1</translation>
    </message>
    <message>
        <source>%1 leads you %3–%2 tonight</source>
        <translation>%1 führt heute %3:%2 gegen dich</translation>
    </message>
    <message>
        <source>You and %1 are level at %2–%3 tonight</source>
        <translation>Gegen %1 steht es heute %2:%3</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hallo</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wow</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ups</translation>
    </message>
    <message>
        <source>Haha</source>
        <translation>Haha</translation>
    </message>
    <message>
        <source>GG</source>
        <extracomment>Short for &quot;good game&quot;.</extracomment>
        <translation>GG</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the codes of QLocale.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation>gegen %1</translation>
    </message>
</context>
</TS>
